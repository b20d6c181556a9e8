"""What a real-time room says to the player, which differs between a run, a drill and the tutorial."""

from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.core.events import Event
from game.core.text import inked
from game.rpg.gear import FISTS
from game.scenes.play.practice.scores import describe_best, describe_score
from game.scenes.play.practice.sessions import AttackDrill, TutorialSession
from game.scenes.play.realtime.hints import FAMILY_HINT, Hinter, is_boss_overhead
from game.scenes.play.story.boss_voice import BossVoice
from game.systems.practice.tutorial import Lesson, Tutorial
from game.systems.realtime import events
from game.systems.realtime.definitions import Rank
from game.systems.realtime.floor import RealtimeFloor
from game.systems.recital.stage import RecitalStage
from game.view import palette
from game.view.realtime import hud
from game.view.realtime.boss_card import BossCard
from game.view.songs.titles import title_of_track
from game.view.ui import frames, lettering
from game.view.ui.notices import draw_banner
from game.view.ui.weapon_families import icon_of_family

if TYPE_CHECKING:
    from game.scenes.play.realtime.bullet_floor import RealtimeScene

_BANNER_TOP = 8
_BANNER_WITH_ICON_PX = 310
"""So that the icon, at its left, keeps clear of the hero's panel."""
_RECITAL_CARD_SECONDS = 1.2
"""It is gone before a note on the first beat is due."""


class Coach:
    """In a run, it names the place, gives the hints and lets the boss speak."""

    shows_map = True
    counts_in = True
    """Whether a floor that opens on a fight gives the player a few beats to get ready."""

    def __init__(self, scene: "RealtimeScene", floor: RealtimeFloor) -> None:
        self.scene = scene
        self.floor = floor
        self.boss_card: BossCard | None = None
        self._hinter = Hinter(scene.session, floor)
        self._voice = BossVoice(scene.session)

    @property
    def is_introducing_boss(self) -> bool:
        return self.boss_card is not None and self.boss_card.opacity(self.floor.beat) > 0

    def greet(self) -> None:
        if self.floor.boss:
            key = f"boss.{self.floor.boss[0].id}"
            name, entrance = self.scene.say(f"{key}.name"), self.scene.say(f"{key}.entrance")
            self.boss_card = BossCard(name, entrance, self.floor.beat)
            self._voice.greet(self.scene.view.speech, is_low=is_boss_overhead(self.floor))
        elif not (self.floor.in_fight or self.floor.in_boss_room):
            self.scene.announce_floor()

    def present(self, event: Event) -> None:
        self._hinter.notice(event)
        self._voice.notice(event, self.scene.view.speech)
        if isinstance(event, events.RoomChanged):
            self.boss_card = None

    def draw(self, canvas: pygame.Surface) -> None:
        if self.boss_card and self.floor.boss:
            self.boss_card.draw(canvas, self.floor.beat)
        if self.scene.view.speech.is_showing:
            return  # There is enough to read.
        hint, family = self._hinter.take_turn(), self.floor.family
        if hint == FAMILY_HINT and family:
            weapon = self.floor.prowess.weapon
            kind = self.scene.say("hud.fists" if weapon is FISTS else f"weapon_kind.{weapon.kind.id}.name")
            words = f"{inked(kind, 'gold')}\n{self.scene.say(f'{family.key}.about')}"
            box = draw_banner(canvas, words, _BANNER_TOP, width=_BANNER_WITH_ICON_PX)
            frames.slot(
                canvas,
                Rect(0, 0, 24, 24).move_to(midright=(box.left + 3, box.centery)),
                icon_of_family(family),
                palette.GOLD1,
            )
        elif hint:
            draw_banner(canvas, self._worded_for_skill(f"hint.{hint}"), _BANNER_TOP)

    def _worded_for_skill(self, key: str) -> str:
        """A text may name the skill on the button, and have another wording for one that acts at once."""
        skill = self.floor.prowess.skill
        form = self.floor.prowess.form_of(skill) if skill else None
        if form and not form.is_wave and f"{key}_at_once" in self.scene.context.text:
            key = f"{key}_at_once"
        return self.scene.worded(key, name=self.scene.say(skill.name_key) if skill else "")


class _TutorialCoach(Coach):
    shows_map = counts_in = False

    def __init__(self, scene: "RealtimeScene", tutorial: Tutorial) -> None:
        super().__init__(scene, tutorial)
        self._tutorial = tutorial

    def greet(self) -> None:
        self.scene.announce(self.scene.say("lesson.title"), self.scene.worded("lesson.skip"))

    def present(self, event: Event) -> None:
        super().present(event)
        if event == events.LessonBegan(Lesson.DONE):
            self.scene.announce(self.scene.say("lesson.done"), self.scene.say("lesson.done_about"))

    def draw(self, canvas: pygame.Surface) -> None:
        lesson, setback = self._tutorial.lesson, self._tutorial.setback
        if lesson is not Lesson.DONE:
            words = self._worded_for_skill(f"lesson.{lesson}_{setback}" if setback else f"lesson.{lesson}")
            if lesson is Lesson.CAST and self.floor.family:
                words += f"\n{self.scene.say('lesson.shots')}"
            box = draw_banner(canvas, words, _BANNER_TOP, width=_BANNER_WITH_ICON_PX)
            gauge = Rect(box.x + 6, box.bottom + 1, box.width - 12, 3)
            frames.bar(canvas, gauge, self._tutorial.progress, palette.GOLD2)


class _DrillCoach(Coach):
    shows_map = counts_in = False

    def __init__(self, scene: "RealtimeScene", floor: RealtimeFloor, drill: AttackDrill) -> None:
        super().__init__(scene, floor)
        self._drill = drill

    def greet(self) -> None:
        """A retry goes straight back to the attack."""

    def present(self, event: Event) -> None:
        if isinstance(event, events.BossAttackEnded) and self._drill.is_new_best:
            text = self.scene.context.text
            self.scene.announce(text("practice.new_best"), describe_score(self._drill.score, text))

    def draw(self, canvas: pygame.Surface) -> None:
        text = self.scene.context.text
        lines = {
            describe_score(self._drill.score, text): lettering.BODY,
            describe_best(self._drill.best, text): lettering.ACCENT,
            self.scene.worded("practice.retry"): lettering.FAINT,
        }
        box = Rect(0, 0, max(map(lettering.width_of, lines)) + 16, 45).move_to(
            topright=hud.MAP_PANEL.topright
        )
        frames.panel(canvas, box)
        for number, (line, style) in enumerate(lines.items()):
            lettering.write(canvas, line, box.x + 8, box.y + 8 + number * lettering.LINE_PX, style)


class _RecitalCoach(Coach):
    shows_map = counts_in = False

    def greet(self) -> None:
        title = title_of_track(self.floor.track, self.scene.context.text)
        self.scene.announce(self.scene.say("menu.recital"), title, _RECITAL_CARD_SECONDS)

    def present(self, event: Event) -> None:
        super().present(event)
        if isinstance(event, events.EnemyArrived) and event.rank is Rank.BOSS:
            super().greet()


def coach_for(scene: "RealtimeScene", floor: RealtimeFloor) -> Coach:
    match scene.session:
        case TutorialSession(tutorial=tutorial):
            return _TutorialCoach(scene, tutorial)
        case AttackDrill() as drill:
            return _DrillCoach(scene, floor, drill)
    if isinstance(floor, RecitalStage):
        return _RecitalCoach(scene, floor)
    return Coach(scene, floor)
