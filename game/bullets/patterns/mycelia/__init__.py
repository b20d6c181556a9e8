"""Mycelia, the mushroom queen of the caves: things that curl, hang in the air and sprout."""

from game.bullets.patterns.mycelia.creeping_roots import creeping_roots
from game.bullets.patterns.mycelia.fairy_ring import fairy_ring
from game.bullets.patterns.mycelia.full_bloom import full_bloom
from game.bullets.patterns.mycelia.gill_waltz import gill_waltz
from game.bullets.patterns.mycelia.puffballs import puffballs
from game.bullets.patterns.mycelia.spore_rain import spore_rain

ATTACKS = (
    fairy_ring,
    creeping_roots,
    puffballs,
    spore_rain,
    gill_waltz,
    full_bloom,
)
