"""A player's career, which is kept in progress.json."""

from pathlib import Path

from game.core.units import MEGABYTE
from game.storage.documents import convert, read_json
from game.storage.formats import Format
from game.systems.career.career import Career

CAREER_FORMAT = Format()
LARGEST_CAREER_BYTES = 16 * MEGABYTE
"""Each run that ends adds some 30."""


def read_career(path: Path) -> Career:
    return convert(read_json(path, CAREER_FORMAT, LARGEST_CAREER_BYTES), Career, path)
