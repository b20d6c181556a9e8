"""Every later release must open the files in version-N/. They are never edited or made again."""

import json
import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.playtest.bots.autoplay import AutoplayBot
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.storage import careers, records, replays, saves, settings
from game.storage.formats import Format
from game.storage.problems import TooNew
from game.systems.playthrough import Phase
from game.systems.practice.scoring import Score
from tests.storage.playing import notices, until_choosing

HERE = Path(__file__).parent


@pytest.fixture(params=sorted(path.name for path in HERE.glob("version-*")))
def hands(request, launch, data):
    """Each folder holds the same player's files."""
    shutil.copytree(HERE / request.param, data)
    return launch(language="en")


@pytest.mark.parametrize(
    ("pattern", "file_format"),
    [
        ("saves/*/run.json", saves.SAVE_FORMAT),
        ("hall/*.json", saves.SAVE_FORMAT),
        ("settings.json", settings.SETTINGS_FORMAT),
        ("records.json", records.RECORDS_FORMAT),
        ("progress.json", careers.CAREER_FORMAT),
        ("*.replay", replays.REPLAY_FORMAT),
    ],
)
def test_each_version_of_each_format_has_a_fixture(pattern, file_format):
    kept = {json.loads(path.read_bytes())["version"] for path in HERE.glob(f"version-*/{pattern}")}
    assert kept == set(range(1, file_format.version + 1))


def test_a_file_is_led_through_each_upgrade_after_its_own_version():
    chain = Format(tuple(lambda fields, step=step: {"steps": [*fields["steps"], step]} for step in (2, 3, 4)))
    for version, steps in ((1, [2, 3, 4]), (3, [4]), (4, [])):
        assert chain.upgraded({"version": version, "steps": []}, Path("a")) == {"steps": steps}
    with pytest.raises(TooNew):
        chain.upgraded({"version": 5}, Path("a"))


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
    hands.choose("menu.hall", "Nuño", "hall.read")
    hands.look()
    assert isinstance(hands.top, ChronicleScreen)
    assert hands.app.problems == []


def test_the_last_run_plays_to_its_end(hands, data, capsys):
    assert main(["replay", str(data / "last-run.replay"), "--headless", "--data-dir", str(data)]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert (summary["ticks"], summary["notes_hit"], summary["checksum"]) == (900, 8, "d91323a90994b4e8")


def test_a_replay_whose_fingerprint_is_no_releases_says_so(launch, data):
    shutil.copytree(HERE / "version-1", data)
    hands = launch()
    hands.choose("menu.hall", "hall.watch")
    assert hands.launcher.is_playing
    assert "made under other rules" in notices(hands)


def test_progress_opens():
    career = careers.read_career(HERE / "version-2" / "progress.json")
    assert (len(career.runs), career.best_score, len(career.met)) == (3, 14270, 93)
    assert "stage_door" in career.feats
    assert career.trophies["classes_played"] == {"mage", "rogue"}
