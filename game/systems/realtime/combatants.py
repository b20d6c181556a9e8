"""The hero and the enemies of a real-time fight, as effects see them.

A point is `life_per_point` of an enemy's life, any wound or healing of the hero is a heart, and a turn a bar.
"""

import math
from collections.abc import Sequence

from msgspec.structs import replace
from pymunk import Vec2d

from game.core.store import Entity
from game.rpg.effects import Bearer, Effect, FightKind, Moment, Number
from game.rpg.gear import Weapon
from game.rpg.standing import MOST_CHILL, PlainStanding, Standing, stacked
from game.systems.effects.party import Party
from game.systems.events import EffectActed, HeartRegained
from game.systems.realtime.components import Body, Boon, Boss, Shooter, Striker, Telegraph
from game.systems.realtime.definitions import BEATS_PER_BAR, ticks_in
from game.systems.realtime.events import (
    BlockGained,
    EffectSpread,
    HarmCause,
    HeartPaid,
    ShieldRegained,
    Warded,
)
from game.systems.realtime.harm import cut_bullets_around, hurt_enemy, hurt_hero
from game.systems.realtime.prowess import FormBearer
from game.systems.realtime.world import World
from game.systems.run.ledger import BURN_KEY, POISON_KEY
from game.systems.run.state import MAX_HEARTS, MOST_BLOCKS, Reserves

MOST_SHOTS_OWED = 12
MOST_WAVES_OWED = 4
MOST_RALLIED = 8
MOST_SPARE_NOTES = 3
RALLIED_KEY = "status.rallied"
FREQUENT_MOMENTS = frozenset({Moment.HIT, Moment.AVOID, Moment.DEFEND})


class _Combatant(Party):
    fight = FightKind.REALTIME

    def __init__(self, world: World, entity: Entity) -> None:
        self.world = world
        self.entity = entity

    def rolls(self, percent: int) -> bool:
        return self.world.stream.chance(percent / 100)


