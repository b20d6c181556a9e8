"""The one-time hints of a real-time floor: when each first matters, and what ends it."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.core.events import Event
from game.dungeon.rooms import FixtureKind
from game.rhythm.caster import NoteJudged
from game.rhythm.notes import Judgement
from game.scenes.play.session import Session
from game.systems.realtime import events
from game.systems.realtime.components import Breakable, Spikes, Vent
from game.systems.realtime.definitions import Rank
from game.systems.realtime.floor import RealtimeFloor
from game.systems.realtime.rewards import coins_worth_having
from game.systems.recital.stage import RecitalStage
from game.systems.run.state import MAX_HEARTS

READING_BEATS = 12
NOTICE_BEATS = 16
LONGEST_HINT_BEATS = 32
BEATS_BETWEEN_HINTS = 8
FAMILY_HINT = "family"
_OVERHEAD_PX = 80


class FloorHint(NamedTuple):
    name: str
    matters: Callable[[RealtimeFloor], object]
    is_followed_by: Callable[[Event], bool] = lambda _: False
    least_beats: float = 0
    """What can be done by accident counts only once the hint has been up for this long."""
    most_beats: float = math.inf
    """After this it has been given, followed or not, and holds up no other."""
    in_fight: bool = True
    is_urgent: bool = False
    """It takes any other's place, and waits for no pause."""


def is_boss_overhead(floor: RealtimeFloor) -> bool:
    """Whether words at the top of the view would lie on its face."""
    return any(
        enemy.rank is Rank.BOSS and floor.hero.position.y - body.position.y > _OVERHEAD_PX
        for _, enemy, body in floor.enemies
    )


def _any_of(*kinds: type[Event]) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, kinds)


def _has_elite(floor: RealtimeFloor) -> bool:
    return any(enemy.rank is Rank.ELITE and enemy.shield for _, enemy, _ in floor.enemies)


def _is_note_held(event: Event) -> bool:
    return (
        isinstance(event, NoteJudged) and bool(event.note.hold_ms) and event.judgement is not Judgement.MISS
    )


def _is_shot_landed(event: Event) -> bool:
    return isinstance(event, events.EnemyHurt) and event.cause is events.HarmCause.SHOT


def _is_skill_ready(floor: RealtimeFloor) -> bool:
    return bool(floor.prowess.skill) and not (floor.skill.recharge or floor.skill.armed)


def _would_graze_help(floor: RealtimeFloor) -> bool:
    return bool(floor.tuning.cast.graze_recharge_seconds and floor.skill.recharge and len(floor.pool))


def _is_in_sight(floor: RealtimeFloor, kind: FixtureKind) -> bool:
    things = (thing for _, thing in floor.store.each(Breakable) if thing.kind is kind)
    return any(not thing.is_broken and floor.is_on_screen(thing.position) for thing in things)


def _breaks(kind: FixtureKind) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, events.FixtureBroke) and event.kind is kind


# The most pressing first.
_HINTS = (
    FloorHint("elite", _has_elite, most_beats=NOTICE_BEATS, is_urgent=True),
    FloorHint("cast", lambda _: True, _any_of(events.WaveReleased), is_urgent=True),
    FloorHint(
        "hold", lambda floor: any(note.hold_ms for note in floor.caster.notes), _is_note_held, is_urgent=True
    ),
    FloorHint("dodge", lambda _: True, _any_of(events.Dodged), most_beats=LONGEST_HINT_BEATS, is_urgent=True),
    FloorHint("spikes", lambda floor: floor.store.count(Spikes), most_beats=NOTICE_BEATS),
    FloorHint("vent", lambda floor: floor.store.count(Vent), most_beats=NOTICE_BEATS),
    FloorHint(
        FAMILY_HINT,
        lambda floor: floor.family and not is_boss_overhead(floor),
        _is_shot_landed,
        READING_BEATS,
        LONGEST_HINT_BEATS,
    ),
    FloorHint(
        "keg",
        lambda floor: _is_in_sight(floor, FixtureKind.KEG),
        _breaks(FixtureKind.KEG),
        READING_BEATS / 2,
        NOTICE_BEATS,
    ),
    FloorHint(
        "skill", _is_skill_ready, _any_of(events.SkillArmed, events.SkillCast), most_beats=LONGEST_HINT_BEATS
    ),
    FloorHint("graze", _would_graze_help, _any_of(events.Grazed), READING_BEATS, LONGEST_HINT_BEATS),
    FloorHint(
        "next_skill",
        lambda floor: len(floor.prowess.skills) > 1,
        _any_of(events.SkillChosen),
        most_beats=LONGEST_HINT_BEATS,
    ),
    FloorHint(
        "walk",
        lambda floor: not floor.in_boss_room,
        _any_of(events.RoomChanged),
        in_fight=False,
        is_urgent=True,
    ),
    FloorHint(
        "pot",
        lambda floor: coins_worth_having(floor.run, 1) and _is_in_sight(floor, FixtureKind.POT),
        _breaks(FixtureKind.POT),
        1,
        LONGEST_HINT_BEATS,
        in_fight=False,
    ),
)


