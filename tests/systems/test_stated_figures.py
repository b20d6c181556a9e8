"""Each figure of a rule is in the text that explains it, so that tuning one cannot leave the other behind."""

import re

import pytest

from game.core.text import LANGUAGES, catalogue
from game.rpg.attributes import DEFENCES
from game.rpg.effects import NUMBER_OF_STAT
from game.rpg.held_dice import HIGHEST_FACE
from game.systems.content.editions import own_content
from game.systems.effects.actions import REFLECTED_BULLETS_TO_A_POINT

CONTENT = own_content()
IN_WORDS = {
    "en": {"half": 50, "a third": 33, "a quarter": 25, "a fifth": 20, "a tenth": 10},
    "es": {"la mitad": 50, "un tercio": 33, "un cuarto": 25, "un quinto": 20, "un décimo": 10},
}
WHOLE = 100
"""A percentage that changes nothing, or takes all, goes without saying."""


def of_demand(demand):
    limits = {demand.at_least} - {1} | {demand.at_most} - {HIGHEST_FACE}
    return limits | {demand.total_at_least}


def of_effect(effect):
    figures = {abs(effect.percent), abs(effect.add), effect.proviso.life_below_percent, effect.proviso.chance}
    for demand in filter(None, (effect.proviso.die, effect.proviso.foe_die)):
        figures |= of_demand(demand)
    if effect.do == "raise_die" and effect.amount >= HIGHEST_FACE - 1:
        return figures | {HIGHEST_FACE}
    counts_one = ("harm", "batter", "bleed", "poison", "chill", "rally", "heal", "dull_hand")
    if effect.amount > 1 or (effect.do and (effect.do in counts_one or effect.do.startswith("raise_"))):
        figures.add(effect.amount)
    return figures


def of_effects(bearer):
    return {figure for effect in bearer.effects for figure in of_effect(effect)}


def of_skill(skill):
    """Its blow, aid, focus and revival are in tests/rpg/test_library.py."""
    return of_effects(skill) | of_demand(skill.wants) | {skill.least_face} - {1}


def of_form_effect(effect):
    """In real time a point is so much life, and a radius in pixels would tell a player nothing."""
    point = CONTENT.tuning.cast.point
    figures = {abs(effect.percent), abs(effect.add), effect.proviso.chance}
    match effect.do:
        case "harm" | "poison":
            return figures | {effect.amount * point}
        case "reflect_bullets":
            return figures | {REFLECTED_BULLETS_TO_A_POINT, point}
        case "ward" | "chill" | "heal" | "bleed":
            return figures | {effect.amount}
        case "cut_bullets":
            return figures
    return figures | {effect.amount} - {1}


def of_form(skill):
    form, stats = skill.realtime, NUMBER_OF_STAT.values()
    effects = [*form.effects, *form.lasting, *(skill.focus.effects if skill.focus else ())]
    effects += [effect for effect in skill.effects if effect.change in stats]
    # No rule of real time reads a defence.
    effects = [effect for effect in effects if effect.change not in DEFENCES]
    return {form.wave_percent, form.intellect_percent, form.lasts_bars}.union(*map(of_form_effect, effects))


def rules():
    phases = [
        phase
        for shelf in (CONTENT.monsters, CONTENT.champions)
        for each in shelf.values()
        for phase in each.phases
    ]
    for skill in CONTENT.skills.values():
        yield f"{skill.key}.about", of_skill(skill)
        yield f"{skill.key}.realtime", of_form(skill)
    for entry in (*CONTENT.champions.values(), *phases):
        yield f"{entry.key}.about", of_effects(entry)
    for entry in (*CONTENT.classes.values(), *CONTENT.monsters.values()):
        if entry.effects:
            yield f"{entry.key}.rule", of_effects(entry)
    # A move's damage and feeding are shown by its forecast, but what it takes from dice only by its text.
    for move in CONTENT.moves.values():
        yield f"{move.key}.about", {effect.amount for effect in move.effects if effect.do == "dull_hand"}


def stated_in(text, language):
    in_words = {figure for words, figure in IN_WORDS[language].items() if words in text}
    return in_words | set(map(int, re.findall(r"\d+", text)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rules_text_gives_its_figures(language):
    text = catalogue(language)
    lacking = {key: figures - {0, None, WHOLE} - stated_in(text(key), language) for key, figures in rules()}
    assert {key: figures for key, figures in lacking.items() if figures} == {}


@pytest.mark.parametrize(("language", "word"), [("en", "Recharge"), ("es", "Recarga")])
def test_a_skills_text_gives_its_recharge_as_such(language, word):
    for skill in CONTENT.skills.values():
        stated = re.findall(rf"{word}: (\d+)", catalogue(language)(f"{skill.key}.about"))
        assert stated == [str(skill.recharge_turns)] * bool(skill.recharge_turns), skill.id
        seconds = skill.realtime.recharge_seconds
        stated = re.findall(rf"{word}: (\d+) s\.", catalogue(language)(f"{skill.key}.realtime"))
        assert list(map(float, stated)) == [seconds] * bool(seconds), skill.id


@pytest.mark.parametrize(("language", "words"), [("en", ("odd", "even")), ("es", ("impar(es)?", "par(es)?"))])
def test_a_rules_text_says_whether_it_wants_odd_or_even(language, words):
    texts = [(each, "about") for each in (*CONTENT.skills.values(), *CONTENT.champions.values())]
    texts += [
        (each, "rule") for each in (*CONTENT.classes.values(), *CONTENT.monsters.values()) if each.effects
    ]
    for entry, form in texts:
        demands = [getattr(entry, "wants", None)]
        demands += [
            demand for effect in entry.effects for demand in (effect.proviso.die, effect.proviso.foe_die)
        ]
        text = catalogue(language)(f"{entry.key}.{form}").lower()
        said = {
            parity
            for parity, word in zip(("odd", "even"), words, strict=True)
            if re.search(rf"\b{word}\b", text)
        }
        assert said == {demand.parity for demand in demands if demand and demand.parity}, entry.key
