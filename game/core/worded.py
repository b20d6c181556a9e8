"""Errors that a player may meet, and so must be able to read in their own language."""

from game.core.errors import GameError
from game.core.text import Catalogue, catalogue, plain


class WordedError(GameError):
    """`key` names a template under `section`. A field may be another such error. `str` gives English."""

    section = ""

    def __init__(self, key: str, **fields: object) -> None:
        self.key = key
        self.fields = fields
        super().__init__(plain(self.told(catalogue("en"))))

    def told(self, text: Catalogue) -> str:
        fields = {
            name: value.told(text) if isinstance(value, WordedError) else value
            for name, value in self.fields.items()
        }
        return text(f"{self.section}.{self.key}", **fields)
