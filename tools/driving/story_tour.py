"""The tour's walk through the story: both doors, a boss's words, the king's audience and every ending."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from msgspec.structs import replace

from game.scenes.play.endings.dawn import EndingScreen
from game.scenes.play.session import RunSession
from game.scenes.play.story.interlude import Interlude
from game.systems.commands import TakeStairs
from game.systems.content.content import Content
from game.systems.playthrough import Playthrough
from game.systems.run.course import end_run
from game.systems.run.deeds import Deed, DeedKind, Tally
from game.systems.run.setup import LAST_ENCORE, LAST_FLOOR, Mode, Setup
from game.systems.run.state import MAX_HEARTS, Outcome
from game.systems.story import endings
from game.systems.story.endings import Ending
from tools.driving import situations
from tools.driving.hands import Hands

_READING_FRAMES = 100
_ESCAPES = (Ending.NOTICE, Ending.SOLOIST, Ending.SINGED)
_SETUPS: dict[Ending, dict[str, Any]] = {
    Ending.OVATION: {"encore": LAST_ENCORE},
    Ending.MATINEE: {"daily": date(2027, 1, 1)},
}


def won(content: Content, setup: Setup, ending: Ending) -> Playthrough:
    """A run that has just earned this ending."""
    mode = Mode.ESCAPE if ending in _ESCAPES else Mode.ADVENTURE
    setup = replace(setup, mode=mode, start_floor=mode.floors[-1], start_at_boss=True)
    play = situations.past_the_door(content, replace(setup, **_SETUPS.get(ending, {})))
    run, hearts = play.run, 1 if ending in (Ending.WHISKER, Ending.SINGED) else MAX_HEARTS
    meetings = list(content.encounters)[: endings.LEAST_MEETINGS_OF_A_COMPANY]
    run.deeds = {
        Ending.FUGUE: [Deed(DeedKind.FLED, 1)] * endings.LEAST_FLIGHTS_OF_A_FUGUE,
        Ending.COMPANY: [Deed(DeedKind.MET, 1, f"encounter.{each}") for each in meetings],
        Ending.CHORD: [Deed(DeedKind.STRUCK_CHORD, 1, "relic_family.fire", endings.LEAST_RELICS_OF_A_CHORD)],
    }.get(ending, [])
    for boss in ("bufo", "echo", "ferrum", "king"):
        run.record(DeedKind.BEAT_BOSS, f"boss.{boss}", hearts)
    if ending in (Ending.VIRTUOSO, Ending.SOLOIST):
        run.tally = Tally(notes_hit=endings.LEAST_NOTES_OF_A_VIRTUOSO)
    end_run(run, Outcome.VICTORY)
    return play


def before_the_king(content: Content, setup: Setup) -> Playthrough:
    play = situations.at_stairs(content, setup.hero, LAST_FLOOR)
    play.apply(TakeStairs())
    return play


def show(hands: Hands, play: Playthrough) -> None:
    hands.context.stack.pop_to_first()
    hands.launcher.start(lambda: RunSession(hands.context, play))
    hands.wait(_READING_FRAMES)


def story_screens(hands: Hands) -> Iterator[str]:
    launcher, content = hands.launcher, hands.context.content
    hands.reads_story = True
    for mode in Mode:
        hands.context.stack.pop_to_first()
        launcher.begin(launcher.setup(mode))
        yield from _pages(hands, f"door_{mode}")
    show(hands, situations.past_the_door(content, launcher.setup(floor=6, at_boss=True)))
    yield "boss_speaks"
    show(hands, before_the_king(content, launcher.setup()))
    yield from _pages(hands, "audience")
    for ending in Ending:
        hands.reads_story = ending is Ending.CHORD
        show(hands, won(content, launcher.setup(), ending))
        yield from _pages(hands, "finale")
        hands.until(lambda: isinstance(hands.top, EndingScreen))
        hands.wait(_READING_FRAMES)
        yield f"ending_{ending}"


def _pages(hands: Hands, name: str) -> Iterator[str]:
    interlude = hands.top
    for page in range(len(interlude.lines) if isinstance(interlude, Interlude) else 0):
        hands.wait(_READING_FRAMES)
        yield f"{name}_{page + 1}"
        hands.press("return")
