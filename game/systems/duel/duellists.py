"""The hero and the monster of a duel, as effects see them, and the moments that a blow brings."""

from game.core.events import Event
from game.rpg.character import MIN_LEVEL
from game.rpg.damage import Strike
from game.rpg.effects import Bearer, FightKind, Moment, Standing
from game.rpg.fighter import Fighter, percent_rounded_up
from game.systems.effects.moments import raise_moments
from game.systems.effects.party import Occasion, Party, after_wound
from game.systems.events import (
    EffectActed,
    Gauges,
    Healed,
    Hurt,
    IndexRegained,
    ItemStolen,
    LevelDrained,
    Side,
    StatusGained,
)
from game.systems.run.deeds import DeedKind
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
        return self.fighter.standing

    @property
    def gauges(self) -> Gauges:
        return Gauges.of(self.side, self.fighter)

    def bearers(self, using: Bearer | None) -> list[Bearer]:
        return self.fighter.bearers(using)

    def rolls(self, percent: int) -> bool:
        return self.run.dice.percent(percent)

    def show(self, bearer: Bearer) -> None:
        self.events.append(EffectActed(bearer.key, self.side))

    def heal(self, points: int) -> None:
        if regained := self.fighter.heal(points):
            self.events.append(Healed(regained, self.gauges))

    def wound(self, points: int, by: Party) -> int:
        _, lost = self.fighter.take_damage(points, pierces=True)
        self.events.append(Hurt(lost, by_poison=False, gauges=self.gauges))
        return lost

    def regain_shield(self, percent: int) -> None:
        if self.fighter.regain_index(percent_rounded_up(self.fighter.max_armour_index, percent)):
            self.events.append(IndexRegained(self.gauges))


class _HeroInDuel(_Duellist):
    """Never stunned, since a player never loses a turn unwarned."""

    side = Side.HERO

    def __init__(self, run: Run, events: list[Event]) -> None:
        super().__init__(run, events)
        self.entity, self.fighter = run.hero, run.character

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

    def stun(self) -> None:
        self.fighter.condition.stunned = True
        self.events.append(StatusGained(self.side, "stunned"))


def tell(run: Run, side: Side, moment: Moment, using: Bearer | None = None) -> list[Event]:
    """Raise a moment for one side, and return what its effects did."""
    events: list[Event] = []
    raise_moments(Occasion(moment, *_with_foe(run, side, events), using))
    return events


def tell_blow(
    run: Run, attacker: Side, result: Strike, using: Bearer, before: tuple[Moment, ...] = ()
) -> list[Event]:
    """`before` are the attacker's moments that come with the blow, whether it hits or not."""
    events: list[Event] = []
    striker, target = _with_foe(run, attacker, events)
    first = [Occasion(moment, striker, target, using) for moment in before]
    if result.hit:
        hit = Occasion(Moment.HIT, striker, target, using, result.life_lost)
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


def _with_foe(run: Run, side: Side, events: list[Event]) -> tuple[Party, Party]:
    hero, monster = _HeroInDuel(run, events), _MonsterInDuel(run, events)
    return (hero, monster) if side is Side.HERO else (monster, hero)
