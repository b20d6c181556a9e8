"""Opens the game as the command line asks, runs it, and reports how it went."""

import contextlib
import json
import signal
from argparse import Namespace
from collections.abc import Callable

from game.app import App
from game.cli.exits import EXIT_BAD_INPUT, EXIT_FAILED, EXIT_INTERRUPTED, complain
from game.core.errors import GameError
from game.engine.pacing import CountedPace, WallPace
from game.rhythm.beatmaps import difficulties
from game.scenes.menus.launcher import Wishes
from game.scenes.menus.songs import offer_song, use_song
from game.scenes.menus.title import TitleScreen
from game.scenes.play.chronicle import ChronicleScreen
from game.scenes.play.session import ReplaySession, RunSession
from game.scenes.shell.context import Context
from game.storage.folder import DataFolder, default_data_folder
from game.storage.replays import read_replay
from game.systems.setup import FIRST_FLOOR, Mode


def play(arguments: Namespace) -> int:
    app, start = _open(arguments)
    try:
        start()
        return _play(app, arguments)
    except GameError:
        _close(app)
        raise
    except BrokenPipeError:
        raise
    except Exception as error:
        complain(app.survive(error))
        if not (arguments.headless or arguments.autoplay or arguments.ticks):
            # Whatever broke the game may also break the screen that says so. It has been said above.
            with contextlib.suppress(Exception):
                app.run()
        return EXIT_FAILED


def _play(app: App, arguments: Namespace) -> int:
    interruptions = []

    def interrupt(number: int, _: object) -> None:
        """Ctrl+C must not cut a command in half, so the loop ends after its frame."""
        interruptions.append(number)

    earlier_handler = signal.signal(signal.SIGINT, interrupt)
    try:
        app.run(lambda: bool(interruptions) or _is_done(app, arguments))
    finally:
        signal.signal(signal.SIGINT, earlier_handler)
    summary = _summary(app)
    if arguments.screenshot:
        app.screenshot(arguments.screenshot)
    _close(app)
    if arguments.headless:
        print(json.dumps(summary))
    return EXIT_INTERRUPTED if interruptions else _status(app, arguments)


def _summary(app: App) -> dict[str, object]:
    """What comes up once a run has ended was not visited in playing it."""
    scenes = app.context.stack.visited
    afterwards = (ChronicleScreen.name, TitleScreen.name)
    return app.summary() | {"scenes": scenes[:1] + [name for name in scenes[1:] if name not in afterwards]}


def _close(app: App) -> None:
    app.close()
    while app.problems:
        complain(app.problems.pop(0))


def _status(app: App, arguments: Namespace) -> int:
    session = app.launcher.session
    if arguments.command and isinstance(session, ReplaySession) and session.playback.divergence:
        return EXIT_FAILED
    if arguments.record and session is None:
        complain(f"no run was played, so {arguments.record} was not written")
    if arguments.record and isinstance(session, RunSession) and not session.is_recorded:
        return EXIT_BAD_INPUT
    return 0


def _open(arguments: Namespace) -> tuple[App, Callable[[], None]]:
    """The game at its title, and how to go on from there. What can be refused is read before it opens."""
    wishes = Wishes(
        seed=arguments.seed,
        race=arguments.race,
        character_class=arguments.character_class,
        invincible=arguments.invincible,
        autoplay=arguments.autoplay,
        record_to=arguments.record,
    )
    replay = read_replay(arguments.file) if arguments.command else None
    has_choice_of_maps = arguments.song and len(difficulties(arguments.song)) > 1
    is_playtest = arguments.floor or arguments.boss or arguments.autoplay or arguments.headless or replay
    has_start = is_playtest or arguments.escape or arguments.resume or arguments.song_difficulty
    asks_for_map = has_choice_of_maps and not has_start
    wants_real_time = arguments.boss or (
        arguments.song and not (asks_for_map or arguments.resume or arguments.escape)
    )
    floor = arguments.floor or (Mode.ESCAPE.floors[0] if wants_real_time else None)
    mode = Mode.ESCAPE if arguments.escape else Mode.ADVENTURE
    setup = (
        wishes.setup(mode, floor or FIRST_FLOOR, at_boss=arguments.boss)
        if floor or arguments.escape
        else None
    )
    folder = DataFolder(
        arguments.data_dir or default_data_folder(),
        writable=bool(arguments.data_dir) or not (is_playtest or floor),
    )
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


def _latest_run(folder: DataFolder) -> str:
    if runs := folder.saved_runs():
        return runs[0].id
    causes = "".join(f" {problem}" for problem in folder.take_problems())
    raise GameError(f"there is no run to continue in {folder.path}.{causes}")


def _is_done(app: App, arguments: Namespace) -> bool:
    session = app.launcher.session
    if arguments.ticks is not None and app.ticks >= arguments.ticks:
        app.context.stack.top()
        return True
    if session is None:
        return False
    if arguments.headless:
        return session.is_over
    return bool(arguments.autoplay or arguments.command) and not app.launcher.is_playing
