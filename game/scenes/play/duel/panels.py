"""What a turn fight says about the monster and about each fighter's condition."""

from typing import NamedTuple

import pygame
from pygame import Rect

from game.core.text import Catalogue, inked
from game.rpg.attributes import Attribute
from game.rpg.damage import cunning_against
from game.rpg.monsters import Monster
from game.rpg.odds import Odds
from game.rpg.standing import CHILLED_DAMAGE_PERCENT
from game.systems.duel.forecast import Intent, statuses
from game.systems.events import Side
from game.systems.run.state import Run
from game.view import palette
from game.view.duel.actor import FEET
from game.view.duel.gauges import ARMOUR_BARS, LIFE_BARS
from game.view.sprites import icon
from game.view.ui import frames, lettering, wording
from game.view.ui.bearers import name_of_effect
from game.view.ui.lettering import write
from game.view.ui.widgets import Badge, Widget

MONSTER_PANEL = Rect(478, 4, 158, 31)
_RULE_WIDTH_PX = 196
_INTENT_PX = 30
_BADGE_PITCH_PX = 20
_BADGES_IN_A_ROW = 5
_STATUS_ICONS = {
    "poisoned": "moves/poison",
    "stunned": "moves/stunned",
    "guarding": "moves/guard",
    "attack": "moves/rage",
    "defence": "interface/shield",
    "burning": "moves/burning",
    "chilled": "moves/chilled",
    "barrier": "moves/barrier",
    "stolen_die": "moves/take_die",
    "focused": "skills/meditation",
    **{attribute.value: name for attribute, name in wording.ATTRIBUTE_ICONS.items()},
}


def damage_range(odds: Odds, further_harm: int = 0) -> str:
    blow = f"{odds.least}-{odds.most}" if odds.least < odds.most else str(odds.most)
    return f"{blow} +{further_harm}" if further_harm else blow


class FightRule(NamedTuple):
    icon: str
    lines: tuple[str, ...]


def fight_rules_of(monster: Monster, text: Catalogue) -> list[FightRule]:
    """Whatever sets this fight apart: the monster's own knack, a champion's trait, and the phase."""
    species, rules = monster.species.key, []
    if monster.species.effects and f"{species}.rule" in text:
        rules.append(("interface/die", name_of_effect(species, text), text(f"{species}.rule")))
    if monster.champion:
        key = monster.champion.key
        rules.append((f"champions/{monster.champion.id}", text(f"{key}.name"), text(f"{key}.about")))
    if monster.phase and monster.phase.terms.effects:
        key = monster.phase.terms.key
        rules.append(("interface/crown", text(f"{key}.name"), text(f"{key}.about")))
    return [
        FightRule(picture, lettering.wrap_evenly(f"{inked(name, 'gold')}: {sentence}", _RULE_WIDTH_PX - 30))
        for picture, name, sentence in rules
    ]


def paint_rules(canvas: pygame.Surface, rules: list[FightRule]) -> None:
    """Under the monster's name, and always in view: they decide which die to spend."""
    for rule, box in zip(rules, _rule_areas(rules), strict=True):
        frames.panel(canvas, box, palette.VIOLET1, palette.VIOLET3, corners=False)
        icon(rule.icon).draw(canvas, box.x + 13, box.centery)
        for number, line in enumerate(rule.lines):
            write(canvas, line, box.x + 24, box.y + 6 + number * lettering.LINE_PX)


def _rule_areas(rules: list[FightRule]) -> list[Rect]:
    areas = [MONSTER_PANEL]
    for rule in rules:
        size = (_RULE_WIDTH_PX, len(rule.lines) * lettering.LINE_PX + 9)
        areas.append(Rect((0, 0), size).move_to(topright=(MONSTER_PANEL.right, areas[-1].bottom + 1)))
    return areas[1:]


def paint_monster_panel(canvas: pygame.Surface, monster: Monster, text: Catalogue) -> None:
    area = MONSTER_PANEL.inflate(-16, -12)
    frames.panel(canvas, MONSTER_PANEL)
    write(
        canvas, text(f"monster.{monster.species.id}.name"), area.x, area.y, lettering.STRONG, limit=area.width
    )
    figures = "  ".join(
        f"{wording.short_attribute(each, text)} {monster.attribute(each)}" for each in Attribute
    )
    write(canvas, figures, area.x, area.y + 11, limit=area.width)


