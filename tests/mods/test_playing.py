"""Mods in the real game."""

import json
import re
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.cli import main
from game.core.text import plain
from game.playtest.bots.turns.explorers import NaiveBot
from game.playtest.reports.simulate import suggested_setup
from game.playtest.reports.simulate_run import play_turn_floors
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.scenes.play.practice.sessions import AttackDrill
from game.storage.problems import Lacking
from game.systems.commands import Attack, Defend
from game.systems.content.editions import own_content
from game.systems.events import EffectActed, Side
from game.systems.exploring.planning import plan_floor
from game.systems.run import course
from game.systems.run.deeds import DeedKind
from game.systems.run.state import Outcome
from game.view.sprites import icon, sheet
from tests.editions.test_golden import FIRST
from tests.modding import EXAMPLE, SHORT_FLOORS, edited, modded, own_file, with_effects, write_mod
from tests.mods.test_check import JIG, ogg, png
from tests.storage.playing import decline_relics, notices, on_disk, save_and_leave, until_choosing
from tests.systems.staging import of_kind

FRENCH = {
    "text/fr/menus.toml": 'language.fr = "Français"\nmenu.quit = "Quitter"\nhud.floor = "Étage {floor}"'
}
GIANTS = {
    "races": """[giant]
        attributes = { str = 5, dex = 1, con = 4, int = 1 }
        weapon = "hatchet"
        looks_like = "orc"
    """,
    "text/en/a.toml": """[race.giant]
        name = "Giant"
        title = "{sex:Giant|Giantess}"
        a = "a giant"
        about = "Big."
    """,
}


@pytest.fixture
def mods(tmp_path):
    return tmp_path / "data" / "mods"


@pytest.fixture
def tontuna(tmp_path, capsys):
    def run(line, *words):
        data = ["--data-dir", str(tmp_path / "data")] * ("--headless" in line)
        return main([*line.split(), *map(str, words), *data]), *capsys.readouterr()

    return run


def seed_with_a_bramble_next_door(content):
    for seed in range(200):
        plan = plan_floor(content, seed, 1)
        for side, room in plan.map.rooms[0].doors.items():
            if (
                room in plan.monsters
                and plan.monsters[room].species == "bramble_cap"
                and not plan.monsters[room].champion
            ):
                return seed, {"north": "w", "east": "d", "south": "s", "west": "a"}[side]
    raise AssertionError("the monster is never met")


@pytest.mark.parametrize(("language", "name"), [("en", "Bramble Cap"), ("es", "Hongo de zarza")])
def test_the_example_is_met_fought_and_worn(open_game, mods, language, name):
    shutil.copytree(EXAMPLE, mods / "brambles")
    seed, key = seed_with_a_bramble_next_door(open_game().context.content)
    hands = open_game(language, seed=seed)
    hands.choose("menu.adventure", "creation.begin")
    decline_relics(hands)
    hands.press(key)
    until_choosing(hands)
    run = hands.run
    run.character.wear(run.content.armours["bramble_coat"])
    run.monster.life_dice, run.monster.condition.attack = [4] * 100, 6
    acted = set()
    for command in [Attack("weapon_strike"), Defend()] * 8:
        run.character.life, run.monster.life = 99, 400
        acted |= set(of_kind(hands.session.send(command), EffectActed))
    hands.look()
    assert acted - {EffectActed("class.warrior")} == {
        EffectActed("armour.bramble_coat"),
        EffectActed("monster.bramble_cap", Side.MONSTER),
    }
    assert hands.context.text("monster.bramble_cap.name") == name
    assert icon("armours/bramble_coat").anchor == (8, 8)


def test_the_example_reaches_the_reports_and_a_recorded_run(tontuna, tmp_path):
    _, catalog, _ = tontuna("catalog --seed 1 --count 30 --mod", EXAMPLE)
    assert all(word in catalog for word in ("Bramble Cap", "Bramble Coat", "thicket"))
    assert tontuna("--mod", EXAMPLE, "catalog", "--seed", "1", "--count", "30")[1] == catalog
    assert "Bramble" not in tontuna("catalog --seed 1 --count 30")[1]

    replay = tmp_path / "a.replay"
    _, played, _ = tontuna("--headless --autoplay --seed 1 --ticks 3000 --record", replay, "--mod", EXAMPLE)
    status, _, err = tontuna("replay --headless", replay)
    assert (status, "needs the mod brambles" in err) == (2, True)
    status, watched, err = tontuna("replay --headless", replay, "--mod", EXAMPLE)
    assert (status, err, json.loads(watched)["checksum"]) == (0, "", json.loads(played)["checksum"])


def test_simulate_plays_a_mods_race_and_refuses_a_broken_mod(tontuna, tmp_path):
    giants = write_mod(tmp_path / "giants", GIANTS | {"rules": SHORT_FLOORS})
    status, out, _ = tontuna("simulate --runs 1 --json --mod", giants)
    assert (status, sum(row["race"] == "giant" for row in json.loads(out))) == (0, 6)
    status, out, err = tontuna("simulate --runs 1 --mod", write_mod(tmp_path / "bad", {"items": "["}))
    assert (status, out, "bad/content/items.toml" in err) == (2, "", True)


