"""Relics, offers and the ledger in a save, sound and spoilt."""

import json

import pytest

from game.storage.saves import SAVE_FORMAT, SaveFile, read_save
from game.systems.content.editions import own_content
from game.systems.hero.reliquary import offer_relics
from game.systems.playthrough import Playthrough
from game.systems.run.state import Giver
from tests.storage.playing import files_in, notices, setup_of
from tests.storage.test_lacking import changed, put


@pytest.fixture(scope="module")
def file():
    """A hero who holds relics, has dealt damage, and is offered more."""
    run = Playthrough.begin(own_content(), setup_of(start_floor=5)).run
    run.pending.clear()
    offer_relics(run, Giver.BOSS)
    run.ledger.by_turns["skill.punch"] = 7
    return SaveFile.now(run)


def spoilt(file, data, place, value):
    return put(data / "saves" / "a" / "run.json", changed(json.loads(SAVE_FORMAT.encode(file)), place, value))


def test_they_come_back_as_they_were_saved(file, data):
    assert read_save(spoilt(file, data, ("saved_at",), file.saved_at)) == file
    assert tuple(file.likeness.relics) == file.run.hero.relics != ()


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        (("run", "hero", "relics"), ["bellows", "bellows"], "holds a relic twice"),
        (("run", "hero", "relics"), "bellows", "hero.relics"),
        (("run", "hero", "relics"), [3], "hero.relics"),
        (("run", "pending", 0, "relics"), [], "pending[0].relics"),
        (("run", "pending", 0, "relics"), ["bellows"] * 9, "pending[0].relics"),
        (("run", "pending", 0, "giver"), "aunt", "pending[0].giver"),
        (("run", "ledger", "by_turns"), {"skill.punch": -1}, "ledger.by_turns"),
        (("run", "ledger", "by_turns"), {"x" * 65: 1}, "ledger.by_turns"),
        (("run", "ledger", "by_luck"), {}, "by_luck"),
        (("run", "whereabouts", "reserves"), {"barrier": -1}, "reserves.barrier"),
        (("likeness", "relics"), {"bellows": []}, "likeness.relics"),
    ],
)
def test_a_bad_field_is_named_and_the_save_is_set_aside(file, launch, data, place, value, cause):
    spoilt(file, data, place, value)
    told = notices(launch())
    assert "is damaged" in told and cause in told
    assert len(files_in(data / "damaged")) == 1


@pytest.mark.parametrize("place", [("hero", "relics"), ("pending", 0, "relics")])
def test_a_save_with_an_unknown_relic_stays_and_says_which(file, launch, data, place):
    path = spoilt(file, data, ("run", *place), ["kazoo"])
    hands = launch()
    hands.choose("menu.continue")
    assert "relics.toml: kazoo" in hands.top.message
    assert path.exists()
