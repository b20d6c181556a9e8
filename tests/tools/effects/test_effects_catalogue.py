import msgspec
import numpy as np
import pygame
import pytest

from game.core.assets import ASSETS
from game.view.sprites import SheetLayout
from tools.assets.art.colours import CLEAR, INDEX, KEYS
from tools.assets.effects.catalogue import DICE, EFFECTS, sheets

SHEETS = {sheet.name.removeprefix("effects/"): sheet for sheet in sheets()}
WARM = [index for name, index in INDEX.items() if name.startswith(("red", "gold", "skin", "shot"))]


@pytest.mark.parametrize("name", SHEETS)
def test_the_baked_files_are_up_to_date(name):
    path = ASSETS / "sprites" / "effects" / f"{name}.png"
    layout = msgspec.json.decode(path.with_suffix(".json").read_bytes(), type=SheetLayout)
    assert layout == SHEETS[name].layout
    baked, fresh = pygame.image.load(path), SHEETS[name].image()
    differing = np.any(pygame.surfarray.array3d(baked) != pygame.surfarray.array3d(fresh), axis=2)
    # Another platform's sine may tip a pixel that lies exactly on an edge.
    assert differing.mean() < 0.001


@pytest.mark.parametrize("name", SHEETS)
def test_no_frame_is_empty_or_cut_off(name):
    for frame in SHEETS[name].frames:
        assert frame.any()
        assert np.count_nonzero(frame) == np.count_nonzero(frame[1:-1, 1:-1])


@pytest.mark.parametrize("name", [effect.paint.__name__ for effect in EFFECTS])
def test_an_effect_plays_once_and_briefly(name):
    play = SHEETS[name].layout.animations["play"]
    assert not play.loop
    assert 0.25 <= len(play.frames) / play.fps <= 0.5


@pytest.mark.parametrize("name", ["poof", "spawn", "spark", "dust"])
def test_real_time_effects_cannot_pass_for_bullets(name):
    assert not np.isin(SHEETS[name].frames, WARM).any()


@pytest.mark.parametrize("name", DICE)
def test_a_resting_die_is_blank_where_its_number_goes(name):
    x, y = SHEETS[name].layout.anchor
    assert (SHEETS[name].frames[0][x - 3 : x + 4, y - 3 : y + 4] == KEYS[DICE[name].ramp[2]]).all()


@pytest.mark.parametrize("name", ["held_die", "held_die_chosen", "held_die_hot", "die_web"])
def test_a_held_die_has_room_for_two_digits(name: str) -> None:
    x, y = SHEETS[name].layout.anchor
    blank = KEYS[DICE[name].ramp[2]] if name in DICE else CLEAR
    # The corners of the digits' outline may touch an edge.
    assert (SHEETS[name].frames[0][x - 11 : x + 11, y - 8 : y + 6] == blank).mean() > 0.97


def test_the_aura_loops_without_a_jump() -> None:
    aura = SHEETS["champion_aura"]
    assert aura.layout.animations["play"].loop
    changes = (np.roll(aura.frames, 1, axis=0) != aura.frames).sum(axis=(1, 2))
    assert changes[0] < 1.2 * changes[1:].max()
