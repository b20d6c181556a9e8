"""What can go wrong with a player's files, in a form that can be told in the player's language."""

from game.core.worded import WordedError

_LONGEST_CAUSE = 160


class Problem(WordedError):
    section = "storage"


class Missing(Problem):
    """There is no such file."""


class Damaged(Problem):
    """The file is not what the game wrote."""


class TooNew(Problem):
    """A later version of the game wrote the file, so it must be left exactly as it is."""


class Lacking(Problem):
    """The file is sound, but names content that is not there. It stays, to be opened when that returns."""


def cause_of(error: Exception) -> str:
    """Short and on one line, although a decoder's message may quote any amount of the file."""
    cause = (error.strerror if isinstance(error, OSError) else None) or str(error)
    return printable(cause, _LONGEST_CAUSE)


def printable(words: str, longest: int) -> str:
    shown = "".join(character if character.isprintable() else "?" for character in words[:longest])
    return shown + "..." * (len(words) > longest)
