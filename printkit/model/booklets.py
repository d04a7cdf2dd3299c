"""Rules and aids: a booklet written in Markdown, and a PDF that is bound in as it is.

Lengths are in mm.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field
from typing import ClassVar, Literal

from printkit.model.access import BUILT_INS_ONLY, Access
from printkit.model.assets import Asset, FontFamily
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.model.markup import Span
from printkit.model.problems import NOWHERE, Place


@frozen
class Paragraph:
    spans: tuple[Span, ...]
    place: Place
    # The pictures among its words, each under the name that its span has as an icon.
    pictures: tuple[tuple[str, Asset], ...] = ()

    @property
    def words(self) -> str:
        """Its text on one line, without its icons."""
        return " ".join("".join(span.text for span in self.spans if not span.icon).split())


@frozen
class Heading:
    text: Paragraph
    level: int  # 0 is the booklet's title, and 1 the largest heading under that


@frozen
class Figure:
    file: Asset
    caption: Paragraph


@frozen
class Figures:
    """Pictures that stand side by side, or one alone."""

    figures: tuple[Figure, ...]


@frozen
class ItemList:
    items: tuple[tuple[Block, ...], ...]
    first_number: int | None  # None if it has bullets
    place: Place


@frozen
class Quote:
    blocks: tuple[Block, ...]


@frozen
class Code:
    lines: tuple[str, ...]
    place: Place


@frozen
class Table:
    rows: tuple[tuple[Paragraph, ...], ...]  # the first is its header
    aligns: tuple[float | None, ...]  # for each column: 0 is left, 1 is right, and None its start
    place: Place


@frozen
class Divider:
    """A line across the text."""


@frozen
class PageBreak:
    """What follows starts a new page."""


Block = Paragraph | Heading | Figures | ItemList | Quote | Code | Table | Divider | PageBreak


def paragraphs_in(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    """Each stretch of words, however deep: headings, cells and captions too."""
    for block in all_blocks(blocks):
        match block:
            case Paragraph():
                yield block
            case Heading():
                yield block.text
            case Figures():
                yield from (figure.caption for figure in block.figures)
            case Table():
                yield from (cell for row in block.rows for cell in row)


def all_blocks(blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks, each followed by those inside it."""
    for block in blocks:
        yield block
        if isinstance(block, Quote):
            yield from all_blocks(block.blocks)
        elif isinstance(block, ItemList):
            yield from all_blocks(inner for item in block.items for inner in item)


@frozen
class GameStyle:
    """What a booklet takes from the other parts of its project."""

    heading_font: str = "fantasy"
    text_font: str = "sans"
    fonts: Mapping[str, FontFamily] = field(default_factory=dict)
    icons: Mapping[str, Asset] = field(default_factory=dict)


@frozen(eq=False)
class Booklet:
    kind: ClassVar[Literal["booklet"]] = "booklet"

    name: str
    blocks: tuple[Block, ...]
    size: Pair | None = None  # of its pages. None is the paper's.
    place: Place = NOWHERE
    access: Access = BUILT_INS_ONLY  # where its pictures may be
    prints_unknown_icons: bool = False  # as typed, even those that seem misspelt
    style: GameStyle = field(default_factory=GameStyle)
    version: str = ""
    credit: str = ""


@frozen(eq=False)
class BoundPage:
    data: bytes = field(repr=False)  # the whole file, with no password
    index: int
    size: Pair  # as it shows, and so after its rotation


@frozen(eq=False)
class BoundPdf:
    kind: ClassVar[Literal["pdf"]] = "pdf"

    name: str
    pages: tuple[BoundPage, ...]
    place: Place = NOWHERE
    credit: str = ""
