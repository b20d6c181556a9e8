"""Playthroughs in which nothing is at stake: one floor, one boss attack, or the tutorial."""

from game.rhythm.tracks import Track
from game.rpg.heroes import HeroSheet
from game.systems.playthrough import Playthrough
from game.systems.practice.attack_room import Practice, boss_with
from game.systems.practice.tutorial import Tutorial
from game.systems.run.setup import Mode, Setup

PRACTICE_SEED = 1
"""Always the same floor, so that one attempt can be measured against another."""


def floor_practice(hero: HeroSheet, floor: int, song: Track | None = None) -> Playthrough:
    return Playthrough.begin(Setup(seed=PRACTICE_SEED, hero=hero, start_floor=floor), song)


def attack_practice(hero: HeroSheet, attack: str, song: Track | None) -> Playthrough:
    play = _without_its_floor(hero, boss_with(attack).floor)
    play.realtime = Practice(play.run, attack, song)
    return play


def tutorial(hero: HeroSheet) -> tuple[Playthrough, Tutorial]:
    play = _without_its_floor(hero, Mode.ESCAPE.floors[0])
    lessons = play.realtime = Tutorial(play.run)
    return play, lessons


def _without_its_floor(hero: HeroSheet, floor: int) -> Playthrough:
    """A hero of that floor's strength, with the floor itself put away to make room for the drill's own."""
    play = floor_practice(hero, floor)
    play.run.pending.clear()
    if play.realtime:
        play.realtime.close()
    return play
