"""Outlines as lines to cut, with no stretch cut twice."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely import Polygon

from printkit.scene.paths import Point
from printkit.sheets.footprints import Floats

_SAME = 0.002  # edges that are no more than this many mm apart are one


def cut_once(outlines: Sequence[Polygon]) -> Iterator[list[Point]]:
    """What is left of each outline after those before it. A whole one ends where it starts."""
    rings = [shapely.get_coordinates(each.exterior) for each in outlines]
    tree = shapely.STRtree(outlines)
    for number, (outline, ring) in enumerate(zip(outlines, rings, strict=True)):
        earlier = [rings[n] for n in tree.query(outline, "dwithin", _SAME) if n < number]
        if not earlier:
            yield [(float(x), float(y)) for x, y in ring]
            continue
        done = np.concatenate([np.stack([each[:-1], each[1:]], axis=1) for each in earlier])
        yield from _joined([bit for ends in pairwise(ring) for bit in _uncut(*ends, done)])


def _uncut(start: Floats, end: Floats, done: Floats) -> Iterator[tuple[Point, Point]]:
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
