import random
from itertools import islice

import pytest

from game.rhythm.calibration import METRONOME, TAPS_NEEDED, offset_from_taps


def taps(offset_ms, scatter_ms):
    luck = random.Random(offset_ms)
    ticks = islice(METRONOME.accents_from(3000), TAPS_NEEDED)
    return [tick.ms + offset_ms + luck.gauss(0, scatter_ms) for tick in ticks]


@pytest.mark.parametrize("offset_ms", [-1000, -600, -40, 0, 35, 300, 650, 1000])
def test_an_offset_of_up_to_a_second_either_way_is_found(offset_ms):
    assert offset_from_taps(taps(offset_ms, 15)) == pytest.approx(offset_ms, abs=15)


def test_scattered_taps_are_refused():
    assert offset_from_taps(taps(0, 150)) is None
