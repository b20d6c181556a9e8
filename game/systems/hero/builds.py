"""The build that the game suggests for a race and class."""

from game.core.definitions import Definition
from game.rpg.attributes import Attribute, Count


class SuggestedBuild(Definition, frozen=True):
    """Raise CON until it is `constitution_lead` above the attribute that attacks, then each in turn."""

    attribute: Attribute | None = None
    """By default, that of the basic weapon."""
    constitution_lead: Count = 2
