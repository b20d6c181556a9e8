"""A real-time floor: runs the systems in order each tick, and carries what they do over to the run."""

import math
import zlib

from pymunk import Vec2d

from game.core.events import Event
from game.core.units import Direction
from game.dungeon.floor_map import RoomKind
from game.dungeon.rooms import Layout, folder_of
from game.rhythm.caster import NoteJudged
from game.rhythm.notes import Judgement
from game.rhythm.tracks import Track
from game.rpg.effects import Moment, Number
from game.systems.content.house_rules import dialled
from game.systems.exploring.floor_plan import EnemyPlan
from game.systems.realtime.arrivals import bring_enemies, is_room_empty
from game.systems.realtime.bosses import cycle_attacks, raise_boss
from game.systems.realtime.breakables import break_what_is_touched, set_breakables
from game.systems.realtime.casting import cast
from game.systems.realtime.commands import Tick
from game.systems.realtime.components import Body, Boss
from game.systems.realtime.definitions import KINGS_DISTANCE_PX, BossKind, Recruit
from game.systems.realtime.doors import doorway_entered, lock_doors, open_doors
from game.systems.realtime.events import FloorScored, RoomChanged, TrackChanged
from game.systems.realtime.features import FURNITURE_RADIUS_PX, Feature, feature_of
from game.systems.realtime.happenings import tell_arrival, tell_hero, work_ailments
from game.systems.realtime.hazards import set_hazards, work_hazards
from game.systems.realtime.melee import strike_in_melee
from game.systems.realtime.movement import move_hero
from game.systems.realtime.rewards import reward_room
from game.systems.realtime.shooting import shoot
from game.systems.realtime.shots import fly_shots
from game.systems.realtime.skill_button import work_skill_button
from game.systems.realtime.steering import steer_enemies
from game.systems.realtime.waves import spread_waves
from game.systems.realtime.world import World
from game.systems.realtime.wounds import fly_bullets
from game.systems.run import course
from game.systems.run.deeds import NO_DAMAGE, DeedKind
from game.systems.run.state import Run

NARROWEST_WINDOW_SCALE, WIDEST_WINDOW_SCALE = 0.5, 2
SLOWEST_BULLETS, FASTEST_BULLETS = 0.25, 2
"""The bounds on what effects can do."""

_CHECKSUM_STEPS_PER_PX = 16


def layout_of(run: Run, room_id: int) -> Layout:
    """With all four of its doorways."""
    return run.content.layout(folder_of(run.map.rooms[room_id].kind), run.plan.layouts[room_id])


