"""A monster's turn in a duel."""

from game.core.events import Event
from game.rpg.abilities import Blow
from game.rpg.character import MIN_LEVEL
from game.rpg.damage import Strike, strike
from game.rpg.fighter import percent_rounded_up
from game.rpg.library import library
from game.rpg.monsters import STUNNED_MOVE, Monster, MonsterMove
from game.systems.duel.turn_steps import end_turn, guard, report_blow, report_help
from game.systems.events import (
    Gauges,
    Healed,
    ItemStolen,
    LevelDrained,
    MoveMade,
    Side,
    StatusGained,
)
from game.systems.run.deeds import DeedKind
from game.systems.run.state import Run

FURY_ATTACK_PER_ROUND = 1


def next_move(monster: Monster) -> MonsterMove:
    return library().moves[STUNNED_MOVE] if monster.condition.stunned else monster.intended_move


def is_furious(run: Run) -> bool:
    return run.duel.rounds >= run.monster.species.patience_rounds


def take_monster_turn(run: Run) -> list[Event]:
    """A stunned monster loses the move that it intended, so a stun can break a heavy blow."""
    monster = run.monster
    move = next_move(monster)
    monster.turns_taken += 1
    monster.condition.guard = 0
    monster.condition.stunned = False
    events: list[Event] = [MoveMade(move)]
    if move.blow:
        events += _attack(run, move, move.blow)
    if move.guards:
        events += guard(run, Side.MONSTER, monster)
    if move.aid:
        events += report_help(move.aid, monster.receive(move.aid), Side.MONSTER, monster)
    if is_furious(run):
        monster.condition.attack += FURY_ATTACK_PER_ROUND
        events.append(StatusGained(Side.MONSTER, "furious"))
    return events + end_turn(Side.MONSTER, monster) if run.character.alive else events


def _attack(run: Run, move: MonsterMove, blow: Blow) -> list[Event]:
    hero, monster = run.character, run.monster
    events: list[Event] = []
    for _ in range(move.hits):
        result = strike(monster, hero, blow, run.dice)
        events += report_blow(result, Side.HERO, hero)
        if not hero.alive:
            break
        if result.hit and not hero.defending:
            events += _prey_on_hero(run, move, result)
        elif not result.hit and hero.defending and move.overreaches:
            monster.condition.stunned = True
            events.append(StatusGained(Side.MONSTER, "stunned"))
    return events


def _prey_on_hero(run: Run, move: MonsterMove, result: Strike) -> list[Event]:
    hero, monster = run.character, run.monster
    events: list[Event] = []
    if regained := monster.heal(percent_rounded_up(result.life_lost, move.leech_percent)):
        events.append(Healed(regained, Gauges.of(Side.MONSTER, monster)))
    if move.drains_level and hero.level > MIN_LEVEL:
        hero.lose_levels(1)
        run.record(DeedKind.DRAINED, monster.species.key)
        events.append(LevelDrained(hero.level, Gauges.of(Side.HERO, hero)))
    if move.steals and run.pack.counts:
        item = run.dice.choice(run.pack.items)
        run.pack.remove(item)
        run.duel.stolen += (item.id,)
        events.append(ItemStolen(item))
    return events
