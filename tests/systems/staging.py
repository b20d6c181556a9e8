"""Runs brought to the moment that a test is about."""

import msgspec
from msgspec.structs import asdict, replace

from game.dungeon.floor_map import RoomKind
from game.playtest.bots.turns.explorers import SensibleBot
from game.playtest.reports.simulate import suggested_setup
from game.playtest.reports.simulate_run import TurnFloorsOnly
from game.rpg import Attribute, Dice
from game.rpg.held_dice import HeldDice
from game.rpg.origins import HeroChoices
from game.systems.commands import Attack, BeginDuel, Defend, Move, Performance, UseSkill
from game.systems.content.editions import own_content
from game.systems.duel.rounds import announce_duel
from game.systems.exploring.floor_plan import MonsterPlan
from game.systems.playthrough import Playthrough
from game.systems.rules import Situation
from game.systems.run.course import enter_room
from game.systems.run.setup import Setup
from game.systems.run.snapshot import Snapshot
from tests.bare import bare_content
from tests.rpg.makers import HIT, MISS, PLAIN, Loaded, sheet

HERO_FIRST, MONSTER_FIRST = 1, 100
ESCAPES, STAYS = 50, 51
NEW = 9
"""The die that replaces a spent one, which is rolled before all others. A staged duel opens with three."""
MISSES = (NEW, MISS)
ELEVEN = (NEW, HIT, 2, PLAIN)
"""The staged hero's Weapon Strike with a 9 does (5 + 1 + 9) - (3 + 2) = 10, x 1.10 x 0.97 = 11."""

FUMBLED = Performance(0)
"""No note is played, so no luck is rolled for."""
STRIKE = Attack("weapon_strike")
SLASH = Attack("mortal_slash", cast=FUMBLED)
DEFEND = Defend(parry=FUMBLED)


class Steady(Dice):
    """Every d10 shows one face, nothing that goes by a percentage happens, and any other die is lowest."""

    def __init__(self, face):
        super().__init__(0)
        self.face = face

    def between(self, low, high):
        return {10: self.face, 100: 100}.get(high, low)


def begin(race="human", vocation="warrior", seed=1, content=None, bare=True, **setup):
    """The hero of `makers.hero`, with 20 life before any racial bonus. See tests/bare.py for `bare`."""
    content = bare_content(content) if bare else content or own_content()
    choices = HeroChoices(**asdict(sheet(race, vocation)))
    play = Playthrough.begin(content, Setup(seed=seed, hero=choices, **setup))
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


def act(play, command, d10=7):
    """Apply a command with steady dice. With a 7 every blow hits, even a defender, and with a 1 none."""
    own, play.run.dice = play.run.dice, Steady(d10)
    events = play.apply(command)
    play.run.dice = own
    return events


def hold(play, *faces, **marks):
    play.run.held = HeldDice(faces, **marks)
    return play


def using(skill, *dice):
    return Attack(skill.id, dice=dice) if skill.blow else UseSkill(skill.id, dice)


def without_knack(play):
    """For a test of something else that changes the hand."""
    hero = play.run.character
    hero.character_class = replace(hero.character_class, effects=())
    return play


def announce(play, *moves, life=40, index=0, species="rat_butcher", champion=None):
    """A monster that makes these moves. It has STR 5, DEX 1, CON 3 and INT 1, and no weapon bonus."""
    attributes = dict(zip(Attribute, (5, 1, 3, 1), strict=True))
    plan = MonsterPlan(species, attributes, (1,) * life, 0, index, champion)
    announce_duel(put_in(play, "monster").run, plan)
    play.run.monster.moves = tuple(play.run.content.moves[move] for move in moves or ("rest",))
    return play


def duel(*moves, play=None, **monster):
    play = announce(play or begin(), *moves, **monster)
    roll(play, BeginDuel(), HERO_FIRST)
    return hold(play, NEW, NEW, NEW) if play.run.held.faces else play


def meet(play, species, champion=None, order=0):
    """Begin a duel in the first monster's room, as if the floor had dealt this one, with 400 life."""
    run, attributes = put_in(play, "monster").run, dict(zip(Attribute, (5, 5, 3, 5), strict=True))
    plan = MonsterPlan(species, attributes, (4,) * 100, 0, 20, champion, order)
    run.plan = replace(run.plan, monsters=run.plan.monsters | {run.room_id: plan})
    announce_duel(run, plan)
    roll(play, BeginDuel(), HERO_FIRST)
    return play


def win(play):
    """End the duel with the next blow of each phase. Returns the events."""
    events = [] if play.run.duel.begun else roll(play, BeginDuel(), HERO_FIRST)
    while play.run.opponent is not None:
        play.run.monster.life, play.run.monster.armour_index = 1, 0
        events += act(play, Attack("punch"))
    return events


def reloaded(play, kind=None, content=None):
    snapshot = msgspec.json.decode(msgspec.json.encode(play.snapshot()), type=Snapshot)
    return (kind or type(play)).restore(content or play.run.content, snapshot)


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
