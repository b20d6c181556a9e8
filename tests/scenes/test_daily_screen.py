"""The daily descent's screen, and the house rules as a run shows them."""

from datetime import UTC, datetime, timedelta

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from game.core.text import LANGUAGES, catalogue
from game.scenes.menus.daily import DailyScreen
from game.scenes.play.overlays.features import offer_bed
from game.scenes.play.overlays.hero_sheet import HeroScreen
from game.scenes.shell.clipboard import copy_to_clipboard
from game.systems.content.editions import own_content
from game.systems.run.course import end_run
from game.systems.run.daily import daily_setup
from game.systems.run.state import Outcome
from game.view.sprites import has_icon
from game.view.ui.house_rule_card import HouseRuleCard
from game.view.ui.widgets import Slot
from tests.modding import write_mod
from tests.systems.staging import put_in

NOON = datetime(2025, 9, 30, 12, tzinfo=UTC)


def open_daily(hands, now=lambda: NOON):
    hands.context.stack.pop_to_first()
    hands.context.stack.push(DailyScreen(hands.launcher, now))
    hands.wait()


def labels(hands):
    return [widget.label for widget in hands.top.widgets()]


def test_one_press_begins_it_and_the_next_visit_continues_it(hands):
    open_daily(hands)
    assert "Copy result" not in labels(hands)
    hands.press("return")
    assert hands.run.setup == daily_setup(NOON.date())
    hands.run.coins = 123
    open_daily(hands)
    hands.press("return")
    assert hands.run.coins == 123
    open_daily(hands)
    hands.choose("daily.restart")
    assert hands.run.coins != 123


def test_the_days_best_run_is_the_one_copied(hands, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    for kills in (9, 2):
        open_daily(hands)
        hands.choose("daily.begin")
        hands.run.tally.kills, hands.run.coins = kills, 0
        end_run(hands.run, Outcome.DEFEAT)
    open_daily(hands)
    hands.choose("daily.share")
    assert "180 points" in copied[0] and "Copied to the clipboard." in hands.context.notices.lines


def test_without_a_clipboard_the_line_is_shown(hands, monkeypatch):
    def refuse(_):
        raise pygame.error("no clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    copy_to_clipboard(hands.context, "a boast")
    assert "a boast" in hands.context.notices.lines[-1]


def test_midnight_turns_the_page(hands):
    open_daily(hands)
    hands.choose("daily.begin")
    times = [NOON]
    open_daily(hands, lambda: times[-1])
    assert "Continue" in labels(hands)
    times.append(NOON + timedelta(hours=12))
    hands.wait()
    hands.choose("daily.begin")
    assert hands.run.setup == daily_setup(times[-1].date())


def test_mods_that_change_the_rules_are_left_out(open_game, tmp_path):
    write_mod(tmp_path / "data" / "mods" / "cheap", {"rules": "[market]\nrelic_price = 1\n"})
    hands = open_game(bare=False)
    assert hands.context.content.mods == ("cheap",)
    open_daily(hands)
    hands.choose("daily.begin")
    assert hands.run.content.digest == own_content().digest
    hands.context.stack.pop_to_first()
    assert hands.context.shown is hands.context.content


def test_the_hero_sheet_leads_to_the_hardships_and_the_bed_names_its_own(hands):
    hands.launcher.begin(replace(hands.launcher.setup(), encore=10))
    hands.wait()
    hands.context.stack.push(HeroScreen(hands.session, hands.session.send))
    hands.click(next(each for each in hands.top.widgets() if isinstance(each, Slot)).area.center)
    assert labels(hands)[1:] == [
        hands.context.text(f"{each.key}.name") for each in own_content().encores.values()
    ]
    put_in(hands.session.play, "bed").run.character.life = 1
    offer_bed(hands.session, lambda: None)
    assert "Short Interval" in hands.top.message


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_has_an_icon_and_fits_its_card(hands, language):
    content = own_content()
    for rules, width in ((content.encores, 294), (content.daily_twists, 396)):
        for rule in rules.values():
            card = HouseRuleCard.of(rule, Rect(0, 0, width, 54), catalogue(language))
            assert has_icon(rule.icon) and card.statement not in card.tip
