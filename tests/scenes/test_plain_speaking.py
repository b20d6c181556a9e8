"""What the screens say is true, and can be read by somebody who is new to the game."""

import itertools

import pytest
from pygame import Rect

from game.core.text import LANGUAGES, catalogue, plain
from game.dungeon.floor_map import RoomKind
from game.rpg.damage import AttackPlan, Clash, Strike, Swing
from game.rpg.gear import Weapon
from game.rpg.held_dice import HeldDice
from game.scenes.menus.creation import CreationScreen
from game.scenes.play.duel import panels
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.scenes.play.endings.dawn import EndingScreen
from game.scenes.play.landing.landing_scene import LandingScene
from game.systems.content.editions import own_content
from game.systems.duel.forecast import intent
from game.systems.events import Gauges, Side, Struck
from game.systems.playthrough import Playthrough
from game.systems.run.course import enter_room
from game.systems.run.setup import Mode, Setup
from game.systems.story.endings import Ending
from game.view.duel.actor import FEET
from game.view.duel.gauges import ARMOUR_BARS, LIFE_BARS
from game.view.duel.sum_steps import opening_figure, sum_steps
from game.view.exploring.room_settings import PLAIN_KINDS, setting_here, settings_for
from game.view.ui import lettering
from game.view.ui.comparisons import comparisons
from game.view.ui.relic_facts import glossary_of
from game.view.ui.relic_wording import rule_of
from tools.driving import situations
from tools.driving.story_tour import show, won

CONTENT = own_content()
HERO = CONTENT.heroes[0]
TEXT = catalogue("en")


@pytest.fixture
def hands(open_game):
    return open_game(bare=False)


def struck(side, clashes, *, critical=False, **figures):
    swings = tuple(Swing(each.attack_bonus, each.share_percent) for each in clashes)
    plan = AttackPlan(2, swings, 0, 0, 100, 0, 5, 0, magic=False)._replace(**figures)
    damage = plan.damage(sum(each.damage * each.share_percent for each in clashes), critical=critical)
    fighter = situations.past_the_door(CONTENT, Setup(seed=1, hero=HERO)).run.character
    return Struck(Strike(plan, 9, tuple(clashes), critical, damage), Gauges.of(side, fighter))


def duel(hands):
    show(hands, situations.before_duel(CONTENT, HERO, "rat_butcher"))
    hands.until(lambda: hands.top.is_choosing)
    hands.run.held, hands.run.monster.turns_taken = HeldDice((7, 4, 2)), 0
    hands.wait()
    return hands.top


def test_a_sum_below_the_minimum_shows_it_and_then_the_cunning():
    blow = struck(Side.HERO, [Clash(5, 2, 6, 6, 100)], flat_hundredths=100)
    assert opening_figure(blow.strike) == -5
    assert sum_steps(blow, TEXT) == [("Minimum", 1), ("Cunning +1", 2)]


def test_a_sum_names_the_skill_and_the_stats():
    blow = struck(Side.MONSTER, [Clash(9, 7, 6, 2, 100)], skill_percent=200, power_percent=14)
    assert opening_figure(blow.strike) == 8
    assert sum_steps(blow, TEXT) == [("Skill, 200%", 16), ("Stats +14%", 18)]


def test_every_sum_ends_at_the_damage_done():
    hands = (
        [Clash(3, 2, 4, 1, 70)],
        [Clash(9, 7, 6, 2, 100)],
        [Clash(9, 7, 6, 2, 100), Clash(4, 3, 1, 2, 70)],
    )
    for clashes, critical, skill, power in itertools.product(hands, (False, True), (100, 150), (0, 2, 20)):
        blow = struck(Side.MONSTER, clashes, critical=critical, skill_percent=skill, power_percent=power)
        figures = [opening_figure(blow.strike), *(step.damage for step in sum_steps(blow, TEXT))]
        assert figures[-1] == blow.strike.damage


def test_a_monsters_armour_is_as_large_as_its_life_and_both_are_explained(hands):
    tips = {each.area.topleft: plain(each.tip) for each in duel(hands).widgets()}
    armour, life = ARMOUR_BARS[Side.MONSTER], LIFE_BARS[Side.MONSTER]
    assert armour.size == life.size
    assert "Regains 1 a round" in tips[armour.topleft] and "it falls" in tips[life.topleft]


