"""What becomes of files and folders that are dropped on the window."""

from functools import partial
from pathlib import Path

from game.engine.stack import Scene
from game.rhythm.recordings import OTHER_SUFFIXES
from game.scenes.menus.hall_entry import watch_file
from game.scenes.menus.launcher import Launcher
from game.scenes.menus.songs.browser import SongBrowser
from game.scenes.menus.songs.choosing import ICON
from game.scenes.menus.songs.for_runs import SongsScreen
from game.scenes.menus.songs.reports import intake_report
from game.scenes.shell.context import Context
from game.scenes.shell.dialogue import Answer, Dialogue
from game.scenes.shell.work import WorkScreen, work_on
from game.storage.disk import is_folder
from game.storage.replays import REPLAY_SUFFIX
from game.storage.songs.finding import SONG_SUFFIXES, format_name
from game.storage.songs.library import Intake
from game.storage.songs.listed import ListedSong


def offer_song(launcher: Launcher, path: Path) -> None:
    """A file or a folder. During a run, or other work, it is only remembered. A replay is watched."""
    scenes = launcher.context.stack.scenes
    is_busy = launcher.is_playing or any(isinstance(scene, WorkScreen) for scene in scenes)
    if path.suffix.lower() == REPLAY_SUFFIX:
        if is_busy:
            launcher.context.notices.show(launcher.context.text("watching.busy"))
        else:
            watch_file(launcher, path)
    elif is_busy:
        _remember(launcher.context, path)
    elif scenes and isinstance(scenes[-1], _Arrival):
        scenes[-1].paths.append(path)
    else:
        launcher.context.stack.push(_Arrival(launcher, path))


class _Arrival(Scene):
    """The files of one drop come one at a time. This gathers them, until a frame passes without another."""

    opaque = False

    def __init__(self, launcher: Launcher, path: Path) -> None:
        self.paths = [path]
        self._launcher = launcher
        self._count_before = 0

    def update(self, seconds: float) -> None:
        if len(self.paths) > self._count_before:
            self._count_before = len(self.paths)
            return
        launcher, context = self._launcher, self._launcher.context
        context.stack.pop(self)
        library, title = context.folder.library, context.text("songs.adding")
        if len(self.paths) > 1 or is_folder(self.paths[0]):
            work_on(context, title, partial(library.add, self.paths), partial(_report, launcher))
        else:
            work_on(context, title, partial(library.add_file, self.paths[0]), partial(_open, launcher))


def _remember(context: Context, path: Path) -> None:
    """No notice names its file, so that a drop of hundreds gives only a few."""
    suffix = path.suffix.lower()
    if suffix in SONG_SUFFIXES or is_folder(path):
        context.folder.remember_song(path)
        context.notices.show(context.text("songs.remembered"))
    elif suffix in OTHER_SUFFIXES:
        context.notices.show(context.text("songs.other_format", format=format_name(path)), bad=True)
    else:
        context.notices.show(context.text("songs.not_music"), bad=True)


def _to_list(launcher: Launcher) -> SongBrowser:
    """Back to the one that is open, or else to a new one."""
    stack = launcher.context.stack
    browser = next((scene for scene in stack.scenes if isinstance(scene, SongBrowser)), None)
    if browser is None:
        stack.push(browser := SongsScreen(launcher))
    while stack.scenes[-1] is not browser:
        stack.pop(stack.scenes[-1])
    return browser


def _open(launcher: Launcher, song: ListedSong) -> None:
    browser = _to_list(launcher)
    browser.point_at(song)
    browser.choose(song)


def _report(launcher: Launcher, intake: Intake) -> None:
    context, answers = launcher.context, []
    if intake.songs:
        browser = _to_list(launcher)
        browser.show_newest()
        if unheard := [song for song in intake.songs if song.is_unheard]:
            answers = [
                Answer(context.text("songs.report.later")),
                Answer(context.text("songs.report.listen"), partial(browser.listen_to, unheard)),
            ]
    message = intake_report(intake, context.text)
    if answers:
        message += "\n\n" + context.text("songs.report.offer")
    context.stack.push(Dialogue(context, context.text("menu.songs"), message, answers, ICON))
