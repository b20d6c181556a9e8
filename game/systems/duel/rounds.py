"""The course of a turn fight: its opening, the passing of turns, and the three ways in which it ends."""

from msgspec.structs import replace

from game.core.events import Event
from game.dungeon.floor_map import START_ROOM, RoomKind
from game.rpg.effects import Moment
from game.systems.commands import BeginDuel
from game.systems.duel.duellists import tell
from game.systems.duel.monster_turn import take_monster_turn
from game.systems.duel.rewards import remember_victory, reward_victory
from game.systems.duel.turn_steps import both_stand, end_turn
from game.systems.events import DuelAnnounced, DuelBegan, Fell, Gauges, ItemRecovered, PhaseBegan, Side
from game.systems.exploring.floor_plan import MonsterPlan
from game.systems.exploring.planning import plan_kings_room
from game.systems.hero.purse import change_coins
from game.systems.run.course import begin_floor, clear_room, enter_room, fall
from game.systems.run.deeds import DeedKind
from game.systems.run.state import Duel, Run

HERO_FIRST_PERCENT = 50


def announce_duel(run: Run, plan: MonsterPlan) -> list[Event]:
    monster = run.spawn(plan)
    monster.armour_index = min(monster.armour_index, run.dented.get(run.room_id, monster.armour_index))
    if run.room_id in run.rewarded and run.content.values.flight.beaten_return_weak:
        monster.armour_index, monster.condition.stunned = 0, True
    run.opponent = run.store.create(monster, Duel())
    return [DuelAnnounced(plan.species, plan.champion)]


def begin_duel(run: Run, _: BeginDuel) -> list[Event]:
    run.duel.begun = True
    first = Side.HERO if run.dice.percent(HERO_FIRST_PERCENT) else Side.MONSTER
    events: list[Event] = [DuelBegan(first)]
    for side in Side:
        events += tell(run, side, Moment.FIGHT_BEGINS)
    events += tell(run, Side.HERO, Moment.FOE_COMES)
    events += _face_death(run)
    if first is Side.MONSTER:
        events += _let_monster_act(run)
    return events + _win_if_won(run)


def finish_round(run: Run) -> list[Event]:
    """All that follows an action of the hero's, until the hero's next turn or the end of the fight."""
    run.duel.rounds += 1
    last_die = max(run.character.condition.dice, default=0)
    if not run.character.defending:
        # Only a guard's die counts against the monster's move, as its forecast assumes.
        run.character.condition.dice = ()
    events = _face_death(run)
    if both_stand(run):
        events += end_turn(run, Side.HERO, run.character) + _face_death(run)
    events += _let_monster_act(run)
    run.character.condition.guard, run.character.condition.dice = 0, ()
    run.character.condition.last_die = last_die
    return events + _win_if_won(run)


def settle(run: Run) -> list[Event]:
    """After an action that takes no turn, whose effects may still have felled either side."""
    return _face_death(run) + _win_if_won(run)


def run_away(run: Run) -> list[Event]:
    """The floor starts again, with its monsters back in their rooms."""
    run.record(DeedKind.FLED, run.monster.species.key)
    terms = run.content.values.flight
    if terms.keeps_dents and run.room_id in run.plan.monsters:
        run.dented[run.room_id] = run.monster.armour_index
    events = _close_duel(run)
    run.cleared -= run.plan.monsters.keys()
    run.bed_used &= not terms.remakes_bed
    events += change_coins(run, -(run.coins * terms.coins_dropped_percent // 100))
    return events + enter_room(run, START_ROOM)


def _let_monster_act(run: Run) -> list[Event]:
    return take_monster_turn(run) + _face_death(run) if both_stand(run) else []


def _face_death(run: Run) -> list[Event]:
    return [] if run.character.alive else [Fell(Side.HERO), *fall(run, run.monster.species.key)]


def _win_if_won(run: Run) -> list[Event]:
    monster = run.monster
    if monster.alive or run.outcome:
        return []
    if monster.phases_left:
        return [PhaseBegan(monster.begin_next_phase(), Gauges.of(Side.MONSTER, monster))]
    remember_victory(run, monster)
    events = [Fell(Side.MONSTER), *tell(run, Side.HERO, Moment.FIGHT_WON), *_close_duel(run)]
    clear_room(run)
    events += reward_victory(run, monster)
    if run.room.kind is RoomKind.STAIRS:
        run.record(DeedKind.BEAT_KING_IN_DUEL, monster.species.key)
        events += begin_floor(run, plan_kings_room(run.content, run.setup.seed))
    return events


def _close_duel(run: Run) -> list[Event]:
    """A thief lets go of its takings whether it dies or gives chase."""
    recovered = [run.content.items[item] for item in run.duel.stolen]
    for item in recovered:
        run.pack.add(item)
    run.character.end_fight()
    if run.content.values.duel.skills_open_ready:
        run.character.recharging.clear()
    run.held = replace(run.held, webbed=None, hot=None)
    run.dismiss_opponent()
    return [*map(ItemRecovered, recovered)]
