"""Marks by which a cutter finds the print: two in the footer, and one in each other free corner."""

from dataclasses import replace

import shapely
from shapely import Polygon

from printkit.sheets.sheet import MARK_CLEAR, MARK_SIZE, Paper, Sheet


def with_registration(sheet: Sheet, paper: Paper, bleed: float) -> Sheet:
    if not sheet.pieces:
        return sheet
    if paper.machine:
        return replace(sheet, registration=paper.machine.marks, machine=paper.machine)
    left = paper.margin
    top = paper.margin
    right, bottom = (side - paper.margin - MARK_SIZE for side in paper.size)
    if sheet.side_footer:
        in_footer, corners = ([_mark(x, top), _mark(x, bottom)] for x in (right, left))
    else:
        in_footer, corners = ([_mark(left, y), _mark(right, y)] for y in (bottom, top))
    free = [mark for mark in corners if paper.head or _is_free(mark, sheet, bleed)]
    return replace(sheet, registration=(*in_footer, *free))


def is_registered(sheet: Sheet) -> bool:
    """Whether the sheet has the three marks that it takes to show a stretch both ways."""
    return not sheet.pieces or bool(sheet.machine) or len(sheet.registration) >= 3


def _mark(x: float, y: float) -> Polygon:
    return shapely.box(x, y, x + MARK_SIZE, y + MARK_SIZE)


def _is_free(mark: Polygon, sheet: Sheet, bleed: float) -> bool:
    # Crop marks reach up to 5 mm past the bleed, and a mitred corner a little past it too.
    reach = MARK_CLEAR + (bleed + 5 if sheet.marks else 1.5 * bleed)
    return not any(mark.dwithin(laid.outline, reach) for laid in sheet.pieces)
