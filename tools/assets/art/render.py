"""Paints one frame: the parts of a drawing from back to front, in one pose."""

from dataclasses import dataclass

import numpy as np

from tools.assets.art.colours import BASE, CLEAR, DEEP, GLINT, INDEX, INK, LINE, Material, plain
from tools.assets.art.drawing import Change, Drawing, Floats, Mask, Pixels, Shape, Stamp
from tools.assets.art.masks import Size, border, piece_mask, shifted, stamp_pixels
from tools.assets.art.posing import affine, place_groups, tied_points, transform, translation
from tools.assets.art.shading import shade

CAST_SHADOW_OFFSETS_PX = ((1, 2), (1, 3))


@dataclass(frozen=True)
class Frame:
    pixels: Pixels
    points: dict[str, Floats]


def margin(drawing: Drawing) -> int:
    """The room around the stated size into which a pose may reach."""
    return 0 if drawing.clipped else max(drawing.size) // 2 + 2


def render(drawing: Drawing, variant: list[Change], pose: list[Change]) -> Frame:
    room = margin(drawing)
    size = (drawing.size[0] + 2 * room, drawing.size[1] + 2 * room)
    to_canvas = translation((room, room))
    mirror = affine([[-1, 0], [0, 1]], (drawing.size[0], 0))
    placements = place_groups(drawing, variant, pose)
    swaps = {change.subject: change.material for change in variant + pose if change.verb == "becomes"}
    recolour = _colour_swaps(swaps)
    canvas = _Canvas(size)
    for part in drawing.parts:
        placement = placements[part.group]
        if not placement.visible:
            continue
        matrix = placement.matrix
        copies = {"m": matrix @ mirror, "sym": mirror @ matrix}
        matrices = [to_canvas @ m for m in (matrix, *(copies[o] for o in copies if o in part.options))]
        if isinstance(part, Stamp):
            for copy in matrices:
                canvas.stamp(recolour[stamp_pixels(part, copy, size)], part.options)
            continue
        pieces = [tied_points(piece, placement, placements) for piece in part.pieces]
        masks = [piece_mask(part.kind, p, m, placement.thickness, size) for p in pieces for m in matrices]
        material = drawing.materials[swaps.get(part.material, part.material)] if part.material else None
        canvas.shape(part, np.any(masks, axis=0), material)
    points = {
        name: transform(to_canvas @ placements[group].matrix, place)
        for name, (group, place) in drawing.points.items()
    }
    return Frame(canvas.finish(outlined=drawing.outlined), points)


def _colour_swaps(swaps: dict[str, str]) -> Pixels:
    """A look-up table that applies to typed pixels those swaps that are between plain colours."""
    table = np.arange(len(INDEX) + 1, dtype=np.uint8)
    for old, new in swaps.items():
        if old in INDEX and new in INDEX:
            table[INDEX[old]] = INDEX[new]
    return table


class _Canvas:
    """Keeps material and shade apart until the end, so that later parts can darken earlier ones."""

    def __init__(self, size: Size) -> None:
        self._materials: list[Material] = [plain(CLEAR)]
        self._material = np.zeros(size, np.int16)
        self._shade = np.zeros(size, np.int8)
        self._typed = np.zeros(size, np.uint8)
        self._bare = np.zeros(size, bool)
        self._last_shape = np.zeros(size, bool)

    def stamp(self, pixels: Pixels, options: frozenset[str]) -> None:
        mask = pixels != CLEAR
        if "edge" in options:
            self._typed[border(mask) & self._filled()] = INK
        self._claim(mask, options)
        self._typed[mask] = pixels[mask]

    def shape(self, shape: Shape, mask: Mask, material: Material | None) -> None:
        if not mask.any():
            return
        if material is None:
            self._shade[mask] = np.clip(self._shade[mask] + shape.bias, LINE, GLINT)
        elif "paint" in shape.options:
            mask = mask & self._last_shape
            self._coat(mask, material)
            self._shade[mask] = np.clip(self._shade[mask] + shape.bias, DEEP, GLINT)
        elif shape.kind == "line":
            self.stamp(mask * np.uint8(material[np.clip(BASE + shape.bias, LINE, GLINT)]), shape.options)
        else:
            if not shape.options & {"soft", "bare"}:
                self._set_off(mask, melt="melt" in shape.options)
            self._claim(mask, shape.options)
            self._coat(mask, material)
            self._shade[mask] = shade(mask, shape.options, shape.bias)[mask]
            self._typed[mask] = CLEAR
            self._last_shape = mask

    def finish(self, *, outlined: bool) -> Pixels:
        solid = self._material > 0
        # Light bounced onto the right edge keeps a dark side from sinking into the outline.
        rim = solid & ~shifted(solid, -1, 0) & shifted(solid, 2, 0)
        shades = self._shade + (rim & (self._shade > LINE) & (self._shade < BASE))
        shaded = np.array(self._materials, np.uint8)[self._material, shades]
        pixels = np.where(self._typed != CLEAR, self._typed, shaded)
        if outlined:
            pixels[border(self._filled() & ~self._bare) & ~self._filled()] = INK
        return pixels

    def _filled(self) -> Mask:
        filled: Mask = (self._material > 0) | (self._typed != CLEAR)
        return filled

    def _claim(self, mask: Mask, options: frozenset[str]) -> None:
        if "bare" in options:
            self._bare |= mask & ~self._filled()
        else:
            self._bare &= ~mask

    def _coat(self, mask: Mask, material: Material) -> None:
        self._material[mask] = len(self._materials)
        self._materials.append(material)

    def _set_off(self, mask: Mask, *, melt: bool) -> None:
        """Cast a shadow and draw a contour on what lies beneath, or the parts would run together."""
        shadow = np.any([shifted(mask, *offset) for offset in CAST_SHADOW_OFFSETS_PX], axis=0)
        self._shade[shadow & (self._shade > DEEP)] -= 1
        contour = border(mask) & (self._material > 0)
        if melt:
            contour[:, : int(np.nonzero(mask)[1].mean())] = False
        self._shade[contour] = LINE
        self._typed[contour] = CLEAR
