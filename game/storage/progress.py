"""The file that holds a player's career."""

from pathlib import Path

from game.storage.documents import convert, read_json
from game.storage.formats import Format
from game.systems.career.career import Career

PROGRESS_FORMAT = Format()
LARGEST_PROGRESS_BYTES = 16_000_000
"""Each run that ends adds some 30."""


def read_progress(path: Path) -> Career:
    return convert(read_json(path, PROGRESS_FORMAT, LARGEST_PROGRESS_BYTES), Career, path)
