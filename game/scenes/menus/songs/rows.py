"""What a row of the list says of its song."""

from collections.abc import Callable

from pygame import Rect

from game.core.text import Catalogue, inked
from game.rhythm.listening import Verdict
from game.scenes.menus.songs.choosing import ICON, best_grade
from game.scenes.shell.context import Context
from game.storage.songs.listed import ListedSong
from game.view.songs.rows import SongRow, as_minutes


def song_row(context: Context, song: ListedSong, area: Rect, act: Callable[[], object]) -> SongRow:
    text, remark = context.text, _remark(song, context.text)
    is_faulty = song.is_refused or song.is_beatless
    return SongRow(
        area=area,
        act=act,
        label=song.title,
        detail=" · ".join(filter(None, (song.artist[:60], remark))),
        icon="songs/warning" if is_faulty else "songs/beatmap" if song.maps else ICON,
        length=as_minutes(song.length_ms) if song.length_ms else "",
        tempo=text("songs.bpm", bpm=round(song.bpm)) if song.bpm and not is_faulty else "",
        grade=best_grade(context, song.track_id),
        is_faulty=is_faulty,
    )


def _remark(song: ListedSong, text: Catalogue) -> str:
    if song.is_refused:
        return inked(text("songs.remark.refused"), "red")
    if song.is_beatless:
        return inked(text(f"songs.remark.{song.verdict}"), "orange")
    if song.maps:
        return inked(text("songs.remark.maps", count=len(song.maps)), "violet")
    if song.is_mended:
        return inked(text("songs.remark.mended"), "green")
    return inked(text("songs.remark.doubtful"), "orange") if song.verdict is Verdict.DOUBTFUL else ""
