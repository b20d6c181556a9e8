"""A fight by turns. The rules settle a round at once; this scene then acts its events out one by one."""

from collections import deque
from functools import partial
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.core.events import Event
from game.engine.controls import Device
from game.engine.signals import Pressed, Signal
from game.rpg.gear import Armour, Gear, Hand, Weapon
from game.scenes.play.duel import panels
from game.scenes.play.duel.actions import ActionButton, ActionMenu
from game.scenes.play.duel.cast import DuelCast, DuelParry
from game.scenes.play.duel.hand_controls import (
    REROLL_BUTTON,
    DieButton,
    dice_in_tempo,
    die_buttons,
    next_die,
    place_to_reroll,
)
from game.scenes.play.duel.prospect_panel import ProspectPanel, prospect_panel
from game.scenes.play.exploring import desk
from game.scenes.play.play_scene import PlayScene
from game.scenes.play.remembering import Remembered
from game.scenes.play.session import Session
from game.scenes.play.sounds import play_sound_of
from game.systems import events
from game.systems.commands import Attack, BeginDuel, Command, Defend, Reroll, UseItem
from game.systems.duel.casting import can_parry, duel_music
from game.systems.duel.forecast import Intent, intent
from game.systems.duel.spending import Deployment, good_dice
from game.systems.events import Side
from game.systems.playthrough import Phase
from game.systems.rules import Situation
from game.view import palette
from game.view.duel.cascade import Triggered, in_cascades
from game.view.duel.dice import SUM_PANEL
from game.view.duel.narration import narrate
from game.view.duel.stage import DiceRolled, Stage
from game.view.ui import frames, lettering
from game.view.ui.relic_tips import relic_spots
from game.view.ui.widgets import Button, Widget
from game.view.ui.wording import name_of_loot

NOTICE_SECONDS = 1.2
PILOT_WAIT_SECONDS = 0.3
_PHASE_CARD_SECONDS = 1.4
_LOG_LINES = 6
_TURN_PLAQUE = Rect(270, 4, 100, 22)
_HINT_TOP = 38
_HINT_WIDTH_PX = 212
"""Any wider, and it would lie on the monster's rules."""
_BEFORE_A_PARRIED_BLOW = (events.HandChanged, events.Defended, events.Parried, events.MoveMade, Triggered)
_BEFORE_A_CASCADE_SECONDS = 0.2
"""The sum of the blow stays in view while the cascade runs, so it needs no pause of its own."""
_HINTS_TO_READ = ("tempo", "armour")
"""They ask for nothing, so any action puts them away."""


class _Turn(NamedTuple):
    """What the player chooses from. Forecasts run the hero's effects for real, too slow for every frame."""

    coming: Intent
    intent_area: Rect
    menu: list[Widget]
    figures: list[Widget]


