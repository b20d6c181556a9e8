"""What happens to the hero and the enemies in real time, told to their effects as moments."""

import math

from game.core.store import Entity
from game.rpg.adjustments import BLOW_NUMBERS, Sway, adjustments, burn_kept_by, index_of, sways
from game.rpg.effects import Bearer, Facts, Moment, Number
from game.systems.effects.moments import raise_moments
from game.systems.effects.party import Occasion, Party, after_wound
from game.systems.events import Swayed
from game.systems.realtime.combatants import EnemyInRoom, HeroInRoom
from game.systems.realtime.components import Enemy, Wave
from game.systems.realtime.definitions import BEATS_PER_BAR
from game.systems.realtime.events import HarmCause
from game.systems.realtime.harm import hurt_enemy
from game.systems.realtime.prowess import bearer_of
from game.systems.realtime.world import World
from game.systems.run.ledger import HAZARD_KEY


def nearest_enemy(world: World) -> EnemyInRoom | None:
    return next((EnemyInRoom(world, entity) for _, entity in world.enemies_within(math.inf)), None)


def tell_hero(world: World, moment: Moment, using: Bearer | None = None) -> None:
    """For a moment that has no foe of its own. The nearest enemy stands in."""
    hero = HeroInRoom(world)
    if moment in index_of(hero.bearers(using)).listening:
        raise_moments(Occasion(moment, hero, nearest_enemy(world), using))


def tell_enemy(world: World, entity: Entity, moment: Moment) -> None:
    raise_moments(Occasion(moment, EnemyInRoom(world, entity), HeroInRoom(world)))


def tell_arrival(world: World, entity: Entity) -> None:
    hero, enemy = HeroInRoom(world), EnemyInRoom(world, entity)
    raise_moments(Occasion(Moment.FIGHT_BEGINS, enemy, hero), Occasion(Moment.FOE_COMES, hero, enemy))


def adjusted_damage(damage: int, by: Party, to: Party, point: float, using: Bearer | None = None) -> int:
    """What the attacker's effects, and then the target's, make of it."""
    dealt = adjustments(by.bearers(using), lambda: Facts(by.fight, by.standing, to.standing, using))
    taken = adjustments(to.bearers(None), lambda: Facts(to.fight, to.standing, by.standing))
    damage = dealt[Number.DAMAGE_DEALT].whole(damage, least=1, point=point)
    damage = taken[Number.DAMAGE_TAKEN].whole(damage, least=1, point=point)
    return min(damage, taken[Number.DAMAGE_LIMIT].whole(0, point=point) or damage)


def work_ailments(world: World) -> None:
    """As each bar begins, poison bites and burns burn."""
    if not (world.is_new_beat and math.floor(world.beat) % BEATS_PER_BAR == 0):
        return
    hero = HeroInRoom(world)
    if world.in_fight and hero.is_alive:
        hero.draw_on_reserves()
    for entity, enemy, _ in world.enemies:
        victim = EnemyInRoom(world, entity)
        if enemy.poison and enemy.life:
            raise_moments(*after_wound(hero, victim, victim.suffer_poison()))
        if enemy.burn and enemy.life:
            raise_moments(*after_wound(hero, victim, victim.suffer_burn(burn_kept_by(hero.bearers(None)))))


def land_on(
    world: World,
    entity: Entity,
    damage: int,
    cause: HarmCause,
    *,
    is_hit: bool,
    wave: Wave | None = None,
    source: str = HAZARD_KEY,
) -> None:
    """Something of the hero's reaches an enemy, unless it has died since. `is_hit` raises the moment."""
    if world.store.find(entity, Enemy) is None:
        return
    hero, enemy = HeroInRoom(world), EnemyInRoom(world, entity)
    using = bearer_of(wave.skill if wave else None)
    swaying = sways(
        hero.bearers(using), Facts(hero.fight, hero.standing, enemy.standing, using), BLOW_NUMBERS
    )
    if wave and wave.is_played:
        _show(world, swaying)
    damage = adjusted_damage(damage, hero, enemy, world.tuning.cast.point, using)
    taken = enemy.points_in(hurt_enemy(world, entity, damage, cause, wave, source=source, swaying=swaying))
    hit = [Occasion(Moment.HIT, hero, enemy, using, taken, bool(wave and wave.critical))] if is_hit else []
    raise_moments(*hit, *after_wound(hero, enemy, taken, using))


def _show(world: World, swaying: list[Sway]) -> None:
    if keys := tuple(dict.fromkeys(sway.key for sway in swaying)):
        world.events.append(Swayed(keys))
    for key in keys:
        world.ledger.count_act(key)
