"""What holds on every screen, in both languages."""

import ast
import logging
import re
from pathlib import Path

import pytest
from pygame import Rect

import game
from game.core.text import LANGUAGES, catalogue, plain
from game.scenes.play.duel.cast import DuelCast
from game.scenes.play.duel.turn_combat import TurnCombat
from game.scenes.play.exploring import desk
from game.scenes.play.exploring.exploration import Exploration
from game.scenes.shell.screen import Screen
from game.systems.content.editions import own_content
from game.view.ui import lettering
from game.view.ui.glyphs import is_ours
from game.view.ui.widgets import Button
from tools.driving.stand_in import routes_from_focus
from tools.driving.tour import tour


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_overflows_and_every_widget_can_be_reached(tmp_path, caplog, language):
    caplog.set_level(logging.DEBUG, lettering.log.name)
    for name, hands in tour(tmp_path, language):
        canvas, screen = hands.look(), hands.top
        assert isinstance(screen, Screen)
        widgets = screen.widgets()
        focused = screen.focused(widgets)
        if isinstance(focused, Button) and focused.refusal:
            assert focused.area.collidepoint(hands.context.input.pointer), name
        for widget in widgets:
            assert canvas.get_rect().contains(widget.area), name
            screen.explain(canvas, widget)
        # In a room, directions walk, and each button has a control of its own.
        if widgets and not isinstance(screen, Exploration | DuelCast):
            buttons = {each.area.topleft for each in widgets if isinstance(each, Button)}
            assert buttons <= routes_from_focus(screen).keys(), name
    assert set(caplog.messages) == set()


@pytest.mark.parametrize("opening", [None, (0, 0), (0, 60)])
def test_a_refused_button_has_the_focus_only_once_the_player_goes_to_it(hands, opening):
    refusals = {0: "no", 30: "", 60: "no"}
    buttons = [Button(area=Rect(0, top, 90, 20), act=print, refusal=why) for top, why in refusals.items()]
    screen = Screen(hands.context)
    screen.widgets, screen.opening_focus = buttons.copy, opening
    hands.context.stack.push(screen)
    assert screen.focused(buttons) is buttons[1]
    hands.press("down")
    assert screen.focused(buttons) is buttons[2]


def test_no_screen_places_the_players_focus_as_it_is_made():
    """It has `opening_focus` for that, which passes over a refused button."""
    placing = {
        path.name
        for path in (Path(game.__file__).parent / "scenes").rglob("*.py")
        for method in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(method, ast.FunctionDef) and method.name == "__init__"
        for node in ast.walk(method)
        if isinstance(node, ast.Attribute) and node.attr == "focus"
    }
    assert placing == {"screen.py"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_room_skill_and_name_fits_its_place(language):
    text = catalogue(language)
    panel = desk.TEXT_PANEL.inflate(-16, -14)
    marks = [line for key, lines in text.templates.items() if key.startswith("room.mark.") for line in lines]
    places = (
        (r"room\..*\.about", panel.width, 6, " " + max(marks, key=lettering.width_of)),
        (r"room\..*\.name", panel.width, 1, ""),
        (r"skill\..*\.about", TurnCombat.tip_area.width, 2, ""),
        (r"(skill|attribute)\..*\.about", 116, 6, ""),
        (r"skill\..*\.name", 113, 1, ""),
        (r"monster\..*\.name", 142, 1, ""),
        (r"monster\..*\.about", 620, 1, ""),
        (r"(weapon|armour|item)\..*\.name", 154, 1, " +5"),
    )
    for pattern, width, most_lines, tail in places:
        lines = [
            line for key, lines in text.templates.items() if re.fullmatch(pattern, key) for line in lines
        ]
        assert lines, pattern
        assert [line for line in lines if len(lettering.wrap(line + tail, width)) > most_lines] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_has_every_character(language):
    used = set(plain("".join(line for lines in catalogue(language).templates.values() for line in lines)))
    assert {character for character in used - set("\n{}|_") if not is_ours(character)} == set()


def test_every_key_that_the_code_names_is_in_the_catalogue():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(game.__file__).parent.rglob("*.py"))
    keys = set(re.findall(r'\b(?:say|text|worded|Refused)\(\s*"(\w+\.[\w.]+)"', source))
    keys |= {f"skill_kind.{skill.kind}" for skill in own_content().skills.values()}
    assert len(keys) > 100
    assert {key for key in keys if key not in catalogue("en")} == set()
