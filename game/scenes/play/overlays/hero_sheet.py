"""The character screen: every figure of the hero's, and the skills."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.core.text import inked
from game.core.units import TICKS_PER_SECOND
from game.rpg.attributes import Attribute, Stat
from game.rpg.character import SKILL_SLOTS
from game.rpg.effects import Number
from game.rpg.skills import Skill
from game.scenes.play.overlays.house_rules import HouseRulesScreen
from game.scenes.play.overlays.pack import PackScreen
from game.scenes.play.overlays.relics import RelicsScreen, has_relics_page
from game.scenes.play.remembering import Remembered
from game.scenes.play.session import Session
from game.scenes.shell.dialogue import Answer, Dialogue, Modal
from game.systems.commands import Command, Forget
from game.systems.realtime.prowess import Prowess
from game.view import palette
from game.view.hero_look import stage_picture
from game.view.portraits import look_of
from game.view.ui import frames, lettering, wording
from game.view.ui.relic_entries import EntryTile, trait_entries
from game.view.ui.relic_looks import GENERIC_ICON
from game.view.ui.vignettes import draw_niche
from game.view.ui.weapon_families import how_it_plays
from game.view.ui.widgets import Button, Figure, Slot, Widget, column, draw_tooltip

_BOX = Rect(50, 16, 540, 336)
_NICHE = Rect(_BOX.x + 14, _BOX.y + 18, 150, 128)
_MIDDLE_X, _RIGHT_X = _BOX.x + 176, _BOX.x + 356
_COLUMN_PX = 168
_SECOND_TOP = _BOX.y + 166
_KNACK = Rect(_NICHE.x, _SECOND_TOP + 102, _RIGHT_X + _COLUMN_PX - _NICHE.x, 17)
_FOOTNOTE = Rect(_NICHE.x, _KNACK.bottom + 3, _BOX.width - 258, 39)
_CLOSE = Rect(0, 0, 110, 22).move_to(bottomright=(_RIGHT_X + _COLUMN_PX, _BOX.bottom - 12))
_RELICS_BUTTON = Rect(_NICHE.x + 1, _NICHE.bottom - 21, _NICHE.width - 2, 20)
_TRAIT_SLOT = Rect(_NICHE.x + 4, _NICHE.y + 4, 22, 22)
_HOUSE_RULES_SLOT = Rect(_NICHE.right - 30, _NICHE.y + 4, 26, 26)
_GROUP_PX = 100
_SKILL_TIP_ANCHOR = Rect(_MIDDLE_X - 20, _BOX.y, _COLUMN_PX, 16)
_ICONS = {f"attribute.{each}": name for each, name in wording.ATTRIBUTE_ICONS.items()}


class HeroScreen(Modal):
    def __init__(self, session: Session, act: Callable[[Command], None]) -> None:
        super().__init__(session.context)
        self._session = session
        self._hero = session.play.run.character
        self._act = act
        self._shows_relics = has_relics_page(session.play.run, self.context.text)
        self._choices_before = len(session.play.run.pending)
        self._widgets = Remembered(session, self._describe_widgets)

    def surface(self) -> None:
        """A tome read from the pack has put a choice, which waits for this screen to go."""
        if len(self._session.play.run.pending) > self._choices_before:
            self.leave()

    def widgets(self) -> list[Widget]:
        return self._widgets()

    def _describe_widgets(self) -> list[Widget]:
        hero, text = self._hero, self.context.text
        prowess = Prowess(self._session.play.run)
        vitals = {
            "level": str(hero.level),
            "experience": f"{hero.experience}/{hero.next_level_cost}",
            "life": f"{hero.life}/{hero.max_life}",
            "armour": f"+{hero.armour_bonus}",
            "index": str(hero.max_armour_index),
        }
        family = prowess.family
        realtime = {
            "base": str(round(prowess.base_damage())),
            **({"shot": str(_shot_damage(prowess, family.percent))} if family else {}),
            "critical": f"{prowess.critical_chance():.0%}",
            "dodge": f"{prowess.dodge_recharge_ticks / TICKS_PER_SECOND:.2f} s",
            "immunity": f"{prowess.immunity_ticks / TICKS_PER_SECOND:.1f} s",
            "blocks": str(hero.armour_bonus),
        }
        attributes = {f"attribute.{each}": str(hero.attribute(each)) for each in Attribute}
        stats = {f"stat.{each}": str(hero.stat(each)) for each in Stat}
        groups = (
            (
                Rect(_NICHE.x, _SECOND_TOP, _NICHE.width, 17),
                {f"sheet.{name}": value for name, value in vitals.items()},
            ),
            (Rect(_MIDDLE_X, _BOX.y + 32, _COLUMN_PX, 25), attributes),
            (Rect(_MIDDLE_X, _SECOND_TOP, _COLUMN_PX, 17), stats),
            (
                Rect(_RIGHT_X, _SECOND_TOP, _COLUMN_PX, (_GROUP_PX + 3) // len(realtime) - 3),
                {f"sheet.{name}": value for name, value in realtime.items()},
            ),
        )
        figures = [
            Figure(
                area=area,
                icon=_ICONS.get(key),
                label=text(f"{key}.name"),
                value=value,
                tip=self._tip(key, prowess),
            )
            for first, values in groups
            for area, (key, value) in zip(
                column(*first.topleft, *first.size, len(values), 3), values.items(), strict=True
            )
        ]
        skills = [
            self._skill_button(area, skill) for area, skill in zip(_skill_areas(), hero.skills, strict=False)
        ]
        close = self.button(_CLOSE, "common.close", self.leave, shortcut="hero")
        gear = self.button(_CLOSE.move(-_CLOSE.width - 4, 0), "sheet.gear", self._open_gear)
        return [close, gear, *figures, *skills, *self._relic_widgets(), *self._house_rules_button()]

    def paint(self, canvas: pygame.Surface) -> None:
        sheet = self._session.play.run.setup.hero
        self.paint_box(canvas, _BOX, self._hero.name)
        niche = _NICHE.move_to(height=_NICHE.height - 23) if self._shows_relics else _NICHE
        draw_niche(canvas, niche, stage_picture(look_of(self._hero), "idle", self.context.seconds))
        for heading, x, top in (
            (wording.title_of(sheet, self.context.text), _NICHE.x, _SECOND_TOP),
            (self.say("sheet.attributes"), _MIDDLE_X, _BOX.y + 32),
            (self.say("sheet.skills"), _RIGHT_X, _BOX.y + 32),
            (self.say("sheet.stats"), _MIDDLE_X, _SECOND_TOP),
            (self.say("sheet.realtime"), _RIGHT_X, _SECOND_TOP),
        ):
            lettering.write(canvas, heading, x, top - 12, lettering.HEADING, limit=_NICHE.width)
        for area in _skill_areas():
            frames.panel(canvas, area, palette.STONE1, palette.STONE3, corners=False)
        self._paint_knack(canvas)
        run = self._session.play.run
        if footnote := how_it_plays(Prowess(run).weapon, run.content, self.context.text):
            footnote.draw(canvas, _FOOTNOTE)

    def explain(self, canvas: pygame.Surface, widget: Widget) -> None:
        """A skill's long tip goes to the left, so that it hides no other skill."""
        if widget.area in _skill_areas():
            draw_tooltip(canvas, widget.tip, _SKILL_TIP_ANCHOR)
        else:
            super().explain(canvas, widget)

    def _relic_widgets(self) -> list[Widget]:
        """The way to the Relics page, and down the niche's side the traits of the race and the gear."""
        if not self._shows_relics:
            return []
        page = self.button(
            _RELICS_BUTTON,
            "relics_page.title",
            lambda: self.context.stack.push(RelicsScreen(self._session)),
            icon=GENERIC_ICON,
        )
        entries = trait_entries(self._session.play.run, self.context.text)
        areas = column(*_TRAIT_SLOT.topleft, *_TRAIT_SLOT.size, len(entries), 3)
        traits = [
            EntryTile(
                area=area,
                entry=each,
                tip=f"{inked(each.name, 'gold')} · {each.caption}\n{each.paragraphs[0]}",
            )
            for area, each in zip(areas, entries, strict=True)
        ]
        return [page, *traits]

    def _house_rules_button(self) -> list[Widget]:
        if not (rules := self._session.play.run.house_rules.rules):
            return []
        name = inked(self.say("house_rules.title"), "gold")
        return [
            Slot(
                area=_HOUSE_RULES_SLOT,
                icon=rules[-1].icon,
                badge=str(len(rules)),
                tip=f"{name}\n{self.say('house_rules.open_tip')}",
                act=lambda: self.context.stack.push(HouseRulesScreen(self._session)),
            )
        ]

    def _paint_knack(self, canvas: pygame.Surface) -> None:
        vocation = self._hero.character_class
        # A mod's class may have effects and no words for them.
        if vocation.effects and all(
            f"{vocation.key}.{part}" in self.context.text for part in ("knack", "rule")
        ):
            frames.plate(canvas, _KNACK, palette.WOOD1)
            x, y = _KNACK.x + 4, _KNACK.centery - 3
            x += lettering.write(canvas, self.say(f"{vocation.key}.knack"), x, y, lettering.HEADING) + 8
            lettering.write(canvas, self.say(f"{vocation.key}.rule"), x, y, limit=_KNACK.right - x - 4)

    def _tip(self, key: str, prowess: Prowess) -> str:
        if key == "sheet.level":
            count = self._hero.levels_per_life
            return self.say("sheet.level.about" if count == 1 else "sheet.level.about_slow", count=count)
        if key == "sheet.shot" and (family := prowess.family):
            tuning = prowess.run.content.tuning.cast
            lines = [self.say("sheet.shot.about", good=tuning.good_shot_percent, ok=tuning.ok_shot_percent)]
            if family.charged_percent:
                lines.append(
                    self.say("sheet.shot.charged", damage=_shot_damage(prowess, family.charged_percent))
                )
            return "\n".join(lines)
        return self.say(f"{key}.about")

    def _open_gear(self) -> None:
        has_spare = bool(self._session.play.run.pack.gear)
        self.context.stack.push(PackScreen(self._session, self._act, newest=has_spare))

    def _skill_button(self, area: Rect, skill: Skill) -> Button:
        name = self.say(skill.name_key)
        about = wording.about_skill(skill, self._session.play.run.setup.mode, self.context.text)
        answers = [
            Answer(self.say("sheet.keep")),
            Answer(self.say("sheet.forget"), partial(self._act, Forget(skill.id))),
        ]
        icon = f"skills/{skill.id}"
        ask = partial(Dialogue, title=name, message=about, answers=answers, icon_name=icon)
        return Button(area=area, label=name, icon=icon, tip=about, act=self.opener(ask))


def _shot_damage(prowess: Prowess, percent_of_base: int) -> int:
    damage, point = prowess.base_damage() * percent_of_base / 100, prowess.run.content.tuning.cast.point
    return max(1, round(prowess.adjustments()[Number.SHOT_DAMAGE].scaled(damage, point)))


def _skill_areas() -> list[Rect]:
    return column(_RIGHT_X, _BOX.y + 32, _COLUMN_PX, 25, SKILL_SLOTS, 3)
