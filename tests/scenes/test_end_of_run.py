"""From a run's last blow to the next run: the chronicle, the score, and trying again."""

import shutil
from datetime import timedelta

import pygame
import pytest
from msgspec.structs import replace

from game.core.text import LANGUAGES
from game.rpg.origins import MAX_NAME_LENGTH
from game.scenes.menus import launcher
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.scenes.play.endings.score import ScoreScreen
from game.scenes.play.story.interlude import Interlude
from game.scenes.shell.mashing import LONGEST_MASHING_SECONDS
from game.systems.content.editions import NEWEST_EDITION
from game.systems.run.course import end_run
from game.systems.run.daily import daily_setup, utc_now
from game.systems.run.setup import Mode
from game.systems.run.state import Outcome
from game.view.ui.hall_row import HallRow
from tests.editions.test_golden import FIRST
from tests.modding import write_mod
from tests.storage.playing import decline_relics, walk_on

LULL_FRAMES = 30
COUNTING_FRAMES = 300
FEAT_MOD = {
    "feats": '[dabbler]\nyardstick = "runs"\nat_least = 1\nlook = "moss"\n',
    "text/en/mod.toml": '[feat.dabbler]\nname = "Dabbler"\nabout = "End a run."\n',
    "rules": "[market]\nrelic_price = 1\n",
}


@pytest.fixture
def hands(open_game):
    return open_game(bare=False)


def die(hands):
    """As far as the chronicle's first frame."""
    if hands.session.play.choice:
        decline_relics(hands)
    end_run(hands.run, Outcome.DEFEAT)
    hands.session.save_now()
    hands.until(lambda: isinstance(hands.top, ChronicleScreen))


def see_score(hands):
    die(hands)
    hands.choose("book.to_score")
    hands.wait(COUNTING_FRAMES)
    assert isinstance(hands.top, ScoreScreen)


@pytest.mark.parametrize("key", ["return", "escape"])
def test_mashing_at_death_skips_neither_the_chronicle_nor_the_score(hands, key):
    hands.launcher.begin(hands.launcher.setup())
    die(hands)
    for kind in (ChronicleScreen, ScoreScreen):
        for _ in range(12):
            hands.press(key)
            hands.wait(8)
        assert isinstance(hands.top, kind)
        hands.wait(LULL_FRAMES)
        hands.press("escape")
    assert len(hands.context.stack.scenes) == 1


def test_a_player_who_keeps_mashing_does_get_past(hands):
    hands.launcher.begin(hands.launcher.setup())
    die(hands)
    for _ in range(round(60 * LONGEST_MASHING_SECONDS) + 5):
        hands.press("escape")
    assert isinstance(hands.top, ScoreScreen)


@pytest.mark.parametrize(("key", "frames"), [("r", 1), ("escape", LULL_FRAMES), ("r", COUNTING_FRAMES)])
def test_an_unlock_is_told_in_a_notice_unless_its_card_was_shown(open_game, key, frames):
    hands = open_game(bare=False, seed=None)
    hands.launcher.begin(hands.launcher.setup())
    die(hands)
    hands.wait(LULL_FRAMES)
    hands.press("escape")
    hands.wait(frames)
    hands.press(key)
    told = [line for line in hands.context.notices.lines if "Sun Drum" in line]
    assert len(told) == (frames < COUNTING_FRAMES)


@pytest.mark.parametrize("days_later", [0, 1])
def test_a_daily_is_tried_again_as_the_descent_of_the_day_it_now_is(hands, monkeypatch, days_later):
    now = utc_now() + timedelta(days=days_later)
    monkeypatch.setattr(launcher, "utc_now", lambda: now)
    hands.launcher.begin(daily_setup(now.date() - timedelta(days=days_later)))
    see_score(hands)
    hands.choose("score.again")
    assert hands.run.setup == daily_setup(now.date())


def test_an_escape_is_tried_again_as_an_escape(hands):
    hands.context.change_settings(hints=False)
    hands.launcher.begin(hands.launcher.setup(Mode.ESCAPE))
    see_score(hands)
    hands.choose("score.again")
    assert (hands.run.setup.mode, hands.run.outcome) == (Mode.ESCAPE, None)


