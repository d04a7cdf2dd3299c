"""Choosing how the cards or tokens of one deck lie, so as to use little paper and cut easily.

One pattern is repeated on every sheet: of those that get the most on it, the easiest to cut.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

import shapely
from shapely import Polygon

from printkit.art.piece import Piece
from printkit.model.cards import is_counter
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.sheets.backs import halves, with_folded_backs
from printkit.sheets.card_layouts.for_cutter import CutterLayout, cutter_layout
from printkit.sheets.card_layouts.grid import SHORTEST_MARK, CardGrid, best_grid
from printkit.sheets.card_layouts.rows import Rows, close_rows
from printkit.sheets.card_layouts.strips import by_colour, in_strips
from printkit.sheets.footer import footer_places
from printkit.sheets.sheet import Area, Paper, Sheet

_MOST_TRIMMED = 0.5  # what the bleed round a grid may lose, so that a wide one stays wide
_LINE_ROOM = 0.5  # on either side of a printed cut line, even with no bleed
_SCISSORS = 2.0  # of white paper between the bleeds, in a roomy grid

Layout = CardGrid | Rows | CutterLayout
Arranger = Callable[[Area], Layout]


@frozen
class Run:
    """Pieces that fill sheet after sheet in one layout."""

    pieces: Sequence[Piece]
    layout: Layout
    paper: Paper
    room: Area  # the paper's area, or the half of it on one side of a fold

    @property
    def sheet_count(self) -> int:
        return ceil(len(self.pieces) / self.layout.capacity)

    def sheets(self, section: str) -> list[Sheet]:
        sheets = []
        for start in range(0, len(self.pieces), self.layout.capacity):
            sheet = self.layout.sheet(self.pieces[start : start + self.layout.capacity])
            sheet = replace(sheet, section=section, side_footer=self.paper.side_footer)
            if self.room != self.paper.area:
                sheet = with_folded_backs(sheet, self.room, self.paper.area)
            sheets.append(sheet)
        return sheets


@frozen
class Packer:
    """Chooses the layouts for one deck's pieces on one paper."""

    card: Pair  # the size of every piece, within which its outline lies
    paper: Paper
    bleed: float
    gap: float | None  # the one asked for
    kerf: float
    fold: bool
    roomy: bool = False  # leave white paper between the pieces, unless that costs a sheet

    def pack(self, pieces: Sequence[Piece]) -> list[Run]:
        """The pieces in order, or sorted by outline if that takes fewer sheets.

        There are no runs if a piece is too large for the paper.
        """
        groups = self._by_outline(pieces)
        plans = [[self._run(pieces)]]
        if len(groups) > 1:
            apart = [self._run(group) for group in groups]
            plans += [apart, self._sharing_last_sheets(apart)]
        possible = [list(filter(None, plan)) for plan in plans if all(plan)]
        best = min(possible, key=_sheet_count, default=[])
        return self._in_strips(best[0]) if len(best) == 1 and is_counter(self.card) else best

    def _in_strips(self, run: Run) -> list[Run]:
        """Counters of one colour lie together, and apart from others unless that costs a sheet."""
        grid, groups = run.layout, by_colour(run.pieces)
        if not isinstance(grid, CardGrid) or grid.gap or self.gap is not None or len(groups) == 1:
            return [run]
        upright = replace(grid, turned=False)
        sheets = in_strips(groups, upright) if upright.capacity else ()
        apart = [replace(run, pieces=pieces, layout=strips) for pieces, strips in sheets]
        if 0 < len(apart) <= run.sheet_count:
            return apart
        return [replace(run, pieces=[counter for group in groups for counter in group])]

    def _by_outline(self, pieces: Sequence[Piece]) -> list[list[Piece]]:
        """The pieces of each outline. All those that straight cuts free count as one."""
        outlines = _outlines(pieces)
        if len(outlines) == 1:
            return [list(pieces)]
        keys = {each: None if self._is_boxy(each) else each for each in outlines}
        groups: dict[Polygon | None, list[Piece]] = {}
        for piece in pieces:
            groups.setdefault(keys[piece.outline], []).append(piece)
        return list(groups.values())

    def _sharing_last_sheets(self, runs: Sequence[Run | None]) -> list[Run | None]:
        """Each run's full sheets, and then the pieces that are left over from all of them."""
        full: list[Run | None] = []
        left_over: list[Piece] = []
        for run in runs:
            if not run:
                return [None]
            end = len(run.pieces) - len(run.pieces) % run.layout.capacity
            full.append(replace(run, pieces=run.pieces[:end]))
            left_over += run.pieces[end:]
        return [*full, self._run(left_over)] if left_over else full

    def _run(self, pieces: Sequence[Piece]) -> Run | None:
        """The first layout that gets the most of these pieces on a sheet, if any fits one."""
        runs = [
            self._in_best_room(pieces, arrange, paper)
            for arrange in self._arrangers(_outlines(pieces), len(pieces))
            for paper in footer_places(self.paper)
        ]
        best = max(runs, key=lambda run: min(run.layout.capacity, len(pieces)))
        if not best.layout.capacity:
            return None
        if self.gap is None and (self.roomy or self.kerf) and not self.paper.machine:
            roomy = self._in_best_room(pieces, self._roomy_grid, self.paper)
            if roomy.layout.capacity and roomy.sheet_count <= best.sheet_count:
                return roomy
        return best

    def _in_best_room(self, pieces: Sequence[Piece], arrange: Arranger, paper: Paper) -> Run:
        rooms = halves(paper.area) if self.fold else [paper.area]
        runs = (Run(pieces, arrange(room), paper, room) for room in rooms)
        return max(runs, key=lambda run: run.layout.capacity)

    def _arrangers(self, outlines: Sequence[Polygon], count: int) -> list[Arranger]:
        """The layouts that suit these outlines, the easiest to cut first."""
        boxy = [self._is_boxy(outline) for outline in outlines]
        # A beam with a width can't share a cut: it would shave the neighbour.
        if self.gap is not None:
            gap = max(self.gap, self.kerf)
        elif all(boxy) and not (self.kerf or self.paper.machine):
            gap = 0
        else:
            gap = 2 * max(self.bleed, self.kerf, _LINE_ROOM)
        if self.paper.machine:
            # Crop marks would mislead its scanner, so there are none to leave room for.
            return [
                partial(
                    cutter_layout,
                    _hull(outlines),
                    bleed=self.bleed,
                    gap=gap,
                    rim=self._rim,
                    wanted=count,
                )
            ]
        return self._grids(gap) if any(boxy) else self._rows(outlines, gap)

    def _grids(self, gap: float) -> list[Arranger]:
        """Grids to try: with crop marks beyond the bleed, then across a bleed that is trimmed."""
        # Cards are laid apart for the sake of their bleed, and so keep all of it.
        kept = self.bleed if gap else self.bleed - _MOST_TRIMMED
        rims = self.bleed + SHORTEST_MARK, max(kept, SHORTEST_MARK, self.kerf)
        return [partial(best_grid, self.card, bleed=self.bleed, gap=gap, rim=rim) for rim in rims]

    def _rows(self, outlines: Sequence[Polygon], gap: float) -> list[Arranger]:
        rows = partial(close_rows, _hull(outlines), bleed=self.bleed, gap=gap, rim=self._rim)
        arrangers: list[Arranger] = [partial(rows, staggered=each) for each in (False, True)]
        # It may hold the most where sharp corners have a long bleed.
        return [*arrangers, self._roomy_grid] if self.gap is None else arrangers

    @property
    def _rim(self) -> float:
        return max(self.bleed, self.kerf, _LINE_ROOM)

    def _roomy_grid(self, area: Area) -> Layout:
        gap, rim = 2 * self.bleed + _SCISSORS, self.bleed + SHORTEST_MARK
        return best_grid(self.card, area, self.bleed, gap, rim, marked=False)

    def _is_boxy(self, outline: Polygon) -> bool:
        """Whether it is the whole card, but perhaps for its corners."""
        if outline.convex_hull.area - outline.area > 1e-6:
            return False
        corners = shapely.get_coordinates(outline)[:-1]
        on_sides = (
            abs(corners[:, axis] - at) < 1e-6 for axis in (0, 1) for at in (0, self.card[axis])
        )
        return all(on_side.sum() >= 2 for on_side in on_sides)


def _sheet_count(runs: Sequence[Run]) -> int:
    return sum(run.sheet_count for run in runs)


def _hull(outlines: Sequence[Polygon]) -> Polygon:
    return Polygon(shapely.get_coordinates(shapely.MultiPolygon(outlines).convex_hull))


def _outlines(pieces: Sequence[Piece]) -> list[Polygon]:
    """Each different outline, once."""
    # Hashing a polygon is slow, and most pieces share the very same one.
    return list(dict.fromkeys({id(piece.outline): piece.outline for piece in pieces}.values()))
