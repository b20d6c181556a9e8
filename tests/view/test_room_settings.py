"""A room's text names only what its picture shows."""

import itertools
import re

import numpy as np
import pygame
import pytest

from game.core.assets import ContentError
from game.core.text import LANGUAGES, catalogue
from game.dungeon.floor_map import RoomKind
from game.systems.run.course import enter_room
from game.view.exploring.chamber import CHAMBER_VARIANTS, DOOR_SPOTS, FEATURES, Chamber, draw_chamber
from game.view.exploring.descriptions import room_description, room_name
from game.view.exploring.room_settings import SETTINGS, settings_for
from game.view.scenery import REGIONS
from game.view.scenery.atlas import region_atlas
from game.view.scenery.painting import painting
from tests.systems.staging import begin
from tools.assets.scenery.furniture import FURNITURE, HANGINGS

pytestmark = pytest.mark.usefixtures("display")

KINDS = [RoomKind(kind) for kind in FEATURES]
SIZE = (640, 253)
MINIMAP = np.s_[514:, :80]
FIGURE = np.s_[122:218, 117:205]
# The words, in either language, for each thing that is painted. A word may fit several things.
NOUNS = {
    "anvil": "anvil yunque",
    "banner": "banner estandarte",
    "barrel": "barrel barril",
    "bed": "bed blanket cama manta",
    "bellows": "bellows fuelle",
    "boulder": "boulder roca",
    "candelabra": "candle vela",
    "candles": "candle vela",
    "carpet": "carpet alfombra",
    "cart": "cart gem vagoneta gema",
    "cask": "cask barrel tonel",
    "chain": "chain cadena",
    "chest": "chest cofre",
    "coal": "coal carbón",
    "cog": "cog gear engranaje",
    "crate": "crate caja",
    "crest": "shield sword escudo espada",
    "crucible": "crucible crisol",
    "crystal": "crystal cristal",
    "duct": "pipe tubería",
    "ingots": "ingot lingote",
    "larder": "ham sausage garlic jamón chorizo ajo",
    "mushroom": "mushroom hongo",
    "rack": "rack sword spear axe espada lanza hacha",
    "ribcage": "bone beast hueso bestia",
    "sack": "sack saco",
    "shelf": "shelf book bottle cheese estante libro botella queso",
    "skeleton": "skeleton bone miner esqueleto hueso minero",
    "small_mushroom": "mushroom hongo",
    "stairs": "stair stairwell step signpost escalera peldaño letrero",
    "stalactite": "stalactite estalactita",
    "statue": "knight plinth caballero pedestal",
    "table": "table bottle mug mesa botella jarra",
    "tools": "tool hammer tongs horseshoe herramienta martillo tenaza herradura",
    "urn": "plant planta",
    "vines": "vine enredadera",
    "violet_crystal": "crystal cristal",
    "web": "cobweb telaraña",
    "wine_rack": "rack bottle botella",
    # These come and go with the doors and the variant, so no text can count on them.
    "passing": "torch brazier waterfall lava window puddle antorcha brasero cascada ventana charco",
    "unpainted": "chair stool mirror portrait harpsichord silla taburete espejo retrato clavecín",
}
BARE_ROOMS = {
    "cellars": {"web", "vines"},
    "caves": {"stalactite", "vines", "crystal"},
    "forge": {"chain", "duct"},
    "throne": {"carpet"},
}
FEATURE_THINGS = {RoomKind.TREASURE: {"chest"}, RoomKind.BED: {"bed"}, RoomKind.STAIRS: {"stairs"}}
# A miner is only remembered here.
NOT_MEANT_AS_SEEN = {"room.caves.treasure.miners_cache": {"miner", "minero"}}


def words_for(things):
    return {word for thing in things for word in NOUNS.get(thing, "").split()}


def nouns_in(line):
    return {word for word in words_for(NOUNS) if re.search(rf"\b{word}(e?s)?\b", line.lower())}


def things_in(region, layer):
    place, number = re.fullmatch(r"([a-z]+)(\d+)", layer).groups()
    groups = HANGINGS if place == "above" else FURNITURE
    return {name for name, _, _ in groups[region][int(number)]}


