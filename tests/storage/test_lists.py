"""A list reads what it shows. benchmarks/lists.py has what that costs."""

import json

import pytest

from game.storage import documents, hall
from game.storage.lazy_list import LazyList
from tests.editions.test_golden import FIRST

MANY = 60


@pytest.fixture
def crowded(data):
    """Files of the first release, whose names and times of change say nothing of their order."""
    for kind, source, place in (
        ("hall", "hall/escape_won.json", "hall/ended-{}.json"),
        ("saves", "saves/bed/run.json", "saves/{}/run.json"),
    ):
        document = json.loads((FIRST / source).read_bytes())
        for number in range(MANY):
            age = number * 37 % MANY
            document["saved_at"], document["run"]["setup"]["hero"]["name"] = 1e9 - age, f"{kind} {age}."
            (path := data / place.format(number)).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(document))


@pytest.fixture
def reads(monkeypatch):
    paths, read = [], documents.read_limited
    monkeypatch.setattr(
        documents, "read_limited", lambda path, *limit: paths.append(path) or read(path, *limit)
    )
    return paths


def labels(hands):
    return [widget.label for widget in hands.top.widgets()]


def test_the_title_reads_one_save_and_their_list_one_leaf(crowded, reads, launch):
    hands = launch()
    assert hands.widget("menu.continue").detail.endswith("saves 0.")
    assert sum(path.name == "run.json" for path in reads) == 1
    hands.choose("interface/character")
    hands.look()
    assert labels(hands)[:8] == [f"saves {age}." for age in range(8)]
    assert sum(path.name == "run.json" for path in reads) == 8
    hands.choose("←")
    assert labels(hands)[0] == "saves 56."


def test_the_hall_is_indexed_once_and_then_reads_one_leaf(crowded, reads, launch, monkeypatch):
    hands = launch()
    # The title credits each run, once.
    hands.wait(MANY)
    hands.choose("menu.hall")
    assert "being put in order" in hands.top.caption()
    hands.wait(MANY)
    assert f"{MANY} stories, {MANY} with" in hands.top.caption()
    hands.close()
    reads.clear()
    hands = launch()
    monkeypatch.setattr(hall, "read_heading", None)
    hands.choose("menu.hall")
    hands.look()
    assert labels(hands)[:8] == [f"hall {age}." for age in range(8)]
    assert sum(path.parent.name == "hall" for path in reads) == 8


def test_a_damaged_or_stale_index_is_made_again_in_silence(crowded, launch, data):
    (data / "hall.index").write_text("{")
    for count in (MANY, MANY - 1):
        hands = launch()
        hands.choose("menu.hall")
        hands.wait(MANY)
        assert (hands.top.caption().split()[0], hands.app.problems) == (str(count), [])
        hands.close()
        next((data / "hall").iterdir()).unlink()


def test_a_lazy_list_opens_only_the_keys_that_are_looked_at():
    opened = []
    items = LazyList(["ab", "", "c", "d", "e"], lambda key: opened.append(key) or list(map(ord, key)))
    assert (items.window(0, 3), opened, len(items)) == ([97, 98, 99], ["ab", "", "c"], 5)
    assert (items.window(4, 3), list(items)) == ([101], [97, 98, 99, 100, 101])
