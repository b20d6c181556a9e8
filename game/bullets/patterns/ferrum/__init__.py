"""Ferrum, the iron colossus of the forge: straight lines, right angles and machinery."""

from game.bullets.patterns.ferrum.gear_train import gear_train

ATTACKS = (gear_train,)
