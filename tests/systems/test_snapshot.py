import json

import msgspec
import pytest

from game.playtest.reports.simulate_run import TurnFloorsOnly
from game.systems.commands import BeginDuel
from game.systems.run.snapshot import Snapshot
from tests.systems.staging import bot_run, finished, steps


def reloaded(play):
    return TurnFloorsOnly.restore(msgspec.json.decode(msgspec.json.encode(play.snapshot()), type=Snapshot))


@pytest.mark.parametrize(("race", "vocation"), [("orc", "rogue"), ("human", "mage"), ("elf", "warrior")])
def test_a_run_saved_and_loaded_after_every_command_goes_exactly_as_one_never_saved(race, vocation):
    unbroken, resumed = bot_run(race, vocation, 2), bot_run(race, vocation, 2)
    for command, events in steps(unbroken):
        resumed = reloaded(resumed)
        assert resumed.apply(command) == events
    assert unbroken.run.floor > 2
    assert reloaded(resumed).checksum() == unbroken.checksum()


def test_a_snapshot_does_not_change_as_play_goes_on():
    play = bot_run("orc", "rogue", 2)
    next(command for command, _ in steps(play) if command == BeginDuel())
    snapshot, checksum = play.snapshot(), play.checksum()
    written = msgspec.json.encode(snapshot)
    assert finished(play).checksum() != checksum
    assert finished(TurnFloorsOnly.restore(snapshot)).checksum() == play.checksum()
    assert msgspec.json.encode(snapshot) == written


@pytest.mark.parametrize(
    ("place", "value", "named"),
    [
        ("dice", "xyz", "dice"),
        ("items", {"elixir": 1}, "elixir"),
        ("hero.level", 101, "level"),
        ("hero.skills", ["flight"], "flight"),
        ("hero.life_dice", [4], "life die"),
        ("hero.vitals.life", 0, "hero is dead"),
        ("fight.monster.vitals.life", 0, "monster is dead"),
        ("whereabouts.room", 40, "no room 40"),
        ("whereabouts.room", 0, "no monster"),
        ("whereabouts.in_kings_room", True, "no such place"),
        ("setup.hero.race", "gnome", "gnome"),
    ],
)
def test_a_snapshot_that_could_not_be_played_is_refused(place, value, named):
    play = bot_run("orc", "rogue", 2)
    next(command for command, _ in steps(play) if command == BeginDuel())
    document = table = json.loads(msgspec.json.encode(play.snapshot()))
    *parents, field = place.split(".")
    for parent in parents:
        table = table[parent]
    table[field] = value
    with pytest.raises(msgspec.ValidationError, match=named):
        msgspec.json.decode(json.dumps(document), type=Snapshot)
