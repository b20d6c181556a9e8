"""The rule of every relic, chord and trait, clause by clause as its text has it.

FIRST, SECOND and THIRD are the figures that the text shows, so they follow the content as it is tuned.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pytest

from game.rhythm.caster import NoteJudged
from game.rhythm.notes import Judgement
from game.rpg.damage import CRITICAL_PERCENT, critical_chance_percent
from game.rpg.effects import FightKind
from game.rpg.fighter import percent_rounded_up
from game.rpg.held_dice import HIGHEST_FACE
from game.rpg.standing import BURN_KEPT_PERCENT, MOST_CHILL, POISON_LIMIT
from game.systems.effects.actions import REFLECTED_BULLETS_TO_A_POINT
from game.systems.effects.scope import fights_of
from game.systems.events import Side
from game.systems.realtime.definitions import BEATS_PER_BAR, ticks_in
from game.systems.realtime.events import HarmCause, HeroHit, ShotLeapt
from game.view.ui.relic_wording import FIGURE_FIELDS, figures_of
from tests.systems.relics.bouts import (
    BEARERS,
    BOUTS,
    BULLETS,
    CAST,
    PLACES,
    RealtimeBout,
    TurnBout,
    gained,
    plain,
    played,
)
from tests.systems.staging import STRIKE, of_kind

FIRST, SECOND, THIRD = FIGURE_FIELDS
TURNS, REAL_TIME, BOTH = (FightKind.TURNS,), (FightKind.REALTIME,), tuple(FightKind)
IT, NEAR_IT, NEAR_YOU, EACH = (tuple(PLACES)[:count] for count in (1, 2, 3, 4))
LIMITS = {"poison": POISON_LIMIT, "chill": MOST_CHILL}
DONE_TO_FOES = ("burn", "poison", "chill", "stun", "damage", "flare")


class Given(NamedTuple):
    """A stage on which a condition holds so many times, and one on which it does not."""

    met: dict
    unmet: dict | None
    times: int = 1


ALWAYS = Given({}, None)
BURNING = Given({"burn": 4}, {"poison": 2, "chill": 2})
POISONED = Given({"poison": 2}, {"burn": 4, "chill": 2})
CHILLED = Given({"chill": 2}, {"burn": 4, "poison": 2})
PER_POISON, PER_CHILL = POISONED._replace(times=2), CHILLED._replace(times=2)
PER_AILMENT = Given({"burn": 4, "poison": 2, "chill": 2}, {}, times=3)
PER_ARMOUR = Given({"armour": 6}, {}, times=6)
PER_WOUND = Given({"life_percent": 60}, {"life_percent": 100}, times=2)
ARMOURED = Given({"armour": 6}, {})
FOE_ARMOURED = Given({"foe_armour": 5}, {})
IN_TEMPO = Given({"in_tempo": True}, {})
BELOW_HALF = Given({"life_percent": 49}, {})
FOE_UNDER_HALF = Given({"foe_percent": 49}, {"foe_percent": 50})
CRITICAL = Given({"d100": 1}, {})
ODD_DIE = Given({"die": 5}, {})


class Clause(NamedTuple):
    name: str
    check: Callable
    """It takes the kind of fight, the bearer's key and the figures of its text."""
    fights: tuple


def clause(*fights):
    """Makes a check into one that takes the names of the figures that it is about."""

    def decorate(check):
        def about(*names):
            def run(fight, key, figures):
                check(fight, key, *(figures[name] for name in names))

            return Clause(check.__name__, run, fights)

        return about

    return decorate


def when(deed, given=ALWAYS, *, to=IT, only=BOTH, by_chance=None, **outcomes):
    """The deed brings exactly this about; and nothing comes of a near miss, or without the condition."""

    def check(fight, key, figures):
        def expected(outcomes, foes):
            for what, figure in outcomes.items():
                amount = figures.get(figure, figure) * given.times
                amount = min(amount, LIMITS.get(what, amount))
                for foe in (foes if fight in REAL_TIME else IT) if what in DONE_TO_FOES else [None]:
                    yield (what, foe) if foe else what, amount

        sure, comes_of = dict(expected(outcomes, to)), partial(gained, fight, deed, key)
        if by_chance:
            assert comes_of(**given.met, d100=figures["chance"]) == sure | dict(expected(by_chance, IT))
            assert figures["chance"] == 100 or comes_of(**given.met, d100=figures["chance"] + 1) == sure
        else:
            assert comes_of(**given.met) == sure
        luck = {"d100": figures["chance"]} if by_chance else {}
        assert comes_of(happens=False, **given.met, **luck) == {}
        assert given.unmet is None or comes_of(**given.unmet, **luck) == {}

    return Clause(deed, check, only)


