"""Stops: the discs, such as a railway's cities and towns, that a hex's features run into."""

import math
from collections.abc import Sequence

import shapely
from shapely import Polygon

from printkit.art.tiles.badges import (
    Badge,
    OwnIcons,
    badges_on,
    disc_heading,
    disc_value,
    icon_name,
    struck_out,
)
from printkit.art.tiles.marks import Mark, in_a_row, outline_of
from printkit.art.tiles.style import TileStyle
from printkit.model.colours import INK, WHITE, Colour, ink_on
from printkit.model.games import Game, Property
from printkit.model.hexes import Hex
from printkit.model.tiles import Tile
from printkit.scene.items import Group, Item, Shape
from printkit.scene.paths import ellipse, from_geometry

# In hexes: the game's first stop, such as a city, and any other, such as a town.
_FIRST, _OTHER = 0.33, 0.23
_SMALLEST = 3.9  # in mm: what two digits in the smallest type need


def stop_marks(tile: Tile, style: TileStyle, own: OwnIcons) -> dict[Hex, Mark]:
    """For each hex that has stops, one mark of them all, about the origin.

    A picture that `own` lacks is left blank, so tracks can be laid without loading any.
    """
    game = style.game
    pictured = [each.name for each in game.properties if each.icon and not icon_name(each, game)]
    own = {**dict.fromkeys(pictured, Group(())), **own}
    found = {}
    for each in tile.hexes:
        stops = [one for one in badges_on(each, game, own) if one.shown.badge == "stop"]
        if stops:
            # Other strands need room to pass.
            found[each.at] = _together(stops, game, style.hex_size * (0.82 if each.separate else 1))
    return found


def _together(stops: Sequence[Badge], game: Game, hex_size: float) -> Mark:
    """Several stops stand in rows on one plate, as the places in a large city do."""
    hex_size *= 1 if len(stops) < 3 else 1.4 / math.sqrt(len(stops))
    discs = [stop_disc(each, game, hex_size) for each in stops]
    if len(discs) == 1:
        return discs[0]
    across = math.ceil(math.sqrt(len(discs)))
    rows = [in_a_row(discs[n : n + across], 0) for n in range(0, len(discs), across)]
    heights = [outline_of(row).bounds[3] * 2 for row in rows]
    placed = [
        disc.moved(0, (sum(heights[:n]) - sum(heights[n + 1 :])) / 2)
        for n, row in enumerate(rows)
        for disc in row
    ]
    weight = _weight(hex_size)
    plate = outline_of(placed)
    ground = Shape(from_geometry(plate), WHITE, INK, weight)
    items = (Group((ground,), solid=True), *(item for disc in placed for item in disc.items))
    return Mark("stops", plate.buffer(weight / 2, quad_segs=1), items)


def _weight(hex_size: float) -> float:
    """The width of the line round a stop."""
    return max(0.2, hex_size * 0.013)


def stop_disc(badge: Badge, game: Game, hex_size: float) -> Mark:
    """One stop, of its usual size or as much larger as its words need."""
    size = max(_SMALLEST, hex_size * _share(badge.shown, game))
    ground = badge.ground if badge.highlighted else badge.shown.colour or WHITE
    while (face := _face(badge, game, size, ink_on(ground))) is None:
        size *= 1.08
    radius, weight = size / 2, _weight(hex_size)
    items: list[Item] = [
        Shape(ellipse(0, 0, radius + weight), WHITE),
        Shape(ellipse(0, 0, radius - weight / 2), ground, INK, weight),
    ]
    if badge.highlighted:
        items.append(Shape(ellipse(0, 0, radius - weight * 1.6), stroke=WHITE, width=weight / 2))
    items += face
    if badge.denied:
        items += struck_out(size * 0.6, size * 0.6)
    footprint: Polygon = shapely.Point(0, 0).buffer(radius + weight, quad_segs=12)
    return Mark(f"{badge.shown.name} stop", footprint, (Group(tuple(items), solid=True),))


def _share(shown: Property, game: Game) -> float:
    first = next(each for each in game.properties if each.badge == "stop")
    return _FIRST if shown.name == first.name else _OTHER


def _face(badge: Badge, game: Game, size: float, ink: Colour) -> list[Item] | None:
    """What is printed on a stop of that size, or None if it doesn't fit."""
    shown = badge.shown
    alike = sum(
        each.badge == "stop"
        and (each.colour, _share(each, game)) == (shown.colour, _share(shown, game))
        for each in game.properties
    )
    # An icon that its name only suggests would crowd a value. Its name is a last resort.
    has_icon = shown.icon if badge.words else badge.icon
    if not has_icon and alike == 1:
        return disc_value(badge, 0, size * 0.6, size * 0.68, ink) if badge.words else []
    y, height, width = (-0.21, 0.3, 0.56) if badge.words else (0, 0.6, 0.72)
    heading = disc_heading(badge, y * size, height * size, width * size, ink)
    value = disc_value(badge, size * 0.14, size * 0.4, size * 0.6, ink) if badge.words else []
    return None if heading is None or value is None else heading + value