_RECITAL_HINTS = (
    FloorHint("recital", lambda _: True, _any_of(events.WaveReleased), READING_BEATS, is_urgent=True),
    *(hint for hint in _HINTS if hint.name in ("hold", "dodge")),
    FloorHint("mending", lambda floor: floor.run.hearts < MAX_HEARTS, most_beats=NOTICE_BEATS),
    *(hint for hint in _HINTS if hint.name in ("elite", "skill")),
)


class Hinter:
    """Gives one at a time. A hint that the end of a fight cuts short is given again."""

    def __init__(self, session: Session, floor: RealtimeFloor) -> None:
        self._session = session
        self._floor = floor
        self._hints = _RECITAL_HINTS if isinstance(floor, RecitalStage) else _HINTS
        self._unfollowed = self._hints
        self._shown: FloorHint | None = None
        self._shown_at_beat = 0.0
        self._quiet_until_beat = -math.inf

    def notice(self, event: Event) -> None:
        if isinstance(event, events.RoomChanged):
            # Another room may have another track, whose beats count from 0 again.
            self._shown, self._quiet_until_beat = None, -math.inf
        for hint in self._unfollowed:
            if hint.is_followed_by(event) and self._beats_shown(hint) >= hint.least_beats:
                self._end(hint)

    def take_turn(self) -> str | None:
        """The name of the hint to show now. A hint's time runs from when it is first asked for here."""
        floor = self._floor
        if self._shown and self._beats_shown(self._shown) >= self._shown.most_beats:
            self._end(self._shown)
        wanted = [hint for hint in self._hints if self._is_wanted(hint)]
        shown = self._shown if self._shown in wanted else None
        is_free = shown is None and floor.beat >= self._quiet_until_beat
        due = (
            hint for hint in wanted if hint is shown or ((is_free or hint.is_urgent) and hint.matters(floor))
        )
        if (hint := next(due, None)) is not self._shown:
            self._shown, self._shown_at_beat = hint, floor.beat
        return hint.name if hint else None

    def _is_wanted(self, hint: FloorHint) -> bool:
        if hint.in_fight != self._floor.in_fight or not self._session.wants_hint(self._record_of(hint)):
            return False
        # An older binding may have left the action with no control to name.
        return hint.name != "next_skill" or bool(self._session.context.prompt("next_skill"))

    def _beats_shown(self, hint: FloorHint) -> float:
        return self._floor.beat - self._shown_at_beat if hint is self._shown else 0

    def _end(self, hint: FloorHint) -> None:
        self._session.follow_hint(self._record_of(hint))
        # Each family of weapon has a hint of its own, so that one may be needed again.
        if hint.name != FAMILY_HINT:
            self._unfollowed = tuple(each for each in self._unfollowed if each is not hint)
        if hint is self._shown:
            self._shown, self._quiet_until_beat = None, self._floor.beat + BEATS_BETWEEN_HINTS

    def _record_of(self, hint: FloorHint) -> str:
        family = self._floor.family
        return family.key if family and hint.name == FAMILY_HINT else hint.name
