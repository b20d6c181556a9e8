"""The system's own message box, for when the game's window can't be used."""

import contextlib

import pygame


def show_error(message: str) -> None:
    """With no display, nothing can be shown."""
    with contextlib.suppress(pygame.error):
        pygame.display.message_box("Error", message, message_type="error")