def test_the_content_page_shows_the_examples_own_files():
    page = (Path(__file__).parents[2] / "docs" / "makers" / "making-content.md").read_text("utf-8")
    shown = re.findall(r"`examples/brambles/(\S+?)`[^`]*```\w*\n(.*?)```", page, re.DOTALL)
    assert len(shown) >= 4
    for file, text in shown:
        assert text in (EXAMPLE / file).read_text("utf-8")


def test_a_later_mod_replaces_an_entry_whole_and_leaves_the_others(open_game, mods):
    write_mod(
        mods / "a",
        {"items": "[bomb]\ndamage = 1\n[cheese]\naid.life = 2", "rules": "growth.skills_offered = 3"},
    )
    write_mod(mods / "b", {"items": "[bomb]\ndamage = 99", "rules": "growth.first_offer_level = 3"})
    content, own = open_game().context.content, own_content()
    bomb, growth = content.items["bomb"], content.values.growth
    assert (bomb.damage, bomb.drop_weight, content.items["cheese"].aid.life) == (99, 0, 2)
    assert (list(content.items), content.items["tome"]) == (list(own.items), own.items["tome"])
    assert (growth.first_offer_level, growth.levels_between_offers, growth.skills_offered) == (
        3,
        own.values.growth.levels_between_offers,
        3,
    )


def test_the_menu_turns_a_mod_off_and_on_and_remembers(open_game, mods):
    shutil.copytree(EXAMPLE, mods / "brambles")
    hands = open_game()
    hands.choose("menu.mods", "brambles")
    assert hands.context.content.mods == ()
    hands.close()
    hands = open_game()
    assert hands.context.content.mods == ()
    hands.choose("menu.mods", "brambles", "common.back", "menu.adventure", "creation.begin")
    assert [run.mods for run in on_disk(hands)] == [("brambles",)]


def test_a_broken_mod_is_named_and_left_out_and_the_others_play(open_game, mods, tontuna):
    shutil.copytree(EXAMPLE, mods / "brambles")
    write_mod(mods / "abyss", {"items": "[bomb]\ndamage = 99", "text/en/a.toml": 'hud.floor = "{flor}"'})
    hands = open_game()
    assert "The mod abyss is left out" in notices(hands)
    assert (hands.context.content.mods, hands.context.content.items["bomb"].damage) == (
        ("brambles",),
        own_content().items["bomb"].damage,
    )
    hands.choose("menu.mods")
    assert notices(hands) == ""
    hands.choose("abyss")
    assert "{flor}" in hands.top.message
    status, _, err = tontuna("--headless --ticks 5 --floor 1")
    assert (status, "abyss" in err) == (0, True)
    hands.choose("mods.turn_off")
    hands.close()
    assert notices(open_game()) == ""


def test_a_run_keeps_its_mods_and_waits_for_one_that_is_gone_or_broken(open_game, mods):
    shutil.copytree(EXAMPLE, mods / "brambles")
    hands = open_game()
    hands.choose("menu.adventure", "creation.begin")
    decline_relics(hands)
    hands.run.pack.add(hands.run.content.armours["bramble_coat"])
    save_and_leave(hands)
    write_mod(mods / "giants", GIANTS)
    hands.choose("menu.mods", "brambles", "common.back", "menu.continue")
    assert (hands.run.content.mods, hands.context.content.mods) == (("brambles",), ("giants",))
    save_and_leave(hands)
    [saved] = on_disk(hands)

    for spoil, named in (
        (
            lambda: (mods / "brambles" / "content" / "armours.toml").write_text("["),
            "its mod brambles is mended",
        ),
        (lambda: shutil.rmtree(mods / "brambles"), "needs the mod brambles"),
        (lambda: write_mod(mods / "brambles", {"items": ""}), "armours.toml: bramble_coat"),
    ):
        spoil()
        with pytest.raises(Lacking, match=named):
            hands.launcher.resume(hands.context.folder.runs.saved().first().id)
    shutil.copytree(EXAMPLE, mods / "brambles", dirs_exist_ok=True)
    hands.choose("menu.continue")
    assert hands.session.play.snapshot() == saved


def test_the_hall_tells_of_a_mods_hero_once_the_mod_is_gone(open_game, mods):
    write_mod(mods / "giants", GIANTS)
    shutil.copytree(EXAMPLE, mods / "brambles")
    hands = open_game(race="giant")
    hands.choose("menu.adventure", "creation.begin")
    hands.run.record(DeedKind.DIED, "monster.bramble_cap")
    course.end_run(hands.run, Outcome.DEFEAT)
    hands.close()
    shutil.rmtree(mods)
    hands = open_game()
    hands.choose("menu.hall")
    assert hands.widget("Alba").detail.startswith("Giantess Warrior")
    hands.choose("Alba", "hall.read")
    assert isinstance(hands.top, ChronicleScreen)
    hands.choose("book.save")
    story = Path(hands.top.message).read_text("utf-8").lower()
    assert ("a giant" in story, "a bramble cap" in story, hands.app.problems) == (True, True, [])


