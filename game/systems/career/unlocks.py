"""What a career has earned, what that has unlocked, and what is nearest."""

from typing import NamedTuple

from game.rpg.origins import HeroChoices
from game.systems.career.career import Career
from game.systems.career.feats import Feat, Yardstick
from game.systems.career.yardsticks import reading
from game.systems.content.content import Content

_SLOW_TO_IMPROVE = (Yardstick.ACCURACY,)
"""Nearly everybody is nine tenths of the way to these, and no nearer for that."""


class Headway(NamedTuple):
    feat: Feat
    reached: int
    """No more than the feat asks."""
    is_earned: bool

    @property
    def share(self) -> float:
        return self.reached / self.feat.at_least


def headway(content: Content, career: Career) -> list[Headway]:
    """For every feat. One that has been earned stays so, whatever a later release asks for it."""
    return [
        Headway(feat, feat.at_least, is_earned=True)
        if feat.id in career.feats
        else Headway(feat, min(feat.at_least, reading(career, feat.yardstick)), is_earned=False)
        for feat in content.feats.values()
    ]


def feats_due(content: Content, career: Career) -> list[Feat]:
    """Those that are met, and not yet written down as earned."""
    return [each.feat for each in headway(content, career) if each.share == 1 and not each.is_earned]


def nearest(content: Content, career: Career, most: int) -> list[Headway]:
    """The nearest first, and only one by each yardstick."""

    def nearness(each: Headway) -> float:
        return each.share / 2 if each.feat.yardstick in _SLOW_TO_IMPROVE else each.share

    by_yardstick: dict[Yardstick, Headway] = {}
    for each in sorted(headway(content, career), key=nearness, reverse=True):
        if not each.is_earned:
            by_yardstick.setdefault(each.feat.yardstick, each)
    return list(by_yardstick.values())[:most]


def locked_relics(content: Content, career: Career) -> tuple[str, ...]:
    """Of two feats that unlock one relic, either will do."""
    opened = {feat.relic for feat in _earned(content, career)}
    return tuple(sorted({feat.relic for feat in content.feats.values() if feat.relic} - opened))


def unlocked_heroes(content: Content, career: Career) -> list[HeroChoices]:
    return [feat.hero for feat in _earned(content, career) if feat.hero]


def unlocked_looks(content: Content, career: Career) -> list[str]:
    return list(dict.fromkeys(feat.look for feat in _earned(content, career) if feat.look))


def _earned(content: Content, career: Career) -> list[Feat]:
    return [feat for feat in content.feats.values() if feat.id in career.feats]
