"""A project's cover: its title over a picture of its pieces, how to print it, and its parts.

It is laid out for a4, in mm from the top left of the printable area, and scaled to other paper.
"""

import zlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import zip_longest

from printkit.art.piece import Piece
from printkit.model.colours import INK, WHITE, Colour, mix, shade
from printkit.model.frozen import frozen
from printkit.scene.fonts.typefaces import Typeface, typeface
from printkit.scene.items import IDENTITY, Gradient, Group, Item, Shape, clipped, put
from printkit.scene.paths import ellipse, line, rectangle
from printkit.scene.text import Passage, label
from printkit.sheets.cover_picture import Showcase
from printkit.sheets.sheet import Area, Sheet

_A4 = 197.0, 277.0
_SCALES = 0.77, 4.0  # at the least, the small type is still 6.5 pt
_BODY, _SMALL, _HEADING = 9.5, 8.5, 13.0
_PICTURE_HEIGHTS = 58.0, 122.0
_PAD, _GAP, _CELL_PAD = 8.0, 7.0, 2.2
_THUMBNAIL = 12.0
_VERB = 18.0  # the width for words such as Take out
_FOOT = 4.0  # of a panel that has no picture
_COLUMNS = {"Part": 0.30, "Pages": 0.11, "Print": 0.22, "Cut": 0.37}
_LONGEST = 160  # characters of a title or a credit that the cover shows
_CLOTHS = ("#1f4d46", "#233f63", "#5d2a32", "#3c4a2a", "#3d3560", "#24505f")
_GOLD, _GREY, _RULE = "#f0d9a0", "#55565c", "#cfcdc6"


@frozen
class Row:
    """What the cover says of one part."""

    title: str
    count: str
    pages: str = ""
    printing: str = ""
    cutting: str = ""
    pieces: Sequence[Piece] = ()  # to picture it by
    swaps: Sequence[tuple[str, Sequence[str]]] = ()  # what to do with printed pieces, and to which


@frozen
class _Block:
    """Items whose top is at y = 0."""

    height: float
    items: Sequence[Item]


