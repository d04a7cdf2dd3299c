"""Pages that are halves, quarters or eighths of the paper, such as A5 on A4.

They fill the sheet to its edges, and so are true to size. Their own margins keep the ink within a
printer's reach, and there is no room for crop marks or a footer.
"""

from collections.abc import Sequence

from printkit.art.piece import Piece
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.scene.items import Group, Shape, put
from printkit.scene.paths import joined, line
from printkit.sheets.sheet import Laid, Paper, Sheet

_SLACK = 2.0  # in mm. Each A size is rounded down, so two of them fall short of the next.
_SMALLEST = 100.0  # a smaller page can't spare the margin that a printer needs
_CUT_COLOUR = "#77777d"


@frozen
class Division:
    paper: Paper
    page: Pair
    columns: int
    rows: int
    turned: bool

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def sheets(self, pages: Sequence[Piece], stamp: Group) -> list[Sheet]:
        """`stamp` is drawn over each page."""
        starts = range(0, len(pages), self.capacity)
        return [self._sheet(pages[start : start + self.capacity], stamp) for start in starts]

    def _sheet(self, pages: Sequence[Piece], stamp: Group) -> Sheet:
        laid = tuple(self._laid(page, index) for index, page in enumerate(pages))
        stamps = (put([stamp], each.x, each.y, each.turn) for each in laid)
        return Sheet("", laid, front_marks=(*self._cuts(), *stamps), has_footer=False)

    def _laid(self, page: Piece, index: int) -> Laid:
        across, down = self.paper.size[0] / self.columns, self.paper.size[1] / self.rows
        width, height = self.page
        if self.turned:
            column, row = divmod(index, self.rows)
            x = (self.columns - column - 0.5) * across + height / 2
            return Laid(page, x, (row + 0.5) * down - width / 2, 90)
        row, column = divmod(index, self.columns)
        return Laid(page, (column + 0.5) * across - width / 2, (row + 0.5) * down - height / 2)

    def _cuts(self) -> list[Shape]:
        (width, height), margin = self.paper.size, self.paper.margin
        xs = (width * n / self.columns for n in range(1, self.columns))
        ys = (height * n / self.rows for n in range(1, self.rows))
        cuts = [line((x, margin), (x, height - margin)) for x in xs]
        cuts += [line((margin, y), (width - margin, y)) for y in ys]
        dashes = Shape(joined(cuts), stroke=_CUT_COLOUR, width=0.15, dash=(2, 2), sharp=True)
        return [dashes] if cuts else []


def division_of(paper: Paper, page: Pair) -> Division | None:
    """None unless a whole number of such pages just fills the paper."""
    for turned, cell in ((False, page), (True, page[::-1])):
        counts = [int((whole + 0.1) // side) for whole, side in zip(paper.size, cell, strict=True)]
        spare = (whole - n * side for whole, n, side in zip(paper.size, counts, cell, strict=True))
        if min(page) >= _SMALLEST and max(spare) <= _SLACK:
            return Division(paper, page, counts[0], counts[1], turned)
    return None
