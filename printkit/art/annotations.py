"""Arrows, tokens and tags, for diagrams and for pictures of maps."""

import math
from collections.abc import Sequence

from printkit.art.icons import icons
from printkit.model.colours import INK, WHITE, Colour, ink_on
from printkit.model.lengths import PT
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.paths import Point, between, ellipse, line, polygon, rectangle
from printkit.scene.text import Passage, label

FRIEND = "#2f7fe0"
ENEMY = "#d6382e"
PATH = "#ffd83d"


def arrow(
    points: Sequence[Point],
    width: float,
    colour: Colour = PATH,
    short: float = 0,
    dashed: bool = False,
) -> Group:
    """An arrow through the points, which starts and stops `short` of the ends."""
    shaft = list(points)
    shaft[0] = _towards(shaft[0], shaft[1], short)
    tip = _towards(shaft[-1], shaft[-2], short)
    turn = math.degrees(math.atan2(tip[1] - shaft[-2][1], tip[0] - shaft[-2][0]))
    shaft[-1] = _towards(tip, shaft[-2], width * 1.9)
    head = polygon((0, 0), (-2.5, -1.5), (-2.5, 1.5))
    dash = (width * 0.6, width * 1.9) if dashed else ()
    items = (
        Shape(line(*shaft), stroke=INK, width=width * 1.55, dash=dash),
        put([Shape(head, INK, INK, 0.55)], *tip, turn, width),
        Shape(line(*shaft), stroke=colour, width=width, dash=dash),
        put([Shape(head, colour)], *tip, turn, width),
    )
    return Group(items, solid=True)


def _towards(start: Point, end: Point, by: float) -> Point:
    return between(start, end, min(by / (math.dist(start, end) or 1), 0.9))


def symbol(icon: str, at: Point, size: float) -> Group:
    return put([icons()[icon]], *at, 0, size)


def token(icon: str, colour: Colour, at: Point, size: float) -> Group:
    """A unit or a base, in its player's colour."""
    disc = Shape(ellipse(*at, size / 2), colour, INK, size * 0.04)
    face = Shape(ellipse(*at, size * 0.39), WHITE)
    return Group((disc, face, symbol(icon, at, size * 0.64)), solid=True)


def tag(text: str, at: Point, points: float, colour: Colour = WHITE) -> Group:
    """A few words on a pill, centred on the point."""
    face = typeface("sans")
    height = points * PT * 1.35
    width = max(height, Passage(text, face, bold=True).width(points) + height * 0.6)
    pill = rectangle(at[0] - width / 2, at[1] - height / 2, width, height, height / 2)
    words = label(text, face, points, ink_on(colour), at)
    items: tuple[Item, ...] = (Shape(pill, colour, INK, height * 0.05), *words)
    return Group(items, solid=True)


def cross(at: Point, size: float, colour: Colour) -> Group:
    """The mark of something wrong: a white cross on a disc."""
    arms = line((-2, -2), (2, 2)) + line((-2, 2), (2, -2))
    marks = [Shape(ellipse(0, 0, 5), colour, WHITE, 0.8), Shape(arms, stroke=WHITE, width=1.4)]
    return Group((put(marks, *at, 0, size / 10),), solid=True)


def link(at: Point, turn: float, size: float) -> Group:
    """The mark of a connection: a clasp across the side where two tiles meet."""
    clasp = Shape(rectangle(-5, -2.4, 10, 4.8, 2.4), "#3ddc6a", INK, 0.6)
    pin = Shape(line((-2.6, 0), (2.6, 0)), stroke=INK, width=1.3)
    return Group((put([clasp, pin], *at, turn, size / 10),), solid=True)
