"""What the set of relics and traits must come to, and what its texts must say."""

import re

import pygame
import pytest

from game.core.text import LANGUAGES, catalogue, writings
from game.rpg.adjustments import MOST_BURN_KEPT_PERCENT
from game.rpg.damage import CRITICAL_PERCENT
from game.rpg.effects import FightKind
from game.rpg.held_dice import HIGHEST_FACE
from game.rpg.relics import family_counts
from game.rpg.standing import (
    BURN_KEPT_PERCENT,
    CHILLED_DAMAGE_PERCENT,
    MOST_ARMOUR_COUNTED,
    MOST_CHILL,
    POISON_LIMIT,
    WOUNDS_TO_DEATH,
)
from game.systems.effects.scope import fights_of
from game.systems.realtime.combatants import MOST_RALLIED
from game.systems.realtime.prowess import ARMOUR_POINTS_OF_A_BLOCK
from game.systems.realtime.steering import CHILLED_PACE
from game.systems.run.state import MAX_HEARTS
from game.view.sprites import icon
from game.view.ui.relic_looks import GENERIC_ICON, icon_of_relic, icon_of_relic_family
from game.view.ui.relic_wording import figures_of, keywords_of, rule_of
from tests.systems.relics.bouts import BEARERS, CAST, CONTENT, OWNERS
from tests.templates import fields_of

RELICS = list(CONTENT.relics.values())
IN_WORDS = {
    "en": {"half": 50, "fifth": 20, "two bars": 2},
    "es": {"la mitad": 50, "medio paso": 50, "quinta parte": 20, "dos compases": 2},
}
KEYWORD_FIGURES = {
    "hit": {CAST.effect_rest_bars},
    "flawless": {HIGHEST_FACE},
    "avoid": {CAST.effect_rest_bars},
    "defend": {CAST.effect_rest_bars},
    "tempo": {CAST.tempo_combo},
    "burn": {BURN_KEPT_PERCENT},
    "poison": {1, POISON_LIMIT},
    "chill": {MOST_CHILL, -CHILLED_DAMAGE_PERCENT, 100 * CHILLED_PACE},
    "stun": set(),
    "barrier": {1, CAST.points_to_a_heart},
    "mend": {CAST.points_to_a_heart},
    "rally": {1, MOST_RALLIED},
    "armour": {ARMOUR_POINTS_OF_A_BLOCK, MOST_ARMOUR_COUNTED},
    "wounds": {100 / WOUNDS_TO_DEATH, 100 / MAX_HEARTS},
    "critical": {CRITICAL_PERCENT},
    "point": {CAST.point},
}


def templates(language):
    """Those of that language alone, with none borrowed from another."""
    return writings(CONTENT.rules.folders[0], language).templates


def test_there_are_enough_relics_of_each_sort():
    counts = family_counts(RELICS)
    assert len(RELICS) >= 60
    assert len(counts) >= 6
    assert sum(fights_of(relic.effects) == tuple(FightKind) for relic in RELICS) >= 40
    assert sum(all(each.change and each.is_constant for each in relic.effects) for relic in RELICS) <= 15
    transforming = [relic for relic in RELICS if relic.transforms]
    assert len(transforming) >= 10
    assert all(FightKind.REALTIME in fights_of(relic.effects) for relic in transforming)
    for family in CONTENT.relic_families.values():
        assert counts[family.id] > max(chord.relics for chord in family.chords)


def test_each_relic_and_family_has_an_icon_of_its_own(display):
    icons = [*map(icon_of_relic, RELICS), *map(icon_of_relic_family, CONTENT.relic_families)]
    assert len({pygame.image.tobytes(icon(each).surface, "RGBA") for each in icons}) == len(icons)
    assert GENERIC_ICON not in icons


def test_every_race_armour_and_named_weapon_has_a_trait_of_its_own_and_no_plain_weapon_has():
    plain = CONTENT.weapons_found_with(0)
    named = [each for each in CONTENT.weapons.values() if each not in plain]
    owners = [*CONTENT.races.values(), *CONTENT.armours.values(), *named]
    assert [each.id for each in owners if each not in OWNERS.values()] == []
    assert [each.id for each in plain if each.effects] == []
    for trait, owner in OWNERS.items():
        effects = CONTENT.traits[trait].effects
        assert owner.effects[: len(effects)] == effects


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_there_and_a_rule_is_one_sentence_with_figures_from_its_effects(language):
    written, english = templates(language), templates("en")
    for key, bearer in BEARERS.items():
        parts = ("name", "rule", "a", "about") if bearer in RELICS else ("name", "rule")
        assert [part for part in parts if f"{key}.{part}" not in written] == [], key
        fields = fields_of(*written[f"{key}.rule"])
        assert fields_of(*english[f"{key}.rule"]) == fields <= figures_of(bearer.effects).keys(), key
        assert ("chance" in fields) == (figures_of(bearer.effects)["chance"] < 100), key
        assert re.fullmatch(r"[^.{}]+\.", rule_of(bearer, catalogue(language))), key
        assert all(f"{keyword}.about" in written for keyword in keywords_of(bearer.effects)), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_figures_of_the_keywords_are_those_of_the_rules(language):
    stated = {}
    for key, (text, *_) in templates(language).items():
        if keyword := re.fullmatch(r"keyword\.(\w+)\.(about|realtime)", key):
            in_words = {figure for words, figure in IN_WORDS[language].items() if words in text}
            stated.setdefault(keyword[1], set()).update(in_words, map(int, re.findall(r"\d+", text)))
    assert stated == KEYWORD_FIGURES


def test_what_a_rule_says_in_words_is_so():
    """Every threshold is "half", and no burn kept is lost to its limit."""
    provisos = [effect.proviso for bearer in BEARERS.values() for effect in bearer.effects]
    assert {each.life_below_percent or each.foe_below_percent or 50 for each in provisos} == {50}
    kept = figures_of(CONTENT.relics["everlasting_candle"].effects)["first"]
    assert BURN_KEPT_PERCENT + kept <= MOST_BURN_KEPT_PERCENT
