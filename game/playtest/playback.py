"""Gives a replay's commands one by one, and checks that the run goes as it went."""

from itertools import chain, repeat
from pathlib import Path

from game.storage.problems import Problem
from game.storage.replays import TICKS_BETWEEN_CHECKSUMS, Replay
from game.systems.commands import Command
from game.systems.content.content import Content
from game.systems.playthrough import Playthrough


class Playback:
    def __init__(self, content: Content, replay: Replay, audio: Path | None = None) -> None:
        """`audio` is where the sound of the replay's own song is now."""
        self.play = Playthrough.restore(
            content, replay.start, replay.song.track(audio) if replay.song else None
        )
        self.has_other_rules = replay.rules != content.digest
        self.divergence: Problem | None = None
        self.tick = 0
        self.ticks = replay.ticks
        self._checksums = replay.checksums
        self._commands = chain.from_iterable(repeat(step.command, step.repeats) for step in replay.steps)
        self._next: Command | None = None
        self._look_ahead()

    @property
    def is_over(self) -> bool:
        return self._next is None

    def command(self, play: Playthrough) -> Command:
        assert self._next is not None, "the replay is over"
        return self._next

    def advance(self) -> None:
        """Call it just after the command has been applied."""
        self.tick += 1
        self._look_ahead()

    def _look_ahead(self) -> None:
        self._next = next(self._commands, None)
        expected = self._checksums.get(self.tick)
        # Checksums are due at intervals and at the end, so a replay that has lost some is noticed too.
        is_due = self._next is None or (self.tick > 0 and self.tick % TICKS_BETWEEN_CHECKSUMS == 0)
        is_checked = expected is not None or is_due
        if is_checked and (
            expected != self.play.checksum() or (self._next is None and self._has_more_checksums())
        ):
            self._diverge(self.tick)
        elif self._next is not None and self.play.refusal(self._next):
            self._diverge(self.tick + 1)

    def _has_more_checksums(self) -> bool:
        return max(self._checksums) > self.tick

    def _diverge(self, tick: int) -> None:
        self.divergence = Problem("diverged_other_rules" if self.has_other_rules else "diverged", tick=tick)
        self._next = None
