"""The codex and the wall of feats."""

import logging
import shutil
from pathlib import Path

import pygame
import pytest

from game.core.text import LANGUAGES, catalogue, plain
from game.scenes.menus.album import album_leaves
from game.scenes.menus.codex.screen import CodexScreen
from game.scenes.menus.feats import FeatsScreen
from game.storage.records import Records
from game.systems.career.career import Career
from game.systems.career.unlocks import Headway, headway
from game.systems.content.editions import own_content
from game.view.codex import article_page
from game.view.codex.article import UNKNOWN_NAME
from game.view.ui import feat_cards, lettering
from tools.driving.codex_tour import codex_keys

EXAMPLE_MOD = Path(__file__).parents[2] / "examples" / "brambles"


def opened(hands, screen, **career):
    hands.context.folder.add_to_career(Career(**career))
    hands.context.stack.push(screen(hands.context))
    hands.look()
    return hands.top


def article_named(codex, name):
    return next(each for leaf in codex.leaves for each in leaf.items if each.name == name)


def view_each(hands):
    album = hands.top
    for number, leaf in enumerate(album.leaves):
        album.turn_to(number)
        for item, cell in zip(leaf.items, leaf.cells, strict=False):
            hands.point(cell.center)
            assert album.in_view is item
            hands.look()
            yield item


@pytest.fixture
def cut_short(caplog):
    caplog.set_level(logging.DEBUG, lettering.log.name)
    return lambda: set(caplog.messages)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("is_full", [False, True])
def test_every_article_fits_its_page(open_game, cut_short, language, is_full):
    hands = open_game(language, bare=False)
    keys, bosses = codex_keys(hands.context.content), hands.context.content.bosses.values()
    hands.context.folder.add_records(Records(attacks_seen=frozenset(a for b in bosses for a in b.attacks)))
    opened(hands, CodexScreen, met=frozenset(keys if is_full else ()))
    assert [article.is_met for article in view_each(hands)] == [is_full] * len(keys)
    assert not cut_short()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("are_earned", [False, True])
def test_every_feat_fits_the_wall_and_a_small_card(open_game, cut_short, language, are_earned):
    hands = open_game(language, bare=False)
    context = hands.context
    opened(hands, FeatsScreen, feats=frozenset(context.content.feats if are_earned else ()))
    shown = list(view_each(hands))
    for each in shown:
        feat_cards.draw_feat(hands.look(), pygame.Rect(0, 0, 250, 34), each, context.content, context.text)
    assert [each.is_earned for each in shown] == [are_earned] * len(context.content.feats)
    assert not cut_short()


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_of_the_games_own_enemies_and_bosses_has_an_entry(language):
    content, text = own_content(), catalogue(language)
    for each in (*content.enemies.values(), *content.bosses.values()):
        assert f"{each.key}.about" in text
        assert f"{each.key}.advice" in text


def test_what_is_not_met_gives_away_only_where_it_lives(hands):
    article = opened(hands, CodexScreen).in_view
    assert (article.name, article.place, article.moves) == (UNKNOWN_NAME, "The Cellars · Floors 1, 2", ())


def test_it_opens_at_something_met_and_ignores_what_a_lost_mod_left(hands):
    codex = opened(hands, CodexScreen, met=frozenset({"monster.gargoyle", "monster.gone", "nonsense"}))
    assert codex.in_view.name == "Gargoyle"
    assert hands.widget("codex.monsters.name").detail == f"1 / {len(hands.context.content.monsters)}"


def test_a_mods_entries_have_articles(open_game, tmp_path, cut_short):
    shutil.copytree(EXAMPLE_MOD, tmp_path / "data" / "mods" / "brambles")
    hands = open_game(bare=False)
    added = set(codex_keys(hands.context.content)) - set(codex_keys(own_content()))
    opened(hands, CodexScreen, met=frozenset(added))
    names = {article.name for article in view_each(hands) if article.is_met}
    assert added
    assert names == {hands.context.text(f"{key}.name") for key in added}
    assert not cut_short()


