"""What tests ask of a text's template."""

from game.core.text import FIELD


def fields_of(template):
    """The fields that it prints. Those that only choose a form differ between languages."""
    return {match[1] for match in FIELD.finditer(template) if match[2] is None}
