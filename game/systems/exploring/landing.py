"""The landing between two floors, and its merchant. Her stock follows the table of the floor to come."""

from msgspec.structs import replace

from game.core.events import Event
from game.dungeon.floor_map import START_ROOM
from game.rpg.dice import Dice
from game.rpg.gear import Gear, Hand
from game.rpg.items import Item
from game.rpg.loot import Loot
from game.rpg.records import RelicRecord, record_loot
from game.rpg.refusal import Refused
from game.systems.commands import Buy, LeaveLanding, Reforge, Sell
from game.systems.content.house_rules import dialled
from game.systems.content.values import MarketValues
from game.systems.events import LootGained
from game.systems.hero.advice import gain_from
from game.systems.hero.fitting import fitting_armour, fitting_weapon, improve, refusal_to_improve
from game.systems.hero.purse import change_coins, refusal_to_pay
from game.systems.hero.reliquary import draw_relics, gain_relic, refusal_if_held
from game.systems.run.state import AttributePoint, Landing, Run, Ware


def stock_landing(run: Run) -> Landing:
    market, items, dice = _market(run), run.content.items, Dice(run.setup.seed, "merchant", run.floor)
    others = dice.shuffled([item for item in items.values() if item.price and item.id not in market.staples])
    gear = [fitting_weapon(run, dice), fitting_armour(run, dice)]
    better = [each for each in gear if each and gain_from(run.character, each)]
    # An item takes the place of gear that would be no use.
    others = others[: market.other_items + len(gear) - len(better)]
    goods: list[Loot] = [*better, *(items[staple] for staple in market.staples), *others]
    relics = [
        Ware(RelicRecord(relic.id), _asked(run, market.relic_price)) for relic in draw_relics(run, dice, 1)
    ]
    return Landing((*relics, *(Ware(record_loot(loot), _asked(run, price_of(run, loot))) for loot in goods)))


def landing_of(run: Run) -> Landing | None:
    return next((choice for choice in run.pending if isinstance(choice, Landing)), None)


def price_of(run: Run, loot: Loot) -> int:
    market = _market(run)
    return loot.price if isinstance(loot, Item) else market.gear_price + market.price_per_bonus * loot.bonus


def offer_for(run: Run, gear: Gear) -> int:
    """What the merchant pays."""
    return price_of(run, gear) * _market(run).selling_percent // 100


def reforge_price(run: Run, hand: Hand) -> int:
    market = _market(run)
    return _asked(
        run, market.reforge_price + market.reforge_price_per_bonus * run.character.hands[hand].bonus
    )


def refusal_to_buy(run: Run, command: Buy) -> Refused | None:
    landing = landing_of(run)
    if not landing:
        return Refused("refused.no_merchant")
    if command.ware not in range(len(landing.wares)) or landing.wares[command.ware].is_sold:
        return Refused("refused.sold_out")
    ware = landing.wares[command.ware]
    held = refusal_if_held(run, ware.loot.id) if isinstance(ware.loot, RelicRecord) else None
    return held or refusal_to_pay(run, ware.price)


def buy(run: Run, command: Buy) -> list[Event]:
    landing = landing_of(run)
    assert landing
    wares = list(landing.wares)
    ware = wares[command.ware] = replace(wares[command.ware], is_sold=True)
    run.pending[run.pending.index(landing)] = Landing(tuple(wares))
    if isinstance(ware.loot, RelicRecord):
        return change_coins(run, -ware.price) + gain_relic(run, ware.loot.restore(run.content))
    run.pack.add(loot := ware.loot.restore(run.content))
    return [*change_coins(run, -ware.price), LootGained(loot)]


def refusal_to_sell(run: Run, command: Sell) -> Refused | None:
    if not landing_of(run):
        return Refused("refused.no_merchant")
    return None if command.place in range(len(run.pack.gear)) else Refused("refused.not_in_pack")


def sell(run: Run, command: Sell) -> list[Event]:
    return change_coins(run, offer_for(run, run.pack.gear.pop(command.place)))


def refusal_to_reforge(run: Run, command: Reforge) -> Refused | None:
    if not landing_of(run):
        return Refused("refused.no_merchant")
    return refusal_to_improve(run, command.hand) or refusal_to_pay(run, reforge_price(run, command.hand))


def reforge(run: Run, command: Reforge) -> list[Event]:
    return change_coins(run, -reforge_price(run, command.hand)) + improve(run, command.hand)


def refusal_to_leave(run: Run, _: LeaveLanding) -> Refused | None:
    if not landing_of(run):
        return Refused("refused.no_merchant")
    return Refused("refused.point_waits") if AttributePoint() in run.pending else None


def leave(run: Run, _: LeaveLanding) -> list[Event]:
    run.pending = [choice for choice in run.pending if not isinstance(choice, Landing)]
    # Armour that was bought here blocks hits as if it had been worn when the floor began.
    if run.visited == {START_ROOM}:
        run.armour_blocks = run.character.armour_bonus
    return []


def _asked(run: Run, price: int) -> int:
    return dialled(price, run.dials.prices_percent)


def _market(run: Run) -> MarketValues:
    assert run.content.values.market, "only an edition with a market has landings"
    return run.content.values.market
