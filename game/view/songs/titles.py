"""A track's title in the player's language."""

import re

from game.core.text import Catalogue
from game.rhythm.tracks import Track


def title_of_track(track: Track, text: Catalogue) -> str:
    """Found by the title and not the id, so a mod's replacement keeps its own. So does a player's song."""
    key = "track." + re.sub(r"\W+", "_", track.title.lower())
    return text(key) if key in text and not (track.source or track.is_silent) else track.title
