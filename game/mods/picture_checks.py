"""Checks that content has its pictures, and that a mod's can be drawn wherever the game will draw them."""

import struct
from collections.abc import Iterator
from typing import Any

import pygame

from game.core.assets import AssetFolder, AssetStack, ContentError, own_assets
from game.core.definitions import Shelf, suggestion
from game.systems.content.content import Content
from game.view.dyes import read_dyes
from game.view.portraits import sheet_of_monster
from game.view.sprites import SheetLayout, layout_of_sheet

LONGEST_SIDE_PX = 2048
ICON_SIDE_PX = 16
MOST_PIXELS = 64_000_000
"""Of all a mod's pictures together."""

_PNG_HEAD = struct.Struct(">8s8xII")
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def picture_faults(content: Content, folder: AssetFolder) -> Iterator[str]:
    """`folder` is the top of the content's stack."""
    assets, own = content.assets, own_assets()
    needed = dict(_needed_sheets(content))
    yield from _missing_faults(content, needed)
    yield from _look_faults(content)
    shown = {*needed, *_optional_sheets(content)}
    pixels = 0
    pictures = (name for name in folder.files if name.startswith(("sprites/", "scenery/")))
    for stem in sorted({name.rpartition(".")[0] for name in pictures if not name.endswith(".toml")}):
        name = f"{stem}.png"
        label = folder.label(name if name in folder.files else f"{stem}.json")
        if name not in own and stem.removeprefix("sprites/") not in shown and not _is_own_icon(stem):
            known = [*own.folders[0].files, *(f"sprites/{each}.png" for each in sorted(shown))]
            if content.knows_every_id:
                yield f"{label}: nothing shows it{suggestion(name, known)}"
            continue
        try:
            width, height = _size_of(assets, name)
            if (pixels := pixels + width * height) > MOST_PIXELS:
                yield f"{label}: a mod's pictures have at most {MOST_PIXELS:,} pixels in all"
                return
            image = pygame.image.load(assets.path_of(name))
            check = _sheet_faults if stem.startswith("sprites/") else _scenery_faults
            yield from (f"{label}: {cause}" for cause in check(assets, stem, image))
        except ContentError as error:
            yield from error.faults
        except (OSError, pygame.error) as error:
            yield f"{label}: it can't be read: {error}"


def _look_faults(content: Content) -> list[str]:
    dyes, reader = read_dyes(content.assets)
    reader.require_field(content.feats, "look", dyes)
    return reader.faults


def _needed_sheets(content: Content) -> Iterator[tuple[str, str]]:
    """Each picture that the content calls for, as a name in sprites/, and the entry that does."""
    for species in content.monsters.values():
        yield sheet_of_monster(species, content.assets), content.monsters.place_of(species.id)
    by_id: tuple[tuple[str, Shelf[Any]], ...] = (
        ("enemies/{}", content.enemies),
        ("bosses/{}", content.bosses),
        ("bosses/{}_portrait", content.bosses),
        ("encounters/{}", content.encounters),
        ("icons/champions/{}", content.champions),
        ("icons/skills/{}", content.skills),
        ("icons/items/{}", content.items),
        ("icons/weapons/{}", content.weapons),
        ("icons/armours/{}", content.armours),
    )
    for pattern, shelf in by_id:
        yield from ((pattern.format(entry_id), shelf.place_of(entry_id)) for entry_id in shelf.origins)
    for species_id in content.monsters.origins.keys() - content.monsters.keys():
        yield f"monsters/{species_id}", content.monsters.place_of(species_id)
    for rules in (content.encores, content.daily_twists):
        yield from ((f"icons/{rule.icon}", f"{rules.place_of(rule.id)}, icon") for rule in rules.values())
    for skill in content.skills.values():
        if skill.staging.picture:
            yield f"effects/{skill.staging.picture}", f"{content.skills.place_of(skill.id)}, staging.picture"


def _optional_sheets(content: Content) -> Iterator[str]:
    """A relic or a family that brings no icon is drawn with a plain one."""
    yield from (f"icons/relics/{relic_id}" for relic_id in content.relics.origins)
    yield from (f"icons/relic_families/{family_id}" for family_id in content.relic_families.origins)


