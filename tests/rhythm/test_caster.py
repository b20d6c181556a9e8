import pytest

from game.core.streams import Stream
from game.core.units import Direction
from game.rhythm.caster import Caster, NoteJudged, PatternEnded
from game.rhythm.notes import Judgement, Note, Press


@pytest.fixture
def caster(song):
    caster = Caster(Stream(1, "notes"))
    caster.begin(song, 0)
    return caster


def click(caster, error_ms=0):
    note = caster.notes[0]
    return caster.press(Press(note.due_ms + error_ms, note.x, note.y))


@pytest.mark.parametrize(
    ("error_ms", "judgement"),
    [
        (0, "perfect"),
        (-80, "perfect"),
        (81, "good"),
        (-140, "good"),
        (141, "ok"),
        (200, "ok"),
        (-201, "miss"),
    ],
)
def test_a_click_is_judged_by_its_own_time(caster, error_ms, judgement):
    (event,) = click(caster, error_ms)
    assert (event.judgement, event.error_ms) == (judgement, error_ms)


def test_hits_raise_the_combo_and_a_miss_ends_it(caster):
    click(caster)
    click(caster)
    assert caster.combo == 2
    events = caster.advance(caster.notes[0].due_ms + 201)
    assert events[-1] == PatternEnded(share_hit=2 / 3, combo=0)
    assert (caster.best_combo, caster.notes_hit, caster.accuracy) == (2, 2, 2 / 3)


def test_a_short_rest_follows_a_pattern(caster):
    end_ms = caster.notes[-1].due_ms
    while caster.notes:
        click(caster)
    assert not caster.is_ready(end_ms + 100)
    assert caster.is_ready(end_ms + 250)


def test_only_the_next_note_can_be_hit(caster):
    first, second, _ = caster.notes
    assert caster.press(Press(first.due_ms, second.x, second.y)) == []
    assert click(caster, 10) == [NoteJudged(first, Judgement.PERFECT, 10, 1)]


@pytest.mark.parametrize(
    ("x", "y", "button"), [(0, -50, "north"), (50, 9, "east"), (9, 50, "south"), (-50, 0, "west")]
)
def test_a_notes_button_is_its_side_of_the_hero(x, y, button):
    assert Note(1, 0, x, y).button == button


def test_the_right_button_hits_and_a_wrong_one_misses(caster):
    first, second, _ = caster.notes
    assert caster.press(Press(first.due_ms, button=first.button))[0].judgement == "perfect"
    assert caster.press(Press(second.due_ms, button=second.button.opposite))[0].judgement == "miss"


@pytest.mark.parametrize("period_ms", [30, 100, 200])
@pytest.mark.parametrize("aim", ["at the note", "anywhere", "buttons"])
def test_clicking_wildly_does_not_pay(song, period_ms, aim):
    caster, luck = Caster(Stream(1, "notes")), Stream(2)
    for now_ms in range(0, 120_000, period_ms):
        if caster.is_ready(now_ms):
            caster.begin(song, now_ms)
        if aim == "buttons":
            caster.press(Press(now_ms, button=luck.choice(list(Direction))))
        elif aim == "anywhere":
            caster.press(Press(now_ms, luck.between(-120, 120), luck.between(-100, 100)))
        elif caster.notes:
            caster.press(Press(now_ms, caster.notes[0].x, caster.notes[0].y))
    assert caster.tally.total() > 60
    assert caster.notes_hit < 0.1 * caster.tally.total()


def test_wide_timing_forgives_half_as_much_again(caster):
    caster.wide_timing = True
    assert click(caster, 300)[0].judgement == "ok"


def test_automatic_casting_hits_every_note(caster):
    caster.automatic = True
    assert caster.advance(caster.notes[-1].due_ms)[-1] == PatternEnded(1.0, 3, all_perfect=True)
