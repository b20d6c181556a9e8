"""What the rules tell the rest of the game."""

import msgspec


class Event(msgspec.Struct, frozen=True):
    """Something that has happened. Rules emit events; drawing, sound and the chronicle consume them."""
