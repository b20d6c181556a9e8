"""A dahlia swells, holds its breath, and opens. Its outer petals linger at the walls."""

from itertools import count

from game.bullets.emitter import Emitter, Waits, together
from game.bullets.flight import Glide
from game.bullets.looks import Look
from game.bullets.patterns.attack import attack
from game.bullets.patterns.voices import linger, snipe
from game.bullets.volleys import fan, lance, stroke


@attack(phase=2, dense=True)
def full_bloom(boss: Emitter) -> Waits:
    def dahlias() -> Waits:
        unfurl = (Glide(2), Glide(1, pace=0), Glide(1), Glide(1, pace=1), *linger(after=2, pace=0.47))
        leaf = stroke(13, (46, 0), (52, 6), (58, 7), (64, 4), (69, 0))
        outline = leaf + leaf[1:-1].mirrored()
        for bloom in count():
            angle = 18 * bloom
            boss.fire(outline.around(10).turned(angle), Look.PINK_PEARL, *unfurl)
            boss.fire(lance(3, 51, 61).around(10).turned(angle), Look.AMBER_GRAIN, *unfurl)
            yield 4

    return together(dahlias(), snipe(boss, fan(5, 64, 100), Look.AMBER_ORB, every=1.5))