def test_a_boss_shows_the_attacks_seen_and_whether_it_was_beaten(hands):
    hands.context.folder.add_records(Records(attacks_seen=frozenset({"tongue_lash"})))
    met, beaten = frozenset({"boss.bufo", "boss.tutti"}), {"bosses": frozenset({"boss.bufo"})}
    codex = opened(hands, CodexScreen, met=met, trophies=beaten)
    bufo, tutti = (article_named(codex, hands.context.text(f"{key}.name")) for key in sorted(met))
    assert [name for name in bufo.attacks if name] == ["Tongue Lashing"]
    assert (bufo.is_beaten, tutti.is_beaten) == (True, False)


def test_a_relic_names_its_feat_until_that_is_earned(open_game):
    hands = open_game(bare=False)
    codex = opened(hands, CodexScreen, met=frozenset({"relic.sun_drum"}))
    assert article_named(codex, "Sun Drum").lock.feat.id == "opening_night"
    codex = opened(hands, CodexScreen, feats=frozenset({"opening_night"}))
    assert article_named(codex, "Sun Drum").lock is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_pressing_a_monster_brings_all_its_moves_in_turn(open_game, monkeypatch, cut_short, language):
    hands, told = open_game(language), []
    codex = opened(hands, CodexScreen, met=frozenset({"monster.king"}))
    draw_remark = article_page._draw_remark
    monkeypatch.setattr(
        article_page, "_draw_remark", lambda *given: told.append(given[2]) or draw_remark(*given)
    )
    for _ in codex.in_view.moves:
        hands.press("return")
        hands.look()
    assert set(told) >= set(codex.in_view.moves)
    assert not cut_short()


def test_the_keyboard_alone_walks_the_grid_turns_leaves_and_closes(hands):
    codex = opened(hands, CodexScreen)
    hands.press("right", "down")
    assert codex.in_view is codex.leaf.items[1 + codex.chapter.grid[0]]
    hands.press("e")
    assert codex.chapter.id == "enemies"
    hands.press("q", "q")
    assert codex.chapter.id == "weapons"
    hands.press("escape")
    assert hands.top is not codex


def test_a_gamepad_alone_does_the_same(hands, pad):
    codex = opened(hands, CodexScreen)
    for control in ("rightshoulder", "rightshoulder", "dpad_right"):
        pad.tap(f"pad:{control}")
        hands.wait(2)
    assert (codex.chapter.id, codex.in_view) == ("bosses", codex.leaf.items[1])
    pad.tap("pad:b")
    hands.wait(2)
    assert hands.top is not codex


def test_the_mouse_alone_does_the_same_and_the_article_stays_when_it_leaves(hands):
    codex = opened(hands, CodexScreen)
    hands.choose("codex.bosses.name", "→", "←")
    hands.point(codex.leaf.cells[2].center)
    hands.click((460, 120))
    assert (codex.chapter.id, codex.in_view, codex.showing.performances) == ("bosses", codex.leaf.items[2], 1)
    hands.choose("common.back")
    assert hands.top is not codex


@pytest.mark.parametrize("screen", [CodexScreen, FeatsScreen])
def test_widgets_are_not_rebuilt_for_a_frame(open_game, screen):
    hands = open_game(bare=False)
    album = opened(hands, screen)
    before = album.widgets()
    hands.press("right")
    hands.look()
    assert album.widgets() is before


def test_what_overflows_a_leaf_goes_on_to_the_next():
    leaves = album_leaves(range(9), pygame.Rect(0, 0, 40, 40), 2, 2)
    assert [list(leaf.items) for leaf in leaves] == [[0, 1, 2, 3], [4, 5, 6, 7], [8]]


@pytest.mark.parametrize(("ladder", "encores"), [(0, 0), (1, 0), (3, 2)])
def test_a_feat_of_the_ladder_counts_encores(ladder, encores):
    assert feat_cards.counted(Headway(own_content().feats["bravo"], ladder, is_earned=False)) == (encores, 3)


def test_each_kind_of_reward_is_named():
    content = own_content()
    feats = [each.feat for each in headway(content, Career())[:3]]
    words = [plain(feat_cards.reward_words(feat, catalogue("en"))) for feat in feats]
    assert words == ["Relic: Sun Drum", "Look: Moss", "Hero: Sorrel"]
