"""A boss's words as it is met, and as it falls. They stop nothing."""

import math

from game.core.events import Event
from game.scenes.play.session import ReplaySession, RunSession, Session
from game.scenes.play.story.telling import script_of
from game.systems.realtime.definitions import Rank
from game.systems.realtime.events import EnemyDied, RoomChanged
from game.systems.recital.recital import Recital
from game.view.realtime.boss_speech import BossSpeech

GREETING_SECONDS = 6.0


class BossVoice:
    def __init__(self, session: Session) -> None:
        self._session = session
        run = session.play.run
        is_in_story = isinstance(session, RunSession | ReplaySession) and not isinstance(
            session.play, Recital
        )
        self._boss_id = run.plan.boss.kind if run.plan.boss and is_in_story else None
        # The hall is read now, before the floor's music starts, and not at the boss's door.
        script_of(session)

    def greet(self, speech: BossSpeech, *, is_low: bool) -> None:
        if self._boss_id:
            words = script_of(self._session).boss_met(f"boss.{self._boss_id}")
            self._say(speech, self._boss_id, words, GREETING_SECONDS, is_low=is_low)

    def notice(self, event: Event, speech: BossSpeech) -> None:
        """Its last words stay for as long as the hero does, since the room is calm."""
        if isinstance(event, RoomChanged):
            speech.hush()
        elif self._boss_id and isinstance(event, EnemyDied) and event.rank is Rank.BOSS:
            words = script_of(self._session).boss_beaten(f"boss.{self._boss_id}")
            self._say(speech, self._boss_id, words, math.inf)

    def _say(
        self, speech: BossSpeech, boss_id: str, words: str, seconds: float, *, is_low: bool = False
    ) -> None:
        if words:
            speech.say(boss_id, words, seconds, is_low=is_low)
            self._session.context.mixer.play("speech_boss")
