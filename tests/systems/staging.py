"""Runs brought to the moment that a test is about."""

from msgspec.structs import asdict, replace

from game.dungeon.floor_map import RoomKind
from game.playtest.bots.turns.explorers import SensibleBot
from game.playtest.reports.simulate import suggested_setup
from game.playtest.reports.simulate_run import TurnFloorsOnly
from game.rpg import Attribute
from game.rpg.origins import HeroChoices
from game.systems.commands import BeginDuel, Move
from game.systems.content.editions import own_content
from game.systems.duel.rounds import announce_duel
from game.systems.exploring.floor_plan import MonsterPlan
from game.systems.playthrough import Playthrough
from game.systems.rules import Situation
from game.systems.run.course import enter_room
from game.systems.run.setup import Setup
from tests.rpg.makers import Loaded, sheet

HERO_FIRST, MONSTER_FIRST = 1, 100
ESCAPES, STAYS = 50, 51


def begin(race="human", vocation="warrior", seed=1, content=None, **setup):
    """The hero of `makers.hero`, with 20 life before any racial bonus."""
    choices = HeroChoices(**asdict(sheet(race, vocation)))
    play = Playthrough.begin(content or own_content(), Setup(seed=seed, hero=choices, **setup))
    hero = play.run.character
    hero.life_dice = [4] * len(hero.life_dice)
    hero.life = hero.max_life
    return play


def roll(play, command, *faces):
    """Apply a command, which must take exactly these dice."""
    own, play.run.dice = play.run.dice, Loaded(*faces)
    events = play.apply(command)
    assert not play.run.dice.faces
    play.run.dice = own
    return events


def announce(play, *moves, life=40, index=0):
    """A monster that makes these moves. It has STR 5, DEX 1, CON 3 and INT 1, and no weapon bonus."""
    attributes = dict(zip(Attribute, (5, 1, 3, 1), strict=True))
    announce_duel(put_in(play, "monster").run, MonsterPlan("rat_butcher", attributes, (1,) * life, 0, index))
    play.run.monster.moves = tuple(play.run.content.moves[move] for move in moves or ("rest",))
    return play


def duel(*moves, play=None, **monster):
    play = announce(play or begin(), *moves, **monster)
    roll(play, BeginDuel(), HERO_FIRST)
    return play


def give(play, *item_ids):
    for each in item_ids:
        play.run.pack.add(play.run.content.items[each])


def put_in(play, kind):
    enter_room(play.run, play.run.map.of_kind(RoomKind(kind))[0].id)
    return play


def walk_to(play, room):
    """Stops at a fight."""
    while play.run.room_id != room and play.situation is Situation.EXPLORING:
        play.apply(Move(play.run.map.routes(play.run.room_id)[room][0]))


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def bot_run(race, vocation, seed, **setup):
    return TurnFloorsOnly.begin(
        own_content(), replace(suggested_setup(own_content(), race, vocation, seed), **setup)
    )


def steps(play, bot=None):
    """Each command that the bot gives until the run ends, with its events."""
    bot = bot or SensibleBot()
    while not play.run.outcome:
        command = bot.command(play)
        yield command, play.apply(command)


def finished(play, bot=None):
    for _ in steps(play, bot):
        pass
    return play
