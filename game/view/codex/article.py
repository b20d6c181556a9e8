"""The codex's contents, ready to be drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.systems.career.unlocks import Headway
from game.view.codex.plates import Plate

UNKNOWN_NAME = "? ? ?"


class Remark(NamedTuple):
    """An icon, and a paragraph that opens with its heading."""

    icon: str
    heading: str
    words: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Article:
    name: str
    place: str
    """Where it is found, or what sort it is. It shows even before the thing is met."""
    plate: Plate
    flavour: str
    is_met: bool = True
    remarks: Sequence[Remark] = ()
    asides: Sequence[Remark] = ()
    """Further remarks, for as long as there is room."""
    moves: Sequence[Remark] = ()
    attacks: Sequence[str | None] = ()
    """A boss's, by name, with None for each that has not been seen."""
    is_beaten: bool = False
    lock: Headway | None = None
    """The feat that a relic waits for."""


@dataclass(frozen=True, eq=False)
class CodexChapter:
    id: str
    icon: str
    grid: tuple[int, int]
    """The columns and rows of a leaf."""
    articles: Sequence[Article]

    @property
    def met(self) -> int:
        return sum(article.is_met for article in self.articles)
