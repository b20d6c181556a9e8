"""The places of the game. `python -m tools.assets.scenery` paints them; here they are animated."""

from game.view.scenery.atlas import REGIONS
from game.view.scenery.backdrops import (
    BookBackdrop,
    EndingBackdrop,
    LandingBackdrop,
    MenuBackdrop,
    StageBackdrop,
    TitleBackdrop,
    draw_desk,
)
from game.view.scenery.room_picture import RoomPicture

__all__ = [
    "REGIONS",
    "BookBackdrop",
    "EndingBackdrop",
    "LandingBackdrop",
    "MenuBackdrop",
    "RoomPicture",
    "StageBackdrop",
    "TitleBackdrop",
    "draw_desk",
]
