#!/usr/bin/env python3
"""Starts Tontuna Dungeon from a checkout, installing what it needs into .venv the first time.

    python3 play.py [ARGUMENTS]        play; the arguments go to the game
    python3 play.py test [ARGUMENTS]   run the tests; the arguments go to pytest
    python3 play.py standalone         build a folder that runs without Python

It uses only the standard library, and only syntax that an old Python can read far enough to be told so.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
PROJECT = Path(__file__).resolve().parent
# For each task: its environment, the extra requirements that it needs, and what it runs.
# The stand-alone build has an environment of its own, so that no development tool ends up inside it.
TASKS = {
    "play": (".venv", "", ["-m", "game"]),
    "test": (".venv", "dev", ["-m", "pytest", "-q", "-n", "auto"]),
    "standalone": ("build/venv", "standalone", ["-m", "tools.standalone"]),
}
PROBE = "import importlib.util, sys; sys.exit(importlib.util.find_spec('pygame') is None)"


class SetupError(Exception):
    """Its message tells the player what to do."""


def main(arguments: "list[str]") -> int:
    task = arguments.pop(0) if arguments[:1] in (["test"], ["standalone"]) else "play"
    folder, extra, command = TASKS[task]
    try:
        python = prepare(PROJECT / folder, extra)
    except SetupError as error:
        print("Tontuna Dungeon can't start:", error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Stopped. The set-up will go on from here next time.", file=sys.stderr)
        return 130
    # The game stays in the player's own folder, so that the files named in its arguments are found.
    search_path = os.pathsep.join(filter(None, [str(PROJECT), os.environ.get("PYTHONPATH")]))
    if task != "play":
        os.chdir(PROJECT)
    return hand_over([str(python), "-P", *command, *arguments], dict(os.environ, PYTHONPATH=search_path))


def hand_over(command: "list[str]", variables: "dict[str, str]") -> int:
    """The command takes this process's place, so that a request to stop reaches it. Windows can't do that."""
    if sys.platform != "win32":
        os.execve(command[0], command, variables)
    process = subprocess.Popen(command, env=variables)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue  # The game has had the same Ctrl+C, and is saving.


def prepare(environment: Path, extra: str) -> Path:
    """The Python of an environment that has the requirements."""
    if sys.version_info < OLDEST_PYTHON:
        raise SetupError("it needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")
    python = environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    needed = requirements(extra)
    # Written last, so that an interrupted set-up is simply done again.
    receipt = environment / ("installed-" + hashlib.sha256(repr(needed).encode()).hexdigest()[:12])

    def is_ready() -> bool:
        """Upgrading the system's Python leaves the receipt, but cuts the environment from its libraries."""
        return receipt.exists() and succeeds([str(python), "-c", PROBE], quietly=True)

    if is_ready():
        return python
    try:
        with (PROJECT / ".setup.lock").open("w") as lock:
            take_turn(lock.fileno())
            if not is_ready():
                install(environment, python, needed)
                receipt.touch()
    except OSError as error:
        raise SetupError(f"it can't write to {PROJECT}: {error.strerror}.") from error
    return python


def take_turn(lock: int) -> None:
    """A second double-click must not clear the environment that the first is still filling."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError) as error:
        raise SetupError("it is already being set up in another window. Wait for that to finish.") from error
    except OSError:
        pass  # Some network drives have no locks.


def install(environment: Path, python: Path, needed: "list[str]") -> None:
    if not succeeds([str(python), "-m", "pip", "--version"], quietly=True):
        print("Step 1 of 2: making a private Python environment in", environment, file=sys.stderr)
        if not succeeds([sys.executable, "-m", "venv", "--clear", str(environment)]):
            raise SetupError(
                "the environment could not be made. Check that this folder can be written to; "
                "on Debian or Ubuntu, also install the package python3-venv."
            )
    print("Step 2 of 2: downloading libraries. This happens only once.", file=sys.stderr)
    if not succeeds([str(python), "-m", "pip", "install", "--disable-pip-version-check", *needed]):
        raise SetupError(
            "the libraries could not be installed. Check the internet connection, and try again."
        )


def requirements(extra: str) -> "list[str]":
    import tomllib  # Not at the top, since an old Python lacks it.

    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *project["optional-dependencies"].get(extra, [])]


def succeeds(command: "list[str]", quietly: bool = False) -> bool:
    # Progress goes to standard error, since standard output belongs to the game's JSON.
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        return subprocess.call(command, stdout=output, stderr=output) == 0
    except OSError:
        return False


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
