"""What the hero's attributes, weapon, class and effects come to in real time."""

from dataclasses import dataclass

from game.rpg.abilities import DamageSource
from game.rpg.attributes import Attribute, Stat
from game.rpg.damage import CRITICAL_PERCENT, critical_chance_percent, power_percent
from game.rpg.effects import (
    Adjustment,
    Adjustments,
    Facts,
    FightKind,
    Number,
    PlainStanding,
    Standing,
    adjustments,
)
from game.rpg.gear import FISTS, Weapon
from game.rpg.skills import Skill
from game.systems.realtime.definitions import ticks_in
from game.systems.run.state import MAX_HEARTS, Run


@dataclass(frozen=True, slots=True)
class Prowess:
    """Reads the character afresh each time, since gear and levels change between fights."""

    run: Run

    @property
    def skill(self) -> Skill | None:
        """The class's own skill, unless it has been forgotten."""
        hero = self.run.character
        signature = self.run.content.skills[hero.character_class.signature]
        return signature if hero.knows(signature) else None

    @property
    def standing(self) -> Standing:
        return PlainStanding(self.run.hearts / MAX_HEARTS, self.run.armour_blocks > 0)

    @property
    def dodge_recharge_ticks(self) -> int:
        hero = self.run.content.tuning.hero
        haste = 1 + hero.dodge_haste_per_dexterity * self.run.character.attribute(Attribute.DEX)
        return ticks_in(hero.dodge_recharge_seconds / haste)

    @property
    def immunity_ticks(self) -> int:
        hero = self.run.content.tuning.hero
        extra_seconds = hero.immunity_seconds_per_constitution * self.run.character.attribute(Attribute.CON)
        return ticks_in(hero.immunity_seconds + extra_seconds)

    def critical_chance(self, skill: Skill | None = None) -> float:
        return critical_chance_percent(self.run.character, self._adjustments(skill)) / 100

    def skill_recharge_ticks(self, skill: Skill, bar_seconds: float) -> int:
        seconds = self.run.content.tuning.cast.skill_recharge_seconds[skill.id]
        return ticks_in(self._adjustments(skill)[Number.SKILL_RECHARGE].scaled(seconds, point=bar_seconds))

    def base_damage(self, skill: Skill | None = None, *, critical: bool = False) -> float:
        """A PowerCast's damage before the combo. It is cast with the better of the weapons in hand."""
        hero, attack = self.run.character, self._adjustments(skill)[Number.ATTACK]
        base = max(self._weapon_base(weapon, attack) for weapon in hero.hands.values() or [FISTS])
        if skill and skill.blow:
            if skill.blow.source is DamageSource.INTELLECT:
                base += self._scaled(hero.stat(Stat.INTELLECT) * skill.blow.percent / 100, magic=True)
            else:
                base *= skill.blow.percent / 100
        return base * CRITICAL_PERCENT / 100 if critical else base

    def _adjustments(self, skill: Skill | None) -> Adjustments:
        bearers = self.run.character.bearers(skill)
        return adjustments(bearers, lambda: Facts(FightKind.REALTIME, self.standing, using=skill))

    def _weapon_base(self, weapon: Weapon, attack: Adjustment) -> float:
        hero, attribute = self.run.character, weapon.kind.attribute
        points = self.run.content.tuning.cast.dice_points + attack.whole(
            hero.attribute(attribute) + weapon.bonus
        )
        return self._scaled(points, magic=hero.channels and attribute is Attribute.INT)

    def _scaled(self, points: float, *, magic: bool) -> float:
        scale = self.run.content.tuning.cast.damage_scale
        return (
            scale
            * points
            * (100 + power_percent(self.run.character, self._adjustments(None), magic=magic))
            / 100
        )
