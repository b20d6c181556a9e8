"""In which kinds of fight an effect can do anything."""

from collections.abc import Iterator
from functools import cache

from game.rpg.effects import REALTIME_NUMBERS, TURN_MOMENTS, Effect, FightKind, Number
from game.systems.effects import actions
from game.systems.effects.twists import TWISTS

TAKING_DICE: set[object] = {actions.take_die, actions.web_die, actions.heat_die}
ONLY_BY_TURNS = {*TURN_MOMENTS, *TAKING_DICE, actions.gain_reroll, Number.LUCKY_FACES}
ONLY_BY_TURNS |= {actions.ACTIONS[twist] for twist in TWISTS}
ONLY_BY_TURNS |= {"die", "foe_die", "foe_defending"}
ONLY_IN_REAL_TIME: set[object] = {*REALTIME_NUMBERS, actions.burn_bullets, actions.cut_bullets}
ONLY_IN_REAL_TIME |= {actions.reflect_bullets, actions.loose_shots, actions.send_wave, actions.ward}
ONLY_IN_REAL_TIME |= {actions.ready_dodge, actions.add_combo, actions.spare_notes}

_NOTHING_TO_HEARTS = {Number.LIFE, Number.PHYSICAL_DEFENCE, Number.MAGIC_DEFENCE}
_NOT_IN = {
    FightKind.TURNS: {*ONLY_IN_REAL_TIME, FightKind.REALTIME},
    FightKind.REALTIME: {*ONLY_BY_TURNS, *_NOTHING_TO_HEARTS, FightKind.TURNS},
}
_CONDITIONS = ("die", "foe_die", "foe_defending", "foe_about_to_strike", "in_use", "signature", "in_tempo")
"""Those that not every bearer can see come true."""


@cache
def fights_of(effects: tuple[Effect, ...]) -> tuple[FightKind, ...]:
    """Those in which any of a hero's effects can act."""
    parts = [{part for part, _ in parts_of(effect)} for effect in effects]
    return tuple(fight for fight in FightKind if any(each.isdisjoint(_NOT_IN[fight]) for each in parts))


def parts_of(effect: Effect) -> Iterator[tuple[object, str]]:
    """Each with the word by which the file names it."""
    yield from ((part, str(part)) for part in (effect.when, effect.change, effect.proviso.fight) if part)
    yield from ((name, name) for name in _CONDITIONS if getattr(effect.proviso, name))
    if effect.do in actions.ACTIONS:
        yield actions.ACTIONS[effect.do], effect.do
