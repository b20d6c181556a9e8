"""What a screen shows before the player chooses. Nothing here changes a run or rolls a die."""

from collections.abc import Callable
from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from game.rpg.abilities import DamageSource
from game.rpg.attributes import Stat
from game.rpg.character import Character
from game.rpg.damage import plan_attack
from game.rpg.effects import Bearer, Facts, FightKind, Moment
from game.rpg.fighter import Fighter
from game.rpg.gear import Armour, Gear, Hand
from game.rpg.monsters import MonsterMove
from game.rpg.odds import Odds, odds_of
from game.rpg.refusal import Refused
from game.rpg.skills import Skill, SkillKind
from game.systems.commands import Attack, UseSkill
from game.systems.duel.monster_turn import next_move
from game.systems.duel.turn_steps import INDEX_PER_TURN
from game.systems.effects import actions
from game.systems.effects.moments import Reaction, foreseen
from game.systems.run.state import Run

LESSER_GUARD = 1


class SkillOption(Struct, frozen=True):
    """One button of the skill menu."""

    command: Attack | UseSkill
    skill: Skill
    hand: Hand | None
    """None where the choice of hand makes no difference."""
    odds: Odds | None
    """None for a skill that is no attack, or that can't be used now."""
    further_harm: int
    """What effects are certain to take from the monster's life if the blow hits."""
    recharge_turns: int
    refusal: Refused | None


class Intent(Struct, frozen=True):
    """The monster's next move. Its odds are those of each of the move's `hits`."""

    move: MonsterMove
    odds: Odds | None
    odds_if_defending: Odds | None
    """With the lesser of the two defend bonuses."""
    sure_harm: int
    """What effects are certain to take from the hero's life, whether a blow hits or not."""
    on_hit: tuple[Reaction, ...] = ()
    """What is certain to follow each hit on a hero who is not defending."""
    on_parry: tuple[Reaction, ...] = ()
    """The same, for a miss on one who is."""

    @property
    def further_harm(self) -> int:
        return _harm_in(self.on_hit)

    @property
    def drains_level(self) -> bool:
        return any(reaction.action is actions.drain_level for reaction in self.on_hit)

    @property
    def overreaches(self) -> bool:
        """Whether missing a defender would cost the monster its next move."""
        return any(reaction.action is actions.stumble for reaction in self.on_parry)


class Status(Struct, frozen=True):
    """`status.ID.name` and `status.ID.about` describe it, the latter with `{amount}`."""

    id: str
    amount: int


class Change(Struct, frozen=True):
    """One row of a comparison. `key` is the text key of its label."""

    key: str
    now: int
    then: int


class Comparison(Struct, frozen=True):
    replaces: tuple[Gear, ...]
    changes: tuple[Change, ...]
    refusal: Refused | None


def skill_options(run: Run) -> list[SkillOption]:
    """Each known skill with each weapon that it can use, and a punch if no other attack is ready."""
    hero = run.character
    options = [_option(run, skill, hand) for skill in hero.skills for hand in _hands_for(hero, skill)]
    if not any(option.odds for option in options):
        options += [_option(run, s, None) for s in run.content.skills.values() if s.kind is SkillKind.INNATE]
    return options


def intent(run: Run) -> Intent:
    """Against the hero as the end of this turn will leave them, if its action changes nothing else."""
    monster, move = run.monster, next_move(run)
    hero, guarded = (_after_this_turn(run.character, guard) for guard in (0, LESSER_GUARD))
    sure_harm = _harm_in(_foreseen(monster, hero, move, Moment.SKILL_USED))
    if not move.blow:
        return Intent(move, None, None, sure_harm)
    return Intent(
        move,
        odds_of(plan_attack(monster, hero, move.blow, using=move)),
        odds_of(plan_attack(monster, guarded, move.blow, using=move)),
        sure_harm,
        on_hit=_foreseen(monster, hero, move, Moment.HIT),
        on_parry=_foreseen(monster, guarded, move, Moment.MISS),
    )


