"""Reads the command line, and refuses what makes no sense in one plain line."""

import os
import re
import uuid
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path, PurePath, PureWindowsPath
from typing import NoReturn

from game.core.errors import GameError
from game.core.text import LANGUAGES
from game.mods.folders import name_of_mod
from game.systems.content.editions import own_content
from game.systems.run.setup import FIRST_FLOOR, LAST_ENCORE, LAST_FLOOR, MAX_SEED, Difficulty

MOST_SEEDS = 1_000_000
MOST_RUNS = 100_000
MOST_TICKS = 10**9

_LONGEST_FILE_NAME = 255
_NOT_IN_WINDOWS_NAMES = re.compile(r'[<>:"|?*\x00-\x1f]')


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise GameError(message)


def parse(words: Sequence[str]) -> Namespace:
    parser = _Parser(
        prog="tontuna",
        description="Tontuna Dungeon. With no arguments, it opens the title menu.",
        # An abbreviation that works today would break as soon as a flag is added.
        allow_abbrev=False,
    )
    _add_playtest_flags(parser, is_for_help="-h" in words or "--help" in words)
    _add_window_flags(parser)
    _add_mod_flag(parser, "mods")
    parser.set_defaults(mods=[], later_mods=[])
    _add_commands(parser)
    arguments = parser.parse_args(words)
    arguments.mods += arguments.later_mods
    if arguments.command:
        _refuse_playtest_flags(words[: _place_of_command(words, arguments.command)], arguments.command)
    _check(arguments)
    return arguments


def _add_playtest_flags(parser: ArgumentParser, *, is_for_help: bool = False) -> None:
    add = parser.add_argument
    add(
        "--floor",
        type=_whole(FIRST_FLOOR, LAST_FLOOR),
        metavar="N",
        help="start on floor N, as strong as usual there",
    )
    add("--boss", action="store_true", help="start at the floor's boss")
    add("--escape", action="store_true", help="start an Escape run")
    add(
        "--encore",
        type=_whole(1, LAST_ENCORE),
        metavar="N",
        help="start an Adventure at Encore N, open or not",
    )
    add("--daily", action="store_true", help="start today's daily descent")
    add("--continue", action="store_true", dest="resume", help="resume the latest save")
    add("--seed", type=_whole(0, MAX_SEED), metavar="N", help="decides every map, monster and chest")
    # Reading the content takes a while, and only the help names what is in it.
    races, classes = (own_content().races, own_content().classes) if is_for_help else ({}, {})
    add("--race", type=str.lower, metavar="NAME", help=_among(races))
    add("--class", type=str.lower, metavar="NAME", help=_among(classes), dest="character_class")
    add("--invincible", action="store_true", help="the hero can't be hurt")
    add("--autoplay", action="store_true", help="a bot plays, and the program exits when the run ends")
    add("--record", type=Path, metavar="FILE", help="write a replay of the run")
    add("--song", type=Path, metavar="FILE", help="play real-time floors to a music file or a beatmap")
    add("--recital", action="store_true", help="play a Recital to --song, or to a track of the game's")
    add("--song-difficulty", metavar="NAME", help="which of the beatmap's difficulties to play")


def _add_window_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--lang", type=str.lower, metavar="CODE", help=_among(LANGUAGES))
    add(
        "--headless", action="store_true", help="no window or sound, as fast as it can; prints a JSON summary"
    )
    add("--ticks", type=_whole(0, MOST_TICKS), metavar="N", help="stop after N ticks of 1/60 s")
    add("--screenshot", type=Path, metavar="FILE", help="save the last frame")
    add("--data-dir", type=Path, metavar="DIR", help="where saves and settings live")


def _add_mod_flag(parser: ArgumentParser, name: str = "later_mods") -> None:
    """A command's flags replace those before it of the same name, so the two lists have different ones."""
    parser.add_argument(
        "--mod", type=Path, action="append", dest=name, metavar="FOLDER", help="add a mod; may be repeated"
    )


def _among(names: Iterable[str]) -> str:
    return f"{', '.join(names)}, or one that a mod adds"


def _add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> ArgumentParser:
        # Without SUPPRESS, a flag given before the command would be reset by the command's own default.
        return commands.add_parser(name, help=purpose, allow_abbrev=False, argument_default=SUPPRESS)

    replay = command("replay", "play a replay back; exits with 1 if it diverges")
    replay.add_argument("file", type=Path, metavar="FILE")
    _add_window_flags(replay)
    command("inspect", "print what a song holds, as JSON").add_argument("file", type=Path, metavar="FILE")
    catalog = command("catalog", "print one JSON line for each floor of some seeds")
    catalog.add_argument("--seed", type=_whole(0, MAX_SEED), metavar="N", required=True)
    catalog.add_argument("--count", type=_whole(1, MOST_SEEDS), metavar="K", default=1)
    simulate = command("simulate", "report on the balance of the turn floors")
    simulate.add_argument("--runs", type=_whole(1, MOST_RUNS), metavar="N", required=True)
    simulate.add_argument("--seed", type=_whole(0, MAX_SEED), metavar="N", default=0)
    simulate.add_argument(
        "--difficulty", type=str.lower, choices=[each.value for each in Difficulty], default="normal"
    )
    simulate.add_argument("--json", action="store_true", default=False)

    for takes_mods in (replay, catalog, simulate):
        _add_mod_flag(takes_mods)
    check = command("check", "find every fault of a mod; exits with 2 if it has any")
    check.add_argument("folder", type=Path, metavar="FOLDER")


