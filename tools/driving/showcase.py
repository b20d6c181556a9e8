"""Renders the README's screenshots and animation from the running game. The GIF needs ImageMagick.

python -m tools.driving.showcase
"""

import subprocess
import tempfile
from pathlib import Path

import pygame

from game.scenes.menus.wishes import Wishes
from tools.driving.hands import Hands
from tools.driving.screens import save_enlarged
from tools.driving.tour import tour

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "pictures"
STOPS = ("title", "explore_5", "blow_8", "score_of_a_victory", "codex_bosses", "recital_results")
_GIF_SEED = 2
"""It meets the toad king, with a weapon whose shots fly across the room."""
_FILLING_TICKS = 345
"""By then the attack has filled the screen with bullets."""
_GIF_FRAMES = 120
_TICKS_PER_GIF_FRAME = 3


def animate(scratch: Path) -> None:
    hands = Hands(scratch, Wishes(seed=_GIF_SEED, autoplay=True))
    hands.context.change_settings(hints=False)
    hands.launcher.begin(hands.launcher.setup(floor=3, at_boss=True))
    floor = hands.session.play.realtime
    assert floor
    hands.until(
        lambda: floor.boss and floor.boss[1].attack and floor.boss[1].attack.id == "lily_chorale", 20_000
    )
    hands.wait(_FILLING_TICKS)
    for number in range(_GIF_FRAMES):
        hands.wait(_TICKS_PER_GIF_FRAME)
        pygame.image.save(hands.look(), scratch / f"{number:03}.png")
    hands.close()
    stills = [str(path) for path in sorted(scratch.glob("*.png"))]
    subprocess.run(
        ["convert", "-delay", "5", *stills, "+dither", "-layers", "optimize", FOLDER / "boss.gif"], check=True
    )


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name, hands in tour(Path(scratch), "en"):
            if name in STOPS:
                save_enlarged(hands.look(), FOLDER / f"{name}.png")
    with tempfile.TemporaryDirectory() as scratch:
        animate(Path(scratch))


if __name__ == "__main__":
    main()
