"""What a career adds to the creation screen, and what the screen remembers."""

from datetime import date

import pytest
from msgspec.structs import replace

from game.core.text import LANGUAGES, plain
from game.scenes.menus.creation import CreationScreen
from game.scenes.menus.daily import DailyScreen
from game.scenes.menus.hero_cards import MOST_PORTRAITS
from game.systems.career.career import Career
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.run.setup import LAST_ENCORE, Difficulty, Mode, Setup
from game.systems.run.snapshot import restore_run, take_snapshot
from game.systems.run.starting import start_run
from game.view.portraits import look_of, stored_look
from game.view.ui.passages import fits
from game.view.ui.widgets import Card
from tests.modding import write_mod
from tests.storage.playing import plant

CONTENT = own_content()
UNLOCKABLE = [feat.hero for feat in CONTENT.feats.values() if feat.hero]
MOSSY = replace(CONTENT.heroes[2], name="Zoe", look="moss")


def unlock_all(hands, ladder=3):
    feats = frozenset(hands.context.content.feats)
    hands.context.folder.add_to_career(Career(feats=feats, bests={"ladder": ladder}))
    return hands


def opened(hands, mode=Mode.ADVENTURE, encore=None):
    hands.context.stack.push(screen := CreationScreen(hands.launcher, mode, encore))
    return screen


def played(tmp_path, run_id, saved_at, **choices):
    setup = Setup(**{"seed": 77, "hero": MOSSY, **choices})
    plant(tmp_path / "data", take_snapshot(start_run(CONTENT, setup)), run_id, saved_at)


def cards(screen):
    return [each.label for each in screen.widgets() if isinstance(each, Card)]


def test_a_newcomer_is_shown_nothing_that_is_locked(hands):
    assert cards(opened(hands)) == [hero.name for hero in CONTENT.heroes]
    for absent in ("creation.look", "creation.encore", "interface/lock"):
        with pytest.raises(LookupError):
            hands.widget(absent)


@pytest.mark.parametrize("hero", UNLOCKABLE, ids=lambda hero: hero.name)
def test_an_unlocked_hero_goes_down_in_the_chosen_look_and_encore(hands, hero):
    opened(unlock_all(hands))
    hands.choose("creation.look", "creation.encore", "creation.encore", hero.name, "creation.begin")
    assert (hands.run.setup.hero, hands.run.setup.encore) == (replace(hero, look="moss"), 2)
    assert look_of(hands.run.character).dye == "moss"


def test_encores_go_no_higher_than_is_open_and_an_escape_has_none(hands):
    screen = opened(unlock_all(hands, ladder=2), encore=7)
    assert screen.draft.encore == 2
    hands.choose("creation.encore")
    assert screen.draft.encore == 0
    assert opened(hands, Mode.ESCAPE, encore=1).draft.encore == 0
    with pytest.raises(LookupError):
        hands.widget("creation.encore")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_encore_is_stated_in_full_before_it_is_begun(open_game, language):
    hands = unlock_all(open_game(language), LAST_ENCORE)
    for number in range(1, LAST_ENCORE + 1):
        screen = opened(hands, encore=number)
        tip = hands.widget("creation.begin").tip
        assert hands.context.text(f"{list(CONTENT.encores.values())[number - 1].key}.name") in plain(tip)
        assert fits(tip, screen.tip_area.size)


@pytest.mark.parametrize("digits", ["", "42"])
def test_only_a_typed_seed_is_marked_as_one(open_game, digits):
    hands = open_game(seed=None)
    hands.choose("menu.adventure", "creation.seed")
    hands.type(digits)
    hands.press("return")
    hands.choose("creation.begin")
    assert hands.run.setup.has_typed_seed is bool(digits)


def test_the_screen_is_as_it_was_last_played_but_for_the_seed(open_game, tmp_path):
    played(tmp_path, "first", 1e9, hero=CONTENT.heroes[1], encore=2, turn_difficulty=Difficulty.HARD)
    played(
        tmp_path, "escape", 2e9, mode=Mode.ESCAPE, realtime_difficulty=Difficulty.EASY, has_typed_seed=True
    )
    played(tmp_path, "daily", 3e9, hero=CONTENT.heroes[3], daily=date(2026, 1, 1))
    draft = opened(unlock_all(open_game(seed=None))).draft
    assert (draft.sheet(), draft.encore, draft.seed) == (MOSSY, 2, None)
    assert (draft.turn_difficulty, draft.realtime_difficulty) == (Difficulty.HARD, Difficulty.EASY)


def test_the_command_line_wins_over_the_latest_hero(open_game, tmp_path):
    played(tmp_path, "first", 1e9)
    draft = opened(unlock_all(open_game(race="dwarf"))).draft
    assert (draft.race, draft.look) == ("dwarf", "moss")


def test_a_look_or_an_encore_that_is_not_open_is_not_recalled(open_game, tmp_path):
    played(tmp_path, "first", 1e9, hero=replace(MOSSY, look="tartan"), encore=4)
    draft = opened(open_game()).draft
    assert (draft.name, draft.look, draft.encore) == ("Zoe", "", 0)


def test_a_look_is_saved_and_changes_no_checksum(open_game, tmp_path):
    played(tmp_path, "first", 1e9)
    (saved,) = open_game().context.folder.runs.saved().window(0, 1)
    run = restore_run(CONTENT, saved.file.run)
    assert stored_look(saved.file).dye == look_of(run.character).dye == "moss"
    undyed = Playthrough.begin(CONTENT, Setup(seed=77, hero=replace(MOSSY, look="")))
    assert undyed.checksum() == Playthrough.begin(CONTENT, run.setup).checksum()


def test_a_mods_heroes_run_on_to_another_leaf(open_game, tmp_path):
    hero = '{ name = "Extra", race = "orc", class = "mage", points = { con = 6 } }'
    files = {
        "feats": f'[extra]\nyardstick = "runs"\nhero = {hero}',
        "text/en/extra.toml": '[feat.extra]\nname = "Extra"\nabout = "Play."',
    }
    write_mod(tmp_path / "data" / "mods" / "extra", files)
    hands = unlock_all(open_game())
    screen = opened(hands)
    first_leaf = cards(screen)
    assert len(first_leaf) == MOST_PORTRAITS - 1
    hands.choose("creation.more_heroes")
    assert cards(screen) == [UNLOCKABLE[-1].name, "Extra"]
    hands.choose("creation.more_heroes")
    assert cards(screen) == first_leaf


def test_the_latest_look_goes_on_the_daily_descent(open_game, tmp_path):
    played(tmp_path, "first", 1e9)
    hands = open_game()
    hands.context.stack.push(DailyScreen(hands.launcher))
    hands.press("return")
    assert (bool(hands.run.setup.daily), hands.run.character.look) == (True, "moss")
