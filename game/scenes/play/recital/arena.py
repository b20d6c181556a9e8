"""The scene in which a Recital is played."""

from game.core.events import Event
from game.scenes.play.realtime.bullet_floor import FAREWELL_SECONDS, RealtimeScene
from game.systems.events import RunEnded
from game.systems.recital.stage import RecitalStage
from game.systems.run.state import Outcome
from game.view.realtime.hud import Hud
from game.view.recital.hud import RecitalHud
from game.view.songs.titles import title_of_track


class Arena(RealtimeScene):
    name = "recital"

    def change_scene(self) -> bool:
        return False

    def make_hud(self) -> Hud:
        assert isinstance(self.floor, RecitalStage)
        return RecitalHud(self.floor)

    def present(self, event: Event) -> None:
        super().present(event)
        if event == RunEnded(Outcome.VICTORY):
            title = title_of_track(self.floor.track, self.context.text)
            self.announce(self.say("recital.bravo"), title, FAREWELL_SECONDS)
