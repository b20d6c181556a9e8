"""What each action of a duel is worth to the sensible bot, from the forecasts that a player is shown.

Every worth is in points of the hero's life.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.playtest.bots.turns import hand_worth
from game.rpg.abilities import Aid
from game.rpg.attributes import Attribute
from game.rpg.held_dice import HIGHEST_FACE, Demand
from game.rpg.items import Item
from game.rpg.odds import Odds
from game.systems.commands import Defend, UseItem
from game.systems.duel import forecast
from game.systems.duel.forecast import SkillOption
from game.systems.duel.spending import Deployment, counted_faces
from game.systems.effects import actions
from game.systems.effects.foresight import Outlook
from game.systems.effects.moments import Reaction
from game.systems.effects.twists import TWISTS
from game.systems.run.state import Run

FIGHT_COST_SHARE = 0.42
"""Of the hero's life: what a whole ordinary fight is expected to cost."""
ROUNDS_IN_A_FIGHT = 4
CHAMPION_COST_FACTOR = 1.4
KING_COST_FACTOR = 2.0
DEATH_COST_IN_LIVES = 4.0
DAMAGE_PER_HELD_PIP = 0.9
PIPS_PER_REROLL = 2.2
SAVED_SPELL_SHARE = 0.8
PIERCING_SHARE = 0.75
"""Life that is taken past the armour index is wasted unless the rest of it goes the same way."""
ABSORBED_SHARE = 0.35
KEPT_ITEM_FIGHTS = 0.3
GUARD_INDEX = 2
ATTACK_POINT_FIGHTS = 0.1
PUT_OFF_DANGER_SHARE = 0.6
LOW_SHARE_OF_LIFE = 0.4
LEVEL_COST_SHARE = 0.15
BURNT_PER_POINT = 1.5
CHILL_ROUNDS = 0.25
TEMPO_ROUNDS = 0.25
"""What a turn of chill, and each effect that wants tempo, is worth in rounds of the fight."""


class Appraised(NamedTuple):
    worth: float
    action: Deployment
    kill_chance: float = 0.0


class _Danger(NamedTuple):
    cost: float
    death_chance: float


