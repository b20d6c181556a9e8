"""Sends seeded random keys, clicks, pad events and resizes through every scene, and checks each can be left.

python -m tools.driving.monkey [--events N] [--seed N]
"""

import argparse
import random
import tempfile
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.bullets.patterns import ATTACKS
from game.engine.controls import ALL_CONTROLS, KEYS, MOUSE_BUTTONS
from game.playtest.bots.autoplay import AutoplayBot
from game.rhythm.tracks import SongRef
from game.rpg.origins import HeroChoices
from game.scenes.menus.hall_entry import watch_file
from game.scenes.menus.title import TitleScreen
from game.scenes.menus.wishes import Wishes
from game.scenes.play.overlays.pause import PauseScreen
from game.scenes.play.overlays.waiting import WaitingChoice
from game.scenes.play.session import RunSession
from game.scenes.shell.dialogue import Dialogue
from game.scenes.shell.screen import Screen
from game.scenes.shell.work import running_jobs
from game.storage.records import Records
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.run import course
from game.systems.run.daily import daily_setup
from game.systems.run.setup import FIRST_FLOOR, LAST_ENCORE, LAST_FLOOR, Mode, Setup
from game.systems.run.state import AttributePoint, Giver, Outcome, RelicOffer
from game.systems.story.endings import Ending
from tools.driving import situations, story_tour
from tools.driving.hands import Hands
from tools.driving.music import write_map, write_music
from tools.driving.virtual_pad import VirtualPad

EVENTS_PER_VISIT = 250
_MOST_PRESSES_TO_LEAVE = 40
_COMMANDS_BEFORE_A_DEFEAT = (10, 60, 600)
_ANY_KEY = sorted(name.removeprefix("key:") for name in KEYS.values())
_LIKELY_KEYS = (
    *("w", "a", "s", "d", "up", "down", "left", "right", "return", "return", "space", "escape", "tab"),
    *("e", "f", "i", "c", "m", "r", "q", "x", "1", "2", "3", "4", "5", "f3"),
)
_PAD_CONTROLS = sorted(control for control in ALL_CONTROLS if control.startswith("pad:"))
_DROPPED = ("no.osz", "records.json", "", "album", "album/3.wav", "album/other.m4a", "set", "set/Easy.osu")
_TEXTS = (
    "a",
    "ñ",
    "{name}",
    "<gold>",
    "../",
    "CON",
    "勇者",
    "🙂",
    "\n",
    "\ue001",
    "7",
    "e\u0301",
    " ",
    "W" * 40,
)


