"""Assembles and lights a top-down room from its region's kit, a short step at a time."""

import random
from collections.abc import Iterator

import numpy as np
import pygame

from game.view.scenery.room_kit import (
    COLOURS_PER_LEVEL,
    GRAIN_STEPS,
    PLAIN_LEVEL,
    STEPS_PER_LEVEL,
    Mask,
    Pixels,
    RoomKit,
)
from game.view.scenery.room_plan import MARGIN, TALL_FACE, TILE, Doorway, RoomPlan

CAP_PIXELS = 11
RAGGED_PIXELS = 3
SHADOW_PIXELS = 5
PIT_FACE_PIXELS = 9
BAY_PIXELS = 56
"""Tall walls carry a torch and an ornament by turns, this far apart."""
TORCH_HEIGHT_PIXELS = 24
TILES_PER_DECAL = 22
GROWTH_CHANCE = 0.4
PLAIN_STEPS = PLAIN_LEVEL * STEPS_PER_LEVEL
AMBIENT_STEPS = PLAIN_STEPS + STEPS_PER_LEVEL - GRAIN_STEPS - 1
"""The most light that leaves even the brightest stone at the plain level."""
VIGNETTE_STEPS = AMBIENT_STEPS // 2
FLICKER_FRAMES = 2


def _window(area: pygame.Rect) -> tuple[slice, slice]:
    return slice(max(area.top, 0), area.bottom), slice(max(area.left, 0), area.right)


def _spread(mask: Mask, pixels: int) -> Mask:
    """Grow a mask in all eight directions, doubling the stride to keep the passes few."""
    # Shifting the flat array is faster than slicing rows; what wraps round stays in the margin.
    grown, reached = mask.ravel().copy(), 0
    while reached < pixels:
        stride = min(reached + 1, pixels - reached)
        for shift in (stride, stride * mask.shape[1]):
            before = grown.copy()
            grown[shift:] |= before[:-shift]
            grown[:-shift] |= before[shift:]
        reached += stride
    return grown.reshape(mask.shape)


def _lowered(mask: Mask, down: int, right: int = 0) -> Mask:
    return np.roll(mask.ravel(), down * mask.shape[1] + right).reshape(mask.shape)


def _paint(target: Pixels, source: Pixels | np.uint8, mask: Mask) -> None:
    """As `np.copyto(where=)`, but its speed does not depend on how ragged the mask is."""
    target += (source - target) * mask.view(np.uint8)


def _vignette(length: int) -> Pixels:
    """The light lost along one side of the picture: none in the room's middle, most at its walls."""
    outwards = np.abs(np.arange(-MARGIN, length + MARGIN) - length / 2) / max(length / 2 - TILE, TILE)
    return np.asarray(VIGNETTE_STEPS * np.minimum(outwards, 1) ** 3, np.uint8)


