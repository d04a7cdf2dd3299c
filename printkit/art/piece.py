"""A piece: a tile, a token, a card or a box to cut out, with its outline and its art."""

from collections.abc import Callable
from functools import cached_property

from shapely import Polygon, affinity

from printkit.art.lattice import Grid
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex, Tops
from printkit.model.lengths import Pair
from printkit.scene.items import Group
from printkit.scene.paths import Point

Fold = tuple[Point, Point]


@frozen(eq=False)
class Piece:
    """Its origin is a tile's hex [0, 0], a token's middle, or a card's top left.

    Painting can't fail, and waits until a page needs it: checks and nesting need only the outline.
    """

    name: str
    outline: Polygon
    paint: Callable[[], Group]
    hexes: tuple[Hex, ...] = ()
    paint_back: Callable[[], Group] = lambda: Group(())
    folds: tuple[Fold, ...] = ()
    tops: Tops = "pointed"  # of its hexes, as it is drawn
    token_of: str = ""  # the property, if it is a tile set's loose token
    is_board: bool = False  # or one sheet's part of a board
    ground: str = ""  # a counter's background colour, by which it is put in a strip

    @classmethod
    def drawn(cls, name: str, outline: Polygon, front: Group, back: Group | None) -> "Piece":
        """A piece whose art is already painted."""
        return cls(name, outline, lambda: front, paint_back=lambda: back or Group(()))

    @property
    def is_card(self) -> bool:
        """Whether it is neither a tile nor a board. So a counter or a token counts as a card."""
        return not (self.hexes or self.is_board)

    @property
    def size(self) -> Pair:
        """The width and height of its outline."""
        left, top, right, bottom = self.outline.bounds
        return right - left, bottom - top

    @cached_property
    def drawing(self) -> Group:
        """The piece's art, with its bleed."""
        return self.paint()

    @cached_property
    def back(self) -> "Piece":
        """The piece turned over from left to right, about its origin."""
        outline = affinity.scale(self.outline, -1, 1, origin=(0, 0))
        hexes = tuple(map(Grid(1, self.tops).mirrored, self.hexes))
        return Piece(
            self.name, outline, self.paint_back, hexes, tops=self.tops, is_board=self.is_board
        )
