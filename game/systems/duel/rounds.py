"""The course of a turn fight: its opening, the passing of turns, and the three ways in which it ends."""

from game.core.events import Event
from game.dungeon.floor_map import START_ROOM
from game.rpg.dice import Dice
from game.rpg.library import library
from game.rpg.loot import find_drop
from game.rpg.monsters import KING_SPECIES, Monster
from game.systems.commands import BeginDuel
from game.systems.duel.monster_turn import take_monster_turn
from game.systems.duel.turn_steps import end_turn
from game.systems.events import DuelAnnounced, DuelBegan, Fell, ItemDropped, ItemRecovered, Side
from game.systems.exploring.floor_plan import KINGS_ROOM, MonsterPlan
from game.systems.hero.growth import grant_experience
from game.systems.run.course import begin_floor, clear_room, enter_room, fall
from game.systems.run.deeds import DeedKind
from game.systems.run.state import Duel, Run

HERO_FIRST_PERCENT = 50
CLOSE_CALL_LIFE_PERCENT = 20


def announce_duel(run: Run, plan: MonsterPlan) -> list[Event]:
    run.opponent = run.store.create(plan.spawn(run.turn_difficulty), Duel())
    return [DuelAnnounced(plan.species.id)]


def begin_duel(run: Run, _: BeginDuel) -> list[Event]:
    run.duel.begun = True
    if run.dice.percent(HERO_FIRST_PERCENT):
        return [DuelBegan(Side.HERO)]
    return [DuelBegan(Side.MONSTER), *_let_monster_act(run)]


def finish_round(run: Run) -> list[Event]:
    """All that follows an action of the hero's, until the hero's next turn or the end of the fight."""
    run.duel.rounds += 1
    if not run.monster.alive:
        return _win(run)
    events = end_turn(Side.HERO, run.character) + _face_death(run)
    return events if run.outcome else events + _let_monster_act(run)


def run_away(run: Run) -> list[Event]:
    """The floor starts again, with its monsters back in their rooms."""
    run.record(DeedKind.FLED, run.monster.species.key)
    events = _close_duel(run)
    run.cleared -= run.plan.monsters.keys()
    return events + enter_room(run, START_ROOM)


def _let_monster_act(run: Run) -> list[Event]:
    events = take_monster_turn(run) + _face_death(run)
    run.character.condition.guard = 0
    return events if run.monster.alive else events + _win(run)


def _face_death(run: Run) -> list[Event]:
    return [] if run.character.alive else [Fell(Side.HERO), *fall(run, run.monster.species.key)]


def _win(run: Run) -> list[Event]:
    monster = run.monster
    _remember(run, monster)
    events = [Fell(Side.MONSTER), *_close_duel(run)]
    clear_room(run)
    if run.room_id not in run.rewarded:
        run.rewarded.add(run.room_id)
        events += grant_experience(run, monster.attribute_total) + _drop(run)
    if monster.species.id == KING_SPECIES:
        run.record(DeedKind.BEAT_KING_IN_DUEL, monster.species.key)
        events += begin_floor(run, KINGS_ROOM)
    return events


def _remember(run: Run, monster: Monster) -> None:
    hero = run.character
    run.tally.kills += 1
    if 100 * hero.life <= CLOSE_CALL_LIFE_PERCENT * hero.max_life:
        run.record(DeedKind.CLOSE_CALL, monster.species.key, hero.life)


def _drop(run: Run) -> list[Event]:
    """Drawn from the room's own dice, so that the seed decides it however the fight went."""
    dice = Dice(run.setup.seed, "drop", run.floor, run.room_id)
    if not dice.percent(run.turn_difficulty.drop_percent):
        return []
    item = find_drop(dice)
    run.pack.add(item)
    return [ItemDropped(item)]


def _close_duel(run: Run) -> list[Event]:
    """A thief lets go of its takings whether it dies or gives chase."""
    recovered = [library().items[item] for item in run.duel.stolen]
    for item in recovered:
        run.pack.add(item)
    run.character.end_fight()
    run.dismiss_opponent()
    return [*map(ItemRecovered, recovered)]
