"""Loading a song that the player has chosen, and taking one off the list."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.core.progress import Progress, part_of
from game.core.worded import WordedError
from game.rhythm.tracks import SongRef
from game.scenes.shell.context import Context
from game.scenes.shell.dialogue import Answer, Dialogue
from game.scenes.shell.work import work_on
from game.storage.disk import is_there
from game.storage.songs.listed import ListedSong, as_text
from game.storage.songs.loading import LoadedSong

ICON = "interface/music"
_LONGEST_TITLE = 32


def shortened(title: str) -> str:
    """For a plaque or a sentence."""
    return title if len(title) <= _LONGEST_TITLE else f"{title[: _LONGEST_TITLE - 1].rstrip()}…"


def best_grade(context: Context, track_id: str) -> str:
    best = context.folder.records.best_recital(track_id) if track_id else None
    return str(best.grade) if best else ""


def load_then(context: Context, song: ListedSong, ref: SongRef, then: Callable[[LoadedSong], object]) -> None:
    library, with_sound = context.folder.library, not context.headless
    in_use = context.own_song.source if context.own_song else None

    def load(progress: Progress) -> LoadedSong | WordedError:
        if in_use and with_sound:
            # The cache spares only the last few songs, and the one chosen for runs must stay among them.
            with suppress(WordedError):
                library.sound_of(in_use, part_of(progress, 0, 0))
        try:
            return library.study(ref, progress, with_sound=with_sound)
        except WordedError as error:
            return error

    def conclude(result: LoadedSong | WordedError) -> None:
        if isinstance(result, LoadedSong):
            then(result)
        else:
            _explain(context, song, ref, result)

    key = "songs.opening" if song.verdict else "songs.listening"
    work_on(context, context.text(key, title=shortened(song.title)), load, conclude)


def ask_to_remove(context: Context, song: ListedSong, then: Callable[[], object]) -> None:
    text, library = context.text, context.folder.library

    def answer(key: str, remove: Callable[[], None]) -> Answer:
        def act() -> None:
            remove()
            _drop_own_song_if_unlisted(context)
            then()

        return Answer(text(key), act)

    message = text("songs.remove.question", title=shortened(song.title))
    answers = [Answer(text("songs.remove.keep")), answer("songs.remove.song", partial(library.remove, song))]
    if folder := library.folder_of(song):
        message += "\n" + text("songs.remove.came_with", folder=shortened(as_text(folder.name)))
        answers.append(answer("songs.remove.folder", partial(library.remove_folder, folder)))
    context.stack.push(Dialogue(context, text("songs.page.remove"), message, answers, "songs/remove"))


def _drop_own_song_if_unlisted(context: Context) -> None:
    source = context.own_song.source if context.own_song else None
    if source and context.folder.library.song_at(source.path) is None:
        context.own_song = None


def _explain(context: Context, song: ListedSong, ref: SongRef, error: WordedError) -> None:
    text, library = context.text, context.folder.library
    answers = [Answer(text("common.ok"))]
    if is_there(ref.path):
        message = error.told(text)
        answers.append(Answer(text("songs.page.remove"), partial(library.remove, song)))
    else:
        message = text("songs.gone", file=as_text(ref.path.name))
    context.mixer.play("menu_refuse")
    context.stack.push(Dialogue(context, text("work.failed"), message, answers, ICON))
