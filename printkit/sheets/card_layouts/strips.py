"""Counters in strips, with one cut between neighbours, and a gutter only where the colour changes.

A cut or a back that is a little off then shows none of another side's colour.
"""

from collections.abc import Iterator, Sequence

from printkit.art.piece import Piece
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.sheets.card_layouts.grid import CardGrid, Cell


@frozen
class Strips(CardGrid):
    """One sheet of them. A gutter takes a row's number, so that no two counters meet across it."""

    cells: tuple[Cell, ...] = ()
    tops: tuple[float, ...] = ()  # of each row

    @property
    def capacity(self) -> int:
        return len(self.cells)

    def corner(self, column: int, row: int) -> Pair:
        return super().corner(column, 0)[0], self.tops[row]

    def _cells(self) -> list[Cell]:
        return list(self.cells)

    def _cuts(self, starts: list[float], length: float) -> list[float]:
        return sorted({round(start + way, 6) for start in starts for way in (0, length)})


def by_colour(counters: Sequence[Piece]) -> list[list[Piece]]:
    """The counters of each colour, in their order."""
    groups: dict[str, list[Piece]] = {}
    for counter in counters:
        groups.setdefault(counter.ground, []).append(counter)
    return list(groups.values())


def in_strips(
    groups: Sequence[Sequence[Piece]], grid: CardGrid
) -> Iterator[tuple[list[Piece], Strips]]:
    """Each sheet's counters and their layout, with the columns of an upright grid of no gaps."""
    columns, height = grid.shape[0], grid.card[1]
    first, last = grid.corner(0, 0)[1], grid.area.bottom - grid.rim - height + 1e-6
    counters: list[Piece] = []
    cells: list[Cell] = []
    tops: list[float] = []

    def sheet() -> tuple[list[Piece], Strips]:
        strips = Strips(
            grid.area, grid.card, False, grid.bleed, 0, grid.rim, True, tuple(cells), tuple(tops)
        )
        return counters, strips

    for group in groups:
        for start in range(0, len(group), columns):
            gutter = 2 * grid.bleed if tops and not start else 0
            top = tops[-1] + height + gutter if tops else first
            if tops and top > last:
                yield sheet()
                counters, cells, tops, top = [], [], [], first
            elif gutter:
                tops.append(top)
            strip = group[start : start + columns]
            cells += ((column, len(tops)) for column in range(len(strip)))
            counters += strip
            tops.append(top)
    yield sheet()
