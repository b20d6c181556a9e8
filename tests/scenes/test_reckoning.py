"""The chronicle's pages of relics and damage."""

import logging

import pytest
from msgspec.structs import replace

from game.core.text import LANGUAGES, plain
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.storage.saves import SaveFile, read_save
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.run import ledger
from game.systems.run.state import Outcome
from game.view.ui import lettering
from game.view.ui.book_widgets import Bar, BookLine
from game.view.ui.relic_wording import rule_of
from tests.editions.test_golden import FIRST
from tests.storage.playing import setup_of
from tools.driving.stand_in import routes_from_focus

RELICS = list(own_content().relics.values())
CHORDS = [chord for family in own_content().relic_families.values() for chord in family.chords]
BY_TURNS = {"relic.bellows": 50, "skill.punch": 30, "item.bomb": 10, ledger.BURN_KEY: 4}
BY_TURNS |= {"race.elf": 3, "chord.kindling": 2, "weapon.trident": 1}
IN_REAL_TIME = {ledger.WAVE_KEY: 750, ledger.SHOTS_KEY: 250}


@pytest.fixture
def hands(open_game):
    return open_game(bare=False)


def ended(relics=(), by_turns=BY_TURNS, in_real_time=IN_REAL_TIME, outcome=Outcome.DEFEAT):
    run = Playthrough.begin(own_content(), setup_of()).run
    run.character.hold_relics(relics, run.content.relic_families)
    run.ledger, run.outcome = ledger.Ledger(dict(by_turns), dict(in_real_time)), outcome
    return SaveFile.now(run)


def read(hands, file):
    hands.context.stack.push(ChronicleScreen(hands.context, file))
    hands.look()
    return hands.top


def entries(hands, kind=BookLine):
    return [each for each in hands.top.widgets() if isinstance(each, kind)]


@pytest.mark.parametrize("outcome", Outcome)
def test_each_kind_of_fight_has_its_own_bars_and_the_rest_is_summed(hands, outcome):
    read(hands, ended(outcome=outcome))
    hands.choose("book.reckoning")
    assert [(bar.label, bar.figure, bar.percent) for bar in entries(hands, Bar)] == [
        *(("Bellows", "50", "50%"), ("Punch", "30", "30%"), ("Bomb", "10", "10%")),
        *(("Burn", "4", "4%"), ("Elf", "3", "3%"), ("Other", "3", "3%")),
        *(("Waves", "750", "75%"), ("Shots", "250", "25%")),
    ]
    assert hands.widget("Other").tip == "Kindling: 2 (2%)\nTrident: 1 (1%)"
    hands.choose("book.story")
    assert entries(hands) == []


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_one_device_alone_reaches_the_pages_and_a_relics_rule(hands, pad, device):
    def press(key):
        if device == "keyboard":
            hands.press(key)
        else:
            pad.tap("pad:a" if key == "return" else f"pad:dpad_{key}")
            hands.wait(2)

    screen = read(hands, ended(RELICS[:1]))
    while screen.focused(screen.widgets()).label != "Relics and damage":
        press("left")
        assert hands.app.ticks < 200
    press("return")
    for way in routes_from_focus(screen)[hands.widget(f"relics/{RELICS[0].id}").area.topleft]:
        press(str(way))
    assert rule_of(RELICS[0], hands.context.text) in screen.focused(screen.widgets()).tip


def turn_to_the_end(hands):
    while any(getattr(each, "label", "") == "→" for each in hands.top.widgets()):
        hands.choose("→")


def test_turning_the_pages_ends_on_them(hands):
    read(hands, ended())
    turn_to_the_end(hands)
    assert entries(hands, Bar)


def test_the_text_file_has_the_relics_and_every_source(hands):
    read(hands, ended([own_content().relics["pot_lid"], own_content().relics["bellows"]]))
    hands.choose("book.save")
    [saved] = (hands.context.folder.path / "chronicles").iterdir()
    lines = set(saved.read_text("utf-8").splitlines())
    assert {"Relics: Pot Lid, Bellows", "Damage by turns: 100", "  Trident: 1 (1%)"} < lines
    assert {"Damage in real time: 1000", "  Waves: 750 (75%)"} < lines


def test_a_run_of_version_1_has_no_such_pages(hands):
    read(hands, read_save(FIRST / "hall" / "adventure_won.json"))
    with pytest.raises(LookupError):
        hands.widget("book.reckoning")
    turn_to_the_end(hands)
    assert entries(hands) == []


def test_what_is_gone_goes_by_its_id_and_no_rule_is_guessed_at(hands):
    file = ended(RELICS[:1], {"skill.old_trick": 2, "odd": 1, "": 1}, {})
    hero = replace(file.run.hero, relics=(*file.run.hero.relics, "tin_kazoo"))
    read(hands, replace(file, run=replace(file.run, hero=hero, mods=("gone",))))
    hands.choose("book.reckoning")
    hands.look()
    name = hands.context.text(f"{RELICS[0].key}.name")
    assert [plain(hands.widget(each).tip) for each in (name, "Tin kazoo")] == [name, "Tin kazoo"]
    assert hands.widget("Old trick").percent == "50%"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_relic_and_source_fits_its_place(open_game, caplog, language):
    hands, content = open_game(language, bare=False), own_content()
    caplog.set_level(logging.DEBUG, lettering.log.name)
    shelves = {"skill": content.skills, "item": content.items, "weapon": content.weapons}
    shelves |= {"armour": content.armours, "race": content.races, "class": content.classes}
    keys = [each.key for each in (*RELICS, *CHORDS)]
    keys += [f"{kind}.{each}" for kind, shelf in shelves.items() for each in shelf]
    keys += [key for name, key in vars(ledger).items() if name.endswith("_KEY")]
    files = [ended(RELICS), ended(RELICS[:1], {}, {})]
    files += [ended(RELICS[first : first + 16]) for first in range(0, len(RELICS), 16)]
    files += [ended((), dict.fromkeys(keys[at : at + 12], 999_999), {}) for at in range(0, len(keys), 12)]
    for file in files:
        screen = read(hands, file)
        hands.choose("book.reckoning")
        canvas, widgets = hands.look(), screen.widgets()
        areas = [widget.area for widget in widgets]
        assert len(entries(hands)) - len(entries(hands, Bar)) >= len(file.run.hero.relics)
        for widget in widgets:
            assert len(widget.area.collidelistall(areas)) == 1
            assert getattr(widget, "icon", None) != "interface/help"
            screen.explain(canvas, widget)
        screen.leave()
    assert set(caplog.messages) == set()
