from types import SimpleNamespace

import pytest

from game.mods.sound_checks import _early_loop_tag


@pytest.mark.parametrize(
    ("tags", "named"),
    [
        ({"loopstart": "44100", "looplength": "44100"}, "LOOPLENGTH"),
        ({"loop_end": "0:02.5"}, "LOOPEND"),
        ({"loopstart": "44100", "looplength": "132300"}, ""),
        ({"loopstart": "44100"}, ""),
        ({"loopend": "soon", "encoder": "1"}, ""),
    ],
)
def test_only_a_tag_that_loops_before_the_end_is_a_fault(tags, named):
    header = SimpleNamespace(duration=4.0, other={name: [value] for name, value in tags.items()})
    assert _early_loop_tag(header) == named
