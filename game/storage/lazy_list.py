"""A long list of which only what is looked at is ever read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


class LazyList(Generic[T]):
    """Each key is opened when its place is first looked at, and may hold any number of items and keys."""

    def __init__(
        self, keys: Iterable[str] = (), open_: Callable[[str], Sequence[T | str]] = lambda _: ()
    ) -> None:
        self._places: list[str | tuple[T]] = list(keys)
        self._open = open_

    def __len__(self) -> int:
        """Counting one item for each key that has not been opened."""
        return len(self._places)

    def __iter__(self) -> Iterator[T]:
        place = 0
        while items := self.window(place, 1):
            yield items[0]
            place += 1

    def first(self) -> T | None:
        return next(iter(self), None)

    def window(self, first: int, count: int) -> list[T]:
        items: list[T] = []
        while len(items) < count and (place := first + len(items)) < len(self._places):
            held = self._places[place]
            if isinstance(held, str):
                self._places[place : place + 1] = [
                    each if isinstance(each, str) else (each,) for each in self._open(held)
                ]
            else:
                items.append(held[0])
        return items
