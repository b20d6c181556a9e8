"""The adventures report, with no long runs."""

import pytest

from game.systems.commands import BeginDuel
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.run.setup import Difficulty
from tools.measure import adventure_trials
from tools.measure.adventure_trials import Adventure, Entrant, PonderingBot
from tools.measure.adventures import AVERAGE, EXPERTS, NOVICE, Results, findings_of


def runs(wins_in_ten):
    """A win is 20 minutes of real time, 20 of choosing, and 600 choices."""
    return [Adventure(number < wins_in_ten, True, 1200, 600, 1200) for number in range(10)]


@pytest.fixture
def results():
    wins = {AVERAGE: 3, NOVICE: 3} | dict(zip(EXPERTS, (8, 5, 1), strict=True))
    return Results({entrant: runs(count) for entrant, count in wins.items()}, [1, 1], 3, [True], [True])


def missed(results):
    return [finding.name.strip() for finding in findings_of(results) if not finding.is_met]


def test_a_wins_length_adds_the_screens_and_leaves_the_story_beside_it(results):
    assert missed(results) == []
    assert [each.value for each in findings_of(results) if each.name.startswith("a win takes")] == [50]
    assert missed(results._replace(screen_seconds=[0.4])) == ["a win takes a person, minutes"]


def test_with_no_win_there_is_no_length(results):
    results.adventures[AVERAGE] = runs(0)
    assert len(missed(results._replace(screen_seconds=[]))) == 2


def test_encores_that_grow_no_harder_are_missed(results):
    results.adventures[EXPERTS[1]] = runs(8)
    assert missed(results) == ["the lesser fall from one of these to the next"]


def test_an_entrants_difficulty_holds_on_both_kinds_of_floor():
    setup = Entrant("novice", Difficulty.EASY, 4).setup(7)
    assert (setup.turn_difficulty, setup.realtime_difficulty, setup.encore) == ("easy", "easy", 4)


def test_each_choice_is_pondered_but_not_an_opening_notice():
    play, bot, choices = Playthrough.begin(own_content(), AVERAGE.setup(1)), PonderingBot("average", 1), 0
    while not play.run.tally.kills:
        play.apply(command := bot.command(play))
        choices += not isinstance(command, BeginDuel)
    assert (bot.choices, bot.ticks) == (choices, 0)
    assert bot.seconds > adventure_trials.THINKING_SECONDS * choices


def test_the_story_takes_minutes_to_read():
    assert 1 < adventure_trials.story_minutes(1) < 10
