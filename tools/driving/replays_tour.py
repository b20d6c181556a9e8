"""The tour's walk through the hall of heroes and one of its replays."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.playtest.bots.autoplay import AutoplayBot
from game.scenes.play.duel.turn_combat import TurnCombat
from game.scenes.play.session import RunSession
from game.storage.saves import SaveFile, new_run_id
from game.systems.playthrough import Playthrough
from game.systems.run.setup import Setup
from game.systems.run.state import Outcome
from tools.driving.hands import Hands

_SEED = 1
_TICKS_IN_REAL_TIME = 1500
_FRAMES_INTO_A_FIGHT = 150


def replay_screens(hands: Hands) -> Iterator[str]:
    context = hands.context
    context.stack.pop_to_first()
    name = _end_runs(hands)
    hands.choose("menu.hall")
    context.notices.dismiss()
    yield "hall_by_score"
    hands.choose("hall.order_best", name)
    yield "hall_entry"
    hands.choose("hall.keep")
    yield "replay_kept"
    hands.choose("common.ok", "hall.watch_this")
    hands.press("up")
    hands.until(lambda: isinstance(hands.top, TurnCombat) and hands.top.is_choosing)
    hands.press("return")
    yield "replay_of_a_duel"
    hands.press("right", "right", "up")
    hands.wait(_FRAMES_INTO_A_FIGHT)
    hands.point((248, 314))
    yield "replay_in_real_time"
    context.stack.pop_to_first()


def _end_runs(hands: Hands) -> str:
    """The bot's, which is recorded, and one of each other hero. Returns the name of the bot's."""
    context = hands.context
    first, *others = context.content.heroes
    for number, hero in enumerate(others):
        run = Playthrough.begin(context.content, Setup(seed=_SEED, hero=hero)).run
        run.outcome, run.tally.kills = Outcome.DEFEAT if number else Outcome.VICTORY, 7 * number
        context.folder.runs.save(context.folder.runs.slot(new_run_id()), SaveFile.now(run))
    hero, bot = replace(first, name="Ximena"), AutoplayBot(_SEED)
    play = Playthrough.begin(context.content, Setup(seed=_SEED, hero=hero, invincible=True))
    session = RunSession(context, play, bot)
    while not (play.realtime and play.realtime.song_tick >= _TICKS_IN_REAL_TIME):
        session.send(bot.command(play))
    session.keep_replay()
    play.run.outcome = Outcome.DEFEAT
    session.close()
    return hero.name
