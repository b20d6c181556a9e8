import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def display():
    """Pictures can be converted only once a display mode is set."""
    pygame.display.init()
    return pygame.display.get_surface() or pygame.display.set_mode((640, 360))


@pytest.fixture
def bare_heroes(monkeypatch):
    """Call it, and the game's own content is that of tests/bare.py until the test ends."""
    from game.systems.content.editions import own_content
    from tests.bare import bare_content

    def strip():
        bared = bare_content()
        # The cache tells apart an edition that is given from one that is left out.
        for content in (own_content(), own_content(bared.edition)):
            for shelf in ("relics", "feats", "races", "weapons", "armours"):
                monkeypatch.setattr(content, shelf, getattr(bared, shelf))

    return strip


@pytest.fixture
def open_game(tmp_path, bare_heroes):
    """Opens the real game on a data folder of the test's own; it may be opened again after closing.

    Its heroes meet no relics and have no traits, unless it is opened with `bare=False`.
    """
    from game.scenes.menus.wishes import Wishes
    from tools.driving.hands import Hands

    opened = []

    def open_(language="en", bare=True, **wishes):
        if bare:
            bare_heroes()
        opened.append(Hands(tmp_path / "data", Wishes(**{"seed": 1, **wishes}), language))
        opened[-1].frames_between_drawings = 12
        return opened[-1]

    yield open_
    for hands in opened:
        hands.close()


@pytest.fixture
def hands(open_game):
    return open_game()


@pytest.fixture
def pad(hands):
    from tools.driving.virtual_pad import VirtualPad

    plugged = VirtualPad()
    hands.wait()
    yield plugged
    plugged.unplug()
