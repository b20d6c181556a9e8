"""Who offers relics, which they offer, and what taking one does."""

from copy import copy

import pytest
from msgspec.structs import replace

from game.rpg.dice import Dice
from game.rpg.effects import FightKind
from game.rpg.records import RelicRecord
from game.rpg.relics import chords_of
from game.systems.commands import Buy, Choose, DeclineRelics, Move, TakeRelic, TakeStairs
from game.systems.content.editions import own_content
from game.systems.effects.scope import fights_of
from game.systems.events import ChordStruck, RelicGained
from game.systems.exploring.landing import landing_of
from game.systems.exploring.planning import plan_floor
from game.systems.hero.reliquary import draw_relics, offer_relics
from game.systems.run.deeds import DeedKind
from game.systems.run.setup import Mode
from game.systems.run.state import RELICS_OFFERED, Giver, RelicOffer
from tests.systems.staging import act, begin, hold, meet, of_kind, put_in, reloaded, win

CONTENT = own_content()
FEEDERS = {
    "tinder_horn": {"lamp_oil", "everlasting_candle", "alchemists_eye"},
    "toad_sweat": {"acid_vial", "witchs_thumb", "brimstone", "plague_mask", "leech_jar", "alchemists_eye"},
    "snow_globe": {"ice_pick", "hailstone", "mammoth_tusk", "steam_kettle", "alchemists_eye"},
}
"""A source of each ailment, and the relics that do nothing without one."""


def holding(*relics, **setup):
    play = begin(bare=False, **setup)
    play.run.pending.clear()
    play.run.character.hold_relics([CONTENT.relics[each] for each in relics], CONTENT.relic_families)
    return play


def offers(play):
    return [choice for choice in play.run.pending if isinstance(choice, RelicOffer)]


def givers(play):
    return [offer.giver for offer in offers(play)]


def on_offer(play):
    """All that could be."""
    return {relic.id for relic in draw_relics(play.run, Dice(1), len(CONTENT.relics))}


@pytest.mark.parametrize("seed", range(4))
def test_the_door_offers_three_of_different_families_that_act_in_every_fight_and_have_no_price(seed):
    play = begin(bare=False, seed=seed)
    assert play.choice == begin(bare=False, seed=seed).choice != begin(bare=False, seed=seed + 1).choice
    relics = [CONTENT.relics[each] for each in play.choice.relics]
    families = [family for relic in relics for family in relic.families]
    assert (givers(play), len(relics), len(set(families))) == ([Giver.DOOR], RELICS_OFFERED, len(families))
    for relic in map(CONTENT.relics.get, on_offer(play) | set(play.choice.relics)):
        assert (fights_of(relic.effects), relic.has_price) == (tuple(FightKind), False)


@pytest.mark.parametrize("takes", [True, False])
def test_an_offer_must_be_answered_and_gives_one_of_its_relics_or_none(takes):
    play = begin(bare=False)
    run, (wanted, other, _) = play.run, play.choice.relics
    onwards, foreign = Move(next(iter(run.room.doors))), min(on_offer(play))
    assert play.refusal(onwards).key == "refused.choice_waits"
    assert {play.refusal(TakeRelic(each)).key for each in (foreign, "nonsense")} == {"refused.no_relic"}
    events = play.apply(TakeRelic(wanted) if takes else DeclineRelics())
    held = [CONTENT.relics[wanted]] * takes
    assert (events, list(reloaded(play).run.character.relics)) == (list(map(RelicGained, held)), held)
    assert {play.refusal(each).key for each in (TakeRelic(other), DeclineRelics())} == {"refused.no_relic"}
    assert play.refusal(onwards) is None


def test_a_champion_offers_relics_and_a_plain_monster_does_not():
    for champion, expected in (("thorny", [Giver.CHAMPION]), (None, [])):
        win(play := meet(holding(), "rat_butcher", champion))
        assert givers(play) == expected


@pytest.mark.parametrize(
    ("floor", "mode", "expected"),
    [
        (3, Mode.ADVENTURE, [Giver.BOSS]),
        (6, Mode.ESCAPE, [Giver.BOSS]),
        (9, Mode.ESCAPE, []),
        (10, Mode.ADVENTURE, []),
    ],
)
def test_every_boss_but_the_last_offers_relics(rig, floor, mode, expected):
    game = rig(floor, bare=False, mode=mode, start_at_boss=True)
    assert givers(game) == []
    game.win_fight()
    assert givers(game) == expected