@frozen
class Cover:
    title: str
    version: str
    credit: str
    steps: Sequence[str]  # how to print the file
    rows: Sequence[Row]
    area: Area
    face: Typeface  # of the title and the headings
    ink_saver: bool = False
    is_of_changes: bool = False

    @property
    def page_count(self) -> int:
        """This draws no piece, so it is cheap to ask again once the parts' pages have moved."""
        return len(self._pages)

    def sheets(self) -> list[Sheet]:
        showcase = Showcase()
        if self.ink_saver:
            from printkit.scene.ink_saver import InkSaver

            showcase = Showcase(InkSaver())
        sheets = []
        for number, indexes in enumerate(self._pages):
            blocks = [] if number else [self._panel(showcase), self._steps]
            if indexes:
                blocks.append(self._table_head(is_continued=indexes[0] > 0))
            blocks += (self._with_thumbnail(index, showcase) for index in indexes)
            page = put(_stacked(blocks), self.area.x, self.area.y, 0, self._scale)
            sheets.append(Sheet("", (), (Group((page,), solid=True),)))
        return sheets

    @cached_property
    def _scale(self) -> float:
        fitting = min(self.area.width / _A4[0], self.area.height / _A4[1])
        return min(max(fitting, _SCALES[0]), _SCALES[1])

    @property
    def _width(self) -> float:
        return self.area.width / self._scale

    @property
    def _height(self) -> float:
        return self.area.height / self._scale - 3

    @property
    def _colour(self) -> Colour:
        """Each game has a cloth of its own."""
        return _CLOTHS[zlib.crc32(self.title.encode()) % len(_CLOTHS)]

    @cached_property
    def _pages(self) -> list[list[int]]:
        """The rows on each page."""
        head = self._table_head(is_continued=False).height
        pages: list[list[int]] = [[]]
        panel = self._titles.height + (self._picture_height or _FOOT)
        y = panel + _GAP + self._steps.height + head
        for index, (row, _) in enumerate(self._rows):
            if y + row.height > self._height + 1e-6 and (pages[-1] or len(pages) == 1):
                pages.append([])
                y = head
            pages[-1].append(index)
            y += row.height
        return pages

    @cached_property
    def _picture_height(self) -> float:
        """It takes what the table leaves. If that runs on anyway, it needn't be small."""
        if self.is_of_changes or not any(row.pieces for row in self.rows):
            return 0
        room = self._height - self._titles.height - _GAP - self._steps.height
        left = room - self._table_head(False).height - sum(row.height for row, _ in self._rows)
        least, most = (each * min(self._width / _A4[0], 1) for each in _PICTURE_HEIGHTS)
        height = min(left, most) if left >= least else min((least + most) / 2, room)
        return height if height > 20 else 0

    @cached_property
    def _titles(self) -> _Block:
        """The title, with the version on a tag beside it and the credit under it."""
        sans, width = typeface("sans"), self._width - 2 * _PAD
        ink, quiet = (INK, _GREY) if self.ink_saver else (WHITE, _GOLD)
        tag: list[Item] = []
        if self.version:
            wide = Passage(self.version, sans, bold=True).width(11) + 7
            x = self._width - _PAD - wide
            fill, stroke = (None, INK) if self.ink_saver else (_GOLD, None)
            tag.append(Shape(rectangle(x, _PAD + 0.6, wide, 7, 3.5), fill, stroke, 0.3))
            tag += label(self.version, sans, 11, INK, (x + wide / 2, _PAD + 4.1))
            width -= wide + 4
        title = _fitted(Passage(_cut(self.title), self.face, bold=True), width, 26, 40, ink)
        blocks = [_Block(_PAD, tag), _moved(title, _PAD, 1.5)]
        if self.credit:
            credit = _fitted(
                Passage(_cut(self.credit), sans), self._width - 2 * _PAD, 10, 12, quiet
            )
            blocks.append(_moved(credit, _PAD, 0))
        return _Block(sum(each.height for each in blocks) + 2, _stacked(blocks))

    def _panel(self, showcase: Showcase) -> _Block:
        top, picture = self._titles.height, self._picture_height
        height = top + (picture or _FOOT)
        edge = rectangle(0.2, 0.2, self._width - 0.4, height - 0.2, 3)
        pieces: list[Item] = []
        if picture:
            area = Area(0, top, self._width, picture)
            pieces = showcase.table([row.pieces for row in self.rows], area)
        if self.ink_saver:
            items: list[Item] = [clipped(pieces, edge), Shape(edge, None, INK, 0.4)]
        else:
            middle = self._width * 0.55, height * 0.62
            colours = shade(self._colour, 0.13), self._colour, shade(self._colour, -0.07)
            light = Gradient(colours, middle, (0, 0), radial=True)
            items = [Shape(edge, light), clipped(pieces, edge)]
        return _Block(height + _GAP, [*items, *self._titles.items])

    def _heading(self, words: str) -> _Block:
        return _Block(7, label(words, self.face, _HEADING, self._colour, (0.3, 2.6), 0))

    @cached_property
    def _steps(self) -> _Block:
        sans, blocks = typeface("sans"), [self._heading("How to print it")]
        fill, ink = (None, self._colour) if self.ink_saver else (self._colour, WHITE)
        for number, step in enumerate(self.steps, 1):
            words = _set(Passage(step, sans), self._width - 7.5, _BODY, INK)
            disc = Shape(ellipse(2.6, 1.15, 2.15), fill, self._colour)
            digit = label(str(number), sans, _SMALL, ink, (2.6, 1.15))
            blocks.append(_Block(words.height + 2.8, [disc, *digit, put(words.items, 7)]))
        return _Block(sum(each.height for each in blocks) + 3, _stacked(blocks))

    @cached_property
    def _columns(self) -> list[tuple[float, float]]:
        """Where each starts, and its width. They come after the thumbnails."""
        x = _THUMBNAIL + 4
        room, columns = self._width - x, []
        for share in _COLUMNS.values():
            columns.append((x, room * share - 3))
            x += room * share
        return columns

    def _table_head(self, is_continued: bool) -> _Block:
        words = "What to change in your printed game" if self.is_of_changes else "What is in it"
        heading = self._heading(words + (", continued" if is_continued else ""))
        band = rectangle(0, 0, self._width, 5.6, 1)
        items: list[Item] = [Shape(band, mix(self._colour, WHITE, 0.88))]
        if self.ink_saver:
            items = [Shape(line((0, 5.6), (self._width, 5.6)), None, INK, 0.3, sharp=True)]
        for name, (x, _) in zip(_COLUMNS, self._columns, strict=True):
            items += label(name, typeface("sans"), _SMALL, self._colour, (x, 2.8), 0)
        return _Block(heading.height + 5.6 - 1, [*heading.items, put(items, 0, heading.height - 1)])

    @cached_property
    def _rows(self) -> list[tuple[_Block, Row | None]]:
        """The table's rows: one with each part, and under it one for each of its swaps."""
        rows: list[tuple[_Block, Row | None]] = []
        for row in self.rows:
            *blocks, last = self._row(row), *(self._swap(*each) for each in row.swaps)
            foot = line((0, last.height), (self._width, last.height))
            blocks.append(_Block(last.height, [*last.items, Shape(foot, None, _RULE, sharp=True)]))
            rows += zip_longest(blocks, [row])
        return rows

    def _swap(self, verb: str, names: Sequence[str]) -> _Block:
        sans, (x, _) = typeface("sans"), self._columns[0]
        head = _set(Passage(verb, sans, bold=True), _VERB, _BODY, self._colour)
        listed = Passage(", ".join(map(_cut, names)), sans)
        words = _set(listed, self._width - x - _VERB, _BODY, INK)
        items = [put(head.items, x, 1), put(words.items, x + _VERB, 1)]
        return _Block(1 + words.height + _CELL_PAD, items)

    def _row(self, row: Row) -> _Block:
        sans = typeface("sans")
        (_, first), (_, second), (_, third), (_, last) = self._columns
        title = _fitted(Passage(_cut(row.title), sans, bold=True), first, 12, _BODY, INK)
        count = _set(Passage(row.count, sans), first, _SMALL, _GREY)
        cells = [
            _Block(title.height + 0.9 + count.height, _stacked([_moved(title, 0, 0.9), count])),
            _set(Passage(row.pages, sans, bold=True), second, _BODY, INK),
            _set(Passage(row.printing, sans), third, _SMALL, INK),
            _set(Passage(row.cutting, sans), last, _SMALL, INK),
        ]
        height = max(_THUMBNAIL - 3, *(cell.height for cell in cells)) + 2 * _CELL_PAD
        items: list[Item] = [
            put(cell.items, x, (height - cell.height) / 2 + 0.3)
            for cell, (x, _) in zip(cells, self._columns, strict=True)
        ]
        return _Block(height, items)

    def _with_thumbnail(self, index: int, showcase: Showcase) -> _Block:
        row, part = self._rows[index]
        if not (part and part.pages):
            return row
        box = Area(1, (row.height - _THUMBNAIL) / 2, _THUMBNAIL, _THUMBNAIL).inset(0.6)
        if part.pieces:
            picture = showcase.fitted([(part.pieces[0], IDENTITY)], box, has_shadow=False)
        else:
            picture = list(self._page_icon(box))
        return _Block(row.height, [*row.items, *picture])

    def _page_icon(self, box: Area) -> Iterator[Item]:
        """For a part that is only read."""
        x, width = box.x + box.width * 0.14, box.width * 0.72
        yield Shape(rectangle(x, box.y, width, box.height, 0.4), None, _GREY, 0.2)
        for number, share in enumerate((0.45, 0.7, 0.7, 0.6, 0.7, 0.4)):
            start = x + width * 0.15, box.y + box.height * (0.2 + 0.125 * number)
            stroke = line(start, (start[0] + width * share, start[1]))
            yield Shape(stroke, None, _RULE if number else self._colour, 0.35 if number else 0.6)


def _cut(words: str) -> str:
    return words if len(words) <= _LONGEST else f"{words[:_LONGEST].rstrip()}…"


def _set(passage: Passage, width: float, points: float, colour: Colour) -> _Block:
    height = passage.height(points, width)
    return _Block(height, passage.set((0, 0, width, height), points, colour))


def _fitted(passage: Passage, width: float, height: float, points: float, ink: Colour) -> _Block:
    """The user's own words, which are made smaller to fit, and cut off if even that fails."""
    fitting = passage.fit(width, height, points, _SMALL)
    block = _set(passage, width, fitting or _SMALL, ink)
    if fitting:
        return block
    return _Block(block.height, [clipped(block.items, rectangle(0, -2, width, block.height + 4))])


def _moved(block: _Block, x: float, below: float) -> _Block:
    """Further to the right, and with room under it."""
    return _Block(block.height + below, [put(block.items, x)])


def _stacked(blocks: Sequence[_Block]) -> list[Item]:
    items: list[Item] = []
    y = 0.0
    for block in blocks:
        items.append(put(block.items, 0, y))
        y += block.height
    return items
