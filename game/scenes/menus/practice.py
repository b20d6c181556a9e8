"""Choosing what to practise: the tutorial, a floor that has been reached, or an attack that has been seen."""

from collections.abc import Callable
from functools import partial

from game.bullets.patterns import BOSS_ATTACKS
from game.rpg.heroes import HeroSheet, ready_made_heroes
from game.rpg.library import library
from game.scenes.menus.launcher import Launcher
from game.scenes.play.practice.scores import describe_best
from game.scenes.play.practice.sessions import AttackDrill, FloorDrill, TutorialSession
from game.scenes.shell.listing import Entry, Listing
from game.systems.run.setup import FIRST_FLOOR, Mode
from game.view import palette
from game.view.hero_look import stage_picture
from game.view.portraits import starting_look
from game.view.sprites import Picture, sheet, silhouette
from game.view.ui import wording


class _PracticeListing(Listing):
    title_key = "menu.practice"

    def __init__(self, launcher: Launcher, hero: HeroSheet) -> None:
        super().__init__(launcher.context)
        self.launcher = launcher
        self.hero = hero

    def surface(self) -> None:
        self.context.play_music("title")

    def caption(self) -> str:
        return self.say("practice.caption")

    def hero_picture(self) -> Callable[[float], Picture]:
        return partial(stage_picture, starting_look(self.hero), "idle")

    def best(self, name: str) -> str:
        return describe_best(self.context.folder.records.bests.get(name), self.context.text)


class PracticeScreen(_PracticeListing):
    def __init__(self, launcher: Launcher) -> None:
        folder = launcher.context.folder
        own = [
            file.run.setup.hero
            for file in [*(saved.file for saved in folder.saved_runs()), *folder.hall()[:1]]
        ]
        self._heroes = [hero for hero in own if hero not in ready_made_heroes()][:1] + list(
            ready_made_heroes()
        )
        super().__init__(launcher, own[0] if own else self._heroes[0])

    def entries(self) -> list[Entry]:
        context, launcher, hero = self.context, self.launcher, self.hero
        entry = partial(Entry, picture=self.hero_picture())
        return [
            entry(
                label=self.say("lesson.title"),
                detail=self.say("practice.tutorial"),
                icon="interface/help",
                act=partial(launcher.start, partial(TutorialSession, context, hero)),
            ),
            entry(
                label=self.say("practice.floors"),
                detail=self.say("practice.floors_reached", count=len(_reached(launcher))),
                icon="interface/stairs",
                act=lambda: context.stack.push(_Floors(launcher, hero)),
            ),
            *map(self._boss_entry, BOSS_ATTACKS),
            entry(
                label=self.say("practice.hero", name=hero.name),
                detail=wording.title_of(hero, context.text),
                icon="interface/character",
                tip=self.say("practice.hero_tip"),
                act=self._next_hero,
            ),
        ]

    def _boss_entry(self, boss: str) -> Entry:
        attacks = BOSS_ATTACKS[boss]
        seen = sum(attack.id in self.context.folder.records.attacks_seen for attack in attacks)
        return Entry(
            label=self.say(f"boss.{boss}.name") if seen else "? ? ?",
            detail=self.say("practice.attacks_seen", seen=seen, count=len(attacks)),
            icon=sheet(f"bosses/{boss}_portrait").picture() if seen else "interface/lock",
            refusal="" if seen else self.say("practice.boss_unmet"),
            act=lambda: self.context.stack.push(_Attacks(self.launcher, self.hero, boss)),
            picture=_boss_picture(boss, is_known=bool(seen)),
        )

    def _next_hero(self) -> None:
        self.hero = self._heroes[(self._heroes.index(self.hero) + 1) % len(self._heroes)]


class _Floors(_PracticeListing):
    def entries(self) -> list[Entry]:
        return [self._entry(floor) for floor in Mode.ADVENTURE.floors]

    def _entry(self, floor: int) -> Entry:
        table, is_open = library().floor(floor), floor in _reached(self.launcher)
        kind = "interface/music" if table.realtime else "interface/die"
        return Entry(
            label=f"{self.say('hud.floor', floor=floor)} · {self.say(f'region.{table.region}.name')}",
            detail=self.best(f"floor.{floor}"),
            icon=kind if is_open else "interface/lock",
            tip=self.say(f"region.{table.region}.about"),
            refusal="" if is_open else self.say("practice.floor_unreached"),
            act=partial(self.launcher.start, partial(FloorDrill, self.context, self.hero, floor)),
            picture=self.hero_picture(),
        )


class _Attacks(_PracticeListing):
    def __init__(self, launcher: Launcher, hero: HeroSheet, boss: str) -> None:
        super().__init__(launcher, hero)
        self._boss = boss

    def entries(self) -> list[Entry]:
        return [self._entry(attack.id) for attack in BOSS_ATTACKS[self._boss]]

    def _entry(self, attack: str) -> Entry:
        is_seen = attack in self.context.folder.records.attacks_seen
        return Entry(
            label=self.say(f"attack.{attack}.name") if is_seen else "? ? ?",
            detail=self.best(f"attack.{attack}") if is_seen else "",
            icon="interface/star" if is_seen else "interface/lock",
            refusal="" if is_seen else self.say("practice.attack_unseen"),
            act=partial(self.launcher.start, partial(AttackDrill, self.context, self.hero, attack)),
            picture=_boss_picture(self._boss, is_known=True),
        )


def _reached(launcher: Launcher) -> frozenset[int]:
    """The first floor of either mode is always open."""
    return launcher.context.folder.records.floors_reached | {FIRST_FLOOR, Mode.ESCAPE.floors[0]}


def _boss_picture(boss: str, *, is_known: bool) -> Callable[[float], Picture]:
    def picture(seconds: float) -> Picture:
        idle = sheet(f"bosses/{boss}").picture("idle", seconds)
        return idle if is_known else silhouette(idle, palette.INK)

    return picture
