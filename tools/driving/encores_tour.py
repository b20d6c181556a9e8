"""The tour's walk through the daily descent and an Encore's hardships."""

from collections.abc import Iterator
from datetime import UTC, datetime

from msgspec.structs import replace

from game.scenes.menus.daily import DailyScreen
from game.scenes.play.overlays.hero_sheet import HeroScreen
from game.scenes.play.overlays.house_rules import HouseRulesScreen
from game.systems.run import course
from game.systems.run.setup import LAST_ENCORE
from game.systems.run.state import Outcome
from tools.driving.hands import Hands

_NOW = datetime(2025, 9, 30, 16, 20, tzinfo=UTC)


def encore_screens(hands: Hands) -> Iterator[str]:
    stack = hands.context.stack
    stack.push(DailyScreen(hands.launcher, lambda: _NOW))
    yield "daily"
    hands.choose("daily.begin")
    stack.push(HouseRulesScreen(hands.session))
    yield "daily_twists"
    hands.run.tally.kills = 12
    course.end_run(hands.run, Outcome.DEFEAT)
    stack.pop_to_first()
    hands.launcher.begin(hands.run.setup)
    hands.wait()
    stack.pop_to_first()
    stack.push(DailyScreen(hands.launcher, lambda: _NOW))
    yield "daily_played"
    stack.pop_to_first()
    hands.launcher.begin(replace(hands.launcher.setup(), encore=LAST_ENCORE))
    hands.wait()
    stack.push(HeroScreen(hands.session, lambda _: None))
    yield "encore_sheet"
    stack.push(HouseRulesScreen(hands.session))
    yield "encore_hardships"
