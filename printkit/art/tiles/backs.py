"""The back of a tile: its name on a night sky or on damask, or else the set's own template."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from shapely import Polygon, affinity

from printkit.art import lattice
from printkit.art.brushes import contours, scatter
from printkit.art.drawings import ornaments, space
from printkit.art.drawings.request import DrawingRequest
from printkit.art.tiles.border import with_bleed
from printkit.art.tiles.own_art import HexTemplate, report_unknown_fields
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.style import TileStyle
from printkit.model.cards import DECK_COLUMN, SMALLEST_TYPE, Template
from printkit.model.colours import WHITE, at_lightness, mix, tone
from printkit.model.problems import Log
from printkit.model.tiles import WATER_NAME, Tile, TileSet
from printkit.scene.items import Group, Item, Shape, clipped, put, reusable
from printkit.scene.lazy_items import LazyItems
from printkit.scene.paths import Point, ellipse, from_geometry, joined, star
from printkit.scene.text import Passage

_WITH_EMBLEM = 45.0  # on smaller hexes the words need all the room
_SEA, _LAND = tone(0.44, 0.09, 242), tone(0.4, 0.06, 150)

# The field, an emblem about 22 across, and the colour of the trim.
_Background = tuple[list[Item], list[Item], str]


def tile_back(
    tile: Tile, set_name: str, style: TileStyle, bleed: float, log: Log
) -> Callable[[], Group]:
    """The back's painter. Whether the words fit is settled now, and painting is left for later."""
    size = style.hex_size
    outline = affinity.scale(lattice.outline(tile.terrain, size), -1, 1, origin=(0, 0))
    middle = _middle(tile, outline, size)
    words = _words(tile, " · ".join(filter(None, [set_name, tile.expansion])), style, log)

    in_space = style.game.style.back == "night" and tile.title != WATER_NAME
    background = partial(
        _night if in_space else _cloth, tile, outline, style.palette(tile), style.scale
    )
    scale = style.scale

    def art() -> list[Item]:
        field, emblem, trim = background()
        # No line runs near the cut, where a printer's drift between the two sides would show.
        # On white, it would pass for the cut line.
        rail = from_geometry(lattice.grown(outline, -size * 0.07))
        return [
            clipped(field, from_geometry(lattice.grown(outline, bleed))),
            Shape(rail, stroke=trim, width=0.4 * scale**0.5, sharp=True, saving="drop"),
            put([put(emblem, 0, -15, 0)] if size >= _WITH_EMBLEM else [], *middle, 0, scale),
        ]

    return lambda: reusable([Group(LazyItems(art)), put(words, *middle)])


def _middle(tile: Tile, outline: Polygon, size: float) -> Point:
    """The tile's own middle if there is a hex's room there, or else the nearest hex's."""
    centre = outline.centroid
    if lattice.grown(outline, -0.49 * size).contains(centre):
        return centre.x, centre.y
    hexes = [(-x, y) for x, y in (lattice.centre(at, size) for at in tile.terrain)]
    return min(hexes, key=lambda at: round(math.dist(at, (centre.x, centre.y)), 3))


def _words(tile: Tile, set_name: str, style: TileStyle, log: Log) -> list[Item]:
    size = style.hex_size
    lines = [(tile.title, 22, -0.3, 0.3, WHITE), (set_name, 10, 0.02, 0.29, "#e6dcc0")]
    if size >= _WITH_EMBLEM:
        lines = [(tile.title, 22, -0.02, 0.17, WHITE), (set_name, 10, 0.17, 0.12, "#e6dcc0")]
    items: list[Item] = []
    for number, (text, largest, top, height, colour) in enumerate(lines):
        passage, width = Passage(text, style.face, bold=not number), size * (0.74, 0.7)[number]
        points = passage.fit(width, height * size, largest * style.scale, SMALLEST_TYPE)
        if points is None:
            fault = f"The back of {tile.name} has no room for its {('name', 'set')[number]}."
            log.refuse("no-room", fault, "Use a shorter name or larger hexes.", tile.place)
        else:
            box = -width / 2, top * size, width, height * size
            items += passage.set(box, points, colour, 0.5, 1 - number)
    return items


def _night(tile: Tile, outline: Polygon, palette: Palette, scale: float) -> _Background:
    rng, wide = Random(tile.title), lattice.grown(outline, 11)
    sky = mix(at_lightness(palette.low, 0.3), space.NIGHT, 0.55)
    clouds = contours(
        affinity.scale(wide, 1 / scale, 1 / scale, origin=(0, 0)), rng, [0.6, 0.42, 0.26, 0.12], 90
    )
    nebula = [Shape(cloud, at_lightness(palette.low, 0.62, 1.4), opacity=0.11) for cloud in clouds]

    def spots(spacing: float) -> list[Point]:
        return scatter(wide, rng, spacing * scale, 0.5)

    field: list[Item] = [
        Shape(from_geometry(wide), sky),
        put(nebula, scale=scale),
        Shape(
            joined(ellipse(*at, rng.uniform(0.08, 0.25) * scale) for at in spots(7)),
            WHITE,
            opacity=0.6,
        ),
        Shape(
            joined(star(1.1 * scale, 0.22 * scale, 4, at) for at in spots(30)),
            palette.glow,
            opacity=0.7,
        ),
    ]
    seas = at_lightness(palette.low, 0.56)
    return field, space.planet(rng, (0, 0), 11, seas, palette.high), palette.glow


def _cloth(tile: Tile, outline: Polygon, palette: Palette, scale: float) -> _Background:
    colour = _SEA if tile.title == WATER_NAME else _LAND
    left, top, right, bottom = lattice.grown(outline, 11).bounds
    damask = ornaments.damask(
        DrawingRequest((right - left) / scale, (bottom - top) / scale, colour, "", "", 0)
    )
    rose = ornaments.emblem(DrawingRequest(46, 22, colour, "", "", 3))
    return [put(damask, left, top, 0, scale)], [put(rose, -23, -8)], ornaments.GILT


class SharedBack:
    """A set's own back, the same on every hex of every tile, for tiles that are drawn face down."""

    def __init__(
        self, template: Template, tile_set: TileSet, hex_size: float, bleed: float, log: Log
    ) -> None:
        report_unknown_fields(template, [DECK_COLUMN], "A back that is on every tile", log)
        fields = {"name": tile_set.name, DECK_COLUMN: tile_set.name}
        on_a_hex = HexTemplate(template, lattice.Grid(hex_size), bleed, tile_set.access, log)
        self._art = on_a_hex.drawn(fields, tile_set.place)
        self._size = hex_size
        self._bleed = bleed

    def painter(self, tile: Tile) -> Callable[[], Group]:
        # The tile is turned over from left to right, but the art on it is not mirrored.
        hexes = [(-q - r, r) for q, r in tile.terrain]

        def paint() -> Group:
            whole = lattice.grown(lattice.outline(hexes, self._size), self._bleed)
            items = []
            for at in hexes:
                # A hair of overlap, so that no paper shows between two hexes.
                share = lattice.grown(
                    with_bleed(at, hexes, lattice.Grid(self._size), self._bleed), 0.1
                )
                art = put([self._art], *lattice.centre(at, self._size))
                items.append(clipped([art], from_geometry(share.intersection(whole))))
            return reusable(items)

        return paint
