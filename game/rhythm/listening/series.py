"""Arithmetic on series of numbers, which every step of the listener shares."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from game.core.progress import Progress

Series = NDArray[np.float64]
Samples = NDArray[np.float32]
WholeNumbers = NDArray[np.intp]
Flags = NDArray[np.bool_]
TINY = 1e-12
"""Keeps a division by nothing finite."""
_STEPS_BETWEEN_REPORTS = 256


def steps(count: int, progress: Progress) -> Iterator[int]:
    """`range(count)` for a loop of short steps, which reports now and then."""
    for step in range(count):
        if step % _STEPS_BETWEEN_REPORTS == 0:
            progress(step / count)
        yield step


def moving_mean(values: Series | Samples, reach: int) -> Series:
    """Of each value and `reach` more on either side, or as many as there are."""
    # In place where it can be: for the longest songs, each copy is 10 MB.
    size = 2 * reach + 1
    sums = np.zeros(len(values) + size)
    sums[reach + 1 : reach + 1 + len(values)] = values
    np.cumsum(sums, out=sums)
    means = sums[size:] - sums[:-size]
    means /= size
    ends = np.union1d(np.arange(min(reach, len(values))), np.arange(max(0, len(values) - reach), len(values)))
    means[ends] *= size / (np.minimum(ends + reach + 1, len(values)) - np.maximum(ends - reach, 0))
    return means


def blurred(values: Series | Samples, reach: int) -> Series:
    """Under a bell that ends just beyond `reach` on either side."""
    bell = np.hanning(2 * reach + 3)[1:-1]
    return np.convolve(values, bell / bell.sum())[reach : reach + len(values)]


def along(scores: Samples, path: WholeNumbers) -> Samples:
    """From each row, the score in the path's column."""
    return scores[np.arange(len(path)), path]


def best_path(scores: Samples, costs: Callable[[int], Series], progress: Progress) -> WholeNumbers:
    """The column in each row for the highest sum of scores, less `costs(row)[column, column before]`."""
    columns = np.arange(scores.shape[1])
    totals = np.zeros(len(columns))
    came_from = np.empty(scores.shape, np.int16)
    for row in steps(len(scores), progress):
        options = totals - costs(row)
        came_from[row] = before = options.argmax(axis=1)
        totals = options[columns, before] + scores[row]
    path = np.empty(len(scores), np.intp)
    column = totals.argmax()
    for row in reversed(range(len(scores))):
        path[row], column = column, came_from[row, column]
    return path
