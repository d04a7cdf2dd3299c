"""Where a running feature meets something: its own other strands, water, or the tile's border."""

import cmath
from collections.abc import Collection, Iterator, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art import lattice
from printkit.art.brushes import SHADOW
from printkit.art.lattice import Grid
from printkit.art.tiles.bands import light_enough
from printkit.art.tiles.side_features.roads import STONE
from printkit.art.tiles.side_features.shapes import (
    Course,
    Pen,
    Ribbon,
    Running,
    disc,
    merged,
    xy,
)
from printkit.model.colours import INK, WHITE, lightness, shade
from printkit.model.hexes import Hex
from printkit.scene.items import Group, Item, Shape, clipped
from printkit.scene.paths import from_geometry, joined, line

_NOTHING = shapely.Polygon()
_OVERLAP = 0.1  # how far each of two paintings goes past their seam, so that no crack shows


def strand_by_strand(
    courses: Sequence[Course], look: Running, pen: Pen, grid: Grid, hexes: Collection[Hex]
) -> list[Item]:
    """Paints one feature's courses. Within a hex, each strand passes over those before it."""
    apart = dict.fromkeys(course.at for course in courses if course.at is not None)
    if not apart:
        return look.paint(merged(courses), pen)
    tile = grid.outline(hexes)

    def within(own: Collection[Hex]) -> BaseGeometry:
        """Those hexes, and all that is off the tile."""
        shapes = [lattice.grown(grid.outline([at]), _OVERLAP) for at in own]
        others = tile.difference(shapely.union_all(shapes))
        return lattice.grown(tile.envelope, grid.size).difference(others)

    items: list[Item] = []
    for course in courses:
        if course.at is None:
            window = within([at for at in hexes if at not in apart])
            items.append(clipped(look.paint(course, pen), from_geometry(window)))
    for at in apart:
        strands = [course for course in courses if course.at == at]
        items.append(clipped(_layered(strands, look, pen), from_geometry(within([at]))))
    return items


def _layered(strands: Sequence[Course], look: Running, pen: Pen) -> list[Item]:
    """A hex's strands, with points where two share a side, and a bridge or gap where they cross."""
    items: list[Item] = []
    for number, strand in enumerate(strands):
        earlier = strands[:number]
        crossed = shapely.union_all([_crossed(lower, strand) for lower in earlier])
        mates = [lower for lower in earlier if lower.mouths.keys() & strand.mouths.keys()]
        joining = shapely.union_all([mate.body for mate in mates]).difference(crossed)
        if look.overpass == "gap" and not crossed.is_empty:
            margin = strand.body.buffer(max(0.22, strand.width * 0.13))
            gap = margin.intersection(crossed.buffer(pen.hairline)).difference(joining)
            window = merged(strands).body.envelope.buffer(strand.width).difference(gap)
            items = [clipped(items, from_geometry(window))]
        items += look.paint(strand, pen)
        for way, mouth in strand.mouths.items():
            if sharing := [mate for mate in mates if way in mate.mouths]:
                # Painted again as one shape, the strands have no edge between them.
                overlap = strand.body.intersection(merged(sharing).body)
                points = shapely.union_all(
                    [part for part in shapely.get_parts(overlap) if part.intersects(mouth)]
                )
                window = points.buffer(strand.width * 0.3)
                as_one = look.paint(merged([*sharing, strand]), pen)
                items.append(clipped(as_one, from_geometry(window)))
        if look.overpass == "bridge" and not crossed.is_empty:
            beside = strand.body.buffer(1.9 * pen.unit).intersection(crossed)
            beside = beside.difference(strand.body).difference(joining)
            items.append(Shape(from_geometry(beside), SHADOW, opacity=0.4))
            items += bridges(strand, crossed, pen, joining=joining)
    return items


def _crossed(lower: Course, upper: Course) -> BaseGeometry:
    """The lower strand round each place where the two overlap, but for where they share a side."""
    shared = [mouth for way, mouth in upper.mouths.items() if way in lower.mouths]
    overlaps = shapely.get_parts(lower.body.intersection(upper.body))
    crossings = [part for part in overlaps if not any(map(part.intersects, shared))]
    return lower.body.intersection(shapely.union_all(crossings).buffer(upper.width))


