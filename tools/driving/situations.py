"""Runs that are put straight into a situation, for the tour, the monkey and the tests of the screens."""

from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from game.dungeon.floor_map import RoomKind
from game.rpg.held_dice import HeldDice
from game.rpg.origins import HeroChoices
from game.systems.commands import BeginDuel, DeclineRelics
from game.systems.content.content import Content
from game.systems.duel.rounds import announce_duel
from game.systems.exploring.walking import descend
from game.systems.playthrough import Playthrough
from game.systems.run.course import enter_room
from game.systems.run.setup import Setup
from game.systems.run.state import Giver, RelicOffer, Run


def stand_in_room(run: Run, room: int) -> None:
    """With whatever guarded it beaten."""
    enter_room(run, room)
    run.cleared.add(room)


def at_encounter(
    content: Content, hero: HeroChoices, encounter: str, floor: int = 1, faces: tuple[int, ...] = (8, 3, 4)
) -> Playthrough:
    play = past_the_door(content, Setup(seed=1, hero=hero, start_floor=floor))
    run = play.run
    room = next(iter(run.plan.chests))
    run.plan = replace(run.plan, encounters={room: encounter})
    run.held, run.coins = HeldDice(faces), 20
    stand_in_room(run, room)
    return play


def beside_champion(content: Content, hero: HeroChoices, floor: int = 1) -> Playthrough:
    """In a room with three doors or more, and no encounter."""
    for seed in count():
        play = past_the_door(content, Setup(seed=seed, hero=hero, start_floor=floor))
        champions = {room for room, monster in play.run.plan.monsters.items() if monster.champion}
        for room in play.run.map.rooms:
            is_plain = len(room.doors) > 2 and room.id not in play.run.plan.encounters
            if is_plain and champions & set(room.doors.values()):
                stand_in_room(play.run, room.id)
                return play
    raise AssertionError("the seeds never end")


def before_duel(
    content: Content,
    hero: HeroChoices,
    species: str,
    floor: int = 1,
    champion: str | None = None,
    seed: int = 1,
) -> Playthrough:
    """At the notice that names the monster, which makes its moves in the order of their list."""
    play = past_the_door(content, Setup(seed=seed, hero=hero, start_floor=floor, invincible=True))
    run = play.run
    room, dealt = next(iter(run.plan.monsters.items()))
    monster = replace(dealt, species=species, champion=champion, order=0)
    run.plan = replace(run.plan, monsters=run.plan.monsters | {room: monster})
    enter_room(run, room)
    announce_duel(run, monster)
    return play


def holding(play: Playthrough, held: HeldDice) -> Playthrough:
    """Past a duel's notice, with the monster's first move still to come."""
    play.apply(BeginDuel())
    play.run.held, play.run.monster.turns_taken = held, 0
    return play


def at_stairs(content: Content, hero: HeroChoices, floor: int = 1) -> Playthrough:
    """Of a turn floor."""
    play = past_the_door(content, Setup(seed=1, hero=hero, start_floor=floor))
    stand_in_room(play.run, next(room.id for room in play.run.map.rooms if room.kind is RoomKind.STAIRS))
    return play


def on_landing(content: Content, hero: HeroChoices, floor: int = 2, coins: int = 60) -> Playthrough:
    """Above this floor."""
    play = past_the_door(content, Setup(seed=1, hero=hero, start_floor=floor - 1))
    if play.realtime:
        play.realtime.close()
    play.run.coins = coins
    descend(play.run)
    return Playthrough(play.run)


def some_relics(giver: Giver = Giver.CHAMPION) -> RelicOffer:
    return RelicOffer(("devils_match", "steam_kettle", "second_fiddle"), giver)


def with_relics(play: Playthrough, relics: Iterable[str]) -> Playthrough:
    """In place of those that the hero held."""
    content = play.run.content
    play.run.character.hold_relics(tuple(content.relics[each] for each in relics), content.relic_families)
    return play


def past_the_door(content: Content, setup: Setup) -> Playthrough:
    """With the relics that a run begins by offering turned down."""
    play = Playthrough.begin(content, setup)
    while isinstance(play.choice, RelicOffer):
        play.apply(DeclineRelics())
    return play
