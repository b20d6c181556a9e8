"""Signs, encounters, the stairs and the landing, worked through real input events."""

import logging

import pygame
import pytest
from msgspec.structs import replace

from game.core.text import LANGUAGES, catalogue, plain
from game.engine.controls import Device
from game.playtest.bots.autoplay import AutoplayBot
from game.rpg.gear import Hand
from game.scenes.play.exploring import desk
from game.scenes.play.exploring.encounter import EncounterScreen
from game.scenes.play.exploring.exploration import Exploration
from game.scenes.play.landing.landing_scene import LandingScene
from game.scenes.play.overlays.choices import OfferScreen, PointScreen
from game.scenes.play.overlays.features import show_find
from game.scenes.play.overlays.hero_sheet import HeroScreen
from game.scenes.play.overlays.pack import PackScreen
from game.scenes.play.practice.sessions import TutorialSession
from game.scenes.play.realtime.bullet_floor import BulletFloor
from game.scenes.play.session import RunSession, Session
from game.systems.commands import Buy, Equip, Reforge
from game.systems.content.editions import own_content
from game.systems.exploring.encounters import encounter_here
from game.systems.exploring.landing import landing_of, offer_for, reforge_price
from game.systems.exploring.walking import descend
from game.systems.hero.advice import suggested_point
from game.systems.playthrough import Playthrough
from game.systems.realtime.plan import plan_boss
from game.systems.run.chronicle import paragraphs
from game.systems.run.deeds import Deed, DeedKind
from game.systems.run.state import SkillOffer
from game.view.exploring import signs
from game.view.exploring.holdings import holdings
from game.view.exploring.minimap import mark_of
from game.view.exploring.stairway import kings_line
from game.view.ui import lettering
from tools.driving import situations
from tools.driving.stand_in import DEAF_FRAMES, StandIn

CONTENT = own_content()
WARRIOR = CONTENT.heroes[0]


@pytest.fixture
def hands(hands):
    hands.frames_between_drawings = 0
    return hands


@pytest.fixture(params=list(Device))
def player(hands, request):
    stand_in = StandIn(hands, request.param)
    yield stand_in
    stand_in.close()


def show(hands, play, pilot=None):
    hands.context.stack.pop_to_first()
    hands.launcher.start(lambda: Session(hands.context, play, pilot))
    hands.wait(DEAF_FRAMES)
    return play.run


def settle(hands):
    """Until the screen listens again. It must not have come to rest on a disabled button."""
    hands.wait(DEAF_FRAMES)
    hands.look()
    assert not hands.top.focused(hands.top.widgets()).refusal


def test_an_encounter_can_be_left_and_then_paid_with_another_die(hands, player):
    run = show(hands, situations.at_encounter(CONTENT, WARRIOR, "wishing_cask", faces=(8, 3, 4)))
    player.approach()
    player.choose("meeting.leave")
    assert encounter_here(run) and run.coins == 20
    screen = player.approach()
    assert screen.option_card("dive").refusal
    assert [screen.die_button(place).selected for place in range(3)] == [True, False, False]
    player.activate(screen.die_button(1))
    player.activate(screen.option_card("fish"))
    each = CONTENT.encounters["wishing_cask"].options["fish"].gain.coins_per_pip
    assert (run.coins, run.held.at((0, 2))) == (20 + 3 * each, (8, 4))
    settle(hands)
    player.choose("meeting.go_on")
    assert isinstance(hands.top, Exploration) and not encounter_here(run)


def test_the_landing_takes_a_point_and_buys_sells_and_reforges(hands, player):
    run = show(hands, situations.on_landing(CONTENT, WARRIOR, 5, coins=300))
    hero, attribute, landing = run.character, suggested_point(run), hands.top
    before = hero.attributes[attribute]
    player.choose(f"attribute.{attribute}.name")
    assert hero.attributes[attribute] == before + 1
    settle(hands)

    hero.hands[Hand.RIGHT], run.pack.gear = CONTENT.weapon("coopers_mallet", 1), []
    hero.wear(CONTENT.armours_with(1)[0])
    left = 300 - reforge_price(run, Hand.RIGHT)
    player.activate(landing.button_for(Reforge(Hand.RIGHT)))
    assert (hero.hands[Hand.RIGHT].bonus, run.coins) == (2, left)
    hands.wait(DEAF_FRAMES)

    ware, old = landing_of(run).wares[1], hero.armour
    player.activate(landing.button_for(Buy(1)))
    player.choose("choice.wear")
    assert (hero.armour, run.pack.gear) == (ware.loot.restore(CONTENT), [old])
    settle(hands)

    player.choose("landing.sell")
    settle(hands)
    player.activate(hands.top.gear_slot(0))
    assert (run.coins, run.pack.gear) == (left - ware.price + offer_for(run, old), [])
    settle(hands)
    player.choose("landing.go_on")
    assert isinstance(hands.top, Exploration) and not run.pending


