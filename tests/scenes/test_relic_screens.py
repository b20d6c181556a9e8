"""Relics and traits on the screens between fights, worked through real input events."""

import logging
import random

import pygame
import pytest
from msgspec.structs import replace

from game.core.text import LANGUAGES, plain
from game.engine.controls import Device
from game.playtest.bots.autoplay import AutoplayBot
from game.rpg.gear import Hand
from game.rpg.held_dice import HeldDice
from game.rpg.records import RelicRecord, record_loot
from game.scenes.menus.help import HelpScreen
from game.scenes.play.duel.turn_combat import TurnCombat
from game.scenes.play.exploring.exploration import Exploration
from game.scenes.play.landing.landing_scene import LandingScene
from game.scenes.play.landing.selling import SellingScreen
from game.scenes.play.overlays.chord import ChordScreen
from game.scenes.play.overlays.features import show_find
from game.scenes.play.overlays.hero_sheet import HeroScreen
from game.scenes.play.overlays.pack import PackScreen
from game.scenes.play.overlays.pause import PauseScreen
from game.scenes.play.overlays.relic_offer import RelicOfferScreen
from game.scenes.play.overlays.relics import RelicsScreen
from game.scenes.play.overlays.wearing import offer_to_wear
from game.scenes.play.practice.sessions import AttackDrill, FloorDrill, TutorialSession
from game.scenes.play.realtime.bullet_floor import RealtimeScene
from game.scenes.play.session import RunSession, Session
from game.scenes.shell.dialogue import Dialogue
from game.systems.commands import Buy
from game.systems.content.editions import own_content
from game.systems.events import ChordStruck
from game.systems.hero.advice import suggested_relic
from game.systems.playthrough import Playthrough
from game.systems.run.setup import Mode, Setup
from game.systems.run.state import Giver, Landing, RelicOffer, Ware
from game.view.ui import lettering
from game.view.ui.relic_card import RelicCard
from game.view.ui.relic_entries import EntryTile, relic_entry
from game.view.ui.relic_links import Chip, Links, chip_rows
from game.view.ui.relic_looks import GENERIC_ICON, icon_of_relic
from game.view.ui.relic_wording import rule_of
from tools.driving import situations
from tools.driving.stand_in import DEAF_FRAMES, StandIn, routes_from_focus

CONTENT = own_content()
WARRIOR = CONTENT.heroes[0]
TWO_OF_FIRE = ("tinder_horn", "bellows")
CANVAS = pygame.Surface((640, 360))


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def hands(open_game, language):
    hands = open_game(language, bare=False)
    hands.frames_between_drawings = 0
    return hands


@pytest.fixture(params=list(Device))
def player(hands, request):
    stand_in = StandIn(hands, request.param)
    yield stand_in
    stand_in.close()


@pytest.fixture
def overflows(caplog):
    caplog.set_level(logging.DEBUG, lettering.log.name)
    return lambda: set(caplog.messages)


def show(hands, play, pilot=None):
    hands.context.stack.pop_to_first()
    hands.launcher.start(lambda: Session(hands.context, play, pilot))
    hands.wait(DEAF_FRAMES + 2)
    return play.run


def offered(held=TWO_OF_FIRE):
    play = situations.with_relics(situations.at_stairs(CONTENT, WARRIOR), held)
    play.run.pending.append(situations.some_relics())
    return play


def selling(loot, held=TWO_OF_FIRE):
    play = situations.with_relics(situations.on_landing(CONTENT, WARRIOR, coins=99), held)
    play.run.pending[:] = [Landing((Ware(loot, 50),))]
    return play


def held_ids(run):
    return [relic.id for relic in run.character.relics]


def draw_each_focus(screen):
    for widget in screen.widgets():
        screen.focus = widget.area.topleft
        screen.draw(CANVAS)


def test_a_run_begins_with_a_plain_offer_and_the_advice_in_focus(hands, player):
    run = show(hands, Playthrough.begin(CONTENT, Setup(seed=1, hero=WARRIOR)))
    screen, advice = hands.top, suggested_relic(run, run.pending[0])
    cards = [each for each in screen.widgets() if isinstance(each, RelicCard)]
    assert len(screen.widgets()) == len(cards) + 1 and not any(card.links.steps for card in cards)
    assert screen.focused(screen.widgets()).relic.id == advice.relic
    player.activate(cards[2])
    assert held_ids(run) == [cards[2].relic.id] and isinstance(hands.top, Exploration)


