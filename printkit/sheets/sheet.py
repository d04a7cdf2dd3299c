"""A sheet of paper and the pieces laid on it."""

from dataclasses import dataclass

import shapely
from shapely import Polygon, affinity

from printkit.art.piece import Piece
from printkit.scene.items import IDENTITY, Group, Item, Matrix, placement
from printkit.scene.paths import Path

FOOTER_HEIGHT = 7.0
MARK_SIZE = 4.0  # a registration mark's
MARK_ROOM = MARK_SIZE + 2
MARK_CLEAR = 1.0  # the least white paper round a mark


@dataclass(frozen=True)
class Area:
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Paper:
    size: tuple[float, float]
    margin: float
    footer_height: float = FOOTER_HEIGHT
    # Room for registration marks: at both ends of the footer, and at the edge across from it.
    inset: float = 0
    head: float = 0
    side_footer: bool = False  # the footer runs up the right side

    @property
    def area(self) -> Area:
        """Where pieces may go: inside the margins and clear of the footer."""
        width, height = (side - 2 * self.margin for side in self.size)
        if self.side_footer:
            width -= self.footer_height + self.head
            return Area(self.margin + self.head, self.margin, width, height)
        return Area(
            self.margin, self.margin + self.head, width, height - self.footer_height - self.head
        )

    def __str__(self) -> str:
        return "{:g} × {:g} mm paper".format(*self.size)


@dataclass(frozen=True)
class Laid:
    """A piece turned clockwise by degrees about its origin, with that origin at x, y."""

    piece: Piece
    x: float
    y: float
    turn: float = 0
    clip: Path | None = None  # in the piece's own coordinates
    back: bool = False
    part: tuple[int, int] | None = None  # which of how many, where `clip` splits the piece

    @property
    def outline(self) -> Polygon:
        return _moved(self.piece.outline, placement(self.x, self.y, self.turn))

    @property
    def drawing(self) -> Group:
        return Group((self.piece.drawing,), placement(self.x, self.y, self.turn), self.clip)


@dataclass(frozen=True)
class Sheet:
    """One side of a sheet. `matrix` moves all that is on it, the footer too."""

    section: str
    pieces: tuple[Laid, ...]
    marks: tuple[Item, ...] = ()
    back: bool = False
    matrix: Matrix = IDENTITY
    registration: tuple[Polygon, ...] = ()
    own_size: tuple[float, float] | None = None  # for one piece alone, with no footer
    side_footer: bool = False  # up the right side, and on a back down the left
    front_marks: tuple[Item, ...] = ()  # so near the pieces that a drifting back would show them

    @property
    def fronts(self) -> list[Piece]:
        """The pieces that are face up here. One that is split counts once, by its first part."""
        face_up = (each for each in self.pieces if not (self.back or each.back))
        return [each.piece for each in face_up if not each.part or each.part[0] == 1]

    def outlines(self, laid: Laid) -> list[Polygon]:
        """The piece's cut lines on the page. One part of a split piece may come in several bits."""
        shape = laid.piece.outline
        if not (laid.part and laid.clip):
            return [_moved(laid.outline, self.matrix)]
        window = Polygon([corner for _, corner in laid.clip if corner])
        bits = (bit for bit in shapely.get_parts(shape.intersection(window)) if bit.area)
        return [
            _moved(_moved(bit, placement(laid.x, laid.y, laid.turn)), self.matrix) for bit in bits
        ]


def _moved(shape: Polygon, matrix: Matrix) -> Polygon:
    a, b, c, d, x, y = matrix
    return shape if matrix == IDENTITY else affinity.affine_transform(shape, (a, c, b, d, x, y))
