"""Each claim that docs/makers/bots.md makes for the model of a person."""

import math
from dataclasses import replace
from itertools import pairwise
from statistics import mean, median, pstdev

import pytest
from pymunk import Vec2d

from game.bullets.looks import Look
from game.bullets.table import Bullets
from game.core.streams import Stream
from game.core.units import MS_PER_TICK
from game.playtest.bots.realtime import eyes, feet
from game.playtest.bots.realtime.arithmetic import exp2, log2
from game.playtest.bots.realtime.eyes import Circle, HumanEyes, glance_at
from game.playtest.bots.realtime.fighting import FightingBot
from game.playtest.bots.realtime.hand import DUE_MS, ExactHand, HumanHand, scatter_px, travel_ms
from game.playtest.bots.realtime.person import AVERAGE, EXPERT, NOVICE, PEOPLE
from game.rhythm.caster import Caster
from game.rhythm.notes import NOTE_RADIUS_PX, Note
from game.rhythm.tiers import TIERS
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.realtime.movement import move_hero
from game.systems.run.setup import Setup

SLOWEST, FASTEST = TIERS[0], TIERS[-1]


def boss_room():
    content = own_content()
    setup = Setup(seed=1, hero=content.heroes[0], start_floor=3, start_at_boss=True)
    return Playthrough.begin(content, setup).realtime


def put_bullets(world, count, distance_px, speed):
    """East of the hero, and flying west."""
    bullets = Bullets.blank(count)
    bullets.x, bullets.y = world.hero.position.x + distance_px, world.hero.position.y
    bullets.heading_x, bullets.speed, bullets.look = -1, speed, Look.PINK_PEARL
    world.pool.clear()
    world.pool.add(bullets)
    assert len(world.pool) == count


def second_clicks(person, hop_px, gap_ms, pressure=0, count=600):
    """How late and how far beyond the second of two notes each of many clicks is."""
    stream, caster, errors = Stream(1), Caster(Stream(1)), []
    for _ in range(count):
        hand, presses, now_ms = HumanHand(person, stream), [], 2000 - DUE_MS
        caster.notes.clear()
        caster.notes.extend([Note(1, 2000, -44, 0), Note(2, 2000 + gap_ms, hop_px - 44, 0)])
        while len(presses) < 2:
            presses += hand.presses(caster, now_ms, pressure)
            now_ms += MS_PER_TICK
        errors.append((presses[1].ms - caster.notes[1].due_ms, presses[1].x - caster.notes[1].x))
    return tuple(zip(*errors, strict=True))


def share_hit(hand, tier, pressure=0, patterns=60):
    caster, track, now_ms = Caster(Stream(2)), own_content().track(own_content().bosses["bufo"].music), 0
    for _ in range(patterns):
        caster.begin(track, now_ms, tier=tier)
        while not caster.is_ready(now_ms):
            for press in hand.presses(caster, now_ms, pressure):
                caster.press(press)
            now_ms += MS_PER_TICK
            caster.advance(now_ms)
    return caster.notes_hit / caster.tally.total()


def hits(person, tier, pressure=0):
    return share_hit(HumanHand(person, Stream(3)), tier, pressure)


def walk(world, ticks):
    """The hero's places, in a room where nothing else moves."""
    bot, places = FightingBot(AVERAGE, Stream(1)), []
    for _ in range(ticks):
        move_hero(world, bot.tick(world))
        world.physics.step()
        places.append(world.hero.position)
    return places


@pytest.mark.parametrize("value", [0.3, 1, 1.999, 2, 5.7, 11])
def test_our_logarithm_and_power_agree_with_the_librarys(value):
    assert log2(value) == pytest.approx(math.log2(value), abs=1e-4)
    assert exp2(value) == pytest.approx(2**value, rel=1e-4)


def test_a_far_hop_takes_longer_by_fittss_law():
    one_bit_ms = 1000 / AVERAGE.throughput_bits_per_second
    times = [travel_ms(AVERAGE, widths * 2 * NOTE_RADIUS_PX) for widths in (0, 1, 3, 7)]
    assert times == pytest.approx([0, one_bit_ms, 2 * one_bit_ms, 3 * one_bit_ms])


def test_a_far_hop_in_a_short_gap_is_late_and_wide():
    late, wide = second_clicks(AVERAGE, 96, 230)
    for easier in ((34, 230), (96, 900)):
        less_late, less_wide = second_clicks(AVERAGE, *easier)
        assert mean(late) > mean(less_late) + 60
        assert pstdev(wide) > 1.5 * pstdev(less_wide)


def test_the_pointer_waits_for_a_reaction_to_the_note():
    dazed = replace(AVERAGE, note_reaction_ms=FASTEST.approach_ms)
    assert hits(dazed, FASTEST) < hits(AVERAGE, FASTEST) - 0.1


def test_four_unhurried_clicks_in_a_hundred_overshoot_or_fall_short_of_the_note():
    spread_px = scatter_px(AVERAGE, 96, travel_ms(AVERAGE, 96))
    assert math.erfc(NOTE_RADIUS_PX / spread_px / math.sqrt(2)) == pytest.approx(0.04, abs=0.002)
    assert pstdev(second_clicks(AVERAGE, 96, 900)[1]) == pytest.approx(spread_px, rel=0.1)


