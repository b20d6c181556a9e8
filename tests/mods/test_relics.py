"""A mod's relics, families, chords and traits: what `check` asks of them, and how they are shown."""

import shutil

import pytest

from game.core.text import plain
from game.mods.checking import every_check, try_mod
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.scenes.play.overlays.relic_offer import RelicOfferScreen
from game.scenes.play.overlays.relics import RelicsScreen
from game.systems.content.editions import own_content
from game.systems.hero.reliquary import gain_relic
from game.systems.run import course
from game.systems.run.state import Giver, Outcome, RelicOffer
from game.view.sprites import icon
from game.view.ui.relic_looks import GENERIC_ICON, icon_of_relic, icon_of_relic_family
from tests.modding import EXAMPLE, write_mod
from tests.mods.test_check import png
from tests.storage.playing import decline_relics
from tools.driving.stand_in import DEAF_FRAMES

SHELLS = ("conch", "whelk", "limpet", "cockle")
HIT = "{ when = 'hit', do = 'batter', amount = 2 }"
WORDS = {
    **{
        f"relic.{shell}.{form}": words
        for shell in SHELLS
        for form, words in (("name", f"Old {shell}"), ("rule", "Hits add {first}."), ("about", "Damp."))
    },
    "relic_family.tide.name": "High Tide",
    "relic_family.tide.about": "It comes in.",
    "relic_family.tide.build": "a {sex:merman|mermaid}",
    "chord.flood.name": "The Flood",
    "chord.flood.rule": "Hits add {first} more.",
    "trait.salty.name": "Salty",
    "trait.salty.rule": "Hits add {first} {first:grain|grains}, {chance}% of the time.",
    "armour.oilskin.name": "Oilskin",
    "armour.oilskin.about": "Dry.",
}


def tide(words=WORDS):
    return {
        "relics": "".join(f"[{shell}]\nfamilies = ['tide']\neffects = [{HIT}]\n" for shell in SHELLS),
        "relic_families": f"[[tide.chords]]\nid = 'flood'\nrelics = 3\neffects = [{HIT}]",
        "traits": f"[salty]\neffects = [{HIT}]\n[unworn]\neffects = [{HIT}]",
        "armours": "[oilskin]\nbonus = 1\nindex = 2\ntraits = ['salty']",
        "sprites/icons/armours/oilskin.png": png(16, 16),
        "text/en/a.toml": "".join(f'{key} = "{each}"\n' for key, each in words.items()),
    }


@pytest.fixture
def faults(tmp_path):
    def find(files, edition=None):
        content = own_content(edition) if edition else own_content()
        return list(try_mod(content, write_mod(tmp_path / "tide", files), every_check()).faults)

    return find


def test_icons_are_welcome_but_not_needed(faults):
    assert faults(tide()) == []
    icons = ("relics/conch", "relic_families/tide", "relics/bellows")
    assert faults({f"sprites/icons/{name}.png": png(16, 16) for name in icons}) == []
    [fault] = faults({"sprites/icons/relics/konch.png": png(16, 16)})
    assert "nothing shows it; did you mean 'sprites/icons/relics/conch.png'?" in fault
    assert "at most 16 pixels" in " ".join(faults({"sprites/icons/relics/conch.png": png(32, 32)}))


@pytest.mark.parametrize(
    "key", [key for key in WORDS if key.split(".")[1] in ("conch", "tide", "flood", "salty")]
)
def test_each_text_is_needed(faults, key):
    [fault] = faults(tide({each: words for each, words in WORDS.items() if each != key}))
    assert fault.endswith(f"text/en has no {key}")


@pytest.mark.parametrize("entry", ["relic.conch", "chord.flood", "trait.salty", "trait.unworn"])
def test_a_rule_has_only_the_figures_of_its_own_effects(faults, entry):
    [fault] = faults(tide(WORDS | {f"{entry}.rule": "{first} and {second}"}))
    assert fault.endswith("there is no placeholder {second} here; it may have {chance}, {first}")


def test_no_other_text_has_figures(faults):
    [fault] = faults(tide(WORDS | {"relic.conch.about": "{first}"}))
    assert "there is no placeholder {first} here" in fault


def test_a_relic_that_loses_an_effect_needs_a_new_rule_in_every_language(faults):
    files = {"relics": f"[devils_match]\nfamilies = ['fire']\neffects = [{HIT}]"}
    assert [fault.rpartition("so ")[2] for fault in faults(files)] == [
        f"text/{language} needs a new relic.devils_match.rule" for language in ("en", "es")
    ]
    rule = 'relic.devils_match.rule = "+{first}"'
    assert faults({"text/en/a.toml": rule, "text/es/a.toml": rule}) == []


def test_a_relic_that_cannot_be_read_is_not_blamed_for_its_rule_too(faults):
    files = tide()
    [fault] = faults(files | {"relics": files["relics"].replace("families", "famlies", 1)})[:1]
    assert "famlies" in fault
    assert "placeholder" not in " ".join(faults({}))


def test_a_trait_that_is_shown_needs_words_in_every_edition(faults):
    files = tide({key: words for key, words in WORDS.items() if key.startswith("armour.")})
    del files["relics"], files["relic_families"]
    assert faults(files, edition=1) == faults({})
    assert len(faults({})) == 2


def test_the_examples_relic_has_its_own_icon(open_game, tmp_path):
    shutil.copytree(EXAMPLE, tmp_path / "data" / "mods" / "brambles")
    name = icon_of_relic(open_game(bare=False).context.content.relics["blackberry"])
    assert (name, icon(name).anchor) == ("relics/blackberry", (8, 8))


def test_they_are_drawn_with_no_icon_and_told_once_the_mod_is_gone(open_game, tmp_path):
    mod = write_mod(tmp_path / "data" / "mods" / "tide", tide())
    hands = open_game(bare=False)
    hands.choose("menu.adventure", "creation.begin")
    decline_relics(hands)
    run, relics = hands.run, hands.run.content.relics
    assert icon_of_relic(relics["conch"]) == icon_of_relic_family("tide") == GENERIC_ICON
    for shell in SHELLS[:2]:
        gain_relic(run, relics[shell])
    run.pending.append(RelicOffer(SHELLS[2:], Giver.CHAMPION))
    hands.until(lambda: isinstance(hands.top, RelicOfferScreen))
    hands.wait(DEAF_FRAMES)
    hands.look()
    hands.choose("Old limpet")
    hands.wait(DEAF_FRAMES)
    hands.look()
    hands.context.stack.push(RelicsScreen(hands.session))
    hands.look()
    run.ledger.by_turns |= {"relic.conch": 30, "chord.flood": 10}
    course.end_run(run, Outcome.DEFEAT)
    hands.close()

    shutil.rmtree(mod)
    hands = open_game(bare=False)
    hands.choose("menu.hall", run.setup.hero.name, "hall.read", "book.reckoning")
    hands.look()
    assert isinstance(hands.top, ChronicleScreen)
    assert plain(hands.widget("Old conch").tip) == "Old conch"
    assert hands.widget("The Flood").percent == "25%"
    hands.choose("book.save")
    [saved] = (tmp_path / "data" / "chronicles").iterdir()
    assert [words for words in ("a mer", "High Tide") if words not in saved.read_text("utf-8")] == []
    assert hands.app.problems == []
