"""One staged moment of either kind of fight, played through real commands, and what came of it.

Both kinds have the same deeds. Each takes `happens`, and without it does the nearest thing that is not that.
"""

import dataclasses
from collections import Counter
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace
from pymunk import Vec2d

from game.bullets.looks import Look
from game.bullets.pool import Firing
from game.bullets.volleys import shot
from game.core.streams import Stream
from game.rpg.effects import Effect, FightKind, Moment, Number
from game.rpg.gear import Hand
from game.rpg.relics import Relic
from game.systems.commands import BeginDuel, Reroll
from game.systems.content.editions import own_content
from game.systems.events import (
    CoinsChanged,
    EffectActed,
    Healed,
    Hurt,
    Side,
    StatusGained,
    Struck,
)
from game.systems.realtime.combatants import EnemyInRoom
from game.systems.realtime.commands import Tick
from game.systems.realtime.components import Walker
from game.systems.realtime.definitions import BEATS_PER_BAR, ticks_in
from game.systems.realtime.events import EnemyHurt, HarmCause, ShotLoosed, WaveReleased
from game.systems.realtime.harm import hurt_enemy
from game.systems.realtime.prowess import ARMOUR_POINTS_OF_A_BLOCK
from game.systems.run.state import MAX_HEARTS
from tests.systems.conftest import Rig
from tests.systems.staging import (
    DEFEND,
    HERO_FIRST,
    SLASH,
    STRIKE,
    Steady,
    announce,
    begin,
    hold,
    of_kind,
    roll,
    without_knack,
)

CONTENT = own_content()
CAST = CONTENT.tuning.cast
CHORDS = {chord.id: chord for family in CONTENT.relic_families.values() for chord in family.chords}
OWNERS = {
    trait: owner
    for shelf in (CONTENT.races, CONTENT.weapons, CONTENT.armours)
    for owner in shelf.values()
    for trait in owner.traits
}
BEARERS = {
    each.key: each
    for each in (*CONTENT.relics.values(), *CHORDS.values(), *(CONTENT.traits[each] for each in OWNERS))
}
WITNESS = Relic(
    id="witness", families=("luck",), effects=(Effect(when=Moment.FLAWLESS, do="rally", amount=0),)
)
"""It does nothing, but is seen to whenever the hero is flawless."""

FOE_LIFE = 900
PLACES = {"it": (60, 0), "beside it": (90, 0), "behind you": (-100, 0), "far off": (0, 240)}
"""A blade reaches only the first, which by turns is the monster."""
BULLETS = [(-36, y) for y in (-6, -2, 2, 6)]
"""Near the hero, but behind a blade's cut."""


class Stage(NamedTuple):
    burn: int = 0
    poison: int = 0
    chill: int = 0
    foe_percent: int = 100
    foe_armour: int = 0
    life_percent: int = 80
    armour: int = 0
    in_tempo: bool = False
    die: int = 6
    d100: int = 100
    """Whatever has this chance or more comes about."""


class _Dice(Steady):
    def __init__(self, face, d100):
        super().__init__(face)
        self.d100 = d100

    def between(self, low, high):
        return self.d100 if high == 100 else super().between(low, high)


class _Luck(Stream):
    d100 = 100

    def chance(self, probability):
        return self.d100 <= round(100 * probability)


def endow(hero, key):
    """A trait comes on its own weapon or armour, whose other figures are made those of the bare hero's."""
    kind, _, name = key.partition(".")
    owner = OWNERS.get(name)
    if kind == "relic":
        hero.hold_relics((*hero.relics, CONTENT.relics[name]), {})
    elif kind == "chord":
        hero.chords += (CHORDS[name],)
    elif owner.id in CONTENT.races:
        inherited = owner.effects[: len(CONTENT.traits[name].effects)]
        hero.race = replace(hero.race, effects=(*inherited, *hero.race.effects))
    elif owner.id in CONTENT.weapons:
        plain = hero.hands[Hand.RIGHT]
        hero.hands[Hand.RIGHT] = dataclasses.replace(CONTENT.weapon(owner.id, plain.bonus), kind=plain.kind)
    else:
        hero.wear(replace(owner, bonus=0, index=0))


class _Bout:
    def __init__(self, *keys, from_start=False, **stage):
        """The hero is given these bearers once the fight has begun, unless it is `from_start`."""
        self.stage, self.events = Stage(**stage), []
        self._prepare()
        self.hero = without_knack(self.play).run.character
        self.hero.hold_relics([WITNESS], {})
        for key in keys * from_start:
            endow(self.hero, key)
        self._open()
        for key in keys * (not from_start):
            endow(self.hero, key)
        self._set_stage()

    def arrival(self, happens=True):
        """It has come about already, for a bearer that was there `from_start`."""
        return self if happens else self.hit()

    def _common(self):
        return Counter(
            flawless=self.events.count(EffectActed(WITNESS.key)),
            coins=sum(event.amount for event in of_kind(self.events, CoinsChanged)),
        )


