"""A real-time room and everything in it, with the camera on the hero."""

from collections.abc import Callable
from functools import partial

import pygame
from pymunk import Vec2d

from game.bullets.table import Bullets
from game.core.events import Event
from game.core.text import Catalogue
from game.core.units import VIEW_HEIGHT_PX, VIEW_WIDTH_PX
from game.dungeon.rooms import FixtureKind, centre_of
from game.rhythm.caster import HoldBegan, NoteJudged
from game.rhythm.notes import Note
from game.storage.settings import Settings
from game.systems.events import (
    CoinsChanged,
    EffectActed,
    HeartRegained,
    LevelGained,
    Rested,
    Revived,
    RunEnded,
)
from game.systems.exploring.features import FeatureKind
from game.systems.realtime import events
from game.systems.realtime.components import Spikes
from game.systems.realtime.definitions import Rank
from game.systems.realtime.families import ShotKind
from game.systems.realtime.features import Feature
from game.systems.realtime.floor import RealtimeFloor
from game.systems.realtime.hazards import HazardState, state_of
from game.systems.run.state import Outcome
from game.view import palette
from game.view.frame import Frame
from game.view.notes import NoteLayer
from game.view.particles import Particles, Shake, cosmetic
from game.view.realtime import marks
from game.view.realtime.abilities import SKILL_SLOT
from game.view.realtime.actors import LEAST_FLASH_GAP_SECONDS, Actors, Drawing
from game.view.realtime.boss_speech import BossSpeech
from game.view.realtime.bullets import bullet_painter
from game.view.realtime.callouts import Callouts
from game.view.realtime.damage_numbers import DamageNumbers
from game.view.realtime.fixtures import Fixtures
from game.view.realtime.graze_sparks import GrazeSparks, graze_feeds_skill
from game.view.realtime.preloading import preload
from game.view.realtime.reach import ReachAdvice, draw_range, draw_shot_reach
from game.view.realtime.relics.layer import RelicLayer
from game.view.realtime.relics.panel import SHOWN_IN_THE_HUD
from game.view.realtime.room_pictures import RoomPictures
from game.view.realtime.shots import ShotLayer, is_whiff
from game.view.realtime.tween import Tween
from game.view.scenery import RoomPicture
from game.view.sprites import icon, sheet
from game.view.ui import frames, lettering

