"""The choice of a relic: a card for each, the focused one's keywords, and what the hero holds already."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.rpg.relics import Relic
from game.scenes.play.overlays.relics import RelicsScreen
from game.scenes.play.overlays.waiting import WaitingChoice
from game.scenes.play.remembering import Remembered
from game.scenes.play.session import Session
from game.systems.commands import Command, DeclineRelics, TakeRelic
from game.systems.hero.advice import suggested_relic
from game.systems.hero.synergy import partners
from game.systems.run.state import RelicOffer
from game.view.ui import frames, lettering
from game.view.ui.lettering import CENTRE
from game.view.ui.relic_card import RelicCard, draw_glossary
from game.view.ui.relic_facts import glossary_of
from game.view.ui.relic_links import Links
from game.view.ui.relic_looks import GENERIC_ICON
from game.view.ui.relic_strip import RelicStrip
from game.view.ui.relic_wording import explained_rule
from game.view.ui.widgets import Button, Widget, row

_CARDS = Rect(14, 44, 612, 216)
_CARD_GAP_PX = 12
_CARD_PX = 196
_FIRST_CARD_HEIGHT_PX = 184
"""With no relic held there is less to say."""
_GLOSSARY = Rect(10, 264, 620, 66)
_HELD_BUTTON = Rect(12, 334, 112, 22)
_DECLINE = Rect(516, 334, 112, 22)
_HELD = Rect(_HELD_BUTTON.right + 6, 336, _DECLINE.left - _HELD_BUTTON.right - 12, 18)
_MOST_HELD_TO_TEACH_CHORDS = 2


class RelicOfferScreen(WaitingChoice):
    controls = (Button, RelicCard)
    veil_opacity = 0.9
    notices_top_px = _DECLINE.top

    def __init__(self, session: Session, act: Callable[[Command], None], offer: RelicOffer) -> None:
        super().__init__(session, act)
        run, count = session.play.run, len(offer.relics)
        self._giver = offer.giver
        self._knows_real_time = session.knows_real_time
        self._strip = RelicStrip(_HELD, self.hero, run.content.relic_families)
        size = (count * (_CARD_PX + _CARD_GAP_PX) - _CARD_GAP_PX, _CARDS.height)
        table = Rect((0, 0), size if self.hero.relics else (size[0], _FIRST_CARD_HEIGHT_PX))
        self._top = _CARDS.height - table.height
        areas = row(table.move_to(midbottom=_CARDS.midbottom), count, _CARD_GAP_PX)
        self._areas = {run.content.relics[each]: area for each, area in zip(offer.relics, areas, strict=True)}
        self._links = {relic: Links.of(run, relic, self.context.text) for relic in self._areas}
        self._holdings = Remembered(session, self._describe_holdings)
        advice = suggested_relic(run, offer)
        advised = self._areas[run.content.relics[advice.relic]] if isinstance(advice, TakeRelic) else _DECLINE
        self.opening_focus = advised.topleft

    def widgets(self) -> list[Widget]:
        decline = self.button(_DECLINE, "relic_offer.decline", partial(self.answer, DeclineRelics()))
        return [*map(self._card, self._areas), decline, *self._holdings()]

    def paint(self, canvas: pygame.Surface) -> None:
        frames.veil(canvas, self.veil_opacity)
        title, top = self.say(f"relic_offer.{self._giver}"), self._top * 3 // 4
        lettering.write(canvas, title, _CARDS.centerx, top + 6, lettering.HEADLINE, CENTRE, _CARDS.width)
        lettering.write(
            canvas, self._lesson(), _CARDS.centerx, top + 26, lettering.WARM, CENTRE, _CARDS.width
        )
        card, glowing = self.focused(self.widgets()), set()
        if isinstance(card, RelicCard):
            draw_glossary(canvas, self.glossary(card), _GLOSSARY)
            glowing = {each.key for each in partners(self.hero, card.relic)}
        self._strip.draw(canvas, glowing=glowing)

    def glossary(self, card: RelicCard) -> list[str]:
        return glossary_of(
            [card.relic, *card.links.struck], self.context.text, with_real_time=self._knows_real_time
        )

    def _lesson(self) -> str:
        held = len(self.hero.relics)
        if not held:
            return self.say("relic_offer.first")
        return self.say("relic_offer.chords" if held <= _MOST_HELD_TO_TEACH_CHORDS else "relic_offer.take")

    def _card(self, relic: Relic) -> RelicCard:
        return RelicCard(
            area=self._areas[relic],
            label=self.say(f"{relic.key}.name"),
            relic=relic,
            tells_looks=self._knows_real_time,
            links=self._links[relic],
            text=self.context.text,
            seconds=self.seconds,
            refusal=self.session.why_not(TakeRelic(relic.id)),
            act=partial(self.answer, TakeRelic(relic.id)),
        )

    def _describe_holdings(self) -> list[Widget]:
        if not self.hero.relics:
            return []
        page = self.button(
            _HELD_BUTTON,
            "relic_offer.held",
            lambda: self.context.stack.push(RelicsScreen(self.session)),
            icon=GENERIC_ICON,
            shortcut="hero",
        )
        text, held = self.context.text, self._strip.held.values()
        return [page, *(Widget(area=each.area, tip=explained_rule(each.bearer, text)) for each in held)]
