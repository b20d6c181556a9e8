"""The story of a run: an opening, a paragraph for each region, and an end.

A story leaves things out. Each region tells its deeds in their order, but only the weightiest that fit.
"""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from game.core.text import Catalogue, plain
from game.dungeon.floor_map import Cell
from game.rpg.library import library
from game.systems.deeds import Deed, DeedKind
from game.systems.floor_plan import plan_floor
from game.systems.run import MAX_HEARTS, Outcome, Run
from game.systems.setup import FIRST_FLOOR, LAST_FLOOR, Mode

CHARACTERS_FOR_REGIONS = 1700
MOST_FINDS_TOLD = 3
FINE_ACCURACY = 0.85

_WEIGHTIEST_FIRST = (
    DeedKind.BEAT_BOSS,
    DeedKind.BEAT_KING_IN_DUEL,
    DeedKind.REVIVED,
    DeedKind.FLED,
    DeedKind.CLOSE_CALL,
    DeedKind.FOUND,
    DeedKind.MIGHTY_BLOW,
    DeedKind.DRAINED,
    DeedKind.LEARNED,
    DeedKind.RESTED,
)


class FloorPath(Struct, frozen=True):
    """The way taken through one floor, for the small maps on the chronicle's page."""

    floor: int
    region: str
    realtime: bool
    cells: tuple[Cell, ...]
    """The rooms entered, in order."""
    passages: tuple[tuple[Cell, Cell], ...]
    """The doors between them."""
    rooms: int
    """How many the floor has in all."""


class _Sentence(NamedTuple):
    moment: int
    words: str


def paragraphs(run: Run, text: Catalogue) -> list[str]:
    teller = _Teller(run, text)
    floors = sorted({*run.trails, run.floor})
    regions = {region: list(its) for region, its in groupby(floors, lambda n: library().floor(n).region)}
    room = CHARACTERS_FOR_REGIONS // len(regions)
    return [teller.opening(), *(teller.region(*entry, room) for entry in regions.items()), teller.ending()]


def path(run: Run) -> list[FloorPath]:
    return [_floor_path(run, floor, trail) for floor, trail in run.trails.items()]


def _floor_path(run: Run, floor: int, trail: list[int]) -> FloorPath:
    plan = plan_floor(run.setup.seed, floor, run.setup.mode)
    rooms = plan.map.rooms
    passages = tuple(
        (rooms[room].cell, rooms[other].cell)
        for room in trail
        for other in rooms[room].doors.values()
        if other in trail and other < room
    )
    cells = tuple(rooms[room].cell for room in trail)
    return FloorPath(floor, plan.table.region, plan.realtime, cells, passages, len(rooms))


