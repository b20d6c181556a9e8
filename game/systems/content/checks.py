"""What must hold between the files of a content. A gap here would otherwise show only on some seeds."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, combinations_with_replacement, product

from game.bullets.patterns import ATTACKS, ENEMY_PATTERNS
from game.core.definitions import ID_PATTERN, ID_RULE, Reader, Shelf
from game.core.errors import Invalid
from game.dungeon.rooms import FLOOR, ROOM_FOLDERS, cell_at
from game.rpg.character import SKILL_SLOTS, Character
from game.rpg.effects import Moment
from game.rpg.held_dice import HIGHEST_FACE, Demand
from game.rpg.heroes import basic_weapon, starting_weapon
from game.rpg.origins import CharacterClass, HeroChoices, Race
from game.rpg.skills import SkillKind
from game.rpg.tables import FloorTable
from game.systems.content.content import Content
from game.systems.effects.actions import ACTIONS, gain_reroll
from game.systems.realtime.definitions import HERO_RADIUS_PX, KINGS_DISTANCE_PX, Rank
from game.systems.run.setup import BOSS_FLOORS, LAST_ENCORE, LAST_FLOOR, REALTIME_FLOORS, Difficulty


def check_content(content: Content, reader: Reader) -> None:
    """Adds to the reader's faults."""
    _check_references(content, reader)
    _check_phases_and_ways(content, reader)
    _check_encounters(content, reader)
    _check_house_rules(content, reader)
    for skill in content.skills.values():
        _require_possible(reader, f"{content.skills.place_of(skill.id)}, wants", skill.demand)
    _check_effects(content, reader)
    _check_real_time(content, reader)
    _check_mods_rooms_and_tracks(content, reader)
    # These follow references, so after a broken one they would only say the same again in other words.
    if not reader.faults:
        reader.faults += [*_hero_faults(content, reader), *_dungeon_faults(content, reader)]
        reader.faults += [*_phase_faults(content), *_market_faults(content, reader)]


def _check_references(content: Content, reader: Reader) -> None:
    reader.require_field(content.races, "weapon", content.weapons)
    reader.require_field(content.classes, "signature", content.skills)
    reader.require_field(content.classes, "weapon_kinds", content.weapon_kinds)
    reader.require_field(content.skills, "race", content.races)
    reader.require_field(content.skills, "character_class", content.classes)
    reader.require_field(content.weapons, "kind", content.weapon_kinds)
    reader.require_field(content.relics, "families", content.relic_families)
    for family in content.relic_families.values():
        place = f"{content.relic_families.place_of(family.id)}, chords.id"
        _require_ids(reader, place, (chord.id for chord in family.chords))
    reader.require_field(content.monsters, "moves", content.moves)
    for shelf in (content.races, content.classes, content.weapon_kinds):
        reader.require_field(shelf, "looks_like", shelf)
    for race, builds in content.builds.items():
        reader.require(content.builds.place_of(race), [race], content.races)
        reader.require(content.builds.place_of(race), builds, content.classes)
    reader.require_field(content.feats, "relic", content.relics)
    for place, hero in _ready_made_heroes(content, reader):
        reader.require(f"{place}.race", [hero.race], content.races)
        reader.require(f"{place}.class", [hero.character_class], content.classes)
        reader.require(f"{place}.weapon", [hero.weapon], content.weapons)
    regions = {table.region for table in content.dungeon.floors}
    for species in content.monsters.values():
        place = f"{content.monsters.place_of(species.id)}, region"
        reader.require_among(place, [species.region], regions, "floors.toml")
    for fixed, ids in ((content.difficulties, Difficulty), (content.ranks, Rank)):
        for each in fixed:
            reader.require_among(fixed.place_of(each), [each], map(str, ids), "the game")

    values, file = content.values, reader.origin_of("rules.toml")
    reader.require(f"{file}, starting_potion", [values.starting_potion], content.items)
    reader.require(f"{file}, tutorial_target", [values.tutorial_target], content.enemies)
    reader.require(f"{file}, duel.stunned_move", [values.duel.stunned_move], content.moves)
    reader.require(f"{file}, market.staples", values.market.staples if values.market else (), content.items)
    for field in ("music", "kings_music"):
        _require_track(content, reader, f"{file}, duel.{field}", getattr(values.duel, field))


