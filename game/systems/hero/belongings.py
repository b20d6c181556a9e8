"""Changing gear and using items between fights."""

from game.core.events import Event
from game.rpg.gear import Armour, Gear
from game.rpg.refusal import Refused
from game.systems.commands import Equip, Unequip, UseItem
from game.systems.events import Equipped, Gauges, Healed, HeartRegained, ItemUsed, Side, Unequipped
from game.systems.hero.growth import read_tome
from game.systems.run.state import MAX_HEARTS, Run


def refusal_to_equip(run: Run, command: Equip) -> Refused | None:
    if not 0 <= command.place < len(run.pack.gear):
        return Refused("refused.not_in_pack")
    gear = run.pack.gear[command.place]
    return None if isinstance(gear, Armour) else run.character.refusal_to_wield(gear)


def equip(run: Run, command: Equip) -> list[Event]:
    gear = run.pack.gear.pop(command.place)
    replaced = (
        _change_armour(run, gear) if isinstance(gear, Armour) else run.character.wield(gear, command.hand)
    )
    # Put where the new piece lay, so that a cursor in the pack stays on the exchange.
    run.pack.gear[command.place : command.place] = replaced
    return [*map(Unequipped, replaced), Equipped(gear)]


def refusal_to_unequip(run: Run, command: Unequip) -> Refused | None:
    if command.hand:
        return None if command.hand in run.character.hands else Refused("refused.hand_empty")
    return None if run.character.armour else Refused("refused.no_armour")


def unequip(run: Run, command: Unequip) -> list[Event]:
    removed = [run.character.put_down(command.hand)] if command.hand else _change_armour(run, None)
    run.pack.gear += removed
    return [*map(Unequipped, removed)]


def refusal_unless_usable(run: Run, item_id: str) -> Refused | None:
    """The reasons that hold both in a fight and out of one."""
    if item_id not in run.pack.counts:
        return Refused("refused.not_in_pack")
    item = run.content.items[item_id]
    return Refused("refused.acts_at_death", name=f"{item.key}.name") if item.revives else None


def refusal_if_unhurt(run: Run) -> Refused | None:
    hero = run.character
    unhurt = run.hearts == MAX_HEARTS if run.plan.realtime else hero.life == hero.max_life
    return Refused("refused.unhurt") if unhurt else None


def refusal_to_use_item_between_fights(run: Run, command: UseItem) -> Refused | None:
    if refusal := refusal_unless_usable(run, command.item):
        return refusal
    item = run.content.items[command.item]
    if item.heals:
        return refusal_if_unhurt(run)
    return None if item.teaches else Refused("refused.only_in_duel")


def use_item_between_fights(run: Run, command: UseItem) -> list[Event]:
    item, hero = run.content.items[command.item], run.character
    run.pack.remove(item)
    if not item.aid:
        read_tome(run)
        return [ItemUsed(item)]
    if run.plan.realtime:
        run.hearts += 1
        return [ItemUsed(item), HeartRegained(run.hearts)]
    return [ItemUsed(item), Healed(hero.heal(hero.healing_from(item.aid)), Gauges.of(Side.HERO, hero))]


def _change_armour(run: Run, armour: Armour | None) -> list[Gear]:
    taken_off = run.character.wear(armour)
    # Blocks are granted as a floor begins, or changing back and forth would renew them.
    run.armour_blocks = min(run.armour_blocks, run.character.armour_bonus)
    return [taken_off] if taken_off else []
