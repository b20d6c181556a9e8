"""Where the title's buttons lead. Importing this loads the whole game."""

from collections.abc import Callable

from game.engine.stack import Scene
from game.scenes.menus.codex.screen import CodexScreen
from game.scenes.menus.creation import CreationScreen
from game.scenes.menus.daily import DailyScreen
from game.scenes.menus.feats import FeatsScreen
from game.scenes.menus.hall import HallScreen
from game.scenes.menus.help import HelpScreen
from game.scenes.menus.launcher import Launcher
from game.scenes.menus.mods import ModsScreen
from game.scenes.menus.options import OptionsScreen
from game.scenes.menus.practice import PracticeScreen
from game.scenes.menus.songs import RecitalSongsScreen, SongsScreen
from game.systems.run.setup import Mode

DESTINATIONS: dict[str, Callable[[Launcher], Scene]] = {
    "adventure": lambda launcher: CreationScreen(launcher, Mode.ADVENTURE),
    "daily": DailyScreen,
    "escape": lambda launcher: CreationScreen(launcher, Mode.ESCAPE),
    "recital": RecitalSongsScreen,
    "practice": PracticeScreen,
    "songs": SongsScreen,
    "hall": HallScreen,
    "feats": lambda launcher: FeatsScreen(launcher.context),
    "codex": lambda launcher: CodexScreen(launcher.context),
    "options": lambda launcher: OptionsScreen(launcher.context),
    "mods": lambda launcher: ModsScreen(launcher.context),
    "help": lambda launcher: HelpScreen(launcher.context, teach=launcher.teach),
}
