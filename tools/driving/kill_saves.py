"""Kills the game at random moments while its bot plays and saves, and checks that the run always loads.

python -m tools.driving.kill_saves [--kills 200] [--seed 0]
"""

import argparse
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from game.storage.disk import DRAFT_SUFFIX
from game.storage.folder import DataFolder
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough

PROJECT = Path(__file__).resolve().parents[2]
KILLS_PER_RUN = 8
"""Then a new run begins, since it is on the first floors that the bot saves most often."""
LONGEST_LIFE_SECONDS = 0.05
_LONGEST_START_SECONDS = 120
_POLL_SECONDS = 0.002


class RunLost(Exception):
    pass


def kill_repeatedly(folder: Path, kills: int, seed: int, *, quiet: bool = True) -> Counter[str]:
    """Each game but a run's first continues from what the last kill left. Returns where the kills fell."""
    chance, moments = random.Random(seed), Counter[str]()
    data, kills_left = folder, 0
    for number in tqdm(range(kills), unit=" kills", leave=False, disable=quiet):
        if kills_left:
            start = ["--continue"]
        else:
            data, kills_left = folder / str(number), KILLS_PER_RUN
            start = ["--seed", str(seed + number), "--floor", str(chance.choice([1, 1, 2, 3, 4]))]
        _play_and_kill(data, start, chance.uniform(0, LONGEST_LIFE_SECONDS))
        moments[_moment_of_death(data)] += 1
        kills_left = kills_left - 1 if is_alive(data) else 0
    return moments


def is_alive(data: Path) -> bool:
    """Raises unless the folder holds exactly one run, living or ended, that loads with no complaint."""
    folder = DataFolder(data, writable=False)
    living, ended = [run.file for run in folder.runs.saved()], list(folder.runs.ended())
    if problems := folder.take_problems():
        raise RunLost(f"{data}: {problems[0]}")
    if len(living + ended) != 1:
        raise RunLost(f"{data} holds {len(living)} living and {len(ended)} ended runs")
    Playthrough.restore(own_content(), (living + ended)[0].run)
    return bool(living)


def _play_and_kill(data: Path, start: list[str], life_seconds: float) -> None:
    """Its life is counted from its first save, so that the kill never falls in Python's own start."""
    before, deadline = _last_saved_ns(data), time.monotonic() + _LONGEST_START_SECONDS
    command = [sys.executable, "-m", "game", "--headless", "--autoplay", "--data-dir", str(data), *start]
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.DEVNULL) as game:
        try:
            while _last_saved_ns(data) <= before and game.poll() is None:
                if time.monotonic() > deadline:
                    raise RunLost(f"{data}: the game never saved")
                time.sleep(_POLL_SECONDS)
            time.sleep(life_seconds)
            if game.poll():
                raise RunLost(f"{data}: the game ended with status {game.returncode}")
        finally:
            game.kill()


def _last_saved_ns(data: Path) -> int:
    try:
        return max((path.stat().st_mtime_ns for path in data.glob("saves/*/run.json")), default=0)
    except FileNotFoundError:
        return 0


def _moment_of_death(data: Path) -> str:
    if any(data.glob("hall/*.json")):
        return "as or after the run ended"
    if not any(data.glob("saves/*/run.json")):
        return "between a save's two renames"
    return "while writing a save" if any(data.glob(f"saves/*/*{DRAFT_SUFFIX}")) else "between saves"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    # Kept after a failure, to be looked into.
    folder = Path(tempfile.mkdtemp(prefix="tontuna-kills-"))
    try:
        moments = kill_repeatedly(folder, arguments.kills, arguments.seed, quiet=False)
    except RunLost as error:
        sys.exit(f"A run was lost. {error}")
    shutil.rmtree(folder)
    print(f"The run loaded after each of {moments.total()} kills:")
    for moment, count in moments.most_common():
        print(f"{count:5}  {moment}")


if __name__ == "__main__":
    main()
