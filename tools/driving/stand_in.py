"""The bot, made to play as a person must: by the screens, with one device. It shows that each can win.

python -m tools.driving.stand_in [--device mouse|key|pad] [--seed N]
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from game.core.units import Direction
from game.engine.controls import WAYS, Device, Menu
from game.playtest.bots.autoplay import AutoplayBot
from game.rhythm.notes import Note, Press, side_of
from game.rpg.gear import Hand
from game.scenes.menus.wishes import Wishes
from game.scenes.play.duel.cast import DuelCast
from game.scenes.play.duel.turn_combat import TurnCombat
from game.scenes.play.endings.dawn import EndingScreen
from game.scenes.play.exploring.encounter import EncounterScreen
from game.scenes.play.exploring.exploration import Exploration
from game.scenes.play.landing.landing_scene import LandingScene
from game.scenes.play.landing.selling import SellingScreen
from game.scenes.play.overlays.choices import OfferScreen, PointScreen
from game.scenes.play.overlays.chord import ChordScreen
from game.scenes.play.overlays.map import MapScreen
from game.scenes.play.overlays.pack import PackScreen
from game.scenes.play.overlays.relic_offer import RelicOfferScreen
from game.scenes.play.practice.sessions import TUTORIAL_HINT
from game.scenes.play.realtime.bullet_floor import RealtimeScene
from game.scenes.play.story.interlude import Interlude
from game.scenes.shell.dialogue import Dialogue
from game.scenes.shell.screen import Screen, neighbour
from game.storage.records import Records
from game.systems import commands
from game.systems.practice.tutorial import Lesson, Tutorial
from game.systems.realtime.commands import Tick
from game.view.realtime.room import HERO_ON_SCREEN
from game.view.ui.relic_card import RelicCard
from game.view.ui.widgets import Button, Chooser, Widget
from tools.driving.hands import Hands
from tools.driving.virtual_pad import VirtualPad

_WAYS = dict(zip(Direction, ("up", "right", "down", "left"), strict=True))
_WALK_FRAMES = 26
_ROLLING_GAP_PX = 24
DEAF_FRAMES = 20
"""A screen that has just opened or changed ignores presses for about this long."""
_MOST_STEPS = 400_000
_READING_FRAMES = 120


class StandIn:
    """With the mouse it also walks with the keys, as the game intends."""

    def __init__(self, hands: Hands, device: Device) -> None:
        self.hands = hands
        self._device = device
        self._pad = VirtualPad() if device is Device.PAD else None
        self._bot = AutoplayBot(0)
        self._held: set[str] = set()
        self._held_note: Note | None = None
        hands.wait()

    def close(self) -> None:
        if self._pad:
            self._pad.unplug()

    def play_until(self, is_done: Callable[[], object]) -> None:
        for _ in range(_MOST_STEPS):
            if is_done():
                self._walk(set())
                self._let_go()
                return
            self._step()
        raise TimeoutError(f"stuck on {type(self.hands.top).__name__}")

    def take_first_lessons(self, tutorial: Tutorial) -> None:
        """Walking and rolling through walls, which the bot has no reason to do. It can play the rest."""
        self._walk({"left"})
        self.hands.until(lambda: tutorial.lesson is not Lesson.MOVE)
        self._walk(set())
        while tutorial.lesson is Lesson.DODGE:
            self.hands.until(lambda: len(tutorial.pool) and 0 < _wall_ahead_px(tutorial) < _ROLLING_GAP_PX)
            self._walk({"left" if tutorial.pool.live.heading_x[0] > 0 else "right"})
            self.tap("dodge")
            self._walk(set())
            self.hands.wait(_WALK_FRAMES)

    def go_on_to_the_score(self) -> None:
        """From the dawn after a victory, by way of the chronicle."""
        self.hands.wait(_READING_FRAMES)
        self.tap("use")
        self.hands.wait(_READING_FRAMES)
        self.choose("book.to_score")
        self.hands.wait(_READING_FRAMES)

    def choose(self, label: str) -> None:
        self.activate(self.hands.widget(label))

    def activate(self, widget: Widget) -> None:
        if self._device is Device.MOUSE:
            self.hands.click(widget.area.center)
            return
        for way in [*self._route_to(widget), Menu.CONFIRM]:
            pad_control, key = (
                ("pad:a", "key:return") if way is Menu.CONFIRM else (f"pad:dpad_{way}", f"key:{way}")
            )
            self._tap_control(pad_control if self._pad else key)
            self.hands.wait()

    def tap(self, action: str) -> None:
        self._tap_control(self._control_of(action))
        self.hands.wait()

    def _step(self) -> None:
        hands, top = self.hands, self.hands.top
        is_ready = isinstance(top, TurnCombat) and top.is_choosing
        if isinstance(top, DuelCast):
            self._cast(top)
        elif isinstance(top, Interlude):
            hands.wait(DEAF_FRAMES)
            self.choose("story.go_on")
        elif isinstance(top, Dialogue | ChordScreen):
            # A find that is no better has Compare last, which would open the pack.
            compare = top.say("chest.compare")
            self.activate([each for each in top.widgets() if getattr(each, "label", "") != compare][-1])
        elif isinstance(top, PointScreen | OfferScreen | RelicOfferScreen | LandingScene):
            hands.wait(DEAF_FRAMES)
            if hands.top is top:
                self._give(self._bot.command(hands.session.play))
        elif hands.session.is_over or hands.session.play.choice:
            hands.wait()
        elif (
            is_ready
            or isinstance(top, Exploration)
            or (isinstance(top, RealtimeScene) and not top.conductor.count)
        ):
            self._give(self._bot.command(hands.session.play))
        else:
            hands.wait()

    def _give(self, command: commands.Command) -> None:
        hands = self.hands
        if isinstance(command, Tick):
            self._tick(command)
            return
        self._walk(set())
        if isinstance(hands.top, TurnCombat):
            self._choose_die(hands.top, command)
        match command:
            case commands.Reroll():
                self.tap("reroll")
            case commands.Move(direction):
                self.tap(_WAYS[direction])
                hands.wait(2 * _WALK_FRAMES)
            case commands.OpenChest() | commands.Rest() | commands.TakeStairs() | commands.TakeTreasure():
                self.tap("use")
                hands.wait(_WALK_FRAMES * isinstance(hands.top, Exploration))
                is_answered = hands.session.is_over or isinstance(command, commands.OpenChest)
                if isinstance(hands.top, Dialogue) and not is_answered:
                    self.activate(hands.top.widgets()[0])
            case commands.Travel(room):
                self.tap("map")
                assert isinstance(hands.top, MapScreen)
                self.activate(hands.top.room_button(room))
            case commands.Equip() | commands.UseItem():
                self._use_pack(command)
            case commands.Choose():
                self._answer(command)
            case commands.Buy() | commands.Reforge():
                assert isinstance(hands.top, LandingScene)
                self.activate(hands.top.button_for(command))
            case commands.Sell(place):
                self._sell(place)
            case commands.LeaveLanding():
                self.choose("landing.go_on")
            case commands.TakeRelic(relic):
                cards = hands.top.widgets() if isinstance(hands.top, RelicOfferScreen) else []
                self.activate(next(c for c in cards if isinstance(c, RelicCard) and c.relic.id == relic))
            case commands.DeclineRelics():
                self.choose("relic_offer.decline")
            case commands.SpendPoint(attribute):
                self.choose(f"attribute.{attribute}.name")
            case commands.Learn(skill, forgetting):
                for each in filter(None, (skill, forgetting)):
                    self.choose(f"skill.{each}.name")
            case commands.DeclineOffer():
                self.choose("choice.decline")
            case commands.Attack(skill) | commands.UseSkill(skill):
                self.choose(f"skill.{skill}.name")
            case commands.Defend() | commands.Flee():
                self.choose(f"combat.{type(command).__name__.lower()}")
            case _:
                hands.wait()

    def _choose_die(self, duel: TurnCombat, command: commands.Command) -> None:
        """Of several, the first. The screen adds the others that suit."""
        places: tuple[int, ...] = (
            (command.die,) if isinstance(command, commands.Reroll) else getattr(command, "dice", ())
        )
        for _ in self.hands.run.held.faces if places else ():
            if duel.chosen_die != places[0]:
                self.tap("next_die")

    def approach(self) -> EncounterScreen:
        """In a room, directions walk, so a button is pressed by its own control."""
        button = self.hands.widget("feature.encounter")
        assert isinstance(button, Button) and button.shortcut
        self.activate(button) if self._device is Device.MOUSE else self.tap(button.shortcut)
        self.hands.until(lambda: isinstance(self.hands.top, EncounterScreen))
        self.hands.wait(DEAF_FRAMES)
        assert isinstance(self.hands.top, EncounterScreen)
        return self.hands.top

    def _answer(self, command: commands.Choose) -> None:
        """With the dice that the screen selects."""
        self.activate(self.approach().option_card(command.option))
        self.hands.wait(DEAF_FRAMES)
        self.choose("meeting.go_on")

    def _sell(self, place: int) -> None:
        self.choose("landing.sell")
        selling = self.hands.top
        assert isinstance(selling, SellingScreen)
        self.hands.wait(DEAF_FRAMES)
        self.activate(selling.gear_slot(place))
        if self.hands.top is selling:
            self.hands.wait(DEAF_FRAMES)
            self.choose("common.close")

    def _use_pack(self, command: commands.Equip | commands.UseItem) -> None:
        hands = self.hands
        self.choose("combat.item") if isinstance(hands.top, TurnCombat) else self.tap("pack")
        pack = hands.top
        if isinstance(pack, Dialogue):
            # The game has got in first, to ask about a champion's gear.
            return
        assert isinstance(pack, PackScreen), pack
        if isinstance(command, commands.UseItem):
            self.choose(f"items/{command.item}")
        else:
            self.activate(pack.gear_slot(command.place))
            if isinstance(hands.top, Dialogue):
                self.activate(hands.top.widgets()[list(Hand).index(command.hand)])
        if hands.top is pack:
            self.choose("common.close")

    def _tick(self, tick: Tick) -> None:
        ways = {
            "left": tick.move_x < 0,
            "right": tick.move_x > 0,
            "up": tick.move_y < 0,
            "down": tick.move_y > 0,
        }
        self._walk({way for way, is_on in ways.items() if is_on})
        for action in ["dodge"] * tick.dodge + ["next_skill"] * tick.next_skill + ["skill"] * tick.skill:
            self._tap_control(self._control_of(action))
        floor = self.hands.session.play.realtime
        assert floor
        note = floor.caster.notes[0] if floor.caster.notes else None
        if self._held_note and (note is not self._held_note or floor.song_ms >= self._held_note.end_ms):
            self._let_go()
        if not tick.presses or self._held_note:
            self.hands.wait()
        elif note and note.hold_ms:
            self._hold_note(note, down=True)
            self.hands.wait()
        else:
            self._hit(tick.presses[0], HERO_ON_SCREEN)

    def _let_go(self) -> None:
        if self._held_note:
            self._hold_note(self._held_note, down=False)

    def _hold_note(self, note: Note, *, down: bool) -> None:
        self._held_note = note if down else None
        if self._device is Device.MOUSE:
            self.hands.hold_click((HERO_ON_SCREEN[0] + note.x, HERO_ON_SCREEN[1] + note.y), down=down)
        else:
            self._hold_control(self._control_of(f"note_{note.button}"), down=down)

    def _cast(self, cast: DuelCast) -> None:
        """A parry too, whose note is not in the middle of the stage."""
        notes = cast.caster.notes if cast.caster else ()
        if cast.is_waiting:
            self.tap("dodge")
        elif notes and self.hands.context.clock.now_ms() >= notes[0].due_ms:
            self._hit(Press(0, notes[0].x, notes[0].y), cast.centre)
        else:
            self.hands.wait()

    def _hit(self, press: Press, centre: tuple[int, int]) -> None:
        if self._device is Device.MOUSE:
            self.hands.click((centre[0] + press.x, centre[1] + press.y))
        else:
            self.tap(f"note_{press.button or side_of(press.x, press.y)}")

    def _walk(self, ways: set[str]) -> None:
        for way, is_down in [(way, False) for way in self._held - ways] + [
            (way, True) for way in ways - self._held
        ]:
            self._hold_control(self._control_of(way), down=is_down)
        self._held = ways

    def _control_of(self, action: str) -> str:
        prefix = "pad:" if self._pad else "key:"
        return next(control for control in self.hands.context.bindings[action] if control.startswith(prefix))

    def _hold_control(self, control: str, *, down: bool) -> None:
        if self._pad:
            self._pad.hold(control, down=down)
        else:
            self.hands.hold(control.removeprefix("key:"), down=down)

    def _tap_control(self, control: str) -> None:
        self._hold_control(control, down=True)
        self._hold_control(control, down=False)

    def _route_to(self, goal: Widget) -> list[Menu]:
        screen = self.hands.top
        assert isinstance(screen, Screen)
        return routes_from_focus(screen)[goal.area.topleft]


def _wall_ahead_px(tutorial: Tutorial) -> float:
    wall = tutorial.pool.live
    return float((tutorial.hero.position.x - wall.x[0]) * wall.heading_x[0])


def routes_from_focus(screen: Screen) -> dict[tuple[int, int], list[Menu]]:
    """The presses that lead to each widget that can be reached, by its top left corner."""
    widgets = screen.widgets()
    start = screen.focused(widgets)
    assert start, "nothing has the focus"
    routes: dict[tuple[int, int], list[Menu]] = {start.area.topleft: []}
    frontier = [start]
    for widget in frontier:
        for way in WAYS[:2] if isinstance(widget, Chooser) else WAYS:
            reached = neighbour(widgets, widget, way)
            if reached.area.topleft not in routes:
                routes[reached.area.topleft] = [*routes[widget.area.topleft], way]
                frontier.append(reached)
    return routes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--device", type=Device, choices=list(Device), default=Device.PAD)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        hands = Hands(Path(data), Wishes(seed=arguments.seed, invincible=True))
        hands.context.folder.add_records(Records(hints_followed=frozenset([TUTORIAL_HINT])))
        hands.frames_between_drawings, hands.reads_story = 3, True
        stand_in = StandIn(hands, arguments.device)
        stand_in.choose("menu.adventure")
        stand_in.choose("creation.begin")
        stand_in.play_until(lambda: isinstance(hands.top, EndingScreen))
        print(hands.app.summary())
        stand_in.go_on_to_the_score()
        stand_in.choose("score.again")
        print("tried again" if hands.run.outcome is None else "could not try again")
        hands.close()


if __name__ == "__main__":
    main()
