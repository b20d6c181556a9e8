"""What a won room leaves, besides experience."""

from game.systems.events import HeartRegained
from game.systems.hero.purse import change_coins
from game.systems.realtime.events import BlockGained
from game.systems.realtime.world import World
from game.systems.run.setup import Mode
from game.systems.run.state import MAX_HEARTS, MOST_BLOCKS, Run


def reward_room(world: World, *, is_boss: bool) -> None:
    run, tuning = world.run, world.tuning.rooms
    pay(world, coins_worth_having(run, world.coins_owed + (tuning.boss_coins if is_boss else tuning.coins)))
    if tuning.dead_end_mends and len(run.room.doors) == 1 and not is_boss:
        _mend(world)


def coins_worth_having(run: Run, coins: int) -> int:
    """None, where no merchant is still to come."""
    has_merchant = run.content.values.market and run.setup.mode is Mode.ADVENTURE
    return coins if has_merchant and not run.plan.is_kings_room else 0


def pay(world: World, coins: int) -> None:
    world.events += change_coins(world.run, coins)


def _mend(world: World) -> None:
    run = world.run
    if run.hearts < MAX_HEARTS:
        run.hearts += 1
        world.events.append(HeartRegained(run.hearts))
    elif run.armour_blocks < MOST_BLOCKS:
        run.armour_blocks += 1
        world.events.append(BlockGained(run.armour_blocks))
