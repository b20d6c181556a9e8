"""The lines of one run, from the door to the throne."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.streams import Stream
from game.core.text import Catalogue
from game.systems.run.chronicle import VARIANT_PLACES, mention
from game.systems.run.setup import Setup
from game.systems.story.endings import Ending
from game.systems.story.memory import Past, Predecessor, last_kingslayer, last_victim

HERO_FIELDS = frozenset({"name", "sex"})
"""What every line is given."""
MEMORY_FIELDS = HERO_FIELDS | {"earlier", "earlier_sex", "floor", "killer"}
"""What a line about an earlier hero is given."""
BOSS_FIELDS = {"met": HERO_FIELDS, "met_again": MEMORY_FIELDS, "beaten": HERO_FIELDS, "epitaph": {"sex"}}
"""What a boss may say, or have said of its victims, as `boss.ID.FORM`. Each is optional."""


class Speaker(Enum):
    NARRATOR = auto()
    KING = auto()
    MERCHANT = auto()
    LETTER = auto()


class Line(NamedTuple):
    speaker: Speaker
    words: str


class Script(NamedTuple):
    setup: Setup
    text: Catalogue
    past: Past = ()

    def say(self, key: str, /, **fields: object) -> str:
        """The seed picks the variant, and each hero whom the king remembers moves it on by one."""
        return self._variant(key, key, **fields)

    def door(self, *, is_first_time: bool) -> list[Line]:
        mode = self.setup.mode
        if is_first_time:
            told = [Line(Speaker.NARRATOR, self.say(f"story.door.{mode}.{part}")) for part in ("why", "who")]
            return [*told, Line(Speaker.KING, self.say(f"story.door.{mode}.welcome"))]
        return [Line(Speaker.KING, self._welcome_back())]

    def landing(self, floor: int) -> tuple[str, str]:
        """What the king lets slip above this floor, and what the merchant makes of it."""
        topic = f"story.landing.floor_{floor}"
        return self._variant(f"{topic}.king", topic), self._variant(f"{topic}.merchant", topic)

    def warning(self, floor: int) -> str:
        """Above the floor on which the last hero fell, and otherwise ""."""
        fallen = (each for each in self.past[:1] if each.killer is not None and each.floor == floor)
        return next((self._recall("story.landing.fell_here", each) for each in fallen), "")

    def boss_met(self, boss: str) -> str:
        """`boss` is `boss.ID`. One without lines says ""."""
        if f"{boss}.met_again" in self.text and (victim := last_victim(self.past, boss)):
            return self._recall(f"{boss}.met_again", victim)
        return self.say(f"{boss}.met") if f"{boss}.met" in self.text else ""

    def boss_beaten(self, boss: str) -> str:
        return self.say(f"{boss}.beaten") if f"{boss}.beaten" in self.text else ""

    def audience(self, *kings: str) -> list[Line]:
        """Before the king's duel. `kings` are his forms, as `KIND.ID`."""
        if victim := last_victim(self.past, *kings):
            greeting = self._recall("story.audience.killed", victim)
        elif slayer := last_kingslayer(self.past):
            greeting = self._recall("story.audience.lost_to", slayer)
        elif fallen := [each for each in self.past if each.killer is not None]:
            greeting = self._recall("story.audience.outdid", max(fallen, key=lambda each: each.floor))
        else:
            greeting = self.say("story.audience.first")
        return [Line(Speaker.KING, greeting), Line(Speaker.KING, self.say("story.audience.challenge"))]

    def finale(self, ending: Ending, build: str) -> list[Line]:
        """Over an Adventure's treasure. `build` is what the relics have made of the hero."""
        letter = f"{self.say('story.finale.letter')}\n\n{self.say(f'{ending.key}.postscript')}"
        answer = "rest_again" if last_kingslayer(self.past) else "rest"
        return [
            Line(Speaker.NARRATOR, self.say("story.finale.silence")),
            Line(Speaker.MERCHANT, self.say("story.finale.delivery")),
            Line(Speaker.LETTER, letter),
            Line(Speaker.KING, self.say(f"story.finale.{answer}")),
            Line(Speaker.KING, self.say(f"{ending.key}.farewell", build=build)),
        ]

    def _welcome_back(self) -> str:
        setup = self.setup
        if setup.daily:
            return self.say("story.door.daily")
        if setup.encore:
            return self.say("story.door.encore", encore=setup.encore)
        if last := next((each for each in self.past if each.mode is setup.mode), None):
            return self._recall(f"story.door.{setup.mode}.{'won' if last.killer is None else 'fell'}", last)
        return self.say(f"story.door.{setup.mode}.again")

    def _recall(self, key: str, earlier: Predecessor) -> str:
        name, sex = earlier.hero.name, earlier.hero.sex
        if name == self.setup.hero.name:
            name = self.text("story.namesake", name=name, sex=sex)
        killer = mention(earlier.killer or "", self.text, sex)
        return self.say(key, earlier=name, earlier_sex=sex, floor=earlier.floor, killer=killer)

    def _variant(self, key: str, topic: str, /, **fields: object) -> str:
        number = Stream(self.setup.seed, "story", topic).between(0, VARIANT_PLACES - 1) + len(self.past)
        return self.text.variant(key, number, name=self.setup.hero.name, sex=self.setup.hero.sex, **fields)
