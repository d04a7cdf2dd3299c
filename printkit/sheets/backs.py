"""Putting a back behind every piece: on the other side of the paper, or across a fold."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.model.colours import INK
from printkit.model.lengths import Pair
from printkit.scene.items import IDENTITY, Group, Item, Matrix, Shape
from printkit.scene.paths import line
from printkit.sheets.sheet import Area, Laid, Sheet

_GUTTER = 2.0  # either side of a fold, which is never quite sharp


def flips_sideways(paper: Pair, edge: str) -> bool:
    """Whether left and right change places, rather than top and bottom."""
    return (paper[0] <= paper[1]) == (edge == "long-edge")


def back_page_turn(paper: Pair, edge: str) -> Matrix:
    """How to turn a back page, which is laid out for a sheet that flips sideways.

    A sheet that flips top over bottom has the same back, upside down.
    """
    return IDENTITY if flips_sideways(paper, edge) else (-1, 0, 0, -1, *paper)


def with_duplex_backs(sheets: Sequence[Sheet], paper: Pair, edge: str) -> Iterator[Sheet]:
    """Each sheet, and then its back. A sheet with no pieces gets a blank one, to keep in step."""
    for sheet in sheets:
        pieces, marks = _mirrored(sheet, True, paper[0] / 2) if sheet.pieces else ((), ())
        yield sheet
        turn = back_page_turn(paper, edge)
        back = Sheet(sheet.section, pieces, marks, back=True, matrix=turn)
        overleaf = sheet.page and sheet.page.overleaf
        yield replace(
            back, side_footer=sheet.side_footer, has_footer=sheet.has_footer, page=overleaf
        )


def halves(area: Area) -> list[Area]:
    """Where the fronts may go: left of an upright fold, or above a level one."""
    return [
        replace(area, width=area.width / 2 - _GUTTER),
        replace(area, height=area.height / 2 - _GUTTER),
    ]


def with_folded_backs(sheet: Sheet, half: Area, area: Area) -> Sheet:
    """The sheet with a fold line, and its pieces' backs on the other side of that."""
    upright = half.width < area.width
    x = area.x + area.width / 2
    y = area.y + area.height / 2
    crease = ((x, area.y), (x, area.bottom)) if upright else ((area.x, y), (area.right, y))
    fold = Shape(line(*crease), stroke=INK, width=0.25, dash=(3, 1.5), sharp=True)
    pieces, marks = _mirrored(sheet, upright, x if upright else y)
    section = " · ".join(filter(None, [sheet.section, "fold on the dashes, glue, then cut"]))
    return replace(
        sheet,
        section=section,
        pieces=sheet.pieces + pieces,
        marks=(*sheet.marks, *marks, fold),
        creases=(crease,),
    )


def _mirrored(sheet: Sheet, sideways: bool, at: float) -> tuple[tuple[Laid, ...], tuple[Item, ...]]:
    """The backs of the sheet's pieces, and its marks, mirrored in the line at that x or y."""
    mirror: Matrix = (-1, 0, 0, 1, 2 * at, 0) if sideways else (1, 0, 0, -1, 0, 2 * at)
    pieces = tuple(_behind(laid, sideways, at) for laid in sheet.pieces)
    return pieces, (Group(sheet.marks, mirror),)


def _behind(laid: Laid, sideways: bool, at: float) -> Laid:
    """The piece's back in the mirrored place. Its drawing is only ever turned, never mirrored."""
    # The clip turns over with the piece: every x, which is every other number, changes sign.
    clip = laid.clip and tuple(
        (command, tuple(v if n % 2 else -v for n, v in enumerate(numbers)))
        for command, numbers in laid.clip
    )
    back = replace(laid, piece=laid.piece.back, clip=clip, back=True)
    if sideways:
        return replace(back, x=2 * at - laid.x, turn=-laid.turn)
    return replace(back, y=2 * at - laid.y, turn=180 - laid.turn)
