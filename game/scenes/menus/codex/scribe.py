"""What the codex says of each thing, as far as the player has met it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.core.text import Catalogue, plain
from game.rpg.gear import WeaponDesign
from game.rpg.monsters import Species
from game.rpg.relics import Relic
from game.storage.records import Records
from game.systems.career.career import Career
from game.systems.career.feats import Yardstick
from game.systems.career.unlocks import headway, locked_relics
from game.systems.content.content import Content
from game.systems.realtime.definitions import BossKind, EnemyKind, Rank
from game.systems.realtime.families import WeaponFamily
from game.systems.run.setup import LAST_FLOOR, Mode
from game.view.codex.article import UNKNOWN_NAME, Article, CodexChapter, Remark
from game.view.codex.plates import CreaturePlate, RelicPlate, WeaponPlate
from game.view.portraits import icon_of, sheet_of_monster, starting_look
from game.view.ui import relic_facts, wording
from game.view.ui.bearers import name_of_effect
from game.view.ui.relic_looks import icon_of_relic_family
from game.view.ui.relic_wording import keywords_of, rule_of
from game.view.ui.trait_wording import TRAIT_ICON, traits_of
from game.view.ui.weapon_families import icon_of_family


class Scribe:
    """Writes an article for all that the content has, so what a lost mod left in a career is never seen."""

    def __init__(self, content: Content, text: Catalogue, career: Career, records: Records) -> None:
        self._content, self._text, self._career, self._records = content, text, career, records
        locked = locked_relics(content, career)
        self._locks = {
            each.feat.relic: each for each in headway(content, career) if each.feat.relic in locked
        }
        self._model = starting_look(content, content.heroes[0])

    def chapters(self) -> list[CodexChapter]:
        content = self._content
        families, kinds = list(content.relic_families), list(content.weapon_kinds)
        monsters = sorted(content.monsters.values(), key=lambda each: (self._floors_of(each), each.is_king))
        enemies = sorted(content.enemies.values(), key=lambda each: each.floor)
        bosses = sorted(content.bosses.values(), key=lambda each: each.floor)
        relics = sorted(
            content.relics.values(), key=lambda each: (len(each.families), families.index(each.families[0]))
        )
        weapons = sorted(content.weapons.values(), key=lambda each: kinds.index(each.kind))
        return [
            CodexChapter("monsters", "interface/die", (5, 5), list(map(self._monster, monsters))),
            CodexChapter("enemies", "interface/music", (4, 4), list(map(self._enemy, enemies))),
            CodexChapter("bosses", "interface/crown", (3, 3), list(map(self._boss, bosses))),
            CodexChapter("relics", "relic_families/relic", (9, 8), list(map(self._relic, relics))),
            CodexChapter("weapons", "families/blade", (6, 5), list(map(self._weapon, weapons))),
        ]

    def _monster(self, species: Species) -> Article:
        text, key = self._text, species.key
        move_ids = dict.fromkeys(
            [*species.moves, *(move for phase in species.phases for move in phase.moves)]
        )
        moves = [self._content.moves[move] for move in move_ids]
        has_knack = species.effects and f"{key}.rule" in text
        knack = [Remark("interface/die", name_of_effect(key, text), text(f"{key}.rule"))] if has_knack else []
        return self._article(
            key,
            "monster",
            species.region,
            plate=CreaturePlate(sheet_of_monster(species, self._content.assets), species.region),
            place=self._place(species.region, self._floors_of(species)),
            remarks=knack,
            moves=[self._explained(f"moves/{move.icon}", move.key) for move in moves],
        )

    def _enemy(self, enemy: EnemyKind) -> Article:
        region = self._content.floor(enemy.floor).region
        elite = [self._explained("interface/shield", "codex.elite")] if enemy.rank is Rank.ELITE else []
        return self._article(
            enemy.key,
            "enemy",
            region,
            plate=CreaturePlate(f"enemies/{enemy.id}", region, is_small=True),
            place=self._place(region, [enemy.floor]),
            remarks=[*self._advice(enemy.key), *elite],
        )

    def _boss(self, boss: BossKind) -> Article:
        region, seen = self._content.floor(boss.floor).region, self._records.attacks_seen
        return self._article(
            boss.key,
            "boss",
            region,
            plate=CreaturePlate(f"bosses/{boss.id}", region),
            place=self._place(region, [boss.floor]),
            remarks=self._advice(boss.key),
            attacks=[self._text(f"attack.{each}.name") if each in seen else None for each in boss.attacks],
            is_beaten=boss.key in self._career.trophies.get(Yardstick.BOSSES, ()),
        )

    def _relic(self, relic: Relic) -> Article:
        text = self._text
        rule = " ".join(
            [rule_of(relic, text), *(f"{mark}." for mark in relic_facts.marks_of_relic(relic, text))]
        )
        return self._article(
            relic.key,
            "locked_relic" if relic.id in self._locks else "relic",
            plate=RelicPlate(relic),
            place=plain(relic_facts.families_of(relic, text)),
            remarks=[Remark(icon_of_relic_family(relic.families[0]), text("codex.rule"), rule)],
            asides=[self._explained("interface/help", keyword) for keyword in keywords_of(relic.effects)],
            lock=self._locks.get(relic.id),
        )

    def _weapon(self, design: WeaponDesign) -> Article:
        content, text = self._content, self._text
        least, most = design.bonuses
        weapon = content.weapon(design.id, least)
        kind, family = weapon.kind, content.family_of(weapon.kind)
        traits = [
            Remark(TRAIT_ICON, text(f"{trait.key}.name"), rule_of(trait, text))
            for trait in traits_of(weapon, content, text)
        ]
        return self._article(
            weapon.key,
            "weapon",
            plate=WeaponPlate(
                icon_of(weapon), replace(self._model, right=kind.looks_like or kind.id, left=None)
            ),
            place=text("codex.bonus" if least == most else "codex.bonuses", least=least, most=most),
            remarks=[
                self._explained(wording.ATTRIBUTE_ICONS[kind.attribute], f"weapon_kind.{kind.id}"),
                *([self._way_to_play(family)] if family else []),
                *traits,
            ],
        )

    def _article(self, key: str, hint: str, region: str | None = None, **parts: Any) -> Article:
        """Of what has not been met, only its shape and where to look for it."""
        text = self._text
        whole = Article(
            name=text(f"{key}.name"), flavour=text(f"{key}.about") if f"{key}.about" in text else "", **parts
        )
        if key in self._career.met:
            return whole
        return Article(
            name=UNKNOWN_NAME,
            is_met=False,
            plate=whole.plate,
            place=whole.place,
            flavour=text(f"codex.unmet.{hint}"),
            remarks=[self._explained("interface/map", f"region.{region}")] if region else [],
            lock=whole.lock,
        )

    def _explained(self, icon_name: str, key: str) -> Remark:
        return Remark(icon_name, self._text(f"{key}.name"), self._text(f"{key}.about"))

    def _way_to_play(self, family: WeaponFamily) -> Remark:
        remark = self._explained(icon_of_family(family), family.key)
        return remark._replace(heading=self._text("codex.family", name=remark.heading))

    def _advice(self, key: str) -> list[Remark]:
        """A mod may give none."""
        if f"{key}.advice" not in self._text:
            return []
        return [Remark("interface/dodge", self._text("codex.advice"), self._text(f"{key}.advice"))]

    def _floors_of(self, species: Species) -> list[int]:
        if species.is_king:
            return [LAST_FLOOR]
        tables = {floor: self._content.floor(floor) for floor in Mode.ADVENTURE.floors}
        return [
            floor for floor, table in tables.items() if table.region == species.region and not table.realtime
        ]

    def _place(self, region: str, floors: Sequence[int]) -> str:
        name = self._text(f"region.{region}.name")
        if not floors:
            return name
        return self._text("codex.place", region=name, count=len(floors), floors=", ".join(map(str, floors)))