def test_the_stairs_warn_and_lead_to_the_landing(hands, player):
    run = show(hands, situations.at_stairs(CONTENT, WARRIOR))
    run.character.take_damage(3, pierces=True)
    run.charted = True
    player.tap("use")
    hands.wait(30)
    warning = plain(hands.top.message)
    assert all(words in warning for words in ("have not used the bed", "still shut", "still waiting"))
    player.choose("stairs.go")
    assert isinstance(hands.top, LandingScene)


def test_the_stairs_ask_nothing_when_nothing_is_left(hands):
    run = show(hands, situations.at_stairs(CONTENT, WARRIOR))
    run.visited, run.opened = {room.id for room in run.map.rooms}, set(run.plan.chests)
    run.answered = dict(run.plan.encounters)
    hands.press("f")
    hands.wait(30)
    assert isinstance(hands.top, LandingScene)


def test_a_champion_is_known_before_its_door_is_taken(hands):
    run, text = show(hands, situations.beside_champion(CONTENT, WARRIOR)), hands.context.text
    side, notice = next(each for each in signs.door_notices(run).items() if each[1].champion)
    rule, tip = text(f"champion.{notice.champion}.about"), hands.widget(f"interface/arrow_{side}").tip
    assert rule in tip and text(f"monster.{notice.species}.name") in tip
    assert rule in "".join(signs.champion_warnings(run, text))
    assert mark_of(run, run.map.rooms[run.room.doors[side]]) == "champion"


def test_hints_come_one_at_a_time(hands):
    run = show(hands, situations.beside_champion(CONTENT, WARRIOR))
    run.cleared |= set(run.room.doors.values()) - {
        room for room, monster in run.plan.monsters.items() if monster.champion
    }
    hands.session.follow_hint("move")
    side = next(side for side, room in run.room.doors.items() if room in run.cleared)
    hands.choose(f"interface/arrow_{side}")
    assert [hands.session.wants_hint(hint) for hint in ("champion_door", "signs")] == [False, True]


@pytest.mark.parametrize("is_newcomer", [True, False])
def test_the_landing_comes_before_a_real_time_floor(open_game, is_newcomer):
    hands = open_game()
    hands.frames_between_drawings = 0
    run = situations.on_landing(CONTENT, WARRIOR).run
    run.pending.clear()
    descend(run)
    hands.launcher.start(lambda: RunSession(hands.context, Playthrough(run)))
    if not is_newcomer:
        hands.session.follow_hint("tutorial")
    hands.wait(DEAF_FRAMES)
    floor = hands.session.play.realtime
    assert isinstance(hands.top, LandingScene) and hands.context.clock.track is not floor.track
    hands.press("return")
    hands.wait(DEAF_FRAMES)
    hands.choose("landing.go_on")
    assert isinstance(hands.top, BulletFloor)
    assert isinstance(hands.top.session, TutorialSession) == is_newcomer
    assert (hands.context.clock.track is floor.track) or is_newcomer


def test_a_tome_read_on_the_landing_offers_its_skills(hands):
    run = show(hands, situations.on_landing(CONTENT, WARRIOR))
    run.pack.add(CONTENT.items["tome"])
    hands.press("c")
    assert isinstance(hands.top, HeroScreen)
    hands.choose("sheet.gear", "items/tome")
    settle(hands)
    assert isinstance(hands.top, OfferScreen)
    hands.wait(DEAF_FRAMES)
    hands.press("return")
    assert isinstance(hands.top, LandingScene) and len(run.character.skills) == 3


def test_a_double_press_sells_one_piece_of_many(hands):
    run = show(hands, situations.on_landing(CONTENT, WARRIOR))
    run.pack.gear = [CONTENT.weapon("coopers_mallet", 1)] * 30
    hands.press("return", "return")
    assert run.coins == 60
    hands.wait(DEAF_FRAMES)
    hands.choose("landing.sell")
    settle(hands)
    for _ in range(2):
        hands.click(hands.top.gear_slot(27).area.center)
    assert len(run.pack.gear) == 29


@pytest.mark.parametrize("floor", [2, 3])
def test_a_pilot_waits_for_nothing_on_the_landing(hands, floor):
    run = show(hands, situations.on_landing(CONTENT, WARRIOR, floor), AutoplayBot(1))
    hands.until(lambda: not run.pending, 400)