def test_none_need_be_taken(hands, player):
    run = show(hands, offered())
    player.choose("relic_offer.decline")
    assert (held_ids(run), run.pending) == (list(TWO_OF_FIRE), [])


def test_an_offer_is_deaf_at_first_and_cannot_be_escaped(hands):
    run = show(hands, situations.at_stairs(CONTENT, WARRIOR))
    run.pending.append(situations.some_relics())
    hands.wait()
    hands.press("return")
    hands.wait(DEAF_FRAMES)
    hands.press("escape")
    assert isinstance(hands.top, PauseScreen)
    hands.press("escape")
    assert isinstance(hands.top, RelicOfferScreen) and not held_ids(run)


def test_a_card_shows_its_partners_and_the_chord_that_it_would_strike(hands):
    links = Links.of(offered().run, CONTENT.relics["devils_match"], hands.context.text)
    assert "relics/bellows" in [chip.icon for chip in links.partners]
    assert links.struck == [CONTENT.relic_families["fire"].chords[0]]


def test_partners_lose_their_names_before_they_are_left_out():
    chips = [Chip("", "Goes with"), *[Chip(GENERIC_ICON, "A long enough name")] * 30]
    assert chip_rows(chips[:2], 180, 1) == [chips[:2]]
    assert [chip.words for chip in chip_rows(chips[:4], 180, 1)[0]] == ["Goes with", "", "", ""]
    (row,) = chip_rows(chips, 180, 1)
    assert row[-1].words == f"+{len(chips) - len(row) + 1}"


def test_each_chord_is_celebrated_and_sounds(hands, player, monkeypatch):
    run, sounds = show(hands, offered((*TWO_OF_FIRE, "ice_pick", "snow_globe"))), []
    monkeypatch.setattr(hands.context.mixer, "play", lambda name, *_: sounds.append(name))
    player.choose("relic.steam_kettle.name")
    assert {"relic", "chord"} <= set(sounds) and len(run.character.chords) == 2
    for _ in run.character.chords:
        assert isinstance(hands.top, ChordScreen)
        hands.wait(DEAF_FRAMES)
        player.choose("meeting.go_on")
    assert isinstance(hands.top, Exploration)


def test_a_pilot_waits_for_no_offer_and_no_chord(hands):
    play = offered()
    play.run.pending[:] = [RelicOffer(("lamp_oil",), Giver.BOSS)]
    run = show(hands, play, AutoplayBot(1))
    hands.until(lambda: run.character.chords, 200)
    assert isinstance(hands.top, Exploration) and hands.context.notices.lines


@pytest.mark.parametrize("mode", [Mode.ADVENTURE, Mode.ESCAPE])
def test_a_boss_offers_relics_once_its_banner_has_gone(hands, mode):
    setup = Setup(seed=1, hero=WARRIOR, mode=mode, start_floor=3, start_at_boss=True, invincible=True)
    run = show(hands, situations.past_the_door(CONTENT, setup), AutoplayBot(1))
    hands.until(lambda: hands.session.play.choice, 30_000)
    hands.session.pilot, room = None, hands.top
    hands.until(lambda: room.card_title, 600)
    assert hands.top is room
    hands.until(lambda: hands.top is not room, 600)
    assert not room.card_title
    while not isinstance(hands.top, RelicOfferScreen):
        hands.wait(DEAF_FRAMES)
        hands.choose("choice.decline")
        hands.wait()
    before = len(held_ids(run))
    hands.wait(DEAF_FRAMES)
    hands.press("return")
    assert len(held_ids(run)) == before + 1


def test_an_offer_at_the_start_of_an_escape_waits_for_the_tutorial(hands):
    play = Playthrough.begin(CONTENT, Setup(seed=1, hero=WARRIOR, mode=Mode.ESCAPE))
    play.run.pending[:] = [situations.some_relics(Giver.DOOR)]
    situations.with_relics(play, ())
    hands.launcher.start(lambda: RunSession(hands.context, play))
    hands.wait(DEAF_FRAMES)
    assert isinstance(hands.top, RealtimeScene) and isinstance(hands.top.session, TutorialSession)
    hands.press("escape")
    hands.choose("lesson.skip_button")
    hands.wait(2 * DEAF_FRAMES)
    assert isinstance(hands.top, RelicOfferScreen)
    hands.press("return")
    assert isinstance(hands.top, RealtimeScene) and held_ids(play.run)


