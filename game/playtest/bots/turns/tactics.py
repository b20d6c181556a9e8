"""How the bots choose an action in a duel, from the forecasts that a player is shown."""

from dataclasses import dataclass

from game.rpg.abilities import Aid
from game.rpg.attributes import Attribute
from game.systems.commands import Command, Defend, Flee, UseItem
from game.systems.duel.forecast import Intent, SkillOption, intent, skill_options
from game.systems.run.state import Run

LIKELY_KILL = 0.7
DANGEROUS_DEATH_CHANCE = 0.08
HOPELESS_DEATH_CHANCE = 0.5
BIG_BLOW_SHARE_OF_LIFE = 0.15
LOW_SHARE_OF_LIFE = 0.35
SHORT_FIGHT_ROUNDS = 2
LONG_FIGHT_ROUNDS = 3.5
STRONG_POISON = 3
RECHARGE_TURNS_WORTH_A_POINT = 10
KILL_WORTH = 10
"""In points of damage, as are the worths below."""
STUN_WORTH_PER_THREAT = 1.5
PIERCING_WORTH = 1.6


@dataclass(frozen=True)
class _Outlook:
    """What the coming round holds if the hero simply attacks."""

    options: list[SkillOption]
    attack: SkillOption
    kill_chance: float
    rounds_left: float
    intent: Intent
    expected_loss: float
    death_chance: float


def best_attack(run: Run) -> Command:
    return _strongest(run, _ready_options(run), threat=0).command


def sensible_action(run: Run) -> Command:
    outlook = _look_ahead(run)
    if free := next((option for option in outlook.options if not option.skill.takes_turn), None):
        return free.command
    if outlook.kill_chance >= LIKELY_KILL and outlook.death_chance < HOPELESS_DEATH_CHANCE:
        return outlook.attack.command
    return (
        _finish_with_item(run, outlook)
        or _parry(run, outlook)
        or _survive(run, outlook)
        or _foil(run, outlook)
        or _prepare(run, outlook)
        or outlook.attack.command
    )


def _ready_options(run: Run) -> list[SkillOption]:
    return [option for option in skill_options(run) if not option.refusal]


def _look_ahead(run: Run) -> _Outlook:
    hero, monster, coming = run.character, run.monster, intent(run)
    life = hero.life - hero.condition.poison - coming.sure_harm
    loss, death_chance = float(coming.sure_harm), float(coming.sure_harm > 0 >= life)
    if coming.odds and coming.move.blow:
        index = 0 if coming.move.blow.pierces else hero.armour_index
        hits = coming.move.hits
        loss += hits * (coming.odds.mean_beyond(index // hits) + coming.odds.hit_chance * coming.further_harm)
        fatal = -(-(life + index) // hits) - coming.further_harm
        death_chance = max(death_chance, coming.odds.chance_of_at_least(fatal))
    options = _ready_options(run)
    attack = _strongest(run, options, loss)
    pace = attack.odds.mean if attack.odds else 1
    rounds_left = (monster.life + monster.armour_index) / pace
    return _Outlook(options, attack, _kill_chance(run, attack), rounds_left, coming, loss, death_chance)


def _kill_chance(run: Run, option: SkillOption) -> float:
    monster = run.monster
    if not option.odds or not option.skill.blow:
        return 0
    life = monster.life - option.further_harm
    index = 0 if option.skill.blow.pierces or life <= 0 else monster.armour_index
    return option.odds.chance_of_at_least(life + index)


def _strongest(run: Run, options: list[SkillOption], threat: float) -> SkillOption:
    """Between two attacks that would both end the fight, it keeps the one with the longer recharge."""
    monster = run.monster

    def worth(option: SkillOption) -> float:
        blow = option.skill.blow
        if not blow or not option.odds:
            return -1
        damage = min(
            option.odds.mean * (PIERCING_WORTH if blow.pierces else 1), monster.life + monster.armour_index
        )
        poison = max(0, blow.poison - monster.condition.poison) * PIERCING_WORTH
        stun = STUN_WORTH_PER_THREAT * threat if blow.stuns else 0
        riders = 0 if monster.defending else poison + stun
        return (
            damage
            + riders
            + option.odds.hit_chance * option.further_harm * PIERCING_WORTH
            + KILL_WORTH * _kill_chance(run, option)
            - option.skill.recharge_turns / RECHARGE_TURNS_WORTH_A_POINT
        )

    return max(options, key=worth)


def _finish_with_item(run: Run, outlook: _Outlook) -> Command | None:
    pressed = (
        outlook.rounds_left > SHORT_FIGHT_ROUNDS or outlook.death_chance > 0 or _blow_is_big(run, outlook)
    )
    monster = run.monster
    for item in run.pack.items:
        worth_it = item.damage >= monster.life or (item.damage and monster.species.is_king)
        if pressed and worth_it:
            return UseItem(item.id)
    return None


def _blow_is_big(run: Run, outlook: _Outlook) -> bool:
    return outlook.expected_loss >= BIG_BLOW_SHARE_OF_LIFE * run.character.life


def _parry(run: Run, outlook: _Outlook) -> Command | None:
    """Meet a heavy blow with a guard, or with a stun that breaks it."""
    if not (outlook.intent.overreaches and _blow_is_big(run, outlook)):
        return None
    blow = outlook.attack.skill.blow
    return outlook.attack.command if blow and blow.stuns and not run.monster.defending else Defend()


def _foil(run: Run, outlook: _Outlook) -> Command | None:
    """A level is worth a turn, and so is a strong poison with a long fight ahead."""
    move = outlook.intent.move
    poisons = move.blow and move.blow.poison >= STRONG_POISON and outlook.rounds_left > SHORT_FIGHT_ROUNDS
    return Defend() if outlook.intent.drains_level or poisons else None


def _survive(run: Run, outlook: _Outlook) -> Command | None:
    hero = run.character
    in_danger = outlook.death_chance * (1 - outlook.kill_chance) >= DANGEROUS_DEATH_CHANCE
    if not in_danger and hero.life > LOW_SHARE_OF_LIFE * hero.max_life:
        return None
    missing = hero.max_life - hero.life
    cures = [(hero.healing_from(aid), command) for aid, command in _aids(run, outlook) if aid.heals]
    if cures and missing > outlook.expected_loss:
        return min(cures, key=lambda cure: abs(cure[0] - missing))[1]
    hopeless = outlook.death_chance >= HOPELESS_DEATH_CHANCE and outlook.rounds_left > SHORT_FIGHT_ROUNDS
    return Flee() if hopeless and not run.bed_used else None


def _prepare(run: Run, outlook: _Outlook) -> Command | None:
    """A long fight is worth a turn spent on getting stronger."""
    hero = run.character
    if outlook.rounds_left < LONG_FIGHT_ROUNDS and not (
        run.monster.defending and outlook.rounds_left > SHORT_FIGHT_ROUNDS
    ):
        return None
    condition = hero.condition
    if (condition.attack or condition.attributes or condition.defence) and not run.monster.species.is_king:
        return None
    useful = {weapon.kind.attribute for weapon in hero.hands.values()} | {Attribute.CON}
    for aid, command in _aids(run, outlook):
        if not aid.heals and (aid.attack or aid.defence or useful.intersection(aid.attributes)):
            return command
    return None


def _aids(run: Run, outlook: _Outlook) -> list[tuple[Aid, Command]]:
    """Skills come first, since they return and items do not."""
    aids: list[tuple[Aid, Command]] = [(o.skill.aid, o.command) for o in outlook.options if o.skill.aid]
    return aids + [(item.aid, UseItem(item.id)) for item in run.pack.items if item.aid]
