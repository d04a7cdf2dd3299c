"""Something to cut out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from shapely import Polygon

from printkit.model.hexes import Hex
from printkit.scene.items import Group


@dataclass(frozen=True, eq=False)
class Piece:
    """A tile's origin is its hex [0, 0], a card's its top left.

    Painting can't fail, and waits until a page needs it: checks and nesting need only the outline.
    """

    name: str
    outline: Polygon
    paint: Callable[[], Group]
    hexes: tuple[Hex, ...] = ()

    @cached_property
    def drawing(self) -> Group:
        """With its bleed."""
        return self.paint()
