"""The hand of d10 that the hero holds, already rolled, and what can be asked of the dice that are spent."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.definitions import Definition, require_range
from game.core.errors import Invalid

HIGHEST_FACE = 10
MOST_HELD = 3

Face = Annotated[int, Meta(ge=1, le=HIGHEST_FACE)]
Faces = Annotated[tuple[Face, ...], Meta(max_length=MOST_HELD)]
DiePlace = Annotated[int, Meta(ge=0, lt=MOST_HELD)]
"""A die's place in the hand. The die that replaces it takes the same."""
DicePlaces = Annotated[tuple[DiePlace, ...], Meta(max_length=MOST_HELD)]


class Demand(Definition, frozen=True):
    """What a skill, an effect or an encounter asks of dice. Whatever it states must hold."""

    count: Annotated[int, Meta(ge=1, le=MOST_HELD)] = 1
    at_least: Face = 1
    at_most: Face = HIGHEST_FACE
    parity: Literal["odd", "even"] | None = None
    pattern: Literal["pair", "run"] | None = None
    total_at_least: Annotated[int, Meta(ge=0)] = 0

    def __post_init__(self) -> None:
        require_range("at_least and at_most", (self.at_least, self.at_most))
        if self.pattern and self.count < 2:
            raise ValueError("a pattern needs a count of 2 or more")
        if self.total_at_least > self.count * self.at_most:
            raise ValueError("no dice can reach total_at_least")

    def admits(self, face: int) -> bool:
        return self.at_least <= face <= self.at_most and self.parity != ("even" if face % 2 else "odd")

    def is_met_by(self, faces: Sequence[int]) -> bool:
        if len(faces) != self.count or sum(faces) < self.total_at_least or not all(map(self.admits, faces)):
            return False
        step = self.pattern == "run"
        return not self.pattern or all(high - low == step for low, high in pairwise(sorted(faces)))


ANY_DIE = Demand()


class HeldDice(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An edition without the hand holds no dice, and rolls each as it is needed."""

    faces: Faces = ()
    rerolls: Annotated[int, Meta(ge=0, le=9)] = 0
    webbed: DiePlace | None = None
    """It can't be spent. A reroll frees it, and so does the fight's end."""
    hot: DiePlace | None = None
    """Spending it burns. It cools in the same two ways."""

    def __post_init__(self) -> None:
        if any(place is not None and place >= len(self.faces) for place in (self.webbed, self.hot)):
            raise Invalid("a die that is not held is marked")

    @property
    def free(self) -> list[int]:
        """The places of the dice that can be spent, highest face first."""
        return [place for place in self.highest_first if place != self.webbed]

    @property
    def highest_first(self) -> list[int]:
        return sorted(range(len(self.faces)), key=self.faces.__getitem__, reverse=True)

    def at(self, places: Sequence[int]) -> tuple[int, ...]:
        return tuple(self.faces[place] for place in places)

    def ways_to_meet(self, demand: Demand) -> list[tuple[int, ...]]:
        """Each choice of places, from the highest dice to the lowest."""
        return [way for way in combinations(self.free, demand.count) if demand.is_met_by(self.at(way))]

    def showing(self, changes: dict[int, int]) -> "HeldDice":
        """With new faces at these places, each kept to what a d10 can show."""
        faces = (changes.get(place, face) for place, face in enumerate(self.faces))
        kept = tuple(min(HIGHEST_FACE, max(1, face)) for face in faces)
        return HeldDice(kept, self.rerolls, self.webbed, self.hot)

    def renewed(self, changes: dict[int, int]) -> "HeldDice":
        """With other dice at these places, which bear none of the old ones' marks."""
        webbed, hot = (None if place in changes else place for place in (self.webbed, self.hot))
        return HeldDice(self.showing(changes).faces, self.rerolls, webbed, hot)


def turned_over(face: int) -> int:
    return HIGHEST_FACE + 1 - face
