"""Putting a back behind every piece: on the other side of the paper, or across a fold."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.model.lengths import Pair
from printkit.scene.colours import INK
from printkit.scene.items import IDENTITY, Group, Item, Matrix, Shape
from printkit.scene.paths import line
from printkit.sheets.sheet import Area, Laid, Sheet

_GUTTER = 2.0  # either side of a fold, which is never quite sharp


def flips_sideways(paper: Pair, edge: str) -> bool:
    """Whether left and right change places, rather than top and bottom."""
    return (paper[0] <= paper[1]) == (edge == "long-edge")


def back_page_turn(paper: Pair, edge: str) -> Matrix:
    """A sheet flipped top over bottom has the back of one flipped sideways, upside down."""
    return IDENTITY if flips_sideways(paper, edge) else (-1, 0, 0, -1, *paper)


def with_duplex_backs(sheets: Sequence[Sheet], paper: Pair, edge: str) -> Iterator[Sheet]:
    """A sheet with no pieces gets a blank back, which keeps the rest in step."""
    for sheet in sheets:
        pieces, marks = _mirrored(sheet, True, paper[0] / 2) if sheet.pieces else ((), ())
        yield sheet
        yield Sheet(sheet.section, pieces, marks, back=True, matrix=back_page_turn(paper, edge))


def halves(area: Area) -> list[Area]:
    """Where the fronts may go: left of an upright fold, or above a level one."""
    return [
        replace(area, width=area.width / 2 - _GUTTER),
        replace(area, height=area.height / 2 - _GUTTER),
    ]


def with_folded_backs(sheet: Sheet, half: Area, area: Area) -> Sheet:
    upright = half.width < area.width
    x, y = area.x + area.width / 2, area.y + area.height / 2
    ends = (
        [(x, area.y), (x, area.y + area.height)]
        if upright
        else [(area.x, y), (area.x + area.width, y)]
    )
    fold = Shape(line(*ends), stroke=INK, width=0.25, dash=(3, 1.5), sharp=True)
    pieces, marks = _mirrored(sheet, upright, x if upright else y)
    section = " · ".join(filter(None, [sheet.section, "fold on the dashes, glue, then cut"]))
    return Sheet(section, sheet.pieces + pieces, (*sheet.marks, *marks, fold))


def _mirrored(sheet: Sheet, sideways: bool, at: float) -> tuple[tuple[Laid, ...], tuple[Item, ...]]:
    mirror: Matrix = (-1, 0, 0, 1, 2 * at, 0) if sideways else (1, 0, 0, -1, 0, 2 * at)
    return tuple(_behind(laid, sideways, at) for laid in sheet.pieces), (
        Group(sheet.marks, mirror),
    )


def _behind(laid: Laid, sideways: bool, at: float) -> Laid:
    """The place is mirrored, but the back's own drawing is only ever turned."""
    clip = laid.clip and tuple(
        (command, tuple(v if n % 2 else -v for n, v in enumerate(numbers)))
        for command, numbers in laid.clip
    )
    back = replace(laid, piece=laid.piece.back, clip=clip, back=True)
    if sideways:
        return replace(back, x=2 * at - laid.x, turn=-laid.turn)
    return replace(back, y=2 * at - laid.y, turn=180 - laid.turn)