def test_the_merchant_sells_one_relic_at_its_price():
    play = put_in(holding("pot_lid"), "stairs")
    play.apply(TakeStairs())
    run, wares = play.run, landing_of(play.run).wares
    [(place, ware)] = [each for each in enumerate(wares) if isinstance(each[1].loot, RelicRecord)]
    assert ware.loot.id not in on_offer(play)
    run.coins = CONTENT.values.market.relic_price - 1
    assert play.refusal(Buy(place)).key == "refused.too_dear"
    run.coins += 1
    play.apply(Buy(place))
    assert (run.coins, [each.id for each in run.character.relics]) == (0, ["pot_lid", ware.loot.id])
    assert play.refusal(Buy(place)).key == "refused.sold_out"


def test_an_encounter_may_offer_relics():
    trials = [
        (encounter, name, option)
        for encounter in CONTENT.encounters.values()
        for name, option in encounter.options.items()
        if option.gain.relic
    ]
    assert trials
    for encounter, name, option in trials:
        play = hold(put_in(holding(start_floor=5), "treasure"), 10, 10, 10)
        run = play.run
        run.plan, run.coins = replace(run.plan, encounters={run.room_id: encounter.id}), 999
        run.content = copy(CONTENT)
        sure = replace(encounter, options={name: replace(option, chance=100)})
        run.content.encounters = {encounter.id: sure}
        act(play, Choose(name))
        assert givers(play) == [Giver.ENCOUNTER]


@pytest.mark.parametrize("source", [None, *FEEDERS])
def test_none_is_offered_that_is_held_or_that_nothing_would_feed(source):
    held = {"pot_lid", source} - {None}
    starved = set().union(*FEEDERS.values()) - FEEDERS.get(source, set())
    assert CONTENT.relics.keys() - on_offer(holding(*held)) == held | starved


def test_a_skill_or_a_trait_feeds_a_relic_as_well():
    hero = (play := holding("pot_lid")).run.character
    hero.learn(CONTENT.skills["venom_edge"])
    hero.wear(CONTENT.armours["salamander_scale"])
    assert FEEDERS["toad_sweat"] | FEEDERS["tinder_horn"] <= on_offer(play)


def test_an_escape_is_offered_nothing_that_acts_only_by_turns():
    lacking = on_offer(holding(*FEEDERS)) - on_offer(holding(*FEEDERS, mode=Mode.ESCAPE))
    assert lacking == {
        key for key, each in CONTENT.relics.items() if FightKind.REALTIME not in fights_of(each.effects)
    }


def test_offers_that_wait_share_no_relic_and_dwindle_to_none():
    play = holding(*list(CONTENT.relics)[:-4])
    for _ in range(3):
        offer_relics(play.run, Giver.CHAMPION)
    assert [len(offer.relics) for offer in offers(play)] == [3, 1]
    assert {each for offer in offers(play) for each in offer.relics} == set(list(CONTENT.relics)[-4:])


@pytest.mark.parametrize("family", CONTENT.relic_families.values(), ids=lambda family: family.id)
def test_a_chord_is_struck_by_so_many_of_its_family_bridges_included(family):
    play, struck = holding(), {}
    kin = [relic for relic in reversed(CONTENT.relics.values()) if family.id in relic.families]
    assert len(kin[0].families) == 2
    for count, relic in enumerate(kin, 1):
        play.run.pending.append(RelicOffer((relic.id,), Giver.BOSS))
        events = of_kind(play.apply(TakeRelic(relic.id)), ChordStruck)
        struck |= {event.chord: count for event in events if event.family == family}
    assert struck == {chord: chord.relics for chord in family.chords}
    assert set(struck) <= set(reloaded(play).run.character.chords)


@pytest.mark.parametrize("floor", [2, 4, 7, 10])
def test_a_later_start_has_the_relics_of_the_door_and_of_the_champions_bosses_and_merchants_above(floor):
    run = begin(bare=False, start_floor=floor).run
    plans = [plan_floor(CONTENT, run.setup.seed, number) for number in range(1, floor)]
    champions = sum(any(monster.champion for monster in plan.monsters.values()) for plan in plans)
    relics, bought = run.character.relics, sum(plan.number in (4, 5, 7, 8) for plan in plans)
    assert len(set(relics)) == len(relics) == 1 + champions + bought + sum(plan.realtime for plan in plans)
    assert (run.pending, run.character.chords) == ([], chords_of(relics, CONTENT.relic_families))
    assert run.character.life == run.character.max_life
    assert not any(deed.kind is DeedKind.TOOK_RELIC for deed in run.deeds)


def test_the_player_of_an_escape_chooses_the_doors_relic():
    assert givers(begin(bare=False, mode=Mode.ESCAPE)) == [Giver.DOOR]


def test_the_first_edition_has_no_relics():
    run = begin(content=own_content(1), bare=False, start_floor=5).run
    assert (run.pending, run.character.relics) == ([], ())
