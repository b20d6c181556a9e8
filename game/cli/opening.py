"""Opens the game as the command line asks. Whatever can be refused is read before the window opens."""

from argparse import Namespace
from collections.abc import Callable

from game.app import App
from game.core.errors import GameError
from game.core.text import languages_in
from game.engine.pacing import CountedPace, WallPace
from game.mods.roster import Roster
from game.rhythm.beatmaps import difficulties
from game.rhythm.tracks import SongRef
from game.scenes.menus.launcher import Wishes
from game.scenes.menus.songs import offer_song
from game.scenes.shell.context import Context
from game.storage.folder import DataFolder, default_data_folder
from game.storage.replays import read_replay
from game.systems.content.content import Content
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
    )
    replay = read_replay(arguments.file) if arguments.command else None
    asks_for_map = _asks_for_map(arguments)
    floor = None if asks_for_map else _floor_asked_for(arguments)
    is_writable = arguments.data_dir is not None or not (floor or _is_unattended(arguments))
    folder = DataFolder(arguments.data_dir or default_data_folder(), writable=is_writable)
    roster = Roster(folder, arguments.mods)
    _require_known(arguments, roster)
    setup = _setup(arguments, wishes, roster.content, floor)
    run_id = _latest_run(folder, roster) if arguments.resume else None
    if replay:
        roster.content_for(replay.start)

    pace = CountedPace() if arguments.headless else WallPace()
    app = App(
        Context(folder, pace, headless=arguments.headless, language=arguments.lang, roster=roster), wishes
    )

    def start() -> None:
        if asks_for_map:
            offer_song(app.launcher, arguments.song)
        elif arguments.song:
            ref = SongRef(arguments.song, arguments.song_difficulty)
            app.context.own_song = folder.library.load(ref, with_sound=not arguments.headless)
        if replay:
            app.launcher.watch(replay)
        elif run_id:
            app.launcher.resume(run_id)
        elif setup:
            app.launcher.begin(setup)

    return app, start


def _is_unattended(arguments: Namespace) -> bool:
    return bool(arguments.autoplay or arguments.headless or arguments.command == "replay")


def _asks_for_map(arguments: Namespace) -> bool:
    """A person who brings a set of several maps, and nothing else, is asked which to play."""
    if not arguments.song or len(difficulties(arguments.song)) == 1 or _is_unattended(arguments):
        return False
    return not any(
        (arguments.song_difficulty, arguments.floor, arguments.boss, arguments.escape, arguments.resume)
    )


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
