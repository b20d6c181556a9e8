from msgspec.structs import replace

from game.engine.controls import Device
from game.rpg.gear import Hand
from game.rpg.origins import Sex
from game.scenes.menus.practice import PracticeScreen
from game.scenes.play.practice.sessions import TutorialSession
from game.storage.records import Records
from game.systems.practice.tutorial import Lesson
from game.view.portraits import look_of, starting_look
from tools.driving.stand_in import StandIn


def test_only_what_has_been_met_can_be_practised(open_game):
    hands = open_game(invincible=True)
    hands.choose("menu.practice")
    assert hands.widget("? ? ?").refusal
    hands.choose("practice.floors")
    assert hands.widget("Floor 6").refusal
    hands.launcher.begin(hands.launcher.setup(floor=6, at_boss=True))
    hands.until(lambda: len(hands.session.play.realtime.pool))
    hands.close()
    again = open_game()
    again.choose("menu.practice")
    assert again.widget("boss.mycelia.name").detail == "1 of 6 attacks seen"
    again.choose("practice.floors")
    assert not again.widget("Floor 6").refusal


def test_an_attack_keeps_a_best_and_is_retried_at_a_press(hands):
    hands.context.folder.add_records(Records(attacks_seen=frozenset(["pond_ripples"])))
    hands.choose("menu.practice", "boss.bufo.name", "attack.pond_ripples.name")
    hands.until(lambda: hands.session.best)
    first = hands.session
    assert first.best.wounds > 0
    hands.press("r")
    assert hands.session is not first
    assert hands.top.name == "boss_room"
    assert hands.session.play.realtime.song_tick < 2
    assert not hands.context.folder.runs.saved()


def test_a_floor_ends_in_a_verdict_and_a_retry(hands):
    hands.choose("menu.practice", "practice.floors", "Floor 1")
    hands.run.character.invincible = True
    StandIn(hands, Device.MOUSE).play_until(lambda: hands.session.is_over)
    hands.wait()
    assert hands.context.folder.records.bests["floor.1"].seconds > 0
    hands.choose("pause.retry")
    assert (hands.top.name, hands.run.floor, hands.run.visited) == ("exploration", 1, {0})


def save_hammerer(hands):
    """A hero of the player's own, who has changed weapon since setting out."""
    setup = hands.launcher.setup()
    hands.launcher.begin(replace(setup, hero=replace(setup.hero, name="Zoë", sex=Sex.MALE)))
    hands.run.character.wield(hands.run.content.weapon("coopers_mallet", 2))
    hands.press("escape")
    hands.choose("bed.save")


def test_the_tutorial_is_finished_by_doing_what_it_says(hands):
    hands.frames_between_drawings = 120
    save_hammerer(hands)
    hands.choose("menu.practice", "lesson.title")
    tutorial, stand_in, lessons = hands.session.tutorial, StandIn(hands, Device.MOUSE), set()
    stand_in.take_first_lessons(tutorial)
    stand_in.play_until(lambda: lessons.add(tutorial.lesson) or tutorial.lesson is Lesson.DONE)
    assert {Lesson.HOLD, Lesson.UNDER_FIRE, Lesson.SKILL} <= lessons
    hands.until(lambda: isinstance(hands.top, PracticeScreen))


def test_help_teaches_the_saved_hero_or_else_a_new_one_with_their_own_weapon(hands):
    hands.choose("menu.help", "lesson.title")
    assert look_of(hands.run.character) == starting_look(hands.run.content, hands.launcher.hero())
    assert hands.run.character.level == 1
    hands.context.stack.pop_to_first()
    save_hammerer(hands)
    hands.choose("menu.help", "lesson.title")
    hero = hands.run.character
    assert (hero.name, hero.sex, hero.hands[Hand.RIGHT].id) == ("Zoë", Sex.MALE, "coopers_mallet")


def test_a_newcomer_is_taught_once_before_the_first_real_time_floor(hands):
    hands.choose("menu.escape", "creation.begin")
    assert isinstance(hands.top.session, TutorialSession)
    lent, own = hands.top.run.character, hands.run.character
    assert lent is not own
    assert (lent.name, lent.hands, lent.skills) == (own.name, own.hands, own.skills)
    hands.press("escape")
    hands.choose("lesson.skip_button")
    assert hands.top.session is hands.session
    hands.press("escape")
    hands.choose("bed.save", "menu.continue")
    assert hands.top.session is hands.session


def test_a_pause_is_not_counted_in_a_time(hands):
    hands.choose("menu.practice", "practice.floors", "Floor 1")
    hands.wait(120)
    hands.press("escape")
    hands.wait(600)
    assert round(hands.session.seconds_played) == 2


def test_closing_the_window_does_not_skip_the_tutorial(open_game):
    hands = open_game()
    hands.choose("menu.escape", "creation.begin")
    hands.close()
    again = open_game()
    again.choose("menu.continue")
    assert isinstance(again.top.session, TutorialSession)


def test_the_menu_is_described_again_only_when_it_may_have_changed(hands):
    hands.choose("menu.practice")
    entries = hands.top.entries()
    hands.look()
    assert hands.top.entries() is entries
    hands.choose("practice.floors")
    hands.context.folder.add_records(Records(attacks_seen=frozenset(["pond_ripples"])))
    hands.choose("common.back")
    assert not hands.widget("boss.bufo.name").refusal
