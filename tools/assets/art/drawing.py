"""What a source file describes: parts in groups, and the poses that move them."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from tools.assets.art.colours import KEYS, MATERIALS, Material

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Pixels = NDArray[np.uint8]
"""Palette indices. Like every picture array here, it is indexed [x, y]."""

ROOT = "all"
REST = "rest"


@dataclass(frozen=True)
class Piece:
    points: Floats
    ties: dict[int, str]
    """Points that follow another group than their shape's, by index."""


@dataclass(frozen=True)
class Shape:
    """A ball, poly, blob, limb or line."""

    group: str
    kind: str
    material: str | None
    """None if the shape only lightens or darkens what is beneath it."""
    pieces: list[Piece]
    options: frozenset[str]
    bias: int


@dataclass(frozen=True)
class Stamp:
    """Typed pixels. A grid turns and stretches with its group; any other stamp only follows it."""

    group: str
    corner: Floats
    pixels: Pixels
    options: frozenset[str]
    is_grid: bool


@dataclass(frozen=True)
class Group:
    parent: str | None = None
    pivot: Floats | None = None
    """None turns the group about the drawing's anchor."""
    hidden: bool = False


@dataclass(frozen=True)
class Change:
    """One step of a pose or variant. The subject is a group, or for `becomes` a material."""

    subject: str
    verb: str
    amount: tuple[float, ...] = ()
    material: str = ""


@dataclass(frozen=True)
class Sequence:
    poses: list[str]
    fps: float = 6.0
    loop: bool = True


@dataclass
class Drawing:
    size: tuple[int, int] = (0, 0)
    anchor: tuple[int, int] = (0, 0)
    clipped: bool = False
    outlined: bool = True
    materials: dict[str, Material] = field(default_factory=MATERIALS.copy)
    keys: dict[str, int] = field(default_factory=KEYS.copy)
    groups: dict[str, Group] = field(default_factory=lambda: {ROOT: Group()})
    parts: list[Shape | Stamp] = field(default_factory=list)
    points: dict[str, tuple[str, Floats]] = field(default_factory=dict)
    poses: dict[str, list[Change]] = field(default_factory=lambda: {REST: []})
    animations: dict[str, Sequence] = field(default_factory=dict)
    variants: dict[str, dict[str, list[Change]]] = field(default_factory=dict)
    """The choices along each axis. One sheet is baked for every combination."""