class RoomBuilder:
    def __init__(self, kit: RoomKit, plan: RoomPlan, variant: int, dais: bool) -> None:
        self.frames: list[pygame.Surface] = []
        """The lit room, once for each state of its flickering lights."""
        self.torches: list[tuple[int, int]] = []
        self._kit, self._plan, self._dais = kit, plan, dais
        self._chance = random.Random(variant)

    def steps(self) -> Iterator[None]:
        for step in (
            self._lay_floor,
            self._strew_floor,
            self._dig_pits,
            self._raise_faces,
            self._outline_tops,
            self._lay_tops,
            self._furnish,
            self._shade,
        ):
            step()
            yield
        for frame in range(FLICKER_FRAMES):
            light = self._lamplight(frame)
            yield
            self.frames.append(self._develop(light))
            yield

    def _stamp(self, name: str, x: int, y: int) -> None:
        self._chance.choice(self._kit.pieces[name]).stamp(self._colours, x, y)

    def _lay_floor(self) -> None:
        kit, shape = self._kit, self._plan.shape
        x, y = self._chance.randrange(8) * 2 * TILE, self._chance.randrange(8) * 2 * TILE
        self._colours: Pixels = kit["floor"].tiled(shape, x, y)
        self._grain: Pixels = kit["floor_grain"].tiled(shape, x, y)
        self._ragged: Mask = kit["ragged"].tiled(shape) > 0

    def _strew_floor(self) -> None:
        floor = self._plan.feet(".")
        for x, y in self._chance.sample(floor, len(floor) // TILES_PER_DECAL):
            self._stamp("decal", x, y)
        doors = [door.area for door in self._plan.doorways]
        for x, y in self._plan.feet_by_walls():
            trodden = pygame.Rect(x - TILE, y - 2 * TILE, 2 * TILE, 3 * TILE).collidelist(doors) >= 0
            if self._chance.random() < GROWTH_CHANCE and not trodden:
                self._stamp("growth", x, y - TILE // 2)
        if self._dais:
            self._stamp("dais", *self._plan.area.center)
            self._kit["dais_grain"].stamp(self._grain, *self._plan.area.center)

    def _dig_pits(self) -> None:
        holes = self._plan.feet("~")
        if not holes:
            return
        area = pygame.Rect(holes[0], (0, 0)).unionall([(*hole, 1, 1) for hole in holes])
        window = _window(area.inflate(3 * TILE, 3 * TILE))
        kit, pit, colours = self._kit, self._plan.mask("~")[window], self._colours[window]
        pit = pit & ~(_spread(~pit, RAGGED_PIXELS - 1) & self._ragged[window])
        _paint(colours, kit["rim"].pixels, _spread(pit, 2))
        _paint(colours, kit["pit"].tiled(pit.shape), pit)
        _paint(colours, kit["pit_face"].tiled(pit.shape), pit & ~_lowered(pit, PIT_FACE_PIXELS))
        _paint(colours, kit["ink"].pixels, pit & _spread(~pit, 1))

    def _raise_faces(self) -> None:
        self._wall = self._plan.mask("#")
        self._top = self._wall.copy()
        for face in self._plan.faces:
            window, size = _window(face), (face.height, face.width)
            self._colours[window] = self._kit["face"].tiled(size, face.left, TALL_FACE - face.height)
            self._grain[window] = self._kit["face_grain"].tiled(size, face.left, TALL_FACE - face.height)
            self._top[window] = False
            if face.height == TALL_FACE:
                self._decorate(face.clip(self._plan.area.inflate(0, 2 * MARGIN)))
            else:
                # A low wall must read as solid in a fight, so it is darker, and outlined.
                low = self._colours[window]
                low[:] = self._kit["low_face"].tiled(size, face.left)
                low[-1] = low[:, [0, -1]] = self._kit["ink"].pixels.item()

    def _decorate(self, face: pygame.Rect) -> None:
        """Set torches and ornaments out from the room's middle, clear of corners and doorways."""
        arches = [door.area.inflate(TILE, 0) for door in self._plan.doorways if door.side == "north"]
        reach = self._plan.area.width // BAY_PIXELS // 2
        first = self._chance.randrange(len(self._kit.pieces["ornament"]))
        for bay in range(-reach, reach + 1):
            place = pygame.Rect(0, face.top, 2 * TILE, face.height)
            place.centerx = self._plan.area.centerx + bay * BAY_PIXELS
            if not face.contains(place) or place.collidelist(arches) >= 0:
                continue
            fittings = self._kit.pieces["pilaster" if bay % 2 else "ornament"]
            fittings[(first + abs(bay) // 2) % len(fittings)].stamp(self._colours, *place.midbottom)
            if bay % 2:
                self.torches.append((place.centerx, place.bottom - TORCH_HEIGHT_PIXELS))

    def _outline_tops(self) -> None:
        self._top |= _spread(self._top, RAGGED_PIXELS) & self._ragged
        self._edge = _spread(~self._top, 1)
        near = _spread(self._edge, CAP_PIXELS - 1 - RAGGED_PIXELS)
        self._capped = near | _spread(near, RAGGED_PIXELS) & ~self._ragged
        # Left dark inside, a broad block would look like a pit.
        self._capped |= self._plan.islands()

    def _lay_tops(self) -> None:
        kit, shape = self._kit, self._plan.shape
        self._outside = kit["outside"].tiled(shape)
        tops = self._outside.copy()
        _paint(tops, kit["cap"].tiled(shape), self._capped)
        _paint(tops, kit["ink"].pixels, self._edge | _spread(self._capped, 1) & ~self._capped)
        _paint(self._colours, tops, self._top)

    def _furnish(self) -> None:
        for door in self._plan.doorways:
            if door.side == "north":
                # Wider doorways than the kit has arches for get its widest.
                arches = self._kit.pieces["arch"]
                arches[min(door.area.width // TILE, len(arches)) - 1].stamp(
                    self._colours, *door.area.midbottom
                )
            else:
                for x, y in _door_posts(door):
                    self._stamp("post", x, y)
        self._lamps = self._plan.feet("L")
        self._props = [("cover", x, y) for x, y in self._plan.feet("o")]
        self._props += [("lamp", x, y) for x, y in self._lamps]
        self._props.sort(key=lambda prop: prop[2])

    def _shade(self) -> None:
        """Work out the light that does not flicker, and stand the props in their shadows."""
        across, down = (_vignette(length) for length in self._plan.area.size)
        self._ambient: Pixels = (AMBIENT_STEPS - down)[:, None] - across
        shadow = _lowered(self._wall, SHADOW_PIXELS, SHADOW_PIXELS - 1) & ~self._wall
        self._shadow = shadow.view(np.uint8)
        standing = np.zeros_like(self._colours)
        for name, x, y in self._props:
            self._kit["shadow"].stamp(self._shadow, x, y)
            self._chance.choice(self._kit.pieces[name]).stamp(standing, x, y)
        solid = standing > 0
        _paint(self._colours, standing, solid)
        self._unlit = self._top | solid

    def _lamplight(self, frame: int) -> Pixels:
        light = self._ambient.copy()
        for name, places in (("torch_glow", self.torches), ("lamp_glow", self._lamps)):
            for index, (x, y) in enumerate(places):
                under, glow = self._kit.pieces[name][(index + frame) % FLICKER_FRAMES].overlap(light, x, y)
                np.maximum(under, glow, out=under)
        light += self._grain
        light -= np.minimum(light, self._shadow * np.uint8(STEPS_PER_LEVEL))
        _paint(light, np.uint8(PLAIN_STEPS), self._unlit)
        return light

    def _develop(self, light: Pixels) -> pygame.Surface:
        for door in self._plan.doorways:
            if door.side != "north":
                self._fade_passage(door, light)
        light //= STEPS_PER_LEVEL
        light *= COLOURS_PER_LEVEL
        light += self._colours
        return self._kit.surface(light)

    def _fade_passage(self, door: Doorway, light: Pixels) -> None:
        """Let the passage behind a door sink, stone by stone, into the dark outside."""
        ramp = np.linspace(AMBIENT_STEPS, -GRAIN_STEPS, MARGIN)
        if door.side == "south":
            zone = pygame.Rect(door.area.left - TILE, door.area.bottom, door.area.width + 2 * TILE, MARGIN)
            ramp = ramp[:, None]
        else:
            left = door.area.right if door.side == "east" else 0
            above = TALL_FACE + TILE
            zone = pygame.Rect(left, door.area.top - above, MARGIN, door.area.height + above + TILE)
            ramp = ramp if door.side == "east" else ramp[::-1]
        window = _window(zone)
        left_over = ramp + self._grain[window]
        lost = (left_over < GRAIN_STEPS / 2) | ~self._capped[window]
        np.copyto(self._colours[window], self._outside[window], where=lost)
        light[window] = np.where(lost, PLAIN_STEPS, np.minimum(light[window], left_over))


def _door_posts(door: Doorway) -> list[tuple[int, int]]:
    area = door.area
    if door.side == "south":
        return [(area.left - TILE // 2, area.bottom), (area.right + TILE // 2, area.bottom)]
    return [(area.centerx, area.top), (area.centerx, area.bottom + TILE)]
