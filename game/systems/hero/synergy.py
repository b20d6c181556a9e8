"""What feeds what among a hero's relics, skills and gear. It is read from their effects."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.rpg.character import Character
from game.rpg.effects import Bearer, Effect, Moment, Number
from game.rpg.relics import Chord, Relic, RelicFamily, family_counts
from game.rpg.standing import Measure
from game.systems.effects import actions


class Fuel(StrEnum):
    """What one effect can supply and another use."""

    BURN = "burn"
    POISON = "poison"
    CHILL = "chill"
    BARRIER = "barrier"
    CRITICAL = "critical"
    FLAWLESS = "flawless"


_AILMENTS = frozenset({Fuel.BURN, Fuel.POISON, Fuel.CHILL})
"""Unlike the others, they never come about unless something supplies them."""
_SUPPLIED_BY: dict[object, Fuel] = {
    actions.burn: Fuel.BURN,
    actions.poison: Fuel.POISON,
    actions.chill: Fuel.CHILL,
    actions.barrier: Fuel.BARRIER,
    actions.be_flawless: Fuel.FLAWLESS,
    Number.CRITICAL_CHANCE: Fuel.CRITICAL,
    Number.LUCKY_FACES: Fuel.FLAWLESS,
}
_USED_BY: dict[object, frozenset[Fuel]] = {
    part: frozenset(fuels)
    for parts, fuels in (
        ((actions.flare, Number.BURN_KEPT), [Fuel.BURN]),
        ((actions.fester, Number.POISON_LIMIT, Measure.FOE_POISON), [Fuel.POISON]),
        ((Measure.FOE_CHILL,), [Fuel.CHILL]),
        ((Measure.FOE_AILMENTS,), _AILMENTS),
        ((Measure.ARMOUR,), [Fuel.BARRIER]),
        ((Number.CRITICAL_DAMAGE,), [Fuel.CRITICAL]),
        ((Moment.FLAWLESS,), [Fuel.FLAWLESS]),
    )
    for part in parts
}


class ChordHeadway(NamedTuple):
    """Towards a family's next chord, with one more relic."""

    family: RelicFamily
    relics: int
    chord: Chord | None
    """None once they have all been struck."""

    @property
    def strikes(self) -> bool:
        return self.chord is not None and self.relics == self.chord.relics


def partners(hero: Character, bearer: Bearer) -> list[Bearer]:
    """Whatever the hero has that this would feed, or be fed by."""
    supplies, uses = supplied_by(bearer), used_by(bearer)
    held = {each.key: each for each in (*hero.own_bearers(), *hero.skills) if each.key != bearer.key}
    return [each for each in held.values() if supplies & used_by(each) or uses & supplied_by(each)]


def is_starved(hero: Character, bearer: Bearer) -> bool:
    """Whether it feeds on an ailment that nothing would supply."""
    needs = used_by(bearer) & _AILMENTS
    return bool(needs) and not any(
        needs & supplied_by(each) for each in (bearer, *hero.own_bearers(), *hero.skills)
    )


def progress_with(hero: Character, relic: Relic, families: Mapping[str, RelicFamily]) -> list[ChordHeadway]:
    counts = family_counts({*hero.relics, relic})

    def next_chord(family: RelicFamily) -> Chord | None:
        ahead = [chord for chord in family.chords if chord.relics >= counts[family.id]]
        return min(ahead, key=lambda chord: chord.relics, default=None)

    return [ChordHeadway(families[each], counts[each], next_chord(families[each])) for each in relic.families]


def supplied_by(bearer: Bearer) -> frozenset[Fuel]:
    blow = getattr(bearer, "blow", None)
    return _supplies(bearer.effects) | ({Fuel.POISON} if blow and blow.poison else set())


def used_by(bearer: Bearer) -> frozenset[Fuel]:
    return _uses(bearer.effects)


@cache
def _supplies(effects: tuple[Effect, ...]) -> frozenset[Fuel]:
    return frozenset(
        _SUPPLIED_BY[part] for effect in effects for part in _parts(effect) if part in _SUPPLIED_BY
    )


@cache
def _uses(effects: tuple[Effect, ...]) -> frozenset[Fuel]:
    fuels: set[Fuel] = set()
    for effect in effects:
        proviso = effect.proviso
        fuels.update(*(_USED_BY.get(part, ()) for part in _parts(effect)))
        fuels.update([Fuel(proviso.foe_ails)] if proviso.foe_ails else [])
        fuels.update([Fuel.CRITICAL] * bool(proviso.critical), [Fuel.BARRIER] * bool(proviso.shielded))
    return frozenset(fuels)


def _parts(effect: Effect) -> tuple[object, ...]:
    return effect.when, actions.ACTIONS.get(effect.do or ""), effect.change, effect.per
