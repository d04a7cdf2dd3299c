"""A booklet's finished pages, in the columns and the type size that suit its length."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from itertools import islice

from printkit.art.booklets.blocks import BlockSetter
from printkit.art.booklets.design import Design
from printkit.art.booklets.flow import Column, flowed
from printkit.art.booklets.rows import drawn, height_of, rule
from printkit.art.booklets.typesetting import Measure, Type, Typesetter, no_room, run_leftwards
from printkit.model import limits
from printkit.model.booklets import Booklet, Paragraph, paragraphs_in
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import WHITE
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.model.markup import Span
from printkit.model.problems import Failure, Log, Mention, refusal, unusable
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.paths import rectangle

_SMALLEST_ROOM = 15.0  # in mm, inside a page's margins
_SHORT_TEXT = 0.6  # of a page: less than this gains nothing by columns
_FEW_PAGES = 3  # up to so many, saving one is worth smaller type
_SIZE_STEP = 0.5  # in points
_STEPS_UP = 4  # by which the type may grow, to fill a single page
_MOST_SHRINKING = 0.85
_FOOT_COLOUR = "#5c5c63"

Layout = list[list[Column]]


@frozen
class BookletPage:
    drawing: Group
    headings: tuple[str, ...]


@frozen
class BookletPages:
    pages: tuple[BookletPage, ...]
    # The foot of a page: its title and its number, and the game's version. Neither can fail.
    foot: Callable[[int], Group]
    version: Group


def draw_booklet(booklet: Booklet, size: Pair, least_margin: float, log: Log) -> BookletPages:
    """No ink comes nearer to a page's edge than `least_margin`."""
    usual = Design.usual(size, least_margin)
    if min(usual.width, usual.height) < _SMALLEST_ROOM:
        fault = "Pages of {:g} × {:g} mm leave no room for text.".format(*size)
        remedy = "Use a larger ", Mention("size"), " or a smaller ", Mention("margin"), "."
        raise refusal("text-overflow", fault, remedy, booklet.place)
    with log.stage():
        setter = Typesetter(booklet, log)
        design, layout = _best_layout(booklet, setter, usual)
        painter = _PagePainter(booklet, setter, design)
        pages = tuple(map(painter.page, layout))
        return BookletPages(pages, painter.foot, painter.version())


def _best_layout(booklet: Booklet, setter: Typesetter, usual: Design) -> tuple[Design, Layout]:
    design = replace(usual, columns=usual.most_columns)
    layout = _layout(booklet, setter, design)
    if setter.log.errors or len(layout) > _FEW_PAGES:
        return design, layout
    if len(layout) == 1:
        if design.columns > 1 and _is_short(booklet, setter, usual):
            design = usual
        trials, wanted = _in_larger_type(design), 1
    else:
        trials, wanted = _in_smaller_type(design), len(layout) - 1
    for trial in trials:
        if 0 < len(pages := _trial_layout(booklet, setter, trial)) <= wanted:
            return trial, pages
    return replace(usual, columns=usual.most_columns), layout


def _is_short(booklet: Booklet, setter: Typesetter, one_column: Design) -> bool:
    pages = _trial_layout(booklet, setter, one_column)
    rows = [row for page in pages for column in page for row in column.rows]
    return len(pages) == 1 and height_of(rows) < one_column.height * _SHORT_TEXT


def _trial_layout(booklet: Booklet, setter: Typesetter, design: Design) -> Layout:
    """No pages, if anything doesn't fit."""
    trial = copy(setter)
    trial.log = Log()
    with suppress(Failure), trial.log.stage():
        return _layout(booklet, trial, design)
    return []


def _in_larger_type(design: Design) -> Iterator[Design]:
    """From the largest down to its own."""
    for steps in reversed(range(_STEPS_UP + 1)):
        yield replace(design, points=design.points + steps * _SIZE_STEP)


