"""What a real-time fight tells the player: who the boss is, why no notes come, and what an elite does."""

import pygame
import pytest
from pymunk import Vec2d

from game.core.text import plain
from game.dungeon.rooms import FixtureKind
from game.rhythm.caster import NoteJudged
from game.rhythm.notes import NOTE_RADIUS_PX, Judgement
from game.rhythm.placing import FARTHEST_VERTICAL_PX
from game.scenes.play.realtime.hints import BEATS_BETWEEN_HINTS, NOTICE_BEATS, READING_BEATS, Hinter
from game.storage.records import Records
from game.systems.realtime import events
from game.systems.realtime.arrivals import spawn
from game.systems.realtime.components import Body, Breakable, Enemy, Spikes
from game.systems.realtime.definitions import Recruit
from game.view.realtime.abilities import NEXT_SKILL_SLOT
from game.view.realtime.boss_card import BossCard
from game.view.realtime.combo_panel import COMBO_PANEL
from game.view.realtime.hud import BOSS_PANEL
from game.view.realtime.room import HERO_ON_SCREEN
from game.view.ui import lettering

LANGUAGES = ("en", "es")
QUIET_BEATS = 6


@pytest.fixture
def words_on(monkeypatch):
    """All that one frame writes, as plain text."""
    lines, write = [], lettering.write

    def noting(canvas, text, *rest, **named):
        lines.append(plain(text))
        return write(canvas, text, *rest, **named)

    def look(hands):
        hands.look()
        lines.clear()
        hands.look()
        return "\n".join(lines)

    monkeypatch.setattr(lettering, "write", noting)
    return look


def begin(open_game, language="en", **setup):
    hands = open_game(language, invincible=True)
    hands.launcher.begin(hands.launcher.setup(floor=3, **setup))
    hands.wait()
    return hands, hands.session.play.realtime


def bring(floor, kind, distance):
    """An enemy that only stands there."""
    floor.locked = True
    recruit = Recruit(floor.run.content.enemies[kind], 500, is_armed=False)
    return spawn(floor, recruit, floor.hero.position + Vec2d(distance, 0))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hero_who_is_too_far_away_is_told_so_after_a_moment(open_game, words_on, language):
    hands, floor = begin(open_game, language)
    advice, line = hands.top.view.advice, hands.context.text("realtime.out_of_reach")
    hands.wait(45)
    assert line not in words_on(hands)
    bring(floor, "toadling", 400)
    nearer = floor.store.get(bring(floor, "toadling", -300), Body)
    hands.wait(20)
    assert line not in words_on(hands)
    hands.wait(20)
    assert line in words_on(hands)
    assert advice.target == nearer.position
    bring(floor, "toadling", floor.tuning.cast.wave_range + floor.tuning.cast.beginning_margin)
    assert line not in words_on(hands)


