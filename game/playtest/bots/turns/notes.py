"""The notes of a duel, played by a person's hand. A bot without one earns rerolls as if rhythm were off."""

from msgspec.structs import replace

from game.core.streams import Stream
from game.core.units import MS_PER_TICK
from game.playtest.bots.realtime.hand import HumanHand
from game.playtest.bots.realtime.person import Person
from game.rhythm.tiers import PARRY, TURN_CAST, Tier
from game.systems.commands import Attack, Command, Defend, Performance
from game.systems.duel.casting import TurnCast, can_parry
from game.systems.run.state import Run

_LATEST_START_MS = 60_000
"""A cast may begin anywhere in the music."""


def with_notes_played(run: Run, command: Command, person: Person, stream: Stream) -> Command:
    """The same command, with the presses of its cast or its parry if it has one."""
    if isinstance(command, Attack) and run.content.skills[command.skill].cast_in_rhythm:
        return replace(command, cast=_perform(run, TURN_CAST, person, stream))
    if isinstance(command, Defend) and can_parry(run):
        return replace(command, parry=_perform(run, PARRY, person, stream))
    return command


def _perform(run: Run, tier: Tier, person: Person, stream: Stream) -> Performance:
    cast, hand = TurnCast(run, stream.between(0, _LATEST_START_MS), tier), HumanHand(person, stream)
    now_ms: float = cast.performance.from_ms
    while cast.caster.notes:
        for press in hand.presses(cast.caster, now_ms):
            cast.press(press)
        now_ms += MS_PER_TICK
        cast.caster.advance(now_ms)
    return cast.performance