def under_the_border(course: Course, inside: BaseGeometry, pen: Pen) -> list[Item]:
    """A veil that pales a dark feature from the tile's rim outwards, so that both lines show."""
    darkest = shade(pen.colour, -0.1)
    if light_enough(darkest) == darkest:
        return []
    # Half white is enough even over black, and a lighter colour can keep more of its strength.
    opacity = 0.56 if lightness(darkest) < 0.48 else 0.38
    return [Shape(from_geometry(course.body.difference(inside)), WHITE, opacity=opacity)]


def shadow_on(course: Course, beneath: BaseGeometry, pen: Pen) -> list[Item]:
    """Shade beside the course where it crosses another, which shows which is on top."""
    shade_area = course.body.buffer(0.6 * pen.unit).intersection(beneath)
    if shade_area.is_empty:
        return []
    return [Shape(from_geometry(shade_area), SHADOW, opacity=0.3)]


def bridges(
    course: Course,
    beneath: BaseGeometry,
    pen: Pen,
    along_sides: BaseGeometry = _NOTHING,
    joining: BaseGeometry = _NOTHING,
) -> list[Item]:
    """A parapet on each side, wherever the course crosses what is beneath it.

    `along_sides` is the part of that which lies along sides, and `joining` is any other strand that
    branches from this one.
    """
    parapets = []
    for span in _spans(course, beneath.buffer(1.2 * pen.unit), along_sides):
        for side in (-1, 1):
            points = span.points + 1j * span.headings * span.widths * side / 2
            # Each end splays outwards, as a bridge does on a map, unless the next hex has the rest.
            splay = cmath.rect(1.7 * pen.unit, side * 0.7)
            reach = [splay if way is None else _run_on(course, end) for way, end in _ends(span)]
            first = points[0] - span.headings[0] * reach[0].conjugate()
            last = points[-1] + span.headings[-1] * reach[1]
            parapets.append(line(*map(xy, [first, *points.tolist(), last])))
    if not parapets:
        return []
    walls = [
        Shape(joined(parapets), stroke=INK, width=pen.unit + 2 * pen.hairline),
        Shape(joined(parapets), stroke=STONE, width=pen.unit),
    ]
    # At a junction, one branch's parapet must not bar another.
    roadway = course.body.buffer(-0.8 * pen.unit)
    window = disc(complex(*beneath.centroid.coords[0]), beneath.length).difference(roadway)
    if not joining.is_empty:
        window = window.difference(joining)
    return [clipped([Group(tuple(walls), solid=True)], from_geometry(window))]


def _ends(span: Ribbon) -> Iterator[tuple[int | None, complex]]:
    return zip(span.ways, span.points[[0, -1]].tolist(), strict=True)


def _run_on(course: Course, mouth: complex) -> complex:
    """How far the course goes on past the side that it leaves there."""
    run_on = min(course.run_ons, key=lambda each: abs(each.points[0] - mouth))
    return complex(run_on.distances[-1])


def _spans(course: Course, beneath: BaseGeometry, along_sides: BaseGeometry) -> Iterator[Ribbon]:
    """The stretches over what is beneath.

    One that leaves by a side together with that is a causeway, and has no parapets.
    """
    for ribbon in course.ribbons:
        over = shapely.contains_xy(beneath, ribbon.points.real, ribbon.points.imag)
        changes = np.flatnonzero(np.diff(np.concatenate([[0], over, [0]]))).tolist()
        for start, stop in zip(changes[::2], changes[1::2], strict=True):
            span = ribbon.part(start, stop)
            mouths = [end for way, end in _ends(span) if way is not None]
            is_bridge = all(shapely.contains_xy(along_sides, *xy(mouth)) for mouth in mouths)
            if stop - start > 1 and is_bridge and (start or mouths):
                yield span
