"""Walls of iron are driven across the room, a blow to each beat. Their doors shift from one to the next."""

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import ring, row

SLAB_PX = 52
DOOR_PX = 48
BLOW = (Glide(0.25, pace=1), Glide(0.5, pace=0.2), Glide(0.25))


@attack(phase=1)
def drop_hammer(boss: Emitter) -> Waits:
    def walls() -> Waits:
        slabs = row(7, 6 * (SLAB_PX + DOOR_PX), 0).moved(-boss.half_room[0], 0)
        face, spikes = row(9, SLAB_PX, 116), row(5, SLAB_PX - 8, 116).moved(8, 0)
        shift = 0.0
        while True:
            shift = (shift + boss.stream.choice((-36, 36))) % (SLAB_PX + DOOR_PX)
            boss.fire(face.at_each(slabs.moved(10, shift)), Look.AMBER_PEARL, *BLOW * 26)
            boss.fire(spikes.at_each(slabs.moved(10, shift)), Look.PINK_DART, *BLOW * 26)
            yield 4

    return together(walls(), snipe(boss, ring(8, 80), Look.PINK_ORB, every=4))
