"""What an ended run adds to a career, and how far a career has come by each yardstick."""

from collections.abc import Iterable

from game.systems.career.career import Career
from game.systems.career.feats import Yardstick
from game.systems.career.sightings import sightings
from game.systems.run.deeds import DeedKind, deeds_of
from game.systems.run.ledger import BURN_KEY, POISON_KEY
from game.systems.run.score import score_of
from game.systems.run.setup import Mode
from game.systems.run.snapshot import Snapshot
from game.systems.run.state import MAX_HEARTS, Outcome

LEAST_NOTES_FOR_ACCURACY = 200


def career_of(run_id: str, run: Snapshot) -> Career:
    """That of a player who had played nothing else. It needs no content, so a run of any edition counts."""
    if run.setup.is_playtest:
        return Career(playtests=frozenset([run_id]))
    return Career(
        runs=frozenset([run_id]),
        bests={str(yardstick): value for yardstick, value in _figures(run).items() if value},
        trophies={str(yardstick): frozenset(won) for yardstick, won in _trophies(run).items()},
        met=sightings(run),
        dailies={run.setup.daily.isoformat(): score_of(run).total} if run.setup.daily else {},
    )


def reading(career: Career, yardstick: Yardstick) -> int:
    match yardstick:
        case Yardstick.RUNS:
            return len(career.runs)
        case Yardstick.DAILIES:
            return len(career.dailies)
        case Yardstick.CODEX:
            return len(career.met)
    return career.bests.get(yardstick) or len(career.trophies.get(yardstick, ()))


def _figures(run: Snapshot) -> dict[Yardstick, int]:
    tally, is_won = run.tally, run.outcome is Outcome.VICTORY
    hearts_left = [deed.amount for deed in deeds_of(run, DeedKind.BEAT_BOSS)]
    has_played_enough = tally.notes_hit >= LEAST_NOTES_FOR_ACCURACY
    return {
        Yardstick.SCORE: score_of(run).total,
        Yardstick.FLOOR: run.floor.number,
        Yardstick.LADDER: run.setup.encore + 1 if is_won and run.setup.mode is Mode.ADVENTURE else 0,
        Yardstick.ESCAPES: int(is_won and run.setup.mode is Mode.ESCAPE),
        Yardstick.KILLS: tally.kills,
        Yardstick.CHAMPIONS: len(deeds_of(run, DeedKind.BEAT_CHAMPION)),
        Yardstick.BLOW: tally.best_blow,
        Yardstick.COMBO: tally.best_combo,
        Yardstick.ACCURACY: int(100 * tally.share_hit) if has_played_enough else 0,
        Yardstick.BURN: run.ledger.by_turns.get(BURN_KEY, 0),
        Yardstick.POISON: run.ledger.by_turns.get(POISON_KEY, 0),
        Yardstick.RELICS: len(run.hero.relics),
        Yardstick.CHORD: max((deed.amount for deed in deeds_of(run, DeedKind.STRUCK_CHORD)), default=0),
        Yardstick.COINS: run.coins,
        Yardstick.ENCOUNTERS: len(deeds_of(run, DeedKind.MET)),
        Yardstick.FLIGHTS: len(deeds_of(run, DeedKind.FLED)),
        Yardstick.CLOSE_CALLS: len(deeds_of(run, DeedKind.CLOSE_CALL)),
        Yardstick.REVIVALS: len(deeds_of(run, DeedKind.REVIVED)),
        Yardstick.BOSSES_UNSCATHED: hearts_left.count(MAX_HEARTS),
        Yardstick.BOSSES_BARELY: hearts_left.count(1),
    }


def _trophies(run: Snapshot) -> dict[Yardstick, Iterable[str]]:
    vocation = [run.setup.hero.character_class]
    is_adventure_won = run.outcome is Outcome.VICTORY and run.setup.mode is Mode.ADVENTURE
    return {
        Yardstick.BOSSES: [deed.subject for deed in deeds_of(run, DeedKind.BEAT_BOSS)],
        Yardstick.FAMILIES: [deed.subject for deed in deeds_of(run, DeedKind.STRUCK_CHORD)],
        Yardstick.CLASSES_PLAYED: vocation,
        Yardstick.CLASSES_WON: vocation if is_adventure_won else [],
    }
