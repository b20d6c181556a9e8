"""The tour's walk through the end of a run, and the title of a player who has won."""

from collections.abc import Iterator
from datetime import date

from msgspec.structs import replace

from game.scenes.play.endings.chronicle import ChronicleScreen
from game.systems.career.career import Career
from game.systems.run import course
from game.systems.run.daily import daily_setup
from game.systems.run.deeds import Deed, DeedKind, Tally
from game.systems.run.setup import FIRST_FLOOR, LAST_ENCORE, Difficulty, Mode, Setup
from game.systems.run.state import Outcome
from tools.driving.hands import Hands

_COUNTING_FRAMES = 300
_MOST_PAGES = 12


def career_screens(hands: Hands) -> Iterator[str]:
    content = hands.context.content
    hands.launcher.begin(Setup(seed=5, hero=content.heroes[1]))
    hands.run.tally, hands.run.coins = Tally(kills=4, notes_hit=9, best_combo=3, best_blow=11), 14
    hands.run.record(DeedKind.DIED, "monster.cask_mimic")
    _end(hands, Outcome.DEFEAT)
    yield "chronicle_of_a_death"
    _count(hands)
    yield "score_of_a_death"
    hands.choose("score.menu")
    hands.launcher.begin(Setup(seed=6, hero=content.heroes[0], encore=2, turn_difficulty=Difficulty.HARD))
    hands.run.tally, hands.run.coins = Tally(kills=164, notes_hit=980, best_combo=131, best_blow=72), 188
    hands.run.deeds += [
        Deed(DeedKind.BEAT_BOSS, boss.floor, boss.key, 3) for boss in content.bosses.values()
    ][::2]
    hands.run.deeds += [Deed(DeedKind.BEAT_CHAMPION, 2, "monster.sporeling")] * 6
    first = hands.run.trails[FIRST_FLOOR]
    hands.run.trails = {floor: replace(first, floor=floor) for floor in Mode.ADVENTURE.floors}
    _end(hands, Outcome.VICTORY)
    _count(hands)
    yield "score_of_a_victory"
    hands.choose("score.menu")
    hands.launcher.begin(daily_setup(date(2027, 1, 1)))
    hands.run.record(DeedKind.DIED, "monster.sporeling")
    _end(hands, Outcome.DEFEAT)
    _count(hands)
    yield "score_of_a_daily"
    hands.context.folder.add_to_career(Career(bests={"ladder": LAST_ENCORE - 2}))
    hands.choose("score.menu")
    hands.context.notices.dismiss()
    yield "title_at_dawn"


def _end(hands: Hands, outcome: Outcome) -> None:
    """Before the run's first scene comes up, and on to its chronicle."""
    hands.run.pending.clear()
    course.end_run(hands.run, outcome)
    hands.session.save_now()
    for _ in range(_MOST_PAGES):
        hands.wait(100)
        if isinstance(hands.top, ChronicleScreen):
            return
        hands.press("return")


def _count(hands: Hands) -> None:
    hands.choose("book.to_score")
    hands.point((0, 0))
    hands.wait(_COUNTING_FRAMES)
