"""Relics on the screens of the turn floors: the strip, cascades, forecasts and tempo."""

import logging
from itertools import combinations, pairwise

import pytest
from pygame import Rect

from game.core.text import LANGUAGES, catalogue, plain
from game.core.units import TICKS_PER_SECOND
from game.engine.controls import Device
from game.rpg.adjustments import Adjustment
from game.rpg.damage import AttackPlan, Clash, Strike, Swing
from game.rpg.held_dice import HeldDice
from game.scenes.play.duel.actions import ActionButton
from game.scenes.play.duel.hand_controls import dice_in_tempo
from game.scenes.play.duel.prospect_panel import ProspectPanel
from game.scenes.play.duel.turn_combat import TurnCombat
from game.scenes.play.session import RunSession
from game.scenes.play.sounds import play_sound_of
from game.systems import events
from game.systems.commands import Attack
from game.systems.content.editions import own_content
from game.systems.events import Gauges, Side
from game.view.duel.cascade import LONGEST_CASCADE_SECONDS, CascadeEnded, Triggered, in_cascades
from game.view.duel.narration import narrate
from game.view.duel.sum_steps import opening_figure, sum_steps
from game.view.ui import lettering
from game.view.ui.bearers import icon_of_bearer, icon_of_origin, name_of_bearer
from game.view.ui.relic_strip import RelicStrip
from game.view.ui.relic_tips import TURN_FLOOR_STRIP, RelicSpot
from game.view.ui.relic_wording import rule_of
from game.view.ui.trait_wording import TRAIT_ICON
from game.view.ui.widgets import TOOLTIP_WIDTH_PX, Badge
from tests.systems.staging import Steady
from tools.driving import situations
from tools.driving.stand_in import StandIn

CONTENT = own_content()
WARRIOR = next(hero for hero in CONTENT.heroes if hero.character_class == "warrior")
ON_A_HIT = ("ember_tip", "adder_tooth", "heart_of_ice", "lead_gauntlet", "snare_drum", "flint_castanets")
MONSTER = Gauges(Side.MONSTER, 5, 8, 20)
LINES_ON_SCREEN = 31


@pytest.fixture
def hands(open_game):
    return open_game(bare=False)


def give(run, relics):
    run.character.hold_relics([CONTENT.relics[each] for each in relics], CONTENT.relic_families)


def duel_with(relics):
    """The hero's turn against a monster that will last. Every die that is rolled shows 7."""
    play = situations.holding(situations.before_duel(CONTENT, WARRIOR, "rat_butcher"), HeldDice((5, 9, 2)))
    give(play.run, relics)
    play.run.monster.armour_index, play.run.dice = 200, Steady(7)
    return play


def show(hands, play):
    hands.launcher.start(lambda: RunSession(hands.context, play))
    hands.until(lambda: isinstance(hands.top, TurnCombat))
    hands.look()
    hands.wait()
    return hands.top


def of_type(screen, kind):
    return [each for each in screen.widgets() if isinstance(each, kind)]


def frames_of_an_attack(hands, duel):
    began = hands.app.ticks
    hands.press("1")
    hands.until(lambda: duel.is_choosing)
    return hands.app.ticks - began


@pytest.mark.parametrize("count", [1, 16, len(CONTENT.relics)])
@pytest.mark.parametrize("area", [TURN_FLOOR_STRIP, Rect(4, 30, 18, 240)])
def test_the_strip_gives_each_relic_and_chord_a_place_of_its_own(hands, area, count):
    hero = duel_with(list(CONTENT.relics)[:count]).run.character
    strip = RelicStrip(area, hero, CONTENT.relic_families)
    assert list(strip.held) == [each.key for each in (*hero.relics, *hero.chords)]
    assert area.contains(strip.filled)
    assert not any(one.area.colliderect(other.area) for one, other in combinations(strip.held.values(), 2))


def test_a_relic_flashes_at_most_three_times_a_second(hands):
    strip = RelicStrip(TURN_FLOOR_STRIP, duel_with(["bellows"]).run.character, CONTENT.relic_families)
    began = []
    for frame in range(3 * TICKS_PER_SECOND):
        began += [frame] * (not strip.is_flashing("relic.bellows"))
        strip.flash("relic.bellows")
        strip.update(1 / TICKS_PER_SECOND)
    assert min(later - sooner for sooner, later in pairwise(began)) >= TICKS_PER_SECOND / 3


