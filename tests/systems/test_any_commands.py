"""A player who presses anything at all."""

import msgspec
import pytest

from game.core.streams import Stream
from game.core.text import LANGUAGES, catalogue
from game.core.units import Direction
from game.playtest.bots.turns.explorers import SensibleBot
from game.rpg import Attribute, Hand, Refused
from game.systems import commands as c
from game.systems.content.editions import own_content
from game.systems.run.chronicle import paragraphs
from game.systems.run.snapshot import Snapshot
from tests.rpg.makers import CLASSES, RACES
from tests.systems.staging import bot_run, give

PRESSES = 600


def any_command(stream):
    skill, other = (stream.choice([*own_content().skills, "nonsense"]) for _ in range(2))
    hand, place = stream.choice(list(Hand)), stream.between(-1, 3)
    return stream.choice(
        [
            *(each() for each in (c.OpenChest, c.Rest, c.TakeStairs, c.TakeTreasure, c.DeclineOffer)),
            *(each() for each in (c.BeginDuel, c.Defend, c.Flee, c.Unequip)),
            *(each(skill) for each in (c.Learn, c.Forget, c.UseSkill)),
            c.Move(stream.choice(list(Direction))),
            c.Travel(place),
            c.Equip(place, hand),
            c.Unequip(hand),
            c.SpendPoint(stream.choice(list(Attribute))),
            c.Learn(skill, other),
            c.UseItem(stream.choice(list(own_content().items))),
            c.Attack(skill, hand, cast=c.Performance(stream.between(0, 9999))),
        ]
    )


@pytest.mark.parametrize("seed", range(15))
def test_a_command_is_carried_out_or_refused_and_the_run_stays_sound(seed):
    play = bot_run(RACES[seed % 5], CLASSES[seed % 3], seed, start_floor=(1, 4, 7, 10)[seed % 4])
    give(play, *own_content().items)
    stream, hero = Stream(seed, "presses"), play.run.character
    for _ in range(PRESSES):
        if play.run.outcome:
            break
        command = SensibleBot().command(play) if stream.chance(0.3) else any_command(stream)
        before, refusal = play.snapshot(), play.refusal(command)
        if not refusal:
            play.apply(command)
        else:
            with pytest.raises(Refused):
                play.apply(command)
            assert play.snapshot() == before
            assert all(refusal.explain(catalogue(language)).endswith(".") for language in LANGUAGES)
        assert 0 <= hero.life <= hero.max_life
        assert 0 <= hero.armour_index <= hero.max_armour_index
        assert msgspec.json.decode(msgspec.json.encode(play.snapshot()), type=Snapshot) == play.snapshot()
    assert paragraphs(play.snapshot(), catalogue("es"))
