"""A turn fight told in short lines."""

from game.core.events import Event
from game.core.text import Catalogue, inked
from game.systems import events
from game.systems.events import DiceChange, Side
from game.view.duel.cascade import CascadeEnded, Triggered
from game.view.duel.yields import KIND_OF_ACTION, summed, yield_of
from game.view.ui.bearers import name_of_bearer, name_of_effect

_MOST_YIELDS_TOLD = 4
"""Two lines of the log's six."""
_LEAVE_NO_EVENT = {"mend": "log.nothing_to_mend", "recharge": "yield.recharge", "flawless": "yield.flawless"}
_AILMENTS = ("poisoned", "burning", "chilled", "stunned")
_STATES = (*_AILMENTS, "furious", "focused")
"""A language may want one verb for suffering ailments, or for being in a state, and another for the rest."""


def narrate(event: Event, text: Catalogue) -> list[str]:
    """The hero is "you" and the monster "it", so that no name, however long, can crowd the panel."""
    match event:
        case events.DuelBegan(first):
            return [text(f"log.first_{first}")]
        case events.SkillUsed(skill, _, in_rhythm):
            used = text("log.skill", skill=text(f"skill.{skill.id}.name"))
            return [used, text("log.in_rhythm")] if in_rhythm else [used]
        case events.MoveMade(move):
            told = f"move.{move.id}.told"
            return [text(told) if told in text else text("log.move", move=text(f"move.{move.id}.name"))]
        case events.Struck(strike, gauges):
            if not strike.hit:
                return [text(f"log.miss_{gauges.side}")]
            lines = [text(f"log.absorbed_{gauges.side}", amount=strike.absorbed)] if strike.absorbed else []
            return lines + [text(f"log.lost_{gauges.side}", amount=strike.life_lost)] * bool(strike.life_lost)
        case events.Defended(bonus, gauges):
            return [text(f"log.defend_{gauges.side}", bonus=bonus)]
        case events.Healed(life, gauges):
            return [text(f"log.healed_{gauges.side}", amount=life)]
        case CascadeEnded(steps):
            return [_cascade(steps, text)]
        case events.Hurt(life, _, gauges, absorbed, by_burn=True):
            return [text(f"log.burn_{gauges.side}", amount=life + absorbed)]
        case events.Hurt(0, _, gauges, absorbed):
            return [text(f"log.absorbed_{gauges.side}", amount=absorbed)] * bool(absorbed)
        case events.HandChanged(change, by=side) if (
            side is Side.MONSTER or change is DiceChange.REROLL_GAINED
        ):
            return [text(f"log.dice_{change}")]
        case events.Parried():
            return [text("log.parried")]
        case events.PhaseBegan(phase):
            return [text("log.phase", phase=text(f"{phase.key}.name"))]
        case events.CoinsChanged(amount):
            return [text("log.coins_found" if amount > 0 else "log.coins_lost", count=abs(amount))]
        case events.Hurt(life, by_poison, gauges):
            return [text(f"log.{'poison' if by_poison else 'lost'}_{gauges.side}", amount=life)]
        case (
            events.ItemUsed(item)
            | events.ItemStolen(item)
            | events.ItemRecovered(item)
            | events.ItemDropped(item)
        ):
            key = {events.ItemUsed: "item", events.ItemStolen: "stolen"}.get(type(event), "found")
            return [text(f"log.{key}", item=text(f"{item.key}.name"))]
        case events.EffectActed(key):
            return [text("log.effect", source=name_of_effect(key, text))]
        case events.LevelDrained(level):
            return [text("log.drained", level=level)]
        case events.FlightTried(escaped):
            return [text("log.fled" if escaped else "log.cornered")]
        case events.Fell(side):
            return [text("log.won" if side is Side.MONSTER else "log.fell")]
        case events.Revived(by):
            return [text("realtime.revived", by=text(f"{by.key}.name"))]
        case events.StatusGained(side, status):
            name = text(f"status.{status}.name").lower()
            return [
                text(f"log.status_{side}", status=name, harms=status in _AILMENTS, is_state=status in _STATES)
            ]
    return []


def _without_figure(step: Triggered, text: Catalogue) -> str:
    """What an effect did that came to no figure, if its bearer's rules leave no doubt."""
    if step.outcome:
        return text("log.in_vain")
    kinds = {KIND_OF_ACTION.get(effect.do or "") for effect in step.bearer.effects}
    keys = [key for kind, key in _LEAVE_NO_EVENT.items() if kind in kinds]
    return text(keys[0]) if len(keys) == 1 else ""


def _cascade(steps: tuple[Triggered, ...], text: Catalogue) -> str:
    is_alone = len({step.bearer.key for step in steps}) == 1
    source = (
        name_of_bearer(steps[0].bearer, text) if is_alone else text("log.cascade_sources", count=len(steps))
    )
    totals = summed(filter(None, (yield_of(step.outcome) for step in steps)))
    if not totals:
        if is_alone and (gives := _without_figure(steps[0], text)):
            return text("log.cascade", source=source, gives=gives)
        return text("log.effect", source=source) if is_alone else f"{inked(source, 'gold')}."
    totals.sort(key=lambda total: total.kind != "damage")
    gives = ", ".join(
        total.worded(text).replace(" ", "\N{NO-BREAK SPACE}") for total in totals[:_MOST_YIELDS_TOLD]
    )
    return text("log.cascade", source=source, gives=gives)
