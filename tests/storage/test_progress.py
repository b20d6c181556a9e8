"""The career on disk, and the end of a run, through the real scenes."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.cli.arguments import parse
from game.cli.opening import open_game
from game.rpg.attributes import MOST_TALLIED
from game.scenes.menus.title import TitleScreen
from game.scenes.menus.wishes import Wishes
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.scenes.play.endings.score import ScoreScreen
from game.storage.documents import Document
from game.storage.folder import DataFolder
from game.storage.problems import Problem
from game.storage.records import Records
from game.systems.career.career import Career
from game.systems.recital.bests import RecitalScore
from game.systems.run import course
from game.systems.run.deeds import Tally
from game.systems.run.setup import LAST_ENCORE
from game.systems.run.state import Outcome
from tests.file_system import NOT_UNICODE, need_names_that_are_not_unicode
from tests.storage.playing import bot_until, decline_relics, notices, plant, setup_of

RELEASED_HALL = Path(__file__).parents[1] / "editions" / "1" / "hall"


def career_in(data):
    folder = DataFolder(data, writable=False)
    career = folder.career
    assert folder.take_problems() == []
    return career


def end(hands, outcome=Outcome.DEFEAT):
    """As far as the chronicle."""
    decline_relics(hands)
    course.end_run(hands.run, outcome)
    hands.session.save_now()
    for _ in range(30):
        hands.wait(60)
        if isinstance(hands.top, ChronicleScreen):
            return
        hands.press("return")
    raise AssertionError(hands.top)


def newcomer(launch, **setup):
    hands = launch(wishes=Wishes())
    hands.launcher.begin(setup_of(**setup))
    return hands


def test_a_death_leads_by_the_chronicle_to_the_score_and_one_press_tries_again(launch, data):
    hands = newcomer(launch)
    first = hands.run.setup
    end(hands)
    hands.press("escape")
    assert isinstance(hands.top, ScoreScreen)
    hands.wait(30)
    hands.press("return")
    second = hands.run.setup
    assert (hands.run.outcome, second.hero) == (None, first.hero)
    assert second.seed != first.seed
    assert set(first.locked) - set(second.locked) == {"sun_drum"}
    hands.context.folder.finish_writing()
    assert career_in(data).feats == {"opening_night"}


def test_trying_again_from_the_chronicle_still_tells_what_was_unlocked(launch):
    hands = newcomer(launch, has_typed_seed=True)
    end(hands)
    hands.press("r")
    assert (hands.run.outcome, hands.run.setup.seed) == (None, 1)
    assert "Sun Drum" in notices(hands)


def test_a_win_offers_the_next_encore(launch):
    hands = newcomer(launch)
    end(hands, Outcome.VICTORY)
    hands.choose("book.to_score", "Play Encore 1")
    assert (hands.run.outcome, hands.run.setup.encore) == (None, 1)


def test_the_title_changes_after_a_victory(launch):
    def sky(hands):
        return hands.look().get_at((110, 170))

    hands = launch(wishes=Wishes())
    night = sky(hands)
    hands.launcher.begin(setup_of())
    end(hands, Outcome.VICTORY)
    hands.choose("book.to_score", "score.menu")
    assert isinstance(hands.top, TitleScreen)
    assert sum(sky(hands)) > sum(night) + 100


@pytest.mark.parametrize("terms", [{"has_typed_seed": True}, {"start_floor": 2}, {"invincible": True}])
def test_a_typed_seed_and_playtests_ignore_locks(launch, terms):
    assert newcomer(launch, **terms).run.setup.locked == ()


@pytest.mark.parametrize("flags", [["--floor", "1"], ["--daily"], ["--encore", "1", "--seed", "4"]])
def test_so_do_those_that_the_command_line_starts(data, flags):
    app, start = open_game(parse([*flags, "--data-dir", str(data)]))
    start()
    locked = app.session.play.run.setup.locked
    app.close()
    assert locked == ()


def test_the_codex_fills_before_the_run_has_ended(launch, data):
    hands = newcomer(launch)
    hands.context.folder.finish_writing()
    assert {f"relic.{each}" for each in hands.session.play.choice.relics} < career_in(data).met


def test_players_of_the_last_release_get_credit_for_their_hall_once(launch, data):
    shutil.copytree(RELEASED_HALL, data / "hall")
    hands = launch()
    hands.wait(5)
    assert "feats" in notices(hands)
    hands.close()
    career = career_in(data)
    assert (len(career.runs), len(career.playtests), career.encores_open) == (3, 1, 1)
    assert {"curtain_call", "stage_door", "old_hand", "royal_audience", "upstaged"} < career.feats
    assert {"boss.bufo", "boss.king"} < career.met
    again = launch()
    again.wait(5)
    assert notices(again) == ""


def test_they_get_credit_for_their_records(launch, data):
    data.mkdir()
    records = {"version": 1, "floors_reached": [1, 2, 3, 4], "attacks_seen": ["tongue_lash"]}
    (data / "records.json").write_text(json.dumps(records))
    career = launch().context.folder.career
    assert (career.feats, career.met) == ({"deep_note"}, {"boss.bufo"})


def test_a_playtest_later_on_earns_nothing_through_the_records(launch):
    hands = launch()
    hands.launcher.begin(setup_of(start_floor=8))
    hands.context.stack.pop_to_first()
    hands.wait(3)
    assert 8 in hands.context.folder.records.floors_reached
    assert hands.context.folder.career.feats == set()


def test_a_feat_earned_outside_a_run_is_told_at_the_title(launch):
    hands = launch()
    hands.choose("menu.options")
    hands.context.folder.add_records(Records(recitals={"song light": RecitalScore(0.8, 20)}))
    hands.press("escape")
    hands.wait(3)
    assert "Soloist" in notices(hands)


@pytest.mark.parametrize("backups_too", [False, True])
def test_damaged_progress_comes_back_from_its_backup_or_the_hall(launch, data, backups_too):
    hands = newcomer(launch)
    end(hands)
    hands.close()
    for path in data.glob("progress*.json" if backups_too else "progress.json"):
        path.write_text('{"version": 1, "runs": [')
    hands = launch()
    hands.wait(3)
    assert "progress.json" in notices(hands)
    assert hands.context.folder.career.feats == {"opening_night"}
    assert len(list((data / "damaged").iterdir())) == 1 + backups_too


def test_progress_of_a_later_release_is_never_written_over(launch, data):
    data.mkdir()
    (path := data / "progress.json").write_text(later := '{"version": 99}')
    hands = newcomer(launch)
    end(hands)
    hands.close()
    assert path.read_text() == later


def test_two_copies_of_the_game_both_keep_their_progress(data):
    copies = [DataFolder(data), DataFolder(data)]
    assert [each.career for each in copies] == [Career(), Career()]
    for name, folder in zip("ab", copies, strict=True):
        folder.add_to_career(Career(runs=frozenset(name), bests={"score": ord(name)}))
        assert folder.finish_writing()
    assert career_in(data) == Career(runs=frozenset("ab"), bests={"score": ord("b")})


@pytest.mark.parametrize(("unwritable", "is_saved"), [("run.json", False), ("progress.json", True)])
def test_only_a_runs_own_file_decides_whether_it_is_saved(launch, monkeypatch, unwritable, is_saved):
    hands, write = newcomer(launch), Document.write

    def write_unless_full(document, value):
        if document.path.name == unwritable:
            raise Problem("unwritable", file=unwritable, cause="No space left on device")
        write(document, value)

    monkeypatch.setattr(Document, "write", write_unless_full)
    # A new monster, so that the career is written just after the run.
    hands.run.visited.add(next(iter(hands.run.plan.monsters)))
    assert hands.session.save_now() is is_saved


def plant_in_hall(data, **fields):
    plant(data, replace(bot_until(bool, invincible=False).snapshot(), outcome=Outcome.DEFEAT, **fields))
    return data / "hall" / "planted.json"


def career_after_a_launch(launch, data):
    hands = launch()
    hands.wait(3)
    hands.close()
    return career_in(data)


def test_an_absurd_score_in_the_hall_leaves_the_career_readable(launch, data):
    plant_in_hall(data, tally=Tally(kills=MOST_TALLIED))
    assert career_after_a_launch(launch, data).best_score == MOST_TALLIED


def test_an_entry_whose_name_is_not_unicode_is_credited_once(launch, data):
    entry = plant_in_hall(data)
    need_names_that_are_not_unicode(data)
    entry.rename(entry.with_stem(f"campe{NOT_UNICODE}n"))
    assert [len(career_after_a_launch(launch, data).runs) for _ in range(2)] == [1, 1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_career_saved_by_hand_is_read_and_has_won_no_more_encores_than_there_are(data, encoding):
    data.mkdir()
    (data / "progress.json").write_text('{\n"bests": {"ladder": 99}\n}', encoding, newline="\r\n")
    assert career_in(data).adventures_ladder == 1 + LAST_ENCORE


def test_a_hero_that_can_no_longer_be_made_tries_again_as_one_who_can(launch):
    hands = launch()
    gone = setup_of()
    hands.launcher.try_again(replace(gone, hero=replace(gone.hero, race="dryad")))
    assert hands.run.character.race.id in hands.context.content.races
