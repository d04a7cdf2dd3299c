"""Both sides of every piece, as pages and as pixels, which a virtual table uses."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from PIL import Image as Pillow
from shapely import Polygon

from printkit.art.piece import Piece
from printkit.build.plan.kinds import Printable
from printkit.model.colours import BLACK
from printkit.model.problems import Log
from printkit.scene.fingerprints import Fingerprints
from printkit.scene.ink_saver import InkSaver
from printkit.scene.items import Group, Page, Shape, put
from printkit.scene.paths import from_geometry
from printkit.sheets.one_per_page import single_sheets, unmarked
from printkit.sheets.sheet import Sheet
from printkit.write.pdf import pdf_bytes
from printkit.write.png import Size, page_pictures

# In mm. Smoothing mixes in what lies just past an edge, which must be art rather than white.
RIM = 1.5
_PAGES_AT_ONCE = 50


@dataclass
class Design:
    """A piece and its copies. Each copy has a page for its front and one for its back."""

    fronts: list[Sheet] = field(default_factory=list)
    backs: list[Sheet] = field(default_factory=list)

    @property
    def piece(self) -> Piece:
        return self.fronts[0].pieces[0].piece

    @property
    def deck(self) -> str:
        """The name of the deck that a card is in."""
        return self.fronts[0].section

    @property
    def count(self) -> int:
        return len(self.fronts)


def lay_sides(printable: Printable, log: Log) -> list[Sheet]:
    """A page for each side of each copy, just as large as the piece."""
    pieces = printable.with_options(backs="long-edge", bleed=RIM).pieces(log)
    return [
        replace(sheet, section=pile)
        for piece, pile in zip(pieces, printable.piles(), strict=False)
        for sheet in single_sheets([piece], None, backs=True)
    ]


def designs_of(sheets: Sequence[Sheet]) -> list[Design]:
    """The pages that `lay_sides` made, with the copies of each piece together."""
    designs: dict[Piece, Design] = {}
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        design = designs.setdefault(front.pieces[0].piece, Design())
        design.fronts.append(front)
        design.backs.append(back)
    return list(designs.values())


class Rasteriser:
    """Renders one source's pieces as pixels."""

    def __init__(self, ink_saver: bool) -> None:
        self._saver = InkSaver() if ink_saver else None
        self._fingerprints = Fingerprints()

    def art(self, piece: Piece) -> Group:
        """The piece as it shows on a screen: without cut and fold lines, and running on past it."""
        drawing = unmarked(piece.drawing) if piece.is_card else piece.drawing
        return Group(self._saver([drawing])) if self._saver else drawing

    def fingerprint(self, piece: Piece) -> tuple[str, bytes]:
        """A value that is the same for sides which look the same."""
        return self._fingerprints.of(piece.drawing), piece.outline.wkb

    def pictures(
        self, shots: Sequence[tuple[Piece, Size]], rim: float = 0
    ) -> Iterator[Pillow.Image]:
        """Each piece's box, with `rim` mm round it, at a size in pixels. They come one by one."""
        for first in range(0, len(shots), _PAGES_AT_ONCE):
            batch = shots[first : first + _PAGES_AT_ONCE]
            pages = (_page(self.art(piece), piece.outline, rim) for piece, _ in batch)
            yield from page_pictures(pdf_bytes(pages, ""), [size for _, size in batch])


def stencil(outline: Polygon, size: Size) -> Pillow.Image:
    """How much of each pixel of its box the outline covers."""
    page = _page(Group((Shape(from_geometry(outline), BLACK),)), outline, 0)
    (picture,) = page_pictures(pdf_bytes([page], ""), [size])
    return picture.convert("L").point(range(255, -1, -1))


def _page(art: Group, outline: Polygon, rim: float) -> Page:
    left, top, right, bottom = outline.bounds
    size = right - left + 2 * rim, bottom - top + 2 * rim
    return Page(size, (put([art], rim - left, rim - top),), "Piece")


def pixels(size: tuple[float, float], per_mm: float) -> Size:
    return max(1, round(size[0] * per_mm)), max(1, round(size[1] * per_mm))


def as_png(picture: Pillow.Image, dpi: float = 72) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()


def as_jpeg(picture: Pillow.Image) -> bytes:
    """JPEG, since every player downloads it. No subsampling keeps coloured text sharp."""
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()