def test_a_pilot_waits_for_nothing_at_an_encounter(hands):
    run = show(hands, situations.at_encounter(CONTENT, WARRIOR, "goblin_repays"), AutoplayBot(1))
    hands.until(lambda: run.answered, 400)
    assert isinstance(hands.top, Exploration)


def test_the_first_edition_has_none_of_this(hands):
    content = own_content(1)
    run = show(hands, situations.at_stairs(content, content.heroes[0]))
    assert not signs.door_notices(run) and not holdings(run, hands.context.text, (0, 0))
    hands.press("f")
    hands.wait(30)
    hands.choose("stairs.go")
    settle(hands)
    assert isinstance(hands.top, PointScreen)


def test_the_king_remarks_only_on_the_last_floor():
    run, text = situations.on_landing(CONTENT, WARRIOR, 5).run, catalogue("en")
    said = {}
    for floor in (2, 4):
        run.deeds, said[floor] = [Deed(DeedKind.FLED, floor)], set()
        for seed in range(12):
            run.setup = replace(run.setup, seed=seed)
            said[floor].add(kings_line(run, text))
    assert said[2] == set(text.templates["king_says.floor_5"])
    assert said[4] & set(text.templates["king_says.fled"])


@pytest.mark.parametrize(("floor", "topic"), [(3, "before_tutti"), (4, "after_tutti")])
def test_the_king_speaks_of_the_boss_that_this_run_has(floor, topic):
    run, text = situations.on_landing(CONTENT, WARRIOR, floor).run, catalogue("en")
    run.deeds = []
    for boss, lines in (("tutti", topic), ("bufo", f"floor_{floor}")):
        seed = next(seed for seed in range(99) if plan_boss(CONTENT, seed, 3).kind == boss)
        run.setup = replace(run.setup, seed=seed)
        assert kings_line(run, text) in text.templates[f"king_says.{lines}"]


@pytest.mark.parametrize(
    ("language", "mentions"),
    [("en", ("a holy cheese", "rat")), ("es", ("un queso sagrado", "rata carnicera"))],
)
def test_the_chronicle_tells_of_champions_and_encounters(language, mentions):
    play = situations.at_stairs(CONTENT, WARRIOR)
    play.run.record(DeedKind.MET, "encounter.cheese_shrine")
    play.run.record(DeedKind.BEAT_CHAMPION, "monster.rat_butcher")
    story = paragraphs(play.snapshot(), catalogue(language))[1].lower()
    assert all(mention in story for mention in mentions)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_encounter_skill_and_champion_fits_its_place(open_game, caplog, language):
    hands, canvas = open_game(language), pygame.Surface((640, 360))
    hands.frames_between_drawings = 0
    run, text = show(hands, situations.at_encounter(CONTENT, WARRIOR, "wishing_cask")), hands.context.text
    caplog.set_level(logging.DEBUG, lettering.log.name)

    def read_through(screen):
        screen.draw(canvas)
        for widget in screen.widgets():
            screen.explain(canvas, widget)

    for encounter in CONTENT.encounters.values():
        run.plan.encounters[run.room_id] = encounter.id
        read_through(EncounterScreen(hands.session, encounter, print))
    skills = tuple(CONTENT.skills)
    for first in range(0, len(skills), 4):
        read_through(OfferScreen(hands.session, print, SkillOffer(skills[first : first + 4])))
    for kind in CONTENT.weapon_kinds:
        weapon = next(each for name in CONTENT.weapons if (each := CONTENT.weapon(name, 3)).kind.id == kind)
        run.pack.gear[:] = [weapon]
        PackScreen(hands.session, print, newest=True).draw(canvas)
        run.character.hands = {Hand.RIGHT: weapon}
        HeroScreen(hands.session, print).draw(canvas)
    for champion in CONTENT.champions:
        trait, rule = (text(f"champion.{champion}.{form}") for form in ("name", "about"))
        warning = text("sign.warning", way=text("way.north"), trait=trait, rule=rule)
        # Two of them may stand next to one room.
        assert len(lettering.wrap(warning, desk.TEXT_PANEL.width - 16)) <= 3
    assert set(caplog.messages) == set()


def test_a_find_that_cannot_be_worn_says_why_in_place_of_offering_a_comparison(hands):
    hands.launcher.begin(hands.launcher.setup())
    hands.wait()
    run, answers = hands.run, set()
    for weapon in (run.content.weapon(each.id, each.bonuses[0]) for each in run.content.weapons.values()):
        run.pack.gear[:] = [weapon]
        show_find(hands.session, weapon, print)
        refusal = hands.session.why_not(Equip(0))
        assert refusal in hands.top.message and len(hands.top.widgets()) == (1 if refusal else 2)
        answers.add(len(hands.top.widgets()))
        hands.top.leave()
    assert answers == {1, 2}
