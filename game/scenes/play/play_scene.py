"""What the scenes in which a run is played have in common."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.core.events import Event
from game.engine.signals import Interrupted, Pressed, Signal
from game.scenes.play.overlays.choices import choice_screen
from game.scenes.play.overlays.chord import ChordScreen
from game.scenes.play.overlays.features import offer_bed, offer_stairs, show_find
from game.scenes.play.overlays.hero_sheet import HeroScreen
from game.scenes.play.overlays.map import MapScreen
from game.scenes.play.overlays.pack import PackScreen
from game.scenes.play.overlays.pause import PauseScreen
from game.scenes.play.remembering import controls_in_use
from game.scenes.play.remote import Remote
from game.scenes.play.session import ReplaySession, Request, Session
from game.scenes.play.sounds import play_sound_of
from game.scenes.shell.screen import Screen
from game.storage.settings import Settings
from game.systems.commands import Command, OpenChest, Rest, TakeStairs, TakeTreasure
from game.systems.events import ChestOpened, ChordStruck, FloorBegan
from game.systems.exploring.features import FeatureKind
from game.systems.exploring.landing import landing_of
from game.view import palette
from game.view.memory import forget_floor
from game.view.ui import frames, lettering
from game.view.ui.notices import BANNER_WIDTH_PX, draw_banner
from game.view.ui.replay_bar import OVER_DESK

_TITLE_CARD_SECONDS = 2.0


class _Card(NamedTuple):
    title: str
    subtitle: str
    from_seconds: float
    until_seconds: float


def is_on_landing(session: Session) -> bool:
    """A pilot does its shopping unseen, at the start of the floor."""
    return not session.pilot and session.play.between_fights and landing_of(session.play.run) is not None


class PlayScene(Screen):
    """Sends the player's or the pilot's commands, and leaves when the run has moved on."""

    card_band = Rect(0, 62, 640, 44)
    awake_seconds = 4.0
    remote_layout = OVER_DESK

    def __init__(self, session: Session) -> None:
        super().__init__(session.context)
        self.session = session
        self.run = session.play.run
        self.seconds = 0.0
        """How long it has been on top."""
        self._card = _Card("", "", 0, 0)
        self._named_controls: tuple[object, dict[str, str]] | None = None
        self.remote = (
            Remote(session, self.remote_layout, self.pause, self.leave)
            if isinstance(session, ReplaySession)
            else None
        )

    @property
    def time_scale(self) -> float:
        return self.session.speed

    @property
    def shown_settings(self) -> Settings:
        """Sped up, a replay would flash and shake many times a second."""
        settings = self.context.settings
        return replace(settings, flashes=False, shake=0) if self.session.speed > 1 else settings

    @property
    def keeps_time(self) -> bool:
        return self.session.pilot is not None

    @property
    def card_title(self) -> str:
        """Of the card that is showing, if one is."""
        title, _, began, until = self._card
        return title if began <= self.seconds < until else ""

    def present(self, event: Event) -> None:
        """Show something that has happened. Its sound has been played."""

    def surface(self) -> None:
        if self.session.request:
            self.leave()
        else:
            self.session.apply_assists()

    def act(self, command: Command) -> None:
        floor = self.session.play.realtime
        for event in self.session.send(command):
            play_sound_of(event, self.context, floor.family if floor else None)
            self.present(event)
            if isinstance(event, ChestOpened):
                show_find(self.session, event.loot, self.act)
            elif isinstance(event, ChordStruck):
                self._celebrate(event)
            elif isinstance(event, FloorBegan):
                forget_floor()
                self.session.load_floor()

    def _celebrate(self, struck: ChordStruck) -> None:
        if self.session.pilot:
            self.context.notices.show(
                self.say("chord_struck.notice", chord=self.say(f"{struck.chord.key}.name"))
            )
        else:
            self.context.stack.push(ChordScreen(self.session, struck))

    def use(self, feature: FeatureKind) -> None:
        match feature:
            case FeatureKind.BED:
                offer_bed(self.session, lambda: self.act(Rest()))
            case FeatureKind.STAIRS:
                offer_stairs(self.session, lambda: self.act(TakeStairs()))
            case FeatureKind.CHEST:
                self.act(OpenChest())
            case FeatureKind.TREASURE:
                self.act(TakeTreasure())

    def open_pack(self) -> None:
        self.context.stack.push(PackScreen(self.session, self.act))

    def open_hero(self) -> None:
        self.context.stack.push(HeroScreen(self.session, self.act))

    def open_map(self) -> None:
        self.context.stack.push(MapScreen(self.session, self.act))

    def pause(self) -> None:
        self.context.stack.push(PauseScreen(self.session))

    def back(self) -> None:
        self.pause()

    def put_choice(self) -> bool:
        """Open the choice that waits for the player, if one does."""
        choice = None if self.session.pilot else self.session.play.choice
        if is_on_landing(self.session):
            self.leave()
        elif choice:
            self.context.stack.push(choice_screen(self.session, choice, self.act))
        return choice is not None

    def handle_common(self, signal: Signal) -> bool:
        """Pausing and retrying. Returns whether the signal is used up; under a pilot, all are."""
        actions = signal.actions if isinstance(signal, Pressed) and not signal.repeated else frozenset()
        is_escape = isinstance(signal, Pressed) and signal.control == "key:escape"
        if "pause" in actions or is_escape or (isinstance(signal, Interrupted) and not self.session.pilot):
            self.pause()
            return True
        if self.remote:
            self.remote.handle(signal)
        return self.handle_retry(signal) or self.session.pilot is not None

    def handle_retry(self, signal: Signal) -> bool:
        is_asked = isinstance(signal, Pressed) and not signal.repeated and "retry" in signal.actions
        if is_asked and self.session.can_retry:
            self.session.request = Request.RETRY
            self.leave()
        return is_asked and self.session.can_retry

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        self.session.seconds_played += seconds

    def announce(
        self, title: str, subtitle: str = "", seconds: float = _TITLE_CARD_SECONDS, after: float = 0.0
    ) -> None:
        self._card = _Card(title, subtitle, self.seconds + after, self.seconds + after + seconds)

    def announce_floor(self) -> None:
        self.announce(self.say("hud.floor", floor=self.run.floor), self.say(f"region.{self.run.region}.name"))

    def draw_hint(
        self, canvas: pygame.Surface, hints: Iterable[str], top: int, width: int = BANNER_WIDTH_PX
    ) -> None:
        """Show the first of these that the player has never followed."""
        hint = next(filter(self.session.wants_hint, hints), None)
        if hint and self.is_on_top and not self.card_title:
            draw_banner(canvas, self.worded(f"hint.{hint}"), top, width=width)

    def worded(self, key: str, **fields: object) -> str:
        """A text with the player's own controls in it, in the wording for their device if it has one."""
        is_of_steps = key.endswith((".walk", ".move"))
        for_device = f"{key}_{self.context.device_for('up' if is_of_steps else 'hit')}"
        return self.say(for_device if for_device in self.context.text else key, **self._prompts(), **fields)

    def _prompts(self) -> dict[str, str]:
        """Naming every action's control takes a sixth of a frame, and a hint is worded in each."""
        controls = controls_in_use(self.context)
        if self._named_controls is None or self._named_controls[0] != controls:
            self._named_controls = controls, self.context.prompts()
        return self._named_controls[1]

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        title, subtitle, began, _ = self._card
        if self.card_title and self.is_on_top:
            slide = 200 * max(0.0, 1 - (self.seconds - began) / 0.25) ** 2
            band, floor = self.card_band, self.session.play.realtime
            would_hide_play = floor and (len(floor.pool) or floor.caster.visible_notes(floor.song_ms))
            if not would_hide_play:
                frames.veil(canvas, 0.8, area=band)
                pygame.draw.rect(canvas, palette.GOLD1, band.inflate(2, 0), 1)
            lettering.write(canvas, title, 320 - slide, band.y + 8, lettering.HEADLINE, lettering.CENTRE, 620)
            lettering.write(canvas, subtitle, 320 + slide, band.y + 30, lettering.WARM, lettering.CENTRE, 620)
        if self.remote and self.is_on_top:
            self.remote.draw(canvas)
