"""The daily descent. It follows from the date alone, so all players have the same one with no server."""

from datetime import UTC, date, datetime, time, timedelta
from itertools import combinations

from game.core.streams import Stream
from game.rpg.origins import BodyType, HeroChoices, Sex
from game.systems.content.editions import own_content
from game.systems.hero.advice import suggested_points
from game.systems.run.setup import Setup

_SEEDS = 1_000_000
_NAMES = {
    Sex.FEMALE: (
        "Aria",
        "Viola",
        "Celesta",
        "Lira",
        "Sonata",
        "Melisma",
        "Giga",
        "Coda",
        "Pavana",
        "Marimba",
    ),
    Sex.MALE: ("Rondo", "Tempo", "Bolero", "Fagot", "Rubato", "Piccolo", "Tango", "Bemol", "Presto", "Bongo"),
}


def daily_setup(day: date) -> Setup:
    """It is drawn from the game's own content, and must be played with no mod that changes the rules."""
    content, stream = own_content(), Stream(day.toordinal(), "daily")
    seed, sex = stream.between(0, _SEEDS - 1), stream.choice(list(Sex))
    race, vocation = stream.choice(list(content.races)), stream.choice(list(content.classes))
    hero = HeroChoices(
        name=stream.choice(_NAMES[sex]),
        sex=sex,
        body=stream.choice(list(BodyType)),
        race=race,
        character_class=vocation,
        points=suggested_points(content, race, vocation),
    )
    pairs = combinations(content.daily_twists.values(), 2)
    twists = stream.choice([(one.id, other.id) for one, other in pairs if not one.clashes_with(other)])
    return Setup(seed=seed, hero=hero, daily=day, twists=twists)


def utc_now() -> datetime:
    return datetime.now(UTC)


def time_to_next_daily(now: datetime) -> timedelta:
    """`now` is in UTC."""
    return datetime.combine(now.date() + timedelta(days=1), time(), UTC) - now
