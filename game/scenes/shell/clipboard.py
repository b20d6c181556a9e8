"""Copying a line of text for the player."""

import pygame

from game.scenes.shell.context import Context


def copy_to_clipboard(context: Context, line: str) -> None:
    """Where there is no clipboard, the notice shows the line itself."""
    try:
        pygame.scrap.put_text(line)
    except pygame.error:
        context.notices.show(context.text("sharing.not_copied", line=line), bad=True)
    else:
        context.notices.show(context.text("sharing.copied"))
