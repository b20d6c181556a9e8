"""Encounters: each kind of cost and gain on a trial one, and then all of the game's own."""

from copy import copy
from itertools import product

import pytest
from msgspec.structs import replace

from game.core.text import LANGUAGES, catalogue
from game.rpg import Attribute, Hand
from game.rpg.gear import Armour, Weapon
from game.rpg.held_dice import Demand
from game.systems.commands import Choose
from game.systems.content.editions import own_content
from game.systems.events import EncounterAnswered
from game.systems.exploring.encounter_terms import Cost, Encounter, Gain, Option
from game.systems.exploring.encounters import FLOORS_UNTIL_RETURN, encounter_here
from game.systems.exploring.planning import plan_floor
from game.systems.exploring.signs import known_rooms
from game.systems.run.course import begin_floor, enter_room
from game.systems.run.state import SkillOffer
from tests.rpg.makers import Loaded
from tests.systems.staging import act, begin, give, hold, put_in, reloaded

ENCOUNTERS = own_content().encounters
TAKE = Choose("take")


def facing(play, encounter_id):
    run = put_in(play, "treasure").run
    run.plan = replace(run.plan, encounters={run.room_id: encounter_id})
    return play


def offered(**terms):
    """To a level 3 hero with 10 of some 20 life, 10 coins, a cheese, a reroll, and a 2, a 5 and an 8."""
    play = hold(facing(begin(), "trial"), 2, 5, 8, rerolls=1)
    run = play.run
    run.content = copy(run.content)
    run.content.encounters = {"trial": Encounter("trial", {"take": Option(**terms), "leave": Option()})}
    run.character.gain_levels(2)
    run.character.life, run.coins, run.pack.counts = 10, 10, {"cheese": 1}
    run.character.hands[Hand.RIGHT] = own_content().weapon("short_sword", 0)
    return play


def state_of(run):
    hero = run.character
    return {
        "coins": run.coins,
        "life": hero.life,
        "items": dict(run.pack.counts),
        "gear": [type(each) for each in run.pack.gear],
        "rerolls": run.held.rerolls,
        "faces": run.held.faces,
        "level": hero.level,
        "experience": hero.experience,
        "strength": hero.attributes[Attribute.STR],
        "bonus": hero.hands[Hand.RIGHT].bonus,
        "pending": [type(each) for each in run.pending],
        "bed_used": run.bed_used,
        "knows_the_floor": len(known_rooms(run)) == len(run.map.rooms),
    }


def changes(play, command=TAKE):
    before = state_of(play.run)
    act(play, command, d10=7)
    return {name: now for name, now in state_of(play.run).items() if now != before[name]}


def share_of_life(percent):
    return -(-offered().run.character.max_life * percent // 100)


@pytest.mark.parametrize(
    ("terms", "changed"),
    [
        ({"cost": Cost(coins=10)}, {"coins": 0}),
        ({"cost": Cost(life_percent=12)}, {"life": 10 - share_of_life(12)}),
        ({"cost": Cost(item="cheese")}, {"items": {}}),
        ({"cost": Cost(rerolls=1)}, {"rerolls": 0}),
        ({"cost": Cost(levels=2)}, {"level": 1}),
        ({"cost": Cost(pips=3)}, {"faces": (1, 2, 5)}),
        ({"cost": Cost(bed=True)}, {"bed_used": True}),
        ({"die": Demand(at_least=4)}, {"faces": (2, 7, 8)}),
        ({"gain": Gain(coins=5)}, {"coins": 15}),
        ({"gain": Gain(coins_per_pip=2), "die": Demand(count=2)}, {"coins": 36, "faces": (2, 7, 7)}),
        ({"gain": Gain(life_per_pip=1), "die": Demand()}, {"life": 18, "faces": (2, 5, 7)}),
        ({"gain": Gain(life_percent=12)}, {"life": 10 + share_of_life(12)}),
        ({"gain": Gain(items=("bomb", "cheese"))}, {"items": {"cheese": 2, "bomb": 1}}),
        ({"gain": Gain(rerolls=1)}, {"rerolls": 2}),
        ({"gain": Gain(pips=3)}, {"faces": (5, 8, 10)}),
        ({"gain": Gain(attribute=Attribute.STR)}, {"strength": 6}),
        ({"gain": Gain(reforge=3)}, {"bonus": 1}),  # The most of floor 1.
        ({"gain": Gain(weapon=True, armour=True)}, {"gear": [Weapon, Armour]}),
        ({"gain": Gain(lesson=True)}, {"pending": [SkillOffer]}),
        ({"gain": Gain(map=True)}, {"knows_the_floor": True}),
        ({"gain": Gain(experience=5)}, {"experience": 5}),
    ],
)
def test_an_option_changes_what_it_states_and_nothing_else(terms, changed):
    play = offered(**terms)
    play.run.best_level = play.run.character.level
    assert changes(play) == changed


def test_a_bed_is_made_only_if_it_was_used_and_given_up_only_if_it_was_not():
    making, giving_up = offered(gain=Gain(bed=True)), offered(cost=Cost(bed=True))
    assert making.refusal(TAKE).key == "refused.bed_made"
    making.run.bed_used = giving_up.run.bed_used = True
    assert giving_up.refusal(TAKE).key == "refused.bed_used"
    assert changes(making) == {"bed_used": False}


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"cost": Cost(coins=11)}, "too_dear"),
        ({"cost": Cost(life_percent=50)}, "too_weak"),
        ({"cost": Cost(item="bomb")}, "not_in_pack"),
        ({"cost": Cost(rerolls=2)}, "no_reroll"),
        ({"cost": Cost(levels=3)}, "too_green"),
        ({"die": Demand(count=2, pattern="pair")}, "wrong_dice"),
        ({"race": "elf"}, "option_race"),
        ({"character_class": "mage"}, "option_class"),
    ],
)
def test_an_option_that_the_hero_cannot_meet_is_refused(terms, reason):
    assert offered(**terms).refusal(TAKE).key == f"refused.{reason}"


