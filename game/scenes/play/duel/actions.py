"""The buttons of the hero's turn. Each shows the dice that it would take, and its odds with them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect

from game.core.text import Catalogue, inked
from game.rpg.abilities import Aid
from game.rpg.gear import Hand
from game.rpg.skills import SkillKind
from game.scenes.play.duel.panels import damage_range
from game.scenes.play.duel.prospects import Prospect, prospects_of_defence, prospects_of_skill
from game.scenes.play.exploring.desk import ACTION_AREA
from game.systems.commands import Defend, Flee
from game.systems.duel.forecast import SkillOption, hand_after, odds_against_guard, skill_options, toll
from game.systems.duel.spending import Deployment, counted_faces, good_dice
from game.systems.run.state import Run
from game.view.ui import frames, lettering, wording
from game.view.ui.widgets import Button, row

_SKILL_KEYS, _ACTION_KEYS = (1, 2, 3, 4, 8), (5, 6, 7)
_ICON_PX = 20
_MARGINS_PX = 8
_CAP_GAP_PX = 4
_CAP_ON_DETAIL_BELOW_PX = 27
_NARROW_PX, _WIDE_PX = 50, 85


@dataclass(kw_only=True)
class ActionButton(Button):
    dice: tuple[int, ...] = ()
    subject: object = None
    """The id of its skill, or the type of its command."""
    brief: str = ""
    """The detail in fewer words, if there are any to spare."""
    toll: str = ""
    """The life that its dice would cost."""
    prospects: Callable[[], list[Prospect]] = list
    """Worked out only for the button in focus."""

    def fit(self) -> None:
        """No figure may be cut short or lie under the key's cap: words give way first, and then the icon."""
        if self._is_crowded():
            self.detail = self.brief or self.detail
        if self._is_crowded():
            self.icon = None

    def draw(self, canvas: pygame.Surface, focused: bool) -> None:
        super().draw(canvas, focused)
        lettering.write(canvas, self.toll, self._toll_right, self.area.centery - 9, align=lettering.RIGHT)

    def room_for_label(self, words: Rect) -> int:
        return self._toll_right - lettering.width_of(self.toll) - 1 - words.x if self.toll else words.width

    @property
    def _toll_right(self) -> int:
        return self.area.right - 3 - self._cap_px * (not self._has_low_cap)

    @property
    def _has_low_cap(self) -> bool:
        return self.area.height < _CAP_ON_DETAIL_BELOW_PX

    @property
    def _cap_px(self) -> int:
        return frames.key_width(self.key_label) if self.key_label else 0

    def _is_crowded(self) -> bool:
        room = self.area.width - _MARGINS_PX - _ICON_PX * bool(self.icon)
        # A label that is too wide is written thinner, but that would not make room for a toll or a cap.
        is_shared = self.toll or self.area.width < _WIDE_PX
        upper = lettering.width_of(self.label, lettering.STRONG) + self._cap_px if is_shared else 0
        lower = lettering.width_of(self.detail) + (self._cap_px + _CAP_GAP_PX) * self._has_low_cap
        return max(upper + lettering.width_of(self.toll and f" {self.toll}"), lower) > room


