"""What each room of a turn floor is: one choice, which decides both its furniture and its words."""

from functools import lru_cache
from typing import NamedTuple

from game.dungeon.floor_map import Room, RoomKind
from game.systems.content.content import Content
from game.systems.exploring.planning import plan_floor
from game.systems.run.state import Run

# By region and sort of room: each setting, and the layers that its text speaks of. The layers are numbered as
# in tools/assets/scenery/furniture.py. A setting without any speaks of the bare room or of its feature.
# Treasure rooms name nothing on the left, where a figure may stand.
SETTINGS: dict[str, dict[str, dict[str, tuple[str, ...]]]] = {
    "cellars": {
        "plain": {
            "barrel_vault": ("left0", "right5"),
            "cheese_store": ("left2",),
            "kings_share": ("right3",),
            "watch_post": ("left6",),
            "bottle_gallery": ("right1",),
            "tasting_room": ("left4",),
            "dripping_passage": (),
            "larder": ("right7",),
            "last_orders": ("left6", "right5"),
            "library": ("left2", "right1"),
            "sagging_vault": (),
        },
        "treasure": {"stewards_hoard": ("above0",), "smugglers_nook": (), "lost_property": ("above1",)},
        "bed": {"watchmans_bed": ("left6",), "nightcap": ("left0",)},
        "stairs": {"barrel_stairs": ("left0",), "cellar_steps": ()},
    },
    "caves": {
        "plain": {
            "crystal_grotto": ("left2",),
            "nursery": ("left0",),
            "abandoned_dig": ("right3",),
            "echo_chamber": (),
            "foragers_rest": ("left4",),
            "slow_courtship": ("right1",),
            "old_bones": ("right5",),
            "hanging_garden": (),
            "rival_camps": ("left2", "right1"),
            "miners_break": ("left4", "right3"),
            "stone_organ": (),
        },
        "treasure": {"shining_hollow": (), "miners_cache": (), "stone_jaws": ()},
        "bed": {"hermits_cave": (), "night_light": ("left0",)},
        "stairs": {"spiral_sinkhole": (), "singing_stair": ("left2",)},
    },
    "forge": {
        "plain": {
            "anvil_hall": ("left2",),
            "bellows_room": ("right5",),
            "reject_rack": ("left0",),
            "canteen": ("right3",),
            "chain_gallery": (),
            "sorting_room": ("right1",),
            "gear_loft": ("left4", "right1"),
            "farriers_corner": ("right5",),
            "casting_floor": ("left4", "right3"),
            "royal_warrant": ("left2",),
            "pipe_run": (),
        },
        "treasure": {"masters_locker": ("above1",), "pay_office": ("above0",), "proving_room": ()},
        "bed": {"stokers_bed": ("left4",), "quiet_corner": ("above0",)},
        "stairs": {"cool_stair": (), "anvil_drop": ("left2",)},
    },
    "throne": {
        "plain": {
            "guard_room": ("left0", "right1"),
            "banquet_hall": ("right5",),
            "tax_office": ("left2",),
            "council_chamber": ("right3",),
            "royal_archive": ("left4",),
            "long_carpet": (),
            "antechamber": ("right1",),
            "ballroom": (),
            "winter_garden": ("left0", "right3"),
            "trophy_room": ("right5",),
            "midnight_pantry": ("left4",),
        },
        "treasure": {"petty_cash": (), "tribute_room": ("above0",), "crown_property": ("above1",)},
        "bed": {"guest_chamber": (), "last_bed": ("left0",)},
        "stairs": {"kings_stair": ()},
    },
}
PLAIN_KINDS = (RoomKind.EMPTY, RoomKind.MONSTER)


class Setting(NamedTuple):
    key: str
    """Its texts are `KEY.name` and `KEY.about`."""
    furniture: tuple[str, ...]
    """The layers that its picture must show."""


def settings_for(region: str, kind: RoomKind) -> list[Setting]:
    sort = "plain" if kind in PLAIN_KINDS else kind.value
    return [
        Setting(f"room.{region}.{sort}.{name}", layers) for name, layers in SETTINGS[region][sort].items()
    ]


def setting_here(run: Run) -> Setting:
    settings = settings_for(run.region, run.room.kind)
    return settings[room_turn(run) % len(settings)]


def room_turn(run: Run) -> int:
    """Rooms of one sort count on from one another, and from those of the region's floors above.

    So no setting is dealt twice before all have been dealt once.
    """
    kinds = PLAIN_KINDS if run.room.kind in PLAIN_KINDS else (run.room.kind,)
    above = _rooms_above(run.content, run.setup.seed, run.floor)
    return run.setup.seed + sum(room.kind in kinds for room in (*above, *run.map.rooms[: run.room_id]))


@lru_cache(maxsize=1)
def _rooms_above(content: Content, seed: int, floor: int) -> tuple[Room, ...]:
    region = content.floor(floor).region
    return tuple(
        room
        for number in range(1, floor)
        if content.floor(number).region == region and not content.floor(number).realtime
        for room in plan_floor(content, seed, number).map.rooms
    )
