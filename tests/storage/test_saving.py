"""Saving, continuing and dying, through the real scenes."""

import shutil
import threading

import pygame
import pytest
from msgspec.structs import replace

from game.dungeon.floor_map import RoomKind
from game.scenes.menus.title import TitleScreen
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.storage import disk
from game.storage.folder import DataFolder
from game.systems.commands import Defend
from game.systems.content.editions import own_content
from game.systems.playthrough import Phase, Playthrough
from game.systems.realtime.wounds import hit_hero
from game.systems.rules import Situation
from game.systems.run import course
from game.systems.run.state import MAX_HEARTS, Outcome
from tests.storage.playing import (
    bot_until,
    decline_relics,
    in_room,
    notices,
    on_disk,
    plant,
    save_and_leave,
    setup_of,
    until_choosing,
    walk_on,
)


def duel(name="Alba"):
    """A mortal hero, about to choose."""
    snapshot = bot_until(lambda play: play.situation is Situation.DUEL, name).snapshot()
    return replace(snapshot, setup=replace(snapshot.setup, invincible=False))


def die(hands):
    hands.run.pack.counts.clear()
    while not hands.session.is_over:
        hands.run.character.life = 1
        hands.top.act(Defend())


def test_the_bed_saves_and_returns_to_the_menu(launch, data):
    play = bot_until(in_room(RoomKind.BED))
    plant(data, play.snapshot())
    hands = launch()
    hands.choose("menu.continue")
    hands.context.folder.finish_writing()
    shutil.rmtree(data / "saves" / "planted")
    hands.press("f")
    hands.wait(30)
    hands.choose("bed.save")
    assert isinstance(hands.top, TitleScreen)
    assert "Your run is saved" in notices(hands)
    assert on_disk(hands) == [play.snapshot()]


def test_a_new_run_and_each_change_of_room_are_saved(launch):
    hands = launch()
    hands.choose("menu.adventure", "creation.begin")
    [begun] = on_disk(hands)
    decline_relics(hands)
    walk_on(hands)
    [moved] = on_disk(hands)
    assert moved.whereabouts.room == hands.run.room_id != begun.whereabouts.room


def test_each_turn_is_saved_and_a_continued_duel_rolls_the_same_dice(launch, data):
    plant(data, start := duel())
    unbroken = Playthrough.restore(own_content(), start)
    for _ in range(2):
        hands = launch()
        hands.context.change_settings(rhythm_casts=False)
        hands.choose("menu.continue")
        until_choosing(hands)
        hands.choose("combat.defend")
        unbroken.apply(Defend())
        assert on_disk(hands) == [unbroken.snapshot()]
        hands.close()
    assert unbroken.snapshot().dice != start.dice


def test_closing_the_window_saves(launch):
    hands = launch()
    hands.launcher.begin(setup_of(start_floor=3))
    hands.wait(5)
    # Nothing else saves this: in real time, notes are counted between saves.
    hands.run.tally.notes_hit = 7
    hands.post(pygame.QUIT)
    hands.wait()
    assert hands.top is None
    assert on_disk(hands)[0].tally.notes_hit == 7


def test_a_real_time_fight_resumes_at_the_entrance_with_the_hearts_lost(launch, data):
    snapshot = bot_until(lambda play: play.realtime.in_fight, start_floor=3).snapshot()
    plant(data, replace(snapshot, setup=replace(snapshot.setup, invincible=False)))
    hands = launch()
    hands.choose("menu.continue")
    floor = hands.session.play.realtime
    entrance = floor.hero.position
    hands.hold(key := {"north": "s", "south": "w", "east": "a", "west": "d"}[hands.run.came_by])
    hands.until(lambda: floor.enemies)
    hands.hold(key, down=False)
    hands.run.armour_blocks = 0
    hit_hero(floor, floor.enemies[0][0])
    hands.wait(2)
    assert floor.hero.position != entrance
    [crashed] = on_disk(hands)
    resumed = Playthrough.restore(own_content(), crashed)
    assert resumed.run.hearts == hands.run.hearts < MAX_HEARTS
    assert resumed.realtime.hero.position == entrance
    assert resumed.realtime.in_fight


