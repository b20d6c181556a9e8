"""A real-time floor, and its boss room. Both show the same world; each is on top while the hero is in it."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.core.events import Event
from game.core.text import inked
from game.engine.controls import Device
from game.engine.signals import Pressed, Released, Signal
from game.rhythm.tiers import Tier
from game.scenes.play.play_scene import PlayScene
from game.scenes.play.realtime.coaches import coach_for
from game.scenes.play.realtime.conductor import Conductor
from game.scenes.play.realtime.count_in import CountInGate
from game.scenes.play.realtime.input import TickBuilder, label_of_note
from game.scenes.play.realtime.key_caps import KeyCaps
from game.scenes.play.session import Session
from game.systems.commands import Command
from game.systems.events import RunEnded
from game.systems.exploring.features import FeatureKind
from game.systems.realtime.commands import Tick
from game.systems.realtime.events import (
    FloorScored,
    TrackChanged,
)
from game.systems.realtime.features import Feature
from game.systems.run.state import Outcome
from game.view.realtime import hud
from game.view.realtime.actors import BOSS_DEATH_SECONDS
from game.view.realtime.debug import draw_hit_shapes
from game.view.realtime.room import HERO_ON_SCREEN, RoomView
from game.view.ui import frames, lettering
from game.view.ui.notices import draw_banner
from game.view.ui.replay_bar import OVER_ARENA
from game.view.ui.widgets import draw_tooltip

SCORE_SECONDS = 3.0
FAREWELL_SECONDS = 1.8
"""How long the last moment stays on screen once the run or the lesson is over."""
_PACK_BUTTONS = (("pack", "interface/pack"), ("hero", "interface/character"), ("map", "interface/map"))
_CALM_SLOTS = [Rect(120 + 36 * place, 322, 26, 26) for place in range(len(_PACK_BUTTONS))]


def layer_level(combo: int, tiers: Sequence[Tier]) -> float:
    """How loud the music's combo layer is. It enters with the second tier, and is full at the last."""
    if len(tiers) == 1:
        return 0.0
    silent_up_to = tiers[1].from_combo - 1
    return min(1.0, max(0.0, (combo - silent_up_to) / (tiers[-1].from_combo - silent_up_to)))


