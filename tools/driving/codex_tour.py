"""The tour's walk through the codex and the feats, empty and then well filled."""

from collections.abc import Iterable, Iterator

from game.scenes.menus.codex.screen import CodexScreen
from game.scenes.menus.feats import FeatsScreen
from game.systems.career.career import Career
from game.systems.career.feats import Yardstick
from game.systems.career.sightings import CODEX_KINDS
from game.systems.content.content import Content
from tools.driving.hands import Hands

_CHAPTERS = ("monsters", "enemies", "bosses", "relics", "weapons")


def codex_keys(content: Content) -> list[str]:
    shelves: tuple[Iterable[str], ...] = (
        content.monsters,
        content.enemies,
        content.bosses,
        content.relics,
        content.weapons,
    )
    return [f"{kind}.{each}" for kind, shelf in zip(CODEX_KINDS, shelves, strict=True) for each in shelf]


def codex_screens(hands: Hands) -> Iterator[str]:
    context = hands.context
    context.stack.push(CodexScreen(context))
    yield "codex_early"
    hands.choose("common.back")
    context.stack.push(FeatsScreen(context))
    yield "feats_early"
    hands.choose("common.back")
    context.folder.add_to_career(_seasoned_career(context.content))
    context.stack.push(CodexScreen(context))
    for chapter in _CHAPTERS:
        hands.choose(f"codex.{chapter}.name")
        yield f"codex_{chapter}"
    hands.choose("common.back")
    context.stack.push(FeatsScreen(context))
    for feat in ("old_hand", "slow_burn", "house_down"):
        hands.choose(f"feat.{feat}.name")
        yield f"feat_{feat}"


def _seasoned_career(content: Content) -> Career:
    keys = codex_keys(content)
    return Career(
        feats=frozenset([*list(content.feats)[:12], "programme_notes"]),
        bests={Yardstick.SCORE: 18450, Yardstick.LADDER: 3, Yardstick.BURN: 90, Yardstick.COMBO: 41},
        trophies={Yardstick.BOSSES: frozenset(boss.key for boss in content.bosses_on(3))},
        met=frozenset(keys) - frozenset(keys[3::4]),
    )
