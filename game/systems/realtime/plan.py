"""Each room's layout and enemies. They follow from the seed, whoever the hero is and whatever they do."""

from msgspec.structs import replace

from game.core.streams import Stream
from game.dungeon.floor_map import START_ROOM, FloorMap, Room, RoomKind
from game.dungeon.rooms import folder_of
from game.systems.content.content import Content
from game.systems.exploring.floor_plan import EnemyPlan, SquadPlan
from game.systems.realtime.definitions import BossKind, EnemyKind, Rank
from game.systems.run.setup import REALTIME_FLOORS


def plan_layouts(
    content: Content, seed: int, number: int, floor_map: FloorMap, boss: EnemyPlan
) -> dict[int, str]:
    """No layout comes twice in a run while another is unused."""
    layouts = {}
    for kind in RoomKind:
        folder = folder_of(kind)
        names = [boss.kind] if kind is RoomKind.BOSS else content.layout_names(folder)
        deck = Stream(seed, "layouts", folder).shuffled(names)
        # Floors 3, 6 and 9 each deal from their own third of the deck.
        first = len(deck) * number // 9
        for place, room in enumerate(floor_map.of_kind(kind), start=first):
            layouts[room.id] = deck[place % len(deck)]
    return layouts


def is_gentle(content: Content, number: int, floor_map: FloorMap, room: Room) -> bool:
    is_first = number == REALTIME_FLOORS[0] and room.id in floor_map.rooms[START_ROOM].doors.values()
    return is_first and content.tuning.gentle_ambush is not None


def plan_ambush(
    content: Content, seed: int, number: int, floor_map: FloorMap, room: Room, reinforcements: int = 0
) -> tuple[SquadPlan, ...]:
    """A squad has every kind of regular once before it has any twice."""
    stream = Stream(seed, "enemies", number, room.id)
    ambushes = content.tuning.ambushes
    depth = len(floor_map.routes(START_ROOM)[room.id])
    elites = stream.shuffled(content.enemies_on(number, Rank.ELITE))
    squads = []
    gentle = content.tuning.gentle_ambush if is_gentle(content, number, floor_map, room) else None
    *first, last = ambushes[min(depth, len(ambushes)) - 1]
    for squad in gentle or (*first, replace(last, regulars=last.regulars + reinforcements)):
        regulars = stream.shuffled(content.enemies_on(number, Rank.REGULAR))
        if gentle:
            # A newcomer's eyes are on the notes, and a chaser punishes that most.
            regulars = [kind for kind in regulars if not kind.melee] or regulars
        kinds = (regulars * squad.regulars)[: squad.regulars] + (elites * squad.elites)[: squad.elites]
        squads.append(tuple(_plan_enemy(content, number, kind, stream) for kind in kinds))
        elites.reverse()
    return tuple(squads)


def plan_boss(content: Content, seed: int, number: int) -> EnemyPlan:
    kind = Stream(seed, "which boss", number).choice(content.bosses_on(number))
    return _plan_enemy(content, number, kind, Stream(seed, "boss", number))


def _plan_enemy(content: Content, number: int, kind: EnemyKind | BossKind, stream: Stream) -> EnemyPlan:
    strength = content.floor(number).monsters
    return EnemyPlan(kind.id, strength.attribute_total + stream.between(*strength.weapon_bonuses))
