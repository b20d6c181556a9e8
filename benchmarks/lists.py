"""What long lists cost: 1,000 hall entries, 200 saves and 500 songs, against ten of each.

python benchmarks/lists.py [--rounds N]

Exits with 1 if anything costs more than twice as much.
"""

import argparse
import json
import os
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.storage.saves import SAVE_FORMAT, read_save
from tools.driving.hands import Hands
from tools.driving.music import write_map, write_music

GOLDEN = Path(__file__).resolve().parents[1] / "tests" / "editions" / "1"
SIZES = {"few": (10, 10, 10), "many": (1000, 200, 500)}
LISTS = {
    "hall": "menu.hall",
    "saves": "interface/character",
    "songs": "menu.songs",
    "practice": "menu.practice",
}
FRAMES = 30
MOST_TIMES = 2


def fill(data: Path, hall: int, saves: int, songs: int, *, version_1: bool) -> None:
    """Half of the songs are beatmaps. Each has a folder of its own, as osu! keeps them."""
    for count, source, place in (
        (hall, "hall/adventure_won.json", "hall/ended-{:04}.json"),
        (saves, "saves/bed/run.json", "saves/living-{:04}/run.json"),
    ):
        path = GOLDEN / source
        document = json.loads(path.read_bytes() if version_1 else SAVE_FORMAT.encode(read_save(path)))
        for number in range(count):
            document["saved_at"] += 1
            document["run"]["setup"]["hero"]["name"] = f"Hero {number}"
            (path := data / place.format(number)).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(document, indent=1), encoding="utf-8")
    music = write_music(data / "music.ogg", seconds=3)
    for number in range(songs):
        audio = data / "songs" / f"album {number // 10}" / f"song {number}" / "audio.ogg"
        audio.parent.mkdir(parents=True)
        shutil.copy(music, audio)
        if number % 2:
            write_map(audio, "Normal", 4, f"Song {number}")


def costs_ms(data: Path) -> dict[str, float]:
    """The main loop's, over one launch, in a process that has already loaded the game."""
    costs: dict[str, float] = {}
    opened: list[Hands] = []

    def timed(name: str, job: Callable[[], object], times: int = 1) -> None:
        began = time.thread_time()
        for _ in range(times):
            job()
            opened[0].app.draw()
        costs[name] = 1000 * (time.thread_time() - began) / times

    timed("launch", lambda: opened.append(Hands(data)))
    [hands] = opened
    timed("title frame", hands.wait, FRAMES)
    for name, button in LISTS.items():
        timed(f"open {name}", partial(hands.choose, button))
        timed(f"{name} frame", hands.wait, FRAMES)
        hands.choose("common.back")
        hands.finish_work()
    hands.close()
    return costs


def ratios(rounds: int, *, version_1: bool) -> dict[str, tuple[float, float]]:
    """The medians with few and with many. The first release kept no index of the hall or the songs."""
    samples: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as folder:
        for size, counts in SIZES.items():
            fill(Path(folder, size), *counts, version_1=version_1)
        if not version_1:
            for size in SIZES:
                hands = Hands(Path(folder, size))
                hands.wait(SIZES["many"][0])
                hands.choose("menu.hall")
                hands.wait(SIZES["many"][0])
                hands.context.folder.library.look()
                hands.close()
        for _ in range(rounds):
            for size in SIZES:
                if version_1:
                    for progress in Path(folder, size).glob("progress*.json"):
                        progress.unlink()
                    Path(folder, size, "hall.index").unlink(missing_ok=True)
                    Path(folder, size, "library", "list.index").unlink(missing_ok=True)
                for name, cost in costs_ms(Path(folder, size)).items():
                    samples[name][size].append(cost)
    return {
        name: (statistics.median(of["few"]), statistics.median(of["many"])) for name, of in samples.items()
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=9)
    rounds, worst = parser.parse_args().rounds, 0.0
    for version_1 in (False, True):
        print("files of version 1, never opened before" if version_1 else "files of today's version")
        for name, (few, many) in ratios(rounds, version_1=version_1).items():
            print(f"  {name:<16}{few:7.2f} ms{many:8.2f} ms{many / few:7.2f} times")
            worst = max(worst, many / few)
    return int(worst > MOST_TIMES)


if __name__ == "__main__":
    sys.exit(main())