def test_practice_offers_nothing(hands):
    boss = next(iter(CONTENT.bosses.values()))
    for drill in (
        lambda: FloorDrill(hands.context, WARRIOR, 3),
        lambda: FloorDrill(hands.context, WARRIOR, 6),
        lambda: AttackDrill(hands.context, WARRIOR, boss, boss.attacks[0]),
    ):
        hands.context.stack.pop_to_first()
        hands.launcher.start(drill)
        hands.wait(DEAF_FRAMES)
        assert isinstance(hands.top, RealtimeScene) and not hands.run.pending


def test_the_merchant_sells_a_relic(hands, player):
    run = show(hands, selling(RelicRecord("lamp_oil")))
    player.activate(hands.top.button_for(Buy(0)))
    assert (held_ids(run)[-1], run.coins) == ("lamp_oil", 49)
    hands.wait(DEAF_FRAMES)
    player.choose("meeting.go_on")
    assert isinstance(hands.top, LandingScene)


def test_an_encounter_promises_relics_and_then_offers_them(hands):
    show(hands, situations.at_encounter(CONTENT, WARRIOR, "goblin_repays"))
    player = StandIn(hands, Device.MOUSE)
    card = player.approach().option_card("sack")
    assert "a choice of relics" in card.terms[0][1]
    player.activate(card)
    assert [entry.words for entry in hands.top._told.entries] == ["A relic to choose"]
    hands.wait(DEAF_FRAMES)
    hands.choose("meeting.go_on")
    hands.wait()
    assert isinstance(hands.top, RelicOfferScreen)


def test_a_champions_gear_is_told_of_and_offered_after_its_relics(hands):
    play = situations.before_duel(CONTENT, WARRIOR, "crystal_crab", 4, champion="warded")
    run = situations.holding(play, HeldDice((10, 10, 10))).run
    run.character.hands, run.character.armour = {Hand.RIGHT: CONTENT.weapon("claymore", 0)}, None
    run.pack.gear.clear()
    run.monster.life, run.monster.armour_index = 1, 0
    show(hands, play)
    hands.until(lambda: hands.top.is_choosing)
    hands.press("1")
    hands.until(lambda: not isinstance(hands.top, TurnCombat))
    (gear,) = run.pack.gear
    assert any(hands.context.text(f"{gear.key}.name") in line for line in hands.context.notices.lines)
    while run.pending:
        hands.wait(DEAF_FRAMES + 2)
        hands.choose("relic_offer.decline" if isinstance(hands.top, RelicOfferScreen) else "choice.decline")
    hands.wait()
    assert isinstance(hands.top, Dialogue)
    hands.press("return")
    assert gear in (run.character.armour, *run.character.hands.values())
    hands.wait(2)
    assert isinstance(hands.top, Exploration)


@pytest.mark.parametrize("place", ["room", "duel", "real_time", "hero_sheet"])
def test_the_relics_page_opens_everywhere(hands, player, place):
    if place == "real_time":
        play = situations.past_the_door(
            CONTENT, Setup(seed=1, hero=WARRIOR, start_floor=3, start_at_boss=True)
        )
    elif place == "duel":
        play = situations.before_duel(CONTENT, WARRIOR, "crystal_crab", 4)
    else:
        play = situations.at_stairs(CONTENT, WARRIOR)
    show(hands, situations.with_relics(play, TWO_OF_FIRE))
    player.tap("hero" if place == "hero_sheet" else "pause")
    player.choose("relics_page.title")
    assert isinstance(hands.top, RelicsScreen)
    player.choose("common.close")
    assert isinstance(hands.top, PauseScreen | HeroScreen)


def test_the_page_says_what_a_relic_has_done(hands):
    run, text, relic = offered().run, hands.context.text, CONTENT.relics["bellows"]
    run.ledger.acted[relic.key], run.ledger.in_real_time[relic.key] = 7, 120
    words = plain("\n".join(relic_entry(run, relic, text).paragraphs))
    assert all(each in words for each in (plain(rule_of(relic, text)), "7 times", "120 damage in real time"))
    assert "damage by turns" not in words


def test_a_relic_without_a_picture_has_the_generic_one(display):
    assert icon_of_relic(replace(CONTENT.relics["bellows"], id="of_a_mod")) == GENERIC_ICON


