"""The score, feats and locks."""

from collections import Counter
from datetime import date

import pytest
from msgspec.structs import replace

from game.rpg.dice import Dice
from game.systems.career.career import Career
from game.systems.career.feats import Yardstick
from game.systems.career.sightings import sightings
from game.systems.career.unlocks import feats_due, headway, locked_relics, nearest, unlocked_heroes
from game.systems.career.yardsticks import career_of, reading
from game.systems.content.editions import own_content
from game.systems.hero.reliquary import draw_relics, gain_relic
from game.systems.playthrough import Playthrough
from game.systems.run.deeds import Deed, DeedKind, Tally
from game.systems.run.ledger import BURN_KEY, POISON_KEY, Ledger
from game.systems.run.score import score_of
from game.systems.run.setup import Difficulty, Mode, Setup
from game.systems.run.state import Outcome
from game.systems.run.trail import Trail

CONTENT = own_content()


def begin(hero=CONTENT.heroes[0], **setup):
    return Playthrough.begin(CONTENT, Setup(**{"seed": 1, "hero": hero, **setup}))


def ended(outcome=Outcome.DEFEAT, floor=1, hero=CONTENT.heroes[0], setup=None, **fields):
    """As if it had come to that floor from the door."""
    run = begin(hero, start_floor=floor, mode=(setup or {}).get("mode", Mode.ADVENTURE)).snapshot()
    trails = tuple(Trail(number, "cellars", (0,), ((0, 0),)) for number in range(1, floor + 1))
    terms = replace(run.setup, start_floor=1, **(setup or {}))
    return replace(run, **{"setup": terms, "outcome": outcome, "trails": trails, "coins": 0, **fields})


def deeds(kind, *amounts, subject="boss.bufo"):
    return tuple(Deed(kind, 3, subject, amount) for amount in amounts)


def earn(career):
    return career.merged(Career(feats=frozenset(feat.id for feat in feats_due(CONTENT, career))))


def test_a_score_is_the_sum_of_its_lines():
    run = ended(
        floor=5,
        tally=Tally(kills=30, best_combo=41),
        coins=17,
        deeds=deeds(DeedKind.BEAT_BOSS, 3) + deeds(DeedKind.BEAT_CHAMPION, 0, 0),
    )
    assert score_of(run).total == 4 * 500 + 30 * 20 + 2 * 150 + 1000 + 3 * 100 + 41 * 10 + 17 * 2


@pytest.mark.parametrize(
    ("setup", "total"),
    [
        ({}, 10_000),
        ({"encore": 3}, 16_000),
        ({"turn_difficulty": Difficulty.EASY}, 8_000),
        ({"turn_difficulty": Difficulty.HARD, "realtime_difficulty": Difficulty.HARD}, 14_000),
    ],
)
def test_hardship_multiplies_a_score(setup, total):
    assert score_of(ended(Outcome.VICTORY, 10, setup=setup)).total == total


def test_skipped_floors_and_an_endless_combo_add_nothing():
    run = replace(begin(start_floor=8).snapshot(), coins=0, tally=Tally(best_combo=5000))
    assert score_of(run).total == 2000


def test_each_of_the_first_five_runs_unlocks_something_even_if_it_ends_at_the_door():
    career = Career()
    for number in range(5):
        career = career.merged(career_of(str(number), ended()))
        assert len(feats_due(CONTENT, career)) == 1
        career = earn(career)


def test_a_run_that_is_credited_twice_counts_once():
    once = career_of("a", ended(floor=4))
    assert once.merged(once) == once
    assert reading(once, Yardstick.RUNS) == 1


def test_two_careers_merge_alike_from_either_side():
    ours = career_of("a", ended(floor=4, setup={"daily": date(2026, 1, 1)}))
    theirs = career_of("b", ended(floor=2, hero=CONTENT.heroes[1], setup={"daily": date(2026, 1, 1)}))
    both = ours.merged(theirs)
    assert both == theirs.merged(ours)
    assert (both.dailies, reading(both, Yardstick.CLASSES_PLAYED)) == ({"2026-01-01": 1500}, 2)


