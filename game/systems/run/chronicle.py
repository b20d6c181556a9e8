"""The story of a run: an opening, a paragraph for each region, and an end.

A story leaves things out. Each region tells its deeds in their order, but only the weightiest few.
"""

import re
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from game.core.streams import Stream
from game.core.text import Catalogue, plain
from game.rpg.effects import FightKind
from game.systems.run.breakdown import Kinship, leading_families, sources_of
from game.systems.run.deeds import Deed, DeedKind
from game.systems.run.setup import FIRST_FLOOR, LAST_FLOOR, Mode
from game.systems.run.snapshot import Snapshot
from game.systems.run.state import MAX_HEARTS, Outcome

MOST_EPISODES_IN_A_REGION = 5
MOST_THINGS_LISTED = 3
MOST_REVIVALS_TOLD = 2
MOST_MEETINGS_TOLD = 2
FINE_SHARE_HIT = 0.85
LEAST_RELICS_OF_A_JUMBLE = 5

VARIANT_PLACES = 60
"""Any number of variants up to six divides it, so each is as likely to come first."""

# Private-use characters, which no name can hold, keep places in a sentence until it is finished.
_NAME = "\uf000"
_FLOOR = "\uf001"
_END_OF_ASIDE = "\uf002"
"""After "Bufo, the toad king": a comma, unless other punctuation follows."""
_ASIDE_BEFORE_PUNCTUATION = re.compile(f"{_END_OF_ASIDE}(?=[.,:;])")
_SENTENCE_START = re.compile(r"^\w|(?<=\. )\w")

_WEIGHTIEST_FIRST = (
    DeedKind.BEAT_BOSS,
    DeedKind.BEAT_KING_IN_DUEL,
    DeedKind.REVIVED,
    DeedKind.STRUCK_CHORD,
    DeedKind.TOOK_RELIC,
    DeedKind.FLED,
    DeedKind.CLOSE_CALL,
    DeedKind.BEAT_CHAMPION,
    DeedKind.MET,
    DeedKind.FOUND,
    DeedKind.MIGHTY_BLOW,
    DeedKind.DRAINED,
    DeedKind.LEARNED,
    DeedKind.RESTED,
)


class _Episode(NamedTuple):
    moment: int
    deed: Deed
    key: str
    subjects: tuple[str, ...] = ()
    """For several deeds that are told in one sentence."""


def paragraphs(run: Snapshot, text: Catalogue, kinship: Kinship | None = None) -> list[str]:
    """It needs no content, so a run is told whatever has become of its edition or its mods.

    Without `kinship`, which a save keeps beside the run, it can't say what the relics made of the hero.
    """
    teller = _Teller(run, text)
    regions = {trail.floor: trail.region for trail in run.trails} | {run.floor.number: run.floor.region}
    stretches = [(region, list(floors)) for region, floors in groupby(sorted(regions), regions.__getitem__)]
    return [
        teller.opening(),
        *(teller.region(*stretch) for stretch in stretches),
        teller.ending(kinship or {}),
    ]


def mention(subject: str, text: Catalogue, sex: str) -> str:
    """`KIND.ID` as it stands in a sentence, with its article. A save may name what no text does."""
    keys = [f"{subject}.{form}" for form in ("a", "the", "name")]
    return text(next((key for key in keys if key in text), "chronicle.something"), sex=sex)


