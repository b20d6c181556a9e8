"""The parts of a turn that are the same for the hero and the monster."""

from game.core.events import Event
from game.rpg.abilities import Aid
from game.rpg.damage import Strike
from game.rpg.effects import Bearer, Moment
from game.rpg.fighter import Fighter
from game.systems.duel.duellists import suffer_ailments, tell
from game.systems.events import Defended, Gauges, Healed, IndexRegained, Side, StatusGained, Struck
from game.systems.run.state import Run

INDEX_PER_TURN = 1


def both_stand(run: Run) -> bool:
    """An effect may fell either side at any point of a round."""
    return run.character.alive and run.monster.alive


def guard(run: Run, side: Side, fighter: Fighter, using: Bearer | None = None) -> list[Event]:
    fighter.defend(run.dice)
    defended = Defended(fighter.condition.guard, Gauges.of(side, fighter))
    return [defended, *tell(run, side, Moment.DEFEND, using)]


def report_help(aid: Aid, regained: int, side: Side, fighter: Fighter) -> list[Event]:
    events: list[Event] = [Healed(regained, Gauges.of(side, fighter))] if aid.heals else []
    if aid.armour_index:
        events.append(IndexRegained(Gauges.of(side, fighter)))
    raised = [*aid.attributes, *(name for name in ("attack", "defence") if getattr(aid, name))]
    return [*events, *(StatusGained(side, str(status)) for status in raised)]


def report_blow(result: Strike, side: Side, target: Fighter) -> list[Event]:
    events: list[Event] = [Struck(result, Gauges.of(side, target))]
    if result.poisoned:
        events.append(StatusGained(side, "poisoned"))
    if result.stunned:
        events.append(StatusGained(side, "stunned"))
    return events


def end_turn(run: Run, side: Side, fighter: Fighter) -> list[Event]:
    """The armour index mends a little, and ailments take their course."""
    events: list[Event] = []
    if fighter.regain_index(INDEX_PER_TURN):
        events.append(IndexRegained(Gauges.of(side, fighter)))
    condition = fighter.condition
    return (
        events + suffer_ailments(run, side)
        if condition.poison or condition.burn or condition.chill
        else events
    )
