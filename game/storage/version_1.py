"""The upgrades from version 1, whose runs all had edition 1 and left their floors to the seed."""

from functools import reduce

import msgspec
from msgspec import Struct

from game.rpg.attributes import Count
from game.rpg.gear import Hand
from game.storage.formats import Fields
from game.systems.content.editions import own_content
from game.systems.exploring.planning import plan_floor, plan_kings_room
from game.systems.run.setup import LAST_FLOOR, FloorNumber, Setup
from game.systems.run.trail import Trail

EDITION = 1

_RELEASED_RULES = "1-540ef653602d"
"""The fingerprint that the release of edition 1 gave its replays."""
_SAME_RULES_TODAY = "cd1d7612d1a9"
"""The digest of assets/editions/1, which holds those rules in today's notation."""


class _Place(Struct):
    floor: FloorNumber
    in_kings_room: bool


class _Weapon(Struct):
    id: str


class _Hero(Struct):
    hands: dict[Hand, _Weapon]


class _Run(Struct):
    """The fields that an upgrade reads."""

    setup: Setup
    hero: _Hero
    whereabouts: _Place
    trails: list[tuple[FloorNumber, list[Count]]]

    def __post_init__(self) -> None:
        if self.whereabouts.in_kings_room and self.whereabouts.floor != LAST_FLOOR:
            raise ValueError(f"floor {self.whereabouts.floor} has no such place as the king's room")


class _Save(Struct):
    run: _Run


class _Replay(Struct):
    rules: str
    start: _Run


def upgrade_save(fields: Fields) -> Fields:
    run, weapons = msgspec.convert(fields, _Save).run, own_content(EDITION).weapons
    held = {hand: weapons[weapon.id].kind for hand, weapon in run.hero.hands.items() if weapon.id in weapons}
    likeness = {"race": run.setup.hero.race, "class": run.setup.hero.character_class, "held": held}
    return fields | {"run": _upgrade_run(fields["run"], run), "likeness": msgspec.to_builtins(likeness)}


def upgrade_replay(fields: Fields) -> Fields:
    replay = msgspec.convert(fields, _Replay)
    rules = _SAME_RULES_TODAY if replay.rules == _RELEASED_RULES else replay.rules
    return fields | {"rules": rules, "start": _upgrade_run(fields["start"], replay.start)}


def upgrade_settings(fields: Fields) -> Fields:
    """Version 2 only allows more: new options, and any `language`."""
    return fields


def upgrade_records(fields: Fields) -> Fields:
    """Version 2 only adds `recitals`, which an earlier release would drop."""
    return fields


def _upgrade_run(fields: Fields, run: _Run) -> Fields:
    content, setup, place = own_content(EDITION), run.setup, run.whereabouts
    floor = plan_floor(content, setup.seed, place.floor, setup.mode)
    made = {
        "edition": EDITION,
        "mods": [],
        "floor": plan_kings_room(content, setup.seed) if place.in_kings_room else floor,
        "trails": [_trail(setup, *trail) for trail in run.trails],
    }
    here = {
        name: value for name, value in fields["whereabouts"].items() if name not in _Place.__struct_fields__
    }
    return {**fields, **msgspec.to_builtins(made, str_keys=True), "whereabouts": here}


def _trail(setup: Setup, floor: int, entered: list[int]) -> Trail:
    plan = plan_floor(own_content(EDITION), setup.seed, floor, setup.mode)
    rooms = plan.map.rooms
    if len(entered) > len(rooms) or max(entered, default=0) >= len(rooms):
        raise msgspec.ValidationError(f"floor {floor} has no such way through it - at `$.trails`")
    return reduce(Trail.entering, (rooms[room] for room in entered), Trail(floor, plan.region))
