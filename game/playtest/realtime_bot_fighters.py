"""Three ways to fight in real time, all by the commands that a player gives."""

from dataclasses import dataclass

from game.core.streams import Stream
from game.core.units import MS_PER_TICK
from game.playtest.realtime_bot_eyes import ExactEyes, Eyes, HumanEyes
from game.playtest.realtime_bot_feet import Feet
from game.rhythm.notes import Note, Press
from game.systems.realtime.commands import Tick
from game.systems.realtime.world import World


@dataclass(frozen=True, slots=True)
class Style:
    moves: bool = True
    dodges: bool = False
    deciding_ticks: int = 4
    """How long it keeps to a direction before it looks again."""
    glances_late: int | None = None
    """How many decisions old its picture of the bullets is. None is exact foresight."""
    fluff_chance: float = 0
    timing_error_ms: int = 0


SHARP = Style()
AVERAGE = Style(dodges=True, deciding_ticks=6, glances_late=2, fluff_chance=0.1, timing_error_ms=90)
"""Looks every 100 ms and acts 200 ms later, so it answers anything new in 250 ms on average."""
STILL = Style(moves=False)


class Fighter:
    def __init__(self, style: Style, stream: Stream) -> None:
        self._style = style
        self._stream = stream
        self._sight: tuple[Eyes, Feet] | None = None
        self._step = Tick()
        self._next_note: Note | None = None
        self._next_press: Press | None = None

    def tick(self, world: World) -> Tick:
        is_deciding = self._style.moves and world.song_tick % self._style.deciding_ticks == 0
        if is_deciding:
            eyes, feet = self._senses(world)
            self._step = feet.choose(eyes.forecast(world))
        return Tick(
            self._step.move_x,
            self._step.move_y,
            dodge=is_deciding and self._step.dodge,
            skill=not (world.skill.armed or world.skill.recharge),
            presses=self._presses(world),
        )

    def _senses(self, world: World) -> tuple[Eyes, Feet]:
        """Fresh ones for each room."""
        if self._sight is None or self._sight[1].room is not world.room:
            style = self._style
            eyes = ExactEyes() if style.glances_late is None else HumanEyes(self._stream, style.glances_late)
            self._sight = eyes, Feet(world, style.deciding_ticks, may_dodge=style.dodges)
        return self._sight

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
        if self._stream.chance(self._style.fluff_chance):
            return None
        error_ms = self._style.timing_error_ms
        return Press(note.due_ms + self._stream.between(-error_ms, error_ms), note.x, note.y)
