"""The steps that both kinds of floor share: entering rooms, kills, bosses, death and the end."""

from game.core.events import Event
from game.core.units import Direction
from game.dungeon.floor_map import START_ROOM, RoomKind
from game.rpg.abilities import Revival
from game.rpg.items import Item
from game.rpg.skills import Skill
from game.systems.events import FloorBegan, Gauges, Revived, RoomEntered, RunEnded, Side
from game.systems.exploring.floor_plan import FloorPlan
from game.systems.hero.growth import grant_experience, kill_experience
from game.systems.hero.reliquary import offer_relics
from game.systems.realtime.definitions import Rank
from game.systems.run.deeds import DeedKind
from game.systems.run.setup import Mode
from game.systems.run.state import MAX_HEARTS, Giver, Outcome, Reserves, Run
from game.systems.run.trail import Trail

_GUARDED = (RoomKind.MONSTER, RoomKind.BOSS)


def begin_floor(run: Run, plan: FloorPlan) -> list[Event]:
    run.plan = plan
    run.visited, run.cleared, run.rewarded, run.opened = set(), set(), set(), set()
    run.answered, run.dented = {}, {}
    run.combo = run.content.tuning.cast.kings_opening_combo if plan.is_kings_room else 0
    run.reserves, run.broken = Reserves(), set()
    run.bed_used = run.charted = False
    run.hearts = MAX_HEARTS
    run.armour_blocks = run.character.armour_bonus
    run.character.begin_floor()
    return [FloorBegan(plan.number, plan.realtime), *enter_room(run, START_ROOM)]


def enter_room(run: Run, room_id: int, came_by: Direction | None = None) -> list[Event]:
    """A room with nothing to fight is cleared by entering it."""
    first_visit = room_id not in run.visited
    run.room_id, run.came_by = room_id, came_by
    run.visited.add(room_id)
    if first_visit and not run.plan.is_kings_room:
        trail = run.trails.get(run.floor) or Trail(run.floor, run.region)
        run.trails[run.floor] = trail.entering(run.room)
    if run.room.kind not in _GUARDED:
        clear_room(run)
    return [RoomEntered(room_id, came_by)]


def door_of_arrival(run: Run, room_id: int) -> Direction:
    """The side by which a walk across cleared rooms would come into another room."""
    return run.map.routes(run.room_id, run.cleared)[room_id][-1].opposite


def clear_room(run: Run) -> None:
    run.cleared.add(run.room_id)


def reward_kill(run: Run, rank: Rank) -> list[Event]:
    """For an enemy of a real-time floor."""
    run.tally.kills += 1
    return grant_experience(run, kill_experience(run.content, run.floor, rank))


def beat_boss(run: Run, boss: str) -> list[Event]:
    """Restores all hearts and all life, and leaves relics. An Escape ends with its last boss."""
    run.record(DeedKind.BEAT_BOSS, f"boss.{boss}", run.hearts)
    run.hearts = MAX_HEARTS
    run.character.heal(run.character.max_life)
    if run.setup.mode is Mode.ESCAPE and run.floor == Mode.ESCAPE.floors[-1]:
        return end_run(run, Outcome.VICTORY)
    if not run.plan.is_kings_room:
        offer_relics(run, Giver.BOSS)
    return []


def fall(run: Run, killer: str) -> list[Event]:
    """The hero has no life, or no hearts, and either revives or ends the run. `killer` is `KIND.ID`.

    A skill goes before an item, since it comes back with the next floor.
    """
    hero = run.character
    hero.die()
    if skill := hero.revival_skill():
        return _rise(run, skill, hero.revive(skill))
    if item := next((item for item in run.pack.items if item.revives), None):
        run.pack.remove(item)
        return _rise(run, item, hero.revive())
    run.record(DeedKind.DIED, killer)
    return end_run(run, Outcome.DEFEAT)


def end_run(run: Run, outcome: Outcome) -> list[Event]:
    run.outcome = outcome
    return [RunEnded(outcome)]


def _rise(run: Run, by: Skill | Item, terms: Revival) -> list[Event]:
    if run.plan.realtime:
        run.hearts = max(1, MAX_HEARTS * min(100, terms.life_percent) // 100)
        # A duel's bonuses would otherwise outlast the floor, with no duel's end to clear them.
        run.character.end_fight()
    run.record(DeedKind.REVIVED, by.key)
    return [Revived(by, Gauges.of(Side.HERO, run.character))]
