import pytest
from pymunk import Vec2d

from game.dungeon.floor_map import START_ROOM, RoomKind
from game.systems.commands import OpenChest, Rest, TakeStairs, TakeTreasure, UseItem
from game.systems.content.editions import own_content
from game.systems.events import ExperienceGained
from game.systems.exploring.planning import plan_floor
from game.systems.playthrough import Phase, Playthrough
from game.systems.realtime.commands import Tick
from game.systems.realtime.components import Body
from game.systems.realtime.events import EnemyArrived, FloorScored, RoomChanged, Telegraphed, TrackChanged
from game.systems.realtime.harm import hurt_enemy
from game.systems.run.setup import Mode


def walk_out(game, side):
    game.hero.position = Vec2d(*game.floor.room.entrance(side))
    return game.step(25, Tick(*side.step), RoomChanged)


def use_feature(game, command):
    game.run.pending.clear()
    game.hero.position = game.floor.feature.position + Vec2d(20, 0)
    return game.play.apply(command)


def test_an_unvisited_room_locks_until_its_enemies_are_dead_and_they_stay_dead(rig):
    game = rig()
    [(side, first)] = game.run.room.doors.items()
    assert walk_out(game, side)
    layout = game.floor.room
    assert (game.run.room_id, game.floor.locked) == (first, True)
    assert not walk_out(game, side.opposite)

    events = game.win_fight()
    arrivals = sum(isinstance(event, EnemyArrived) for event in events)
    assert sum(isinstance(event, ExperienceGained) for event in events) == arrivals >= 3
    assert walk_out(game, side.opposite)
    assert walk_out(game, side)
    assert not game.step(200, kind=EnemyArrived)
    assert (game.floor.room, game.floor.locked) == (layout, False)


def test_a_second_squad_comes_only_when_the_first_is_dead(rig):
    game = rig(invincible=True)
    game.teleport(game.run.map.of_kind(RoomKind.MONSTER)[1].id)
    first = len(game.step(200, kind=EnemyArrived))
    assert first == len(game.floor.enemies) == own_content().tuning.ambushes[1][0].regulars
    assert any(isinstance(event, EnemyArrived) for event in game.win_fight())


def test_an_enemy_whose_mark_the_hero_stands_on_arrives_elsewhere(rig):
    game = rig()
    game.go_to("monster")
    squad = game.floor.squads[0]
    game.hero.position = game.until(Telegraphed).telegraph.position
    arrivals = game.step(150, kind=EnemyArrived)
    assert len(arrivals) == len(squad)
    assert all(arrival.position.get_distance(game.hero.position) >= 32 for arrival in arrivals)


def test_the_seed_alone_decides_layouts_and_enemies(rig):
    def plan(**setup):
        game = rig(**setup)
        game.step(10, Tick(1, 1))
        game.go_to("monster")
        return game.floor.room, game.floor.squads

    assert plan(vocation="mage") == plan(vocation="rogue") != plan(vocation="rogue", seed=2)


def test_no_fight_room_comes_twice_in_an_adventure():
    for seed in range(20):
        plans = [plan_floor(own_content(), seed, number) for number in (3, 6, 9)]
        names = [p.layouts[room.id] for p in plans for room in p.map.of_kind(RoomKind.MONSTER)]
        assert len(set(names)) == len(names)


@pytest.mark.parametrize(("number", "points"), [(3, {9, 10}), (6, {13, 14, 15, 16}), (9, {18, 19, 20, 21})])
def test_the_floors_monster_columns_scale_enemy_life(rig, number, points):
    game, squads = rig(number), []
    for room in game.run.map.of_kind(RoomKind.MONSTER):
        game.teleport(room.id)
        squads += game.floor.squads
    assert {round(each.life / each.kind.toughness) for squad in squads for each in squad} == points
    natives = {kind.id for kind in own_content().enemies.values() if kind.floor == number}
    assert {recruit.kind.id for squad in squads for recruit in squad} == natives


def test_the_bed_restores_hearts_once_and_only_within_reach(rig):
    game = rig()
    game.run.hearts = 1
    game.go_to("bed")
    assert game.play.refusal(Rest())
    use_feature(game, Rest())
    assert (game.run.hearts, game.floor.feature.used, game.floor.in_fight) == (5, True, False)
    game.run.hearts = 1
    assert game.play.refusal(Rest())


def test_a_chest_is_solid_and_opens_once(rig):
    game = rig()
    game.go_to("treasure")
    use_feature(game, OpenChest())
    game.step(20, Tick(-1, 0))
    assert game.hero.position.x > game.floor.feature.position.x
    assert game.floor.feature.used


def test_a_potion_restores_one_heart_but_only_in_a_cleared_room(rig):
    game = rig()
    game.run.hearts = 2
    game.run.pack.add(own_content().items["great_potion"])
    game.go_to("monster")
    assert game.play.refusal(UseItem("great_potion"))
    game.win_fight()
    game.play.apply(UseItem("great_potion"))
    assert game.run.hearts == 3


def test_beating_the_boss_restores_all_hearts_and_life_and_scores_the_floor(rig):
    game = rig(start_at_boss=True)
    game.run.hearts = game.run.character.life = 1
    assert any(isinstance(event, FloorScored) for event in game.win_fight())
    assert (game.run.hearts, game.run.character.life) == (5, game.run.character.max_life)


