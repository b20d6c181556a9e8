"""The one kind of error that is shown to a person as it is."""


class GameError(Exception):
    """Something that a player or designer can mend. Its message is one plain line naming the cause."""
