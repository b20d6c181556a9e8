"""Which relics are offered to the hero, and the taking of one."""

from game.core.events import Event
from game.rpg.dice import Dice
from game.rpg.effects import FightKind
from game.rpg.records import RelicRecord
from game.rpg.refusal import Refused
from game.rpg.relics import Relic
from game.systems.commands import DeclineRelics, TakeRelic
from game.systems.effects.scope import fights_of
from game.systems.events import ChordStruck, RelicGained
from game.systems.hero.synergy import is_starved
from game.systems.run.deeds import DeedKind
from game.systems.run.setup import Mode
from game.systems.run.state import RELICS_OFFERED, Giver, Landing, RelicOffer, Run

KIN_PERCENT = 65


def offer_relics(run: Run, giver: Giver, *, floor: int | None = None) -> None:
    """An edition without relics offers nothing."""
    held = len(run.character.relics)
    dice = Dice(run.setup.seed, "relics", giver.value, floor or run.floor, run.room_id, held)
    if relics := draw_relics(run, dice, max(1, RELICS_OFFERED + run.dials.relics_offered)):
        run.pending.append(RelicOffer(tuple(relic.id for relic in dice.shuffled(relics)), giver))


def draw_relics(run: Run, dice: Dice, count: int) -> list[Relic]:
    """Each is of another family. The first is often akin to one that is held, so that a build can grow."""
    held = run.character.relics
    pool = dice.shuffled([relic for relic in _unclaimed(run) if _suits(run, relic)])
    if held and dice.percent(KIN_PERCENT):
        family = dice.choice(dice.choice(held).families)
        pool = [relic for relic in pool if family in relic.families][:1] + pool
    drawn: list[Relic] = []
    for relic in pool:
        if not any(set(relic.families) & set(other.families) for other in drawn):
            drawn.append(relic)
    return list(dict.fromkeys(drawn + pool))[:count]


def gain_relic(run: Run, relic: Relic) -> list[Event]:
    hero, families = run.character, run.content.relic_families
    struck = hero.chords
    hero.hold_relics((*hero.relics, relic), families)
    run.record(DeedKind.TOOK_RELIC, relic.key)
    events: list[Event] = [RelicGained(relic)]
    for family in (families[each] for each in relic.families):
        for chord in family.chords:
            if chord in hero.chords and chord not in struck:
                run.record(DeedKind.STRUCK_CHORD, family.key, chord.relics)
                events.append(ChordStruck(family, chord))
    return events


def refusal_if_held(run: Run, relic_id: str) -> Refused | None:
    return (
        Refused("refused.relic_held") if any(each.id == relic_id for each in run.character.relics) else None
    )


def refusal_to_take_relic(run: Run, command: TakeRelic) -> Refused | None:
    offer = _first_offer(run)
    if not offer or command.relic not in offer.relics:
        return Refused("refused.no_relic")
    return refusal_if_held(run, command.relic)


def take_relic(run: Run, command: TakeRelic) -> list[Event]:
    return decline_relics(run, DeclineRelics()) + gain_relic(run, run.content.relics[command.relic])


def refusal_to_decline_relics(run: Run, _: DeclineRelics) -> Refused | None:
    return None if _first_offer(run) else Refused("refused.no_relic")


def decline_relics(run: Run, _: DeclineRelics) -> list[Event]:
    offer = _first_offer(run)
    assert offer
    run.pending.remove(offer)
    return []


def _first_offer(run: Run) -> RelicOffer | None:
    return next((choice for choice in run.pending if isinstance(choice, RelicOffer)), None)


def _unclaimed(run: Run) -> list[Relic]:
    """Neither locked, nor held, nor on offer, nor for sale."""
    claimed = {*run.setup.locked, *(relic.id for relic in run.character.relics)}
    for choice in run.pending:
        if isinstance(choice, RelicOffer):
            claimed.update(choice.relics)
        elif isinstance(choice, Landing):
            claimed.update(ware.loot.id for ware in choice.wares if isinstance(ware.loot, RelicRecord))
    return [relic for relic in run.content.relics.values() if relic.id not in claimed]


def _suits(run: Run, relic: Relic) -> bool:
    """None is offered that could do nothing. A first one acts in every fight, and has no price."""
    fights = fights_of(relic.effects)
    if is_starved(run.character, relic) or (
        run.setup.mode is Mode.ESCAPE and FightKind.REALTIME not in fights
    ):
        return False
    return bool(run.character.relics) or (len(fights) == len(FightKind) and not relic.has_price)
