import re

import pygame
import pytest

from game.core.assets import ASSETS, ContentError
from tools.assets.art.__main__ import SOURCES, SPRITES, main
from tools.assets.art.bake import bake_folder
from tools.assets.art.colours import INDEX, INK, KEYS, MATERIALS

TYPED = {index: key for key, index in KEYS.items()}
PLAIN = "size 4 2\nclip\noutline off\n"


@pytest.fixture
def bake(tmp_path):
    def bake_text(text):
        (tmp_path / "thing.art").write_text(text)
        return list(bake_folder(tmp_path))

    return bake_text


def typed(frame):
    return "/".join("".join(TYPED[index] for index in row) for row in frame.T)


def test_typed_pixels_are_outlined_and_trimmed_around_the_anchor(bake):
    (sheet,) = bake("size 10 10\npx 4,9 rh")
    assert typed(sheet.frames[0]) == ".kk./krhk/.kk."
    assert sheet.layout.anchor == (2, 2)


def test_bare_pixels_get_no_outline(bake):
    (sheet,) = bake("size 10 10\npx 4,9 rh bare")
    assert typed(sheet.frames[0]) == "rh"


@pytest.mark.parametrize(
    ("option", "change", "expected"),
    [
        ("", "part move 1,1", "..../.rh."),
        ("", "part hide; other show", "..../...w"),
        ("", "part scale 2,1", "rrhh/...."),
        ("", "part rotate 90 move 1,0", "r.../h..."),
        ("", "red3 becomes blue3", "nh../...."),
        ("m", "part move 1,0", ".rhh/...."),
        ("sym", "part move -1,0", "h..h/...."),
    ],
)
def test_a_pose_changes_its_group(bake, option, change, expected):
    (sheet,) = bake(
        f"{PLAIN}@part pivot 0,0\ngrid 0,0 rh {option}\n@other hidden\npx 3,1 w\n"
        f"pose changed: {change}\nanim idle 1 loop changed"
    )
    assert typed(sheet.frames[0]) == expected


def test_children_and_points_follow_their_parents(bake):
    (sheet,) = bake(
        f"{PLAIN}@arm\n@hand in arm\npx 0,0 r\npoint grip 0,0\n"
        "pose out: arm move 2,0\npose down: out; hand move 0,1\nanim wave 4 once rest down down"
    )
    assert typed(sheet.frames[1]) == "..../..r."
    assert sheet.layout.points == {"grip": [(0, 0), (2, 1)]}
    wave = sheet.layout.animations["wave"]
    assert (wave.frames, wave.fps, wave.loop) == ([0, 1, 1], 4, False)


def test_a_tied_point_stretches_its_shape(bake):
    (sheet,) = bake(
        f"{PLAIN}@end\n@all\nline red3 0,0 1,0@end\npose far: end move 2,0\nanim a 1 loop rest far"
    )
    assert [typed(frame) for frame in sheet.frames] == ["rr../....", "rrrr/...."]


def test_variants_bake_every_combination(bake):
    sheets = bake(
        f"{PLAIN}px 0,0 r\nvariant side left:\nvariant side right: all move 3,0\n"
        "variant dye red:\nvariant dye blue: red3 becomes blue3"
    )
    assert {sheet.name: typed(sheet.frames[0])[:4] for sheet in sheets} == {
        "thing_left_red": "r...",
        "thing_left_blue": "n...",
        "thing_right_red": "...r",
        "thing_right_blue": "...n",
    }


def test_icons_are_centred_one_frame_animations(bake):
    (sheet,) = bake("size 3 3\nicon ruby\n  r\nicon coin\n  h")
    assert sheet.layout.anchor == (1, 1)
    assert typed(sheet.frames[sheet.layout.animations["coin"].frames[0]]) == ".k./khk/.k."


def test_a_part_is_lit_from_the_top_left_and_set_off_from_the_one_beneath(bake):
    (sheet,) = bake("size 40 40\nclip\nball green 20,20 18,18\nball gold 20,20 5,5")
    frame, green = sheet.frames[0], MATERIALS["green"]
    assert green.index(frame[11, 11]) > green.index(frame[29, 29])
    assert frame[14, 20] == green[0]
    assert frame[1, 20] == INK


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bal red 1,1 2,2", "unknown statement 'bal'; did you mean 'ball'?"),
        ("ball mud 1,1 2,2", "unknown material 'mud'"),
        ("ball red 1,1", "a ball needs a centre and its radii"),
        ("limb red 1,1 2,2", "expected 3 numbers joined by commas, not '1,1'"),
        ("poly red 1,1 2,2 nan,3", "expected 2 numbers"),
        ("line red 1,1 2,2@leg", "unknown group 'leg'"),
        ("px 1,1 r?r", "unknown colour key '?'"),
        ("px 1,1", "expected rows of pixels"),
        ("material mud ink", "expected 'material NAME"),
        ("pose flat: all scale 1,0", "cannot scale by zero"),
        ("pose odd: all wobble", "unknown change 'wobble'"),
        ("anim idle 0 loop rest", "frames per second must be above zero"),
        ("anim idle 3 loop nap", "unknown pose 'nap'"),
        ("icon long\n  rrrrrrrrr", "'long' is larger than the size"),
        ("include thing.art", "'thing.art' includes itself"),
        ("include lost.inc", "there is no file 'lost.inc'"),
    ],
)
def test_a_mistake_names_its_file_line_and_cause(bake, line, cause):
    with pytest.raises(ContentError, match=re.escape(f"thing.art:3: {cause}")):
        bake(f"size 8 8\n# A comment.\n{line}")


def test_the_manuals_examples_bake(bake):
    manual = (ASSETS.parent / "docs" / "makers" / "art.md").read_text(encoding="utf-8")
    examples = re.findall(r"```\n(size .*?)```", manual, re.DOTALL)
    assert examples
    assert all(len(bake(example)[0].frames) > 1 for example in examples)


def test_the_command_writes_sheets_and_a_preview(tmp_path):
    preview = tmp_path / "preview.png"
    assert main(["bosses/king_portrait", "--preview", str(preview)], sprites=tmp_path) == 0
    assert pygame.image.load(tmp_path / "bosses" / "king_portrait.png").get_size() == (21, 21)
    assert pygame.image.load(preview).get_height() > 21 * 3


def test_the_command_reports_a_prefix_that_matches_nothing(tmp_path, capsys):
    assert main(["dragons/"], sprites=tmp_path) == 1
    assert "no source matches" in capsys.readouterr().err


@pytest.mark.parametrize("prefix", ["bosses/", "hero/small/head", "hero/stage/head_orc"])
def test_the_baked_sheets_match_their_sources(prefix, tmp_path):
    for sheet in bake_folder(SOURCES, prefix):
        sheet.save(tmp_path)
        layout, image = f"{sheet.name}.json", pygame.image.load(SPRITES / f"{sheet.name}.png")
        assert (tmp_path / layout).read_text() == (SPRITES / layout).read_text()
        assert pygame.image.tobytes(sheet.image(), "RGBA") == pygame.image.tobytes(image, "RGBA")


def test_no_key_or_shared_material_has_the_colours_of_bullets():
    shaded = [material for name, material in MATERIALS.items() if name not in INDEX]
    assert not {INDEX["shot1"], INDEX["shot2"]} & set(KEYS.values()).union(*shaded)
