"""What the king remembers of earlier heroes."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rpg.origins import HeroChoices
from game.systems.run.deeds import DeedKind, deeds_of
from game.systems.run.setup import Mode
from game.systems.run.snapshot import Snapshot
from game.systems.run.state import Outcome

HEROES_REMEMBERED = 12


class Predecessor(NamedTuple):
    hero: HeroChoices
    mode: Mode
    floor: int
    """On which their run ended."""
    killer: str | None
    """As `KIND.ID`, or None for one who won."""


Past = tuple[Predecessor, ...]
"""The latest first."""


def past_of(ended: Iterable[Snapshot]) -> Past:
    """Playtests never happened, as far as the king knows."""
    return tuple(
        Predecessor(run.setup.hero, run.setup.mode, run.floor.number, killer_in(run))
        for run in ended
        if not run.setup.is_playtest
    )


def killer_in(run: Snapshot) -> str | None:
    if run.outcome is not Outcome.DEFEAT:
        return None
    return next((deed.subject for deed in deeds_of(run, DeedKind.DIED)), "")


def last_victim(past: Past, *killers: str) -> Predecessor | None:
    return next((each for each in past if each.killer in killers), None)


def last_kingslayer(past: Past) -> Predecessor | None:
    return next((each for each in past if each.killer is None and each.mode is Mode.ADVENTURE), None)
