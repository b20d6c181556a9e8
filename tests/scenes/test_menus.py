import pygame
import pytest

from game.rpg.attributes import Attribute
from game.rpg.origins import BodyType, Sex
from game.scenes.menus.creation import CreationScreen
from game.scenes.menus.title import TitleScreen
from game.scenes.play.duel.turn_combat import TurnCombat
from game.scenes.play.exploring.exploration import Exploration
from game.scenes.shell.dialogue import Dialogue
from game.systems.content.editions import own_content
from game.systems.run.setup import Difficulty, Mode


def test_two_presses_and_a_door_lead_to_the_first_fight(hands):
    hands.press("return", "return")
    assert isinstance(hands.top, Exploration)
    keys = {"north": "w", "east": "d", "south": "s", "west": "a"}
    route = next(way for room, way in hands.run.map.routes(0).items() if room in hands.run.plan.monsters)
    for side in route:
        hands.press(keys[side])
        hands.wait(60)
    assert isinstance(hands.top, TurnCombat)


def test_every_choice_on_the_creation_screen_reaches_the_run(hands):
    hands.choose("menu.adventure", "creation.name")
    hands.type("Begoña {x}")
    hands.press("return")
    hands.choose(
        "creation.sex", "creation.body", "creation.race", "creation.character_class", "creation.seed"
    )
    hands.type("4x2")
    hands.press("return")
    hands.choose("creation.turn_difficulty", "creation.realtime_difficulty", "creation.realtime_difficulty")
    hands.choose("creation.begin")
    setup = hands.run.setup
    assert (setup.hero.name, setup.hero.sex, setup.hero.body) == ("Begoña {x}", Sex.MALE, BodyType.SLIM)
    assert (setup.hero.race, setup.hero.character_class, setup.seed) == ("human", "mage", 42)
    assert (setup.turn_difficulty, setup.realtime_difficulty) == (Difficulty.HARD, Difficulty.EASY)


def test_points_move_between_attributes_and_must_all_be_spent(hands):
    hands.choose("menu.adventure")
    before = dict(hands.top.draft.points)
    hands.choose("attribute.int.name")
    assert hands.top.draft.points == before
    hands.point(hands.widget("attribute.con.name").area.center)
    hands.press("left")
    hands.choose("creation.begin")
    assert isinstance(hands.top, CreationScreen)
    assert "1 point to spend" in hands.widget("creation.begin").refusal
    hands.choose("attribute.int.name", "creation.begin")
    assert hands.run.setup.hero.points[Attribute.INT] == before[Attribute.INT] + 1


@pytest.mark.parametrize("hero", own_content().heroes, ids=lambda hero: hero.name)
def test_each_ready_made_hero_is_a_quick_start(hands, hero):
    hands.choose("menu.adventure", hero.name)
    hands.press("return")
    assert hands.run.setup.hero == hero


def test_escape_begins_on_the_first_real_time_floor(hands):
    hands.choose("menu.escape", "creation.begin")
    assert (hands.run.setup.mode, hands.run.floor, hands.top.name) == (Mode.ESCAPE, 3, "bullet_floor")


def test_options_apply_at_once_and_are_remembered(open_game):
    hands = open_game(language=None)
    hands.choose("menu.options", "options.music_volume", "options.colour_blind")
    hands.choose("options.language", "options.language")
    assert hands.widget("Música").value == "80%"
    hands.close()
    again = open_game(language=None)
    assert (again.context.settings.music_volume, again.context.settings.colour_blind) == (80, True)
    assert again.widget("Nueva aventura")


@pytest.mark.parametrize(("preferred", "language"), [(["gl", "es"], "es"), (["fr"], "en"), ([], "en")])
def test_the_language_follows_the_system(open_game, monkeypatch, preferred, language):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": each} for each in preferred])
    assert open_game(language=None).context.text.language == language


def test_an_assist_marks_the_run_even_once_turned_off(hands):
    hands.press("return", "return")
    assert not hands.run.assisted
    for _ in range(2):
        hands.press("escape")
        hands.choose("menu.options", "options.slow_bullets", "common.back", "pause.resume")
    assert hands.run.assisted
    assert not hands.run.assists.slow_bullets


@pytest.mark.parametrize("late_ms", [-300, 150, 900])
def test_tapping_along_sets_the_delay(hands, late_ms):
    hands.choose("menu.options", "options.calibrate")
    clock = hands.context.clock
    for tick_ms in [bar * 2400 + beat * 600 for bar in range(1, 5) for beat in range(3)]:
        hands.until(lambda due=tick_ms + late_ms: clock.now_ms() >= due)
        hands.press("z")
    assert hands.context.settings.offset_ms == pytest.approx(late_ms, abs=17)


def test_a_dropped_file_that_is_no_beatmap_is_named_and_the_game_goes_on(hands, tmp_path):
    (tmp_path / "notes.osz").write_text("shopping list")
    hands.drop(tmp_path / "notes.osz")
    assert isinstance(hands.top, Dialogue) and "notes.osz" in hands.top.message
    hands.press("return")
    assert isinstance(hands.top, TitleScreen)


def test_quit_empties_the_stack(hands):
    hands.choose("menu.quit")
    assert hands.top is None
