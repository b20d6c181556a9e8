"""A run's score, counted up line by line."""

import pygame
from pygame import Rect

from game.core.text import Catalogue, inked
from game.systems.run.score import RunScore
from game.view import palette
from game.view.ui import frames, lettering
from game.view.ui.lettering import CENTRE, RIGHT, write

LINE_SECONDS = 0.12
_LINES_TOP_PX = 54


def points_in_words(points: int, text: Catalogue) -> str:
    """With its thousands set apart, as the language does it."""
    high, low = divmod(points, 1000)
    return text("score.thousands", high=points_in_words(high, text), low=f"{low:03}") if high else str(low)


class ScoreSheet:
    def __init__(self, score: RunScore, text: Catalogue) -> None:
        self._text = text
        self._lines: list[tuple[str, str]] = []
        self._totals = [0]
        """Before any line is shown, and after each."""
        for line in score.lines:
            label = text(f"score.{line.name}", count=line.times)
            points = points_in_words(line.points, text)
            # What was not won is still listed, since it tells what the next run can be played for.
            words = (label, points) if line.points else (inked(label, "grey"), inked("-", "grey"))
            self._add(*words, self._totals[-1] + line.points)
        for name, percent in (("difficulty", score.difficulty_percent), ("encore", score.encore_percent)):
            if percent:
                self._add(text(f"score.{name}"), f"{percent:+}%", score.total)

    def total_shown(self, seconds: float) -> int:
        return self._totals[self._lines_shown(seconds)]

    @property
    def seconds(self) -> float:
        """How long the counting takes."""
        return len(self._lines) * LINE_SECONDS

    def draw(self, canvas: pygame.Surface, area: Rect, seconds: float, verdict: str) -> None:
        """The verdict stands under the total, once that is reached. The lines share the rest of the area."""
        shown = self._lines_shown(seconds)
        total = points_in_words(self._totals[shown], self._text)
        write(canvas, self._text("score.heading"), area.centerx, area.y, lettering.HEADING, CENTRE)
        write(canvas, total, area.centerx, area.y + 15, lettering.BIG_NUMBER, CENTRE)
        if shown == len(self._lines):
            write(canvas, verdict, area.centerx, area.y + 38, lettering.QUIET, CENTRE, area.width)
        pitch_px = (area.height - _LINES_TOP_PX) // len(self._lines)
        for number, (label, points) in enumerate(self._lines[:shown]):
            line = Rect(area.x, area.y + _LINES_TOP_PX + pitch_px * number, area.width, pitch_px - 2)
            frames.plate(canvas, line, palette.STONE2)
            width = write(canvas, points, line.right - 4, line.centery - 4, lettering.STRONG, RIGHT)
            write(canvas, label, line.x + 4, line.centery - 4, limit=line.width - width - 10)

    def _lines_shown(self, seconds: float) -> int:
        return min(len(self._lines), int(seconds / LINE_SECONDS))

    def _add(self, label: str, value: str, total: int) -> None:
        self._lines.append((label, value))
        self._totals.append(total)
