"""Kills the game at random moments while its bot plays and saves, and checks that nothing kept is lost.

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

from msgspec.structs import replace
from tqdm import tqdm

from game.playtest.playback import Playback
from game.storage.crediting import Arrears, award_feats
from game.storage.disk import DRAFT_SUFFIX
from game.storage.folder import DataFolder
from game.storage.replays import read_replay
from game.storage.saves import SaveFile, new_run_id
from game.systems.career.career import Career
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.run.setup import FIRST_FLOOR, LAST_FLOOR, Setup
from game.systems.run.starting import start_unseasoned

PROJECT = Path(__file__).resolve().parents[2]
KILLS_PER_RUN = 8
"""Then a new run begins, since it is on the first floors that the bot saves most often."""
LONGEST_LIFE_SECONDS = 0.05
LONGEST_ENDING_SECONDS = 0.03
SHARE_OF_RUNS_DOOMED = 0.8
"""Each takes one kill, so they get about a third of all."""
_LONGEST_START_SECONDS = 120
_POLL_SECONDS = 0.002
_DRAFTS = {
    "a save": "saves/*/",
    "a hall entry": "hall/",
    "a replay": "replays/*/",
    "the progress, the records or the last replay": "",
}


class RunLost(Exception):
    pass


def kill_repeatedly(folder: Path, kills: int, seed: int, *, quiet: bool = True) -> Counter[str]:
    """Each game but a run's first continues from what the last kill left. Returns where the kills fell."""
    chance, moments = random.Random(seed), Counter[str]()
    data, kills_left, career = folder, 0, Career()
    for number in tqdm(range(kills), unit=" kills", leave=False, disable=quiet):
        start, is_doomed = ["--continue"], False
        if not kills_left:
            data, kills_left, career = folder / str(number), KILLS_PER_RUN, Career()
            if is_doomed := number > 0 and chance.random() < SHARE_OF_RUNS_DOOMED:
                _plant_doomed_run(data, seed + number)
            else:
                start = ["--seed", str(seed + number), "--floor", str(chance.choice([1, 1, 1, 2, 3, 4]))]
        # A doomed run is killed among the writes of its end: the hall, its replay and the progress.
        watched = "hall/*" if is_doomed else "saves/*/run.json"
        longest = LONGEST_ENDING_SECONDS if is_doomed else LONGEST_LIFE_SECONDS
        began = time.time()
        _play_and_kill(data, start, watched, chance.uniform(0, longest))
        moments[_moment_of_death(data, began)] += 1
        kills_left = kills_left - 1 if is_alive(data) else 0
        career = _career_after(data, career)
        _play_replays(data)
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


def _career_after(data: Path, before: Career) -> Career:
    """Raises if it has lost anything, or if the next launch would not credit a run that has ended."""
    folder = DataFolder(data, writable=False)
    career, ended = folder.career, list(folder.runs.ended())
    if (problems := folder.take_problems()) or career.merged(before) != career:
        raise RunLost(f"{data}: the progress has gone back. {problems}")
    Arrears(folder).settle(len(ended))
    award_feats(folder, own_content())
    if any(not file.run.setup.is_playtest for file in ended) and not folder.career.feats:
        raise RunLost(f"{data}: a first run has ended, and unlocked nothing")
    return career


def _play_replays(data: Path) -> None:
    for path in data.glob("**/*.replay"):
        playback = Playback(own_content(), read_replay(path))
        while not playback.is_over:
            playback.play.apply(playback.command(playback.play))
            playback.advance()
        if playback.divergence:
            raise RunLost(f"{path}: {playback.divergence}")


def _plant_doomed_run(data: Path, seed: int) -> None:
    """A new hero, all but dead, on the last floor."""
    content = own_content()
    run = start_unseasoned(content, Setup(seed=seed, hero=content.heroes[0], start_floor=LAST_FLOOR))
    run.setup, run.character.life, run.bed_used = replace(run.setup, start_floor=FIRST_FLOOR), 1, True
    run.pack.counts.clear()
    folder = DataFolder(data)
    folder.runs.save(folder.runs.slot(new_run_id()), SaveFile.now(run))
    folder.finish_writing()


def _play_and_kill(data: Path, start: list[str], watched: str, life_seconds: float) -> None:
    """Its life is counted from its first write to a watched file, and never ends in Python's own start."""
    before, deadline = _last_written_ns(data, watched), time.monotonic() + _LONGEST_START_SECONDS
    command = [sys.executable, "-m", "game", "--headless", "--autoplay", "--data-dir", str(data), *start]
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.DEVNULL) as game:
        try:
            while _last_written_ns(data, watched) <= before and game.poll() is None:
                if time.monotonic() > deadline:
                    raise RunLost(f"{data}: the game never saved")
                time.sleep(_POLL_SECONDS)
            time.sleep(life_seconds)
            if game.poll():
                raise RunLost(f"{data}: the game ended with status {game.returncode}")
        finally:
            game.kill()


def _last_written_ns(data: Path, pattern: str) -> int:
    try:
        return max((path.stat().st_mtime_ns for path in data.glob(pattern)), default=0)
    except FileNotFoundError:
        return 0


def _moment_of_death(data: Path, began: float) -> str:
    """A draft from before this launch began was left by an earlier kill."""
    for name, place in _DRAFTS.items():
        if any(draft.stat().st_mtime >= began for draft in data.glob(f"{place}*{DRAFT_SUFFIX}")):
            return f"while writing {name}"
    if any(data.glob("hall/*.json")):
        is_credited = DataFolder(data, writable=False).career.runs
        return "after the run ended" if is_credited else "between the hall's entry and the progress"
    return "between saves" if any(data.glob("saves/*/run.json")) else "between a save's two renames"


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
    print(f"The run, its replay and the progress loaded after each of {moments.total()} kills:")
    for moment, count in moments.most_common():
        print(f"{count:5}  {moment}")


if __name__ == "__main__":
    main()
