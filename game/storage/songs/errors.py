"""What the library refuses, in a form that can be told in the player's language."""

from game.core.worded import WordedError


class SongError(WordedError):
    """Also a notice about a song that can be played nonetheless."""

    section = "songs.error"
