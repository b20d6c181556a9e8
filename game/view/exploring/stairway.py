"""The picture of the landing: the hero, the merchant, the king's horn, and what the two of them say."""

import pygame

from game.core.streams import Stream
from game.core.text import Catalogue
from game.systems.realtime.plan import plan_boss
from game.systems.run.deeds import DeedKind
from game.systems.run.setup import REALTIME_FLOORS
from game.systems.run.state import Run
from game.view.hero_look import stage_picture
from game.view.particles import Particles
from game.view.portraits import look_of
from game.view.scenery import LandingBackdrop
from game.view.sprites import sheet
from game.view.ui import frames, lettering
from game.view.ui.passages import draw_speech

HERO_SPOT = (262, 198)
MERCHANT_SPOT = (440, 198)
_HORN_SPOT = (330, 66)
_HORN_MOUTH = (301, 64)
_ABOVE_MERCHANT = (400, 90)
_ANVIL = (392, 170)
_SPEECH_PX = 196
_WIDE_SPEECH_PX = 272
_MOST_SPEECH_LINES = 3
"""Any more reach the relics, so a longer speech is set wider."""
_PLEASED_SECONDS = 1.4
_REMARKS = {DeedKind.FLED: "fled", DeedKind.CLOSE_CALL: "hurt", DeedKind.BEAT_CHAMPION: "champion"}


def kings_line(run: Run, text: Catalogue) -> str:
    """As often as not he remarks on the last floor's deeds, if any were remarkable. A boss always is."""
    last = run.floor - 1
    kinds = {deed.kind for deed in run.deeds if deed.floor == last and last not in REALTIME_FLOORS}
    remarks = [remark for kind, remark in _REMARKS.items() if kind in kinds]
    topics = remarks + [_topic_of_floor(run, text)] * max(1, len(remarks))
    key = f"king_says.{topics[Stream(run.setup.seed, 'king', run.floor).between(0, len(topics) - 1)]}"
    return text.variant(key, run.setup.seed + run.floor) if key in text else ""


def _topic_of_floor(run: Run, text: Catalogue) -> str:
    """A floor's own lines name its first boss, so a boss who may take that one's place brings others."""
    for when, floor in (("before", run.floor), ("after", run.floor - 1)):
        if floor in REALTIME_FLOORS:
            topic = f"{when}_{plan_boss(run.content, run.setup.seed, floor).kind}"
            if f"king_says.{topic}" in text:
                return topic
    return f"floor_{run.floor}"


class Stairway:
    """Fills (0, 0, 640, 253)."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._backdrop = LandingBackdrop(run.region)
        self._particles = Particles()
        self.has_bargained = False
        self._remark = "greets"
        self._remarks_made = run.setup.seed + run.floor
        self._pleased_seconds = 0.0

    def strike_bargain(self, remark: str) -> None:
        """`remark` is the last part of a key, `merchant.REMARK`."""
        self._remark, self._pleased_seconds = remark, _PLEASED_SECONDS
        self._remarks_made += 1
        self.has_bargained = True
        if remark == "reforged":
            self._particles.play("spark", *_ANVIL)

    def raise_hero(self) -> None:
        self._particles.play("boost", HERO_SPOT[0], HERO_SPOT[1] - 24)

    def update(self, seconds: float) -> None:
        self._particles.update(seconds)
        self._pleased_seconds -= seconds

    def remark(self, text: Catalogue) -> str:
        """The merchant's, on the latest bargain."""
        return text.variant(f"merchant.{self._remark}", self._remarks_made)

    def draw(self, canvas: pygame.Surface, king: str, merchant: str, seconds: float) -> None:
        self._backdrop.draw(canvas, seconds)
        sheet("props/speaking_horn").picture("idle", seconds).draw(canvas, *_HORN_SPOT)
        frames.ground_shadow(canvas, MERCHANT_SPOT[0], MERCHANT_SPOT[1] - 4, 124)
        mood = "pleased" if self._pleased_seconds > 0 else "idle"
        sheet("props/merchant").picture(mood, seconds).draw(canvas, *MERCHANT_SPOT)
        frames.ground_shadow(canvas, *HERO_SPOT, 48)
        stage_picture(look_of(self._run.character), "idle", seconds).draw(canvas, *HERO_SPOT)
        self._particles.draw(canvas)
        if king:
            is_long = len(lettering.wrap(king, _SPEECH_PX)) > _MOST_SPEECH_LINES
            draw_speech(canvas, king, _HORN_MOUTH, _WIDE_SPEECH_PX if is_long else _SPEECH_PX, beside=True)
        draw_speech(canvas, merchant, _ABOVE_MERCHANT, _SPEECH_PX - 40)
