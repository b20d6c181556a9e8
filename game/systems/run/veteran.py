"""Making a hero as strong as one who has played the floors that are skipped."""

from game.core.events import Event
from game.dungeon.floor_map import RoomKind
from game.rpg.dice import Dice
from game.rpg.records import ItemRecord
from game.systems.commands import DeclineOffer, DeclineRelics, Equip, Learn, SpendPoint, TakeRelic
from game.systems.exploring.floor_plan import FloorPlan
from game.systems.exploring.planning import plan_floor
from game.systems.hero import belongings, choices, reliquary
from game.systems.hero.advice import housekeeping
from game.systems.hero.fitting import champions_gear
from game.systems.hero.growth import grant_experience, kill_experience
from game.systems.hero.reliquary import offer_relics
from game.systems.realtime.definitions import Rank
from game.systems.run.course import begin_floor
from game.systems.run.setup import LAST_FLOOR, REALTIME_FLOORS, Mode
from game.systems.run.state import AttributePoint, Giver, Run

TYPICAL_KILLS_PER_ROOM = 6
FLOORS_THAT_ITEMS_LAST = 2
"""A hero who had played would have used up what was found any earlier."""


def escape_onwards(run: Run) -> list[Event]:
    """From one floor of an Escape to the next, gaining what an Adventure would have given on the way."""
    following = next(number for number in Mode.ESCAPE.floors if number > run.floor)
    _take_loot(run, run.floor, with_items=False)
    run.pending.append(AttributePoint())
    skip_floors(run, range(run.floor + 1, following))
    return begin_floor(run, plan_floor(run.content, run.setup.seed, following, Mode.ESCAPE, run.dials))


def pass_floor(run: Run, number: int, *, with_items: bool = True) -> None:
    """Grant a floor's experience, loot and boss's relics without playing it."""
    plan = _plan_of(run, number)
    if plan.realtime:
        kills = TYPICAL_KILLS_PER_ROOM * len(plan.map.of_kind(RoomKind.MONSTER))
        regular, boss = (kill_experience(run.content, number, rank) for rank in (Rank.REGULAR, Rank.BOSS))
        grant_experience(run, kills * regular + boss)
        offer_relics(run, Giver.BOSS, floor=number)
    else:
        grant_experience(run, sum(monster.attribute_total for monster in plan.monsters.values()))
    _take_loot(run, number, with_items=with_items)
    run.character.heal(run.character.max_life)


def skip_floors(run: Run, numbers: range) -> None:
    deeds_done = len(run.deeds)
    for number in numbers:
        recent = number >= numbers.stop - FLOORS_THAT_ITEMS_LAST
        pass_floor(run, number, with_items=recent and run.setup.mode is Mode.ADVENTURE)
        if number < LAST_FLOOR:
            run.pending.append(AttributePoint())
        _follow_advice(run)
        _take_spoils(run, number)
    # What was never played is no part of the story.
    del run.deeds[deeds_done:]


def _plan_of(run: Run, number: int) -> FloorPlan:
    """As an Adventure has it."""
    return plan_floor(run.content, run.setup.seed, number, Mode.ADVENTURE, run.dials)


def _take_loot(run: Run, number: int, *, with_items: bool) -> None:
    for loot in _plan_of(run, number).chests.values():
        if loot and (with_items or not isinstance(loot, ItemRecord)):
            run.pack.add(loot.restore(run.content))


def _take_spoils(run: Run, number: int) -> None:
    """Each piece is put on before the next is chosen, as it would have been.

    One relic stands for the floor's champions, since players leave some alone. Between the real-time
    floors, when there are coins to spare, another stands for the merchant's and the encounters'.
    """
    dice, plan = Dice(run.setup.seed, "spoils", number), _plan_of(run, number)
    champions = [monster for monster in plan.monsters.values() if monster.champion]
    if champions:
        offer_relics(run, Giver.CHAMPION, floor=number)
    if champions and REALTIME_FLOORS[0] < number < REALTIME_FLOORS[-1]:
        _follow_advice(run)
        offer_relics(run, Giver.CHAMPION, floor=number)
    for _ in champions:
        run.pack.add(champions_gear(run, dice, number))
        _follow_advice(run)


def _follow_advice(run: Run) -> None:
    while command := housekeeping(run):
        match command:
            case SpendPoint():
                choices.spend_point(run, command)
            case Learn():
                choices.learn(run, command)
            case DeclineOffer():
                choices.decline(run, command)
            case TakeRelic():
                reliquary.take_relic(run, command)
            case DeclineRelics():
                reliquary.decline_relics(run, command)
            case Equip():
                belongings.equip(run, command)
