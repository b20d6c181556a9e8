"""Three ways to fight in real time, all by the commands that a player gives."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.core.streams import Stream
from game.core.units import MS_PER_TICK
from game.playtest.bots.realtime.eyes import Glance, foresee, glance_at, guess
from game.playtest.bots.realtime.feet import Feet
from game.rhythm.notes import Note, Press
from game.systems.realtime.commands import Tick
from game.systems.realtime.world import World


@dataclass(frozen=True, slots=True)
class Reflexes:
    moves: bool = True
    dodges: bool = False
    holding_ticks: tuple[int, int] = (4, 4)
    """The least and the most that it keeps to a direction. It cannot tell beforehand which it will be."""
    lag_ticks: int | None = None
    """From a glance at the screen to the step that answers it. None is exact foresight."""
    fluff_chance: float = 0
    timing_error_ms: int = 0


SHARP = Reflexes()
AVERAGE = Reflexes(dodges=True, holding_ticks=(9, 17), lag_ticks=8, fluff_chance=0.1, timing_error_ms=90)
"""Something new waits about 7 ticks for a glance and 8 more for the answer, which makes 250 ms."""
STILL = Reflexes(moves=False)


class FightingBot:
    def __init__(self, reflexes: Reflexes, stream: Stream) -> None:
        self._reflexes = reflexes
        self._stream = stream
        self._feet: Feet | None = None
        self._glance: Glance | None = None
        self._step = Tick()
        self._ticks_to_hold = 0
        self._next_note: Note | None = None
        self._next_press: Press | None = None

    def tick(self, world: World) -> Tick:
        step = self._move(world) if self._reflexes.moves else Tick()
        is_skill_ready = not (world.skill.armed or world.skill.recharge)
        return replace(step, skill=is_skill_ready, presses=self._presses(world))

    def _move(self, world: World) -> Tick:
        reflexes = self._reflexes
        if self._feet is None or self._feet.room is not world.room:
            self._feet = Feet(world, sum(reflexes.holding_ticks) // 2, may_dodge=reflexes.dodges)
            self._step, self._ticks_to_hold = Tick(), reflexes.holding_ticks[1]
        self._ticks_to_hold -= 1
        if self._ticks_to_hold == reflexes.lag_ticks:
            self._glance = glance_at(world)
        if self._ticks_to_hold:
            return replace(self._step, dodge=False)
        forecast = guess(self._glance, world.song_tick, self._stream) if self._glance else foresee(world)
        self._step = self._feet.choose(forecast)
        self._ticks_to_hold = self._stream.between(*reflexes.holding_ticks)
        return self._step

    def _presses(self, world: World) -> tuple[Press, ...]:
        note = world.caster.notes[0] if world.caster.notes else None
        if note is not self._next_note:
            self._next_note, self._next_press = note, self._aim_at(note) if note else None
        press = self._next_press
        if press is None or press.ms > world.song_ms + MS_PER_TICK:
            return ()
        self._next_press = None
        return (press,)

    def _aim_at(self, note: Note) -> Press | None:
        if self._stream.chance(self._reflexes.fluff_chance):
            return None
        error_ms = self._reflexes.timing_error_ms
        return Press(note.due_ms + self._stream.between(-error_ms, error_ms), note.x, note.y)
