"""Titles and names that come out of other people's files."""

_LONGEST_LABEL = 80


def as_label(text: str) -> str:
    """A stranger's words as one short line that is safe to show."""
    spaced = " ".join(text[: 4 * _LONGEST_LABEL].split())
    return "".join(filter(str.isprintable, spaced))[:_LONGEST_LABEL]
