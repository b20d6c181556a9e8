from game.core.units import Direction
from game.rpg import Attribute, Hand
from game.rpg.items import Item
from game.systems.commands import (
    BeginDuel,
    DeclineOffer,
    Equip,
    Flee,
    Learn,
    LeaveLanding,
    Move,
    OpenChest,
    Rest,
    SpendPoint,
    TakeStairs,
    TakeTreasure,
    Travel,
    Unequip,
    UseItem,
)
from game.systems.content.editions import own_content
from game.systems.events import ExperienceGained, ItemDropped
from game.systems.hero.comparison import compare
from game.systems.hero.growth import grant_experience
from game.systems.playthrough import Phase
from game.systems.run.course import enter_room
from game.systems.run.state import AttributePoint
from tests.systems.staging import ESCAPES, HERO_FIRST, begin, give, of_kind, put_in, roll, walk_to, win


def nearest_monsters(play):
    return [room for room in play.run.map.routes(0) if room in play.run.plan.monsters]


def test_entering_a_monsters_room_starts_the_fight_and_a_win_clears_it():
    play = begin(invincible=True)
    room = nearest_monsters(play)[0]
    walk_to(play, room)
    assert (play.phase, play.run.monster.species.id) == (Phase.DUEL, play.run.plan.monsters[room].species)
    win(play)
    play.run.pending.clear()
    play.apply(Travel(0))
    walk_to(play, room)
    assert (play.phase, play.run.room_id) == (Phase.EXPLORING, room)


def test_walls_and_unseen_rooms_cannot_be_crossed():
    play = begin()
    wall = next(side for side in Direction if side not in play.run.room.doors)
    commands = (Move(wall), Travel(5), Travel(99), OpenChest(), Rest(), TakeStairs(), TakeTreasure())
    reasons = "no_door no_clear_way no_clear_way no_chest no_bed no_stairs no_treasure"
    assert [play.refusal(each).key.removeprefix("refused.") for each in commands] == reasons.split()


def test_in_the_first_edition_fleeing_restarts_the_floor_but_for_chests_the_bed_and_experience():
    play = begin(invincible=True, content=own_content(1))
    run, (first, second, *_) = play.run, nearest_monsters(play)
    put_in(play, "treasure").apply(OpenChest())
    run.character.life = 1
    put_in(play, "bed").apply(Rest())
    enter_room(run, 0)
    walk_to(play, first)
    assert of_kind(win(play), ExperienceGained)
    walk_to(play, second)
    run.character.life = 3
    roll(play, BeginDuel(), HERO_FIRST)
    roll(play, Flee(), ESCAPES)

    assert (play.phase, run.room_id, run.character.life) == (Phase.EXPLORING, 0, 3)
    walk_to(play, first)
    assert run.monster.life == run.monster.max_life
    assert not of_kind(win(play), ExperienceGained | ItemDropped)
    walk_to(play, second)
    assert of_kind(win(play), ExperienceGained)
    assert put_in(play, "treasure").refusal(OpenChest()).key == "refused.chest_open"
    assert put_in(play, "bed").refusal(Rest()).key == "refused.bed_used"


def test_the_bed_restores_all_life_once_and_is_not_wasted_on_the_unhurt():
    play = put_in(begin(), "bed")
    assert play.refusal(Rest()).key == "refused.unhurt"
    play.run.character.life = 1
    play.apply(Rest())
    assert play.run.character.life == 20
    play.run.character.life = 1
    assert play.refusal(Rest()).key == "refused.bed_used"


def test_whatever_a_chest_holds_goes_into_the_pack():
    for seed in range(20):
        play = put_in(begin(seed=seed), "treasure")
        play.run.pack.counts.clear()
        loot = play.run.chest_in(play.run.room_id)
        play.apply(OpenChest())
        assert [*play.run.pack.items, *play.run.pack.gear] == ([loot] if loot else [])
        assert bool(play.run.pack.items) == isinstance(loot, Item)


def test_only_healing_and_tomes_are_used_between_fights():
    play = begin()
    give(play, "bomb")
    play.run.character.life = 1
    play.apply(UseItem("healing_potion"))
    assert play.run.character.life == 1 + play.run.character.healing_from(
        own_content().items["healing_potion"].aid
    )
    assert play.refusal(UseItem("bomb")).key == "refused.only_in_duel"


def test_the_stairs_are_a_choice_and_the_new_floor_begins_with_its_point():
    play = put_in(begin(), "stairs")
    assert (play.run.floor, play.choice) == (1, None)
    play.apply(TakeStairs())
    assert (play.run.floor, play.run.room_id, play.run.pending.count(AttributePoint())) == (2, 0, 1)
    onwards = Move(next(iter(play.run.room.doors)))
    assert play.refusal(onwards).key == "refused.choice_waits"
    assert play.refusal(LeaveLanding()).key == "refused.point_waits"
    play.apply(SpendPoint(Attribute.INT))
    play.apply(LeaveLanding())
    assert (play.run.character.attributes[Attribute.INT], play.refusal(onwards)) == (3, None)
    assert play.refusal(SpendPoint(Attribute.INT)).key == "refused.no_point"


def test_changing_gear_loses_nothing():
    play = begin()
    hero, pack = play.run.character, play.run.pack
    pack.gear += [
        own_content().weapon("dagger", 2),
        own_content().weapon("claymore", 3),
        own_content().armours["cask_vest"],
    ]
    owned = {*pack.gear, *hero.hands.values()}
    for command in (Equip(0, Hand.LEFT), Equip(0), Equip(2), Unequip(Hand.RIGHT), Unequip()):
        play.apply(command)
        assert {*pack.gear, *hero.hands.values(), hero.armour} - {None} == owned
    assert len(pack.gear) == 4
    assert play.refusal(Equip(4)).key == play.refusal(Equip(-1)).key == "refused.not_in_pack"


def test_gear_is_compared_without_being_equipped():
    play = begin()
    hero, before = play.run.character, play.checksum()
    bow = compare(hero, own_content().weapon("hunting_bow", 2))
    mail = compare(hero, own_content().armours["chain_mail"])
    assert [each.id for each in bow.replaces] == ["short_sword"]
    assert [(each.now, each.then) for each in bow.changes] == [(6, 4), (0, 0)]
    index = own_content().armours["chain_mail"].index
    assert [(each.now, each.then) for each in mail.changes] == [(0, 2), (0, index), (50, 70), (20, 40)]
    assert compare(hero, own_content().weapon("ember_wand", 5)).refusal.key == "refused.weapon_class"
    assert play.checksum() == before


def test_a_level_offers_skills_but_not_again_after_a_drain():
    play = begin()
    grant_experience(play.run, 21)
    assert play.refusal(Learn("mend")).key == "refused.not_on_offer"
    assert not any(play.refusal(Learn(each)) for each in play.choice.skills)
    play.apply(DeclineOffer())
    play.run.character.lose_levels(1)
    grant_experience(play.run, 21)
    assert (play.run.character.level, play.choice) == (2, None)
