import logging

import pytest
from msgspec.structs import replace

from game.core.text import LANGUAGES
from game.scenes.play.duel.turn_combat import TurnCombat
from game.scenes.play.endings.dawn import EndingScreen
from game.scenes.play.exploring.exploration import Exploration
from game.scenes.play.story.boss_voice import GREETING_SECONDS
from game.scenes.play.story.interlude import Interlude
from game.scenes.play.story.telling import script_of
from game.storage.runs import Runs
from game.systems.run.course import fall
from game.systems.run.setup import Mode
from game.systems.story.endings import Ending, ending_of
from game.view.exploring import stairway
from game.view.ui import lettering
from tools.driving import situations, story_tour
from tools.driving.stand_in import DEAF_FRAMES


@pytest.fixture
def reader(hands):
    hands.reads_story = True
    return hands


def begin(hands, **changes):
    hands.context.stack.pop_to_first()
    hands.launcher.begin(replace(hands.launcher.setup(), **changes))
    hands.wait(DEAF_FRAMES)


@pytest.mark.parametrize(
    "go_on", [lambda hands: hands.press("return"), lambda hands: hands.click((320, 100))]
)
def test_three_presses_take_a_newcomer_through_the_door_and_change_nothing(reader, go_on):
    begin(reader)
    before = reader.session.play.snapshot()
    for _ in range(3):
        assert isinstance(reader.top, Interlude)
        go_on(reader)
    assert isinstance(reader.top, Exploration)
    assert reader.session.play.snapshot() == before


@pytest.mark.parametrize(
    "skip", [lambda hands: hands.press("escape"), lambda hands: hands.choose("story.skip")]
)
def test_one_press_skips_the_door(reader, skip):
    begin(reader)
    skip(reader)
    assert isinstance(reader.top, Exploration)


def test_there_is_no_door_for_a_continued_run_or_a_later_floor(reader):
    begin(reader)
    reader.context.stack.pop_to_first()
    reader.launcher.resume(reader.context.folder.runs.saved().first().id)
    assert isinstance(reader.top, Exploration)
    begin(reader, start_floor=2)
    assert isinstance(reader.top, Exploration)


def test_a_bot_is_told_nothing(open_game):
    hands = open_game(autoplay=True)
    hands.reads_story = True
    begin(hands)
    assert not isinstance(hands.top, Interlude)


def test_the_king_names_the_last_hero_and_reads_the_hall_once(reader, monkeypatch):
    begin(reader, hero=replace(reader.launcher.hero(), name="{Bo}"))
    fall(reader.run, "monster.gargoyle")
    begin(reader)
    [line] = reader.top.lines
    assert "{Bo}" in line.words
    monkeypatch.delattr(Runs, "ended")
    assert "{Bo}" in script_of(reader.session).warning(1)
    monkeypatch.undo()


def test_the_king_speaks_before_his_duel(reader):
    story_tour.show(reader, story_tour.before_the_king(reader.context.content, reader.launcher.setup()))
    assert isinstance(reader.top, Interlude) and not reader.run.duel.begun
    reader.press("return", "return")
    assert isinstance(reader.top, TurnCombat)


def test_a_boss_speaks_while_the_fight_goes_on_and_again_as_it_falls(boss_fight):
    speech, floor = boss_fight.top.view.speech, boss_fight.session.play.realtime
    assert speech.is_showing and floor.caster.notes
    boss_fight.wait(round(60 * GREETING_SECONDS))
    assert not speech.is_showing
    boss_fight.context.change_settings(auto_cast=True)
    boss_fight.session.apply_assists()
    floor.boss[0].life, floor.boss[0].shield = 1, 0
    boss_fight.until(lambda: not floor.boss)
    assert speech.is_showing


def test_the_landing_tells_the_story_until_the_point_is_spent(hands, monkeypatch):
    said = []
    monkeypatch.setattr(stairway, "draw_speech", lambda canvas, words, *_, **__: said.append(words))
    story_tour.show(hands, situations.on_landing(hands.context.content, hands.launcher.hero(), 7))
    assert tuple(said[-2:]) == script_of(hands.session).landing(7)
    hands.press("return")
    hands.look()
    assert said[-2] == stairway.kings_line(hands.run, hands.context.text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ending_is_told_whole_with_the_longest_name(open_game, caplog, language):
    hands = open_game(language, bare=False)
    hands.reads_story, hands.frames_between_drawings = True, 0
    setup = replace(hands.launcher.setup(), hero=replace(hands.launcher.hero(), name="W" * 64))
    caplog.set_level(logging.DEBUG, lettering.log.name)
    for ending in Ending:
        play = story_tour.won(hands.context.content, setup, ending)
        assert ending_of(play.snapshot()) is ending
        story_tour.show(hands, play)
        assert isinstance(hands.top, Interlude) == (play.run.setup.mode is Mode.ADVENTURE)
        while isinstance(hands.top, Interlude):
            hands.look()
            hands.press("return")
        assert isinstance(hands.top, EndingScreen)
        hands.look()
    assert caplog.messages == []