def every_setting(region):
    return [(kind, setting) for kind in KINDS for setting in settings_for(region, kind)]


def drawn(draw, *arguments):
    canvas = pygame.Surface(SIZE, depth=32)
    draw(canvas, *arguments)
    return pygame.surfarray.array2d(canvas) & 0xFFFFFF


def share_shown(picture, region, layer, covered=()):
    """How much of a layer is in the picture, in whichever bare room it fits better."""
    shares = []
    for variant in range(CHAMBER_VARIANTS):
        alone = drawn(painting(region_atlas(region, f"chamber{variant}")).layer(layer).draw)
        shown = (alone != 0) & (picture == alone)
        for area in covered:
            shown[area] = False
        shares.append(shown.sum() / (alone != 0).sum())
    return max(shares)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_settings_and_the_texts_are_the_same_rooms(language):
    keys = {setting.key for region in REGIONS for _, setting in every_setting(region)}
    written = {key for key in catalogue(language).templates if re.match(r"room\.(?!mark\.)", key)}
    assert written == {f"{key}.{form}" for key in keys for form in ("name", "about")}


@pytest.mark.parametrize(("region", "language"), list(itertools.product(REGIONS, LANGUAGES)))
def test_a_text_names_its_own_furniture_and_no_other(region, language):
    text = catalogue(language)
    for kind, (key, furniture) in every_setting(region):
        line = f"{text(f'{key}.name')} {text(f'{key}.about')}"
        named = nouns_in(line) - NOT_MEANT_AS_SEEN.get(key, set())
        groups = [things_in(region, layer) for layer in furniture]
        shown = BARE_ROOMS[region].union(FEATURE_THINGS.get(kind, ()), *groups)
        assert named <= words_for(shown), key
        assert all(named & words_for(group) for group in groups), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_mark_names_only_the_feature_that_bears_it(language):
    for mark, things in {"start": (), "fought": (), "opened": ("chest",), "slept": ("bed",)}.items():
        assert nouns_in(" ".join(catalogue(language).templates[f"room.mark.{mark}"])) <= words_for(things)


@pytest.mark.parametrize("region", REGIONS)
def test_nothing_hides_the_furniture_that_a_text_names(region):
    looks = list(itertools.product(range(CHAMBER_VARIANTS), (frozenset(), frozenset(DOOR_SPOTS)), (0, 1)))
    for (kind, setting), (variant, doors, used) in itertools.product(every_setting(region), looks):
        picture = drawn(Chamber(region, kind, doors, variant, setting.furniture).draw, 0.0, used)
        covered = (MINIMAP, FIGURE) if kind is RoomKind.TREASURE else (MINIMAP,)
        for layer in setting.furniture:
            assert share_shown(picture, region, layer, covered) > 0.85, (setting.key, variant, doors, used)


@pytest.mark.parametrize("floor", [1, 4, 7, 10])
def test_a_floor_draws_the_rooms_that_it_describes_and_repeats_as_few_as_it_can(floor):
    text, run, names = catalogue("en"), begin(start_floor=floor).run, {}
    for room in run.map.rooms:
        enter_room(run, room.id)
        settings = settings_for(run.region, room.kind)
        (setting,) = (each for each in settings if text(f"{each.key}.name") == room_name(run, text))
        assert room_description(run, text).startswith(text(f"{setting.key}.about"))
        picture = drawn(draw_chamber, run, 0.0)
        assert all(share_shown(picture, run.region, layer) > 0.85 for layer in setting.furniture), setting.key
        names.setdefault(tuple(settings), []).append(setting.key)
    assert all(len(set(met)) == min(len(met), len(settings)) for settings, met in names.items())


@pytest.mark.parametrize("region", REGIONS)
def test_a_region_has_rooms_enough(region):
    assert len(SETTINGS[region]["plain"]) >= 8
    assert len(SETTINGS[region]["treasure"]) >= 3


@pytest.mark.parametrize("furniture", [("left99",), ("right1",), ("left0", "left2")])
def test_furniture_that_a_room_cannot_show_is_refused(furniture):
    with pytest.raises(ContentError, match="cannot show"):
        Chamber("cellars", "bed", frozenset(), 0, furniture)
