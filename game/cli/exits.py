"""How the program ends: its exit statuses, and its last words."""

import sys

from game.core.text import plain

EXIT_FAILED = 1
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130


def complain(message: str) -> None:
    """Always one line, whatever a file's name or content has put in it."""
    print("tontuna:", " ".join(plain(message).splitlines()), file=sys.stderr)
