"""The two ways of fighting that need no thought, which the sensible bot is measured against."""

from game.systems.commands import Command, Defend, UseItem
from game.systems.duel.forecast import SkillOption, hands_for, skill_option, skill_options
from game.systems.duel.monster_turn import next_move
from game.systems.duel.spending import good_dice
from game.systems.run.state import Run

DRINK_BELOW_SHARE_OF_LIFE = 0.3


def strongest_attack(run: Run) -> Command:
    """With the highest die, and whichever attack takes it."""
    highest = next(iter(run.held.free), None)
    options = [
        skill_option(run, skill, hand, way)
        for skill in run.character.skills
        if skill.blow
        for way in run.held.ways_to_meet(skill.demand)[:1] or [()]
        if highest is None or highest in way
        for hand in hands_for(run.character, skill)[:1]
    ]
    attacks = _ready_attacks(options) or _ready_attacks(skill_options(run, highest))
    return max(attacks, key=lambda option: option.odds.mean if option.odds else 0).command


def habitual_action(run: Run) -> Command:
    """The same, but it meets a heavy blow with its highest die, and drinks when it is nearly dead."""
    hero = run.character
    if next_move(run).is_heavy:
        return Defend(good_dice(run, Defend()))
    cure = next((item for item in run.pack.items if item.heals), None)
    if cure and hero.life < DRINK_BELOW_SHARE_OF_LIFE * hero.max_life:
        return UseItem(cure.id, good_dice(run, UseItem(cure.id)))
    return strongest_attack(run)


def _ready_attacks(options: list[SkillOption]) -> list[SkillOption]:
    return [option for option in options if option.odds and not option.refusal]
