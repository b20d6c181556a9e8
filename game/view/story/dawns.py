"""The morning after a victory, with what each ending adds to it."""

import math

import pygame

from game.systems.run.deeds import DeedKind
from game.systems.run.setup import Mode
from game.systems.run.state import Run
from game.systems.story.endings import Ending
from game.view import media
from game.view.hero_look import stage_picture
from game.view.portraits import look_of
from game.view.scenery import EndingBackdrop
from game.view.sprites import Sheet, icon, mirrored, sheet
from game.view.story.tableaux import stand
from game.view.ui import lettering
from game.view.ui.relic_looks import icon_of_relic

_HERO_FEET = (250, 290)
_POSES = {Ending.WHISKER: "fallen", Ending.SINGED: "fallen", Ending.FUGUE: "move"}
_GUEST_SPOTS = ((148, 284), (525, 298), (56, 300))
_RUN_PX_PER_SECOND = 90
_RUN_END_X = 110
_HALO_CENTRE, _HALO_PX = (250, 236), 84
_SNORE_SOURCE, _TUNE_SOURCE = (500, 236), (150, 214)
_DRIFTERS = 4
_DRIFT_SECONDS = 4.0
_DRIFT_PX = (-70, -90)


class Dawn:
    def __init__(self, run: Run, ending: Ending) -> None:
        self._run = run
        self._ending = ending
        self._backdrop = EndingBackdrop(with_treasure=run.setup.mode is Mode.ADVENTURE)
        self._guests = _guests(run, ending)

    def draw(self, canvas: pygame.Surface, seconds: float) -> None:
        self._backdrop.draw(canvas, seconds)
        for guest, spot in zip(self._guests, _GUEST_SPOTS, strict=False):
            playing = "play" if "play" in guest.layout.animations else "idle"
            stand(canvas, guest.picture(playing, seconds), spot, guest.layout.size[0] * 3 // 4)
        self._draw_hero(canvas, seconds)
        match self._ending:
            case Ending.CHORD:
                self._draw_relics(canvas, seconds)
            case Ending.LULLABY:
                for x, y in _drifting(_SNORE_SOURCE, seconds):
                    lettering.write(canvas, "Z", x, y, lettering.BIG_NUMBER)
            case Ending.VIRTUOSO | Ending.SOLOIST:
                for x, y in _drifting(_TUNE_SOURCE, seconds):
                    icon("interface/music").draw(canvas, x, y)
            case Ending.WHISKER | Ending.SINGED:
                icon("interface/heart").draw(
                    canvas, _HERO_FEET[0], _HERO_FEET[1] - 56 + 3 * math.sin(3 * seconds)
                )

    def _draw_hero(self, canvas: pygame.Surface, seconds: float) -> None:
        picture = stage_picture(look_of(self._run.character), _POSES.get(self._ending, "victory"), seconds)
        x, y = _HERO_FEET
        if self._ending is Ending.FUGUE:
            picture, x = mirrored(picture), max(_RUN_END_X, x - round(_RUN_PX_PER_SECOND * seconds))
        stand(canvas, picture, (x, y), 52)

    def _draw_relics(self, canvas: pygame.Surface, seconds: float) -> None:
        relics = self._run.character.relics
        for place, relic in enumerate(relics):
            angle = math.pi * (place + 0.5) / len(relics)
            reach = _HALO_PX + 3 * math.sin(3 * seconds + place)
            x, y = _HALO_CENTRE[0] - reach * math.cos(angle), _HALO_CENTRE[1] - reach * math.sin(angle)
            icon(icon_of_relic(relic)).draw(canvas, x, y)


def _guests(run: Run, ending: Ending) -> list[Sheet]:
    """Who, or what, has come up with the hero."""

    def met(kind: DeedKind, folder: str) -> list[str]:
        return [f"{folder}/{deed.subject.partition('.')[2]}" for deed in run.deeds if deed.kind is kind]

    names = {
        Ending.COMPANY: met(DeedKind.MET, "encounters")[::-1],
        Ending.OVATION: met(DeedKind.BEAT_BOSS, "bosses")[::-1][:2],
        Ending.MATINEE: ["props/merchant"],
        Ending.VIRTUOSO: ["props/gramophone"],
        Ending.SOLOIST: ["props/gramophone"],
    }.get(ending, [])
    drawn = [name for name in dict.fromkeys(names) if f"sprites/{name}.png" in media.shown()]
    return [sheet(name) for name in drawn[: len(_GUEST_SPOTS)]]


def _drifting(source: tuple[int, int], seconds: float) -> list[tuple[float, float]]:
    """Places along a wisp that rises from the source."""
    ages = [(seconds / _DRIFT_SECONDS + each / _DRIFTERS) % 1 for each in range(_DRIFTERS)]
    return [
        (source[0] + _DRIFT_PX[0] * age + 8 * math.sin(age * math.tau), source[1] + _DRIFT_PX[1] * age)
        for age in ages
    ]
