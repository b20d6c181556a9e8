"""The games of the real-time report. Each is seeded, and reports what happened."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from msgspec import structs
from pymunk import Vec2d

from game.core.units import TICKS_PER_SECOND
from game.dungeon.floor_map import RoomKind
from game.dungeon.rooms import FLOOR, centre_of
from game.playtest.bots.realtime.explorer import RealtimeBot
from game.playtest.bots.realtime.feet import DIRECTIONS
from game.playtest.bots.realtime.fighting import SHARP, STILL
from game.playtest.bots.realtime.person import PEOPLE
from game.rhythm.caster import NoteJudged, PatternEnded
from game.rhythm.notes import Judgement
from game.systems.content.editions import own_content
from game.systems.playthrough import Phase, Playthrough
from game.systems.practice.attack_room import AttackRoom
from game.systems.realtime.commands import Tick
from game.systems.realtime.definitions import BOSS_RADIUS_PX, HERO_RADIUS_PX
from game.systems.realtime.events import HeroHit, HitBlocked
from game.systems.realtime.floor import RealtimeFloor
from game.systems.run.deeds import DamageDealt
from game.systems.run.setup import LAST_FLOOR, Difficulty, Setup

LONGEST_TRIAL_TICKS = 20 * 60 * TICKS_PER_SECOND
LONG_PATTERN_NOTES = 5
BESIDE_BOSS_PX = BOSS_RADIUS_PX + HERO_RADIUS_PX + 1

COMPASS = DIRECTIONS[1:]
SIDES = [(x, y) for x, y in COMPASS if not (x and y)]
CORNERS = [(x, y) for x, y in COMPASS if x and y]


class FloorTrial(NamedTuple):
    """Of floor 10 it plays the king's room."""

    floor: int
    seed: int
    person: str = "average"
    difficulty: Difficulty = Difficulty.NORMAL


@dataclass(slots=True)
class Stretch:
    """A part of a floor, as it was played."""

    survived: bool = True
    ticks: int = 0
    hits: int = 0
    notes: int = 0
    notes_hit: int = 0
    patterns: int = 0
    long_patterns: int = 0
    damage: DamageDealt = field(default_factory=DamageDealt)
    gaps_px: list[float] = field(default_factory=list)
    """From a boss's edge, at each note."""

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND


class FloorResult(NamedTuple):
    rooms: Stretch
    bosses: dict[str, Stretch]
    """Each of the floor's, fought from the same arrival at its door. There are none after a death."""


class AttackResult(NamedTuple):
    hits: int
    share_in_range: float


def play_floor(trial: FloorTrial) -> FloorResult:
    """Every room but the boss's, and then each boss in turn: the rooms do not depend on which it is."""
    content = own_content()
    play = _begin(trial.floor, trial.seed, trial.difficulty, at_boss=trial.floor == LAST_FLOOR)
    rooms = _play_on(play, RealtimeBot(trial.seed, PEOPLE[trial.person]), at_boss=False)
    bosses = {
        boss.id: _play_on(_facing(play, boss.id), RealtimeBot(trial.seed, PEOPLE[trial.person]), at_boss=True)
        for boss in (content.bosses_on(trial.floor) if rooms.survived else ())
    }
    return FloorResult(rooms, bosses)


def fight_with_family(boss: str, family: str, seed: int) -> Stretch:
    """The average bot, with the weapons that it would have had, made to play as this family."""
    play = _at_boss(boss, seed, family)
    return _play_on(play, RealtimeBot(seed), at_boss=True)


def weave_through(attack_id: str, seed: int, family: str | None = None) -> AttackResult:
    """The sharp bot, from the door to the end of one round of an attack."""
    play, practice = _practise(attack_id, seed, family)
    bot = RealtimeBot(seed, SHARP)
    in_range = []
    while not practice.rounds:
        play.apply(bot.command(play))
        if len(practice.pool):
            in_range.append(bool(practice.enemies_within(practice.wave_range)))
    return AttackResult(practice.hits, sum(in_range) / len(in_range))


