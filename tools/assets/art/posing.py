"""Works out where each group of a drawing is in a pose, as 3x3 affine matrices."""

import math
from dataclasses import dataclass

import numpy as np

from tools.assets.art.drawing import Change, Drawing, Floats, Piece


@dataclass(frozen=True)
class Placement:
    build: Floats
    """What the variant does. It comes first and carries the pivots, so one pose suits every variant."""
    motion: Floats
    visible: bool = True
    thickness: float = 1.0

    @property
    def matrix(self) -> Floats:
        return self.motion @ self.build


def affine(linear: Floats | list[list[float]], shift: Floats | tuple[float, ...] = (0, 0)) -> Floats:
    matrix = np.eye(3)
    matrix[:2, :2] = linear
    matrix[:2, 2] = shift
    return matrix


def translation(shift: Floats | tuple[float, ...]) -> Floats:
    return affine(np.eye(2), shift)


def inverse(matrix: Floats) -> Floats:
    return np.linalg.inv(matrix).astype(np.float64)


def transform(matrix: Floats, points: Floats) -> Floats:
    return points @ matrix[:2, :2].T + matrix[:2, 2]


def place_groups(drawing: Drawing, variant: list[Change], pose: list[Change]) -> dict[str, Placement]:
    placements: dict[str, Placement] = {}
    for name, group in drawing.groups.items():
        parent = placements[group.parent] if group.parent else Placement(np.eye(3), np.eye(3))
        built, posed = ([c for c in changes if c.subject == name] for changes in (variant, pose))
        pivot = np.array(drawing.anchor, float) if group.pivot is None else group.pivot
        build = parent.build @ _combine(built, pivot, np.eye(2))
        motion = parent.motion @ _combine(posed, transform(build, pivot), parent.build[:2, :2])
        visible, thickness = not group.hidden, parent.thickness
        for change in built + posed:
            if change.verb in ("show", "hide"):
                visible = change.verb == "show"
            elif change.verb == "thicken":
                thickness *= change.amount[0]
        placements[name] = Placement(build, motion, visible and parent.visible, thickness)
    return placements


def tied_points(piece: Piece, own: Placement, placements: dict[str, Placement]) -> Floats:
    """A piece's points, with the tied ones pulled to where their groups have gone."""
    points = piece.points.copy()
    for index, group in piece.ties.items():
        points[index, :2] = transform(inverse(own.matrix) @ placements[group].matrix, points[index, :2])
    return points


def _combine(changes: list[Change], pivot: Floats, move_scale: Floats) -> Floats:
    """Turn and stretch about the pivot, then move, so that a move means the same wherever it is written."""
    linear, shift = np.eye(2), np.zeros(2)
    for change in changes:
        match change.verb, change.amount:
            case "move", amount:
                shift += move_scale @ amount
            case "scale", amount:
                linear = np.diag(amount) @ linear
            case "rotate", (degrees,):
                cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
                # Rounded, so that quarter turns are exact and every platform bakes the same pixels.
                linear = np.round([[cos, -sin], [sin, cos]], 9) @ linear
            case "lean", (slope,):
                linear = np.array([[1, -slope], [0, 1]]) @ linear
    return affine(linear, pivot + shift) @ translation(-pivot)
