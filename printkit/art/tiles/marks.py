"""What is printed over a tile's terrain: labels, the name and the order hexagon."""

from functools import lru_cache

import numpy as np
import shapely
from shapely import Polygon, affinity

from printkit.art.numerals import numeral
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK, WHITE, Colour
from printkit.model.frozen import frozen
from printkit.model.lengths import PT
from printkit.scene.fonts.typefaces import Typeface, typeface
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.paths import hexagon, hexagon_corners, joined, line, polar, polygon, rectangle
from printkit.scene.text import Passage, label

PLATE = "#20232c"
_TRIM = "#c5cad3"
PAPER = "#f7f2e4"


@frozen
class Mark:
    """Something to print, and the room that it needs."""

    name: str
    footprint: Polygon
    items: tuple[Item, ...]

    def moved(self, x: float, y: float, turn: float = 0) -> "Mark":
        turned = turned_footprint(self.footprint, turn) if turn else self.footprint
        footprint = shapely.transform(turned, lambda points: points + np.array([x, y]))
        return Mark(self.name, footprint, (put(self.items, x, y, turn),))


@lru_cache(maxsize=64)
def turned_footprint(footprint: Polygon, turn: float) -> Polygon:
    """It is kept, since a mark is tried along every side of a tile that faces one way."""
    return affinity.rotate(footprint, turn, (0, 0))


def centred_box(width: float, height: float) -> Polygon:
    return shapely.box(-width / 2, -height / 2, width / 2, height / 2)


def type_size(full: float, scale: float) -> float:
    return max(SMALLEST_TYPE, full * scale)


def in_a_row(marks: list[Mark], gap: float) -> list[Mark]:
    """The marks side by side, centred on the origin."""
    widths = [mark.footprint.bounds[2] * 2 + gap for mark in marks]
    return [
        mark.moved((sum(widths[:n]) - sum(widths[n + 1 :])) / 2, 0) for n, mark in enumerate(marks)
    ]


def outline_of(marks: list[Mark]) -> Polygon:
    """One footprint for several marks that are placed together."""
    whole = shapely.union_all([mark.footprint for mark in marks]).convex_hull
    assert isinstance(whole, Polygon)
    return whole


@lru_cache(maxsize=64)
def hex_label(number: str, terrain: str, face: Typeface, scale: float) -> Mark:
    """The number by which commands name the hex, and its terrain in a word. Either may be blank."""
    points = type_size(7.5, scale)
    height = points * PT * 1.45
    stub = max(height, Passage(number, face, True).width(points) + height / 3) if number else 0
    width = stub + (Passage(terrain, face, True).width(points) + height * 0.65 if terrain else 0)
    left, top = -width / 2, -height / 2
    items: list[Item] = [Shape(rectangle(left, top, width, height, height / 2), PAPER, INK, 0.2)]
    if number:
        items.append(Shape(rectangle(left, top, stub, height, height / 2), PLATE, INK, 0.2))
        items += numeral(number, typeface("sci-fi"), points, WHITE, (left + stub / 2, 0))
    items += label(terrain, face, points, INK, (stub / 2 - bool(stub) * height * 0.06, 0))
    footprint = shapely.LineString([(left - top, 0), (top - left, 0)]).buffer(
        0.1 - top, quad_segs=3
    )
    return Mark("label", footprint, tuple(items))


def name_tab(name: Passage, points: float, upside: int, rim: float) -> Mark:
    """Stands on the x axis like a tab on the border; with an `upside` of -1, hangs from it.

    It leaves the border's pale rim clear, so that the inner line shows beside it.
    """
    height = points * PT * 1.55
    half = name.width(points) / 2 + height * 0.2
    foot, top = half + height * 0.577, -height * upside
    corners = [(-foot, 0), (-half, top), (half, top), (foot, 0)]
    base, reach = -rim * upside, foot - rim * 0.577
    middle = (base + top) / 2 - points * PT * 0.04
    text = name.set((-half, middle - height, 2 * half, 2 * height), points, WHITE, 0.5, 0.5)
    tab = Shape(polygon((-reach, base), *corners[1:3], (reach, base)), PLATE, _TRIM, 0.25)
    return Mark("name", Polygon(corners), (tab, *text))


