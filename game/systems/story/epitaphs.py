"""The king's last word on a run."""

from game.core.text import Catalogue
from game.systems.run.chronicle import mention
from game.systems.run.deeds import DeedKind, deeds_of
from game.systems.run.setup import FIRST_FLOOR, LAST_FLOOR, Mode
from game.systems.run.snapshot import Snapshot
from game.systems.story.endings import ending_of
from game.systems.story.memory import killer_in
from game.systems.story.script import Script


def epitaph(run: Snapshot, text: Catalogue) -> str:
    """Of a run that has ended. For a victory, it names the ending. It never holds the hero's name."""
    script, killer = Script(run.setup, text), killer_in(run)
    if killer is None:
        key = ending_of(run).key
        return script.say("story.closing", title=text(f"{key}.title"), words=script.say(f"{key}.closing"))
    if f"{killer}.epitaph" in text:
        return script.say(f"{killer}.epitaph")
    return script.say(
        f"story.epitaph.{_manner_of_death(run, killer)}", killer=mention(killer, text, run.setup.hero.sex)
    )


def _manner_of_death(run: Snapshot, killer: str) -> str:
    floor = run.floor.number
    manners = {
        "escaping": run.setup.mode is Mode.ESCAPE,
        "caught": any(deed.subject == killer for deed in deeds_of(run, DeedKind.FLED)),
        "twice": any(deed.floor == floor for deed in deeds_of(run, DeedKind.REVIVED)),
        "early": floor == FIRST_FLOOR,
        "late": floor == LAST_FLOOR,
        "dancing": run.floor.realtime,
    }
    return next((manner for manner, fits in manners.items() if fits), "midway")
