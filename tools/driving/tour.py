"""A walk through every screen of the game. The overflow test and the screenshots both take it."""

import shutil
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from operator import attrgetter
from pathlib import Path

from game.bullets.patterns import ATTACKS
from game.dungeon.floor_map import RoomKind
from game.playtest.bots.autoplay import AutoplayBot
from game.rpg.held_dice import HeldDice
from game.rpg.origins import HeroChoices
from game.scenes.menus.wishes import Wishes
from game.scenes.play.duel.cast import DuelCast, DuelParry
from game.scenes.play.duel.turn_combat import TurnCombat
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.scenes.play.endings.dawn import EndingScreen
from game.scenes.play.overlays.pack import PackScreen
from game.scenes.play.overlays.wearing import offer_to_wear
from game.scenes.play.play_scene import PlayScene
from game.scenes.play.practice.sessions import AttackDrill
from game.scenes.play.session import RunSession
from game.storage.records import Records
from game.systems.commands import TakeStairs
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.run import course
from game.systems.run.setup import Setup
from game.systems.run.state import AttributePoint, Outcome, SkillOffer
from tools.driving import situations
from tools.driving.career_tour import career_screens
from tools.driving.codex_tour import codex_screens
from tools.driving.creation_tour import creation_screens
from tools.driving.encores_tour import encore_screens
from tools.driving.hands import Hands
from tools.driving.recital_tour import recital_screens
from tools.driving.replays_tour import replay_screens
from tools.driving.song_tour import song_screens
from tools.driving.stand_in import DEAF_FRAMES
from tools.driving.story_tour import story_screens

Stops = Iterator[str]
"""Yields the name of each screen while the game is showing it."""

_SEED = 11
_EXAMPLE_MOD = Path(__file__).resolve().parents[2] / "examples" / "brambles"
_SETTLE_FRAMES = 130
_BUILD = (
    *("tinder_horn", "bellows", "winter_bell", "ice_pick", "snow_globe", "leech_jar", "glass_metronome"),
    *("pot_lid", "mirror_buckler", "four_leaf_clover", "echo_shell", "lucky_scar", "troll_heart"),
)


def tour(data: Path, language: str) -> Iterator[tuple[str, Hands]]:
    runs = (_menus, _turn_floors, _hand_of_dice, between_fights, _relics, _real_time, _endings)
    # Each of these makes a career of its own, so each begins with an empty data folder.
    long_game = (career_screens, codex_screens, creation_screens, encore_screens, story_screens)
    for number, legs in enumerate(
        [(*runs, recital_screens, _lists, replay_screens, song_screens), *zip(long_game)]
    ):
        hands = Hands(data / str(number), Wishes(seed=_SEED), language)
        for leg in legs:
            for name in leg(hands):
                yield name, hands
            _to_title(hands)
        hands.close()


def _menus(hands: Hands) -> Stops:
    yield "title"
    hands.choose("menu.adventure", "Ilvanor")
    hands.wait(40)
    hands.point(hands.widget("creation.race").area.center)
    yield "creation"
    hands.choose("creation.name")
    hands.type("Begoña")
    yield "name"
    _to_title(hands)
    hands.choose("menu.options")
    yield "options"
    hands.choose("options.display")
    yield "display"
    hands.choose("common.back", "options.calibrate")
    yield "calibration"
    hands.choose("common.back", "options.controls")
    yield "controls"
    hands.choose("controls.more")
    yield "more_controls"
    _to_title(hands)
    hands.choose("menu.help")
    for topic in ("controls", "dungeon", "duels", "choices", "relics", "realtime", "weapons", "tricks"):
        hands.choose(f"help.{topic}.title")
        yield f"help_{topic}"


