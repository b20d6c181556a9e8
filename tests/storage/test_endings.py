"""A run that ends while the disk is full."""

import errno
from contextlib import contextmanager

import pytest

from game.scenes.play.endings.chronicle import ChronicleScreen
from game.storage import disk
from game.storage.folder import DataFolder
from game.systems.run import course
from game.systems.run.deeds import DeedKind
from game.systems.run.state import Outcome
from tests.storage.playing import notices, on_disk, plant, until_choosing
from tests.storage.test_saving import die, duel


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    @contextmanager
    def full():
        with monkeypatch.context() as patch:
            patch.setattr(disk.os, "fsync", refuse)
            yield

    return full


def continued(launch, data):
    plant(data, duel())
    hands = launch()
    hands.choose("menu.continue")
    until_choosing(hands)
    hands.context.folder.finish_writing()
    return hands


def end(hands, outcome):
    if outcome is Outcome.DEFEAT:
        die(hands)
    else:
        course.end_run(hands.run, outcome)
        hands.session.save_now()


def written(data):
    folder = DataFolder(data)
    folder.finish_writing()
    assert (list((data / "saves").iterdir()), len(list((data / "hall").iterdir()))) == ([], 1)
    return folder.runs.ended().first().run


@pytest.mark.parametrize("outcome", Outcome)
def test_it_is_over_for_good_and_reaches_the_hall_at_a_later_launch(launch, data, full_disk, outcome):
    hands = continued(launch, data)
    with full_disk():
        end(hands, outcome)
        hands.close()
        assert "No space left" in " ".join(hands.app.problems)
        assert len(list(data.glob("saves/*/run.json"))) == 1

        again = launch()
        with pytest.raises(LookupError):
            again.widget("menu.continue")
        again.choose("menu.hall", "Alba", "hall.read")
        assert isinstance(again.top, ChronicleScreen)
        again.close()
    run = written(data)
    assert run.outcome is outcome
    assert [deed.subject[:8] for deed in run.deeds if deed.kind is DeedKind.DIED] == ["monster."] * (
        outcome is Outcome.DEFEAT
    )


def test_it_reaches_the_hall_whole_if_there_is_room_before_the_game_is_closed(launch, data, full_disk):
    hands = continued(launch, data)
    with full_disk():
        end(hands, Outcome.DEFEAT)
        assert on_disk(hands) == []
    hands.close()
    assert written(data) == hands.session.play.snapshot()


def test_its_last_state_is_kept_in_its_save_if_only_the_hall_cannot_be_written(launch, data):
    hands = continued(launch, data)
    (data / "hall").write_text("A file in the way.")
    end(hands, Outcome.DEFEAT)
    assert on_disk(hands) == []
    hands.wait()
    assert "can't be written" in notices(hands)
    final = hands.session.play.snapshot()
    hands.close()
    (data / "hall").unlink()
    assert written(data) == final
