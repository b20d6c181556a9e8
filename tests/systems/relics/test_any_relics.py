"""Any relics on any hero: chains end, forecasts hold, the ledger adds up, and saves and replays are exact."""

from collections import Counter
from itertools import takewhile

import pytest
from msgspec.structs import astuple, replace

from game.core.streams import Stream
from game.playtest.bots.autoplay import AutoplayBot
from game.playtest.playback import Playback
from game.rpg.gear import Hand
from game.rpg.odds import odds_of
from game.rpg.skills import SkillKind
from game.storage.replays import Recorder, read_replay, write_replay
from game.systems.commands import Attack, BeginDuel, Defend, Reroll
from game.systems.content.editions import own_content
from game.systems.duel.forecast import LESSER_GUARD, guard_outlook, intent, skill_options
from game.systems.duel.rounds import announce_duel
from game.systems.events import (
    Defended,
    EffectActed,
    Hurt,
    MoveMade,
    Parried,
    PhaseBegan,
    Side,
    SkillUsed,
    StatusGained,
    Struck,
)
from game.systems.exploring.planning import plan_floor
from game.systems.playthrough import Phase
from game.systems.realtime.commands import Tick
from game.systems.realtime.events import EnemyHurt, ShieldRegained
from game.systems.run.setup import Assists
from tests.rpg.makers import CLASSES, RACES
from tests.systems.staging import FUMBLED, begin, of_kind, put_in, reloaded

CONTENT = own_content()
RELICS = list(CONTENT.relics.values())
SIZES = (0, 3, 6, 12, 12, 24, len(RELICS))
DUELS, TURNS_OF_A_DUEL = 35, 10
FIGHTS, TICKS_OF_A_FIGHT = 7, 600
MOST_EVENTS = 400
"""Of one command."""


def any_hero(stream, seed, **setup):
    """Half hold a family's relics before any others, since those feed each other."""
    play = begin(stream.choice(RACES), stream.choice(CLASSES), seed, bare=False, **setup)
    hero, family = play.run.character, stream.choice([*CONTENT.relic_families, *[None] * 7])
    relics = sorted(stream.shuffled(RELICS), key=lambda relic: family not in relic.families)
    hero.hold_relics(stream.shuffled(relics[: SIZES[seed % len(SIZES)]]), CONTENT.relic_families)
    weapons = [
        CONTENT.weapon(design, stream.between(0, 3)) for design in stream.shuffled(list(CONTENT.weapons))
    ]
    for hand, weapon in zip(
        Hand, (each for each in weapons if not hero.refusal_to_wield(each)), strict=False
    ):
        hero.wield(weapon, hand)
    hero.wear(stream.choice(list(CONTENT.armours.values())))
    skills = [
        each for each in CONTENT.skills.values() if each.kind not in (SkillKind.INNATE, SkillKind.SIGNATURE)
    ]
    hero.skills = [CONTENT.skills[hero.character_class.signature], *stream.shuffled(skills)[:3]]
    hero.life = stream.between(1, hero.max_life)
    play.run.pending.clear()
    play.run.pack.add(next(item for item in CONTENT.items.values() if item.revives))
    return play


def verify(recorder, play, tmp_path):
    write_replay(tmp_path / "a.replay", recorder.finish())
    playback = Playback(CONTENT, read_replay(tmp_path / "a.replay"))
    while not playback.is_over:
        playback.play.apply(playback.command(playback.play))
        playback.advance()
    assert (playback.divergence, playback.play.snapshot()) == (None, play.snapshot())


def blows_on(side, events):
    return [each.strike for each in of_kind(events, Struck) if each.gauges.side is side]


def hurts_of_monster(events):
    return [each for each in of_kind(events, Hurt) if each.gauges.side is Side.MONSTER]


def gains_in(events):
    seen = Counter(damage=sum(hurt.life + hurt.absorbed for hurt in hurts_of_monster(events)))
    for gain in of_kind(events, StatusGained):
        seen[gain.side, gain.status] += gain.amount
    return seen["damage"], seen[Side.MONSTER, "burning"], seen[Side.HERO, "barrier"]


