"""A mod's looks."""

import pytest

from game.cli import main
from tests.modding import write_mod

RAMP = '["red1", "red2", "red3", "red4"]'
TARTAN = {
    "feats": '[clan]\nyardstick = "runs"\nlook = "tartan"',
    "sprites/looks.toml": f"[tartan]\ncloth = {RAMP}\nlining = {RAMP}",
    "text/en/clan.toml": '[feat.clan]\nname = "Clan"\nabout = "Play."\n[look]\ntartan.name = "Tartan"',
}


def test_a_mod_may_add_a_look(tmp_path):
    assert main(["check", str(write_mod(tmp_path / "mine", TARTAN))]) == 0


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("feats", "tartan", "mos", "[clan], look: looks.toml has no 'mos'; did you mean 'moss'?"),
        ("sprites/looks.toml", "red4", "red9", "sprites/looks.toml, [tartan]: the palette has no 'red9'"),
        ("sprites/looks.toml", "red4", "shot1", "shot1 is for hostile bullets only"),
        ("text/en/clan.toml", 'tartan.name = "Tartan"', "", "text/en has no look.tartan.name"),
    ],
)
def test_check_reports_a_faulty_look(tmp_path, capsys, file, old, new, fault):
    files = TARTAN | {file: TARTAN[file].replace(old, new)}
    assert main(["check", str(write_mod(tmp_path / "mine", files))]) == 2
    assert fault in capsys.readouterr().err
