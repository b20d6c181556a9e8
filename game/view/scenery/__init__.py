"""The places of the game. `python -m tools.scenery` paints them; this package loads and animates them."""

from game.view.scenery.atlas import REGIONS
from game.view.scenery.backdrops import (
    BookBackdrop,
    EndingBackdrop,
    MenuBackdrop,
    StageBackdrop,
    TitleBackdrop,
    draw_desk,
)
from game.view.scenery.chamber import DOOR_SPOTS, FEATURE_SPOT, HERO_SPOT, Chamber
from game.view.scenery.room_picture import RoomPicture

__all__ = [
    "DOOR_SPOTS",
    "FEATURE_SPOT",
    "HERO_SPOT",
    "REGIONS",
    "BookBackdrop",
    "Chamber",
    "EndingBackdrop",
    "MenuBackdrop",
    "RoomPicture",
    "StageBackdrop",
    "TitleBackdrop",
    "draw_desk",
]
