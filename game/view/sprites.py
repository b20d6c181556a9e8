"""Loads baked sprite sheets: a PNG of equal frames, in rows, and a JSON file that describes it."""

from dataclasses import dataclass
from typing import Annotated

import msgspec
import pygame
from msgspec import Meta

from game.core.assets import AssetStack, ContentError
from game.view import media
from game.view.palette import INK, Colour

COMMON_FOLDERS = ("effects/", "icons/", "props/", "shots/")
"""Any floor may show these, so they are loaded once and kept."""

Pixel = tuple[int, int]
_Side = Annotated[int, Meta(ge=4)]
_Offset = Annotated[int, Meta(ge=-4096, le=4096)]


class Animation(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    frames: Annotated[list[Annotated[int, Meta(ge=0)]], Meta(min_length=1)]
    fps: Annotated[float, Meta(gt=0, le=120)] = 6.0
    loop: bool = True


class SheetLayout(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    size: tuple[_Side, _Side]
    anchor: tuple[_Offset, _Offset]
    """The pixel that is placed at the drawing position: between the feet, or an icon's centre."""
    animations: dict[str, Animation]
    points: dict[str, list[tuple[_Offset, _Offset]]] = {}
    """Named places, such as a hand, with one position for each frame."""


@dataclass(frozen=True, eq=False)
class Picture:
    """One frame and its anchor. Pictures are shared, so never draw on the surface."""

    surface: pygame.Surface
    anchor: Pixel

    def draw(self, canvas: pygame.Surface, x: float, y: float) -> None:
        canvas.blit(self.surface, (round(x) - self.anchor[0], round(y) - self.anchor[1]))


@dataclass(frozen=True, eq=False)
class Sheet:
    layout: SheetLayout
    pictures: list[Picture]

    def frame_index(self, animation: str, seconds: float = 0.0) -> int:
        """A mod's creature may have no animation but "idle"."""
        steps = self.layout.animations.get(animation) or self.layout.animations["idle"]
        step = max(0, int(seconds * steps.fps))
        count = len(steps.frames)
        return steps.frames[step % count if steps.loop else min(step, count - 1)]

    def picture(self, animation: str = "idle", seconds: float = 0.0) -> Picture:
        return self.pictures[self.frame_index(animation, seconds)]


def layout_of_sheet(assets: AssetStack, name: str) -> SheetLayout | None:
    """None for a PNG that has no JSON, and so is one still picture."""
    file = f"sprites/{name}.json"
    if file not in assets:
        return None
    holder = assets.top(file)
    try:
        return msgspec.json.decode(holder.read_text(file), type=SheetLayout)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ContentError(f"{holder.label(file)}: {error}") from error


@media.kept_for_floor(128)
def sheet(name: str) -> Sheet:
    """Load sprites/NAME.png, where NAME is such as "monsters/rat_butcher"."""
    return _common_sheet(name) if name.startswith(COMMON_FOLDERS) else _read_sheet(name)


@media.kept(None)
def _common_sheet(name: str) -> Sheet:
    return _read_sheet(name)


def _read_sheet(name: str) -> Sheet:
    try:
        image = pygame.image.load(media.shown().path_of(f"sprites/{name}.png")).convert_alpha()
    except (OSError, pygame.error) as error:
        raise ContentError(f"sprites/{name}: {error}") from error
    layout = layout_of_sheet(media.shown(), name) or _still_layout(name, image)
    width, height = layout.size
    pictures = [
        Picture(image.subsurface((x, y, width, height)), layout.anchor)
        for y in range(0, image.get_height(), height)
        for x in range(0, image.get_width(), width)
    ]
    return Sheet(layout, pictures)


@media.kept(None)
def icon(name: str) -> Picture:
    """An icon by "SHEET/NAME", such as "items/bomb". It is anchored at its centre."""
    if f"sprites/icons/{name}.png" in media.shown():
        return sheet(f"icons/{name}").picture()
    group, _, member = name.partition("/")
    icons = sheet(f"icons/{group}")
    return icons.pictures[icons.layout.animations[member].frames[0]]


def has_icon(name: str) -> bool:
    """For a name that may come from a mod that is gone. Its sheet must be one of the game's own."""
    group, _, member = name.partition("/")
    return f"sprites/icons/{name}.png" in media.shown() or member in sheet(f"icons/{group}").layout.animations


def _still_layout(name: str, image: pygame.Surface) -> SheetLayout:
    stands = name.startswith(("monsters/", "enemies/", "bosses/")) and not name.endswith("_portrait")
    anchor = (image.width // 2, image.height - 1 if stands else image.height // 2)
    return SheetLayout(image.size, anchor, {"idle": Animation([0]), "play": Animation([0])})


@media.kept_for_floor(512)
def mirrored(picture: Picture) -> Picture:
    surface = pygame.transform.flip(picture.surface, True, False)
    return Picture(surface, (surface.get_width() - picture.anchor[0], picture.anchor[1]))


@media.kept_for_floor(64)
def twice_as_large(picture: Picture) -> Picture:
    """Smoothed as the headlines' letters are, so that its pixels are as small as the screen's."""
    return Picture(pygame.transform.scale2x(picture.surface), (2 * picture.anchor[0], 2 * picture.anchor[1]))


@media.kept_for_floor(256)
def silhouette(picture: Picture, colour: Colour) -> Picture:
    """The picture's shape in one colour, for hit flashes and after-images."""
    shape = pygame.mask.from_surface(picture.surface)
    return Picture(shape.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0)), picture.anchor)


@media.kept_for_floor(256)
def rimmed(picture: Picture, colour: Colour, width: int) -> Picture:
    """The picture inside a line of colour, and that inside one of ink, so that it shows on any ground."""
    edge = width + 1
    surface = pygame.Surface(picture.surface.get_rect().inflate(2 * edge, 2 * edge).size, pygame.SRCALPHA)
    shape = pygame.mask.from_surface(picture.surface)
    for reach, line in ((edge, INK), (width, colour)):
        layer = shape.to_surface(setcolor=line, unsetcolor=(0, 0, 0, 0))
        steps = range(-reach, reach + 1)
        places = [(edge + x, edge + y) for x in steps for y in steps if abs(x) + abs(y) <= reach]
        surface.blits([(layer, place) for place in places])
    surface.blit(picture.surface, (edge, edge))
    return Picture(surface, (picture.anchor[0] + edge, picture.anchor[1] + edge))
