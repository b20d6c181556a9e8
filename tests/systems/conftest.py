import pytest
from pymunk import Vec2d

from game.bullets.looks import Look
from game.bullets.pool import Firing
from game.bullets.volleys import shot
from game.dungeon.floor_map import RoomKind
from game.dungeon.rooms import Layout
from game.rhythm.caster import PatternEnded
from game.rhythm.notes import Press
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.realtime.arrivals import spawn
from game.systems.realtime.commands import Tick
from game.systems.realtime.components import Body, Enemy
from game.systems.realtime.definitions import Recruit
from game.systems.realtime.doors import lock_doors
from game.systems.realtime.harm import hurt_enemy
from game.systems.run.setup import Setup

IDLE = Tick()
MIDDLE = Vec2d(384, 272)


class Rig:
    """A real-time floor whose hero has no armour and no way to revive, and ways to stage things on it."""

    def __init__(self, floor=3, seed=1, vocation="warrior", song=None, content=None, **setup):
        hero = next(sheet for sheet in reversed(own_content().heroes) if sheet.character_class == vocation)
        self.play = Playthrough.begin(
            content or own_content(), Setup(seed=seed, hero=hero, start_floor=floor, **setup), song
        )
        self.run, self.floor = self.play.run, self.play.realtime
        self.run.armour_blocks = 0
        self.run.pack.counts.clear()
        self.hero = self.floor.hero

    def arena(self, blocks=(), tile="#"):
        """Move to the middle of a large closed room, with obstacles at these cells."""
        rows = [["#" if x in (0, 47) or y in (0, 33) else "." for x in range(48)] for y in range(34)]
        for x, y in blocks:
            rows[y][x] = tile
        self.floor.set_room(Layout("arena", tuple(map("".join, rows))), MIDDLE)
        return self

    def enemy(self, kind="toadling", at=(60, 0), life=100_000, armed=False):
        """Start or join a fight, this far from the hero."""
        if not self.floor.locked:
            lock_doors(self.floor)
        return spawn(
            self.floor, Recruit(self.run.content.enemies[kind], life, armed), self.hero.position + at
        )

    def vitals(self, entity):
        return self.floor.store.get(entity, Enemy)

    def place(self, entity):
        return self.floor.store.get(entity, Body).position

    def step(self, ticks=1, command=IDLE, kind=object):
        return [event for _ in range(ticks) for event in self.play.apply(command) if isinstance(event, kind)]

    def until(self, kind, command=IDLE, limit=1500):
        for _ in range(limit):
            if events := self.step(1, command, kind):
                return events[0]
        raise AssertionError(f"no {kind.__name__} in {limit} ticks")

    def shoot_hero(self, owner):
        self.floor.pool.fire(shot(1), Look.PINK_BUBBLE, self.hero.position, Firing(owner))
        return self.step()

    def play_pattern(self, skip=(), skill=False):
        """Hit the next pattern's notes, but for those numbers. Returns the events until its wave ends."""
        events = self.step(1, Tick(skill=skill))
        while not any(isinstance(event, PatternEnded) for event in events):
            due = [
                n for n in self.floor.caster.notes if n.due_ms <= self.floor.song_ms and n.number not in skip
            ]
            events += self.step(1, Tick(presses=tuple(Press(note.due_ms, note.x, note.y) for note in due)))
        while self.floor.waves:
            events += self.step()
        return events

    def go_to(self, kind):
        return self.teleport(self.run.map.of_kind(RoomKind(kind))[0].id)

    def teleport(self, room):
        """Travel as if every room on the way had been cleared."""
        if room == self.run.room_id:
            return []
        on_the_way = set(range(len(self.run.map.rooms))) - self.run.cleared - {room}
        self.run.cleared |= on_the_way
        events = self.floor.travel(room)
        self.run.cleared -= on_the_way
        return events

    def win_fight(self):
        events = []
        while self.floor.in_fight:
            for entity, enemy, _ in self.floor.enemies:
                hurt_enemy(self.floor, entity, enemy.life + enemy.shield)
            events += self.step()
        return events


@pytest.fixture
def rig():
    return Rig
