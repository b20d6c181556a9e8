"""In words, how a piece of gear compares with what the hero wears."""

from game.core.text import Catalogue, inked
from game.rpg.character import Character
from game.rpg.gear import Gear, Hand, Weapon
from game.rpg.items import Item
from game.rpg.loot import Loot
from game.systems.hero.comparison import compare
from game.systems.hero.fitting import fights_with_both
from game.view.ui import wording
from game.view.ui.trait_wording import trait_names


def hands_for_gear(gear: Gear) -> list[Hand]:
    """Those that `Equip` could name. Only a one-handed weapon leaves a choice."""
    return list(Hand) if isinstance(gear, Weapon) and not gear.two_handed else [Hand.RIGHT]


def comparisons(
    hero: Character, gear: Gear, text: Catalogue, indent: str = "", *, names_hands: bool = True
) -> list[str]:
    """A paragraph for each place where it could go, and none if the hero can't use it."""
    paragraphs, hands = [], hands_for_gear(gear)
    for hand in hands:
        comparison = compare(hero, gear, hand)
        replaced = ", ".join(wording.name_of_loot(each, text) for each in comparison.replaces)
        heading = "pack.replaces" if replaced else "pack.free_place"
        lines = [text(f"{heading}_{hand}" if names_hands and len(hands) > 1 else heading, gear=replaced)]
        lines += [
            indent + change_line(text(change.key), change.now, change.then)
            for change in comparison.changes
            if change.then != change.now or change.key == f"compare.{hand}_attack"
        ]
        kept = trait_names(gear, text)
        if lost := [
            name for each in comparison.replaces for name in trait_names(each, text) if name not in kept
        ]:
            lines.append(indent + text("gear_trait.loses", traits=", ".join(dict.fromkeys(lost))))
        if not comparison.refusal:
            paragraphs.append("\n".join(lines))
    return paragraphs


def appraisal(hero: Character, loot: Loot, text: Catalogue) -> list[str]:
    """What somebody who is choosing needs to know of a thing, the weightiest paragraph first.

    Its trait is too long to go with the rest, and is for the caller to place.
    """
    if isinstance(loot, Item):
        return [text(f"{loot.key}.about")]
    figures, flavour = wording.figures_of_gear(loot, text), wording.flavour_of_gear(loot, text)
    if not isinstance(loot, Weapon):
        return [*comparisons(hero, loot, text), flavour]
    refusal = hero.refusal_to_wield(loot)
    verdicts = (
        [inked(refusal.explain(text), "red")] if refusal else comparisons(hero, loot, text, names_hands=False)
    )
    for_the_left = verdicts[1:] if fights_with_both(hero) else []
    return [figures, *verdicts[0].split("\n"), *for_the_left, flavour]


def change_line(label: str, now: int, then: int) -> str:
    ink = "white" if then == now else "green" if then > now else "red"
    return f"{label}: {now} → {inked(then, ink)}"
