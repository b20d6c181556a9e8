"""Which families' looks the hero's shots, wave and dodge wear."""

from game.rpg.character import Character
from game.rpg.effects import Bearer, Effect
from game.rpg.relics import Relic, family_counts
from game.systems.realtime.floor import RealtimeFloor
from game.view.realtime.shot_shapes import FAIR_POWER, Glow
from game.view.ui.relic_looks import colours_of_family

Families = tuple[str, ...]
"""The one that the hero holds most of comes first, and gives the colour. All give their shapes."""

NO_FAMILY = ""
_WARM_FAMILIES = ("fire", "luck", "blood")


class Dress:
    """Reads the relics again only when they have changed."""

    def __init__(self, floor: RealtimeFloor) -> None:
        self._run = floor.run
        self._read(self._run.character)

    def worn_by(self, thing: str, sent_by: str = "") -> Families:
        """What a relic or a chord has sent looks like its sender alone."""
        if family := self.family_of(sent_by):
            return (family,)
        return self._worn.get(thing, ())

    def family_of(self, key: str) -> str:
        self._keep_up()
        return self._family_of_key.get(key, NO_FAMILY)

    def effects_of(self, key: str) -> tuple[Effect, ...]:
        """Of a relic or a chord that is held. Any other bearer has none here."""
        self._keep_up()
        return self._effects_of_key.get(key, ())

    def _keep_up(self) -> None:
        if self._run.character.relics is not self._relics:
            self._read(self._run.character)

    def _read(self, hero: Character) -> None:
        self._relics: tuple[Relic, ...] = hero.relics
        counts = family_counts(hero.relics)
        self._worn: dict[str, Families] = {}
        for relic in sorted(hero.relics, key=lambda relic: -counts[relic.families[0]]):
            if relic.transforms:
                worn = (*self._worn.get(relic.transforms, ()), relic.families[0])
                self._worn[relic.transforms] = tuple(dict.fromkeys(worn))
        families = self._run.content.relic_families.values()
        self._family_of_key = {chord.key: family.id for family in families for chord in family.chords}
        self._family_of_key |= {relic.key: relic.families[0] for relic in hero.relics}
        held: tuple[Bearer, ...] = (*hero.relics, *hero.chords)
        self._effects_of_key = {bearer.key: bearer.effects for bearer in held}


def in_family_colours(glow: Glow, families: Families, power: float) -> Glow:
    """A better note is still lighter. A warm look is dark within, since a bright core means a bullet."""
    if not families:
        return glow
    deep, shadow, base, light = colours_of_family(families[0])
    if families[0] in _WARM_FAMILIES:
        tones = ((deep, shadow, deep), (deep, base, deep), (shadow, base, deep))
    else:
        tones = ((deep, shadow, base), (deep, base, base), (shadow, base, light))
    edge, body, core = tones[(power >= FAIR_POWER) + (power >= 1)]
    return Glow(colours_of_family(families[1])[2] if families[1:] else edge, body, core, glow.size)