class HeroInRoom(_Combatant):
    def __init__(self, world: World) -> None:
        super().__init__(world, world.run.hero)

    @property
    def is_alive(self) -> bool:
        return self.world.run.hearts > 0

    @property
    def standing(self) -> Standing:
        return self.world.prowess.standing

    def bearers(self, using: Bearer | None) -> list[Bearer]:
        return self.world.prowess.bearers(using)

    def show(self, bearer: Bearer) -> None:
        self.world.ledger.count_act(bearer.key)
        self.world.events.append(EffectActed(bearer.key))

    def is_resting(self, bearer: Bearer, effect: Effect) -> bool:
        world = self.world
        if not (rests := world.resting_effects.get((bearer.key, effect))):
            return False
        rests[:] = [until_beat for until_beat in rests if world.beat < until_beat]
        if not isinstance(bearer, Weapon):
            return bool(rests)
        # A pair of the same weapon has its trait twice.
        return len(rests) >= sum(each.key == bearer.key for each in world.run.character.hands.values())

    def lets_act(self, bearer: Bearer, effect: Effect, foe: Party | None) -> bool:
        """A skill's form is made for real time. Any other rule rests, so that it weighs as in a duel."""
        world = self.world
        if effect.when in FREQUENT_MOMENTS and not isinstance(bearer, FormBearer | Boon):
            until_beat = world.beat + world.tuning.cast.effect_rest_bars * BEATS_PER_BAR
            world.resting_effects.setdefault((bearer.key, effect), []).append(until_beat)
        return True

    def reached_by(self, effect: Effect, foe: Party | None) -> Sequence[Party | None]:
        world, radius = self.world, effect.around_self or effect.around_foe
        if effect.around_self:
            centre = world.hero.position
        elif effect.around_foe and isinstance(foe, EnemyInRoom):
            centre = foe.position
        else:
            return (foe,)
        world.events.append(EffectSpread(self.acting, effect.do or "", centre, radius))
        return [EnemyInRoom(world, entity) for _, entity in world.enemies_within(radius, of=centre)]

    def mend(self, points: int) -> None:
        self.world.reserves = replace(self.world.reserves, mending=self.world.reserves.mending + points)
        self.draw_on_reserves()

    def raise_barrier(self, points: int) -> None:
        self.world.reserves = replace(self.world.reserves, barrier=self.world.reserves.barrier + points)
        self.draw_on_reserves()

    def draw_on_reserves(self) -> None:
        """A full one waits until there is room for its heart or its block, and gathers no more."""
        world, run, full = self.world, self.world.run, self.world.tuning.cast.points_to_a_heart
        mending, barrier = world.reserves.mending, world.reserves.barrier
        if mending >= full and run.hearts < MAX_HEARTS:
            mending -= full
            self.heal(1)
        if barrier >= full and run.armour_blocks < MOST_BLOCKS:
            barrier -= full
            self._gain_blocks(1)
        world.reserves = Reserves(min(mending, full), min(barrier, full))

    def gain_coins(self, coins: int) -> None:
        """Only once the fight is won, or starting it again from a save would pay twice."""
        self.world.coins_owed += coins

    def heal(self, points: int) -> None:
        run = self.world.run
        if points and run.hearts < MAX_HEARTS:
            run.hearts += 1
            run.hearts_lent += 1
            self.world.events.append(HeartRegained(run.hearts))

    def wound(self, points: int, by: Party) -> int:
        cause = self.world.enemy_living_or_slain(by.entity).kind.key
        return hurt_hero(self.world, cause) if points else 0

    def bleed(self, points: int) -> None:
        run = self.world.run
        if points and run.hearts > 1 and self.world.hits_cost_hearts:
            run.hearts -= 1
            self.world.events.append(HeartPaid())

    def rally(self, points: int) -> None:
        """All are summed in one boon, which keeps its place: a chain knows its effects by their places."""
        if not points:
            return
        boons = self.world.boons
        place = next((place for place, boon in enumerate(boons) if boon.key == RALLIED_KEY), len(boons))
        points = stacked(sum(boon.effects[0].add for boon in boons[place : place + 1]), points, MOST_RALLIED)
        boons[place : place + 1] = [Boon(RALLIED_KEY, (Effect(change=Number.ATTACK, add=points),), math.inf)]

    def strike_back(self, percent: int) -> int:
        self.loose_shots(math.ceil(percent / 100))
        return 0

    def regain_shield(self, percent: int) -> None:
        run, most = self.world.run, self.world.run.character.armour_bonus
        self._gain_blocks(min(most - run.armour_blocks, math.ceil(most * percent / 100)))

    def _gain_blocks(self, count: int) -> None:
        run = self.world.run
        if count > 0:
            run.armour_blocks += count
            run.blocks_lent += count
            self.world.events.append(BlockGained(run.armour_blocks))

    def recharge(self, turns: int) -> None:
        self.world.skill.recharge.hasten(turns * ticks_in(self.world.bar_seconds))

    def burn_bullets(self) -> None:
        for wave in self.world.waves[-1:]:
            wave.burns = True

    def cut_bullets(self, radius_px: int) -> int:
        return cut_bullets_around(self.world, self.world.hero.position, radius_px)

    def loose_shots(self, count: int) -> None:
        owed = self.world.owed.shots
        owed += [self.acting] * min(count, MOST_SHOTS_OWED - len(owed))

    def send_wave(self, percent: int) -> None:
        if len(self.world.owed.waves) < MOST_WAVES_OWED:
            self.world.owed.waves.append((self.acting, percent))

    def ward(self, beats: int) -> None:
        world = self.world
        world.ward.start(max(world.ward.ticks_left, ticks_in(beats * world.bar_seconds / BEATS_PER_BAR)))
        world.events.append(Warded())

    def ready_dodge(self) -> None:
        dodge = self.world.dodge
        dodge.recharge.hasten(dodge.recharge.ticks_left)
        dodge.is_free = bool(dodge.rolling or dodge.landing)

    def add_combo(self, count: int) -> None:
        caster = self.world.caster
        caster.add_combo(count)
        self.world.announce_tier(caster.combo - count, caster.combo)

    def spare_notes(self, count: int) -> None:
        self.world.caster.spare_notes = max(
            count, stacked(self.world.caster.spare_notes, count, MOST_SPARE_NOTES)
        )


