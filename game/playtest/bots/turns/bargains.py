"""What the sensible bot buys from the merchant and chooses at an encounter. Every worth is in coins."""

from game.playtest.bots.turns.drafting import Taste, for_combinations, for_none
from game.rpg.attributes import Attribute
from game.rpg.gear import Hand
from game.rpg.items import Item
from game.rpg.loot import Loot
from game.rpg.relics import Relic
from game.systems.commands import Buy, Choose, Command, Reforge, Sell
from game.systems.exploring import encounters, landing
from game.systems.exploring.encounter_terms import Cost, Option
from game.systems.hero.advice import gain_from, main_attribute
from game.systems.run.setup import LAST_FLOOR
from game.systems.run.state import Run

WHOLE_LIFE = 60
BONUS_POINT = 45
ATTRIBUTE_POINT = 70
RELIC = 45
CHOICE_OF_RELICS = 80
LEVEL = 22
REROLL = 4
PIP = 1
LESSON = 10
PROMISE = 30
SPARE_GEAR = 8
LAST_FLOOR_COIN = 0.1
"""No merchant comes after it."""


def shopping(run: Run, taste: Taste = for_combinations) -> Command | None:
    """Once the hero wears the best of the pack: sell the rest, and buy what gives most for its price."""
    stall = landing.landing_of(run)
    if not stall:
        return None
    if run.pack.gear:
        return Sell(0)
    deals: list[tuple[float, Command]] = [
        (_ware_worth(run, ware.loot.restore(run.content), taste) / max(1, ware.price), Buy(place))
        for place, ware in enumerate(stall.wares)
        if not landing.refusal_to_buy(run, Buy(place))
    ]
    for hand, worth in ((Hand.RIGHT, BONUS_POINT), (Hand.LEFT, BONUS_POINT / 2)):
        if not landing.refusal_to_reforge(run, Reforge(hand)):
            deals.append((worth / max(1, landing.reforge_price(run, hand)), Reforge(hand)))
    ratio, deal = max(deals, key=lambda each: each[0], default=(0, None))
    return deal if ratio > (0 if run.floor == LAST_FLOOR else 0.9) else None


def best_answer(run: Run, taste: Taste = for_combinations) -> Choose | None:
    """None if no option is open and worth its cost."""
    encounter = encounters.encounter_here(run)
    answers = [
        (_net_worth(run, option, dice := encounters.good_dice_for(run, option), taste), Choose(name, dice))
        for name, option in (encounter.options.items() if encounter else ())
        if not encounters.refusal_to_choose(run, Choose(name))
    ]
    worth, answer = max(answers, key=lambda each: each[0], default=(0, None))
    return answer if worth > 0 else None


def _ware_worth(run: Run, ware: Loot | Relic, taste: Taste) -> float:
    return RELIC * taste(run, ware) if isinstance(ware, Relic) else _worth(run, ware)


def _worth(run: Run, loot: Loot) -> float:
    if not isinstance(loot, Item):
        return BONUS_POINT * gain_from(run.character, loot)
    if loot.aid and loot.heals:
        return WHOLE_LIFE * min(0.7, run.character.healing_from(loot.aid) / run.character.max_life)
    return loot.price * (1 if loot.revives or loot.damage else 0.5)


def _net_worth(run: Run, option: Option, dice: tuple[int, ...], taste: Taste) -> float:
    hero, gain, pips = run.character, option.gain, sum(run.held.at(dice))
    life = encounters.life_in(run, gain.life_percent) + gain.life_per_pip * pips
    useful = (Attribute.CON, main_attribute(run.content, hero.race, hero.character_class))
    gained = (
        _coin(run) * (gain.coins + gain.coins_per_pip * pips)
        + WHOLE_LIFE * min(life, hero.max_life - hero.life) / hero.max_life
        + LEVEL * gain.experience / hero.next_level_cost
        + sum(_worth(run, run.content.items[item]) for item in gain.items)
        + REROLL * gain.rerolls
        + PIP * gain.pips * len(run.held.faces)
        + ATTRIBUTE_POINT * (gain.attribute in useful)
        + BONUS_POINT * gain.reforge
        + (SPARE_GEAR + BONUS_POINT / 2) * (gain.weapon + gain.armour)
        + CHOICE_OF_RELICS * (gain.relic and taste is not for_none)
        + LESSON * gain.lesson
        + WHOLE_LIFE / 2 * (gain.bed and run.bed_used)
        + PROMISE * bool(option.returns)
    )
    chance = option.chance / 100
    return chance * gained - _price(run, option.cost) - (1 - chance) * _price(run, option.mishap)


def _price(run: Run, cost: Cost) -> float:
    hero = run.character
    return (
        _coin(run) * cost.coins
        + WHOLE_LIFE * encounters.life_in(run, cost.life_percent) / hero.life
        + (_worth(run, run.content.items[cost.item]) if cost.item else 0)
        + REROLL * cost.rerolls
        + LEVEL * cost.levels
        + PIP * cost.pips * len(run.held.faces)
        + WHOLE_LIFE * cost.bed
    )


def _coin(run: Run) -> float:
    return LAST_FLOOR_COIN if run.floor == LAST_FLOOR else 1