def deals(figure, given=ALWAYS, *, sign=1, deed="hit"):
    def check(fight, key, figures):
        def compare(percent, **how):
            usual = plain(fight, deed, **how).dealt
            assert played(fight, deed, key, **how).dealt == usual * (100 + percent) // 100

        compare(sign * figures[figure] * given.times, **given.met)
        if given.unmet is not None:
            compare(0, **given.unmet)
        if deed != "hit":
            compare(0, happens=False)

    return Clause("deals", check, BOTH)


deals_less = partial(deals, sign=-1)


def critical_chance(figure, given=ALWAYS):
    def check(fight, key, figures):
        hero = plain(fight, "critical_hit").hero
        usual = critical_chance_percent(hero, hero.adjustments())
        for stage, more in ((given.met, figures[figure] * given.times), (given.unmet, 0)):
            for d100 in (usual + more, usual + more + 1) * (stage is not None):
                bout = played(fight, "critical_hit", key, d100=min(d100, 100), **stage)
                assert bout.was_critical == (min(d100, 100) <= usual + more)

    return Clause("critical_chance", check, BOTH)


@clause(*BOTH)
def critical_damage(fight, key, more):
    dealt = partial(played, fight, "critical_hit", key)
    usual = plain(fight, "critical_hit", d100=1)
    # The combo's part of a wave is never critical.
    combo = 2 * usual.floor.caster.combo if fight in REAL_TIME else 0
    raised = (usual.dealt - combo) * (CRITICAL_PERCENT + more) / CRITICAL_PERCENT + combo
    assert dealt(d100=1).dealt == pytest.approx(raised, abs=2)
    assert dealt().dealt == plain(fight, "critical_hit").dealt


def life(figure, sign):
    def check(fight, key, figures):
        usual = TurnBout().hero.max_life
        assert TurnBout(key).hero.max_life == percent_rounded_up(usual, 100 + sign * figures[figure])

    return Clause("life", check, TURNS)


@clause(*REAL_TIME)
def slower_dodge(_, key, percent):
    def wait(*keys):
        bout = RealtimeBout(*keys).defend()
        while not bout.floor.dodge.recharge:
            bout.step()
        return bout.floor.dodge.recharge.ticks

    assert wait(key) == pytest.approx(wait() * (100 + percent) / 100, abs=2)


@clause(*BOTH)
def later_skills(fight, key, later):
    bouts = played(fight, "signature", key), plain(fight, "signature")
    if fight in TURNS:
        assert bouts[0].hero.recharging["mortal_slash"] == bouts[1].hero.recharging["mortal_slash"] + later
    else:
        slow, usual = (bout.floor.skill.recharge.ticks for bout in bouts)
        assert slow - usual == pytest.approx(ticks_in(later * bouts[0].floor.bar_seconds), abs=1)


@clause(*BOTH)
def burn_is_kept(fight, key, further):
    for keys, kept in (((), BURN_KEPT_PERCENT), ((key,), BURN_KEPT_PERCENT + further)):
        bout = BOUTS[fight](*keys, burn=100)
        if fight in REAL_TIME:
            bout.game.skip_to(BEATS_PER_BAR)
        assert bout.defend().burn == kept


@clause(*BOTH)
def higher_poison_limit(fight, key, higher):
    limit = POISON_LIMIT + higher
    for held, more in ((limit - 1, 1), (limit, 0)):
        outcome = played(fight, "hit", key, "chord.pestilence", poison=held).outcome()
        assert outcome["poison", "it"] == more + held * (fight in REAL_TIME)


@clause(*REAL_TIME)
def shots_leap(_, key, more):
    bout = RealtimeBout(key)
    for step in range(1, 6):
        bout.game.enemy(at=(90 + 30 * step, 0))
    assert len(of_kind(bout.hit().events, ShotLeapt)) == more
    assert len({hurt.entity for hurt in bout.hurts(HarmCause.SHOT)}) == 1 + more


@clause(*TURNS)
def blows_are_limited(_, key, most):
    def taken(strength, *keys):
        bout = TurnBout(*keys)
        bout.foe.attributes["str"] = strength
        return bout.hurt().blows_on(Side.HERO)[0].damage

    assert taken(5, key) == taken(5) < taken(most + 20, key) == most < taken(most + 20)