@pytest.mark.parametrize("device", Device)
def test_a_relic_tells_its_rule_its_keywords_and_its_deeds_on_any_device(hands, device):
    duel, text = show(hands, duel_with(["snare_drum"])), hands.context.text
    frames_of_an_attack(hands, duel)
    player = StandIn(hands, device)
    player.activate(of_type(duel, RelicSpot)[0])
    tip = plain(duel.focused(duel.widgets()).tip)
    player.close()
    assert plain(rule_of(CONTENT.relics["snare_drum"], text)) in tip
    assert text("keyword.tempo.about") in tip
    assert plain(text("held.acted", count=1)) in tip
    assert plain(text("held.by_turns", amount=hands.run.ledger.by_turns["relic.snare_drum"])) in tip


def test_the_strip_follows_what_an_exploring_hero_holds(hands):
    play = situations.at_stairs(CONTENT, WARRIOR)
    give(play.run, [])
    hands.launcher.start(lambda: RunSession(hands.context, play))
    hands.look()
    assert not of_type(hands.top, RelicSpot)
    give(play.run, ["bellows"])
    assert [spot.held.bearer.id for spot in of_type(hands.top, RelicSpot)] == ["bellows"]


def test_a_cascade_is_quick_however_long_and_takes_one_entry_of_the_log():
    play, text = duel_with(ON_A_HIT * 3), catalogue("en")
    bearers = {bearer.key: bearer for bearer in play.run.character.own_bearers()}
    shown = in_cascades(play.apply(Attack("weapon_strike")), bearers)
    cascade = next(each for each in shown if isinstance(each, CascadeEnded))
    assert len(cascade.steps) > 10
    assert sum(step.seconds for step in cascade.steps) == pytest.approx(LONGEST_CASCADE_SECONDS)
    assert len([line for each in (*cascade.steps, cascade) for line in narrate(each, text)]) == 1


def test_relics_add_about_a_second_to_a_round_at_most(open_game):
    lengths = []
    for relics in ((), ON_A_HIT):
        hands = open_game(bare=False)
        lengths.append(frames_of_an_attack(hands, show(hands, duel_with(relics))) / TICKS_PER_SECOND)
    assert lengths[1] - lengths[0] < 1.1


def test_an_effect_that_did_nothing_is_not_credited_with_the_next_event():
    fang, bite = CONTENT.relics["vampire_fang"], events.Hurt(3, by_poison=True, gauges=MONSTER)
    step, _, after = in_cascades([events.EffectActed(fang.key), bite], {fang.key: fang})
    assert (step, after) == (Triggered(fang), bite)


def test_the_log_says_why_a_mend_at_full_life_came_to_nothing():
    cascade = CascadeEnded((Triggered(CONTENT.races["elf"]),))
    assert [plain(line) for line in narrate(cascade, catalogue("en"))] == ["Wild Grace: nothing to mend."]


def test_each_race_and_class_has_an_emblem_of_its_own_and_a_mods_has_a_star():
    icons = [icon_of_bearer(each, CONTENT) for each in (*CONTENT.races.values(), *CONTENT.classes.values())]
    assert len(set(icons) - {TRAIT_ICON}) == len(icons)
    assert icon_of_origin("race.gnome") == TRAIT_ICON


def test_no_word_lies_under_the_monsters_next_move(hands):
    duel = show(hands, duel_with([]))
    area, words = duel._turn().intent_area, duel._stage._words
    words.say("Critical!", *area.center, lettering.HEADLINE)
    words.say("-4", 100, area.centery, lettering.BIG_NUMBER)
    duel.update(1 / TICKS_PER_SECOND)
    assert [word.text for word in words._words] == ["-4"]


def test_a_relic_flashes_and_pops_as_it_acts_and_not_before(hands):
    stage = show(hands, duel_with(["ember_tip"]))._stage
    hands.press("1")
    assert not (stage.relics.is_flashing("relic.ember_tip") or stage.pops.showing)
    hands.until(lambda: stage.pops.showing)
    assert stage.relics.is_flashing("relic.ember_tip")
    amount = CONTENT.relics["ember_tip"].effects[0].amount
    assert [(pop.icon, plain(pop.words)) for pop in stage.pops.showing] == [
        ("relics/ember_tip", f"+{amount}")
    ]