def _ready_made_heroes(content: Content, reader: Reader) -> Iterator[tuple[str, HeroChoices]]:
    """Each with its place in the files."""
    for number, hero in enumerate(content.heroes, start=1):
        yield f"{reader.origin_of('heroes.toml')}, heroes.{number}", hero
    for feat in content.feats.values():
        if feat.hero:
            yield f"{content.feats.place_of(feat.id)}, hero", feat.hero


def _check_phases_and_ways(content: Content, reader: Reader) -> None:
    for shelf in (content.monsters, content.champions):
        for entry in shelf.values():
            moves = [move for phase in entry.phases for move in phase.moves]
            reader.require(f"{shelf.place_of(entry.id)}, phases.moves", moves, content.moves)
            _require_ids(reader, f"{shelf.place_of(entry.id)}, phases.id", (each.id for each in entry.phases))
    for vocation in content.classes.values():
        place = f"{content.classes.place_of(vocation.id)}, ways"
        reader.require(place, chain(*vocation.ways.values()), content.skills)
        _require_ids(reader, place, vocation.ways)


def _check_encounters(content: Content, reader: Reader) -> None:
    regions = {table.region for table in content.dungeon.floors}
    for encounter in content.encounters.values():
        entry = content.encounters.place_of(encounter.id)
        reader.require_among(f"{entry}, region", [encounter.region], regions, "floors.toml")
        _require_ids(reader, f"{entry}, options", encounter.options)
        for name, option in encounter.options.items():
            place = f"{entry}, options.{name[:40]}"
            reader.require(f"{place}.race", [option.race], content.races)
            reader.require(f"{place}.class", [option.character_class], content.classes)
            reader.require(f"{place}.returns", [option.returns], content.encounters)
            reader.require(place, [option.cost.item, option.mishap.item, *option.gain.items], content.items)
            _require_possible(reader, f"{place}.die", option.die)


def _check_house_rules(content: Content, reader: Reader) -> None:
    encores, twists = content.encores, content.daily_twists
    for extra in list(encores.origins)[LAST_ENCORE:]:
        cause = f"there are {LAST_ENCORE} Encores; to replace one, give its id"
        reader.faults.append(f"{encores.place_of(extra)}: {cause}")
    for shared in (twist for twist in twists.origins if twist in encores.origins):
        reader.faults.append(
            f"{twists.place_of(shared)}: {encores.file} has this id too, and they would share a text"
        )
    for shelf in (encores, twists):
        for rule, field in product(shelf.values(), ("monster_effects", "enemy_effects")):
            actions = [effect.do for effect in getattr(rule, field)]
            reader.require_among(f"{shelf.place_of(rule.id)}, {field}.do", actions, ACTIONS, "the game")


def _require_ids(reader: Reader, place: str, names: Iterable[str]) -> None:
    """For the names within an entry, of which text keys are made."""
    if not all(re.fullmatch(ID_PATTERN, name) for name in names):
        reader.faults.append(f"{place}: a name is {ID_RULE}")


def _require_possible(reader: Reader, place: str, demand: Demand | None) -> None:
    faces = range(1, HIGHEST_FACE + 1)
    if demand and not any(map(demand.is_met_by, combinations_with_replacement(faces, demand.count))):
        reader.faults.append(f"{place}: no dice could meet it")


