"""Every pattern by id. A boss lists its attacks in its own folder, in the order in which it uses them."""

from game.bullets.emitter import Pattern
from game.bullets.patterns import bufo, elites, ferrum, king, mycelia, regulars
from game.bullets.patterns.attack import BossAttack

ENEMY_PATTERNS: dict[str, Pattern] = {
    pattern.__name__: pattern for pattern in (*regulars.PATTERNS, *elites.PATTERNS)
}
BOSS_ATTACKS: dict[str, tuple[BossAttack, ...]] = {
    "bufo": bufo.ATTACKS,
    "mycelia": mycelia.ATTACKS,
    "ferrum": ferrum.ATTACKS,
    "king": king.ATTACKS,
}
ATTACKS: dict[str, BossAttack] = {
    attack.id: attack for attacks in BOSS_ATTACKS.values() for attack in attacks
}
