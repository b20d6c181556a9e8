"""The controls and the rules, a topic at a time."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.engine.controls import Device
from game.scenes.shell import bindings
from game.scenes.shell.context import Context
from game.scenes.shell.page import CORNER_BUTTON, Page
from game.view import palette
from game.view.ui import frames, lettering
from game.view.ui.vignettes import Part, draw_vignette
from game.view.ui.widgets import Widget, column, row

_BOX = Rect(14, 56, 612, 264)
_TABS = Rect(_BOX.x, 32, _BOX.width, 21)
_WEAPON_OF_FAMILY = {"blade": "sword"} | {
    each: each for each in ("hammer", "axe", "staff", "dagger", "spear")
}


def _icons(sheet: str, *names: str, x: tuple[int, ...] = (-22, 0, 22), y: int = -54) -> list[Part]:
    return [Part("icons", f"{sheet}/{name}", across, y) for name, across in zip(names, x, strict=True)]


# Each topic's points, with their pictures. The words are under "help.TOPIC.POINT".
_TOPICS: dict[str, dict[str, tuple[Part, ...]]] = {
    "controls": {},
    "dungeon": {
        "goal": (Part("props/treasure"),),
        "rooms": (Part("monsters/goblin_cutpurse"),),
        "chests": (Part("props/chest_small", "closed", -18, -22), Part("props/chest_small", "open", 18, -14)),
        "beds": (Part("props/bed_small", "made", 12, -14), Part("small_hero", "idle", -20, -16)),
        "growth": (Part("hero", "victory", 0, -4),),
        "death": (Part("hero", "fallen", 8),),
    },
    "duels": {
        "intent": (Part("monsters/cellar_bat", "idle", 6, 30), Part("icons", "moves/heavy", -30, -56)),
        "dice": (Part("effects/die_blue", "roll", -18, -40), Part("effects/die_red", "roll", 18, -28)),
        "index": (Part("monsters/crystal_crab"), Part("icons", "interface/shield", -30, -56)),
        "defend": (Part("hero", "defend", 0, -4),),
        "skills": (Part("hero", "attack", -8, -4),),
        "flee": (Part("hero", "move", 0, -4),),
    },
    "choices": {
        "hand": (Part("effects/held_die_chosen", "roll", 0, -36),),
        "rerolls": (Part("hero", "defend", 0, -4), Part("icons", "interface/reroll", -30, -56)),
        "signs": (Part("props/door_sign", "idle", 0, -34), Part("icons", "interface/chest", 0, -34)),
        "champions": (
            Part("effects/champion_aura", "play", 0, -10),
            Part("monsters/rat_butcher", "idle", 0, -6),
        ),
        "encounters": (Part("encounters/mushroom_choir"),),
        "landing": (Part("props/merchant", "idle", 6, 26),),
    },
    "relics": {
        "relics": (
            Part("hero", "victory", 0, -4),
            *_icons("relics", "tinder_horn", "rabbits_foot", x=(-29, 29)),
        ),
        "chords": (
            Part("effects/boost", "play", 0, -36),
            Part("icons", "relic_families/fire", 0, -48),
            *_icons("relics", "tinder_horn", "bellows", "lamp_oil", y=-22),
        ),
        "traits": (Part("hero", "idle", -8, -4, "hammer"), Part("icons", "interface/star", 30, -56)),
        "moments": (Part("note", "1", 0, -35), Part("icons", "relic_families/tempo", -30, -56)),
        "ailments": (
            Part("enemies/toadling", "hurt", 0, -14),
            *_icons("relic_families", "fire", "venom", "frost"),
        ),
        "boons": (Part("hero", "defend", 0, -4), *_icons("relic_families", "guard", "blood", x=(-29, 29))),
    },
    "realtime": {
        "hearts": (
            Part("small_hero", "idle", 0, -14),
            *(Part("icons", "interface/heart", x, -54) for x in range(-28, 29, 14)),
        ),
        "dodge": (Part("small_hero", "dodge", -14, -20), Part("enemies/gnawer", "move", 22, -20)),
        "notes": (Part("note", "1", 0, -35),),
        "combo": (Part("small_hero", "attack", -20, -20), Part("enemies/toadling", "hurt", 20, -20)),
        "skill": (Part("enemies/keg_ogre", "hurt", 0, -12), Part("effects/fire", "play", 0, -30)),
        "bosses": (Part("bosses/bufo", "idle", 0, 14),),
    },
    "weapons": {
        family: (Part("hero", "idle", -8, -4, weapon), Part("icons", f"families/{family}", 31, -13))
        for family, weapon in _WEAPON_OF_FAMILY.items()
    },
    "tricks": {
        "shots": (
            Part("small_hero", "attack", -24, -20),
            Part("shots/dagger", "idle", 0, -30),
            Part("enemies/toadling", "hurt", 24, -20),
        ),
        "holds": (Part("hold_note", "3", 0, -35), Part("icons", "families/hammer", -30, -56)),
        "grazing": (Part("small_hero", "dodge", 0, -20), Part("icons", "skills/mortal_slash", -30, -56)),
        "elites": (Part("enemies/keg_ogre", "idle", 4, -12), Part("icons", "interface/shield", -30, -56)),
        "hazards": (Part("props/spikes", "strike", -22, -26), Part("props/vent", "warn", 16, -20)),
        "breakables": (Part("props/pot", "idle", -16, -22), Part("props/keg", "idle", 16, -20)),
    },
}
_TOPICS_OF_FAMILIES = ("weapons", "tricks")
"""Their rules came with the families, so a run of an edition without any is not shown them."""
_TAB_GAP_PX = 4
_CONTROL_LINES = {
    "move": ("up", "left", "down", "right"),
    "hit": ("hit",),
    "notes": ("note_north", "note_west", "note_south", "note_east"),
    **{
        action: (action,)
        for action in (
            "dodge",
            "skill",
            "next_skill",
            "next_die",
            "reroll",
            "use",
            "pack",
            "hero",
            "map",
            "pause",
            "fullscreen",
        )
    },
}


class HelpScreen(Page):
    title_key = "menu.help"

    def __init__(self, context: Context, teach: Callable[[], None] | None = None) -> None:
        """`teach` starts the tutorial, which can't be done in the middle of a run."""
        super().__init__(context)
        self._teach = teach
        self._topic = "controls"

    def surface(self) -> None:
        if self._teach:
            self.context.play_music("title")

    def widgets(self) -> list[Widget]:
        tabs = [
            self.button(
                area,
                f"help.{topic}.title",
                partial(setattr, self, "_topic", topic),
                selected=topic == self._topic,
            )
            for topic, area in self._tab_areas().items()
        ]
        tutorial = [self.button(CORNER_BUTTON, "lesson.title", self._teach)] if self._teach else []
        return [*tabs, *tutorial, self.back_button()]

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        frames.panel(canvas, _BOX)
        if self._topic == "controls":
            self._paint_controls(canvas)
        cells = [
            cell
            for line in column(_BOX.x + 10, _BOX.y + 10, _BOX.width - 20, 78, 3, gap=5)
            for cell in row(line, 2, 6)
        ]
        for cell, (point, parts) in zip(cells, _TOPICS[self._topic].items(), strict=False):
            key = f"family.{point}" if self._topic == "weapons" else f"help.{self._topic}.{point}"
            frames.plate(canvas, cell, palette.STONE2)
            draw_vignette(canvas, Rect(cell.x + 3, cell.y + 3, 88, 72), parts, self.context.seconds)
            lettering.write(canvas, self.say(f"{key}.name"), cell.x + 98, cell.y + 8, lettering.HEADING)
            words = Rect(cell.x + 98, cell.y + 22, cell.width - 104, cell.height - 24)
            lettering.write_paragraph(canvas, self.say(f"{key}.about"), words)

    def _tab_areas(self) -> dict[str, Rect]:
        """Each is as wide as its title, and an equal share of what is left."""
        widths = {
            topic: lettering.width_of(self.say(f"help.{topic}.title"), lettering.STRONG)
            for topic in _TOPICS
            if (self.context.shown.families or topic not in _TOPICS_OF_FAMILIES)
            and (self.context.shown.relics or topic != "relics")
        }
        share = (_TABS.width + _TAB_GAP_PX - sum(widths.values())) // len(widths) - _TAB_GAP_PX
        areas, x = {}, _TABS.x
        for topic, width in widths.items():
            areas[topic] = _TABS.move_to(x=x, width=width + share)
            x = areas[topic].right + _TAB_GAP_PX
        return areas

    def _paint_controls(self, canvas: pygame.Surface) -> None:
        lines = column(_BOX.x + 10, _BOX.y + 21, _BOX.width - 20, 16, len(_CONTROL_LINES), gap=1)
        for device, x, heading in ((Device.KEYBOARD, 250, "keyboard"), (Device.PAD, 420, "pad")):
            lettering.write(canvas, self.say(f"controls.{heading}"), x, _BOX.y + 10, lettering.HEADING)
            for area, (name, actions) in zip(lines, _CONTROL_LINES.items(), strict=True):
                if device is Device.KEYBOARD:
                    frames.plate(canvas, area, palette.STONE2)
                    lettering.write(
                        canvas, self.say(f"help.controls.{name}"), area.x + 8, area.y + 4, limit=210
                    )
                self._paint_caps(canvas, actions, device is Device.PAD, x, area.centery)

    def _paint_caps(
        self, canvas: pygame.Surface, actions: tuple[str, ...], pad: bool, x: int, y: int
    ) -> None:
        """Every control of one action, with a pad's pictures explained, or the first of each of several."""
        for action in actions:
            controls = bindings.controls_on(self.context.bindings, action, pad)
            for control in controls if len(actions) == 1 else controls[:1]:
                label = bindings.label_of(control, self.context.text)
                frames.key_cap(canvas, label, x + frames.key_width(label) // 2, y)
                x += frames.key_width(label) + 5
                if len(actions) == 1 and (place := bindings.pad_place_of(control, self.context.text)):
                    x += lettering.write(canvas, place, x - 1, y - 4, lettering.QUIET) + 8
