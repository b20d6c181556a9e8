"""Finds a mod's effects that are well formed, but that their bearer could never set off."""

from collections.abc import Iterator
from typing import Any

from game.core.assets import AssetFolder
from game.core.definitions import Shelf
from game.rpg.effects import STANDING_NUMBERS, FightKind, Moment, Number
from game.systems.content.content import Content
from game.systems.effects import actions

_NEVER_FOR_HEROES: set[object] = {actions.stumble, actions.drain_level, actions.steal}
_NEVER_FOR_FOES: set[object] = {Moment.FLAWLESS, Moment.FIGHT_WON, Number.SKILL_RECHARGE}
_NEVER_FOR_FOES |= {actions.stun, actions.recharge, actions.burn_bullets}
_NEVER_FOR_MONSTERS = {*_NEVER_FOR_FOES, FightKind.REALTIME}
_NEVER_FOR_MOVES = {*_NEVER_FOR_MONSTERS, *STANDING_NUMBERS, Number.DAMAGE_TAKEN}
_NEVER_FOR_MOVES |= {Moment.FIGHT_BEGINS, Moment.HURT, Moment.AVOID}
_NEVER_FOR_ENEMIES = {
    *_NEVER_FOR_FOES,
    *STANDING_NUMBERS,
    Number.ATTACK,
    Number.CRITICAL_CHANCE,
    FightKind.TURNS,
}
_NEVER_FOR_ENEMIES |= {Moment.SKILL_USED, Moment.AVOID}
_NEVER_FOR_ENEMIES |= {actions.heal, actions.leech, actions.drain_level, actions.steal}


def effect_faults(content: Content, folder: AssetFolder) -> Iterator[str]:
    """A trait may be shared by all kinds of bearer, so its effects need not suit each."""
    heroes = (content.races, content.classes, content.skills, content.weapons, content.armours)
    bearers: list[tuple[Shelf[Any], set[object]]] = [
        *((shelf, _NEVER_FOR_HEROES) for shelf in heroes),
        (content.monsters, _NEVER_FOR_MONSTERS),
        (content.moves, _NEVER_FOR_MOVES),
        *((shelf, _NEVER_FOR_ENEMIES) for shelf in (content.ranks, content.enemies, content.bosses)),
    ]
    shared = {effect for trait in content.traits.values() for effect in trait.effects}
    for shelf, never in bearers:
        for entry in shelf.values():
            for effect in (effect for effect in entry.effects if effect not in shared):
                parts = (effect.when, effect.change, effect.proviso.fight, actions.ACTIONS.get(effect.do))
                for word in (getattr(part, "__name__", str(part)) for part in parts if part in never):
                    yield f"{shelf.place_of(entry.id)}, effects: {word!r} does nothing in {shelf.file}"
