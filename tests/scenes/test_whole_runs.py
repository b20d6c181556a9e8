import pytest

from game.dungeon.floor_map import RoomKind
from game.engine.controls import Device
from game.scenes.menus.title import TitleScreen
from game.scenes.play.duel.turn_combat import TurnCombat
from game.scenes.play.endings.chronicle import ChronicleScreen
from game.scenes.play.endings.dawn import EndingScreen
from game.scenes.play.session import RunSession
from game.systems.hero.growth import grant_experience
from game.systems.playthrough import Playthrough
from game.systems.run.setup import Mode
from game.systems.run.state import Outcome
from tests.modding import SHORT_FLOORS, modded
from tools.driving import situations
from tools.driving.monkey import let_loose
from tools.driving.stand_in import StandIn


@pytest.mark.parametrize("device", list(Device))
def test_each_device_alone_plays_the_last_floor_to_the_treasure(open_game, tmp_path, device):
    """A short one. `python -m tools.driving.stand_in` plays the whole game."""
    hands = open_game(invincible=True)
    hands.reads_story = True
    stand_in = StandIn(hands, device)
    try:
        play = Playthrough.begin(modded(tmp_path, rules=SHORT_FLOORS), hands.launcher.setup(floor=10))
        hands.launcher.start(lambda: RunSession(hands.context, play))
        stand_in.play_until(lambda: isinstance(hands.top, EndingScreen))
        assert hands.run.outcome is Outcome.VICTORY
        assert hands.run.tally.share_hit > 0.8
        stand_in.go_on_to_the_score()
        stand_in.choose("score.menu")
    finally:
        stand_in.close()
    assert isinstance(hands.top, TitleScreen)
    assert {"exploration", "turn_combat", "bullet_floor", "boss_room"} < set(hands.context.stack.visited)


def test_death_shows_the_chronicle_and_another_hero_can_be_made(hands):
    hands.context.change_settings(rhythm_casts=False)
    hands.launcher.begin(hands.launcher.setup(floor=8))
    StandIn(hands, Device.KEYBOARD).play_until(lambda: isinstance(hands.top, TurnCombat))
    hands.run.character.life = 1
    while not isinstance(hands.top, ChronicleScreen) and hands.app.ticks < 30_000:
        hands.until(lambda: not isinstance(hands.top, TurnCombat) or hands.top.is_choosing)
        if isinstance(hands.top, TurnCombat):
            hands.choose("combat.defend")
    hands.choose("book.save")
    hands.press("return")
    (saved,) = (hands.context.folder.path / "chronicles").iterdir()
    assert "Gruna" in saved.read_text(encoding="utf-8")
    hands.choose("book.to_score")
    hands.wait(120)
    hands.choose("score.menu", "menu.hall", "Gruna", "hall.read")
    assert isinstance(hands.top, ChronicleScreen)
    hands.choose("book.close", "common.back", "common.back", "menu.adventure", "creation.begin")
    assert (hands.run.floor, hands.run.outcome) == (1, None)


def test_the_hero_of_the_duel_is_the_hero_of_the_boss_room(open_game):
    hands = open_game(invincible=True)
    hands.launcher.begin(hands.launcher.setup(floor=10))
    hero, store = hands.run.character, hands.run.store
    situations.stand_in_room(hands.run, hands.run.map.of_kind(RoomKind.STAIRS)[0].id)
    hands.run.visited.update(room.id for room in hands.run.map.rooms)
    hands.run.cleared.update(hands.run.visited)
    StandIn(hands, Device.MOUSE).play_until(lambda: hands.top.name == "boss_room")
    assert hands.top.floor.store is store
    assert hands.top.run.character is hero


def test_a_monkey_breaks_nothing(tmp_path):
    assert len(let_loose(tmp_path, events=3000, seed=1)) >= 12


def test_an_escape_offers_only_skills_that_have_a_real_time_form(hands):
    hands.launcher.begin(hands.launcher.setup(Mode.ESCAPE, 9))
    grant_experience(hands.run, 1000)
    offered = [hands.run.content.skills[skill] for offer in hands.run.pending for skill in offer.skills]
    assert offered
    assert all(skill.realtime for skill in (*offered, *hands.run.character.skills))
