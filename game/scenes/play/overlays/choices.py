"""The choices that wait for the player between fights: an attribute point, a skill, and a relic."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.core.text import inked
from game.rpg.attributes import Attribute
from game.rpg.character import SKILL_SLOTS
from game.rpg.skills import Skill
from game.scenes.play.overlays.relic_offer import RelicOfferScreen
from game.scenes.play.overlays.waiting import WaitingChoice
from game.scenes.play.session import Session
from game.scenes.shell.dialogue import CENTRE, Modal
from game.systems.commands import Command, DeclineOffer, Learn, SpendPoint
from game.systems.hero.advice import suggested_point
from game.systems.run.state import Choice, RelicOffer, SkillOffer
from game.view.ui import lettering, wording
from game.view.ui.widgets import Button, Tile, Widget, row

_BOX = Rect(0, 0, 560, 244).move_to(center=CENTRE)
_WIDEST_TILE_PX = 172
_TILE_HEIGHT_PX = 144
_TILE_WORDS_INSET_PX = (12, 78)
_TILE_GAP_PX = 6
_FOOTNOTE_PX = 52
_TWO_FORMS_BOX = Rect(0, 0, 624, 328).move_to(center=(CENTRE[0], CENTRE[1] + 4))
"""For skills that are described both by turns and in real time."""
_ONE_FORM_BOX = _BOX.inflate(_TWO_FORMS_BOX.width - _BOX.width, 0)
_AROUND_TILES_PX = _BOX.height - _TILE_HEIGHT_PX


class _ChoiceScreen(WaitingChoice):
    box = _BOX

    def paint_question(self, canvas: pygame.Surface, title: str, question: str) -> None:
        self.paint_box(canvas, self.box, self.say(title))
        box = self.box
        lettering.write(
            canvas, question, box.centerx, box.y + 20, align=lettering.CENTRE, limit=box.width - 20
        )

    def tile_areas(self, count: int, height: int = _TILE_HEIGHT_PX) -> list[Rect]:
        width = min(self.box.width - 28, count * (_WIDEST_TILE_PX + _TILE_GAP_PX) - _TILE_GAP_PX)
        strip = Rect(0, 0, width, height).move_to(midtop=(self.box.centerx, self.box.y + 36))
        return row(strip, count, _TILE_GAP_PX)


class PointScreen(_ChoiceScreen):
    def __init__(self, session: Session, act: Callable[[Command], None]) -> None:
        super().__init__(session, act)
        self._areas = dict(zip(Attribute, self.tile_areas(len(Attribute)), strict=True))
        self.opening_focus = self._areas[suggested_point(self.session.play.run)].topleft

    def widgets(self) -> list[Widget]:
        buttons: list[Widget] = []
        for attribute, area in self._areas.items():
            now = self.hero.attributes[attribute]
            is_suggested = attribute is suggested_point(self.session.play.run)
            advice = inked(f"  {self.say('choice.suggested')}", "gold") if is_suggested else ""
            buttons.append(
                Tile(
                    area=area,
                    icon=wording.ATTRIBUTE_ICONS[attribute],
                    label=self.say(f"attribute.{attribute}.name"),
                    detail=f"{now} → {inked(now + 1, 'green')}{advice}",
                    about=self.say(f"attribute.{attribute}.about"),
                    act=partial(self.answer, SpendPoint(attribute)),
                )
            )
        return buttons

    def paint(self, canvas: pygame.Surface) -> None:
        self.paint_question(canvas, "choice.point_title", self.say("choice.point"))
        note = self.say("choice.point_note")
        lettering.write(
            canvas, note, _BOX.centerx, _BOX.bottom - 38, lettering.QUIET, lettering.CENTRE, _BOX.width - 20
        )


class OfferScreen(_ChoiceScreen):
    """With every slot full, choosing a skill leads on to choosing one to forget."""

    def __init__(self, session: Session, act: Callable[[Command], None], offer: SkillOffer) -> None:
        super().__init__(session, act)
        self._offer = offer
        self._wanted: Skill | None = None
        run = session.play.run
        self._offered = [run.content.skills[skill] for skill in offer.skills]
        has_two_forms = any(len(self._forms_of(skill)) > 1 for skill in (*self._offered, *self.hero.skills))
        box = self.box = _TWO_FORMS_BOX if has_two_forms else _ONE_FORM_BOX
        self.tip_area = Rect(box.x + 14, box.bottom - 58, box.width - 28, 20)
        self._last_button = Rect(0, 0, 150, 22).move_to(midbottom=(box.centerx, box.bottom - 12))

    def widgets(self) -> list[Widget]:
        height = self.box.height - _AROUND_TILES_PX
        if self._wanted:
            known = zip(self.tile_areas(SKILL_SLOTS, height), self.hero.skills, strict=True)
            buttons = [
                self._skill_button(area, skill, partial(self.answer, Learn(self._wanted.id, skill.id)))
                for area, skill in known
            ]
            return [*buttons, self.button(self._last_button, "common.back", self.back)]
        offered = self._offered
        buttons = [
            self._skill_button(area, skill, partial(self._pick, skill))
            for area, skill in zip(self.tile_areas(len(offered), height), offered, strict=True)
        ]
        for button, skill in zip(buttons, offered, strict=False):
            refusal = self.hero.refusal_to_study(skill)
            button.refusal = refusal.explain(self.context.text) if refusal else ""
        return [
            *buttons,
            self.button(self._last_button, "choice.decline", partial(self.answer, DeclineOffer())),
        ]

    def back(self) -> None:
        if self._wanted:
            self._wanted = self.focus = None
        else:
            super().back()

    def paint(self, canvas: pygame.Surface) -> None:
        if self._wanted:
            question = self.say("choice.forget", skill=self.say(f"skill.{self._wanted.id}.name"))
        else:
            question = self.say("choice.learn", known=len(self.hero.skills), slots=SKILL_SLOTS)
        self.paint_question(
            canvas, "choice.tome_title" if self._offer.from_tome else "choice.skill_title", question
        )

    def _skill_button(self, area: Rect, skill: Skill, act: Callable[[], None]) -> Button:
        key = f"skill.{skill.id}"
        kind, vocation = self.say(f"skill_kind.{skill.kind}"), self.hero.character_class
        detail, tip = kind, ""
        if way := vocation.way_of(skill.id):
            detail = self.say("choice.way", way=self.say(f"way_to_play.{way}.name"))
            held = {each.id for each in self.hero.skills}
            fellows = [
                inked(self.say(f"skill.{each}.name"), "green" if each in held else "")
                for each in vocation.ways[way]
                if each != skill.id
            ]
            tip = self.say("choice.fellows", kind=kind, skills=", ".join(fellows)) if fellows else kind
        return Tile(
            area=area,
            icon=f"skills/{skill.id}",
            label=self.say(f"{key}.name"),
            detail=detail,
            tip=tip,
            sections=self._forms_of(skill),
            act=act,
        )

    def _forms_of(self, skill: Skill) -> list[tuple[str, str]]:
        return wording.forms_of(skill, self.session.play.run.setup.mode, self.context.text)

    def _pick(self, skill: Skill) -> None:
        if len(self.hero.skills) < SKILL_SLOTS:
            self.answer(Learn(skill.id))
        else:
            self._wanted, self.focus = skill, self._last_button.topleft


def choice_screen(session: Session, choice: Choice, act: Callable[[Command], None]) -> Modal:
    """For any choice but the landing, which is a scene of its own."""
    match choice:
        case SkillOffer():
            return OfferScreen(session, act, choice)
        case RelicOffer():
            return RelicOfferScreen(session, act, choice)
    return PointScreen(session, act)
