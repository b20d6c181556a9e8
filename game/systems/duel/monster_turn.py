"""A monster's turn in a duel."""

from game.core.events import Event
from game.rpg.abilities import Blow
from game.rpg.damage import strike
from game.rpg.effects import Moment
from game.rpg.monsters import MonsterMove
from game.systems.duel.duellists import tell, tell_blow
from game.systems.duel.turn_steps import both_stand, end_turn, guard, report_blow, report_help
from game.systems.events import MoveMade, Side, StatusGained
from game.systems.run.state import Run


def next_move(run: Run) -> MonsterMove:
    if run.monster.condition.stunned:
        return run.content.moves[run.content.values.duel.stunned_move]
    return run.monster.intended_move


def is_furious(run: Run) -> bool:
    return run.duel.rounds >= run.monster.species.patience_rounds


def take_monster_turn(run: Run) -> list[Event]:
    """A stunned monster loses the move that it intended, so a stun can break a heavy blow."""
    monster = run.monster
    move = next_move(run)
    was_stunned = monster.condition.stunned
    monster.turns_taken += 1
    monster.condition.guard = 0
    monster.condition.stunned = False

    events = [MoveMade(move), *([] if was_stunned else tell(run, Side.MONSTER, Moment.SKILL_USED, move))]
    if move.blow:
        events += _attack(run, move, move.blow)
    if not monster.alive:
        return events
    if move.guards:
        events += guard(run, Side.MONSTER, monster, move)
    if move.aid:
        events += report_help(move.aid, monster.receive(move.aid), Side.MONSTER, monster)
    if is_furious(run):
        monster.condition.attack += run.content.values.duel.fury_attack_per_round
        events.append(StatusGained(Side.MONSTER, "furious"))
    return events + end_turn(run, Side.MONSTER, monster) if run.character.alive else events


def _attack(run: Run, move: MonsterMove, blow: Blow) -> list[Event]:
    """A blow that fells the hero has no further effects."""
    hero, events = run.character, list[Event]()
    stolen = run.monster.condition.dice
    for _ in range(move.hits):
        if both_stand(run):
            result = strike(run.monster, hero, blow, run.dice, using=move)
            events += report_blow(result, Side.HERO, hero)
            events += tell_blow(run, Side.MONSTER, result, move) if hero.alive else []
    # A die that it held has been used up, but not one that this very blow has taken.
    if blow.dice and run.monster.condition.dice is stolen:
        run.monster.condition.dice = ()
    return events
