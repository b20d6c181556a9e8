import pytest


@pytest.fixture
def boss_fight(open_game):
    """The first boss's room, with the first pattern of notes just begun."""
    hands = open_game(invincible=True)
    hands.launcher.begin(hands.launcher.setup(floor=3, at_boss=True))
    floor = hands.session.play.realtime
    hands.hold("w")
    hands.hold("a" if floor.hero.position.x > floor.room.centre[0] else "d")
    hands.until(lambda: floor.caster.notes)
    for key in "wad":
        hands.hold(key, down=False)
    hands.wait()
    return hands
