"""What the chronicle says of relics, and of what dealt the damage."""

import re

import pytest
from msgspec.structs import replace

from game.core.text import LANGUAGES, catalogue
from game.rpg.effects import FightKind
from game.storage.saves import SaveFile
from game.systems.content.editions import own_content
from game.systems.run import ledger
from game.systems.run.breakdown import OTHER_KEY, leading_families, sources_of
from game.systems.run.chronicle import paragraphs
from game.systems.run.deeds import Deed, DeedKind
from game.systems.run.ledger import Ledger
from game.systems.run.snapshot import take_snapshot
from game.systems.run.state import Outcome
from tests.systems.staging import begin, bot_run

SEEDS = range(8)


def kinship(**counts):
    return {f"{family}{number}": (family,) for family, count in counts.items() for number in range(count)}


def story(held=(), language="en", seed=1, **fields):
    run = take_snapshot(begin(seed=seed).run)
    run = replace(run, hero=replace(run.hero, relics=tuple(held)), **{"outcome": Outcome.VICTORY, **fields})
    return paragraphs(run, catalogue(language), dict(held))


@pytest.mark.parametrize(
    ("counts", "leaders"),
    [
        ({}, []),
        ({"fire": 2, "luck": 2}, []),
        ({"fire": 3, "luck": 2}, ["fire"]),
        ({"luck": 3, "fire": 5}, ["fire"]),
        ({"luck": 3, "fire": 4}, ["fire", "luck"]),
        ({"luck": 4, "fire": 4, "frost": 3}, ["luck", "fire"]),
        ({"luck": 3, "fire": 4, "frost": 3}, ["fire"]),
        ({"luck": 3, "fire": 3, "frost": 3}, []),
    ],
)
def test_a_build_is_one_family_or_two_that_stand_out(counts, leaders):
    assert leading_families(kinship(**counts)) == leaders


def test_a_bridge_counts_for_both_its_families():
    assert leading_families(kinship(fire=2, frost=2) | {"kettle": ("fire", "frost")}) == ["fire", "frost"]


def test_the_smallest_sources_are_summed_and_nothing_is_lost():
    book = Ledger({"a.a": 5, "a.b": 50, "a.c": 30, "a.d": 15, "a.none": 0}, {"a.a": 999})
    assert sources_of(book, FightKind.TURNS, 3) == [("a.b", 50, 0.5), ("a.c", 30, 0.3), (OTHER_KEY, 20, 0.2)]
    assert [source.key for source in sources_of(book, FightKind.TURNS, 4)] == ["a.b", "a.c", "a.d", "a.a"]
    assert sources_of(Ledger({"a.none": 0}), FightKind.TURNS) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_source_that_is_no_entry_has_its_words(language):
    keys = [key for name, key in vars(ledger).items() if name.endswith("_KEY")]
    for source in sources_of(Ledger(dict.fromkeys(keys, 1)), FightKind.TURNS):
        assert {f"{source.key}.name", f"{source.key}.the"} <= catalogue(language).templates.keys()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("outcome", Outcome)
def test_the_ending_says_what_the_hero_became_and_with_how_many_relics(language, outcome):
    builds = {
        each: catalogue(language)(f"{family.key}.build")
        for each, family in own_content().relic_families.items()
    }
    for seed in SEEDS:
        for held, named in (
            (kinship(fire=6, luck=1), {"fire"}),
            (kinship(guard=4, blood=3), {"guard", "blood"}),
            (kinship(fire=2, luck=2, frost=2, tempo=1), set()),
        ):
            ending = story(held, language, seed, outcome=outcome)[-1]
            assert {family for family, build in builds.items() if build in ending} == named
            assert re.search("7 (relics|reliquias)", ending)
            assert named or re.search("magpie|urraca", ending)


def test_a_few_relics_are_no_jumble_and_none_are_not_spoken_of():
    assert re.search("One relic does|a single relic", story(kinship(fire=1))[-1])
    assert "relic" not in " ".join(story())


def test_a_family_or_a_source_that_no_text_names_is_still_told():
    ending = story(kinship(tide=4), ledger=Ledger({"relic.conch": 9}))[-1]
    assert "4 relics" in ending and "something nameless" in ending


def test_a_hero_who_began_on_a_later_floor_has_a_build_but_no_deeds_of_it():
    run = bot_run("orc", "warrior", 1, start_floor=8).run
    run.outcome = Outcome.DEFEAT
    file = SaveFile.now(run)
    *earlier, ending = paragraphs(file.run, catalogue("en"), file.likeness.relics)
    assert f"{len(run.character.relics)} relics" in ending and "forgotten" not in ending
    assert "relic" not in " ".join(earlier)


def test_each_kind_of_fight_has_its_own_biggest_source():
    book = Ledger({"relic.bellows": 9, "item.bomb": 2}, {ledger.POISON_KEY: 900, ledger.WAVE_KEY: 800})
    for seed in SEEDS:
        assert re.search("the Bellows.* poison", story(seed=seed, ledger=book)[-1])
        assert not re.search(r"\b(a|de) el\b", story(language="es", seed=seed, ledger=book)[-1])
    assert story(ledger=Ledger({"relic.bellows": 1}, {"relic.bellows": 1}))[-1].count("Bellows") == 1


def test_a_region_tells_its_greatest_chord_or_else_the_relic_that_did_most():
    taken = tuple(Deed(DeedKind.TOOK_RELIC, 1, f"relic.{each}") for each in ("pot_lid", "bellows"))
    chords = (
        Deed(DeedKind.STRUCK_CHORD, 1, "relic_family.luck", 3),
        Deed(DeedKind.STRUCK_CHORD, 1, "relic_family.fire", 6),
    )
    region = story(deeds=taken, ledger=Ledger({"relic.bellows": 9}))[1]
    assert "Bellows" in region and "Pot Lid" not in region
    region = story(deeds=taken + chords)[1]
    assert "relics of Fire" in region and not re.search("Luck|Bellows|Pot Lid", region)
