"""Laying a river, or any other running look, along hexes' sides, as in a wargame.

It is laid corner by corner, from the middle of one side to the middle of the next. So what it does
at a corner depends only on the three sides and hexes that meet there, however large the whole is.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np

from printkit.art.lattice import Grid
from printkit.art.tiles.side_features.shapes import STEPS, SWELL, Course, Ribbon, Running
from printkit.art.tiles.side_features.walls import corner_inside
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex, neighbours

# Rises from 0 to 1, and starts and ends level.
_EASE = np.sin(STEPS * np.pi / 2) ** 2


@frozen
class _Branch:
    """The half of a side that is next to a corner."""

    corner: complex
    middle: complex
    width: float


def along_sides(
    sides: Iterable[tuple[Hex, int]],
    hexes: Collection[Hex],
    look: Running,
    grid: Grid,
    unit: float,
    border: float,
) -> Course:
    """The course along those sides of a piece's hexes. Either hex of a seam may give it, or both.

    On a cut, a look that splits is centred, so that the next piece has its other half, and is wider
    by what the `border` hides. Any other look lies whole, just inside the border.
    """
    course = Course(look.width * unit)
    on_the_cut = course.width + 1.4 * border
    inset = 0 if look.splits else border + course.width * 0.55
    # Each corner goes by its three hexes, and each side by its two.
    corners: defaultdict[tuple[Hex, ...], dict[frozenset[Hex], _Branch]] = defaultdict(dict)
    for at, way in sides:
        around = neighbours(at)
        ends = [complex(*corner_inside(at, n, hexes, grid, inset)) for n in (way, way + 1)]
        width = on_the_cut if look.splits and around[way] not in hexes else course.width
        for end, third in zip(ends, (around[way - 1], around[(way + 1) % 6]), strict=True):
            meeting = tuple(sorted((at, around[way], third)))
            corners[meeting][frozenset((at, around[way]))] = _Branch(end, sum(ends) / 2, width)
    for meeting, found in corners.items():
        branches = list(found.values())
        rng = Random(str(meeting)) if look.wanders else None
        if all(at in hexes for at in meeting):
            _within(course, branches, look, rng)
        elif look.splits:
            _on_the_cut(course, branches, on_the_cut, rng)
        else:
            _by_the_cut(course, branches, sum(complex(*grid.centre(at)) for at in meeting) / 3)
    return course


def _within(course: Course, branches: list[_Branch], look: Running, rng: Random | None) -> None:
    """At a corner between three of the piece's hexes, it bends, forks or ends."""
    first, *others = branches
    if others:
        bends = [_bend(one, other.middle) for one, other in combinations(branches, 2)]
        course.ribbons += [_natural(bend, rng, 0.045 if len(bends) == 1 else 0) for bend in bends]
        return
    end = _straight(first, first.width * (0.35 if look.wanders else 1))
    course.ribbons.append(_natural(end, rng, 0.04))
    if look.wanders:
        course.joints.append((first.corner, end.widths[-1] / 2))
    else:
        course.ends.append(end)
        course.discs.append((first.corner, first.width * look.ending))


def _on_the_cut(course: Course, branches: list[_Branch], width: float, rng: Random | None) -> None:
    """It fills the corner itself, since the next piece may take it on along any side from there."""
    course.ribbons += [_natural(_straight(branch, width), rng, 0) for branch in branches]
    course.joints.append((branches[0].corner, width / 2))


def _by_the_cut(course: Course, branches: list[_Branch], corner: complex) -> None:
    """It bends inside the border, or else turns out to the corner, where the next piece's does."""
    if len(branches) > 1:
        course.ribbons += [_bend(one, other.middle) for one, other in combinations(branches, 2)]
    else:
        course.ribbons.append(_bend(branches[0], corner))
        course.joints.append((corner, course.width / 2))


def _straight(branch: _Branch, last_width: float) -> Ribbon:
    points = branch.middle + (branch.corner - branch.middle) * STEPS
    return Ribbon(points, branch.width + (last_width - branch.width) * _EASE)


def _bend(branch: _Branch, end: complex) -> Ribbon:
    """From the middle of a side, close round its corner, to a spot beyond."""
    start, t = branch.middle, STEPS
    first, second = (spot + (branch.corner - spot) * 0.8 for spot in (start, end))
    points = (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end
    return Ribbon(points, np.full(len(STEPS), branch.width))


def _natural(ribbon: Ribbon, rng: Random | None, sway: float) -> Ribbon:
    """The ribbon with uneven banks, swaying by that share of its length. Its ends stay put."""
    if rng is None:
        return ribbon
    length = ribbon.distances[-1]
    bends = np.sin(2 * np.pi * STEPS) * rng.uniform(-1, 1) * sway * length
    unevenness = min(0.15, 0.04 * length / ribbon.widths[0])  # a short one has no room for much
    swelling = unevenness * SWELL * np.sin(2 * np.pi * STEPS + rng.uniform(0, 6))
    return replace(ribbon.pushed(SWELL * bends), widths=ribbon.widths * (1 + swelling))
