import re

import pytest

from game.core.assets import ContentError
from game.core.text import LANGUAGES, catalogue
from game.rpg import Refused, library
from game.rpg.heroes import make_hero
from game.rpg.origins import HeroChoices
from tests.modding import edited, modded
from tests.rpg.makers import (
    CLASSES,
    HIT,
    PLAIN,
    RACES,
    Loaded,
    hero,
    target,
)

ADDITIONS = {
    "races": """[giant]
        attributes = { str = 7, dex = 1, con = 1, int = 1 }
        effects = [{ change = "strength", percent = 50 }]
        weapon = "morning_star"
    """,
    "classes": """[brute]
        signature = "wallop"
        weapon_kinds = ["flail", "dagger", "wand"]
        skill_kinds = ["physical_basic"]
    """,
    "realtime": "cast.skill_recharge_seconds.wallop = 9",
    "weapon_kinds": '[flail]\nattribute = "str"\nhands = 2',
    "weapons": '[morning_star]\nkind = "flail"\nbonuses = [0, 5]',
    "skills": '[wallop]\nkind = "signature"\nblow = { percent = 300, pierces = true }',
}


def test_a_new_race_class_weapon_and_skill_need_only_content(tmp_path):
    content = modded(tmp_path, **ADDITIONS)
    choices = HeroChoices(name="Ana", race="giant", character_class="brute", points={"str": 3, "con": 3})
    giant, foe = make_hero(content, choices, Loaded(*[4] * 4)), target(index=15)  # STR 10, strength 150
    result = giant.attack(foe, content.skills["wallop"], Loaded(HIT, 4, 2, PLAIN))
    assert (result.life_lost, foe.armour_index) == (38, 15)  # (15 - 5) x 3 x 1.30 x 0.97 = 37.8
    with pytest.raises(Refused):
        hero().learn(content.skills["wallop"])


@pytest.mark.parametrize(
    ("file", "good", "bad", "named"),
    [
        ("races", '"life"', '"live"', "races.toml.*dwarf.*change.*live"),
        ("races", "str = 2, ", "", "races.toml.*human.*attributes"),
        ("races", '"oak_staff"', '"oak_stuff"', "races.toml.*elf.*weapon.*oak_stuff"),
        ("classes", '"wand"', '"wandd"', "classes.toml.*mage.*weapon_kinds.*wandd"),
        ("classes", "[mage]", "[mage", "classes.toml.*line"),
        ("skills", 'race = "orc"', 'race = "ork"', "skills.toml.*undying_rage.*race.*ork"),
        ("skills", 'blow = { source = "fists" }', "", "skills.toml.*punch.*blow"),
        ("armours", "bonus = 3", "bonus = 4", "armours.toml.*salamander_scale.*bonus"),
        ("armours", "index = ", "index = 16", "armours.toml.*index"),
        ("armours", "bonus = 1", "bonus = 2", "floors.2.*found_armour_percent.*armours.toml"),
        ("weapons", "[0, 2]", "[2, 0]", "weapons.toml.*short_sword.*bonuses"),
        ("items", "teaches = true", "", "items.toml.*tome.*teaches"),
        ("moves", "poison = 2", "stuns = true", "moves.toml.*spore_cloud.*stuns"),
        ("moves", '"intellect"', '"both_weapons"', "moves.toml.*glimmer.*source"),
        ("monsters", '"cleaver"', '"clever"', "monsters.toml.*rat_butcher.*moves.*clever"),
        ("monsters", '"caves"', '"cave"', "monsters.toml.*crystal_crab.*region"),
        ("monsters", "is_king = true", "", "monsters.toml.*king"),
        ("floors", "[50, 50, 0, 0]", "[50, 40, 0, 0]", "floors.toml.*found_armour_percent"),
        ("floors", "bonuses = [4, 5]", "bonuses = [4, 6]", "floors.toml.*floors.10.*found_weapon_bonuses"),
    ],
)
def test_bad_content_is_refused_with_its_file_and_field(tmp_path, file, good, bad, named):
    with pytest.raises(ContentError, match=named):
        modded(tmp_path, **{file: edited(file, good, bad)})


def test_there_is_enough_of_everything():
    content = library()
    assert (tuple(content.races), tuple(content.classes)) == (RACES, CLASSES)
    assert len(content.monsters.keys() - {"king"}) >= 21
    assert len(content.weapons) >= 24
    assert len(content.armours) >= 9
    assert len(content.items) >= 12
    assert len(content.skills.keys() - {"punch"}) >= 12


def test_every_monster_has_a_move_of_its_own():
    monsters = library().monsters.values()
    for monster in monsters:
        others = {move for each in monsters if each is not monster for move in each.moves}
        assert set(monster.moves) - others, monster.id


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_content_is_named_and_described(language):
    content = library()
    shelves = {
        "race": content.races,
        "class": content.classes,
        "skill": content.skills,
        "weapon_kind": content.weapon_kinds,
        "weapon": content.weapons,
        "armour": content.armours,
        "item": content.items,
        "move": content.moves,
        "monster": content.monsters,
    }
    keys = [
        f"{kind}.{each}.{form}" for kind in shelves for each in shelves[kind] for form in ("name", "about")
    ]
    keys += [
        f"{kind}.{each}.a"
        for kind in ("race", "weapon", "armour", "item", "monster")
        for each in shelves[kind]
    ]
    assert [key for key in keys if key not in catalogue(language)] == []


def figures_of(entry):
    """The numbers that a player must be told."""
    figures = [getattr(entry, "damage", 0)]
    if blow := getattr(entry, "blow", None):
        figures += [blow.percent, blow.extra_critical_percent, blow.poison]
    if aid := entry.aid:
        figures += [
            aid.life,
            aid.life_percent,
            aid.armour_index,
            aid.attack,
            aid.defence,
            *aid.attributes.values(),
        ]
    if focus := getattr(entry, "focus", None):
        figures += [focus.next_attack, *(effect.percent for effect in focus.effects)]
    else:
        figures.append(getattr(entry, "recharge_turns", 0))
    if revival := getattr(entry, "revival", None):
        figures += [revival.life_percent, revival.attack]
    return set(figures) - {0, 100}


@pytest.mark.parametrize("language", LANGUAGES)
def test_descriptions_give_the_numbers_that_the_content_has(language):
    for entry in (*library().skills.values(), *library().items.values()):
        about = catalogue(language)(f"{entry.key}.about")
        assert figures_of(entry) <= set(map(int, re.findall(r"\d+", about))), about