class _Teller:
    """Takes each phrase's variants in turn from a place that the seed picks, so that it seldom repeats."""

    def __init__(self, run: Run, text: Catalogue) -> None:
        self._run = run
        self._text = text
        self._name = run.setup.hero.name
        self._sex = run.setup.hero.sex.value
        self._uses: Counter[str] = Counter()

    def opening(self) -> str:
        sheet, mode = self._run.setup.hero, self._run.setup.mode
        person = self._text(f"race.{sheet.race}.a", sex=self._sex)
        vocation = self._text(f"class.{sheet.character_class}.title", sex=self._sex).lower()
        sentences = [
            self._say(f"opening.{mode}", person=person, vocation=vocation),
            self._say(f"body.{sheet.body}"),
        ]
        if mode is Mode.ADVENTURE and self._run.setup.first_floor > FIRST_FLOOR:
            sentences.append(self._say("shortcut"))
        return " ".join(sentences)

    def region(self, region: str, floors: list[int], room: int) -> str:
        """`room` is how many characters the paragraph may take."""
        sentences = [_Sentence(-1, self._say(f"arrival.{region}"))]
        for kind in _WEIGHTIEST_FIRST:
            deeds = {at: d for at, d in enumerate(self._run.deeds) if d.kind is kind and d.floor in floors}
            for sentence in self._tell(kind, deeds) if deeds else ():
                if sum(len(each.words) + 1 for each in (*sentences, sentence)) <= room:
                    sentences.append(sentence)
        return " ".join(sentence.words for sentence in sorted(sentences))

    def ending(self) -> str:
        run = self._run
        if run.outcome is Outcome.VICTORY:
            fate = self._say(f"victory.{run.setup.mode}")
        elif death := next((deed for deed in run.deeds if deed.kind is DeedKind.DIED), None):
            early, late = death.floor == FIRST_FLOOR, death.floor == LAST_FLOOR
            fate = self._say_of(death, "death.early" if early else "death.late" if late else "death.midway")
        else:
            fate = self._say("unfinished")
        sentences = [fate, self._say("tally", count=run.tally.kills, level=run.character.level)]
        if run.tally.kills == 0:
            sentences[-1] = self._say("harmless")
        if run.tally.notes_hit:
            key = "rhythm.fine" if run.tally.accuracy >= FINE_ACCURACY else "rhythm.rough"
            sentences.append(
                self._say(key, percent=round(100 * run.tally.accuracy), combo=run.tally.best_combo)
            )
        return " ".join([*sentences, self._say(f"farewell.{run.outcome}")] if run.outcome else sentences)

    def _tell(self, kind: DeedKind, deeds: dict[int, Deed]) -> list[_Sentence]:
        """The sentences for one region's deeds of one kind, which are keyed by their place in the run."""
        moment, deed = next(iter(deeds.items()))
        match kind:
            case DeedKind.FOUND:
                best = sorted(dict.fromkeys(deeds.values()), key=lambda find: -find.amount)
                things = list(dict.fromkeys(self._mention(find.subject) for find in best))
                words = self._say("found", things=self._list(things[:MOST_FINDS_TOLD]))
            case DeedKind.LEARNED:
                skills = dict.fromkeys(self._mention(each.subject) for each in deeds.values())
                words = self._say("learned", skills=self._list(list(skills)))
            case DeedKind.CLOSE_CALL:
                moment, deed = min(deeds.items(), key=lambda entry: entry[1].amount)
                words = self._say_of(deed, "close_call.life" if _by_turns(deed) else "close_call.hearts")
            case DeedKind.MIGHTY_BLOW:
                moment, deed = max(deeds.items())
                if deed.amount < self._run.tally.best_blow:
                    return []
                words = self._say_of(deed, "mighty_blow")
            case DeedKind.FLED if len(deeds) > 1:
                words = self._say_of(deed, "fled_often")
            case DeedKind.REVIVED:
                return [_Sentence(at, self._revival(each)) for at, each in list(deeds.items())[:2]]
            case DeedKind.BEAT_BOSS:
                words = self._say_of(deed, f"boss.{_manner_of_victory(deed)}")
            case _:
                words = self._say_of(deed, kind.value)
        return [_Sentence(moment, words)]

    def _revival(self, deed: Deed) -> str:
        return self._say_of(deed, "revived.skill" if deed.subject.startswith("skill.") else "revived.item")

    def _say_of(self, deed: Deed, key: str) -> str:
        floor = self._text.variant("chronicle.ordinal", deed.floor - FIRST_FLOOR)
        return self._say(key, subject=self._mention(deed.subject), floor=floor, count=deed.amount)

    def _say(self, key: str, **fields: object) -> str:
        number = self._run.setup.seed // len(key) + self._uses[key]
        self._uses[key] += 1
        words = plain(
            self._text.variant(f"chronicle.{key}", number, name=self._name, sex=self._sex, **fields)
        )
        starts_with_name = self._name and words.startswith(self._name)
        return words if starts_with_name else words[0].upper() + words[1:]

    def _mention(self, subject: str) -> str:
        """As it stands in a sentence, with its article. A save may name what the content no longer has."""
        keys = [f"{subject}.{form}" for form in ("a", "the", "name")]
        return self._text(
            next((key for key in keys if key in self._text), "chronicle.something"), sex=self._sex
        )

    def _list(self, things: list[str]) -> str:
        if len(things) == 1:
            return things[0]
        return self._text("chronicle.list", most=", ".join(things[:-1]), last=things[-1])


def _by_turns(deed: Deed) -> bool:
    return deed.subject.startswith("monster.")


def _manner_of_victory(deed: Deed) -> str:
    if deed.amount == MAX_HEARTS:
        return "unscathed"
    return "barely" if deed.amount == 1 else "hard_won"
