"""Looks: other colours for the hero's outfit."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from game.core.assets import own_assets
from game.view.dyes import read_dyes
from game.view.hero_look import HeroLook, portrait, small_picture, stage_picture
from game.view.palette import COLOURS, WHITE

pytestmark = pytest.mark.usefixtures("display")

DYES = list(read_dyes(own_assets())[0])
CLASSES = ["warrior", "mage", "rogue"]
RACES = ["human", "elf", "dwarf", "halfling", "orc"]
SKIN = {COLOURS[name] for name in ("skin1", "skin2", "wood4", "green1", "green2", "green3", "green4")}
HUMAN = HeroLook("human", "warrior", "female", "athletic", "sword")


def pixels(picture):
    return tuple(zip(*[iter(pygame.image.tobytes(picture.surface, "RGBA"))] * 4, strict=True))


@pytest.mark.parametrize("draw", [stage_picture, small_picture, portrait])
@pytest.mark.parametrize("hero_class", CLASSES)
def test_every_look_differs_from_the_others_and_keeps_to_the_palette(draw, hero_class):
    pictures = {pixels(draw(replace(HUMAN, hero_class=hero_class, dye=dye))) for dye in ["", *DYES]}
    assert len(pictures) == len(DYES) + 1
    assert {pixel[:3] for each in pictures for pixel in each if pixel[3]} <= set(COLOURS.values())


@pytest.mark.parametrize("draw", [stage_picture, small_picture])
def test_no_skin_is_dyed(draw):
    for race, hero_class, sex in product(RACES, CLASSES, ["female", "male"]):
        plain = HeroLook(race, hero_class, sex, "cuddly")
        pairs = zip(pixels(draw(plain)), pixels(draw(replace(plain, dye="frost"))), strict=True)
        assert all(before == after for before, after in pairs if before[:3] in SKIN), plain


def test_an_unknown_look_is_drawn_as_the_plain_one():
    assert pixels(stage_picture(replace(HUMAN, dye="tartan"))) == pixels(stage_picture(HUMAN))


@pytest.mark.parametrize("dye", DYES)
def test_the_small_hero_keeps_its_shape_and_its_white_rim(dye):
    picture = small_picture(replace(HUMAN, dye=dye))
    assert [pixel[3] for pixel in pixels(picture)] == [pixel[3] for pixel in pixels(small_picture(HUMAN))]
    outline = pygame.mask.from_surface(picture.surface).outline()
    assert {tuple(picture.surface.get_at(point))[:3] for point in outline} == {WHITE}


def test_the_large_hero_sparkles_in_a_hard_won_look():
    def frames(dye):
        return len({pixels(stage_picture(replace(HUMAN, dye=dye), "idle", step / 5)) for step in range(16)})

    assert frames("gold") > frames("moss") == frames("")