def look_over(hands):
    canvas = hands.look()
    for widget in hands.top.widgets():
        hands.top.explain(canvas, widget)


def with_a_mods_feat(open_game, tmp_path):
    write_mod(tmp_path / "data" / "mods" / "dabbling", FEAT_MOD)
    hands = open_game(bare=False)
    assert "dabbler" in hands.context.content.feats, hands.context.roster.mods
    return hands


def test_a_daily_can_earn_the_feat_of_a_mod_that_it_leaves_out(open_game, tmp_path):
    hands = with_a_mods_feat(open_game, tmp_path)
    hands.launcher.begin(daily_setup(utc_now().date()))
    see_score(hands)
    look_over(hands)
    assert "dabbler" in hands.context.folder.career.feats


def test_a_run_of_a_mod_that_is_now_off_is_tried_again_without_it(open_game, tmp_path):
    hands = with_a_mods_feat(open_game, tmp_path)
    hands.launcher.begin(hands.launcher.setup())
    hands.wait()
    hands.context.stack.pop_to_first()
    hands.context.restack_mods(["dabbling"])
    hands.wait()
    hands.choose("menu.continue")
    assert hands.run.content.mods == ("dabbling",)
    see_score(hands)
    look_over(hands)
    hands.choose("score.again")
    assert hands.run.content.mods == ()


def test_a_run_of_the_first_edition_is_scored_and_tried_again_in_the_newest(open_game, tmp_path):
    shutil.copytree(FIRST / "saves" / "start", tmp_path / "data" / "saves" / "start")
    hands = open_game(bare=False)
    hands.choose("menu.continue")
    hero = hands.run.setup.hero
    assert hands.run.content.edition == 1
    see_score(hands)
    look_over(hands)
    hands.choose("score.again")
    assert (hands.run.content.edition, hands.run.setup.hero) == (NEWEST_EDITION, hero)


def test_where_nothing_can_be_written_unlocks_last_until_the_game_is_closed(open_game, tmp_path):
    (tmp_path / "data").write_text("A file is in the way.")
    hands = open_game(bare=False, seed=None)
    hands.launcher.begin(hands.launcher.setup())
    see_score(hands)
    hands.choose("score.again")
    assert hands.run.setup.locked and "sun_drum" not in hands.run.setup.locked


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["<red>{name}</>{0}%s", "龍" * MAX_NAME_LENGTH], ids=["markup", "wide"])
def test_no_name_breaks_the_story_the_score_or_the_hall(open_game, name, language):
    hands = open_game(language, bare=False)
    hands.reads_story = True
    for _ in range(2):
        hands.launcher.begin(replace(hands.launcher.setup(), hero=replace(hands.launcher.hero(), name=name)))
        hands.wait(LULL_FRAMES)
        for _ in hands.top.lines:
            hands.look()
            hands.press("return")
        see_score(hands)
        look_over(hands)
        hands.choose("score.menu")
    hands.choose("menu.hall")
    look_over(hands)
    hands.choose(name)
    look_over(hands)
    hands.choose("hall.read")
    look_over(hands)


def test_a_long_name_stops_short_of_its_score_in_the_hall(hands):
    def score_beside(name):
        canvas = pygame.Surface((400, 28))
        row = HallRow(
            area=canvas.get_rect(), label=name, act=print, rank=1, score="12,345", replay_colour=None
        )
        row.draw(canvas, False)
        return pygame.image.tobytes(canvas.subsurface((355, 0, 45, 28)), "RGB")

    assert score_beside("W" * MAX_NAME_LENGTH) == score_beside("Bo")


def test_a_run_that_was_told_its_story_replays_without_it(hands):
    hands.reads_story = True
    hands.launcher.begin(hands.launcher.setup())
    assert isinstance(hands.top, Interlude)
    hands.press("escape")
    decline_relics(hands)
    walk_on(hands)
    checksum = hands.session.play.checksum()
    hands.context.stack.pop_to_first()
    hands.context.folder.finish_writing()
    hands.choose("menu.hall", "hall.watch")
    hands.until(lambda: not hands.launcher.is_playing)
    assert (hands.session.playback.divergence, hands.session.play.checksum()) == (None, checksum)
