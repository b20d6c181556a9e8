"""Whole runs, played by commands alone."""

from itertools import count, product
from statistics import mean

import pytest

from game.core.errors import GameError
from game.dungeon.floor_map import RoomKind
from game.playtest.bots.turns.explorers import NaiveBot, SensibleBot
from game.rpg import Hand, Refused
from game.rpg.items import Item
from game.rpg.skills import Skill
from game.systems import events
from game.systems.commands import Attack, BeginDuel, Choose, Forget, Learn, TakeStairs, TakeTreasure
from game.systems.playthrough import Phase
from game.systems.run import course
from game.systems.run.setup import Difficulty, Mode
from game.systems.run.state import SkillOffer
from game.systems.run.veteran import escape_onwards
from tests.rpg.makers import CLASSES, RACES
from tests.systems.staging import begin, bot_run, of_kind, put_in, steps, win

SEEDS_TO_TRY = 40


@pytest.mark.parametrize(("race", "vocation"), list(product(RACES, CLASSES)))
def test_every_race_and_class_can_win_and_gains_nine_points_on_the_way(race, vocation):
    for seed in range(20):
        play = bot_run(race, vocation, seed)
        answers = [happened for command, happened in steps(play) if isinstance(command, Choose)]
        if play.phase is Phase.VICTORY:
            break
    from_encounters = sum(len(of_kind(each, events.PointSpent)) for each in answers)
    assert (play.phase, sum(play.run.character.attributes.values()) - from_encounters) == (
        Phase.VICTORY,
        8 + 6 + 9,
    )


def test_all_that_the_rules_offer_comes_up_in_play():
    missing = {
        "a level drained": lambda e: isinstance(e, events.LevelDrained),
        "revival by a skill": lambda e: isinstance(e, events.Revived) and isinstance(e.by, Skill),
        "revival by an item": lambda e: isinstance(e, events.Revived) and isinstance(e.by, Item),
        "the bed": lambda e: isinstance(e, events.Rested),
        "a flight": lambda e: e == events.FlightTried(escaped=True),
        "a failed flight": lambda e: e == events.FlightTried(escaped=False),
        "a point": lambda e: isinstance(e, events.PointSpent),
        "a skill learned": lambda e: isinstance(e, events.SkillLearned),
        "a skill replaced": lambda e: isinstance(e, events.SkillForgotten),
        "new gear": lambda e: isinstance(e, events.Equipped),
        "a theft": lambda e: isinstance(e, events.ItemStolen),
        "a drop": lambda e: isinstance(e, events.ItemDropped),
        "a parry": lambda e: isinstance(e, events.Parried),
        "a phase": lambda e: isinstance(e, events.PhaseBegan),
        "an encounter": lambda e: isinstance(e, events.EncounterAnswered),
        "a reforging": lambda e: isinstance(e, events.Reforged),
    }
    for seed in range(SEEDS_TO_TRY):
        bot = NaiveBot() if seed % 4 == 0 else SensibleBot()
        play = bot_run("orc", CLASSES[seed % 3], seed)
        for _, happened in steps(play, bot):
            if seed % 4 == 1:
                play.run.pack.counts.clear()  # With a potion left, the bot would rather drink than flee.
            missing = {name: seen for name, seen in missing.items() if not any(map(seen, happened))}
        if not missing:
            break
    assert list(missing) == []


def test_a_player_is_refused_a_tomes_skill_and_learns_and_forgets_another():
    plays = (bot_run("human", "warrior", seed) for seed in range(SEEDS_TO_TRY))
    play = next(
        play
        for play in plays
        for _ in steps(play)
        if isinstance(play.choice, SkillOffer) and play.choice.from_tome
    )
    fitting, *_, foreign = play.choice.skills
    with pytest.raises(Refused, match=r"cannot learn|Only the"):
        play.apply(Learn(foreign))
    play.apply(Forget("weapon_strike"))
    play.apply(Learn(fitting))
    known = {skill.id for skill in play.run.character.skills}
    assert known & {fitting, foreign, "weapon_strike"} == {fitting}


