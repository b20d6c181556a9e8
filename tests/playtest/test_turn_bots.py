import pytest

from game.playtest.bots.turns.explorers import NaiveBot, SensibleBot
from game.systems.commands import Attack, Defend, Flee, Rest, UseItem
from tests.systems.staging import begin, duel, give, put_in


@pytest.mark.parametrize(
    ("move", "life", "items", "choice"),
    [
        ("rest", 20, ["healing_potion"], Attack("mortal_slash")),
        ("cleaver", 20, [], Defend()),
        ("cold_toast", 20, [], Defend()),
        ("strike", 4, ["healing_potion"], UseItem("healing_potion")),
        ("strike", 1, [], Flee()),
        ("rest", 20, ["whetstone"], UseItem("whetstone")),
    ],
)
def test_the_sensible_bot_answers_the_move_shown_and_the_naive_one_attacks(move, life, items, choice):
    play = duel(move)
    play.run.character.life, play.run.pack.counts = life, {}
    give(play, *items)
    before = play.checksum()
    assert SensibleBot().command(play) == choice
    assert NaiveBot().command(play) == Attack("mortal_slash")
    assert play.checksum() == before


def test_a_hurt_bot_takes_the_bed_before_a_potion():
    play = begin()
    play.run.character.life = 2
    assert SensibleBot().command(play) == UseItem("healing_potion")
    assert SensibleBot().command(put_in(play, "bed")) == Rest()