@clause(*TURNS)
def low_dice_become_tens(_, key, face):
    for rolled, held in ((face, HIGHEST_FACE), (face + 1, face + 1)):
        assert TurnBout(key).do(STRIKE, d10=rolled).run.held.faces[0] == held


@clause(*REAL_TIME)
def misses_are_spared(_, key, notes):
    bout = RealtimeBout(key, from_start=True)
    for _ in range(notes + 1):
        bout.hit(happens=False)
    judgements = [event.judgement for event in of_kind(bout.events, NoteJudged)]
    assert judgements == [Judgement.PERFECT] * notes + [Judgement.MISS]


@clause(*REAL_TIME)
def wider_timing(_, key, percent):
    bout = RealtimeBout(key).step()
    widest_ms = int(CAST.tiers[0].windows[0] * (100 + percent) / 100)
    bout.note(error_ms=widest_ms - 1).note(error_ms=widest_ms + 1)
    assert [event.judgement for event in of_kind(bout.events, NoteJudged)] == [
        Judgement.PERFECT,
        Judgement.GOOD,
    ]


@clause(*REAL_TIME)
def more_and_weaker_shots(fight, key, more, weaker):
    damage = pytest.approx(plain(fight, "hit").dealt * (100 - weaker) / 100, abs=1)
    assert [hurt.damage for hurt in played(fight, "hit", key).hurts(HarmCause.SHOT)] == [damage] * (1 + more)


@clause(*REAL_TIME)
def waves_reach_farther_and_do_not_weaken(_, key, percent):
    bout, reach = RealtimeBout(key), CAST.wave_range * (100 + percent) / 100
    radius = bout.foe.kind.radius
    within, _ = (bout.game.enemy(at=(0, -gap - radius)) for gap in (reach - 1, reach + 1))
    bout.wave().step(ticks_in(CAST.wave_seconds))
    hurts = bout.hurts(HarmCause.WAVE)
    assert [hurt.entity for hurt in hurts] == [*(bout.entities[name] for name in NEAR_YOU), within]
    assert len({hurt.damage for hurt in hurts}) == 1


@clause(*BOTH)
def takes_more(fight, key, by_turns, out_of_tempo):
    def taken(*keys, **stage):
        bout = BOUTS[fight](*keys, **stage)
        if fight in REAL_TIME:
            return of_kind(bout.hurt().events, HeroHit)[0].hearts_lost
        bout.foe.attributes["str"] = 25
        return bout.hurt().blows_on(Side.HERO)[0].damage

    usual = taken()
    percents = (by_turns, by_turns) if fight in TURNS else (0, out_of_tempo)
    assert [taken(key, in_tempo=each) for each in (True, False)] == [
        usual * (100 + p) // 100 for p in percents
    ]


