"""The hand of dice on the fight screen, and what that screen must not show too soon."""

from collections import Counter
from itertools import product

import pygame
import pytest

from game.core.text import LANGUAGES, plain
from game.engine.controls import Device
from game.rpg.held_dice import HeldDice
from game.scenes.play.duel import panels
from game.scenes.play.duel.actions import ActionButton
from game.scenes.play.duel.cast import DuelParry
from game.scenes.play.duel.hand_controls import DieButton
from game.scenes.play.duel.turn_combat import NOTICE_SECONDS, TurnCombat
from game.scenes.play.exploring.desk import HERO_PANEL
from game.scenes.play.session import RunSession
from game.systems.commands import Attack, BeginDuel, Defend, Reroll, TakeStairs, UseItem
from game.systems.content.editions import NEWEST_EDITION, own_content
from game.systems.duel.forecast import odds_against_guard, skill_options
from game.systems.events import Parried
from game.view.ui import frames, lettering, widgets
from game.view.ui.widgets import Figure
from tests.systems.staging import Steady, of_kind
from tools.driving import situations
from tools.driving.stand_in import StandIn

FACES = (5, 9, 2)
WARRIOR = next(hero for hero in own_content().heroes if hero.character_class == "warrior")
ANY_DEVICE = pytest.mark.parametrize("player", Device, indirect=True)


class HeroFirst(Steady):
    def between(self, low, high):
        return 1 if high == 100 else super().between(low, high)


@pytest.fixture
def player(request, hands):
    stand_in = StandIn(hands, request.param)
    yield stand_in
    stand_in.close()


@pytest.fixture
def written(monkeypatch):
    """Draws a frame, and returns all its words."""
    words, write = [], lettering.write

    def note(canvas, text, *arguments, **options):
        words.append(plain(text))
        return write(canvas, text, *arguments, **options)

    def draw(hands):
        words.clear()
        hands.app.draw()
        return list(words)

    for module in (lettering, panels, widgets):
        monkeypatch.setattr(module, "write", note)
    return draw


def at_notice(species="rat_butcher", floor=1, edition=NEWEST_EDITION):
    return situations.before_duel(own_content(edition), WARRIOR, species, floor)


def show(hands, play):
    """From now on `hands.sent` has each command, and `hands.events` what came of them."""
    hands.launcher.start(lambda: RunSession(hands.context, play))
    hands.until(lambda: isinstance(hands.top, TurnCombat))
    hands.sent, hands.events, send = [], [], hands.session.send

    def note(command):
        events = send(command)
        hands.sent.append(command)
        hands.events += events
        return events

    hands.session.send = note
    hands.session.follow_hint(DuelParry.name_of_hint)
    return hands.top


def fight(hands, **marks):
    """The hero's turn, with a plain blow coming. Every die that is rolled shows 7."""
    play = situations.holding(at_notice(), HeldDice(FACES, **marks))
    duel = show(hands, play)
    play.run.dice = Steady(7)
    hands.look()
    return duel


def die(duel, place):
    return next(each for each in duel.widgets() if isinstance(each, DieButton) and each.place == place)


@ANY_DEVICE
def test_a_die_is_chosen_like_any_button_and_the_attack_spends_it(hands, player):
    duel = fight(hands)
    player.activate(die(duel, 2))
    assert (duel.chosen_die, hands.sent) == (2, [])
    player.choose("skill.weapon_strike.name")
    assert hands.sent == [Attack("weapon_strike", dice=(2,))]
    hands.until(lambda: duel.is_choosing)
    assert duel.chosen_die is None


@pytest.mark.parametrize("player", [Device.KEYBOARD, Device.PAD], indirect=True)
def test_one_control_steps_through_the_dice_and_leaves_the_focus_on_the_action(hands, player):
    duel, chosen = fight(hands), []
    for _ in range(4):
        player.tap("next_die")
        chosen.append(duel.chosen_die)
    assert chosen == [0, 1, 2, 0]
    player.activate(duel.focused(duel.widgets()))
    assert hands.sent == [Attack("weapon_strike", dice=(0,))]


def test_choosing_a_die_again_leaves_each_action_its_own(hands):
    duel = fight(hands)
    for _ in range(2):
        hands.click(die(duel, 2).area.center)
    hands.press("1")
    assert hands.sent == [Attack("weapon_strike", dice=(1,))]


@ANY_DEVICE
def test_a_reroll_takes_the_chosen_die_or_else_the_lowest_and_no_turn(hands, player):
    duel, rounds = fight(hands, rerolls=2), hands.run.duel.rounds
    player.choose("interface/reroll")
    hands.until(lambda: duel.is_choosing)
    player.activate(die(duel, 1))
    player.choose("interface/reroll")
    hands.until(lambda: duel.is_choosing)
    assert hands.sent == [Reroll(2), Reroll(1)]
    assert (hands.run.held, hands.run.duel.rounds) == (HeldDice((5, 7, 7)), rounds)
    with pytest.raises(LookupError):
        hands.widget("interface/reroll")