@pytest.mark.parametrize("playtest", [{"invincible": True}, {"start_floor": 10}])
def test_a_playtest_earns_nothing(playtest):
    run = ended(Outcome.VICTORY, 10)
    career = career_of("a", replace(run, setup=replace(run.setup, **playtest)))
    assert (feats_due(CONTENT, career), career.met, career.encores_open) == ([], frozenset(), 0)


def test_a_won_adventure_opens_the_next_encore_and_nothing_else_does():
    def opened(outcome, floor=10, **setup):
        return career_of("a", ended(outcome, floor, setup=setup)).encores_open

    assert [opened(Outcome.VICTORY, encore=number) for number in (0, 4, 10)] == [1, 5, 10]
    assert opened(Outcome.DEFEAT, encore=4) == opened(Outcome.VICTORY, 9, mode=Mode.ESCAPE) == 0


def test_every_feat_can_be_earned():
    bosses = [
        Deed(DeedKind.BEAT_BOSS, 3, boss.key, 5 if n else 1) for n, boss in enumerate(CONTENT.bosses.values())
    ]
    chords = [Deed(DeedKind.STRUCK_CHORD, 3, family.key, 5) for family in CONTENT.relic_families.values()]
    kinds = (DeedKind.BEAT_CHAMPION, DeedKind.MET, DeedKind.FLED, DeedKind.CLOSE_CALL, DeedKind.REVIVED)
    others = [Deed(kind, 3, monster.key) for kind in kinds for monster in CONTENT.monsters.values()]
    weapons = frozenset(f"weapon.{each}" for each in CONTENT.weapons)
    career = Career(trophies={"recitals": frozenset(["song"])}, met=weapons)
    for hero in CONTENT.heroes:
        run = ended(
            Outcome.VICTORY,
            10,
            hero,
            {"encore": 10, "daily": date(2026, 1, 1)},
            deeds=(*bosses, *chords, *others),
            tally=Tally(kills=200, notes_hit=900, best_combo=90, best_blow=300),
            ledger=Ledger(by_turns={BURN_KEY: 900, POISON_KEY: 400}),
            coins=300,
        )
        career = career.merged(
            career_of(hero.name, replace(run, hero=replace(run.hero, relics=tuple(CONTENT.relics))))
        )
    career = career.merged(career_of("escape", ended(Outcome.VICTORY, 9, setup={"mode": Mode.ESCAPE})))
    assert len(feats_due(CONTENT, career)) == len(CONTENT.feats) >= 30
    assert locked_relics(CONTENT, earn(career)) == ()
    assert len(unlocked_heroes(CONTENT, earn(career))) == 4


def test_an_earned_feat_stays_earned_and_is_never_among_the_nearest():
    career = Career(feats=frozenset(["deep_note"]), bests={"floor": 2, "kills": 180})
    assert next(each for each in headway(CONTENT, career) if each.feat.id == "deep_note").is_earned
    assert [each.feat.id for each in nearest(CONTENT, career, 2)] == ["crowd_control", "hot_ticket"]


def test_a_third_of_the_relics_start_locked_and_every_chord_can_still_be_struck():
    locked = locked_relics(CONTENT, Career())
    assert len(locked) == round(len(CONTENT.relics) / 3)
    left = Counter(
        family for each in CONTENT.relics.values() if each.id not in locked for family in each.families
    )
    assert all(
        left[family.id] > chord.relics
        for family in CONTENT.relic_families.values()
        for chord in family.chords
    )


def test_a_locked_relic_is_never_drawn_and_the_locks_outlast_a_save():
    locked = locked_relics(CONTENT, Career())
    run = Playthrough.restore(CONTENT, begin(locked=locked).snapshot()).run
    gain_relic(run, CONTENT.relics["brimstone"])
    drawn = {relic.id for seed in range(200) for relic in draw_relics(run, Dice(seed, "test"), 3)}
    assert len(drawn) > 30
    assert drawn.isdisjoint(locked)


def test_only_what_has_been_shown_is_sighted():
    play = begin()
    run = play.run
    assert sightings(play.snapshot()) == {
        "weapon.claymore",
        *(f"relic.{each}" for each in play.choice.relics),
    }
    room, monster = next(iter(run.plan.monsters.items()))
    run.visited.add(room)
    assert [key for key in sightings(play.snapshot()) if key.startswith("monster")] == [
        f"monster.{monster.species}"
    ]
