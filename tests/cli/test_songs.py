"""--song, --recital and inspect with plain music."""

import json

import numpy as np
import pytest
import soundfile

from tests.cli.songs import write_song

RATE_HZ = 48_000


@pytest.fixture
def drums(here):
    """Ten seconds at 150 BPM, from 100 ms on."""
    since_beat = (np.arange(10 * RATE_HZ) / RATE_HZ - 0.1) % 0.4
    noise = np.random.default_rng(1).uniform(-0.3, 0.3, len(since_beat))
    with soundfile.SoundFile(path := here / "tambor.flac", "w", RATE_HZ, 1) as file:
        file.title = "Redoble"
        file.write((noise + 0.6 * np.sin(600 * since_beat)) * np.exp(-since_beat / 0.03))
    return path


def test_inspect_gives_the_title_and_every_beat_and_writes_nothing(tontuna, drums, here):
    found = json.loads(tontuna("inspect", drums).out)
    assert (found["title"], found["bpm"]) == ("Redoble", pytest.approx(150, abs=0.2))
    assert found["beats_ms"] == pytest.approx(list(range(100, 10_000, 400)), abs=2)
    assert 0.5 < found["confidence"] <= 1
    assert list(here.iterdir()) == [drums]


@pytest.mark.parametrize("line", ["inspect", "--headless --ticks 1 --song", "--recital --song"])
def test_another_format_is_refused_by_name(tontuna, here, line):
    (path := here / "a.mp3").write_bytes(b"\0\0\0\x20ftypM4A \0\0\0\0M4A mp42isom" + bytes(4000))
    result = tontuna(line, path)
    assert (result.status, result.out) == (2, "") and "M4A" in result.err


def test_a_recital_of_plain_music_is_recorded_and_replays_without_its_file(tontuna, drums, here):
    played = tontuna("--recital --headless --autoplay --record a.replay --song", drums).summary
    assert (played["outcome"], played["scenes"], played["recital"]["title"]) == (
        "victory",
        ["recital"],
        "Redoble",
    )
    assert played["notes_hit"] >= 0.7 * played["recital"]["notes"] > 0
    drums.unlink()
    replayed = tontuna("replay a.replay --headless")
    assert (replayed.status, replayed.summary) == (0, played)
    assert [path.name for path in here.iterdir()] == ["a.replay"]
    assert not list(here.parent.glob("tontuna*"))


def test_a_recital_needs_no_song(tontuna):
    summary = tontuna("--recital --headless --ticks 5 --seed 2").summary
    assert (summary["outcome"], summary["scenes"]) == ("stopped", ["recital"])
    assert summary["recital"]["notes"] > 100


def test_the_song_joins_the_list_unless_it_is_a_playtest(tontuna, drums, here):
    tontuna("--headless --ticks 1 --song", drums)
    assert not (here / "default").exists()
    assert tontuna("--headless --ticks 1 --data-dir mine --song", drums).summary["floor"] == 3
    assert "tambor.flac" in (here / "mine" / "library" / "list.json").read_text(encoding="utf-8")


def test_a_continued_run_has_its_song_again(tontuna, here):
    song = write_song(here)
    tontuna("--headless --ticks 1 --escape --data-dir mine --song", song)
    tontuna("--headless --ticks 1 --continue --data-dir mine --record a.replay")
    songs = json.loads((here / "a.replay").read_bytes())["songs"]
    assert songs["3"]["title"].startswith("Canción")


@pytest.mark.parametrize(
    "line", ["--recital --floor 3", "--recital --continue", "--song-difficulty Hard --song"]
)
def test_flags_that_make_no_sense_together_are_refused(tontuna, drums, line):
    result = tontuna(line, *[drums] * line.endswith("song"))
    assert result.status == 2 and line.split()[0] in result.err


@pytest.mark.parametrize("flags", ["", "--recital"])
def test_a_map_that_cannot_be_played_is_refused_before_a_window_opens(tontuna, here, flags):
    result = tontuna(f"{flags} --song-difficulty Nope --song", write_song(here, packed=True))
    assert result.status == 2 and "Nope" in result.err
    result = tontuna(f"{flags} --floor 3 --song" if not flags else f"{flags} --song", here)
    assert result.status == 2 and "is a folder" in result.err
    path = write_song(here)
    (here / "canción.ogg").write_bytes(b"junk" * 999)
    assert tontuna(f"{flags} --song", path).status == 2


def test_skipped_lines_and_objects_past_the_end_of_the_audio_are_both_told_of(tontuna, here):
    path = write_song(here)
    path.write_text(
        path.read_text(encoding="utf-8") + "0,0,soon,1,0\n0,0,9000,1,0\n0,0,9500,1,0\n", encoding="utf-8"
    )
    result = tontuna("--headless --ticks 1 --song", path)
    assert result.status == 0 and "2 objects are left out" in result.err and "'soon'" in result.err