@pytest.mark.parametrize("player", [Device.KEYBOARD, Device.PAD], indirect=True)
@pytest.mark.parametrize(("rerolls", "sent"), [(1, [Reroll(1)]), (0, [])])
def test_the_rerolls_own_control_frees_a_webbed_die_if_one_is_held(hands, player, rerolls, sent):
    duel = fight(hands, rerolls=rerolls, webbed=1)
    player.tap("reroll")
    assert (hands.sent, hands.top) == (sent, duel)


@ANY_DEVICE
@pytest.mark.parametrize("is_played", [True, False])
def test_a_parry_that_is_played_earns_a_reroll_and_a_missed_one_still_guards(hands, player, is_played):
    duel = fight(hands)
    player.activate(die(duel, 0))
    player.choose("combat.defend")
    assert (type(hands.top), hands.sent) == (DuelParry, [])
    (player.play_until if is_played else hands.until)(lambda: hands.sent)
    [guard] = hands.sent
    assert (type(guard), guard.dice) == (Defend, (0,))
    assert len(of_kind(hands.events, Parried)) == hands.run.held.rerolls == is_played


@pytest.mark.parametrize(("rhythm", "move"), [(False, "strike"), (True, "windup")])
def test_there_is_no_parry_without_rhythm_or_without_a_blow(hands, rhythm, move):
    hands.context.change_settings(rhythm_casts=rhythm)
    fight(hands)
    hands.run.monster.moves = (own_content().moves[move],)
    hands.choose("combat.defend")
    assert hands.sent == [Defend((1,))]


@ANY_DEVICE
@pytest.mark.parametrize(("chosen", "spent"), [(1, 1), (None, 2)])
def test_an_item_spends_the_chosen_die_or_else_the_lowest(hands, player, chosen, spent):
    duel = fight(hands)
    hands.run.pack.add(own_content().items["whetstone"])
    if chosen:
        player.activate(die(duel, chosen))
    player.choose("combat.item")
    player.choose("items/whetstone")
    assert hands.sent == [UseItem("whetstone", (spent,))]


