"""The hero and the enemies of a real-time fight, as effects see them.

A point is `damage_scale` of an enemy's life, any wound or healing of the hero is a heart, and a turn a bar.
"""

import math

from game.core.store import Entity
from game.rpg.effects import Bearer, Facts, FightKind, Moment, Number, PlainStanding, Standing, adjustments
from game.systems.effects.moments import raise_moments
from game.systems.effects.party import Occasion, Party
from game.systems.events import EffectActed, HeartRegained
from game.systems.realtime.components import Shooter, Striker, Telegraph
from game.systems.realtime.definitions import BEATS_PER_BAR, ticks_in
from game.systems.realtime.events import ShieldRegained
from game.systems.realtime.harm import hurt_enemy, hurt_hero
from game.systems.realtime.world import World
from game.systems.run.state import MAX_HEARTS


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
        return self.world.run.character.bearers(using)

    def show(self, bearer: Bearer) -> None:
        self.world.events.append(EffectActed(bearer.key))

    def heal(self, points: int) -> None:
        run = self.world.run
        if points and run.hearts < MAX_HEARTS:
            run.hearts += 1
            run.hearts_lent += 1
            self.world.events.append(HeartRegained(run.hearts))

    def wound(self, points: int, by: Party) -> int:
        return hurt_hero(self.world, by.entity) if points else 0

    def regain_shield(self, percent: int) -> None:
        run, most = self.world.run, self.world.run.character.armour_bonus
        regained = max(0, min(most - run.armour_blocks, math.ceil(most * percent / 100)))
        run.armour_blocks += regained
        run.blocks_lent += regained

    def recharge(self, turns: int) -> None:
        recharge = self.world.skill.recharge
        if recharge:
            # Its last tick is left to run out by itself, which is what tells the player.
            recharge.ticks_left = max(1, recharge.ticks_left - turns * ticks_in(self.world.bar_seconds))

    def burn_bullets(self) -> None:
        for wave in self.world.waves[-1:]:
            wave.burns = True


class EnemyInRoom(_Combatant):
    def __init__(self, world: World, entity: Entity) -> None:
        super().__init__(world, entity)
        self._enemy = world.enemy_living_or_slain(entity)
        self._point = world.tuning.cast.damage_scale

    @property
    def is_alive(self) -> bool:
        return self._enemy.life > 0

    @property
    def standing(self) -> Standing:
        return PlainStanding(self._enemy.life / self._enemy.max_life, self._enemy.shield > 0)

    def bearers(self, using: Bearer | None) -> list[Bearer]:
        return [self.world.run.content.ranks[self._enemy.rank], self._enemy.kind]

    def points_in(self, life: int) -> int:
        return math.ceil(life / self._point)

    def heal(self, points: int) -> None:
        """No enemy regains life."""

    def wound(self, points: int, by: Party) -> int:
        return self.points_in(hurt_enemy(self.world, self.entity, round(points * self._point)))

    def regain_shield(self, percent: int) -> None:
        enemy = self._enemy
        if regained := min(round(enemy.max_shield * (percent / 100)), enemy.max_shield - enemy.shield):
            enemy.shield += regained
            self.world.events.append(ShieldRegained(*self.world.describe(self.entity), regained))

    def stun(self) -> None:
        """It drops the attack that it was warning of, and rests. A boss keeps to its cycle."""
        store = self.world.store
        if store.find(self.entity, Shooter) or store.find(self.entity, Striker):
            store.remove(self.entity, Telegraph)
            self._enemy.resting_until_beat = max(
                self._enemy.resting_until_beat, self.world.beat + BEATS_PER_BAR
            )


def tell_hero(world: World, moment: Moment, using: Bearer | None = None) -> None:
    """For a moment that has no foe of its own. The nearest enemy stands in."""
    hero = HeroInRoom(world)
    if any(effect.when is moment for bearer in hero.bearers(using) for effect in bearer.effects):
        nearest = [EnemyInRoom(world, entity) for _, entity in world.enemies_within(math.inf)[:1]]
        raise_moments(Occasion(moment, hero, next(iter(nearest), None), using))


def tell_enemy(world: World, entity: Entity, moment: Moment) -> None:
    raise_moments(Occasion(moment, EnemyInRoom(world, entity), HeroInRoom(world)))


def adjusted_damage(damage: int, by: Party, to: Party, point: float, using: Bearer | None = None) -> int:
    """What the attacker's effects, and then the target's, make of it."""
    dealt = adjustments(by.bearers(using), lambda: Facts(by.fight, by.standing, to.standing, using))
    taken = adjustments(to.bearers(None), lambda: Facts(to.fight, to.standing, by.standing))
    damage = dealt[Number.DAMAGE_DEALT].whole(damage, least=1, point=point)
    damage = taken[Number.DAMAGE_TAKEN].whole(damage, least=1, point=point)
    return min(damage, taken[Number.DAMAGE_LIMIT].whole(0, point=point) or damage)
