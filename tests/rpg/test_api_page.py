import re
from pathlib import Path

import game.rpg
from game.rpg.library import Library
from tests.rpg.makers import copy_of_content, hero

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_example_prints_what_its_comments_say(capsys):
    exec(block("python"), {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"  # (.*)", block("python"))


def test_the_page_lists_exactly_the_public_names():
    names = PAGE[PAGE.index("## Names") : PAGE.index("## `Character`")]
    assert sorted(re.findall(r"^\| `(\w+)", names, re.MULTILINE)) == game.rpg.__all__


def test_a_character_has_all_that_the_page_promises():
    table = PAGE[PAGE.index("| to | use |") : PAGE.index("## Adding content")]
    assert [name for name in re.findall(r" `(\w+)", table) if not hasattr(hero(), name)] == []


def test_the_example_skill_loads(tmp_path):
    folder = copy_of_content(tmp_path)
    with (folder / "skills.toml").open("a", encoding="utf-8") as skills:
        skills.write(block("toml"))
    assert hero("orc").refusal_to_learn(Library(folder).skills["wallop"]) is None
