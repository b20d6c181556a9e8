"""The window: shows a small canvas at a whole-number scale, and maps the pointer back onto it."""

import os
import sys

import pygame

from game.core.errors import GameError

Size = tuple[int, int]

_WAYLAND_VARIABLES = ("WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_RUNTIME_DIR")
_DESKTOP_MARGIN_PX = 48
"""What a window of automatic size leaves for its title bar. A 1366x768 laptop still gets 1280x720."""


def fit(canvas: Size, window: Size) -> pygame.Rect:
    """Where the canvas goes: centred, at a whole scale unless the window is smaller than the canvas."""
    scale = min(window[0] / canvas[0], window[1] / canvas[1])
    scale = int(scale) or scale
    area = pygame.Rect(0, 0, max(1, int(canvas[0] * scale)), max(1, int(canvas[1] * scale)))
    area.center = (window[0] // 2, window[1] // 2)
    return area


class Window:
    def __init__(self, canvas: pygame.Surface, title: str, *, hidden: bool = False) -> None:
        """A hidden window needs no display at all; pictures still load and draw."""
        self.canvas = canvas
        self._mode: tuple[bool, int] | None = None
        if hidden:
            os.environ["SDL_VIDEODRIVER"] = "dummy"
        # Otherwise Windows blurs the pixels on a high-DPI screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # SDL quietly falls back on a driver that shows nothing.
        asked_for_driver = "SDL_VIDEODRIVER" in os.environ
        is_wayland_absent = sys.platform == "linux" and not any(map(os.environ.get, _WAYLAND_VARIABLES))
        if is_wayland_absent:
            # If SDL tried it, Wayland's library would print an error of its own.
            os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm,offscreen")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise GameError(f"no window can be opened: {error}") from error
        if not asked_for_driver and pygame.display.get_driver() in ("offscreen", "dummy"):
            raise GameError("no display was found; start the game on a desktop, or add --headless")
        pygame.display.set_caption(title)

    @property
    def largest_scale(self) -> int:
        width, height = pygame.display.get_desktop_sizes()[0]
        return max(1, min(width // self.canvas.width, height // self.canvas.height))

    def set_mode(self, fullscreen: bool, scale: int) -> None:
        """Open or change the window. A scale of 0 picks one that suits the desktop."""
        if self._mode == (fullscreen, scale):
            return
        was_fullscreen = self._mode is not None and self._mode[0]
        self._mode = (fullscreen, scale)
        desktop = pygame.display.get_desktop_sizes()[0]
        if fullscreen:
            pygame.display.set_mode(desktop, pygame.FULLSCREEN)
            return
        if was_fullscreen:
            # A window manager ignores a new size that comes together with leaving fullscreen.
            pygame.display.set_mode(desktop, pygame.RESIZABLE)
        if scale:
            factor = min(scale, self.largest_scale)
            size = (self.canvas.width * factor, self.canvas.height * factor)
        else:
            size = fit(self.canvas.size, (desktop[0], desktop[1] - _DESKTOP_MARGIN_PX)).size
        pygame.display.set_mode(size, pygame.RESIZABLE)

    def set_pictures(self, icon: pygame.Surface, cursor: pygame.Surface, hotspot: Size) -> None:
        """The system draws the cursor, so that it never lags behind the hand."""
        pygame.display.set_icon(icon)
        scale = max(1, fit(self.canvas.size, self._screen().size).width // self.canvas.width)
        enlarged = pygame.transform.scale_by(cursor, scale)
        try:
            pygame.mouse.set_cursor((hotspot[0] * scale, hotspot[1] * scale), enlarged)
        except pygame.error:
            return  # Some video drivers have no cursors; the system's own arrow will do.

    def present(self) -> None:
        screen = self._screen()
        area = fit(self.canvas.size, screen.size)
        for border in _borders(screen.get_rect(), area):
            screen.fill((0, 0, 0), border)
        if screen.get_masks()[:3] == self.canvas.get_masks()[:3] and screen.get_bitsize() == 32:
            pygame.transform.scale(self.canvas, area.size, screen.subsurface(area))
        else:
            screen.blit(pygame.transform.scale(self.canvas, area.size), area)
        pygame.display.flip()

    def to_canvas(self, position: Size) -> Size:
        """The canvas pixel under a window position. The borders count as the nearest edge."""
        screen = self._screen()
        area = fit(self.canvas.size, screen.size)
        # On a high-DPI screen the pointer is measured in points, each of several pixels.
        points = pygame.display.get_window_size()
        x = (position[0] * screen.width // points[0] - area.x) * self.canvas.width // area.width
        y = (position[1] * screen.height // points[1] - area.y) * self.canvas.height // area.height
        return min(max(x, 0), self.canvas.width - 1), min(max(y, 0), self.canvas.height - 1)

    @staticmethod
    def _screen() -> pygame.Surface:
        screen = pygame.display.get_surface()
        assert screen is not None, "set_mode comes first"
        return screen


def _borders(whole: pygame.Rect, area: pygame.Rect) -> list[pygame.Rect]:
    return [
        pygame.Rect(0, 0, whole.width, area.top),
        pygame.Rect(0, area.bottom, whole.width, whole.height - area.bottom),
        pygame.Rect(0, area.top, area.left, area.height),
        pygame.Rect(area.right, area.top, whole.width - area.right, area.height),
    ]
