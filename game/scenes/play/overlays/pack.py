"""The pack: what is worn, the items, and spare gear compared with what it would replace."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.core.text import inked
from game.rpg.gear import Gear, Hand, Weapon
from game.rpg.items import Item
from game.rpg.loot import Loot
from game.scenes.play.remembering import Remembered
from game.scenes.play.session import Session
from game.scenes.shell.dialogue import Answer, Dialogue, Modal
from game.systems.commands import Command, Equip, Unequip, UseItem
from game.systems.playthrough import Phase
from game.systems.run.state import MAX_HEARTS
from game.view import palette
from game.view.hero_look import stage_picture
from game.view.portraits import icon_of, look_of
from game.view.sprites import icon
from game.view.ui import frames, lettering, wording
from game.view.ui.comparisons import comparisons
from game.view.ui.passages import draw_footnote, fits
from game.view.ui.trait_wording import trait_lines
from game.view.ui.vignettes import draw_niche
from game.view.ui.weapon_families import how_it_plays
from game.view.ui.widgets import Button, Slot, Widget

_BOX = Rect(16, 14, 608, 338)
_NICHE = Rect(_BOX.x + 12, _BOX.y + 18, 132, 150)
_DETAIL = Rect(_BOX.x + 386, _BOX.y + 18, 210, 280)
_CLOSE = Rect(0, 0, 110, 22).move_to(bottomright=(_DETAIL.right, _BOX.bottom - 12))
_COLUMNS = 7
_SLOT_PX = 28
_GRID_LEFT = _NICHE.right + 11
_WORN = (_NICHE.x + 20, _NICHE.bottom + 48)
_ITEMS = (_GRID_LEFT, _BOX.y + 32)
_GEAR = (_GRID_LEFT, _BOX.y + 148)
_ITEM_ROWS, _GEAR_ROWS = 3, 5
_PROMPTS: dict[type, str] = {UseItem: "pack.use", Equip: "pack.equip", Unequip: "pack.unequip"}


class PackScreen(Modal):
    def __init__(self, session: Session, act: Callable[[Command], None], *, newest: bool = False) -> None:
        """With `newest`, the focus begins on the gear that was found last, if that can be worn."""
        super().__init__(session.context)
        self._session = session
        self._run = session.play.run
        self._act = act
        self._slots = Remembered(session, self._describe_slots)
        if newest:
            self.opening_focus = _slot_area(_GEAR, len(self._run.pack.gear) - 1).topleft

    def widgets(self) -> list[Widget]:
        return [
            *(slot for slot, _ in self._slots()),
            self.button(_CLOSE, "common.close", self.leave, shortcut="pack"),
        ]

    def paint(self, canvas: pygame.Surface) -> None:
        self.paint_box(canvas, _BOX, self.say("pack.title"))
        for key, corner, count in (
            ("worn", _WORN, 3),
            ("items", _ITEMS, _ITEM_ROWS * _COLUMNS),
            ("gear", _GEAR, _GEAR_ROWS * _COLUMNS),
        ):
            lettering.write(canvas, self.say(f"pack.{key}"), corner[0], corner[1] - 12, lettering.HEADING)
            for place in range(count):
                frames.slot(canvas, _slot_area(corner, place), None, palette.STONE3, palette.STONE1)
        look = look_of(self._run.character)
        draw_niche(canvas, _NICHE, stage_picture(look, "idle", self.context.seconds))
        self._paint_health(canvas)
        frames.panel(canvas, _DETAIL, palette.STONE2, corners=False)
        focused = self.focused(self.widgets())
        for slot, loot in self._slots():
            if focused and slot.area == focused.area:
                self._paint_detail(canvas, slot, loot)

    def gear_slot(self, place: int) -> Button:
        return self._slot(_GEAR, place, self._run.pack.gear[place], Equip(place))[0]

    def explain(self, canvas: pygame.Surface, widget: Widget) -> None:
        """The detail panel does that here."""

    def _describe_slots(self) -> list[tuple[Button, Loot]]:
        hero, pack = self._run.character, self._run.pack
        worn: list[tuple[Hand | None, Gear | None]] = [
            *((hand, hero.hands.get(hand)) for hand in Hand),
            (None, hero.armour),
        ]
        return [
            *(self._slot(_ITEMS, place, item, UseItem(item.id)) for place, item in enumerate(pack.items)),
            *(
                self._slot(_WORN, place, gear, Unequip(hand))
                for place, (hand, gear) in enumerate(worn)
                if gear
            ),
            *((self.gear_slot(place), gear) for place, gear in enumerate(pack.gear[: _GEAR_ROWS * _COLUMNS])),
        ]

    def _slot(self, corner: tuple[int, int], place: int, loot: Loot, command: Command) -> tuple[Button, Loot]:
        slot = Slot(
            area=_slot_area(corner, place),
            icon=icon_of(loot),
            badge=str(self._run.pack.counts[loot.id]) if isinstance(loot, Item) else f"+{loot.bonus}",
            selected=isinstance(command, Unequip),
            refusal=self._session.why_not(command),
            tip=self.say(_PROMPTS[type(command)]),
            act=partial(self._choose, loot, command),
        )
        return slot, loot

    def _choose(self, loot: Loot, command: Command) -> None:
        if not isinstance(loot, Item) or self._run.pack.counts[loot.id] == 1:
            # Something else is about to take this slot, and a second press must not use that.
            self.focus = _CLOSE.topleft
        if isinstance(command, Equip) and isinstance(loot, Weapon) and not loot.two_handed:
            answers = [
                Answer(self.say(f"hand.{hand}.name"), partial(self._act, Equip(command.place, hand)))
                for hand in Hand
            ]
            title, question = wording.name_of_loot(loot, self.context.text), self.say("pack.which_hand")
            self.context.stack.push(
                Dialogue(self.context, title, question, [*answers, Answer(self.say("common.back"))])
            )
            return
        if isinstance(loot, Item) and (loot.teaches or self._session.play.phase is Phase.DUEL):
            self.leave()
        if isinstance(loot, Item) and loot.heals:
            self._session.follow_hint("potion")
        self._act(command)

    def _paint_health(self, canvas: pygame.Surface) -> None:
        run, hero = self._run, self._run.character
        now, most = (run.hearts, MAX_HEARTS) if run.plan.realtime else (hero.life, hero.max_life)
        gauge = Rect(_NICHE.x + 20, _NICHE.bottom + 10, _NICHE.width - 24, 11)
        icon("interface/heart").draw(canvas, gauge.x - 10, gauge.centery)
        frames.bar(canvas, gauge, now / most, palette.RED3)
        lettering.write(
            canvas, f"{now}/{most}", gauge.centerx, gauge.y + 2, lettering.OUTLINED, lettering.CENTRE
        )

    def _paint_detail(self, canvas: pygame.Surface, slot: Button, loot: Loot) -> None:
        text, area = self.context.text, _DETAIL.inflate(-20, -20)
        frames.slot(canvas, Rect(area.topleft, (28, 28)), icon_of(loot), palette.GOLD1, palette.BLUE1)
        lettering.write(
            canvas,
            wording.name_of_loot(loot, text),
            area.x + 36,
            area.y + 10,
            lettering.HEADING,
            limit=area.width - 36,
        )
        words = Rect(area.x, area.y + 34, area.width, area.height - 56)
        words = draw_footnote(canvas, how_it_plays(loot, self._run.content, text), words)
        wordings = self._wordings(loot, is_worn=slot.selected)
        fitting = (each for each in wordings if fits(each, words.size))
        lettering.write_paragraph(canvas, next(fitting, wordings[-1]), words)
        verdict = inked(slot.refusal, "red") if slot.refusal else inked(slot.tip, "gold")
        lettering.write_paragraph(canvas, verdict, Rect(area.x, area.bottom - 20, area.width, 22))

    def _wordings(self, loot: Loot, *, is_worn: bool) -> list[str]:
        """From the fullest to the tightest: the flavour gives way first, and then the blank lines."""
        content, text = self._run.content, self.context.text
        about = wording.about_loot(loot, content, text)
        if isinstance(loot, Item):
            return [about]
        brief = "\n".join([wording.figures_of_gear(loot, text), *trait_lines(loot, content, text)])
        verdicts = [] if is_worn else comparisons(self._run.character, loot, text, indent="  ")
        return [gap.join([top, *verdicts]) for top, gap in ((about, "\n\n"), (brief, "\n\n"), (brief, "\n"))]


def _slot_area(corner: tuple[int, int], place: int) -> Rect:
    line, column = divmod(place, _COLUMNS)
    return Rect(corner, (_SLOT_PX, _SLOT_PX)).move(column * (_SLOT_PX + 4), line * (_SLOT_PX + 4))
