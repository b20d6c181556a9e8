"""What a screen shows before the player chooses. Nothing here changes a run or rolls a die."""

from msgspec import Struct
from msgspec.structs import replace

from game.rpg.abilities import Aid, DamageSource
from game.rpg.adjustments import index_of
from game.rpg.character import Character
from game.rpg.damage import plan_attack
from game.rpg.effects import Bearer, Moment
from game.rpg.fighter import Fighter
from game.rpg.gear import Hand
from game.rpg.held_dice import HIGHEST_FACE
from game.rpg.monsters import Monster, MonsterMove
from game.rpg.odds import Odds, odds_of
from game.rpg.refusal import Refused
from game.rpg.skills import Skill, SkillKind
from game.systems.commands import Attack, Defend, UseSkill
from game.systems.duel.monster_turn import next_move
from game.systems.duel.spending import Deployment, counted_faces, dice_of, good_dice, refusal_of_dice
from game.systems.duel.turn_steps import INDEX_PER_TURN
from game.systems.effects import actions
from game.systems.effects.foresight import NOTHING_FORESEEN, Outlook, foreseen
from game.systems.effects.moments import Reaction
from game.systems.effects.twists import TWISTS
from game.systems.run.state import Run

LESSER_GUARD = 1


class SkillOption(Struct, frozen=True):
    """A skill with a weapon and dice: one button of the skill menu."""

    command: Attack | UseSkill
    skill: Skill
    hand: Hand | None
    """None where the choice of hand makes no difference."""
    recharge_turns: int
    refusal: Refused | None
    odds: Odds | None = None
    """None unless it is an attack that can be made now, or a spell that lacks only its dice."""
    outlook: Outlook = NOTHING_FORESEEN
    """What the hero's effects are certain to do, if a blow hits. Those that change it are in the odds."""

    @property
    def reactions(self) -> tuple[Reaction, ...]:
        return self.outlook.reactions

    @property
    def further_harm(self) -> int:
        return self.outlook.harm

    @property
    def further_damage(self) -> int:
        return self.outlook.damage


class Intent(Struct, frozen=True):
    """The monster's next move. Its odds are those of each of the move's `hits`."""

    move: MonsterMove
    odds: Odds | None
    odds_if_defending: Odds | None
    """With the lesser of the two defend bonuses."""
    on_use: tuple[Reaction, ...] = ()
    """What is certain to follow, whether a blow hits or not."""
    on_hit: tuple[Reaction, ...] = ()
    """The same, for each hit on a hero who is not defending."""
    on_parry: tuple[Reaction, ...] = ()
    """The same, for a miss on one who is."""

    @property
    def sure_harm(self) -> int:
        return amount_of(self.on_use, actions.harm)

    @property
    def further_harm(self) -> int:
        return amount_of(self.on_hit, actions.harm)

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


def skill_options(run: Run, chosen_die: int | None = None) -> list[SkillOption]:
    """Each known skill with each weapon that it can use, and a punch if no other attack is ready."""

    def options(skill: Skill) -> list[SkillOption]:
        dice = good_dice(run, UseSkill(skill.id), chosen_die)
        return [skill_option(run, skill, hand, dice) for hand in hands_for(run.character, skill)]

    known = [option for skill in run.character.skills for option in options(skill)]
    if any(option.odds and not option.refusal for option in known):
        return known
    return known + [
        each for s in run.content.skills.values() if s.kind is SkillKind.INNATE for each in options(s)
    ]


def hands_for(hero: Character, skill: Skill) -> list[Hand | None]:
    if skill.blow and skill.blow.source is DamageSource.WEAPON and hero.hands:
        return [hand for hand in (Hand.RIGHT, Hand.LEFT) if hand in hero.hands]
    return [None]


def skill_option(run: Run, skill: Skill, hand: Hand | None, dice: tuple[int, ...]) -> SkillOption:
    hero, monster, turns = run.character, run.monster, run.character.recharging.get(skill.id, 0)
    command = Attack(skill.id, hand or Hand.RIGHT, dice=dice) if skill.blow else UseSkill(skill.id, dice)
    unready = hero.refusal_to_attack(skill, hand or Hand.RIGHT) if skill.blow else hero.refusal_to_use(skill)
    refusal = unready or refusal_of_dice(run, command)
    if unready or (refusal and skill.reads_its_dice):
        return SkillOption(command, skill, hand, turns, refusal)
    moments = [Moment.SKILL_USED, *[Moment.HIT] * bool(skill.blow), *[Moment.DEFEND] * skill.guards]
    if skill.takes_turn:
        hero = _having_spent(hero, counted_faces(run, command))
        hero.life -= _heat(run, command)
        moments += _of_spending(hero.dice)
    plan = plan_attack(hero, monster, skill.blow, hand or Hand.RIGHT, using=skill) if skill.blow else None
    if skill.blow and skill.blow.poison > monster.poisoned and not monster.defending:
        monster = monster.trial(replace(monster.condition, poison=skill.blow.poison))
    outlook = foreseen(hero, monster, skill, moments)
    return SkillOption(command, skill, hand, turns, refusal, odds_of(plan) if plan else None, outlook)


def hand_after(run: Run, option: SkillOption) -> list[int | None]:
    """The faces that a free skill would leave. None stands for one that it would roll."""
    held, unknown = run.held, set()
    for reaction in option.reactions if option.command.dice else ():
        if twist := TWISTS.get(reaction.effect.do or ""):
            changes = twist(held, option.command.dice[0], reaction.amount)
            unknown |= {place for place, face in changes.items() if face is None}
            held = held.showing({place: face for place, face in changes.items() if face is not None})
    return [None if place in unknown else face for place, face in enumerate(held.faces)]


