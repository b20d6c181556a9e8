"""A player who presses anything at all."""

from itertools import islice
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from game.core.streams import Stream
from game.core.text import LANGUAGES, catalogue
from game.core.units import Direction
from game.playtest.bots.turns.explorers import HabitBot, SensibleBot
from game.playtest.reports.simulate import suggested_setup
from game.playtest.reports.simulate_run import TurnFloorsOnly
from game.rpg import Attribute, Hand, Refused
from game.systems import commands as c
from game.systems.content.editions import own_content
from game.systems.exploring.encounters import encounter_here
from game.systems.exploring.walking import descend
from game.systems.run.chronicle import paragraphs
from game.systems.run.snapshot import Snapshot
from game.systems.run.state import RelicOffer
from tests.modding import modded
from tests.rpg.makers import CLASSES, RACES
from tests.systems.staging import bot_run, give, steps

PRESSES = 500


def any_command(stream, run):
    skill, other = (stream.choice([*run.content.skills, "nonsense"]) for _ in range(2))
    hand, place = stream.choice(list(Hand)), stream.between(-1, 3)
    known = stream.choice([skill, *(each.id for each in run.character.skills)])
    dice = tuple(stream.between(-1, 3) for _ in range(stream.choice([0, 0, 1, 1, 2, 3])))
    encounter, notes = encounter_here(run), c.Performance(stream.between(0, 9999))
    offered = [relic for choice in run.pending if isinstance(choice, RelicOffer) for relic in choice.relics]
    return stream.choice(
        [
            *(
                each()
                for each in (
                    c.OpenChest,
                    c.Rest,
                    c.TakeStairs,
                    c.TakeTreasure,
                    c.DeclineOffer,
                    c.DeclineRelics,
                    c.LeaveLanding,
                )
            ),
            *(each() for each in (c.BeginDuel, c.Unequip)),
            *(each(skill) for each in (c.Learn, c.Forget)),
            *(each(place) for each in (c.Reroll, c.Buy, c.Sell)),
            c.TakeRelic(stream.choice([*offered, *offered, "pot_lid", "nonsense"])),
            c.Move(stream.choice(list(Direction))),
            c.Travel(place),
            c.Equip(place, hand),
            c.Unequip(hand),
            c.SpendPoint(stream.choice(list(Attribute))),
            c.Learn(skill, other),
            c.UseItem(stream.choice(list(run.content.items)), dice),
            c.Attack(known, hand, cast=stream.choice([notes, None]), dice=dice),
            c.UseSkill(known, dice),
            c.Defend(dice, stream.choice([notes, None])),
            c.Flee(dice),
            c.Reforge(hand),
            c.SetDuet(place > 0),
            c.Choose(stream.choice([*(encounter.options if encounter else ()), "nonsense"]), dice),
        ]
    )


def test_every_kind_of_command_is_sent():
    stream, run = Stream(1), bot_run("orc", "rogue", 1).run
    sent = {type(any_command(stream, run)) for _ in range(300)}
    assert set(get_args(c.Command)) - sent == {c.Tick, c.SetAssists}


@pytest.mark.parametrize("seed", range(15))
def test_a_command_is_carried_out_or_refused_and_the_run_stays_sound(seed):
    play = bot_run(RACES[seed % 5], CLASSES[seed % 3], seed, start_floor=(1, 4, 7, 10)[seed % 4])
    give(play, *own_content().items)
    play.run.coins = 100
    if seed % 4 == 1:
        descend(play.run)
    press_anything(play, Stream(seed, "presses"), PRESSES)


ODD_RULES = {
    "cramped": """[turn_map]
        rooms = [7, 7]
        treasure_rooms = [3, 3]
        monster_chance = 0
        shortcut_chance = 0""",
    "crowded": """encounters_on_a_floor = [2, 2]
        turn_map = { rooms = [7, 7], treasure_rooms = [1, 1], monster_chance = 1, shortcut_chance = 1 }
        champions = { on_a_floor = [2, 2], extra_index = 0, coins_percent = 999 }""",
    "handless": "hand = { dice = 0, most_rerolls = 3 }",
    "generous": """hand = { most_rerolls = 0, hot_die_life = 999 }
        market = { staples = [], other_items = 0, gear_price = 0, selling_percent = 100 }""",
}
ODD_CHAMPION = """[thorny]
    extra_hits = 2
    phases = [{ id = "a", life_percent = 1 }, { id = "b", moves = ["strike", "windup"] }]"""
ENDLESS_ENCOUNTER = """[{id}]
    region = "cellars"
    options.again = {{ returns = "{id}", die.count = 3, gain = {{ lesson = true, coins_per_pip = 999 }} }}
    options.woe = {{ chance = 1, mishap = {{ life_percent = 100, levels = 9, pips = 9, coins = 999 }} }}
"""


@pytest.mark.parametrize("rules", ODD_RULES)
def test_an_odd_mod_that_is_accepted_can_be_played_to_the_end(tmp_path, rules):
    encounters = "".join(ENDLESS_ENCOUNTER.format(id=each) for each in own_content().encounters)
    content = modded(tmp_path, rules=ODD_RULES[rules], champions=ODD_CHAMPION, encounters=encounters)
    play = TurnFloorsOnly.begin(
        content, replace(suggested_setup(content, "elf", "rogue", 1), invincible=True)
    )
    press_anything(play, Stream(1, rules), PRESSES // 2)
    for _ in islice(steps(play, HabitBot()), 5000):
        pass
    assert play.run.outcome == "victory"


def press_anything(play, stream, presses):
    hero = play.run.character
    for _ in range(presses):
        if play.run.outcome:
            break
        command = SensibleBot().command(play) if stream.chance(0.3) else any_command(stream, play.run)
        before, refusal = play.snapshot(), play.refusal(command)
        if not refusal:
            play.apply(command)
        else:
            with pytest.raises(Refused):
                play.apply(command)
            assert play.snapshot() == before
            assert all(refusal.explain(catalogue(language)).endswith(".") for language in LANGUAGES)
        assert 0 <= hero.life <= hero.max_life
        assert play.run.held.rerolls <= play.run.content.values.hand.most_rerolls
        assert 0 <= hero.armour_index <= hero.max_armour_index
        assert msgspec.json.decode(msgspec.json.encode(play.snapshot()), type=Snapshot) == play.snapshot()
    assert paragraphs(play.snapshot(), catalogue("es"))
