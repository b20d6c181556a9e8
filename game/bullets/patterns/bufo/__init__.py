"""Bufo, the toad king of the cellars: slow, round and roomy, since his is the first boss room."""

from game.bullets.patterns.bufo.frogspawn import frogspawn
from game.bullets.patterns.bufo.leapfrog import leapfrog
from game.bullets.patterns.bufo.lily_chorale import lily_chorale
from game.bullets.patterns.bufo.pond_ripples import pond_ripples
from game.bullets.patterns.bufo.royal_whirlpool import royal_whirlpool
from game.bullets.patterns.bufo.tongue_lash import tongue_lash

ATTACKS = (
    pond_ripples,
    tongue_lash,
    lily_chorale,
    leapfrog,
    frogspawn,
    royal_whirlpool,
)