def test_the_forecasts_on_the_buttons_follow_the_chosen_die(hands):
    duel, ranges = fight(hands), set()
    for place, face in enumerate(FACES):
        hands.click(die(duel, place).area.center)
        blow, coming = skill_options(hands.run, place)[0].odds, odds_against_guard(hands.run, (face,))
        for label, odds in (("skill.weapon_strike.name", blow), ("combat.defend", coming)):
            detail = plain(hands.widget(label).detail).removesuffix("♥").split()
            assert (detail[0], panels.damage_range(odds) in detail) == (f"◆{face}", True)
        ranges.add(panels.damage_range(blow))
    assert len(ranges) == len(FACES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_forecast_is_cut_short_or_lies_under_its_keys_cap(open_game, language):
    hands, content = open_game(language), own_content()
    duel = show(hands, situations.holding(at_notice("salamander", 8), HeldDice(FACES)))
    hero, unready = hands.run.character, [content.skills[each] for each in ("stoke", "rime", "brace")]
    for skill, faces in product(content.skills.values(), [(10, 10, 10), (10, 9, 3)]):
        hero.skills, hands.run.held = [skill, *unready], HeldDice(faces, hot=0)
        for button in (each for each in duel.widgets() if isinstance(each, ActionButton)):
            left = button.area.left + (26 if button.icon else 4)
            cap = button.area.right - 2 - frames.key_width(button.key_label)
            assert left + lettering.width_of(button.detail) <= cap, (button.label, plain(button.detail))
            upper = lettering.width_of(button.label) + lettering.width_of(button.toll)
            assert left + upper <= button.area.right - 2, button.label
            words = pygame.Rect(left, 0, button.area.right - left - 2, 1)
            assert lettering.width_of(button.label) <= button.room_for_label(words), button.label


def test_defend_keeps_the_focus_when_a_punch_joins_its_row(hands):
    duel, skills = fight(hands), own_content().skills
    hands.run.character.skills = [skills[each] for each in ("mortal_slash", "stoke", "rime", "brace")]
    hands.point(hands.widget("combat.defend").area.center)
    hands.run.character.recharging["mortal_slash"] = 2
    assert hands.widget("skill.punch.name").detail
    assert duel.focused(duel.widgets()).subject is Defend


@pytest.mark.parametrize(("edition", "count"), [(1, 0), (NEWEST_EDITION, 3)])
def test_a_duel_of_the_first_edition_shows_no_hand(hands, written, monkeypatch, edition, count):
    drawn = []
    monkeypatch.setattr("game.view.duel.hand.draw_held_die", lambda *die, chosen: drawn.append(die))
    duel = show(hands, at_notice(edition=edition))
    hands.until(lambda: duel.is_choosing)
    drawn.clear()
    assert any("◆" in words for words in written(hands)) == bool(count)
    assert len(drawn) == sum(isinstance(each, DieButton) for each in duel.widgets()) == count
    hands.press("q")
    assert duel.chosen_die == (1 if count else None)


def test_the_heros_panel_does_not_change_before_the_killing_blow_has_been_shown(hands, written):
    """The win brings a level, and with it more life."""
    play = situations.holding(at_notice(), HeldDice((10, 10, 10)))
    hero, monster = play.run.character, play.run.monster
    monster.life, monster.armour_index, hero.experience = 1, 0, hero.next_level_cost - 1
    show(hands, play)

    def panel():
        return pygame.image.tobytes(hands.look().subsurface(HERO_PANEL), "RGB")

    before, waited = panel(), 0
    hands.press("1")
    assert hero.level > 1
    while f"0/{monster.max_life}" not in written(hands):
        assert panel() == before
        hands.wait(3)
        waited += 3
    assert waited > 10
    hands.until(lambda: panel() != before, most_frames=200)
    assert isinstance(hands.top, TurnCombat)


def opening(hands, dice):
    play = at_notice()
    duel = show(hands, play)
    play.run.dice = dice
    return duel


def test_your_turn_does_not_show_during_the_name_banner(hands, written):
    duel, turn = opening(hands, HeroFirst(7)), hands.context.text("combat.turn_hero")
    assert duel.card_title
    while duel.card_title:
        assert turn not in written(hands)
        hands.wait(6)
    assert duel.seconds >= NOTICE_SECONDS
    hands.until(lambda: turn in written(hands), most_frames=10)


@pytest.mark.parametrize(
    ("dice", "key", "is_kept"),
    [(HeroFirst, "1", True), (HeroFirst, "return", False), (Steady, "1", False)],
    ids=["an action's key", "a press that only hurries", "the monster moves first"],
)
def test_an_actions_key_during_the_banner_is_kept_if_the_hero_is_first(hands, dice, key, is_kept):
    duel = opening(hands, dice(7))
    hands.press(key)
    assert not duel.card_title
    hands.wait(240)
    assert [type(command) for command in hands.sent] == [BeginDuel, *[Attack] * is_kept]


@ANY_DEVICE
def test_no_press_is_dropped_once_your_turn_shows(hands, player, written):
    duel = opening(hands, HeroFirst(7))
    hands.until(lambda: hands.sent)
    assert hands.context.text("combat.turn_hero") in written(hands)
    assert not duel.is_choosing
    player.choose("skill.weapon_strike.name")
    hands.wait(3)
    assert [type(command) for command in hands.sent] == [BeginDuel, Attack]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_figures_of_the_hero_sheet_share_a_label(open_game, language):
    hands = open_game(language)
    hands.press("return", "return", "c")
    labels = Counter(each.label.casefold() for each in hands.top.widgets() if isinstance(each, Figure))
    assert len(labels) > 15
    assert [label for label, count in labels.items() if count > 1] == []


def test_a_fight_continued_in_the_kings_second_phase_looks_as_it_was_left(open_game, written):
    hands, second = open_game(), own_content().king.phases[0]
    play = situations.at_stairs(own_content(), WARRIOR, 10)
    play.apply(TakeStairs())
    king = situations.holding(play, HeldDice((10, 4, 6), rerolls=1)).run.monster
    king.life, king.armour_index = 1, 0
    duel = show(hands, play)
    hands.press("1")
    name = hands.context.text(f"{second.key}.name")
    hands.until(lambda: duel.card_title == name)
    hands.until(lambda: duel.is_choosing and not duel.card_title)
    hands.wait(120)

    def seen(hands):
        hands.look()
        return set(written(hands))

    left, held = seen(hands), hands.run.held
    hands.close()
    hands = open_game()
    hands.choose("menu.continue")
    hands.until(lambda: isinstance(hands.top, TurnCombat))
    assert (hands.top.is_choosing, hands.top.card_title, hands.run.held) == (True, "", held)
    assert (hands.run.monster.phase.terms, hands.run.monster.life) == (second, king.life)
    found = seen(hands)
    assert any(words.startswith(f"{name}:") for words in found)
    assert {f"{king.life}/{king.max_life}", hands.context.text("combat.turn_hero")} <= found
    assert found <= left
