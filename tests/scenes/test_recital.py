import pygame
import pytest

from game.engine.controls import Device
from game.rhythm.notes import Judgement
from game.scenes.menus.recital import RecitalScreen
from game.scenes.play.realtime.input import label_of_note
from game.scenes.play.recital.arena import Arena
from game.scenes.play.recital.results import ResultsScreen
from game.scenes.play.session import ReplaySession
from game.storage.replays import read_replay
from game.view.ui.pad_pictures import RIGHT_BUMPER
from tests.recitals import mapped, music
from tests.scenes.test_real_time import ARROWS, floor_of, next_note_when_due, place_of
from tools.driving.virtual_pad import VirtualPad

FACE_BUTTONS = {"north": "y", "south": "a", "west": "x", "east": "b"}


def begin(hands, track=None, *choices):
    hands.frames_between_drawings = 60
    hands.launcher.offer_recital(track or music(3))
    hands.wait()
    hands.choose(*choices, "recital.begin")
    hands.finish_work()
    hands.until(lambda: floor_of(hands).caster.notes)


def play_through(hands, late_ms=0):
    """By clicks, as a hero who can't be hurt but who is not marked so."""
    stage = floor_of(hands)
    stage.hits_cost_hearts = False
    for note in stage.programme.notes:
        for ms, down in ((note.due_ms, True), (note.end_ms, False)):
            hands.until(lambda ms=ms: hands.context.clock.now_ms() >= ms + late_ms - 8)
            hands.hold_click(place_of(note), down=down)
    hands.until(lambda: isinstance(hands.top, ResultsScreen))


def test_it_is_reached_from_the_title_by_keys_alone(hands):
    hands.press("down", "down", "right", "return")
    hands.finish_work()
    hands.choose("Barrel Run")
    hands.finish_work()
    assert isinstance(hands.top, RecitalScreen)
    hands.press("return")
    hands.finish_work()
    assert isinstance(hands.top, Arena)
    assert hands.context.clock.track.title == "Barrel Run" and hands.context.clock.now_ms() < 0


