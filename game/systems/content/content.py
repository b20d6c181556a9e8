"""Everything that the rules read. A run holds its own, so an update never changes it under its player."""

import hashlib
from collections.abc import Sequence
from functools import cached_property

from game.core.assets import AssetFolder, AssetStack, own_assets
from game.core.definitions import Reader
from game.core.errors import Invalid
from game.dungeon.rooms import Layout, layout_in
from game.rhythm.tracks import Track, track_in
from game.rpg.gear import WeaponKind
from game.rpg.library import Library
from game.systems.career.feats import Feat
from game.systems.content.house_rules import HouseRule, RulesInForce
from game.systems.content.values import Values
from game.systems.exploring.encounter_terms import Encounter
from game.systems.hero.builds import SuggestedBuild
from game.systems.realtime.definitions import BossKind, EnemyKind, Rank, RankRules, Tuning
from game.systems.realtime.families import WeaponFamily
from game.systems.run.setup import Setup

_DIGEST_BYTES = 6


def is_rule_file(name: str) -> bool:
    """Whether the file decides how commands play out. A track's description does, and its sound does not."""
    return name.startswith(("content/", "rooms/")) or (name.startswith("music/") and name.endswith(".toml"))


def changes_rules(mod: AssetFolder) -> bool:
    return any(map(is_rule_file, mod.files))


class Content(Library):
    """Made by `editions.content_of`, which refuses one that has a fault."""

    def __init__(self, edition: int, reader: Reader) -> None:
        super().__init__(reader)
        self.edition = edition
        self.rules = reader.stack
        """The edition's folder and the mods. Nothing of a later edition shows through."""
        self.assets = AssetStack(tuple(dict.fromkeys((*own_assets().folders, *reader.stack.folders))))
        """The same on top of today's game, for text, pictures and sound."""
        self.mods = tuple(mod.name for mod in reader.stack.folders[1:] if changes_rules(mod))
        """Those that a save names. One that only changes what is seen and heard may come and go."""

        self.values = reader.values("rules.toml", Values)
        self.builds = reader.shelf("builds.toml", dict[str, SuggestedBuild], with_ids=False)
        self.encounters = reader.shelf("encounters.toml", Encounter)
        self.feats = reader.shelf("feats.toml", Feat)
        self.encores = self._endowed(reader, "encores.toml", HouseRule)
        self.daily_twists = self._endowed(reader, "daily_twists.toml", HouseRule)
        self.tuning = reader.values("realtime.toml", Tuning)
        self.families = reader.shelf("families.toml", WeaponFamily)
        self.ranks = self._endowed(reader, "ranks.toml", RankRules)
        self.enemies = self._endowed(reader, "enemies.toml", EnemyKind)
        self.bosses = self._endowed(reader, "bosses.toml", BossKind)
        self.knows_every_id = not reader.unreadable
        """If not, a picture or a text that seems to belong to nothing may be sound after all."""
        self._layouts: dict[tuple[str, str], Layout] = {}
        self._tracks: dict[str, Track] = {}

    @cached_property
    def digest(self) -> str:
        """Changes with any file that decides how commands play out."""
        digest = hashlib.blake2b(digest_size=_DIGEST_BYTES)
        for folder in self.rules.folders:
            for name in sorted(filter(is_rule_file, folder.files)):
                # Parsed, so that a new comment is not taken for a new rule.
                rules = folder.read_toml(name) if name.endswith(".toml") else folder.read_text(name)
                digest.update(repr((name, rules)).encode())
        return digest.hexdigest()

    @cached_property
    def _room_files(self) -> Sequence[str]:
        return self.rules.stems("rooms/", ".txt")

    def house_rules_of(self, setup: Setup) -> RulesInForce:
        """Its hardships in order, and then its twists. Raises `Invalid` for one that this content lacks."""
        if setup.encore > len(self.encores):
            raise Invalid(f"{self.encores.file} has no Encore {setup.encore}")
        hardships = list(self.encores.values())[: setup.encore]
        return RulesInForce([*hardships, *(self.daily_twists[twist] for twist in setup.twists)])

    def has_region(self, region: str) -> bool:
        """Regions are painted, so a mod can add none."""
        return f"scenery/{region}/room.png" in own_assets()

    def layout_names(self, kind: str) -> list[str]:
        return [name.partition("/")[2] for name in self._room_files if name.startswith(f"{kind}/")]

    def layout(self, kind: str, name: str) -> Layout:
        if (kind, name) not in self._layouts:
            self._layouts[kind, name] = layout_in(self.rules, kind, name)
        return self._layouts[kind, name]

    def track(self, track_id: str) -> Track:
        """Always the same object for the same id."""
        if track_id not in self._tracks:
            self._tracks[track_id] = track_in(self.assets, track_id)
        return self._tracks[track_id]

    def family_of(self, kind: WeaponKind) -> WeaponFamily | None:
        """None where the content has no families, and so no shots."""
        model = self.weapon_kinds.get(kind.looks_like or "", kind)
        return self.families.get(kind.family or model.family or self.tuning.cast.plain_family or "")

    def enemies_on(self, floor: int, rank: Rank) -> list[EnemyKind]:
        return [kind for kind in self.enemies.values() if kind.floor == floor and kind.rank is rank]

    def bosses_on(self, floor: int) -> list[BossKind]:
        return [kind for kind in self.bosses.values() if kind.floor == floor]
