"""What a cutting machine needs: registration marks, art without cut lines, and lines to cut."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon

from printkit.scene.items import Group
from printkit.scene.paths import Point
from printkit.sheets.sheet import MARK_CLEAR, MARK_SIZE, Paper, Sheet

_SAME = 0.002  # edges that are no more than this many mm apart are one


def with_registration(sheet: Sheet, paper: Paper, bleed: float) -> Sheet:
    """Adds the marks by which a cutter finds the print: in the footer, and in each free corner."""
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


class CutLineRemover:
    """Takes the printed cut line off pieces, since a cut that strayed would leave it showing.

    Copies of a piece stay one drawing, so that a file still holds it once.
    """

    def __init__(self) -> None:
        self._known: dict[Group, Group] = {}

    def __call__(self, laid: Group) -> Group:
        items = (self._piece(each) if isinstance(each, Group) else each for each in laid.items)
        return replace(laid, items=tuple(items))

    def _piece(self, drawing: Group) -> Group:
        face = drawing.face
        if not face or not face.marks:
            return drawing
        if drawing not in self._known:
            art = (item for item in drawing.items if item not in face.marks)
            self._known[drawing] = replace(
                drawing, items=(*art, *face.fold_marks), face=replace(face, marks=face.fold_marks)
            )
        return self._known[drawing]


def cut_once(outlines: Sequence[Polygon]) -> Iterator[list[Point]]:
    """The outlines as lines to cut, with no stretch twice. A whole one ends where it starts."""
    rings = [shapely.get_coordinates(each.exterior) for each in outlines]
    tree = shapely.STRtree(outlines)
    for number, (outline, ring) in enumerate(zip(outlines, rings, strict=True)):
        earlier = [rings[n] for n in tree.query(outline, "dwithin", _SAME) if n < number]
        if not earlier:
            yield [(float(x), float(y)) for x, y in ring]
            continue
        done = np.concatenate([np.stack([each[:-1], each[1:]], axis=1) for each in earlier])
        yield from _joined([bit for ends in pairwise(ring) for bit in _uncut(*ends, done)])


def _uncut(
    start: NDArray[np.float64], end: NDArray[np.float64], done: NDArray[np.float64]
) -> Iterator[tuple[Point, Point]]:
    """The stretches of one edge along which none of the edges already cut runs."""
    length = float(np.linalg.norm(end - start))
    if not length:
        return
    along = (end - start) / length
    in_line = (np.abs((done - start) @ (along[1], -along[0])) <= _SAME).all(axis=1)
    covered = sorted(np.sort((done[in_line] - start) @ along, axis=1).tolist())
    reached = 0.0
    for low, high in [*covered, [length, length]]:
        if min(low, length) - reached > _SAME:
            (x, y), (u, v) = start + along * reached, start + along * min(low, length)
            yield (float(x), float(y)), (float(u), float(v))
        reached = max(reached, high)


def _joined(bits: Sequence[tuple[Point, Point]]) -> list[list[Point]]:
    """Stretches that follow on from each other as one line, so that the head isn't lifted."""
    lines: list[list[Point]] = []
    for start, end in bits:
        if lines and _meet(lines[-1][-1], start):
            lines[-1].append(end)
        else:
            lines.append([start, end])
    if lines and _meet(lines[-1][-1], lines[0][0]):
        if len(lines) == 1:
            return [[*lines[0][:-1], lines[0][0]]]
        return [lines[-1][:-1] + lines[0], *lines[1:-1]]
    return lines


def _meet(one: Point, other: Point) -> bool:
    return abs(complex(*one) - complex(*other)) <= 2 * _SAME