@dataclass(frozen=True)
class ActionMenu:
    run: Run
    text: Catalogue
    hand: Hand
    chosen_die: int | None
    shows_keys: bool
    play: Callable[[Deployment], None]
    open_pack: Callable[[], None]

    def buttons(self) -> list[ActionButton]:
        hands = self.run.character.hands
        hand = self.hand if self.hand in hands else next(iter(hands), None)
        options = [each for each in skill_options(self.run, self.chosen_die) if each.hand in (None, hand)]
        skills = [option for option in options if option.skill.kind is not SkillKind.INNATE]
        left, top, width = ACTION_AREA.x, ACTION_AREA.y, ACTION_AREA.width
        if len(options) <= 2:
            areas, lower = row(Rect(left, top, width, 37), 2, 5), Rect(left, top + 41, width, 30)
        else:
            areas = [area for y in (top - 4, top + 22) for area in row(Rect(left, y, width, 24), 2, 5)]
            lower = Rect(left, top + 48, width, 23)
        defend, item, flee = row(lower, 3)
        # A punch takes a free skill's place, or else ends the row below, where Defend then keeps the focus.
        if len(options) > len(skills) == len(areas):
            item.width = _NARROW_PX
            flee = item.move(_NARROW_PX + 3, 0)
            areas.append(Rect(flee.right + 3, lower.y, lower.right - flee.right - 3, lower.height))
        buttons = [self._skill(area, option) for area, option in zip(areas, options, strict=False)]
        buttons += [self._defend(defend), self._item(item), self._flee(flee)]
        # Defend, Item and Flee keep their keys however many skills there are.
        for number, button in zip([*_SKILL_KEYS[: len(options)], *_ACTION_KEYS], buttons, strict=True):
            button.shortcut = f"key:{number}"
            button.key_label = str(number) if self.shows_keys else ""
            button.fit()
        return buttons

    def _skill(self, area: Rect, option: SkillOption) -> ActionButton:
        skill = option.skill
        button = self._button(area, option.command, self.text(f"{skill.key}.name"), self._detail(option))
        button.icon, button.tip, button.subject = (
            f"skills/{skill.id}",
            self.text(f"{skill.key}.about"),
            skill.id,
        )
        if not option.refusal:
            button.prospects = partial(prospects_of_skill, self.run, option)
        if option.odds:
            button.brief = self._with_dice(option.command, self._odds(option, "{chance} {range}".format), " ")
        if not skill.takes_turn:
            button.toll = ""
        if option.refusal:
            button.refusal, button.detail = option.refusal.explain(self.text), self._detail(option)
            button.dice, button.brief, button.toll = (), "", ""
            # What a skill does matters most to one who is wondering why they can't use it.
            if skill.is_passive or option.refusal.key == "refused.wrong_dice":
                button.refusal = button.tip
        return button

    def _detail(self, option: SkillOption) -> str:
        skill, say = option.skill, self.text
        if option.recharge_turns:
            return say("combat.recharging", count=option.recharge_turns)
        if skill.is_passive:
            return say("combat.passive")
        if option.refusal:
            return (
                ""
                if option.command.dice or not self.run.held.faces
                else wording.dice_wanted(skill.demand, say)
            )
        if option.odds:
            return self._odds(option, partial(say, "combat.odds"))
        if skill.takes_turn:
            return self._guarded(option.command, skill.aid) if skill.guards else say("combat.aid")
        faces = hand_after(self.run, option)
        if faces == list(self.run.held.faces):
            return say("combat.free")
        return say("combat.free_dice", faces=" ".join(inked(face or "?", "green") for face in faces))

    def _odds(self, option: SkillOption, word: Callable[..., str]) -> str:
        assert option.odds
        damage = damage_range(option.odds, option.further_harm + option.further_damage)
        odds = word(chance=f"{option.odds.hit_chance:.0%}", range=damage)
        return odds + inked(" ♪", "cyan") * option.skill.cast_in_rhythm

    def _defend(self, area: Rect) -> ActionButton:
        action = Defend(good_dice(self.run, Defend(), self.chosen_die))
        button = self._plain(area, action, "defend", "interface/defend", self._guarded(action))
        if odds := odds_against_guard(self.run, counted_faces(self.run, action), None):
            still = self.text("combat.still_hits", chance=f"{odds.hit_chance:.0%}", range=damage_range(odds))
            button.tip = f"{still} {button.tip}"
        button.prospects = partial(prospects_of_defence, self.run, action)
        return button

    def _item(self, area: Rect) -> ActionButton:
        detail = self.text("combat.item_detail", count=sum(self.run.pack.counts.values()))
        button = self._plain(area, self._flight(), "item", "interface/pack", detail)
        button.act, button.subject = self.open_pack, None
        return button

    def _flee(self, area: Rect) -> ActionButton:
        button = self._plain(area, self._flight(), "flee", "interface/flee", self.text("combat.flee_detail"))
        if self.run.content.values.flight.remakes_bed:
            button.tip = self.text(
                "combat.flee_to_bed_tip", percent=self.run.content.values.flight.coins_dropped_percent
            )
        return button

    def _flight(self) -> Flee:
        return Flee(good_dice(self.run, Flee(), self.chosen_die))

    def _plain(self, area: Rect, action: Deployment, name: str, icon: str, detail: str) -> ActionButton:
        button = self._button(area, action, self.text(f"combat.{name}"), detail)
        if area.width == _NARROW_PX:
            button.brief = self._with_dice(action, button.toll, " ")
            button.toll = ""
        button.icon, button.subject = icon, type(action)
        held_tip = f"combat.{name}_held_tip"
        button.tip = self.text(held_tip if action.dice and held_tip in self.text else f"combat.{name}_tip")
        return button

    def _button(self, area: Rect, action: Deployment, label: str, detail: str) -> ActionButton:
        return ActionButton(
            area=area,
            label=label,
            detail=self._with_dice(action, detail, "  "),
            brief=self._with_dice(action, detail, " "),
            toll=self._toll(action),
            act=partial(self.play, action),
            dice=action.dice,
        )

    def _with_dice(self, action: Deployment, detail: str, gap: str) -> str:
        faces = "".join(f"◆{face}" for face in self.run.held.at(action.dice))
        return gap.join(filter(None, (faces and inked(faces, "cyan"), detail)))

    def _guarded(self, action: Deployment, aid: Aid | None = None) -> str:
        odds = odds_against_guard(self.run, counted_faces(self.run, action), aid)
        return (
            inked(f"{odds.hit_chance:.0%} {damage_range(odds)}♥", "red")
            if odds
            else self.text("combat.defend_detail")
        )

    def _toll(self, action: Deployment) -> str:
        life = toll(self.run, action)
        return inked(f"-{life}♥", "red") if life else ""
