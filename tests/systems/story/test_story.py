from datetime import date

import pytest
from msgspec.structs import replace

from game.core.text import LANGUAGES, catalogue
from game.rpg.origins import Sex
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.run.deeds import Deed, DeedKind, Tally
from game.systems.run.setup import Assists, Mode, Setup
from game.systems.run.state import Outcome
from game.systems.story.endings import Ending, ending_of
from game.systems.story.epitaphs import epitaph
from game.systems.story.memory import Predecessor, past_of
from game.systems.story.script import BOSS_FIELDS, Script, Speaker

CONTENT = own_content()
HERO = replace(CONTENT.heroes[0], name="Ana", sex=Sex.FEMALE)
SETUP = Setup(seed=1, hero=HERO)
ENGLISH = catalogue("en")
LONGEST_EPITAPH = 130
FINE = Tally(notes_hit=400, notes_missed=10)
ONE_HEART = Deed(DeedKind.BEAT_BOSS, 10, "boss.king", 1)
FLIGHT = Deed(DeedKind.FLED, 2, "monster.gargoyle")


def ended(outcome=Outcome.VICTORY, setup=SETUP, deeds=(), **changes):
    run = Playthrough.begin(CONTENT, setup).snapshot()
    return replace(run, outcome=outcome, deeds=tuple(deeds), **changes)


def fallen(name="Bruno", floor=4, killer="monster.gargoyle", sex=Sex.MALE):
    return Predecessor(replace(HERO, name=name, sex=sex), Mode.ADVENTURE, floor, killer)


def heard(ask, text=ENGLISH, past=(), setup=SETUP):
    """Every variant."""
    return {ask(Script(replace(setup, seed=seed), text, past)) for seed in range(40)}


def greeting(script):
    [line] = script.door(is_first_time=False)
    return line.words


@pytest.mark.parametrize(
    ("ending", "setup", "facts"),
    [
        (Ending.LULLABY, {"encore": 4}, {"deeds": [FLIGHT] * 2}),
        (Ending.LULLABY, {}, {"tally": Tally(notes_hit=20)}),
        (Ending.LULLABY, {}, {"tally": FINE, "assists": Assists(auto_cast=True)}),
        (Ending.LULLABY, {}, {"deeds": [ONE_HEART, replace(ONE_HEART, amount=3)]}),
        (Ending.OVATION, {"encore": 5}, {"deeds": [ONE_HEART]}),
        (Ending.WHISKER, {}, {"deeds": [ONE_HEART], "tally": FINE}),
        (Ending.FUGUE, {}, {"deeds": [FLIGHT] * 3}),
        (Ending.MATINEE, {"daily": date(2027, 1, 1)}, {}),
        (Ending.VIRTUOSO, {}, {"tally": FINE}),
        (Ending.COMPANY, {}, {"deeds": [Deed(DeedKind.MET, 1, "encounter.lost_mole")] * 12}),
        (Ending.CHORD, {}, {"deeds": [Deed(DeedKind.STRUCK_CHORD, 7, "relic_family.fire", 6)]}),
        (Ending.NOTICE, {"mode": Mode.ESCAPE}, {}),
        (Ending.SOLOIST, {"mode": Mode.ESCAPE}, {"tally": FINE}),
        (Ending.SINGED, {"mode": Mode.ESCAPE}, {"deeds": [ONE_HEART]}),
    ],
)
def test_the_run_decides_its_ending_and_the_closing_line_names_it(ending, setup, facts):
    run = ended(setup=replace(SETUP, **setup), **facts)
    assert ending_of(run) is ending
    for text in map(catalogue, LANGUAGES):
        assert text(f"{ending.key}.title") in epitaph(run, text)
        assert len(epitaph(run, text)) <= LONGEST_EPITAPH


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("floor", [1, 3, 5, 10])
def test_every_killer_has_a_short_epitaph(language, floor):
    run = ended(Outcome.DEFEAT, replace(SETUP, start_floor=floor))
    shelves = {"monster": CONTENT.monsters, "enemy": CONTENT.enemies, "boss": CONTENT.bosses}
    killers = [f"{kind}.{each}" for kind, shelf in shelves.items() for each in shelf]
    for killer in (*killers, "hazard.spikes", "boss.of_a_lost_mod", ""):
        for seed in range(8):
            death = replace(run, deeds=(Deed(DeedKind.DIED, floor, killer),), setup=replace(SETUP, seed=seed))
            assert 0 < len(epitaph(death, catalogue(language))) <= LONGEST_EPITAPH


