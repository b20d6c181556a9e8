"""Things that shine, burn, flow or dangle."""

import numpy as np

from game.view.scenery.motes import Motes
from game.view.scenery.painting import FRAMES
from tools.assets.art.drawing import Mask
from tools.assets.art.masks import bounds, shifted
from tools.assets.scenery.colours import ramp
from tools.assets.scenery.painting import Light, Painting
from tools.assets.scenery.props import CYAN_CRYSTAL, FIRE, VIOLET_CRYSTAL, crystals, flames, prop

WATER = "blue2 cyan1 cyan2 cyan3"
SLUDGE = "green2 green3 green4 green5"
LAVA = "lava gold1 gold2 gold3"
SPARKS = ("gold3", "gold2", "gold1", "wood4", "wood3")
SPORES = ("cyan1", "cyan2", "cyan3", "cyan2", "cyan1")
VIOLET_SPORES = ("violet2", "violet3", "marble6", "violet3", "violet2")
DUST = ("moon3", "moon4", "stone6", "moon4", "moon3")
FLOW_PERIOD_PIXELS = 24


def fire(art: Painting, x: int, y: int, width: int, reach: float) -> None:
    art.put(flames(width, width * 9 // 5, FIRE if width < 14 else f"lava {FIRE}"), x, y, glowing=True)
    art.lights.append(Light(x, y - width // 2, (reach, reach * 0.9), 0.95, phase=x // 7))
    art.motes.append(Motes((x - width // 2, y - 2 * width, width, width), SPARKS, width // 2, (2, -34), 1.9))


def torch(art: Painting, x: int, y: int, reach: float = 80) -> None:
    art.put(prop("sconce"), x + 1, y + 15, glowing=True)
    fire(art, x, y, 10, reach)


def brazier(art: Painting, x: int, ground: int, reach: float = 80) -> None:
    art.stand(prop("brazier"), x, ground, glowing=True)
    fire(art, x, ground - 33, 18, reach)


def _wicks(art: Painting, x: int, y: int, places: tuple[tuple[int, int], ...], reach: float) -> None:
    for index, (across, up) in enumerate(places):
        frames = flames(4, 7)
        art.put(frames[index:] + frames[:index], x + across, y - up, glowing=True)
    art.lights.append(Light(x, y - places[0][1], (reach, reach * 0.8), 0.62))


def candles(art: Painting, x: int, ground: int) -> None:
    art.put(prop("candles"), x, ground + 7, glowing=True)
    _wicks(art, x, ground, ((-4, 7), (3, 5)), 22)


def candelabra(art: Painting, x: int, ground: int, reach: float = 56) -> None:
    art.stand(prop("candelabra"), x, ground, glowing=True, spread=0.35)
    _wicks(art, x, ground, ((0, 61), (-13, 57), (13, 57)), reach)


def _shimmer(art: Painting, x: int, y: int, size: int, violet: bool) -> None:
    art.lights.append(Light(x, y, (size * 0.9 + 22, size * 0.8 + 18), 0.85, violet, phase=x))
    area = (x - size // 2, y - size // 2, size, size)
    art.motes.append(Motes(area, VIOLET_SPORES if violet else SPORES, size // 9, (4, -22), 4.5))


def crystal(art: Painting, x: int, ground: int, height: int, *, violet: bool = False) -> None:
    art.stand(crystals(height, VIOLET_CRYSTAL if violet else CYAN_CRYSTAL, x), x, ground, glowing=True)
    for side, share in ((-0.26, 0.006), (0.24, 0.005), (0.08, 0.003), (-0.07, 0.004)):
        rock = prop("boulder", max(0.2, height * share))
        art.put(rock.dimmed(), x + int(side * height), ground + 4)
    _shimmer(art, x, ground - height // 3, height, violet)


def mushroom(art: Painting, x: int, ground: int, scale: float, *, violet: bool = False) -> None:
    shape = prop("mushroom", scale, "violet" if violet else "rest")
    art.stand(shape.mirrored() if x % 2 else shape, x, ground, glowing=True, spread=0.3)
    _shimmer(art, x, ground - int(scale * 60), int(scale * 70), violet)


def cascade(art: Painting, mask: Mask, colours: str) -> None:
    """Liquid falling through a mask, and its spray."""
    shades = ramp(colours)
    lag, streak = art.noise(1.5, 400) * 70, art.noise(2.5, 90) * 2.6
    rim = ~(shifted(mask, 2, 0) & shifted(mask, -2, 0))
    frames = []
    for frame in range(FRAMES):
        wave = ((art.y + lag) / FLOW_PERIOD_PIXELS - frame / FRAMES) % 1
        frames.append(shades[np.clip(1.1 + streak + wave * 1.3 - rim, 0, 3).astype(int)])
    art.fill(mask, np.array(frames), glowing=True)
    columns, rows = bounds(mask)
    for x in range(columns.start - 2, columns.stop + 4, 5):
        foam = flames(9, art.chance.randint(6, 11), " ".join(colours.split()[2:]))
        art.put(foam[x % FRAMES :] + foam[: x % FRAMES], x, rows.stop + 2, glowing=True)
    spray = (columns.start - 6, rows.stop - 8, columns.stop - columns.start + 12, 6)
    art.motes.append(Motes(spray, tuple(reversed(colours.split())), 9, (0, -16), 1.1))


def pool(art: Painting, mask: Mask, colours: str) -> None:
    """Liquid lying in a mask, rippling, below a bank."""
    shades = ramp(colours)
    swell, drift = art.noise(16, 1.6), art.noise(22, 3) * 12
    frames = [
        shades[np.digitize(swell + 0.09 * np.sin(drift + frame / FRAMES * 2 * np.pi), (-0.02, 0.24, 0.42))]
        for frame in range(FRAMES)
    ]
    art.lighten(shifted(mask, 0, 1) & ~mask)
    art.fill(mask, np.array(frames), glowing=True)
    art.fill(mask & ~shifted(mask, 0, 2), "stone1")


def chain(art: Painting, x: int, bottom: int) -> None:
    strand = art.y < bottom
    link = art.y % 10
    ring = strand & (abs(art.x - x) <= 1) & (link < 7) & ((art.x != x) | (link == 0) | (link == 6))
    pin = strand & (art.x == x) & (link > 5)
    art.fill(shifted(ring | pin, 1, 1) | shifted(ring | pin, -1, 0) | shifted(ring | pin, 1, 0), "ink")
    art.fill(ring, "stone4")
    art.fill(pin | ring & (art.x < x), "stone5")


def vines(art: Painting, left: int, right: int, longest: int, bud: str = "green4") -> None:
    leaf = prop("leaf")
    for x in sorted(art.chance.sample(range(left, right, 5), (right - left) // 11)):
        length = art.chance.randint(longest // 4, longest)
        sway = np.round(np.sin(np.arange(art.size[1]) / 9 + x) * 2).astype(int)
        stem = (art.x == x + sway) & (art.y < length)
        art.darken(shifted(stem, 1, 2))
        art.fill(stem, "green2", glowing=True)
        for index, y in enumerate(range(x % 5, length - 3, 5)):
            if art.chance.random() > y / length * 0.5:
                art.put(leaf.mirrored() if index % 2 else leaf, x + int(sway[y]), y, glowing=True)
        art.fill(art.ellipse(x + sway[length], length, 1.6, 2.2), bud, glowing=True)


def hang(art: Painting, name: str, x: int, bottom: int, scale: float = 1.0, pose: str = "rest") -> None:
    """Fix a prop to the wall, with its shadow."""
    covered = art.put(prop(name, scale, pose), x, bottom)
    art.darken(shifted(covered, 2, 3) & ~covered)


def litter(art: Painting, names: str, count: int, top: int, bottom: int) -> None:
    for _ in range(count):
        thing = prop(art.chance.choice(names.split()))
        art.put(thing, art.chance.randrange(art.size[0]), art.chance.randrange(top, bottom))