class EnemyInRoom(_Combatant):
    def __init__(self, world: World, entity: Entity) -> None:
        super().__init__(world, entity)
        self._enemy = world.enemy_living_or_slain(entity)
        self._point = world.tuning.cast.point

    @property
    def is_alive(self) -> bool:
        return self._enemy.life > 0

    @property
    def standing(self) -> Standing:
        enemy, store = self._enemy, self.world.store
        shooter, boss = store.find(self.entity, Shooter), store.find(self.entity, Boss)
        is_attacking = (
            store.find(self.entity, Telegraph) or (shooter and shooter.burst) or (boss and boss.attack)
        )
        return PlainStanding(
            enemy.life / enemy.max_life,
            enemy.shield > 0,
            about_to_strike=bool(is_attacking),
            vigour=(enemy.life + enemy.shield) / (enemy.max_life + enemy.max_shield),
            burning=enemy.burn,
            poisoned=enemy.poison,
            chilled=math.ceil(self._chilled_bars),
        )

    @property
    def position(self) -> Vec2d:
        fell_at = self._enemy.fell_at
        return self.world.store.get(self.entity, Body).position if fell_at is None else fell_at

    @property
    def _chilled_bars(self) -> float:
        return max(0, self._enemy.chilled_until_beat - self.world.beat) / BEATS_PER_BAR

    def bearers(self, using: Bearer | None) -> list[Bearer]:
        run = self.world.run
        return [run.content.ranks[self._enemy.rank], self._enemy.kind, *run.house_rules.on_enemies]

    def points_in(self, life: int) -> int:
        return math.ceil(life / self._point)

    def heal(self, points: int) -> None:
        """No enemy regains life."""

    def wound(self, points: int, by: Party) -> int:
        return self._suffer(points, HarmCause.OTHER, by.acting)

    def regain_shield(self, percent: int) -> None:
        enemy = self._enemy
        if regained := min(round(enemy.max_shield * (percent / 100)), enemy.max_shield - enemy.shield):
            enemy.shield += regained
            self.world.events.append(ShieldRegained(*self.world.describe(self.entity), regained))

    def burn(self, points: int) -> None:
        self._enemy.burn += points

    def suffer_burn(self, kept_percent: int) -> int:
        points = self._enemy.burn
        lost = self._suffer(points, HarmCause.BURN, BURN_KEY) if points else 0
        if self.is_alive:
            self._enemy.burn = points * kept_percent // 100
        return lost

    def poison(self, points: int, limit: int) -> None:
        self._enemy.poison = stacked(self._enemy.poison, points, limit)

    def suffer_poison(self) -> int:
        points = self._enemy.poison
        lost = self._suffer(points, HarmCause.POISON, POISON_KEY) if points else 0
        # One that dies of it dies poisoned.
        self._enemy.poison = max(0, points - self.is_alive)
        return lost

    def chill(self, turns: int) -> None:
        bars = min(MOST_CHILL, self._chilled_bars + turns)
        self._enemy.chilled_until_beat = self.world.beat + bars * BEATS_PER_BAR

    def _suffer(self, points: int, cause: HarmCause, source: str) -> int:
        return self.points_in(
            hurt_enemy(self.world, self.entity, round(points * self._point), cause, source=source)
        )

    def stun(self) -> None:
        """It drops its attack, and stands still for a bar. A boss keeps to its cycle."""
        store, enemy = self.world.store, self._enemy
        shooter = store.find(self.entity, Shooter)
        if shooter and shooter.burst:
            shooter.burst = None
            self.world.rest(self.entity, shooter.rest_beats)
        if shooter or store.find(self.entity, Striker):
            store.remove(self.entity, Telegraph)
            enemy.stunned_until_beat = self.world.beat + BEATS_PER_BAR
            enemy.resting_until_beat = max(enemy.resting_until_beat, enemy.stunned_until_beat)
