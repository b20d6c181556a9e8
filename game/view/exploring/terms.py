"""An encounter's options in words, made from the very figures that the rules use."""

from collections import Counter
from collections.abc import Iterable

from game.core.text import Catalogue, inked
from game.rpg.origins import Sex
from game.systems.exploring.encounter_terms import Cost, Gain, Option
from game.systems.exploring.encounters import life_in
from game.systems.run.state import Run
from game.view.ui import wording

_CERTAIN_PERCENT = 100


def terms_of_option(
    run: Run, option: Option, faces: tuple[int, ...], text: Catalogue
) -> list[tuple[str, str]]:
    """Each line with its caption. `faces` are those of the dice that it would take, if the hand has any."""
    dice = [wording.dice_wanted(option.die, text)] if option.die else []
    if faces:
        dice = [f"{dice[0]} ({', '.join(map(str, faces))})"]
    gains = _gains(run, option.gain, sum(faces), text) + ([text("terms.returns")] if option.returns else [])
    is_certain = option.chance == _CERTAIN_PERCENT
    lines = [
        (text("terms.costs"), _listed(dice, "cyan") + _listed(_costs(run, option.cost, text), "red")),
        (text("terms.gives" if is_certain else "terms.odds", chance=option.chance), _listed(gains, "green")),
        (text("terms.mishap"), [] if is_certain else _listed(_costs(run, option.mishap, text), "red")),
    ]
    return [(caption, " · ".join(things)) for caption, things in lines if things]


def kept_for(option: Option, sex: Sex, text: Catalogue) -> str:
    names = [text("meeting.for_race", race=text(f"race.{option.race}.name"))] if option.race else []
    names += [text(f"class.{option.character_class}.title", sex=sex)] if option.character_class else []
    return " · ".join(names)


def footnotes(run: Run, option: Option, text: Catalogue) -> list[str]:
    """What the things that it gives are good for."""
    keys = [run.content.items[item].key for item in dict.fromkeys(option.gain.items)]
    keys += [f"attribute.{option.gain.attribute}"] if option.gain.attribute else []
    return [f"{inked(text(f'{key}.name'), 'gold')}: {text(f'{key}.about')}" for key in keys]


def _costs(run: Run, cost: Cost, text: Catalogue) -> list[str]:
    amounts = {
        "coins": cost.coins,
        "life": life_in(run, cost.life_percent),
        "rerolls": cost.rerolls,
        "levels": cost.levels,
        "pips_lost": cost.pips,
        "bed_lost": cost.bed,
    }
    return _worded(amounts, text) + _items(run, filter(None, [cost.item]), text)


def _gains(run: Run, gain: Gain, pips: int, text: Catalogue) -> list[str]:
    by_the_pip = [
        text(f"terms.{name}_by_pip", each=each, count=each * pips)
        if pips
        else text(f"terms.{name}_a_pip", count=each)
        for name, each in (("coins", gain.coins_per_pip), ("life", gain.life_per_pip))
        if each
    ]
    point = [text("terms.attribute", name=text(f"attribute.{gain.attribute}.name"))] if gain.attribute else []
    amounts = {
        "coins": gain.coins,
        "life": life_in(run, gain.life_percent),
        "experience": gain.experience,
        "pips_gained": gain.pips,
        "reforge": gain.reforge,
        "weapon": gain.weapon,
        "armour": gain.armour,
        "lesson": gain.lesson,
        "relic": gain.relic,
        "map": gain.map,
        "bed_gained": gain.bed,
    }
    room = run.content.values.hand.most_rerolls - run.held.rerolls
    rerolls = _worded({"rerolls": gain.rerolls}, text)
    if gain.rerolls > room:
        rerolls = [text("terms.rerolls_beyond_room", rerolls=rerolls[0], room=room)]
    return by_the_pip + point + rerolls + _worded(amounts, text) + _items(run, gain.items, text)


def _worded(amounts: dict[str, int], text: Catalogue) -> list[str]:
    return [text(f"terms.{name}", count=amount) for name, amount in amounts.items() if amount]


def _items(run: Run, items: Iterable[str], text: Catalogue) -> list[str]:
    return [
        wording.name_of_loot(run.content.items[item], text) + (f" ×{count}" if count > 1 else "")
        for item, count in Counter(items).items()
    ]


def _listed(things: list[str], ink: str) -> list[str]:
    return [inked(thing, ink) for thing in things]
