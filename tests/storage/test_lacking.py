"""Files that are sound but name what is not there, and files with any one value spoilt."""

import json
import shutil
from copy import deepcopy

import pytest

from game.cli import main
from game.core.text import catalogue
from game.playtest.bots.autoplay import AutoplayBot
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.storage.documents import convert
from game.storage.problems import Damaged
from game.storage.saves import SAVE_FORMAT, SaveFile, read_save
from game.systems.content.editions import NEWEST_EDITION, own_content
from game.systems.playthrough import Playthrough
from game.systems.run.chronicle import paragraphs
from game.view.ui.wording import with_names_of
from tests.editions.test_golden import FIRST
from tests.storage.playing import files_in, notices


def changed(document, place, value):
    document = table = deepcopy(document)
    *parents, field = place
    for parent in parents:
        table = table[parent]
    table[field] = value
    return document


def newest(source):
    return json.loads(SAVE_FORMAT.encode(read_save(FIRST / source)))


def put(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document))
    return path


@pytest.mark.parametrize(
    ("save", "place", "value", "named"),
    [
        ("bed", ("items",), {"elixir": 1}, "items.toml: elixir"),
        ("bed", ("hero", "skills"), ["flight", "swimming"], "skills.toml: flight, skills.toml: swimming"),
        ("bed", ("setup", "hero", "race"), "gnome", "races.toml: gnome"),
        ("bed", ("floor", "region"), "attic", "floors.toml: attic"),
        ("bed", ("mods",), ["dragons"], "needs the mod dragons"),
        ("bed", ("edition",), 99, "edition 99"),
        ("kings_duel", ("floor", "king", "species"), "queen", "monsters.toml: queen"),
        ("boss_room", ("floor", "layouts", "0"), "porch", "rooms/start: porch"),
        ("boss_room", ("floor", "boss"), ["rex", 9], "bosses.toml: rex"),
    ],
)
def test_a_save_that_names_missing_content_stays_and_says_what(
    launch, data, capsys, save, place, value, named
):
    path = put(
        data / "saves" / "a" / "run.json", changed(newest(f"saves/{save}/run.json"), ("run", *place), value)
    )
    before = files_in(path.parent)
    hands = launch()
    assert named in notices(hands)
    hands.choose("menu.continue")
    assert named in hands.top.message
    hands.look()
    assert main(["--continue", "--headless", "--ticks", "1", "--data-dir", str(data)]) == 2
    assert named in capsys.readouterr().err
    assert (files_in(path.parent), (data / "damaged").exists()) == (before, False)


def test_a_hall_entry_is_shown_whatever_it_names(launch, data):
    document = json.loads((FIRST / "hall" / "adventure_won.json").read_bytes())
    document["run"]["setup"]["hero"] |= {"race": "gnome", "class": "{bard}"}
    document["run"]["hero"] |= {
        "skills": ["flight"],
        "hands": {"left": {"type": "weapon", "id": "lute", "bonus": 1}},
    }
    put(data / "hall" / "a.json", document)
    hands = launch()
    hands.choose("menu.hall")
    assert "gnome" in hands.widget("Ilvanor").detail
    hands.choose("Ilvanor", "hall.read")
    hands.look()
    assert (type(hands.top), hands.app.problems) == (ChronicleScreen, [])


def test_an_offer_of_no_skills_is_dropped_and_the_run_goes_on(launch, data):
    shutil.copytree(FIRST / "saves" / "skill_offer", data / "saves" / "a")
    path = data / "saves" / "a" / "run.json"
    put(path, changed(json.loads(path.read_bytes()), ("run", "pending", 0, "skills"), []))
    hands = launch()
    hands.choose("menu.continue")
    hands.wait(30)
    hands.look()
    assert (hands.run.pending, hands.app.problems) == ([], [])


def places_in(value, place=()):
    inner = (
        value.items() if isinstance(value, dict) else enumerate(value[:2]) if isinstance(value, list) else ()
    )
    for key, each in inner:
        yield (*place, key), each
        yield from places_in(each, (*place, key))


def spoilings_of(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [0, value + 1, 999]
    return [None, type(value)()] if value else []


@pytest.mark.parametrize("save", ["duel_robbed", "skill_offer", "kings_duel", "realtime_treasure"])
@pytest.mark.parametrize("version", [1, 2])
def test_a_save_with_any_one_value_spoilt_is_refused_or_plays_on(save, version):
    path = FIRST / "saves" / save / "run.json"
    document, outcomes = json.loads(path.read_bytes()) if version == 1 else newest(path), set()
    for place, value in places_in(document["run"], ("run",)):
        for spoilt in spoilings_of(value):
            try:
                file = convert(SAVE_FORMAT.upgraded(changed(document, place, spoilt), path), SaveFile, path)
            except Damaged:
                outcomes.add("damaged")
                continue
            run = file.run
            assert paragraphs(run, with_names_of(file, catalogue("en")))
            if run.edition > NEWEST_EDITION or run.missing_from(own_content(run.edition)):
                outcomes.add("lacking")
                continue
            play, bot = Playthrough.restore(own_content(run.edition), run), AutoplayBot(1)
            for _ in range(6):
                if not play.run.outcome:
                    play.apply(bot.command(play))
            assert play.snapshot()
            outcomes.add("played")
    assert outcomes == {"damaged", "lacking", "played"}
