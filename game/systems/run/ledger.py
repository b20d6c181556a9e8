"""What each skill, relic and ailment has done in a run, for its breakdown. No rule reads it."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct, field

from game.rpg.adjustments import Sway
from game.rpg.attributes import Tallied
from game.rpg.effects import FightKind, Number

BURN_KEY = "status.burning"
POISON_KEY = "status.poisoned"
WAVE_KEY = "damage.wave"
COMBO_KEY = "damage.combo"
SHOTS_KEY = "damage.shots"
CRITICAL_KEY = "damage.critical"
HAZARD_KEY = "damage.hazards"

_Counts = Annotated[dict[Annotated[str, Meta(max_length=64)], Tallied], Meta(max_length=4096)]


class Ledger(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Each table goes by `KIND.ID`, and `KIND.ID.name` names its source."""

    by_turns: _Counts = field(default_factory=dict)
    in_real_time: _Counts = field(default_factory=dict)
    """Damage, to life and to armour or shields. The two kinds of fight count it in different units."""
    acted: _Counts = field(default_factory=dict)
    """How often each of the hero's bearers has acted, or has changed a blow."""

    def copy(self) -> "Ledger":
        return Ledger(dict(self.by_turns), dict(self.in_real_time), dict(self.acted))

    def damage_in(self, fight: FightKind) -> dict[str, int]:
        return self.by_turns if fight is FightKind.TURNS else self.in_real_time

    def count_act(self, key: str) -> None:
        self.acted[key] = self.acted.get(key, 0) + 1

    def credit(self, fight: FightKind, key: str, damage: int) -> None:
        if damage:
            table = self.damage_in(fight)
            table[key] = table.get(key, 0) + damage

    def credit_critical(self, fight: FightKind, damage: int, percent: int) -> int:
        """Credit what a critical hit of this percentage has added. Return what is left."""
        added = damage - round(damage * 100 / percent)
        self.credit(fight, CRITICAL_KEY, added)
        return damage - added

    def credit_boosts(self, fight: FightKind, damage: int, sways: Iterable[Sway]) -> int:
        """Give whatever has raised a blow's damage by a percentage its share. Return what is left."""
        boosts = [
            (key, percent)
            for key, number, (_, percent) in sways
            if number is Number.DAMAGE_DEALT and percent > 0
        ]
        whole, left = 100 + sum(percent for _, percent in boosts), damage
        for key, percent in boosts:
            share = min(left, round(damage * percent / whole))
            self.credit(fight, key, share)
            left -= share
        return left
