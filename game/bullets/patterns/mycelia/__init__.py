"""Mycelia, the mushroom queen of the caves: things that curl, hang in the air and sprout."""

from game.bullets.patterns.mycelia.fairy_ring import fairy_ring

ATTACKS = (fairy_ring,)
