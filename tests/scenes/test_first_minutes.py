"""What a newcomer meets first."""

import pytest

from game.core.text import catalogue, plain
from game.dungeon.floor_map import START_ROOM, RoomKind
from game.rpg.held_dice import HeldDice
from game.scenes.play.duel.turn_combat import TurnCombat
from game.scenes.play.endings.chronicle import leaves_of
from game.scenes.play.exploring.encounter import EncounterScreen
from game.scenes.play.exploring.exploration import Exploration
from game.scenes.play.overlays.features import show_find
from game.scenes.play.realtime import coaches
from game.scenes.play.realtime.hints import FAMILY_HINT, Hinter
from game.scenes.play.session import RunSession
from game.systems import events
from game.systems.content.editions import own_content
from game.systems.exploring.planning import plan_floor
from game.systems.exploring.welcome import welcoming_seed
from game.systems.playthrough import Playthrough
from game.systems.run.setup import Setup
from game.view.duel.narration import narrate
from game.view.exploring.terms import terms_of_option
from tools.driving import situations

CONTENT = own_content()
HERO = CONTENT.heroes[0]


def show(hands, play):
    hands.launcher.start(lambda: RunSession(hands.context, play))
    hands.wait(130)


def monsters_next_door(plan):
    return [
        plan.monsters[room] for room in plan.map.rooms[START_ROOM].doors.values() if room in plan.monsters
    ]


@pytest.mark.parametrize("first", range(0, 500, 100))
def test_a_welcoming_dungeon_has_a_plain_fight_behind_a_first_door(first):
    monsters = monsters_next_door(plan_floor(CONTENT, welcoming_seed(CONTENT, range(first, 1000)), 1))
    assert monsters and not any(monster.champion for monster in monsters)


def test_a_newcomer_is_dealt_one(open_game, monkeypatch):
    unwelcoming = next(seed for seed in range(99) if not monsters_next_door(plan_floor(CONTENT, seed, 1)))
    seeds = iter(range(unwelcoming, 999))
    monkeypatch.setattr("game.scenes.menus.launcher.fresh_seed", lambda: next(seeds))
    hands = open_game(seed=None)
    hands.press("return", "return")
    assert monsters_next_door(hands.run.plan)


def test_the_first_press_for_another_die_chooses_another(hands):
    play = situations.before_duel(hands.context.content, HERO, "rat_butcher")
    show(hands, play)
    hands.until(lambda: isinstance(hands.top, TurnCombat) and hands.top.is_choosing)
    play.run.held = HeldDice((9, 4, 2))
    hands.wait()
    assert hands.widget("skill.weapon_strike.name").dice == (0,)
    hands.press("q")
    assert hands.widget("skill.weapon_strike.name").dice == (1,)


def test_a_second_press_at_a_bed_that_is_not_needed_stays_in_the_dungeon(hands):
    play = situations.past_the_door(hands.context.content, Setup(seed=1, hero=HERO))
    situations.stand_in_room(play.run, play.run.map.of_kind(RoomKind.BED)[0].id)
    show(hands, play)
    for _ in range(2):
        hands.press("return")
        hands.wait(90)
    assert isinstance(hands.top, Exploration)


@pytest.mark.parametrize(
    ("weapon", "verdict", "first"),
    [(("claymore", 3), "Better than", "Compare"), (("dagger", 0), "it will sell", "Into the pack")],
)
def test_a_find_says_whether_it_is_better(hands, weapon, verdict, first):
    show(hands, situations.past_the_door(hands.context.content, Setup(seed=1, hero=HERO)))
    loot = hands.context.content.weapon(*weapon)
    hands.run.pack.add(loot)
    show_find(hands.session, loot, hands.session.send)
    assert verdict in plain(hands.top.message)
    assert hands.top.focused(hands.top.widgets()).label == first


def test_an_encounters_key_still_works_once_the_chest_is_open(hands):
    play = situations.at_encounter(hands.context.content, HERO, "dice_carver")
    play.run.opened.add(play.run.room_id)
    show(hands, play)
    hands.press("e")
    hands.until(lambda: isinstance(hands.top, EncounterScreen), 300)


def test_an_encounter_says_when_its_rerolls_would_not_fit():
    run = situations.at_encounter(CONTENT, HERO, "dice_carver").run
    option = next(each for each in CONTENT.encounters["dice_carver"].options.values() if each.gain.rerolls)
    run.held = HeldDice((1, 2, 3), rerolls=1)
    assert "2 rerolls (you have room for 1)" in plain(terms_of_option(run, option, (), catalogue("en"))[1][1])


def test_the_log_tells_of_a_stun_in_sentences():
    text = catalogue("en")
    told = [events.StatusGained(events.Side.MONSTER, "stunned"), events.MoveMade(CONTENT.moves["stunned"])]
    assert [plain(*narrate(each, text)) for each in told] == ["It is stunned.", "It loses its move."]


@pytest.mark.parametrize("count", [1, 23, 24, 47, 60])
def test_no_page_of_a_chronicle_but_the_only_one_is_nearly_empty(count):
    leaves = leaves_of(lines := [str(number) for number in range(count)])
    assert [line for leaf in leaves for line in leaf] == lines
    assert len(leaves) == 1 or all(8 <= len(leaf) <= 23 for leaf in leaves)


def test_a_hero_who_has_put_the_weapon_away_is_told_how_fists_play(hands, monkeypatch):
    play = situations.past_the_door(hands.context.content, Setup(seed=1, hero=HERO, start_floor=3))
    play.run.character.hands.clear()
    monkeypatch.setattr(Hinter, "take_turn", lambda self: FAMILY_HINT)
    told = []
    monkeypatch.setattr(
        coaches, "draw_banner", lambda canvas, words, *_, **__: told.append(words) or canvas.get_rect()
    )
    show(hands, Playthrough(play.run))
    assert plain(told[-1]).startswith("Fists\n")
