"""Opens the game as the command line asks, runs it, and reports how it went."""

import json
import signal
import sys
from argparse import Namespace

import pygame

from game.app import App
from game.core.assets import ContentError
from game.core.errors import GameError
from game.engine.pacing import CountedPace, WallPace
from game.rhythm.beatmaps import difficulties
from game.scenes.menus.launcher import Wishes
from game.scenes.menus.songs import offer_song, use_song
from game.scenes.play.session import ReplaySession
from game.scenes.shell.context import Context
from game.storage.folder import DataFolder, default_data_folder
from game.storage.replays import read_replay
from game.systems.setup import FIRST_FLOOR, Mode

EXIT_FAILED = 1


def play(arguments: Namespace) -> int:
    app = _open(arguments)
    # Ctrl+C must not cut a command in half, so it asks the loop to stop, as closing the window does.
    earlier_handler = signal.signal(signal.SIGINT, lambda *_: pygame.event.post(pygame.Event(pygame.QUIT)))
    try:
        app.run(lambda: _is_done(app, arguments))
        if arguments.screenshot:
            app.screenshot(arguments.screenshot)
    except ContentError:
        raise
    except GameError:
        app.close()
        raise
    except Exception as error:
        print("tontuna:", " ".join(app.survive(error).splitlines()), file=sys.stderr)
        if not (arguments.headless or arguments.autoplay or arguments.ticks):
            app.run()
        return EXIT_FAILED
    finally:
        signal.signal(signal.SIGINT, earlier_handler)
    summary = app.summary()
    app.close()
    for problem in app.problems:
        print("tontuna:", problem, file=sys.stderr)
    if arguments.headless:
        print(json.dumps(summary))
    session = app.launcher.session
    has_diverged = arguments.command and isinstance(session, ReplaySession) and session.playback.divergence
    return EXIT_FAILED if has_diverged else 0


def _open(arguments: Namespace) -> App:
    """Whatever can be refused is read before the window opens."""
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
    return app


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
