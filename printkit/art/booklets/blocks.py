"""Each kind of block as rows, and a booklet's blocks as bands that flow over its pages."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from printkit.art.booklets.code import code_rows, code_width
from printkit.art.booklets.design import Design
from printkit.art.booklets.figures import are_wide, figure_rows
from printkit.art.booklets.flow import Band
from printkit.art.booklets.rows import (
    TO_MAKE_SENSE,
    Panel,
    Row,
    height_of,
    held,
    kept_whole,
    on_panel,
    rule,
    spaced,
    without_strays,
)
from printkit.art.booklets.tables import TableSetter
from printkit.art.booklets.typesetting import Measure, Type, Typesetter, run_leftwards
from printkit.model.booklets import (
    Block,
    Code,
    Divider,
    Figures,
    Heading,
    ItemList,
    PageBreak,
    Paragraph,
    Quote,
    Table,
    all_blocks,
    paragraphs_in,
)
from printkit.model.colours import INK, WHITE, mix
from printkit.model.direction import Align
from printkit.model.frozen import frozen
from printkit.model.markup import Span
from printkit.scene.items import Item, Shape, put
from printkit.scene.paths import ellipse, polygon, rectangle

# In ems.
_BETWEEN_PARAGRAPHS = 0.55
_BETWEEN_ITEMS = 0.22
_ROUND_A_BOX = 0.85  # above and below a table, a picture or an example
_ABOVE_HEADINGS = (0, 1.35, 1.0, 0.8)
_BELOW_HEADINGS = (1.1, 0.5, 0.2, 0.1)
_INDENT = 1.25
_INSIDE_A_BOX = 0.7
_NARROWEST_TEXT = 9  # where less would be left, a list is indented as little as can be

_CAPTION_COLOUR = "#4a4a50"
_CODE_TINT = "#f1f2f4"
_TALLEST_PICTURE = 0.6  # of a page's height
_SHORT = 0.2  # a box that takes less of a page's height is never divided


@frozen
class _Within:
    """Where a block stands."""

    measure: Measure
    lists: int = 0  # how many it is inside
    quotes: int = 0


class BlockSetter:
    def __init__(self, setter: Typesetter, design: Design) -> None:
        self._setter = setter
        self._design = design
        self._palette = setter.palette
        self._text = Type(design.points, setter.style.text_font)
        self._small = replace(self._text, points=design.small_points)
        self._em = design.em
        # A card has no room for a book's white space.
        self._space = design.em * (1 if design.has_foot else 0.7)

    def bands(self, blocks: Sequence[Block]) -> list[Band]:
        """What is too wide for a column spans them all, and takes its heading along."""
        design = self._design
        spans = [design.columns == 1 or self._is_wide(block) for block in blocks]
        for index in reversed(range(len(blocks) - 1)):
            spans[index] |= spans[index + 1] and _introduces(blocks[index])
        bands = []
        above: Block | None = None
        for does_span, run in groupby(zip(spans, blocks, strict=True), _band_of):
            own = [block for _, block in run]
            if does_span is not None:
                width = design.width if does_span else design.column_width
                rows = self._rows(own, _Within(Measure(0, width)), above)
                columns = 1 if does_span else design.columns
                bands.append(Band(rows, columns, isinstance(above, PageBreak)))
            above = own[-1]
        return bands

    def _is_wide(self, outer: Block) -> bool:
        column = self._design.column_width
        for block in all_blocks([outer]):
            match block:
                case Heading(level=0):
                    return True
                case Table() if TableSetter(block, self._setter, self._small).easy_width > column:
                    return True
                case Code() if code_width(block, self._small) > column:
                    return True
                case Figures() if block is outer and are_wide(block.figures, self._setter, column):
                    return True
        return False

    def _rows(
        self, blocks: Sequence[Block], within: _Within, above: Block | None = None
    ) -> list[Row]:
        rows: list[Row] = []
        for block in blocks:
            with self._setter.log.carrying_on():
                own = self._block(block, within)
                if rows and above and _introduces(above):
                    rows[-1:] = held(rows[-1:])
                rows += spaced(own, self._space * _space_between(above, block, within))
            above = block
        return rows

    def _block(self, block: Block, within: _Within) -> list[Row]:
        measure = within.measure
        match block:
            case Paragraph():
                return without_strays(self._setter.rows(block, self._text, measure))
            case Heading():
                return self._heading(block, within)
            case ItemList():
                return self._list(block, within)
            case Quote():
                return self._quote(block, within)
            case Code():
                return self._code(block, measure)
            case Table():
                table = TableSetter(block, self._setter, self._small)
                return self._whole_if_short(table.rows(measure, self._design.height))
            case Figures():
                caption = replace(self._small, italic=True, colour=_CAPTION_COLOUR)
                tallest = self._design.height * _TALLEST_PICTURE
                return list(figure_rows(block.figures, self._setter, caption, measure, tallest))
            case _:
                return [self._ornament(measure.inset(measure.width / 4, measure.width / 4))]

    def _whole_if_short(self, rows: list[Row]) -> list[Row]:
        return kept_whole(rows) if height_of(rows) < self._design.height * _SHORT else rows

    def _heading(self, heading: Heading, within: _Within) -> list[Row]:
        measure, level = within.measure, heading.level
        if within.lists or within.quotes:
            level = max(level, 3)
        points = self._design.heading_points(level)
        colour = self._palette.accent if level < 3 else INK
        align: Align = 0.5 if level == 0 else "start"
        font = self._setter.style.heading_font
        kind = Type(points, font, colour, bold=True, italic=level > 3, align=align, leading=1.15)
        if widest := self._setter.passage(heading.text, kind).least_width(points):
            fitting = points * measure.width / widest * 0.999
            kind = replace(kind, points=max(self._design.points, min(points, fitting)))
        rows = self._setter.rows(heading.text, kind, measure)
        if level == 0:
            rows.append(self._ornament(measure))
        elif level == 1:
            below = 0.25 * self._em
            rows.append(
                Row(below, (rule(measure.x, below, measure.width, self._palette.line, 0.3),))
            )
            rows[0] = replace(rows[0], heading=heading.text.words)
        return held(rows, TO_MAKE_SENSE)

    def _ornament(self, measure: Measure) -> Row:
        """A line with a diamond in its middle."""
        middle, y, radius = measure.x + measure.width / 2, 0.55 * self._em, 0.3 * self._em
        arm = measure.width / 2 - 2.2 * radius
        starts = measure.x, measure.x + measure.width - arm
        arms = (rule(x, y + 0.15, arm, self._palette.line, 0.3) for x in starts)
        corners = (-radius, 0), (0, -radius), (radius, 0), (0, radius)
        diamond = Shape(polygon(*corners), self._palette.accent, saving="dark")
        return Row(y + radius, (*arms, put([diamond], middle, y)))

    def _list(self, block: ItemList, within: _Within) -> list[Row]:
        measure, em = within.measure, self._em
        numeral = replace(self._text, bold=True, colour=self._palette.accent)
        numbers = []
        indent = em * (_INDENT if measure.width > _NARROWEST_TEXT * em else 0.7)
        if block.first_number is not None:
            counted = range(block.first_number, block.first_number + len(block.items))
            numbers = [Paragraph((Span(f"{number}."),), block.place) for number in counted]
            widths = (self._setter.passage(each, numeral).width(numeral.points) for each in numbers)
            indent = max(indent, max(widths) + 0.45 * em)
        rows: list[Row] = []
        as_a_whole = run_leftwards(paragraphs_in([block]))
        for index, item in enumerate(block.items):
            is_mirrored = run_leftwards(paragraphs_in(item), otherwise=as_a_whole)
            inner = measure.inset(indent, is_mirrored=is_mirrored)
            own = self._rows(item, replace(within, measure=inner, lists=within.lists + 1))
            first, *others = own or [Row(self._text.line_height)]
            beside = measure.inset(0, inner.width + 0.4 * em, is_mirrored)
            if numbers:
                mark = self._numeral(numbers[index], numeral, beside, is_mirrored)
            else:
                mark = self._bullet(beside, within.lists)
            baseline = first.baseline or em
            first = replace(first, items=(put([mark], 0, baseline), *first.items))
            rows += spaced([first, *others], self._space * _BETWEEN_ITEMS)
        return without_strays(rows)

    def _numeral(self, number: Paragraph, kind: Type, beside: Measure, is_mirrored: bool) -> Item:
        """On the baseline y = 0. From right to left its stop goes on the left."""
        if is_mirrored:
            number = replace(number, spans=(Span("." + number.words[:-1]),))
        (row,) = self._setter.rows(number, replace(kind, align=float(not is_mirrored)), beside)
        return put(row.items, 0, -(row.baseline or 0))

    def _bullet(self, beside: Measure, depth: int) -> Item:
        """A dot, a dash and a square, turn about, over the baseline y = 0."""
        radius = 0.16 * self._em
        paths = (
            ellipse(0, 0, radius),
            rectangle(-1.3 * radius, -0.3 * radius, 2.6 * radius, 0.6 * radius),
            rectangle(-0.7 * radius, -0.7 * radius, 1.4 * radius, 1.4 * radius),
        )
        shape = Shape(paths[depth % len(paths)], self._palette.accent, saving="dark")
        return put([shape], beside.x + beside.width / 2, -0.28 * self._em)

    def _quote(self, quote: Quote, within: _Within) -> list[Row]:
        measure, palette = within.measure, self._palette
        is_mirrored = run_leftwards(paragraphs_in(quote.blocks))
        padding = _INSIDE_A_BOX * self._space
        inner = measure.inset(padding + 0.8, padding, is_mirrored)
        rows = self._rows(quote.blocks, replace(within, measure=inner, quotes=within.quotes + 1))
        fill = mix(palette.tint, WHITE, 0.7) if within.quotes % 2 else palette.tint
        panel = Panel(measure.x, measure.width, 0.7 * padding, fill, palette.accent, is_mirrored)
        return self._whole_if_short(on_panel(_unspaced(rows), panel))

    def _code(self, code: Code, measure: Measure) -> list[Row]:
        padding = _INSIDE_A_BOX * self._space
        kind = replace(self._small, font="sans", leading=1.2)
        rows = list(code_rows(code, self._setter, kind, measure.inset(padding, padding)))
        panel = Panel(measure.x, measure.width, 0.7 * padding, _CODE_TINT)
        return self._whole_if_short(on_panel(without_strays(rows), panel))


def _band_of(entry: tuple[bool, Block]) -> bool | None:
    does_span, block = entry
    return None if isinstance(block, PageBreak) else does_span


def _unspaced(rows: Sequence[Row]) -> list[Row]:
    return [*(replace(row, space=0) for row in rows[:1]), *rows[1:]]


def _introduces(block: Block) -> bool:
    """Whether it would be stranded without the block that follows it."""
    if isinstance(block, Paragraph):
        is_bold = all(span.style.bold for span in block.spans)
        return len(block.words) < 120 and (block.words.endswith(":") or is_bold)
    return isinstance(block, Heading)


def _space_between(above: Block | None, block: Block, within: _Within) -> float:
    """In ems."""
    if above is None:
        return 0
    if isinstance(above, Heading):
        below = _BELOW_HEADINGS[min(above.level, 3)]
        return below if isinstance(block, Paragraph | ItemList) else max(below, 0.6)
    if isinstance(block, Heading):
        return _ABOVE_HEADINGS[min(block.level, 3)]
    if any(isinstance(each, Table | Figures | Quote | Code | Divider) for each in (above, block)):
        return _ROUND_A_BOX
    if isinstance(block, ItemList) and isinstance(above, Paragraph):
        return _BETWEEN_ITEMS if within.lists else 0.35
    return _BETWEEN_PARAGRAPHS