HERO_ON_SCREEN = (VIEW_WIDTH_PX // 2, VIEW_HEIGHT_PX // 2)
_DARK_SECONDS = 0.07
_LONGEST_DARK_SECONDS = 0.3
"""Where frames are too few to build a picture by slices, one long frame is better than playing blind."""
_FADE_SECONDS = 0.15
_HURT_TINT_SECONDS = 0.25
_MOST_DISPEL_SPARKS = 60
_BLASTS_PER_SECOND = 16
_DIMMEST = 0.7
_WHIFF_DUST_PX = 22
_COIN_STYLE = lettering.OUTLINED.coloured(palette.GOLD2)
# For each feature: its sheet, and its animation before and after use.
_FEATURE_SPRITES = {
    FeatureKind.CHEST: ("props/chest_small", "closed", "open"),
    FeatureKind.BED: ("props/bed_small", "made", "used"),
    FeatureKind.STAIRS: ("props/stairs_small", "idle", "idle"),
    FeatureKind.TREASURE: ("props/treasure", "idle", "idle"),
}


class RoomView:
    def __init__(self, floor: RealtimeFloor) -> None:
        self.notes = NoteLayer(HERO_ON_SCREEN)
        self.tween = Tween(floor)
        self.advice = ReachAdvice(floor, self.tween)
        self.numbers = DamageNumbers()
        self.callouts = Callouts()
        self.speech = BossSpeech()
        self._floor = floor
        self.relics = RelicLayer(floor, self.tween)
        self._shots = ShotLayer(floor, self.relics, self.tween)
        self._fixtures = Fixtures(floor, self.tween)
        self._graze_sparks = GrazeSparks(HERO_ON_SCREEN, SKILL_SLOT.center)
        self._actors = Actors(floor, self.relics.dress, self.tween)
        self._particles = Particles()
        self._aftermath: list[Callable[[], None]] = []
        """A blow's sparks and numbers wait for the next frame, since its own has the rules to run."""
        self._shake = Shake()
        self._seconds = 0.0
        self._entered_seconds = self._lit_seconds = self._hurt_seconds = self._blast_seconds = float("-inf")
        self._allows_flashes = False
        self._coins_shown = 0
        self._pictures = RoomPictures(floor)

    def load(self, settings: Settings, text: Catalogue) -> None:
        """It takes several frames' time, so call it before the music starts."""
        preload(self._floor, settings, text)
        self._pictures.finish()

    def notice(self, event: Event, text: Catalogue) -> None:
        for part in (self._actors, self._shots, self._fixtures, self.relics):
            part.notice(event)
        self._call_out(event, text)
        hero, particles = self._floor.hero.position, self._particles
        match event:
            case events.RoomChanged():
                self.tween.forget()
                self._aftermath.clear()
                self._particles, self.numbers = Particles(), DamageNumbers()
                self._pictures.enter()
                self._entered_seconds, self._lit_seconds = self._seconds, self._seconds + _DARK_SECONDS
            case NoteJudged():
                self.notes.notice(event, text)
            case HoldBegan():
                particles.burst(*hero, palette.CYAN3, count=8, speed=90, seconds=0.25)
            case events.ShotLoosed():
                self._notice_shot(event)
            case events.FixtureBroke():
                self._notice_breakage(event)
            case events.VentBlew(position):
                particles.play("dust", position.x, position.y - 18)
            case events.SpikesRose():
                self._notice_spikes()
            case events.Dodged():
                particles.play("dust", hero.x, hero.y + 6)
            case events.Grazed():
                particles.burst(*hero, palette.WHITE, count=1, speed=60, seconds=0.2)
                if graze_feeds_skill(self._floor):
                    self._graze_sparks.send()
            case events.HeroHit():
                self._hurt_seconds = self._seconds
                self._shake.jolt(5)
                particles.burst(*hero, palette.RED3, count=18, speed=120)
            case events.HitBlocked():
                self._shake.jolt(2)
            case RunEnded(Outcome.VICTORY):
                particles.burst(*hero, palette.GOLD2, count=160, speed=330, seconds=1.5)
            case events.WaveReleased(skill=str()):
                self._shake.jolt(3)
            case events.BulletsDispelled(bullets):
                self._aftermath.append(partial(self._scatter, bullets))
            case events.EnemyEvent():
                self._aftermath.append(partial(self._notice_enemy, event, self.relics.is_acting))

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        while self._aftermath:
            self._aftermath.pop(0)()
        things = (self._actors, self._shots, self._fixtures, self._particles, self._graze_sparks)
        for part in (*things, self.relics, self._shake, self.notes, self.numbers, self.callouts):
            part.update(seconds)
        self.speech.update(seconds)
        self.advice.update()
        boss = self._actors.dying_boss_place
        if boss is not None and cosmetic.random() < _BLASTS_PER_SECOND * seconds:
            self._particles.play(
                "poof", boss.x + cosmetic.uniform(-36, 36), boss.y + cosmetic.uniform(-30, 36)
            )
            self._shake.jolt(3)

    def draw(
        self,
        frame: Frame,
        settings: Settings,
        text: Catalogue,
        song_ms: float,
        note_label: Callable[[Note], str],
        advice: str = "",
    ) -> None:
        """`advice` is what to say if no enemy is in reach."""
        canvas, floor = frame.surface, self._floor
        self._allows_flashes = settings.flashes
        picture = self._picture_to_show()
        if picture is None:
            canvas.fill(palette.INK)
            return
        self.tween.show(song_ms)
        hero = self.tween.hero
        camera = hero - HERO_ON_SCREEN + self._shake.offset(settings.shake)
        (left, top), heart = camera.int_tuple, hero - camera
        picture.draw(canvas, left, top, self._seconds, floor.locked)
        marks.draw_lantern_light(canvas, heart)
        frames.veil(canvas, _DIMMEST * settings.dimming / 100)
        if settings.flashes:
            frames.veil(
                canvas, 0.3 * (1 - (self._seconds - self._hurt_seconds) / _HURT_TINT_SECONDS), palette.RED2
            )
        # A warning goes over the cracks, and the hero's other shots over everyone.
        self._shots.draw_ground(canvas, camera, settings.flashes)
        self.relics.draw_ground(canvas, camera, settings.flashes)
        self._fixtures.draw_ground(canvas, camera)
        self._draw_marks(canvas, camera, settings.flashes)
        standing = self._actors.drawings(canvas, camera, settings.flashes)
        standing += self._feature_drawing(canvas, camera) + self._fixtures.drawings(canvas, camera)
        for _, draw in sorted(standing, key=lambda drawing: drawing[0]):
            draw()
        self._shots.draw(canvas, camera, settings.flashes)
        self.relics.draw(canvas, camera, settings.flashes)
        self._particles.draw(canvas, left, top)
        self._graze_sparks.draw(canvas)
        self.numbers.draw(canvas, camera)
        self.callouts.draw(canvas, heart)
        self.speech.draw(canvas)
        # Bullets go over the shots, the notes and the advice, so that none of them ever hides one.
        if advice:
            self.advice.draw(canvas, camera, advice)
        self.notes.draw_verdicts(canvas)
        self.notes.draw(canvas, floor.caster, song_ms, note_label)
        self.notes.draw_hold_words(canvas, floor.caster, song_ms, text)
        if len(floor.pool):
            self._draw_bullets(frame, camera, settings.colour_blind)
        if floor.in_fight and floor.run.hearts:
            marks.draw_hit_point(canvas, heart)
        frames.veil(canvas, 1 - (self._seconds - self._lit_seconds) / _FADE_SECONDS)

    def _draw_bullets(self, frame: Frame, camera: Vec2d, colour_blind: bool) -> None:
        """Those inside a boss's body can't touch the hero, and would hide its face, so that is put back."""
        canvas, floor, tween = frame.surface, self._floor, self.tween
        bodies = [body for _, enemy, body in floor.enemies if enemy.rank is Rank.BOSS]
        patches = [
            marks.copy_disc(canvas, tween.place_of(body) - camera, round(body.radius)) for body in bodies
        ]
        exact_camera = camera + (tween.exact_hero - tween.hero)
        bullet_painter(colour_blind).draw(frame, floor.pool, exact_camera, tween.bullet_lag_seconds)
        canvas.blits(patches)

    def _scatter(self, bullets: Bullets) -> None:
        places = list(zip(bullets.x.tolist(), bullets.y.tolist(), strict=True))
        for x, y in cosmetic.sample(places, min(len(places), _MOST_DISPEL_SPARKS)):
            self._particles.burst(x, y, palette.STONE7, count=1, speed=25)

    def _notice_enemy(self, event: events.EnemyEvent, is_by_relic: bool) -> None:
        x, y = event.position
        particles = self._particles
        match event:
            case events.EnemyArrived() | events.EnemyLeft():
                particles.play("poof", x, y)
            case events.EnemyStruck():
                particles.play("dust", *event.target)
            case events.EnemyHurt(cause=events.HarmCause.POISON):
                self.numbers.add(event)
                particles.burst(x, y, palette.GREEN4, count=6, speed=50)
            case events.EnemyHurt(cause=events.HarmCause.BURN):
                self.numbers.add(event)
            case events.EnemyHurt(cause=events.HarmCause.OTHER) if is_by_relic:
                self.numbers.add(event)
            case events.EnemyHurt():
                self.numbers.add(event)
                particles.play("spark", x, y)
                particles.burst(x, y, palette.BLUE3 if event.absorbed else palette.WHITE, count=8, speed=110)
            case events.ShieldBroken():
                particles.burst(x, y, palette.BLUE3, count=30, speed=160)
            case events.ShieldRegained():
                particles.say(f"+{event.amount}", x, y - 40, lettering.OUTLINED.coloured(palette.BLUE3))
            case events.BossPhaseBegan():
                self._shake.jolt(6)
            case events.EnemyDied():
                size = {Rank.REGULAR: 1, Rank.ELITE: 3, Rank.BOSS: 9}[event.rank]
                self._shake.jolt(size)
                particles.burst(
                    x, y, palette.STONE7, count=10 * size, speed=90 + 15 * size, seconds=0.4 + size / 12
                )
                for _ in range(size):
                    particles.play("poof", *(axis + cosmetic.uniform(-4, 4) * (size - 1) for axis in (x, y)))

    def _notice_shot(self, loosed: events.ShotLoosed) -> None:
        if is_whiff(self._floor, loosed):
            self._particles.play("dust", *(loosed.position + loosed.direction * _WHIFF_DUST_PX))
        if loosed.shot.is_charged:
            self._shake.jolt((6 if loosed.shot.family.shot is ShotKind.QUAKE else 3) * loosed.power)

    def _notice_breakage(self, broke: events.FixtureBroke) -> None:
        (x, y), particles = broke.position, self._particles
        if broke.kind is FixtureKind.KEG:
            self._shake.jolt(5)
            # Kegs stand in groups, whose blasts would follow one another too fast.
            is_bright = (
                self._allows_flashes and self._seconds - self._blast_seconds >= LEAST_FLASH_GAP_SECONDS
            )
            particles.play("explosion" if is_bright else "poof", x, y)
            self._blast_seconds = self._seconds if is_bright else self._blast_seconds
        else:
            particles.play("dust", x, y)
        for colour in (palette.WOOD3, palette.WOOD4, palette.SKIN1):
            particles.burst(x, y, colour, count=4, speed=90, seconds=0.45, size_px=3)
        if broke.coins:
            self._coins_shown += broke.coins
            particles.say(f"+{broke.coins}", x - 8, y - 16, _COIN_STYLE, badge=icon("interface/coin"))

    def _notice_spikes(self) -> None:
        for _, spikes in self._floor.store.each(Spikes):
            for cell in spikes.cells if state_of(self._floor, spikes) is HazardState.STRIKING else ():
                self._particles.burst(*centre_of(cell), palette.STONE6, count=1, speed=50, seconds=0.25)

    def _call_out(self, event: Event, text: Catalogue) -> None:
        match event:
            case events.HitBlocked():
                self._cheer(text("realtime.blocked"), palette.BLUE3)
            case HeartRegained() | Rested():
                self._cheer(text("realtime.healed"), palette.GREEN5, "interface/heart")
            case events.HeartPaid():
                self._cheer(text("marks.heart_paid"), palette.RED4, "interface/heart_empty")
            case events.BlockGained():
                self._cheer(text("marks.block"), palette.CYAN3, "interface/shield")
            case Revived(by):
                self._cheer(text("realtime.revived", by=text(f"{by.key}.name")), palette.GREEN5)
            case LevelGained(level):
                self._cheer(text("hero.level_up", level=level), palette.GOLD3)
            case events.TierReached(notes):
                self._cheer(text("marks.tier", count=notes), palette.CYAN3, "interface/music")
            case events.SkillCast(skill):
                self._cheer(text(f"skill.{skill}.name"), palette.GOLD3, f"skills/{skill}")
            case EffectActed(key) if not key.startswith(SHOWN_IN_THE_HUD):
                self.callouts.say(text(f"{key}.name"), palette.GOLD3)
            case CoinsChanged(amount):
                # A pot has already shown its own.
                if unseen := amount - self._coins_shown:
                    self._cheer(f"{unseen:+}", palette.GOLD2, "interface/coin")
                self._coins_shown = 0

    def _cheer(self, words: str, colour: palette.Colour, icon_name: str | None = None) -> None:
        self.callouts.say(words, colour, icon_name)
        self._particles.burst(*self._floor.hero.position, colour, count=16, speed=90)

    def _draw_marks(self, canvas: pygame.Surface, camera: Vec2d, flashes: bool) -> None:
        floor, heart = self._floor, self.tween.hero - camera
        if floor.in_fight:
            radius, gaps = floor.wave_range, floor.enemies_within(floor.wave_range)
            if floor.family and (reach := floor.family.reach) < radius:
                has_enemy = any(gap <= reach for gap, _ in gaps)
                draw_shot_reach(canvas, heart, reach, has_enemy=has_enemy)
            _, colour, _ = marks.wave_look(floor.skill.armed)
            draw_range(
                canvas,
                heart,
                radius,
                has_enemy=bool(gaps),
                skill_colour=colour if floor.skill.armed else None,
            )
        else:
            marks.draw_signposts(canvas, floor, camera, self._seconds)
        for telegraph in floor.telegraphs:
            marks.draw_telegraph(canvas, telegraph, self.tween.beat, camera)
        for wave in floor.waves:
            self.relics.draw_wave(canvas, wave, camera, flashes)

    def _feature_drawing(self, canvas: pygame.Surface, camera: Vec2d) -> list[Drawing]:
        feature: Feature | None = self._floor.feature
        if feature is None or self._actors.dying_boss_place is not None:
            return []
        name, fresh, used = _FEATURE_SPRITES[feature.kind]
        picture = sheet(name).picture(used if feature.used else fresh, self._seconds)
        x, y = feature.position - camera
        # What can be walked over must never hide the hero.
        depth = feature.position.y if feature.is_solid else float("-inf")
        return [(depth, partial(picture.draw, canvas, x, y + 12))]

    def _picture_to_show(self) -> RoomPicture | None:
        """None during the darkness between two rooms, which lasts until the new one's picture is built."""
        pictures = self._pictures
        dark_seconds = self._seconds - self._entered_seconds
        if dark_seconds > _LONGEST_DARK_SECONDS and pictures.current is None:
            return pictures.finish()
        # The frame in which a room is entered has that room's rules to set up, and work enough.
        if dark_seconds > 0:
            if pictures.current is None:
                self._lit_seconds = max(self._lit_seconds, self._seconds)
            pictures.work()
        return pictures.current if self._seconds > self._lit_seconds else None
