"""Something to cut out."""

from dataclasses import dataclass

from shapely import Polygon

from printkit.model.hexes import Hex
from printkit.scene.items import Group


@dataclass(frozen=True, eq=False)
class Piece:
    """`drawing` includes the bleed. A tile's origin is its hex [0, 0], a card's its top left."""

    name: str
    outline: Polygon
    drawing: Group
    hexes: tuple[Hex, ...] = ()
