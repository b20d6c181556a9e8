import math
from collections import deque

import pytest
from msgspec.structs import replace
from pymunk import Vec2d

from game.bullets.looks import Look
from game.bullets.pool import Firing
from game.bullets.volleys import shot
from game.core.units import MS_PER_TICK
from game.dungeon.floor_map import RoomKind
from game.dungeon.rooms import FixtureKind, Layout, cell_at
from game.rhythm.caster import PatternEnded
from game.rhythm.notes import Note, Press
from game.rpg.gear import Hand
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.realtime.arrivals import spawn
from game.systems.realtime.breakables import set_breakables
from game.systems.realtime.commands import Tick
from game.systems.realtime.components import Body, Enemy
from game.systems.realtime.definitions import Recruit
from game.systems.realtime.doors import lock_doors
from game.systems.realtime.harm import hurt_enemy
from game.systems.realtime.hazards import set_hazards
from game.systems.run.setup import Setup
from tests.bare import bare_content

IDLE = Tick()
MIDDLE = Vec2d(384, 272)


class Rig:
    """A real-time floor whose hero has no armour and no way to revive, and ways to stage things on it."""

    def __init__(self, floor=3, seed=1, vocation="warrior", song=None, content=None, bare=True, **setup):
        content = bare_content(content) if bare else content or own_content()
        hero = next(sheet for sheet in reversed(own_content().heroes) if sheet.character_class == vocation)
        self.play = Playthrough.begin(content, Setup(seed=seed, hero=hero, start_floor=floor, **setup), song)
        self.run, self.floor = self.play.run, self.play.realtime
        self.run.armour_blocks = 0
        self.run.pack.counts.clear()
        self.hero = self.floor.hero

    def arena(self, blocks=(), tile="#", **fixtures):
        """Move to the middle of a large closed room, with obstacles at these cells.

        Each kind of fixture, such as `pot`, takes a list of how many tiles from the hero's each one is.
        """
        rows = [["#" if x in (0, 47) or y in (0, 33) else "." for x in range(48)] for y in range(34)]
        for x, y in blocks:
            rows[y][x] = tile
        column, row = cell_at(MIDDLE)
        placed = tuple(
            (FixtureKind[kind.upper()], (column + x, row + y))
            for kind, cells in fixtures.items()
            for x, y in cells
        )
        self.floor.set_room(Layout("arena", tuple(map("".join, rows)), placed), MIDDLE)
        set_breakables(self.floor)
        set_hazards(self.floor)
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

    def skip_to(self, beat):
        """Move the song on, and nothing else, so that the next tick is the first of that beat."""
        self.floor.song_tick = math.floor(self.floor.track.ms_of_beat(beat) / MS_PER_TICK + 0.01)

    def shoot_hero(self, owner):
        self.floor.pool.fire(shot(1), Look.PINK_BUBBLE, self.hero.position, Firing(owner))
        return self.step()

    def bullets_at(self, *offsets, owner=0):
        """They stand still, this far from the hero."""
        for offset in offsets:
            self.floor.pool.fire(shot(0), Look.PINK_SEED, self.hero.position + offset, Firing(owner))

    def retune(self, part="cast", **values):
        """Use these figures of realtime.toml on this floor."""
        tuning = self.floor.tuning
        self.floor.tuning = replace(tuning, **{part: replace(getattr(tuning, part), **values)})
        return self

    def wield(self, family):
        """A weapon of that family, whatever the class."""
        content = self.run.content
        weapons = (content.weapon(each, 0) for each in content.weapons)
        held = next(weapon for weapon in weapons if content.family_of(weapon.kind).id == family)
        self.run.character.hands = {Hand.RIGHT: held}
        self.floor.reassess()
        return self

    def know(self, *skills):
        """These and no others, whatever the class and race."""
        self.run.character.skills = [self.run.content.skills[skill] for skill in skills]
        self.floor.reassess()
        return self

    def play_note(self, error_ms=0, held=False, is_last=False):
        """Play one note at once, in the place of any pattern. Returns the events of that tick."""
        caster, now_ms = self.floor.caster, round(self.floor.song_ms)
        note = Note(1, now_ms - error_ms, 50, 0, hold_ms=int(held))
        caster.notes = deque([note] if is_last else [note, Note(2, now_ms + 600_000, 50, 0)])
        return self.step(1, Tick(presses=(Press(now_ms, 50, 0),), releases=(now_ms + 1,) * held))

    def playing(self, skip=()):
        """The command that plays whatever is due, but for the notes of those numbers."""
        caster, now_ms = self.floor.caster, self.floor.song_ms
        if caster.is_holding:
            return Tick(releases=(caster.notes[0].end_ms,)) if caster.notes[0].end_ms <= now_ms else IDLE
        due = [note for note in caster.notes if note.due_ms <= now_ms and note.number not in skip]
        return Tick(presses=tuple(Press(note.due_ms, note.x, note.y) for note in due))

    def play_pattern(self, skip=(), skill=False, limit=1500):
        """Play the next pattern, unless a shot wins first. Returns the events until its wave ends."""
        events = latest = self.step(1, Tick(skill=skill))
        for _ in range(limit):
            if not self.floor.in_fight or any(isinstance(event, PatternEnded) for event in latest):
                break
            latest = self.step(1, self.playing(skip))
            events += latest
        else:
            raise AssertionError(f"no pattern ended in {limit} ticks")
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
