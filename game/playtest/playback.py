"""Gives a replay's commands one by one, and checks that the run goes as it went."""

from collections.abc import Mapping
from itertools import chain, repeat
from pathlib import Path

from game.storage.problems import Lacking, Problem, printable
from game.storage.replay_songs import Song
from game.storage.replays import TICKS_BETWEEN_CHECKSUMS, Replay
from game.systems.commands import Command
from game.systems.content.content import Content
from game.systems.playthrough import Playthrough
from game.systems.recital.programme import hosts
from game.systems.recital.recital import Recital
from game.systems.run.snapshot import restore_run

_LONGEST_NAME = 60


class Playback:
    def __init__(self, content: Content, replay: Replay, sounds: Mapping[Song, Path] | None = None) -> None:
        """`sounds` are where those of the replay's songs now are."""
        self.play = _start_of(content, replay, sounds or {})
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


def require_playable(content: Content, replay: Replay) -> None:
    """Raises a `Problem` if it is a Recital that names what the content lacks."""
    if programme := replay.recital:
        lacks = {
            "realtime.toml: recital": not content.tuning.recital,
            f"bosses.toml: {programme.boss}": programme.boss not in [boss.id for boss in hosts(content)],
            f"music: {programme.song}": not (replay.song or f"music/{programme.song}.toml" in content.assets),
        }
        if missing := [printable(name, _LONGEST_NAME) for name, is_lacking in lacks.items() if is_lacking]:
            raise Lacking("content_lacking", name=replay.start.setup.hero.name, missing=", ".join(missing))


def _start_of(content: Content, replay: Replay, sounds: Mapping[Song, Path]) -> Playthrough:
    tracks = {song: song.track(sounds.get(song)) for song in replay.own_songs}
    run, song = restore_run(content, replay.start), tracks[replay.song] if replay.song else None
    if replay.recital:
        return Recital(run, song or content.track(replay.recital.song), replay.recital)
    return Playthrough(run, song, {floor: tracks[each] for floor, each in replay.songs.items()})
