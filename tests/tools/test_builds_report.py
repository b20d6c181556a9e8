"""The builds report finds what it looks for, and does not find what is not there."""

import pytest

from game.playtest.bots.turns import drafting
from game.rpg.effects import Effect, Moment, Number, Proviso
from game.rpg.relics import Relic
from game.systems.commands import TakeRelic
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.run.setup import Setup
from tools.measure import build_trials
from tools.measure.build_trials import DRAFTING, NONE, RANDOM, Career, Difference, play_career
from tools.measure.builds import Results, findings_of

FAMILIES = list(own_content().relic_families)


def careers(wins_in_four, count=60):
    return [
        Career(
            *build_trials.pair_for(seed),
            seed % 4 < wins_in_four,
            frozenset([str(seed)]),
            False,
            {1: [8], 10: [20]},
            {1: [4]},
        )
        for seed in range(count)
    ]


@pytest.fixture
def results():
    """Each relic is the best in the build of its own name."""
    ways = {DRAFTING: careers(3), RANDOM: careers(2), NONE: careers(0)} | {
        each: careers(2) for each in FAMILIES
    }
    by_turns = {relic: {each: [Difference(True, relic == each)] for each in FAMILIES} for relic in FAMILIES}
    return Results(ways, by_turns, dict.fromkeys(FAMILIES, True))


def missed(results):
    return [finding.name.strip() for finding in findings_of(results) if not finding.is_met]


def test_sound_results_miss_nothing(results):
    assert missed(results) == []


def test_a_weak_family_and_a_draft_that_gains_nothing_are_missed(results):
    results.careers.update({FAMILIES[0]: careers(1), RANDOM: careers(3)})
    assert missed(results) == ["the first one's lead, in the same dungeons", "against the best family"]


def test_an_idle_relic_and_one_that_is_always_best_are_missed(results):
    results.by_turns["idle"] = {each: [Difference(False)] for each in FAMILIES}
    results.by_turns["crown"] = {each: [Difference(True, 2)] for each in FAMILIES}
    results.in_real_time["idle"] = False
    assert [name.split(",")[0] for name in missed(results)] == [
        "relics that change a duel",
        "relics that change a real-time fight",
        "builds in which one relic",
    ]


@pytest.mark.parametrize(
    ("effect", "shows"),
    [
        (Effect(when=Moment.HIT, do="batter", amount=9), True),
        (Effect(change=Number.DAMAGE_DEALT, percent=50, proviso=Proviso(life_below_percent=1)), False),
    ],
)
def test_a_relic_is_measured_only_if_it_does_something(monkeypatch, effect, shows):
    monkeypatch.setitem(
        own_content().relics, "probe", Relic(id="probe", families=(FAMILIES[-1],), effects=(effect,))
    )
    monkeypatch.setattr(build_trials, "REALTIME_SECONDS", 12)
    assert (
        any(each.is_measured for each in build_trials.try_by_turns("probe", FAMILIES[0], range(2))) == shows
    )
    assert build_trials.shows_in_real_time("probe", range(1, 2)) == shows


def test_a_bot_that_takes_none_holds_none():
    assert play_career(NONE, 1).relics == frozenset()


def test_a_bot_with_a_favourite_family_takes_its_relic():
    content = own_content()
    run = Playthrough.begin(content, Setup(seed=1, hero=content.heroes[0])).run
    (offer,) = run.pending
    for relic in offer.relics:
        taste = drafting.favouring(content.relics[relic].families[0])
        assert drafting.answer(run, offer, taste) == TakeRelic(relic)
