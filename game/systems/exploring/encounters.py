"""Answering the encounter that waits beside a chest."""

from msgspec.structs import replace

from game.core.events import Event
from game.rpg.character import MIN_LEVEL
from game.rpg.dice import Dice
from game.rpg.fighter import percent_rounded_up
from game.rpg.gear import Hand
from game.rpg.loot import Loot
from game.rpg.refusal import Refused
from game.systems.commands import Choose
from game.systems.effects import twists
from game.systems.events import (
    DiceChange,
    EncounterAnswered,
    Gauges,
    Healed,
    Hurt,
    LootGained,
    PointSpent,
    Side,
)
from game.systems.exploring.encounter_terms import Cost, Encounter, Gain, Option
from game.systems.hero import dice_hand
from game.systems.hero.belongings import refusal_if_unhurt
from game.systems.hero.fitting import fitting_armour, fitting_weapon, improve, refusal_to_improve
from game.systems.hero.growth import grant_experience, offer_skills
from game.systems.hero.purse import change_coins, refusal_to_pay
from game.systems.hero.reliquary import offer_relics
from game.systems.run.deeds import DeedKind
from game.systems.run.setup import LAST_FLOOR
from game.systems.run.state import Giver, Promise, Run

FLOORS_UNTIL_RETURN = 2


def encounter_here(run: Run) -> Encounter | None:
    return encounter_in(run, run.room_id)


def encounter_in(run: Run, room: int) -> Encounter | None:
    """The one that is still to be answered. One that was promised waits by whichever chest comes first."""
    if run.plan.realtime or room not in run.plan.chests or room in run.answered:
        return None
    waiting = promise.encounter if (promise := _promise_due(run)) else run.plan.encounters.get(room)
    return run.content.encounters[waiting] if waiting else None


def good_dice_for(run: Run, option: Option, chosen: int | None = None) -> tuple[int, ...]:
    if not option.die:
        return ()
    pays_by_pip = bool(option.gain.coins_per_pip or option.gain.life_per_pip)
    return dice_hand.selected(run.held, option.die, high=pays_by_pip, chosen=chosen)


def life_in(run: Run, percent: int) -> int:
    return percent_rounded_up(run.character.max_life, percent)


def refusal_to_choose(run: Run, command: Choose) -> Refused | None:
    encounter, hero = encounter_here(run), run.character
    if not encounter or command.option not in encounter.options:
        return Refused("refused.no_encounter")
    option = encounter.options[command.option]
    if option.race not in (None, hero.race.id):
        return Refused("refused.option_race", race=f"race.{option.race}.name")
    if option.character_class not in (None, hero.character_class.id):
        return Refused("refused.option_class", vocation=f"class.{option.character_class}.name")
    if option.die:
        places = command.dice or good_dice_for(run, option)
        if refusal := dice_hand.refusal_to_spend(run.held, places, option.die):
            return refusal
    return _refusal_to_bear(run, option.cost) or _refusal_to_gain(run, option)


def choose(run: Run, command: Choose) -> list[Event]:
    encounter = encounter_here(run)
    assert encounter
    option = encounter.options[command.option]
    if promise := _promise_due(run):
        run.promises.remove(promise)
    run.answered[run.room_id] = encounter.id
    run.record(DeedKind.MET, encounter.key)
    places = (command.dice or good_dice_for(run, option)) if option.die else ()
    pips = sum(run.held.at(places))
    went_well = run.dice.percent(option.chance)
    events = [
        EncounterAnswered(f"{encounter.key}.{command.option}", went_well),
        *dice_hand.renew(run, places, DiceChange.SPENT),
        *_bear(run, option.cost),
    ]
    if not went_well:
        return events + _bear(run, option.mishap)
    if option.returns:
        run.promises.append(Promise(option.returns, run.floor + FLOORS_UNTIL_RETURN))
    return events + _gain_goods(run, option.gain, pips) + _gain_powers(run, option.gain, pips)


def _promise_due(run: Run) -> Promise | None:
    return next((promise for promise in run.promises if promise.floor <= run.floor), None)


def _refusal_to_bear(run: Run, cost: Cost) -> Refused | None:
    hero = run.character
    lacks = {
        "refused.too_weak": life_in(run, cost.life_percent) >= hero.life,
        "refused.not_in_pack": cost.item and cost.item not in run.pack.counts,
        "refused.no_reroll": cost.rerolls > run.held.rerolls,
        "refused.too_green": hero.level - cost.levels < MIN_LEVEL,
        "refused.bed_used": cost.bed and run.bed_used,
    }
    return next((Refused(key) for key, holds in lacks.items() if holds), refusal_to_pay(run, cost.coins))


def _refusal_to_gain(run: Run, option: Option) -> Refused | None:
    """Nobody pays for what would do nothing."""
    gain = option.gain
    only_heals = gain != Gain() and replace(gain, life_percent=0, life_per_pip=0) == Gain()
    if only_heals and option.cost != Cost() and not option.returns:
        return refusal_if_unhurt(run)
    if gain == Gain(bed=True) and not run.bed_used:
        return Refused("refused.bed_made")
    return refusal_to_improve(run, Hand.RIGHT) if gain.reforge else None


def _bear(run: Run, cost: Cost) -> list[Event]:
    """No encounter kills."""
    hero, events = run.character, change_coins(run, -cost.coins)
    if life := min(life_in(run, cost.life_percent), hero.life - 1):
        _, lost = hero.take_damage(life, pierces=True)
        events.append(Hurt(lost, by_poison=False, gauges=Gauges.of(Side.HERO, hero)))
    if cost.item in run.pack.counts:
        run.pack.remove(run.content.items[cost.item])
    hero.lose_levels(cost.levels)
    run.held = replace(run.held, rerolls=max(0, run.held.rerolls - cost.rerolls))
    run.bed_used |= cost.bed
    return events + dice_hand.apply_twist(run, twists.dull_hand, cost.pips)


def _gain_goods(run: Run, gain: Gain, pips: int) -> list[Event]:
    """A weapon is of the next floor's table, since the first floor's has none better than a basic one."""
    dice = Dice(run.setup.seed, "encounter", run.floor, run.room_id)
    goods: list[Loot | None] = [
        *(run.content.items[item] for item in gain.items),
        fitting_weapon(run, dice, floor=min(run.floor + 1, LAST_FLOOR)) if gain.weapon else None,
        fitting_armour(run, dice) if gain.armour else None,
    ]
    events = change_coins(run, gain.coins + gain.coins_per_pip * pips)
    for loot in filter(None, goods):
        run.pack.add(loot)
        events.append(LootGained(loot))
    for _ in range(gain.reforge):
        events += [] if refusal_to_improve(run, Hand.RIGHT) else improve(run, Hand.RIGHT)
    return events


def _gain_powers(run: Run, gain: Gain, pips: int) -> list[Event]:
    hero, events = run.character, list[Event]()
    if gain.attribute:
        hero.raise_attribute(gain.attribute, run.dice)
        events.append(PointSpent(gain.attribute))
    if life := hero.heal(life_in(run, gain.life_percent) + gain.life_per_pip * pips):
        events.append(Healed(life, Gauges.of(Side.HERO, hero)))
    if gain.experience:
        events += grant_experience(run, gain.experience)
    if gain.lesson:
        offer_skills(run)
    if gain.relic:
        offer_relics(run, Giver.ENCOUNTER)
    run.charted |= gain.map
    run.bed_used &= not gain.bed
    events += dice_hand.gain_rerolls(run, gain.rerolls)
    return events + dice_hand.apply_twist(run, twists.raise_hand, gain.pips)