class Watch:
    """What was forecast for a command, to be held against its events."""

    def __init__(self, run, stream):
        self.run, self.before = run, replace(run.monster.condition)
        chosen = stream.choice(run.held.free)
        ready = [each for each in skill_options(run, chosen) if not each.refusal]
        self.option = self.against_guard = self.outlook = None
        notes = stream.choice([FUMBLED, FUMBLED, None])
        if run.held.rerolls and stream.chance(0.3):
            self.command = Reroll(chosen)
        elif not ready or stream.chance(0.3):
            self.command, self.outlook = Defend((chosen,), notes), guard_outlook(run, run.held.at([chosen]))
            self.against_guard = intent(run, chosen).odds_if_defending
        else:
            self.option = stream.choice(ready)
            self.command, self.outlook = self.option.command, self.option.outlook
            if isinstance(self.command, Attack):
                self.command = replace(self.command, cast=notes)

    def check(self, events, checked):
        turn = list(takewhile(lambda event: not isinstance(event, MoveMade), events))
        if self.option and self.option.odds:
            blow = blows_on(Side.MONSTER, turn)[0]
            assert odds_of(blow.plan) == self.option.odds
            if not blow.hit:
                return
        has_fallen = self.run.opponent is None or self.run.outcome or of_kind(events, PhaseBegan)
        if has_fallen or not self.outlook:
            return
        is_lucky = self._is_lucky(turn)
        outlook = self.outlook
        promised = outlook.harm + outlook.damage, outlook.burn, outlook.barrier
        for came, foreseen in zip(gains_in(turn), promised, strict=True):
            assert came >= foreseen if is_lucky else came == foreseen
        ailments = Counter()
        for gain in of_kind(turn, StatusGained):
            ailments[gain.status] += gain.amount * (gain.side is Side.MONSTER)
        poison = ailments["poisoned"] - sum(hurt.by_poison for hurt in hurts_of_monster(turn))
        for came, foreseen in ((poison, outlook.poison), (ailments["chilled"], outlook.chill)):
            assert came >= foreseen if is_lucky else came == foreseen
        checked["lucky" if is_lucky else "exact"] += any(outlook[1:])
        for blow in blows_on(Side.HERO, events)[:1] if self.against_guard else ():
            odds = odds_of(blow.plan)
            assert odds.mean <= self.against_guard.mean + 1e-9
            assert is_lucky or odds == self.against_guard or self._has_guard_bonus(events)
            checked["guard"] += 1

    def _is_lucky(self, turn):
        """Whether anything happened that no outlook counts on: luck, or a wound to the hero."""
        if Parried() in turn or any(used.in_rhythm for used in of_kind(turn, SkillUsed)):
            return True
        if any(hurt.gauges.side is Side.HERO for hurt in of_kind(turn, Hurt)):
            return True
        acted = {event.key for event in of_kind(turn, EffectActed)}
        bearers = [each for each in self.run.character.own_bearers() if each.key in acted]
        provisos = [effect.proviso for bearer in bearers for effect in bearer.effects if effect.when]
        return any(each.chance < 100 or each.critical or each.asks_of_own_gauges for each in provisos)

    def _has_guard_bonus(self, events):
        """The forecast takes the lesser of the two."""
        return next(iter(of_kind(events, Defended))).bonus > LESSER_GUARD


def test_any_relics_in_duels(tmp_path):
    checked = Counter()
    for seed in range(DUELS):
        stream = Stream(seed, "duels")
        floor = stream.choice([1, 2, 4, 5, 7, 8, 10])
        play = any_hero(stream, seed)
        run = play.run
        run.character.gain_levels(4 * floor)
        run.plan = plan_floor(CONTENT, seed, floor)
        foes = list(run.plan.monsters.items())
        run.room_id, plan = stream.choice([each for each in foes if each[1].champion] if seed % 2 else foes)
        run.visited = {*run.visited, run.room_id}
        if run.plan.king:
            plan = put_in(play, "stairs").run.plan.king
        announce_duel(run, plan)
        recorder, twin, dealt = Recorder(play), reloaded(play), 0
        for turn in range(TURNS_OF_A_DUEL):
            watch = Watch(run, stream) if turn else None
            command = watch.command if watch else BeginDuel()
            events = play.apply(command)
            recorder.add(command)
            assert twin.apply(command) == events
            twin = reloaded(twin)
            assert (twin.checksum(), len(events) < MOST_EVENTS) == (play.checksum(), True), seed
            if watch:
                watch.check(events, checked)
            dealt += sum(blow.absorbed + blow.life_lost for blow in blows_on(Side.MONSTER, events))
            dealt += gains_in(events)[0]
            if play.phase is not Phase.DUEL:
                break
        assert sum(run.ledger.by_turns.values()) == dealt, seed
        verify(recorder, play, tmp_path)
    assert min(checked[each] for each in ("exact", "lucky", "guard")) >= 5


@pytest.mark.parametrize("seed", range(FIGHTS))
def test_any_relics_in_real_time(seed, tmp_path):
    stream = Stream(seed, "fights")
    play = any_hero(stream, seed, start_floor=stream.choice([3, 6, 9]), start_at_boss=seed % 3 == 2)
    play.run.assists, play.run.combo = Assists(auto_cast=stream.chance(0.5)), stream.between(0, 20)
    if not play.realtime.in_fight:
        room = next(iter(play.run.room.doors.values()))
        play.realtime.travel(room)
    play = reloaded(play)
    recorder, bot, dealt = Recorder(play), AutoplayBot(seed), 0
    for _ in range(TICKS_OF_A_FIGHT):
        if play.phase is not Phase.REALTIME:
            break
        command = bot.command(play)
        if isinstance(command, Tick) and stream.chance(0.02):
            command = replace(command, dodge=True, skill=True)
        left = {entity: enemy.life + enemy.shield for entity, enemy, _ in play.realtime.enemies}
        events = play.apply(command)
        recorder.add(command)
        assert len(events) < MOST_EVENTS
        dealt += really_dealt(play.realtime, left, events)
    assert sum(play.run.ledger.in_real_time.values()) == dealt == sum(astuple(play.run.tally.damage)) > 0
    verify(recorder, play, tmp_path)
    resumed, again = reloaded(play), reloaded(reloaded(play))
    assert resumed.snapshot() == play.snapshot()
    for _ in range(20 * (play.phase is Phase.REALTIME)):
        assert len(resumed.apply(Tick(dodge=True))) == len(again.apply(Tick(dodge=True)))
    assert resumed.checksum() == again.checksum()


def really_dealt(floor, left, events):
    """`left` is the life and shield that each enemy had before the tick. Overkill does not count."""
    dealt = sum(event.amount for event in of_kind(events, ShieldRegained))
    for entity in {event.entity for event in of_kind(events, EnemyHurt | ShieldRegained)}:
        enemy = floor.enemy_living_or_slain(entity)
        dealt += left.get(entity, enemy.max_life + enemy.max_shield) - enemy.life - enemy.shield
    return dealt
