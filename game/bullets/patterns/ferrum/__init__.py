"""Ferrum, the iron colossus of the forge: straight lines, right angles and machinery."""

from game.bullets.patterns.ferrum.anvil_chorus import anvil_chorus
from game.bullets.patterns.ferrum.chain_mail import chain_mail
from game.bullets.patterns.ferrum.drop_hammer import drop_hammer
from game.bullets.patterns.ferrum.gear_train import gear_train
from game.bullets.patterns.ferrum.meltdown import meltdown
from game.bullets.patterns.ferrum.rivet_storm import rivet_storm

ATTACKS = (
    gear_train,
    rivet_storm,
    drop_hammer,
    chain_mail,
    anvil_chorus,
    meltdown,
)
