"""The games of the builds report: whole runs, and one relic's fights with it and without."""

from functools import cache
from itertools import cycle
from statistics import fmean
from typing import NamedTuple

from game.core.streams import Stream
from game.core.units import TICKS_PER_SECOND
from game.playtest.bots.realtime.explorer import RealtimeBot
from game.playtest.bots.turns import drafting
from game.playtest.bots.turns.explorers import SensibleBot
from game.playtest.bots.turns.tactics import sensible_action
from game.playtest.reports.simulate import suggested_setup
from game.playtest.reports.simulate_run import TurnFloorsOnly
from game.rpg.relics import Relic, chords_of
from game.systems.commands import Attack, BeginDuel
from game.systems.content.editions import own_content
from game.systems.duel.rounds import announce_duel
from game.systems.events import Struck
from game.systems.hero.synergy import is_starved, supplied_by, used_by
from game.systems.playthrough import Phase, Playthrough
from game.systems.realtime.commands import Tick
from game.systems.realtime.events import HeroHit
from game.systems.rules import Situation
from game.systems.run.setup import Setup
from game.systems.run.snapshot import Snapshot
from game.systems.run.state import Outcome

DRAFTING, RANDOM, NONE = "combinations", "random", "none"
"""Any other way of drafting is the id of the family that it favours."""
_TASTES = {DRAFTING: drafting.for_combinations, RANDOM: drafting.at_random, NONE: drafting.for_none}

DUELS_FLOOR = 5
RELICS_IN_A_BUILD = 4
OPENING_LIFE_SHARE = 0.75
REALTIME_FLOOR = 6
REALTIME_SECONDS = 45
OPENING_HEARTS = (5, 2, 3)


class Career(NamedTuple):
    race: str
    vocation: str
    won: bool
    relics: frozenset[str]
    kept_first_weapon: bool
    attacks: dict[int, list[int]]
    """The damage of each blow alone, by floor. A miss is 0."""
    rounds: dict[int, list[int]]
    """Both leave out champions and the king."""


class Bout(NamedTuple):
    """How one fight went. Two with the same seed differ only if their relics have made them."""

    figures: tuple[float, ...]
    life_share: float = 0
    """What is left after a duel, of the life that the hero would have with no relics."""
    acted: frozenset[str] = frozenset()


class Difference(NamedTuple):
    is_measured: bool
    life_share: float = 0


