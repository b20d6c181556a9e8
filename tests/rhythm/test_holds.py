"""A hold note is pressed and let go in time. The first tier's windows are 80, 140 and 200 ms."""

import pytest

from game.core.streams import Stream
from game.rhythm.caster import Caster, HoldBegan, NoteJudged
from game.rhythm.notes import Press
from game.rhythm.scheduler import Phrasing


@pytest.fixture
def caster(song):
    """Its first note is held for a second."""
    caster = Caster(Stream(1, "notes"))
    caster.begin(song, 0, phrasing=Phrasing(hold="first", hold_beats=2))
    return caster


def press(caster, note, error_ms=0):
    return caster.press(Press(note.due_ms + error_ms, button=note.button))


def verdicts(events):
    return [event.judgement for event in events if isinstance(event, NoteJudged)]


@pytest.mark.parametrize(
    ("wide", "press_ms", "release_ms", "judgement"),
    [
        (False, 0, 0, "perfect"),
        (False, -80, 120, "perfect"),
        (False, -81, 0, "good"),
        (False, 0, -121, "good"),
        (False, 200, 121, "ok"),
        (False, 0, -300, "ok"),
        (False, 0, -301, "miss"),
        (False, 0, 5000, "ok"),
        (True, 120, -180, "perfect"),
        (True, -300, -450, "ok"),
        (True, 0, -451, "miss"),
    ],
)
def test_it_is_worth_the_worse_of_its_press_and_its_release(caster, wide, press_ms, release_ms, judgement):
    caster.wide_timing, note = wide, caster.notes[0]
    assert (press(caster, note, press_ms), caster.combo) == ([HoldBegan(note, press_ms)], 0)
    assert verdicts(caster.release(note.end_ms + release_ms))[0] == judgement
    assert not caster.is_holding


def test_pressed_too_early_or_never_it_is_missed_and_no_release_mends_that(caster, song):
    note = caster.notes[0]
    assert verdicts(press(caster, note, -201)) == ["miss"]
    assert caster.release(note.end_ms) == []
    caster.begin(song, 0, phrasing=Phrasing(hold="first"))
    assert caster.release(note.due_ms) == []
    assert verdicts(caster.advance(note.due_ms + 201)) == ["miss"]


def test_one_that_is_never_let_go_as_across_a_pause_still_counts(caster):
    note = caster.notes[0]
    press(caster, note)
    assert caster.advance(note.end_ms + 300) == []
    assert (verdicts(caster.advance(note.end_ms + 301)), caster.combo) == (["ok"], 1)


def test_no_release_after_its_end_is_a_miss_whatever_the_windows(song):
    for percent in range(50, 201, 5):
        caster = Caster(Stream(1))
        caster.begin(song, 0, phrasing=Phrasing(hold="first"))
        caster.window_scale, note = percent / 100, caster.notes[0]
        press(caster, note)
        assert verdicts(caster.release(note.end_ms + 3 * percent))[0] == "ok"


def test_another_press_is_ignored_in_the_middle_of_it_and_the_next_notes_ends_it(caster):
    held, following, _ = caster.notes
    press(caster, held)
    assert caster.press(Press(held.due_ms + 100, button=held.button.opposite)) == []
    assert verdicts(press(caster, following)) == ["ok", "perfect"]


def test_automatic_casting_holds_it_to_its_end_whatever_the_player_does(caster):
    caster.automatic, note = True, caster.notes[0]
    assert caster.advance(note.due_ms) == [HoldBegan(note)]
    assert caster.release(note.due_ms + 1) == press(caster, note, 999) == []
    assert verdicts(caster.advance(note.end_ms)) == ["perfect"]


@pytest.mark.parametrize(("automatic", "judgement"), [(False, "perfect"), (True, "ok")])
def test_the_assist_may_be_switched_in_the_middle_of_it(caster, automatic, judgement):
    caster.automatic, note = automatic, caster.notes[0]
    press(caster, note)
    caster.automatic = not automatic
    assert verdicts(caster.advance(note.end_ms + 301))[0] == judgement


def test_a_fight_that_ends_in_the_middle_of_it_leaves_nothing_held(caster, song):
    press(caster, caster.notes[0])
    caster.reset(7)
    caster.begin(song, 0)
    assert (caster.is_holding, caster.release(0), caster.combo) == (False, [], 7)
