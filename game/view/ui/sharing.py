"""A run in one line of plain text, for a player to paste elsewhere."""

from game.core.text import Catalogue, plain
from game.systems.run.score import score_of
from game.systems.run.setup import Difficulty, Mode
from game.systems.run.snapshot import Snapshot
from game.view.ui.wording import marks_of

_GAME = "Tontuna Dungeon"


def share_line(run: Snapshot, text: Catalogue) -> str:
    """It holds nothing that the player typed or named, but for the seed by which others can try the run."""
    setup = run.setup
    twists = [text(key) for twist in setup.twists if (key := f"house_rule.{twist}.name") in text]
    levels = dict.fromkeys(
        [setup.turn_difficulty] * (setup.mode is Mode.ADVENTURE) + [setup.realtime_difficulty]
    )
    parts = [
        _GAME,
        "" if setup.daily else text(f"mode.{setup.mode}"),
        ""
        if set(levels) == {Difficulty.NORMAL}
        else "/".join(text(f"difficulty.{each}.name") for each in levels),
        *marks_of(run, text),
        text(f"sharing.{run.outcome or 'going'}", floor=run.floor.number, last=setup.mode.floors[-1]),
        text("sharing.score", count=score_of(run).total),
        " + ".join(twists),
        "" if setup.daily else text("pause.seed", seed=setup.seed),
    ]
    return plain(" · ".join(filter(None, parts)))
