"""The codex as an open book: a chapter's small pictures on the left, and one article on the right."""

from functools import partial

import pygame
from pygame import Rect

from game.engine.signals import Pressed, Signal
from game.scenes.menus.album import Album, album_leaves
from game.scenes.menus.codex.scribe import Scribe
from game.scenes.shell.context import Context
from game.view import palette
from game.view.codex.article import Article, CodexChapter
from game.view.codex.article_page import draw_article
from game.view.codex.miniatures import Miniature
from game.view.scenery import BookBackdrop
from game.view.ui import frames
from game.view.ui.book_widgets import FAINT
from game.view.ui.lettering import CENTRE, PAGE_HEADING, write
from game.view.ui.widgets import Button, Widget, row

_INDEX_PAGE, _ARTICLE_PAGE = Rect(52, 28, 248, 280), Rect(340, 28, 248, 280)
_GRID = Rect(_INDEX_PAGE.x, 56, _INDEX_PAGE.width, 228)
_TURNER = Rect(0, 289, 26, 16)
_TURNERS = (_TURNER.move_to(left=_GRID.left + 4), _TURNER.move_to(right=_GRID.right - 4))
_TALLY_BAR = Rect(0, 0, 100, 4).move_to(center=(_GRID.centerx, _TURNER.centery))
_BACK = Rect(6, 327, 66, 28)
_TABS = Rect(84, 327, 520, 28)


class CodexScreen(Album[Article]):
    controls = (*Album.controls, Miniature)

    def __init__(self, context: Context) -> None:
        folder = context.folder
        chapters = Scribe(context.content, context.text, folder.career, folder.records).chapters()
        self._chapters = [chapter for chapter in chapters if chapter.articles]
        bound = [
            (each, leaf) for each in self._chapters for leaf in album_leaves(each.articles, _GRID, *each.grid)
        ]
        self._chapter_of_leaf = [chapter for chapter, _ in bound]
        self._backdrop = BookBackdrop()
        super().__init__(context, [leaf for _, leaf in bound], _TURNERS)

    @property
    def chapter(self) -> CodexChapter:
        return self._chapter_of_leaf[self.leaf_number]

    def cell_for(self, item: Article, area: Rect) -> Button:
        return Miniature(area=area, label=item.name, article=item, act=self.perform)

    def other_widgets(self) -> list[Widget]:
        tabs = [
            Button(
                area=area,
                label=self.say(f"codex.{chapter.id}.name"),
                detail=f"{chapter.met} / {len(chapter.articles)}",
                icon=chapter.icon,
                selected=chapter is self.chapter,
                act=partial(self.turn_to, self._chapter_of_leaf.index(chapter)),
            )
            for area, chapter in zip(row(_TABS, len(self._chapters)), self._chapters, strict=True)
        ]
        return [*tabs, self.button(_BACK, "common.back", self.leave)]

    def first_in_view(self) -> int:
        return next((place for place, article in enumerate(self.leaf.items) if article.is_met), 0)

    def handle(self, signal: Signal) -> None:
        match signal:
            case Pressed(control="mouse:left") if _ARTICLE_PAGE.collidepoint(signal.pointer):
                self.context.mixer.play("menu_accept")
                self.perform()
            case _:
                super().handle(signal)

    def paint(self, canvas: pygame.Surface) -> None:
        self._backdrop.draw(canvas)
        chapter, page = self.chapter, _INDEX_PAGE
        write(canvas, self.say(f"codex.{chapter.id}.name"), page.centerx, page.y, PAGE_HEADING, CENTRE)
        write(
            canvas,
            self.say(f"codex.{chapter.id}.about"),
            page.centerx,
            page.y + 12,
            FAINT,
            CENTRE,
            page.width,
        )
        share = chapter.met / len(chapter.articles)
        frames.bar(canvas, _TALLY_BAR, share, palette.GOLD2 if share == 1 else palette.RED3)
        draw_article(
            canvas, _ARTICLE_PAGE, self.in_view, self.showing, self.context.content, self.context.text
        )
