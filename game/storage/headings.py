"""What puts a run in its place in the hall, read without the rest of its file."""

from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.rpg.attributes import Tallied
from game.storage.documents import LARGEST_BYTES
from game.storage.saves import SaveFile, Timestamp
from game.systems.run.deeds import Deed, Tally
from game.systems.run.score import score_of
from game.systems.run.setup import Setup
from game.systems.run.state import Outcome


class Heading(NamedTuple):
    saved_at: Timestamp
    outcome: Outcome | None
    score: int

    @classmethod
    def of(cls, file: SaveFile) -> "Heading":
        return cls(file.saved_at, file.run.outcome, score_of(file.run).total)


class _Numbered(Struct):
    number: int


class _OnFloor(Struct):
    floor: int = 0


class _Scoring(Struct):
    """What a score is made of."""

    setup: Setup
    outcome: Outcome | None
    deeds: tuple[Deed, ...]
    tally: Tally
    coins: Tallied
    floor: _Numbered
    trails: list[_OnFloor]


class _Glimpse(Struct):
    """Every version has these, so they are read with no upgrade, which would plan each floor again."""

    setup: Setup
    outcome: Outcome | None
    deeds: tuple[Deed, ...]
    tally: Tally
    whereabouts: _OnFloor
    """In version 1 it names the floor, and a trail is a pair."""
    trails: list[_OnFloor | tuple[int, msgspec.Raw]]
    floor: _Numbered | None = None
    coins: Tallied = 0

    def scoring(self) -> _Scoring:
        floor = self.floor or _Numbered(self.whereabouts.floor)
        trails = [_OnFloor(trail[0]) if isinstance(trail, tuple) else trail for trail in self.trails]
        return _Scoring(self.setup, self.outcome, self.deeds, self.tally, self.coins, floor, trails)


class _Headed(Struct):
    saved_at: Timestamp
    run: _Glimpse


_HEADED = msgspec.json.Decoder(_Headed)


def read_heading(path: str) -> Heading | None:
    """A small part of the cost of reading the file. None if only reading it can tell."""
    try:
        with open(path, "rb") as file:  # noqa: PTH123 - making a Path would add half to the cost.
            headed = _HEADED.decode(file.read(LARGEST_BYTES))
    except (OSError, ValueError, RecursionError):
        return None
    return Heading(headed.saved_at, headed.run.outcome, score_of(headed.run.scoring()).total)
