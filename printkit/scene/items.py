"""What a scene is made of. Every writer shows exactly these."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Literal

from printkit.model.colours import Colour
from printkit.model.frozen import frozen
from printkit.scene.fonts.font import Word
from printkit.scene.paths import Path, Point

if TYPE_CHECKING:
    from shapely import Polygon

    from printkit.model.booklets import BoundPage

# (a, b, c, d, e, f) takes x, y to a·x + c·y + e, b·x + d·y + f, as in PDF and SVG.
Matrix = tuple[float, float, float, float, float, float]
# What becomes of a shape when ink is saved: only its outline stays; it stays as a white panel
# that hides what is behind it; it is dropped; it is drawn dark; or, as the halo of letters that
# turn dark, it turns white.
Saving = Literal["outline", "panel", "drop", "dark", "halo"]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_WIDTH = attrgetter("width")


@frozen
class Gradient:
    """Evenly spaced colours from `start` to `end`: along the line, or in circles about `start`."""

    colours: tuple[Colour, ...]
    start: Point
    end: Point
    radial: bool = False


@frozen(eq=False, slots=True)
class Shape:
    path: Path
    fill: Colour | Gradient | None = None
    stroke: Colour | None = None
    width: float = 0.2
    opacity: float = 1
    dash: tuple[float, ...] = ()
    sharp: bool = False  # mitred corners and square-cut ends, rather than round ones
    saving: Saving = "outline"


@frozen(eq=False, slots=True)
class Text:
    """Words of one font on one baseline; `size` is the em in mm."""

    words: tuple[Word, ...]
    x: float
    y: float
    size: float
    colour: Colour

    @property
    def width(self) -> float:
        return self.size * sum(map(_WIDTH, self.words))

    @property
    def text(self) -> str:
        """In the order typed. The words are in the order seen, and all run one way."""
        words = self.words[::-1] if self.words and self.words[0].level % 2 else self.words
        return "".join(word.text for word in words)


@frozen(eq=False, slots=True)
class Image:
    """A PNG or JPEG stretched over a box. `source` is its data, or a function that fetches that."""

    source: bytes | Callable[[], bytes]
    x: float
    y: float
    width: float
    height: float

    @property
    def data(self) -> bytes:
        return self.source if isinstance(self.source, bytes) else self.source()


@frozen
class CardFace:
    """The side of a piece that a template is drawn on."""

    cut: Polygon
    on_paper: bool = True  # rather than on other art
    marks: tuple[Item, ...] = ()  # those of its items that show where to cut and fold
    fold_marks: tuple[Item, ...] = ()  # in their place, where a machine makes the cut


@frozen(eq=False, slots=True)
class Group:
    """Items that are moved and clipped together. `clip` is in their own coordinates."""

    items: Sequence[Item]  # a tuple, or a LazyItems
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    reusable: bool = False  # stored once in a file, however often it shows
    solid: bool = False  # keeps its colours when ink is saved
    ink_saving: Callable[[], Group] | None = None  # gives what shows in its place when ink is saved
    recolour: Callable[[Colour], Group] | None = None  # for an icon that takes the text's colour
    opacity: float = 1  # of the whole: its items still hide one another
    face: CardFace | None = None  # if its items are a template's boxes
    ready_made: bool = False  # built-in art among those, whose shapes say how to save their ink
    bounds: tuple[float, float, float, float] | None = None  # round all of it once moved, if known

    def beside(self, colour: Colour) -> Group:
        """The icon as it shows in text of that colour."""
        return self.recolour(colour) if self.recolour else self


Item = Shape | Text | Image | Group


@frozen
class Page:
    size: tuple[float, float]
    items: tuple[Item, ...]
    title: str
    bookmarks: tuple[str, ...] = ()
    trim: tuple[float, float, float, float] | None = None  # left, top, right and bottom
    bound: BoundPage | None = None  # a page of a user's PDF, which shows in place of any items


def placement(x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> Matrix:
    """The matrix that scales, then turns clockwise by degrees, then shifts."""
    cos = math.cos(math.radians(turn)) * scale
    sin = math.sin(math.radians(turn)) * scale
    return cos, sin, -sin, cos, x, y


def apply(matrix: Matrix, point: Point) -> Point:
    a, b, c, d, e, f = matrix
    return a * point[0] + c * point[1] + e, b * point[0] + d * point[1] + f


def chained(*steps: Matrix) -> Matrix:
    """The matrix that does what the steps do, one after the other."""
    total = IDENTITY
    for step in steps:
        turn = (*step[:4], 0, 0)
        total = (*apply(turn, total[:2]), *apply(turn, total[2:4]), *apply(step, total[4:]))
    return total


def put(
    items: Iterable[Item], x: float = 0, y: float = 0, turn: float = 0, scale: float = 1
) -> Group:
    """The items scaled, turned clockwise by degrees, and moved so that their origin is at x, y."""
    return Group(tuple(items), placement(x, y, turn, scale))


@lru_cache(maxsize=256)
def put_shared(art: Group, x: float, y: float) -> Group:
    """One group for all the cards that have the art in this place, so that it is checked once."""
    return put([art], x, y)


def clipped(items: Iterable[Item], clip: Path) -> Group:
    return Group(tuple(items), clip=clip)


def faded(items: Iterable[Item], opacity: float) -> list[Item]:
    """The items as one see-through layer."""
    items = tuple(items)
    return [Group(items, opacity=opacity)] if items and opacity < 1 else list(items)


def reusable(items: Iterable[Item], solid: bool = False) -> Group:
    return Group(tuple(items), reusable=True, solid=solid)


def only_to_save_ink(*items: Item) -> Group:
    """Lines that show only with the ink saver, where they stand for a colour."""
    return Group((), ink_saving=lambda: Group(items))


def leaves(items: Iterable[Item]) -> Iterator[Shape | Text | Image]:
    """The items that are not groups, however deep, without their groups' matrices."""
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items)
        else:
            yield item
