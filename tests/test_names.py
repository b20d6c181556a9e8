import ast
from collections import defaultdict
from pathlib import Path

import game


def type_names(path):
    """The classes and type aliases that a module defines."""
    for node in ast.parse(path.read_text("utf-8")).body:
        match node:
            case ast.ClassDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                if name[0].isupper() and not name.isupper():
                    yield name


def test_no_two_types_in_the_game_share_a_name():
    homes = defaultdict(list)
    for path in Path(game.__file__).parent.rglob("*.py"):
        for name in type_names(path):
            homes[name].append(path.name)
    assert len(homes) > 200
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def test_no_two_public_functions_of_the_scenes_and_views_share_a_name():
    homes = defaultdict(list)
    for layer in ("scenes", "view"):
        for path in (Path(game.__file__).parent / layer).rglob("*.py"):
            for node in ast.parse(path.read_text("utf-8")).body:
                if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
                    homes[node.name].append(path.name)
    assert len(homes) > 200
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
