"""How the rules say no."""

from game.core.errors import GameError
from game.core.text import Catalogue, catalogue, plain


class Refused(GameError):
    """An action that the rules do not allow. Nothing has changed.

    `key` is the text key of the reason. A field that is itself a text key stands for that text.
    """

    def __init__(self, key: str, **fields: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.fields = fields

    def explain(self, text: Catalogue) -> str:
        """The reason, in a player's language."""
        worded = {name: text(str(v)) if str(v) in text else v for name, v in self.fields.items()}
        return text(self.key, **worded)

    def __str__(self) -> str:
        return plain(self.explain(catalogue("en")))


def enforce(refusal: Refused | None) -> None:
    if refusal:
        raise refusal