class TurnBout(_Bout):
    fight = FightKind.TURNS

    def _prepare(self):
        self.play = announce(begin(), life=FOE_LIFE, index=self.stage.foe_armour)
        self.run, self.foe = self.play.run, self.play.run.monster
        self.run.character.life_dice = [4] * 25
        self.run.character.attributes["str"] += 20

    def _open(self):
        self.events += roll(self.play, BeginDuel(), HERO_FIRST)

    def _set_stage(self):
        stage, hero, condition = self.stage, self.hero, self.foe.condition
        condition.burn += stage.burn
        condition.poison += stage.poison
        condition.chill += stage.chill
        self.foe.life = self.foe.life * stage.foe_percent // 100
        hero.life = hero.max_life * stage.life_percent // 100
        hero.condition.barrier += stage.armour
        hero.condition.last_die = stage.die + (not stage.in_tempo)
        hero.recharging = {"mortal_slash": 9}
        hold(self.play, stage.die, 2, 3, rerolls=self.run.held.rerolls)

    def do(self, command, move="rest", d10=7):
        """With the first die. A 7 makes every blow hit, and a 1 none."""
        self.foe.moves = (CONTENT.moves[move],)
        self.run.dice = _Dice(d10, self.stage.d100)
        self.events += self.play.apply(replace(command, dice=(0,)))
        return self

    def hit(self, happens=True):
        return self.do(STRIKE, d10=7 if happens else 1)

    critical_hit = hit

    def flawless(self, happens=True):
        self.run.held = self.run.held.showing({0: 10 if happens else 9})
        return self.do(DEFEND)

    def defend(self, happens=True):
        return self.do(DEFEND if happens else STRIKE)

    def avoid(self, happens=True):
        return self.do(DEFEND, "strike", d10=1 if happens else 7)

    def hurt(self, happens=True):
        return self.do(STRIKE, "strike" if happens else "rest")

    def signature(self, happens=True):
        self.hero.recharging.clear()
        return self.do(SLASH if happens else STRIKE)

    def kill(self, happens=True):
        self.foe.life = 1 if happens else self.foe.life
        return self.hit()

    win = kill

    def die_spent(self, happens=True):
        return self.defend() if happens else self.reroll()

    def reroll(self, happens=True):
        if not happens:
            return self.hit()
        self.run.held, self.run.dice = replace(self.run.held, rerolls=1), _Dice(7, self.stage.d100)
        self.events += self.play.apply(Reroll(0))
        return self

    def blows_on(self, side):
        return [event.strike for event in of_kind(self.events, Struck) if event.gauges.side is side]

    @property
    def burn(self):
        return self.foe.burning

    @property
    def dealt(self):
        return self.blows_on(Side.MONSTER)[0].damage

    @property
    def was_critical(self):
        return self.blows_on(Side.MONSTER)[0].critical

    def outcome(self):
        seen, held = self._common(), self.run.held
        names = {"burning": "burn", "poisoned": "poison", "chilled": "chill", "stunned": "stun"}
        for gain in of_kind(self.events, StatusGained):
            if gain.side is Side.MONSTER:
                seen[names[gain.status], "it"] += gain.amount or gain.status == "stunned"
            else:
                seen[{"attack": "rally"}.get(gain.status, gain.status)] += gain.amount
        hurts = [each for each in of_kind(self.events, Hurt) if each.gauges.side is Side.MONSTER]
        bites = [each.life + each.absorbed for each in hurts if each.by_burn]
        seen["flare", "it"] = sum(bites[:-1])
        seen["damage", "it"] = sum(
            each.life + each.absorbed for each in hurts if not (each.by_burn or each.by_poison)
        )
        seen["mend"] = sum(event.life for event in of_kind(self.events, Healed))
        seen["strike"] = sum(blow.plan.skill_percent for blow in self.blows_on(Side.MONSTER))
        seen["sooner"] = -self.hero.recharging.get("mortal_slash", 0)
        seen["lowest_die"], seen["other_die"], seen["rerolls"] = *held.faces[1:], held.rerolls
        return seen


