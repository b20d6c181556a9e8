"""The errors that are shown to a person as they are."""


class GameError(Exception):
    """Something that a player or designer can mend. Its message is one plain line naming the cause."""


class Invalid(GameError, ValueError):
    """A value that the rules have no place for. As a ValueError, it also fails the decoding of a file."""
