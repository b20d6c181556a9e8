"""One article, on a page of the codex."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.core.text import Catalogue, plain
from game.systems.content.content import Content
from game.view import palette
from game.view.codex.article import UNKNOWN_NAME, Article, Remark
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.book_widgets import FAINT, ICON_CELL_PX
from game.view.ui.feat_cards import draw_feat
from game.view.ui.lettering import CENTRE, LINE_PX, PAGE, PAGE_HEADING, RIGHT, write
from game.view.ui.showing import Showing

_HEADINGS_PX = 25
_FRAME_PX = 3
_GAP_PX = 5
_PARAGRAPH_GAP_PX = 3
_RUBRIC_PX = 15
_FEAT_CARD_PX = 56
_ATTACK_COLUMNS = 2
_RED_INK = PAGE.coloured(palette.RED2)


def draw_article(
    canvas: pygame.Surface, page: Rect, article: Article, showing: Showing, content: Content, text: Catalogue
) -> None:
    write(canvas, article.name, page.centerx, page.y, PAGE_HEADING, CENTRE, page.width)
    write(canvas, article.place, page.centerx, page.y + LINE_PX + 1, FAINT, CENTRE, page.width)
    frame = Rect(page.x, page.y + _HEADINGS_PX, page.width, article.plate.height_px + 2 * _FRAME_PX)
    _draw_plate(canvas, frame, article, showing, text)
    room = _below(page, frame.bottom + _GAP_PX)
    if article.flavour:
        height = lettering.write_paragraph(canvas, plain(article.flavour), room, FAINT, CENTRE)
        room = _below(room, room.y + height + _PARAGRAPH_GAP_PX)
    if article.lock:
        card = room.move_to(height=_FEAT_CARD_PX)
        card.bottom = room.bottom - _GAP_PX if article.is_met else card.bottom + _GAP_PX
        frames.panel(canvas, card, edge=palette.GOLD1, corners=False)
        draw_feat(canvas, card.inflate(-12, -10), article.lock, content, text)
        room.height = card.top - room.top
    for remark in article.remarks:
        room = _draw_remark(canvas, room, remark)
    for aside in article.asides:
        if _fits(aside, room):
            room = _draw_remark(canvas, room, aside)
    if article.moves:
        _draw_moves(canvas, room, article.moves, showing.performances, text)
    if article.attacks:
        _draw_attacks(canvas, room, article.attacks, text)


def _draw_plate(
    canvas: pygame.Surface, frame: Rect, article: Article, showing: Showing, text: Catalogue
) -> None:
    frames.panel(canvas, frame, palette.INK, palette.GOLD1, corners=False)
    inside = frame.inflate(-2 * _FRAME_PX, -2 * _FRAME_PX)
    canvas.set_clip(inside)
    article.plate.draw(canvas, inside, showing, is_met=article.is_met)
    canvas.set_clip(None)
    if article.is_beaten:
        icon("career/medal").draw(canvas, inside.right - 10, inside.y + 11)
        style = lettering.OUTLINED.coloured(palette.GOLD3)
        write(canvas, text("codex.beaten"), inside.right - 20, inside.y + 7, style, RIGHT)


def _draw_remark(canvas: pygame.Surface, room: Rect, remark: Remark) -> Rect:
    """Returns the room that is left."""
    lines, height = _lines_of(remark, room), _height_of(remark, room)
    icon(remark.icon).draw(canvas, room.x + ICON_CELL_PX // 2 - 1, room.y + ICON_CELL_PX // 2 - 3)
    top = room.y + (height - len(lines) * LINE_PX) // 2
    words = Rect(room.x + ICON_CELL_PX, top, room.width - ICON_CELL_PX, room.bottom - top)
    if lettering.write_paragraph(canvas, "\n".join(lines), words, PAGE):
        # The catalogue's inks are too pale for paper, so the heading is written over again in red.
        write(canvas, lines[0][: len(remark.heading) + 1], words.x, top, _RED_INK)
    return _below(room, room.y + height + _PARAGRAPH_GAP_PX)


def _fits(remark: Remark, room: Rect) -> bool:
    return _height_of(remark, room) <= room.height


def _height_of(remark: Remark, room: Rect) -> int:
    return max(ICON_CELL_PX - 2, len(_lines_of(remark, room)) * LINE_PX)


def _lines_of(remark: Remark, room: Rect) -> tuple[str, ...]:
    return lettering.wrap(plain(f"{remark.heading}: {remark.words}"), room.width - ICON_CELL_PX, PAGE)


def _draw_moves(
    canvas: pygame.Surface, room: Rect, moves: Sequence[Remark], presses: int, text: Catalogue
) -> None:
    """As many as there is room for. Each press brings the next lot."""
    lots: list[list[Remark]] = []
    free_px = 0
    for move in moves:
        if not _fits(move, room.move_to(height=free_px)):
            lots.append([])
            free_px = room.height - _RUBRIC_PX
        lots[-1].append(move)
        free_px -= _height_of(move, room) + _PARAGRAPH_GAP_PX
    shown = presses % len(lots)
    hint = text("codex.more_moves", shown=shown + 1, count=len(lots)) if len(lots) > 1 else ""
    room = _draw_rubric(canvas, room, text("codex.moves"), hint)
    for move in lots[shown]:
        room = _draw_remark(canvas, room, move)


def _draw_attacks(canvas: pygame.Surface, room: Rect, attacks: Sequence[str | None], text: Catalogue) -> None:
    seen = sum(name is not None for name in attacks)
    room = _draw_rubric(canvas, room, text("codex.attacks"), f"{seen} / {len(attacks)}")
    width, rows = room.width // _ATTACK_COLUMNS, (room.height + _GAP_PX) // LINE_PX
    for number, name in enumerate(attacks[: rows * _ATTACK_COLUMNS]):
        line, column = divmod(number, _ATTACK_COLUMNS)
        x, y = room.x + column * width, room.y + line * LINE_PX
        write(canvas, name or UNKNOWN_NAME, x, y, PAGE if name else FAINT, limit=width - _GAP_PX)


def _draw_rubric(canvas: pygame.Surface, room: Rect, title: str, note: str) -> Rect:
    """A heading on a rule. Returns the room that is left."""
    width = write(canvas, title, room.x, room.y, PAGE_HEADING)
    write(canvas, note, room.right, room.y, FAINT, RIGHT, room.width - width - _GAP_PX)
    pygame.draw.rect(canvas, palette.SKIN1, (room.x, room.y + LINE_PX - 1, room.width, 1))
    return _below(room, room.y + _RUBRIC_PX)


def _below(area: Rect, top: int) -> Rect:
    return Rect(area.x, top, area.width, max(0, area.bottom - top))