RELICS = {
    "tinder_horn": [when("flawless", burn=FIRST)],
    "bellows": [when("avoid", burn=FIRST, flare=FIRST)],
    "ember_tip": [when("hit", burn=FIRST, to=NEAR_IT)],
    "cinder_boots": [when("defend", burn=FIRST, to=NEAR_YOU)],
    "lamp_oil": [deals(FIRST, BURNING)],
    "welcome_mat": [when("arrival", burn=FIRST, to=EACH)],
    "everlasting_candle": [burn_is_kept(FIRST)],
    "sun_drum": [when("signature", burn=FIRST, to=NEAR_YOU)],
    "devils_match": [when("hit", burn=FIRST), deals_less(SECOND)],
    "adder_tooth": [when("hit", poison=FIRST, to=NEAR_IT)],
    "toad_sweat": [when("hurt", poison=FIRST)],
    "puffball_pouch": [when("defend", poison=FIRST, to=NEAR_YOU)],
    "hemlock_flute": [when("flawless", poison=FIRST, to=NEAR_YOU)],
    "acid_vial": [deals(FIRST, PER_POISON)],
    "black_lotus": [when("arrival", poison=FIRST, to=EACH), higher_poison_limit(SECOND)],
    "plague_rat": [when("kill", poison=FIRST, to=NEAR_IT[1:], only=REAL_TIME)],
    "witchs_thumb": [when("hit", PER_POISON, damage=FIRST), later_skills(SECOND)],
    "winter_bell": [when("flawless", chill=FIRST, to=NEAR_YOU)],
    "snow_globe": [when("arrival", chill=FIRST, to=EACH)],
    "ice_skates": [when("defend", chill=FIRST, to=NEAR_YOU)],
    "ice_pick": [deals(FIRST, CHILLED)],
    "hailstone": [when("hit", PER_CHILL, damage=FIRST)],
    "cold_shoulder": [when("hurt", chill=FIRST)],
    "ice_prism": [when("hit", by_chance={"chill": FIRST}), shots_leap(SECOND)],
    "mammoth_tusk": [when("flawless", CHILLED, damage=FIRST, by_chance={"stun": 1})],
    "heart_of_ice": [when("hit", chill=FIRST), life(SECOND, -1), slower_dodge(THIRD)],
    "pot_lid": [when("arrival", barrier=FIRST)],
    "hedgehog_pin": [when("avoid", damage=FIRST, only=TURNS), when("avoid", damage=SECOND, only=REAL_TIME)],
    "tortoise_charm": [when("defend", barrier=FIRST)],
    "battering_ram": [deals(FIRST, PER_ARMOUR)],
    "mirror_buckler": [
        when("defend", strike=FIRST, only=TURNS),
        when(
            "defend",
            cleared=len(BULLETS),
            damage=len(BULLETS) // REFLECTED_BULLETS_TO_A_POINT,
            only=REAL_TIME,
        ),
    ],
    "bramble_belt": [when("hurt", damage=FIRST, to=NEAR_YOU)],
    "chapel_bell": [
        when("flawless", barrier=FIRST, only=TURNS),
        when("flawless", barrier=FIRST, cleared=len(BULLETS), only=REAL_TIME),
    ],
    "great_helm": [blows_are_limited(FIRST)],
    "lead_gauntlet": [when("hit", barrier=FIRST), deals_less(SECOND)],
    "loaded_bone": [low_dice_become_tens(FIRST), misses_are_spared(SECOND)],
    "rabbits_foot": [critical_chance(FIRST)],
    "horseshoe": [critical_damage(FIRST), critical_chance(SECOND)],
    "four_leaf_clover": [critical_chance(FIRST), when("critical_hit", CRITICAL, flawless=1)],
    "gamblers_cup": [when("reroll", damage=FIRST, only=TURNS), when("arrival", rerolls=1, only=TURNS)],
    "magpie_feather": [critical_chance(SECOND), when("win", coins=FIRST)],
    "two_headed_coin": [
        when("hit", by_chance={"strike": FIRST}, only=TURNS),
        when("hit", by_chance={"shots": SECOND}, only=REAL_TIME),
    ],
    "odd_sock": [when("die_spent", ODD_DIE, lowest_die=FIRST, other_die=FIRST, only=TURNS)],
    "fools_cap": [critical_chance(FIRST), deals_less(SECOND)],
    "conductors_baton": [deals(FIRST, IN_TEMPO)],
    "echo_shell": [when("flawless", strike=FIRST, only=TURNS), when("flawless", wave=SECOND, only=REAL_TIME)],
    "snare_drum": [when("hit", IN_TEMPO, damage=FIRST, to=NEAR_IT)],
    "hourglass": [when("flawless", sooner=FIRST)],
    "tuning_fork": [when("die_spent", IN_TEMPO, lowest_die=FIRST, only=TURNS), wider_timing(SECOND)],
    "second_fiddle": [when("hit", IN_TEMPO, strike=FIRST, only=TURNS), more_and_weaker_shots(THIRD, SECOND)],
    "alphorn": [deals(FIRST, deed="signature"), waves_reach_farther_and_do_not_weaken(SECOND)],
    "dancing_shoes": [
        when("defend", lowest_die=FIRST, other_die=FIRST, only=TURNS),
        when("defend", shots=SECOND, only=REAL_TIME),
    ],
    "glass_metronome": [deals(FIRST, IN_TEMPO), takes_more(SECOND, THIRD)],
    "vampire_fang": [when("kill", mend=FIRST)],
    "war_paint": [deals(FIRST, PER_WOUND)],
    "book_of_grudges": [when("hurt", rally=FIRST)],
    "troll_heart": [life(FIRST, +1), when("win", mend=SECOND)],
    "butchers_hook": [deals(FIRST, FOE_UNDER_HALF)],
    "skin_drum": [when("hurt", strike=FIRST, only=TURNS), when("hurt", wave=SECOND, only=REAL_TIME)],
    "corpse_candle": [when("kill", damage=FIRST, to=NEAR_IT[1:], only=REAL_TIME)],
    "last_gasp": [when("hit", BELOW_HALF, mend=FIRST)],
    "red_chalice": [deals(FIRST), life(SECOND, -1), slower_dodge(THIRD)],
    "brimstone": [when("hit", PER_POISON, burn=FIRST)],
    "steam_kettle": [when("hit", CHILLED, burn=FIRST)],
    "flint_castanets": [when("hit", IN_TEMPO, burn=FIRST)],
    "plague_mask": [when("hit", POISONED, barrier=FIRST)],
    "leech_jar": [when("kill", POISONED, mend=FIRST)],
    "igloo_brick": [when("avoid", chill=FIRST, barrier=SECOND)],
    "martyrs_nail": [when("hurt", rally=SECOND, flawless=1)],
    "lucky_scar": [critical_chance(FIRST), when("critical_hit", CRITICAL, mend=SECOND)],
    "alchemists_eye": [critical_chance(FIRST, PER_AILMENT)],
}
CHORDS = {
    "kindling": [when("hit", burn=FIRST)],
    "inferno": [when("hit", BURNING, flare=BURNING.met["burn"])],
    "taint": [when("arrival", poison=FIRST, to=EACH)],
    "pestilence": [when("hit", poison=FIRST)],
    "first_frost": [when("hit", CHILLED, damage=FIRST)],
    "deep_winter": [deals(FIRST, PER_CHILL)],
    "rampart": [deals(FIRST, ARMOURED)],
    "fortress": [when("hit", PER_ARMOUR, damage=FIRST)],
    "good_omen": [critical_damage(FIRST)],
    "jackpot": [when("critical_hit", CRITICAL, damage=FIRST, to=NEAR_IT)],
    "allegro": [when("hit", IN_TEMPO, rally=FIRST)],
    "presto": [deals(FIRST, IN_TEMPO)],
    "thirst": [deals(FIRST, FOE_UNDER_HALF)],
    "frenzy": [deals(FIRST), when("kill", mend=SECOND)],
}
TRAITS = {
    "survivor": [when("hurt", BELOW_HALF, sooner=FIRST)],
    "wild_grace": [when("avoid", mend=FIRST)],
    "anvil_born": [when("defend", by_chance={"rally": FIRST})],
    "first_stone": [when("arrival", damage=FIRST, barrier=SECOND, to=EACH)],
    "blood_up": [when("hurt", BELOW_HALF, rally=FIRST, damage=SECOND)],
    "moonchill": [when("flawless", chill=FIRST)],
    "regicide": [when("signature", damage=FIRST)],
    "shield_hook": [deals(FIRST, FOE_ARMOURED)],
    "execution": [deals(FIRST, FOE_UNDER_HALF)],
    "backswing": [when("hit", strike=FIRST, only=TURNS), when("hit", shots=SECOND, only=REAL_TIME)],
    "red_hot": [when("hit", burn=FIRST)],
    "tolling": [when("flawless", damage=FIRST, to=NEAR_YOU, by_chance={"stun": 1})],
    "splinters": [when("hit", damage=FIRST, to=NEAR_IT)],
    "filthy": [when("hit", by_chance={"poison": FIRST})],
    "opening_throw": [when("arrival", damage=FIRST, to=EACH)],
    "at_bay": [when("defend", damage=FIRST)],
    "arpeggio": [deals(FIRST, IN_TEMPO)],
    "refraction": [when("flawless", barrier=FIRST, damage=SECOND)],
    "smoulder": [when("flawless", burn=FIRST)],
    "by_order": [when("arrival", chill=FIRST, to=EACH)],
    "quilted": [when("arrival", barrier=FIRST)],
    "supple": [when("defend", sooner=FIRST)],
    "last_drop": [when("win", mend=FIRST)],
    "flowing": [when("avoid", flawless=1)],
    "jingling": [when("defend", barrier=FIRST)],
    "pinching": [when("hurt", damage=FIRST)],
    "scalding": [when("hurt", burn=FIRST)],
    "quenched": [when("hurt", chill=FIRST)],
    "majesty": [when("arrival", rally=FIRST)],
}
RULES = {
    f"{kind}.{name}": clauses
    for kind, table in (("relic", RELICS), ("chord", CHORDS), ("trait", TRAITS))
    for name, clauses in table.items()
}


def test_every_rule_is_tested_in_each_kind_of_fight_that_it_claims():
    tested = {key: {fight for each in clauses for fight in each.fights} for key, clauses in RULES.items()}
    assert tested == {key: set(fights_of(bearer.effects)) for key, bearer in BEARERS.items()}


@pytest.mark.parametrize(
    ("key", "check", "fight"),
    [
        pytest.param(key, each.check, fight, id=f"{key}-{each.name}-{fight}")
        for key, clauses in RULES.items()
        for each in clauses
        for fight in each.fights
    ],
)
def test_a_rule_does_what_its_text_says(key, check, fight):
    check(fight, key, figures_of(BEARERS[key].effects))
