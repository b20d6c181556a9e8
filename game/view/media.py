"""The stack of folders that pictures are taken from. There is one screen, so there is one for the process."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from game.core.assets import AssetStack, own_assets

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

T = TypeVar("T")

_forgetters: list[Callable[[], None]] = []
_floor_forgetters: list[Callable[[], None]] = []
_shown: list[AssetStack] = []


def shown() -> AssetStack:
    return _shown[0] if _shown else own_assets()


def show(assets: AssetStack) -> None:
    """Take pictures from these from now on."""
    painted = (
        folder
        for folder in assets.folders
        if any(name.startswith(("sprites/", "scenery/")) for name in folder.files)
    )
    if (stack := AssetStack(tuple(painted))) != shown():
        _shown[:] = [stack]
        for forget in _forgetters:
            forget()


def kept(most: int | None) -> Callable[[Callable[..., T]], "_lru_cache_wrapper[T]"]:
    """An `lru_cache` for whatever is made from pictures, which `show` empties."""

    def keep(make: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        cached = lru_cache(most)(make)
        _forgetters.append(cached.cache_clear)
        return cached

    return keep


def kept_for_floor(most: int | None) -> Callable[[Callable[..., T]], "_lru_cache_wrapper[T]"]:
    """As `kept`, for what the next floor may have no use for. `forget_floor_pictures` empties it too."""

    def keep(make: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        cached = kept(most)(make)
        _floor_forgetters.append(cached.cache_clear)
        return cached

    return keep


def forget_floor_pictures() -> None:
    for forget in _floor_forgetters:
        forget()
