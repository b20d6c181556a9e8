"""One effect, written once, in both kinds of fight."""

import msgspec
import pytest
from pymunk import Vec2d

from game.bullets.looks import Look
from game.bullets.pool import Firing
from game.bullets.volleys import shot
from game.core.assets import ContentError
from game.core.streams import Stream
from game.playtest.bots.autoplay import AutoplayBot
from game.playtest.bots.turns.explorers import SensibleBot
from game.rpg.effects import Moment, Number
from game.rpg.fighter import percent_rounded_up
from game.systems.commands import BeginDuel, Reroll, UseItem, UseSkill
from game.systems.content.editions import own_content
from game.systems.duel.forecast import intent, skill_options
from game.systems.effects import actions
from game.systems.events import EffectActed, Hurt, Side, Struck
from game.systems.playthrough import Phase, Playthrough
from game.systems.realtime.commands import Tick
from game.systems.realtime.components import Body, Telegraph
from game.systems.realtime.definitions import Recruit
from game.systems.realtime.doors import lock_doors
from game.systems.realtime.events import EnemyArrived, EnemyHurt, Grazed, HarmCause, WaveReleased
from game.systems.run.setup import Assists
from game.systems.run.snapshot import Snapshot
from tests.modding import modded, with_effects
from tests.rpg.makers import HIT, MISS, PLAIN, skill
from tests.systems.staging import (
    DEFEND,
    ELEVEN,
    HERO_FIRST,
    MISSES,
    NEW,
    SLASH,
    STRIKE,
    announce,
    begin,
    duel,
    give,
    hold,
    of_kind,
    roll,
)

BLOW = (HIT, 9, 2, PLAIN)
"""What the staged monster rolls to hurt the hero."""
RECHARGE = skill("mortal_slash").recharge_turns
CAST = own_content().tuning.cast
OUT_OF_SHOT = (100, 0)
"""A wave reaches an enemy there, and a blade does not."""


def wave_damage(game):
    [hurt] = [hurt for hurt in of_kind(game.play_pattern(), EnemyHurt) if hurt.cause is HarmCause.WAVE]
    return hurt.damage


@pytest.fixture
def endowed(tmp_path):
    """Content in which every warrior has these effects, and every rat butcher those of `monster`."""

    def content(*effects, monster=(), **files):
        warrior = with_effects("classes", "warrior", *effects)
        butcher = with_effects("monsters", "rat_butcher", *monster)
        return modded(tmp_path, classes=warrior, monsters=butcher, **files)

    return content


@pytest.fixture
def heard(monkeypatch, endowed):
    """Content whose warrior listens for every moment, and the moments heard so far."""
    moments = []
    monkeypatch.setitem(actions.ACTIONS, "listen", lambda occasion, _: moments.append(occasion.moment.value))
    return endowed(*(f'{{ when = "{moment}", do = "listen" }}' for moment in Moment)), moments


def test_a_duel_raises_every_moment_in_order(heard):
    content, moments = heard
    play = duel("strike", play=begin(content=content), life=11)
    play.run.assists, play.run.best_level = Assists(auto_cast=True), 100
    roll(play, STRIKE, *MISSES, *BLOW)
    roll(play, DEFEND, NEW, 1, 1, MISS)
    roll(play, Reroll(0), NEW - 1)
    roll(play, SLASH, *ELEVEN)
    assert moments == [
        *("fight_begins", "foe_comes", "skill_used", "miss", "die_spent", "hurt"),
        *("defend", "flawless", "die_spent", "avoid", "rerolled"),
        *("skill_used", "flawless", "hit", "kill", "die_spent", "fight_won"),
    ]
    assert set(moments) == set(Moment)


def test_a_real_time_fight_raises_the_same_moments(heard, rig):
    content, moments = heard
    game = rig(content=content).arena().wield("blade")
    lock_doors(game.floor)
    game.floor.squads = [[Recruit(content.enemies["toadling"], 1, is_armed=False)]]
    enemy = game.until(EnemyArrived).entity
    game.floor.store.get(enemy, Body).position = game.hero.position + OUT_OF_SHOT
    game.floor.pool.fire(shot(1), Look.PINK_SEED, game.hero.position + Vec2d(9, 0), Firing(enemy))
    assert game.step(kind=Grazed)
    game.floor.pool.clear()
    game.shoot_hero(enemy)
    game.play_pattern(skill=True)
    assert moments == [
        *("fight_begins", "foe_comes", "avoid", "hurt"),
        *("skill_used", "flawless", "hit", "kill", "fight_won"),
    ]


