"""Bufo, the toad king of the cellars: slow, round and roomy, since his is the first boss room."""

from game.bullets.patterns.bufo.lily_chorale import lily_chorale

ATTACKS = (lily_chorale,)