def _in_smaller_type(design: Design) -> Iterator[Design]:
    points = design.points - _SIZE_STEP
    while points >= max(SMALLEST_TYPE, design.points * _MOST_SHRINKING):
        yield replace(design, points=points)
        points -= _SIZE_STEP


def _layout(booklet: Booklet, setter: Typesetter, design: Design) -> Layout:
    bands = BlockSetter(setter, design).bands(booklet.blocks)
    pages = list(islice(flowed(bands, design.height), limits.BOOKLET_PAGES + 1))
    if len(pages) > limits.BOOKLET_PAGES:
        fault = f"{booklet.name} is over the limit of {limits.BOOKLET_PAGES} pages."
        raise unusable("over-limit", fault, "Split it, or use larger pages.", booklet.place)
    columns = (column for page in pages for column in page)
    if any(each.top + height_of(each.rows) > design.height + 1e-3 for each in columns):
        raise no_room("booklet's boxes and pictures", booklet.place)
    return pages


class _PagePainter:
    def __init__(self, booklet: Booklet, setter: Typesetter, design: Design) -> None:
        self._booklet = booklet
        self._setter = setter
        self._design = design
        self._is_mirrored = run_leftwards(paragraphs_in(booklet.blocks))
        self._small = Type(max(SMALLEST_TYPE, design.points * 0.75), "sans", _FOOT_COLOUR)

    def page(self, columns: Sequence[Column]) -> BookletPage:
        design = self._design
        items: list[Item] = []
        for column in columns:
            index = column.of - 1 - column.index if self._is_mirrored else column.index
            x = design.left + index * (design.column_width + design.gutter)
            rows = drawn(column.rows, self._setter.assets.pictures)
            items.append(put(rows, x, design.margin + column.top))
        headings = tuple(row.heading for column in columns for row in column.rows if row.heading)
        return BookletPage(Group(tuple(items), reusable=True), headings)

    def foot(self, number: int) -> Group:
        """With 0, it has no number. A card has a frame instead, with the number on that."""
        design, palette, small = self._design, self._setter.palette, self._small
        numeral = replace(small, colour=palette.accent, bold=True, align=0.5)
        items = self._line(str(number), numeral, 1) if number else []
        if not design.has_foot:
            return self._frame(items)
        items += self._line(self._booklet.name, replace(small, align=0), 0.42)
        items.append(rule(design.left, -1.3 * small.em, design.width, palette.line, 0.15))
        return put(items, 0, design.foot_baseline)

    def _frame(self, number: Sequence[Item]) -> Group:
        (width, height), inset, em = self._design.size, self._design.margin * 0.55, self._small.em
        box = rectangle(inset, inset, width - 2 * inset, height - 2 * inset, inset * 0.6)
        items: list[Item] = [Shape(box, stroke=self._setter.palette.line, width=0.35)]
        if number:
            plate = rectangle(width / 2 - 1.1 * em, height - inset - em / 2, 2.2 * em, em)
            items += Shape(plate, WHITE, saving="panel"), put(number, 0, height - inset + em / 3)
        return Group(tuple(items))

    def version(self) -> Group:
        if not (self._design.has_foot and self._booklet.version):
            return Group(())
        items = self._line(self._booklet.version, replace(self._small, align=1), 0.42)
        return put(items, 0, self._design.foot_baseline)

    def _line(self, words: str, kind: Type, share: float) -> list[Item]:
        """One line on the baseline y = 0, shortened to that share of the text's width."""
        design = self._design
        shown = words[:200]
        for keep in reversed(range(len(shown) + 1)):
            text = Paragraph((Span(shown),), self._booklet.place)
            if self._setter.passage(text, kind).width(kind.points) <= design.width * share:
                break
            shown = words[:keep].rstrip() + "…"
        rows = self._setter.rows(text, kind, Measure(design.left, design.width))
        return [put(row.items, 0, -(row.baseline or 0)) for row in rows[:1]]
