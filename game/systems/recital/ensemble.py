"""Who is on a Recital's stage: a crowd that follows the song's loudness, and a boss for its climax."""

import math
from collections.abc import Sequence

from msgspec.structs import replace
from pymunk import Vec2d

from game.core.store import Entity
from game.rhythm.notes import Note
from game.systems.realtime.arrivals import announce
from game.systems.realtime.bosses import raise_boss
from game.systems.realtime.casting import DAMAGE_PER_COMBO
from game.systems.realtime.components import Arrival, Body, Shooter, Striker, Threat
from game.systems.realtime.definitions import BEATS_PER_BAR, BOSS_RADIUS_PX, EnemyKind, Rank, Recruit
from game.systems.realtime.events import BulletsDispelled, EnemyLeft
from game.systems.realtime.world import World
from game.systems.recital.programme import BOSS_ENTRANCE_BEATS, Programme, recital_terms

ARRIVALS_TO_AN_ELITE = 4
OPENING_SHOOTERS = 3
MOST_ARRIVALS_A_BAR = 2
LOOK_AHEAD_BEATS = 2 * BEATS_PER_BAR
"""With no note this near, the hero can't fight back, and has one enemy at most."""
BOSS_WARNING_BEATS = 2
LAST_WAVE_MS = 700
"""The boss stays this long after the climax, for the wave of its last note to land."""


class Ensemble:
    """Call `work` once a tick."""

    def __init__(self, world: World, programme: Programme) -> None:
        self._world = world
        self._programme = programme
        self._terms = recital_terms(world.run.content)
        self._host = world.run.content.bosses[programme.boss]
        self._difficulty = world.difficulty
        self._arrivals = 0
        self._loudness: float | None = None
        self._mark: Entity | None = None
        self.has_boss_come = False
        notes = programme.notes
        seconds = max(1, (notes[-1].end_ms - notes[0].due_ms) / 1000)
        self._life_per_toughness = self._damage_of(notes) / seconds * self._terms.seconds_per_toughness

    def work(self) -> None:
        world = self._world
        loudness = world.track.loudness_at(world.song_ms)
        if loudness != self._loudness:
            self._change_mood(loudness)
        self._stage_boss()
        is_new_bar = world.is_new_beat and math.floor(world.beat) % BEATS_PER_BAR == 0
        if is_new_bar and world.song_ms >= 0 and not (world.boss or self._mark):
            self._fill_crowd(loudness)

    def clear_stage(self) -> None:
        world = self._world
        for entity, _ in world.store.each(Arrival):
            world.store.destroy(entity)
        for entity, _, _ in world.enemies:
            self._send_off(entity)

    def _change_mood(self, loudness: float) -> None:
        world, mood, usual = self._world, self._terms.mood_at(loudness), self._difficulty
        self._loudness = loudness
        world.difficulty = replace(
            usual,
            bullet_speed=usual.bullet_speed * mood.bullet_speed,
            enemy_rest=usual.enemy_rest * mood.rest,
        )
        for entity, enemy, _ in world.enemies:
            manner = world.store.find(entity, Shooter) or world.store.find(entity, Striker)
            if manner and isinstance(enemy.kind, EnemyKind):
                manner.rest_beats = enemy.kind.rest_beats * world.difficulty.enemy_rest

    def _stage_boss(self) -> None:
        world, (from_ms, to_ms) = self._world, self._programme.climax_ms
        if self._mark and world.take_due_warning(self._mark):
            world.store.destroy(self._mark)
            self._mark, self.has_boss_come = None, True
            life = self._damage_of(self._programme.notes_within(from_ms, to_ms)) * self._terms.boss_life_share
            raise_boss(world, self._host, life / self._host.toughness, self._host.attacks)
        elif not (self.has_boss_come or self._mark):
            if world.beat >= round(world.track.beat_at(from_ms)) - BOSS_ENTRANCE_BEATS - BOSS_WARNING_BEATS:
                self.clear_stage()
                self._mark = world.store.create()
                centre = Vec2d(*world.room.centre)
                world.warn(self._mark, Threat.ARRIVAL, centre, BOSS_RADIUS_PX, BOSS_WARNING_BEATS - 1)
        elif world.boss and world.song_ms > to_ms + LAST_WAVE_MS:
            self.clear_stage()
        if world.boss is None:
            world.bosses_bullet_speed = 1.0

    def _fill_crowd(self, loudness: float) -> None:
        world = self._world
        ahead_ms = world.track.ms_of_beat(world.beat + LOOK_AHEAD_BEATS)
        has_notes = bool(self._programme.notes_within(world.song_ms, ahead_ms))
        warmed_up = 1 + int(world.song_ms / 1000 / self._terms.warm_up_seconds)
        wanted = min(warmed_up, round(self._terms.mood_at(loudness).crowd)) if has_notes else 1
        enemies = world.enemies
        for entity, _, _ in enemies[: max(0, len(enemies) - wanted)]:
            self._send_off(entity)
        if ahead_ms < world.track.length_ms:
            for _ in range(min(MOST_ARRIVALS_A_BAR, wanted - len(enemies) - world.store.count(Arrival))):
                announce(
                    world, self._recruit(is_loud=has_notes and loudness >= self._terms.elites_from_loudness)
                )

    def _recruit(self, *, is_loud: bool) -> Recruit:
        world = self._world
        self._arrivals += 1
        has_elite = any(enemy.rank is Rank.ELITE for _, enemy, _ in world.enemies)
        is_elite = is_loud and not has_elite and self._arrivals % ARRIVALS_TO_AN_ELITE == 0
        kinds = world.run.content.enemies_on(self._host.floor, Rank.ELITE if is_elite else Rank.REGULAR)
        # A chaser is hardest on one whose eyes are on the notes: none opens a song, and no two come together.
        if self._arrivals <= OPENING_SHOOTERS or world.store.count(Striker) or world.store.count(Arrival):
            kinds = [kind for kind in kinds if not kind.melee] or kinds
        kind = world.stream.choice(kinds)
        return Recruit(kind, world.difficulty.life_of(kind, self._life_per_toughness))

    def _send_off(self, entity: Entity) -> None:
        """It leaves unbeaten, and takes its bullets with it."""
        world = self._world
        world.events += [EnemyLeft(*world.describe(entity)), BulletsDispelled(world.pool.dismiss(entity))]
        world.physics.remove(world.store.get(entity, Body))
        world.store.destroy(entity)

    def _damage_of(self, notes: Sequence[Note]) -> float:
        """What this hero deals to one enemy by hitting them all, with a middling combo."""
        base, family = self._world.prowess.base_damage(), self._world.family
        shots = (
            sum(family.percent_of(is_charged=family.is_charged_by(note)) for note in notes) if family else 0
        )
        wave = base + DAMAGE_PER_COMBO * self._terms.most_combo_counted / 2
        return shots * base / 100 + wave * sum(note.number == 1 for note in notes)
