"""A hero: a fighter with a race and a class, who learns skills, changes gear and gains levels.

Each action that can be refused has a twin, `refusal_to_...`, which says why without doing anything.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from game.rpg import arguments
from game.rpg.abilities import PLAIN_REVIVAL, DamageSource, Revival
from game.rpg.arguments import member, require_type
from game.rpg.attributes import Attribute
from game.rpg.damage import Strike, strike
from game.rpg.dice import Dice
from game.rpg.effects import Bearer, Number
from game.rpg.fighter import Fighter, roll_life
from game.rpg.gear import Armour, Hand, Weapon
from game.rpg.origins import BodyType, CharacterClass, Race, Sex
from game.rpg.refusal import Refused, enforce
from game.rpg.relics import Chord, Relic, RelicFamily, chords_of
from game.rpg.skills import Skill, SkillKind

MIN_LEVEL = 1
MAX_LEVEL = 100
LEVEL_BASE_COST = 20
SKILL_SLOTS = 4


@dataclass(kw_only=True, eq=False)
class Character(Fighter):
    name: str
    sex: Sex = Sex.FEMALE
    body: BodyType = BodyType.ATHLETIC
    look: str = ""
    race: Race
    character_class: CharacterClass
    experience: int = 0
    """Gathered towards the next level."""
    skills: list[Skill] = field(default_factory=list)
    recharging: dict[str, int] = field(default_factory=dict)
    """Turns left, by skill id."""
    spent: list[str] = field(default_factory=list)
    """The once-a-floor skills used on this floor."""
    focuses: list[Skill] = field(default_factory=list)
    """One entry for each stack in force."""
    relics: tuple[Relic, ...] = ()
    """In the order in which they were found."""
    chords: tuple[Chord, ...] = ()

    @property
    def channels(self) -> bool:
        return self.character_class.channels

    @property
    def levels_per_life(self) -> int:
        return self.character_class.levels_per_life

    @property
    def signature_key(self) -> str:
        return f"skill.{self.character_class.signature}"

    def own_bearers(self) -> list[Bearer]:
        focuses = [skill.focus for skill in self.focuses] if self.focuses else ()
        gear = self.hands.get(Hand.RIGHT), self.hands.get(Hand.LEFT), self.armour
        own = (self.race, self.character_class, *self.skills, *focuses, *gear)
        endowed = [each for each in own if each and each.effects]
        return [*endowed, *self.relics, *self.chords, *self.house_rules]

    # Skills

    def knows(self, skill: Skill) -> bool:
        return skill.kind is SkillKind.INNATE or skill in self.skills

    def refusal_to_study(self, skill: Skill) -> Refused | None:
        """Why this skill is not one to learn, however much room there is for it."""
        vocation = self.character_class
        fields = {"skill": skill.name_key, "class": f"class.{vocation.id}.name"}
        if self.knows(skill):
            return Refused("refused.skill_known", **fields)
        is_own = skill.id == vocation.signature or skill.character_class == vocation.id
        if skill.kind in vocation.attack_only_kinds:
            if not skill.blow:
                return Refused("refused.attacks_only", **fields)
        elif skill.kind not in (SkillKind.COMMON, *vocation.skill_kinds) and not is_own:
            return Refused("refused.skill_class", **fields)
        if skill.race not in (None, self.race.id):
            return Refused("refused.skill_race", skill=skill.name_key, race=f"race.{skill.race}.name")
        return None

    def refusal_to_learn(self, skill: Skill, forgetting: Skill | None = None) -> Refused | None:
        if refusal := self.refusal_to_study(skill):
            return refusal
        if forgetting:
            return self.refusal_to_forget(forgetting)
        return Refused("refused.skills_full", count=SKILL_SLOTS) if len(self.skills) >= SKILL_SLOTS else None

    def learn(self, skill: Skill, forgetting: Skill | None = None) -> None:
        require_type(skill, Skill, "skill")
        if forgetting is not None:
            require_type(forgetting, Skill, "forgetting")
        enforce(self.refusal_to_learn(skill, forgetting))
        if forgetting:
            self.forget(forgetting)
        self.skills.append(skill)
        self._fit_life()

    def refusal_to_forget(self, skill: Skill) -> Refused | None:
        if skill.kind is SkillKind.INNATE:
            return Refused("refused.skill_innate", skill=skill.name_key)
        return None if skill in self.skills else Refused("refused.skill_unknown", skill=skill.name_key)

    def forget(self, skill: Skill) -> None:
        enforce(self.refusal_to_forget(require_type(skill, Skill, "skill")))
        self.skills.remove(skill)
        self._fit_life()

    def refusal_to_attack(self, skill: Skill, hand: Hand = Hand.RIGHT) -> Refused | None:
        if not skill.blow:
            return Refused("refused.not_an_attack", skill=skill.name_key)
        return self._refusal_to_act(skill) or self.refusal_unless_armed(skill, hand)

    def attack(
        self, target: Fighter, skill: Skill, dice: Dice, hand: Hand = Hand.RIGHT, *, in_rhythm: bool = False
    ) -> Strike:
        """`in_rhythm` says that every note of the cast was hit, which counts for the class's own skill."""
        require_type(skill, Skill, "skill")
        require_type(dice, Dice, "dice")
        require_type(in_rhythm, bool, "in_rhythm")
        hand = member(hand, Hand, "hand")
        if require_type(target, Fighter, "target") is self:
            raise ValueError("a character cannot be its own target")
        enforce(
            self.refusal_to_attack(skill, hand) or (None if target.alive else Refused("refused.target_dead"))
        )
        assert skill.blow
        self._spend(skill)
        return strike(
            self, target, skill.blow, dice, hand, using=skill, in_rhythm=in_rhythm and skill.cast_in_rhythm
        )

    def refusal_to_use(self, skill: Skill) -> Refused | None:
        if skill.blow:
            return Refused("refused.needs_target", skill=skill.name_key)
        if skill.revival:
            return Refused("refused.acts_at_death", name=skill.name_key)
        if skill.is_passive:
            return Refused("refused.passive", skill=skill.name_key)
        return self._refusal_to_act(skill)

    def use(self, skill: Skill) -> int:
        """Use a skill that needs no target. Return the life regained."""
        enforce(self.refusal_to_use(require_type(skill, Skill, "skill")))
        self._spend(skill)
        if skill.focus:
            self._focus(skill)
            self.condition.next_attack += skill.focus.next_attack
        return self.receive(skill.aid) if skill.aid else 0

    def cast_in_real_time(self, skill: Skill) -> None:
        """What outlasts the fight: a focus, and the spending of a skill that comes once a floor."""
        self._focus(skill)
        if skill.once_a_floor:
            self.spent.append(skill.id)

    def recharge_skills(self, turns: int = 1) -> None:
        """Bring every skill nearer to being ready."""
        self.recharging = {skill: left - turns for skill, left in self.recharging.items() if left > turns}

    def hasten_skills(self, turns: int) -> None:
        """The same with no turn passing. A free skill still waits for one, or it would never run out."""
        free = [skill.id for skill in self.skills if not skill.takes_turn and skill.id in self.recharging]
        self.recharge_skills(turns)
        self.recharging = dict.fromkeys(free, 1) | self.recharging

    def begin_floor(self) -> None:
        """Renew the once-a-floor skills, and end the focuses."""
        self.focuses.clear()
        self.spent.clear()
        self._fit_life()

    def _refusal_to_act(self, skill: Skill) -> Refused | None:
        return self._refusal_unless_ready(skill) if self.alive else Refused("refused.dead")

    def _refusal_unless_ready(self, skill: Skill) -> Refused | None:
        if not self.knows(skill):
            return Refused("refused.skill_unknown", skill=skill.name_key)
        if skill.id in self.spent:
            return Refused("refused.skill_spent", skill=skill.name_key)
        if turns := self.recharging.get(skill.id):
            return Refused("refused.recharging", skill=skill.name_key, count=turns)
        return None

    def refusal_unless_armed(self, skill: Skill, hand: Hand) -> Refused | None:
        source = skill.blow.source if skill.blow else None
        if source is DamageSource.WEAPON and hand not in self.hands:
            return Refused("refused.hand_empty")
        if source is DamageSource.BOTH_WEAPONS and len(self.hands) < len(Hand):
            return Refused("refused.needs_two_weapons", skill=skill.name_key)
        return None

    def _spend(self, skill: Skill) -> None:
        if skill.takes_turn:
            self.recharge_skills()
        if skill.recharge_turns:
            haste = self.adjustments(using=skill)[Number.SKILL_RECHARGE]
            self.recharging[skill.id] = haste.whole(skill.recharge_turns, least=1)
        if skill.once_a_floor:
            self.spent.append(skill.id)

    def _focus(self, skill: Skill) -> None:
        if skill.focus and self.focuses.count(skill) < skill.focus.stacks:
            self.focuses.append(skill)
            self._fit_life()

    # Death

    def revival_skill(self) -> Skill | None:
        """A known skill that could revive this character now."""
        return next((s for s in self.skills if s.revival and not self._refusal_unless_ready(s)), None)

    def revive(self, skill: Skill | None = None) -> Revival:
        """Rise the plain way, or on a skill's own terms. Return the terms."""
        if skill is not None:
            require_type(skill, Skill, "skill")
        if self.alive:
            raise Refused("refused.alive")
        terms = PLAIN_REVIVAL
        if skill:
            enforce(self._refusal_unless_ready(skill))
            if not skill.revival:
                raise Refused("refused.not_a_revival", skill=skill.name_key)
            terms = skill.revival
            self._spend(skill)
        self.life = max(1, self.max_life * min(100, terms.life_percent) // 100)
        self.condition.poison = 0
        self.condition.attack += terms.attack
        return terms

    # Growth

    @property
    def next_level_cost(self) -> int:
        return LEVEL_BASE_COST + self.level

    def gain_experience(self, amount: int) -> int:
        """Return the levels gained."""
        amount = arguments.count(amount, "amount")
        start = self.level
        self.experience += amount
        while self.level < MAX_LEVEL and self.experience >= self.next_level_cost:
            self.experience -= self.next_level_cost
            self.gain_levels(1)
        if self.level == MAX_LEVEL:
            self.experience = 0
        return self.level - start

    def gain_levels(self, count: int) -> None:
        count = arguments.count(count, "count")
        with self._life_following_maximum():
            self.level = min(MAX_LEVEL, self.level + count)

    def lose_levels(self, count: int) -> None:
        count = arguments.count(count, "count")
        with self._life_following_maximum():
            self.level = max(MIN_LEVEL, self.level - count)
        self.experience = min(self.experience, self.next_level_cost - 1)

    def raise_attribute(self, attribute: Attribute, dice: Dice) -> None:
        attribute = member(attribute, Attribute, "attribute")
        require_type(dice, Dice, "dice")
        with self._life_following_maximum():
            self.attributes[attribute] += 1
            if attribute is Attribute.CON:
                self.life_dice += roll_life(1, dice)

    @contextmanager
    def _life_following_maximum(self) -> Iterator[None]:
        """A higher maximum brings its life with it; a lower one only cuts off what no longer fits."""
        before = self.max_life
        yield
        self._fit_life()
        self.heal(max(0, self.max_life - before))

    def _fit_life(self) -> None:
        """After a change of skills or gear, whose effects may have held the maximum up."""
        self.life = min(self.life, self.max_life)

    def hold_relics(self, relics: Sequence[Relic], families: Mapping[str, RelicFamily]) -> None:
        """These, in place of any that it held."""
        with self._life_following_maximum():
            self.relics, self.chords = tuple(relics), chords_of(relics, families)

    # Gear

    def refusal_to_wield(self, weapon: Weapon) -> Refused | None:
        if weapon.kind.id in self.character_class.weapon_kinds:
            return None
        fields = {
            "kind": f"weapon_kind.{weapon.kind.id}.name",
            "class": f"class.{self.character_class.id}.name",
        }
        return Refused("refused.weapon_class", **fields)

    def displaced_by(self, weapon: Weapon, hand: Hand) -> list[Hand]:
        """The hands that must let go of what they hold to wield this."""
        return [
            each for each, held in self.hands.items() if each is hand or weapon.two_handed or held.two_handed
        ]

    def wield(self, weapon: Weapon, hand: Hand = Hand.RIGHT) -> list[Weapon]:
        """Return the weapons put down to make room."""
        hand = member(hand, Hand, "hand")
        enforce(self.refusal_to_wield(require_type(weapon, Weapon, "weapon")))
        put_down = [self.hands.pop(each) for each in sorted(self.displaced_by(weapon, hand))]
        self.hands[Hand.RIGHT if weapon.two_handed else hand] = weapon
        self._fit_life()
        return put_down

    def put_down(self, hand: Hand) -> Weapon:
        weapon = self.hands.pop(hand)
        self._fit_life()
        return weapon

    def wear(self, armour: Armour | None) -> Armour | None:
        """Return the armour taken off."""
        if armour is not None:
            require_type(armour, Armour, "armour")
        taken_off, self.armour = self.armour, armour
        if armour != taken_off:
            self.armour_index = self.max_armour_index
        self._fit_life()
        return taken_off
