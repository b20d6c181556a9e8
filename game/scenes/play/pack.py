"""The pack: what is worn, the items, and spare gear compared with what it would replace."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.core.text import inked
from game.rpg.gear import Gear, Hand, Weapon
from game.rpg.items import Item
from game.rpg.loot import Loot
from game.scenes.play.session import Session
from game.scenes.shell.dialogue import Answer, Dialogue, Modal
from game.systems.commands import Command, Equip, Unequip, UseItem
from game.systems.forecast import compare
from game.systems.playthrough import Phase
from game.systems.run import MAX_HEARTS
from game.view import frames, lettering, palette, wording
from game.view.portraits import icon_of
from game.view.sprites import icon
from game.view.widgets import Button, Slot, Widget

_BOX = Rect(70, 28, 500, 308)
_DETAIL = Rect(_BOX.x + 244, _BOX.y + 18, 244, 248)
_COLUMNS = 7
_SLOT_PX = 28
_WORN_TOP, _ITEMS_TOP, _GEAR_TOP = _BOX.y + 32, _BOX.y + 82, _BOX.y + 164
_ITEM_ROWS, _GEAR_ROWS = 2, 4


class PackScreen(Modal):
    def __init__(self, session: Session, act: Callable[[Command], None], *, newest: bool = False) -> None:
        """With `newest`, the focus begins on the gear that was found last."""
        super().__init__(session.context)
        self._session = session
        self._run = session.play.run
        self._act = act
        self.focus = (
            _slot_area(_GEAR_TOP, len(self._run.pack.gear) - 1) if newest else _slot_area(_ITEMS_TOP, 0)
        ).topleft

    def widgets(self) -> list[Widget]:
        close = Rect(0, 0, 110, 22).move_to(bottomright=(_DETAIL.right, _BOX.bottom - 12))
        return [
            *(slot for slot, _ in self._slots()),
            self.button(close, "common.close", self.leave, shortcut="pack"),
        ]

    def paint(self, canvas: pygame.Surface) -> None:
        self.paint_box(canvas, _BOX, self.say("pack.title"))
        for key, top, count in (
            ("worn", _WORN_TOP, 3),
            ("items", _ITEMS_TOP, _ITEM_ROWS * _COLUMNS),
            ("gear", _GEAR_TOP, _GEAR_ROWS * _COLUMNS),
        ):
            lettering.write(canvas, self.say(f"pack.{key}"), _BOX.x + 14, top - 12, lettering.HEADING)
            for place in range(count):
                frames.slot(canvas, _slot_area(top, place), None, palette.STONE3, palette.STONE1)
        self._paint_health(canvas)
        frames.panel(canvas, _DETAIL, palette.STONE2, corners=False)
        focused = self.focused(self.widgets())
        for slot, loot in self._slots():
            if focused and slot.area == focused.area:
                self._paint_detail(canvas, slot, loot)

    def gear_slot(self, place: int) -> Button:
        return self._slot(_GEAR_TOP, place, self._run.pack.gear[place], Equip(place))[0]

    def explain(self, canvas: pygame.Surface, widget: Widget) -> None:
        """The detail panel does that here."""

    def _slots(self) -> list[tuple[Button, Loot]]:
        hero, pack = self._run.character, self._run.pack
        worn: list[tuple[Hand | None, Gear | None]] = [
            *((hand, hero.hands.get(hand)) for hand in Hand),
            (None, hero.armour),
        ]
        return [
            *(self._slot(_ITEMS_TOP, place, item, UseItem(item.id)) for place, item in enumerate(pack.items)),
            *(
                self._slot(_WORN_TOP, place, gear, Unequip(hand))
                for place, (hand, gear) in enumerate(worn)
                if gear
            ),
            *((self.gear_slot(place), gear) for place, gear in enumerate(pack.gear[: _GEAR_ROWS * _COLUMNS])),
        ]

    def _slot(self, top: int, place: int, loot: Loot, command: Command) -> tuple[Button, Loot]:
        slot = Slot(
            area=_slot_area(top, place),
            icon=icon_of(loot),
            badge=str(self._run.pack.counts[loot.id]) if isinstance(loot, Item) else f"+{loot.bonus}",
            selected=isinstance(command, Unequip),
            refusal=self._session.why_not(command),
            tip=self.say(f"pack.{type(command).__name__.lower()}"),
            act=partial(self._choose, loot, command),
        )
        return slot, loot

    def _choose(self, loot: Loot, command: Command) -> None:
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
        gauge = Rect(_BOX.x + 136, _WORN_TOP + 9, 96, 11)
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
        paragraphs = [wording.about_loot(loot, text)]
        if not (isinstance(loot, Item) or slot.selected):
            paragraphs += self._comparisons(loot)
        lettering.write_paragraph(
            canvas, "\n\n".join(paragraphs), Rect(area.x, area.y + 36, area.width, area.height - 62)
        )
        verdict = inked(slot.refusal, "red") if slot.refusal else inked(slot.tip, "gold")
        lettering.write_paragraph(canvas, verdict, Rect(area.x, area.bottom - 20, area.width, 22))

    def _comparisons(self, gear: Gear) -> list[str]:
        text = self.context.text
        hands = list(Hand) if isinstance(gear, Weapon) and not gear.two_handed else [Hand.RIGHT]
        paragraphs = []
        for hand in hands:
            comparison = compare(self._run.character, gear, hand)
            replaced = ", ".join(wording.name_of_loot(each, text) for each in comparison.replaces)
            lines = [text("pack.replaces", gear=replaced) if replaced else text("pack.free_place")]
            for change in comparison.changes:
                if change.then != change.now or change.key == f"compare.{hand}_attack":
                    ink = (
                        "green"
                        if change.then > change.now
                        else "red"
                        if change.then < change.now
                        else "white"
                    )
                    lines.append(f"  {text(change.key)}: {change.now} → {inked(change.then, ink)}")
            if not comparison.refusal:
                paragraphs.append("\n".join(lines))
        return paragraphs


def _slot_area(top: int, place: int) -> Rect:
    line, column = divmod(place, _COLUMNS)
    return Rect(_BOX.x + 14 + column * (_SLOT_PX + 4), top + line * (_SLOT_PX + 4), _SLOT_PX, _SLOT_PX)
