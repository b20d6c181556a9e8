"""What the player has reached and learned, over all runs."""

from pathlib import Path

import msgspec

from game.storage.documents import convert, read_json
from game.storage.formats import Format
from game.systems.practice.scoring import Score
from game.systems.run.setup import FloorNumber

RECORDS_FORMAT = Format()


class Records(msgspec.Struct, frozen=True, kw_only=True):
    """Records only ever grow, so those of two copies of the game can be merged without loss."""

    floors_reached: frozenset[FloorNumber] = frozenset()
    attacks_seen: frozenset[str] = frozenset()
    hints_followed: frozenset[str] = frozenset()
    songs: frozenset[str] = frozenset()
    """The beatmaps that have been dropped on the window."""
    bests: dict[str, Score] = {}
    """By "floor.N" or "attack.ID"."""

    def merged(self, other: "Records") -> "Records":
        better = {name: score for name, score in other.bests.items() if score.beats(self.bests.get(name))}
        return Records(
            floors_reached=self.floors_reached | other.floors_reached,
            attacks_seen=self.attacks_seen | other.attacks_seen,
            hints_followed=self.hints_followed | other.hints_followed,
            songs=self.songs | other.songs,
            bests=self.bests | better,
        )


def read_records(path: Path) -> Records:
    return convert(read_json(path, RECORDS_FORMAT), Records, path)
