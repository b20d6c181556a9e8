"""A run's whole replay: across sittings, kills and full disks, and into the hall."""

import errno
import gzip
import json
import shutil

import pytest

from game.cli import main
from game.playtest.bots.autoplay import AutoplayBot
from game.playtest.playback import Playback
from game.scenes.menus.hall_entry import HallEntryScreen
from game.storage import disk, replays
from game.storage.folder import DataFolder
from game.storage.problems import Damaged
from game.storage.replay_shelf import RECENT_REPLAYS, Keeping
from game.storage.replays import LARGEST_REPLAY_BYTES, Recorder, read_replay, write_replay
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.realtime.commands import Tick
from game.systems.run import course
from game.systems.run.state import Outcome
from tests.editions.test_golden import play_to_the_end
from tests.storage.playing import notices, plant, setup_of


def play_until(hands, is_so):
    session, bot = hands.session, AutoplayBot(1)
    while not is_so(session.play):
        session.send(bot.command(session.play))


def play_some(hands, commands=3):
    wanted = hands.session.commands_given + commands
    play_until(hands, lambda _: hands.session.commands_given == wanted)


def in_a_fight(play):
    return play.realtime and len(play.realtime.pool) > 3


def only_replay(data):
    [path] = data.glob("replays/*/*.replay")
    return path


def sitting(launch, setup=None):
    hands = launch()
    if setup:
        hands.launcher.begin(setup)
    else:
        hands.choose("menu.continue")
    return hands


def end_a_run(hands, name="Alba"):
    hands.launcher.begin(setup_of(name, start_floor=3, start_at_boss=True))
    for _ in range(20_000):
        if hands.session.is_over:
            break
        hands.session.send(Tick())
    hands.context.stack.pop_to_first()
    hands.wait()


def test_a_replay_goes_from_the_door_through_every_sitting(launch, data, capsys):
    first = sitting(launch, setup_of(start_floor=2, invincible=True))
    play_until(first, in_a_fight)
    first.close()
    second = sitting(launch)
    play_some(second, 200)
    second.close()
    third = sitting(launch)
    play_some(third, 50)
    third.close()
    replay = read_replay(only_replay(data))
    assert [each.start.floor.number for each in replay.sittings] == [2, 3, 3]
    assert replay == read_replay(data / "last-run.replay")
    assert main(["replay", str(only_replay(data)), "--headless"]) == 0
    assert json.loads(capsys.readouterr().out)["checksum"] == third.session.play.checksum()


def test_a_kill_loses_only_the_floor_that_was_being_played(launch, data, tmp_path):
    hands = sitting(launch, setup_of(invincible=True))
    play_until(hands, lambda play: play.run.floor == 2)
    play_some(hands, 5)
    hands.context.folder.finish_writing()
    shutil.copytree(data, tmp_path / "killed")
    hands.close()
    shutil.rmtree(data)
    shutil.copytree(tmp_path / "killed", data)
    again = sitting(launch)
    play_some(again)
    again.close()
    playback = Playback(own_content(), read_replay(only_replay(data)))
    assert [chapter.floor for chapter in playback.chapters] == [1, 2]
    for each in (playback, playback.at(playback.chapters[1])):
        assert (play_to_the_end(each), each.play.checksum()) == (None, again.session.play.checksum())


def test_a_sitting_in_which_nothing_is_done_adds_nothing(launch, data):
    hands = sitting(launch, setup_of())
    play_some(hands)
    hands.close()
    sitting(launch).close()
    assert read_replay(only_replay(data)).sequels == []


@pytest.mark.parametrize(
    ("spoil", "told", "is_replaced"),
    [
        (lambda raw: raw[:-30], "is damaged", True),
        (lambda raw: b'{"rules": "", "version": 99}', "newer version", False),
    ],
)
def test_a_replay_that_cant_be_read_never_stops_its_run(launch, data, spoil, told, is_replaced):
    hands = sitting(launch, setup_of())
    play_some(hands)
    hands.close()
    path = only_replay(data)
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    again = sitting(launch)
    assert told in notices(again)
    play_some(again)
    again.close()
    assert (next((data / "damaged").iterdir()) if is_replaced else path).read_bytes() == spoilt
    assert not is_replaced or read_replay(path).ticks == 3


