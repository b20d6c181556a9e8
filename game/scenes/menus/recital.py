"""Setting up a Recital of one song: how dense, how dangerous, where, with whom, and for how many."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.rhythm.charts.density import Density
from game.rhythm.tracks import Track
from game.rpg.origins import HeroChoices
from game.scenes.menus.duet import duet_chooser
from game.scenes.shell.context import Context
from game.scenes.shell.listing import BOX, draw_caption
from game.scenes.shell.page import CORNER_BUTTON, Page
from game.scenes.shell.work import Job
from game.systems.recital.bests import record_name
from game.systems.recital.programme import Programme, hosts, programme_of, usual_host
from game.systems.run.setup import Difficulty
from game.view import palette
from game.view.hero_look import stage_picture
from game.view.portraits import starting_character, starting_look
from game.view.recital.grades import describe_best_recital
from game.view.recital.outline import SongOutline
from game.view.songs.rows import as_minutes
from game.view.songs.titles import title_of_track
from game.view.sprites import sheet
from game.view.ui import frames, lettering, wording
from game.view.ui.vignettes import draw_figure
from game.view.ui.widgets import Chooser, Widget, column

T = TypeVar("T")
Perform = Callable[[Programme, HeroChoices, Difficulty], object]

_SONG = BOX.move_to(height=140)
_CHOICES = Rect(BOX.x, _SONG.bottom + 4, BOX.width, BOX.bottom - _SONG.bottom - 4)
_ROWS = column(_CHOICES.x + 10, _CHOICES.y + 10, _CHOICES.width - 20, 22, 5, gap=3)
_OUTLINE = Rect(_SONG.x + 12, _SONG.y + 62, _SONG.width - 24, 48)
_VALUE_PX = 210


class RecitalScreen(Page):
    title_key = "menu.recital"

    def __init__(
        self, context: Context, track: Track, heroes: Sequence[HeroChoices], perform: Perform
    ) -> None:
        super().__init__(context)
        self.hero = heroes[0]
        self.host = usual_host(context.content, track)
        self.difficulty = Difficulty.NORMAL
        self._track = track
        self._heroes = heroes
        self._perform = perform
        self._charting: dict[tuple[Density, bool], Job[Programme]] = {}
        self._shown: tuple[Programme, SongOutline] | None = None
        """The last chart that was ready, which stays while a marathon's next is made."""
        self._is_begun = False

    def surface(self) -> None:
        if self.context.clock.track is not self._track:
            self.context.clock.play(self._track)

    def begin(self) -> None:
        """As soon as the chart is ready."""
        self._is_begun = True

    def update(self, seconds: float) -> None:
        if (programme := self._programme()) is None:
            return
        if not (self._shown and self._shown[0] is programme):
            self._shown = programme, SongOutline(programme, self._track.length_ms, _OUTLINE)
        if self._is_begun:
            self._is_begun = False
            self._perform(replace(programme, boss=self.host.id), self.hero, self.difficulty)

    def widgets(self) -> list[Widget]:
        context, say = self.context, self.say
        density = context.settings.recital_density
        about_notes = "map" if density is Density.FULL and self._track.objects else density
        choosers = [
            _chooser(
                _ROWS[0],
                say("recital.density_label"),
                say(f"recital.density.{density}.name"),
                say(f"recital.density.{about_notes}.about"),
                lambda way: context.change_settings(recital_density=_beside(list(Density), density, way)),
            ),
            duet_chooser(context, _ROWS[1]),
            self._own_chooser(_ROWS[2], "hero", self._heroes, self.hero.name, self._about_hero()),
            self._own_chooser(_ROWS[3], "host", hosts(context.content), say(f"{self.host.key}.name")),
            self._own_chooser(
                _ROWS[4], "difficulty", list(Difficulty), say(f"difficulty.{self.difficulty}.name")
            ),
        ]
        for chooser in choosers:
            chooser.value_width = _VALUE_PX
        return [self.button(CORNER_BUTTON, "recital.begin", self.begin), *choosers, self.back_button()]

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        frames.panel(canvas, _CHOICES)
        self._paint_song(canvas)
        draw_figure(
            canvas,
            stage_picture(starting_look(self.context.content, self.hero), "idle", self.context.seconds),
        )
        draw_caption(canvas, self.say("recital.caption"))

    def _paint_song(self, canvas: pygame.Surface) -> None:
        track, box = self._track, _SONG
        frames.panel(canvas, box)
        title = title_of_track(track, self.context.text)
        lettering.write(canvas, title, box.x + 12, box.y + 11, lettering.HEADING, limit=box.width - 24)
        is_ready = self._shown and self._shown[0] is self._programme()
        notes = (
            self.say("recital.notes", count=len(self._shown[0].notes)) if self._shown and is_ready else "…"
        )
        lettering.write(
            canvas, f"{as_minutes(track.length_ms)} · {notes}", box.x + 12, box.y + 25, lettering.QUIET
        )
        if self._shown:
            self._paint_chart(canvas, *self._shown)

    def _paint_chart(self, canvas: pygame.Surface, programme: Programme, outline: SongOutline) -> None:
        track, box, clock = self._track, _SONG, self.context.clock
        outline.draw(canvas, clock.now_ms() % track.length_ms if clock.track is track else None)
        well = (
            Rect(0, 0, 27, 27)
            .move_to(midbottom=(outline.climax_x, _OUTLINE.y + 2))
            .clamp(box.inflate(-20, 0))
        )
        frames.slot(canvas, well, None, palette.GOLD2, palette.RED1)
        sheet(f"bosses/{self.host.id}_portrait").picture().draw(canvas, *well.center)
        name = record_name(track.id, programme.density, is_duet=programme.is_duet)
        best = self.context.folder.records.recitals.get(name)
        words = (
            describe_best_recital("recital.best", best, self.context.text)
            if best
            else self.say("recital.no_best")
        )
        lettering.write(canvas, words, box.centerx, box.bottom - 20, lettering.WARM, lettering.CENTRE)

    def _programme(self) -> Programme | None:
        """For the choices as they stand, once it has been made."""
        context = self.context
        density, is_duet = key = context.settings.recital_density, context.partner is not None
        if key not in self._charting:
            chart = partial(
                programme_of, context.content, self._track, density, self.host.id, is_duet=is_duet
            )
            self._charting[key] = Job(lambda _: chart())
        outcome = self._charting[key].outcome
        return outcome.result() if outcome.done() else None

    def _about_hero(self) -> str:
        content, text = self.context.content, self.context.text
        weapon = next(iter(starting_character(content, self.hero).hands.values()))
        family = content.family_of(weapon.kind)
        about = text(f"{family.key}.name") if family else ""
        return self.say("recital.hero_tip", title=wording.title_of(self.hero, text), family=about)

    def _own_chooser(self, area: Rect, name: str, values: Sequence[T], shown: str, tip: str = "") -> Chooser:
        def step(way: int) -> None:
            setattr(self, name, _beside(values, getattr(self, name), way))

        return _chooser(
            area, self.say(f"recital.{name}"), shown, tip or self.say(f"recital.{name}_tip"), step
        )


def _chooser(area: Rect, label: str, value: str, tip: str, step: Callable[[int], object]) -> Chooser:
    return Chooser(area=area, label=label, value=value, tip=tip, step=step)


def _beside(values: Sequence[T], value: T, way: int) -> T:
    return values[(values.index(value) + way) % len(values)]
