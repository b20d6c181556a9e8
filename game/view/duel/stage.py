"""The two fighters on their stage. It acts out one event at a time, and says how long each takes."""

import pygame
from msgspec.structs import replace
from pygame import Rect, Vector2

from game.core.events import Event
from game.core.text import Catalogue
from game.rpg.monsters import Monster
from game.storage.settings import Settings
from game.systems import events
from game.systems.events import DiceChange, Gauges, Side
from game.systems.run.setup import LAST_FLOOR
from game.systems.run.state import Run
from game.view import palette
from game.view.duel.actor import CHEST_PX, FEET, Actor
from game.view.duel.ailments import AILMENTS, ailments_of
from game.view.duel.cascade import Triggered
from game.view.duel.dice import ATTACK_DIE_SPOT, draw_dice, sum_area
from game.view.duel.gauges import draw_gauges
from game.view.duel.hand import FLIGHT_SECONDS, TUMBLE_SECONDS, Tray
from game.view.duel.pops import Pops
from game.view.duel.sum_steps import sum_steps
from game.view.duel.yields import yield_of
from game.view.particles import Particles, Shake
from game.view.scenery import StageBackdrop
from game.view.ui import lettering
from game.view.ui.bearers import icon_of_bearer, name_of_bearer, name_of_effect
from game.view.ui.relic_strip import RelicStrip
from game.view.ui.relic_tips import TURN_FLOOR_STRIP

STAGE = Rect(0, 0, 640, 253)

_SUM_SECONDS = 1.2
"""Beside a hand of dice, those of the last blow must not stay to be taken for part of it."""
_SUM_STEP_SECONDS = 0.5
_STATUS_EFFECTS = {
    "poisoned": "poison",
    "stunned": "thunder",
    "burning": "fire",
    "chilled": "frost",
    "barrier": "block",
}
_MOVE_EFFECTS = {
    "heavy": "heavy_slash",
    "pierce": "pierce",
    "spell": "arcane",
    "drain": "arcane",
    "flurry": "cross_slash",
}


class DiceRolled(Event, frozen=True):
    """Shown before each blow lands, so that the dice have time to tumble."""

    struck: events.Struck


