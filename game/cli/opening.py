"""Opens the game as the command line asks. Whatever can be refused is read before the window opens."""

from argparse import Namespace
from collections.abc import Callable

from game.app import App
from game.core.errors import GameError
from game.engine.pacing import CountedPace, WallPace
from game.rhythm.beatmaps import difficulties
from game.scenes.menus.launcher import Wishes
from game.scenes.menus.songs import offer_song, use_song
from game.scenes.shell.context import Context
from game.storage.folder import DataFolder, default_data_folder
from game.storage.replays import read_replay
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
    setup = _setup(arguments, wishes, floor)
    is_writable = arguments.data_dir is not None or not (floor or _is_unattended(arguments))
    folder = DataFolder(arguments.data_dir or default_data_folder(), writable=is_writable)
    run_id = _latest_run(folder) if arguments.resume else None

    pace = CountedPace() if arguments.headless else WallPace()
    app = App(Context(folder, pace, headless=arguments.headless, language=arguments.lang), wishes)

    def start() -> None:
        if asks_for_map:
            offer_song(app.launcher, arguments.song)
        elif arguments.song:
            use_song(app.context, arguments.song, arguments.song_difficulty)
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


def _setup(arguments: Namespace, wishes: Wishes, floor: int | None) -> Setup | None:
    if arguments.escape:
        return wishes.setup(Mode.ESCAPE, floor or FIRST_FLOOR, at_boss=arguments.boss)
    return wishes.setup(Mode.ADVENTURE, floor, at_boss=arguments.boss) if floor else None


def _latest_run(folder: DataFolder) -> str:
    if runs := folder.saved_runs():
        return runs[0].id
    causes = "".join(f" {problem}" for problem in folder.take_problems())
    raise GameError(f"there is no run to continue in {folder.path}.{causes}")