def test_a_best_is_kept_for_its_density_and_is_not_lost_to_a_worse(open_game):
    hands = open_game()
    begin(hands, None, "recital.density_label")
    play_through(hands)
    assert hands.session.is_new_best
    hands.press("r")
    hands.until(lambda: isinstance(hands.top, ResultsScreen))
    assert (hands.session.is_new_best, hands.session.recital.score.grade) == (False, "D")
    hands.close()
    again = open_game()
    assert again.context.settings.recital_density == "busy"
    assert {name: best.grade for name, best in again.context.folder.records.recitals.items()} == {
        "song:test busy": "S"
    }
    assert not again.context.folder.last_replay.exists()
    assert read_replay(again.context.folder.last_recital).recital.density == "busy"


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_it_is_played_and_retried_with_buttons_alone(hands, pad, device):
    def tap(key, button, frames=1):
        for down in (True, False):
            hands.hold(key, down=down) if device == "keys" else pad.hold(f"pad:{button}", down=down)
            hands.wait(frames if down else 1)

    hands.frames_between_drawings = 60
    hands.launcher.offer_recital(music(5))
    hands.finish_work()
    tap("return", "a")
    first, stage = hands.session, floor_of(hands)
    for note in stage.programme.notes:
        hands.until(lambda note=note: hands.context.clock.now_ms() >= note.due_ms - 16)
        tap(ARROWS[note.button], FACE_BUTTONS[note.button], 1 + note.hold_ms * 60 // 1000)
    hands.until(lambda: isinstance(hands.top, ResultsScreen))
    assert first.recital.score.accuracy == 1 and any(note.hold_ms for note in stage.programme.notes)
    tap("return", "a")
    assert isinstance(hands.top, Arena) and hands.session is not first


def test_retry_is_at_once_in_play_and_as_the_hero_falls(hands):
    begin(hands, music(30))
    for hearts in (5, 0):
        first = hands.session
        hands.until(lambda: floor_of(hands).song_ms > 0)
        hands.run.hearts = hearts
        hands.wait(2)
        hands.press("r")
        assert hands.session is not first and isinstance(hands.top, Arena)
        assert hands.context.clock.now_ms() < -1900 and hands.run.hearts == 5


def test_the_delay_is_set_from_the_errors_and_can_be_put_back(hands):
    hands.context.change_settings(offset_ms=100)
    begin(hands, music(15))
    play_through(hands, late_ms=50)
    hands.choose("Set audio delay")
    assert hands.context.settings.offset_ms == pytest.approx(150, abs=8)
    hands.choose("Put back")
    assert hands.context.settings.offset_ms == 100


def test_the_replay_is_watched_from_the_results(open_game):
    hands = open_game(invincible=True)
    begin(
        hands,
        mapped([(0, 60, 60, 400), (900, 300, 300)], seconds=2),
        "recital.density_label",
        "recital.density_label",
    )
    play_through(hands)
    results, checksum = hands.top, hands.session.play.checksum()
    assert hands.widget("Audio delay").refusal and not hands.session.is_new_best
    hands.choose("recital.watch")
    watched = hands.top.session
    hands.until(lambda: hands.top is results)
    assert isinstance(watched, ReplaySession) and watched.play.checksum() == checksum
    assert watched.play.score.accuracy == 1


def test_in_a_duet_only_the_partners_device_plays_and_the_prompts_are_each_players_own(hands, pad):
    begin(hands, music(30), "duet.tag")
    stage = floor_of(hands)
    assert hands.context.partner is Device.MOUSE and stage.run.is_duet
    pad.tap("pad:dpad_left")
    hands.wait()
    note = next_note_when_due(hands)
    hands.press(ARROWS[note.button])
    assert not stage.caster.tally
    hands.click(place_of(note), "right")
    assert stage.dodge.is_ready
    hands.click(place_of(note))
    assert stage.caster.tally == {Judgement.PERFECT: 1}
    assert (label_of_note(note, hands.context), hands.context.prompt("dodge")) == ("1", RIGHT_BUMPER)


def test_a_duet_in_a_run_has_denser_patterns_and_ends_when_the_partner_leaves(boss_fight):
    hands, floor = boss_fight, floor_of(boss_fight)
    for steps, count in ((1, 5), (3, 3)):
        hands.press("escape")
        hands.choose("menu.options", *["duet.tag"] * steps, "common.back", "pause.resume")
        hands.until(lambda: not floor.caster.notes)
        hands.until(lambda: floor.caster.notes)
        assert len(floor.caster.notes) == count
    assert hands.session.recorder.finish().steps and not hands.run.assisted


def test_a_title_is_only_ever_text(hands):
    track = music(3)
    begin(hands, type(track)(**vars(track) | {"title": "<red>{0} " + "W" * 70}))
    play_through(hands)
    assert isinstance(hands.look(), pygame.Surface) and hands.app.problems == []


def test_of_two_pads_the_one_that_steers_plays_no_note(hands, pad):
    begin(hands, music(30), "duet.tag", "duet.tag")
    second = VirtualPad()
    hands.wait()
    pad.tap("pad:dpad_left")
    note = next_note_when_due(hands, early_ms=30)
    for each, tally in ((pad, {}), (second, {Judgement.PERFECT: 1})):
        each.tap(f"pad:{FACE_BUTTONS[note.button]}")
        hands.wait()
        assert floor_of(hands).caster.tally == tally
    second.unplug()


def test_the_movers_keys_neither_play_nor_hold_the_partners_notes(hands):
    begin(hands, mapped([(0, 60, 60, 400)], seconds=9), *["recital.density_label"] * 2, *["duet.tag"] * 3)
    note = next_note_when_due(hands, early_ms=50)
    hands.press("z", "z")
    hands.hold("z")
    hands.hold(ARROWS[note.button])
    hands.until(lambda: hands.context.clock.now_ms() >= note.end_ms)
    hands.hold(ARROWS[note.button], down=False)
    hands.wait()
    assert floor_of(hands).caster.tally == {Judgement.PERFECT: 1}


def test_presses_under_another_delay_or_by_the_assist_say_nothing_of_this_one(hands):
    begin(hands, music(30))
    review = floor_of(hands).review
    hands.click(place_of(next_note_when_due(hands)))
    assert len(review.errors_ms) == 1
    hands.press("escape")
    hands.context.change_settings(offset_ms=100, auto_cast=True)
    hands.choose("pause.resume")
    hands.until(lambda: len(review.timings) > 3)
    assert review.errors_ms == []


def test_a_partner_who_joins_midway_sets_no_solo_best_and_a_retry_given_up_keeps_the_replay(hands):
    begin(hands)
    hands.context.partner = Device.MOUSE
    play_through(hands)
    finished = hands.session
    assert finished.recital.score.grade == "S" and not hands.context.folder.records.recitals
    hands.press("r")
    hands.wait(5)
    hands.close()
    assert read_replay(hands.context.folder.last_recital).ticks == finished.recorder.finish().ticks
