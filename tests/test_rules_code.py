"""What the architecture promises of the code beneath the screens, as far as its syntax shows."""

import ast
from collections import defaultdict
from pathlib import Path

import pytest

import game

GAME = Path(game.__file__).parent
RULES = ("systems", "rpg", "dungeon", "bullets", "rhythm")
BENEATH_THE_SCREENS = (*RULES, "core", "engine", "storage", "mods")


@pytest.fixture(scope="module")
def modules():
    paths = (path for package in BENEATH_THE_SCREENS for path in (GAME / package).rglob("*.py"))
    return {path.relative_to(GAME): ast.parse(path.read_text("utf-8")) for path in paths}


def comparisons(modules, attribute):
    """The other sides of each comparison with `anything.ATTRIBUTE`, and its place."""
    for path, module in modules.items():
        for node in (node for node in ast.walk(module) if isinstance(node, ast.Compare)):
            sides = [node.left, *node.comparators]
            others = [side for side in sides if getattr(side, "attr", None) != attribute]
            if len(others) < len(sides):
                yield from ((side, f"{path}:{node.lineno}") for side in others)


def is_written_out(node):
    """A literal, some literals, or a constant's name."""
    if isinstance(node, ast.Name):
        return node.id.isupper()
    return isinstance(node, ast.Constant) or any(map(is_written_out, getattr(node, "elts", ())))


def test_no_two_public_functions_share_a_name(modules):
    homes = defaultdict(list)
    for path, module in modules.items():
        for node in module.body:
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
                homes[node.name].append(path)
    assert len(homes) > 300
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}


def test_nothing_asks_an_editions_number_but_whether_the_game_has_it(modules):
    asked = [ast.unparse(side) for side, _ in comparisons(modules, "edition") if is_written_out(side)]
    assert asked == ["NEWEST_EDITION"]


def test_no_rule_compares_an_id_with_a_string(modules):
    found = list(comparisons(modules, "id"))
    strings = [
        place
        for side, place in found
        if any(isinstance(getattr(part, "value", None), str) for part in (side, *getattr(side, "elts", ())))
    ]
    assert found
    assert strings == []