def intent_area(coming: Intent, text: Catalogue, monster_top: int, rules: list[FightRule]) -> Rect:
    """Over the monster, or to one side if the fight's rules leave no room above its head."""
    width = max(map(lettering.width_of, _intent_lines(coming, text), [lettering.STRONG, lettering.BODY])) + 34
    highest = [MONSTER_PANEL, *_rule_areas(rules)][-1].bottom
    area = Rect(0, 0, width, _INTENT_PX).move_to(
        midbottom=(FEET[Side.MONSTER][0], max(highest + _INTENT_PX + 2, monster_top - 10))
    )
    return area.move_to(right=MONSTER_PANEL.right) if area.bottom > monster_top else area


def paint_intent(canvas: pygame.Surface, coming: Intent, text: Catalogue, area: Rect) -> None:
    """Red for a blow, and grey for anything else."""
    fill, edge = (palette.RED1, palette.RED4) if coming.odds else (palette.STONE2, palette.STONE5)
    frames.panel(canvas, area, fill, edge, corners=False)
    for reach, lift, colour in ((6, 1, palette.INK), (4, 3, fill)):
        x, y = max(FEET[Side.MONSTER][0], area.left + 12), area.bottom - lift
        pygame.draw.polygon(canvas, colour, [(x - reach, y), (x + reach, y), (x, y + 6)])
    icon(f"moves/{coming.move.icon}").draw(canvas, area.x + 14, area.centery)
    name, effect = _intent_lines(coming, text)
    write(canvas, name, area.x + 26, area.y + 6, lettering.STRONG)
    write(canvas, effect, area.x + 26, area.y + 17, lettering.WARM)


def duel_figures(run: Run, coming: Intent, text: Catalogue, intent_box: Rect) -> list[Widget]:
    """Every number on the stage, to be explained on focus."""
    monster = run.monster
    tip = wording.explained(f"move.{coming.move.id}", text)
    if coming.odds and coming.odds_if_defending:
        chance, guarded = (f"{odds.hit_chance:.0%}" for odds in (coming.odds, coming.odds_if_defending))
        tip += "\n" + text(
            "combat.intent_tip", chance=chance, guarded=guarded, range=damage_range(coming.odds_if_defending)
        )
    if coming.move.blow and (cunning := coming.move.blow.cunning):
        tip += "\n" + text(
            "combat.cunning_tip", cunning=cunning, extra=cunning_against(run.character, cunning)
        )
    widgets = [
        Widget(area=intent_box, tip=tip),
        Widget(
            area=MONSTER_PANEL,
            tip=f"{text(f'monster.{monster.species.id}.about')}\n{inked(text('combat.monster_tip'), 'grey')}",
        ),
    ]
    for side, fighter in ((Side.HERO, run.character), (Side.MONSTER, monster)):
        bar = LIFE_BARS[side]
        widgets.append(
            Widget(area=bar, tip=text("hero.life_tip" if side is Side.HERO else "combat.life_tip"))
        )
        if most := fighter.max_armour_index:
            widgets.append(Widget(area=ARMOUR_BARS[side], tip=text("combat.index_tip", most=most)))
        outwards, first_x = (
            (-1, bar.x - 42) if side is Side.HERO else (1, bar.right + 4 + 13 * monster.phases_left)
        )
        in_a_row = _BADGES_IN_A_ROW - (monster.phases_left if side is Side.MONSTER else 0)
        for number, status in enumerate(statuses(fighter)):
            row, place = divmod(number, max(1, in_a_row))
            area = Rect(
                first_x + _BADGE_PITCH_PX * place * outwards, bar.y - 5 - _BADGE_PITCH_PX * row, 18, 18
            )
            figures = {"amount": status.amount, "percent": -CHILLED_DAMAGE_PERCENT}
            tip = wording.explained(f"status.{status.id}", text, **figures)
            widgets.append(
                Badge(
                    area=area,
                    icon=_STATUS_ICONS.get(status.id, "moves/rage"),
                    figure=str(status.amount),
                    tip=tip,
                )
            )
    return widgets


def _intent_lines(coming: Intent, text: Catalogue) -> tuple[str, str]:
    name, rider = text(f"move.{coming.move.id}.name"), f"combat.rider_{coming.move.icon}"
    if coming.odds is None and rider in text and not coming.sure_harm:
        return name, inked(text(rider), "violet")
    if coming.odds is None:
        return name, text(
            "combat.next_damage" if coming.sure_harm else "combat.next_harmless", range=coming.sure_harm
        )
    hits = f"{coming.move.hits} × " * (coming.move.hits > 1)
    harm = coming.further_harm + coming.sure_harm
    damage = text("combat.next_damage", range=hits + damage_range(coming.odds, harm))
    return name, f"{damage} + {inked(text(rider), 'violet')}" if rider in text else damage