class Appraisal:
    """Of one turn."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._hero, self._monster = hero, monster = run.character, run.monster
        self._max_life = hero.max_life
        self.coming = forecast.intent(run)
        factor = (
            KING_COST_FACTOR if monster.species.is_king else CHAMPION_COST_FACTOR if monster.champion else 1
        )
        self._fight = FIGHT_COST_SHARE * factor * self._max_life
        self._death = DEATH_COST_IN_LIVES * self._max_life
        self._round = self._fight / ROUNDS_IN_A_FIGHT
        self._toughness = monster.life + monster.armour_index
        self._per_damage = self._fight / (monster.max_life + monster.max_armour_index)
        self.share_left = self._toughness * self._per_damage / self._fight
        self.pip = DAMAGE_PER_HELD_PIP * self._per_damage
        self.open_danger = self._danger(self.coming.odds, hero.life, hero.armour_points)
        self._tempo = self._worth_of_tempo()
        self._goals = self._spells_to_save_for()
        self._hands: dict[tuple[int, ...], float] = {}
        self._guards: dict[tuple[int, ...], float] = {}

    def hand(self, faces: Iterable[int | None]) -> float:
        """None stands for a die that is still to be rolled."""
        if not self._run.held.faces:
            return 0
        kept = tuple(sorted(filter(None, faces)))
        saved = sum(worth * hand_worth.readiness(demand, kept) for demand, worth in self._goals)
        return self.pip * hand_worth.pips(kept) + saved

    def hand_without(self, places: tuple[int, ...]) -> float:
        if places not in self._hands:
            self._hands[places] = self.hand(
                f for at, f in enumerate(self._run.held.faces) if at not in places
            )
        return self._hands[places]

    @property
    def is_menacing(self) -> bool:
        """Whether the coming move could be worth a good die in defence."""
        return self.coming.overreaches or self.open_danger.cost > self._round

    def may_need(self, item: Item) -> bool:
        if item.heals:
            return self.open_danger.death_chance > 0 or self._hero.life < LOW_SHARE_OF_LIFE * self._max_life
        return not item.aid or self.share_left > 1 - 1 / ROUNDS_IN_A_FIGHT

    def skill(self, option: SkillOption) -> Appraised:
        skill, blow, odds = option.skill, option.skill.blow, option.odds
        worth, kill_chance = self._blow(option, odds) if odds else (0.0, 0.0)
        lands = odds.hit_chance if odds else 1
        danger, healed = self.open_danger.cost, 0
        if skill.aid:
            healed = self._healing(skill.aid)
            worth += self._boost(skill.aid) + healed * (1 + self._thirst) - self._hero.healing_from(skill.aid)
            danger = self._danger(self.coming.odds, self._hero.life + healed, self._hero.armour_points).cost
        if skill.guards:
            danger = self._guard(counted_faces(self._run, option.command))
        riders = self.outlook(option.outlook)
        if blow and not self._monster.defending:
            riders += self._poisoning(max(0, blow.poison - self._monster.condition.poison))
            riders += max(danger, self._round / 2) * (blow.stuns and not self._monster.condition.stunned)
        worth += (1 - kill_chance) * (lands * riders - danger)
        # A skill that is used now is not there for a better die, unless the fight is nearly over.
        worth -= skill.recharge_turns * self._per_damage * min(1, self.share_left) / ROUNDS_IN_A_FIGHT
        return Appraised(worth + self._spending(option.command), option.command, kill_chance)

    def defence(self, action: Defend) -> Appraised:
        faces = self._run.held.at(action.dice)
        worth = self.outlook(forecast.guard_outlook(self._run, faces))
        if self.coming.odds:
            worth += self._rerolls(self._run.content.values.hand.unplayed_parry_percent / 100)
        # The monster's index mends while the hero waits, and its patience wears thin.
        waiting = (
            self._per_damage + self._round * self._run.duel.rounds / self._monster.species.patience_rounds
        )
        if not self.coming.move.is_heavy:
            # A hero whom a plain blow could kill will be no safer next turn.
            waiting += PUT_OFF_DANGER_SHARE * self._death * self.open_danger.death_chance
        return Appraised(worth - waiting - self._guard(faces) + self._spending(action), action)

    def item(self, item: Item, action: UseItem) -> Appraised:
        """A potion heals as much after the fight, so it is the danger that it averts that counts for it."""
        hero, kills = self._hero, item.damage >= self._monster.life
        healed = self._healing(item.aid) if item.aid else 0
        danger = self._danger(self.coming.odds, hero.life + healed, hero.armour_points).cost
        if item.aid and item.heals:
            worth = healed * (1 + self._thirst) - hero.healing_from(item.aid) - danger
        elif item.aid:
            worth = self._boost(item.aid) - danger - self._kept_item / 4
        else:
            worth = self._piercing(item.damage) + self._round * kills - self._kept_item
            worth -= 0 if kills or item.stuns else danger
        return Appraised(worth + self._spending(action), action, kills)

    def outlook(self, outlook: Outlook) -> float:
        """Of the hero's own effects."""
        lasts = min(1, ROUNDS_IN_A_FIGHT * self.share_left / 2)
        return (
            (outlook.damage + BURNT_PER_POINT * outlook.burn * lasts) * self._per_damage
            + (self._poisoning(outlook.poison) if outlook.poison > 0 else 0)
            + outlook.chill * CHILL_ROUNDS * self._round * lasts
            + outlook.barrier * (1 - ABSORBED_SHARE) * lasts
            + self._reactions(outlook.reactions)
        )

    def _reactions(self, reactions: tuple[Reaction, ...]) -> float:
        """Those that an outlook does not sum up."""
        worth = 0.0
        for reaction in reactions:
            amount = reaction.amount
            match reaction.action:
                case actions.counter:
                    worth += amount / 100 * self._round
                case actions.rally:
                    worth += amount * ATTACK_POINT_FIGHTS * self._fight * self.share_left
                case actions.heal | actions.mend:
                    worth += min(amount, self._max_life - self._hero.life)
                case actions.regain_shield:
                    most = self._hero.max_armour_index
                    worth += (1 - ABSORBED_SHARE) * min(most * amount / 100, most - self._hero.armour_index)
                case actions.bleed:
                    worth -= amount * self._max_life / self._hero.life
                case actions.gain_reroll:
                    worth += self._rerolls(amount)
                case _ if reaction.effect.do in TWISTS:
                    worth += amount * self.pip / 3
        return worth

    @property
    def _thirst(self) -> float:
        """What a point of healing is worth beyond itself, with little life and much of the fight left."""
        lack = max(0, 1 - self._hero.life / self._max_life / LOW_SHARE_OF_LIFE)
        return DEATH_COST_IN_LIVES * lack * min(1, self.share_left + self._monster.phases_left)

    @property
    def _kept_item(self) -> float:
        return 0 if self._monster.species.is_king else KEPT_ITEM_FIGHTS * FIGHT_COST_SHARE * self._max_life

    def _spending(self, action: Deployment) -> float:
        toll = forecast.toll(self._run, action)
        worth = self.hand_without(action.dice) - toll - self._death * (toll >= self._hero.life)
        return worth + self._tempo * self._chance_of_tempo_after(action) if self._tempo else worth

    def _worth_of_tempo(self) -> float:
        """Of being in tempo on the next turn."""
        effects = (effect for bearer in self._hero.own_bearers() for effect in bearer.effects)
        rounds = TEMPO_ROUNDS * sum(bool(effect.proviso.in_tempo) for effect in effects)
        return rounds * self._round * max(0, min(1, 2 * self.share_left - 1 / 2))

    def _chance_of_tempo_after(self, action: Deployment) -> float:
        spent = max(counted_faces(self._run, action), default=0)
        kept = (face for place, face in enumerate(self._run.held.faces) if place not in action.dice)
        return 1 if max(kept, default=0) >= spent else (HIGHEST_FACE + 1 - spent) / HIGHEST_FACE

    def _blow(self, option: SkillOption, odds: Odds) -> tuple[float, float]:
        """Its worth, and its chance to kill."""
        pierces = bool(option.skill.blow and option.skill.blow.pierces)
        life = self._monster.life - option.further_harm
        fatal = life if pierces or life <= 0 else life + self._monster.armour_index - option.further_damage
        fatal = max(1, fatal)
        kill_chance = odds.chance_of_at_least(fatal)
        short = odds.mean - odds.mean_beyond(fatal) - fatal * kill_chance
        worth = self._piercing(short) if pierces else short * self._per_damage
        worth += self._piercing(option.further_harm) * (odds.hit_chance - kill_chance)
        return worth + kill_chance * (self._toughness * self._per_damage + self._round / 2), kill_chance

    def _piercing(self, life: float) -> float:
        monster = self._monster
        life = min(life, monster.life)
        share = 1 if life == monster.life else PIERCING_SHARE
        return self._per_damage * life * (1 + share * monster.armour_index / monster.life)

    def _poisoning(self, points: int) -> float:
        now = self._monster.condition.poison
        bites = sum(range(now + 1, now + points + 1))
        return PIERCING_SHARE * self._piercing(bites)

    def _rerolls(self, count: float) -> float:
        room = self._run.content.values.hand.most_rerolls - self._run.held.rerolls
        return min(count, room) * PIPS_PER_REROLL * self.pip

    def _healing(self, aid: Aid) -> int:
        return min(self._hero.healing_from(aid), self._max_life - self._hero.life)

    def _boost(self, aid: Aid) -> float:
        used = {weapon.kind.attribute for weapon in self._hero.hands.values()} | {Attribute.CON}
        points = aid.attack + aid.defence + sum(aid.attributes.get(each, 0) for each in used)
        return points * ATTACK_POINT_FIGHTS * self._fight * max(0, self.share_left - 1 / ROUNDS_IN_A_FIGHT)

    def _guard(self, faces: tuple[int, ...]) -> float:
        """The danger that is left behind a guard, less what a miss would bring."""
        if faces not in self._guards:
            hero, odds = self._hero, forecast.odds_against_guard(self._run, faces)
            index = min(hero.max_armour_index, hero.armour_index + GUARD_INDEX) + hero.condition.barrier
            danger = self._danger(odds, hero.life, index, defending=True).cost
            if odds:
                reward = self.outlook(forecast.avoidance_outlook(self._run, faces)) * self.coming.move.hits
                danger -= (1 - odds.hit_chance) * (self._round * self.coming.overreaches + reward)
            self._guards[faces] = danger
        return self._guards[faces]

    def _danger(self, odds: Odds | None, life: int, index: int, *, defending: bool = False) -> _Danger:
        coming, blow = self.coming, self.coming.move.blow
        life -= self._hero.condition.poison + coming.sure_harm
        cost, death_chance = 0.0, float(life <= 0)
        if odds and blow:
            hits, index = coming.move.hits, 0 if blow.pierces else index
            further = 0 if defending else coming.further_harm
            lost = odds.mean_beyond(index // hits)
            cost = hits * (lost + ABSORBED_SHARE * (odds.mean - lost) + odds.hit_chance * further)
            death_chance = max(death_chance, odds.chance_of_at_least(-(-(life + index) // hits) - further))
            if not defending:
                cost += sum(range(blow.poison + 1)) + LEVEL_COST_SHARE * self._max_life * coming.drains_level
                cost += PIPS_PER_REROLL * self.pip * len(coming.on_hit)
        # Life is dearer the less of it there is.
        dearness = 1.5 - min(1, life / self._max_life) / 2
        return _Danger(dearness * cost + self._death * death_chance, death_chance)

    def _spells_to_save_for(self) -> list[tuple[Demand, float]]:
        """Those that want several dice, with what it is worth to have them at hand."""
        spells = [s for s in self._hero.skills if s.blow and not s.reads_its_dice and s.wants.count > 1]
        options = [forecast.skill_option(self._run, spell, None, ()) for spell in spells]
        return [
            (option.skill.wants, SAVED_SPELL_SHARE * min(self._fight, option.odds.mean * self._per_damage))
            for option in options
            if option.odds
        ]