class RealtimeFloor(World):
    """Begins at the entrance of the run's current room. A fight that was left half done starts again.

    The events of that beginning come with those of the first `step`. Practice, the tutorial and
    a Recital replace `_music`, `_layout`, `_furnish` and `_settle`, and keep the rest.
    """

    def __init__(self, run: Run, song: Track | None = None) -> None:
        self.run = run
        self._song = song
        super().__init__(run, song or run.content.track(self._music()), self._layout())
        self._furnish()

    @property
    def in_boss_room(self) -> bool:
        return self.run.room.kind is RoomKind.BOSS

    @property
    def _boss_kind(self) -> BossKind:
        assert self.run.plan.boss, "every real-time floor has one"
        return self.run.content.bosses[self.run.plan.boss.kind]

    @property
    def feature(self) -> Feature | None:
        return feature_of(self)

    @property
    def feature_in_reach(self) -> bool:
        return self.feature is not None and self.feature.in_reach

    def step(self, command: Tick) -> list[Event]:
        """The order is a rule. Bullets come last, so that this tick's dodge or wave is in time."""
        self.song_tick += 1
        self._keep_time()
        self._apply_assists()
        self.immunity.tick()
        self.ward.tick()
        self._open_fight()
        move_hero(self, command)
        steer_enemies(self)
        self.physics.step()
        bring_enemies(self)
        shoot(self)
        cycle_attacks(self)
        strike_in_melee(self)
        work_skill_button(self, command)
        cast(self, command)
        fly_shots(self)
        spread_waves(self)
        work_ailments(self)
        if self.room.fixtures:
            break_what_is_touched(self)
            work_hazards(self)
        fly_bullets(self)
        self._settle()
        return self._take_events()

    def travel(self, room_id: int) -> list[Event]:
        """Cross cleared rooms at once, arriving by the door that a walk would have led to."""
        self._enter(room_id, course.door_of_arrival(self.run, room_id))
        return self._take_events()

    def close(self) -> None:
        """Take all that belongs to real time out of the store."""
        self.empty_room()
        for component in self.hero_parts:
            self.store.remove(self.run.hero, type(component))

    def checksum(self) -> str:
        bodies = [self.hero, *(body for _, _, body in self.enemies)]
        state = (
            self.song_tick,
            self.stream.position(),
            self.pool.checksum(),
            [round(axis * _CHECKSUM_STEPS_PER_PX) for body in bodies for axis in body.position],
            [(enemy.life, enemy.shield) for _, enemy, _ in self.enemies],
            (self.caster.combo, self.caster.notes_hit, self.run.hearts, self.run.armour_blocks),
        )
        return f"{zlib.crc32(repr(state).encode()):08x}"

    def _music(self) -> str:
        run = self.run
        if self.in_boss_room and (run.room_id not in run.cleared or run.plan.is_kings_room):
            return self._boss_kind.music
        return run.plan.music

    def _layout(self) -> Layout:
        return layout_of(self.run, self.run.room_id)

    def _furnish(self) -> None:
        """Set out the run's current room, and begin its fight if it still has one."""
        run, layout = self.run, self._layout()
        if run.room.kind is RoomKind.EMPTY and run.came_by is None:
            position = layout.centre
        elif run.plan.is_kings_room:
            position = (layout.centre[0], layout.centre[1] + KINGS_DISTANCE_PX)
        else:
            position = layout.entrance(run.came_by or next(iter(run.room.doors), Direction.SOUTH))
        self.set_room(layout.with_doors(run.room.doors), Vec2d(*position))
        if self.feature and self.feature.is_solid:
            self.physics.plant(Body(self.feature.position, FURNITURE_RADIUS_PX))
        set_breakables(self)
        if run.room_id not in run.plan.gentle_rooms:
            set_hazards(self)
        if run.room_id in run.cleared:
            return
        lock_doors(self)
        if self.in_boss_room and run.plan.boss:
            points = run.plan.boss.points * (dialled(100, run.dials.bosses_percent) / 100)
            raise_boss(self, self._boss_kind, points, self._boss_kind.attacks)
            self.quiet_until_beat = self.beat + self.tuning.cast.boss_opening_beats
        self.squads = [list(map(self._recruit, squad)) for squad in run.plan.ambushes.get(run.room_id, ())]

    def _recruit(self, plan: EnemyPlan) -> Recruit:
        kind = self.run.content.enemies[plan.kind]
        return Recruit(kind, self.difficulty.life_of(kind, plan.points))

    def _keep_time(self) -> None:
        earlier, self.beat = self.beat, self.track.beat_at(self.song_ms)
        self.is_new_beat = math.floor(self.beat) > math.floor(earlier)
        if self.is_new_beat:
            self.footing.count_beat(self.hero.position)
            self.boons[:] = [boon for boon in self.boons if self.beat < boon.until_beat]
            self.reassess()

    def _open_fight(self) -> None:
        """In its first tick, and not as the room is set out, which a save does again when it is opened."""
        if self.is_fight_new:
            self.is_fight_new = False
            tell_hero(self, Moment.FIGHT_BEGINS)
            for entity, _ in self.store.each(Boss):
                tell_arrival(self, entity)

    def _tally(self) -> None:
        run = self.run
        for event in self.events:
            if isinstance(event, NoteJudged):
                run.tally.count_note(hit=event.judgement is not Judgement.MISS, combo=event.combo)
                if event.judgement is Judgement.MISS:
                    # A save restarts the fight with the run's combo, and must not bring back a lost one.
                    run.combo = 0
        if self.untallied_damage is not NO_DAMAGE:
            run.tally.damage += self.untallied_damage
            self.untallied_damage = NO_DAMAGE

    def _settle(self) -> None:
        """What this tick means for the run."""
        run = self.run
        self._tally()
        if not run.hearts:
            # The hearts of a revival are paid for, and a save keeps them all.
            run.hearts_lent = 0
            self.events += course.fall(run, self.last_hurt_by)
        elif self.locked and not self.squads and is_room_empty(self):
            self._win_fight()
        elif side := doorway_entered(self):
            self._enter(run.room.doors[side], side.opposite)

    def _win_fight(self) -> None:
        """Experience is paid only now, so that starting a fight again from a save earns none twice."""
        run, caster = self.run, self.caster
        tell_hero(self, Moment.FIGHT_WON)
        run.hearts_lent = run.blocks_lent = 0
        open_doors(self)
        run.combo, run.reserves = caster.combo, self.reserves
        course.clear_room(run)
        for enemy in self.slain.values():
            self.events += course.reward_kill(run, enemy.rank)
        was_close = run.hearts == 1
        reward_room(self, is_boss=self.in_boss_room)
        if self.in_boss_room:
            self.events.append(FloorScored(caster.accuracy, caster.best_combo, caster.notes_hit))
            self.events += course.beat_boss(run, self._boss_kind.id)
        elif was_close and self.last_hurt_by:
            run.record(DeedKind.CLOSE_CALL, self.last_hurt_by, 1)

    def _enter(self, room_id: int, came_by: Direction) -> None:
        self.events += course.enter_room(self.run, room_id, came_by)
        self.events.append(RoomChanged())
        music = self._song or self.run.content.track(self._music())
        if music is not self.track:
            self.track, self.song_tick, self.beat = music, 0, music.beat_at(0)
            self.events.append(TrackChanged(music.id))
        self._furnish()

    def _apply_assists(self) -> None:
        assists = self.run.assists
        self.caster.wide_timing, self.caster.automatic = assists.wide_timing, assists.auto_cast
        widening = self.numbers[Number.TIMING_WINDOWS].scaled(1)
        self.caster.window_scale = min(max(widening, NARROWEST_WINDOW_SCALE), WIDEST_WINDOW_SCALE)
        slowing = self.tuning.slow_bullet_speed if assists.slow_bullets else 1
        slowing *= min(max(self.numbers[Number.BULLET_SPEED].scaled(1), SLOWEST_BULLETS), FASTEST_BULLETS)
        self.pool.speed_scale = self.difficulty.bullet_speed * self.bosses_bullet_speed * slowing

    def _take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events
