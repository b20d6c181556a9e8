"""The four attributes, and the stats that derive from them."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

STAT_PER_POINT = 10

Count = Annotated[int, Meta(ge=0, le=999)]
MOST_TALLIED = 10**9
Tallied = Annotated[int, Meta(ge=0, le=MOST_TALLIED)]
"""What play adds up, and so may go far past any figure of the content's."""
Percent = Annotated[int, Meta(ge=0, le=999)]
AttributeValue = Annotated[int, Meta(ge=1, le=99)]


class Attribute(StrEnum):
    STR = "str"
    DEX = "dex"
    CON = "con"
    INT = "int"


class Stat(StrEnum):
    STRENGTH = "strength"
    AGILITY = "agility"
    INTELLECT = "intellect"
    PHYSICAL_DEFENCE = "physical_defence"
    MAGIC_DEFENCE = "magic_defence"


Attributes = Annotated[dict[Attribute, AttributeValue], Meta(min_length=len(Attribute))]

SOURCE_OF_STAT = {
    Stat.STRENGTH: Attribute.STR,
    Stat.AGILITY: Attribute.DEX,
    Stat.INTELLECT: Attribute.INT,
    Stat.PHYSICAL_DEFENCE: Attribute.CON,
    Stat.MAGIC_DEFENCE: Attribute.INT,
}
DEFENCES = frozenset({Stat.PHYSICAL_DEFENCE, Stat.MAGIC_DEFENCE})
