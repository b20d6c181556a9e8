import re

import pytest
from msgspec.structs import replace

from game.core.text import LANGUAGES, catalogue
from game.rpg.origins import Sex
from game.systems.content.editions import own_content
from game.systems.exploring.planning import plan_floor
from game.systems.run.chronicle import paragraphs
from game.systems.run.deeds import Deed, DeedKind
from game.systems.run.setup import Mode
from game.systems.run.snapshot import take_snapshot
from game.systems.run.state import Outcome
from game.systems.run.trail import Trail
from tests.rpg.makers import CLASSES, RACES
from tests.systems.staging import begin, bot_run, finished

SEEDS = range(12)
EVENTFUL = [
    Deed(DeedKind.FOUND, 1, "weapon.trident", 3),
    Deed(DeedKind.FLED, 2, "monster.court_jester"),
    Deed(DeedKind.CLOSE_CALL, 2, "monster.rat_butcher", 1),
    Deed(DeedKind.BEAT_BOSS, 3, "boss.bufo", 3),
    Deed(DeedKind.DRAINED, 4, "monster.king"),
    Deed(DeedKind.REVIVED, 5, "skill.undying_rage"),
    Deed(DeedKind.REVIVED, 5, "item.phoenix_feather"),
    Deed(DeedKind.CLOSE_CALL, 6, "enemy.keg_ogre", 1),
    Deed(DeedKind.DIED, 6, "boss.mycelia"),
]


def story(language="en", deeds=EVENTFUL, outcome=Outcome.DEFEAT, seed=1, mode=Mode.ADVENTURE, **hero):
    run = begin(seed=seed, mode=mode).run
    run.setup = replace(run.setup, hero=replace(run.setup.hero, **hero))
    run.deeds, run.outcome, run.trails = list(deeds), outcome, {}
    for floor in (deed.floor for deed in deeds):
        run.trails[floor] = Trail(floor, run.content.floor(floor).region).entering(run.room)
    return "\n".join(paragraphs(take_snapshot(run), catalogue(language)))


def test_it_tells_the_finds_flights_close_calls_and_the_end_in_order():
    told = story().lower()
    mentions = ["a trident", "the court jester", "a rat butcher", "bufo", "a phoenix feather", "mycelia"]
    places = [told.index(each) for each in mentions]
    assert places == sorted(places)


@pytest.fixture(scope="module")
def played_runs():
    return [finished(bot_run(RACES[seed % 5], CLASSES[seed % 3], seed)).run for seed in range(8)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_played_runs_make_short_stories_that_repeat_no_sentence(played_runs, language):
    openings = set()
    for run in played_runs:
        told = paragraphs(take_snapshot(run), catalogue(language))
        sentences = re.split(r"(?<=\.) ", " ".join(told))
        assert 3 <= len(told) <= 6
        assert len(set(sentences)) == len(sentences) <= 40
        assert [s for s in sentences if not (s[0].isupper() and s.endswith(".") and s.isprintable())] == []
        assert catalogue(language)("chronicle.something") not in " ".join(told)
        openings.add(told[0][:12])
    assert len(openings) > 1


@pytest.mark.parametrize("name", ["{name}", "{sex:a|b} <red> {", "a", "%s \\1", "Íñigo, el 2.º"])
def test_a_name_stays_as_it_was_typed(name):
    for language in LANGUAGES:
        assert story(language, name=name) == story(language, name="Zzz").replace("Zzz", name)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("outcome", [*Outcome, None])
def test_english_pronouns_follow_the_heros_sex(mode, outcome):
    for sex, wrong in ((Sex.FEMALE, "he|him|his|himself"), (Sex.MALE, "she|her|herself")):
        for seed in range(4):
            told = story(sex=sex, seed=seed, mode=mode, outcome=outcome, deeds=EVENTFUL[:-1])
            assert not re.search(rf"\b({wrong})\b", told, re.IGNORECASE)


def test_spanish_agrees_and_contracts():
    for seed in SEEDS:
        hers, his = (story("es", seed=seed, sex=sex, name="Ilvanor") for sex in (Sex.FEMALE, Sex.MALE))
        assert "una humana" in hers and "guerrera" in hers and not re.search(r"\bél\b", hers)
        assert "un humano" in his and "guerrero" in his
        assert not re.search(r"\b(a|de) el\b|\by I", hers)


def test_an_aside_is_closed_by_one_mark():
    for seed in SEEDS:
        told = story(seed=seed)
        assert re.search(r"Bufo, the toad king[.,] ?[^.,]", told)
        assert re.search(r"Mycelia, the mushroom queen[.,] ?[^.,]", told)


def test_a_floor_is_not_named_twice_running():
    assert not any(story(seed=seed).count("fifth floor") > 1 for seed in SEEDS)


def test_an_escape_is_not_about_treasure():
    for seed in SEEDS:
        for outcome in Outcome:
            assert "treasure" not in story(seed=seed, mode=Mode.ESCAPE, outcome=outcome, deeds=EVENTFUL[3:])


def test_a_killer_that_was_once_fled_from_is_remembered():
    deeds = [Deed(DeedKind.FLED, 1, "monster.sporeling"), Deed(DeedKind.DIED, 1, "monster.sporeling")]
    assert re.search("had got away|had saved", story(deeds=deeds))


def test_a_deed_that_names_lost_content_is_still_told():
    assert "something nameless" in story(deeds=[Deed(DeedKind.FOUND, 1, "weapon.gone")])


def test_the_path_has_every_room_entered():
    run = finished(bot_run("orc", "warrior", 1, invincible=True)).run
    first = run.trails[1]
    assert len(set(first.cells)) == len(plan_floor(own_content(), 1, 1).map.rooms) <= len(first.passages) + 1