def test_a_third_language_is_chosen_in_the_options_and_serves_any_run(open_game, mods, tontuna):
    shutil.copytree(FIRST / "saves" / "bed", mods.parent / "saves" / "old")
    write_mod(mods / "french", FRENCH)
    hands = open_game(None)
    hands.choose("menu.options", *["options.language"] * 3)
    assert hands.widget("options.language").value == "Français"
    hands.choose("common.back", "menu.continue")
    assert (hands.context.text("hud.floor", floor=4), plain(hands.context.text("menu.help"))) == (
        "Étage 4",
        "Help",
    )
    assert [(run.edition, run.mods) for run in on_disk(hands)] == [(1, ())]
    save_and_leave(hands)
    assert tontuna("--headless --ticks 1 --lang fr")[::2] == (0, "")
    hands.choose("menu.mods", "french")
    assert (hands.context.text.language, hands.context.settings.language) == ("en", "system")


def test_pictures_sounds_and_music_are_replaced_while_their_mod_is_on(open_game, mods):
    files = {
        "sprites/icons/items/bomb.png": png(6, 6),
        "sprites/enemies/gnawer.png": png(320, 20),
        "sounds/dice.ogg": ogg(0.1),
        "music/title.ogg": ogg(4),
        "music/title.toml": JIG,
    }
    write_mod(mods / "paint", files)
    hands = open_game()

    def seen():
        gnawer = sheet("enemies/gnawer").picture("hurt").surface.get_at((0, 0)).a
        sound = hands.context.shown.assets.path_of("sounds/dice.ogg")
        return (
            icon("items/bomb").surface.size,
            gnawer,
            hands.context.clock.track.title == "Jig",
            mods in sound.parents,
        )

    assert seen() == ((6, 6), 255, True, True)
    hands.choose("menu.mods", "paint", "common.back")
    assert seen() == ((16, 16), 0, False, False)


def test_a_mods_boss_and_enemy_are_fought_with_only_still_pictures(open_game, mods):
    boss = edited("bosses", "[bufo]", "[rex]").partition("[mycelia]")[0]
    enemy = edited("enemies", "[toadling]", '[newt]\npattern = "toadling"').partition("[gnawer]")[0]
    still = dict.fromkeys(
        (f"sprites/{name}.png" for name in ("bosses/rex", "bosses/rex_portrait", "enemies/newt")), png(20, 20)
    )
    text = 'boss.rex = { name = "Rex", entrance = "Roar." }\nenemy.newt.name = "Newt"'
    room = own_file("rooms/boss/bufo.txt")
    write_mod(
        mods / "rex",
        {"bosses": boss, "enemies": enemy, "rooms/boss/rex.txt": room, "text/en/a.toml": text} | still,
    )
    content = open_game().context.content
    seed = next(seed for seed in range(50) if plan_floor(content, seed, 3).boss.kind == "rex")
    hands = open_game(seed=seed, autoplay=True, invincible=True)
    met = set()
    for at_boss in (True, False):
        hands.context.stack.pop_to_first()
        hands.launcher.begin(hands.launcher.setup(floor=3, at_boss=at_boss))
        for _ in range(25):
            hands.wait(30)
            met |= {enemy.id for _, enemy, _ in hands.session.play.realtime.enemies}
    assert {"rex", "newt"} <= met


def test_a_best_is_not_set_under_a_mods_rules(open_game, mods):
    write_mod(mods / "easy", {"realtime": "cast.damage_scale = 6"})
    hands = open_game()
    bufo = hands.context.content.bosses["bufo"]
    hands.launcher.start(lambda: AttackDrill(hands.context, hands.launcher.hero(), bufo, bufo.attacks[0]))
    hands.until(lambda: hands.session.play.is_attempt_complete)
    assert hands.context.folder.records.bests == {}


def test_the_bots_cope_with_the_fastest_hero_and_with_a_duel_that_nobody_can_win(tontuna, tmp_path):
    fast = write_mod(tmp_path / "fast", {"realtime": "hero.walk_speed = 200"})
    assert tontuna("--headless --autoplay --seed 1 --floor 3 --invincible --ticks 900 --mod", fast)[::2] == (
        0,
        "",
    )
    unharmed = '{ change = "damage_taken", percent = -100 }'
    undying = "".join(
        with_effects("monsters", each.id, unharmed) for each in own_content().natives("cellars")
    )
    content = modded(tmp_path, monsters=undying)
    setup = replace(suggested_setup(content, "orc", "warrior", 1), invincible=True)
    assert play_turn_floors(content, setup, NaiveBot()).deaths_by_floor == {1: 1}