class RealtimeScene(PlayScene):
    card_band = Rect(0, 252, 640, 44)
    is_shared = True
    remote_layout = OVER_ARENA

    def __init__(self, session: Session, beneath: "RealtimeScene | None" = None) -> None:
        """A boss room carries on with the picture and the music of the floor beneath it."""
        super().__init__(session)
        assert session.play.realtime, "the run is on a real-time floor"
        self.floor = session.play.realtime
        self.coach = coach_for(self, self.floor)
        self._lowest = beneath or self
        self.view: RoomView = beneath.view if beneath else RoomView(self.floor)
        self.conductor: Conductor = beneath.conductor if beneath else Conductor(self.context, self.floor)
        self._hud: hud.Hud = beneath._hud if beneath else self.make_hud()
        self._key_caps = KeyCaps(self.context)
        self._ticks = TickBuilder(self.context, HERO_ON_SCREEN)
        self._gate = CountInGate(self.context, self.floor, HERO_ON_SCREEN)
        self._farewell_seconds = 0.0
        self._busy_until_seconds = 0.0
        self.coach.greet()
        if not (beneath or self.context.headless):
            self.view.load(self.context.settings, self.context.text)
            self._load_sounds()

    @property
    def keeps_time(self) -> bool:
        return True

    @property
    def holds_pointer(self) -> bool:
        return self.is_on_top and self.floor.in_fight and not self.session.pilot and not self.session.is_over

    def surface(self) -> None:
        super().surface()
        if self.is_on_top and not self._has_moved_on():
            self._ticks.take()
            if self.context.clock.track is not self.floor.track:
                is_expected = self.floor.song_tick <= 0 and not self.coach.counts_in
                self._start_music(count_in=self.floor.in_fight and not is_expected)

    def make_hud(self) -> hud.Hud:
        return hud.Hud(self.floor, shows_map=self.coach.shows_map)

    def change_scene(self) -> bool:
        """Give way if the hero is no longer where this scene shows, and say whether it did."""
        raise NotImplementedError

    def pause(self) -> None:
        """The clicks already made are judged first, so that pausing costs none of them."""
        tick = self._ticks.take()
        if (tick.presses or tick.releases) and not self.session.is_over:
            self.act(tick)
        self.conductor.hold()
        super().pause()

    def handle(self, signal: Signal) -> None:
        if self.session.is_over:
            self.handle_retry(signal)
            if self.remote:
                self.remote.handle(signal)
            return
        if self.handle_common(signal) or not isinstance(signal, Pressed | Released):
            return
        if self.conductor.is_counting_in and not self._gate.admits(signal):
            return
        if isinstance(signal, Pressed) and not (self._is_calm and self._handle_calm(signal)):
            self._ticks.notice(signal)
        elif isinstance(signal, Released) and any(note.hold_ms for note in self.floor.caster.notes):
            self._ticks.notice_release(signal)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.view.update(seconds)
        self._hud.update(seconds)
        if self.session.is_over:
            self._farewell_seconds += (
                seconds if self.seconds > self._busy_until_seconds or not self.run.hearts else 0
            )
        else:
            self._play_due_ticks(seconds)
        self.context.mixer.set_layer_level(layer_level(self.floor.caster.combo, self.floor.tuning.cast.tiers))
        if self.is_on_top and not self._has_moved_on() and self.seconds > self._busy_until_seconds:
            self.put_choice()

    def idle(self, seconds: float) -> None:
        """Under the pack or a question the hero stands about, so that the music need not be wound back."""
        floor = self.floor
        is_playing = self.context.clock.track is floor.track
        if is_playing and self._is_calm and not floor.dodge.rolling:
            self.view.update(seconds)
            for _ in range(self.conductor.ticks_due()):
                self.act(Tick())

    def act(self, command: Command) -> None:
        if isinstance(command, Tick):
            self.view.tween.remember()
        super().act(command)
        if self._is_floor_gone:
            self._lowest.leave()

    def present(self, event: Event) -> None:
        if self._is_floor_gone:
            return
        self.view.notice(event, self.context.text)
        self._hud.notice(event)
        self.coach.present(event)
        match event:
            case TrackChanged():
                self._start_music(count_in=False)
            case FloorScored(accuracy, best_combo):
                summary = self.say("realtime.score", accuracy=f"{accuracy:.0%}", combo=best_combo)
                self.announce(
                    self.say("realtime.boss_beaten"), summary, SCORE_SECONDS, after=BOSS_DEATH_SECONDS
                )
                self._busy_until_seconds = self.seconds + BOSS_DEATH_SECONDS + SCORE_SECONDS
            case RunEnded(Outcome.VICTORY) if self.floor.feature:
                self.announce(self.say("realtime.treasure"), seconds=FAREWELL_SECONDS)
                self._busy_until_seconds = 0.0

    def paint(self, canvas: pygame.Surface) -> None:
        context, floor, settings = self.context, self.floor, self.shown_settings
        self.view.draw(
            context.frame,
            settings,
            context.text,
            self.conductor.shown_ms,
            lambda note: label_of_note(note, context),
            "" if self.coach.is_introducing_boss else self.say("realtime.out_of_reach"),
        )
        context.input.poll()
        if context.debugging:
            draw_hit_shapes(canvas, floor, self.view.tween.hero - HERO_ON_SCREEN)
        self._hud.draw(
            canvas, context.text, self._key_caps.label, context.clock.beat(), flashes=settings.flashes
        )
        if floor.in_fight:
            self.view.notes.draw_meter(canvas, hud.ERROR_METER, floor.caster.tier.windows)
        if self.is_on_top:
            self._draw_prompts(canvas)
        if not self.run.hearts:
            frames.veil(canvas, self._farewell_seconds / FAREWELL_SECONDS)

    @property
    def _is_floor_gone(self) -> bool:
        """The hero has taken the stairs, and no longer has a body here to show."""
        return self.session.play.realtime is not self.floor

    @property
    def _is_calm(self) -> bool:
        return not self.floor.in_fight and not self.session.pilot and not self.session.is_over

    def _start_music(self, *, count_in: bool) -> None:
        if self.session.speed == 1:
            self.conductor.resume(count_in=count_in)

    def _load_sounds(self) -> None:
        """The menus load one a frame, and have seldom left any. Here each would be felt."""
        for name in self.context.shown.assets.stems("sounds/", ".ogg"):
            self.context.mixer.load(name)

    def _has_moved_on(self) -> bool:
        is_done = self._farewell_seconds >= FAREWELL_SECONDS or (
            self.session.is_over and (self.context.headless or self.session.is_at_a_cut)
        )
        if is_done:
            self._lowest.leave()
            return True
        return self.change_scene()

    def _play_due_ticks(self, seconds: float) -> None:
        session = self.session
        due = self.conductor.ticks_due() if session.speed == 1 else self.conductor.ticks_in_silence(seconds)
        track = self.floor.track
        while due and not session.is_over and not self._is_floor_gone and self.floor.track is track:
            command = session.pilot.command(session.play) if session.pilot else self._ticks.take()
            self.act(command)
            due -= isinstance(command, Tick)

    def _handle_calm(self, pressed: Pressed) -> bool:
        """Between fights the hero can stop to use things, once any choice that waits has been made."""
        if self.session.play.choice:
            return False
        clicked = pressed.pointer if pressed.control == "mouse:left" else (-1, -1)
        openers = (self.open_pack, self.open_hero, self.open_map)
        for (action, _), area, open_ in zip(_PACK_BUTTONS, _CALM_SLOTS, openers, strict=True):
            if action in pressed.actions or area.collidepoint(clicked):
                open_()
                return True
        feature = self._usable_feature()
        if feature and not pressed.repeated and ("use" in pressed.actions or pressed.control == "mouse:left"):
            self.use(feature.kind)
            return True
        return False

    def _usable_feature(self) -> Feature | None:
        feature = self.floor.feature
        is_spent = feature and feature.used and feature.kind is FeatureKind.CHEST
        return feature if feature and feature.in_reach and not is_spent else None

    def _draw_prompts(self, canvas: pygame.Surface) -> None:
        if count := self.conductor.count:
            lettering.write(
                canvas, str(count), HERO_ON_SCREEN[0], 130, lettering.BIG_NUMBER, lettering.CENTRE
            )
        self.coach.draw(canvas)
        if self._is_calm:
            self._draw_calm(canvas)

    def _draw_calm(self, canvas: pygame.Surface) -> None:
        for (action, icon), area in zip(_PACK_BUTTONS, _CALM_SLOTS, strict=True):
            frames.slot(canvas, area, icon)
            if key := self._key_caps.label(action):
                frames.key_cap(canvas, key, area.centerx, area.bottom + 3)
        if feature := self._usable_feature():
            draw_banner(
                canvas,
                f"{inked(self.context.prompts()['use'], 'gold')}  {self.say(f'feature.{feature.kind}')}",
                128,
            )
        pointer = self.context.input.pointer
        for area, tip in (
            self._hud.tips(self.context.text) if self.context.input.device is Device.MOUSE else ()
        ):
            if area.collidepoint(pointer):
                draw_tooltip(canvas, tip, area)
                break


class BulletFloor(RealtimeScene):
    name = "bullet_floor"

    def change_scene(self) -> bool:
        if self.floor.in_boss_room:
            self.context.stack.push(BossRoom(self.session, beneath=self))
        return self.floor.in_boss_room


class BossRoom(RealtimeScene):
    name = "boss_room"

    def change_scene(self) -> bool:
        if not self.floor.in_boss_room:
            self.leave()
        return not self.floor.in_boss_room
