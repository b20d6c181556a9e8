"""The way that the hero has taken through a floor, for the small maps on the chronicle's page."""

from typing import Annotated

from msgspec import Meta

from game.core.errors import Invalid
from game.dungeon.floor_map import MapCell, Room
from game.rpg.attributes import Count
from game.rpg.records import Record
from game.systems.run.setup import FloorNumber


class Trail(Record, frozen=True):
    """It holds all that is drawn, so it needs neither the floor nor the content that made it."""

    floor: FloorNumber
    region: str
    rooms: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=64)] = ()
    """In the order in which they were first entered."""
    cells: tuple[MapCell, ...] = ()
    passages: tuple[tuple[MapCell, MapCell], ...] = ()
    """The doors between them."""

    def entering(self, room: Room) -> "Trail":
        cell_of = dict(zip(self.rooms, self.cells, strict=True))
        passages = [(room.cell, cell_of[other]) for other in room.doors.values() if other in cell_of]
        return Trail(
            self.floor,
            self.region,
            (*self.rooms, room.id),
            (*self.cells, room.cell),
            (*self.passages, *passages),
        )

    def require_sound(self) -> None:
        ends = {cell for passage in self.passages for cell in passage}
        if not self.rooms or len(self.cells) != len(self.rooms) or not ends <= set(self.cells):
            raise Invalid(f"the way through floor {self.floor} is broken")