@pytest.mark.parametrize("person", PEOPLE.values(), ids=PEOPLE)
def test_timing_errors_are_bell_shaped_with_the_stated_spread(person):
    errors, _ = second_clicks(person, 34, 900, count=1500)
    spread_ms = person.press_spread_ms
    assert abs(mean(errors)) < 0.1 * spread_ms
    assert pstdev(errors) == pytest.approx(spread_ms, rel=0.06)
    within = [mean(abs(error) <= spreads * spread_ms for error in errors) for spreads in (1, 2)]
    assert within == pytest.approx([0.683, 0.954], abs=0.035)


def test_only_bullets_that_are_near_and_coming_press_on_attention():
    world = boss_room()
    world.hero.position = Vec2d(*world.room.centre) + Vec2d(-100, 0)
    pressures = []
    for bullets in ((1, 50, 80), (2, 50, 80), (9, 50, 80), (9, 50, -80), (9, 150, 80)):
        put_bullets(world, *bullets)
        pressures.append(glance_at(world).pressure)
    assert pressures == [0.25, 0.5, 1, 0, 0]


def test_bullets_spoil_notes():
    for calm, pressed in zip(
        *(second_clicks(AVERAGE, 60, 900, pressure) for pressure in (0, 1)), strict=True
    ):
        assert pstdev(pressed) / pstdev(calm) == pytest.approx(1 + AVERAGE.spoiling, rel=0.05)
    assert hits(AVERAGE, TIERS[2], pressure=1) < hits(AVERAGE, TIERS[2]) - 0.03


@pytest.mark.parametrize("person", PEOPLE.values(), ids=PEOPLE)
@pytest.mark.parametrize("is_note_due", [False, True])
def test_a_bullet_is_answered_in_the_stated_time_and_later_while_a_note_is_due(person, is_note_due):
    world, watcher, delays_ms = boss_room(), HumanEyes(person, Stream(1)), []
    for trial in range(100):
        world.pool.clear()
        for _ in range(50 + trial % 23):
            watcher.watch(world, is_note_due=is_note_due)
        put_bullets(world, 1, 10, 0)
        ticks = 0
        while not ((forecast := watcher.watch(world, is_note_due=is_note_due)) and len(forecast.x)):
            ticks += 1
        delays_ms.append(ticks * MS_PER_TICK)
    expected_ms = person.bullet_reaction_ms + person.distraction_ms * is_note_due
    assert mean(delays_ms) == pytest.approx(expected_ms, abs=25)


def test_a_fighter_tells_its_hand_and_its_eyes_of_each_other(monkeypatch):
    world, told = boss_room(), set()
    watch, click = HumanEyes.watch, HumanHand._click

    def spy_on_watch(self, world, *, is_note_due):
        told.add(("note due", is_note_due))
        return watch(self, world, is_note_due=is_note_due)

    def spy_on_click(self, *arguments):
        told.add(("pressure", arguments[-1]))
        return click(self, *arguments)

    monkeypatch.setattr(HumanEyes, "watch", spy_on_watch)
    monkeypatch.setattr(HumanHand, "_click", spy_on_click)
    put_bullets(world, 9, 10, 0)
    world.caster.notes.append(Note(1, DUE_MS, 50, 0))
    bot = FightingBot(AVERAGE, Stream(1))
    bot.tick(world), bot.tick(world)
    assert told == {("note due", False), ("note due", True), ("pressure", 1)}


def test_the_levels_are_in_order():
    for pressure in (0, 1):
        shares = [hits(person, FASTEST, pressure) for person in (NOVICE, AVERAGE, EXPERT)]
        assert all(worse < better for worse, better in pairwise(shares))
    for worse, better in pairwise(PEOPLE.values()):
        assert worse.bullet_reaction_ms > better.bullet_reaction_ms
        assert worse.distraction_ms > better.distraction_ms
        assert worse.release_spread_ms > better.release_spread_ms


def test_with_no_bullets_about_each_level_hits_nearly_all_of_what_suits_it():
    assert hits(AVERAGE, SLOWEST) > 0.98
    assert hits(EXPERT, FASTEST) > 0.95
    assert share_hit(ExactHand(), FASTEST) == 1


@pytest.mark.parametrize("gap_px", [45, 90, 135])
def test_the_feet_keep_their_preferred_gap_when_it_is_safe(monkeypatch, gap_px):
    monkeypatch.setattr(feet, "preferred_gap_px", lambda _: gap_px)
    world = boss_room()
    [(_, _, boss)] = world.enemies
    world.hero.position = boss.position + Vec2d(boss.radius + (140 if gap_px < 100 else 30), 0)
    gaps = [place.get_distance(boss.position) - boss.radius for place in walk(world, 300)[150:]]
    assert median(gaps) == pytest.approx(gap_px, abs=feet.GAP_SLACK_PX + 3)


def test_the_feet_leave_marked_ground(monkeypatch):
    world = boss_room()
    spot = walk(world, 300)[-1]
    monkeypatch.setattr(eyes, "marked_circles", lambda _: [Circle(*spot, 16)])
    # A step lasts until the next glance, so one may carry it over the edge for a moment.
    assert sum(place.get_distance(spot) <= 16 for place in walk(world, 200)[45:]) < 8


def test_the_same_seed_gives_the_same_clicks():
    assert second_clicks(NOVICE, 60, 300, count=20) == second_clicks(NOVICE, 60, 300, count=20)
