"""The hero and the monster of a duel, as effects see them, and the moments that a blow brings."""

from msgspec.structs import replace

from game.core.events import Event
from game.rpg.abilities import Blow, DamageSource
from game.rpg.adjustments import burn_kept_by
from game.rpg.character import MIN_LEVEL
from game.rpg.damage import Strike, strike
from game.rpg.effects import Bearer, Effect, FightKind, Moment
from game.rpg.fighter import Fighter, percent_rounded_up
from game.rpg.gear import Hand
from game.rpg.standing import MOST_CHILL, Standing, stacked
from game.systems.effects.actions import gain_reroll
from game.systems.effects.moments import raise_moments
from game.systems.effects.party import Occasion, Party, after_wound
from game.systems.effects.twists import Twist
from game.systems.events import (
    DiceChange,
    EffectActed,
    Gauges,
    HandChanged,
    Healed,
    Hurt,
    IndexRegained,
    ItemStolen,
    LevelDrained,
    Side,
    StatusGained,
    Struck,
)
from game.systems.hero import dice_hand
from game.systems.hero.purse import change_coins
from game.systems.run.deeds import DeedKind
from game.systems.run.ledger import BURN_KEY, POISON_KEY
from game.systems.run.state import Run


class _Duellist(Party):
    fight = FightKind.TURNS
    side: Side
    fighter: Fighter

    def __init__(self, run: Run, events: list[Event]) -> None:
        self.run = run
        self.events = events

    @property
    def is_alive(self) -> bool:
        return self.fighter.alive

    @property
    def standing(self) -> Standing:
        return self.fighter

    @property
    def gauges(self) -> Gauges:
        return Gauges.of(self.side, self.fighter)

    def bearers(self, using: Bearer | None) -> list[Bearer]:
        return self.fighter.bearers(using)

    def rolls(self, percent: int) -> bool:
        return self.run.dice.percent(percent)

    def show(self, bearer: Bearer) -> None:
        if self.side is Side.HERO:
            self.run.ledger.count_act(bearer.key)
        self.events.append(EffectActed(bearer.key, self.side))

    def heal(self, points: int) -> None:
        if regained := self.fighter.heal(points):
            self.events.append(Healed(regained, self.gauges))

    def wound(self, points: int, by: Party) -> int:
        _, lost = self.fighter.take_damage(points, pierces=True)
        self.events.append(Hurt(lost, by_poison=False, gauges=self.gauges))
        self._credit(by.acting if by is not self else "", lost)
        return lost

    def regain_shield(self, percent: int) -> None:
        if self.fighter.regain_index(percent_rounded_up(self.fighter.max_armour_index, percent)):
            self.events.append(IndexRegained(self.gauges))

    def batter(self, points: int, by: Party) -> int:
        absorbed, lost = self.fighter.take_damage(points)
        self.events.append(Hurt(lost, by_poison=False, gauges=self.gauges, absorbed=absorbed))
        self._credit(by.acting, absorbed + lost)
        return lost

    def bleed(self, points: int) -> None:
        if points := min(points, self.fighter.life - 1):
            self.wound(points, by=self)

    def raise_barrier(self, points: int) -> None:
        self.fighter.condition.barrier += points
        self.events.append(StatusGained(self.side, "barrier", points))

    def burn(self, points: int) -> None:
        self.fighter.condition.burn += points
        self.events.append(StatusGained(self.side, "burning", points))

    def suffer_burn(self, kept_percent: int) -> int:
        if not (points := self.fighter.burning):
            return 0
        absorbed, lost = self.fighter.take_damage(points)
        if self.is_alive:
            self.fighter.condition.burn = points * kept_percent // 100
        self.events.append(Hurt(lost, by_poison=False, gauges=self.gauges, absorbed=absorbed, by_burn=True))
        self._credit(BURN_KEY, absorbed + lost)
        return lost

    def poison(self, points: int, limit: int) -> None:
        before = self.fighter.poisoned
        self.fighter.condition.poison = stacked(before, points, limit)
        self.events.append(StatusGained(self.side, "poisoned", self.fighter.poisoned - before))

    def suffer_poison(self) -> int:
        if not self.fighter.poisoned:
            return 0
        lost = self.fighter.suffer_poison()
        self.events.append(Hurt(lost, by_poison=True, gauges=self.gauges))
        self._credit(POISON_KEY, lost)
        return lost

    def chill(self, turns: int) -> None:
        before = self.fighter.chilled
        self.fighter.condition.chill = stacked(before, turns, MOST_CHILL)
        self.events.append(StatusGained(self.side, "chilled", self.fighter.chilled - before))

    def rally(self, points: int) -> None:
        self.fighter.condition.attack += points
        self.events.append(StatusGained(self.side, "attack", points))

    def _credit(self, key: str, damage: int) -> None:
        if key and self.side is Side.MONSTER:
            self.run.ledger.credit(FightKind.TURNS, key, damage)


