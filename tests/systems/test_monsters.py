"""Champions, monsters' own rules, phases, and the order of moves. Open figures are read from the content."""

import math
from collections import Counter
from itertools import pairwise

import pytest

from game.rpg.effects import Moment, Number
from game.systems.commands import Attack, Defend, Flee
from game.systems.content.editions import own_content
from game.systems.duel.forecast import intent, toll
from game.systems.events import ExperienceGained, Fell, MoveMade, PhaseBegan, Side, Struck
from game.systems.exploring.floor_plan import MonsterPlan
from game.systems.exploring.planning import plan_floor
from game.systems.playthrough import Phase
from tests.systems.staging import STRIKE, act, begin, duel, hold, meet, of_kind, reloaded, without_knack

CONTENT = own_content()
FOES = {"species": CONTENT.monsters, "champion": CONTENT.champions}


def facing(*moves, **monster):
    return without_knack(duel(*moves, life=400, **monster))


def rules_about_dice(word):
    """Each effect with this action or number that asks about the hero's die, with how to stage its bearer."""
    return [
        pytest.param({role: entry.id}, effect, id=entry.id)
        for role, shelf in FOES.items()
        for entry in shelf.values()
        for effect in entry.effects
        if effect.proviso.foe_die and word in (effect.do, effect.change)
    ]


def effect_of(champion):
    return CONTENT.champions[champion].effects[0]


def test_there_are_eight_champions_and_the_king_has_phases():
    assert len(CONTENT.champions) >= 8
    assert len({each.moves for each in (CONTENT.king, *CONTENT.king.phases)}) > 1


