"""The state that a replay's checksums cover. It is this list, and nothing that a save merely happens to hold.

Released replays hold digests of these very names in this very order, so none may be renamed, moved or
dropped. New state goes at the end of `_state`, and only when it is not empty: an earlier edition, which lacks
the content that fills it, then keeps its digests.
"""

import hashlib
from collections.abc import Mapping
from typing import Any

import msgspec

from game.rpg.character import Character
from game.rpg.fighter import Fighter
from game.rpg.gear import Armour, Gear
from game.systems.run.setup import Setup
from game.systems.run.state import Choice, Landing, RelicOffer, Run, SkillOffer

Listed = dict[str, object]

_DIGEST_BYTES = 8


def checksum_of(run: Run, realtime: str | None) -> str:
    """`realtime` is the real-time floor's own checksum, while there is one."""
    encoded = msgspec.json.encode((_state(run), realtime))
    return hashlib.blake2b(encoded, digest_size=_DIGEST_BYTES).hexdigest()


def _state(run: Run) -> Listed:
    return {
        "setup": _setup(run.setup),
        "dice": run.dice.position(),
        "hero": _hero(run.character),
        "best_level": run.best_level,
        "items": _in_order(run.pack.counts),
        "gear": [_gear(gear) for gear in run.pack.gear],
        "pending": [_choice(choice) for choice in run.pending],
        "whereabouts": _whereabouts(run),
        "fight": None if run.opponent is None else _fight(run),
        "assists": _fields(run.assists, "wide_timing", "auto_cast", "slow_bullets"),
        "assisted": run.assisted,
        "outcome": run.outcome,
        "deeds": [_fields(deed, "kind", "floor", "subject", "amount") for deed in run.deeds],
        "tally": _fields(run.tally, "kills", "notes_hit", "notes_missed", "best_combo", "best_blow"),
        "trails": [(trail.floor, trail.rooms) for trail in run.trails.values()],
        **_unless_empty(_since_edition_2(run)),
    }


def _since_edition_2(run: Run) -> Listed:
    monster = None if run.opponent is None else run.monster
    return {
        "held": run.held.faces and _fields(run.held, "faces", "rerolls", "webbed", "hot"),
        **_fields(run, "coins", "offered", "charted"),
        "promises": [_fields(promise, "encounter", "floor") for promise in run.promises],
        "answered": sorted(run.answered.items()),
        "dented": sorted(run.dented.items()),
        "phases_begun": monster and monster.phases_begun,
        **_fields(run, "combo", "chosen_skill"),
        "broken": sorted(run.broken),
        "relics": [relic.id for relic in run.character.relics],
        **_fields(run.reserves, "mending", "barrier"),
        "is_duet": run.is_duet,
        **_fields(run.setup, "encore", "twists", "locked"),
    }


def _setup(setup: Setup) -> Listed:
    hero = setup.hero
    choices = {"name": hero.name, "race": hero.race, "class": hero.character_class}
    return {
        "seed": setup.seed,
        "hero": choices | {"points": _in_order(hero.points)} | _fields(hero, "sex", "body", "weapon"),
        **_fields(setup, "mode", "turn_difficulty", "realtime_difficulty"),
        **_fields(setup, "start_floor", "start_at_boss", "invincible"),
    }


def _hero(hero: Character) -> Listed:
    return {
        "vitals": _vitals(hero),
        "attributes": _in_order(hero.attributes),
        **_fields(hero, "life_dice", "level", "experience"),
        "hands": {hand: _gear(weapon) for hand, weapon in sorted(hero.hands.items())},
        "armour": _gear(hero.armour) if hero.armour else None,
        "skills": [skill.id for skill in hero.skills],
        "recharging": _in_order(hero.recharging),
        "spent": hero.spent,
        "focuses": [skill.id for skill in hero.focuses],
    }


def _vitals(fighter: Fighter) -> Listed:
    condition = fighter.condition
    bonuses = _fields(condition, "attack", "defence", "next_attack", "guard", "poison", "stunned")
    bonuses |= _unless_empty(_fields(condition, "dice", "last_die", "burn", "chill", "barrier"))
    return {
        **_fields(fighter, "life", "armour_index"),
        "condition": {"attributes": _in_order(condition.attributes), **bonuses},
    }


def _gear(gear: Gear) -> Listed:
    if isinstance(gear, Armour):
        return {"type": "armour", "id": gear.id}
    return {"type": "weapon", "id": gear.id, "bonus": gear.bonus}


def _choice(choice: Choice) -> Listed:
    if isinstance(choice, SkillOffer):
        return {"type": "skill_offer", **_fields(choice, "skills", "from_tome")}
    if isinstance(choice, RelicOffer):
        return {"type": "relic_offer", **_fields(choice, "relics", "giver")}
    if isinstance(choice, Landing):
        return {
            "type": "landing",
            "wares": [(ware.loot.id, ware.price, ware.is_sold) for ware in choice.wares],
        }
    return {"type": "attribute_point"}


def _whereabouts(run: Run) -> Listed:
    return {
        "floor": run.floor,
        "in_kings_room": run.plan.is_kings_room,
        "room": run.room_id,
        "came_by": run.came_by,
        **{name: sorted(getattr(run, name)) for name in ("visited", "cleared", "rewarded", "opened")},
        **_fields(run, "bed_used", "hearts", "armour_blocks"),
    }


def _fight(run: Run) -> Listed:
    return {
        "duel": _fields(run.duel, "begun", "rounds", "stolen"),
        "monster": {"vitals": _vitals(run.monster), "turns_taken": run.monster.turns_taken},
    }


def _fields(value: object, *names: str) -> Listed:
    return {name: getattr(value, name) for name in names}


def _unless_empty(listed: Listed) -> Listed:
    return {name: value for name, value in listed.items() if value}


def _in_order(table: Mapping[Any, int]) -> dict[str, int]:
    return dict(sorted(table.items()))
