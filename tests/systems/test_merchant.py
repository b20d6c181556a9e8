"""Coins, a champion's gear, and the merchant on the landing."""

from itertools import product

import pytest

from game.rpg import Attribute, Hand
from game.rpg.gear import Armour, Weapon
from game.systems.commands import (
    Buy,
    Equip,
    LeaveLanding,
    Move,
    Reforge,
    Sell,
    SpendPoint,
    TakeStairs,
)
from game.systems.content.editions import own_content
from game.systems.events import LootGained
from game.systems.exploring.landing import landing_of, reforge_price
from game.systems.exploring.planning import plan_floor
from game.systems.exploring.walking import descend
from game.systems.playthrough import Phase
from game.systems.run.course import begin_floor
from game.systems.run.state import AttributePoint
from tests.rpg.makers import CLASSES
from tests.systems.staging import begin, meet, of_kind, put_in, win

VALUES = own_content().values
RICH = 9999


def ill_equipped(play):
    """Any gear would be better."""
    hero = play.run.character
    hero.hands, hero.armour = {Hand.RIGHT: own_content().weapon("dagger", 0)}, None
    return play


def well_equipped(play):
    hero, armours = play.run.character, own_content().armours.values()
    hero.hands = dict.fromkeys(Hand, own_content().weapon("kingsbane", 5))
    hero.wear(max(armours, key=lambda armour: (armour.bonus, armour.index)))
    return play


def on_the_landing(above=2, coins=RICH, equipped=ill_equipped, **setup):
    play = equipped(begin(**setup))
    begin_floor(play.run, plan_floor(play.run.content, 1, above - 1))
    descend(play.run)
    play.run.coins = coins
    return play


def goods(play):
    return [ware.loot.restore(play.run.content) for ware in landing_of(play.run).wares]


def test_the_stairs_lead_to_a_landing_but_not_in_the_first_edition():
    today, first = (put_in(begin(content=each), "stairs") for each in (own_content(), own_content(1)))
    for play in (today, first):
        play.apply(TakeStairs())
    assert landing_of(today.run)
    assert first.run.pending == [AttributePoint()]


def test_the_merchant_is_only_on_the_landing_which_must_be_left_before_going_on():
    play = on_the_landing()
    onwards = Move(next(iter(play.run.room.doors)))
    play.apply(SpendPoint(Attribute.STR))
    assert play.refusal(onwards).key == "refused.choice_waits"
    play.apply(LeaveLanding())
    assert play.refusal(onwards) is None
    trades = (Buy(0), Sell(0), Reforge(Hand.RIGHT), LeaveLanding())
    assert {play.refusal(each).key for each in trades} == {"refused.no_merchant"}


def test_a_ware_is_bought_once_and_only_for_its_whole_price():
    play = on_the_landing()
    run, price, weapon = play.run, landing_of(play.run).wares[0].price, goods(play)[0]
    run.coins = price - 1
    assert play.refusal(Buy(0)).key == "refused.too_dear"
    run.coins = price
    play.apply(Buy(0))
    assert (run.coins, run.pack.gear) == (0, [weapon])
    assert {play.refusal(Buy(place)).key for place in (0, -1, 9)} == {"refused.sold_out"}
    assert {play.refusal(Sell(place)).key for place in (-1, 1)} == {"refused.not_in_pack"}


@pytest.mark.parametrize("floor", range(2, 11))
def test_her_gear_suits_the_hero_keeps_to_the_table_and_brings_no_profit(floor):
    table = own_content().floor(floor)
    for vocation, seed in product(CLASSES, range(2)):
        play = on_the_landing(floor, vocation=vocation, seed=seed)
        run, (weapon, armour, *_) = play.run, goods(play)
        assert run.character.refusal_to_wield(weapon) is None
        assert table.found_weapon_bonuses[0] <= weapon.bonus <= table.found_weapon_bonuses[1]
        assert table.found_armour_percent[armour.bonus] > 0
        for place in range(2):
            before = run.coins
            play.apply(Buy(place))
            paid = run.coins
            play.apply(Sell(0))
            assert (paid < run.coins < before, run.pack.gear) == (True, [])


@pytest.mark.parametrize("vocation", CLASSES)
def test_she_offers_items_in_place_of_gear_that_would_be_no_better(vocation):
    poor, rich = (
        goods(on_the_landing(4, equipped=each, vocation=vocation)) for each in (ill_equipped, well_equipped)
    )
    assert [sum(isinstance(ware, Weapon | Armour) for ware in wares) for wares in (poor, rich)] == [2, 0]
    assert len(poor) == len({ware.id for ware in rich})


@pytest.mark.parametrize(("equipped", "pieces"), [(ill_equipped, 1), (well_equipped, 0)])
def test_a_champion_leaves_gear_only_if_it_is_better(equipped, pieces):
    play = meet(equipped(begin()), "rat_butcher", "thorny")
    gained = [event.loot for event in of_kind(win(play), LootGained)]
    assert (len(gained), play.run.pack.gear) == (pieces, gained)


@pytest.mark.parametrize("floor", [2, 7, 10])
def test_reforging_costs_coins_and_stops_at_the_floors_table(floor):
    play, most = on_the_landing(floor), own_content().floor(floor).found_weapon_bonuses[1]
    run = play.run
    for bonus in range(run.character.hands[Hand.RIGHT].bonus + 1, most + 1):
        run.coins = reforge_price(run, Hand.RIGHT) - 1
        assert play.refusal(Reforge(Hand.RIGHT)).key == "refused.too_dear"
        run.coins += 1
        play.apply(Reforge(Hand.RIGHT))
        assert (run.character.hands[Hand.RIGHT].bonus, run.coins) == (bonus, 0)
    assert play.refusal(Reforge(Hand.RIGHT)).key == "refused.reforged_fully"
    assert play.refusal(Reforge(Hand.LEFT)).key == "refused.hand_empty"


def test_armour_bought_above_a_real_time_floor_blocks_hits_on_it():
    play = put_in(ill_equipped(begin(start_floor=2)), "stairs")
    play.apply(TakeStairs())
    run = play.run
    run.coins, run.pack.gear, run.character.armour, run.armour_blocks = RICH, [], None, 0
    for command in (Buy(1), Equip(0), SpendPoint(Attribute.STR), LeaveLanding()):
        play.apply(command)
    assert play.phase is Phase.REALTIME
    assert run.armour_blocks == run.character.armour_bonus > 0


def test_a_win_gives_coins_by_the_monsters_strength_and_a_champion_more():
    plain, champion = (meet(begin(), "rat_butcher", each) for each in (None, "thorny"))
    usual = plain.run.monster.attribute_total * VALUES.market.coins_percent // 100
    for play in (plain, champion):
        win(play)
    assert abs(plain.run.coins - usual) <= 1
    assert champion.run.coins == plain.run.coins * VALUES.champions.coins_percent // 100
    assert plain.run.pack.gear == []