def test_a_weapon_an_armour_and_a_race_go_by_the_names_of_their_traits():
    design, armour, race = (
        next(each for each in table.values() if each.traits)
        for table in (CONTENT.weapons, CONTENT.armours, CONTENT.races)
    )
    text = catalogue("en")
    for bearer in (CONTENT.weapon(design.id, 1), armour, race):
        assert name_of_bearer(bearer, text) == text(f"trait.{bearer.traits[0]}.name")


def test_burns_barriers_and_other_effects_have_their_sounds(hands, monkeypatch):
    played, relic = [], CONTENT.relics["bellows"]
    monkeypatch.setattr(hands.context.mixer, "play", played.append)
    for event in (
        events.Hurt(0, by_poison=False, gauges=MONSTER, absorbed=2, by_burn=True),
        Triggered(relic, events.StatusGained(Side.HERO, "barrier", 2)),
        Triggered(relic),
    ):
        play_sound_of(event, hands.context)
    assert played == ["burn", "barrier", "relic_acts"]


def test_the_steps_of_a_sum_lead_from_the_dice_to_the_damage():
    plan = AttackPlan(2, (Swing(8, 100),), 3, 0, 100, 0, 5, 0, magic=False)._replace(
        critical_percent=200, dealt=Adjustment(percent=50), taken=Adjustment(percent=-10), limit=25
    )
    strike = Strike(
        plan, 9, (Clash(9, 8, 4, 3, 100),), critical=True, damage=plan.damage(1000, critical=True)
    )
    assert opening_figure(strike) == 10
    assert [step.damage for step in sum_steps(events.Struck(strike, MONSTER), catalogue("en"))] == [
        20,
        30,
        27,
        25,
    ]


def test_the_forecast_is_that_of_the_action_in_focus_and_stays_for_its_tooltip(hands):
    duel, text = show(hands, duel_with(["ember_tip", "tortoise_charm", "igloo_brick"])), hands.context.text
    assert of_type(duel, ProspectPanel)[0].keys >= {"relic.ember_tip"}
    hands.point(hands.widget("combat.defend").area.center)
    hands.point(of_type(duel, ProspectPanel)[0].area.center)
    hands.wait()
    panel = duel.focused(duel.widgets())
    assert {"relic.tortoise_charm", "relic.igloo_brick"} <= panel.keys and "relic.ember_tip" not in panel.keys
    assert all(text(key) in panel.tip for key in ("prospect.avoid", "relic.igloo_brick.name"))


def test_a_hero_without_relics_sees_no_forecast_and_no_tempo(hands):
    duel = show(hands, duel_with([]))
    assert not (of_type(duel, ProspectPanel) or duel._stage.tray.in_tempo)


def test_the_dice_that_keep_tempo_are_marked():
    run = duel_with(["conductors_baton"]).run
    assert dice_in_tempo(run) == (0, 1, 2)
    run.character.condition.last_die = 5
    assert dice_in_tempo(run) == (0, 1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_with_every_relic_all_text_fits_and_nothing_overlaps(open_game, language, caplog):
    hands, play = open_game(language, bare=False), duel_with(CONTENT.relics)
    for condition in (play.run.character.condition, play.run.monster.condition):
        condition.burn = condition.chill = condition.poison = condition.barrier = 2
        condition.attack = condition.defence = 1
    with caplog.at_level(logging.DEBUG, lettering.log.name):
        duel = show(hands, play)
        for action in of_type(duel, ActionButton):
            hands.point(action.area.center)
            hands.wait()
            screen, areas = (
                hands.look(),
                [each.area for each in of_type(duel, Badge | RelicSpot | ProspectPanel)],
            )
            assert all(map(screen.get_rect().contains, areas))
            assert not any(one.colliderect(other) for one, other in combinations(areas, 2))
            tallest = max(len(lettering.wrap(each.tip, TOOLTIP_WIDTH_PX)) for each in duel.widgets())
            assert tallest <= LINES_ON_SCREEN
        hands.frames_between_drawings = 6
        hands.press("1")
        hands.until(lambda: duel.is_choosing or hands.top is not duel)
    assert not caplog.messages
