"""The painters of what runs from side to side: roads, rails, rivers, lines, piers and the like."""

from dataclasses import replace

import numpy as np
import shapely
from shapely import affinity

from printkit.art.brushes import BONE, SHADOW, WOOD, edge_of
from printkit.art.tiles.side_features.shapes import (
    Course,
    Pen,
    xy,
)
from printkit.model.colours import INK, WHITE, Colour, at_lightness, ink_on, shade
from printkit.scene.geometry import transformed_path
from printkit.scene.items import Group, Item, Shape, placement, put
from printkit.scene.paths import Path, ellipse, from_geometry, joined, line, rectangle, trace

STONE = "#cfc9bb"
# What tells features of one look apart without colour. Each is drawn along the x axis on a ribbon
# 10 wide, and has the spacing at which it repeats. The game's first such feature is plain.
_MOTIFS = (
    ("M-4 -1.2 h8 v2.4 h-8 Z", 14),
    ("M-2 0 a2 2 0 1 0 4 0 a2 2 0 1 0 -4 0 Z", 8),
    ("M-.8 -3.4 h1.6 v6.8 h-1.6 Z", 6),
    ("M-4 0 L0 -3 4 0 0 3 Z", 13),
    ("M-3 -2.6 h6 v1.3 h-6 Z M-3 1.3 h6 v1.3 h-6 Z", 9),
    ("M-3 -2 L-2 -3 3 2 2 3 Z M2 -3 L3 -2 -2 3 -3 2 Z", 11),
    ("M-2.6 -2.6 h5.2 v5.2 h-5.2 Z M-1.4 -1.4 v2.8 h2.8 v-2.8 Z", 10),
)


def _inset(course: Course, by: float) -> Path:
    return from_geometry(course.body.buffer(-by))


def _edged(course: Course, colour: Colour, pen: Pen) -> Shape:
    """The feature's whole area, with a dark line just inside its edge."""
    edge = at_lightness(colour, 0.3, 0.7)
    return Shape(_inset(course, pen.hairline / 2), colour, edge, pen.hairline, saving="dark")


def repeated(course: Course, motif: Path, spacing: float) -> Path:
    """The motif all along the course, but not on its ends and hubs. A ribbon is 10 wide to it."""
    stamps = []
    for ribbon in (*course.ribbons, *(each for each in course.run_ons if each.distances[-1] > 1)):
        for spot, heading, width in ribbon.stations(spacing * course.width / 10):
            if all(abs(complex(*spot) - at) > radius * 1.15 for at, radius in course.discs):
                # What is widened to show past a tile's border keeps its pattern's size.
                matrix = placement(*spot, heading, min(width, 1.15 * course.width) / 10)
                stamps.append(transformed_path(motif, matrix))
    return joined(stamps)


def motif(course: Course, pen: Pen) -> list[Item]:
    if not pen.number:
        return []
    data, spacing = _MOTIFS[(pen.number - 1) % len(_MOTIFS)]
    # Once every motif has been used, they come round again further apart.
    rounds = 1 + (pen.number - 1) // len(_MOTIFS)
    return [
        Shape(repeated(course, trace(data), spacing * rounds), ink_on(pen.colour), saving="dark")
    ]


def road(course: Course, pen: Pen) -> list[Item]:
    ruts = trace("M-3.2 -1.7 h6.4 M-2 1.7 h4")
    worn = Shape(repeated(course, ruts, 11), stroke=shade(pen.colour, -0.16), width=pen.hairline)
    yards = joined(ellipse(*xy(end.points[-1]), course.width * 0.3) for end in course.ends)
    return [
        _edged(course, shade(pen.colour, -0.09), pen),
        Shape(_inset(course, course.width * 0.15), pen.colour),
        *(motif(course, pen) or [worn]),
        Shape(yards, shade(pen.colour, -0.2), at_lightness(pen.colour, 0.4), pen.hairline),
    ]


def trail(course: Course, pen: Pen) -> list[Item]:
    dashes = repeated(course, trace("M-4 0 h8"), 19)
    steps = Shape(dashes, stroke=at_lightness(pen.colour, 0.35), width=course.width * 0.3)
    return [_edged(course, pen.colour, pen), *(motif(course, pen) or [steps])]


def river(course: Course, pen: Pen) -> list[Item]:
    waves = trace("M-4.4 -1.3 q1.1 -.8 2.2 0 t2.2 0 M0 1.4 q1.1 -.8 2.2 0 t2.2 0")
    foam = at_lightness(pen.colour, 0.93, 0.4)
    ripples = joined(
        ellipse(*xy(end.points[-1]), course.width * share)
        for end in course.ends
        for share in (0.12, 0.34)
    )
    return [
        _edged(course, shade(pen.colour, 0.14), pen),
        Shape(_inset(course, course.width * 0.11), pen.colour),
        Shape(_inset(course, course.width * 0.27), shade(pen.colour, -0.05)),
        Shape(ripples, stroke=foam, width=pen.hairline),
        *(
            motif(course, pen)
            or [Shape(repeated(course, waves, 12), stroke=foam, width=pen.hairline)]
        ),
    ]


def canal(course: Course, pen: Pen) -> list[Item]:
    joints = repeated(course, trace("M0 -4.8 v1.3 M0 4.8 v-1.3"), 3.5)
    waves = repeated(course, trace("M-2.2 0 q1.1 -.8 2.2 0 t2.2 0"), 9)
    dark = at_lightness(pen.colour, 0.35)
    return [
        _edged(course, STONE, pen),
        Shape(joints, stroke=shade(STONE, -0.3), width=pen.hairline * 0.7),
        Shape(_inset(course, course.width * 0.16), pen.colour, dark, pen.hairline),
        *(motif(course, pen) or [Shape(waves, stroke=WHITE, width=pen.hairline)]),
    ]


