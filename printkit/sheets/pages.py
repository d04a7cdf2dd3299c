"""Finished pages: each sheet's pieces, marks and footer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from printkit.model.colours import BLACK
from printkit.model.direction import isolated
from printkit.model.frozen import frozen
from printkit.model.problems import Log
from printkit.scene.items import IDENTITY, Group, Item, Matrix, Page, Shape
from printkit.scene.paths import from_geometry
from printkit.sheets.cutting_machines import CutLineRemover
from printkit.sheets.footer import FooterText, footer, rulers, side_footer
from printkit.sheets.one_per_page import unmarked
from printkit.sheets.sheet import Paper, Sheet, WholePage

_MOST_BOOKMARKS = 500  # past this many pieces, only the sheets are listed


@frozen
class Numbering:
    """Where sheets are in a file that has others too, whose pages their footers count."""

    pages: Sequence[int]  # one for each sheet
    total: int


def sheet_numbers(sheets: Sequence[Sheet]) -> list[int]:
    """The number of each sheet, from 1. A back has the number of its front."""
    # Backs are counted apart, so that this holds too where they all come last.
    fronts, backs = count(1), count(1)
    return [next(backs if sheet.back else fronts) for sheet in sheets]


def _drawings(sheet: Sheet) -> Iterator[Group]:
    """The pieces' drawings. A card on a page of its own is for a shop, and has no cut line."""
    for laid in sheet.pieces:
        yield unmarked(laid.drawing) if sheet.own_size and laid.piece.is_card else laid.drawing


def _ink_saver() -> Callable[[Iterable[Item]], Iterable[Item]]:
    from printkit.scene.ink_saver import InkSaver  # most builds don't need it

    return InkSaver()


def _whole_page(
    page: WholePage, matrix: Matrix, title: str, finish: Callable[[Iterable[Item]], Iterable[Item]]
) -> Page:
    name = f"{title}: page {page.number}"
    if page.bound:
        return Page(page.size, (), name, bound=page.bound)
    items = finish(filter(None, [page.drawing, page.foot and page.foot(page.number)]))
    return Page(page.size, (Group(tuple(items), matrix),), name, page.headings)


def pages(
    sheets: Sequence[Sheet],
    title: str,
    paper: Paper,
    ink_saver: bool,
    log: Log,
    credit: str = "",
    version: str = "",
    in_file: Numbering | None = None,
) -> Iterator[Page]:
    ruler = rulers()
    numbers = in_file.pages if in_file else sheet_numbers(sheets)
    finish = _ink_saver() if ink_saver else tuple[Item, ...]
    for_machine = CutLineRemover()
    listed = sum(len(sheet.pieces) for sheet in sheets) <= _MOST_BOOKMARKS
    for sheet, number in zip(log.track(sheets, "Drawing sheets"), numbers, strict=True):
        if sheet.page:
            page = replace(sheet.page, number=number) if in_file else sheet.page
            yield _whole_page(page, sheet.matrix, title, finish)
            continue
        marks = sheet.marks + sheet.front_marks
        drawings = map(for_machine, _drawings(sheet)) if sheet.machine else _drawings(sheet)
        items = (*finish(drawings), *finish(marks))
        side = ", back" if sheet.back else ""
        if sheet.own_size:
            (laid,) = sheet.pieces
            name = laid.piece.name + side
            yield Page(sheet.own_size, items, name, trim=laid.outline.bounds)
            continue
        heading = " · ".join(map(isolated, filter(None, [title, sheet.section])))
        numbering = f"sheet {number} of {numbers[-1]}{side}"
        if in_file:
            numbering = f"page {number} of {in_file.total}{side if sheet.pieces else ''}"
        items += tuple(Shape(from_geometry(mark), BLACK) for mark in sheet.registration)
        remark = sheet.machine.remark if sheet.machine else ""
        text = FooterText(heading, numbering, credit, remark, version)
        if sheet.side_footer:
            items += tuple(side_footer(paper, text, ruler, sheet.back))
        elif sheet.has_footer:
            items += tuple(footer(paper, text, ruler))
        bookmarks: tuple[str, ...] = ()
        if listed and not sheet.back:
            bookmarks = tuple(dict.fromkeys(laid.piece.name for laid in sheet.pieces))
        moved = items if sheet.matrix == IDENTITY else (Group(items, sheet.matrix),)
        yield Page(paper.size, moved, f"{heading}: {numbering}", bookmarks)
