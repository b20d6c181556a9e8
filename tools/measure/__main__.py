"""Prints each figure of a report beside its target, and exits with 1 if one is missed."""

import argparse
import os
import sys

# Standard output belongs to the JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.systems.run.setup import MAX_SEED
from tools.measure import adventures, builds, realtime, turns
from tools.measure.figures import as_json, as_table

REPORTS = {
    "turns": turns.report,
    "realtime": realtime.report,
    "builds": builds.report,
    "adventures": adventures.report,
}
UNTUNED_SEEDS = {"turns": 10_000_000, "realtime": 12_000_000, "builds": 10_000_000, "adventures": 12_000_000}
"""What each report measures was tuned on seeds below its own."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.measure", description=__doc__)
    parser.add_argument("report", choices=REPORTS)
    parser.add_argument("--seed", type=int, help="the first of the seeds to play")
    parser.add_argument("--scale", type=float, default=1, help="play this many times the usual runs")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    seed = UNTUNED_SEEDS[arguments.report] if arguments.seed is None else arguments.seed
    if not 0 <= seed <= MAX_SEED // 2:
        parser.error(f"--seed is a whole number from 0 to {MAX_SEED // 2}")
    if not 0 < arguments.scale <= 100:
        parser.error("--scale is above 0, and 100 at most")
    findings = REPORTS[arguments.report](seed, arguments.scale)
    print(as_json(findings) if arguments.json else as_table(findings))
    return int(not all(finding.is_met for finding in findings))


if __name__ == "__main__":
    sys.exit(main())
