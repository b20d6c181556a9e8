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
    # The game stays in the player's own folder, so that the files named in its arguments are found.
    search_path = os.pathsep.join(filter(None, [str(PROJECT), os.environ.get("PYTHONPATH")]))
    process = subprocess.Popen(
        [str(python), "-P", *command, *arguments],
        cwd=None if task == "play" else PROJECT,
        env=dict(os.environ, PYTHONPATH=search_path),
    )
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
    if python.exists() and receipt.exists():
        return python
    if not python.exists() or not succeeds([str(python), "-m", "pip", "--version"], quietly=True):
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
    receipt.touch()
    return python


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