def _turn_floors(hands: Hands) -> Stops:
    heroes = own_content().heroes
    for floor, hero, kind in (
        (2, heroes[2], RoomKind.TREASURE),
        (5, heroes[1], RoomKind.BED),
        (8, heroes[3], RoomKind.STAIRS),
        (10, heroes[0], RoomKind.TREASURE),
    ):
        play = _bot_until(hero, floor, kind)
        _show(hands, play)
        yield f"explore_{floor}"
        hands.press("f")
        hands.wait(30)
        yield f"{kind}_{floor}"
        _show(hands, _bot_until(hero, floor, RoomKind.MONSTER))
        hands.until(lambda: _is_choosing(hands))
        yield f"duel_{floor}"
        hands.press("1")
        hands.wait(38)
        yield f"blow_{floor}"
    _show(hands, _bot_until(heroes[2], 8, RoomKind.STAIRS))
    for key, name in (("i", "pack"), ("c", "character"), ("m", "map"), ("escape", "pause")):
        hands.press(key)
        if name == "pack":
            assert isinstance(hands.top, PackScreen)
            hands.point(hands.top.gear_slot(0).area.center)
        yield name
        hands.press("escape")
    hands.run.pending += [AttributePoint(), SkillOffer(tuple(own_content().skills)[5:9], from_tome=True)]
    for name in ("point", "offer"):
        hands.wait(30)
        yield name
        hands.press("return")
    _show(hands, _bot_until(heroes[1], 1, RoomKind.MONSTER))
    hands.until(lambda: _is_choosing(hands))
    hands.run.held = HeldDice((9, 10, 2))
    hands.choose("skill.calcination.name")
    yield "first_duel_cast"
    hands.click((0, 0))
    hands.until(
        lambda: (
            isinstance(hands.top, DuelCast)
            and hands.top.caster
            and len(hands.top.caster.visible_notes(hands.context.clock.now_ms())) > 1
        )
    )
    yield "duel_cast"


def _hand_of_dice(hands: Hands) -> Stops:
    content, held = own_content(), HeldDice((3, 9, 6), rerolls=2, webbed=1, hot=2)
    play = situations.before_duel(content, content.heroes[2], "crystal_crab", 4, champion="warded")
    _show(hands, situations.holding(play, held))
    yield "champion_with_two_rules"
    hands.point(hands.widget("interface/reroll").area.center)
    yield "reroll"
    hands.choose("combat.defend")
    yield "first_parry"
    hands.click((0, 0))
    parry = hands.top
    assert isinstance(parry, DuelParry)
    hands.until(lambda: parry.caster and parry.caster.visible_notes(hands.context.clock.now_ms()))
    yield "parry"


def between_fights(hands: Hands) -> Stops:
    content, heroes = own_content(), own_content().heroes
    _show(hands, situations.beside_champion(content, heroes[0], 4))
    yield "signs"
    hands.run.charted = True
    hands.press("m")
    yield "charted_map"
    hands.press("escape")
    _show(hands, situations.at_encounter(content, heroes[1], "vending_golem", 7))
    yield "encounter_room"
    hands.press("e")
    hands.wait(2 * DEAF_FRAMES)
    yield "encounter"
    hands.press("return")
    yield "encounter_outcome"
    for floor, hero in zip((2, 6, 7, 10), heroes, strict=False):
        _show(hands, situations.on_landing(content, hero, floor))
        yield f"landing_point_{floor}"
        hands.press("return")
        hands.wait(DEAF_FRAMES)
        yield f"landing_{floor}"
    hands.run.pack.gear += [content.weapon(weapon, 2) for weapon in list(content.weapons)[:9]]
    hands.choose("landing.sell")
    yield "selling"


def _relics(hands: Hands) -> Stops:
    content = own_content()
    _show(hands, Playthrough.begin(content, Setup(seed=_SEED, hero=content.heroes[0])))
    yield "first_relics"
    play = situations.with_relics(_bot_until(content.heroes[1], 7, RoomKind.STAIRS), _BUILD)
    play.run.pending.append(situations.some_relics())
    play.run.ledger.acted["relic.winter_bell"] = 23
    play.run.ledger.by_turns["relic.winter_bell"] = 148
    _show(hands, play)
    yield "relic_offer"
    hands.choose("relic.steam_kettle.name")
    hands.wait(DEAF_FRAMES)
    yield "chord"
    hands.choose("meeting.go_on")
    hands.press("escape")
    hands.choose("relics_page.title", "relic.winter_bell.name")
    yield "relics"
    situations.with_relics(play, content.relics)
    hands.press("escape")
    hands.choose("relics_page.title", "relic_family.blood.name")
    yield "every_relic"
    _show(hands, situations.at_stairs(content, content.heroes[0]))
    hands.run.pack.gear.append(next(filter(attrgetter("traits"), content.armours.values())))
    assert isinstance(hands.top, PlayScene)
    offer_to_wear(hands.session, hands.top.act)
    yield "wear"


def _real_time(hands: Hands) -> Stops:
    hands.choose("menu.practice", "lesson.title")
    hands.hold("a")
    hands.wait(220)
    hands.hold("a", down=False)
    yield "tutorial"
    hands.press("escape")
    yield "tutorial_pause"
    for floor, hero in zip((3, 6, 9), own_content().heroes, strict=False):
        _show(hands, situations.past_the_door(own_content(), Setup(seed=_SEED, hero=hero, start_floor=floor)))
        if floor == 3:
            yield "calm_room"
        _let_bot_cast(hands, bullets=12)
        yield f"room_{floor}"
    for boss, hero in zip(own_content().bosses.values(), cycle(own_content().heroes)):
        _to_title(hands)
        hands.launcher.start(partial(AttackDrill, hands.context, hero, boss, boss.attacks[2]))
        _let_bot_cast(hands, bullets=200)
        yield f"boss_{boss.id}"
    floor_now = hands.session.play.realtime
    hands.until(lambda: floor_now and any(wave.radius > 80 for wave in floor_now.waves))
    yield "wave"


