"""The picture of a real-time room, seen from above."""

from collections.abc import Generator

import pygame

from game.view.scenery.room_builder import RoomBuilder
from game.view.scenery.room_kit import room_kit
from game.view.scenery.room_plan import MARGIN, TILE, RoomPlan
from game.view.scenery.scene import frame_at
from game.view.sprites import Picture

FLICKERS_PER_SECOND = 2.5
GATES = {"north": "portcullis", "south": "bars_across", "east": "bars_along", "west": "bars_along"}


class RoomPicture:
    def __init__(self, region: str, tiles: tuple[str, ...], variant: int, dais: bool = False) -> None:
        for _ in self._build(region, tiles, variant, dais):
            pass

    @classmethod
    def prepare(
        cls, region: str, tiles: tuple[str, ...], variant: int, dais: bool = False
    ) -> Generator[None, None, "RoomPicture"]:
        """Build in slices of about a millisecond: `picture = yield from RoomPicture.prepare(...)`."""
        picture = cls.__new__(cls)
        yield from picture._build(region, tiles, variant, dais)
        return picture

    def _build(self, region: str, tiles: tuple[str, ...], variant: int, dais: bool) -> Generator[None]:
        kit = room_kit(region)
        plan = RoomPlan(tiles)
        yield
        builder = RoomBuilder(kit, plan, variant, dais)
        yield from builder.steps()
        self._frames, self._torches = builder.frames, builder.torches
        self._flames = kit.pictures("flame")
        self._outside = kit.pictures("outside")[0].surface
        self._gates: list[tuple[Picture, int, int]] = []
        for door in plan.doorways:
            gates, area = kit.pictures(GATES[door.side]), door.area
            if door.side == "north":
                self._gates.append((gates[min(area.width // TILE, len(gates)) - 1], *area.midbottom))
            else:
                self._gates += [
                    (gates[0], x + TILE // 2, y + TILE)
                    for y in range(area.top, area.bottom, TILE)
                    for x in range(area.left, area.right, TILE)
                ]

    def draw(self, canvas: pygame.Surface, left: int, top: int, seconds: float, locked: bool) -> None:
        """Fill the canvas, with the room's pixel (left, top) at its corner."""
        x, y = -left - MARGIN, -top - MARGIN
        room = self._frames[int(seconds * FLICKERS_PER_SECOND) % len(self._frames)]
        self._draw_outside(canvas, room.get_rect(topleft=(x, y)))
        canvas.blit(room, (x, y))
        for index, (torch_x, torch_y) in enumerate(self._torches):
            flame = self._flames[(frame_at(seconds) + index) % len(self._flames)]
            flame.draw(canvas, x + torch_x, y + torch_y)
        if locked:
            for gate, gate_x, gate_y in self._gates:
                gate.draw(canvas, x + gate_x, y + gate_y)

    def _draw_outside(self, canvas: pygame.Surface, room: pygame.Rect) -> None:
        view = canvas.get_rect()
        width, height = self._outside.get_size()
        for y in range(room.top % height - height, view.height, height):
            for x in range(room.left % width - width, view.width, width):
                if not room.contains(view.clip((x, y, width, height))):
                    canvas.blit(self._outside, (x, y))
