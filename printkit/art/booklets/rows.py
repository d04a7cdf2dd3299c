"""Rows: the strips that a booklet is cut into, between any two of which a column might end."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile
from typing import TYPE_CHECKING

from printkit.model.colours import Colour
from printkit.model.frozen import frozen
from printkit.scene.items import Item, Shape, put
from printkit.scene.paths import rectangle

if TYPE_CHECKING:
    from printkit.art.pictures.loading import Picture, Pictures
    from printkit.model.lengths import Rect

_BAR = 0.8  # the width of a panel's bar, in mm


@frozen(eq=False)
class Panel:
    """A tint behind some rows. It is padded at both ends, in each column that it runs into."""

    x: float
    width: float
    padding: float
    fill: Colour | None
    bar: Colour | None = None  # down the side on which its lines start
    is_mirrored: bool = False
    underline: Colour | None = None
    is_dark: bool = False

    def drawn(self, top: float, bottom: float) -> Iterator[Shape]:
        if self.fill:
            box = rectangle(self.x, top, self.width, bottom - top)
            yield Shape(box, self.fill, saving="drop")
        if self.bar:
            x = self.x + self.width - _BAR if self.is_mirrored else self.x
            yield Shape(rectangle(x, top, _BAR, bottom - top), self.bar, saving="dark")
        if self.underline:
            yield rule(self.x, bottom, self.width, self.underline, 0.35 if self.is_dark else 0.12)


def rule(x: float, y: float, width: float, colour: Colour, thickness: float) -> Shape:
    return Shape(rectangle(x, y - thickness, width, thickness), colour, saving="dark")


@frozen
class Row:
    """A line of text, a table's row or a picture, measured from its own top left."""

    height: float
    items: tuple[Item, ...] = ()
    pictures: tuple[tuple[Picture, Rect], ...] = ()  # resized only once the layout is settled
    baseline: float | None = None
    space: float = 0  # above it, unless it starts a column
    # How much it wants to stay with the next row: not at all, to look well, or to make sense.
    hold: int = 0
    panels: tuple[Panel, ...] = ()  # the outermost first
    header: tuple[Row, ...] = ()  # what is repeated above it if it starts a column
    may_shrink: bool = False  # rather than leave a gap at the foot of a column
    heading: str = ""  # for a bookmark


TO_LOOK_WELL, TO_MAKE_SENSE = 1, 2


def spaced(rows: Sequence[Row], space: float) -> list[Row]:
    """The rows, with at least that much space above the first."""
    return [replace(row, space=max(row.space, space)) for row in rows[:1]] + list(rows[1:])


def held(rows: Iterable[Row], hold: int = TO_LOOK_WELL) -> list[Row]:
    return [replace(row, hold=max(row.hold, hold)) for row in rows]


def kept_whole(rows: Sequence[Row], hold: int = TO_LOOK_WELL) -> list[Row]:
    return [*held(rows[:-1], hold), *rows[-1:]]


def without_strays(rows: Sequence[Row]) -> list[Row]:
    """The rows, held so that neither the first nor the last is left alone."""
    ends = {0, len(rows) - 2} if len(rows) > 1 else set()
    return [held([row])[0] if n in ends else row for n, row in enumerate(rows)]


def abreast(cells: Sequence[Sequence[Row]]) -> list[Row]:
    """The cells' first lines as one row, then their second lines, and so on."""
    rows = []
    for index in range(max(map(len, cells))):
        lines = [cell[index] for cell in cells if index < len(cell)]
        items = tuple(item for line in lines for item in line.items)
        pictures = tuple(picture for line in lines for picture in line.pictures)
        rows.append(Row(max(line.height for line in lines), items, pictures))
    return rows


def shrunk(row: Row, share: float) -> Row:
    """A row of pictures at that share of its size. Each stays over its caption."""
    pictures = tuple(
        (picture, (x + width * (1 - share) / 2, y * share, width * share, height * share))
        for picture, (x, y, width, height) in row.pictures
    )
    return replace(row, height=row.height * share, pictures=pictures)


def on_panel(rows: Iterable[Row], panel: Panel) -> list[Row]:
    return [
        replace(row, panels=(panel, *row.panels), header=tuple(on_panel(row.header, panel)))
        for row in rows
    ]


def _shared(above: Row | None, below: Row | None) -> int:
    pairs = zip(above.panels, below.panels, strict=False) if above and below else ()
    return len(list(takewhile(lambda pair: pair[0] is pair[1], pairs)))


def gap(above: Row | None, below: Row | None) -> float:
    """The room between two rows. None is the top or the foot of the column."""
    shared = _shared(above, below)
    ends = [panel for row in (above, below) if row for panel in row.panels[shared:]]
    return sum(panel.padding for panel in ends) + (below.space if above and below else 0)


def height_of(rows: Sequence[Row]) -> float:
    gaps = map(gap, [None, *rows], [*rows, None])
    return sum(gaps) + sum(row.height for row in rows)


def drawn(rows: Sequence[Row], pictures: Pictures) -> list[Item]:
    """The rows one under another, from y = 0, on their panels."""
    tops = []
    y = 0.0
    for above, row in zip([None, *rows], rows, strict=False):
        tops.append(y + gap(above, row))
        y = tops[-1] + row.height
    items: list[Item] = list(_panels(rows, tops))
    for row, top in zip(rows, tops, strict=True):
        own = list(row.items)
        for picture, box in row.pictures:
            with pictures.log.carrying_on():
                own.append(pictures.covering(picture, box))
        items.append(put(own, 0, top))
    return items


def _panels(rows: Sequence[Row], tops: Sequence[float]) -> Iterator[Shape]:
    for depth in range(max((len(row.panels) for row in rows), default=0)):
        at_depth = [row.panels[depth] if depth < len(row.panels) else None for row in rows]
        for panel, run in groupby(range(len(rows)), at_depth.__getitem__):
            if panel:
                indexes = list(run)
                first, last = indexes[0], indexes[-1]
                above = sum(each.padding for each in rows[first].panels[depth:])
                below = sum(each.padding for each in rows[last].panels[depth:])
                yield from panel.drawn(tops[first] - above, tops[last] + rows[last].height + below)
