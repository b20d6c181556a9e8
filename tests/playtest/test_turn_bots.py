import pytest
from msgspec.structs import replace

from game.playtest.bots.turns.explorers import NaiveBot, SensibleBot
from game.systems.commands import Attack, BeginDuel, Defend, Flee, Rest, UseItem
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
