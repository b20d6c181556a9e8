"""Names, icons and rules for what an ended run held and dealt damage with, whose content may be gone."""

from game.core.text import Catalogue, inked, plain
from game.rpg.effects import Bearer
from game.storage.problems import printable
from game.storage.saves import SaveFile
from game.systems.content.content import Content
from game.systems.run.breakdown import relics_by_family
from game.view import palette
from game.view.palette import Colour
from game.view.sprites import has_icon
from game.view.ui.bearers import icon_of_origin
from game.view.ui.relic_looks import GENERIC_ICON, colours_of_family, icon_of_relic_family
from game.view.ui.relic_wording import rule_of

_LONGEST_ID = 40
_SHEETS = {"relic": "relics", "skill": "skills", "item": "items", "weapon": "weapons", "armour": "armours"}
_STAND_INS = {
    "relic": GENERIC_ICON,
    "chord": "interface/music",
    "house_rule": "career/daily",
    "damage.wave": "interface/music",
    "damage.combo": "interface/star",
    "damage.critical": "interface/die",
    "damage.shots": "interface/crosshair",
    "damage.hazards": "items/bomb",
    "damage.burn": "moves/burning",
    "damage.poison": "moves/poison",
    "damage.other": "interface/pack",
}
_UNKNOWN_ICON = "interface/help"
_FAMILY_OF_AILMENT = {"damage.burn": "fire", "damage.poison": "venom"}


class Sources:
    """Each goes by its `KIND.ID`."""

    def __init__(self, file: SaveFile, text: Catalogue, content: Content) -> None:
        self._text = text
        chords = [(family, chord) for family in content.relic_families.values() for chord in family.chords]
        self._families = _FAMILY_OF_AILMENT | {chord.key: family.id for family, chord in chords}
        self._families |= {f"relic.{relic}": families[0] for relic, families in file.likeness.relics.items()}
        self._bearers: dict[str, Bearer] = {}
        self.chords: list[str] = []
        """Those that the hero had struck, if that can be told."""
        # Under another edition, or without its mods, today's rule may not be the one that the run had.
        if file.run.edition == content.edition and set(file.run.mods) <= set(content.mods):
            self._bearers = {chord.key: chord for _, chord in chords}
            self._bearers |= {relic.key: relic for relic in content.relics.values()}
            held = dict(relics_by_family(file.likeness.relics))
            self.chords = [chord.key for family, chord in chords if held.get(family.id, 0) >= chord.relics]

    def name(self, key: str) -> str:
        """Its id will do if no text names it."""
        if f"{key}.name" in self._text:
            return plain(self._text(f"{key}.name"))
        return printable(key.rpartition(".")[2].replace("_", " ").capitalize(), _LONGEST_ID)

    def has_rule(self, key: str) -> bool:
        return key in self._bearers

    def tip(self, key: str) -> str:
        """Its name, and the rule of a relic or a chord."""
        bearer = self._bearers.get(key)
        rule = [rule_of(bearer, self._text)] if bearer else []
        return "\n".join([inked(self.name(key), "gold"), *rule])

    def icon(self, key: str) -> str:
        kind, _, entry = key.partition(".")
        if kind in _SHEETS and has_icon(own := f"{_SHEETS[kind]}/{entry}"):
            return own
        if kind in ("race", "class"):
            return icon_of_origin(key)
        if kind == "chord" and key in self._families:
            return icon_of_relic_family(self._families[key])
        return _STAND_INS.get(key) or _STAND_INS.get(kind, _UNKNOWN_ICON)

    def colours(self, key: str) -> tuple[Colour, Colour]:
        """The edge and the face of its bar."""
        if key not in self._families:
            return palette.WOOD1, palette.WOOD4
        deep, _, base, _ = colours_of_family(self._families[key])
        return deep, base