def test_nobody_pays_for_healing_or_reforging_that_would_do_nothing():
    healer, smith = (
        offered(cost=Cost(coins=1), gain=each) for each in (Gain(life_percent=9), Gain(reforge=1))
    )
    healer.run.character.heal(99)
    smith.run.character.hands[Hand.RIGHT] = own_content().weapon("short_sword", 1)
    assert (healer.refusal(TAKE).key, smith.refusal(TAKE).key) == ("refused.unhurt", "refused.reforged_fully")


def test_the_player_chooses_which_die_an_option_takes():
    play = offered(die=Demand(parity="even"), gain=Gain(coins_per_pip=1))
    assert play.refusal(Choose("take", (1,))).key == "refused.wrong_dice"
    assert changes(play, Choose("take", (0,))) == {"coins": 12, "faces": (7, 5, 8)}


@pytest.mark.parametrize(("luck", "coins", "life"), [(60, 13, 10), (61, 0, 1)])
def test_a_mishap_takes_the_place_of_the_gain_and_takes_only_what_there_is(luck, coins, life):
    mishap = Cost(coins=99, life_percent=100, item="bomb", rerolls=9)
    play = offered(cost=Cost(coins=2), chance=60, gain=Gain(coins=5), mishap=mishap, returns="trial")
    play.run.dice = Loaded(luck)
    assert play.apply(TAKE)[0] == EncounterAnswered("encounter.trial.take", went_well=luck == 60)
    assert (play.run.coins, play.run.character.life, len(play.run.promises)) == (coins, life, luck == 60)


def test_an_encounter_waits_until_it_is_answered_and_is_answered_once():
    play = offered()
    room = play.run.room_id
    assert put_in(play, "bed").refusal(TAKE).key == "refused.no_encounter"
    enter_room(play.run, room)
    assert play.refusal(Choose("nonsense")).key == "refused.no_encounter"
    play.apply(TAKE)
    assert play.refusal(Choose("leave")).key == "refused.no_encounter"


def able_to_take(encounter, option):
    play = facing(begin(option.race or "human", option.character_class or "warrior"), encounter.id)
    run, demand = play.run, option.die or Demand()
    hands = (faces for faces in product(range(1, 11), repeat=3) if demand.is_met_by(faces[: demand.count]))
    hold(play, *next(hands), rerolls=option.cost.rerolls)
    run.character.gain_levels(option.cost.levels)
    run.character.life -= 1
    run.character.hands[Hand.RIGHT] = own_content().weapon("short_sword", 0)
    run.coins, run.bed_used = option.cost.coins, option.gain.bed
    give(play, *filter(None, [option.cost.item]))
    return play


def test_there_are_24_encounters_and_each_can_be_met_and_answered_by_anyone():
    returning = {option.returns for each in ENCOUNTERS.values() for option in each.options.values()}
    assert sum(bool(each.region) for each in ENCOUNTERS.values()) >= 24
    assert returning - {None} == {each.id for each in ENCOUNTERS.values() if not each.region}
    for encounter in ENCOUNTERS.values():
        assert sum(not (each.race or each.character_class) for each in encounter.options.values()) >= 2


@pytest.mark.parametrize("encounter", ENCOUNTERS.values(), ids=lambda each: each.id)
def test_every_option_can_be_taken_is_told_and_is_saved(encounter):
    for name, option in encounter.options.items():
        for luck in {1, 100} if option.chance < 100 else {1}:
            play = able_to_take(encounter, option)
            play.run.dice.percent = lambda chance, luck=luck: luck <= chance
            answer, *_ = play.apply(Choose(name))
            told = f"{answer.key}.{'told' if luck == 1 else 'failed'}"
            assert all(key in catalogue(each) for each in LANGUAGES for key in (told, f"{answer.key}.label"))
            assert encounter_here(play.run) is None
            assert reloaded(play).snapshot() == play.snapshot()


@pytest.mark.parametrize(
    ("encounter", "name"),
    [(each, name) for each in ENCOUNTERS.values() for name, option in each.options.items() if option.returns],
    ids=lambda each: getattr(each, "id", each),
)
def test_a_promised_encounter_returns_once_some_floors_later(encounter, name):
    def met_on(floor):
        begin_floor(play.run, plan_floor(own_content(), 1, floor))
        enter_room(play.run, next(iter(play.run.plan.encounters)))
        return encounter_here(play.run)

    play, promised = (
        able_to_take(encounter, encounter.options[name]),
        ENCOUNTERS[encounter.options[name].returns],
    )
    play.apply(Choose(name))
    play = reloaded(play)
    assert met_on(FLOORS_UNTIL_RETURN) != promised
    assert met_on(4) == promised
    play.run.coins, play.run.character.life = 99, 1
    play.apply(next(Choose(each) for each in promised.options if not play.refusal(Choose(each))))
    assert met_on(5) != promised
