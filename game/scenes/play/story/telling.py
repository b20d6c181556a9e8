"""When each interlude is told, and to whom: only to a person who is playing a real run."""

from game.scenes.play.session import Session
from game.scenes.play.story.interlude import Interlude
from game.systems.exploring.planning import plan_kings_room
from game.systems.run.setup import FIRST_FLOOR, Mode
from game.systems.run.snapshot import Snapshot
from game.systems.story.endings import ending_of, greatest_chord
from game.systems.story.script import Script
from game.view.portraits import look_of, sheet_of_monster
from game.view.story.tableaux import BarredDoor, Gate, OrganLoft, Throne

_DOOR_MUSIC = "title"


def script_of(session: Session) -> Script:
    """In the language now chosen."""
    return Script(session.play.run.setup, session.context.text, session.past)


def tell_door(session: Session) -> None:
    """Call it as a new run begins."""
    run, context = session.play.run, session.context
    if not session.has_listener or run.setup.start_floor > FIRST_FLOOR or run.setup.start_at_boss:
        return
    hero, record = look_of(run.character), f"story.{run.setup.mode}"
    lines = script_of(session).door(is_first_time=record not in context.folder.records.hints_followed)
    session.follow_hint(record)
    tableau = Gate(hero) if run.setup.mode is Mode.ADVENTURE else BarredDoor(hero, run.region)
    context.stack.push(Interlude(context, tableau, lines, _DOOR_MUSIC))


def tell_audience(session: Session) -> None:
    """Call it as any duel opens."""
    run, context = session.play.run, session.context
    species = run.monster.species
    if not session.has_listener or not species.is_king or run.duel.begun:
        return
    risen = plan_kings_room(run.content, run.setup.seed).boss
    lines = script_of(session).audience(species.key, *([f"boss.{risen.kind}"] if risen else []))
    tableau = Throne(look_of(run.character), run.region, sheet_of_monster(species, run.content.assets))
    context.stack.push(Interlude(context, tableau, lines, run.region))


def tell_finale(session: Session, won: Snapshot) -> None:
    """Call it after a victory. Only an Adventure has one."""
    run, context = session.play.run, session.context
    if not session.has_listener or not (run.plan.is_kings_room and run.plan.boss):
        return
    chord = greatest_chord(won)
    build = context.text(f"{chord.subject}.build", sex=run.setup.hero.sex) if chord else ""
    tableau = OrganLoft(look_of(run.character), run.region, f"bosses/{run.plan.boss.kind}")
    context.stack.push(Interlude(context, tableau, script_of(session).finale(ending_of(won), build), None))