@pytest.mark.parametrize(("foe", "effect"), rules_about_dice(Number.DAMAGE_TAKEN))
def test_damage_that_depends_on_the_die_is_changed_for_those_faces_alone(foe, effect):
    plain, play = facing(index=999), facing(index=999, **foe)
    for face in range(1, 11):
        usual, dealt = (
            of_kind(act(hold(each, face, face, face), STRIKE, d10=2), Struck)[0].strike.damage
            for each in (plain, play)
        )
        assert dealt == max(1, usual * (100 + effect.percent * effect.proviso.foe_die.admits(face)) // 100)


def test_a_ward_falls_with_the_armour_index():
    play = hold(facing(champion="warded"), 10, 10, 10)
    assert of_kind(act(play, STRIKE), Struck)[0].strike.plan.taken.percent == 0


@pytest.mark.parametrize(("foe", "effect"), rules_about_dice("harm"))
def test_a_die_that_a_monster_resents_costs_what_was_shown(foe, effect):
    play = facing(**foe)
    for face in range(1, 11):
        play.run.character.life = 20
        shown = toll(hold(play, face, face, face).run, Defend())
        act(play, Defend())
        assert shown == 20 - play.run.character.life == effect.amount * effect.proviso.foe_die.admits(face)


@pytest.mark.parametrize(("foe", "effect"), rules_about_dice("regain_shield"))
def test_a_die_that_a_monster_welcomes_mends_its_index(foe, effect):
    play = facing(index=100, **foe)
    for face in range(1, 11):
        play.run.monster.armour_index = 0
        act(hold(play, face, face, face), Defend())
        assert play.run.monster.armour_index == 1 + effect.amount * effect.proviso.foe_die.admits(face)


def hand_after(effect):
    """What each action leaves of a 3, a 9 and the 7 that has just been rolled: faces, web and heat."""
    dulled = tuple(max(1, face - effect.amount) for face in (3, 9, 7))
    return {
        "take_die": ((3, 7, 7), None, None),
        "web_die": ((3, 9, 7), 1, None),
        "heat_die": ((3, 9, 7), None, 1),
        "flip_hand": ((8, 2, 4), None, None),
        "scramble_hand": ((7, 7, 7), None, None),
        "dull_hand": (dulled, None, None),
        "flatten_best": ((3, 3, 7), None, None),
    }.get(effect.do)


MEDDLERS = [
    pytest.param(move, champion, effect, id=entry.id)
    for move, champion, entry in (
        *((each.id, None, each) for each in CONTENT.moves.values()),
        *(("strike", each.id, each) for each in CONTENT.champions.values()),
    )
    for effect in entry.effects
    if hand_after(effect)
]


@pytest.mark.parametrize(("move", "champion", "effect"), MEDDLERS)
def test_a_monster_meddles_with_the_hand_and_a_guard_stops_only_what_needs_a_hit(move, champion, effect):
    for command in (Flee((2,)), Defend((2,))):
        play = hold(facing(move, champion=champion), 3, 9, 1)
        act(play, command, d10=7)
        is_foiled = isinstance(command, Defend) and effect.when is Moment.HIT
        held = play.run.held
        assert (held.faces, held.webbed, held.hot) == (
            ((3, 9, 7), None, None) if is_foiled else hand_after(effect)
        )


def test_a_vampiric_champion_feeds_unless_the_hero_defends():
    for command, share in ((Flee(), effect_of("vampiric").amount), (Defend(), 0)):
        play = facing("cleaver", champion="vampiric")
        play.run.monster.life = 1
        act(hold(play, 1, 1, 1), command)
        assert play.run.character.life < 20
        assert play.run.monster.life == 1 + math.ceil((20 - play.run.character.life) * share / 100)


def test_a_seething_champion_grows_with_each_move():
    play = facing(champion="seething")
    for _ in range(3):
        act(play, Flee())
    assert play.run.monster.condition.attack == 3 * effect_of("seething").amount


def test_a_twofold_champion_strikes_once_more_for_less():
    plain, twofold = (meet(begin(), "rat_butcher", champion).run.monster for champion in (None, "twofold"))
    more = [twice.hits - once.hits for once, twice in zip(plain.moves, twofold.moves, strict=True)]
    assert more == [int(move.blow is not None) for move in plain.moves]
    play = meet(begin(), "rat_butcher", "twofold")
    blows = of_kind(act(play, Flee()), Struck)
    assert [each.strike.plan.dealt.percent for each in blows] == [effect_of("twofold").percent] * 2


@pytest.mark.parametrize(
    ("species", "champion"),
    [
        *((each.id, None) for each in CONTENT.monsters.values() if each.phases),
        *(("rat_butcher", each.id) for each in CONTENT.champions.values() if each.phases),
    ],
)
def test_a_monster_goes_through_its_phases_and_only_then_falls(species, champion):
    play = without_knack(meet(begin(invincible=True), species, champion, order=5))
    for phase in (CONTENT.champions[champion] if champion else CONTENT.monsters[species]).phases:
        monster = play.run.monster
        monster.life, monster.armour_index, monster.condition.poison = 1, 0, 9
        events = act(play, Attack("punch"))
        assert [each.phase for each in of_kind(events, PhaseBegan)] == [phase]
        assert not of_kind(events, MoveMade | Fell | ExperienceGained)
        assert (monster.life, monster.condition.poison) == (4 * phase.life_percent, 0)
        assert monster.armour_index == math.ceil(20 * phase.index_percent / 100)

        play, moves = without_knack(reloaded(play)), phase.moves or monster.species.moves
        made = of_kind(act(hold(play, 3, 9, 1), Flee((2,))), MoveMade)
        for expected in filter(None, map(hand_after, phase.effects)):
            assert (play.run.held.faces, play.run.held.webbed, play.run.held.hot) == expected
        made += [each for _ in moves[1:] for each in of_kind(act(play, Flee()), MoveMade)]
        assert Counter(each.move.id for each in made) == Counter(moves)
    play.run.monster.life, play.run.monster.armour_index = 1, 0
    assert Fell(Side.MONSTER) in act(play, Attack("punch"))
    assert (play.phase, play.run.tally.kills) == (Phase.EXPLORING, 1)


def moves_of(species, order, cycles):
    monster = MonsterPlan(species.id, species.build, (1,), 0, 0, order=order).spawn(
        CONTENT, CONTENT.difficulties["normal"]
    )
    for monster.turns_taken in range(cycles * len(species.moves)):
        yield monster.intended_move


@pytest.mark.parametrize("species", CONTENT.monsters.values(), ids=lambda each: each.id)
def test_moves_come_in_varied_orders_with_wind_ups_kept_and_no_heavy_opening(species):
    size, cycles = len(species.moves), set()
    follows = {first: second for first, second in pairwise(species.moves) if CONTENT.moves[first].leads_on}
    for order in range(1, 9):
        moves = list(moves_of(species, order, cycles=3))
        assert moves[0].icon not in ("heavy", "drain")
        assert all(second.id == follows[first.id] for first, second in pairwise(moves) if first.leads_on)
        cycles |= {tuple(move.id for move in moves[at : at + size]) for at in range(0, len(moves), size)}
    assert len(cycles) > 1
    assert all(Counter(cycle) == Counter(species.moves) for cycle in cycles)


@pytest.mark.parametrize("species", CONTENT.monsters)
def test_a_shuffled_move_is_the_one_that_was_shown_even_after_a_save(species):
    play = meet(begin(invincible=True), species, order=77)
    for _ in range(len(play.run.monster.moves) + 2):
        shown, play = intent(play.run).move, reloaded(play)
        assert of_kind(play.apply(Defend()), MoveMade) == [MoveMade(shown)]


def test_each_monster_of_a_floor_has_its_own_order_but_not_in_the_first_edition():
    today, first = (plan_floor(each, 1, 10) for each in (CONTENT, own_content(1)))
    assert len({0, today.king.order, *(each.order for each in today.monsters.values())}) == 2 + len(
        today.monsters
    )
    assert {each.order for each in (first.king, *first.monsters.values())} == {0}