class Monkey:
    def __init__(self, data: Path, seed: int) -> None:
        self.scenes: Counter[str] = Counter()
        """How many events each kind of scene has had."""
        self._data = data
        _write_songs(data)
        self._random = random.Random(seed)
        self._hands = self._open()
        self._pad: VirtualPad | None = VirtualPad()

    def visit(self) -> None:
        """Go somewhere, misbehave, and find the way back to the title menu."""
        self._go_somewhere()
        for _ in range(EVENTS_PER_VISIT):
            if self._hands.top is None:
                self._hands.close()
                self._hands = self._open()
            self.scenes[type(self._hands.top).__name__] += 1
            self._misbehave()
            self._hands.wait(self._random.choice((1, 1, 1, 2, 12)))
            if self._random.random() < 0.3:
                self._hands.app.draw()
            # Or the same seed would play out differently each time.
            for job in running_jobs():
                job.join()
        self._leave()

    def close(self) -> None:
        if self._pad:
            self._pad.unplug()
        self._hands.close()

    def _open(self) -> Hands:
        hands = Hands(
            self._data, Wishes(seed=self._random.randrange(1000)), self._random.choice(("en", "es"))
        )
        hands.reads_story = True
        floors = frozenset(Mode.ADVENTURE.floors)
        hands.context.folder.add_records(Records(floors_reached=floors, attacks_seen=frozenset(ATTACKS)))
        return hands

    def _go_somewhere(self) -> None:
        chance, hands = self._random, self._hands
        if hands.top is None or chance.random() < 0.25:
            return
        if chance.random() < 0.3:
            self._go_to_the_long_game()
            return
        if chance.random() < 0.15:
            hands.drop(self._data / "album", self._data / "set")
            hands.drop(self._data / chance.choice(("album/3.wav", "set/Easy.osu")))
            return
        if chance.random() < 0.15:
            hands.launcher.offer_recital(
                hands.context.folder.library.load(SongRef(self._data / "album/5.wav"))
            )
            hands.press("return")
            return
        floor = chance.choice(Mode.ADVENTURE.floors)
        at_boss = floor in (*Mode.ESCAPE.floors, LAST_FLOOR) and chance.random() < 0.5
        hero = chance.choice(own_content().heroes)
        if chance.random() < 0.3:
            hands.launcher.start(partial(RunSession, hands.context, self._between_fights(hero)))
            return
        hands.launcher.begin(
            Setup(seed=chance.randrange(1000), hero=hero, start_floor=floor, start_at_boss=at_boss)
        )
        # It may have asked for songs to be drawn.
        hands.finish_work()
        if chance.random() < 0.2:
            hands.run.pending.append(AttributePoint())
        if chance.random() < 0.1 and not isinstance(hands.top, WaitingChoice):
            # No monkey would ever get there. Nor can any run end while it waits for a choice.
            course.end_run(hands.run, Outcome.VICTORY)
            hands.wait()

    def _go_to_the_long_game(self) -> None:
        """Where only runs that have ended lead. What they unlock stays for the visits that follow."""
        chance, hands, content = self._random, self._hands, own_content()
        setup = Setup(seed=chance.randrange(1000), hero=chance.choice(content.heroes))
        daily = daily_setup(date(2027, 1, 1) + timedelta(setup.seed))
        setup = chance.choice((daily, replace(setup, encore=chance.randint(0, LAST_ENCORE))))
        match chance.choice(("menu", "menu", "replay", "door", "victory", "defeat")):
            case "menu":
                hands.choose(chance.choice(("menu.daily", "menu.feats", "menu.codex", "menu.hall")))
            case "replay" if replays := sorted(self._data.glob("replays/*/*.replay")):
                watch_file(hands.launcher, chance.choice(replays))
            case "door":
                hands.launcher.begin(setup)
            case "victory":
                play = story_tour.won(
                    content, replace(setup, daily=None, twists=()), chance.choice(list(Ending))
                )
                play.run.setup = replace(play.run.setup, start_floor=FIRST_FLOOR, start_at_boss=False)
                hands.launcher.start(partial(RunSession, hands.context, play))
            case _:
                self._lose(setup)

    def _lose(self, setup: Setup) -> None:
        """After the bot has played for a while, so that there is a replay to watch."""
        hands, bot = self._hands, AutoplayBot(setup.seed)
        hands.launcher.start(partial(RunSession, hands.context, Playthrough.begin(own_content(), setup)))
        session = hands.session
        for _ in range(self._random.choice(_COMMANDS_BEFORE_A_DEFEAT)):
            if not session.is_over:
                session.send(bot.command(session.play))
        if not session.is_over:
            # Out of the replay's sight, so that one also meets a replay whose end does not hold.
            course.end_run(session.play.run, Outcome.DEFEAT)
            session.save_now()

    def _between_fights(self, hero: HeroChoices) -> Playthrough:
        """At an encounter or on a landing, which a monkey would seldom live to see."""
        chance, content = self._random, own_content()
        if chance.random() < 0.5:
            play = situations.at_encounter(content, hero, chance.choice(list(content.encounters)))
        else:
            play = situations.on_landing(content, hero, chance.choice(Mode.ADVENTURE.floors[1:]), coins=200)
        if chance.random() < 0.3:
            situations.with_relics(play, chance.sample(list(content.relics), chance.choice((2, 14, 40))))
            offer = RelicOffer(tuple(chance.sample(list(content.relics), 3)), chance.choice(list(Giver)))
            play.run.pending.insert(0, offer)
        return play

    def _misbehave(self) -> None:
        chance, hands = self._random, self._hands
        size = hands.context.window.size
        anywhere = (chance.randint(-20, size[0] + 20), chance.randint(-20, size[1] + 20))
        button = chance.choice((1, 1, 1, *MOUSE_BUTTONS))
        deeds: tuple[tuple[float, Callable[[], None]], ...] = (
            (22, lambda: hands.press(chance.choice(_LIKELY_KEYS))),
            (6, lambda: hands.hold(chance.choice(_LIKELY_KEYS), down=chance.random() < 0.5)),
            (3, lambda: hands.press(chance.choice(_ANY_KEY))),
            (20, self._click_a_widget),
            (6, partial(hands.post, pygame.MOUSEBUTTONDOWN, pos=anywhere, button=button)),
            (4, partial(hands.post, pygame.MOUSEBUTTONUP, pos=anywhere, button=button)),
            (6, partial(hands.post, pygame.MOUSEMOTION, pos=anywhere)),
            (3, partial(hands.post, pygame.MOUSEWHEEL, y=chance.choice((-3, -1, 1)))),
            (3, partial(hands.post, pygame.TEXTINPUT, text=chance.choice(_TEXTS))),
            (18, self._use_the_pad),
            (0.5, self._plug_or_unplug),
            (0.5, self._resize),
            (0.5, partial(hands.post, pygame.WINDOWFOCUSLOST)),
            (0.2, partial(hands.post, pygame.AUDIODEVICEREMOVED, iscapture=False)),
            (0.2, self._drop),
        )
        chance.choices([deed for _, deed in deeds], [weight for weight, _ in deeds])[0]()

    def _drop(self) -> None:
        for name in self._random.sample(_DROPPED, self._random.choice((1, 1, 3))):
            self._hands.post(pygame.DROPFILE, file=str(self._data / name))

    def _click_a_widget(self) -> None:
        top = self._hands.top
        if widgets := top.widgets() if isinstance(top, Screen) else []:
            self._hands.click(self._random.choice(widgets).area.center)

    def _use_the_pad(self) -> None:
        if self._pad and self._random.random() < 0.2:
            self._pad.tilt(self._random.randrange(6), self._random.uniform(-1, 1))
        elif self._pad:
            self._pad.tap(self._random.choice(_PAD_CONTROLS))

    def _plug_or_unplug(self) -> None:
        if self._pad:
            self._pad.unplug()
        self._pad = None if self._pad else VirtualPad()

    def _resize(self) -> None:
        self._hands.context.window.resize((self._random.randint(1, 1400), self._random.randint(1, 900)))

    def _leave(self) -> None:
        """With Escape and the buttons that say so, whatever has been rebound meanwhile."""
        hands = self._hands
        hands.post(pygame.WINDOWFOCUSLOST)
        hands.context.window.resize((640, 360))
        for _ in range(_MOST_PRESSES_TO_LEAVE):
            top = hands.top
            if top is None or isinstance(top, TitleScreen):
                return
            if isinstance(top, PauseScreen | Dialogue):
                hands.click(top.widgets()[-1].area.center)
            else:
                hands.press("escape")
            hands.wait(20)
        raise AssertionError(f"{type(hands.top).__name__} can't be left")


def _write_songs(data: Path) -> None:
    for number in range(9):
        write_music(data / "album" / f"{number}.wav", 100 + 10 * number, 3, _TEXTS[number])
    (data / "album" / "broken.mp3").write_text("not music")
    (data / "album" / "other.m4a").touch()
    for name, notes in (("Easy", 2), ("Hard", 6)):
        write_map(write_music(data / "set" / "audio.flac", seconds=4), name, notes)


def let_loose(data: Path, events: int, seed: int) -> Counter[str]:
    monkey = Monkey(data, seed)
    try:
        while monkey.scenes.total() < events:
            monkey.visit()
    finally:
        monkey.close()
    return monkey.scenes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        for scene, events in let_loose(Path(data), arguments.events, arguments.seed).most_common():
            print(f"{events:8} {scene}")


if __name__ == "__main__":
    main()
