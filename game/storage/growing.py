"""A file whose value only grows, so that every copy of the game can add to it and none loses anything."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from game.storage.documents import Document, Report, in_turn
from game.storage.problems import Problem
from game.storage.records import Records
from game.storage.writer import Writer
from game.systems.career.career import Career

T = TypeVar("T", Records, Career)


class GrowingFile(Generic[T]):
    def __init__(
        self, document: Document, read: Callable[[Path], T], empty: T, writer: Writer, report: Report
    ) -> None:
        self._document = document
        self._read: Callable[[Path], T] = read
        self._writer = writer
        self._is_left_alone = False
        """A file that can't be opened, or is of a later release, is never written over."""
        self.value: T = empty
        try:
            self.value = document.read(read, report) or empty
        except Problem as problem:
            self._is_left_alone = True
            report(problem)

    def add(self, news: T) -> None:
        merged = self.value.merged(news)
        if merged != self.value:
            self.value = merged
            if not self._is_left_alone:
                self._writer.later(partial(self._write, merged))

    def _write(self, value: T) -> None:
        with in_turn(self._document):
            on_disk = self._document.read(self._read, lambda problem: None)
            self._document.write(value.merged(on_disk) if on_disk else value)