def _check_effects(content: Content, reader: Reader) -> None:
    inherited = {effect for trait in content.traits.values() for effect in trait.effects}
    for shelf in (value for value in vars(content).values() if isinstance(value, Shelf)):
        for entry_id, entry in shelf.items():
            focus, form = getattr(entry, "focus", None), getattr(entry, "realtime", None)
            parts = (entry, focus, form, *getattr(entry, "phases", ()), *getattr(entry, "chords", ()))
            effects = [effect for part in parts for effect in getattr(part, "effects", ())]
            effects += getattr(form, "lasting", ())
            actions = [effect.do for effect in effects if shelf is content.traits or effect not in inherited]
            reader.require_among(f"{shelf.place_of(entry_id)}, effects.do", actions, ACTIONS, "the game")
            # A reroll takes no turn, so a player or a bot could go on for ever.
            if any(
                effect.when is Moment.REROLLED
                and effect.do == gain_reroll.__name__
                and effect.proviso.is_sure
                for effect in effects
            ):
                cause = "a reroll that earns a reroll needs a `chance`, or they would never run out"
                reader.faults.append(f"{shelf.place_of(entry_id)}, effects: {cause}")


def _check_real_time(content: Content, reader: Reader) -> None:
    recharges = content.tuning.cast.skill_recharge_seconds
    place = f"{reader.origin_of('realtime.toml')}, cast.skill_recharge_seconds"
    reader.require(place, recharges, content.skills)
    for skill in content.skills.values():
        if skill.realtime and skill.id in recharges:
            reader.faults.append(f"{place}: {skill.id!r} goes by its own `realtime.recharge_seconds`")
    for vocation in content.classes.values():
        own = content.skills.get(vocation.signature)
        if own and not (own.realtime.recharge_seconds if own.realtime else own.id in recharges):
            place = content.classes.place_of(vocation.id)
            reader.faults.append(f"{place}, signature: {own.id!r} needs `realtime.recharge_seconds`")
    reader.require_field(content.weapon_kinds, "family", content.families)
    place = f"{reader.origin_of('realtime.toml')}, cast.plain_family"
    reader.require(place, [content.tuning.cast.plain_family], content.families)
    for enemy in content.enemies.values():
        if not enemy.melee:
            place = f"{content.enemies.place_of(enemy.id)}, pattern"
            reader.require_among(place, [enemy.pattern_id], ENEMY_PATTERNS, "the game")
    for boss in content.bosses.values():
        place = content.bosses.place_of(boss.id)
        reader.require_among(f"{place}, attacks", boss.attacks, ATTACKS, "the game")
        reader.require_among(place, [boss.id], content.layout_names("boss"), "rooms/boss")
        _require_track(content, reader, f"{place}, music", boss.music)


def _check_mods_rooms_and_tracks(content: Content, reader: Reader) -> None:
    """The game's own are read only when they are played, and the tests have read them all."""
    for mod in content.rules.folders[1:]:
        for name in mod.files:
            group, _, stem = name.rpartition(".")[0].partition("/")
            with reader.noting():
                if group == "music":
                    content.track(stem)
                elif group == "rooms":
                    kind, _, room = stem.partition("/")
                    reader.require_among(mod.label(name), [kind], ROOM_FOLDERS, "rooms/")
                    if kind == "boss":
                        reader.require(mod.label(name), [room], content.bosses)
                    content.layout(kind, room)


def _require_track(content: Content, reader: Reader, place: str, track: str) -> None:
    reader.require_among(place, [track], content.rules.stems("music/", ".toml"), "music/")


def _hero_faults(content: Content, reader: Reader) -> Iterator[str]:
    skills = content.skills.values()
    if not any(skill.kind is SkillKind.INNATE and skill.needs_nothing for skill in skills):
        yield f"{reader.origin_of('skills.toml')}: an innate blow must need no weapon and no recharge"
    if sum(skill.known_at_start for skill in skills) >= SKILL_SLOTS:
        yield f"{reader.origin_of('skills.toml')}, known_at_start: no place is left for a class's own skill"
        return
    yield from dict.fromkeys(
        fault
        for pair in product(content.races.values(), content.classes.values())
        for fault in _start_faults(content, *pair)
    )
    for place, hero in _ready_made_heroes(content, reader):
        try:
            starting_weapon(content, hero)
        except Invalid as error:
            yield f"{place}.weapon: {error}"


