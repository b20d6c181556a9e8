import pygame
import pytest

from game.engine.controls import Device
from game.scenes.menus.options import OptionsScreen
from game.scenes.menus.title import TitleScreen
from game.scenes.play.overlays.pause import PauseScreen
from game.scenes.shell import bindings
from tools.driving.stand_in import StandIn
from tools.driving.virtual_pad import VirtualPad


def start_floor_3(hands):
    hands.launcher.begin(hands.launcher.setup(floor=3))
    hands.wait(5)
    return hands.session.play.realtime


def test_a_pad_alone_names_a_hero(hands):
    stand_in = StandIn(hands, Device.PAD)
    for label in (
        "menu.adventure",
        "creation.name",
        "Ñ",
        "u",
        "entry.space",
        "Á",
        "entry.done",
        "creation.begin",
    ):
        stand_in.choose(label)
    stand_in.close()
    assert hands.run.character.name == "Ñu Á"


def test_a_pad_that_drops_out_pauses_and_may_come_back(hands):
    floor, pad = start_floor_3(hands), VirtualPad()
    hands.wait()
    pad.hold("pad:stick_left")
    hands.wait(5)
    pad.unplug()
    hands.wait()
    assert isinstance(hands.top, PauseScreen)
    pad, before = VirtualPad(), floor.hero.position
    hands.wait()
    pad.tap("pad:a")
    hands.wait(10)
    assert floor.hero.position == before
    pad.hold("pad:dpad_right")
    hands.wait(10)
    pad.unplug()
    assert floor.hero.position.x > before.x


@pytest.mark.parametrize(("dead_zone", "moves"), [(25, True), (50, False)])
def test_the_dead_zone_decides_whether_a_slight_tilt_moves(hands, pad, dead_zone, moves):
    hands.context.change_settings(dead_zone=dead_zone)
    floor = start_floor_3(hands)
    before = floor.hero.position
    pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, 0.4)
    hands.wait(10)
    assert (floor.hero.position != before) == moves


@pytest.mark.parametrize("control", ["pad:rightshoulder", "pad:righttrigger"])
def test_either_right_shoulder_dodges(hands, pad, control):
    floor = start_floor_3(hands)
    pad.tap(control)
    hands.wait(2)
    assert floor.dodge.rolling
    assert hands.context.prompt("dodge") == "RB"


@pytest.mark.parametrize("rumble", [True, False])
def test_a_hit_rumbles_unless_turned_off(hands, pad, monkeypatch, rumble):
    shakes = []
    monkeypatch.setattr(hands.context.input.gamepads, "rumble", lambda *shake: shakes.append(shake))
    hands.context.change_settings(rumble=rumble)
    hands.launcher.begin(hands.launcher.setup(floor=3, at_boss=True))
    pad.tap("pad:y")
    hands.until(lambda: hands.run.hearts < 5)
    assert bool(shakes) == rumble


def test_keys_go_by_their_place_so_azerty_works(hands):
    floor = start_floor_3(hands)
    before = floor.hero.position
    hands.post(pygame.KEYDOWN, scancode=pygame.KSCAN_W, key=pygame.K_z, unicode="z")
    hands.wait(5)
    assert floor.hero.position.y < before.y


def test_a_rebound_control_works_and_is_remembered(open_game):
    hands = open_game()
    hands.choose("menu.options", "options.controls", "control.key_space")
    hands.press("q")
    hands.close()
    again = open_game()
    floor = start_floor_3(again)
    again.press("space")
    assert not floor.dodge.rolling
    again.press("q")
    assert floor.dodge.rolling


def test_a_control_taken_from_a_rival_action_is_swapped():
    changed = bindings.rebound(bindings.DEFAULTS, "dodge", "key:space", "key:e")
    assert (changed["dodge"][0], changed["skill"][0], changed["confirm"]) == (
        "key:e",
        "key:space",
        ["key:space"],
    )


@pytest.mark.parametrize("action", ["back", "down", "fullscreen", "pause"])
def test_no_binding_locks_the_player_out_of_the_menus(hands, pad, action):
    everything = ["key:return", "key:up", "key:escape", "mouse:left", "pad:a", "pad:b"]
    hands.context.change_settings(bindings={**{each: [] for each in bindings.DEFAULTS}, action: everything})
    hands.choose("menu.options")
    assert isinstance(hands.top, OptionsScreen)
    hands.press("escape", "return")
    assert isinstance(hands.top, OptionsScreen)
    pad.tap("pad:b")
    hands.wait()
    assert isinstance(hands.top, TitleScreen)
    start_floor_3(hands)
    hands.press("escape")
    assert isinstance(hands.top, PauseScreen)


def test_escape_cancels_a_rebinding(hands):
    hands.choose("menu.options", "options.controls", "control.key_space")
    hands.press("escape")
    assert hands.context.bindings == bindings.DEFAULTS
