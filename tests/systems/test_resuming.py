"""A save or a replay that begins in the middle of each thing that a turn floor can be in the middle of."""

from itertools import islice

import pytest
from msgspec.structs import replace

from game.playtest.bots.turns.explorers import HabitBot
from game.playtest.playback import Playback
from game.rpg import Attribute
from game.storage.replays import Recorder, read_replay, write_replay
from game.systems.commands import Attack, Buy, Choose, Defend, Flee, Reroll, SpendPoint, TakeRelic, TakeStairs
from game.systems.content.editions import own_content
from game.systems.exploring.landing import landing_of
from game.systems.run.state import Giver, Promise, RelicOffer, Reserves
from tests.systems.staging import FUMBLED, act, begin, hold, meet, put_in, reloaded, steps, win

COMMANDS_AFTERWARDS = 25


def meddled_with(champion):
    play = hold(meet(begin(invincible=True), "rat_butcher", champion), 3, 9, 1, rerolls=2)
    act(play, Flee())
    return play


def webbed():
    play = meddled_with("webspinner")
    assert play.run.held.webbed is not None
    return play, Reroll(play.run.held.webbed)


def heated():
    play = meddled_with("scorching")
    return play, Defend((play.run.held.hot,), FUMBLED)


def robbed_of_a_die():
    play = meddled_with("thieving")
    assert play.run.monster.condition.dice
    play.run.monster.condition.chill = 2
    return play, Attack("mortal_slash", cast=FUMBLED, dice=(0,))


def in_a_later_phase():
    play = meet(begin(invincible=True), "king", order=9)
    play.run.monster.life, play.run.monster.armour_index = 1, 0
    for command in (Attack("punch"), Flee()):
        act(play, command)
    assert play.run.monster.phases_begun == play.run.monster.turns_taken == 1
    return play, Defend()


def over_a_champions_relics():
    play = begin(bare=False)
    play.apply(TakeRelic(play.choice.relics[0]))
    win(meet(play, "rat_butcher", "thorny"))
    assert isinstance(play.choice, RelicOffer)
    return play, HabitBot().command(play)


def at_a_reunion():
    play = put_in(begin(), "treasure")
    run = play.run
    run.plan = replace(run.plan, encounters=dict.fromkeys(run.plan.chests, "wishing_cask"))
    run.promises, run.charted, run.offered = [Promise("goblin_repays", 1)], True, ["brace", "feint"]
    run.answered = dict.fromkeys(run.plan.chests.keys() - {run.room_id}, "wishing_cask")
    return play, Choose("trick")


def shopping():
    play = put_in(begin(), "stairs")
    play.apply(TakeStairs())
    play.run.coins = 200
    play.apply(Buy(1))
    play.apply(SpendPoint(Attribute.CON))
    assert landing_of(play.run).wares[1].is_sold
    return play, Buy(0)


@pytest.mark.parametrize(
    "staged",
    [webbed, heated, robbed_of_a_die, in_a_later_phase, over_a_champions_relics, at_a_reunion, shopping],
)
def test_a_save_and_a_replay_go_on_exactly_as_the_run_did(staged, tmp_path):
    play, first = staged()
    resumed, recorder = reloaded(play), Recorder(play)
    assert resumed.apply(first) == play.apply(first)
    recorder.add(first)
    for command, events in islice(steps(play, HabitBot()), COMMANDS_AFTERWARDS):
        recorder.add(command)
        assert resumed.apply(command) == events
    assert resumed.snapshot() == play.snapshot()

    write_replay(tmp_path / "a.replay", recorder.finish())
    playback = Playback(play.run.content, read_replay(tmp_path / "a.replay"))
    while not playback.is_over:
        playback.play.apply(playback.command(playback.play))
        playback.advance()
    assert (playback.divergence, playback.play.snapshot()) == (None, play.snapshot())


def test_the_checksum_covers_all_that_the_hand_and_the_floor_have_added():
    play = meet(begin(), "king")
    run, seen = play.run, {play.checksum()}
    changes = [
        (run, "held", replace(run.held, rerolls=1)),
        (run, "held", replace(run.held, webbed=0)),
        (run, "held", replace(run.held, hot=0)),
        (run, "held", run.held.showing({0: 11 - run.held.faces[0]})),
        (run, "coins", 1),
        (run, "offered", ["brace"]),
        (run, "charted", True),
        (run, "promises", [Promise("hatchling", 4)]),
        (run, "answered", {1: "hatchling"}),
        (run.monster, "phases_begun", 1),
        (run.monster.condition, "dice", (4,)),
        *((run.monster.condition, ailment, 1) for ailment in ("burn", "chill")),
        *((run.character.condition, field, 1) for field in ("barrier", "last_die")),
        (run.character, "relics", (own_content().relics["pot_lid"],)),
        (run, "pending", [RelicOffer(("pot_lid",), Giver.DOOR)]),
        (run, "reserves", Reserves(mending=1)),
        (run, "reserves", Reserves(barrier=1)),
    ]
    for owner, field, value in changes:
        setattr(owner, field, value)
        seen.add(play.checksum())
    assert len(seen) == 1 + len(changes)
