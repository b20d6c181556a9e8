"""The plot of a Recital's timing: each press by when it came in the song and how late, and their tally."""

from collections import Counter
from collections.abc import Sequence

import pygame
from pygame import Rect

from game.core.text import Catalogue
from game.rhythm.notes import Judgement
from game.systems.recital.review import Review, Timing
from game.systems.recital.stage import RecitalStage
from game.view import palette
from game.view.notes import JUDGEMENT_COLOURS
from game.view.ui import lettering

_SCALE_PX = 40
_TALLY_PX = 44
_MISSES_PX = 7
_BIN_PX = 3
_EDGE_SHARE = 1.1
"""The plot reaches this far past the widest window."""
_BANDS = (palette.WOOD1, palette.GREEN1, palette.BLUE1)


class TimingPlot:
    """Early is up. Missed notes are ticked off along the foot."""

    def __init__(self, stage: RecitalStage, size: tuple[int, int], text: Catalogue) -> None:
        self.image = pygame.Surface(size)
        self.image.fill(palette.STONE1)
        self._windows = stage.caster.tier.windows
        self._length_ms = stage.track.length_ms
        self._field = Rect(_SCALE_PX, 0, size[0] - _SCALE_PX - _TALLY_PX, size[1] - _MISSES_PX)
        self._draw_field(text)
        self._draw_timings(stage.review.timings)
        self._draw_tally(stage.review)

    def _y_of(self, error_ms: float) -> int:
        share = max(-1.0, min(1.0, error_ms / (_EDGE_SHARE * self._windows.ok_ms)))
        return self._field.centery + round(share * (self._field.height / 2 - 2))

    def _draw_field(self, text: Catalogue) -> None:
        image, field, windows = self.image, self._field, self._windows
        image.fill(palette.INK, field)
        for limit_ms, colour in zip(reversed(windows), _BANDS, strict=True):
            top, bottom = self._y_of(-limit_ms), self._y_of(limit_ms)
            image.fill(colour, (field.x, top, field.width, bottom - top + 1))
        image.fill(palette.BLUE2, (field.x, field.centery, field.width, 1))
        labels = {
            -windows.ok_ms: (text("judgement.early"), lettering.WARM),
            -windows.perfect_ms: (f"-{windows.perfect_ms:.0f}", lettering.FAINT),
            0: ("0 ms", lettering.QUIET),
            windows.perfect_ms: (f"+{windows.perfect_ms:.0f}", lettering.FAINT),
            windows.ok_ms: (text("judgement.late"), lettering.WARM),
        }
        for error_ms, (words, style) in labels.items():
            lettering.write(image, words, field.x - 4, self._y_of(error_ms) - 3, style, lettering.RIGHT)

    def _draw_timings(self, timings: Sequence[Timing]) -> None:
        field = self._field
        for due_ms, judgement, error_ms in timings:
            x = field.x + round(min(1, due_ms / self._length_ms) * (field.width - 2))
            if judgement is Judgement.MISS:
                self.image.fill(palette.RED3, (x, field.bottom + 2, 1, _MISSES_PX - 2))
            if error_ms is not None:
                self.image.fill(JUDGEMENT_COLOURS[judgement], (x, self._y_of(error_ms) - 1, 2, 2))

    def _draw_tally(self, review: Review) -> None:
        field = self._field
        bins = Counter(self._y_of(error_ms) // _BIN_PX for error_ms in review.errors_ms)
        for number, count in bins.items():
            width = max(1, (_TALLY_PX - 4) * count // max(bins.values()))
            self.image.fill(palette.CYAN2, (field.right + 3, number * _BIN_PX, width, _BIN_PX - 1))
        if review.lateness_ms is not None:
            for x in range(field.x, self.image.width, 4):
                self.image.fill(palette.GOLD3, (x, self._y_of(review.lateness_ms), 2, 1))
