"""Gives each picture in a tab to the card in whose row it lies, and leaves out logos."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from statistics import median

from printkit.tables.cell_kinds import is_picture
from printkit.tables.heading_words import hinted_role
from printkit.tables.workbooks.cells import Cell
from printkit.tables.workbooks.tabs import Position, Tab

_OVERHANG = 1.5  # a picture is in a cell until it is this many times as large


class _Axis:
    """Where the rows lie, or the columns."""

    def __init__(self, sizes: Sequence[tuple[range, float]], usual: float) -> None:
        # Runs of one size: the first row of each, its distance from the top, and that size.
        self._runs = [(0, 0.0, usual)]
        for span, size in sorted(sizes, key=lambda each: each[0].start):
            if span.start >= self._runs[-1][0] and size > 0:
                self._runs.append((span.start, self._distance((span.start, 0)), size))
                self._runs.append((span.stop, self._distance((span.stop, 0)), usual))

    def holding(self, start: Position, end: Position) -> tuple[int, bool]:
        """The row that a picture belongs to, and whether it fits in it.

        That is the row of its middle. One that is too large hangs from the nearest top edge.
        """
        top, bottom = self._distance(start), self._distance(end)
        middle, size = self._at((top + bottom) / 2)
        if bottom - top <= size * _OVERHANG:
            return middle, True
        return self._at(top + self._at(top)[1] / 2)[0], False

    def _distance(self, spot: Position) -> float:
        index, offset = spot
        first, distance, size = self._runs[bisect_right(self._runs, index, key=lambda r: r[0]) - 1]
        return distance + (index - first) * size + offset

    def _at(self, distance: float) -> tuple[int, float]:
        """The row there, and its size."""
        after = bisect_right(self._runs, max(distance, 0), key=lambda run: run[1])
        first, start, size = self._runs[after - 1]
        return first + int(max(distance - start, 0) / size), size


def place_pictures(tab: Tab) -> list[int]:
    """Leaves the pictures in the table's rows as cells. Logos and banners are left out.

    Gives the columns of those that may as well be diagrams: a few large ones, beside the table.
    """
    if not tab.rows:
        return []
    # Titles above the table have fewer cells than its rows.
    usual = median(map(len, tab.rows.values()))
    top = min(row for row, cells in tab.rows.items() if len(cells) > usual / 2)
    _drop_logos(tab, top)
    return _place_floating(tab, top) if tab.floating else []


def _drop_logos(tab: Tab, top: int) -> None:
    for row in [row for row in tab.rows if row < top]:
        tab.rows[row] = {n: cell for n, cell in tab.rows[row].items() if not cell.is_picture}


def _place_floating(tab: Tab, top: int) -> list[int]:
    cards = sum(row > top for row in tab.rows)
    is_headed = any(hinted_role(cell.text) for cell in tab.rows[top].values())
    down, across = _Axis(tab.heights, tab.usual_height), _Axis(tab.widths, tab.usual_width)
    by_column: dict[int, dict[tuple[int, Cell], bool]] = defaultdict(dict)
    for picture in tab.floating:
        row, fits = down.holding(picture.top, picture.bottom)
        if row >= top and (fits or row in tab.rows):
            by_column[across.holding(picture.left, picture.right)[0]][row, picture.cell] = fits
    others: list[tuple[int, Cell]] = []
    loose: list[tuple[int, Cell]] = []
    for column, pictures in sorted(by_column.items()):
        heading = tab.rows[top].get(column, Cell("")).text
        rows = {row for row, _ in pictures if row > top}
        is_full = bool(rows) and len(rows) * 2 >= cards
        is_meant = hinted_role(heading) in ("image", "back") or (is_full and len(rows) > 1)
        covered = {row: tab.rows[row][column] for row in rows if column in tab.rows.get(row, ())}
        has_room = bool(heading) and len(covered) * 2 <= len(rows)
        is_sure = is_meant or is_full or any(pictures.values())
        for row, cell in pictures:
            if row == top:
                # With no header, the first row is a card like the rest.
                is_wanted = is_full and not has_room and not is_headed
            else:
                is_wanted = is_meant or row in tab.rows
            if not is_wanted or is_picture(covered.get(row, Cell("")).text):
                continue  # over a file's name, it is only a preview of that file
            if has_room and row in rows:
                rows.remove(row)
                tab.rows.setdefault(row, {})[column] = cell
            else:
                (others if is_sure else loose).append((row, cell))
    _add_in_new_columns(others, tab, top)
    return _add_in_new_columns(loose, tab, top)


def _add_in_new_columns(pictures: Sequence[tuple[int, Cell]], tab: Tab, top: int) -> list[int]:
    """Pictures dropped beside a table seldom line up, so each row's first goes in one column."""
    used = {column for row, cells in tab.rows.items() if row >= top for column in cells}
    free = (column for column in count(min(tab.rows[top])) if column not in used)
    columns: list[int] = []
    taken: dict[int, int] = defaultdict(int)
    for row, cell in pictures:
        if taken[row] == len(columns):
            columns.append(next(free))
        tab.rows.setdefault(row, {})[columns[taken[row]]] = cell
        taken[row] += 1
    return columns
