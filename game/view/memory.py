"""Each floor loads what it will need as it opens, behind the fade, and lets go of it at the stairs.

So no frame of play waits for the disk, and memory stays level though each floor brings things of its own.
"""

import contextlib
import ctypes
import gc
import string
from functools import cache

import pygame

from game.dungeon.floor_map import RoomKind
from game.rpg.odds import odds_of
from game.systems.realtime.floor import layout_of
from game.systems.run.state import Run
from game.view import media, palette, sprites
from game.view.exploring.chamber import CHAMBER_VARIANTS
from game.view.hero_look import stage_picture
from game.view.portraits import look_of, sheet_of_monster
from game.view.scenery.atlas import region_atlas
from game.view.scenery.backdrops import STAGE_VARIANTS, StageBackdrop
from game.view.scenery.painting import painting
from game.view.scenery.room_kit import ROOM_PARTS, room_kit
from game.view.ui import lettering
from game.view.ui.vignettes import niche_wall


def load_floor(run: Run) -> None:
    """Whatever this overlooks still loads when it is first drawn."""
    for folder in sprites.COMMON_FOLDERS:
        for name in media.shown().stems(f"sprites/{folder}", ".png"):
            sprites.sheet(folder + name)
    # The pack shows these two, on a floor of either kind.
    stage_picture(look_of(run.character))
    niche_wall()
    _cut_letters()
    if run.plan.realtime:
        _load_realtime_floor(run)
    else:
        _load_turn_floor(run)


def forget_floor() -> None:
    media.forget_floor_pictures()
    odds_of.cache_clear()
    gc.collect()
    # Linux's allocator holds on to the gaps that this leaves unless it is asked. Others have no such call.
    with contextlib.suppress(OSError, AttributeError):
        ctypes.CDLL("libc.so.6").malloc_trim(0)


@cache
def _cut_letters() -> None:
    """A screen full of words would otherwise stop to make each letter, in each style, as it first opens."""
    nowhere = pygame.Surface((0, 0))
    plain = (lettering.BODY, lettering.QUIET, lettering.FAINT, lettering.WARM, lettering.ACCENT)
    bold = (lettering.STRONG, lettering.HEADING, lettering.STRONG.coloured(palette.GOLD3))
    for style in (*plain, *bold, lettering.BODY.coloured(palette.WHITE), lettering.OUTLINED):
        lettering.write(nowhere, string.ascii_letters + string.digits + ".,:+-%/", 0, 0, style)


def _load_turn_floor(run: Run) -> None:
    content, plan = run.content, run.plan
    for variant in range(CHAMBER_VARIANTS):
        chamber = painting(region_atlas(run.region, f"chamber{variant}"))
        for layer in chamber.names(""):
            chamber.layer(layer)
    for variant in range(STAGE_VARIANTS):
        StageBackdrop(run.region, variant)
    for monster in filter(None, (*plan.monsters.values(), plan.king)):
        sprites.sheet(sheet_of_monster(content.monsters[monster.species], content.assets))
    for encounter in plan.encounters.values():
        sprites.sheet(f"encounters/{encounter}")


def _load_realtime_floor(run: Run) -> None:
    """Its rooms and their scenery. `view/realtime/preloading.py` sees to what moves in them."""
    kit = room_kit(run.region)
    for room in run.map.rooms:
        layout = layout_of(run, room.id)
        parts = ROOM_PARTS + kit.arena_for(layout.name) if room.kind is RoomKind.BOSS else ROOM_PARTS
        for _ in kit.load(parts):
            pass
    if run.plan.boss:
        run.content.track(run.content.bosses[run.plan.boss.kind].music)