def test_play_does_not_wait_for_a_slow_disk(launch, monkeypatch):
    hands, disk_may_go_on = launch(), threading.Event()
    hands.launcher.begin(setup_of())
    decline_relics(hands)
    hands.wait()
    [before] = on_disk(hands)
    monkeypatch.setattr(disk.os, "fsync", lambda _: disk_may_go_on.wait(60))
    try:
        walk_on(hands)
        assert DataFolder(hands.context.folder.path, writable=False).runs.saved().first().file.run == before
    finally:
        disk_may_go_on.set()
    assert on_disk(hands) != [before]


def test_death_retires_the_save_and_its_backup_before_it_is_even_shown(launch, data):
    plant(data, duel())
    hands = launch()
    hands.choose("menu.continue")
    until_choosing(hands)
    die(hands)
    assert on_disk(hands) == []
    assert list((data / "saves").iterdir()) == []
    hands.press("escape")
    with pytest.raises(LookupError):
        hands.widget("bed.save")
    hands.choose("pause.leave")
    hands.until(lambda: isinstance(hands.top, TitleScreen))
    assert [file.run.outcome for file in hands.context.folder.runs.ended()] == [Outcome.DEFEAT]
    hands.choose("menu.hall", "Alba", "hall.read")
    assert isinstance(hands.top, ChronicleScreen)


def test_a_hero_stays_dead_even_if_the_game_was_killed_before_clearing_the_save(launch, data):
    plant(data, replace(duel(), outcome=Outcome.DEFEAT))
    plant(data, duel())
    with pytest.raises(LookupError):
        (hands := launch()).widget("menu.continue")
    hands.close()
    assert list((data / "saves").iterdir()) == []


def test_several_heroes_each_have_a_run_even_with_one_name(launch):
    hands = launch()
    for name, seed in (("Ana", 1), ("Ana", 2), ("Bruno", 3), ("Carla", 4)):
        hands.launcher.begin(setup_of(name, seed=seed))
        decline_relics(hands)
        hands.wait()
        save_and_leave(hands)
    assert [run.setup.seed for run in on_disk(hands)] == [4, 3, 2, 1]
    hands.choose("interface/character", "Bruno")
    assert hands.run.setup.seed == 3
    save_and_leave(hands)
    hands.choose("menu.continue")
    assert hands.run.setup.seed == 3


def test_a_second_copy_cannot_open_a_run_until_the_first_lets_go(launch, data):
    plant(data, Playthrough.begin(own_content(), setup_of()).snapshot())
    first, second = launch(), launch()
    first.choose("menu.continue")
    second.choose("menu.continue")
    assert isinstance(second.top, TitleScreen)
    assert "open in another copy" in notices(second)
    decline_relics(first)
    walk_on(first)
    first.close()
    second.choose("menu.continue")
    assert second.session.play.snapshot().whereabouts == first.session.play.snapshot().whereabouts


def test_a_second_copy_cannot_revive_a_hero_who_died_in_the_first(launch, data):
    plant(data, duel())
    first, second = launch(), launch()
    first.choose("menu.continue")
    assert first.session.play.phase is Phase.DUEL
    die(first)
    first.close()
    second.choose("menu.continue")
    assert "has ended in another copy" in notices(second)
    assert on_disk(second) == []


@pytest.mark.parametrize(
    ("name", "in_file"),
    [
        ("Begoña", "Begoña"),
        ("नमस्ते 勇者", "नमस्ते-勇者"),
        ("../../a\\b:c", "a-b-c"),
        ("{name} <red>{0}", "name-red-0"),
        ("CON", "CON"),
        ("/?*", "hero"),
    ],
)
def test_any_name_stays_text(launch, data, name, in_file):
    hands = launch()
    hands.choose("menu.adventure", "creation.name")
    hands.type(name)
    hands.choose("entry.done", "creation.begin")
    decline_relics(hands)
    save_and_leave(hands)
    assert name in hands.widget("menu.continue").detail
    hands.choose("menu.continue")
    course.end_run(hands.run, Outcome.DEFEAT)
    hands.until(lambda: isinstance(hands.top, ChronicleScreen))
    hands.look()
    hands.choose("book.save")
    story = (data / "chronicles" / f"chronicle-{in_file}.txt").read_text(encoding="utf-8")
    assert story.count(name) >= 2
    assert list(data.parent.iterdir()) == [data]
