"""A boss's room in which one attack comes again and again, and nothing is at stake."""

from pymunk import Vec2d

from game.core.units import Direction
from game.dungeon.floor_map import RoomKind
from game.dungeon.rooms import Layout, folder_of
from game.rhythm.tracks import Track
from game.systems.realtime.bosses import raise_boss
from game.systems.realtime.definitions import BossKind
from game.systems.realtime.doors import lock_doors
from game.systems.realtime.events import BossAttackBegan, BossAttackEnded, HeroHit
from game.systems.realtime.floor import RealtimeFloor
from game.systems.realtime.plan import plan_boss
from game.systems.run.ledger import Ledger
from game.systems.run.state import Run


class AttackRoom(RealtimeFloor):
    """The run lends its hero and is left as it was. A boss that is beaten rises again."""

    def __init__(self, run: Run, boss: BossKind, attack: str, song: Track | None = None) -> None:
        self.attack = attack
        self.boss_kind = boss
        self.hits = 0
        """Taken in this round of the attack."""
        self.rounds = 0
        self.clean_rounds = 0
        super().__init__(run, song)
        self.hits_cost_hearts, self.ledger = False, Ledger()

    @property
    def in_boss_room(self) -> bool:
        return True

    def _music(self) -> str:
        return self.boss_kind.music

    def _layout(self) -> Layout:
        return self.run.content.layout(folder_of(RoomKind.BOSS), self.boss_kind.id)

    def _furnish(self) -> None:
        layout = self._layout()
        self.set_room(layout.with_doors(()), Vec2d(*layout.entrance(Direction.SOUTH)))
        lock_doors(self)
        self._raise_boss()

    def _settle(self) -> None:
        for event in self.events:
            match event:
                case BossAttackBegan():
                    self.hits = 0
                case HeroHit():
                    self.hits += 1
                case BossAttackEnded():
                    self.rounds += 1
                    self.clean_rounds += not self.hits
        if self.boss is None:
            self.pool.clear()
            self._raise_boss()

    def _raise_boss(self) -> None:
        points = plan_boss(self.run.content, self.run.setup.seed, self.boss_kind.floor).points
        raise_boss(self, self.boss_kind, points, [self.attack])
