"""Each room's layout and enemies. They follow from the seed, whoever the hero is and whatever they do."""

from game.core.assets import ContentError
from game.core.streams import Stream
from game.dungeon.floor_map import START_ROOM, Room, RoomKind
from game.dungeon.rooms import Layout, layouts
from game.systems.exploring.floor_plan import FloorPlan
from game.systems.realtime.definitions import BossKind, RealtimeDifficulty, Recruit, boss_of, kinds_on, tuning


def layout_of(seed: int, plan: FloorPlan, room: Room) -> Layout:
    """With all four doorways. No layout comes twice in a run while another is unused."""
    if room.kind is RoomKind.BOSS:
        return boss_layout(boss_of(plan.number))
    folder = "start" if room.kind is RoomKind.EMPTY else room.kind.value
    deck = Stream(seed, "layouts", folder).shuffled(list(layouts(folder).values()))
    # Floors 3, 6 and 9 each deal from their own third of the deck.
    first = len(deck) * plan.number // 9
    return deck[(first + plan.map.of_kind(room.kind).index(room)) % len(deck)]


def boss_layout(boss: BossKind) -> Layout:
    if boss.id not in layouts("boss"):
        raise ContentError(f"rooms/boss/{boss.id}.txt is missing")
    return layouts("boss")[boss.id]


def squads_of(seed: int, plan: FloorPlan, room: Room, difficulty: RealtimeDifficulty) -> list[list[Recruit]]:
    """A squad has every kind of regular once before it has any twice."""
    stream = Stream(seed, "enemies", plan.number, room.id)
    ambushes = tuning().ambushes
    depth = len(plan.map.routes(START_ROOM)[room.id])
    elites = stream.shuffled(kinds_on(plan.number, "elite"))
    squads = []
    for squad in ambushes[min(depth, len(ambushes)) - 1]:
        regulars = stream.shuffled(kinds_on(plan.number, "regular"))
        kinds = (regulars * squad.regulars)[: squad.regulars] + (elites * squad.elites)[: squad.elites]
        squads.append([Recruit(kind, _roll_life(kind.toughness, plan, difficulty, stream)) for kind in kinds])
        elites.reverse()
    return squads


def boss_life(seed: int, plan: FloorPlan, boss: BossKind, difficulty: RealtimeDifficulty) -> int:
    return _roll_life(boss.toughness, plan, difficulty, Stream(seed, "boss", plan.number))


def _roll_life(toughness: float, plan: FloorPlan, difficulty: RealtimeDifficulty, stream: Stream) -> int:
    threat = plan.table.monsters
    points = threat.attribute_total + stream.between(*threat.weapon_bonuses)
    return max(1, round(toughness * points * difficulty.enemy_life))