def _missing_faults(content: Content, needed: dict[str, str]) -> Iterator[str]:
    for name, place in needed.items():
        if f"sprites/{name}.png" not in content.assets and not _is_own_icon(f"sprites/{name}"):
            yield f"{place}: there is no picture sprites/{name}.png"
        elif (
            name.startswith("effects/")
            and (own := layout_of_sheet(own_assets(), name))
            and "play" not in own.animations
        ):
            yield f"{place}: sprites/{name} has no animation 'play'"
    # A hero is put together from dozens of sheets, so a new race, class or weapon borrows those of another.
    borrowers: tuple[tuple[Shelf[Any], str], ...] = (
        (content.races, "warrior_{}_slim"),
        (content.classes, "{}_human_slim"),
        (content.weapon_kinds, "weapon_{}"),
    )
    for shelf, pattern in borrowers:
        for entry in shelf.values():
            is_drawn = (
                f"sprites/hero/stage/{pattern.format(entry.looks_like or entry.id)}.png" in own_assets()
            )
            if not is_drawn and entry.looks_like in (None, *shelf):
                place = shelf.place_of(entry.id)
                yield f"{place}, looks_like: it must name one of the game's own, to be drawn as"


def _is_own_icon(stem: str) -> bool:
    """Whether it is one of the pictures in a sheet of icons."""
    sheet, _, member = stem.removeprefix("sprites/").rpartition("/")
    layout = layout_of_sheet(own_assets(), sheet) if sheet.startswith("icons/") else None
    return layout is not None and member in layout.animations


def _size_of(assets: AssetStack, name: str) -> tuple[int, int]:
    """From its header, so that an absurd picture is refused before it is unpacked."""
    label = assets.top(name).label(name)
    with assets.path_of(name).open("rb") as file:
        signature, width, height = _PNG_HEAD.unpack(file.read(_PNG_HEAD.size).ljust(_PNG_HEAD.size))
    if signature != _PNG_SIGNATURE:
        raise ContentError(f"{label}: it is not a PNG")
    if max(width, height) > LONGEST_SIDE_PX:
        raise ContentError(f"{label}: a picture is at most {LONGEST_SIDE_PX} pixels on a side")
    return width, height


def _sheet_faults(assets: AssetStack, stem: str, image: pygame.Surface) -> Iterator[str]:
    name = stem.removeprefix("sprites/")
    layout = layout_of_sheet(assets, name)
    if layout is None:
        if name.startswith("icons/") and max(image.size) > ICON_SIDE_PX:
            yield f"an icon is at most {ICON_SIDE_PX} pixels on a side"
        return
    (columns, spare_x), (rows, spare_y) = map(divmod, image.size, layout.size)
    frames = 1 + max((frame for each in layout.animations.values() for frame in each.frames), default=0)
    if spare_x or spare_y or frames > columns * rows:
        yield (
            f"its JSON asks for {frames} frames of {layout.size[0]} x {layout.size[1]} pixels, "
            f"which a PNG of {image.width} x {image.height} does not hold evenly"
        )
    yield from _lacking_parts(
        layout, layout_of_sheet(own_assets(), name), "play" if name.startswith("effects/") else "idle"
    )
    for point, places in layout.points.items():
        if len(places) < frames:
            yield f"points.{point} needs a place for each frame"


def _lacking_parts(layout: SheetLayout, replaced: SheetLayout | None, first_animation: str) -> Iterator[str]:
    """A sheet needs all that the game asked of the one that it replaces."""
    for animation in replaced.animations if replaced else [first_animation]:
        if animation not in layout.animations:
            yield f"animations.{animation} is missing"
    for point in replaced.points if replaced else ():
        if point not in layout.points:
            yield f"points.{point} is missing"


def _scenery_faults(_: AssetStack, stem: str, image: pygame.Surface) -> Iterator[str]:
    own = pygame.image.load(own_assets().path_of(f"{stem}.png"))
    if (
        image.size != own.size
        or image.get_bitsize() != 8
        or len(image.get_palette()) < len(own.get_palette())
    ):
        colours = len(own.get_palette())
        yield f"scenery keeps its size, {own.width} x {own.height}, and its {colours} indexed colours"