def test_a_boss_card_stays_for_five_beats_and_is_gone_by_the_sixth(open_game):
    hands, floor = begin(open_game, at_boss=True)
    card, first_beat = hands.top.coach.boss_card, floor.beat
    assert card.area.top > HERO_ON_SCREEN[1] + FARTHEST_VERTICAL_PX + NOTE_RADIUS_PX

    def shows_card():
        picture = pygame.image.tobytes(hands.look().subsurface(card.area), "RGB")
        hands.top.coach.boss_card = None
        without = pygame.image.tobytes(hands.look().subsurface(card.area), "RGB")
        hands.top.coach.boss_card = card
        return picture != without

    hands.until(lambda: floor.beat >= first_beat + 5)
    assert card.opacity(floor.beat) == 1
    assert shows_card()
    hands.until(lambda: floor.beat >= first_beat + QUIET_BEATS - 0.1)
    assert not shows_card()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_boss_card_fits_between_the_panels_in_large_letters(open_game, monkeypatch, language):
    hands, _ = begin(open_game, language)
    text, scales = hands.context.text, set()
    monkeypatch.setattr(lettering, "write", lambda canvas, line, x, y, style, *rest: scales.add(style.scale))
    for boss in hands.run.content.bosses:
        name = text(f"boss.{boss}.name")
        area = BossCard(name, text(f"boss.{boss}.entrance"), 0).area
        assert NEXT_SKILL_SLOT.right < area.left < area.right < COMBO_PANEL.left, boss
        assert area.contains(BOSS_PANEL)
        assert lettering.width_of(name, lettering.HEADLINE) < area.width - 16, boss
    assert scales == {2}


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_elite_is_explained_once_and_marked_while_its_shield_lasts(open_game, words_on, language):
    hands, floor = begin(open_game, language)
    hint = plain(hands.context.text("hint.elite")).splitlines()[0]
    bring(floor, "toadling", -60)
    hands.wait()
    assert hint not in words_on(hands)
    elite = floor.store.get(bring(floor, "keg_ogre", 60), Enemy)
    hands.wait()
    assert hint in words_on(hands)
    assert "x2" in words_on(hands)
    elite.shield = 0
    assert "x2" not in words_on(hands)
    over = floor.beat + NOTICE_BEATS
    hands.until(lambda: floor.beat > over)
    bring(floor, "keg_ogre", 100)
    hands.wait()
    assert hint not in words_on(hands)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_attack_by_notes_is_called_powercast(open_game, language):
    text = open_game(language).context.text
    keys = [f"{table}.cast{device}" for table in ("hint", "lesson") for device in ("", "_key", "_pad")]
    for key in (*keys, "help.realtime.notes.name", "hud.combo_tip"):
        assert "PowerCast" in text(key), key


def hinter_of(open_game, *followed):
    """In a fight whose time the test moves on by itself."""
    hands, floor = begin(open_game)
    hands.context.folder.add_records(Records(hints_followed=frozenset(["cast", "dodge", *followed])))
    return hands, floor, Hinter(hands.session, floor), bring(floor, "toadling", 60)


def test_hints_come_one_at_a_time_with_a_pause_and_each_family_has_its_own(open_game):
    _, floor, hinter, toad = hinter_of(open_game, "next_skill")
    floor.family = floor.run.content.families["blade"]
    shot = events.EnemyHurt(*floor.describe(toad), 1, 0, False, events.HarmCause.SHOT)

    def after(beats, event=None):
        floor.beat += beats
        if event:
            hinter.notice(event)
        return hinter.take_turn()

    assert after(0, shot) == after(1, shot) == "family"
    assert after(READING_BEATS, shot) is None
    assert after(BEATS_BETWEEN_HINTS + 1) == "skill"
    assert after(0, events.SkillCast("feint")) is None
    assert after(BEATS_BETWEEN_HINTS + 1) is None
    floor.family = floor.run.content.families["hammer"]
    floor.store.create(Spikes(frozenset(), 0))
    floor.store.create(Breakable(FixtureKind.KEG, floor.hero.position, 0, False))
    assert after(0) == "spikes"
    assert after(NOTICE_BEATS + 1) is None
    assert after(BEATS_BETWEEN_HINTS + 1) == "family"
    floor.caster.begin(floor.track, floor.song_ms, phrasing=floor.family.phrasing)
    assert after(0) == "hold"
    assert after(0, NoteJudged(floor.caster.notes[-1], Judgement.GOOD, 0, 1)) is None
    assert after(BEATS_BETWEEN_HINTS + 1) == "family"
    assert after(READING_BEATS + 1, shot) is None
    assert after(BEATS_BETWEEN_HINTS + 1) == "keg"


def test_changing_skill_is_hinted_only_to_one_who_has_two_and_a_control_for_it(open_game):
    hands, floor, hinter, _ = hinter_of(open_game, "skill")
    hands.session.follow_hint(floor.family.key)
    assert hinter.take_turn() == "next_skill"
    hands.context.change_settings(bindings={"next_skill": []})
    assert hinter.take_turn() is None
    hands.context.change_settings(bindings={})
    floor.run.character.skills[:] = [floor.prowess.skill]
    assert hinter.take_turn() is None
