"""The buttons of the hero's turn. Each shows the dice that it would take, and its odds with them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.core.text import Catalogue, inked
from game.rpg.gear import Hand
from game.rpg.skills import SkillKind
from game.scenes.play.duel.panels import damage_range
from game.scenes.play.exploring.desk import ACTION_AREA
from game.systems.commands import Defend, Flee
from game.systems.duel.forecast import SkillOption, hand_after, odds_against_guard, skill_options, toll
from game.systems.duel.spending import Deployment, counted_faces, good_dice
from game.systems.run.state import Run
from game.view.ui import wording
from game.view.ui.widgets import Button, row

_SKILL_KEYS, _ACTION_KEYS = (1, 2, 3, 4, 8), (5, 6, 7)


@dataclass(kw_only=True)
class ActionButton(Button):
    dice: tuple[int, ...] = ()
    subject: object = None
    """The id of its skill, or the type of its command."""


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
            areas, lower = row(Rect(left, top, width, 37), 2, 5), Rect(left, top + 43, width, 30)
        else:
            areas = [area for y in (top - 2, top + 25) for area in row(Rect(left, y, width, 24), 2, 5)]
            lower = Rect(left, top + 52, width, 23)
        # A punch takes a free skill's place, and otherwise joins the row below.
        overflow = options[len(areas) :] if len(skills) == len(areas) else []
        *small_areas, defend, item, flee = row(lower, 3 + len(overflow))
        buttons = [
            self._skill(area, option) for area, option in zip(areas + small_areas, options, strict=False)
        ]
        buttons += [self._defend(defend), self._item(item), self._flee(flee)]
        # Defend, Item and Flee keep their keys however many skills there are.
        for number, button in zip([*_SKILL_KEYS[: len(options)], *_ACTION_KEYS], buttons, strict=True):
            button.shortcut = f"key:{number}"
            button.key_label = str(number) if self.shows_keys else ""
            if overflow and button.area.top == lower.top:
                button.icon, button.detail = None, ""
        return buttons

    def _skill(self, area: Rect, option: SkillOption) -> ActionButton:
        skill = option.skill
        button = self._button(area, option.command, self.text(f"{skill.key}.name"), self._detail(option))
        button.icon, button.tip, button.subject = (
            f"skills/{skill.id}",
            self.text(f"{skill.key}.about"),
            skill.id,
        )
        if option.refusal:
            button.refusal, button.dice, button.detail = (
                option.refusal.explain(self.text),
                (),
                self._detail(option),
            )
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
            chance, damage = (
                f"{option.odds.hit_chance:.0%}",
                damage_range(option.odds, option.further_harm + option.further_damage),
            )
            odds = say("combat.odds", chance=chance, range=damage)
            return odds + inked(" ♪", "cyan") * skill.cast_in_rhythm + self._toll(option.command)
        if skill.takes_turn:
            return (self._guarded(option.command) if skill.guards else say("combat.aid")) + self._toll(
                option.command
            )
        faces = hand_after(self.run, option)
        if faces == list(self.run.held.faces):
            return say("combat.free")
        return say("combat.free_dice", faces=" ".join(inked(face or "?", "green") for face in faces))

    def _defend(self, area: Rect) -> ActionButton:
        action = Defend(good_dice(self.run, Defend(), self.chosen_die))
        return self._plain(area, action, "defend", "interface/defend", self._guarded(action))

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
        button = self._button(area, action, self.text(f"combat.{name}"), detail + self._toll(action))
        button.icon, button.subject = icon, type(action)
        held_tip = f"combat.{name}_held_tip"
        button.tip = self.text(held_tip if action.dice and held_tip in self.text else f"combat.{name}_tip")
        return button

    def _button(self, area: Rect, action: Deployment, label: str, detail: str) -> ActionButton:
        if faces := self.run.held.at(action.dice):
            detail = inked("".join(f"◆{face}" for face in faces), "cyan") + f"  {detail}"
        act = partial(self.play, action)
        return ActionButton(area=area, label=label, detail=detail, act=act, dice=action.dice)

    def _guarded(self, action: Deployment) -> str:
        odds = odds_against_guard(self.run, counted_faces(self.run, action))
        return (
            inked(f"{odds.hit_chance:.0%} {damage_range(odds)}", "red")
            if odds
            else self.text("combat.defend_detail")
        )

    def _toll(self, action: Deployment) -> str:
        life = toll(self.run, action)
        return inked(f" -{life}♥", "red") if life else ""
