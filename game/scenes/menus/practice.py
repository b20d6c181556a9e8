"""Choosing what to practise: the tutorial, a floor that has been reached, or an attack that has been seen."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.rpg.origins import HeroChoices
from game.scenes.menus.launcher import Launcher
from game.scenes.menus.returning import dressed_alike, heroes_on_offer
from game.scenes.play.practice.scores import describe_best
from game.scenes.play.practice.sessions import AttackDrill, FloorDrill
from game.scenes.shell.listing import Entry, Listing
from game.systems.realtime.definitions import BossKind
from game.systems.run.setup import FIRST_FLOOR, Mode
from game.view import palette
from game.view.hero_look import stage_picture
from game.view.portraits import starting_look
from game.view.sprites import Picture, sheet, silhouette
from game.view.ui import wording


class _PracticeListing(Listing):
    title_key = "menu.practice"

    def __init__(self, launcher: Launcher, hero: HeroChoices) -> None:
        super().__init__(launcher.context)
        self.launcher = launcher
        self.hero = hero
        self._entries: list[Entry] = []

    def describe_entries(self) -> list[Entry]:
        raise NotImplementedError

    def surface(self) -> None:
        """A drill may have set a best, or shown an attack."""
        self._entries = self.describe_entries()
        self.context.play_music("title")

    def entries(self) -> list[Entry]:
        return self._entries

    def caption(self) -> str:
        return self.say("practice.caption")

    def hero_picture(self) -> Callable[[float], Picture]:
        return partial(stage_picture, starting_look(self.context.content, self.hero), "idle")

    def best(self, name: str) -> str:
        return describe_best(self.context.folder.records.bests.get(name), self.context.text)


class PracticeScreen(_PracticeListing):
    def __init__(self, launcher: Launcher) -> None:
        own, ready_made = launcher.own_heroes(), heroes_on_offer(launcher.context)
        made = [hero for hero in own if replace(hero, look="") not in ready_made]
        self._heroes = dressed_alike(made[:1] + ready_made, own)
        super().__init__(launcher, own[0] if own else self._heroes[0])

    def describe_entries(self) -> list[Entry]:
        context, launcher, hero = self.context, self.launcher, self.hero
        entry = partial(Entry, picture=self.hero_picture())
        return [
            entry(
                label=self.say("lesson.title"),
                detail=self.say("practice.tutorial"),
                icon="interface/help",
                act=partial(launcher.teach, hero),
            ),
            entry(
                label=self.say("practice.floors"),
                detail=self.say("practice.floors_reached", count=len(_reached(launcher))),
                icon="interface/stairs",
                act=lambda: context.stack.push(_Floors(launcher, hero)),
            ),
            entry(
                label=self.say("practice.hero", name=hero.name),
                detail=wording.title_of(hero, context.text),
                icon="interface/character",
                tip=self.say("practice.hero_tip"),
                act=self._next_hero,
            ),
            # Last, since they run on to a second leaf.
            *map(self._boss_entry, context.content.bosses.values()),
        ]

    def _boss_entry(self, boss: BossKind) -> Entry:
        seen = sum(attack in self.context.folder.records.attacks_seen for attack in boss.attacks)
        return Entry(
            label=self.say(f"{boss.key}.name") if seen else "? ? ?",
            detail=self.say("practice.attacks_seen", seen=seen, count=len(boss.attacks)),
            icon=sheet(f"bosses/{boss.id}_portrait").picture() if seen else "interface/lock",
            refusal="" if seen else self.say("practice.boss_unmet"),
            act=lambda: self.context.stack.push(_Attacks(self.launcher, self.hero, boss)),
            picture=_boss_picture(boss, is_known=bool(seen)),
        )

    def _next_hero(self) -> None:
        self.hero = self._heroes[(self._heroes.index(self.hero) + 1) % len(self._heroes)]
        self._entries = self.describe_entries()


class _Floors(_PracticeListing):
    def describe_entries(self) -> list[Entry]:
        return [self._entry(floor) for floor in Mode.ADVENTURE.floors]

    def _entry(self, floor: int) -> Entry:
        table, is_open = self.context.content.floor(floor), floor in _reached(self.launcher)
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
    def __init__(self, launcher: Launcher, hero: HeroChoices, boss: BossKind) -> None:
        super().__init__(launcher, hero)
        self._boss = boss

    def describe_entries(self) -> list[Entry]:
        return list(map(self._entry, self._boss.attacks))

    def _entry(self, attack: str) -> Entry:
        is_seen = attack in self.context.folder.records.attacks_seen
        return Entry(
            label=self.say(f"attack.{attack}.name") if is_seen else "? ? ?",
            detail=self.best(f"attack.{attack}") if is_seen else "",
            icon="interface/star" if is_seen else "interface/lock",
            refusal="" if is_seen else self.say("practice.attack_unseen"),
            act=partial(
                self.launcher.start, partial(AttackDrill, self.context, self.hero, self._boss, attack)
            ),
            picture=_boss_picture(self._boss, is_known=True),
        )


def _reached(launcher: Launcher) -> frozenset[int]:
    """The first floor of either mode is always open."""
    return launcher.context.folder.records.floors_reached | {FIRST_FLOOR, Mode.ESCAPE.floors[0]}


def _boss_picture(boss: BossKind, *, is_known: bool) -> Callable[[float], Picture]:
    def picture(seconds: float) -> Picture:
        idle = sheet(f"bosses/{boss.id}").picture("idle", seconds)
        return idle if is_known else silhouette(idle, palette.INK)

    return picture
