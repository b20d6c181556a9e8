"""Which ending a victory has earned."""

from enum import StrEnum

from game.systems.run.deeds import Deed, DeedKind, deeds_of
from game.systems.run.setup import Mode
from game.systems.run.snapshot import Snapshot

LEAST_ENCORE_OF_AN_OVATION = 5
LEAST_FLIGHTS_OF_A_FUGUE = 3
LEAST_MEETINGS_OF_A_COMPANY = 11
LEAST_RELICS_OF_A_CHORD = 5
LEAST_NOTES_OF_A_VIRTUOSO = 200
LEAST_SHARE_HIT_OF_A_VIRTUOSO = 0.97


class Ending(StrEnum):
    OVATION = "ovation"
    WHISKER = "whisker"
    FUGUE = "fugue"
    MATINEE = "matinee"
    VIRTUOSO = "virtuoso"
    COMPANY = "company"
    CHORD = "chord"
    LULLABY = "lullaby"
    SINGED = "singed"
    SOLOIST = "soloist"
    NOTICE = "notice"

    @property
    def key(self) -> str:
        return f"story.ending.{self}"


def ending_of(run: Snapshot) -> Ending:
    """The first that fits. The rarer come first, so that a common one never hides them."""
    if run.setup.mode is Mode.ESCAPE:
        earned = {Ending.SINGED: _barely_lived(run), Ending.SOLOIST: _played_finely(run), Ending.NOTICE: True}
    else:
        chord = greatest_chord(run)
        earned = {
            Ending.OVATION: run.setup.encore >= LEAST_ENCORE_OF_AN_OVATION,
            Ending.WHISKER: _barely_lived(run),
            Ending.FUGUE: len(deeds_of(run, DeedKind.FLED)) >= LEAST_FLIGHTS_OF_A_FUGUE,
            Ending.MATINEE: run.setup.daily is not None,
            Ending.VIRTUOSO: _played_finely(run),
            Ending.COMPANY: len(deeds_of(run, DeedKind.MET)) >= LEAST_MEETINGS_OF_A_COMPANY,
            Ending.CHORD: chord is not None and chord.amount >= LEAST_RELICS_OF_A_CHORD,
            Ending.LULLABY: True,
        }
    return next(ending for ending, fits in earned.items() if fits)


def greatest_chord(run: Snapshot) -> Deed | None:
    return max(deeds_of(run, DeedKind.STRUCK_CHORD), key=lambda deed: deed.amount, default=None)


def _barely_lived(run: Snapshot) -> bool:
    """The last boss left one heart."""
    return any(deed.amount == 1 for deed in deeds_of(run, DeedKind.BEAT_BOSS)[-1:])


def _played_finely(run: Snapshot) -> bool:
    tally = run.tally
    is_fine = (
        tally.notes_hit >= LEAST_NOTES_OF_A_VIRTUOSO and tally.share_hit >= LEAST_SHARE_HIT_OF_A_VIRTUOSO
    )
    return is_fine and not run.assists.auto_cast
