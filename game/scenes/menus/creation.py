"""Making a hero: some who are ready to go, and every choice for a player who wants their own."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame
from pygame import Rect

from game.core.text import inked
from game.rpg.attributes import Attribute
from game.rpg.fighter import LIFE_DIE
from game.rpg.heroes import starting_weapon
from game.rpg.origins import BodyType, HeroChoices, Sex
from game.scenes.menus.draft import Draft
from game.scenes.menus.encore_choice import EncoreChoice, encores_open
from game.scenes.menus.hero_cards import HeroCards
from game.scenes.menus.launcher import Launcher
from game.scenes.menus.returning import latest_setups
from game.scenes.shell.listing import BOX, CAPTION
from game.scenes.shell.page import CORNER_BUTTON, Page
from game.scenes.shell.text_entry import DIGITS, TextEntry
from game.systems.career.unlocks import unlocked_looks
from game.systems.run.setup import Difficulty, Mode, Setup
from game.view.hero_look import stage_picture
from game.view.portraits import icon_of, starting_character, starting_look
from game.view.sprites import icon
from game.view.ui import frames, lettering, wording
from game.view.ui.bearers import icon_of_origin
from game.view.ui.passages import Footnote
from game.view.ui.relic_facts import glossary_of
from game.view.ui.trait_wording import trait_lines, traits_of
from game.view.ui.vignettes import draw_figure
from game.view.ui.weapon_families import how_it_plays
from game.view.ui.widgets import Button, Chooser, PortraitButton, Widget, column

LONGEST_NAME = 16
LONGEST_SEED = 18
_FLOURISH_SECONDS = 0.45
_COLUMN_PX = 196
_LEFT, _RIGHT = BOX.x + 10, BOX.right - 10 - _COLUMN_PX
_CARDS_TOP, _HERO_TOP, _RUN_TOP = BOX.y + 22, BOX.y + 82, BOX.y + 226
_CARDS = Rect(_LEFT, _CARDS_TOP, BOX.width - 20, 38)
_RUN_ROWS = column(_LEFT, _RUN_TOP, _COLUMN_PX, 21, 2, gap=4)
_SEED_ROW, _LAST_ROW = (area.move_to(x=_RIGHT) for area in _RUN_ROWS)
_DIE_BUTTON_PX = 25
_LOOK_ROW = CAPTION.move_to(y=CAPTION.y - 23, height=21)
_PROGRAMME = CAPTION.move_to(y=BOX.y, height=BOX.height)
_LIFE_LINE, _WEAPON_LINE, _SKILL_LINE = column(
    CAPTION.x + 6, CAPTION.y + 19, CAPTION.width - 12, 18, 3, gap=1
)


class CreationScreen(Page):
    controls = (*Page.controls, PortraitButton)

    def __init__(self, launcher: Launcher, mode: Mode, encore: int | None = None) -> None:
        """It opens as the player last played, but on `encore` if one is given."""
        super().__init__(launcher.context)
        context = self.context
        self.title_key = f"menu.{mode}"
        self.draft = Draft(context.content, launcher.hero(), launcher.wishes.seed)
        self._launcher = launcher
        self._mode = mode
        self._changed_seconds = float("-inf")
        self._cards = HeroCards(context, _CARDS, self._take)
        self._looks = unlocked_looks(context.content, context.folder.career)
        self._encores = EncoreChoice(context, self.draft)
        self._encores_open = encores_open(context) if mode is Mode.ADVENTURE else 0
        self._recall(latest_setups(context))
        self.draft.encore = min(self.draft.encore if encore is None else encore, self._encores_open)

    def _recall(self, setups: list[Setup]) -> None:
        if not setups:
            return
        draft, wishes, latest = self.draft, self._launcher.wishes, setups[0]
        if not (wishes.race or wishes.character_class):
            draft.copy(latest.hero)
        draft.look = latest.hero.look if latest.hero.look in self._looks else ""
        draft.realtime_difficulty = latest.realtime_difficulty
        # An Escape has neither of these, so one played in between forgets nothing.
        if alike := next((setup for setup in setups if setup.mode is self._mode), None):
            draft.turn_difficulty, draft.encore = alike.turn_difficulty, alike.encore

    def widgets(self) -> list[Widget]:
        draft, content = self.draft, self.context.content
        left, right = (iter(column(x, _HERO_TOP, _COLUMN_PX, 21, 5, gap=4)) for x in (_LEFT, _RIGHT))
        difficulties = ["realtime_difficulty"]
        if self._mode is Mode.ADVENTURE:
            difficulties.insert(0, "turn_difficulty")
        return [
            self._begin_button(),
            *self._cards.widgets(draft.sheet()),
            *self._name_row(next(left)),
            self._chooser(next(left), "sex", Sex, "sex"),
            self._chooser(next(left), "body", BodyType, "body"),
            self._chooser(next(left), "race", content.races, "race"),
            self._chooser(next(left), "character_class", content.classes, "class"),
            *([self._look_chooser()] if self._looks else []),
            *(self._attribute(next(right), attribute) for attribute in Attribute),
            self.button(next(right), "creation.suggest", draft.suggest),
            *(
                self._chooser(area, name, Difficulty, "difficulty")
                for area, name in zip(_RUN_ROWS, difficulties, strict=False)
            ),
            self._seed_field(),
            self._encores.chooser(_LAST_ROW)
            if self._encores_open
            else self.button(_LAST_ROW, "creation.surprise", draft.shuffle),
            *self._trait_glossary(),
            *self._outfit(),
            self.back_button(),
        ]

    def explain(self, canvas: pygame.Surface, widget: Widget) -> None:
        if widget.area == _LAST_ROW and self.draft.encore:
            self._encores.draw_programme(canvas, _PROGRAMME)
        super().explain(canvas, widget)

    def paint(self, canvas: pygame.Surface) -> None:
        super().paint(canvas)
        frames.panel(canvas, BOX)
        for key, x, top in (
            ("ready_made", _LEFT, _CARDS_TOP),
            ("own", _LEFT, _HERO_TOP),
            ("run", _LEFT, _RUN_TOP),
            ("attributes", _RIGHT, _HERO_TOP),
        ):
            lettering.write(canvas, self.say(f"creation.{key}"), x + 1, top - 12, lettering.HEADING)
        left = self.draft.points_left
        points = inked(self.say("creation.points", count=left), "green" if left else "grey")
        lettering.write(canvas, points, _RIGHT + _COLUMN_PX, _HERO_TOP - 12, align=lettering.RIGHT)
        if self.draft.encore:
            bonus = self._encores.bonus()
            lettering.write(canvas, bonus, _RIGHT + _COLUMN_PX, _RUN_TOP - 12, align=lettering.RIGHT)
        self._paint_hero(canvas, self.draft.sheet())
        self._paint_trait(canvas)

    def _trait_plate(self) -> tuple[Footnote, Rect] | None:
        """The race's, over the niche."""
        content = self.context.content
        race = content.races[self.draft.race]
        if not (lines := trait_lines(race, content, self.context.text)):
            return None
        footnote = Footnote(icon_of_origin(race.key), "\n".join(lines))
        return footnote, Rect(
            CAPTION.x + 3, BOX.y + 3, CAPTION.width - 6, footnote.size(CAPTION.width - 6)[1]
        )

    def _trait_glossary(self) -> list[Widget]:
        content, text = self.context.content, self.context.text
        glossary = glossary_of(traits_of(content.races[self.draft.race], content, text), text)
        trait = self._trait_plate()
        return [Widget(area=trait[1], tip="\n".join(glossary))] if trait and glossary else []

    def _paint_trait(self, canvas: pygame.Surface) -> None:
        if trait := self._trait_plate():
            footnote, plate = trait
            frames.panel(canvas, plate.inflate(6, 6), corners=False)
            footnote.draw(canvas, plate)

    def _paint_hero(self, canvas: pygame.Surface, sheet: HeroChoices) -> None:
        text, since = self.context.text, self.context.seconds - self._changed_seconds
        pose = ("attack", since) if since < _FLOURISH_SECONDS else ("idle", self.context.seconds)
        draw_figure(canvas, stage_picture(starting_look(self.context.content, sheet), *pose))
        frames.panel(canvas, CAPTION, corners=False)
        area = CAPTION.inflate(-16, -14)
        lettering.write(
            canvas, wording.title_of(sheet, text), area.x, area.y, lettering.HEADING, limit=area.width
        )
        hero = starting_character(self.context.content, sheet)
        weapon, skill = next(iter(hero.hands.values())), hero.character_class.signature
        dice = hero.race.attributes[Attribute.CON] + self.draft.points[Attribute.CON]
        lines = (
            ("interface/heart", text("creation.life", dice=dice, sides=LIFE_DIE)),
            (icon_of(weapon), wording.name_of_loot(weapon, text) + " (×2)" * (len(hero.hands) > 1)),
            (f"skills/{skill}", text(f"skill.{skill}.name")),
        )
        for place, (name, line) in zip((_LIFE_LINE, _WEAPON_LINE, _SKILL_LINE), lines, strict=True):
            icon(name).draw(canvas, area.x + 8, place.centery)
            lettering.write(canvas, line, area.x + 22, place.centery - 3, limit=area.width - 40)
        if footnote := how_it_plays(weapon, self.context.content, text):
            icon(footnote.icon).draw(canvas, area.right - 8, _WEAPON_LINE.centery)

    def _outfit(self) -> list[Widget]:
        """The weapon and the skill under the hero explain themselves."""
        content, text = self.context.content, self.context.text
        weapon = starting_weapon(content, self.draft.sheet())
        footnote = how_it_plays(weapon, content, text)
        weapon_tip = wording.explained_loot(weapon, content, text)
        weapon_tip += f"\n{footnote.words}" if footnote else ""
        skill = content.skills[content.classes[self.draft.character_class].signature]
        return [
            Widget(area=_WEAPON_LINE, tip=weapon_tip),
            Widget(area=_SKILL_LINE, tip=wording.about_skill(skill, self._mode, text)),
        ]

    def _begin_button(self) -> Button:
        draft = self.draft
        unspent = self.say("creation.unspent", count=draft.points_left) if draft.points_left else ""
        tip = self._encores.statement() if draft.encore else self.say("creation.begin_tip")
        return self.button(
            CORNER_BUTTON, "creation.begin", self._begin, tip=tip, refusal=unspent, shortcut="pad:start"
        )

    def _take(self, hero: HeroChoices) -> None:
        self.draft.copy(hero)
        self._changed_seconds, self.focus = self.context.seconds, CORNER_BUTTON.topleft

    def _name_row(self, area: Rect) -> list[Widget]:
        """When the Encore has taken its place, "Surprise me" is a die beside the name."""
        name = self._field(area, "name", self.draft.name, self._ask_name)
        if not self._encores_open:
            return [name]
        die = area.move_to(width=_DIE_BUTTON_PX).move_to(right=area.right)
        name.area = area.move_to(width=area.width - die.width - 4)
        tip = f"{inked(self.say('creation.surprise'), 'gold')}\n{self.say('creation.surprise_tip')}"
        return [name, Button(area=die, icon="interface/die", tip=tip, act=self.draft.shuffle)]

    def _seed_field(self) -> Button:
        seed = self.say("creation.any_seed") if self.draft.seed is None else str(self.draft.seed)
        field = self._field(_SEED_ROW, "seed", seed, self._ask_seed)
        field.tip += "\n" + self.say("creation.typed_seed")
        return field

    def _look_chooser(self) -> Chooser:
        looks, look = ["", *self._looks], self.draft.look

        def step(way: int) -> None:
            self.draft.look = looks[(looks.index(look) + way) % len(looks)]

        return Chooser(
            area=_LOOK_ROW,
            label=self.say("creation.look"),
            value=self.say(f"look.{look}.name" if look else "creation.plain_look"),
            value_width=124,
            step=step,
            tip=self.say("creation.look_tip"),
        )

    def _chooser(self, area: Rect, field: str, among: Iterable[str], key: str) -> Chooser:
        values, value = list(among), getattr(self.draft, field)

        def step(way: int) -> None:
            self.draft.choose(field, values[(values.index(value) + way) % len(values)])
            if key != "difficulty":
                self._changed_seconds = self.context.seconds

        tip = self.say(f"{key}.{value}.about" if key in ("race", "class") else f"creation.{field}_tip")
        if key == "race":
            tip += "\n" + wording.racial_bonuses(self.context.content.races[value], self.context.text)
        return Chooser(
            area=area,
            label=self.say(f"creation.{field}"),
            value=self._name_of(f"{key}.{value}"),
            value_width=80 if key == "difficulty" else 124,
            step=step,
            tip=tip,
        )

    def _name_of(self, key: str) -> str:
        """In the form that agrees with the hero's sex, where there is one."""
        if f"{key}.title" not in self.context.text:
            return self.say(f"{key}.name")
        return self.say(f"{key}.title", sex=self.draft.sex).capitalize()

    def _attribute(self, area: Rect, attribute: Attribute) -> Chooser:
        draft = self.draft
        spent = draft.points[attribute]
        total = self.context.content.races[draft.race].attributes[attribute] + spent
        hint = "" if draft.points_left else "\n" + inked(self.say("creation.all_spent"), "grey")
        return Chooser(
            area=area,
            label=inked(self.say(f"attribute.{attribute}.name"), wording.ATTRIBUTE_INKS[attribute]),
            value=f"{total} {inked(f'(+{spent})', 'green')}" if spent else str(total),
            value_width=80,
            step=partial(draft.spend, attribute),
            tip=self.say(f"attribute.{attribute}.about") + hint,
        )

    def _field(self, area: Rect, name: str, value: str, ask: Callable[[], None]) -> Button:
        label = f"{self.say(f'creation.{name}')}: {inked(value, 'gold')}"
        return Button(area=area, label=label, tip=self.say(f"creation.{name}_tip"), act=ask)

    def _ask_name(self) -> None:
        def accept(name: str) -> None:
            self.draft.name = name or self.draft.name

        title = self.say("creation.name")
        self.context.stack.push(TextEntry(self.context, title, self.draft.name, accept, longest=LONGEST_NAME))

    def _ask_seed(self) -> None:
        def accept(digits: str) -> None:
            self.draft.seed = int(digits) if digits else None

        title, seed = self.say("creation.seed"), "" if self.draft.seed is None else str(self.draft.seed)
        self.context.stack.push(
            TextEntry(self.context, title, seed, accept, longest=LONGEST_SEED, keys=DIGITS)
        )

    def _begin(self) -> None:
        draft = self.draft
        setup = Setup(
            seed=self._launcher.drawn_seed() if draft.seed is None else draft.seed,
            hero=draft.sheet(),
            mode=self._mode,
            turn_difficulty=draft.turn_difficulty,
            realtime_difficulty=draft.realtime_difficulty,
            invincible=self._launcher.wishes.invincible,
            encore=draft.encore,
            has_typed_seed=draft.seed is not None,
        )
        # The run ends at the title menu, by whichever screens it was reached.
        self.context.stack.pop_to_first()
        self._launcher.begin(setup)
