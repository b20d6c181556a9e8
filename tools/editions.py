"""Looks after the editions of the rules.

python -m tools.editions record   after a rule has been changed on purpose: record the newest golden replays
python -m tools.editions freeze   before the first change after a release: freeze the released edition
"""

import argparse
import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

from game.core.assets import EDITIONS, own_assets
from game.core.text import LANGUAGES, writings
from game.playtest.bots.autoplay import AutoplayBot
from game.playtest.reports.simulate import suggested_setup
from game.rhythm.charts.density import DEFAULT_DENSITY
from game.rhythm.tracks import Section
from game.storage.replays import Recorder, write_replay
from game.systems.content.content import is_rule_file
from game.systems.content.editions import NEWEST_EDITION, own_content
from game.systems.playthrough import Playthrough
from game.systems.recital.programme import programme_of
from game.systems.recital.recital import Recital
from game.systems.run.setup import Difficulty, Setup

GOLDEN = Path(__file__).resolve().parents[1] / "tests" / "editions"
MOST_TICKS = 4000
"""Of a golden replay that begins in real time. One that begins by turns ends at the next real-time floor."""

_STATES_RULES = re.compile(
    r"(race|class|skill|item|move|family|keyword)\.\w+\.(about|realtime)|(relic|chord|trait)\.\w+\.rule"
)


def freeze(edition: int) -> Path:
    """Copy the rules, and the descriptions that give their figures. Other text may go on being mended."""
    own, frozen = own_assets().folders[0], EDITIONS / str(edition)
    for name in filter(is_rule_file, own.files):
        (frozen / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(own.path_of(name), frozen / name)
    for language in LANGUAGES:
        templates = writings(own, language).templates
        lines = [
            f"{key} = {json.dumps(variants[0], ensure_ascii=False)}\n"
            for key, variants in templates.items()
            if _STATES_RULES.fullmatch(key)
        ]
        (folder := frozen / "text" / language).mkdir(parents=True)
        (folder / "descriptions.toml").write_text("".join(lines), encoding="utf-8")
    return frozen


def golden_setups() -> dict[str, Setup]:
    """Every floor and boss, with the races and classes in turn."""
    content = own_content()
    starts = [(floor, False) for floor in (1, 3, 4, 6, 7, 9, 10)] + [(floor, True) for floor in (3, 6, 9, 10)]
    races, classes, levels = list(content.races), list(content.classes), list(Difficulty)
    setups = {}
    for seed, (floor, at_boss) in enumerate(starts):
        hero = suggested_setup(content, races[seed % len(races)], classes[seed % len(classes)], seed).hero
        level = levels[seed // len(classes) % len(levels)]
        setups[f"{'boss' if at_boss else 'floor'}_{floor}"] = Setup(
            seed=seed,
            hero=hero,
            start_floor=floor,
            start_at_boss=at_boss,
            turn_difficulty=level,
            realtime_difficulty=level,
        )
    return setups


def golden_plays() -> dict[str, Playthrough]:
    """Those, and a Recital that is quiet, loud and quiet again."""
    content = own_content()
    plays = {name: Playthrough.begin(content, setup) for name, setup in golden_setups().items()}
    track = replace(
        content.track("boss_bufo"),
        sections=(Section(0, 0), Section(8000, 0.8), Section(24_000, 1), Section(48_000, 0.2)),
    )
    programme = programme_of(content, track, DEFAULT_DENSITY, "bufo", is_duet=False)
    return plays | {"recital": Recital.open(content, Setup(seed=1, hero=content.heroes[0]), track, programme)}


def record(folder: Path) -> None:
    for name, play in golden_plays().items():
        bot = AutoplayBot(play.run.setup.seed)
        recorder, began_by_turns = Recorder(play), play.realtime is None
        for _ in range(MOST_TICKS):
            if play.run.outcome or (began_by_turns and play.realtime):
                break
            play.apply(command := bot.command(play))
            recorder.add(command)
        write_replay(folder / f"{name}.replay", recorder.finish())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("job", choices=("record", "freeze"))
    if parser.parse_args().job == "record":
        record(folder := GOLDEN / str(NEWEST_EDITION))
        print(f"Recorded {folder}")
    else:
        print(f"Froze {freeze(NEWEST_EDITION)}. Now record the golden replays of the next edition.")


if __name__ == "__main__":
    main()