def _start_faults(content: Content, race: Race, vocation: CharacterClass) -> Iterator[str]:
    """Every race must be playable as every class."""
    try:
        basic_weapon(content, race, vocation)
    except Invalid as error:
        yield f"{content.races.place_of(race.id)} with {content.classes.place_of(vocation.id)}: {error}"
    pupil = Character(name="", race=race, character_class=vocation, attributes=race.attributes, life_dice=[1])
    for skill in [
        *(skill for skill in content.skills.values() if skill.known_at_start),
        content.skills[vocation.signature],
    ]:
        if pupil.refusal_to_study(skill):
            cause = f"not every hero of {content.classes.place_of(vocation.id)} can learn it at the start"
            yield f"{content.skills.place_of(skill.id)}: {cause}"
        pupil.skills.append(skill)


def _dungeon_faults(content: Content, reader: Reader) -> Iterator[str]:
    if sum(species.is_king for species in content.monsters.values()) != 1:
        yield f"{reader.origin_of('monsters.toml')}, is_king: exactly one monster must be the king"
    for species in content.monsters.values():
        if not any(content.moves[move].blow for move in species.moves):
            yield f"{content.monsters.place_of(species.id)}, moves: without a blow, its fight might never end"
    for king in content.bosses_on(LAST_FLOOR):
        room, file = content.layout("boss", king.id), f"rooms/boss/{king.id}.txt"
        x, y = room.centre[0], room.centre[1] + KINGS_DISTANCE_PX
        reach = (-HERO_RADIUS_PX, HERO_RADIUS_PX)
        if any(room.tile(cell_at((x + across, y + down))) != FLOOR for across, down in product(reach, reach)):
            label = content.rules.top(file).label(file)
            yield f"{label}: the hero needs floor {KINGS_DISTANCE_PX} px below its middle"
    if not any(item.drop_weight for item in content.items.values()):
        yield f"{reader.origin_of('items.toml')}, drop_weight: monsters must have something to drop"
    for floor, rank in product(REALTIME_FLOORS, (Rank.REGULAR, Rank.ELITE)):
        if not content.enemies_on(floor, rank):
            yield f"{reader.origin_of('enemies.toml')}, floor: floor {floor} has no {rank} enemy"
    for floor in BOSS_FLOORS:
        if not content.bosses_on(floor):
            yield f"{reader.origin_of('bosses.toml')}, floor: floor {floor} has no boss"
    for number, table in enumerate(content.dungeon.floors, start=1):
        for gap in _gaps(content, number, table):
            yield f"{reader.origin_of('floors.toml')}, floors.{number}.{gap}"


def _phase_faults(content: Content) -> Iterator[str]:
    for shelf in (content.monsters, content.champions):
        for entry in shelf.values():
            for phase in entry.phases:
                if phase.moves and not any(content.moves[move].blow for move in phase.moves):
                    place = f"{shelf.place_of(entry.id)}, phases.moves"
                    yield f"{place}: without a blow, {phase.id!r} might never end"


def _market_faults(content: Content, reader: Reader) -> Iterator[str]:
    for staple in content.values.market.staples if content.values.market else ():
        if not content.items[staple].price:
            cause = f"it needs one, since {reader.origin_of('rules.toml')} has it among market.staples"
            yield f"{content.items.place_of(staple)}, price: {cause}"


def _gaps(content: Content, number: int, table: FloorTable) -> Iterator[str]:
    if table.realtime != (number in REALTIME_FLOORS):
        yield f"realtime: the real-time floors are always {', '.join(map(str, REALTIME_FLOORS))}"
    if not content.has_region(table.region):
        yield f"region: the game has no {table.region!r}, and a mod can add no region"
        return
    if not content.natives(table.region):
        yield f"region: monsters.toml has no monster of {table.region!r}"
    if f"music/{table.music}.toml" not in content.rules:
        yield f"region: music/ has no {table.music!r}"
    least, most = table.found_weapon_bonuses
    if missing := [bonus for bonus in range(least, most + 1) if not content.weapons_found_with(bonus)]:
        yield f"found_weapon_bonuses: weapons.toml has no weapon for +{missing[0]}"
    for bonus, percent in enumerate(table.found_armour_percent):
        if bonus and percent and not content.armours_with(bonus):
            yield f"found_armour_percent: armours.toml has no armour of +{bonus}"
