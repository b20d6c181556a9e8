"""Reads a room's tiles as architecture: where wall faces, doorways and props stand, in picture pixels."""

from dataclasses import dataclass
from itertools import groupby

import numpy as np
import pygame

from game.core.assets import ContentError
from game.view.scenery.room_kit import Mask

TILE = 16
MARGIN_TILES = 3
"""The picture reaches this far beyond the room, for tall walls and the passages behind doors."""
MARGIN = MARGIN_TILES * TILE
TALL_FACE = 48
THICK_FACE = 20
THIN_FACE = 9
TILE_KINDS = "#.o~LD"


@dataclass(frozen=True)
class Doorway:
    side: str
    area: pygame.Rect


def _runs(values: list[int]) -> list[tuple[int, int, int]]:
    """The start, length and value of each run of one value other than zero."""
    runs, start = [], 0
    for value, group in groupby(values):
        length = len(list(group))
        if value:
            runs.append((start, length, value))
        start += length
    return runs


def _check(tiles: tuple[str, ...]) -> None:
    if not tiles or not tiles[0] or any(len(row) != len(tiles[0]) for row in tiles):
        raise ContentError("scenery: a room needs rows of tiles, all of one length")
    if unknown := sorted(set("".join(tiles)) - set(TILE_KINDS)):
        raise ContentError(f"scenery: no tile '{unknown[0]}'; there are {' '.join(TILE_KINDS)}")


class RoomPlan:
    def __init__(self, tiles: tuple[str, ...]) -> None:
        _check(tiles)
        room = np.array([list(row) for row in tiles])
        self.area = pygame.Rect(MARGIN, MARGIN, room.shape[1] * TILE, room.shape[0] * TILE)
        self.shape = (self.area.height + 2 * MARGIN, self.area.width + 2 * MARGIN)
        self.doorways = self._find_doorways(room == "D")
        # Repeating the border carries each doorway outwards as a passage.
        self._grid = np.pad(room, MARGIN_TILES, mode="edge")
        outside = np.pad(np.zeros(room.shape, bool), MARGIN_TILES, constant_values=True)
        self._grid[outside & (self._grid != "D")] = "#"
        # A north doorway is an arch in the wall's face rather than a gap in the wall.
        north = self._grid[: MARGIN_TILES + 1]
        north[north == "D"] = "#"
        self.faces = self._find_faces()

    def mask(self, kind: str) -> Mask:
        """The pixels of every tile of one kind."""
        return _enlarged(self._grid == kind)

    def islands(self) -> Mask:
        """The pixels of walls that have open ground on all four sides, however far off."""
        inner: Mask = self._grid == "#"
        for turns in range(4):
            inner &= ~np.rot90(np.logical_and.accumulate(np.rot90(self._grid == "#", turns)), -turns)
        return _enlarged(inner)

    def feet(self, kind: str) -> list[tuple[int, int]]:
        """The middle of the bottom edge of every tile of one kind, from north to south."""
        return _feet(self._grid == kind)

    def feet_by_walls(self) -> list[tuple[int, int]]:
        """As `feet`, for floor tiles that touch a wall."""
        wall = self._grid == "#"
        beside = np.roll(wall, 1, 0) | np.roll(wall, -1, 0) | np.roll(wall, 1, 1) | np.roll(wall, -1, 1)
        return _feet(beside & (self._grid == "."))

    def _find_doorways(self, doors: Mask) -> list[Doorway]:
        area, found = self.area, []
        for side, edge, top in (("north", doors[0], area.top), ("south", doors[-1], area.bottom - TILE)):
            for start, length, _ in _runs(edge.tolist()):
                found.append(Doorway(side, pygame.Rect(MARGIN + start * TILE, top, length * TILE, TILE)))
        for side, edge, left in (("west", doors[:, 0], area.left), ("east", doors[:, -1], area.right - TILE)):
            for start, length, _ in _runs(edge.tolist()):
                found.append(Doorway(side, pygame.Rect(left, MARGIN + start * TILE, TILE, length * TILE)))
        return found

    def _find_faces(self) -> list[pygame.Rect]:
        """A wall shows its face where it has open ground to the south, as tall as it has room for."""
        wall = self._grid == "#"
        outer = np.logical_and.accumulate(wall)
        height = np.where(outer, TALL_FACE, np.where(np.roll(wall, 1, 0), THICK_FACE, THIN_FACE))
        height *= wall & ~np.roll(wall, -1, 0)
        return [
            pygame.Rect(start * TILE, (row + 1) * TILE - tall, length * TILE, tall)
            for row in np.flatnonzero(height[:-1].any(axis=1)).tolist()
            for start, length, tall in _runs(height[row].tolist())
        ]


def _enlarged(tiles: Mask) -> Mask:
    return tiles.repeat(TILE, axis=1).repeat(TILE, axis=0)


def _feet(tiles: Mask) -> list[tuple[int, int]]:
    return [(column * TILE + TILE // 2, (row + 1) * TILE) for row, column in np.argwhere(tiles).tolist()]