def test_a_player_chooses_the_hand_that_strikes():
    play = bot_run("halfling", "rogue", 1, invincible=True)
    next(command for command, _ in steps(play) if command == BeginDuel())
    left = of_kind(play.apply(Attack("weapon_strike", Hand.LEFT)), events.Struck)[0]
    assert [swing.share_percent for swing in left.strike.plan.swings] == [70]


def test_a_seed_decides_monsters_and_chests_whoever_plays_and_however():
    def met(play, bot):
        found = {}
        for _, happened in steps(play, bot):
            run = play.run
            for event in of_kind(happened, events.ChestOpened):
                found[run.floor, run.room_id] = (run.room, event.loot)
            if of_kind(happened, events.DuelAnnounced):
                foe = run.monster
                found[run.floor, run.room_id] = (
                    run.room,
                    foe.species,
                    foe.champion,
                    foe.attributes,
                    foe.life,
                    foe.hands,
                )
        return found

    one = met(bot_run("elf", "mage", 8, invincible=True), SensibleBot())
    other = met(bot_run("orc", "warrior", 8, invincible=True, turn_difficulty=Difficulty.HARD), NaiveBot())
    # The naive bot enters every room, and the sensible one only some.
    assert len(one) > 30
    assert one.items() <= other.items()


def test_the_last_stairs_lead_to_the_king_then_his_room_then_the_treasure():
    play = put_in(begin(start_floor=10), "stairs")
    play.apply(TakeStairs())
    assert (play.phase, play.run.monster.species.id) == (Phase.DUEL, "king")
    win(play)
    assert (play.phase, play.run.plan.is_kings_room, play.run.room.kind) == (
        Phase.REALTIME,
        True,
        RoomKind.BOSS,
    )
    assert play.refusal(TakeTreasure())


def test_a_later_start_gives_a_hero_as_strong_as_one_who_got_there():
    """Champions' spoils are drawn for each hero, so gear is compared over several seeds."""
    pairs = []
    for seed in range(4):
        played = bot_run("dwarf", "warrior", seed, invincible=True)
        next(_ for _ in steps(played, NaiveBot()) if played.run.floor == 5 and not played.run.pending)
        arrived, placed = played.run.character, bot_run("dwarf", "warrior", seed, start_floor=5).run.character
        assert placed.attributes == arrived.attributes
        pairs.append((arrived, placed))

    def gap(figure):
        return abs(mean(figure(arrived) - figure(placed) for arrived, placed in pairs))

    assert gap(lambda hero: hero.level) <= 1
    assert gap(lambda hero: hero.hands[Hand.RIGHT].bonus) + gap(lambda hero: hero.armour_bonus) <= 0.75


def test_an_escape_is_three_bare_floors_each_begun_at_an_adventures_strength():
    run = begin(mode=Mode.ESCAPE).run
    for floor in count(3, 3):
        assert (run.floor, run.pack.counts, run.pending) == (floor, {}, [])
        assert {room.kind for room in run.map.rooms}.isdisjoint({RoomKind.BED, RoomKind.TREASURE})
        assert sum(run.character.attributes.values()) == 8 + 6 + floor - 1
        course.beat_boss(run, "bufo")
        if run.outcome:
            break
        escape_onwards(run)
    assert (run.floor, run.outcome) == (9, "victory")


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"seed": -1}, "whole number"),
        ({"start_floor": 11}, "from 1 to 10"),
        ({"start_floor": 10, "mode": Mode.ESCAPE}, "from 1 to 9"),
        ({"start_floor": 2, "start_at_boss": True}, "only floors 3, 6, 9, 10"),
    ],
)
def test_an_impossible_setup_says_what_is_wrong(setup, message):
    with pytest.raises(GameError, match=message):
        begin(**setup)
