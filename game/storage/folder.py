"""The player's data folder. Nothing here stops the game: what goes wrong is collected, to be told once."""

import contextlib
import tempfile
import time
import unicodedata
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from game.storage.careers import CAREER_FORMAT, read_career
from game.storage.disk import DRAFT_SUFFIX, remove_abandoned, unused_path, write_atomically
from game.storage.documents import Document, in_turn
from game.storage.growing import GrowingFile
from game.storage.problems import Problem, cause_of
from game.storage.records import RECORDS_FORMAT, Records, read_records
from game.storage.runs import Runs
from game.storage.saves import RETIRED_SUFFIX
from game.storage.settings import SETTINGS_FORMAT, Settings, read_settings
from game.storage.writer import Writer
from game.systems.career.career import Career

if TYPE_CHECKING:
    # These bring the audio decoders and all the rules with them, which the title does not wait for.
    from game.storage.replays import Replay
    from game.storage.songs.library import SongLibrary
    from game.storage.sound_cache import SoundCache

_LONGEST_NAME_IN_FILE = 32


def default_data_folder() -> Path:
    return platformdirs.user_data_path("tontuna-dungeon", appauthor=False)


class DataFolder:
    def __init__(self, path: Path, *, writable: bool = True) -> None:
        self.path = path
        self.writable = writable
        self.songs = path / "songs"
        self.mods = path / "mods"
        self.last_replay = path / "last-run.replay"
        self.last_recital = path / "last-recital.replay"
        self._damaged = path / "damaged" if writable else None
        self._writer = Writer(is_on=writable)
        self._problems: list[Problem] = []
        self._told: set[str] = set()
        self._are_settings_left_alone = False
        self._settings = Document(path / "settings.json", SETTINGS_FORMAT, self._damaged)
        self._chosen: Settings | None = None
        records = Document(path / "records.json", RECORDS_FORMAT, self._damaged)
        self._records = GrowingFile(records, read_records, Records(), self._writer, self.report)
        self.runs = Runs(path, self._damaged, self._writer, self.report)
        self._writer.later(self._tidy)

    @property
    def records(self) -> Records:
        return self._records.value

    @property
    def career(self) -> Career:
        """Its file is read when it is first asked for."""
        return self._career.value

    @cached_property
    def _career(self) -> GrowingFile[Career]:
        document = Document(self.path / "progress.json", CAREER_FORMAT, self._damaged)
        return GrowingFile(document, read_career, Career(), self._writer, self.report)

    @cached_property
    def sounds(self) -> "SoundCache":
        from game.storage.sound_cache import SoundCache

        return SoundCache(self.path / "cache" if self.writable else None)

    @cached_property
    def library(self) -> "SongLibrary":
        """Its files are read when it is first asked for."""
        from game.storage.songs.library import SongLibrary

        return SongLibrary(
            self.path, self.sounds, self.records.songs, self._damaged, self._writer, self.report
        )

    def make(self, folder: Path) -> None:
        """So that the player finds a folder that a screen tells them of."""
        if self.writable:
            with contextlib.suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)

    def remember_song(self, path: Path) -> None:
        """A file or a folder, for Your songs."""
        self.library.remember(path)

    def report(self, problem: Problem, *, even_again: bool = False) -> None:
        if even_again or str(problem) not in self._told:
            self._told.add(str(problem))
            self._problems.append(problem)

    def take_problems(self) -> list[Problem]:
        for problem in self._writer.take_problems():
            self.report(problem)
        problems, self._problems = self._problems, []
        return problems

    def finish_writing(self) -> bool:
        """Wait for the disk, and say whether the run that was saved last is on it."""
        return self.runs.finish_saving()

    def close_sounds(self) -> None:
        if "sounds" in vars(self):
            self.sounds.close()

    def load_settings(self) -> Settings:
        """The file is read once."""
        self._chosen = self._chosen or self._read_settings() or Settings()
        return self._chosen

    def save_settings(self, settings: Settings) -> None:
        self._chosen = settings
        if not self._are_settings_left_alone:
            self._writer.later(partial(self._write_settings, settings))

    def add_records(self, news: Records) -> None:
        self._records.add(news)

    def add_to_career(self, news: Career) -> None:
        self._career.add(news)

    def save_last_replay(self, replay: "Replay") -> None:
        from game.storage.replays import write_replay

        path = self.last_recital if replay.recital else self.last_replay
        self._writer.later(partial(write_replay, path, replay))

    def write_chronicle(self, hero_name: str, story: str) -> Path:
        """Asked for by the player, so it is written at once, and even in a playtest."""
        # The prefix also keeps a hero called CON or NUL from naming a Windows device.
        letters = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in hero_name)
        name = "-".join(letters.split())[:_LONGEST_NAME_IN_FILE]
        return self._write_text(self.path / "chronicles" / f"chronicle-{name or 'hero'}.txt", story)

    def write_crash_log(self, details: str) -> Path:
        """It goes to the system's temporary folder if this one may not, or can't, be written to."""
        name = f"crash-{time.strftime('%Y%m%d-%H%M%S')}.log"
        if self.writable:
            with contextlib.suppress(Problem):
                return self._write_text(self.path / name, details).absolute()
        try:
            return self._write_text(Path(tempfile.gettempdir()) / f"tontuna-{name}", details)
        except OSError as error:
            raise Problem("unwritable", file=name, cause=cause_of(error)) from error

    def _tidy(self) -> None:
        for pattern in (
            f"*{DRAFT_SUFFIX}",
            f"hall/*{DRAFT_SUFFIX}",
            f"library/**/*{DRAFT_SUFFIX}",
            f"saves/*{RETIRED_SUFFIX}",
        ):
            remove_abandoned(self.path, pattern)

    def _write_text(self, wanted: Path, text: str) -> Path:
        path = unused_path(wanted)
        write_atomically(path, text.encode(errors="replace"))
        return path

    def _read_settings(self) -> Settings | None:
        try:
            return self._settings.read(partial(read_settings, report=self.report), self.report)
        except Problem as problem:
            self._are_settings_left_alone = True
            self.report(problem)
            return None

    def _write_settings(self, settings: Settings) -> None:
        with in_turn(self._settings):
            self._settings.write(settings)
