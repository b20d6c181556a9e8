"""The hall by score and by date."""

import json

import pytest

from game.storage.folder import DataFolder
from game.storage.headings import Heading, read_heading
from game.storage.saves import read_save
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.run import course
from game.systems.run.state import Outcome
from game.view.ui.hall_row import HallRow
from tests.editions.test_golden import FIRST
from tests.storage.playing import bot_until, plant, setup_of

KILLS = {"Oldest": 5, "Best": 9, "Latest": 1}


@pytest.fixture
def three(data):
    for moment, (name, kills) in enumerate(KILLS.items()):
        play = Playthrough.begin(own_content(), setup_of(name))
        play.run.tally.kills, play.run.coins = kills, 0
        course.end_run(play.run, Outcome.DEFEAT)
        plant(data, play.snapshot(), name, saved_at=1e9 + moment)


def rows(hands):
    return [(row.rank, row.label, row.score) for row in hands.top.widgets() if isinstance(row, HallRow)]


def test_the_hall_is_by_score_until_it_is_switched_and_ranks_stay(three, launch, data):
    hands = launch()
    hands.choose("menu.hall")
    assert rows(hands) == [(1, "Best", "180"), (2, "Oldest", "100"), (3, "Latest", "20")]
    hands.press("left", "return")
    assert rows(hands) == [(3, "Latest", "20"), (1, "Best", "180"), (2, "Oldest", "100")]
    assert [file.run.setup.hero.name for file in DataFolder(data).runs.ended()] == list(reversed(KILLS))


def test_an_index_without_scores_is_made_again(three, launch, data):
    (data / "hall.index").write_text(json.dumps({name: [1e9, "defeat"] for name in KILLS}))
    hands = launch()
    hands.choose("menu.hall")
    hands.context.folder.finish_writing()
    assert rows(hands)[0] == (1, "Best", "180")
    assert json.loads((data / "hall.index").read_bytes())["Best"][-1] == 180


def test_a_glance_gives_the_score_that_reading_gives_in_every_version(data):
    today = plant(data, bot_until(lambda play: play.run.floor == 2 and play.run.coins).snapshot())
    for path in (today, *FIRST.glob("hall/*.json"), *FIRST.glob("saves/*/run.json")):
        assert read_heading(str(path)) == Heading.of(read_save(path)), path


def test_an_empty_hall_opens_on_a_button_that_works(launch):
    hands = launch()
    hands.choose("menu.hall")
    assert [widget.refusal for widget in hands.top.widgets()] == [""]
