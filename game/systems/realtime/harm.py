"""The loss of life, hearts and shields, whatever causes it. The moments that follow are the caller's."""

from collections.abc import Iterable

from pymunk import Vec2d

from game.core.store import Entity
from game.rpg.adjustments import Sway
from game.rpg.damage import CRITICAL_PERCENT
from game.rpg.effects import FightKind, Number
from game.systems.realtime.components import Body, Enemy, Wave
from game.systems.realtime.events import (
    BulletsCut,
    BulletsDispelled,
    EnemyDied,
    EnemyHurt,
    HarmCause,
    HeroHit,
    HitBlocked,
    ShieldBroken,
)
from game.systems.realtime.world import World
from game.systems.run.deeds import DamageDealt
from game.systems.run.ledger import COMBO_KEY, HAZARD_KEY


def is_vulnerable(world: World) -> bool:
    return not (world.immunity or world.dodge.rolling or world.ward)


def hurt_hero(world: World, cause: str, hearts: int = 1) -> int:
    """Return the hearts lost. `cause` is where the catalogues keep the name of what did it."""
    if not is_vulnerable(world):
        return 0
    run, lost = world.run, 0
    world.immunity.start(round(world.prowess.immunity_ticks * world.difficulty.immunity))
    if not world.hits_cost_hearts:
        world.events.append(HeroHit(hearts_lost=0))
    elif run.armour_blocks:
        run.armour_blocks -= 1
        world.events.append(HitBlocked(run.armour_blocks))
    else:
        lost = min(run.hearts, hearts)
        run.hearts -= lost
        world.last_hurt_by = cause
        world.events.append(HeroHit(lost))
    return lost


def hurt_enemy(
    world: World,
    entity: Entity,
    damage: int,
    cause: HarmCause = HarmCause.OTHER,
    wave: Wave | None = None,
    *,
    source: str = HAZARD_KEY,
    swaying: Iterable[Sway] = (),
) -> int:
    """Return the life lost. The `source` gets the credit, but for what its boosts have added."""
    enemy = world.store.get(entity, Enemy)
    described = world.describe(entity)
    absorbed = min(enemy.shield, damage)
    lost = min(enemy.life, damage - absorbed)
    enemy.shield -= absorbed
    enemy.life -= lost
    world.events.append(EnemyHurt(*described, damage, absorbed, bool(wave and wave.critical), cause))
    world.untallied_damage += _shared_out(absorbed + lost, cause, wave)
    _give_credit(world, absorbed + lost, source, wave, swaying)
    if absorbed and not enemy.shield:
        world.events.append(ShieldBroken(*described))
    if not enemy.life:
        world.events.append(EnemyDied(*described))
        world.slain[entity], enemy.fell_at = enemy, described[-1]
        world.physics.remove(world.store.get(entity, Body))
        world.store.destroy(entity)
    return lost


def cut_bullets_around(world: World, centre: Vec2d, radius: float) -> int:
    """Return how many."""
    if len(cut := world.pool.burn(centre, radius)):
        world.events += [BulletsDispelled(cut), BulletsCut(centre, radius)]
    return len(cut)


def _give_credit(world: World, dealt: int, source: str, wave: Wave | None, swaying: Iterable[Sway]) -> None:
    ledger = world.ledger
    left = ledger.credit_boosts(FightKind.REALTIME, dealt, swaying)
    combo = round(left * wave.combo_share) if wave else 0
    ledger.credit(FightKind.REALTIME, COMBO_KEY, combo)
    left -= combo
    if wave and wave.critical:
        percent = world.numbers[Number.CRITICAL_DAMAGE].whole(CRITICAL_PERCENT, least=100)
        left = ledger.credit_critical(FightKind.REALTIME, left, percent)
    ledger.credit(FightKind.REALTIME, source, left)


def _shared_out(dealt: int, cause: HarmCause, wave: Wave | None) -> DamageDealt:
    if wave and wave.is_played:
        combo = round(dealt * wave.combo_share)
        return DamageDealt(base=dealt - combo, combo=combo)
    return DamageDealt(shots=dealt) if cause is HarmCause.SHOT else DamageDealt(other=dealt)
