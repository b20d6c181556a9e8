"""What --song and --recital ask for."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial

from game.core.errors import GameError
from game.core.progress import Progress
from game.core.streams import Stream
from game.rhythm.beatmaps import difficulties, is_beatmap
from game.rhythm.recordings import probe
from game.rhythm.tracks import SongRef, Track
from game.scenes.menus.launcher import Launcher
from game.storage.disk import is_folder
from game.storage.folder import DataFolder
from game.storage.problems import Problem
from game.storage.songs.loading import audio_of_map
from game.systems.recital.programme import hosts, programme_of, usual_host


def start_with_music(launcher: Launcher, arguments: Namespace, go_on: Callable[[], None]) -> None:
    """A Recital, or else whatever the other flags ask for, with the song for its real-time floors."""

    def go_on_with(song: Track) -> None:
        launcher.context.own_song = song
        go_on()

    _load_track(launcher, arguments, partial(_recite, launcher) if arguments.recital else go_on_with)


def _load_track(launcher: Launcher, arguments: Namespace, then: Callable[[Track], None]) -> None:
    """That of --song, or else the theme of a boss that the seed picks."""
    context = launcher.context
    library = context.folder.library

    def load(progress: Progress) -> Track:
        if arguments.song:
            ref = SongRef(arguments.song.absolute(), arguments.song_difficulty)
            return library.load(ref, progress, with_sound=not context.headless)
        host = Stream(launcher.setup().seed, "recital").choice(hosts(context.content))
        return library.with_sections(context.content.track(host.music), progress)

    def tell(track: Track) -> None:
        if track.source:
            context.folder.remember_song(track.source.path)
        if notice := library.notice_of(track):
            context.folder.report(Problem("song_notice", title=track.title, notice=notice))
        then(track)

    launcher.prepare(load, tell)


def _recite(launcher: Launcher, track: Track) -> None:
    """A person goes by way of its setup, and on leaving can choose other notes there, or a duet."""
    context, content = launcher.context, launcher.context.content
    if launcher.wishes.is_unattended:
        host, density = usual_host(content, track).id, context.settings.recital_density
        launcher.recite(track, programme_of(content, track, density, host, is_duet=False), launcher.hero())
    else:
        launcher.offer_recital(track, at_once=True)


def require_song(arguments: Namespace, folder: DataFolder) -> None:
    """As far as can be told without listening to it."""
    if is_folder(arguments.song):
        raise GameError(f"--song: {arguments.song} is a folder, which can be given only by itself")
    if is_beatmap(arguments.song):
        audio_of_map(SongRef(arguments.song, arguments.song_difficulty), folder.sounds.unpacked)


def opens_song(arguments: Namespace, *, is_unattended: bool) -> bool:
    """A person who brings music, or a set of several maps, and nothing else, is shown the song's page.

    A file that can't be read is refused here, before the window opens.
    """
    if is_folder(arguments.song):
        has_choice = True
    elif is_beatmap(arguments.song):
        has_choice = len(difficulties(arguments.song)) > 1
    else:
        probe(arguments.song)
        has_choice = arguments.ticks is None
        if arguments.song_difficulty:
            raise GameError(f"--song-difficulty: {arguments.song.name} is no beatmap, and has none")
    starts = (arguments.floor, arguments.boss, arguments.escape, arguments.resume, arguments.recital)
    is_run_named = any(starts) or arguments.encore or arguments.daily
    return has_choice and not (is_unattended or arguments.song_difficulty or is_run_named)
