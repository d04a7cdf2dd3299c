"""A board's ground, in sections."""

from collections.abc import Mapping, Sequence

from shapely.geometry.base import BaseGeometry

from printkit.art.boards.sections import Section
from printkit.art.pictures.loading import Pictures
from printkit.art.tiles.style import TileStyle
from printkit.model.colours import WHITE
from printkit.model.hexes import Hex
from printkit.model.tiles import TileHex
from printkit.scene.items import Group, Shape, put
from printkit.scene.paths import polygon


def ground_sections(
    hexes: Sequence[TileHex],
    style: TileStyle,
    taken: Mapping[Hex, BaseGeometry],
    seed: str,
    pictures: Pictures | None = None,
) -> list[Section]:
    """The landscape, the lowest first. Scenery keeps clear of what is `taken` on each hex."""
    sections, reach = [], style.hex_size * 0.6
    for each in hexes:
        x, y = style.grid.centre(each.at)
        art = put([terrain_sample(each.terrain, style)], x, y)
        sections.append(Section((x - reach, y - reach, x + reach, y + reach), art))
    return sections


def terrain_sample(terrain: str, style: TileStyle, pictures: Pictures | None = None) -> Group:
    """One hex of the terrain about the origin, for the key."""
    look = style.looks.get(terrain)
    return Group((Shape(polygon(*style.grid.corners((0, 0))), look.colour if look else WHITE),))