def test_a_boss_has_epitaphs_of_its_own():
    run = ended(Outcome.DEFEAT, deeds=[Deed(DeedKind.DIED, 3, "boss.bufo")])
    assert epitaph(run, ENGLISH) in ENGLISH.templates["boss.bufo.epitaph"]


def test_the_king_remembers_how_runs_ended_but_no_playtest():
    death = ended(Outcome.DEFEAT, deeds=[Deed(DeedKind.DIED, 1, "monster.gargoyle")])
    past = past_of([ended(setup=replace(SETUP, invincible=True)), death, ended()])
    assert [each.killer for each in past] == ["monster.gargoyle", None]


@pytest.mark.parametrize("mode", list(Mode))
def test_the_door_tells_a_newcomer_three_lines_and_a_veteran_one(mode):
    script = Script(replace(SETUP, mode=mode), ENGLISH)
    assert len(script.door(is_first_time=True)) == 3
    assert [line.speaker for line in script.door(is_first_time=False)] == [Speaker.KING]


def test_an_encore_and_the_daily_have_their_own_welcome():
    assert all("Encore 7" in line for line in heard(greeting, setup=replace(SETUP, encore=7)))
    assert heard(greeting, setup=replace(SETUP, daily=date(2027, 1, 1))).isdisjoint(heard(greeting))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["<red>{name}</> {sex:a|b}", "勇者" * 32])
def test_an_earlier_name_stays_as_it_was_typed(language, name):
    askings = {
        greeting: ["monster.gargoyle", None],
        lambda script: script.warning(4): ["monster.gargoyle"],
        lambda script: script.audience("boss.king")[0].words: ["boss.king", "monster.gargoyle", None],
    } | {lambda script, key=f"boss.{boss}": script.boss_met(key): [f"boss.{boss}"] for boss in CONTENT.bosses}
    for ask, killers in askings.items():
        for killer in killers:
            assert all(name in line for line in heard(ask, catalogue(language), (fallen(name, 4, killer),)))


def test_a_namesake_is_told_apart_and_agrees_in_spanish():
    for sex, words in ((Sex.FEMALE, "tu tocaya Ana"), (Sex.MALE, "tu tocayo Ana")):
        assert all(words in line for line in heard(greeting, catalogue("es"), (fallen("Ana", sex=sex),)))


def test_only_the_floor_where_the_last_hero_fell_is_warned_of():
    script = Script(SETUP, ENGLISH, (fallen(floor=4), fallen(floor=5)))
    assert [floor for floor in Mode.ADVENTURE.floors if script.warning(floor)] == [4]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_merchant_answers_the_line_that_the_king_said(language):
    text = catalogue(language)
    for floor in Mode.ADVENTURE.floors[1:]:
        parts = (text.templates[f"story.landing.floor_{floor}.{who}"] for who in ("king", "merchant"))
        assert heard(lambda script, floor=floor: script.landing(floor), text) == set(zip(*parts, strict=True))


def test_every_boss_has_its_lines_and_one_without_is_silent():
    assert all(f"boss.{boss}.{form}" in ENGLISH for boss in CONTENT.bosses for form in BOSS_FIELDS)
    script = Script(SETUP, ENGLISH, (fallen(killer="boss.mute"),))
    assert script.boss_met("boss.mute") == script.boss_beaten("boss.mute") == ""