def test_harm_takes_points_by_turns_and_their_worth_in_real_time(endowed, rig):
    content = endowed('{ when = "hurt", do = "harm", amount = 3 }')
    play = duel("strike", play=begin(content=content), index=9)
    events = roll(play, STRIKE, *MISSES, *BLOW)
    assert (play.run.monster.life, of_kind(events, EffectActed)) == (37, [EffectActed("class.warrior")])
    game = rig(content=content).arena()
    game.shoot_hero(enemy := game.enemy(life=100))
    assert game.vitals(enemy).life == 100 - round(3 * CAST.point)


def test_healing_is_life_by_turns_and_a_heart_in_real_time(endowed, rig):
    content = endowed('{ when = "hit", do = "heal", amount = 4 }')
    play = duel(play=begin(content=content))
    play.run.character.life = 1
    roll(play, STRIKE, *ELEVEN)
    game = rig(content=content).arena().wield("blade")
    game.enemy(at=(20, 0))
    game.run.hearts = 2
    game.play_note()
    assert (play.run.character.life, game.run.hearts) == (5, 3)


def test_a_recharge_counts_turns_or_bars(endowed, rig):
    content = endowed('{ when = "skill_used", do = "recharge", amount = 1 }')
    play = duel(play=begin(content=content))
    roll(play, SLASH, *MISSES)
    assert play.run.character.recharging == {"mortal_slash": RECHARGE - 1}
    waits = []
    for each in (None, content):
        game = rig(content=each).arena()
        game.enemy()
        game.play_pattern(skill=True)
        waits.append(game.floor.skill.recharge.ticks_left)
    assert waits[0] - waits[1] == round(60 * game.floor.bar_seconds)


def test_a_stun_costs_a_move_or_a_bar(endowed, rig):
    content = endowed('{ when = "hit", do = "stun" }')
    play = duel("cleaver", play=begin(content=content))
    roll(play, STRIKE, *ELEVEN)
    assert play.run.character.life == 20
    game = rig(content=content).arena()
    enemy = game.enemy(armed=True)
    game.run.assists, game.floor.hits_cost_hearts = Assists(auto_cast=True), False
    game.until(EnemyHurt)
    assert game.vitals(enemy).resting_until_beat >= game.floor.beat + 4
    assert game.floor.store.find(enemy, Telegraph) is None


def test_a_shield_is_the_armour_index_or_the_armours_blocks(endowed, rig):
    content = endowed('{ when = "hit", do = "regain_shield", amount = 50 }')
    play, game = duel(play=begin(content=content)), rig(content=content).arena()
    for run in (play.run, game.run):
        run.character.wear(content.armours["chain_mail"])
    play.run.character.armour_index = 0
    roll(play, STRIKE, *ELEVEN)
    game.wield("blade").enemy(at=(20, 0))
    game.play_note()
    half = percent_rounded_up(content.armours["chain_mail"].index, 50)
    assert (play.run.character.armour_index, game.run.armour_blocks) == (half + 1, 1)


@pytest.mark.parametrize(
    ("change", "by_turns", "in_real_time"),
    [
        ('change = "damage_dealt", percent = 100', 22, lambda plain: 2 * plain),
        (
            'change = "damage_dealt", add = 2',
            13,
            lambda plain: pytest.approx(plain + 2 * CAST.point, abs=0.99),
        ),
        ('change = "damage_dealt", add = 2, if = { fight = "turns" }', 13, lambda plain: plain),
        ('change = "damage_dealt", add = 2, if = { life_below_percent = 50 }', 11, lambda plain: plain),
        (
            'change = "attack", add = 10',
            21,
            lambda plain: pytest.approx(plain + 10 * CAST.damage_scale * 1.12, abs=1),
        ),
    ],
)
def test_both_kinds_of_fight_read_the_same_numbers(endowed, rig, change, by_turns, in_real_time):
    content = endowed(f"{{ {change} }}")
    play = duel(play=begin(content=content))
    roll(play, STRIKE, *ELEVEN)
    assert play.run.monster.life == 40 - by_turns
    dealt = []
    for each in (None, content):
        game = rig(content=each).arena()
        game.enemy()
        dealt.append(wave_damage(game))
    assert dealt[1] == in_real_time(dealt[0])


