"""What an answer to an encounter has really cost and given, which may be less than its terms said."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from game.core.events import Event
from game.core.text import Catalogue
from game.systems import events
from game.systems.run.state import Promise, RelicOffer, Run, SkillOffer
from game.view.portraits import icon_of
from game.view.ui import wording
from game.view.ui.relic_looks import GENERIC_ICON


class UpshotLine(NamedTuple):
    icon: str
    words: str
    is_gain: bool


class Holdings(NamedTuple):
    """Those of the hero's fortunes that change with no event to say so, or none that says by how much."""

    items: dict[str, int]
    faces: tuple[int, ...]
    rerolls: int
    level: int
    lessons: int
    relic_offers: int
    promises: tuple[Promise, ...]
    bed_used: bool
    charted: bool

    @classmethod
    def of(cls, run: Run) -> Self:
        held, promises = run.held, tuple(run.promises)
        counts, level = dict(run.pack.counts), run.character.level
        waiting = Counter(type(choice) for choice in run.pending)
        offers = waiting[SkillOffer], waiting[RelicOffer]
        return cls(counts, held.faces, held.rerolls, level, *offers, promises, run.bed_used, run.charted)


def upshot(run: Run, before: Holdings, happened: Sequence[Event], text: Catalogue) -> list[UpshotLine]:
    """The losses, and then the gains."""
    entries = [*_of_events(before, happened, text), *_of_holdings(run, before, happened, text)]
    return sorted(entries, key=lambda entry: entry.is_gain)


def _of_events(before: Holdings, happened: Sequence[Event], text: Catalogue) -> Iterator[UpshotLine]:
    faces = before.faces
    for event in happened:
        match event:
            case events.HandChanged(events.DiceChange.SPENT, places, held):
                spent, faces = ", ".join(str(faces[place]) for place in places), held.faces
                yield UpshotLine("interface/die", text("upshot.dice", count=len(places), faces=spent), False)
            case events.HandChanged(events.DiceChange.TURNED, _, held):
                is_raised, faces = sum(held.faces) > sum(faces), held.faces
                yield UpshotLine(
                    "interface/die", text("upshot.raised" if is_raised else "upshot.dulled"), is_raised
                )
            case events.CoinsChanged(amount):
                yield _counted("interface/coin", "coins", amount, text)
            case events.Hurt(life):
                yield _counted("interface/heart", "life", -life, text)
            case events.Healed(life):
                yield _counted("interface/heart", "life", life, text)
            case events.ExperienceGained(amount):
                yield _counted("interface/star", "experience", amount, text)
            case events.Reforged(weapon):
                words = text("upshot.reforged", weapon=wording.name_of_loot(weapon, text))
                yield UpshotLine("interface/anvil", words, True)
            case events.PointSpent(attribute):
                words = text("terms.attribute", name=text(f"attribute.{attribute}.name"))
                yield UpshotLine(wording.ATTRIBUTE_ICONS[attribute], words, True)
    found = [event.loot for event in happened if isinstance(event, events.LootGained)]
    for (icon, name), count in Counter(
        (icon_of(each), wording.name_of_loot(each, text)) for each in found
    ).items():
        yield UpshotLine(icon, f"{name} ×{count}" if count > 1 else name, True)


def _of_holdings(
    run: Run, before: Holdings, happened: Sequence[Event], text: Catalogue
) -> Iterator[UpshotLine]:
    now = Holdings.of(run)
    found = Counter(event.loot.key for event in happened if isinstance(event, events.LootGained))
    for name, count in before.items.items():
        item = run.content.items[name]
        if count + found[item.key] > now.items.get(name, 0):
            yield UpshotLine(icon_of(item), f"-1 {wording.name_of_loot(item, text)}", False)
    if now.rerolls != before.rerolls:
        yield _counted("interface/reroll", "rerolls", now.rerolls - before.rerolls, text)
    if now.level != before.level:
        yield _counted("interface/character", "levels", now.level - before.level, text)
    if now.bed_used != before.bed_used:
        yield UpshotLine(
            "interface/bed", text("upshot.bed_lost" if now.bed_used else "upshot.bed_gained"), before.bed_used
        )
    if now.charted and not before.charted:
        yield UpshotLine("interface/map", text("upshot.map"), True)
    if now.lessons > before.lessons:
        yield UpshotLine("interface/book", text("upshot.lesson"), True)
    if now.relic_offers > before.relic_offers:
        yield UpshotLine(GENERIC_ICON, text("upshot.relic"), True)
    if Counter(now.promises) - Counter(before.promises):
        yield UpshotLine("interface/hourglass", text("upshot.returns"), True)


def _counted(icon: str, name: str, amount: int, text: Catalogue) -> UpshotLine:
    return UpshotLine(
        icon, f"{'+' if amount > 0 else '-'}{text(f'terms.{name}', count=abs(amount))}", amount > 0
    )
