"""Each edition's golden files, in the folder of its number. Those of a released one are never made again.

Edition 1's were made by its release: saves in each kind of place, with the way that the release went on from
each under sequels/, hall entries, and replays with the summaries that it printed.
"""

import json
import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.core.assets import EDITIONS, AssetFolder, AssetStack
from game.core.definitions import Reader
from game.core.text import LANGUAGES, catalogue, writings
from game.mods.checking import every_check
from game.playtest.playback import Playback
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.storage.replays import read_replay
from game.storage.saves import read_save
from game.systems.content.content import Content
from game.systems.content.editions import NEWEST_EDITION, edition_folder, own_content
from game.systems.playthrough import Playthrough
from game.systems.run.chronicle import paragraphs
from tests.storage.playing import on_disk, save_and_leave, setup_of
from tools import editions

HERE = Path(__file__).parent
FIRST = HERE / "1"
SUMMARIES = json.loads((FIRST / "summaries.json").read_bytes())
PLACES = sorted(path.name for path in (FIRST / "saves").iterdir())
SHORT_REPLAYS = sorted({*HERE.glob("*/*.replay"), *FIRST.glob("duels/*")} - {*FIRST.glob("*.replay")})
ANNOUNCE = "A rule has changed. If that was meant, record it: see Editions in docs/makers/file-formats.md."


def play_to_the_end(playback):
    while not playback.is_over:
        playback.play.apply(playback.command(playback.play))
        playback.advance()
    return playback.divergence


@pytest.mark.parametrize("name", SUMMARIES)
def test_a_whole_replay_of_the_first_release_plays_to_its_end_as_it_did(name, tmp_path, capsys):
    status = main(["replay", str(FIRST / f"{name}.replay"), "--headless", "--data-dir", str(tmp_path)])
    out, err = capsys.readouterr()
    assert (status, err) == (0, "")
    assert json.loads(out).items() >= (SUMMARIES[name] | {"edition": 1}).items()


@pytest.mark.parametrize("path", SHORT_REPLAYS, ids=lambda path: path.relative_to(HERE).as_posix())
def test_a_golden_replay_holds_under_its_edition(path):
    replay, edition = read_replay(path), int(path.relative_to(HERE).parts[0])
    playback = Playback(own_content(edition), replay)
    advice = ANNOUNCE if edition == NEWEST_EDITION else "A released edition must never change."
    assert replay.start.edition == edition
    assert play_to_the_end(playback) is None, advice
    assert not playback.has_other_rules, advice


def test_the_newest_edition_has_a_golden_replay_of_every_floor_and_boss():
    assert {path.stem for path in (HERE / str(NEWEST_EDITION)).iterdir()} == editions.golden_plays().keys()


def test_a_golden_replay_notices_a_rule_that_changes_in_the_code(monkeypatch):
    monkeypatch.setattr("game.rpg.damage.HIT_NEEDS", 4)
    replay = read_replay(HERE / str(NEWEST_EDITION) / "floor_1.replay")
    assert play_to_the_end(Playback(own_content(), replay))


@pytest.mark.parametrize("place", PLACES)
def test_a_save_of_the_first_release_goes_on_as_it_did_there_even_once_saved_again(
    open_game, tmp_path, place
):
    path = shutil.copytree(FIRST / "saves" / place, tmp_path / "data" / "saves" / place) / "run.json"
    hands = open_game()
    hands.launcher.resume(place)
    assert hands.context.shown is hands.run.content is own_content(1)
    hands.context.folder.finish_writing()
    assert json.loads(path.read_bytes())["version"] > 1
    sequel = read_replay(FIRST / "sequels" / f"{place}.replay")
    sequel.start = read_save(path).run
    assert play_to_the_end(Playback(own_content(1), sequel)) is None
    hands.wait(30)
    hands.look()
    assert hands.app.problems == []


def test_a_run_keeps_its_edition_and_a_new_one_has_the_newest(open_game, tmp_path):
    shutil.copytree(FIRST / "saves" / "start", tmp_path / "data" / "saves" / "start")
    hands = open_game()
    hands.choose("menu.continue")
    save_and_leave(hands)
    assert hands.context.shown is own_content()
    hands.choose("menu.adventure", "creation.begin")
    assert [run.edition for run in on_disk(hands)] == [NEWEST_EDITION, 1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_releases_hall_is_told_whole(open_game, tmp_path, language):
    shutil.copytree(FIRST / "hall", tmp_path / "data" / "hall")
    hands = open_game(language)
    files = list(hands.context.folder.runs.ended())
    assert [(file.run.outcome, file.run.floor.number, len(file.run.trails)) for file in files] == [
        ("victory", 9, 3),
        ("victory", 10, 10),
        ("defeat", 9, 1),
        ("defeat", 2, 2),
    ]
    for file in files:
        hands.context.stack.push(ChronicleScreen(hands.context, file))
        hands.look()
        assert catalogue(language)("chronicle.something") not in " ".join(
            paragraphs(file.run, catalogue(language))
        )
    assert hands.app.problems == []


@pytest.mark.parametrize("edition", range(1, NEWEST_EDITION + 1))
def test_every_edition_has_all_its_rooms_tracks_words_and_pictures(edition):
    content, folder = own_content(edition), edition_folder(edition)
    assert [fault for check in every_check() for fault in check(content, folder)] == []
    for name in content.rules.stems("rooms/", ".txt"):
        assert content.layout(*name.split("/")).width
    for name in content.rules.stems("music/", ".toml"):
        assert content.track(name).audio.is_file()


def test_nothing_of_todays_rules_shows_through_an_earlier_edition():
    assert [folder.path for folder in own_content(1).rules.folders] == [EDITIONS / "1"]
    assert Playthrough.begin(own_content(1), setup_of()).snapshot().edition == 1


def test_freezing_copies_the_rules_exactly_and_the_descriptions_that_state_them(tmp_path, monkeypatch):
    monkeypatch.setattr(editions, "EDITIONS", tmp_path)
    frozen = AssetFolder.own("frozen", editions.freeze(NEWEST_EDITION))
    assert Content(NEWEST_EDITION, Reader(AssetStack((frozen,)))).digest == own_content().digest
    assert writings(frozen, "es").templates["skill.mend.about"] == [catalogue("es")("skill.mend.about")]
