"""What can go wrong with a player's files, in a form that can be told in the player's language."""

from game.core.errors import GameError
from game.core.text import Catalogue, catalogue, plain


class Problem(GameError):
    """`key` names a template under "storage."."""

    def __init__(self, key: str, **fields: object) -> None:
        self.key = key
        self.fields = fields
        super().__init__(plain(self.told(catalogue("en"))))

    def told(self, text: Catalogue) -> str:
        return text(f"storage.{self.key}", **self.fields)


class Damaged(Problem):
    """The file is not what the game wrote."""


class TooNew(Problem):
    """A later version of the game wrote the file, so it must be left exactly as it is."""


def cause_of(error: OSError) -> str:
    return error.strerror or str(error)