def rail(course: Course, pen: Pen) -> list[Item]:
    width = course.width
    sleepers = repeated(course, rectangle(-0.8, -4.5, 1.6, 9), 4.6)
    tracks = [*course.ribbons, *course.run_ons]
    rails = joined(each.rail(side) for each in tracks for side in (-0.46, 0.46))
    items: list[Item] = [
        Shape(from_geometry(course.body), pen.colour, saving="panel"),
        Shape(sleepers, shade(WOOD, -0.1), saving="dark"),
        Shape(rails, stroke=INK, width=width * 0.11),
        *motif(course, pen),
    ]
    for hub in course.hubs:
        items.append(put(_turntable(pen), *xy(hub), 30, width))
    for end in course.ends:
        heading = float(np.angle(end.headings[-1], deg=True))
        stop = [
            Shape(rectangle(-0.1, -0.62, 0.42, 1.24, 0.06), "#cf3028", INK, 0.06),
            Shape(rectangle(-0.1, -0.2, 0.42, 0.4), WHITE, INK, 0.06),
        ]
        items.append(put(stop, *xy(end.points[-1]), heading, width))
    return items


def _turntable(pen: Pen) -> list[Item]:
    """Where more than three tracks meet. It is drawn for a track 1 wide."""
    return [
        Shape(ellipse(0, 0, 1.5), shade(pen.colour, -0.22), INK, 0.08),
        Shape(rectangle(-1.4, -0.42, 2.8, 0.84), shade(WOOD, 0.2), INK, 0.05),
        Shape(trace("M-1.4 -.23 h2.8 M-1.4 .23 h2.8"), stroke=INK, width=0.1),
    ]


def _casing(course: Course) -> Shape:
    """White beneath a line, to show round its edge."""
    area = course.body
    if course.parts or course.at is not None:
        # Strands are painted in clipped patches, and white beneath would show at each one's edge.
        area = area.difference(area.buffer(-course.width * 0.2))
    return Shape(from_geometry(area), WHITE)


def coloured_line(course: Course, pen: Pen) -> list[Item]:
    """Its colour is a rule of the game, so the ink saver keeps it."""
    stops = joined(ellipse(*xy(at), radius * 0.48) for at, radius in course.discs)
    items = (
        _casing(course),
        Shape(_inset(course, course.width * 0.085), pen.colour, INK, pen.hairline),
        *motif(course, pen),
        Shape(stops, WHITE, INK, pen.hairline),
    )
    return [Group(items, solid=True)]


def plain_track(course: Course, pen: Pen) -> list[Item]:
    """A railway as tile-laying games draw it: one plain line in a white casing."""
    items = (
        _casing(course),
        Shape(_inset(course, course.width * 0.12), pen.colour),
        *motif(course, pen),
    )
    return [Group(items, solid=True)]


def pier(course: Course, pen: Pen) -> list[Item]:
    """A deck of planks on piles. Where it ends in open water, a boat lies at its head."""
    width, dark = course.width, edge_of(pen.colour)
    deck = shapely.union_all([each.strip(0.8) for each in (*course.ribbons, *course.run_ons)])
    bare = replace(course, discs=[])
    piles = repeated(bare, joined([ellipse(0, -4.1, 1.15), ellipse(0, 4.1, 1.15)]), 9)
    planks = repeated(bare, trace("M0 -4 v8"), 2.2)
    fallen = affinity.translate(deck, 0.45 * pen.unit, 0.55 * pen.unit)
    items: list[Item] = [
        Shape(from_geometry(fallen), SHADOW, opacity=0.3),
        Shape(from_geometry(deck), pen.colour, INK, pen.hairline, saving="panel"),
        Shape(planks, stroke=dark, width=pen.hairline * 0.6),
        Shape(piles, shade(pen.colour, -0.22), INK, pen.hairline),
        *motif(course, pen),
    ]
    for end in course.ends:
        heading = float(np.angle(end.headings[-1], deg=True))
        items.append(
            put(_pier_head(pen, pen.hairline / width), *xy(end.points[-1]), heading, width)
        )
    return items


def _pier_head(pen: Pen, hairline: float) -> list[Item]:
    """A landing stage across the end of a pier 1 wide, with a boat moored beyond it."""
    planks = joined(line((-0.5, n * 0.22), (0.1, n * 0.22)) for n in range(-4, 5))
    piles = joined(ellipse(x, y, 0.115) for x in (-0.5, 0.1) for y in (-1.05, 1.05))
    hull = trace("M.62 -1.1 Q1.1 -.4 .9 .8 H.34 Q.14 -.4 .62 -1.1 Z")
    well = trace("M.62 -.84 Q.94 -.3 .8 .69 H.44 Q.3 -.3 .62 -.84 Z")
    return [
        Shape(rectangle(-0.5, -1.1, 0.6, 2.2), pen.colour, INK, hairline, saving="panel"),
        Shape(planks, stroke=edge_of(pen.colour), width=hairline * 0.6),
        Shape(piles, shade(pen.colour, -0.22), INK, hairline),
        Shape(hull, BONE, INK, hairline),
        Shape(well, WOOD),
        Shape(trace("M.4 -.2 h.44 M.39 .3 h.46"), stroke=BONE, width=0.13, sharp=True),
    ]