def test_critical_chance_recharge_and_damage_taken_can_be_changed_in_both(endowed, rig):
    content = endowed(
        '{ change = "critical_chance", add = 100 }',
        '{ change = "skill_recharge", percent = -50 }',
        '{ change = "damage_taken", percent = 100 }',
    )
    plain, play = duel("strike"), duel("strike", play=begin(content=content))
    assert intent(play.run).odds.most == 2 * intent(plain.run).odds.most
    assert of_kind(roll(play, SLASH, *ELEVEN, MISS), Struck)[0].strike.critical
    assert play.run.character.recharging == {"mortal_slash": RECHARGE // 2}
    game = rig(content=content).arena()
    game.shoot_hero(game.enemy())
    assert of_kind(game.play_pattern(skill=True), WaveReleased)[0].critical
    seconds = skill("mortal_slash").realtime.recharge_seconds
    assert (game.run.hearts, game.floor.skill.recharge.ticks) == (3, round(seconds * 60 / 2))


def test_a_limit_on_damage_holds_in_real_time_too(tmp_path, rig):
    def taken(*effects):
        content = modded(tmp_path / str(len(effects)), enemies=with_effects("enemies", "toadling", *effects))
        game = rig(content=content).arena()
        game.enemy("toadling")
        return wave_damage(game)

    assert taken() > taken('{ change = "damage_limit", add = 2 }') == int(2 * CAST.point)


def test_a_forecast_is_what_the_dice_then_do(endowed):
    content = endowed(
        '{ change = "damage_dealt", percent = 50, if = { foe_defending = false } }',
        '{ when = "hit", do = "harm", amount = 2 }',
        monster=['{ change = "damage_taken", add = -1, if = { shielded = false } }'],
    )
    for held, expected in ((1, {3, 5}), (10, {5, 20})):
        lost = set()
        for defence in (10, 1):
            play = hold(duel(play=begin(content=content)), held, held, held)
            [option] = [each for each in skill_options(play.run) if each.skill.id == STRIKE.skill]
            roll(play, option.command, NEW, HIT, defence, PLAIN)
            lost.add(40 - play.run.monster.life)
        assert (
            lost == {each + option.further_harm for each in (option.odds.least, option.odds.most)} == expected
        )


def test_a_monsters_forecast_allows_for_the_end_of_the_heros_turn_and_its_own_effects(endowed):
    content = endowed(
        '{ change = "damage_taken", percent = -90, if = { shielded = false } }',
        monster=['{ when = "skill_used", do = "harm", amount = 2 }'],
    )
    play = duel("strike", play=begin(content=content))
    hero = play.run.character
    hero.wear(content.armours["padded_jacket"])
    hero.armour_index = 0
    coming = intent(play.run)
    blow = of_kind(roll(play, STRIKE, *MISSES, HIT, 10, 1, PLAIN), Struck)[1].strike
    assert (blow.damage, 20 - blow.life_lost - hero.life) == (coming.odds.most, coming.sure_harm) == (8, 2)


def test_harm_is_not_promised_if_an_earlier_effect_may_undo_its_condition(endowed):
    desperate = '{ when = "hit", do = "harm", amount = 9, if = { life_below_percent = 50 } }'
    for effects, promised in (
        ([desperate], 9),
        (['{ when = "hit", do = "heal", amount = 20 }', desperate], 0),
    ):
        play = duel(play=begin(content=endowed(*effects)))
        play.run.character.life = 3
        assert skill_options(play.run)[0].further_harm == promised
        roll(play, STRIKE, *ELEVEN)
        assert play.run.monster.life == 40 - 11 - promised


def test_a_free_skill_cannot_recharge_itself(endowed):
    play = duel(play=begin(content=endowed('{ when = "skill_used", do = "recharge", amount = 9 }')))
    play.run.character.learn(play.run.content.skills["combat_tactics"])
    roll(play, UseSkill("combat_tactics"))
    assert play.refusal(UseSkill("combat_tactics")).key == "refused.recharging"


def test_starting_a_real_time_fight_again_from_a_save_gains_nothing(endowed, rig):
    content = endowed('{ when = "fight_begins", do = "heal" }')
    game = rig(content=content)
    game.run.hearts = 1
    game.go_to("monster")
    play = game.play
    for _ in range(3):
        play.apply(Tick())
        assert play.run.hearts == 2
        play = Playthrough.restore(game.run.content, play.snapshot())
    game.win_fight()
    assert game.play.snapshot().whereabouts.hearts == 2


def test_a_bot_weighs_a_skills_effects(tmp_path):
    barbed = '[barb]\nkind = "common"\nblow = { percent = 1 }\n'
    effect = 'effects = [{ when = "hit", if = { in_use = true }, do = "harm", amount = 30 }]'
    for skills, chosen in ((barbed, "mortal_slash"), (barbed + effect, "barb")):
        play = duel(play=begin(content=modded(tmp_path, skills=skills)))
        play.run.character.learn(play.run.content.skills["barb"])
        assert SensibleBot().command(play).skill == chosen


def test_an_effect_acts_once_in_a_chain(endowed):
    thorns = '{ when = "hurt", do = "harm", amount = 1 }'
    play = duel(play=begin(content=endowed(thorns, monster=[thorns])))
    events = roll(play, STRIKE, *ELEVEN)
    assert [event.gauges.side for event in of_kind(events, Hurt)] == [Side.HERO, Side.MONSTER]


def test_a_chance_is_rolled_on_the_runs_own_dice(endowed):
    content = endowed('{ when = "miss", if = { chance = 30 }, do = "harm" }')
    for face, life in ((30, 39), (31, 40)):
        play = duel(play=begin(content=content))
        roll(play, STRIKE, *MISSES, face)
        assert play.run.monster.life == life


def test_an_effect_may_end_a_fight_before_anyone_acts(endowed):
    play = announce(begin(content=endowed('{ when = "fight_begins", do = "harm", amount = 40 }')))
    play.run.best_level = 100
    roll(play, BeginDuel(), HERO_FIRST)
    assert play.phase is Phase.EXPLORING


def test_a_hero_whom_an_effect_fells_loses_although_the_blow_was_theirs(endowed):
    play = duel(play=begin(content=endowed(monster=['{ when = "hurt", do = "harm", amount = 99 }'])))
    give(play, "bomb")
    roll(play, UseItem("bomb"), NEW)
    assert play.phase is Phase.DEFEAT


def test_a_skill_may_be_nothing_but_effects(tmp_path):
    content = modded(tmp_path, skills='[hardy]\nkind = "common"\neffects = [{ change = "life", add = 5 }]')
    play, hardy = duel(play=begin(content=content)), content.skills["hardy"]
    hero = play.run.character
    hero.learn(hardy)
    assert (hero.heal(99), play.refusal(UseSkill("hardy")).key) == (5, "refused.passive")
    hero.forget(hardy)
    assert hero.life == hero.max_life == 20


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        ('{ when = "hit", do = "hael" }', "no 'hael'; did you mean 'heal'"),
        ('{ when = "hit" }', "has `when`, `do`"),
        ('{ change = "attack" }', "`add` or `percent`"),
        ('{ change = "attack", add = 1, if = { chance = 50 } }', "forecasts would be untrue"),
        ('{ change = "life", add = 1, if = { shielded = true } }', "can have no `if`"),
    ],
)
def test_an_effect_that_makes_no_sense_is_refused(endowed, effect, cause):
    with pytest.raises(ContentError, match=rf"classes.toml, \[warrior\], effects.*{cause}"):
        endowed(effect)