def pair_for(seed: int) -> tuple[str, str]:
    """Successive seeds take the races and classes in turn."""
    races, classes = list(own_content().races), list(own_content().classes)
    return races[seed % len(races)], classes[seed // len(races) % len(classes)]


def play_career(way: str, seed: int) -> Career:
    content, pair = own_content(), pair_for(seed)
    play = TurnFloorsOnly.begin(content, suggested_setup(content, *pair, seed))
    run, bot = play.run, SensibleBot(taste=_TASTES.get(way) or drafting.favouring(way))
    first = {weapon.id for weapon in run.character.hands.values()}
    attacks: dict[int, list[int]] = {}
    rounds: dict[int, list[int]] = {}
    while not run.outcome:
        command = bot.command(play)
        if play.situation is not Situation.DUEL or run.monster.champion or run.monster.species.is_king:
            play.apply(command)
            continue
        duel, events = run.duel, play.apply(command)
        if isinstance(command, Attack):
            blow = next(event for event in events if isinstance(event, Struck))
            attacks.setdefault(run.floor, []).append(blow.strike.damage)
        if play.situation is not Situation.DUEL:
            rounds.setdefault(run.floor, []).append(duel.rounds)
    hero = run.character
    kept = any(weapon.id in first for weapon in hero.hands.values())
    relics = frozenset(relic.id for relic in hero.relics)
    return Career(*pair, run.outcome is Outcome.VICTORY, relics, kept, attacks, rounds)


def try_by_turns(relic_id: str, family: str, seeds: range) -> list[Difference]:
    """One duel for each seed, in a build of this family, whose chords the relic leaves as they are."""
    relic, differences = own_content().relics[relic_id], []
    for seed in seeds:
        others = tuple(each for each in _build_of(family, seed) if each is not relic)
        with_it, without = _duel(family, seed, (*others, relic)), _duel(family, seed, others)
        differences.append(
            Difference(_shows(relic, with_it, without), with_it.life_share - without.life_share)
        )
    return differences


def shows_in_real_time(relic_id: str, seeds: range) -> bool:
    """It is held alone, or with one that feeds it. Rooms and bosses are tried until one goes differently."""
    relic = own_content().relics[relic_id]
    feeders: list[tuple[Relic, ...]] = [(each,) for each in _feeders_of(relic)] or [()]
    return any(
        _shows(relic, _stretch(seed, (*feeder, relic)), _stretch(seed, feeder))
        for seed, feeder in zip(seeds, cycle(feeders))
    )


def mean_gain(differences: list[Difference]) -> float:
    return fmean(each.life_share for each in differences)


def _shows(relic: Relic, with_it: Bout, without: Bout) -> bool:
    """A chance that is rolled and fails moves the dice on too, so such a relic must also have acted."""
    has_chance = any(effect.proviso.chance < 100 for effect in relic.effects)
    return with_it.figures != without.figures and (relic.key in with_it.acted or not has_chance)


def _feeders_of(relic: Relic) -> tuple[Relic, ...]:
    hero = Playthrough.restore(own_content(), _arrival(0, 1)).run.character
    hero.skills, hero.hands = [], {}
    if not is_starved(hero, relic):
        return ()
    pool = (each for each in own_content().relics.values() if not is_starved(hero, each) and each.transforms)
    return tuple(each for each in pool if supplied_by(each) & used_by(relic))


@cache
def _build_of(family: str, seed: int) -> tuple[Relic, ...]:
    kin = [relic for relic in own_content().relics.values() if family in relic.families]
    return tuple(Stream(seed, "build", family).shuffled(kin)[:RELICS_IN_A_BUILD])


@cache
def _arrival(seed: int, floor: int, at_boss: bool = False) -> Snapshot:
    """Of a hero with the floor's gear and skills, but no relics and no items."""
    content = own_content()
    hero = suggested_setup(content, *pair_for(seed), seed).hero
    play = Playthrough.begin(content, Setup(seed=seed, hero=hero, start_floor=floor, start_at_boss=at_boss))
    play.run.character.hold_relics((), content.relic_families)
    play.run.pack.counts.clear()
    return play.snapshot()


@cache
def _duel(family: str, seed: int, relics: tuple[Relic, ...]) -> Bout:
    content = own_content()
    play = Playthrough.restore(content, _arrival(seed, DUELS_FLOOR))
    run, hero = play.run, play.run.character
    bare_life = hero.max_life
    hero.relics, hero.chords = relics, chords_of(_build_of(family, seed), content.relic_families)
    hero.life = round(OPENING_LIFE_SHARE * hero.max_life)
    run.room_id = Stream(seed, "duel", family).choice(list(run.plan.monsters))
    announce_duel(run, run.plan.monsters[run.room_id])
    duel, monster = run.duel, run.monster
    play.apply(BeginDuel())
    while play.situation is Situation.DUEL:
        play.apply(sensible_action(run, flees=False))
    figures = (duel.rounds, hero.life, monster.armour_index, run.coins, sum(run.ledger.by_turns.values()))
    return Bout(figures, hero.life / bare_life, frozenset(run.ledger.acted))


@cache
def _stretch(seed: int, relics: tuple[Relic, ...]) -> Bout:
    play = Playthrough.restore(own_content(), _arrival(seed, REALTIME_FLOOR, at_boss=bool(seed % 2)))
    run, floor, bot = play.run, play.realtime, RealtimeBot(seed)
    assert floor
    run.character.relics = relics
    run.hearts, run.armour_blocks = OPENING_HEARTS[seed % len(OPENING_HEARTS)], int(seed % 3 == 0)
    ticks = hits = 0
    while play.phase is Phase.REALTIME and ticks < REALTIME_SECONDS * TICKS_PER_SECOND and not play.choice:
        command = bot.command(play)
        ticks += isinstance(command, Tick)
        hits += sum(isinstance(event, HeroHit) for event in play.apply(command))
    dealt, reserves = sum(run.ledger.in_real_time.values()), floor.reserves
    figures = (
        ticks,
        dealt,
        hits,
        run.hearts,
        run.coins,
        run.tally.notes_hit,
        reserves.mending,
        reserves.barrier,
    )
    return Bout(figures, acted=frozenset(run.ledger.acted))
