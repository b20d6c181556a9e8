"""The things on a screen that can take focus. A screen describes them afresh whenever it needs them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import pygame
from pygame import Rect

from game.core.units import VIEW_HEIGHT_PX, VIEW_WIDTH_PX
from game.view import media, palette
from game.view.palette import Colour
from game.view.sprites import Picture, icon
from game.view.ui import frames, lettering
from game.view.ui.lettering import CENTRE, LINE_PX, RIGHT, write
from game.view.ui.passages import Footnote, draw_footnote

W = TypeVar("W", bound="Widget")

TOOLTIP_WIDTH_PX = 200
_HEADING_PX = 16
_BADGE_STYLE = lettering.Style(palette.WHITE, edge=lettering.Edge.OUTLINE)
_VIEW = Rect(0, 0, VIEW_WIDTH_PX, VIEW_HEIGHT_PX)


@dataclass(kw_only=True, eq=False, repr=False)
class Widget:
    """On its own, a place on the screen that explains itself on hover or focus."""

    area: Rect
    tip: str = ""

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        if focused:
            pygame.draw.rect(canvas, palette.GOLD2, self.area.inflate(2, 2), 1, border_radius=2)


@dataclass(kw_only=True, eq=False, repr=False)
class Badge(Widget):
    """An icon with a figure on it."""

    icon: str
    figure: str

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        icon(self.icon).draw(canvas, *self.area.center)
        write(canvas, self.figure, self.area.right, self.area.bottom - 7, _BADGE_STYLE, RIGHT)
        super().draw(canvas, focused)


@dataclass(kw_only=True, eq=False, repr=False)
class Figure(Widget):
    """A line with a label on the left and a value on the right."""

    label: str
    value: str
    icon: str | None = None

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        canvas.blit(_plate_image(self.area.size, palette.STONE2), self.area)
        indent = 24 if self.icon else 4
        if self.icon:
            icon(self.icon).draw(canvas, self.area.x + 12, self.area.centery)
        y = self.area.centery - 3
        width = write(canvas, self.value, self.area.right - 4, y, lettering.STRONG, RIGHT)
        write(canvas, self.label, self.area.x + indent, y, limit=self.area.width - width - indent - 6)
        super().draw(canvas, focused)


@dataclass(kw_only=True, eq=False, repr=False)
class Button(Widget):
    act: Callable[[], object]
    label: str = ""
    detail: str = ""
    """A second line."""
    icon: str | Picture | None = None
    """An icon's name, or any small picture that is anchored at its centre."""
    refusal: str = ""
    """Why it can't be chosen now. A button with a refusal is disabled."""
    shortcut: str | None = None
    """An action or a control that presses it from anywhere on the screen."""
    key_label: str = ""
    selected: bool = False

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        area = self.area
        _draw_face(canvas, area, self._face_colour(focused), focused)
        text = area.inflate(-8, 0)
        picture = icon(self.icon) if isinstance(self.icon, str) else self.icon
        if picture and not self.label:
            picture.draw(canvas, area.centerx, area.centery - 1)
        elif picture:
            well = Rect(0, 0, 20, min(20, area.height - 4)).move_to(midleft=(area.x + 3, area.centery - 1))
            if area.height >= 26:
                frames.plate(canvas, well, palette.STONE1)
            picture.draw(canvas, *well.center)
            text = Rect(well.right + 3, area.y, area.right - well.right - 5, area.height)
        if self.icon and self.refusal:
            frames.veil(
                canvas,
                0.55,
                palette.STONE2,
                Rect(area.x + 2, area.y + 2, 22 if self.label else area.width - 4, area.height - 5),
            )
        x, align = (text.x, lettering.LEFT) if self.icon or self.detail else (text.centerx, CENTRE)
        has_cap_inside = area.height < 27
        if self.key_label and has_cap_inside and align == CENTRE:
            x -= frames.key_width(self.key_label) // 2
        line_px = LINE_PX - (area.height < 28)
        y = area.centery - (line_px - 1 if self.detail else 4)
        colour, detail_style = self._inks(focused)
        write(canvas, self.label, x, y, lettering.STRONG.coloured(colour), align, self.room_for_label(text))
        write(canvas, self.detail, x, y + line_px, detail_style, align, text.width)
        if self.key_label:
            # Low buttons stand close together, so a cap on the corner would seem to belong to the one above.
            inset, y = (2, area.bottom - 9) if has_cap_inside else (0, area.y + 1)
            frames.key_cap(
                canvas, self.key_label, area.right - inset - frames.key_width(self.key_label) // 2, y
            )

    def room_for_label(self, words: Rect) -> int:
        """Of the area for its words, in px. A button that draws more on that line leaves less."""
        return words.width

    def _inks(self, focused: bool) -> tuple[Colour, lettering.Style]:
        if self.refusal:
            return palette.STONE5, lettering.FAINT
        return (palette.GOLD3, lettering.BODY) if focused else (palette.WHITE, lettering.QUIET)

    def _face_colour(self, focused: bool) -> Colour:
        if self.refusal:
            return palette.STONE2
        if self.selected:
            return palette.WOOD3
        return palette.BLUE2 if focused else palette.STONE3


