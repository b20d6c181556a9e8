import os
import tracemalloc
import unicodedata
import zipfile
from contextlib import suppress

import pytest

from game.core.streams import Stream
from game.rhythm.beatmaps import (
    BeatmapError,
    PlayableMap,
    difficulties,
    is_beatmap,
    limits,
    load_song,
    sources,
    summary,
)
from game.rhythm.scheduler import compose
from game.rhythm.tiers import TIERS
from tests.rhythm.beatmaps.maps import circles, osu

TITLE = "Canción // uno: dos"


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Mis canciones ñ"
    folder.mkdir()
    return folder


@pytest.fixture
def load(tmp_path):
    def load(path, difficulty=None, length_ms=8000):
        return load_song(path, difficulty, tmp_path / "cache", lambda audio: length_ms)

    return load


def loose(folder, text):
    (folder / "map.osu").write_text(text, encoding="utf-8")
    return folder / "map.osu"


def packed(folder, members, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(folder / "set.osz", "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return folder / "set.osz"


def test_a_summary_needs_no_audio_and_gives_times_as_written(folder):
    assert summary(loose(folder, osu(version=4, timing=["0,299.895"]))) == {
        "title": TITLE,
        "artist": "Nadie",
        "difficulty": "Easy",
        "circles": 2,
        "sliders": 1,
        "spinners": 1,
        "first_object_ms": 1000,
        "bpm": 200.07,
        "difficulties": ["Easy"],
        "skipped_lines": 0,
    }


def test_a_loose_map_finds_its_audio_in_another_case_and_spelling_of_accents(folder, load):
    audio = folder / "Audio" / unicodedata.normalize("NFD", "CANCIÓN.OGG")
    audio.parent.mkdir()
    audio.touch()
    track = load(loose(folder, osu(audio="audio\\canción.ogg")))
    assert track.audio.samefile(audio)
    assert (track.title, track.length_ms, track.beat_at(9250)) == (TITLE, 8000, 18.5)


@pytest.mark.parametrize("tier", TIERS)
def test_notes_can_be_composed_all_round_a_songs_loop(folder, load, tier):
    track = load(packed(folder, {"a.osu": osu(), "song.ogg": b"x"}))
    for now_ms in range(0, 17_000, 700):
        notes = compose(track, now_ms, tier, Stream(1))
        assert len(notes) == tier.notes


def test_a_set_lists_its_playable_maps_easiest_first(folder, load):
    members = {
        "set/a.osu": osu(name="Hard", objects=circles(*range(0, 8000, 250))),
        "set/b.OSU": osu(),
        "set/c.osu": osu(objects=circles(1, 2, 3, 4, 5)),
        "set/drums.osu": osu(name="Oni", mode=1),
        "set/mute.osu": osu(name="Mute", audio="gone.mp3"),
        "__MACOSX/set/._a.osu": b"\0\5\x16\7",
        "set/Song.OGG": b"sound",
    }
    path = packed(folder, members)
    assert difficulties(path) == [
        PlayableMap(name, TITLE, "Nadie", objects, "set/Song.OGG")
        for name, objects in [("Easy", 4), ("Easy (2)", 5), ("Hard", 32)]
    ]
    track = load(path, "Hard")
    assert (len(track.accents), track.audio.suffix, track.audio.read_bytes()) == (32, ".ogg", b"sound")
    with pytest.raises(BeatmapError, match="no difficulty 'Oni'; there is Easy, "):
        load(path, "Oni")


@pytest.mark.parametrize(
    ("name", "encoding"),
    # The second byte of ソ is a backslash, and é.ogg in Windows' old code page is no Shift-JIS at all.
    [("ñ", "utf-8"), ("音楽", "utf-8"), ("音楽", "cp932"), ("ソ①", "cp932"), ("ﾃｽ", "cp932"), ("é", "cp437")],
)
def test_an_archives_names_may_be_in_an_encoding_that_it_does_not_state(folder, load, name, encoding):
    raw = name.encode(encoding)
    blank = "@" * len(raw)
    members = {f"{blank}/{blank}.osu": osu(audio=f"{name}.ogg"), f"{blank}/{blank}.ogg": b"sound"}
    path = packed(folder, members, zipfile.ZIP_STORED)
    path.write_bytes(path.read_bytes().replace(f"{blank}/{blank}.".encode(), raw + b"/" + raw + b"."))
    assert load(path).audio.read_bytes() == b"sound"


def test_a_track_keeps_to_its_map_and_the_list_tells_of_skipped_lines(folder, load):
    path = packed(folder, {"a.osu": osu(objects=["what", *circles(500, 3500, 6500)]), "song.ogg": b"x"})
    track, (listed,) = load(path), difficulties(path)
    assert track.keeps_to_accents
    assert [each.ms for each in track.accents] == [each.ms for each in track.objects] == [500, 3500, 6500]
    assert listed.skipped_lines == summary(path)["skipped_lines"] == 1
    assert str(listed.skipped).startswith("set.osz/a.osu: 1 line could not be read")


def test_an_archives_audio_is_never_held_whole_and_is_unpacked_once(folder, load):
    path = packed(folder, {"a.osu": osu(), "song.ogg": bytes(20_000_000)})
    tracemalloc.start()
    first = load(path).audio.stat()
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak_bytes < 8_000_000
    assert load(path).audio.stat().st_mtime_ns == first.st_mtime_ns


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.OSZ", None, True),
        ("a.osu", b"", True),
        ("a.zip", b"PK\3\4", True),
        ("a.txt", osu().encode("utf-16"), True),
        ("a.mp3", b"ID3", False),
        ("a.mp3", None, False),
    ],
    ids=range(6),
)
def test_a_beatmap_is_told_from_music(folder, name, content, expected):
    if content is not None:
        (folder / name).write_bytes(content)
    assert is_beatmap(folder / name) == expected