class Stage:
    def __init__(self, run: Run, monster: Monster) -> None:
        self._run = run
        self._monster = monster
        self._region, self._variant = run.region, run.room_id
        if run.floor == LAST_FLOOR:
            # The first stage of the last region is the throne itself.
            self._variant = 0 if monster.species.is_king else 1 + run.room_id % 2
        self._backdrop: StageBackdrop | None = None
        self._actors = {Side.HERO: Actor(run, run.character), Side.MONSTER: Actor(run, monster)}
        self.tray = Tray(run.held, self._chest(Side.MONSTER))
        self.relics = RelicStrip(TURN_FLOOR_STRIP, run.character, run.content.relic_families)
        self.pops = Pops()
        self._swaying: list[str] = []
        self._phases_left = monster.phases_left
        self._particles = Particles()
        self._words = Particles()
        self._shake = Shake()
        self._seconds = self._sum_read_at = 0.0
        self._effect = "slash"
        self._dice: DiceRolled | events.Struck | None = None

    def gauges(self, side: Side) -> Gauges:
        return self._actors[side].gauges

    def monster_top(self) -> int:
        return self._actors[Side.MONSTER].top

    def sum_area(self, text: Catalogue) -> Rect | None:
        return sum_area(self._struck, text) if self._struck else None

    def settle(self) -> None:
        """Once a round has been shown. No event tells of an ailment that wears off."""
        self._actors[Side.HERO].ailments = ailments_of(self._run.character)
        self._actors[Side.MONSTER].ailments = ailments_of(self._monster)

    def give_way(self, intent_area: Rect) -> None:
        """To the monster's next move. Above it, the name of the last would be taken for part of it."""
        self._words.give_way(intent_area.union(intent_area.move_to(top=STAGE.top)))
        self.pops.give_way([intent_area])

    def clear_dice(self) -> None:
        self._dice = None

    def brace_for_parry(self) -> tuple[int, int]:
        """The hero takes guard and the monster draws back. Returns where the blow will be met."""
        hero, monster = self._actors.values()
        hero.resting_pose, monster.resting_pose = "defend", "windup"
        x, y = self._chest(Side.HERO)
        return x + 34, y - 8

    def perform(self, event: Event, text: Catalogue) -> float:
        """Begin to show an event. Returns the seconds until the next may begin."""
        hero, monster = self._actors.values()
        self._follow(event)
        match event:
            case Triggered():
                self._trigger(event, text)
                return event.seconds
            case events.Swayed(keys):
                self._sway(keys)
            case events.SkillUsed(skill):
                self._effect, hero.resting_pose = skill.staging.picture, "idle"
                self.tray.destination = Vector2(ATTACK_DIE_SPOT if skill.blow else self._chest(Side.HERO))
                self._swaying = []
                hero.strike_pose("idle" if skill.blow else "cast")
                return 0.0 if skill.blow else 0.1
            case events.HandChanged():
                return self._change_hand(event, text)
            case events.Parried():
                self._particles.burst(*self._chest(Side.HERO), palette.GOLD3, count=24, speed=170)
                self._say(Side.HERO, text("combat.parried"), lettering.HEADLINE, rise=44)
            case events.PhaseBegan():
                self._phases_left, self._dice = self._phases_left - 1, None
                monster.resting_pose = "idle"
                monster.strike_pose("attack")
                self._play("boost", Side.MONSTER)
                self._shake.jolt(7)
                return 1.4
            case events.CoinsChanged(amount):
                side = Side.MONSTER if amount > 0 else Side.HERO
                self._particles.burst(*self._chest(side), palette.GOLD3, count=abs(amount), speed=120)
                self._say(
                    side,
                    text("combat.coins", amount=f"{amount:+}"),
                    lettering.OUTLINED.coloured(palette.GOLD3),
                )
                return 0.25
            case events.MoveMade(move):
                self._effect, self._dice = _MOVE_EFFECTS.get(move.icon, ""), None
                self._swaying = []
                monster.resting_pose = "windup" if move.icon == "windup" else "idle"
                self._say(Side.MONSTER, text(f"move.{move.id}.name"), lettering.OUTLINED, rise=64)
                return 0.1 if move.blow else 0.35
            case DiceRolled(struck):
                self._dice = event
                attacker = monster if struck.gauges.side is Side.HERO else hero
                attacker.strike_pose("cast" if attacker is hero and struck.strike.plan.magic else "attack")
                return 0.2
            case events.Struck():
                return self._land(event, text)
            case events.Defended(bonus, gauges):
                if gauges.side is Side.HERO:
                    hero.resting_pose = "defend"
                self._play("block", gauges.side)
                self._say(
                    gauges.side,
                    text("combat.guard", bonus=bonus),
                    lettering.OUTLINED.coloured(palette.CYAN3),
                    rise=24,
                )
                return 0.2
            case events.Healed(life, gauges):
                self._play("heal", gauges.side)
                self._say(gauges.side, f"+{life}", lettering.BIG_NUMBER.coloured(palette.GREEN5))
                return 0.3
            case events.Hurt(life, by_poison, gauges, absorbed, by_burn) if by_poison or by_burn:
                self._bite("burning" if by_burn else "poisoned", gauges.side, absorbed + life)
                return 0.2
            case events.Hurt(life, _, gauges, absorbed):
                self._play(self._effect or "explosion", gauges.side)
                self._suffer(gauges.side, absorbed, life)
                return 0.25
            case events.ItemUsed(item):
                self._effect, hero.resting_pose = "thunder" if item.stuns else "explosion", "idle"
                hero.strike_pose("cast")
                return 0.25
            case events.StatusGained(side, status):
                self._play(_STATUS_EFFECTS.get(status, "boost"), side)
                self._say(
                    side, text(f"status.{status}.name"), lettering.OUTLINED.coloured(palette.GOLD3), rise=28
                )
                return 0.15
            case events.EffectActed(key, side):
                self._effect = "spark"
                self._say(
                    side, name_of_effect(key, text), lettering.OUTLINED.coloured(palette.GOLD3), rise=44
                )
                return 0.1
            case events.Fell(side):
                hero.resting_pose = "victory"
                self._actors[side].resting_pose = "fallen"
                self._actors[side].strike_pose("fallen")
                if side is Side.MONSTER:
                    self._particles.burst(
                        *self._chest(side), palette.STONE7, count=40, speed=150, seconds=0.7
                    )
                return 0.5 if side is Side.MONSTER else 1.2
            case events.Revived(by):
                hero.resting_pose = "idle"
                self._play("boost", Side.HERO)
                self._say(
                    Side.HERO,
                    text("realtime.revived", by=text(f"{by.key}.name")),
                    lettering.HEADLINE,
                    rise=40,
                )
                return 1.0
            case events.FlightTried(escaped):
                hero.resting_pose = "flee" if escaped else "idle"
                hero.strike_pose("flee" if escaped else "hurt")
                return 0.7
            case events.ExperienceGained(amount):
                self._say(
                    Side.HERO,
                    text("combat.experience", amount=amount),
                    lettering.OUTLINED.coloured(palette.GREEN5),
                    rise=30,
                )
                return 0.2
            case events.LevelGained(level):
                self._play("boost", Side.HERO)
                self._say(Side.HERO, text("hero.level_up", level=level), lettering.HEADLINE, rise=64)
                return 0.6
            case events.LevelDrained() | events.ItemStolen():
                words = "combat.drained" if isinstance(event, events.LevelDrained) else "combat.stolen"
                self._say(Side.HERO, text(words), lettering.HEADLINE.coloured(palette.RED4), rise=46)
                return 0.6
            case events.ItemDropped() | events.DuelBegan():
                return 0.25
        return 0.0

    def drop_guard(self) -> None:
        hero = self._actors[Side.HERO]
        if hero.resting_pose == "defend":
            hero.resting_pose = "idle"

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._particles.update(seconds)
        self._words.update(seconds)
        self.tray.update(seconds)
        self.relics.update(seconds)
        self.pops.update(seconds)
        is_stale = isinstance(self._dice, events.Struck) and self._seconds > self._sum_read_at
        if is_stale and self.tray.held.faces:
            self._dice = None
        self._shake.update(seconds)
        for actor in self._actors.values():
            actor.update(seconds)

    def draw_scene(self, canvas: pygame.Surface, settings: Settings) -> None:
        self._backdrop = self._backdrop or StageBackdrop(self._region, self._variant)
        self._backdrop.draw(canvas, self._seconds)
        for side in (Side.MONSTER, Side.HERO):
            self._actors[side].draw(canvas, flashes=settings.flashes)
        self._particles.draw(canvas)
        canvas.subsurface(STAGE).scroll(*self._shake.offset(settings.shake))

    def draw_figures(self, canvas: pygame.Surface, text: Catalogue) -> None:
        """The words, bars and dice in front of the scene."""
        self._words.draw(canvas)
        for side, actor in self._actors.items():
            lives = self._phases_left if side is Side.MONSTER else 0
            draw_gauges(canvas, actor.gauges, actor.trailing_life, actor.max_index, lives, text)
        if struck := self._struck:
            is_rolling = isinstance(self._dice, DiceRolled)
            draw_dice(canvas, struck, text, self._seconds if is_rolling else None, self._swaying)
        self.tray.draw(canvas)

    @property
    def _struck(self) -> events.Struck | None:
        return self._dice.struck if isinstance(self._dice, DiceRolled) else self._dice

    def _follow(self, event: Event) -> None:
        """Keep the bars and the ailments in step with what is shown."""
        if gauges := getattr(event, "gauges", None):
            self._actors[gauges.side].gauges = gauges
        elif isinstance(event, events.StatusGained):
            actor = self._actors[event.side]
            if event.status == "barrier":
                actor.gauges = replace(actor.gauges, barrier=actor.gauges.barrier + event.amount)
            elif event.status in AILMENTS:
                actor.ailments.add(event.status)

    def _sway(self, keys: tuple[str, ...]) -> None:
        content, bearers = self._run.content, self._run.character.own_bearers()
        self._swaying = [icon_of_bearer(bearer, content) for bearer in bearers if bearer.key in keys]
        for key in keys:
            self.relics.flash(key)

    def _trigger(self, step: Triggered, text: Catalogue) -> None:
        """Its pop has the figure, so nothing is written on the fighters."""
        bearer, outcome = step.bearer, step.outcome
        picture = icon_of_bearer(bearer, self._run.content)
        self.relics.flash(bearer.key)
        source = self.relics.area_of(bearer.key)
        self.pops.add(picture, name_of_bearer(bearer, text), yield_of(outcome), source, text)
        if outcome:
            self._follow(outcome)
        match outcome:
            case events.Hurt(_, by_poison, gauges, _, by_burn):
                self._play_seldom("fire" if by_burn else "poison" if by_poison else "spark", gauges.side)
                self._flinch(gauges.side, 2)
            case events.Struck(strike):
                self._actors[Side.HERO].strike_pose("attack")
                if strike.hit:
                    self._play_seldom("slash", Side.MONSTER)
                    self._flinch(Side.MONSTER, 3)
            case events.StatusGained(side, status):
                self._play_seldom(_STATUS_EFFECTS.get(status, "boost"), side)
            case events.Healed():
                self._play_seldom("heal", Side.HERO)
            case events.HandChanged():
                self.tray.show(outcome)

    def _bite(self, ailment: str, side: Side, damage: int) -> None:
        """A burn and a poison often bite together, so each has its own side of the victim."""
        x, y = self._chest(side)
        across, colour = (22, palette.COLOURS["lava"]) if ailment == "burning" else (-22, palette.GREEN5)
        self._play_seldom(_STATUS_EFFECTS[ailment], side)
        self._words.say(f"-{damage}", x + across, y + 8, lettering.BIG_NUMBER.coloured(colour))
        self._flinch(side, 2)

    def _flinch(self, side: Side, shake_px: float) -> None:
        if self._actors[side].may_flash("hurt"):
            self._actors[side].strike_pose("hurt")
        self._shake.jolt(shake_px)

    def _play_seldom(self, effect: str, side: Side) -> None:
        if self._actors[side].may_flash("effect"):
            self._play(effect, side)

    def _change_hand(self, event: events.HandChanged, text: Catalogue) -> float:
        self.tray.show(event)
        self.tray.destination = Vector2(self._chest(Side.HERO))
        if event.change is DiceChange.REROLL_GAINED:
            self._say(
                Side.HERO, text("combat.reroll_gained"), lettering.OUTLINED.coloured(palette.CYAN3), rise=12
            )
            return 0.0
        if event.change is DiceChange.SPENT:
            self._dice = None
            return FLIGHT_SECONDS
        return TUMBLE_SECONDS if event.by is Side.MONSTER or event.change is DiceChange.ROLLED else 0.1

    def _land(self, struck: events.Struck, text: Catalogue) -> float:
        strike, side = struck.strike, struck.gauges.side
        self._dice = struck
        self._sum_read_at = self._seconds + _SUM_SECONDS + _SUM_STEP_SECONDS * len(sum_steps(struck, text))
        if not strike.hit:
            self._say(side, text("combat.miss"), lettering.OUTLINED)
            return 0.35
        self._play(self._effect or ("arcane" if strike.plan.magic else "slash"), side)
        self._suffer(side, strike.absorbed, strike.life_lost)
        if strike.critical:
            self._say(side, text("combat.critical"), lettering.HEADLINE, rise=24)
            self._shake.jolt(6)
        # The sum of a blow at the hero stays in view while the player chooses.
        return 0.25 if side is Side.HERO else 0.5

    def _suffer(self, side: Side, absorbed: int, life: int) -> None:
        """Most of a monster's toughness is its armour index, so a blow to that is felt too."""
        if absorbed:
            self._particles.burst(*self._chest(side), palette.BLUE3, count=8 + absorbed, speed=130)
            self._say(side, f"-{absorbed}", lettering.BIG_NUMBER, rise=-20 * bool(life))
        if life:
            self._say(side, f"-{life}", lettering.BIG_NUMBER.coloured(palette.RED4))
        if life or (absorbed and side is Side.MONSTER):
            self._flinch(side, min(5, 1 + life / 3 + absorbed / 8))

    def _chest(self, side: Side) -> tuple[int, int]:
        return FEET[side][0], FEET[side][1] - CHEST_PX

    def _play(self, effect: str, side: Side) -> None:
        self._particles.play(effect, *self._chest(side), flipped=side is Side.HERO)

    def _say(self, side: Side, words: str, style: lettering.Style, rise: int = 0) -> None:
        x, y = self._chest(side)
        self._words.say(words, x, y - 30 - rise, style)
