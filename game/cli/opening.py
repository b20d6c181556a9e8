"""Opens the game as the command line asks. Whatever can be refused is read before the window opens."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial

from game.app import App
from game.core.errors import GameError
from game.core.progress import Progress
from game.core.streams import Stream
from game.core.text import languages_in
from game.engine.pacing import CountedPace, WallPace
from game.mods.roster import Roster
from game.playtest.playback import require_playable
from game.rhythm.beatmaps import difficulties, is_beatmap
from game.rhythm.recordings import probe
from game.rhythm.tracks import SongRef, Track
from game.scenes.menus.launcher import Launcher, Wishes
from game.scenes.menus.songs import offer_song
from game.scenes.shell.context import Context
from game.storage.disk import is_folder
from game.storage.folder import DataFolder, default_data_folder
from game.storage.problems import Problem
from game.storage.replays import read_replay
from game.storage.songs.loading import audio_of_map
from game.systems.content.content import Content
from game.systems.recital.programme import hosts, programme_of, usual_host
from game.systems.run.setup import FIRST_FLOOR, Mode, Setup


def open_game(arguments: Namespace) -> tuple[App, Callable[[], None]]:
    """The game at its title menu, and what takes it from there to where the arguments say."""
    wishes = Wishes(
        seed=arguments.seed,
        race=arguments.race,
        character_class=arguments.character_class,
        invincible=arguments.invincible,
        autoplay=arguments.autoplay,
        record_to=arguments.record,
        is_unattended=arguments.autoplay or arguments.headless or arguments.ticks is not None,
    )
    replay = read_replay(arguments.file) if arguments.command else None
    opens_song = _opens_song(arguments)
    floor = None if opens_song or arguments.recital else _floor_asked_for(arguments)
    is_writable = arguments.data_dir is not None or not (floor or _is_unattended(arguments))
    folder = DataFolder(arguments.data_dir or default_data_folder(), writable=is_writable)
    roster = Roster(folder, arguments.mods)
    _require_known(arguments, roster)
    setup = _setup(arguments, wishes, roster.content, floor)
    run_id = _latest_run(folder, roster) if arguments.resume else None
    if arguments.song and not opens_song:
        _require_song(arguments, folder)
    if replay:
        require_playable(roster.content_for(replay.start), replay)

    pace = CountedPace() if arguments.headless else WallPace()
    app = App(
        Context(folder, pace, headless=arguments.headless, language=arguments.lang, roster=roster), wishes
    )

    def go_on() -> None:
        if replay:
            app.launcher.watch(replay)
        elif run_id:
            app.launcher.resume(run_id, app.context.own_song)
        elif setup:
            app.launcher.begin(setup)

    def go_on_with(song: Track) -> None:
        app.context.own_song = song
        go_on()

    def start() -> None:
        if opens_song:
            offer_song(app.launcher, arguments.song)
        elif arguments.recital:
            _load_track(app.launcher, arguments, partial(_recite, app.launcher))
        elif arguments.song:
            _load_track(app.launcher, arguments, go_on_with)
        else:
            go_on()

    return app, start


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


def _require_song(arguments: Namespace, folder: DataFolder) -> None:
    """As far as can be told without listening to it."""
    if is_folder(arguments.song):
        raise GameError(f"--song: {arguments.song} is a folder, which can be given only by itself")
    if is_beatmap(arguments.song):
        audio_of_map(SongRef(arguments.song, arguments.song_difficulty), folder.sounds.unpacked)


def _is_unattended(arguments: Namespace) -> bool:
    return bool(arguments.autoplay or arguments.headless or arguments.command == "replay")


def _opens_song(arguments: Namespace) -> bool:
    """A person who brings music, or a set of several maps, and nothing else, is shown the song's page.

    A file that can't be read is refused here, before the window opens.
    """
    if not arguments.song:
        return False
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
    return has_choice and not (_is_unattended(arguments) or arguments.song_difficulty or any(starts))


def _floor_asked_for(arguments: Namespace) -> int | None:
    """A boss, or a song with no run to play it in, means the first real-time floor."""
    if arguments.floor:
        return int(arguments.floor)
    if arguments.boss or (arguments.song and not (arguments.resume or arguments.escape)):
        return Mode.ESCAPE.floors[0]
    return None


def _setup(arguments: Namespace, wishes: Wishes, content: Content, floor: int | None) -> Setup | None:
    if arguments.escape:
        return wishes.setup(content, Mode.ESCAPE, floor or FIRST_FLOOR, at_boss=arguments.boss)
    return wishes.setup(content, Mode.ADVENTURE, floor, at_boss=arguments.boss) if floor else None


def _require_known(arguments: Namespace, roster: Roster) -> None:
    """Mods add to what these flags take, so they are checked only now."""
    content = roster.content
    left_out = "".join(
        f"; the mod {mod.name} is left out ({mod.faults[0]})" for mod in roster.mods if mod.faults
    )
    for flag, value, known in (
        ("--race", arguments.race, list(content.races)),
        ("--class", arguments.character_class, list(content.classes)),
        ("--lang", arguments.lang, languages_in(content.assets)),
    ):
        if value is not None and value not in known:
            choices = ", ".join(map(repr, known))
            raise GameError(
                f"argument {flag}: invalid choice: {value[:40]!r} (choose from {choices}){left_out}"
            )


def _latest_run(folder: DataFolder, roster: Roster) -> str:
    if latest := folder.runs.saved().first():
        roster.content_for(latest.file.run)
        return latest.id
    causes = "".join(f" {problem}" for problem in folder.take_problems())
    raise GameError(f"there is no run to continue in {folder.path}.{causes}")
