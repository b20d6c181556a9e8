"""Which commands can be given in which situation, and the functions that check and carry out each."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

from game.core.events import Event
from game.rpg.refusal import Refused
from game.systems import commands
from game.systems.duel import hero_turn, rounds, spending
from game.systems.exploring import encounters, landing, walking
from game.systems.hero import belongings, choices, reliquary
from game.systems.run.setup import Assists
from game.systems.run.state import Run

C = TypeVar("C")


class Situation(StrEnum):
    """Each has a text, `refused.during.ID`, for the commands that have no place in it."""

    EXPLORING = "exploring"
    DUEL_NOTICE = "duel_notice"
    DUEL = "duel"
    REALTIME_CALM = "realtime_calm"
    REALTIME_FIGHT = "realtime_fight"
    ENDED = "ended"


@dataclass(frozen=True)
class Rule(Generic[C]):
    """`perform` is called only once `refusal` has found nothing against it."""

    command: type[C]
    perform: Callable[[Run, C], list[Event]]
    refusal: Callable[[Run, C], Refused | None] = lambda run, command: None
    needs_reach: bool = False
    """In real time, the hero must stand by the thing."""


def _set_assists(run: Run, command: commands.SetAssists) -> list[Event]:
    run.assists = command.assists
    run.assisted |= command.assists != Assists()
    return []


def _set_duet(run: Run, command: commands.SetDuet) -> list[Event]:
    run.is_duet = command.is_duet
    return []


def _by_command(*rules: Rule[Any]) -> dict[type, Rule[Any]]:
    anywhere = Rule(commands.SetAssists, _set_assists), Rule(commands.SetDuet, _set_duet)
    return {rule.command: rule for rule in (*rules, *anywhere)}


_BETWEEN_FIGHTS: tuple[Rule[Any], ...] = (
    Rule(commands.Travel, walking.travel, walking.refusal_to_travel),
    Rule(commands.OpenChest, walking.open_chest, walking.refusal_to_open_chest, needs_reach=True),
    Rule(commands.Rest, walking.rest, walking.refusal_to_rest, needs_reach=True),
    Rule(commands.TakeStairs, walking.take_stairs, walking.refusal_to_take_stairs, needs_reach=True),
    Rule(commands.TakeTreasure, walking.take_treasure, walking.refusal_to_take_treasure, needs_reach=True),
    Rule(commands.Equip, belongings.equip, belongings.refusal_to_equip),
    Rule(commands.Unequip, belongings.unequip, belongings.refusal_to_unequip),
    Rule(commands.UseItem, belongings.use_item_between_fights, belongings.refusal_to_use_item_between_fights),
    Rule(commands.SpendPoint, choices.spend_point, choices.refusal_to_spend_point),
    Rule(commands.Learn, choices.learn, choices.refusal_to_learn),
    Rule(commands.DeclineOffer, choices.decline, choices.refusal_to_decline),
    Rule(commands.Forget, choices.forget, choices.refusal_to_forget),
    Rule(commands.TakeRelic, reliquary.take_relic, reliquary.refusal_to_take_relic),
    Rule(commands.DeclineRelics, reliquary.decline_relics, reliquary.refusal_to_decline_relics),
    Rule(commands.Buy, landing.buy, landing.refusal_to_buy),
    Rule(commands.Sell, landing.sell, landing.refusal_to_sell),
    Rule(commands.Reforge, landing.reforge, landing.refusal_to_reforge),
    Rule(commands.LeaveLanding, landing.leave, landing.refusal_to_leave),
)

RULES = {
    Situation.EXPLORING: _by_command(
        *_BETWEEN_FIGHTS,
        Rule(commands.Move, walking.move, walking.refusal_to_move),
        Rule(commands.Choose, encounters.choose, encounters.refusal_to_choose),
    ),
    Situation.DUEL_NOTICE: _by_command(Rule(commands.BeginDuel, rounds.begin_duel)),
    Situation.DUEL: _by_command(
        Rule(commands.Attack, hero_turn.attack_monster, hero_turn.refusal_to_attack),
        Rule(commands.UseSkill, hero_turn.use_skill, hero_turn.refusal_to_use_skill),
        Rule(commands.UseItem, hero_turn.use_item, hero_turn.refusal_to_use_item),
        Rule(commands.Defend, hero_turn.defend, spending.refusal_of_dice),
        Rule(commands.Flee, hero_turn.flee, spending.refusal_of_dice),
        Rule(commands.Reroll, hero_turn.reroll, hero_turn.refusal_to_reroll),
    ),
    Situation.REALTIME_CALM: _by_command(*_BETWEEN_FIGHTS),
    Situation.REALTIME_FIGHT: _by_command(),
    Situation.ENDED: {},
}
