"""The back of a tile: its name on a night sky or on damask, a template, or another tile."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from shapely import Polygon, affinity

from printkit.art import lattice
from printkit.art.brushes import contours, scatter
from printkit.art.drawings import ornaments, space
from printkit.art.drawings.request import DrawingRequest
from printkit.art.lattice import Grid
from printkit.art.piece import Piece
from printkit.art.tiles.own_art import HexTemplate, report_unknown_fields
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.parts import with_bleed
from printkit.art.tiles.style import TileStyle
from printkit.model.cards import DECK_COLUMN, SMALLEST_TYPE, VERSION_COLUMN, Template
from printkit.model.colours import WHITE, at_lightness, mix, tone
from printkit.model.hexes import offset, turned
from printkit.model.problems import Log
from printkit.model.tiles import WATER_NAME, Tile, TileSet
from printkit.scene.items import Group, Item, Shape, clipped, put, reusable
from printkit.scene.lazy_items import LazyItems
from printkit.scene.paths import Point, ellipse, from_geometry, joined, star
from printkit.scene.text import Passage

_WITH_EMBLEM = 45.0  # on smaller hexes the words need all the room
_WITH_SET_NAME = 20.0  # smaller hexes have just the tile's name, or the emblem if that is too long
_SEA, _LAND = tone(0.44, 0.09, 242), tone(0.4, 0.06, 150)

# The field, an emblem about 22 across, and the colour of the trim.
_Background = tuple[list[Item], list[Item], str]


def tile_back(
    tile: Tile, set_name: str, style: TileStyle, bleed: float, log: Log
) -> Callable[[], Group]:
    """The back's painter. Whether the words fit is settled now, and painting is left for later."""
    size = style.hex_size
    outline = affinity.scale(style.grid.outline(tile.terrain), -1, 1, origin=(0, 0))
    middle = _middle(tile, outline, style.grid)
    words = _words(tile, " · ".join(filter(None, [set_name, tile.expansion])), style, log)

    in_space = style.game.style.back == "night" and tile.title != WATER_NAME
    background = partial(
        _night if in_space else _cloth, tile, outline, style.palette(tile), style.scale
    )
    scale = style.scale
    has_rail = style.game.style.border != "none"
    # The painter may be sent to another process, and words can't be.
    has_words = bool(words)

    def art() -> list[Item]:
        field, emblem, trim = background()
        # No line runs near the cut, where a printer's drift between the two sides would show.
        # On white, it would pass for the cut line.
        rail = from_geometry(lattice.grown(outline, -size * 0.07))
        items: list[Item] = [clipped(field, from_geometry(lattice.grown(outline, bleed)))]
        if has_rail:
            items.append(
                Shape(rail, stroke=trim, width=0.4 * scale**0.5, sharp=True, saving="drop")
            )
        if size < _WITH_SET_NAME and not has_words:
            return [*items, put(emblem, *middle, 0, 1.5 * scale)]
        above_words = [put(emblem, 0, -15, 0)] if size >= _WITH_EMBLEM else []
        return [*items, put(above_words, *middle, 0, scale)]

    return lambda: reusable([Group(LazyItems(art)), put(words, *middle)])


def _middle(tile: Tile, outline: Polygon, grid: Grid) -> Point:
    """The tile's own middle if there is a hex's room there, or else the nearest hex's."""
    centre = outline.centroid
    if lattice.grown(outline, -0.49 * grid.size).contains(centre):
        return centre.x, centre.y
    hexes = [(-x, y) for x, y in map(grid.centre, tile.terrain)]
    return min(hexes, key=lambda at: round(math.dist(at, (centre.x, centre.y)), 3))


def _words(tile: Tile, set_name: str, style: TileStyle, log: Log) -> list[Item]:
    size = style.hex_size
    if size < _WITH_SET_NAME:
        name, box = Passage(tile.title, style.face, bold=True), (0.74 * size, 0.45 * size)
        fits = name.fit(*box, SMALLEST_TYPE, SMALLEST_TYPE)
        return name.set((-box[0] / 2, -box[1] / 2, *box), fits, WHITE, 0.5, 0.5) if fits else []
    # A flat-topped hex narrows sooner above and below its middle.
    widths = (0.74, 0.7) if style.game.tops == "pointed" else (0.72, 0.64)
    lines = [(tile.title, 22, -0.3, 0.3, WHITE), (set_name, 10, 0.02, 0.29, "#e6dcc0")]
    if size >= _WITH_EMBLEM:
        lines = [(tile.title, 22, -0.02, 0.17, WHITE), (set_name, 10, 0.17, 0.12, "#e6dcc0")]
    items: list[Item] = []
    for number, (text, largest, top, height, colour) in enumerate(lines):
        passage, width = Passage(text, style.face, bold=not number), size * widths[number]
        points = passage.fit(width, height * size, largest * style.scale, SMALLEST_TYPE)
        if points is None:
            fault = f"The back of {tile.name} has no room for its {('name', 'set')[number]}."
            log.refuse("no-room", fault, "Use a shorter name or larger hexes.", tile.place)
        else:
            room = -width / 2, top * size, width, height * size
            # The name stands at the foot of its room, and the set's hangs just under it.
            items += passage.set(room, points, colour, 0.5, 1 - number)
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


class TemplateBack:
    """A picture or a template on the back of each of a tile's hexes.

    The set's is the same on every tile, for tiles that are drawn face down. A tile's own may
    print that tile's name.
    """

    def __init__(
        self, template: Template, tile_set: TileSet, grid: Grid, bleed: float, log: Log
    ) -> None:
        if template is tile_set.back:
            report_unknown_fields(template, [DECK_COLUMN], "A back that is on every tile", log)
        else:
            report_unknown_fields(template, ["name", DECK_COLUMN], "A tile's back", log)
        self._on_a_hex = HexTemplate(template, grid, bleed, tile_set.access, log)
        self._is_shared = template is tile_set.back
        self._tile_set = tile_set
        self._grid = grid
        self._bleed = bleed

    def painter(self, tile: Tile) -> Callable[[], Group]:
        grid, tile_set = self._grid, self._tile_set
        name, place = (
            (tile_set.name, tile_set.place) if self._is_shared else (tile.title, tile.place)
        )
        cells = {"name": name, DECK_COLUMN: tile_set.name, VERSION_COLUMN: tile_set.version}
        drawn = self._on_a_hex.drawn(cells, place)
        # The tile is turned over from left to right, but the art on it is not mirrored.
        hexes = [grid.mirrored(at) for at in tile.terrain]

        def paint() -> Group:
            whole = lattice.grown(grid.outline(hexes), self._bleed)
            items = []
            for at in hexes:
                # A hair of overlap, so that no paper shows between two hexes.
                share = lattice.grown(with_bleed(at, hexes, grid, self._bleed), 0.1)
                art = put([drawn], *grid.centre(at))
                items.append(clipped([art], from_geometry(share.intersection(whole))))
            return reusable(items)

        return paint


def other_side_back(tile: Tile, other: Piece, grid: Grid) -> Callable[[], Group]:
    """The painter of another tile as this one's back, turned no more than it takes to fit."""
    behind = sorted(map(grid.mirrored, tile.terrain))
    for turn in (0, 1, -1, 2, -2, 3):
        hexes = sorted(turned(at, turn) for at in other.hexes)
        if len(shifts := set(map(offset, hexes, behind))) == 1:
            break
    x, y = grid.centre(shifts.pop())
    return lambda: put([other.drawing], x, y, 60 * turn)
