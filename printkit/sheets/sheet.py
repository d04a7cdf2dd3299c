"""A sheet of paper and the pieces laid on it."""

from dataclasses import dataclass

from shapely import Polygon, affinity

from printkit.art.piece import Piece
from printkit.scene.items import Group, Item, placement
from printkit.scene.paths import Path

FOOTER_HEIGHT = 7.0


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

    @property
    def area(self) -> Area:
        """Where pieces may go: inside the margins and above the footer."""
        width, height = (side - 2 * self.margin for side in self.size)
        return Area(self.margin, self.margin, width, height - self.footer_height)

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

    @property
    def outline(self) -> Polygon:
        a, b, c, d, x, y = placement(self.x, self.y, self.turn)
        return affinity.affine_transform(self.piece.outline, (a, c, b, d, x, y))

    @property
    def drawing(self) -> Group:
        return Group((self.piece.drawing,), placement(self.x, self.y, self.turn), self.clip)


@dataclass(frozen=True)
class Sheet:
    section: str
    pieces: tuple[Laid, ...]
    marks: tuple[Item, ...] = ()
