"""The arena of a Recital. It is one fight, which the song begins and ends."""

from dataclasses import replace

from pymunk import Vec2d

from game.core.streams import Stream
from game.core.units import TICKS_PER_SECOND
from game.dungeon.floor_map import RoomKind
from game.dungeon.rooms import Layout, folder_of
from game.rhythm.caster import NoteJudged
from game.rhythm.charts.performer import ChartCaster
from game.rhythm.notes import Judgement
from game.rhythm.tiers import Tier
from game.rhythm.tracks import Track
from game.systems.events import HeartRegained
from game.systems.realtime.definitions import KINGS_DISTANCE_PX, Rank
from game.systems.realtime.doors import lock_doors
from game.systems.realtime.events import BulletsDispelled, EnemyDied
from game.systems.realtime.floor import RealtimeFloor
from game.systems.realtime.prowess import Prowess
from game.systems.recital.ensemble import Ensemble
from game.systems.recital.programme import Programme, recital_terms
from game.systems.recital.review import Review
from game.systems.run import course
from game.systems.run.state import MAX_HEARTS, Outcome, Run

LEAD_IN_TICKS = 2 * TICKS_PER_SECOND
"""Of silence, so that a note on the first beat can be seen coming."""
FEWEST_NOTES_TO_A_HEART = 10


class RecitalStage(RealtimeFloor):
    def __init__(self, run: Run, track: Track, programme: Programme) -> None:
        self.programme = programme
        super().__init__(run, replace(track, plays_once=True, sections=programme.sections))
        terms, notes = recital_terms(run.content), programme.notes
        self.song_tick = -LEAD_IN_TICKS
        self.beat = self.fight_began_beat = self.track.beat_at(self.song_ms)
        tier = terms.pacings[programme.density].tier()
        self.caster = ChartCaster(Stream(run.setup.seed, "notes"), notes, tier)
        self.prowess = Prowess(run, self.caster)
        self.most_combo_counted = terms.most_combo_counted
        self.ensemble = Ensemble(self, programme)
        self.review = Review()
        self.is_boss_beaten = False
        share = terms.mending_seconds * 1000 / max(1, notes[-1].end_ms - notes[0].due_ms)
        self.notes_to_a_heart = max(FEWEST_NOTES_TO_A_HEART, round(len(notes) * min(1, share)))
        self.notes_mended = 0
        """Hit since the last heart came back, while one was missing."""

    @property
    def in_boss_room(self) -> bool:
        return True

    @property
    def tiers(self) -> tuple[Tier, ...]:
        return (self.caster.tier,)

    def _layout(self) -> Layout:
        return self.run.content.layout(folder_of(RoomKind.BOSS), self.programme.boss)

    def _furnish(self) -> None:
        layout = self._layout()
        self.set_room(layout.with_doors(()), Vec2d(layout.centre[0], layout.centre[1] + KINGS_DISTANCE_PX))
        lock_doors(self)

    def _settle(self) -> None:
        self._tally()
        for event in list(self.events):
            self.review.notice(event, is_automatic=self.caster.automatic)
            if isinstance(event, NoteJudged) and event.judgement is not Judgement.MISS:
                self._mend(1)
            elif isinstance(event, EnemyDied) and event.rank is Rank.BOSS:
                self.is_boss_beaten = True
                self.events.append(BulletsDispelled(self.pool.dismiss(event.entity)))
                self._mend(self.notes_to_a_heart)
        if not self.run.hearts:
            self.events += course.fall(self.run, self.last_hurt_by)
        elif self.song_ms >= self.track.length_ms and not self.caster.notes:
            self.ensemble.clear_stage()
            self.pool.clear()
            self.events += course.end_run(self.run, Outcome.VICTORY)
        else:
            self.ensemble.work()

    def _mend(self, notes: int) -> None:
        run = self.run
        if 0 < run.hearts < MAX_HEARTS:
            self.notes_mended += notes
            if self.notes_mended >= self.notes_to_a_heart:
                run.hearts, self.notes_mended = run.hearts + 1, self.notes_mended - self.notes_to_a_heart
                self.events.append(HeartRegained(run.hearts))