class TurnCombat(PlayScene):
    name = "turn_combat"
    controls = (*PlayScene.controls, ActionButton, DieButton)
    tip_area = Rect(desk.ACTION_AREA.x, 335, desk.ACTION_AREA.width, 20)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._monster = self.run.monster
        self._place = (self.run.floor, self.say(f"region.{self.run.region}.name"))
        self._stage = Stage(self.run, self._monster)
        self._queue: deque[Event] = deque()
        self._wait_seconds = 0.0
        """Below zero, how long ago the wait ended. What follows starts that far in, at any frame rate."""
        self._log: list[str] = []
        self._round = self.run.duel.rounds + 1
        self._acting: Side | None = Side.HERO if self.run.duel.begun else None
        self._hand = Hand.RIGHT
        self.chosen_die: int | None = None
        """Until the player picks one, each action takes the die that suits it."""
        self._growth = self._growth_now()
        self._rules = panels.fight_rules_of(self._monster, self.context.text)
        self.won_gear: Gear | None = None
        """What a champion has dropped, for the room to offer once the fight is over."""
        self._early_press: Pressed | None = None
        self._is_opening = self._is_parrying = False
        self._considered: tuple[int, int] | None = None
        """The action that last had the focus, so that its prospects stay while the focus goes to them."""
        self._prospects: ProspectPanel | None = None
        self._controls = self._fresh_controls()
        self._remembered_turn = Remembered(session, self._describe_turn)
        self.context.play_music(duel_music(self.run))
        if session.play.situation is Situation.DUEL_NOTICE:
            key = self._monster.species.key
            self.announce(self.say(f"{key}.name"), self.say(f"{key}.about"), NOTICE_SECONDS)

    @property
    def is_choosing(self) -> bool:
        is_showing = self._queue or self._wait_seconds > 0
        return not is_showing and self.session.play.situation is Situation.DUEL

    @property
    def keeps_time(self) -> bool:
        return super().keeps_time or not self.is_choosing

    def act(self, command: Command, late_seconds: float = 0.0) -> None:
        if isinstance(command, UseItem) and not self.session.pilot:
            command = replace(command, dice=good_dice(self.run, command, self.chosen_die))
        self._round = self.run.duel.rounds + 1
        self._controls = self._turn().menu if self.run.duel.begun else self._controls
        self._is_opening = isinstance(command, BeginDuel)
        self._is_parrying = isinstance(command, Defend) and command.parry is not None
        self.chosen_die = self._prospects = None
        self._stage.tray.raised = self._stage.tray.in_tempo = ()
        self._wait_seconds = max(self._wait_seconds, -late_seconds)
        bearers = {bearer.key: bearer for bearer in self.run.character.own_bearers()}
        for event in in_cascades(self.session.send(command), bearers):
            self._queue.extend([DiceRolled(event), event] if isinstance(event, events.Struck) else [event])
        self._show_events()

    def widgets(self) -> list[Widget]:
        """While a round is being shown they stay as they were, or they would give its end away."""
        if not self.is_choosing:
            return self._controls
        turn, area = self._turn(), self._stage.sum_area(self.context.text)
        return [
            *turn.menu,
            *turn.figures,
            *([Widget(area=area, tip=self.say("combat.dice_tip"))] if area else []),
            *relic_spots(self._stage.relics, self.run.ledger, self.context.text),
            *([self._prospects] if self._prospects else []),
        ]

    def handle(self, signal: Signal) -> None:
        if self.handle_common(signal):
            return
        if not isinstance(signal, Pressed) or self.is_choosing:
            self._handle_choice(signal)
        elif not signal.repeated:
            self._skip(signal)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._stage.update(seconds)
        self._wait_seconds -= seconds
        self._show_events()
        if self._queue or self._wait_seconds > 0:
            return
        self._stage.drop_guard()
        self._stage.settle()
        if self.is_choosing:
            self._stage.give_way(self._turn().intent_area)
        session = self.session
        if session.is_over or session.play.phase is not Phase.DUEL:
            self.leave()
        elif session.play.situation is Situation.DUEL_NOTICE and self.seconds < NOTICE_SECONDS:
            self._wait_seconds = 0.0
        elif session.pilot:
            if (late_seconds := -self._wait_seconds - PILOT_WAIT_SECONDS) >= 0:
                self._acting = self._acting and Side.HERO
                self.act(session.pilot.command(session.play), late_seconds)
        elif session.play.situation is Situation.DUEL_NOTICE:
            self.act(BeginDuel())
        else:
            self._await_choice()

    def paint(self, canvas: pygame.Surface) -> None:
        run, text = self.run, self.context.text
        self._stage.draw_scene(canvas, self.shown_settings)
        if self._prospects:
            self._prospects.paint(canvas)
        self._stage.draw_figures(canvas, text)
        desk.paint_place(canvas, text, *self._place)
        panels.paint_monster_panel(canvas, self._monster, text)
        panels.paint_rules(canvas, self._rules)
        glowing = self._prospects.keys if self._prospects else ()
        self._stage.relics.draw(canvas, flashes=self.shown_settings.flashes, glowing=glowing)
        self._stage.pops.draw(canvas)
        if self._acting:
            self._paint_turn(canvas, self._acting)
        gauges, heading = self._stage.gauges(Side.HERO), self.say("combat.round", round=self._round)
        area = desk.paint_desk(
            canvas, run, text, gauges.life, heading, growth=self._growth, max_life=gauges.max_life
        )
        wrapped = [line for entry in self._log[-_LOG_LINES:] for line in lettering.wrap(entry, area.width)]
        lines = wrapped[-_LOG_LINES:]
        for number, line in enumerate(lines):
            style = lettering.BODY if number >= len(lines) - 3 else lettering.FAINT
            lettering.write(canvas, line, area.x, area.y + number * lettering.LINE_PX, style)
        if self.is_choosing:
            coming, intent_area, *_ = self._turn()
            panels.paint_intent(canvas, coming, text, intent_area)
            # A sum of several steps reaches up to the hint's place, for a moment.
            if (self._stage.sum_area(text) or SUM_PANEL).top >= SUM_PANEL.top - lettering.LINE_PX:
                self.draw_hint(canvas, self._hints(coming), _HINT_TOP, _HINT_WIDTH_PX)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        if len(self.run.character.hands) > 1 and self.is_choosing:
            area = desk.hand_area(self._hand)
            pygame.draw.rect(canvas, palette.CYAN3, area.inflate(-2, -2), 1)
            other = desk.hand_area(self._other_hand())
            frames.key_cap(canvas, self.context.prompt("skill") or "·", other.centerx, other.bottom + 1)

    def _await_choice(self) -> None:
        self._round, self._acting = self.run.duel.rounds + 1, Side.HERO
        widgets = self.widgets()
        tray, focused = self._stage.tray, self.focused(widgets)
        tray.settle()
        chosen = () if self.chosen_die is None else (self.chosen_die,)
        tray.raised = focused.dice if isinstance(focused, ActionButton) and focused.dice else chosen
        self._consider(widgets, focused)
        if pressed := self._early_press:
            self._early_press = None
            self._handle_choice(pressed)

    def _consider(self, widgets: list[Widget], focused: Widget | None) -> None:
        """Show what the hero's effects would make of the action in focus."""
        run, stage = self.run, self._stage
        if isinstance(focused, ActionButton):
            self._considered = focused.area.topleft
        actions = [each for each in widgets if isinstance(each, ActionButton)]
        action = next((each for each in actions if each.area.topleft == self._considered), actions[0])
        corner = (stage.relics.filled.left, stage.relics.filled.bottom + 2)
        self._prospects = prospect_panel(action.prospects(), corner, run.content, self.context.text)
        stage.tray.in_tempo = dice_in_tempo(run, run.content.skills.get(str(action.subject)))
        stage.pops.give_way([each.area for each in (*widgets, self._prospects) if each])

    def _handle_choice(self, signal: Signal) -> None:
        actions = signal.actions_in_menus if isinstance(signal, Pressed) and not signal.repeated else ()
        if "skill" in actions:
            self._pick_hand(self._other_hand())
        elif "next_die" in actions and self.run.held.faces:
            self._choose_die(next_die(self.run.held, self.chosen_die, self._stage.tray.raised))
        elif self.is_choosing or not isinstance(signal, Pressed):
            super().handle(signal)

    def _show_events(self) -> None:
        while self._queue and self._wait_seconds <= 0:
            event = self._queue.popleft()
            play_sound_of(event, self.context)
            self._perform(event)

    def _skip(self, pressed: Pressed) -> None:
        """Each press hurries on to the next blow; at the opening notice, it begins the fight.

        Once "Your turn" shows, a press is also a choice. So is an action's own key during the notice, unless
        the monster then moves first: the player has yet to see what it did.
        """
        was_announced = self._acting is Side.HERO
        if self.session.play.situation is Situation.DUEL_NOTICE:
            self.announce("", seconds=0)
            self.act(BeginDuel())
        is_opening = self._acting is Side.HERO and self._is_opening
        if is_opening and (was_announced or self._has_own_key(pressed)):
            self._early_press = pressed
        self._wait_seconds = 0.0
        while self._queue and not isinstance(self._queue[0], events.Struck | events.Fell | events.PhaseBegan):
            self._perform(self._queue.popleft())
            self._wait_seconds = 0.0

    def _has_own_key(self, pressed: Pressed) -> bool:
        return any(
            isinstance(each, ActionButton) and each.shortcut == pressed.control for each in self._controls
        )

    def _perform(self, event: Event) -> None:
        lasts = self._stage.perform(event, self.context.text)
        if isinstance(event, events.Struck) and self._queue and isinstance(self._queue[0], Triggered):
            lasts = min(lasts, _BEFORE_A_CASCADE_SECONDS)
        self._log += narrate(event, self.context.text)
        self._is_parrying &= not isinstance(event, DiceRolled)
        if not (self._is_parrying and isinstance(event, _BEFORE_A_PARRIED_BLOW)):
            self._wait_seconds += lasts
        match event:
            case events.DuelBegan(first):
                self._acting = first
            case events.MoveMade():
                self._acting = Side.MONSTER
            case events.ExperienceGained() | events.LevelDrained():
                self._growth = self._growth_now()
            case events.PhaseBegan(phase):
                self._rules = panels.fight_rules_of(self._monster, self.context.text)
                self.announce(
                    self.say(f"{phase.key}.name"), self.say(f"{phase.key}.about"), _PHASE_CARD_SECONDS
                )
            case events.LootGained(Weapon() | Armour() as gear):
                self.won_gear = gear
                dropped = self.say("gear_trait.dropped", gear=name_of_loot(gear, self.context.text))
                self.context.notices.show(dropped)
            case events.ItemDropped():
                self.context.notices.show(narrate(event, self.context.text)[0])

    def _paint_turn(self, canvas: pygame.Surface, side: Side) -> None:
        colours = (palette.WOOD1, palette.GOLD1) if side is Side.HERO else (palette.RED1, palette.RED3)
        frames.panel(canvas, _TURN_PLAQUE, *colours)
        turn, width = self.say(f"combat.turn_{side}"), _TURN_PLAQUE.width - 12
        lettering.write(canvas, turn, _TURN_PLAQUE.centerx, 11, lettering.HEADING, lettering.CENTRE, width)

    def _hints(self, coming: Intent) -> list[str]:
        held = self.run.held
        wanted = {
            "attack": True,
            "defend": coming.overreaches,
            "tempo": self._stage.tray.in_tempo and self.run.character.condition.last_die,
            "armour": self._monster.armour_index and self.run.duel.rounds,
            "die": held.faces,
            "reroll": held.rerolls,
        }
        return [hint for hint, is_apt in wanted.items() if is_apt]

    def _growth_now(self) -> tuple[int, int, int]:
        hero = self.run.character
        return hero.level, hero.experience, hero.next_level_cost

    def _other_hand(self) -> Hand:
        return Hand.LEFT if self._hand is Hand.RIGHT else Hand.RIGHT

    def _pick_hand(self, hand: Hand) -> None:
        if hand in self.run.character.hands:
            self._hand = hand
            self.context.mixer.play("equip")

    def _choose_die(self, place: int) -> None:
        self.session.follow_hint("die")
        self.context.mixer.play("die_pick")
        self.chosen_die = None if place == self.chosen_die else place

    def _turn(self) -> _Turn:
        run, hero = self.run, self.run.character
        means = (run.held, hero.relics, [*hero.skills], {**hero.hands}, {**hero.recharging})
        return self._remembered_turn(self.chosen_die, self._hand, means)

    def _describe_turn(self) -> _Turn:
        run, text = self.run, self.context.text
        coming = intent(run, self.chosen_die)
        area = panels.intent_area(coming, text, self._stage.monster_top(), self._rules)
        dice = die_buttons(run, text, self.chosen_die, self._choose_die)
        figures = panels.duel_figures(run, coming, text, area)
        return _Turn(coming, area, self._fresh_controls(), [*dice, *self._reroll_button(), *figures])

    def _fresh_controls(self) -> list[Widget]:
        shows_keys = self.context.input.device is not Device.PAD
        menu = ActionMenu(
            self.run, self.context.text, self._hand, self.chosen_die, shows_keys, self._play, self.open_pack
        )
        return [
            *menu.buttons(),
            *desk.desk_widgets(self.run, self.context.text, self.open_pack, self._pick_hand),
        ]

    def _reroll_button(self) -> list[Button]:
        held = self.run.held
        if not held.rerolls:
            return []
        place = place_to_reroll(held, self.chosen_die)
        return [
            Button(
                area=REROLL_BUTTON,
                icon="interface/reroll",
                label=self.say("combat.reroll", face=held.faces[place], count=held.rerolls),
                tip=self.say("combat.reroll_tip", count=held.rerolls),
                shortcut="reroll",
                key_label=self.context.prompt("reroll"),
                act=partial(self._reroll, place),
            )
        ]

    def _reroll(self, place: int) -> None:
        self.session.follow_hint("reroll")
        self.act(Reroll(place))

    def _play(self, action: Deployment) -> None:
        shown = filter(self.session.wants_hint, self._hints(self._turn().coming))
        if (hint := next(shown, "")) in _HINTS_TO_READ:
            self.session.follow_hint(hint)
        self.session.follow_hint("defend" if isinstance(action, Defend) else "attack")
        stack, in_rhythm = self.context.stack, self.context.settings.rhythm_casts
        self._stage.clear_dice()
        self._stage.tray.raised = action.dice
        if in_rhythm and isinstance(action, Attack) and self.run.content.skills[action.skill].cast_in_rhythm:
            stack.push(DuelCast(self.session, lambda played: self.act(replace(action, cast=played))))
        elif in_rhythm and isinstance(action, Defend) and can_parry(self.run):
            spot = self._stage.brace_for_parry()
            stack.push(DuelParry(self.session, lambda played: self.act(replace(action, parry=played)), spot))
        else:
            self.act(action)
