"""What a booklet and a bound PDF share: their pieces are leaves, with a page on either side."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress, repeat
from typing import Self

import shapely

from printkit.art.piece import Piece
from printkit.build.plan.kinds import Candidate, Description, Printable
from printkit.model.booklets import Booklet, BoundPdf
from printkit.model.frozen import frozen
from printkit.model.names import counted
from printkit.model.problems import Log
from printkit.scene.items import Group, put
from printkit.sheets.sheet import Sheet, WholePage


@frozen
class Leaf:
    piece: Piece
    pages: Sequence[WholePage]  # its front, and then its back if it has one


@frozen(eq=False)
class PrintablePages(Printable):
    content: Booklet | BoundPdf
    copies: int = 1
    is_kept: Sequence[bool] | None = None  # for each of its leaves, if only some are reprinted

    @abstractmethod
    def pages(self, log: Log) -> Sequence[WholePage]:
        """Every page, once. If they can't be drawn, that is logged and there are none."""

    @property
    def is_two_sided(self) -> bool:
        return self.options.duplex

    def times(self, copies: int) -> Self:
        return replace(self, copies=copies)

    def leaves(self, log: Log) -> list[Leaf]:
        """Each copy of the leaves that are wanted, one whole booklet after another."""
        wanted = [leaf for leaf in self._all_leaves(log) if self.options.wants(leaf.piece.name)]
        copies = wanted * self.copies
        return copies if self.is_kept is None else list(compress(copies, self.is_kept))

    def _all_leaves(self, log: Log) -> Iterator[Leaf]:
        pages, step = self.pages(log), 2 if self.is_two_sided else 1
        for start in range(0, len(pages), step):
            front, *behind = sides = pages[start : start + step]
            name = self.content.name
            if len(pages) > step:
                name += f", pages {start + 1}–{start + 2}" if behind else f", page {start + 1}"
            # A back is turned over about the piece's origin, and so lies to the left of it.
            back = put([behind[0].drawing], -front.size[0]) if behind else None
            yield Leaf(
                Piece.drawn(name, shapely.box(0, 0, *front.size), front.drawing, back), sides
            )

    def whole_sheets(self, log: Log) -> list[Sheet]:
        """A sheet for each leaf, with nothing to cut."""
        sheets = []
        for leaf in self.leaves(log):
            front, *behind = leaf.pages
            blank = WholePage(Group(()), front.size, front.number + 1)
            page = replace(front, leaf=leaf.piece, overleaf=behind[0] if behind else blank)
            sheets.append(Sheet("", (), page=page))
        return sheets

    def counts(self) -> Counter[str]:
        return Counter(leaf.piece.name for leaf in self.leaves(Log()))

    def pieces(self, log: Log) -> list[Piece]:
        return [leaf.piece for leaf in self.leaves(log)]

    def piles(self) -> Iterator[str]:
        return repeat(self.content.name)

    def in_words(self, sheets: Sequence[Sheet]) -> Description:
        return Description(self._count_in_words(sheets), "Nothing to cut.", "paper")

    def _count_in_words(self, sheets: Sequence[Sheet]) -> str:
        """Such as "8 pages", or "4 copies of 1 page"."""
        printed = Counter(piece.name for sheet in sheets for piece in sheet.fronts)
        sides = {leaf.piece.name: len(leaf.pages) for leaf in self._all_leaves(Log())}
        pages = counted(sum(sides.get(name, 0) for name in printed), "page")
        copies = max(printed.values(), default=0)
        return f"{copies} copies of {pages}" if copies > 1 else pages

    def showpieces(self, sheets: Sequence[Sheet]) -> list[Piece]:
        return super().showpieces(sheets)[:1] if self.is_cut else []

    def candidates(self) -> list[Candidate]:
        """A leaf is picked by a page's number, by a heading on it, or with its whole booklet."""
        return [
            Candidate(leaf.piece.name, [{}], page.number, (self.content.name, *page.headings))
            for leaf in self._all_leaves(Log())
            for page in leaf.pages
        ]

    def keeping(self, pieces: Sequence[Piece], is_kept: Sequence[bool]) -> Self:
        return replace(self, is_kept=is_kept)

    def names(self) -> list[str]:
        return [self.content.name]
