"""Composes the hero's pictures from baked layers: a posed body, a head, hands and weapons.

The body's sheet names the points on which the rest is hung, so any head and weapon suit any pose.
"""

import math
from dataclasses import dataclass

import pygame

from game.view import media
from game.view.dyes import DyedPart, dyed, with_sparkles
from game.view.palette import WHITE
from game.view.sprites import Picture, Pixel, Sheet, mirrored, sheet, silhouette

PORTRAIT_SIZE_PX = 32
PORTRAIT_CENTRE_FROM_NECK_PX = (-1, -11)

# A body's "attack_heavy" is preferred to its "attack" by whoever holds a heavy weapon, and so on.
_STYLES = {
    "greatsword": "heavy",
    "greataxe": "heavy",
    "maul": "heavy",
    "dagger": "thrust",
    "spear": "thrust",
    "bow": "bow",
    "staff": "magic",
    "wand": "magic",
    "scroll": "magic",
    None: "thrust",
}

_AT_EASE = ("idle", "victory")
_NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1))

_Layer = tuple[Picture, Pixel]


@dataclass(frozen=True)
class HeroLook:
    """All that shows of a hero. The hands hold weapon kinds; a two-handed one is in the right."""

    race: str
    hero_class: str
    sex: str
    body: str
    right: str | None = None
    left: str | None = None
    dye: str = ""
    """The id of a look in sprites/looks.toml. With none, or an unknown one, the outfit is the class's own."""


def stage_picture(look: HeroLook, animation: str = "idle", seconds: float = 0.0) -> Picture:
    """The large hero: idle, move, attack, cast, defend, hurt, fallen or victory."""
    figure = _figure("stage", look, *_frames("stage", look, animation, seconds))
    return with_sparkles(figure, look.dye, seconds) if animation in _AT_EASE else figure


def small_picture(look: HeroLook, animation: str = "idle", seconds: float = 0.0) -> Picture:
    """The hero in a room: idle, move, attack, hurt, dodge or fallen."""
    return _rimmed(_figure("small", look, *_frames("small", look, animation, seconds)))


@media.kept(64)
def portrait(look: HeroLook) -> Picture:
    """Head and shoulders, anchored at the centre."""
    body = _body("stage", look)
    frame = body.frame_index("idle")
    neck_x, neck_y = _place(body, "neck", frame)
    half = PORTRAIT_SIZE_PX // 2
    x, y = half - PORTRAIT_CENTRE_FROM_NECK_PX[0], half - PORTRAIT_CENTRE_FROM_NECK_PX[1]
    surface = pygame.Surface((PORTRAIT_SIZE_PX, PORTRAIT_SIZE_PX), pygame.SRCALPHA)
    _dyed(body.pictures[frame], "body", look).draw(surface, x - neck_x, y - neck_y)
    _dyed(_head("stage", look).picture(), "head", look).draw(surface, x, y)
    return Picture(surface, (half, half))


def _body(scale: str, look: HeroLook) -> Sheet:
    return sheet(f"hero/{scale}/{look.hero_class}_{look.race}_{look.body}")


def _head(scale: str, look: HeroLook) -> Sheet:
    return sheet(f"hero/{scale}/head_{look.race}_{look.sex}_{look.hero_class}")


def _dyed(layer: Picture, part: DyedPart, look: HeroLook) -> Picture:
    return dyed(layer, part, look.hero_class, look.dye)


def _frames(scale: str, look: HeroLook, animation: str, seconds: float) -> tuple[int, int]:
    body = _body(scale, look)
    styled = f"{animation}_{_STYLES.get(look.right)}"
    return (
        body.frame_index(styled if styled in body.layout.animations else animation, seconds),
        _head(scale, look).frame_index(animation, seconds),
    )


@media.kept_for_floor(256)
def _figure(scale: str, look: HeroLook, frame: int, head_frame: int) -> Picture:
    body = _body(scale, look)
    hand = sheet(f"hero/{scale}/hand").picture(look.race)
    head = _dyed(_head(scale, look).pictures[head_frame], "head", look)

    def holding(side: str, kind: str | None) -> list[_Layer]:
        place = _place(body, side, frame)
        if kind is None:
            return [(hand, place)]
        turns = _direction(body, side, f"{side}_tip", frame)
        # The left weapon is mirrored so that its edge faces away from the hero.
        weapon = _weapon(scale, kind, turns) if side == "right" else mirrored(_weapon(scale, kind, -turns))
        return [(weapon, place), (hand, place)]

    neck = (_turned(head, _direction(body, "neck", "crown", frame)), _place(body, "neck", frame))
    right = holding("right", look.right)
    # The small hero's head is so wide that it would hide the weapon.
    middle = [neck, *right] if scale == "small" else [*right, neck]
    clothes = _dyed(body.pictures[frame], "body", look)
    return _stack([(clothes, (0, 0)), *middle, *holding("left", look.left)])


def _weapon(scale: str, kind: str, turns: float) -> Picture:
    directions = sheet(f"hero/{scale}/weapon_{kind}")
    frames = directions.layout.animations["turn"].frames
    return directions.pictures[frames[round(turns * len(frames)) % len(frames)]]


def _place(body: Sheet, point: str, frame: int) -> Pixel:
    """Where a point is, measured from between the feet."""
    x, y = body.layout.points[point][frame]
    return x - body.layout.anchor[0], y - body.layout.anchor[1]


def _direction(body: Sheet, start: str, end: str, frame: int) -> float:
    """The way from one point to another, in turns clockwise from straight up."""
    (start_x, start_y), (end_x, end_y) = _place(body, start, frame), _place(body, end, frame)
    return math.atan2(end_x - start_x, start_y - end_y) / math.tau


def _turned(picture: Picture, turns: float) -> Picture:
    """Turn clockwise to the nearest quarter; any other angle would break up the pixels."""
    surface, (x, y) = picture.surface, picture.anchor
    for _ in range(round(turns * 4) % 4):
        x, y = surface.get_height() - y, x
        surface = pygame.transform.rotate(surface, -90)
    return Picture(surface, (x, y))


def _stack(layers: list[_Layer]) -> Picture:
    """Draw layers from back to front, on a surface just large enough for what shows."""
    first, *others = (
        picture.surface.get_bounding_rect().move(x - picture.anchor[0], y - picture.anchor[1])
        for picture, (x, y) in layers
    )
    area = first.unionall(others)
    surface = pygame.Surface(area.size, pygame.SRCALPHA)
    for picture, (x, y) in layers:
        picture.draw(surface, x - area.x, y - area.y)
    return Picture(surface, (-area.x, -area.y))


@media.kept_for_floor(128)
def _rimmed(picture: Picture) -> Picture:
    """Add a white rim. Bullets and monsters have dark ones, so the eye finds the hero at once."""
    rim = silhouette(picture, WHITE)
    return _stack([*((rim, step) for step in _NEIGHBOURS), (picture, (0, 0))])
