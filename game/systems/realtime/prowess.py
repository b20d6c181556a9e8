"""What the hero's attributes, weapon and class do in real time."""

from dataclasses import dataclass

from game.rpg.abilities import DamageSource
from game.rpg.attributes import Attribute, Stat
from game.rpg.character import Character
from game.rpg.damage import CRITICAL_PERCENT, critical_chance_percent, power_percent
from game.rpg.gear import FISTS, Weapon
from game.rpg.library import library
from game.systems.realtime.definitions import Tuning, ticks_in


@dataclass(frozen=True, slots=True)
class Prowess:
    """Reads the character afresh each time, since gear and levels change between fights."""

    character: Character
    tuning: Tuning

    @property
    def skill(self) -> str | None:
        """The class's own skill, unless it has been forgotten."""
        signature = library().skills[self.character.character_class.signature]
        return signature.id if self.character.knows(signature) else None

    @property
    def critical_chance(self) -> float:
        return critical_chance_percent(self.character) / 100

    @property
    def dodge_recharge_ticks(self) -> int:
        hero = self.tuning.hero
        haste = 1 + hero.dodge_haste_per_dexterity * self.character.attribute(Attribute.DEX)
        return ticks_in(hero.dodge_recharge_seconds / haste)

    @property
    def immunity_ticks(self) -> int:
        hero = self.tuning.hero
        extra_seconds = hero.immunity_seconds_per_constitution * self.character.attribute(Attribute.CON)
        return ticks_in(hero.immunity_seconds + extra_seconds)

    def base_damage(self, *, with_skill: bool = False, critical: bool = False) -> float:
        """A PowerCast's damage before the combo. It is cast with the better of the weapons in hand."""
        base = max(map(self._weapon_base, self.character.hands.values() or [FISTS]))
        blow = library().skills[self.character.character_class.signature].blow
        if with_skill and blow:
            if blow.source is DamageSource.INTELLECT:
                base += self._scaled(self.character.stat(Stat.INTELLECT) * blow.percent / 100, magic=True)
            else:
                base *= blow.percent / 100
        return base * CRITICAL_PERCENT / 100 if critical else base

    def _weapon_base(self, weapon: Weapon) -> float:
        attribute = weapon.kind.attribute
        points = self.tuning.cast.dice_points + self.character.attribute(attribute) + weapon.bonus
        return self._scaled(points, magic=self.character.channels and attribute is Attribute.INT)

    def _scaled(self, points: float, *, magic: bool) -> float:
        return (
            self.tuning.cast.damage_scale * points * (100 + power_percent(self.character, magic=magic)) / 100
        )