@pytest.mark.parametrize("name", ["../out.ogg", "..\\out.ogg", "{root}/out.ogg", "x./../../out"])
def test_an_archive_writes_nothing_outside_the_cache(tmp_path, folder, load, name):
    name = name.format(root=tmp_path)
    path = packed(folder, {"a.osu": osu(audio=name), name: b"sound", "../extra.txt": b"x"})
    audio = load(path).audio
    assert audio.parent == tmp_path / "cache"
    assert {file for file in tmp_path.rglob("*") if file.is_file()} == {path, audio}


@pytest.mark.parametrize("name", ["../private.ogg", "{root}/private.ogg"])
def test_a_loose_map_cannot_name_audio_outside_its_folder(tmp_path, folder, name):
    (tmp_path / "private.ogg").touch()
    with pytest.raises(BeatmapError, match="is not beside the map"):
        difficulties(loose(folder, osu(audio=name.format(root=tmp_path))))


def test_the_cache_keeps_only_the_latest_songs(monkeypatch, tmp_path, folder, load):
    monkeypatch.setattr(sources, "UNPACKED_BYTES", 3)
    kept = []
    for number in range(5):
        kept.append(load(packed(folder, {"a.osu": osu(), "song.ogg": str(number)})).audio)
        os.utime(kept[-1], (number, number))
        (tmp_path / "cache" / "notes.txt").touch()
    assert set((tmp_path / "cache").iterdir()) == {*kept[2:], tmp_path / "cache" / "notes.txt"}


def test_a_cache_that_cannot_be_written_is_reported(tmp_path, folder, load):
    (tmp_path / "cache").touch()
    with pytest.raises(BeatmapError, match="cannot be unpacked into"):
        load(packed(folder, {"a.osu": osu(), "song.ogg": b"x"}))


@pytest.mark.parametrize(
    ("members", "length_ms", "message"),
    [
        ({"song.ogg": b"x"}, 8000, "set.osz: the archive holds no .osu map"),
        ({"a.osu": osu(mode=2)}, 8000, "set.osz/a.osu: this map is for osu!catch"),
        ({"a.osu": osu()}, 8000, "its audio, 'song.ogg', is not beside the map"),
        ({"a.osu": osu(audio="")}, 8000, "names no audio"),
        ({"a.osu": osu(), "song.ogg": b"x"}, 500, "lasts 0.5 s"),
        ({"a.osu": osu(), "song.ogg": b"x"}, 1e9, "2 seconds to 120 minutes"),
        ({"a.osu": bytes(limits.MAP_BYTES + 1)}, 8000, "'a.osu' is larger than the limit of 8 MB"),
        (
            {f"{n}.osu": bytes(6_000_000) for n in range(3)},
            8000,
            "its maps is larger than the limit of 16 MB",
        ),
        ({f"{n}.osu": "" for n in range(201)}, 8000, "limit of 200 maps"),
        ({str(n) * 30_000: "" for n in range(10, 50)}, 8000, "list of files is larger"),
    ],
)
def test_an_unplayable_set_is_refused_with_its_cause(folder, load, members, length_ms, message):
    with pytest.raises(BeatmapError, match=message):
        load(packed(folder, members), length_ms=length_ms)


@pytest.mark.parametrize(
    ("name", "limit"),
    [
        ("map.osu", "MAP_BYTES"),
        ("set.osz", "ARCHIVE_BYTES"),
        ("set.osz", "AUDIO_BYTES"),
    ],
)
def test_a_file_past_its_limit_is_refused(monkeypatch, folder, load, name, limit):
    monkeypatch.setattr(limits, limit, 100)
    (folder / "song.ogg").write_bytes(bytes(101))
    loose(folder, osu())
    packed(folder, {"a.osu": osu(), "song.ogg": bytes(101)})
    with pytest.raises(BeatmapError, match="larger than the limit"):
        load(folder / name)


def test_what_is_not_a_song_file_is_named_as_such(folder):
    with pytest.raises(BeatmapError, match=r"gone\.osz: there is no such file"):
        summary(folder / "gone.osz")
    with pytest.raises(BeatmapError, match=r"not an \.osu or \.osz file"):
        summary(folder)
    with pytest.raises(BeatmapError, match="zip it with Deflate"):
        summary(packed(folder, {"a.osu": osu()}, zipfile.ZIP_BZIP2))


def test_an_archive_cut_or_damaged_anywhere_does_no_worse_than_a_message(folder, load):
    path = packed(folder, {"a.osu": osu(), "song.ogg": b"sound"})
    whole = path.read_bytes()
    for place in range(len(whole)):
        path.write_bytes(whole[:place])
        with pytest.raises(BeatmapError, match="cut off or damaged"):
            load(path)
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :])
        with suppress(BeatmapError):
            assert load(path).audio.read_bytes() == b"sound"
