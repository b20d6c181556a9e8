"""Every later release must open the files in version-1/. They are never edited or made again."""

import json
import shutil
from pathlib import Path

import pytest

from game.playtest.bots.autoplay import AutoplayBot
from game.playtest.playback import Playback
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.storage import records, replays, saves, settings
from game.storage.records import Score
from game.systems.playthrough import Phase
from tests.storage.playing import notices, until_choosing

HERE = Path(__file__).parent


@pytest.fixture
def hands(launch, data):
    shutil.copytree(HERE / "version-1", data)
    return launch(language="en")


@pytest.mark.parametrize(
    ("pattern", "version"),
    [
        ("saves/*/run.json", saves.SAVE_VERSION),
        ("hall/*.json", saves.SAVE_VERSION),
        ("settings.json", settings.SETTINGS_VERSION),
        ("records.json", records.RECORDS_VERSION),
        ("*.replay", replays.REPLAY_VERSION),
    ],
)
def test_each_version_of_each_format_has_a_fixture(pattern, version):
    kept = {json.loads(path.read_bytes())["version"] for path in HERE.glob(f"version-*/{pattern}")}
    assert kept == set(range(1, version + 1))


def test_settings_and_records_open(hands):
    options, known = hands.context.settings, hands.context.folder.records
    assert (options.language, options.offset_ms, options.bindings) == ("es", -40, {"dodge": ["key:q"]})
    assert known.floors_reached == {1, 2, 3, 4}
    assert known.bests == {"floor.3": Score(wounds=2, damage=0, seconds=301)}
    assert hands.app.problems == []


def test_a_duel_continues(hands):
    hands.choose("interface/character", "Begoña")
    until_choosing(hands)
    assert (hands.run.floor, hands.run.duel.rounds) == (4, 1)
    bot, play = AutoplayBot(1), hands.session.play
    while play.phase is Phase.DUEL:
        hands.session.send(bot.command(play))
    assert hands.app.problems == []


def test_a_real_time_fight_continues(hands):
    hands.choose("interface/character", "Tadeo")
    hands.wait(30)
    assert (hands.run.floor, hands.run.hearts, hands.session.play.realtime.in_fight) == (3, 3, True)


def test_the_hall_opens(hands):
    hands.choose("menu.hall", "Nuño")
    hands.look()
    assert isinstance(hands.top, ChronicleScreen)
    assert hands.app.problems == []


def test_a_replay_opens_and_says_that_its_rules_were_others(hands, data):
    replay = replays.read_replay(data / "last-run.replay")
    assert (replay.ticks, replay.start.whereabouts.floor) == (900, 3)
    assert Playback(replay).has_other_rules
    hands.choose("menu.hall", "hall.watch")
    assert hands.launcher.is_playing
    assert "made under other rules" in notices(hands)
