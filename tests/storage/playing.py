"""Short ways to the moments at which a player meets their files."""

from msgspec.structs import replace

from game.core.text import plain
from game.playtest.bots.autoplay import AutoplayBot
from game.scenes.menus.title import TitleScreen
from game.scenes.play.duel.turn_combat import TurnCombat
from game.scenes.play.overlays.relic_offer import RelicOfferScreen
from game.storage.folder import DataFolder
from game.storage.likeness import Likeness
from game.storage.saves import SaveFile
from game.systems.content.editions import own_content
from game.systems.playthrough import Playthrough
from game.systems.run.setup import Setup
from tools.driving.stand_in import DEAF_FRAMES


def setup_of(name="Alba", **fields):
    return Setup(hero=replace(own_content().heroes[0], name=name), **{"seed": 1, **fields})


def bot_until(is_so, name="Alba", **fields):
    """A run that nothing can hurt, as the bot has played it to some moment."""
    play, bot = (
        Playthrough.begin(own_content(), setup_of(name, **{"invincible": True, **fields})),
        AutoplayBot(1),
    )
    while not is_so(play):
        play.apply(bot.command(play))
    return play


def in_room(kind):
    return lambda play: play.run.room.kind is kind and not play.run.pending


def plant(data, snapshot, run_id="planted", saved_at=1e9):
    """Leave a save on disk, as an earlier launch would have. Returns its file."""
    folder = DataFolder(data)
    folder.runs.save(
        folder.runs.slot(run_id),
        SaveFile(
            saved_at, Likeness(snapshot.setup.hero.race, snapshot.setup.hero.character_class, {}), snapshot
        ),
    )
    assert folder.finish_writing()
    return data / "saves" / run_id / "run.json"


def on_disk(hands):
    """The living runs that another launch would find, once the game has caught up with its writing."""
    hands.context.folder.finish_writing()
    return [run.file.run for run in DataFolder(hands.context.folder.path, writable=False).runs.saved()]


def decline_relics(hands):
    """Those at the dungeon's door, which every new run is offered."""
    hands.until(lambda: isinstance(hands.top, RelicOfferScreen))
    hands.wait(DEAF_FRAMES)
    hands.choose("relic_offer.decline")
    hands.until(lambda: not isinstance(hands.top, RelicOfferScreen))


def walk_on(hands):
    """Through a door, by its key."""
    room = hands.run.room_id
    hands.press({"north": "w", "east": "d", "south": "s", "west": "a"}[next(iter(hands.run.room.doors))])
    hands.until(lambda: hands.run.room_id != room)


def until_choosing(hands):
    hands.until(lambda: isinstance(hands.top, TurnCombat) and hands.top.is_choosing)


def save_and_leave(hands):
    hands.press("escape")
    hands.choose("bed.save")
    hands.until(lambda: isinstance(hands.top, TitleScreen))


def notices(hands):
    return " ".join(map(plain, hands.context.notices.lines))


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
