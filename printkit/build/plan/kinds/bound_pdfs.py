"""How a user's PDF is built: each page as it is, on a sheet of its own size."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Self

from printkit.build.plan.kinds import Description
from printkit.build.plan.kinds.paged import PrintablePages
from printkit.model.assets import Asset
from printkit.model.booklets import BoundPage, BoundPdf
from printkit.model.frozen import frozen
from printkit.model.lengths import PRINT_DPI
from printkit.model.problems import Log, Mention, Problem
from printkit.scene.items import Group, Image
from printkit.sheets.sheet import Paper, Sheet, WholePage
from printkit.write.png import bound_page_png

# A page is compared by how it looks, since a PDF that is exported again has new bytes throughout.
_DPI_TO_COMPARE = 72
_SAME_PAPER = 2.0  # in mm


@frozen(eq=False)
class PrintableBoundPdf(PrintablePages):
    content: BoundPdf
    dpi: float = PRINT_DPI  # of its pieces, which are pictures of its pages

    @property
    def is_cut(self) -> bool:
        return False

    def pages(self, log: Log) -> list[WholePage]:
        return [
            WholePage(self._picture(page), page.size, page.index + 1, bound=page)
            for page in self.content.pages
        ]

    def _picture(self, page: BoundPage) -> Group:
        return Group((Image(partial(bound_page_png, page, self.dpi), 0, 0, *page.size),))

    def pieces_alone(self, log: Log) -> Self:
        return replace(self, dpi=_DPI_TO_COMPARE)

    def fronts(self, paper: Paper, log: Log) -> list[Sheet]:
        return self.pieces_alone(log).whole_sheets(log)

    def remarks(self) -> Iterator[Problem]:
        name, place, paper = self.content.name, self.content.place, sorted(self.options.paper)
        for page in self.content.pages:
            if any(a > b + _SAME_PAPER for a, b in zip(sorted(page.size), paper, strict=True)):
                size = "{:.0f} × {:.0f} mm".format(*page.size)
                fact = f"Page {page.index + 1} of {name} is {size}, which doesn't fit the paper."
                remedy = "It keeps its size: print it by itself, shrunk to fit."
                yield Problem("other-paper", "note", fact, remedy, place)
                break
        if self.options.ink_saver:
            words = Mention("ink_saver"), f" doesn't change {name}, which is bound in as it is."
            yield Problem("bound-as-is", "note", words, "", place)

    def in_words(self, sheets: Sequence[Sheet]) -> Description:
        # What a user's own pages hold can't be known.
        return replace(super().in_words(sheets), cutting="As its own pages say.")

    def pictures(self) -> Iterator[Asset]:
        return iter(())
