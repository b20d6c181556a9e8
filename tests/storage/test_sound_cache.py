import errno
import io
import shutil
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import pytest
import soundfile

import game
from benchmarks.song_files import write_song
from game.core.progress import Cancelled
from game.rhythm.recordings import RecordingError
from game.storage import sound_cache
from game.storage.sound_cache import HELD_SONGS, SoundCache


@pytest.fixture(autouse=True)
def temporary(monkeypatch, tmp_path):
    """Stands in for the system's temporary folder."""
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.fixture
def song(tmp_path):
    return lambda name="song", seconds=2: write_song(tmp_path / f"{name}.wav", "wav", 44_100, 1, seconds)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "cache"


def files_in(folder):
    return {
        path
        for path in folder.rglob("*")
        if path.is_file() and path.stat().st_size and path.suffix != ".lock"
    }


def test_a_song_is_decoded_once_until_its_file_changes(monkeypatch, folder, song):
    first, audio = SoundCache(folder), song()
    playable = first.playable(audio)
    first.close()
    with monkeypatch.context() as patch:
        patch.delattr(sound_cache, "read_blocks")
        assert SoundCache(folder).playable(audio) == playable
    assert soundfile.info(SoundCache(folder).playable(song(seconds=3))).frames == 3 * 44_100


@pytest.mark.parametrize(
    ("from_ms", "length_ms", "seconds"), [(1000, 1000, 1), (9000, 2000, 2), (0, 9000, 3)]
)
def test_an_excerpt_fades_and_stays_within_the_song(folder, song, from_ms, length_ms, seconds):
    clip = np.abs(soundfile.read(SoundCache(folder).excerpt(song(seconds=3), from_ms, length_ms))[0])
    assert len(clip) == seconds * 44_100
    assert clip[:100].max() < 0.001 > clip[-100:].max() and clip[22_050, 0] > 0.5


def test_those_used_longest_ago_go_first(folder, song):
    songs, playables = [song(name) for name in "abc"], {}
    size_bytes = 0
    for audio in (songs[0], songs[1], songs[0], songs[2]):
        cache = SoundCache(folder, 2 * size_bytes)
        playables[audio] = cache.playable(audio)
        size_bytes = playables[audio].stat().st_size
        cache.close()
    assert files_in(folder) == {playables[songs[0]], playables[songs[2]]}


def test_the_last_songs_of_every_running_game_are_spared_whatever_is_previewed(folder, song):
    one, other = SoundCache(folder, 0), SoundCache(folder, 0)
    playables = [one.playable(song(number)) for number in range(HELD_SONGS + 1)]
    clips = [one.excerpt(song(number), 0, 100) for number in range(3)]
    others = other.playable(song())
    assert files_in(folder) == {*playables[1:], *clips[1:], others}


def test_threads_and_two_games_may_ask_for_one_song_at_once(folder, song):
    audio, caches = song(), [SoundCache(folder, 0), SoundCache(folder, 0)]
    with ThreadPoolExecutor(4) as pool:
        (playable,) = set(pool.map(lambda cache: cache.playable(audio), caches * 2))
    assert files_in(folder) == {playable}
    assert soundfile.info(playable).frames == 2 * 44_100


def test_cancelling_leaves_no_half_file(folder, song):
    def cancel(share):
        if share > 0.5:
            raise Cancelled

    cache = SoundCache(folder)
    with pytest.raises(Cancelled):
        cache.playable(song(), cancel)
    assert not files_in(folder)


def test_closing_stops_a_decoding_and_leaves_nothing(temporary, song):
    cache, has_begun = SoundCache(None), threading.Event()

    def dawdle(share):
        has_begun.set()
        threading.Event().wait(0.05)

    with ThreadPoolExecutor(1) as pool:
        decoding = pool.submit(cache.playable, song(seconds=30), dawdle)
        has_begun.wait(10)
        cache.close()
        assert not list(temporary.iterdir())
        assert isinstance(decoding.exception(), Cancelled)


def test_it_outlives_the_removal_of_its_folder(folder, song):
    cache = SoundCache(folder)
    cache.playable(song())
    shutil.rmtree(folder, ignore_errors=True)
    assert cache.playable(song()).is_file()


def test_a_full_disk_an_unwritable_folder_and_a_lost_song_are_told(monkeypatch, tmp_path, folder, song):
    class Full(io.BytesIO):
        def write(self, content):
            if self.tell() > 2000:
                raise OSError(errno.ENOSPC, "No space left on device")
            return super().write(content)

    audio = song()
    with pytest.raises(RecordingError, match="can't be prepared in"):
        SoundCache(audio / "cache").playable(audio)
    with pytest.raises(RecordingError, match=r"gone\.mp3: there is no such file"):
        SoundCache(folder).playable(tmp_path / "gone.mp3")
    monkeypatch.setattr(sound_cache, "drafted", lambda target, drafts: nullcontext(Full()))
    with pytest.raises(RecordingError, match="no room on the disk"):
        SoundCache(folder).playable(audio)


def test_a_temporary_cache_is_made_only_when_needed_and_spared_by_the_next_launch(temporary, song):
    cache = SoundCache(None)
    assert not list(temporary.iterdir())
    playable = cache.playable(song())
    SoundCache(None)
    assert playable.is_file() and cache.unpacked.is_relative_to(temporary)


@pytest.mark.parametrize(
    ("ending", "leaves_files"), [("raise KeyboardInterrupt", False), ("os._exit(1)", True)]
)
def test_nothing_stays_in_the_temporary_folder_however_the_game_ends(temporary, folder, ending, leaves_files):
    program = (
        "import os, pathlib, sys; from game.storage.scratch import Scratch; "
        f"kept = Scratch(pathlib.Path(sys.argv[1])); (kept.path / 'song').touch(); {ending}"
    )
    project = Path(game.__file__).parent.parent
    subprocess.run([sys.executable, "-c", program, temporary], cwd=project, capture_output=True, check=False)
    assert bool(list(temporary.iterdir())) == leaves_files
    SoundCache(folder)
    assert not list(temporary.iterdir())