def test_gear_tells_its_trait_and_that_of_what_it_would_replace(hands):
    run, text = show(hands, situations.at_stairs(CONTENT, WARRIOR)), hands.context.text
    worn, found = [each for each in CONTENT.armours.values() if each.traits][:2]
    run.character.wear(worn)
    run.pack.gear[:] = [found]
    rule = rule_of(CONTENT.traits[found.traits[0]], text)
    show_find(hands.session, found, print)
    assert rule in hands.top.message
    offer_to_wear(hands.session, print)
    assert rule in hands.top.message and f"Loses {text(f'trait.{worn.traits[0]}.name')}" in hands.top.message


def test_the_first_edition_shows_no_relics_and_no_traits(hands):
    content = own_content(1)
    show(hands, Playthrough.begin(content, Setup(seed=1, hero=content.heroes[0])))
    assert isinstance(hands.top, Exploration)
    for screen in (PauseScreen(hands.session), HeroScreen(hands.session, print), HelpScreen(hands.context)):
        assert not any(isinstance(each, EntryTile) for each in screen.widgets())
        assert "Relics" not in [getattr(each, "label", "") for each in screen.widgets()]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_relic_fits_its_card_and_the_counter(hands, overflows):
    """With two of each of its families held, so that it would strike all that it can."""
    run = show(hands, selling(RelicRecord("lamp_oil")))
    play, landing, chance = hands.session.play, hands.top, random.Random(0)
    for relic in CONTENT.relics.values():
        for kin in (0, 2, 5):
            held = [
                each.id
                for family in relic.families
                for each in chance.sample(
                    [
                        other
                        for other in CONTENT.relics.values()
                        if other.families == (family,) and other != relic
                    ],
                    kin,
                )
            ]
            situations.with_relics(play, held)
            screen = RelicOfferScreen(
                hands.session, print, RelicOffer((relic.id,), chance.choice(list(Giver)))
            )
            screen.draw(CANVAS)
            run.pending[:] = [Landing((Ware(RelicRecord(relic.id), 50),) * 6)]
            landing.draw(CANVAS)
    assert overflows() == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_and_the_celebration_hold_everything(hands, overflows):
    run, relics = show(hands, situations.at_stairs(CONTENT, CONTENT.heroes[2])), list(CONTENT.relics)
    for bearer in (*CONTENT.relics.values(), *(c for f in CONTENT.relic_families.values() for c in f.chords)):
        run.ledger.acted[bearer.key] = run.ledger.by_turns[bearer.key] = 9999
        run.ledger.in_real_time[bearer.key] = 99999
    for held in ([], *(relics[first : first + 18] for first in range(0, len(relics), 18)), relics):
        situations.with_relics(hands.session.play, held)
        hands.context.stack.push(screen := RelicsScreen(hands.session))
        assert len(routes_from_focus(screen)) == len(screen.widgets())
        draw_each_focus(screen)
        screen.leave()
    for family in CONTENT.relic_families.values():
        for chord in family.chords:
            hands.context.stack.push(screen := ChordScreen(hands.session, ChordStruck(family, chord)))
            screen.draw(CANVAS)
    assert overflows() == set()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("hero", CONTENT.heroes[:3], ids=lambda hero: hero.character_class)
def test_every_trait_fits_wherever_gear_is_described(hands, overflows, hero):
    run = show(hands, situations.on_landing(CONTENT, hero, 8))
    landing, stack = hands.top, hands.context.stack
    weapons = [CONTENT.weapon(each.id, each.bonuses[1]) for each in CONTENT.weapons.values()]
    armours = list(CONTENT.armours.values())
    small = [each for each in weapons if each.traits and not each.two_handed]
    run.character.hands = dict(zip(Hand, small, strict=False))
    run.character.wear(armours[-1])
    for gear in (*weapons, *armours):
        run.pack.gear[:], run.pending[:] = [gear], [Landing((Ware(record_loot(gear), 1),))]
        landing.focus = None
        landing.draw(CANVAS)
        stack.push(PackScreen(hands.session, print, newest=True))
        stack.push(SellingScreen(hands.session, print))
        show_find(hands.session, gear, print)
        offer_to_wear(hands.session, print)
        while hands.top is not landing:
            hands.top.draw(CANVAS)
            assert CANVAS.get_rect().contains(getattr(hands.top, "_box", CANVAS.get_rect()))
            hands.top.leave()
    assert overflows() == set()