def _place_of_command(words: Sequence[str], command: str) -> int:
    """A mod's folder may have the same name."""
    return next(
        place for place, word in enumerate(words) if word == command and words[place - 1 : place] != ["--mod"]
    )


def _refuse_playtest_flags(words: Sequence[str], command: str) -> None:
    """Before a command they would be accepted, and then do nothing."""
    parser = _Parser(add_help=False, allow_abbrev=False)
    _add_window_flags(parser)
    if command not in ("inspect", "check"):
        _add_mod_flag(parser)
    if others := parser.parse_known_args(words)[1]:
        raise GameError(f"{others[0]} has no meaning before '{command}'; a command's own flags follow it")


def _check(arguments: Namespace) -> None:
    for folder in [arguments.folder] if arguments.command == "check" else arguments.mods:
        if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir may raise.
            raise GameError(f"{folder} is not a folder, as a mod must be")
    for name, count in Counter(map(name_of_mod, arguments.mods)).items():
        if count > 1:
            raise GameError(f"--mod: {count} folders are called {name}, and a mod goes by its folder's name")
    if arguments.command == "catalog" and arguments.seed + arguments.count - 1 > MAX_SEED:
        raise GameError(f"--count goes past the last seed, {MAX_SEED}")
    if arguments.command not in (None, "replay"):
        return
    if arguments.resume and (arguments.floor or arguments.boss or arguments.escape):
        raise GameError("--continue can't be combined with --floor, --boss or --escape")
    if arguments.recital and (arguments.floor or arguments.boss or arguments.escape or arguments.resume):
        raise GameError("--recital can't be combined with --floor, --boss, --escape or --continue")
    _refuse_contradictions(arguments)
    if arguments.song_difficulty and not arguments.song:
        raise GameError("--song-difficulty needs --song")
    is_endless = not (arguments.command or arguments.autoplay) and arguments.ticks is None
    if arguments.headless and is_endless:
        raise GameError("--headless needs --autoplay or --ticks, or it would never end")
    for flag, path in (("--screenshot", arguments.screenshot), ("--record", arguments.record)):
        if path and (cause := why_no_such_name(path) or _why_not_written(path)):
            raise GameError(f"{flag}: {path} {cause}")
    if (path := arguments.data_dir) and (cause := why_no_such_name(path) or _why_no_folder(path)):
        raise GameError(f"--data-dir: {path} {cause}")


def _refuse_contradictions(arguments: Namespace) -> None:
    other_runs = {
        "--escape": arguments.escape,
        "--recital": arguments.recital,
        "--continue": arguments.resume,
    }
    choices = {
        "--encore": arguments.encore,
        "--seed": arguments.seed is not None,
        "--race": arguments.race is not None,
        "--class": arguments.character_class is not None,
        "--floor": arguments.floor,
        "--boss": arguments.boss,
        "--invincible": arguments.invincible,
    }
    for flag, is_given, barred, cause in (
        ("--encore", arguments.encore, other_runs, "it starts a new Adventure"),
        ("--daily", arguments.daily, other_runs, "it starts a new Adventure"),
        ("--daily", arguments.daily, choices, "the daily descent is the same for everyone"),
    ):
        if is_given and (other := next((name for name, is_set in barred.items() if is_set), None)):
            raise GameError(f"{flag} can't be combined with {other}: {cause}")


def why_no_such_name(path: PurePath) -> str:
    """Asked of the name itself, since Windows says of an impossible file only that it is not there yet."""
    for name in path.parts[bool(path.anchor) :]:
        if len(name) > _LONGEST_FILE_NAME:
            return "can't be used: File name too long"
        if isinstance(path, PureWindowsPath) and (sign := _NOT_IN_WINDOWS_NAMES.search(name)):
            return f"can't be used: Windows allows no {sign[0]!r} in a name"
    return ""


def _why_not_written(path: Path) -> str:
    """Asked beforehand, so that nobody plays for an hour only to find that it can't be kept."""
    try:
        if path.exists() and not path.is_file():
            return "is a folder" if path.is_dir() else "is not an ordinary file"
        if not path.parent.is_dir():
            return "is in a folder that does not exist"
    except OSError as error:
        return f"can't be used: {error.strerror}"
    # Only trying tells: on Windows, os.access says yes of every folder.
    trial = path.with_name(f".{uuid.uuid4().hex[:8]}")
    try:
        trial.touch(exist_ok=False)
        trial.unlink()
    except OSError:
        return "is in a folder that can't be written to"
    return ""


def _why_no_folder(path: Path) -> str:
    """One that merely can't be written to is reported in the game, and play goes on."""
    try:
        return "is a file, not a folder" if path.exists() and not path.is_dir() else ""
    except PermissionError:
        return ""
    except OSError as error:
        return f"can't be used: {error.strerror}"


def _whole(least: int, most: int) -> Callable[[str], int]:
    def convert(word: str) -> int:
        if not (word.isdecimal() and len(word) <= len(str(most)) and least <= int(word) <= most):
            raise ArgumentTypeError(f"{word[:30]!r} is not a whole number from {least} to {most}")
        return int(word)

    return convert