def _after_this_turn(hero: Character, guard: int) -> Character:
    trial = copy(hero)
    trial.condition = replace(hero.condition, guard=guard)
    trial.regain_index(INDEX_PER_TURN)
    if trial.condition.poison:
        trial.suffer_poison()
    return trial


def statuses(fighter: Fighter) -> list[Status]:
    condition = fighter.condition
    candidates = [
        Status("poisoned", condition.poison),
        Status("stunned", int(condition.stunned)),
        Status("guarding", condition.guard),
        Status("attack", condition.attack + condition.next_attack),
        Status("defence", condition.defence),
        *(Status(attribute.value, points) for attribute, points in condition.attributes.items()),
        Status("focused", len(fighter.focuses) if isinstance(fighter, Character) else 0),
    ]
    return [status for status in candidates if status.amount]


def compare(hero: Character, gear: Gear, hand: Hand = Hand.RIGHT) -> Comparison:
    """What equipping this would take off, and how the hero's numbers would move."""
    trial = copy(hero)
    if isinstance(gear, Armour):
        taken_off = trial.wear(gear)
        return Comparison((taken_off,) if taken_off else (), _changes(hero, trial, _protection), None)
    if refusal := hero.refusal_to_wield(gear):
        return Comparison((), (), refusal)
    trial.hands = dict(hero.hands)
    return Comparison(tuple(trial.wield(gear, hand)), _changes(hero, trial, _attack_rolls), None)


def _hands_for(hero: Character, skill: Skill) -> list[Hand | None]:
    if skill.blow and skill.blow.source is DamageSource.WEAPON and hero.hands:
        return [hand for hand in (Hand.RIGHT, Hand.LEFT) if hand in hero.hands]
    return [None]


def _option(run: Run, skill: Skill, hand: Hand | None) -> SkillOption:
    hero = run.character
    turns = hero.recharging.get(skill.id, 0)
    if not skill.blow:
        return SkillOption(UseSkill(skill.id), skill, None, None, 0, turns, hero.refusal_to_use(skill))
    command = Attack(skill.id, hand or Hand.RIGHT)
    refusal = hero.refusal_to_attack(skill, command.hand)
    if refusal:
        return SkillOption(command, skill, hand, None, 0, turns, refusal)
    odds = odds_of(plan_attack(hero, run.monster, skill.blow, command.hand, using=skill))
    harm = _harm_in(_foreseen(hero, run.monster, skill, Moment.SKILL_USED, Moment.HIT))
    return SkillOption(command, skill, hand, odds, harm, turns, None)


def _foreseen(attacker: Fighter, target: Fighter, using: Bearer, *moments: Moment) -> tuple[Reaction, ...]:
    def facts() -> Facts:
        return Facts(FightKind.TURNS, attacker.standing, target.standing, using)

    return tuple(foreseen(attacker.bearers(using), moments, facts))


def _harm_in(reactions: tuple[Reaction, ...]) -> int:
    return sum(reaction.effect.amount for reaction in reactions if reaction.action is actions.harm)


def _changes(
    now: Character, then: Character, figures: Callable[[Character], dict[str, int]]
) -> tuple[Change, ...]:
    after = figures(then)
    return tuple(Change(key, figure, after[key]) for key, figure in figures(now).items())


def _protection(hero: Character) -> dict[str, int]:
    return {
        "compare.armour_bonus": hero.armour_bonus,
        "compare.armour_index": hero.max_armour_index,
        "stat.physical_defence.name": hero.stat(Stat.PHYSICAL_DEFENCE),
        "stat.magic_defence.name": hero.stat(Stat.MAGIC_DEFENCE),
    }


def _attack_rolls(hero: Character) -> dict[str, int]:
    """What each hand adds to its d10; 0 for an empty one."""
    rolls = {
        hand: hero.attributes[weapon.kind.attribute] + weapon.bonus for hand, weapon in hero.hands.items()
    }
    return {f"compare.{hand}_attack": rolls.get(hand, 0) for hand in Hand}