@dataclass(kw_only=True, eq=False, repr=False)
class Slot(Button):
    """A square holding one thing, with a count or bonus in its corner."""

    icon: str | None = None
    badge: str = ""

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        at_rest = (palette.GOLD1 if self.selected else palette.STONE4, palette.STONE2)
        frames.slot(canvas, self.area, self.icon, *((palette.GOLD3, palette.BLUE2) if focused else at_rest))
        if self.refusal:
            frames.veil(canvas, 0.4, area=self.area.inflate(-6, -6))
        write(canvas, self.badge, self.area.right - 2, self.area.bottom - 9, _BADGE_STYLE, RIGHT)


@dataclass(kw_only=True, eq=False, repr=False)
class Card(Button):
    """A button with a portrait."""

    picture: Picture

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        area = self.area
        _draw_face(canvas, area, self._face_colour(focused), focused)
        well = Rect((area.x + 2, area.y + 2), self.picture.surface.size)
        pygame.draw.rect(canvas, palette.BLUE1, well)
        self.picture.draw(canvas, *well.center)
        x, width = well.right + 4, area.right - well.right - 6
        write(canvas, self.label, x, area.centery - 10, lettering.STRONG, limit=width)
        write(canvas, self.detail, x, area.centery + 1, lettering.WARM, limit=width)


@dataclass(kw_only=True, eq=False, repr=False)
class PortraitButton(Card):
    """A card with no room for its words."""

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        _draw_face(canvas, self.area, self._face_colour(focused), focused)
        well = self.picture.surface.get_rect(midtop=(self.area.centerx, self.area.y + 2))
        pygame.draw.rect(canvas, palette.GOLD1 if self.selected else palette.BLUE1, well)
        self.picture.draw(canvas, *well.center)


@dataclass(kw_only=True, eq=False, repr=False)
class Tile(Button):
    """A tall button that says all about itself: icon, label, detail and a paragraph."""

    icon: str
    about: str = ""
    sections: Sequence[tuple[str, str]] = ()
    """In place of `about`: headed paragraphs that share its room equally, and so line up across tiles."""
    footnote: Footnote | None = None

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        area, (colour, style) = self.area, self._inks(focused)
        _draw_face(canvas, area, self._face_colour(focused), focused)
        well = Rect(0, 0, 30, 30).move_to(midtop=(area.centerx, area.y + 8))
        frames.slot(canvas, well, self.icon, palette.STONE4 if self.refusal else palette.GOLD1, palette.BLUE1)
        words = Rect(area.x + 6, well.bottom + 34, area.width - 12, area.bottom - well.bottom - 40)
        write(
            canvas,
            self.label,
            area.centerx,
            well.bottom + 6,
            lettering.STRONG.coloured(colour),
            CENTRE,
            words.width,
        )
        write(canvas, self.detail, area.centerx, well.bottom + 18, lettering.WARM, CENTRE, words.width)
        words = draw_footnote(canvas, self.footnote, words)
        lettering.write_paragraph(canvas, self.about, words, style, CENTRE)
        for number, (heading, about) in enumerate(self.sections):
            height = words.height // len(self.sections)
            section = Rect(words.x, words.y + number * height, words.width, height)
            if heading:
                frames.plate(canvas, section.move_to(height=_HEADING_PX - 3), palette.STONE1)
                write(canvas, heading, section.centerx, section.y + 3, align=CENTRE, limit=section.width)
                section = Rect(section.x, section.y + _HEADING_PX, section.width, height - _HEADING_PX)
            lettering.write_paragraph(canvas, about, section, style, CENTRE)