def any_effects(stream):
    provisos = ("{}", "{ shielded = true }", "{ life_below_percent = 60 }", "{ in_use = false }")
    provisos += ("{ die.at_most = 5 }", "{ foe_die.parity = 'odd' }", "{ foe_about_to_strike = true }")
    for _ in range(6):
        action, proviso = stream.choice(list(actions.ACTIONS)), stream.choice([*provisos, "{ chance = 50 }"])
        moment = stream.choice(list(Moment))
        if (moment, action) != (Moment.REROLLED, "gain_reroll"):
            yield f'{{ when = "{moment}", if = {proviso}, do = "{action}", amount = 3 }}'
    for _ in range(3):
        number, percent = stream.choice(list(Number)), stream.choice((-99, -30, 40, 200))
        yield f'{{ change = "{number}", percent = {percent} }}'


@pytest.mark.parametrize("seed", range(12))
def test_any_effects_on_anyone_play_and_save_exactly(endowed, seed):
    stream = Stream(seed, "effects")
    ranks = "".join(
        f"[{rank}]\nexperience_percent = 9\neffects = [{', '.join(any_effects(stream))}]\n"
        for rank in ("regular", "boss")
    )
    content = endowed(*any_effects(stream), monster=any_effects(stream), ranks=ranks)
    play = begin(
        seed=seed, content=content, bare=False, start_floor=(1, 3)[seed % 2], start_at_boss=seed % 4 == 3
    )
    twin, bot = Playthrough.restore(content, play.snapshot()), AutoplayBot(seed)
    for _ in range(900 if play.realtime else 120):
        if play.run.outcome:
            break
        play.apply(command := bot.command(play))
        twin.apply(command)
        if not isinstance(command, Tick):
            saved = msgspec.json.decode(msgspec.json.encode(twin.snapshot()), type=Snapshot)
            twin = twin if twin.realtime else Playthrough.restore(content, saved)
            assert twin.checksum() == play.checksum()
    assert twin.checksum() == play.checksum()
