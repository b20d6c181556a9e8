import json

import msgspec
import pytest
from msgspec.structs import replace

from game.playtest.reports.simulate_run import TurnFloorsOnly
from game.systems.commands import BeginDuel, Rest
from game.systems.content.editions import own_content
from game.systems.exploring.walking import rest
from game.systems.playthrough import Playthrough
from game.systems.run.snapshot import Snapshot
from tests.modding import modded
from tests.systems.staging import begin, bot_run, finished, put_in, reloaded, steps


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
    assert finished(TurnFloorsOnly.restore(own_content(), snapshot)).checksum() == play.checksum()
    assert msgspec.json.encode(snapshot) == written


@pytest.mark.parametrize(
    ("place", "value", "named"),
    [
        ("dice", "xyz", "dice"),
        ("hero.level", 101, "level"),
        ("hero.life_dice", [4], "life die"),
        ("hero.vitals.life", 0, "hero is dead"),
        ("fight.monster.vitals.life", 0, "monster is dead"),
        ("whereabouts.room", 40, "no room 40"),
        ("whereabouts.room", 0, "no monster"),
        ("floor.realtime", True, "realtime and its map"),
        ("floor.monsters", {}, "monsters and its map"),
        ("floor.chests", {}, "chests and its map"),
        ("floor.map.rooms", [], "not numbered"),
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


@pytest.mark.parametrize("floor", [1, 3])
def test_a_used_bed_stays_used_after_a_reload(floor):
    play = put_in(begin(start_floor=floor), "bed")
    play.run.pending.clear()
    play.run.character.life, play.run.hearts = 1, 1
    rest(play.run, Rest())
    play.run.character.life, play.run.hearts = 1, 1
    assert reloaded(play, Playthrough).refusal(Rest()).key == "refused.bed_used"


@pytest.mark.parametrize("floor", [2, 3, 10])
def test_a_save_holds_its_floor_however_floors_are_made_by_then(tmp_path, floor):
    other = modded(
        tmp_path,
        rules="turn_map.rooms = [7, 7]\nrealtime_map.fights_before_boss = [2, 2]",
        realtime="ambushes = [[{ regulars = 9 }]]",
    )
    play = begin(start_floor=floor)
    assert begin(start_floor=floor, content=other).run.plan != play.run.plan
    assert reloaded(play, Playthrough, other).run.plan == play.run.plan


def test_the_checksum_ignores_what_a_save_merely_holds():
    play = begin()
    before, snapshot = play.checksum(), play.snapshot()
    play.run.trails[1] = replace(play.run.trails[1], region="elsewhere")
    assert play.snapshot() != snapshot
    assert play.checksum() == before
    play.run.bed_used = True
    assert play.checksum() != before
