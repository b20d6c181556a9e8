"""Settings, as the game writes them and as people edit them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.storage.folder import DataFolder
from game.storage.problems import Problem
from game.storage.settings import Settings, read_settings
from tests.storage.playing import notices

WRITTEN = """{
 "version": 1,
 "language": "es",
 "music_volume": 35,
 "flashes": false,
 "bindings": {
  "dodge": ["key:q"],
  "skill": ["key:t"]
 },
 "shake": 10
}
"""
MEANT = Settings(
    language="es", music_volume=35, flashes=False, bindings={"dodge": ["key:q"], "skill": ["key:t"]}, shake=10
)


def loaded(data, raw):
    data.mkdir(exist_ok=True)
    (data / "settings.json").write_bytes(raw)
    folder = DataFolder(data)
    return folder.load_settings(), [str(problem) for problem in folder.take_problems()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_editors_encoding_and_line_ends_are_read(data, encoding):
    assert loaded(data, WRITTEN.replace("\n", "\r\n").encode(encoding)) == (MEANT, [])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("35", '"35"'),
        ("35", "35.0"),
        ("35,", "35"),
        ("35,", "35, // was 70"),
        ("10\n", "10,\n"),
        ('"key:t"]', '"key:t",],'),
        ('"key:q"],', '"key:q"]'),
        ("false", "False"),
        ('"es"', "es"),
        ('"es"', '" ES"'),
        ('"language": "es"', "'language': 'es'"),
        ('"language": "es"', "“language”: “es”"),
        (' "version": 1,', ' # "shake": 0'),
    ],
)
def test_a_slip_of_the_hand_with_one_meaning_is_understood(data, old, new):
    assert loaded(data, WRITTEN.replace(old, new).encode()) == (MEANT, [])


@pytest.mark.parametrize(
    "value", ["101", "-1", "35.5", '"loud"', "loud", "null", "[35]", "35%", "NaN", "1e999", ""]
)
def test_a_wrong_value_is_named_and_every_other_is_kept(data, value):
    settings, [told] = loaded(data, WRITTEN.replace("35", value).encode())
    assert settings == replace(MEANT, music_volume=Settings().music_volume)
    assert "'music_volume'" in told


def test_the_player_is_shown_each_bad_setting_and_the_good_ones_apply(launch, data):
    edited = WRITTEN.replace('["key:q"]', "7").replace("key:t", "key:nothing").replace("shake", "shaek")
    loaded(data, edited.encode())
    hands = launch(language=None)
    assert hands.context.text.language == "es"
    for name in ("bindings.dodge", "bindings.skill", "shaek"):
        assert f"«{name}»" in notices(hands)


def test_cut_off_settings_give_way_to_their_backup(data):
    folder = DataFolder(data)
    folder.save_settings(MEANT)
    folder.save_settings(Settings())
    folder.finish_writing()
    settings, told = loaded(data, WRITTEN[:40].encode())
    assert settings == MEANT
    assert "backup is used" in told[1]


def test_a_thousand_unknown_settings_do_not_bury_the_screen(data):
    unknown = "".join(f'"x{number}": 1,' for number in range(1000))
    settings, told = loaded(data, WRITTEN.replace("{", "{" + unknown, 1).encode())
    assert settings == MEANT
    assert 1 <= len(told) <= 12


def test_an_option_changed_in_the_menu_is_remembered(launch):
    hands = launch()
    hands.choose("menu.options", "options.flashes")
    hands.close()
    assert launch().context.settings == Settings(flashes=False)


@given(st.integers(0, len(WRITTEN)), st.integers(0, 5), st.text('{}[]",:\\ud80e.-\n', max_size=6))
def test_any_edit_gives_settings_or_a_plain_problem(tmp_path_factory, place, removed, typed):
    path = tmp_path_factory.getbasetemp() / "edited-settings.json"
    path.write_text(WRITTEN[:place] + typed + WRITTEN[place + removed :])
    try:
        settings = read_settings(path, lambda problem: None)
    except Problem as problem:
        assert path.name in str(problem)
    else:
        assert settings.shake == 10 or settings.language == "es"
