"""The tour's walk through a Recital."""

from collections.abc import Iterator

from game.playtest.bots.autoplay import AutoplayBot
from game.scenes.play.recital.results import ResultsScreen
from game.scenes.play.recital.session import RecitalSession
from tools.driving.hands import Hands

_THEME = "boss_mycelia"
_BOT_SEED = 1
_WHOLE_SONG_FRAMES = 7000
_ATTACK_FRAMES = 420


def recital_screens(hands: Hands) -> Iterator[str]:
    context = hands.context
    hands.launcher.offer_recital(context.folder.library.with_sections(context.content.track(_THEME)))
    hands.finish_work()
    yield "recital_setup"
    hands.choose("recital.begin")
    session = hands.session
    assert isinstance(session, RecitalSession)
    stage = session.recital.stage
    yield "recital_opening"
    session.pilot, stage.hits_cost_hearts = AutoplayBot(_BOT_SEED), False
    hands.until(lambda: stage.boss, _WHOLE_SONG_FRAMES)
    hands.wait(_ATTACK_FRAMES)
    yield "recital_climax"
    hands.until(lambda: not stage.caster.notes, _WHOLE_SONG_FRAMES)
    # The results are then those of a player, with all their buttons.
    session.pilot, session.counts_for_a_best = None, True
    hands.until(lambda: isinstance(hands.top, ResultsScreen))
    yield "recital_results"
    hands.choose("recital.retry")
    hands.run.hearts = 0
    hands.until(lambda: isinstance(hands.top, ResultsScreen))
    yield "recital_fallen"
