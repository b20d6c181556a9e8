"""One burst of each regular shooter. The enemy's own system decides when the next begins."""

from game.bullets.emitter import Emitter, Pattern, Waits
from game.bullets.flight import Glide, Split, Vanish, Veer
from game.bullets.looks import Look
from game.bullets.volleys import chevron, fan, lance, ring, row, shot


def toadling(enemy: Emitter) -> Waits:
    """Spits three slow drops."""
    enemy.fire_aimed(fan(3, 44, 74), Look.PINK_PEARL)
    yield 1


def bottle_goblin(enemy: Emitter) -> Waits:
    """Lobs a bottle, which comes to rest and shatters."""
    shards = Split(ring(8, 52), Look.AMBER_GRAIN)
    enemy.fire_aimed(shot(125), Look.AMBER_ORB, Glide(3, pace=0), shards)
    yield 2


def spore_puff(enemy: Emitter) -> Waits:
    """Coughs out two rings of spores, which slow to a drift."""
    for offset in (0, 15):
        enemy.fire_aimed(ring(12, 90).turned(offset), Look.PINK_SEED, Glide(2, pace=0.4), Glide(9), Vanish())
        yield 1


def crystal_eye(enemy: Emitter) -> Waits:
    """Stares a line of splinters, which gather speed."""
    enemy.fire_aimed(lance(6, 36, 60), Look.AMBER_NEEDLE, Glide(2, pace=2.2))
    yield 1


def glow_moth(enemy: Emitter) -> Waits:
    """Beats out two wings of dust, which close on where the hero stood."""
    aim = enemy.aim
    for _ in range(4):
        for side in (-1, 1):
            enemy.fire(shot(82).turned(aim + 50 * side), Look.PINK_STAR, Glide(4, turn=-100 * side))
        yield 0.25
    enemy.fire_aimed(shot(70), Look.PINK_STAR)
    yield 1


def cinder_imp(enemy: Emitter) -> Waits:
    """Throws two flames that zigzag, and a coal straight between them."""
    zigzag = (Glide(0.5), Veer(-36), Glide(1), Veer(36), Glide(1), Veer(-36), Glide(0.5), Veer(18))
    for _ in range(2):
        aim = enemy.aim
        for _ in range(3):
            enemy.fire(shot(80).turned(aim + 18), Look.AMBER_DART, *zigzag)
            yield 0.25
        yield 0.25
    enemy.fire_aimed(shot(90), Look.AMBER_ORB)
    yield 1


def rivet_drone(enemy: Emitter) -> Waits:
    """Drives two pairs of rivets, then a wedge of them that ricochets."""
    for _ in range(2):
        enemy.fire_aimed(row(2, 8, 115), Look.PINK_NEEDLE)
        yield 0.5
    enemy.fire_aimed(chevron(3, 14, 90), Look.PINK_DART, bounces=1)
    yield 1


PATTERNS: tuple[Pattern, ...] = (
    toadling,
    bottle_goblin,
    spore_puff,
    crystal_eye,
    glow_moth,
    cinder_imp,
    rivet_drone,
)
