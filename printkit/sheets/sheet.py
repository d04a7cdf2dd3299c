"""A sheet of paper and the pieces laid on it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import shapely
from shapely import Polygon

from printkit.art.lattice import grown
from printkit.art.piece import Fold, Piece
from printkit.model.frozen import frozen
from printkit.scene.geometry import transformed
from printkit.scene.items import IDENTITY, Group, Item, Matrix, apply, placement
from printkit.scene.paths import Path

if TYPE_CHECKING:
    from printkit.model.booklets import BoundPage

FOOTER_HEIGHT = 7.0
MARK_SIZE = 4.0  # a registration mark's
MARK_ROOM = MARK_SIZE + 2
MARK_CLEAR = 1.0  # the least white paper round a mark


@frozen
class Area:
    x: float
    y: float
    width: float
    height: float
    clear: tuple["Area", ...] = ()  # parts of its corners that neither a piece nor its bleed enters

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def box(self) -> Polygon:
        return shapely.box(self.x, self.y, self.right, self.bottom)

    def inset(self, by: float) -> "Area":
        """Smaller by that much on every side, or larger if it is negative."""
        return Area(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by, self.clear)

    def within(self, other: "Area") -> "Area":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return replace(self, x=x, y=y, width=right - x, height=bottom - y)

    def is_clear_of(self, shape: Polygon) -> bool:
        return not any(each.box.intersects(shape) for each in self.clear)


@frozen
class Machine:
    """What a cutter that finds the print by its maker's marks asks of a sheet."""

    room: Area
    room_name: str  # for messages, where "on such paper" follows it
    marks: tuple[Polygon, ...] = ()  # to print in black
    remark: str = ""  # for the footer


@frozen
class Paper:
    size: tuple[float, float]
    margin: float
    footer_height: float = FOOTER_HEIGHT
    # Room for registration marks: at both ends of the footer, and at the edge across from it.
    inset: float = 0
    head: float = 0
    side_footer: bool = False  # the footer runs up the right side
    machine: Machine | None = None

    @property
    def area(self) -> Area:
        """Where pieces may go: inside the margins, clear of the footer, and in a cutter's reach."""
        return self.machine.room.within(self._printable) if self.machine else self._printable

    @property
    def room_name(self) -> str:
        return f"{self.machine.room_name} on {self}" if self.machine else str(self)

    @property
    def _printable(self) -> Area:
        width, height = (side - 2 * self.margin for side in self.size)
        if self.side_footer:
            width -= self.footer_height + self.head
            return Area(self.margin + self.head, self.margin, width, height)
        return Area(
            self.margin, self.margin + self.head, width, height - self.footer_height - self.head
        )

    def __str__(self) -> str:
        return "{:g} × {:g} mm paper".format(*self.size)


@frozen
class Spot:
    """Where a piece's origin goes, and how far the piece is turned clockwise."""

    x: float
    y: float
    turn: float


@frozen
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
        return transformed(self.piece.outline, placement(self.x, self.y, self.turn))

    @property
    def folds(self) -> list[Fold]:
        matrix = placement(self.x, self.y, self.turn)
        return [(apply(matrix, start), apply(matrix, end)) for start, end in self.piece.folds]

    @property
    def drawing(self) -> Group:
        return Group((self.piece.drawing,), placement(self.x, self.y, self.turn), self.clip)


@frozen
class WholePage:
    """A page of a booklet or of a bound PDF, which is read and not cut."""

    drawing: Group
    size: tuple[float, float]
    number: int
    headings: tuple[str, ...] = ()
    # Draws its foot, given the number to show. Neither that nor a version is a change to the page.
    foot: Callable[[int], Group] | None = None
    bound: "BoundPage | None" = None  # the drawing is then only a picture of this
    # Once it is on a sheet: that sheet as a piece, and the page for its other side.
    leaf: Piece | None = None
    overleaf: "WholePage | None" = None


@frozen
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
    creases: tuple[Fold, ...] = ()  # where the whole sheet folds
    machine: Machine | None = None  # the one that it is laid out for
    kerf: float = 0  # of its cut file
    page: WholePage | None = None  # in place of pieces
    has_footer: bool = True  # false where its pieces reach the paper's edges

    @property
    def cut_outlines(self) -> list[Polygon]:
        """Where the middle of a blade or a beam runs."""
        outlines = [laid.outline for laid in self.pieces]
        return [grown(each, self.kerf / 2) for each in outlines] if self.kerf else outlines

    @property
    def cut_extent(self) -> Area:
        left, top, right, bottom = map(float, shapely.total_bounds(self.cut_outlines))
        return Area(left, top, right - left, bottom - top)

    @property
    def fronts(self) -> list[Piece]:
        """The pieces that are face up here. One that is split counts once, by its first part."""
        if self.page and self.page.leaf:
            return [self.page.leaf]
        face_up = (each for each in self.pieces if not (self.back or each.back))
        return [each.piece for each in face_up if not each.part or each.part[0] == 1]

    def outlines(self, laid: Laid) -> list[Polygon]:
        """The piece's cut lines on the page. One part of a split piece may come in several bits."""
        shape = laid.piece.outline
        if not (laid.part and laid.clip):
            return [transformed(bit, self.matrix) for bit in shapely.get_parts(laid.outline)]
        window = Polygon([corner for _, corner in laid.clip if corner])
        bits = (bit for bit in shapely.get_parts(shape.intersection(window)) if bit.area)
        return [
            transformed(transformed(bit, placement(laid.x, laid.y, laid.turn)), self.matrix)
            for bit in bits
        ]
