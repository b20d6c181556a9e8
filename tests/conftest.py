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