@dataclass(kw_only=True, eq=False, repr=False)
class Chooser(Widget):
    """A labelled value that steps left and right: a list, a switch or, with `share`, a slider."""

    label: str
    value: str
    step: Callable[[int], object]
    share: float | None = None
    value_width: int = 110

    @property
    def value_area(self) -> Rect:
        return Rect(self.area.right - self.value_width - 4, self.area.y, self.value_width, self.area.height)

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        _draw_face(canvas, self.area, palette.BLUE2 if focused else palette.STONE2, focused)
        y = self.area.centery - 4
        box = self.value_area
        label_style = lettering.STRONG.coloured(palette.GOLD3) if focused else lettering.BODY
        write(canvas, self.label, self.area.x + 6, y, label_style, limit=box.x - self.area.x - 8)
        for x, way in ((box.x + 3, 1), (box.right - 4, -1)):
            arrow = [(x, y + 3), (x + 3 * way, y), (x + 3 * way, y + 6)]
            pygame.draw.polygon(canvas, palette.GOLD2 if focused else palette.STONE5, arrow)
        if self.share is not None:
            frames.bar(canvas, Rect(box.x + 12, y, box.width - 24, 7), self.share, palette.CYAN1)
        style = lettering.STRONG if self.share is None else lettering.OUTLINED
        write(canvas, self.value, box.centerx, y, style, CENTRE, box.width - 18)


def draw_tooltip(canvas: pygame.Surface, text: str, beside: Rect) -> None:
    """A box of text above a widget, or below it where there is no room."""
    lines = lettering.wrap(text, TOOLTIP_WIDTH_PX)
    box = Rect(0, 0, max(map(lettering.width_of, lines)) + 14, len(lines) * LINE_PX + 10)
    box.midbottom = (beside.centerx, beside.top - 2)
    if box.top < 0:
        box.top = beside.bottom + 2
    box.clamp_ip(_VIEW)
    frames.panel(canvas, box, palette.STONE1, palette.GOLD1, corners=False)
    for number, line in enumerate(lines):
        write(canvas, line, box.x + 7, box.y + 7 + number * LINE_PX)


def widget_under(widgets: Sequence[W], pointer: tuple[int, int]) -> W | None:
    """The one that is drawn on top."""
    return next((each for each in reversed(widgets) if each.area.collidepoint(pointer)), None)


def column(left: int, top: int, width: int, height: int, count: int, gap: int = 4) -> list[Rect]:
    return [Rect(left, top + number * (height + gap), width, height) for number in range(count)]


def row(area: Rect, count: int, gap: int = 4) -> list[Rect]:
    """Share an area's width equally."""
    width = (area.width - gap * (count - 1)) // count
    return [Rect(area.x + number * (width + gap), area.y, width, area.height) for number in range(count)]


def _draw_face(canvas: pygame.Surface, area: Rect, colour: Colour, focused: bool) -> None:
    canvas.blit(_face_image(area.size, colour, focused), (area.x - 1, area.y - 1))


@media.kept_for_floor(16)
def _plate_image(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    image = pygame.Surface(size)
    frames.plate(image, image.get_rect(), colour)
    image.set_colorkey((0, 0, 0), pygame.RLEACCEL)
    return image


@media.kept_for_floor(48)
def _face_image(size: tuple[int, int], colour: Colour, focused: bool) -> pygame.Surface:
    """Copying it takes a tenth of the time of filling its plates, one over another."""
    area = Rect((1, 1), size)
    image = pygame.Surface(area.inflate(2, 2).size)
    frames.plate(image, area.inflate(2, 2), palette.INK)
    frames.plate(image, area, palette.GOLD2 if focused else palette.STONE2)
    frames.plate(image, area.inflate(-2, -2), frames.shade(colour, -1))
    frames.plate(image, Rect(area.x + 1, area.y + 1, area.width - 2, area.height - 4), colour)
    pygame.draw.rect(image, frames.shade(colour, 1), (area.x + 2, area.y + 1, area.width - 4, 1))
    image.set_colorkey((0, 0, 0), pygame.RLEACCEL)
    return image