def test_a_full_disk_leaves_the_earlier_sittings_and_a_replay_can_still_be_kept(launch, data, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    hands = sitting(launch, setup_of())
    play_some(hands)
    hands.close()
    before, again = only_replay(data).read_bytes(), sitting(launch)
    monkeypatch.setattr(disk.os, "fsync", refuse)
    play_some(again)
    course.end_run(again.run, Outcome.DEFEAT)
    again.context.stack.pop_to_first()
    again.choose("menu.hall", "Alba", "hall.keep")
    assert (only_replay(data).parent.name, only_replay(data).read_bytes()) == ("kept", before)


def test_a_replay_that_has_outgrown_the_limit_stays_as_it_was(launch, data, monkeypatch):
    hands = sitting(launch, setup_of())
    play_some(hands)
    hands.close()
    size = len(gzip.decompress(only_replay(data).read_bytes()))
    monkeypatch.setattr(replays, "LARGEST_REPLAY_BYTES", size + 1)
    again = sitting(launch)
    play_some(again)
    again.close()
    assert "has outgrown" in " ".join(again.app.problems)
    assert read_replay(only_replay(data)).sequels == []


def test_a_small_file_that_expands_beyond_the_limit_is_refused(tmp_path):
    (path := tmp_path / "a.replay").write_bytes(gzip.compress(b" " * 2 * LARGEST_REPLAY_BYTES, 1))
    with pytest.raises(Damaged, match="larger than"):
        read_replay(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_only_the_latest_the_kept_and_the_living_have_replays(data, encoding):
    play = Playthrough.begin(own_content(), setup_of())
    replay, shelf = Recorder(play).finish(), DataFolder(data).runs.replays
    plant(data, play.snapshot(), "living", saved_at=1.0)
    course.end_run(play.run, Outcome.DEFEAT)
    ended = [f"ended-{99 - moment}" for moment in range(RECENT_REPLAYS + 3)]
    for moment, run_id in enumerate(ended):
        plant(data, play.snapshot(), run_id, saved_at=1e9 + moment)
    latest = data / "hall" / f"{ended[-1]}.json"
    latest.write_text(latest.read_text("utf-8"), encoding)
    for run_id in ("living", *ended):
        shelf.adopt(run_id, replay)
    shelf.keep(ended[0], Keeping.KEPT)
    folder = DataFolder(data)
    folder.runs.replays.thin_out()
    folder.finish_writing()
    keepings = list(map(shelf.keeping_of, ("living", *ended)))
    assert keepings == [Keeping.RECENT, Keeping.KEPT, None, None, *[Keeping.RECENT] * RECENT_REPLAYS]


def test_a_replay_is_kept_watched_given_away_and_let_go(launch, data, tmp_path):
    hands = launch()
    end_a_run(hands)
    ending = hands.session.play.checksum()
    hands.choose("menu.hall", "Alba", "hall.keep")
    assert str(only_replay(data)) in hands.top.message and only_replay(data).parent.name == "kept"
    shutil.copy(only_replay(data), tmp_path / "gift.replay")
    hands.choose("common.ok", "hall.watch_this")
    hands.press("up", "up", "up")
    hands.until(lambda: isinstance(hands.top, HallEntryScreen))
    assert (hands.session.play.checksum(), hands.app.problems) == (ending, [])
    hands.choose("hall.release")
    assert only_replay(data).parent.name == "recent"
    hands.drop(tmp_path / "gift.replay")
    assert hands.launcher.is_playing


def test_a_replay_that_another_copy_has_taken_away_is_said_to_be_gone(launch, data):
    hands = launch()
    end_a_run(hands)
    hands.choose("menu.hall", "Alba")
    only_replay(data).unlink()
    hands.choose("hall.keep")
    assert "no longer there" in notices(hands) and hands.widget("hall.watch_this").refusal


@pytest.mark.parametrize("is_its_own", [True, False])
def test_an_earlier_releases_run_is_offered_the_last_replay_if_that_is_its_own(launch, data, is_its_own):
    hands = launch()
    end_a_run(hands)
    hands.close()
    shutil.rmtree(data / "replays")
    if not is_its_own:
        other = Playthrough.begin(own_content(), setup_of("Bruno"))
        write_replay(data / "last-run.replay", Recorder(other).finish())
    hands = launch()
    hands.choose("menu.hall", "Alba")
    assert ("has no replay" in hands.widget("hall.watch_this").refusal) != is_its_own
