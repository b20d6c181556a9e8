"""Checks on what a caller of the public API passes. Each is made before anything changes."""

from enum import StrEnum
from numbers import Integral
from typing import TypeVar

from game.core.errors import Invalid

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)


def require_type(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {type(value).__name__}")
    return value


def whole(value: object, name: str) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    return int(value)


def count(value: object, name: str, least: int = 0) -> int:
    """A float that is whole, such as half of an even life, counts as that number."""
    if type(value) is int and value >= least:
        return value  # Every die that is rolled comes this way.
    number = int(value) if isinstance(value, float) and value.is_integer() else whole(value, name)
    if number < least:
        raise Invalid(f"{name} must be {least} or more, not {number}")
    return number


def member(value: object, kind: type[E], name: str) -> E:
    """The member itself, or the one whose value is given: `Hand.LEFT` or "left"."""
    if isinstance(value, kind):
        return value
    known = f"{name} must be one of {', '.join(map(repr, map(str, kind)))}, not {value!r}"
    if not isinstance(value, str):
        raise TypeError(known)
    try:
        return kind(value)
    except ValueError:
        raise Invalid(known) from None
