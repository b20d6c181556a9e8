"""A fight by turns. The rules settle a round at once; this scene then acts its events out one by one."""

from collections import deque
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.core.events import Event
from game.core.text import inked
from game.engine.controls import Device
from game.engine.signals import Pressed, Signal
from game.rpg.gear import Hand
from game.rpg.skills import SkillKind
from game.scenes.play.duel import panels
from game.scenes.play.duel.cast import DuelCast
from game.scenes.play.exploring import desk
from game.scenes.play.play_scene import PlayScene
from game.scenes.play.session import Session
from game.scenes.play.sounds import play_sound_of
from game.systems import events
from game.systems.commands import Attack, BeginDuel, Command, Defend, Flee
from game.systems.duel.casting import duel_music
from game.systems.duel.forecast import SkillOption, intent, skill_options
from game.systems.events import Side
from game.systems.playthrough import Phase
from game.systems.rules import Situation
from game.view import palette
from game.view.duel.dice import SUM_PANEL
from game.view.duel.narration import narrate
from game.view.duel.stage import DiceRolled, Stage
from game.view.ui import frames, lettering
from game.view.ui.widgets import Button, Widget, row

NOTICE_SECONDS = 1.3
PILOT_WAIT_SECONDS = 0.3
_LOG_LINES = 6
_SKILL_KEYS, _ACTION_KEYS = (1, 2, 3, 4, 8), (5, 6, 7)
_TURN_PLAQUE = Rect(270, 4, 100, 22)


