"""A property as a token: a disc with its value, for the middle of a hex."""

import shapely

from printkit.art.numerals import underline
from printkit.art.tiles.badges import Badge, struck_out
from printkit.art.tiles.marks import PAPER, Mark, ink_on
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK, WHITE, Colour
from printkit.model.games import Game
from printkit.model.lengths import PT
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.paths import ellipse, star
from printkit.scene.text import Passage

_BRASS = "#b89a5a"


def token_size(hex_size: float) -> float:
    return max(7.5, 0.29 * hex_size)


def token_mark(badge: Badge, game: Game, size: float) -> Mark:
    """The token, `size` across, or as much larger as its words need."""
    while (face := _face(badge, game, size)) is None:
        size *= 1.08
    radius = size / 2
    disc = ellipse(0, 0, radius - 0.1)
    # A highlighted token has a toothed rim as well as a dark face.
    rim = Shape(disc, badge.shown.colour or _BRASS, INK, 0.25)
    if badge.highlighted:
        rim = Shape(star(radius - 0.05, radius * 0.9, 20), badge.ground, INK, 0.25)
    inner_line = PAPER if badge.highlighted else INK
    items: list[Item] = [
        Shape(ellipse(0, 0, radius + 0.25), WHITE),
        rim,
        Shape(ellipse(0, 0, radius * 0.83), badge.ground, inner_line, 0.1 + size / 200),
        *face,
        *(struck_out(size * 0.6, size * 0.6) if badge.denied else ()),
    ]
    footprint = shapely.Point(0, 0).buffer(radius + 0.3, quad_segs=6)
    return Mark(f"{badge.shown.name} token", footprint, (Group(tuple(items), solid=True),))


def _face(badge: Badge, game: Game, size: float) -> list[Item] | None:
    """What is printed on a token of that size, or None if it doesn't fit."""
    ink = ink_on(badge.ground)
    if not badge.words:
        return _heading(badge, 0, size * 0.58, size * 0.68, ink)
    several = sum(each.badge == "token" for each in game.properties) > 1
    if not several and not badge.shown.icon:
        return _value(badge, 0, size * 0.5, size * 0.66, ink)
    heading = _heading(badge, -size * 0.2, size * 0.27, size * 0.56, ink)
    value = _value(badge, size * 0.11, size * 0.34, size * 0.58, ink)
    return heading + value if heading and value else None


def _heading(badge: Badge, y: float, height: float, width: float, ink: Colour) -> list[Item] | None:
    """The icon or name that says which property this is."""
    if badge.icon:
        return [put([badge.icon.beside(ink)], 0, y, 0, height)]
    title = Passage(badge.title, typeface("sans"), bold=True, icons=badge.in_text)
    points = title.fit(width, height, height * 0.7 / PT, SMALLEST_TYPE)
    box = -width / 2, y - height / 2, width, height
    return title.set(box, points, ink, 0.5, 0.5) if points else None


def _value(badge: Badge, y: float, height: float, width: float, ink: Colour) -> list[Item] | None:
    passage = Passage(badge.words, typeface("sans"), bold=True, icons=badge.in_text)
    points = passage.fit(width, height, height / PT, SMALLEST_TYPE)
    if points is None:
        return None
    items = passage.set((-width / 2, y - height, width, 2 * height), points, ink, 0.5, 0.5)
    return items + underline(badge.words, passage.width(points), points, ink, (0, y))
