"""Finds a mod's effects that are well formed, but that their bearer could never set off."""

from collections.abc import Iterator
from typing import Any

from game.core.assets import AssetFolder
from game.core.definitions import Shelf
from game.rpg.effects import (
    STANDING_NUMBERS,
    Effect,
    FightKind,
    Moment,
    Number,
)
from game.systems.content.content import Content
from game.systems.effects import actions
from game.systems.effects.scope import ONLY_BY_TURNS, ONLY_IN_REAL_TIME, TAKING_DICE, parts_of

_NEVER_FOR_HEROES = {actions.stumble, actions.drain_level, actions.steal, *TAKING_DICE}
_NEVER_FOR_FOES: set[object] = {Moment.FLAWLESS, Moment.FIGHT_WON, Moment.REROLLED, Number.SKILL_RECHARGE}
_NEVER_FOR_FOES |= {actions.stun, actions.recharge, *ONLY_IN_REAL_TIME}
_NEVER_FOR_FOES |= {actions.counter, actions.gain_reroll, "foe_about_to_strike"}
_NEVER_FOR_FOES |= {Moment.FOE_COMES, Number.LUCKY_FACES, actions.gain_coins, actions.be_flawless}
_NEVER_FOR_FOES |= {"signature", "in_tempo"}
_NEVER_FOR_MONSTERS = {*_NEVER_FOR_FOES, FightKind.REALTIME}
_NEVER_FOR_PHASES = {*_NEVER_FOR_MONSTERS, Moment.FIGHT_BEGINS}
_NEVER_FOR_MOVES = {*_NEVER_FOR_PHASES, *STANDING_NUMBERS, Number.DAMAGE_TAKEN, Number.DAMAGE_LIMIT}
_NEVER_FOR_MOVES |= {Moment.HURT, Moment.AVOID, Moment.DIE_SPENT}
_NEVER_FOR_ENEMIES = {*_NEVER_FOR_FOES, *ONLY_BY_TURNS, *STANDING_NUMBERS, FightKind.TURNS}
_NEVER_FOR_ENEMIES |= {Number.ATTACK, Number.CRITICAL_CHANCE, Moment.SKILL_USED, Moment.AVOID}
_NEVER_FOR_ENEMIES |= {
    Number.CRITICAL_DAMAGE,
    Moment.DEFEND,
    actions.burn,
    actions.flare,
    actions.mend,
    actions.barrier,
}
_NEVER_FOR_ENEMIES |= {actions.heal, actions.leech, actions.drain_level, actions.steal}
_NEVER_FOR_ENEMIES |= {actions.bleed, actions.poison, actions.fester, actions.chill, actions.rally}
_NEVER_FOR_FORMS = {*_NEVER_FOR_HEROES, *ONLY_BY_TURNS, *STANDING_NUMBERS, FightKind.TURNS, Moment.MISS}
_NEVER_FOR_LASTING = {*_NEVER_FOR_FORMS, Moment.FIGHT_BEGINS, "in_use"}


def effect_faults(content: Content, folder: AssetFolder) -> Iterator[str]:
    """A trait may be shared by all kinds of bearer, so its effects need not suit each."""
    shared = {effect for trait in content.traits.values() for effect in trait.effects}
    for place, home, effects, never in _bearers(content):
        for effect in (effect for effect in effects if effect not in shared):
            for part, word in parts_of(effect):
                if part in never:
                    yield f"{place}: {word!r} does nothing in {home}"
                elif part in ONLY_BY_TURNS and effect.proviso.fight is FightKind.REALTIME:
                    yield f"{place}: {word!r} does nothing in real time"
                elif part in ONLY_IN_REAL_TIME and effect.proviso.fight is FightKind.TURNS:
                    yield f"{place}: {word!r} does nothing by turns"


def _bearers(content: Content) -> Iterator[tuple[str, str, tuple[Effect, ...], set[object]]]:
    """Where each list of effects stands, what bears it, the list, and what it can make no use of."""
    heroes = (
        content.races,
        content.classes,
        content.skills,
        content.weapons,
        content.armours,
        content.relics,
        content.encores,
        content.daily_twists,
    )
    shelves: list[tuple[Shelf[Any], set[object]]] = [
        *((shelf, _NEVER_FOR_HEROES) for shelf in heroes),
        *((shelf, _NEVER_FOR_MONSTERS) for shelf in (content.monsters, content.champions)),
        (content.moves, _NEVER_FOR_MOVES),
        *((shelf, _NEVER_FOR_ENEMIES) for shelf in (content.ranks, content.enemies, content.bosses)),
    ]
    for family in content.relic_families.values():
        for chord in family.chords:
            place = content.relic_families.place_of(family.id)
            yield f"{place}, chords.effects", "a chord", chord.effects, _NEVER_FOR_HEROES
    for rules in (content.encores, content.daily_twists):
        for rule in rules.values():
            place = rules.place_of(rule.id)
            yield f"{place}, monster_effects", "a monster", rule.monster_effects, _NEVER_FOR_MONSTERS
            yield f"{place}, enemy_effects", "a real-time enemy", rule.enemy_effects, _NEVER_FOR_ENEMIES
    for shelf, never in shelves:
        for entry in shelf.values():
            place = shelf.place_of(entry.id)
            yield f"{place}, effects", shelf.file, entry.effects, never
            if focus := getattr(entry, "focus", None):
                yield f"{place}, focus.effects", shelf.file, focus.effects, never
            if form := getattr(entry, "realtime", None):
                never_here = _NEVER_FOR_FORMS if form.recharge_seconds else {*_NEVER_FOR_FORMS, "in_use"}
                home = "a real-time form" if form.recharge_seconds else "a real-time form that is never cast"
                yield f"{place}, realtime.effects", home, form.effects, never_here
                yield (
                    f"{place}, realtime.lasting",
                    "what lasts after a cast",
                    form.lasting,
                    _NEVER_FOR_LASTING,
                )
            for phase in getattr(entry, "phases", ()):
                yield f"{place}, phases.effects", "a phase", phase.effects, _NEVER_FOR_PHASES
