"""How the sensible bot plays a turn: it bends its dice if that pays, and then takes the worthiest action."""

from collections.abc import Iterator

from game.playtest.bots.turns.appraisal import PIPS_PER_REROLL, Appraisal, Appraised
from game.rpg.held_dice import ANY_DIE, Demand
from game.systems.commands import Command, Defend, Flee, Reroll, UseItem
from game.systems.duel.forecast import SkillOption, hand_after, hands_for, skill_option, skill_options
from game.systems.duel.hero_turn import refusal_to_use_item
from game.systems.duel.spending import good_dice
from game.systems.run.state import Run

DESPERATE_SHARE_OF_LIFE = 0.3
LIKELY_KILL = 0.7
LEAST_PIPS_FROM_A_SKILL = 1.0
URGENCY = 1.6
"""A die that is mended for this very turn is worth more than one that is merely held."""


def sensible_action(run: Run, *, flees: bool = True) -> Command:
    appraisal = Appraisal(run)
    if bend := _free_skill(run, appraisal):
        return bend
    best = max(_appraised(run, appraisal), key=lambda each: each.worth)
    if best.kill_chance >= LIKELY_KILL:
        return best.action
    if flees and is_desperate(run) and _flight_helps(run):
        return Flee(good_dice(run, Flee()))
    return _reroll(run, appraisal, best) or best.action


def is_desperate(run: Run) -> bool:
    """With little life, and nothing that would restore it before or after death."""
    hero = run.character
    if hero.life > DESPERATE_SHARE_OF_LIFE * hero.max_life or any(item.heals for item in run.pack.items):
        return False
    if hero.revival_skill() or any(item.revives for item in run.pack.items):
        return False
    return not any(skill.aid and skill.aid.heals and not hero.refusal_to_use(skill) for skill in hero.skills)


def _flight_helps(run: Run) -> bool:
    """The king would be whole again, so in his last phase the hero sees it through."""
    if run.monster.species.is_king and not run.monster.phases_left:
        return False
    return run.content.values.flight.remakes_bed or not run.bed_used


def _ways(run: Run, demand: Demand) -> list[tuple[int, ...]]:
    """Dice with the same faces and marks are tried once."""
    held = run.held
    ways = {(held.at(way), held.hot in way): way for way in held.ways_to_meet(demand)}
    return list(ways.values()) if held.faces else [()]


def _cheapest(run: Run, appraisal: Appraisal, demand: Demand) -> list[tuple[int, ...]]:
    """For an action that any dice serve alike: those that are missed least."""
    return sorted(_ways(run, demand), key=appraisal.hand_without)[-1:]


def _ready(run: Run, appraisal: Appraisal, *, free: bool) -> Iterator[SkillOption]:
    hero = run.character
    for skill in hero.skills:
        if skill.takes_turn is not free and not skill.is_passive and skill.id not in hero.recharging:
            any_will_do = not (free or skill.reads_its_dice)
            for way in _cheapest(run, appraisal, skill.demand) if any_will_do else _ways(run, skill.demand):
                option = skill_option(run, skill, hands_for(hero, skill)[0], way)
                if not option.refusal:
                    yield option


def _appraised(run: Run, appraisal: Appraisal) -> Iterator[Appraised]:
    options = list(_ready(run, appraisal, free=False))
    if not any(option.odds for option in options):
        options += [option for option in skill_options(run) if option.odds and not option.refusal]
    yield from map(appraisal.skill, options)
    (worst,) = _cheapest(run, appraisal, ANY_DIE)
    yield from (
        appraisal.defence(Defend(way)) for way in (_ways(run, ANY_DIE) if appraisal.is_menacing else [worst])
    )
    for item in filter(appraisal.may_need, run.pack.items):
        if not refusal_to_use_item(run, action := UseItem(item.id, worst)):
            yield appraisal.item(item, action)


def _free_skill(run: Run, appraisal: Appraisal) -> Command | None:
    now = appraisal.hand(run.held.faces)

    def gain(option: SkillOption) -> float:
        costs = min(0, appraisal.outlook(option.outlook))
        return URGENCY * (appraisal.hand(hand_after(run, option)) - now) + costs

    best = max(_ready(run, appraisal, free=True), key=gain, default=None)
    is_worth_it = best and (not run.held.faces or gain(best) >= LEAST_PIPS_FROM_A_SKILL * appraisal.pip)
    return best.command if best and is_worth_it else None


def _reroll(run: Run, appraisal: Appraisal, best: Appraised) -> Reroll | None:
    """With as many as can be held, one that is not used is as good as lost."""
    held = run.held
    if not held.rerolls:
        return None
    usable = [1 if place == held.webbed else face for place, face in enumerate(held.faces)]
    gains = {
        place: appraisal.hand([*usable[:place], *usable[place + 1 :]]) - appraisal.hand(usable)
        for place in range(len(usable))
        if place not in best.action.dice or usable[place] == max(usable)
    }
    place = max(gains, key=gains.__getitem__)
    is_full = held.rerolls >= run.content.values.hand.most_rerolls
    least = PIPS_PER_REROLL * appraisal.pip / (3 if is_full else 1)
    return Reroll(place) if URGENCY * gains[place] >= least else None
