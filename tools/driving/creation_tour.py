"""The tour's visit to the creation screen of a player who has unlocked things."""

from collections.abc import Iterator

from game.scenes.menus.creation import CreationScreen
from game.systems.career.career import Career
from game.systems.career.feats import Yardstick
from game.systems.run.setup import LAST_ENCORE, Mode
from tools.driving.hands import Hands


def creation_screens(hands: Hands) -> Iterator[str]:
    context = hands.context
    feats = context.content.feats.values()
    hero_feat, look_feat = (
        next(feat for feat in feats if feat.hero),
        next(feat for feat in feats if feat.look),
    )
    context.folder.add_to_career(Career(feats=frozenset((hero_feat.id, look_feat.id))))
    context.stack.push(CreationScreen(hands.launcher, Mode.ADVENTURE))
    hands.choose("creation.look")
    hands.point(hands.widget("interface/lock").area.center)
    yield "creation_first_unlocks"
    context.stack.pop_to_first()
    everything = frozenset(feat.id for feat in feats)
    context.folder.add_to_career(Career(feats=everything, bests={Yardstick.LADDER: LAST_ENCORE}))
    context.stack.push(CreationScreen(hands.launcher, Mode.ADVENTURE, LAST_ENCORE - 1))
    hands.choose("creation.look", "creation.look", "creation.look")
    hands.point(hands.widget("creation.begin").area.center)
    yield "creation_veteran"
    hands.choose("creation.encore")
    yield "creation_encores"
