"""Fighting in real time, as a person or as an ideal, by the commands that a player gives."""

from enum import Enum, auto
from itertools import product

from game.core.streams import Stream
from game.playtest.bots.realtime.eyes import SHARP_GLANCE_TICKS, HumanEyes, SharpEyes
from game.playtest.bots.realtime.feet import LONG_LEG_TICKS, Feet
from game.playtest.bots.realtime.hand import ExactHand, HumanHand
from game.playtest.bots.realtime.person import Person
from game.systems.realtime.commands import Tick
from game.systems.realtime.world import World


class Ideal(Enum):
    """The bots that are no model of anyone. Neither misses a note, or dodges."""

    SHARP = auto()
    STILL = auto()


SHARP, STILL = Ideal.SHARP, Ideal.STILL

LOW_HEARTS = 2
TICKS_BETWEEN_SKILL_PRESSES = 12
"""Nobody presses one button faster."""


def skill_presses(world: World) -> tuple[bool, bool]:
    """Whether to cast, and whether to change skill. It keeps to the first, but heals when it must and can."""
    button = world.skill
    if button.armed or button.recharge or world.song_tick % TICKS_BETWEEN_SKILL_PRESSES:
        return False, False
    is_hurt = world.run.hearts <= LOW_HEARTS
    skills = world.prowess.skills
    cures = [skill for skill in skills if skill.aid and skill.aid.heals]
    wanted = (cures if is_hurt else []) + [skill for skill in skills if skill not in cures]
    if not wanted:
        return False, False
    is_chosen = wanted[0] is world.prowess.skill
    return is_chosen and bool(world.enemies_within(world.wave_range)), not is_chosen


class FightingBot:
    """The hand and the eyes share one attention: unless in a duet, each is told how busy the other is."""

    def __init__(self, player: Person | Ideal, stream: Stream) -> None:
        self._player = player
        self._stream = stream
        self._hand = HumanHand(player, stream) if isinstance(player, Person) else ExactHand()
        self._eyes: HumanEyes | SharpEyes = SharpEyes()
        self._feet: Feet | None = None
        self._step = Tick()

    def tick(self, world: World) -> Tick:
        dodge = self._player is not STILL and self._steer(world)
        pressure = 0 if world.run.is_duet else self._eyes.pressure
        presses = self._hand.presses(world.caster, world.song_ms, pressure)
        casts, changes = skill_presses(world)
        releases = self._hand.releases(world.song_ms)
        return Tick(self._step.move_x, self._step.move_y, dodge, casts, presses, releases, changes)

    def _steer(self, world: World) -> bool:
        """Keep to the last step or choose another, and say whether a dodge begins."""
        if self._feet is None or self._feet.room is not world.room:
            self._eyes, self._feet = self._eyes_and_feet(world)
            self._step = Tick()
        is_note_due = not world.run.is_duet and self._hand.is_note_due(world.song_ms)
        forecast = self._eyes.watch(world, is_note_due=is_note_due)
        if forecast is None:
            return False
        self._step = self._feet.choose(forecast)
        return self._step.dodge

    def _eyes_and_feet(self, world: World) -> tuple[HumanEyes | SharpEyes, Feet]:
        if not isinstance(self._player, Person):
            short_or_long = (SHARP_GLANCE_TICKS, LONG_LEG_TICKS)
            return SharpEyes(), Feet(world, product(short_or_long, short_or_long), may_dodge=False)
        # It cannot tell how long it will be until its next step, and reckons on the usual.
        usual_ticks = sum(self._player.glance_ticks) // 2
        legs = [(usual_ticks, LONG_LEG_TICKS)]
        return HumanEyes(self._player, self._stream), Feet(world, legs, may_dodge=True)
