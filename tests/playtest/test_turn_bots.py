import pytest
from msgspec.structs import replace

from game.core.streams import Stream
from game.playtest.bots.realtime.person import EXPERT
from game.playtest.bots.turns.explorers import ExpertBot, NaiveBot, SensibleBot
from game.playtest.bots.turns.notes import with_notes_played
from game.rhythm.tiers import PARRY, TURN_CAST
from game.systems.commands import Attack, BeginDuel, Defend, Flee, Rest, UseItem
from game.systems.duel.casting import is_flawless, is_parried
from tests.systems.staging import begin, duel, give, hold, steps


@pytest.mark.parametrize(
    ("move", "life", "items", "choice"),
    [
        ("rest", 20, ["healing_potion"], Attack("mortal_slash")),
        ("cleaver", 20, [], Defend()),
        ("cold_toast", 20, [], Defend()),
        ("strike", 1, [], Flee()),
    ],
)
def test_the_sensible_bot_answers_the_move_shown_and_the_naive_one_attacks(move, life, items, choice):
    play = duel(move)
    play.run.character.life, play.run.pack.counts = life, {}
    give(play, *items)
    before = play.checksum()
    assert replace(SensibleBot().command(play), dice=()) == choice
    assert replace(NaiveBot().command(play), dice=()) == Attack("mortal_slash")
    assert play.checksum() == before


@pytest.mark.parametrize(
    ("move", "life", "item"), [("strike", 4, "healing_potion"), ("rest", 20, "whetstone")]
)
def test_with_bad_dice_the_sensible_bot_spends_one_on_the_item_that_it_needs(move, life, item):
    play = hold(duel(move, life=200), 1, 1, 1)
    play.run.character.life = life
    give(play, "whetstone")
    assert replace(SensibleBot().command(play), dice=()) == UseItem(item)


@pytest.mark.parametrize(("bed_used", "remedy"), [(False, Rest()), (True, UseItem("healing_potion"))])
def test_a_hurt_bot_takes_the_bed_before_a_potion(bed_used, remedy):
    play = begin()
    play.run.character.life, play.run.bed_used = 2, bed_used
    commands = (command for command, _ in steps(play))
    assert next(each for each in commands if isinstance(each, Rest | UseItem | BeginDuel)) == remedy


def test_the_expert_plays_its_casts_and_parries_with_presses_that_the_rules_accept():
    flawless = 0
    for seed in range(10):
        run = duel("strike").run
        cast, parry = (
            with_notes_played(run, command, EXPERT, Stream(seed))
            for command in (Attack("mortal_slash"), Defend())
        )
        assert (len(cast.cast.presses), len(parry.parry.presses)) == (TURN_CAST.notes, PARRY.notes)
        flawless += is_flawless(run, cast) + is_parried(run, parry)
    assert flawless >= 18
    assert ExpertBot().command(duel("cleaver")).parry
    assert with_notes_played(run, Attack("weapon_strike"), EXPERT, Stream(0)) == Attack("weapon_strike")


@pytest.mark.parametrize("is_fresh", [True, False])
def test_only_a_fresh_expert_picks_a_champion_before_an_ordinary_monster(is_fresh):
    play = begin()
    run = play.run
    champions = {room for room, monster in run.plan.monsters.items() if monster.champion}
    others = {room.id for room in run.map.rooms} - champions
    spared = next(
        room
        for room in run.plan.monsters
        if room in others and champions & run.map.routes(run.room_id, others - {room}).keys()
    )
    run.visited = others - {spared}
    run.cleared, run.opened, run.bed_used = set(run.visited), set(run.plan.chests), not is_fresh
    while not run.opponent and run.floor == 1:
        play.apply(ExpertBot().command(play))
    assert bool(run.opponent and run.monster.champion) == is_fresh
