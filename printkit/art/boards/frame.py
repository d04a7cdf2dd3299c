"""The frame that makes a board a rectangle, and the band at its foot with the title and the key."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, product

import shapely
from shapely import Polygon

from printkit.art.boards.key import SYMBOL, Entry, Key
from printkit.art.boards.sections import Section, widened
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK, WHITE, Colour
from printkit.model.frozen import frozen
from printkit.model.lengths import PT, Bounds
from printkit.model.maps import Map
from printkit.model.problems import Log
from printkit.scene.fonts.typefaces import report_unprintable, typeface
from printkit.scene.items import Group, Item, Shape, clipped, put
from printkit.scene.paths import line, rectangle, rectangle_round
from printkit.scene.text import Passage

PARCHMENT = "#f1e7cd"
_PANEL = "#faf4e3"
_SEPIA = "#4a3b2a"
# In mm, on a small board. On a large one, all of the frame is enlarged.
_MARGIN = 1.0  # between the hexes and the frame
_FRAME = 2.6  # from its inner line to the cut
_PAD = 2.0
_NARROWEST = 62.0
_TITLE, _NAME = 22.0, 8.5  # in points


@frozen
class _Panel:
    """Something in the band. It is painted with its top left on the origin."""

    width: float
    height: float
    paint: Callable[[], list[Item]]


class Frame:
    """Goes round the hexes within `bounds`. `paper` is the colour of the space that they leave."""

    def __init__(
        self, laid: Map, bounds: Bounds, has_title: bool, key: Key, paper: Colour, log: Log
    ) -> None:
        left, top, right, bottom = bounds
        self._paper = paper
        self._zoom = zoom = min(3, max(1, math.sqrt((right - left) * (bottom - top)) / 420))
        self._face = typeface(laid.tile_set.game.style.font)
        self._check = partial(report_unprintable, owner=laid.name, place=laid.place, log=log)
        self._title = self._passage(laid.name, heading=True) if has_title else None
        self._credit = self._passage(laid.credit) if laid.credit else None
        self._note = self._passage(key.note) if key.note else None
        self._entries = [self._entry(each) for each in key.entries]
        least = max([_NARROWEST, *(each.width + 2 * _PAD for each in self._entries)])
        spare = max(0, least * zoom - (right - left)) / 2
        self.window = widened((left - spare, top, right + spare, bottom), _MARGIN * zoom)
        left, top, right, bottom = self.window
        self._band = self._band_of((right - left) / zoom)
        self._band_at = left, bottom
        self._inner = left, top, right, bottom + self._band.height * zoom

    @property
    def outline(self) -> Polygon:
        return shapely.box(*widened(self._inner, _FRAME * self._zoom))

    def tuck_title(self, hexes: Sequence[Polygon]) -> None:
        """Moves the band into a corner that the hexes leave empty, if it has room in one."""
        left, top, right, bottom = self.window
        whole = self._title.width(_TITLE) + 4 * _PAD if self._title else 0
        for width in (max(whole, _NARROWEST), _NARROWEST):
            band = self._band_of(width)
            across, down = band.width * self._zoom, band.height * self._zoom
            for y, x in product((bottom - down, top), (left, right - across)):
                box = shapely.box(x, y, x + across, y + down)
                fits = across <= right - left and down <= bottom - top
                if fits and not shapely.dwithin(box, hexes, _MARGIN).any():
                    self._band, self._band_at, self._inner = band, (x, y), self.window
                    return

    def within_window(self, sections: Sequence[Section]) -> list[Section]:
        """The sections, cut off at the frame."""

        def paint(section: Section) -> Group:
            return clipped([section.art], rectangle_round(self.window))

        return [Section(each.bounds, partial(paint, each)) for each in sections]

    def ground(self, bleed: float) -> Section:
        """The paper, which goes under everything else."""
        bounds = widened(self.outline.bounds, bleed)
        return Section(bounds, Group((Shape(rectangle_round(bounds), self._paper),)))

    def sections(self) -> list[Section]:
        (x, y), zoom = self._band_at, self._zoom
        band = widened((x, y, x + self._band.width * zoom, y + self._band.height * zoom), zoom)
        return [Section(band, self._paint_band), Section(self.outline.bounds, self._paint_lines)]

    def _paint_band(self) -> Group:
        width, height = self._band.width, self._band.height
        colour = _PANEL if self._paper == PARCHMENT else WHITE
        panel = Shape(rectangle(0, 0, width, height), colour, INK, 0.2, sharp=True)
        return put([panel, *self._band.paint()], *self._band_at, scale=self._zoom)

    def _paint_lines(self) -> Group:
        zoom = self._zoom
        inner = Shape(rectangle_round(self._inner), stroke=INK, width=0.2 * zoom, sharp=True)
        outer = rectangle_round(widened(self._inner, 0.95 * zoom))
        return Group((inner, Shape(outer, stroke=INK, width=0.6 * zoom, sharp=True)))

    def _passage(self, text: str, heading: bool = False) -> Passage:
        passage = Passage(text, self._face if heading else typeface("sans"), bold=heading)
        self._check(passage.spellings)
        return passage

    def _band_of(self, width: float) -> _Panel:
        """The title beside the key or above it, whichever is lower."""
        room = width - 2 * _PAD
        if not self._entries:
            return _padded(_stacked([self._heading(room)], room), width)
        choices = [_stacked([self._heading(room), self._key(room)], room)]
        if self._title:
            widest = max(each.width for each in self._entries)
            whole = self._title.width(_TITLE) + 2 * _PAD
            for across in (min(whole, 0.4 * room), 0.25 * room, 0.18 * room):
                rest = room - across - 3 * _PAD
                if across >= min(whole, 55) and rest >= widest:
                    choices.append(_side_by_side(self._heading(across), self._key(rest)))
        return _padded(min(choices, key=lambda each: round(each.height, 1)), width)

    def _heading(self, width: float) -> _Panel:
        """The title and the credit. A long title shrinks, and then takes more lines."""
        lines = []
        if title := self._title:
            largest = min(_TITLE, 9 + width / 7)
            points = title.fit(width, largest * PT * 1.1, largest, 12) or (
                title.fit(width, 12, 15, SMALLEST_TYPE) or SMALLEST_TYPE
            )
            lines.append(_paragraph(title, points, width, INK))
        if self._credit:
            lines.append(_paragraph(self._credit, SMALLEST_TYPE, width, _SEPIA))
        return _stacked(lines, width, gap=0.8)

    def _entry(self, entry: Entry) -> _Panel:
        name = self._passage(entry.name[:1].upper() + entry.name[1:], heading=True)
        details = [self._passage(each) for each in entry.detail.splitlines()]
        lines = [(name, _NAME, INK), *((each, 7.0, _SEPIA) for each in details)]
        across = min(45, max(each.width(points) for each, points, _ in lines)) + 1e-6
        words = _stacked([_paragraph(*each[:2], across, each[2], 0) for each in lines], across, 0.5)
        indent = 1.16 * SYMBOL + 1.2 if entry.symbol else 0
        height = max(SYMBOL + 0.3 if entry.symbol else 0, words.height)

        def paint() -> list[Item]:
            symbol = entry.symbol() if entry.symbol else []
            beside = put(words.paint(), indent, (height - words.height) / 2 + 0.2)
            return [put(symbol, 0.58 * SYMBOL, height / 2), beside]

        return _Panel(indent + across, height, paint)

    def _key(self, width: float) -> _Panel:
        """The entries in as few rows as they can be, and the note under them."""
        entries = self._entries
        for rows in range(1, len(entries) + 1):
            columns = [entries[n : n + rows] for n in range(0, len(entries), rows)]
            widths = [max(each.width for each in column) for column in columns]
            if sum(widths) + _PAD * (len(columns) - 1) <= width:
                break
        gap = min(5 * _PAD, (width - sum(widths)) / max(1, len(columns) - 1))
        step = max(each.height for each in entries) + 0.8
        start = (width - sum(widths) - gap * (len(columns) - 1)) / 2

        def paint() -> list[Item]:
            return [
                put(each.paint(), start + sum(widths[:n]) + n * gap, y - each.height / 2)
                for n, column in enumerate(columns)
                for row, each in enumerate(column)
                for y in [(row + 0.5) * step - 0.4]
            ]

        parts = [_Panel(width, rows * step - 0.8, paint)]
        if self._note:
            parts.append(_paragraph(self._note, SMALLEST_TYPE, width, _SEPIA))
        return _stacked(parts, width, gap=1.1)


def _paragraph(
    passage: Passage, points: float, width: float, colour: Colour, align: float = 0.5
) -> _Panel:
    """The text wrapped to that width. It shrinks if one of its words is wider."""
    while passage.too_wide(points, width):
        points *= 0.95
    height = passage.height(points, width)
    return _Panel(width, height, lambda: passage.set((0, 0, width, height), points, colour, align))


def _stacked(panels: Sequence[_Panel], width: float, gap: float = _PAD) -> _Panel:
    panels = [each for each in panels if each.height]
    tops = [0, *accumulate(each.height + gap for each in panels)]
    return _Panel(
        width,
        max(0, tops[-1] - gap),
        lambda: [put(each.paint(), 0, top) for each, top in zip(panels, tops, strict=False)],
    )


def _side_by_side(left: _Panel, right: _Panel) -> _Panel:
    """The two, with a line between them."""
    height, middle = max(left.height, right.height), left.width + 1.5 * _PAD

    def paint() -> list[Item]:
        return [
            put(left.paint(), 0, (height - left.height) / 2 + 0.3),
            Shape(line((middle, 0), (middle, height)), stroke=_SEPIA, width=0.15, saving="dark"),
            put(right.paint(), middle + 1.5 * _PAD, (height - right.height) / 2),
        ]

    return _Panel(left.width + 3 * _PAD + right.width, height, paint)


def _padded(panel: _Panel, width: float) -> _Panel:
    height = panel.height + 2 * _PAD if panel.height else 0
    return _Panel(width, height, lambda: [put(panel.paint(), _PAD, _PAD + 0.3)])
