import pygame
import pytest

from game.engine.window import Window, fit

CANVAS = (640, 360)


@pytest.mark.parametrize(
    ("window", "area"),
    [
        ((1920, 1080), (0, 0, 1920, 1080)),
        ((1366, 768), (43, 24, 1280, 720)),
        ((3440, 1440), (440, 0, 2560, 1440)),
        ((320, 400), (0, 110, 320, 180)),
    ],
)
def test_the_canvas_is_centred_at_a_whole_scale_where_one_fits(window, area):
    assert fit(CANVAS, window) == area


@pytest.mark.parametrize("size", [(640, 360), (1366, 768), (1281, 721), (700, 1000), (2000, 500)])
@pytest.mark.parametrize("pixel", [(0, 0), (639, 0), (0, 359), (639, 359), (321, 97)])
def test_a_click_lands_on_the_pixel_that_is_drawn_there(size, pixel):
    canvas = pygame.Surface(CANVAS)
    window = Window(canvas, "test")
    screen = pygame.display.set_mode(size)
    canvas.set_at(pixel, "white")
    window.present()
    (drawn,) = pygame.mask.from_threshold(screen, "white", (1, 1, 1)).get_bounding_rects()
    assert window.to_canvas(drawn.topleft) == window.to_canvas((drawn.right - 1, drawn.bottom - 1)) == pixel


def test_on_a_high_dpi_screen_a_point_is_several_pixels(monkeypatch):
    window = Window(pygame.Surface(CANVAS), "test")
    pygame.display.set_mode((2560, 1440))
    monkeypatch.setattr(pygame.display, "get_window_size", lambda: (1280, 720))
    assert [window.to_canvas(point) for point in ((640, 360), (1279, 719), (-5, 9000))] == [
        (320, 180),
        (639, 359),
        (0, 359),
    ]


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1366, 768), (1280, 720)), ((1920, 1080), (1280, 720)), ((2560, 1440), (1920, 1080))],
)
def test_a_window_is_as_large_as_suits_the_desktop_even_after_fullscreen(monkeypatch, desktop, size):
    modes, window = [], Window(pygame.Surface(CANVAS), "test")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    monkeypatch.setattr(pygame.display, "set_mode", lambda *mode: modes.append(mode))
    window.set_mode(fullscreen=True, scale=0)
    window.set_mode(fullscreen=False, scale=0)
    assert modes == [(desktop, pygame.FULLSCREEN), (desktop, pygame.RESIZABLE), (size, pygame.RESIZABLE)]
