import re
from pathlib import Path

import game.rpg
from tests.modding import modded
from tests.rpg.makers import hero

PAGE = (Path(__file__).parents[2] / "docs" / "makers" / "api.md").read_text("utf-8")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_example_prints_what_its_comments_say(capsys):
    exec(block("python"), {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"  # (.*)", block("python"))


def test_the_page_lists_exactly_the_public_names():
    names = PAGE[PAGE.index("## Names") : PAGE.index("## `Character`")]
    assert sorted(re.findall(r"^\| `(\w+)", names, re.MULTILINE)) == game.rpg.__all__


def test_a_character_has_all_that_the_page_promises():
    table = PAGE[PAGE.index("| to | use |") : PAGE.index("`take_damage` returns")]
    assert [name for name in re.findall(r" `(\w+)", table) if not hasattr(hero(), name)] == []


def test_the_example_skill_loads(tmp_path):
    assert hero("orc").refusal_to_learn(modded(tmp_path, skills=block("toml")).skills["wallop"]) is None
