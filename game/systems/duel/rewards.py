"""What a won duel gives. The room has dice of its own, so the seed decides it however the fight went."""

from game.core.events import Event
from game.rpg.dice import Dice
from game.rpg.loot import find_drop
from game.rpg.monsters import Monster
from game.systems.events import ItemDropped, LootGained
from game.systems.hero.advice import gain_from
from game.systems.hero.fitting import champions_gear
from game.systems.hero.growth import grant_experience
from game.systems.hero.purse import change_coins
from game.systems.hero.reliquary import offer_relics
from game.systems.run.deeds import DeedKind
from game.systems.run.state import Giver, Run

CLOSE_CALL_LIFE_PERCENT = 20
COINS_SPREAD = 1


def remember_victory(run: Run, monster: Monster) -> None:
    hero = run.character
    run.tally.kills += run.room_id not in run.rewarded or run.content.values.flight.counts_kills_again
    if 100 * hero.life <= CLOSE_CALL_LIFE_PERCENT * hero.max_life:
        run.record(DeedKind.CLOSE_CALL, monster.species.key, hero.life)


def reward_victory(run: Run, monster: Monster) -> list[Event]:
    """A monster that has come back after a flight gives nothing a second time."""
    if run.room_id in run.rewarded:
        return []
    run.rewarded.add(run.room_id)
    spoils: list[Event] = []
    if monster.champion:
        run.record(DeedKind.BEAT_CHAMPION, monster.species.key)
        spoils = _spoils(run)
    return grant_experience(run, monster.attribute_total) + _coins(run, monster) + _drop(run) + spoils


def _coins(run: Run, monster: Monster) -> list[Event]:
    values = run.content.values
    if not values.market:
        return []
    coins = monster.attribute_total * values.market.coins_percent // 100
    coins = max(0, coins + _dice(run, "coins").between(-COINS_SPREAD, COINS_SPREAD))
    return change_coins(run, coins * values.champions.coins_percent // 100 if monster.champion else coins)


def _drop(run: Run) -> list[Event]:
    dice = _dice(run, "drop")
    if not dice.percent(run.turn_difficulty.drop_percent):
        return []
    item = find_drop(run.content, dice)
    run.pack.add(item)
    return [ItemDropped(item)]


def _spoils(run: Run) -> list[Event]:
    """A choice of relics, and the champion's gear if it is better than the hero's."""
    offer_relics(run, Giver.CHAMPION)
    gear = champions_gear(run, _dice(run, "spoils"), run.floor)
    if not gain_from(run.character, gear):
        return []
    run.pack.add(gear)
    return [LootGained(gear)]


def _dice(run: Run, purpose: str) -> Dice:
    return Dice(run.setup.seed, purpose, run.floor, run.room_id)
