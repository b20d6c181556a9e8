"""Opens the game as the command line asks. Whatever can be refused is read before the window opens."""

from argparse import Namespace
from collections.abc import Callable, Collection

from game.app import App
from game.core.errors import GameError
from game.core.text import languages_in
from game.engine.pacing import CountedPace, WallPace
from game.mods.roster import Roster
from game.scenes.menus.wishes import Wishes
from game.scenes.shell.context import Context
from game.storage.folder import DataFolder, default_data_folder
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
        is_playtest=bool(arguments.floor or arguments.boss),
        is_unattended=arguments.autoplay or arguments.headless or arguments.ticks is not None,
    )
    # A plain launch needs none of these, and its title appears sooner without them.
    if has_music := arguments.song or arguments.recital:
        from game.cli import music
    if arguments.command:
        from game.playtest.playback import require_playable
        from game.storage.replays import read_replay

    replay = read_replay(arguments.file) if arguments.command else None
    opens_song = arguments.song and music.opens_song(arguments, is_unattended=_is_unattended(arguments))
    floor = None if opens_song or arguments.recital else _floor_asked_for(arguments)
    is_writable = arguments.data_dir is not None or not (floor or _is_unattended(arguments))
    folder = DataFolder(arguments.data_dir or default_data_folder(), writable=is_writable)
    roster = Roster(folder, arguments.mods)
    _require_known(arguments, roster)
    setup = _setup(arguments, wishes, roster, floor)
    run_id = _latest_run(folder, roster) if arguments.resume else None
    if arguments.song and not opens_song:
        music.require_song(arguments, folder)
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

    def start() -> None:
        if opens_song:
            app.offer_song(arguments.song)
        elif has_music:
            music.start_with_music(app.launcher, arguments, go_on)
        else:
            go_on()

    return app, start


def _is_unattended(arguments: Namespace) -> bool:
    return bool(arguments.autoplay or arguments.headless or arguments.command == "replay")


def _floor_asked_for(arguments: Namespace) -> int | None:
    """A boss, or a song with no run to play it in, means the first real-time floor."""
    if arguments.floor:
        return int(arguments.floor)
    if arguments.boss or (arguments.song and not _names_a_run(arguments)):
        return Mode.ESCAPE.floors[0]
    return None


def _names_a_run(arguments: Namespace) -> bool:
    return bool(arguments.resume or arguments.escape or arguments.encore or arguments.daily)


def _setup(arguments: Namespace, wishes: Wishes, roster: Roster, floor: int | None) -> Setup | None:
    if arguments.daily:
        return _todays_descent(roster)
    if arguments.escape:
        return wishes.setup(roster.content, Mode.ESCAPE, floor or FIRST_FLOOR, at_boss=arguments.boss)
    if not (floor or arguments.encore):
        return None
    return wishes.setup(
        roster.content,
        Mode.ADVENTURE,
        floor or FIRST_FLOOR,
        at_boss=arguments.boss,
        encore=arguments.encore or 0,
    )


def _todays_descent(roster: Roster) -> Setup:
    """An installed mod that changes the rules is left out, but one that is asked for by name is refused."""
    from game.systems.run.daily import daily_setup, utc_now

    for mod in roster.mods:
        if mod.is_given and mod.name in roster.content.mods:
            raise GameError(f"--daily can't be combined with --mod {mod.name}, which changes the rules")
    return daily_setup(utc_now().date())


def _require_known(arguments: Namespace, roster: Roster) -> None:
    """Mods add to what these flags take, so they are checked only now."""
    left_out = "".join(
        f"; the mod {mod.name} is left out ({mod.faults[0]})" for mod in roster.mods if mod.faults
    )

    def require(flag: str, value: str, known: Collection[str]) -> None:
        if value not in known:
            choices = ", ".join(map(repr, known))
            raise GameError(
                f"argument {flag}: invalid choice: {value[:40]!r} (choose from {choices}){left_out}"
            )

    if arguments.race is not None:
        require("--race", arguments.race, list(roster.content.races))
    if arguments.character_class is not None:
        require("--class", arguments.character_class, list(roster.content.classes))
    if arguments.lang is not None:
        require("--lang", arguments.lang, languages_in(roster.assets))


def _latest_run(folder: DataFolder, roster: Roster) -> str:
    if latest := folder.runs.saved().first():
        roster.content_for(latest.file.run)
        return latest.id
    causes = "".join(f" {problem}" for problem in folder.take_problems())
    raise GameError(f"there is no run to continue in {folder.path}.{causes}")