class TurnCombat(PlayScene):
    name = "turn_combat"
    tip_area = Rect(desk.ACTION_AREA.x, 337, desk.ACTION_AREA.width, 20)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._monster = self.run.monster
        self._place = (self.run.floor, self.say(f"region.{self.run.region}.name"))
        self._stage = Stage(self.run, self._monster)
        self._queue: deque[Event] = deque()
        self._wait_seconds = 0.0
        self._idle_seconds = 0.0
        self._log: list[str] = []
        self._round = self.run.duel.rounds + 1
        self._acting = Side.HERO
        self._hand = Hand.RIGHT
        self._controls = self._fresh_controls()
        self.context.play_music(duel_music(self.run))
        if session.play.situation is Situation.DUEL_NOTICE:
            key = f"monster.{self._monster.species.id}"
            self.announce(self.say(f"{key}.name"), self.say(f"{key}.about"), NOTICE_SECONDS)

    @property
    def is_choosing(self) -> bool:
        is_showing = self._queue or self._wait_seconds > 0
        return not is_showing and self.session.play.situation is Situation.DUEL

    def act(self, command: Command) -> None:
        self._acting, self._round = Side.HERO, self.run.duel.rounds + 1
        self._controls = self._fresh_controls()
        for event in self.session.send(command):
            self._queue.extend([DiceRolled(event), event] if isinstance(event, events.Struck) else [event])
        self._show_events()

    def widgets(self) -> list[Widget]:
        """While a round is being shown they stay as they were, or they would give its end away."""
        if not self.is_choosing:
            return self._controls
        dice = Widget(area=SUM_PANEL, tip=self.say("combat.dice_tip"))
        figures = panels.duel_figures(self.run, self.context.text, self._intent_area())
        return [*self._fresh_controls(), *figures, dice]

    def handle(self, signal: Signal) -> None:
        if self.handle_common(signal):
            return
        if not isinstance(signal, Pressed) or self.is_choosing:
            self._handle_choice(signal)
        elif not signal.repeated:
            self._skip()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._stage.update(seconds)
        self._wait_seconds -= seconds
        self._show_events()
        if self._queue or self._wait_seconds > 0:
            return
        self._stage.drop_guard()
        session = self.session
        if session.is_over or session.play.phase is not Phase.DUEL:
            self.leave()
        elif session.play.situation is Situation.DUEL_NOTICE and self.seconds < NOTICE_SECONDS:
            return
        elif session.pilot:
            self._idle_seconds += seconds
            if self._idle_seconds >= PILOT_WAIT_SECONDS:
                self._idle_seconds = 0.0
                self.act(session.pilot.command(session.play))
        elif session.play.situation is Situation.DUEL_NOTICE:
            self.act(BeginDuel())
        else:
            self._round, self._acting = self.run.duel.rounds + 1, Side.HERO

    def paint(self, canvas: pygame.Surface) -> None:
        run, text = self.run, self.context.text
        self._stage.draw(canvas, self.context.settings, text)
        desk.paint_place(canvas, text, *self._place)
        panels.paint_monster_panel(canvas, self._monster, text)
        is_heros = self._acting is Side.HERO
        frames.panel(
            canvas,
            _TURN_PLAQUE,
            *((palette.WOOD1, palette.GOLD1) if is_heros else (palette.RED1, palette.RED3)),
        )
        turn = self.say(f"combat.turn_{self._acting}")
        lettering.write(
            canvas,
            turn,
            _TURN_PLAQUE.centerx,
            11,
            lettering.HEADING,
            lettering.CENTRE,
            _TURN_PLAQUE.width - 12,
        )
        area = desk.paint_desk(
            canvas, run, text, self._stage.gauges(Side.HERO).life, self.say("combat.round", round=self._round)
        )
        lines = [line for entry in self._log[-_LOG_LINES:] for line in lettering.wrap(entry, area.width)][
            -_LOG_LINES:
        ]
        for number, line in enumerate(lines):
            style = lettering.BODY if number >= len(lines) - 3 else lettering.FAINT
            lettering.write(canvas, line, area.x, area.y + number * lettering.LINE_PX, style)
        if self.is_choosing:
            panels.paint_intent(canvas, run, text, self._intent_area())
            is_worth_defending = intent(run).overreaches
            self.draw_hint(canvas, ("attack", "defend") if is_worth_defending else ("attack",), 38)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        if len(self.run.character.hands) > 1 and self.is_choosing:
            area = desk.hand_area(self._hand)
            pygame.draw.rect(canvas, palette.CYAN3, area.inflate(-2, -2), 1)
            other = desk.hand_area(self._other_hand())
            frames.key_cap(canvas, self.context.prompt("skill") or "·", other.centerx, other.bottom + 1)

    def _handle_choice(self, signal: Signal) -> None:
        if isinstance(signal, Pressed) and "skill" in signal.actions:
            self._pick_hand(self._other_hand())
        else:
            super().handle(signal)

    def _show_events(self) -> None:
        while self._queue and self._wait_seconds <= 0:
            event = self._queue.popleft()
            play_sound_of(event, self.context)
            self._perform(event)

    def _skip(self) -> None:
        """Each press hurries on to the next blow; at the opening notice, it begins the fight."""
        if self.session.play.situation is Situation.DUEL_NOTICE:
            self.announce("", seconds=0)
            self.act(BeginDuel())
        self._wait_seconds = 0.0
        while self._queue and not isinstance(self._queue[0], events.Struck | events.Fell):
            self._perform(self._queue.popleft())
            self._wait_seconds = 0.0

    def _perform(self, event: Event) -> None:
        self._wait_seconds = self._stage.perform(event, self.context.text)
        self._log += narrate(event, self.context.text)
        if isinstance(event, events.MoveMade):
            self._acting = Side.MONSTER
        elif isinstance(event, events.ItemDropped):
            self.context.notices.show(narrate(event, self.context.text)[0])

    def _intent_area(self) -> Rect:
        return panels.intent_area(self.run, self.context.text, self._stage.monster_top())

    def _other_hand(self) -> Hand:
        return Hand.LEFT if self._hand is Hand.RIGHT else Hand.RIGHT

    def _pick_hand(self, hand: Hand) -> None:
        if hand in self.run.character.hands:
            self._hand = hand
            self.context.mixer.play("equip")

    def _fresh_controls(self) -> list[Widget]:
        panel = desk.desk_widgets(self.run, self.context.text, self.open_pack, self._pick_hand)
        return [*self._action_buttons(), *panel]

    def _action_buttons(self) -> list[Button]:
        hands = self.run.character.hands
        hand = self._hand if self._hand in hands else next(iter(hands), None)
        options = [option for option in skill_options(self.run) if option.hand in (None, hand)]
        skills = [option for option in options if option.skill.kind is not SkillKind.INNATE]
        left, top, width = desk.ACTION_AREA.x, desk.ACTION_AREA.y, desk.ACTION_AREA.width
        is_roomy = len(options) <= 2
        if is_roomy:
            areas, lower = row(Rect(left, top, width, 37), 2, 5), Rect(left, top + 42, width, 30)
        else:
            areas = [area for y in (top, top + 27) for area in row(Rect(left, y, width, 25), 2, 5)]
            lower = Rect(left, top + 54, width, 19)
        # A punch takes a free skill's place, and otherwise joins the row below.
        overflow = options[len(areas) :] if len(skills) == len(areas) else []
        *small_areas, defend, item, flee = row(lower, 3 + len(overflow))
        buttons = [
            self._skill_button(area, option)
            for area, option in zip(areas + small_areas, options, strict=False)
        ]
        held = sum(self.run.pack.counts.values())
        for area, name, icon, act in (
            (defend, "defend", "interface/defend", self._defend),
            (item, "item", "interface/pack", self.open_pack),
            (flee, "flee", "interface/flee", partial(self.act, Flee())),
        ):
            detail = self.say(f"combat.{name}_detail", count=held) if is_roomy else ""
            buttons.append(
                self.button(area, f"combat.{name}", act, icon=None if overflow else icon, detail=detail)
            )
        # Defend, Item and Flee keep their keys however many skills there are.
        numbers = [*_SKILL_KEYS[: len(options)], *_ACTION_KEYS]
        for number, button in zip(numbers, buttons, strict=True):
            button.shortcut = f"key:{number}"
            button.key_label = "" if self.context.input.device is Device.PAD else str(number)
        return buttons

    def _skill_button(self, area: Rect, option: SkillOption) -> Button:
        key = f"skill.{option.skill.id}"
        if option.recharge_turns:
            detail = self.say("combat.recharging", count=option.recharge_turns)
        elif option.odds:
            detail = self.say(
                "combat.odds",
                chance=f"{option.odds.hit_chance:.0%}",
                range=panels.damage_range(option.odds, option.further_harm),
            )
        elif option.skill.blow:
            detail = ""
        elif option.skill.is_passive:
            detail = self.say("combat.passive")
        else:
            detail = self.say("combat.aid" if option.skill.takes_turn else "combat.free")
        is_small = area.height < 20
        return Button(
            area=area,
            label=self.say(f"{key}.name"),
            detail="" if is_small else detail + (inked(" ♪", "cyan") if option.skill.cast_in_rhythm else ""),
            icon=None if is_small else f"skills/{option.skill.id}",
            tip=self.say(f"{key}.about"),
            refusal=option.refusal.explain(self.context.text) if option.refusal else "",
            act=partial(self._use_skill, option),
        )

    def _use_skill(self, option: SkillOption) -> None:
        self.session.follow_hint("attack")
        command = option.command
        if isinstance(command, Attack) and option.skill.cast_in_rhythm and self.context.settings.rhythm_casts:
            self._stage.clear_dice()
            self.context.stack.push(
                DuelCast(self.session, lambda performance: self.act(replace(command, cast=performance)))
            )
        else:
            self.act(command)

    def _defend(self) -> None:
        self.session.follow_hint("defend")
        self.act(Defend())
