"""Crowns spread from his brow. Their jewels break loose and fly at the hero."""

from itertools import count

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Aim, Become, Glide
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import snipe
from game.bullets.volleys import lance, ring, stroke


@attack(phase=0)
def crown_jewels(boss: Emitter) -> Waits:
    def crowns() -> Waits:
        half = stroke(16, (52, 0), (52, 11), (69, 15), (61, 6.5), (72, 0))
        crown = half + half[1:-1].mirrored()
        loose = (Glide(3), Glide(1, pace=0), Aim(), Become(Look.PINK_DART), Glide(1), Glide(1, pace=1.7))
        for number in count():
            angle = 90 + 30 * number
            boss.fire(crown.around(6).turned(angle), Look.AMBER_PEARL)
            boss.fire(ring(6, 58).turned(angle), Look.PINK_ORB, *loose)
            yield 4

    return together(crowns(), snipe(boss, lance(3, 96, 120).around(5), Look.PINK_STAR, every=1))
