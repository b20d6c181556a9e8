"""One burst of each elite. The enemy's own system decides when the next begins."""

from game.bullets.emitter import Emitter, Pattern, Waits
from game.bullets.flight import Aim, Become, Glide, Split
from game.bullets.geometry import swing
from game.bullets.looks import Look
from game.bullets.volleys import fan, hoop, lance, petal, ring, shot, stroke


def keg_ogre(enemy: Emitter) -> Waits:
    """Rolls a barrel, and sprays its froth after it."""
    enemy.fire_aimed(hoop(12, 13, 62), Look.AMBER_PEARL)
    enemy.fire_aimed(shot(62), Look.AMBER_ORB)
    yield 2
    enemy.fire_aimed(fan(6, 110, 58), Look.PINK_PEARL)
    yield 1


def plague_piper(enemy: Emitter) -> Waits:
    """Plays a tune that winds towards the hero, and ends it on a chord."""
    aim = enemy.aim
    for note in range(12):
        enemy.fire(shot(68).turned(aim + 24 * swing(note / 12)), Look.PINK_STAR)
        yield 0.25
    enemy.fire_aimed(ring(10, 50), Look.AMBER_PEARL)
    yield 1


def jelly_matron(enemy: Emitter) -> Waits:
    """Sends out a bell that swims in pulses, trailing its tentacles."""
    swim = (Glide(1.5, pace=0.4), Glide(0.5, pace=1)) * 3
    aim = enemy.aim
    enemy.fire(petal(9, 38, 64, 80).around(4).turned(aim), Look.PINK_PEARL, *swim)
    for _ in range(4):
        yield 0.25
        enemy.fire(fan(3, 20, 60).around(4).turned(aim), Look.AMBER_SEED, *swim)
    yield 1


def geode_golem(enemy: Emitter) -> Waits:
    """Hurls three geodes that crack into crystals, then raises a crown of splinters that turn on the hero."""
    crystals = Split(ring(6, 58), Look.PINK_DART)
    enemy.fire_aimed(fan(3, 100, 110), Look.AMBER_BUBBLE, Glide(3, pace=0), crystals)
    yield 2
    take_aim = (Glide(1, pace=0), Aim(), Become(Look.AMBER_NEEDLE), Glide(1), Glide(1, pace=1))
    enemy.fire(ring(6, 110), Look.AMBER_SEED, *take_aim)
    yield 2


def furnace_knight(enemy: Emitter) -> Waits:
    """Slashes left, slashes right, and thrusts."""
    slash = stroke(11, (72, -36), (92, -14), (98, 10))
    for blade in (slash, slash.mirrored()):
        enemy.fire_aimed(blade, Look.AMBER_GRAIN)
        yield 1
    yield 1
    enemy.fire_aimed(lance(7, 90, 150), Look.PINK_DART)
    yield 1


def bell_warden(enemy: Emitter) -> Waits:
    """Tolls three times: broken rings that swing one way and the other, and then the clapper."""
    for toll, side in enumerate((1, -1, 1)):
        look = Look.PINK_PEARL if side > 0 else Look.AMBER_PEARL
        enemy.fire_aimed(fan(6, 30, 64).around(6).turned(30 * toll), look, Glide(4, turn=30 * side))
        yield 1.5
    yield 0.5
    enemy.fire_aimed(shot(90), Look.AMBER_BUBBLE, bounces=1)
    yield 1


PATTERNS: tuple[Pattern, ...] = (
    keg_ogre,
    plague_piper,
    jelly_matron,
    geode_golem,
    furnace_knight,
    bell_warden,
)
