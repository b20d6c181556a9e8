"""Makes, as a floor opens, the pictures that its fights would otherwise stop for.

`view/memory.py` has loaded the scenery, and the sheets that every floor shares.
"""

from itertools import product

from game.core.text import Catalogue
from game.rpg.character import Character
from game.storage.settings import Settings
from game.systems.realtime.definitions import Rank
from game.systems.realtime.floor import RealtimeFloor
from game.systems.recital.stage import RecitalStage
from game.view.hero_look import small_picture
from game.view.portraits import look_of
from game.view.realtime import damage_numbers, fixtures, reach
from game.view.realtime.boss_card import BossCard
from game.view.realtime.bullets import bullet_painter
from game.view.realtime.relics.motifs import DIRECTIONS, SIZES_PX, picture_of
from game.view.sprites import sheet

_HERO_POSES = ("idle", "move", "attack", "hurt", "dodge")
_MOMENTS_OF_A_POSE_SECONDS = [step / 20 for step in range(20)]


def preload(floor: RealtimeFloor, settings: Settings, text: Catalogue) -> None:
    """Nothing depends on it: whatever it leaves out is made when it is first drawn."""
    bullet_painter(settings.colour_blind)
    fixtures.preload_fixtures()
    reach.preload_reach(floor)
    damage_numbers.preload_figures()
    _preload_hero(floor.run.character, flashes=settings.flashes)
    _preload_foes(floor, text)


def _preload_hero(hero: Character, *, flashes: bool) -> None:
    look = look_of(hero)
    for pose, seconds in product(_HERO_POSES, _MOMENTS_OF_A_POSE_SECONDS):
        small_picture(look, pose, seconds)
    families = {family for relic in hero.relics for family in relic.families}
    for motif in product(families, (False, True), range(len(SIZES_PX)), range(DIRECTIONS)):
        picture_of(*motif, flashes)


def _preload_foes(floor: RealtimeFloor, text: Catalogue) -> None:
    run = floor.run
    for rank in (Rank.REGULAR, Rank.ELITE):
        for kind in run.content.enemies_on(run.floor, rank):
            sheet(f"enemies/{kind.id}")
    planned = run.plan.boss.kind if run.plan.boss else None
    if boss := floor.programme.boss if isinstance(floor, RecitalStage) else planned:
        sheet(f"bosses/{boss}")
        sheet(f"bosses/{boss}_portrait")
        # For the sake of its large letters, which are kept.
        BossCard(text(f"boss.{boss}.name"), text(f"boss.{boss}.entrance"), first_beat=0)
