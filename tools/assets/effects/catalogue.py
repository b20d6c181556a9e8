"""Every effect's size and length, and the sheets that they make."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.view.sprites import Animation, SheetLayout
from tools.assets.art.bake import BakedSheet
from tools.assets.art.drawing import Pixels
from tools.assets.effects import ambient, aura, blows, dice, spells
from tools.assets.effects.canvas import Canvas, Ramp

FRAMES_PER_SECOND = 20
AURA_FRAMES = 12
AURA_FRAMES_PER_SECOND = 12


@dataclass(frozen=True)
class Effect:
    paint: Callable[[Canvas, float], None]
    size_px: int
    frame_count: int

    def frame(self, index: int) -> Pixels:
        canvas = Canvas(self.size_px)
        # Neither end of the time is painted, because nothing shows there.
        self.paint(canvas, (index + 1) / (self.frame_count + 0.5))
        return canvas.pixels


@dataclass(frozen=True)
class Die:
    model: dice.Model
    ramp: Ramp
    frame_count: int


DICE = {
    "die_blue": Die(dice.THROWN, "lmnyz", 10),
    "die_red": Die(dice.THROWN, "pqrRt", 10),
    "held_die": Die(dice.HELD, "lmnyz", 12),
    "held_die_chosen": Die(dice.HELD, "dghiw", 12),
    "held_die_hot": Die(dice.HELD, "qrRhi", 12),
}

EFFECTS = (
    Effect(blows.slash, 64, 6),
    Effect(blows.heavy_slash, 80, 8),
    Effect(blows.cross_slash, 72, 9),
    Effect(blows.pierce, 72, 7),
    Effect(blows.blunt, 64, 7),
    Effect(blows.block, 64, 8),
    Effect(spells.fire, 72, 10),
    Effect(spells.frost, 72, 10),
    Effect(spells.arcane, 72, 10),
    Effect(spells.thorns, 72, 10),
    Effect(spells.poison, 72, 10),
    Effect(spells.heal, 72, 10),
    Effect(spells.boost, 72, 10),
    Effect(spells.explosion, 80, 10),
    Effect(spells.thunder, 80, 8),
    Effect(ambient.poof, 40, 8),
    Effect(ambient.spawn, 40, 10),
    Effect(ambient.spark, 24, 5),
    Effect(ambient.dust, 20, 6),
)


def sheets() -> Iterator[BakedSheet]:
    for effect in EFFECTS:
        steps = list(range(effect.frame_count))
        play = Animation(steps, FRAMES_PER_SECOND, loop=False)
        yield _sheet(effect.paint.__name__, [effect.frame(step) for step in steps], {"play": play})
    for name, die in DICE.items():
        steps = list(range(die.frame_count))
        animations = {"rest": Animation([0]), "roll": Animation(steps, FRAMES_PER_SECOND)}
        frames = [dice.die(die.model, die.ramp, step / die.frame_count) for step in steps]
        yield _sheet(name, frames, animations)
    yield _sheet("die_web", [dice.web()], {"rest": Animation([0])})
    steps = list(range(AURA_FRAMES))
    layout = SheetLayout(aura.SIZE_PX, aura.ANCHOR, {"play": Animation(steps, AURA_FRAMES_PER_SECOND)})
    yield BakedSheet("effects/champion_aura", layout, [aura.frame(step / AURA_FRAMES) for step in steps])


def _sheet(name: str, frames: list[Pixels], animations: dict[str, Animation]) -> BakedSheet:
    side = len(frames[0])
    layout = SheetLayout((side, side), (side // 2, side // 2), animations)
    return BakedSheet(f"effects/{name}", layout, frames)
