"""The short pattern of notes that casts a class's own skill in a turn fight."""

from collections.abc import Callable

import pygame

from game.core.events import Event
from game.engine.signals import Interrupted, Pressed, Signal
from game.rhythm.caster import Caster, NoteJudged, PatternEnded
from game.rhythm.notes import NOTE_RADIUS_PX, Judgement
from game.rpg.damage import RHYTHM_BONUS
from game.scenes.play.exploring.desk import ACTION_AREA
from game.scenes.play.overlays.pause import PauseScreen
from game.scenes.play.realtime.input import label_of_note, press_of
from game.scenes.play.session import Session
from game.scenes.play.sounds import play_sound_of
from game.scenes.shell.screen import Screen
from game.systems.commands import Performance
from game.systems.duel.casting import TurnCast
from game.view import palette
from game.view.duel.stage import STAGE
from game.view.notes import APPROACH_PX, NoteLayer, draw_note_face, draw_ring
from game.view.sprites import icon
from game.view.ui import frames, lettering
from game.view.ui.notices import draw_banner

CENTRE = (320, 134)
_LINGER_SECONDS = 0.25
_ADVICE = ACTION_AREA.inflate(6, 6).move(0, -2)


class DuelCast(Screen):
    """Ends by calling `release` with what was played. A pause starts it afresh, unless a note was missed."""

    opaque = False

    def __init__(self, session: Session, release: Callable[[Performance], None]) -> None:
        super().__init__(session.context)
        self._session = session
        self._release = release
        self._notes = NoteLayer(CENTRE)
        self._cast: TurnCast | None = None
        self._ended = False
        self._linger_seconds = 0.0
        self.is_waiting = session.wants_hint("duel_cast")
        """The first cast of all waits until its advice has been read."""

    @property
    def caster(self) -> Caster | None:
        return self._cast.caster if self._cast else None

    def surface(self) -> None:
        clock = self.context.clock
        if self._session.request:
            self.leave()
        elif not (self._ended or self.is_waiting or (self.caster and self.caster.tally[Judgement.MISS])):
            self._session.apply_assists()
            self._cast = TurnCast(self._session.play.run, round(clock.now_ms()))

    def handle(self, signal: Signal) -> None:
        if isinstance(signal, Interrupted) or (isinstance(signal, Pressed) and "pause" in signal.actions):
            self.context.stack.push(PauseScreen(self._session))
        elif isinstance(signal, Pressed) and self.is_waiting:
            self._session.follow_hint("duel_cast")
            self.is_waiting = False
            self.surface()
        elif isinstance(signal, Pressed) and self._cast and (press := press_of(signal, self.context, CENTRE)):
            self._present(self._cast.press(press))

    def update(self, seconds: float) -> None:
        self._notes.update(seconds)
        if self._cast is None:
            return
        self._present(self._cast.caster.advance(self.context.clock.now_ms()))
        if self._ended:
            self._linger_seconds += seconds
            if self._linger_seconds >= _LINGER_SECONDS:
                self.leave()
                self._release(self._cast.performance)

    def paint(self, canvas: pygame.Surface) -> None:
        context = self.context
        frames.veil(canvas, 0.5, area=STAGE)
        frames.panel(canvas, _ADVICE, palette.WOOD1, palette.GOLD1)
        icon("interface/music").draw(canvas, _ADVICE.centerx, _ADVICE.y + 28)
        advice = self.say(f"combat.cast_{context.input.device}", bonus=RHYTHM_BONUS)
        lettering.write_paragraph(
            canvas, advice, _ADVICE.inflate(-40, -60).move(0, 16), align=lettering.CENTRE
        )
        if self.is_waiting:
            draw_note_face(canvas, CENTRE, "♪", is_next=True)
            draw_ring(
                canvas, CENTRE, NOTE_RADIUS_PX + APPROACH_PX * (-context.clock.beat() / 2 % 1), palette.WHITE
            )
            draw_banner(canvas, self.say("combat.cast_ready"), CENTRE[1] + 46)
        elif self.caster and self.is_on_top:
            self._notes.draw(
                canvas, self.caster, context.clock.now_ms(), lambda note: label_of_note(note, context)
            )
            self._notes.draw_verdicts(canvas)

    def _present(self, events: list[Event]) -> None:
        for event in events:
            play_sound_of(event, self.context)
            if isinstance(event, NoteJudged):
                self._notes.notice(event, self.context.text)
            elif isinstance(event, PatternEnded):
                self._ended = True
