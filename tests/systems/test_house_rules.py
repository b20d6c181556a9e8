"""Encores and daily twists. The dials are tried with rules of the test's own, so retuning breaks none."""

import pytest
from msgspec.structs import replace

from game.core.errors import Invalid
from game.core.text import LANGUAGES, catalogue
from game.dungeon.floor_map import RoomKind
from game.playtest.bots.autoplay import AutoplayBot
from game.rpg import Hand
from game.rpg.effects import Number
from game.systems.commands import Rest
from game.systems.content.editions import own_content
from game.systems.events import EffectActed, Side
from game.systems.exploring.landing import landing_of, offer_for, reforge_price
from game.systems.exploring.walking import descend
from game.systems.realtime.combatants import EnemyInRoom
from game.systems.run.setup import LAST_ENCORE
from game.view.ui.house_rule_wording import describe_house_rule
from tests.modding import modded
from tests.systems.staging import STRIKE, act, begin, bot_run, meet, of_kind, put_in, reloaded, steps

CONTENT = own_content()
RULES = [*CONTENT.encores.values(), *CONTENT.daily_twists.values()]


@pytest.fixture
def under(tmp_path):
    """A run with one twist of this text, and the same run without it."""

    def start(rule, **setup):
        content = modded(tmp_path, daily_twists=f"[trial]\n{rule}")
        return begin(content=content, twists=("trial",), **setup), begin(content=content, **setup)

    return start


def test_each_encore_adds_one_hardship_to_those_before_it():
    ladder = [begin(encore=number).run.house_rules.rules for number in range(LAST_ENCORE + 1)]
    assert ladder == [tuple(CONTENT.encores.values())[:number] for number in range(LAST_ENCORE + 1)]
    assert len(ladder[-1]) == LAST_ENCORE


def test_the_first_edition_has_none_and_a_save_says_what_it_lacks():
    first = own_content(1)
    assert not first.encores and not first.daily_twists
    with pytest.raises(Invalid, match="no Encore 1"):
        begin(content=first, encore=1)
    missing = begin(encore=3, twists=("adagio",)).snapshot().missing_from(first)
    assert {"encores.toml: 3", "daily_twists.toml: adagio"} <= set(missing)


def test_the_heros_effects_hold_from_the_start_and_after_a_save(under):
    play, plain = under('effects = [{ change = "life", percent = 100 }]')
    for each in (play, reloaded(play)):
        assert each.run.character.life == each.run.character.max_life > plain.run.character.max_life


def test_a_monster_bears_its_share_is_seen_to_and_keeps_it_in_a_save(under):
    play, _ = under('monster_effects = [{ when = "die_spent", do = "rally", amount = 7 }]')
    play = reloaded(meet(play, "rat_butcher"))
    assert EffectActed("house_rule.trial", Side.MONSTER) in of_kind(act(play, STRIKE, d10=1), EffectActed)
    assert play.run.monster.condition.attack >= 7


def test_a_boss_bears_the_enemies_share_and_its_own_dial(under):
    rule = 'enemy_effects = [{ change = "damage_taken", percent = -50 }]\ndials = { bosses_percent = 100 }'
    floor, plain = (each.realtime for each in under(rule, start_floor=3, start_at_boss=True))
    ((entity, boss, _),) = floor.enemies
    assert boss.life == pytest.approx(2 * plain.boss[0].life, abs=1)
    assert EnemyInRoom(floor, entity).bearers(None)[-1].effects[0].change is Number.DAMAGE_TAKEN


def test_the_kings_armour_follows_the_bosses_dial(under):
    king, plain = (each.run.plan.king for each in under("dials = { bosses_percent = 50 }", start_floor=10))
    assert king.armour_index == pytest.approx(1.5 * plain.armour_index, abs=1)


def test_the_merchant_asks_more_and_pays_the_same(under):
    dear, plain = (each.run for each in under("dials = { prices_percent = 100 }"))
    descend(dear)
    descend(plain)
    assert [ware.price for ware in landing_of(dear).wares] == [
        2 * ware.price for ware in landing_of(plain).wares
    ]
    assert reforge_price(dear, Hand.RIGHT) == 2 * reforge_price(plain, Hand.RIGHT)
    weapon = plain.character.hands[Hand.RIGHT]
    assert offer_for(dear, weapon) == offer_for(plain, weapon)


def test_a_short_rest_restores_a_share_of_life(under):
    play, _ = under("dials = { bed_percent = -50 }")
    hero = put_in(play, "bed").run.character
    hero.life = 1
    play.apply(Rest())
    assert hero.life == 1 + (hero.max_life + 1) // 2


def test_what_the_hero_begins_with(under):
    dials = "starting_potions = -9, starting_coins = 40, starting_relics = 2, relics_offered = -2"
    run = under(f"dials = {{ {dials} }}", bare=False)[0].run
    assert (run.coins, run.pack.items) == (40, [])
    assert [len(offer.relics) for offer in run.pending] == [1, 1, 1]
    assert len({offer.relics for offer in run.pending}) == 3


def test_further_champions_leave_the_map_and_its_monsters_as_they_were(under):
    more, plain = (each.run for each in under("dials = { champions = 2 }"))
    descend(more)
    descend(plain)
    crowned = [{room for room, each in run.plan.monsters.items() if each.champion} for run in (more, plain)]
    assert crowned[0] > crowned[1] and more.map == plain.map
    species = [[each.species for each in run.plan.monsters.values()] for run in (more, plain)]
    assert species[0] == species[1]


def test_reinforcements_join_the_last_squad_but_not_in_the_gentle_room(under):
    more, plain = (each.run.plan for each in under("dials = { reinforcements = 2 }", start_floor=3))
    for room in more.map.of_kind(RoomKind.MONSTER):
        *first, last = map(len, plain.ambushes[room.id])
        extra = 0 if room.id in plain.gentle_rooms else 2
        assert list(map(len, more.ambushes[room.id])) == [*first, last + extra]


@pytest.mark.parametrize(
    "setup", [{"encore": LAST_ENCORE}, *({"twists": (each,)} for each in CONTENT.daily_twists)], ids=str
)
def test_a_bot_plays_under_it_and_a_save_changes_nothing(setup):
    play = bot_run("human", "rogue", 3, **setup)
    for _ in zip(range(40), steps(play), strict=False):
        pass
    twin = reloaded(play)
    for _, (command, _) in zip(range(40), steps(play), strict=False):
        twin.apply(command)
    assert twin.checksum() == play.checksum()

    play, bot = begin(bare=False, start_floor=6, start_at_boss=True, invincible=True, **setup), AutoplayBot(1)
    for _ in range(600):
        play.apply(bot.command(play))
    assert play.run.tally.damage.base


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_a_statement_follows_its_figures(rule, language):
    def nudged(effect):
        if effect.change:
            return replace(effect, add=2 * effect.add, percent=2 * effect.percent)
        return replace(effect, amount=effect.amount + 1)

    lists = {
        name: tuple(map(nudged, getattr(rule, name)))
        for name in ("effects", "monster_effects", "enemy_effects")
    }
    dials = replace(rule.dials, **{name: 2 * change for name, change in rule.dials.turned.items()})
    retuned, text = replace(rule, dials=dials, **lists), catalogue(language)
    assert describe_house_rule(rule, text)[1] != describe_house_rule(retuned, text)[1]