class _HeroInDuel(_Duellist):
    """Never stunned, since a player never loses a turn unwarned."""

    side = Side.HERO
    is_rerolling = False

    def __init__(self, run: Run, events: list[Event], chosen_die: int | None = None) -> None:
        super().__init__(run, events)
        self.entity, self.fighter = run.hero, run.character
        self._chosen_die = chosen_die

    def lets_act(self, bearer: Bearer, effect: Effect, foe: Party | None) -> bool:
        """A reroll takes no turn, so no chain that it begins may be sure to earn another."""
        is_sure_reroll = effect.do == gain_reroll.__name__ and effect.proviso.is_sure
        return not (self.is_rerolling and is_sure_reroll)

    def strike_back(self, percent: int) -> int:
        monster = self.run.monster
        result = strike(self.fighter, monster, counter_blow(self.fighter, percent), self.run.dice)
        self.events.append(Struck(result, Gauges.of(Side.MONSTER, monster)))
        self.run.ledger.credit(FightKind.TURNS, self.acting, result.absorbed + result.life_lost)
        return result.life_lost

    def gain_coins(self, coins: int) -> None:
        # Or a monster that has come back after a flight would pay twice.
        if self.run.room_id not in self.run.rewarded:
            self.events += change_coins(self.run, coins)

    def twist_dice(self, twist: Twist, amount: int, by: Party) -> None:
        side = Side.HERO if by is self else Side.MONSTER
        self.events += dice_hand.apply_twist(self.run, twist, amount, self._chosen_die, side)

    def gain_rerolls(self, count: int) -> None:
        self.events += dice_hand.gain_rerolls(self.run, count)

    def lose_best_die(self) -> None:
        """The monster strikes its next blow with it."""
        if best := self.run.held.highest_first[:1]:
            self.run.monster.condition.dice = self.run.held.at(best)
            self.events += dice_hand.renew(self.run, best, DiceChange.TAKEN, Side.MONSTER)

    def web_best_die(self) -> None:
        for best in self.run.held.highest_first[:1]:
            self.run.held = replace(self.run.held, webbed=best)
            self.events.append(HandChanged(DiceChange.WEBBED, (best,), self.run.held, Side.MONSTER))

    def heat_best_die(self) -> None:
        for best in self.run.held.highest_first[:1]:
            self.run.held = replace(self.run.held, hot=best)
            self.events.append(HandChanged(DiceChange.HEATED, (best,), self.run.held, Side.MONSTER))

    def recharge(self, turns: int) -> None:
        self.run.character.hasten_skills(turns)

    def lose_level(self) -> None:
        hero = self.run.character
        if hero.level > MIN_LEVEL:
            hero.lose_levels(1)
            self.run.record(DeedKind.DRAINED, self.run.monster.species.key)
            self.events.append(LevelDrained(hero.level, self.gauges))

    def lose_item(self) -> None:
        run = self.run
        if run.pack.counts:
            item = run.dice.choice(run.pack.items)
            run.pack.remove(item)
            run.duel.stolen += (item.id,)
            self.events.append(ItemStolen(item))


class _MonsterInDuel(_Duellist):
    side = Side.MONSTER

    def __init__(self, run: Run, events: list[Event]) -> None:
        super().__init__(run, events)
        assert run.opponent is not None, "a duel is going on"
        self.entity, self.fighter = run.opponent, run.monster

    def suffer_poison(self) -> int:
        """One that dies of it dies poisoned."""
        points, lost = self.fighter.poisoned, super().suffer_poison()
        if not self.is_alive:
            self.fighter.condition.poison = points
        return lost

    def stun(self) -> None:
        self.fighter.condition.stunned = True
        self.events.append(StatusGained(self.side, "stunned"))


def counter_blow(hero: Fighter, percent: int) -> Blow:
    return Blow(
        source=DamageSource.WEAPON if Hand.RIGHT in hero.hands else DamageSource.FISTS, percent=percent
    )


def tell(
    run: Run, side: Side, moment: Moment, using: Bearer | None = None, chosen_die: int | None = None
) -> list[Event]:
    """Raise a moment for one side, and return what its effects did."""
    events: list[Event] = []
    owner, foe = _with_foe(run, side, events, chosen_die)
    if isinstance(owner, _HeroInDuel):
        owner.is_rerolling = moment is Moment.REROLLED
    raise_moments(Occasion(moment, owner, foe, using))
    return events


def burn_hero(run: Run, points: int) -> list[Event]:
    events: list[Event] = []
    _HeroInDuel(run, events).bleed(points)
    return events


def tell_blow(
    run: Run, attacker: Side, result: Strike, using: Bearer, before: tuple[Moment, ...] = ()
) -> list[Event]:
    """`before` are the attacker's moments that come with the blow, whether it hits or not."""
    events: list[Event] = []
    striker, target = _with_foe(run, attacker, events)
    first = [Occasion(moment, striker, target, using) for moment in before]
    if result.hit:
        hit = Occasion(Moment.HIT, striker, target, using, result.life_lost, result.critical)
        raise_moments(*first, hit, *after_wound(striker, target, result.life_lost, using))
    else:
        avoided = [Occasion(Moment.AVOID, target, striker)] if target.standing.defending else []
        raise_moments(*first, Occasion(Moment.MISS, striker, target, using), *avoided)
    return events


def tell_wound(run: Run, side: Side, life_lost: int) -> list[Event]:
    """For life that this side has lost to something other than a blow."""
    events: list[Event] = []
    victim, foe = _with_foe(run, side, events)
    raise_moments(*after_wound(foe, victim, life_lost))
    return events


def suffer_ailments(run: Run, side: Side) -> list[Event]:
    """As this side's turn ends: poison bites, a burn burns and dies down, and a chill wears off."""
    events: list[Event] = []
    victim, foe = _with_foe(run, side, events)
    if victim.standing.poisoned:
        raise_moments(*after_wound(foe, victim, victim.suffer_poison()))
    if victim.standing.burning and victim.is_alive:
        raise_moments(*after_wound(foe, victim, victim.suffer_burn(burn_kept_by(foe.bearers(None)))))
    condition = (run.character if side is Side.HERO else run.monster).condition
    condition.chill = max(0, condition.chill - 1)
    return events


def _with_foe(
    run: Run, side: Side, events: list[Event], chosen_die: int | None = None
) -> tuple[Party, Party]:
    hero, monster = _HeroInDuel(run, events, chosen_die), _MonsterInDuel(run, events)
    return (hero, monster) if side is Side.HERO else (monster, hero)
