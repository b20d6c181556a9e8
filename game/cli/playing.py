"""Runs the game for the command line, and reports how it went."""

import contextlib
import json
import signal
from argparse import Namespace
from collections.abc import Callable

from game.app import App
from game.cli.exits import EXIT_BAD_INPUT, EXIT_FAILED, complain, report
from game.cli.opening import open_game
from game.cli.stopping import ENDING_SIGNALS, Stop
from game.core.errors import GameError
from game.core.loading import loading_for_good
from game.rpg.refusal import Refused
from game.scenes.menus.title import TitleScreen


def play(arguments: Namespace) -> int:
    with loading_for_good():
        app, start = open_game(arguments)
    stop = Stop()
    # Until all is written: a terminal that closes may hang up more than once.
    with stop.hearing(*ENDING_SIGNALS):
        return _play_or_crash(app, start, arguments, stop)


def _play_or_crash(app: App, start: Callable[[], None], arguments: Namespace, stop: Stop) -> int:
    try:
        start()
        return _play(app, arguments, stop)
    except Refused as error:
        # The screens offer only what the rules allow, so this is a fault in the game, not in its input.
        return _crash(app, arguments, error, stop)
    except GameError:
        _close(app)
        raise
    except BrokenPipeError:
        raise
    except Exception as error:
        return _crash(app, arguments, error, stop)


def _crash(app: App, arguments: Namespace, error: Exception, stop: Stop) -> int:
    complain(app.survive(error))
    if not (arguments.headless or arguments.autoplay or arguments.ticks):
        # Whatever broke the game may also break the screen that says so. It has been said above.
        with contextlib.suppress(Exception):
            app.run(stop.is_asked)
    return EXIT_FAILED


def _play(app: App, arguments: Namespace, stop: Stop) -> int:
    with stop.hearing(signal.SIGINT):
        app.run(lambda: stop.is_asked() or _is_done(app, arguments))
    summary = _summary(app) if arguments.headless else None
    if arguments.screenshot:
        app.screenshot(arguments.screenshot)
    _close(app)
    if arguments.headless:
        report(json.dumps(summary))
    return stop.status or _status(app, arguments)


def _summary(app: App) -> dict[str, object]:
    """What comes up once a run has ended was not visited in playing it."""
    from game.scenes.play.endings.chronicle import ChronicleScreen

    scenes = app.context.stack.visited
    afterwards = (ChronicleScreen.name, TitleScreen.name)
    return app.summary() | {"scenes": scenes[:1] + [name for name in scenes[1:] if name not in afterwards]}


def _close(app: App) -> None:
    app.close()
    while app.problems:
        complain(app.problems.pop(0))


def _status(app: App, arguments: Namespace) -> int:
    if (session := app.session) is None:
        if arguments.record:
            complain(f"no run was played, so {arguments.record} was not written")
        return 0
    from game.scenes.play.session import RecordedSession, ReplaySession

    if arguments.command and isinstance(session, ReplaySession) and session.playback.divergence:
        return EXIT_FAILED
    if arguments.record and isinstance(session, RecordedSession) and not session.is_recorded:
        return EXIT_BAD_INPUT
    return 0


def _is_done(app: App, arguments: Namespace) -> bool:
    session = app.session
    if arguments.ticks is not None and app.ticks >= arguments.ticks:
        app.context.stack.settle()
        return True
    if session is None:
        return False
    if arguments.headless:
        return session.is_over and not session.is_at_a_cut
    return bool(arguments.autoplay or arguments.command) and not app.launcher.is_playing