class RealtimeBout(_Bout):
    fight = FightKind.REALTIME

    def _prepare(self):
        self.game = Rig().arena().wield("blade").know("mortal_slash", "weapon_strike")
        self.play, self.run, self.floor = self.game.play, self.game.run, self.game.floor
        self.run.character.attributes["str"] += 20
        self.floor.stream = _Luck(0)
        self.floor.stream.d100 = self.stage.d100

    def _open(self):
        game = self.game
        self.entities = {
            name: game.enemy(at=at, life=5 * FOE_LIFE, armed=True) for name, at in PLACES.items()
        }
        for entity in self.entities.values():
            self.floor.store.remove(entity, Walker)
            self.floor.rest(entity, 999)
        self.foes = {name: game.vitals(entity) for name, entity in self.entities.items()}
        self.foe = self.foes["it"]
        self.step()

    def _set_stage(self):
        stage, foe = self.stage, self.foe
        foe.burn += stage.burn
        foe.poison += stage.poison
        if stage.chill:
            EnemyInRoom(self.floor, self.entities["it"]).chill(stage.chill)
        foe.life = foe.life * stage.foe_percent // 100
        foe.shield = foe.max_shield = stage.foe_armour
        self.run.hearts = MAX_HEARTS * stage.life_percent // 100
        self.run.armour_blocks = stage.armour // ARMOUR_POINTS_OF_A_BLOCK
        self.floor.caster.combo = CAST.tempo_combo - 2 * (not stage.in_tempo)
        self.floor.skill.recharge.start(9999)
        self.game.bullets_at(*BULLETS, owner=self.entities["it"])
        self.floor.reassess()

    def step(self, ticks=1, **command):
        self.events += self.game.step(ticks, Tick(**command))
        return self

    def note(self, **how):
        """One that `is_last` is a whole pattern."""
        caster = self.floor.caster
        caster.begin(self.floor.track, self.floor.song_ms, tier=CAST.tiers[0])
        caster.tier = replace(caster.tier, notes=1)
        self.events += self.game.play_note(**how)
        return self

    def wave(self):
        """Until it has reached the nearest enemy."""
        self.note(is_last=True)
        while not self.hurts(HarmCause.WAVE):
            self.step()
        return self

    def hit(self, happens=True):
        return self.note() if happens else self.note(error_ms=-300)

    def critical_hit(self, happens=True):
        return self.wave() if happens else self.note()

    def flawless(self, happens=True):
        perfect_ms, good_ms, _ = CAST.tiers[0].windows
        return self.note(error_ms=0 if happens else round(perfect_ms + good_ms) // 2, is_last=True)

    def defend(self, happens=True):
        return self.step(dodge=happens)

    def avoid(self, happens=True):
        at = self.game.hero.position + Vec2d(9 * happens, 0)
        self.floor.pool.fire(shot(1), Look.PINK_SEED, at, Firing(self.entities["it"]))
        return self.step()

    def hurt(self, happens=True):
        return self.avoid(not happens)

    def signature(self, happens=True):
        self.floor.skill.recharge.stop()
        self.run.chosen_skill = "mortal_slash" if happens else "weapon_strike"
        return self.step(skill=True).wave()

    def kill(self, happens=True):
        self.foe.life = 1 if happens else self.foe.life
        return self.note()

    def win(self, happens=True):
        for entity in list(self.entities.values())[1:] * happens:
            hurt_enemy(self.floor, entity, 10**6, HarmCause.SHOT)
        return self.kill()

    def hurts(self, cause):
        return [event for event in of_kind(self.events, EnemyHurt) if event.cause is cause]

    @property
    def burn(self):
        return self.foe.burn

    @property
    def dealt(self):
        return (self.hurts(HarmCause.WAVE) or self.hurts(HarmCause.SHOT))[0].damage

    @property
    def was_critical(self):
        return of_kind(self.events, WaveReleased)[0].critical

    def outcome(self):
        seen, floor = self._common(), self.floor
        for name, foe in self.foes.items():
            seen["burn", name], seen["poison", name] = foe.burn, foe.poison
            seen["chill", name] = round(max(0, foe.chilled_until_beat - floor.beat) / BEATS_PER_BAR)
            seen["stun", name] = int(floor.is_stunned(foe))
            for what, cause in (("damage", HarmCause.OTHER), ("flare", HarmCause.BURN)):
                hurts = (each.damage for each in self.hurts(cause) if each.entity == self.entities[name])
                seen[what, name] = round(sum(hurts) / CAST.point)
        seen["mend"], seen["barrier"] = floor.reserves.mending, floor.reserves.barrier
        seen["rally"] = floor.prowess.adjustments()[Number.ATTACK].add
        seen["shots"] = len(floor.owed.shots) + len(of_kind(self.events, ShotLoosed))
        seen["wave"] = sum(percent for _, percent in floor.owed.waves)
        seen["sooner"] = -floor.skill.recharge.ticks_left / ticks_in(floor.bar_seconds)
        seen["cleared"] = -len(floor.pool)
        return seen


BOUTS = {bout.fight: bout for bout in (TurnBout, RealtimeBout)}


def played(fight, deed, *keys, happens=True, **stage):
    bout = BOUTS[fight](*keys, from_start=deed == "arrival" and happens, **stage)
    return getattr(bout, deed)(happens)


@cache
def plain(fight, deed, **how):
    """By a hero who has none of the bearers. It is shared, and must not be played on."""
    return played(fight, deed, **how)


def gained(fight, deed, key, **how):
    """All that came of the deed that would not have without the bearer."""
    seen = played(fight, deed, key, **how).outcome()
    seen.subtract(plain(fight, deed, **how).outcome())
    return {what: rounded for what, amount in seen.items() if (rounded := round(amount, 3))}