def toll(run: Run, action: Deployment) -> int:
    """The life that spending these dice costs: one may be hot, and a monster may resent another."""
    burn = _heat(run, action)
    if Moment.DIE_SPENT not in index_of(run.monster.bearers()).listening:
        return burn
    hero = _having_spent(run.character, counted_faces(run, action))
    return burn + amount_of(_foreseen(run.monster, hero, None, Moment.DIE_SPENT), actions.harm)


def guard_outlook(run: Run, faces: tuple[int, ...]) -> Outlook:
    """What the hero's effects are certain to do, if the hero defends with these dice."""
    hero = _having_spent(run.character, faces)
    return foreseen(hero, run.monster, None, [Moment.DEFEND, *_of_spending(faces)])


def avoidance_outlook(run: Run, faces: tuple[int, ...]) -> Outlook:
    """The same, for each blow that then misses."""
    return foreseen(_having_spent(run.character, faces), run.monster, None, [Moment.AVOID])


def intent(run: Run, chosen_die: int | None = None) -> Intent:
    """Against the hero as the end of this turn will leave them, if its action changes nothing else."""
    monster, move = run.monster, next_move(run)
    hero = _after_this_turn(run.character, guard=0)
    on_use = () if monster.condition.stunned else _foreseen(monster, hero, move, Moment.SKILL_USED)
    if not move.blow:
        return Intent(move, None, None, on_use)
    monster = _rallied(monster, on_use)
    faces = run.held.at(good_dice(run, Defend(), chosen_die))
    guarded, chill = _guarding(run, faces)
    return Intent(
        move,
        odds_of(plan_attack(monster, hero, move.blow, using=move)),
        odds_of(plan_attack(_chilled(monster, chill), guarded, move.blow, using=move)),
        on_use,
        on_hit=_foreseen(monster, hero, move, Moment.HIT),
        on_parry=_foreseen(monster, guarded, move, Moment.MISS),
    )


def odds_against_guard(run: Run, faces: tuple[int, ...], aid: Aid | None = None) -> Odds | None:
    """Of the monster's next blow, should the hero defend with dice that count as these."""
    move = next_move(run)
    if not move.blow:
        return None
    guarded, chill = _guarding(run, faces)
    guarded.condition.defence += aid.defence if aid else 0
    monster = _rallied(run.monster, _foreseen(run.monster, guarded, move, Moment.SKILL_USED))
    return odds_of(plan_attack(_chilled(monster, chill), guarded, move.blow, using=move))


def statuses(fighter: Fighter) -> list[Status]:
    condition = fighter.condition
    candidates = [
        Status("poisoned", condition.poison),
        Status("burning", condition.burn),
        Status("chilled", condition.chill),
        Status("barrier", condition.barrier),
        Status("stunned", int(condition.stunned)),
        Status("guarding", condition.guard),
        Status("attack", condition.attack + condition.next_attack),
        Status("stolen_die", max(condition.dice, default=0)),
        Status("defence", condition.defence),
        *(Status(attribute.value, points) for attribute, points in condition.attributes.items()),
        Status("focused", len(fighter.focuses) if isinstance(fighter, Character) else 0),
    ]
    return [status for status in candidates if status.amount]


def amount_of(reactions: tuple[Reaction, ...], action: actions.Action) -> int:
    return sum(reaction.amount for reaction in reactions if reaction.action is action)


def _heat(run: Run, action: Deployment) -> int:
    """It is paid before the action, whose effects may count the hero's wounds."""
    is_hot = run.held.hot is not None and run.held.hot in dice_of(run, action)
    return min(run.content.values.hand.hot_die_life, run.character.life - 1) if is_hot else 0


def _having_spent(hero: Character, faces: tuple[int, ...]) -> Character:
    return hero.trial(replace(hero.condition, dice=faces))


def _rallied(monster: Monster, on_use: tuple[Reaction, ...]) -> Monster:
    """What a move sets off comes before its blow."""
    if not (points := amount_of(on_use, actions.rally)):
        return monster
    return monster.trial(replace(monster.condition, attack=monster.condition.attack + points))


def _chilled(monster: Monster, turns: int) -> Monster:
    return monster.trial(replace(monster.condition, chill=monster.chilled + turns)) if turns else monster


def _of_spending(faces: tuple[int, ...]) -> list[Moment]:
    return [Moment.FLAWLESS] * (HIGHEST_FACE in faces) + [Moment.DIE_SPENT] * bool(faces)


def _guarding(run: Run, faces: tuple[int, ...]) -> tuple[Character, int]:
    """The hero behind a guard, and the turns of chill that raising it gives the monster."""
    trial, outlook = _after_this_turn(run.character, LESSER_GUARD), guard_outlook(run, faces)
    trial.condition.dice = faces
    trial.condition.barrier += outlook.barrier
    return trial, outlook.chill


def _after_this_turn(hero: Character, guard: int) -> Character:
    trial = hero.trial(replace(hero.condition, guard=guard))
    trial.regain_index(INDEX_PER_TURN)
    if trial.condition.poison:
        trial.suffer_poison()
    if trial.condition.burn:
        trial.take_damage(trial.condition.burn)
    return trial


def _foreseen(owner: Fighter, foe: Fighter, using: Bearer | None, *moments: Moment) -> tuple[Reaction, ...]:
    return foreseen(owner, foe, using, moments).reactions
