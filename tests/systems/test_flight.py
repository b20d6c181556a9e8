"""Fleeing saves a life, and gains nothing."""

import pytest

from game.dungeon.floor_map import START_ROOM, RoomKind
from game.rpg.held_dice import HeldDice
from game.systems.commands import BeginDuel, Flee, OpenChest, Rest, TakeStairs
from game.systems.content.editions import NEWEST_EDITION, own_content
from game.systems.duel.rounds import announce_duel
from game.systems.events import CoinsChanged, ExperienceGained, ItemDropped
from game.systems.playthrough import Phase
from game.systems.run.course import enter_room
from game.systems.run.deeds import DeedKind
from tests.systems.staging import (
    ESCAPES,
    HERO_FIRST,
    NEW,
    SLASH,
    act,
    begin,
    duel,
    hold,
    meet,
    of_kind,
    put_in,
    reloaded,
    roll,
    walk_to,
    win,
)


def escape(play):
    return roll(play, Flee(), NEW, ESCAPES)


def enter(play, room):
    enter_room(play.run, room)
    assert room not in play.run.cleared
    announce_duel(play.run, play.run.plan.monsters[room])
    roll(play, BeginDuel(), HERO_FIRST)
    return play


def test_a_hero_who_flees_is_at_the_start_as_hurt_as_before_and_walks_to_a_bed_made_again():
    play = duel()
    run = play.run
    run.character.life, run.bed_used = 3, True
    escape(play)
    assert (play.phase, run.room_id, run.character.life) == (Phase.EXPLORING, START_ROOM, 3)
    walk_to(play, run.map.of_kind(RoomKind.BED)[0].id)
    play.apply(Rest())
    assert run.character.life == 20


@pytest.mark.parametrize("champion", [None, "thorny"])
def test_monsters_return_whole_and_nothing_is_gained_or_counted_twice(champion):
    play = meet(begin(), "rat_butcher", champion)
    run, first = play.run, play.run.room_id
    assert len(of_kind(win(play), ExperienceGained | CoinsChanged)) == 2
    chest = put_in(play, "treasure").run.room_id
    play.apply(OpenChest())
    run.answered[chest] = "wishing_cask"
    second = next(room for room in run.plan.monsters if room != first)
    escape(enter(play, second))

    def gains():
        champions = [deed for deed in run.deeds if deed.kind is DeedKind.BEAT_CHAMPION]
        return run.tally.kills, list(run.pending), champions, dict(run.answered), set(run.opened)

    before = gains()
    assert enter(play, first).run.monster.life == run.monster.max_life
    assert not of_kind(win(play), ExperienceGained | CoinsChanged | ItemDropped)
    assert gains() == before
    assert (run.answered.keys(), run.opened) == ({chest}, {chest})
    assert of_kind(win(enter(play, second)), ExperienceGained)
    assert run.tally.kills == 2


def test_a_flight_drops_coins_and_ends_all_that_the_fight_did_to_skills_and_dice():
    play = duel()
    play.run.coins = 100
    act(play, SLASH)
    escape(hold(play, 2, 5, 8, rerolls=1, webbed=2, hot=1))
    assert play.run.coins == 100 - own_content().values.flight.coins_dropped_percent
    assert play.run.held == HeldDice((NEW, 5, 8), rerolls=1)
    assert (play.run.character.recharging, play.run.character.condition.dice) == ({}, ())


def test_the_king_begins_again_from_his_first_phase():
    play = put_in(begin(start_floor=10), "stairs")
    play.apply(TakeStairs())
    roll(play, BeginDuel(), HERO_FIRST)
    play.run.monster.begin_next_phase()
    escape(play)
    put_in(play, "stairs").apply(TakeStairs())
    assert play.run.monster.phases_left == len(own_content().king.phases)


@pytest.mark.parametrize(("edition", "is_weak"), [(1, False), (NEWEST_EDITION, True)])
def test_a_beaten_monster_returns_stunned_with_no_index_and_the_others_as_they_were(edition, is_weak):
    play = begin(content=own_content(edition))
    run = play.run
    beaten, unbeaten = list(run.plan.monsters)[:2]
    win(enter(play, beaten))
    run.pending.clear()
    roll(enter(play, unbeaten), Flee(), *[NEW] * is_weak, ESCAPES)
    for room, returns_weak in ((beaten, is_weak), (unbeaten, False)):
        monster = enter(play, room).run.monster
        assert (monster.condition.stunned, monster.armour_index == 0) == (returns_weak, returns_weak)
        win(play)
        run.pending.clear()


def test_the_monster_that_was_fled_from_keeps_its_dents_but_not_its_wounds_even_through_a_save():
    play = begin()
    room = next(iter(play.run.plan.monsters))
    monster = enter(play, room).run.monster
    monster.armour_index, monster.life = 2, 1
    escape(play)
    again = enter(reloaded(play), room).run.monster
    assert (again.armour_index, again.life) == (2, again.max_life)
    assert again.max_armour_index > 2


def test_the_king_is_whole_again_after_a_flight():
    play = put_in(begin(start_floor=10), "stairs")
    for _ in range(2):
        play.apply(TakeStairs())
        roll(play, BeginDuel(), HERO_FIRST)
        assert play.run.monster.armour_index == play.run.monster.max_armour_index
        play.run.monster.armour_index = 0
        escape(play)
        put_in(play, "stairs")