def wins_standing_still(
    boss: str, seed: int, direction: tuple[int, int], distance_px: float, family: str | None = None
) -> bool:
    """A bot that never misses a note, put at one spot by the boss with all its hearts and armour."""
    play = _at_boss(boss, seed, family)
    assert play.realtime
    play.realtime.hero.position = _by_boss(play.realtime, direction, distance_px)
    return _play_on(play, RealtimeBot(seed, STILL), at_boss=True).survived


def is_safe_spot(attack_id: str, seed: int, direction: tuple[int, int], in_corner: bool) -> bool:
    """Whether a hero who idles in a corner, or else right beside the boss, sits out a whole round unhurt."""
    play, practice = _practise(attack_id, seed)
    if in_corner:
        floor_spots = (Vec2d(*centre_of(cell)) for cell in practice.room.cells(FLOOR))
        practice.hero.position = max(floor_spots, key=lambda spot: spot.dot(direction))
    else:
        practice.hero.position = _by_boss(practice, direction, BESIDE_BOSS_PX)
    while not (practice.hits or practice.rounds):
        play.apply(Tick())
    return not practice.hits


def _play_on(play: Playthrough, bot: RealtimeBot, *, at_boss: bool) -> Stretch:
    """Until the hero dies, or else comes to the boss, or beats it."""
    floor, stretch = play.realtime, Stretch()
    assert floor
    play.run.tally.damage = DamageDealt()
    while play.phase is Phase.REALTIME and (floor.in_fight if at_boss else not floor.in_boss_room):
        command = bot.command(play)
        stretch.ticks += isinstance(command, Tick)
        for event in play.apply(command):
            match event:
                case NoteJudged(judgement=judgement):
                    stretch.notes += 1
                    stretch.notes_hit += judgement is not Judgement.MISS
                    stretch.gaps_px += [gap for gap, _ in floor.enemies_within(float("inf")) if at_boss]
                case PatternEnded():
                    stretch.patterns += 1
                    stretch.long_patterns += floor.caster.tier.notes >= LONG_PATTERN_NOTES
                case HeroHit() | HitBlocked():
                    stretch.hits += 1
        if stretch.ticks > LONGEST_TRIAL_TICKS:
            raise RuntimeError(
                f"floor {play.run.floor}, seed {play.run.setup.seed}: stuck in {floor.room.name}"
            )
    stretch.survived, stretch.damage = play.phase is not Phase.DEFEAT, play.run.tally.damage
    return stretch


def _begin(
    floor: int, seed: int, difficulty: Difficulty = Difficulty.NORMAL, *, at_boss: bool
) -> Playthrough:
    """Successive seeds take the ready-made heroes in turn."""
    content = own_content()
    hero = content.heroes[seed % len(content.heroes)]
    setup = Setup(
        seed=seed, hero=hero, start_floor=floor, start_at_boss=at_boss, realtime_difficulty=difficulty
    )
    return Playthrough.begin(content, setup)


def _facing(play: Playthrough, boss: str) -> Playthrough:
    """The same game from a save made on coming into the boss's room, but with this boss in it."""
    saved = play.snapshot()
    plan, room = saved.floor, saved.floor.map.of_kind(RoomKind.BOSS)[0]
    assert plan.boss
    plan = structs.replace(
        plan, boss=structs.replace(plan.boss, kind=boss), layouts=plan.layouts | {room.id: boss}
    )
    return Playthrough.restore(play.run.content, structs.replace(saved, floor=plan))


def _at_boss(boss: str, seed: int, family: str | None) -> Playthrough:
    play = _facing(_begin(own_content().bosses[boss].floor, seed, at_boss=True), boss)
    hands = play.run.character.hands
    for hand, weapon in hands.items() if family else ():
        hands[hand] = replace(weapon, kind=structs.replace(weapon.kind, family=family))
    return play


def _practise(attack_id: str, seed: int, family: str | None = None) -> tuple[Playthrough, AttackRoom]:
    boss = next(boss for boss in own_content().bosses.values() if attack_id in boss.attacks)
    play = _at_boss(boss.id, seed, family)
    play.realtime = practice = AttackRoom(play.run, boss, attack_id)
    return play, practice


def _by_boss(realtime: RealtimeFloor, direction: tuple[int, int], distance_px: float) -> Vec2d:
    return Vec2d(*realtime.room.centre) + Vec2d(*direction).normalized() * distance_px
