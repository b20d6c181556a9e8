"""Gives a replay's commands one by one, and checks that the run goes as it went."""

from collections.abc import Iterator, Mapping
from copy import copy
from itertools import accumulate, repeat
from pathlib import Path

from game.core.progress import Progress, unwatched
from game.playtest.chapters import Chapter, chapters_of
from game.storage.problems import Lacking, Problem, printable
from game.storage.replay_songs import Song
from game.storage.replays import TICKS_BETWEEN_CHECKSUMS, Repetition, Replay
from game.systems.commands import Command
from game.systems.content.content import Content
from game.systems.playthrough import Playthrough
from game.systems.recital.programme import hosts
from game.systems.recital.recital import Recital
from game.systems.run.snapshot import Snapshot, restore_run

_LONGEST_NAME = 60
_MOST_NAMED = 5


class Playback:
    """Where one sitting gives way to the next, `play` becomes another playthrough."""

    def __init__(self, content: Content, replay: Replay, sounds: Mapping[Song, Path] | None = None) -> None:
        """`sounds` are where those of the replay's songs now are."""
        self._content = content
        self._recital = replay.recital
        self._sittings = replay.sittings
        self._tracks = {song: song.track((sounds or {}).get(song)) for song in replay.own_songs}
        self._first_ticks = list(accumulate((sitting.ticks for sitting in self._sittings), initial=0))
        self.chapters = chapters_of(replay)
        self._unmarked = {chapter.tick: chapter for chapter in self.chapters if chapter.start is None}
        self.has_other_rules = any(sitting.rules != content.digest for sitting in self._sittings)
        self.divergence: Problem | None = None
        self.tick = 0
        self.ticks = self._first_ticks[-1]
        self._next: Command | None = None
        self._open(0, replay.start)
        self._look_ahead()

    @property
    def is_over(self) -> bool:
        return self._next is None

    @property
    def chapter(self) -> Chapter:
        return next(chapter for chapter in reversed(self.chapters) if chapter.tick <= self.tick)

    def share_played_of(self, chapter: Chapter) -> float:
        end = next((later.tick for later in self.chapters if later.tick > chapter.tick), self.ticks)
        return min(1.0, max(0.0, (self.tick - chapter.tick) / max(1, end - chapter.tick)))

    def command(self, play: Playthrough) -> Command:
        assert self._next is not None, "the replay is over"
        return self._next

    def advance(self) -> None:
        """Call it just after the command has been applied."""
        self.tick += 1
        if self.tick in self._unmarked:
            self._unmarked[self.tick].start = self.play.snapshot()
        self._look_ahead()

    def at(self, chapter: Chapter, progress: Progress = unwatched) -> "Playback":
        """Another playback, from where a chapter begins. It is slow unless the chapter has its `start`."""
        known = next(each for each in reversed(self.chapters) if each.start and each.tick <= chapter.tick)
        assert known.start
        other = copy(self)
        other.tick, other.divergence = known.tick, None
        other._open(known.sitting, known.start)
        other._look_ahead()
        while other.tick < chapter.tick and not other.is_over:
            other.play.apply(other.command(other.play))
            other.advance()
            progress((other.tick - known.tick) / (chapter.tick - known.tick))
        return other

    def _open(self, number: int, start: Snapshot) -> None:
        """`start` is where that sitting stood at the present tick."""
        sitting, run = self._sittings[number], restore_run(self._content, start)
        self._sitting = number
        self._commands = _commands_after(self.tick - self._first_ticks[number], sitting.steps)
        song = self._tracks[sitting.song] if sitting.song else None
        songs = {floor: self._tracks[each] for floor, each in sitting.songs.items()}
        self.play: Playthrough = (
            Recital(run, song or self._content.track(self._recital.song), self._recital)
            if self._recital
            else Playthrough(run, song, songs)
        )

    def _look_ahead(self) -> None:
        while self._finds_next_command() and self._next is None and self._sitting + 1 < len(self._sittings):
            self._open(self._sitting + 1, self._sittings[self._sitting + 1].start)

    def _finds_next_command(self) -> bool:
        """Or the sitting's end. Otherwise the replay has diverged."""
        self._next = next(self._commands, None)
        checksums = self._sittings[self._sitting].checksums
        tick = self.tick - self._first_ticks[self._sitting]
        expected = checksums.get(tick)
        # Checksums are due at intervals and at the end, so a replay that has lost some is noticed too.
        is_due = self._next is None or (tick > 0 and tick % TICKS_BETWEEN_CHECKSUMS == 0)
        is_checked = expected is not None or is_due
        if is_checked and (
            expected != self.play.checksum() or (self._next is None and max(checksums) > tick)
        ):
            self._diverge(self.tick)
        elif self._next is not None and self.play.refusal(self._next):
            self._diverge(self.tick + 1)
        return self.divergence is None

    def _diverge(self, tick: int) -> None:
        self.divergence = Problem("diverged_other_rules" if self.has_other_rules else "diverged", tick=tick)
        self._next = None


def require_playable(content: Content, replay: Replay) -> None:
    """Raises a `Problem` if a later sitting, a bookmark or a Recital names what the content lacks."""
    starts = [sitting.start for sitting in replay.sequels]
    starts += [bookmark.start for sitting in replay.sittings for bookmark in sitting.bookmarks]
    missing = [name for start in starts for name in start.missing_from(content)]
    if programme := replay.recital:
        lacks = {
            "realtime.toml: recital": not content.tuning.recital,
            f"bosses.toml: {programme.boss}": programme.boss not in [boss.id for boss in hosts(content)],
            f"music: {programme.song}": not (replay.song or f"music/{programme.song}.toml" in content.assets),
        }
        missing += [name for name, is_lacking in lacks.items() if is_lacking]
    if missing:
        names = [printable(name, _LONGEST_NAME) for name in dict.fromkeys(missing)][:_MOST_NAMED]
        raise Lacking("content_lacking", name=replay.start.setup.hero.name, missing=", ".join(names))


def _commands_after(given: int, steps: list[Repetition]) -> Iterator[Command]:
    for step in steps:
        yield from repeat(step.command, step.repeats - given)
        given = max(0, given - step.repeats)