def test_the_kings_treasure_appears_when_he_falls_and_wins_the_game(rig):
    game = rig(floor=10, start_at_boss=True)
    assert (game.floor.track.id, game.floor.feature) == ("king", None)
    game.win_fight()
    use_feature(game, TakeTreasure())
    assert game.play.phase is Phase.VICTORY


def test_the_boss_room_starts_its_own_music_unless_the_player_brought_a_song(rig):
    game, with_song = rig(), rig(song=own_content().track("title"))
    game.step(10)
    with_song.step(10)
    assert TrackChanged(own_content().bosses[game.run.plan.boss.kind].music) in game.go_to("boss")
    with_song.go_to("boss")
    assert (game.floor.song_tick, with_song.floor.song_tick, with_song.floor.track.id) == (0, 10, "title")


def test_a_save_made_in_a_fight_resumes_at_the_entrance_with_the_hearts_lost(rig):
    game = rig()
    game.go_to("monster")
    entrance, squads = game.hero.position, list(game.floor.squads)
    game.shoot_hero(game.until(EnemyArrived).entity)
    game.step(20, Tick(1, 1))
    resumed = Playthrough.restore(game.run.content, game.play.snapshot())
    assert (resumed.run.hearts, resumed.realtime.hero.position) == (4, entrance)
    assert (resumed.realtime.locked, resumed.realtime.squads) == (True, squads)


def test_the_hero_is_one_entity_that_has_a_body_only_on_real_time_floors(rig):
    game = rig()
    assert game.run.store.get(game.run.hero, Body) is game.hero
    game.go_to("stairs")
    use_feature(game, TakeStairs())
    assert (game.run.floor, game.run.store.count(Body)) == (4, 0)


def test_an_escape_is_three_floors_without_comforts_and_ends_with_the_third_boss(rig):
    game = rig(floor=1, mode=Mode.ESCAPE)
    for number in (3, 6, 9):
        game.floor = game.play.realtime
        game.hero = game.floor.hero
        assert (game.run.floor, game.run.hearts, game.run.pack.items) == (number, 5, [])
        assert not game.run.map.of_kind(RoomKind.BED) + game.run.map.of_kind(RoomKind.TREASURE)
        game.go_to("boss")
        game.win_fight()
        if number < 9:
            game.go_to("stairs")
            use_feature(game, TakeStairs())
    assert game.play.phase is Phase.VICTORY


def test_the_same_commands_give_the_same_checksum_and_one_other_does_not(rig):
    def checksum(last):
        game = rig(floor=9)
        game.go_to("monster")
        game.step(240, Tick(1, 1))
        game.step(1, last)
        return game.floor.checksum()

    assert checksum(Tick()) == checksum(Tick()) != checksum(Tick(-1, -1))


@pytest.mark.parametrize("seed", range(10))
def test_one_path_leads_to_the_boss_and_the_stairs_and_wrong_ones_end_in_the_bed_and_the_treasure(seed):
    floor_map = plan_floor(own_content(), seed, 6).map
    assert sum(len(room.doors) for room in floor_map.rooms) == 2 * (len(floor_map.rooms) - 1)
    assert len(floor_map.routes(START_ROOM)) == len(floor_map.rooms)
    [boss], [stairs] = floor_map.of_kind(RoomKind.BOSS), floor_map.of_kind(RoomKind.STAIRS)
    assert list(stairs.doors.values()) == [boss.id]
    ends = sorted(room.kind for room in floor_map.rooms if len(room.doors) == 1 and room.id != START_ROOM)
    assert ends == [RoomKind.BED, RoomKind.STAIRS, RoomKind.TREASURE]


@pytest.mark.parametrize("kind", ["empty", "bed", "treasure", "stairs"])
def test_the_first_room_and_those_with_the_bed_the_treasure_and_the_stairs_have_no_enemies(rig, kind):
    game = rig()
    game.go_to(kind)
    assert not game.step(120, kind=Telegraphed | EnemyArrived)
    assert not game.floor.locked


def test_a_save_made_against_a_boss_brings_back_its_life_but_not_the_heros_hearts_or_blocks(rig):
    game = rig(floor=9, start_at_boss=True)
    [(entity, boss, _)] = game.floor.enemies
    entrance, game.run.armour_blocks = game.hero.position, 1
    hurt_enemy(game.floor, entity, boss.life)
    for _ in range(3):
        game.floor.immunity.stop()
        game.shoot_hero(entity)
    game.step(20, Tick(1, 1))
    resumed = Playthrough.restore(game.run.content, game.play.snapshot())
    assert (resumed.run.hearts, resumed.run.armour_blocks) == (3, 0)
    assert (resumed.realtime.hero.position, resumed.realtime.boss[0].life) == (entrance, boss.max_life)


def test_an_escapes_hero_starts_each_floor_about_as_strong_as_an_adventures(rig):
    game = rig(floor=1, mode=Mode.ESCAPE)
    for number in (3, 6, 9):
        game.floor = game.play.realtime
        game.hero = game.floor.hero
        hero, adventurer = game.run.character, rig(floor=number).run.character
        assert (hero.attributes, hero.hands, hero.armour) == (
            adventurer.attributes,
            adventurer.hands,
            adventurer.armour,
        )
        assert adventurer.level <= hero.level <= 1.5 * adventurer.level
        if number < 9:
            for room in game.run.map.rooms:
                game.teleport(room.id)
                game.win_fight()
            game.go_to("stairs")
            use_feature(game, TakeStairs())
