"""The seed catalogue: the very floors that are played, one JSON line each."""

import json
from collections.abc import Iterator

from game.core.text import catalogue
from game.dungeon.floor_map import Room
from game.rpg.gear import Armour, Weapon
from game.rpg.loot import Loot
from game.systems.exploring.floor_plan import FloorPlan, MonsterPlan, plan_floor
from game.systems.realtime.plan import layout_of
from game.systems.run.setup import Mode


def catalog_lines(seed: int, count: int = 1) -> Iterator[str]:
    """Every floor of an Adventure, for `count` seeds from `seed` on."""
    for each in range(seed, seed + count):
        for number in Mode.ADVENTURE.floors:
            plan = plan_floor(each, number)
            rooms = [_room(each, plan, room) for room in plan.map.rooms]
            yield json.dumps({"seed": each, "floor": number, "realtime": plan.realtime, "rooms": rooms})


def _room(seed: int, plan: FloorPlan, room: Room) -> dict[str, object]:
    entry: dict[str, object] = {
        "id": room.id,
        "kind": room.kind,
        "doors": sorted(room.doors.values()),
        "cell": room.cell,
    }
    if plan.realtime:
        entry["layout"] = layout_of(seed, plan, room).name
    if room.id in plan.monsters:
        entry["monster"] = _monster(plan.monsters[room.id])
    if room.id in plan.chests:
        entry["chest"] = _chest(plan.chests[room.id])
    return entry


def _monster(monster: MonsterPlan) -> dict[str, object]:
    return {
        "name": _name(monster.species.key),
        "attributes": monster.attributes,
        "weapon_bonus": monster.weapon_bonus,
        "life": sum(monster.life_dice),
    }


def _chest(loot: Loot | None) -> dict[str, object]:
    if loot is None:
        return {"kind": "empty"}
    if isinstance(loot, Weapon):
        return {"kind": "weapon", "name": _name(loot.key), "bonus": loot.bonus}
    if isinstance(loot, Armour):
        return {"kind": "armour", "name": _name(loot.key), "bonus": loot.bonus, "index": loot.index}
    return {"kind": "item", "name": _name(loot.key)}


def _name(key: str) -> str:
    return catalogue("en")(f"{key}.name")
