"""Content whose heroes are bare, for tests of other rules than relics and traits.

It has no relics, so none is offered, sold or held, and the game's own races and gear have no traits.
`staging.begin`, `Rig` and `open_game` use it unless they are given `bare=False`.
"""

import copy
from functools import cache

from msgspec.structs import replace

from game.core.definitions import Shelf
from game.systems.content.editions import own_content


def bare_shelves(content):
    shelves = {"relics": Shelf(content.relics.file), "feats": Shelf(content.feats.file)}
    shelves["feats"].update({key: feat for key, feat in content.feats.items() if not feat.relic})
    for name in ("races", "weapons", "armours"):
        shelves[name], own = copy.copy(getattr(content, name)), getattr(own_content(), name)
        for key, entry in shelves[name].items():
            if key in own and entry.traits == own[key].traits:
                inherited = sum(len(content.traits[trait].effects) for trait in entry.traits)
                shelves[name][key] = replace(entry, traits=(), effects=entry.effects[inherited:])
    return shelves


def bare_content(content=None):
    """Always the same object for the same content, which is the game's own unless one is given."""
    return _bared(content or own_content())


@cache
def _bared(content):
    if not content.relics and content is not own_content():
        return content
    bared = copy.copy(content)
    vars(bared).update(bare_shelves(content))
    return bared