def _endings(hands: Hands) -> Stops:
    play = _bot_until(own_content().heroes[3], 10, RoomKind.STAIRS)
    _show(hands, play)
    hands.press("f")
    hands.wait(30)
    hands.choose("stairs.go")
    hands.until(lambda: _is_choosing(hands))
    yield "duel_king"
    king, duel = hands.run.monster, hands.top
    assert isinstance(duel, TurnCombat)
    king.life, king.armour_index, hands.run.held = 1, 0, HeldDice((10, 10, 10))
    hands.press("1")
    hands.until(lambda: duel.card_title)
    hands.wait(DEAF_FRAMES)
    yield "king_phase_card"
    hands.until(lambda: _is_choosing(hands))
    yield "king_second_phase"
    play = _bot_until(own_content().heroes[2], 1, RoomKind.STAIRS)
    _show(hands, play)
    course.end_run(play.run, Outcome.VICTORY)
    hands.session.save_now()
    hands.until(lambda: isinstance(hands.top, EndingScreen))
    hands.wait(_SETTLE_FRAMES)
    yield "ending"
    hands.press("return")
    hands.until(lambda: isinstance(hands.top, ChronicleScreen))
    yield "chronicle"
    hands.choose("book.reckoning")
    yield "reckoning"


def _lists(hands: Hands) -> Stops:
    hands.context.folder.add_records(Records(attacks_seen=frozenset(list(ATTACKS)[:15])))
    yield "title_with_saves"
    mods = hands.context.folder.mods
    shutil.copytree(_EXAMPLE_MOD, mods / _EXAMPLE_MOD.name)
    shutil.copytree(_EXAMPLE_MOD, mods / "half_done", ignore=shutil.ignore_patterns("traits.toml"))
    (mods / "half_done" / "content" / "items.toml").write_text("[bomb]\ndamge = 9\n", encoding="utf-8")
    for name, path in (
        ("saves", ["interface/character"]),
        ("hall", ["menu.hall"]),
        ("mods", ["menu.mods"]),
        ("broken_mod", ["menu.mods", "half_done"]),
        ("practice", ["menu.practice"]),
        ("practice_floors", ["menu.practice", "practice.floors"]),
        ("practice_attacks", ["menu.practice", "boss.mycelia.name"]),
    ):
        _to_title(hands)
        hands.choose(*path)
        yield name


def _to_title(hands: Hands) -> None:
    hands.context.stack.pop_to_first()
    hands.wait()


def _bot_until(hero: HeroChoices, floor: int, kind: RoomKind) -> Playthrough:
    """A run that the bot has played as far as the first room of a kind, or for the stairs, the last."""
    play, bot = (
        Playthrough.begin(own_content(), Setup(seed=_SEED, hero=hero, start_floor=floor, invincible=True)),
        AutoplayBot(_SEED),
    )
    while True:
        run = play.run
        command = bot.command(play)
        is_ready = kind is not RoomKind.STAIRS or isinstance(command, TakeStairs)
        if run.room.kind is kind and is_ready and not run.pending:
            return play
        if isinstance(command, TakeStairs):
            # The bot goes round what it does not need.
            situations.stand_in_room(run, next(room.id for room in run.map.rooms if room.kind is kind))
            return play
        play.apply(command)


def _show(hands: Hands, play: Playthrough) -> None:
    _to_title(hands)
    hands.context.folder.add_records(Records(hints_followed=frozenset(["move", "attack", "tutorial"])))
    hands.launcher.start(lambda: RunSession(hands.context, play))
    hands.point((320, 60))
    hands.wait(_SETTLE_FRAMES)


def _is_choosing(hands: Hands) -> bool:
    return isinstance(hands.top, TurnCombat) and hands.top.is_choosing


def _let_bot_cast(hands: Hands, bullets: int) -> None:
    """Until there are bullets, notes and a combo to see."""
    hands.session.pilot = AutoplayBot(_SEED)
    floor = hands.session.play.realtime
    assert floor
    hands.until(
        lambda: (
            len(floor.pool) >= bullets
            and floor.caster.combo > 3
            and len(floor.caster.visible_notes(floor.song_ms)) > 1
        )
    )
