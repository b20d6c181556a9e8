"""The tour's walk through Your songs."""

import threading
from collections.abc import Iterator

from game.core.progress import Progress
from game.scenes.menus.songs import RecitalSongsScreen
from game.scenes.shell.work import work_on
from tools.driving.hands import Hands
from tools.driving.music import write_map, write_music

_ALBUM = (
    ("Salt and Thunder", "The Night Ferry", 132),
    ("Añoranza", "Lucía Peña", 96),
    ("Clockwork Waltz", "Odd Sparrow", 150),
    ("Down the Well", "Odd Sparrow", 110),
    ("Ember Road", "Marrow & Moss", 124),
    ("Tin Crown", "Marrow & Moss", 140),
    ("Undertow", "The Night Ferry", 104),
)
_BEAT_FRAMES = 27


def song_screens(hands: Hands) -> Iterator[str]:
    music = hands.context.folder.path / "My music"
    for number, (title, artist, bpm) in enumerate(_ALBUM):
        write_music(music / f"{number}.wav", bpm, 3 if number else 30, title, artist)
    audio = write_music(music / "set" / "audio.wav")
    easy, _ = write_map(audio, "Easy", 6), write_map(audio, "Hard", 15)
    (music / "cut off.mp3").write_bytes(b"ID3")
    (music / "bought.m4a").touch()
    hands.choose("menu.songs")
    hands.finish_work()
    yield "no_songs"
    hands.drop(music)
    yield "songs_added"
    hands.choose("songs.report.later")
    yield from _listening(hands)
    hands.drop(music / "0.wav")
    hands.choose("songs.page.use")
    yield "song"
    yield from _mending(hands)
    hands.choose("songs.page.remove")
    yield "remove_song"
    hands.drop(easy)
    yield "beatmap"
    hands.press("escape")
    hands.finish_work()
    yield "songs"
    hands.choose("songs.add")
    yield "add_songs"
    hands.context.stack.pop_to_first()
    hands.context.stack.push(RecitalSongsScreen(hands.launcher))
    hands.finish_work()
    yield "recital_songs"
    hands.type("paper")
    hands.press("return")
    yield "difficulties"


def _listening(hands: Hands) -> Iterator[str]:
    """The work is held halfway, for as long as it is looked at."""
    is_halfway, was_seen = threading.Event(), threading.Event()

    def listen(progress: Progress) -> None:
        progress(0.6)
        is_halfway.set()
        was_seen.wait()

    work_on(hands.context, hands.context.text("songs.listening", title=_ALBUM[0][0]), listen, lambda _: None)
    is_halfway.wait()
    hands.wait(30)
    yield "listening"
    was_seen.set()
    hands.finish_work()


def _mending(hands: Hands) -> Iterator[str]:
    hands.choose("songs.page.mend")
    hands.wait(2 * _BEAT_FRAMES)
    yield "mend"
    hands.choose("songs.mend.shift", "songs.mend.tap")
    for _ in range(5):
        hands.wait(_BEAT_FRAMES)
        hands.press("space")
    yield "tap_along"
    hands.press("escape", "escape")
