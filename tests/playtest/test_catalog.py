import json

from game.core.text import catalogue
from game.playtest.bots.turns.explorers import NaiveBot
from game.playtest.reports.catalog import catalog_lines
from game.systems.content.editions import own_content
from game.systems.events import ChestOpened, DuelAnnounced
from tests.systems.staging import bot_run, of_kind, steps


def name_of(thing):
    return catalogue("en")(f"{thing.key}.name")


def test_it_prints_one_line_for_each_floor_of_each_seed():
    floors = [json.loads(line) for line in catalog_lines(own_content(), 4, 2)]
    assert [(each["seed"], each["floor"]) for each in floors] == [
        (s, f) for s in (4, 5) for f in range(1, 11)
    ]
    for floor in floors:
        assert floor["realtime"] == (floor["floor"] in (3, 6, 9))
        for room in floor["rooms"]:
            assert ("monster" in room) == (room["kind"] == "monster" and not floor["realtime"])
            assert ("chest" in room) == (room["kind"] == "treasure")


def test_it_prints_the_very_floors_that_are_played():
    floors = [json.loads(line) for line in catalog_lines(own_content(), 7)]
    unmet = {(f["floor"], room["id"]) for f in floors if not f["realtime"] for room in f["rooms"]} - {(1, 0)}
    play = bot_run("dwarf", "rogue", 7, invincible=True)
    run = play.run
    for _, events in steps(play, NaiveBot()):
        if run.outcome:
            break
        listed = floors[run.floor - 1]["rooms"][run.room_id]
        unmet.discard((run.floor, run.room_id))
        assert (listed["kind"], set(listed["doors"])) == (run.room.kind, set(run.room.doors.values()))
        if of_kind(events, DuelAnnounced) and listed["kind"] != "stairs":
            assert listed["monster"] == {
                "name": name_of(run.monster.species),
                "attributes": run.monster.attributes,
                "weapon_bonus": run.monster.hands["right"].bonus,
                "life": run.monster.life,
            } | ({"champion": name_of(run.monster.champion)} if run.monster.champion else {})
        for loot in (event.loot for event in of_kind(events, ChestOpened)):
            expected = (
                {"kind": type(loot).__name__.lower(), "name": name_of(loot)} if loot else {"kind": "empty"}
            )
            assert listed["chest"] == expected | {
                f: getattr(loot, f) for f in ("bonus", "index") if hasattr(loot, f)
            }
    assert not unmet
