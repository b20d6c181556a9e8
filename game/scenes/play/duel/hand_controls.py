"""Choosing and rerolling the held dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect

from game.core.text import Catalogue, inked
from game.rpg.character import Character
from game.rpg.effects import FightKind
from game.rpg.held_dice import HeldDice
from game.rpg.skills import Skill
from game.systems.run.state import Run
from game.view import palette
from game.view.duel.hand import LIFT_PX, TRAY, die_area
from game.view.ui import frames
from game.view.ui.bearers import name_of_effect
from game.view.ui.widgets import Button

REROLL_BUTTON = Rect(0, 0, 132, 19).move_to(midbottom=(TRAY.centerx, 180))


@dataclass(kw_only=True)
class DieButton(Button):
    """The tray draws the die."""

    place: int

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        if focused or self.selected:
            x, y = self.area.centerx, TRAY.bottom - 9
            for reach, colour in ((7, palette.INK), (5, palette.WHITE if focused else palette.GOLD3)):
                pygame.draw.polygon(
                    canvas, colour, [(x - reach, y + reach), (x + reach, y + reach), (x, y + 5 - reach)]
                )
        if self.key_label:
            frames.key_cap(canvas, self.key_label, self.area.centerx, TRAY.bottom - 6)


def die_buttons(
    run: Run, text: Catalogue, chosen: int | None, choose: Callable[[int], None]
) -> list[DieButton]:
    return [
        DieButton(
            area=die_area(place).inflate(0, LIFT_PX // 2 * 2).move(0, -LIFT_PX // 2),
            place=place,
            selected=place == chosen,
            act=partial(choose, place),
            tip=_about_die(run, place, text),
        )
        for place in range(len(run.held.faces))
    ]


def next_die(held: HeldDice, chosen: int | None, raised: Sequence[int]) -> int:
    """The one after the die that stands raised, so that the very first press is seen to choose another."""
    return (next(iter(raised), -1) + 1 if chosen is None else chosen + 1) % len(held.faces)


def place_to_reroll(held: HeldDice, chosen: int | None) -> int:
    """The chosen die; or else one that can't be spent; or else the lowest."""
    return next(place for place in (chosen, held.webbed, held.highest_first[-1]) if place is not None)


def minds_tempo(hero: Character) -> bool:
    provisos = (effect.proviso for bearer in hero.own_bearers() for effect in bearer.effects)
    return any(each.in_tempo is not None and each.fight is not FightKind.REALTIME for each in provisos)


def dice_in_tempo(run: Run, skill: Skill | None = None) -> tuple[int, ...]:
    """Those that would keep it if spent on this skill. None, for a hero to whom it makes no difference."""
    if not minds_tempo(run.character):
        return ()
    faces, last = skill.counted(run.held.faces) if skill else run.held.faces, run.character.condition.last_die
    return tuple(place for place, face in enumerate(faces) if face >= last and place != run.held.webbed)


def _about_die(run: Run, place: int, text: Catalogue) -> str:
    if place == run.held.webbed:
        return text("refused.webbed")
    if place == run.held.hot:
        return text("combat.hot_die_tip", life=run.content.values.hand.hot_die_life)
    if minds_tempo(run.character):
        last = run.character.condition.last_die
        state = "any" if not last else "keeps" if run.held.faces[place] >= last else "breaks"
        return text(f"combat.{state}_tempo_tip", last=last)
    vocation = run.character.character_class
    if vocation.effects and f"{vocation.key}.rule" in text:
        knack = inked(name_of_effect(vocation.key, text), "gold")
        return f"{knack}: {text(f'{vocation.key}.rule')}"
    return text("combat.die_tip")
