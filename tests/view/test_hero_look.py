from dataclasses import replace
from itertools import product

import pygame
import pytest

from game.core.assets import ContentError
from game.view.hero_look import HeroLook, portrait, small_picture, stage_picture
from game.view.palette import WHITE

pytestmark = pytest.mark.usefixtures("display")

WEAPONS = ["sword", "axe", "greatsword", "greataxe", "hammer", "maul"]
WEAPONS += ["dagger", "spear", "bow", "staff", "wand", "scroll"]
LOOKS = [
    HeroLook(*choices)
    for choices in product(
        ["human", "elf", "dwarf", "halfling", "orc"],
        ["warrior", "mage", "rogue"],
        ["female", "male"],
        ["athletic", "slim", "cuddly"],
    )
]
HUMAN = HeroLook("human", "warrior", "female", "athletic")
ANIMATIONS = [
    *product([stage_picture], ["idle", "move", "attack", "cast", "defend", "hurt", "fallen", "victory"]),
    *product([small_picture], ["idle", "move", "attack", "hurt", "dodge", "fallen"]),
]


def pixels(picture):
    return pygame.image.tobytes(picture.surface, "RGBA")


@pytest.mark.parametrize("draw", [stage_picture, small_picture])
def test_every_choice_at_creation_shows(draw):
    assert len({pixels(draw(look)) for look in LOOKS}) == len(LOOKS)


@pytest.mark.parametrize("draw", [stage_picture, small_picture])
@pytest.mark.parametrize("hand", ["right", "left"])
def test_every_weapon_shows_in_either_hand(draw, hand):
    pictures = {pixels(draw(replace(HUMAN, **{hand: kind}))) for kind in [None, *WEAPONS]}
    assert len(pictures) == len(WEAPONS) + 1


@pytest.mark.parametrize(("draw", "animation"), ANIMATIONS)
@pytest.mark.parametrize("weapon", [None, "sword", "maul", "bow", "staff"])
def test_every_animation_moves(draw, animation, weapon):
    look = replace(HUMAN, right=weapon)
    assert len({pixels(draw(look, animation, step / 20)) for step in range(20)}) > 1


@pytest.mark.parametrize(
    ("draw", "heights"), [(stage_picture, range(70, 80)), (small_picture, range(22, 28))]
)
def test_a_human_stands_on_the_anchor_at_the_stated_height(draw, heights):
    picture = draw(HUMAN)
    assert picture.anchor[1] in heights
    assert 0 <= picture.surface.get_height() - picture.anchor[1] <= 2


def test_the_fallen_hero_stays_down():
    fallen = stage_picture(HUMAN, "fallen", 5)
    assert fallen is stage_picture(HUMAN, "fallen", 50)
    assert fallen.anchor[1] < stage_picture(HUMAN).anchor[1] / 2


def test_the_small_hero_has_a_white_rim():
    surface = small_picture(HUMAN).surface
    assert {tuple(surface.get_at(point))[:3] for point in pygame.mask.from_surface(surface).outline()} == {
        WHITE
    }


def test_portraits_are_centred_and_tell_race_class_and_sex():
    portraits = [portrait(look) for look in LOOKS if look.body == "slim"]
    assert {(picture.surface.get_size(), picture.anchor) for picture in portraits} == {((32, 32), (16, 16))}
    assert len(set(map(pixels, portraits))) == len(portraits)


def test_a_look_that_was_never_drawn_names_the_missing_sheet():
    with pytest.raises(ContentError, match="warrior_gnome_athletic"):
        stage_picture(replace(HUMAN, race="gnome"))
