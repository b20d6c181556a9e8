"""The creation screen's row of ready-made heroes."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.core.text import inked
from game.rpg.library import MOST_READY_MADE_HEROES
from game.rpg.origins import HeroChoices
from game.scenes.menus.returning import heroes_on_offer
from game.scenes.shell.context import Context
from game.systems.career.feats import Feat
from game.view.hero_look import portrait
from game.view.portraits import starting_look
from game.view.ui import wording
from game.view.ui.feat_cards import demand_words
from game.view.ui.widgets import Button, Card, PortraitButton, Widget, row

MOST_PORTRAITS = 8


class HeroCards:
    """A newcomer's few have their names beside them. More than those are portraits alone."""

    def __init__(self, context: Context, area: Rect, choose: Callable[[HeroChoices], object]) -> None:
        self._context = context
        self._area = area
        self._choose = choose
        self._heroes = heroes_on_offer(context)
        self._first_shown = 0

    def widgets(self, chosen: HeroChoices) -> list[Widget]:
        heroes = self._heroes
        if len(heroes) <= MOST_READY_MADE_HEROES:
            return list(
                map(partial(self._card, Card, chosen), row(self._area, MOST_READY_MADE_HEROES), heroes)
            )
        areas, card = row(self._area, MOST_PORTRAITS), partial(self._card, PortraitButton, chosen)
        if len(heroes) > MOST_PORTRAITS:
            return [*map(card, areas[:-1], heroes[self._first_shown :]), self._more_button(areas[-1])]
        earned = self._context.folder.career.feats
        unearned = (feat for feat in self._context.content.feats.values() if feat.id not in earned)
        locks = map(self._lock, areas[len(heroes) :], (feat for feat in unearned if feat.hero))
        return [*map(card, areas, heroes), *locks]

    def _card(self, kind: type[Card], chosen: HeroChoices, area: Rect, hero: HeroChoices) -> Card:
        text, vocation = self._context.text, f"class.{hero.character_class}"
        hero = replace(hero, look=chosen.look)
        title = wording.title_of(hero, text)
        if kind is PortraitButton:
            title = f"{hero.name} · {title}"
        return kind(
            area=area,
            picture=portrait(starting_look(self._context.content, hero)),
            label=hero.name,
            detail=text(f"{vocation}.title", sex=hero.sex).capitalize(),
            tip=f"{inked(title, 'gold')}. {text(f'{vocation}.about')}",
            selected=hero == chosen,
            act=partial(self._choose, hero),
        )

    def _lock(self, area: Rect, feat: Feat) -> Button:
        text = self._context.text
        refusal = text("creation.locked_hero", feat=text(f"{feat.key}.name"), how=demand_words(feat, text))
        return Button(area=area, icon="interface/lock", refusal=refusal, act=lambda: None)

    def _more_button(self, area: Rect) -> Button:
        def turn_leaf() -> None:
            following = self._first_shown + MOST_PORTRAITS - 1
            self._first_shown = following if following < len(self._heroes) else 0

        text = self._context.text
        return Button(
            area=area, label=text("creation.more_heroes"), tip=text("creation.more_heroes_tip"), act=turn_leaf
        )
