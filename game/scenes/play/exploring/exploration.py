"""Walking a turn floor, room by room."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect, Vector2

from game.core.events import Event
from game.core.text import inked
from game.core.units import VIEW_WIDTH_PX, Direction
from game.engine.controls import Menu
from game.engine.signals import Pressed, Signal
from game.scenes.play.duel.turn_combat import TurnCombat
from game.scenes.play.exploring import desk
from game.scenes.play.exploring.compass import DoorButton, door_button
from game.scenes.play.exploring.encounter import EncounterScreen
from game.scenes.play.overlays.wearing import offer_to_wear
from game.scenes.play.play_scene import PlayScene, is_on_landing
from game.scenes.play.remembering import Remembered
from game.scenes.play.session import Session
from game.scenes.play.story.telling import tell_audience
from game.systems import events
from game.systems.commands import Command, Move, OpenChest
from game.systems.exploring.encounters import encounter_here
from game.systems.exploring.features import FeatureKind, feature_here
from game.systems.exploring.signs import Sign, sign_of
from game.systems.playthrough import Phase
from game.view import palette
from game.view.exploring import signs
from game.view.exploring.chamber import DOOR_SPOTS, ENCOUNTER_SPOT, FEATURE_SPOT, HERO_SPOT, draw_chamber
from game.view.exploring.descriptions import room_description, room_name
from game.view.exploring.holdings import holdings
from game.view.exploring.minimap import draw_minimap
from game.view.hero_look import stage_picture
from game.view.particles import Particles
from game.view.portraits import look_of
from game.view.sprites import icon, mirrored
from game.view.ui import frames, lettering
from game.view.ui.notices import BANNER_WIDTH_PX
from game.view.ui.passages import as_much_as_fits
from game.view.ui.relic_strip import RelicStrip
from game.view.ui.relic_tips import TURN_FLOOR_STRIP, relic_spots
from game.view.ui.widgets import Button, Widget, row

WALK_SECONDS = 0.38
BRISK_WALK_SECONDS = 0.14
"""Where there is nothing to see."""
PILOT_WAIT_SECONDS = 0.3
_MAP_PANEL = Rect(514, 4, 122, 76)
_WAYS = dict(zip((Menu.UP, Menu.RIGHT, Menu.DOWN, Menu.LEFT), Direction, strict=True))
_FEATURE_BUTTON = Rect(298, 261, 165, 38)
_CHEST_SHARE, _ENCOUNTER_SHARE = Rect(298, 261, 72, 38), Rect(373, 261, 90, 38)
_MENU_BUTTONS = row(Rect(298, 305, 165, 28), 4, 3)
_ARROW_BOB_PX = 2
_HINT_MARGIN_PX = 12
_DOOR_PICTURE_PX = (70, 96)
_ENCOUNTER_PICTURE = Rect(0, 0, 94, 88).move_to(midbottom=ENCOUNTER_SPOT)
_BESIDE_ENCOUNTER = (ENCOUNTER_SPOT[0] + 84, HERO_SPOT[1])
_HINTS_OF_DOORS = ("move", "champion_door", "signs")
"""Each has been followed once a door is taken while it shows."""


@dataclass
class _Walk:
    start: Vector2
    end: Vector2
    then: Callable[[], None] | None
    lasts_seconds: float
    seconds: float = 0.0


class Exploration(PlayScene):
    name = "exploration"
    controls = (Button, DoorButton)
    tip_area = Rect(desk.ACTION_AREA.x, 337, desk.ACTION_AREA.width, 20)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._place = Vector2(HERO_SPOT)
        self._faces_left = False
        self._walk: _Walk | None = None
        self._duel: TurnCombat | None = None
        self._idle_seconds = 0.0
        self._particles = Particles()
        self._relics = RelicStrip(TURN_FLOOR_STRIP, self.run.character, self.run.content.relic_families)
        self._widgets = Remembered(session, self._describe_widgets)
        if session.play.phase is Phase.EXPLORING:
            self.announce_floor()

    @property
    def keeps_time(self) -> bool:
        return super().keeps_time or self._walk is not None

    def surface(self) -> None:
        super().surface()
        if self.is_on_top:
            self._move_on()
        if self.is_on_top:
            self.context.play_music(self.run.region)

    def widgets(self) -> list[Widget]:
        is_exploring = self.session.play.phase is Phase.EXPLORING
        return self._widgets(self.run.character.relics) if is_exploring else []

    def _describe_widgets(self) -> list[Widget]:
        doors = [door_button(self.session, side, partial(self._go, side)) for side in Direction]
        menus = (
            ("pack", "interface/pack", self.open_pack),
            ("hero", "interface/character", self.open_hero),
            ("map", "interface/map", self.open_map),
            ("pause", "interface/gear", self.pause),
        )
        prompt = self.context.prompt
        buttons = [
            Button(
                area=area,
                icon=name,
                act=act,
                shortcut=action,
                key_label=prompt(action),
                tip=self.say(f"explore.{action}_tip"),
            )
            for area, (action, name, act) in zip(_MENU_BUTTONS, menus, strict=True)
        ]
        minimap = Widget(area=_MAP_PANEL, tip=self.say("hud.map_tip"))
        return [
            *self._use_buttons(),
            *doors,
            *buttons,
            minimap,
            *holdings(self.run, self.context.text, (_MAP_PANEL.left - 2, _MAP_PANEL.top)),
            *relic_spots(self._relics, self.run.ledger, self.context.text),
            *desk.desk_widgets(self.run, self.context.text, self.open_pack),
        ]

    def handle(self, signal: Signal) -> None:
        if self.handle_common(signal):
            return
        if not isinstance(signal, Pressed):
            super().handle(signal)
        elif not signal.repeated:
            self._finish_walks()
            if self.is_on_top and not self.put_choice():
                self._press_here(signal)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._particles.update(seconds)
        self._relics.update(seconds)
        if self._walk:
            self._stride(self._walk, seconds)
        elif not self._move_on() and not self.put_choice() and self.session.pilot:
            self._idle_seconds += seconds
            if (late_seconds := self._idle_seconds - PILOT_WAIT_SECONDS) >= 0:
                command = self.session.pilot.command(self.session.play)
                if isinstance(command, Move):
                    self._go(command.direction)
                else:
                    self.act(command)
                self._carry_over(late_seconds)

    def put_choice(self) -> bool:
        """A champion's gear comes last, when the player has stopped pressing to hurry the fight along."""
        if super().put_choice():
            return True
        gear, self._duel = self._duel and self._duel.won_gear, None
        if gear and gear in self.run.pack.gear and not self.session.pilot:
            offer_to_wear(self.session, self.act, self.run.pack.gear.index(gear))
        return not self.is_on_top

    def present(self, event: Event) -> None:
        match event:
            case events.FloorBegan(realtime=False) if not is_on_landing(self.session):
                self.context.play_music(self.run.region)
                self.announce_floor()
            case events.RoomEntered(came_by=side):
                self._place, self.focus = Vector2(DOOR_SPOTS[side] if side else HERO_SPOT), None
                if side:
                    self._walk_to(HERO_SPOT, briskly=self._holds_nothing(self.run.room_id))
            case events.EncounterAnswered(key, went_well):
                # Only a pilot answers here. A player does it on the encounter's own screen.
                self.context.notices.show(self.say(f"{key}.{'told' if went_well else 'failed'}"))
            case events.RelicGained(relic):
                self._relics.flash(relic.key)
            case events.ChordStruck(_, chord):
                self._relics.flash(chord.key)
            case events.EffectActed(key):
                self._relics.flash(key)
            case events.Rested(regained=life) | events.Healed(life=life):
                x, y = self._place
                self._particles.play("heal", x, y - 24)
                self._particles.say(f"+{life}", x, y - 90, lettering.BIG_NUMBER.coloured(palette.GREEN5))

    def act(self, command: Command) -> None:
        super().act(command)
        if self.session.play.phase is Phase.REALTIME or self.session.is_over or is_on_landing(self.session):
            self._walk = None
            self.leave()

    def paint(self, canvas: pygame.Surface) -> None:
        run, text = self.run, self.context.text
        draw_chamber(canvas, run, self.context.seconds)
        signs.draw_signs(canvas, run, text)
        self._paint_door_arrows(canvas)
        picture = stage_picture(
            look_of(run.character), "move" if self._walk else "idle", self.context.seconds
        )
        frames.ground_shadow(canvas, self._place.x, self._place.y, 48)
        (mirrored(picture) if self._faces_left else picture).draw(canvas, *self._place)
        self._particles.draw(canvas)
        desk.paint_place(canvas, text, run.floor, text(f"region.{run.region}.name"))
        self._relics.draw(canvas, flashes=self.shown_settings.flashes)
        frames.panel(canvas, _MAP_PANEL)
        draw_minimap(canvas, run, _MAP_PANEL.inflate(-10, -10))
        area = desk.paint_desk(canvas, run, text, run.character.life, room_name(run, text))
        warnings, description = signs.champion_warnings(run, text), room_description(run, text)
        paragraphs = ["\n".join(warnings), inked(description, "grey")] if warnings else [description]
        lettering.write_paragraph(canvas, as_much_as_fits(paragraphs, area.size), area)
        clear_of_relics = VIEW_WIDTH_PX - 2 * (self._relics.filled.right + _HINT_MARGIN_PX)
        self.draw_hint(canvas, self._hints(), 32, min(BANNER_WIDTH_PX, clear_of_relics))

    def _hints(self) -> list[str]:
        notices = signs.door_notices(self.run).values()
        applies = {
            "move": True,
            "potion": self._needs_potion(),
            "encounter": encounter_here(self.run),
            "champion_door": any(notice.champion for notice in notices),
            "signs": notices,
        }
        return [hint for hint, holds in applies.items() if holds]

    def _holds_nothing(self, room: int) -> bool:
        is_known = room in self.run.cleared or signs.has_signs(self.run)
        return is_known and sign_of(self.run, room) is Sign.QUIET

    def _needs_potion(self) -> bool:
        hero = self.run.character
        return hero.life * 2 < hero.max_life and any(item.heals for item in self.run.pack.items)

    def _paint_door_arrows(self, canvas: pygame.Surface) -> None:
        bob = _ARROW_BOB_PX if self.context.seconds % 1 < 0.5 else 0
        for side, neighbour in self.run.room.doors.items():
            if neighbour not in self.run.visited and not self._walk:
                x, y = Vector2(DOOR_SPOTS[side]) + Vector2(side.step) * bob
                icon(f"interface/arrow_{side}").draw(canvas, x, y - (14 if side is Direction.SOUTH else 26))

    def _use_buttons(self) -> list[Button]:
        """An encounter shares the chest's place, and takes all of it once the chest is open."""
        feature, encounter = self._feature_button(), encounter_here(self.run)
        if not encounter:
            return [feature]
        action = "use" if feature.refusal else "skill"
        approach = self.button(
            _FEATURE_BUTTON,
            "feature.encounter",
            self._approach,
            icon="interface/encounter",
            shortcut=action,
            key_label=self.context.prompt(action),
            tip=self.say("feature.encounter_about", name=self.say(f"{encounter.key}.name")),
        )
        if feature.refusal:
            return [approach]
        feature.area, approach.area = _CHEST_SHARE, _ENCOUNTER_SHARE
        feature.label = self.say("feature.chest_short")
        return [feature, approach]

    def _approach(self) -> None:
        self.session.follow_hint("encounter")
        self._walk_to(_BESIDE_ENCOUNTER, self._open_encounter, briskly=True)

    def _open_encounter(self) -> None:
        if encounter := encounter_here(self.run):
            self._faces_left = True
            self.context.stack.push(EncounterScreen(self.session, encounter, self.act))

    def _feature_button(self) -> Button:
        feature = feature_here(self.run)
        if feature is None:
            nothing = self.say("explore.nothing_tip")
            return Button(
                area=_FEATURE_BUTTON, label=self.say("explore.nothing"), act=lambda: None, refusal=nothing
            )
        return self.button(
            _FEATURE_BUTTON,
            f"feature.{feature}",
            lambda: self._walk_to(FEATURE_SPOT, partial(self.use, feature)),
            icon=f"interface/{feature}",
            shortcut="use",
            key_label=self.context.prompt("use"),
            refusal=self.session.why_not(OpenChest()) if feature is FeatureKind.CHEST else "",
        )

    def _press_here(self, pressed: Pressed) -> None:
        """Directions walk, where on other screens they would move the focus."""
        side = _WAYS.get(pressed.menu) if pressed.menu else None
        if pressed.control == "mouse:left" and pressed.pointer[1] < desk.HERO_PANEL.top:
            doors = {
                side: Rect((0, 0), _DOOR_PICTURE_PX).move_to(midbottom=DOOR_SPOTS[side])
                for side in self.run.room.doors
            }
            side = next((side for side, area in doors.items() if area.collidepoint(pressed.pointer)), None)
        if side in self.run.room.doors:
            self._go(side)
        elif side:
            self.context.mixer.play("menu_refuse", 0.5)
        elif "skill" in pressed.actions_in_menus and encounter_here(self.run):
            # Its button takes the chest's key once that is open, but the key first shown must still work.
            self._approach()
        elif pressed.control == "mouse:left" and _MAP_PANEL.collidepoint(pressed.pointer):
            self.open_map()
        elif pressed.control == "mouse:left" and _ENCOUNTER_PICTURE.collidepoint(pressed.pointer):
            if encounter_here(self.run):
                self._approach()
        else:
            super().handle(pressed)

    def _go(self, side: Direction) -> None:
        shown = next(filter(self.session.wants_hint, self._hints()), "move")
        self.session.follow_hint(shown if shown in _HINTS_OF_DOORS else "move")
        room = self.run.room.doors[side]
        is_dull = room in self.run.cleared or self._holds_nothing(room)
        self._walk_to(DOOR_SPOTS[side], partial(self.act, Move(side)), briskly=is_dull)

    def _walk_to(
        self, spot: tuple[int, int], then: Callable[[], None] | None = None, *, briskly: bool = False
    ) -> None:
        if spot[0] != self._place.x:
            self._faces_left = spot[0] < self._place.x
        lasts = BRISK_WALK_SECONDS if briskly else WALK_SECONDS
        self._walk = _Walk(self._place, Vector2(spot), then, lasts, lasts * (self._place == Vector2(spot)))

    def _stride(self, walk: _Walk, seconds: float) -> None:
        walk.seconds += seconds
        self._place = walk.start.lerp(walk.end, min(1.0, walk.seconds / walk.lasts_seconds))
        if walk.seconds >= walk.lasts_seconds:
            self._arrive()
            self._carry_over(min(seconds, walk.seconds - walk.lasts_seconds))

    def _carry_over(self, seconds: float) -> None:
        """What is left of a frame goes to the next walk or wait, so that every frame rate keeps one pace."""
        self._idle_seconds = 0.0 if self._walk else seconds
        if self._walk:
            self._walk.seconds += seconds

    def _arrive(self) -> None:
        walk, self._walk = self._walk, None
        if walk:
            self._place = walk.end
            if walk.then:
                walk.then()
        if self.is_on_top and not self._walk:
            self._move_on()

    def _finish_walks(self) -> None:
        while self._walk and self.is_on_top:
            self._arrive()

    def _move_on(self) -> bool:
        phase = self.session.play.phase
        if self.session.is_over or phase is Phase.REALTIME or is_on_landing(self.session):
            self.leave()
        elif phase is Phase.DUEL:
            self._place, self._faces_left = Vector2(HERO_SPOT), False
            self._duel = TurnCombat(self.session)
            self.context.stack.push(self._duel)
            tell_audience(self.session)
        return not self.is_on_top
