"""A tile's name on banners, large enough to read from across the table."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from shapely.geometry.base import BaseGeometry

from printkit.art.tiles.border import outer_sides
from printkit.art.tiles.free_space import FreeSpace, first_fit
from printkit.art.tiles.marks import Mark, name_banner, turned_footprint, type_size
from printkit.art.tiles.style import TileStyle
from printkit.model.colours import Colour
from printkit.model.hexes import Hex, opposite
from printkit.model.lengths import PT
from printkit.model.tiles import Tile
from printkit.scene.paths import polar
from printkit.scene.text import Passage

_ENLARGED = 1.9  # times the game's name size
_TWICE_FROM = 3  # hexes
_DEEPEST = 0.12  # how far a banner may move in from its side, in hexes: the middle is for play

_Side = tuple[Hex, int]


def place_banners(
    tile: Tile, name: Passage, share: float, style: TileStyle, space: FreeSpace
) -> None:
    """Places the tile's name on banners, which read from across the table and from both sides.

    Each lies along an outer side, and reads from there. `share` is of their full size.
    """
    size = style.hex_size
    points = type_size(style.game.style.name_size * _ENLARGED * share, style.scale)
    banner = _banner(name, points, size, style.palette(tile).glow)
    if banner is None:
        raise space.no_room("name")
    sides = outer_sides(tile.terrain)
    free = space.free
    fitting = {side: mark for side in sides if (mark := _along(banner, side, style, free))}
    # One banner goes as far from the tile's middle as it can, on a lower side if one has room.
    lower = [mark for (_, way), mark in fitting.items() if 60 <= style.grid.bearing(way) <= 120]
    middle = space.inside.centroid
    singles = sorted(lower or fitting.values(), key=lambda m: -round(middle.distance(m.footprint)))
    choices = [[mark] for mark in singles]
    if len(tile.hexes) >= _TWICE_FROM:
        choices = sorted(_facing_pairs(fitting), key=_nearness)
    if not choices:
        raise space.no_room("name")
    space.take(*choices[0])


def _banner(name: Passage, points: float, size: float, trim: Colour) -> Mark | None:
    """The narrowest banner of one line if that suits a hex's side, or else of two."""
    whole = name.width(points)
    if whole <= 0.57 * size:
        return name_banner(name, points, whole, trim)
    two_lines = 2.6 * points * PT
    for width in (whole * percent / 100 for percent in range(45, 102, 2)):
        fits = not name.too_wide(points, width) and name.height(points, width) < two_lines
        if fits and width <= 0.66 * size:
            return name_banner(name, points, width, trim)
    return None


def _along(banner: Mark, side: _Side, style: TileStyle, free: BaseGeometry) -> Mark | None:
    """The banner as near to that side as it has room."""
    at, way = side
    size, bearing = style.hex_size, style.grid.bearing(way)
    turn, centre = bearing - 90, style.grid.centre(at)
    furthest = size / 2 - style.margin - style.rim - banner.footprint.bounds[3]
    spots = [polar(furthest - _DEEPEST * size * n / 24, bearing, centre) for n in range(25)]
    spot = first_fit(turned_footprint(banner.footprint, turn), spots, free)
    return banner.moved(*spot, turn) if spot else None


def _facing_pairs(fitting: Mapping[_Side, Mark]) -> Iterator[list[Mark]]:
    """Banners on two hexes that face opposite ways."""
    for ((at, way), one), ((other_at, other_way), other) in combinations(fitting.items(), 2):
        if other_way == opposite(way) and at != other_at:
            yield [one, other]


def _nearness(pair: list[Mark]) -> float:
    one, other = (mark.footprint.centroid for mark in pair)
    return -round(one.distance(other), 3)
