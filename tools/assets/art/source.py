"""Splits a source file into statements, which know their place for error messages."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from game.core.assets import ContentError, read_text

LARGEST_NUMBER = 1024


@dataclass(frozen=True)
class Statement:
    path: Path
    line: int
    words: list[str]
    rows: list["Statement"] = field(default_factory=list)
    """The indented lines that follow."""

    def error(self, cause: str) -> ContentError:
        return ContentError(f"{self.path}:{self.line}: {cause}")

    def arguments(self, usage: str, least: int, most: int | None = None) -> list[str]:
        """The words after the first, provided that there are as many as the usage needs."""
        words = self.words[1:]
        if len(words) < least or (most is not None and len(words) > most):
            raise self.error(f"expected '{self.words[0]} {usage}'")
        return words

    def known(self, what: str, word: str, names: Collection[str]) -> str:
        if word not in names:
            hint = "".join(f"; did you mean '{name}'?" for name in get_close_matches(word, list(names), 1))
            raise self.error(f"unknown {what} '{word}'{hint}")
        return word

    def numbers(self, word: str, count: int) -> tuple[float, ...]:
        """Read a word such as "3,4.5"."""
        try:
            values = tuple(float(value) for value in word.split(","))
        except ValueError:
            values = ()
        if len(values) != count or not all(map(math.isfinite, values)):
            wanted = "a number" if count == 1 else f"{count} numbers joined by commas"
            raise self.error(f"expected {wanted}, not '{word}'")
        if max(map(abs, values)) > LARGEST_NUMBER:
            raise self.error(f"'{word}' is beyond {LARGEST_NUMBER}")
        return values


def read_statements(path: Path, including: tuple[Path, ...] = ()) -> Iterator[Statement]:
    """Yield a file's statements, with those of included files in their place."""
    chain = (*including, path.resolve())
    for statement in _split(path):
        if statement.words[0] != "include":
            yield statement
            continue
        (name,) = statement.arguments("FILE", 1, 1)
        included = path.parent / name
        if not included.is_file():
            raise statement.error(f"there is no file '{name}'")
        if included.resolve() in chain:
            raise statement.error(f"'{name}' includes itself")
        yield from read_statements(included, chain)


def _split(path: Path) -> list[Statement]:
    statements: list[Statement] = []
    for line, text in enumerate(read_text(path).splitlines(), start=1):
        words = text.partition("#")[0].split()
        if words:
            is_row = text[0].isspace() and statements
            (statements[-1].rows if is_row else statements).append(Statement(path, line, words))
    return statements
