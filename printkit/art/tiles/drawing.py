"""A tile or a water hex as a piece: bleed, bands, terrain, marks and borders."""

from collections.abc import Sequence

import shapely
from shapely import LineString, Polygon, affinity

from printkit.art import lattice
from printkit.art.piece import Piece
from printkit.art.tiles import border
from printkit.art.tiles.layout import NoRoom, TileStyle, lay_out
from printkit.art.tiles.marks import Mark
from printkit.art.tiles.palettes import KINGDOM, PALETTES, Palette, palette_for
from printkit.art.tiles.terrain.landscape import landscape
from printkit.art.tiles.terrain.patch import SIZE
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import Log
from printkit.model.tiles import WATER, Game, Terrain, Tile
from printkit.scene.items import Group, Item, Shape, clipped, put
from printkit.scene.paths import from_geometry
from printkit.scene.text import Passage
from printkit.scene.typefaces import report_unprintable

# Copies of a tile differ in their scenery, up to this many ways.
LOOKS = 3


def tile_marks(tile: Tile, style: TileStyle, log: Log) -> list[Mark] | None:
    """Everything that can go wrong in drawing a tile goes wrong here, before any is painted."""
    errors = log.errors
    if tile.palette and fold(tile.palette) not in PALETTES:
        fault = f"{tile.name}: there is no palette {quoted(tile.palette)}."
        log.unusable("bad-value", fault, suggestion(tile.palette, PALETTES), tile.place)
    name = Passage(tile.name, style.face, bold=True)
    report_unprintable(name.spellings, tile.name, tile.place, log)
    if log.errors > errors:
        return None
    try:
        return lay_out(tile, name, style, tile_palette(tile, style.game))
    except NoRoom as error:
        fault = f"{tile.name} has no room for its {error} on hexes of {style.hex_size:g} mm."
        remedy = "Use a larger hex size, a shorter name or a smaller order_size."
        log.refuse("no-room", fault, remedy, tile.place)
        return None


def tile_palette(tile: Tile, game: Game) -> Palette:
    if game is Game.NAVAL and not tile.palette:
        return KINGDOM
    return palette_for(tile.name, fold(tile.palette))


def draw_tile(
    tile: Tile,
    marks: Sequence[Mark],
    style: TileStyle,
    bleed: float,
    look: int = 0,
    pictures: Sequence[Item] = (),
) -> Piece:
    outline = lattice.outline(tile.terrain, style.hex_size)

    def paint() -> Group:
        size, terrain = style.hex_size, tile.terrain
        band = border.band_width(size)
        inside = lattice.grown(outline, -band)
        window = from_geometry(inside)
        items = (
            *border.bands(terrain, size, band, bleed),
            clipped([_land(tile, marks, style, inside, look)], window),
            *pictures,
            # The band carries a rule, so it shows over any picture.
            *(border.bands(terrain, size, band, 0) if pictures else ()),
            border.seam_lines(terrain, size, window),
            *(item for mark in marks for item in mark.items),
            *border.border_lines(outline, band),
        )
        return Group(items, reusable=tile.count > LOOKS)

    return Piece(tile.name, outline, paint, tuple(tile.terrain))


def _land(tile: Tile, marks: Sequence[Mark], style: TileStyle, inside: Polygon, look: int) -> Item:
    size, zoom = style.hex_size, 1 / style.scale
    seams = [LineString(lattice.side(at, way, size)) for at, way, _ in border.seams(tile.terrain)]
    taken = shapely.union_all([*(mark.footprint for mark in marks), *shapely.buffer(seams, 0.3)])
    areas = (affinity.scale(each, zoom, zoom, origin=(0, 0)) for each in (inside, taken))
    land = landscape(tile.hexes, tile_palette(tile, style.game), f"{tile.name} {look}", *areas)
    return put(land, scale=style.scale)


def draw_water(hex_size: float, bleed: float, look: int = 0) -> Piece:
    """Water belongs to no tile, so it has a single border and no marks."""
    outline = lattice.outline(WATER.terrain, hex_size)

    def paint() -> Group:
        whole = lattice.outline(WATER.terrain, SIZE)
        sea = landscape(WATER.hexes, KINGDOM, f"{WATER.name} {look}", whole, Polygon())
        items = (
            Shape(
                from_geometry(lattice.grown(outline, bleed)),
                border.BANDS[Terrain.WATER].colour,
            ),
            put(sea, scale=hex_size / SIZE),
            *border.border_lines(outline, band=0),
        )
        return Group(items, reusable=True)

    return Piece(WATER.name, outline, paint, tuple(WATER.terrain))
