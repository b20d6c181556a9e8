"""The landing. Her wares lie before the merchant; the desk holds the attribute point, and then the rest."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.core.text import inked
from game.engine.signals import Pressed, Signal
from game.rpg.attributes import Attribute
from game.rpg.gear import Gear, Hand
from game.rpg.items import Item
from game.rpg.loot import Loot
from game.rpg.relics import Relic
from game.scenes.play.exploring import desk
from game.scenes.play.landing.placard import Placard
from game.scenes.play.landing.selling import SellingScreen
from game.scenes.play.overlays.choices import choice_screen
from game.scenes.play.overlays.waiting import DEAF_SECONDS
from game.scenes.play.overlays.wearing import offer_to_wear
from game.scenes.play.play_scene import PlayScene, is_on_landing
from game.scenes.play.remembering import Remembered
from game.scenes.play.session import Session
from game.scenes.play.story.interlude import VOICES
from game.scenes.play.story.telling import script_of
from game.systems.commands import Buy, Command, LeaveLanding, Reforge, Sell, SpendPoint
from game.systems.exploring.landing import landing_of, reforge_price
from game.systems.hero.advice import gain_from, suggested_point
from game.systems.hero.fitting import refusal_to_improve
from game.systems.run.state import AttributePoint, Landing, Ware
from game.systems.story.script import Speaker
from game.view.exploring.holdings import holdings
from game.view.exploring.stairway import Stairway, kings_line
from game.view.portraits import icon_of
from game.view.ui import frames, lettering, wording
from game.view.ui.comparisons import appraisal, change_line
from game.view.ui.offers import WareCard
from game.view.ui.passages import Footnote, as_much_as_fits
from game.view.ui.relic_facts import families_of, flavour_of, glossary_of, marks_of_relic
from game.view.ui.relic_links import Links
from game.view.ui.relic_looks import icon_of_relic
from game.view.ui.relic_strip import CELL_PX, RelicStrip
from game.view.ui.relic_tips import TURN_FLOOR_STRIP, relic_spots
from game.view.ui.relic_wording import rule_of
from game.view.ui.trait_wording import TRAIT_ICON, trait_lines
from game.view.ui.weapon_families import how_it_plays
from game.view.ui.widgets import Button, Widget, row

MUSIC = "title"
"""No floor's own, since a real-time floor's clock starts with its music."""
_REMARKS: dict[type, str] = {Buy: "sold", Sell: "bought", Reforge: "reforged"}
_COUNTER = Rect(4, 209, 632, 40)
_WIDEST_WARE_PX = 124
_MENU_BUTTONS = row(Rect(516, 8, 120, 28), 3, 3)
_UPPER_ROW = Rect(desk.ACTION_AREA.topleft, (desk.ACTION_AREA.width, 34))
_LOWER_ROW = _UPPER_ROW.move(0, 38)
_SELL, _GO_ON = row(_LOWER_ROW, 2)
_POINT_AREAS = dict(
    zip(Attribute, [*row(_UPPER_ROW, 2), *row(_LOWER_ROW, 2)], strict=True),
)
_HINT_TOP = 184
_RELIC_STRIP = TURN_FLOOR_STRIP.move_to(size=(18 * CELL_PX, CELL_PX))
"""One row, since the king speaks just below."""


class _Offer(NamedTuple):
    """A button, and what the text panel says while it has the focus."""

    button: Button
    heading: str
    paragraphs: list[str]
    footnotes: Sequence[Footnote | Placard] = ()
    """They are stacked above the counter, since the panel has no room for them."""


class LandingScene(PlayScene):
    controls = (Button, WareCard)
    notices_top_px = 112
    tip_area = Rect(desk.ACTION_AREA.x, 337, desk.ACTION_AREA.width, 20)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._stairway = Stairway(self.run)
        self._relics = RelicStrip(_RELIC_STRIP, self.run.character, self.run.content.relic_families)
        self._deaf_until_seconds = DEAF_SECONDS
        self._offers = Remembered(session, self._describe_offers)
        self._widgets = Remembered(session, self._describe_widgets)
        self._talk = Remembered(session, self._describe_talk)
        self._focus_afresh()
        self.context.mixer.play(VOICES[Speaker.KING])

    def surface(self) -> None:
        super().surface()
        if self.is_on_top:
            self.context.play_music(MUSIC)
            self._keep_focus_useful()

    def widgets(self) -> list[Widget]:
        return self._widgets()

    def _describe_widgets(self) -> list[Widget]:
        menus = (
            ("pack", "interface/pack", self.open_pack),
            ("hero", "interface/character", self.open_hero),
            ("pause", "interface/gear", self.pause),
        )
        buttons = [
            Button(
                area=area,
                icon=name,
                act=act,
                shortcut=action,
                tip=self.say(f"explore.{action}_tip"),
                key_label=self.context.prompt(action),
            )
            for area, (action, name, act) in zip(_MENU_BUTTONS, menus, strict=True)
        ]
        return [
            *(offer.button for offer in self._offers()),
            *buttons,
            *holdings(self.run, self.context.text, (_MENU_BUTTONS[0].left - 6, 9)),
            *relic_spots(self._relics, self.run.ledger, self.context.text),
            *desk.desk_widgets(self.run, self.context.text, self.open_pack),
        ]

    def button_for(self, command: Buy | Reforge) -> Button:
        if isinstance(command, Buy):
            return self._wares()[command.ware].button
        return self._reforgings()[command.hand].button

    def handle(self, signal: Signal) -> None:
        """Other buttons take the attribute point's place, and a second press must not land on one."""
        is_early = isinstance(signal, Pressed) and self.seconds < self._deaf_until_seconds
        if not self.handle_common(signal) and not is_early:
            super().handle(signal)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._stairway.update(seconds)
        if is_on_landing(self.session):
            self.put_choice()
        else:
            self.leave()

    def put_choice(self) -> bool:
        """Any that this screen does not hold itself, such as that of a tome read here."""
        choice = next(
            (each for each in self.run.pending if not isinstance(each, Landing | AttributePoint)), None
        )
        if choice:
            self.context.stack.push(choice_screen(self.session, choice, self.act))
        return choice is not None

    def act(self, command: Command) -> None:
        super().act(command)
        if remark := _REMARKS.get(type(command)):
            self._stairway.strike_bargain(remark)
        if isinstance(command, Buy | LeaveLanding):
            self.session.follow_hint("landing")
            self.session.follow_hint("landing_too_dear")
        if isinstance(command, SpendPoint):
            self._stairway.raise_hero()
            self.context.mixer.play(VOICES[Speaker.KING])
            self._focus_afresh()
        if isinstance(command, LeaveLanding):
            self.context.mixer.play("stairs")
            self.leave()
        self._deaf_until_seconds = self.seconds + DEAF_SECONDS * isinstance(command, SpendPoint | Reforge)

    def paint(self, canvas: pygame.Surface) -> None:
        run, text = self.run, self.context.text
        self._stairway.draw(canvas, *self._talk(), self.context.seconds)
        desk.paint_place(canvas, text, run.floor, text("landing.name"))
        self._relics.draw(canvas)
        frames.veil(canvas, 0.45, area=Rect(0, _COUNTER.top - 4, canvas.width, _COUNTER.height + 8))
        focused = self.focused(self.widgets())
        offer = next((each for each in self._offers() if focused and each.button.area == focused.area), None)
        heading = offer.heading if offer else text("merchant.name")
        paragraphs = offer.paragraphs if offer else [text("landing.merchant_about")]
        area = desk.paint_desk(canvas, run, text, run.character.life, heading)
        lettering.write_paragraph(canvas, as_much_as_fits(paragraphs, area.size), area)
        hint_top, bottom = _HINT_TOP, _COUNTER.top - 4
        for footnote in offer.footnotes if offer and self.is_on_top else ():
            plate = Rect((0, 0), footnote.size(_COUNTER.width))
            footnote.draw(canvas, plate.move_to(midbottom=(_COUNTER.centerx, bottom)))
            hint_top, bottom = hint_top - plate.height - 2, bottom - plate.height - 2
        is_crowded = offer and any(isinstance(each, Placard) for each in offer.footnotes)
        self.draw_hint(canvas, [] if self._has_point or is_crowded else [self.hint], hint_top)

    @property
    def hint(self) -> str:
        landing = landing_of(self.run)
        can_buy = landing and any(ware.price <= self.run.coins for ware in landing.wares)
        return "landing" if can_buy else "landing_too_dear"

    @property
    def _has_point(self) -> bool:
        return AttributePoint() in self.run.pending

    def _describe_talk(self) -> tuple[str, str]:
        """The king's and the merchant's: the story until the point is spent, and then the day's business."""
        script, text = script_of(self.session), self.context.text
        if self._has_point and not self._stairway.has_bargained:
            return script.landing(self.run.floor)
        return script.warning(self.run.floor) or kings_line(self.run, text), self._stairway.remark(text)

    def _focus_afresh(self) -> None:
        """On the suggested attribute, or else on the way down, where one press too many spends nothing."""
        self.focus = (_POINT_AREAS[suggested_point(self.run)] if self._has_point else _GO_ON).topleft

    def _keep_focus_useful(self) -> None:
        focused = self.focused(self.widgets())
        if isinstance(focused, Button) and focused.refusal:
            self._focus_afresh()

    def _describe_offers(self) -> list[_Offer]:
        if self._has_point:
            return [*map(self._raising, Attribute), *self._wares()]
        return [*self._wares(), self._going_on(), self._selling(), *self._reforgings().values()]

    def _raising(self, attribute: Attribute) -> _Offer:
        now, name = self.run.character.attributes[attribute], self.say(f"attribute.{attribute}.name")
        is_suggested = attribute is suggested_point(self.run)
        advice = inked(f"  {self.say('choice.suggested')}", "gold") if is_suggested else ""
        button = Button(
            area=_POINT_AREAS[attribute],
            icon=wording.ATTRIBUTE_ICONS[attribute],
            label=name,
            detail=f"{now} → {inked(now + 1, 'green')}{advice}",
            tip=self.say("choice.point"),
            act=partial(self.act, SpendPoint(attribute)),
        )
        return _Offer(button, name, [self.say(f"attribute.{attribute}.about")])

    def _wares(self) -> list[_Offer]:
        landing = landing_of(self.run)
        if not landing or not landing.wares:
            return []
        count = len(landing.wares)
        strip = Rect(0, 0, min(_COUNTER.width, count * (_WIDEST_WARE_PX + 4) - 4), _COUNTER.height)
        areas = row(strip.move_to(center=_COUNTER.center), count)
        return [self._ware(place, ware, areas[place]) for place, ware in enumerate(landing.wares)]

    def _ware(self, place: int, ware: Ware, area: Rect) -> _Offer:
        run, text = self.run, self.context.text
        good = ware.loot.restore(run.content)
        is_relic = isinstance(good, Relic)
        card = WareCard(
            area=area,
            icon=icon_of_relic(good) if isinstance(good, Relic) else icon_of(good),
            label=text(f"{good.key}.name") if isinstance(good, Relic) else wording.name_of_loot(good, text),
            detail=text(
                "landing.sold" if ware.is_sold else "landing.relic" if is_relic else "landing.better"
            ),
            price=None if ware.is_sold else ware.price,
            is_better=is_relic or (isinstance(good, Gear) and gain_from(run.character, good) > 0),
            tip=text("landing.buy_for", count=ware.price),
            refusal=self.session.why_not(Buy(place)),
            act=partial(self._buy, place, is_gear=isinstance(good, Gear)),
        )
        return self._relic_offer(card, good) if isinstance(good, Relic) else self._loot_offer(card, good)

    def _relic_offer(self, card: WareCard, relic: Relic) -> _Offer:
        text = self.context.text
        paragraphs = [rule_of(relic, text), inked(flavour_of(relic, text), "grey")]
        if card.price is None:
            return _Offer(card, card.label, paragraphs)
        links = Links.of(self.run, relic, text)
        caption = " · ".join([families_of(relic, text), *marks_of_relic(relic, text)])
        glossary = glossary_of([relic, *links.struck], text, with_real_time=self.session.knows_real_time)
        placard = Placard(caption, links, glossary)
        return _Offer(card, card.label, paragraphs, [placard])

    def _loot_offer(self, card: WareCard, loot: Loot) -> _Offer:
        run, text = self.run, self.context.text
        paragraphs = appraisal(run.character, loot, text)
        if isinstance(loot, Item):
            paragraphs.append(inked(text("choice.held", count=run.pack.counts.get(loot.id, 0)), "grey"))
        footnotes = [Footnote(TRAIT_ICON, line) for line in trait_lines(loot, run.content, text)]
        if family := how_it_plays(loot, run.content, text):
            footnotes.insert(0, family)
        return _Offer(card, card.label, paragraphs, footnotes)

    def _buy(self, place: int, *, is_gear: bool) -> None:
        self.act(Buy(place))
        if is_gear:
            offer_to_wear(self.session, self.act)

    def _reforgings(self) -> dict[Hand, _Offer]:
        hands = [hand for hand in Hand if hand in self.run.character.hands]
        areas = row(_UPPER_ROW, len(hands)) if hands else []
        return {hand: self._reforging(hand, area) for hand, area in zip(hands, areas, strict=True)}

    def _reforging(self, hand: Hand, area: Rect) -> _Offer:
        run, text = self.run, self.context.text
        weapon, is_at_its_best = run.character.hands[hand], refusal_to_improve(run, hand)
        price = text("terms.coins", count=reforge_price(run, hand))
        button = self.button(
            area,
            f"landing.reforge_{hand}" if len(run.character.hands) > 1 else "landing.reforge",
            partial(self.act, Reforge(hand)),
            icon=icon_of(weapon),
            tip=text("landing.reforge_tip"),
            detail=text("landing.at_its_best")
            if is_at_its_best
            else f"+{weapon.bonus} → +{weapon.bonus + 1} · {price}",
            refusal=self.session.why_not(Reforge(hand)),
        )
        attack = run.character.attributes[weapon.kind.attribute] + weapon.bonus
        change = [] if is_at_its_best else [change_line(text(f"compare.{hand}_attack"), attack, attack + 1)]
        most = run.content.floor(run.floor).found_weapon_bonuses[1]
        return _Offer(
            button, wording.name_of_loot(weapon, text), [*change, text("landing.reforge_about", most=most)]
        )

    def _selling(self) -> _Offer:
        count = len(self.run.pack.gear)
        button = self.button(
            _SELL,
            "landing.sell",
            lambda: self.context.stack.push(SellingScreen(self.session, self.act)),
            icon="interface/scales",
            detail=self.say("landing.spare", count=count),
            refusal="" if count else self.say("landing.nothing_to_sell"),
        )
        return _Offer(button, self.say("merchant.name"), [self.say("landing.merchant_about")])

    def _going_on(self) -> _Offer:
        run = self.run
        floor = self.say("hud.floor", floor=run.floor)
        button = self.button(
            _GO_ON,
            "landing.go_on",
            partial(self.act, LeaveLanding()),
            icon="interface/stairs",
            detail=floor,
            refusal=self.session.why_not(LeaveLanding()),
        )
        ahead = self.say("landing.realtime_ahead" if run.plan.realtime else "landing.turns_ahead")
        return _Offer(button, self.say(f"region.{run.region}.name"), [ahead])