class _Teller:
    """Tells the story from start to end, and remembers what it has said so as not to repeat itself."""

    def __init__(self, run: Snapshot, text: Catalogue) -> None:
        self._run = run
        self._text = text
        self._mode = run.setup.mode
        self._sex = run.setup.hero.sex.value
        self._uses: Counter[str] = Counter()
        self._floor_last_named: int | None = None

    def opening(self) -> str:
        sheet = self._run.setup.hero
        person = self._text(f"race.{sheet.race}.a", sex=self._sex)
        vocation = self._text(f"class.{sheet.character_class}.title", sex=self._sex).lower()
        sentences = [
            self._say(f"opening.{self._mode}", person=person, vocation=vocation),
            self._say(f"body.{sheet.body}"),
        ]
        if self._run.setup.first_floor != self._mode.floors[0]:
            sentences.append(self._say("shortcut"))
        return " ".join(sentences)

    def region(self, region: str, floors: list[int]) -> str:
        episodes: list[_Episode] = []
        for kind in _WEIGHTIEST_FIRST:
            deeds = {at: d for at, d in enumerate(self._run.deeds) if d.kind is kind and d.floor in floors}
            # One sentence about relics is enough for a region, and a chord is the greater news.
            if deeds and not (kind is DeedKind.TOOK_RELIC and any(map(_is_chord, episodes))):
                episodes += self._episodes(kind, deeds)
        coming = f"{'pursuit' if self._mode is Mode.ESCAPE else 'arrival'}.{region}"
        arrival = [self._say(coming)] if f"chronicle.{coming}" in self._text else []
        told = sorted(episodes[:MOST_EPISODES_IN_A_REGION], key=lambda episode: episode.moment)
        return " ".join([*arrival, *(self._say_of(each.deed, each.key, each.subjects) for each in told)])

    def ending(self, kinship: Kinship) -> str:
        run, tally = self._run, self._run.tally
        sentences = [
            self._fate(),
            *(self._build(kinship) + self._damage() if run.outcome else ()),
            self._say("tally" if tally.kills else "harmless", count=tally.kills, level=run.hero.level),
        ]
        if tally.notes_hit:
            key = "rhythm.fine" if tally.share_hit >= FINE_SHARE_HIT else "rhythm.rough"
            sentences.append(self._say(key, percent=round(100 * tally.share_hit), combo=tally.best_combo))
        if run.outcome:
            if weapon := next(iter(run.hero.hands.values()), None):
                sentences.append(
                    self._say(f"keepsake.{run.outcome}", subject=self._mention(f"weapon.{weapon.id}"))
                )
            sentences.append(self._say(f"farewell.{self._mode}.{run.outcome}"))
        return " ".join(sentences)

    def _fate(self) -> str:
        deeds = self._run.deeds
        if self._run.outcome is Outcome.VICTORY:
            return self._say(f"victory.{self._mode}")
        death = next((deed for deed in deeds if deed.kind is DeedKind.DIED), None)
        if not death:
            return self._say("unfinished")
        if any(deed.kind is DeedKind.FLED and deed.subject == death.subject for deed in deeds):
            return self._say_of(death, "death.caught")
        early, late = death.floor == FIRST_FLOOR, death.floor == LAST_FLOOR
        return self._say_of(death, "death.early" if early else "death.late" if late else "death.midway")

    def _build(self, kinship: Kinship) -> list[str]:
        """From the relics held and not from deeds, which a hero who began on a later floor lacks."""
        if not (count := len(self._run.hero.relics)):
            return []
        keys = [f"relic_family.{family}.build" for family in leading_families(kinship)]
        if not kinship or any(key not in self._text for key in keys):
            return [self._say("build.untold", count=count)]
        match [self._text(key, sex=self._sex) for key in keys]:
            case [build]:
                return [self._say("build.one", build=build, count=count)]
            case [build, other]:
                return [self._say("build.two", build=build, other=other, count=count)]
        return [self._say("build.jumble" if count >= LEAST_RELICS_OF_A_JUMBLE else "build.few", count=count)]

    def _damage(self) -> list[str]:
        """The two kinds of fight count it in different units, so each has its own biggest source."""
        keys = [source.key for fight in FightKind for source in sources_of(self._run.ledger, fight)[:1]]
        # "A halfling" did the damage, in a sense, but it would read as if somebody else had.
        keys = ["damage.nature" if key.startswith(("race.", "class.")) else key for key in keys]
        match [self._mention(key) for key in dict.fromkeys(keys)]:
            case [subject]:
                return [self._say("damage.one", subject=subject)]
            case [turns, realtime]:
                return [self._say("damage.two", turns=turns, realtime=realtime)]
        return []

    def _episodes(self, kind: DeedKind, deeds: dict[int, Deed]) -> list[_Episode]:
        """What is worth telling of one region's deeds of one kind, keyed by their place in the run."""
        moment, deed = next(iter(deeds.items()))
        match kind:
            case DeedKind.FOUND | DeedKind.LEARNED:
                best_first = sorted(deeds.values(), key=lambda each: -each.amount)
                subjects = tuple(dict.fromkeys(each.subject for each in best_first))
                return [_Episode(moment, deed, kind.value, subjects[:MOST_THINGS_LISTED])]
            case DeedKind.MET | DeedKind.BEAT_CHAMPION:
                subjects = tuple(dict.fromkeys(each.subject for each in deeds.values()))[:MOST_MEETINGS_TOLD]
                is_many = kind is DeedKind.BEAT_CHAMPION and len(subjects) > 1
                return [_Episode(moment, deed, "beat_champions" if is_many else kind.value, subjects)]
            case DeedKind.STRUCK_CHORD:
                moment, deed = max(deeds.items(), key=lambda each: each[1].amount)
            case DeedKind.TOOK_RELIC:
                return self._notable_relic(deeds)
            case DeedKind.CLOSE_CALL:
                return self._closest_call(deeds)
            case DeedKind.MIGHTY_BLOW:
                moment, deed = max(deeds.items())
                return (
                    [_Episode(moment, deed, kind.value)] if deed.amount >= self._run.tally.best_blow else []
                )
            case DeedKind.FLED if len(deeds) > 1:
                return [_Episode(moment, deed, "fled_often")]
            case DeedKind.REVIVED:
                revivals = list(deeds.items())[:MOST_REVIVALS_TOLD]
                return [_Episode(at, each, f"revived.{_revived_by(each)}") for at, each in revivals]
            case DeedKind.BEAT_BOSS:
                return [_Episode(moment, deed, f"boss.{_manner_of_victory(deed)}")]
            case DeedKind.RESTED if self._uses[kind.value]:
                return []
        return [_Episode(moment, deed, kind.value)]

    def _notable_relic(self, deeds: dict[int, Deed]) -> list[_Episode]:
        """The one that went on to do the most."""
        ledger = self._run.ledger
        sources = [source for fight in FightKind for source in sources_of(ledger, fight)]

        def worth(moment: int) -> tuple[float, int]:
            key = deeds[moment].subject
            return sum(each.share for each in sources if each.key == key), ledger.acted.get(key, 0)

        moment = max(deeds, key=worth)
        return [_Episode(moment, deeds[moment], DeedKind.TOOK_RELIC.value)]

    def _closest_call(self, deeds: dict[int, Deed]) -> list[_Episode]:
        """A hero who has just died and risen is low on life as a matter of course, which is no news."""
        risen_on = {deed.floor for deed in self._run.deeds if deed.kind is DeedKind.REVIVED}
        calls = [
            _Episode(at, deed, "close_call.life" if _by_turns(deed) else "close_call.hearts")
            for at, deed in deeds.items()
            if deed.floor not in risen_on
        ]
        return sorted(calls, key=lambda call: call.deed.amount)[:1]

    def _say_of(self, deed: Deed, key: str, subjects: tuple[str, ...] = ()) -> str:
        subject = self._list([self._mention(each) for each in subjects or (deed.subject,)])
        words = self._say(key, subject=subject, floor=_FLOOR, count=deed.amount)
        if _FLOOR not in words:
            return words
        ordinal = self._text.variant("chronicle.ordinal", deed.floor - FIRST_FLOOR, sex=self._sex)
        again, self._floor_last_named = deed.floor == self._floor_last_named, deed.floor
        return words.replace(_FLOOR, self._text("chronicle.same", sex=self._sex) if again else ordinal)

    def _say(self, key: str, **fields: object) -> str:
        """Takes a phrase's variants in turn, from a place that the seed picks."""
        first = Stream(self._run.setup.seed, "chronicle", key).between(0, VARIANT_PLACES - 1)
        number = first + self._uses[key]
        self._uses[key] += 1
        words = plain(self._text.variant(f"chronicle.{key}", number, name=_NAME, sex=self._sex, **fields))
        words = _ASIDE_BEFORE_PUNCTUATION.sub("", words).replace(_END_OF_ASIDE, ",")
        # The name goes in last, so that it stays exactly as it was typed.
        return _SENTENCE_START.sub(lambda letter: letter[0].upper(), words).replace(
            _NAME, self._run.setup.hero.name
        )

    def _mention(self, subject: str) -> str:
        words = mention(subject, self._text, self._sex)
        return words + _END_OF_ASIDE if "," in words else words

    def _list(self, things: list[str]) -> str:
        if len(things) == 1:
            return things[0]
        return self._text("chronicle.list", most=", ".join(things[:-1]), last=things[-1], sex=self._sex)


def _is_chord(episode: _Episode) -> bool:
    return episode.deed.kind is DeedKind.STRUCK_CHORD


def _by_turns(deed: Deed) -> bool:
    return deed.subject.startswith("monster.")


def _revived_by(deed: Deed) -> str:
    return "skill" if deed.subject.startswith("skill.") else "item"


def _manner_of_victory(deed: Deed) -> str:
    if deed.amount == MAX_HEARTS:
        return "unscathed"
    return "barely" if deed.amount == 1 else "hard_won"