@pytest.mark.parametrize("language", LANGUAGES)
def test_defends_tip_begins_with_the_chance_of_being_hit_and_fits(hands, language):
    hands.context.change_settings(language=language)
    area, tip = duel(hands).tip_area, hands.widget("combat.defend").tip
    assert "40%" in tip.split(".")[0]
    assert len(lettering.wrap(tip, area.width)) <= 2


def test_a_next_move_that_has_no_room_above_the_monster_stands_aside(hands):
    duel(hands)
    rules, top = [panels.FightRule("interface/die", ("", "", ""))] * 2, 120
    head = Rect(FEET[Side.MONSTER][0] - 20, top, 40, 40)
    assert not panels.intent_area(intent(hands.run, None), TEXT, top, rules).colliderect(head)


@pytest.mark.parametrize(("language", "words"), [("en", "real time"), ("es", "tiempo real")])
def test_a_glossary_can_leave_real_time_out(language, words):
    relics, text = CONTENT.relics.values(), catalogue(language)
    assert all(words in line for line in glossary_of(relics, text))
    assert not any(words in line for line in glossary_of(relics, text, with_real_time=False))


def test_the_first_offer_leaves_it_out_and_an_escape_does_not(hands):
    show(hands, Playthrough.begin(CONTENT, Setup(seed=1, hero=HERO)))
    cards = [each for each in hands.top.widgets() if hasattr(each, "relic")]
    assert cards and not any("real time" in line for card in cards for line in hands.top.glossary(card))
    hands.context.stack.pop_to_first()
    hands.launcher.begin(hands.launcher.setup(Mode.ESCAPE))
    assert hands.session.knows_real_time


def test_the_hedgehog_pin_says_what_a_point_is_worth():
    assert "points of 5 damage" in rule_of(CONTENT.relics["hedgehog_pin"], TEXT)
    assert "deals 5" in TEXT("keyword.point.realtime")


def test_a_races_trait_explains_its_keywords(hands):
    creation = CreationScreen(hands.launcher, Mode.ADVENTURE)
    creation.draft.race = "orc"
    assert any(TEXT("keyword.rally.about") in each.tip for each in creation.widgets())


def test_a_second_press_after_the_attribute_point_buys_nothing(hands):
    show(hands, situations.on_landing(CONTENT, HERO, coins=500))
    assert hands.top.hint == "landing"
    for _ in range(2):
        hands.press("return")
        hands.wait(90)
    assert hands.run.coins == 500 and not isinstance(hands.top, LandingScene)


def test_a_hero_who_can_afford_nothing_is_told_to_sell_or_save(hands):
    show(hands, situations.on_landing(CONTENT, HERO, coins=0))
    assert hands.top.hint == "landing_too_dear"


@pytest.mark.parametrize("seed", range(4))
def test_a_region_deals_every_room_before_it_repeats_one(seed):
    dealt = []
    for floor in (1, 2):
        run = situations.past_the_door(CONTENT, Setup(seed=seed, hero=HERO, start_floor=floor)).run
        for room in (each for each in run.map.rooms if each.kind in PLAIN_KINDS):
            enter_room(run, room.id)
            dealt.append(setting_here(run))
    deck = len(settings_for("cellars", RoomKind.EMPTY))
    assert len(set(dealt[:deck])) == min(deck, len(dealt))


def test_each_hand_has_its_own_heading():
    hero = situations.past_the_door(CONTENT, Setup(seed=1, hero=HERO)).run.character
    sword = Weapon("sword", CONTENT.weapon_kinds["sword"], 1)
    right, left = comparisons(hero, sword, TEXT)
    assert right.startswith("Right hand, in place of") and left.startswith("Left hand, ")


def test_the_king_speaks_from_below_his_face(hands):
    show(hands, situations.past_the_door(CONTENT, hands.launcher.setup(floor=10, at_boss=True)))
    speech = hands.top.view.speech
    assert speech.is_showing and speech.area.top > 180


def test_dawn_resolves_the_song_and_the_arrows_turn_the_chronicle_without_trapping_the_focus(hands):
    play = won(CONTENT, hands.launcher.setup(), Ending.LULLABY)
    show(hands, situations.with_relics(play, ["hedgehog_pin"]))
    hands.until(lambda: isinstance(hands.top, EndingScreen))
    assert "song end" in hands.top.outcome
    hands.wait(120)
    hands.press("return")
    hands.until(lambda: isinstance(hands.top, ChronicleScreen))
    hands.wait(120)
    book = hands.top
    hands.press("right")
    assert book._spread == 1
    hands.press("left")
    assert book._spread == 0
    hands.press("left")
    assert book.focused(book.widgets()).label not in "←→"