def name_plate(name: Passage, points: float, width: float) -> Mark:
    """For a name too long for any side: it floats, on as many lines as it needs."""
    width = min(width, name.width(points))
    height, pad = name.height(points, width), points * PT * 0.25
    plate = rectangle(-width / 2 - pad, -height / 2 - pad, width + 2 * pad, height + 2 * pad, pad)
    text = name.set((-width / 2, -height / 2 + pad / 3, width, height), points, WHITE, 0.5)
    return Mark(
        "name",
        centred_box(width + 2 * pad, height + 2 * pad),
        (Shape(plate, PLATE, _TRIM, 0.2), *text),
    )


def name_banner(name: Passage, points: float, width: float, trim: Colour) -> Mark:
    """A large name, on as many lines as it needs. Its ends slant as a hex's corners do."""
    em, width = points * PT, width + 1e-6
    tall = name.height(points, width) + em * 0.36
    half, slant = width / 2 - em * 0.02, em * 0.66
    right = [
        (half, -tall / 2),
        (half + slant * 0.577, slant - tall / 2),
        (half + slant * 0.577, max(tall / 2 - slant, slant - tall / 2)),
        (half, tall / 2),
    ]
    corners = [*right, *((-x, -y) for x, y in right)]
    text = name.set((-width / 2, em * 0.26 - tall / 2, width, tall), points, WHITE, 0.5)
    plate = Shape(polygon(*corners), PLATE, trim, em * 0.05)
    return Mark("name", Polygon(corners).convex_hull.buffer(em * 0.025, 1), (plate, *text))


def caption(words: Passage, points: float, width: float) -> Mark:
    """A hex's own label, as on a signboard, on as many lines as it needs."""
    width = min(width, words.width(points))
    height, pad = words.height(points, width), points * PT * 0.3
    across, down = width + 3 * pad, height + 2 * pad
    board = Shape(rectangle(-across / 2, -down / 2, across, down, pad), PAPER, INK, 0.25)
    text = words.set((-width / 2, -height / 2 + pad / 3, width, height), points, INK, 0.5)
    return Mark("label", centred_box(across + 0.25, down + 0.25), (board, *text))


def up_mark(scale: float, share: float) -> Mark:
    """On the smallest hexes, it is only a `share` of its least size."""
    size = max(1.1, 2.3 * scale) * share**0.7
    corners = [(0, -size), (size, size * 0.75), (0, size * 0.25), (-size, size * 0.75)]
    # Dark within a white edge, it shows on pale ground and on dark.
    edge, head = Shape(polygon(*corners), WHITE, WHITE, 0.7 * share), Shape(polygon(*corners), INK)
    arrow = Group((edge, head), solid=True)
    return Mark(
        "arrowhead", shapely.MultiPoint(corners).convex_hull.buffer(0.1, quad_segs=1), (arrow,)
    )


@lru_cache(maxsize=64)
def order_hexagon(size: float, glow: str, tilt: float) -> Mark:
    """A landing pad. It is turned 30° from the grid's `tilt`, to set it apart from the hexes."""
    unit = size / 28
    lights = joined(
        line(polar(4.2, angle - 120, corner), corner, polar(4.2, angle + 120, corner))
        for angle in range(30, 390, 60)
        for corner in [polar(13.5, angle)]
    )
    pad = [
        Shape(hexagon(27.6), _TRIM, INK, 0.4),
        Shape(hexagon(25.6), "#3b414f", INK, 0.2),
        Shape(lights, stroke=glow, width=0.6),
        Shape(hexagon(19.5), "#2b303b", "#6b7487", 0.25),
    ]
    words = (
        label("ORDERS", typeface("sci-fi"), type_size(8.5, unit), "#aeb6c6") if size >= 18 else []
    )
    footprint = affinity.rotate(Polygon(hexagon_corners(size)), 30 - tilt, (0, 0))
    return Mark("order hexagon", footprint, (put(pad, turn=30 - tilt, scale=unit), *words))
