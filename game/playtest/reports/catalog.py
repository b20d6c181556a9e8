"""The seed catalogue: the very floors that are played, one JSON line each."""

import json
from collections.abc import Iterator

from game.core.text import catalogue
from game.dungeon.floor_map import Room
from game.rpg.gear import Armour, Weapon
from game.rpg.records import LootRecord
from game.systems.content.content import Content
from game.systems.exploring.floor_plan import FloorPlan, MonsterPlan
from game.systems.exploring.planning import plan_floor
from game.systems.run.setup import Mode


def catalog_lines(content: Content, seed: int, count: int = 1) -> Iterator[str]:
    """Every floor of an Adventure, for `count` seeds from `seed` on."""
    for each in range(seed, seed + count):
        for number in Mode.ADVENTURE.floors:
            plan = plan_floor(content, each, number)
            rooms = [_room(content, plan, room) for room in plan.map.rooms]
            yield json.dumps({"seed": each, "floor": number, "realtime": plan.realtime, "rooms": rooms})


def _room(content: Content, plan: FloorPlan, room: Room) -> dict[str, object]:
    entry: dict[str, object] = {
        "id": room.id,
        "kind": room.kind,
        "doors": sorted(room.doors.values()),
        "cell": room.cell,
    }
    if plan.realtime:
        entry["layout"] = plan.layouts[room.id]
    if room.id in plan.monsters:
        entry["monster"] = _monster(content, plan.monsters[room.id])
    if room.id in plan.chests:
        entry["chest"] = _chest(content, plan.chests[room.id])
    if room.id in plan.encounters:
        entry["encounter"] = _name(content, content.encounters[plan.encounters[room.id]].key)
    return entry


def _monster(content: Content, monster: MonsterPlan) -> dict[str, object]:
    champion = (
        {"champion": _name(content, content.champions[monster.champion].key)} if monster.champion else {}
    )
    return {
        "name": _name(content, content.monsters[monster.species].key),
        "attributes": monster.attributes,
        "weapon_bonus": monster.weapon_bonus,
        "life": sum(monster.life_dice),
        **champion,
    }


def _chest(content: Content, record: LootRecord | None) -> dict[str, object]:
    if record is None:
        return {"kind": "empty"}
    loot = record.restore(content)
    if isinstance(loot, Weapon):
        return {"kind": "weapon", "name": _name(content, loot.key), "bonus": loot.bonus}
    if isinstance(loot, Armour):
        return {"kind": "armour", "name": _name(content, loot.key), "bonus": loot.bonus, "index": loot.index}
    return {"kind": "item", "name": _name(content, loot.key)}


def _name(content: Content, key: str) -> str:
    return catalogue("en", content.assets)(f"{key}.name")
