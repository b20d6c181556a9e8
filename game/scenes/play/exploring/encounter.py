"""An encounter: its picture, its options with their terms, and then what came of the one chosen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.signals import Pressed, Signal
from game.scenes.play.overlays.waiting import DEAF_SECONDS
from game.scenes.play.overlays.wearing import offer_to_wear
from game.scenes.play.session import Session
from game.scenes.play.sounds import play_sound_of
from game.scenes.shell.dialogue import Modal
from game.systems.commands import Choose, Command
from game.systems.events import EncounterAnswered
from game.systems.exploring.encounter_terms import Encounter
from game.systems.exploring.encounters import good_dice_for
from game.view import palette
from game.view.duel.hand import draw_held_die
from game.view.duel.stage import STAGE
from game.view.exploring import terms
from game.view.exploring.chamber import draw_encounter
from game.view.exploring.holdings import holdings
from game.view.exploring.upshot import Holdings, UpshotLine, upshot
from game.view.scenery import StageBackdrop
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.offers import OptionCard, StakedDie
from game.view.ui.passages import as_much_as_fits
from game.view.ui.widgets import Button, Widget, column, row

_BOX = Rect(22, 22, 596, 322)
_PICTURE = Rect(_BOX.x + 14, _BOX.y + 18, 198, 134)
_TALL_PICTURE_PX = 196
_STAGE_CORNER = (221, 226)
"""The point of a duel's stage that shows at the picture's bottom left."""
_HAND = Rect(_PICTURE.x, _BOX.bottom - 76, _PICTURE.width, 66)
_RIGHT = Rect(_PICTURE.right + 12, _PICTURE.y, 358, 210)
_CARD_PX = 66
_LAST_BUTTON = Rect(0, 0, 126, 24).move_to(bottomright=(_RIGHT.right, _BOX.bottom - 12))
_LIFE_BAR = Rect(_RIGHT.x + 20, _LAST_BUTTON.centery - 6, 90, 11)
_ENTRY_PX = 24
_ENTRIES_IN_A_COLUMN = 5


class _Told(NamedTuple):
    option: str
    key: str
    entries: list[UpshotLine]
    new_gear: range
    """Places in the pack."""


class EncounterScreen(Modal):
    controls = (Button, OptionCard, StakedDie)
    tip_area = Rect(_RIGHT.x, _RIGHT.bottom + 3, _RIGHT.width, 52)

    def __init__(self, session: Session, encounter: Encounter, act: Callable[[Command], None]) -> None:
        """`act` puts on what is won. The answer is sent from here, since its events are shown here."""
        super().__init__(session.context)
        self._session, self._run = session, session.play.run
        self._encounter = encounter
        self._act = act
        self._stage = StageBackdrop(self._run.region, self._run.setup.seed + self._run.room_id)
        self._easel = pygame.Surface(STAGE.size)
        areas = column(*_RIGHT.topleft, _RIGHT.width, _CARD_PX, len(encounter.options), 5)
        self._areas = dict(zip(encounter.options, areas, strict=True))
        self._chosen: dict[str, int] = {}
        """By option, the die that the player wants it to take."""
        self._staking = next((name for name in encounter.options if self._can_stake(name)), None)
        """The option whose dice are marked: the last in focus of those that could take any."""
        self._shows_hand = any(
            option.die or option.cost.pips or option.gain.pips or option.mishap.pips
            for option in encounter.options.values()
        )
        self._told: _Told | None = None
        self._seconds = 0.0

    def widgets(self) -> list[Widget]:
        purse = holdings(
            self._run, self.context.text, (_LAST_BUTTON.left - 8, _LAST_BUTTON.top - 1), with_dice=False
        )
        if self._told:
            return [self.button(_LAST_BUTTON, "meeting.go_on", self.back), *purse]
        dice = [self.die_button(place) for place in range(len(self._run.held.faces))] if self._staking else []
        return [
            *map(self.option_card, self._encounter.options),
            self.button(_LAST_BUTTON, "meeting.leave", self.leave),
            *dice,
            *purse,
        ]

    def option_card(self, name: str) -> OptionCard:
        run, text, option = self._run, self.context.text, self._encounter.options[name]
        places = self._dice_for(name)
        assert self.tip_area
        return OptionCard(
            area=self._areas[name],
            label=self.say(f"{self._encounter.key}.{name}.label"),
            detail=terms.kept_for(option, run.setup.hero.sex, text),
            terms=terms.terms_of_option(run, option, run.held.at(places), text),
            tip=as_much_as_fits(terms.footnotes(run, option, text), self.tip_area.size),
            refusal=self._session.why_not(Choose(name, places)),
            act=partial(self._answer, Choose(name, places)),
        )

    def die_button(self, place: int) -> Button:
        assert self._staking, "an option takes dice"
        option = self._encounter.options[self._staking]
        fits, taken = place in good_dice_for(self._run, option, place), self._dice_for(self._staking)
        return StakedDie(
            area=self._die_areas()[place],
            held=self._run.held,
            place=place,
            selected=place in taken,
            act=partial(self._stake, self._staking, place),
            tip=self.say("meeting.die_taken" if place in taken else "meeting.die_instead"),
            refusal="" if fits else self.say("meeting.die_unfit"),
        )

    def handle(self, signal: Signal) -> None:
        """A second press on the button that led here must neither answer nor hide the outcome."""
        if self._seconds < DEAF_SECONDS and isinstance(signal, Pressed):
            return
        super().handle(signal)
        for name, area in self._areas.items():
            if area.topleft == self.focus and not self._told and self._can_stake(name):
                self._staking = name

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def back(self) -> None:
        super().back()
        # The last one offered is on top, and putting on a later piece moves no earlier one in the pack.
        for place in self._told.new_gear if self._told else ():
            offer_to_wear(self._session, self._act, place)

    def explain(self, canvas: pygame.Surface, widget: Widget) -> None:
        if not isinstance(widget, OptionCard):
            super().explain(canvas, widget)
        elif self.tip_area:
            self.paint_tip(canvas, widget.tip, self.tip_area, lettering.WARM)

    def paint(self, canvas: pygame.Surface) -> None:
        key, hero = self._encounter.key, self._run.character
        self.paint_box(canvas, _BOX, self.say(f"{key}.name"))
        picture = _PICTURE if self._shows_hand else Rect(_PICTURE.topleft, (_PICTURE.width, _TALL_PICTURE_PX))
        self._paint_picture(canvas, picture)
        about = Rect(picture.x, picture.bottom + 8, picture.width, 5 * lettering.LINE_PX)
        lettering.write_paragraph(canvas, self.say(f"{key}.about"), about, align=lettering.CENTRE)
        if self._shows_hand:
            self._paint_hand(canvas)
        icon("interface/heart").draw(canvas, _LIFE_BAR.x - 11, _LIFE_BAR.centery)
        frames.bar(canvas, _LIFE_BAR, hero.life / hero.max_life, palette.RED3)
        life = f"{hero.life}/{hero.max_life}"
        lettering.write(
            canvas, life, _LIFE_BAR.centerx, _LIFE_BAR.y + 2, lettering.OUTLINED, lettering.CENTRE
        )
        if self._told:
            self._paint_outcome(canvas, self._told)

    def _paint_picture(self, canvas: pygame.Surface, area: Rect) -> None:
        frames.panel(canvas, area, palette.INK, palette.GOLD1, corners=False)
        inside, stage = area.inflate(-6, -6), self._easel
        view = inside.move_to(bottomleft=_STAGE_CORNER)
        stage.set_clip(view)
        self._stage.draw(stage, self.context.seconds)
        # The stage is dimmed, so that its furniture is not taken for part of the scene.
        frames.veil(stage, 0.4, area=view)
        draw_encounter(stage, self._encounter.id, (view.centerx, view.bottom - 18), self.context.seconds)
        canvas.blit(stage, inside, view)

    def _paint_hand(self, canvas: pygame.Surface) -> None:
        is_staking = self._staking and not self._told
        label = self.say(f"{self._encounter.key}.{self._staking}.label") if is_staking else ""
        caption = label or self.say("meeting.hand")
        lettering.write(
            canvas, caption, _HAND.centerx, _HAND.y - 13, lettering.ACCENT, lettering.CENTRE, _HAND.width
        )
        for place, area in enumerate([] if is_staking else self._die_areas()):
            draw_held_die(canvas, self._run.held, place, *area.center, chosen=False)

    def _paint_outcome(self, canvas: pygame.Surface, told: _Told) -> None:
        panel = Rect(_RIGHT.topleft, (_RIGHT.width, _LAST_BUTTON.top - 10 - _RIGHT.top))
        frames.panel(canvas, panel, palette.STONE2, corners=False)
        inside = panel.inflate(-32, -32)
        label = self.say(f"{self._encounter.key}.{told.option}.label")
        lettering.write(
            canvas, label, inside.centerx, inside.y, lettering.HEADING, lettering.CENTRE, inside.w
        )
        story = Rect(inside.x, inside.y + 20, inside.width, 4 * lettering.LINE_PX)
        lettering.write_paragraph(canvas, self.say(told.key), story, lettering.WARM, lettering.CENTRE)
        pygame.draw.rect(canvas, palette.STONE4, (inside.x, story.bottom, inside.width, 1))
        if not told.entries:
            nothing = self.say("upshot.nothing")
            lettering.write(
                canvas, nothing, inside.centerx, story.bottom + 16, lettering.QUIET, lettering.CENTRE
            )
        strip = Rect(inside.x, story.bottom + 12, inside.width, _ENTRY_PX)
        columns = row(strip, 2) if len(told.entries) > _ENTRIES_IN_A_COLUMN else [strip.inflate(-80, 0)]
        for number, entry in enumerate(told.entries[: 2 * _ENTRIES_IN_A_COLUMN]):
            across, down = divmod(number, _ENTRIES_IN_A_COLUMN)
            area = columns[across].move(0, down * (_ENTRY_PX + 4))
            frames.plate(canvas, area, palette.STONE1)
            icon(entry.icon).draw(canvas, area.x + 14, area.centery)
            style = lettering.STRONG.coloured(palette.GREEN5 if entry.is_gain else palette.RED4)
            lettering.write(canvas, entry.words, area.x + 28, area.centery - 4, style, limit=area.width - 32)

    def _die_areas(self) -> list[Rect]:
        return row(_HAND, len(self._run.held.faces), 0) if self._run.held.faces else []

    def _dice_for(self, name: str) -> tuple[int, ...]:
        return good_dice_for(self._run, self._encounter.options[name], self._chosen.get(name))

    def _can_stake(self, name: str) -> bool:
        return bool(self._dice_for(name)) and not self._session.play.refusal(Choose(name))

    def _stake(self, name: str, place: int) -> None:
        self._chosen[name], self.focus = place, self._areas[name].topleft
        self.context.mixer.play("die_pick")

    def _answer(self, command: Choose) -> None:
        run = self._run
        before, gear_before = Holdings.of(run), len(run.pack.gear)
        happened = self._session.send(command)
        for event in {type(event): event for event in happened}.values():
            play_sound_of(event, self.context)
        answer = next(event for event in happened if isinstance(event, EncounterAnswered))
        self._told = _Told(
            command.option,
            f"{answer.key}.{'told' if answer.went_well else 'failed'}",
            upshot(run, before, happened, self.context.text),
            range(gear_before, len(run.pack.gear)),
        )
        self.focus, self._seconds = None, 0.0
