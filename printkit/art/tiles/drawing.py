"""A tile or a water hex as a piece: bleed, bands, terrain, marks and borders."""

from collections.abc import Sequence

import shapely
from shapely import LineString, Polygon, affinity

from printkit.art import lattice
from printkit.art.piece import Piece
from printkit.art.tiles import border
from printkit.art.tiles.badge_icons import OwnIcons
from printkit.art.tiles.badges import badges_on
from printkit.art.tiles.layout import Wanted, lay_out
from printkit.art.tiles.marks import Mark
from printkit.art.tiles.palettes import KINGDOM, PALETTES
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.terrain.landscape import landscape
from printkit.art.tiles.terrain.patch import SIZE
from printkit.model.games import WATER_TERRAIN
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import Log
from printkit.model.tiles import WATER, Tile
from printkit.scene.items import Group, Item, Shape, clipped, put
from printkit.scene.paths import from_geometry
from printkit.scene.text import Passage
from printkit.scene.typefaces import report_unprintable

# Copies of a tile differ in their scenery, up to this many ways.
VARIANTS = 3


def tile_marks(tile: Tile, style: TileStyle, log: Log, icons: OwnIcons | None = None) -> list[Mark]:
    """The tile's marks. Everything that can fail in drawing a tile fails here, before painting."""
    with log.stage():
        if tile.palette and fold(tile.palette) not in PALETTES:
            fault = f"{tile.name}: there is no palette {quoted(tile.palette)}."
            log.unusable("bad-value", fault, suggestion(tile.palette, PALETTES), tile.place)
        name = Passage(tile.name, style.face, bold=True)
        report_unprintable(name.spellings, tile.name, tile.place, log)
    badges = {each.at: badges_on(each, style.game, icons or {}) for each in tile.hexes}
    captions = {each.at: Passage(each.label, style.face, True) for each in tile.hexes if each.label}
    wanted = Wanted(name if style.game.style.names else None, badges, captions, Polygon())
    return lay_out(tile, wanted, style)


def draw_tile(
    tile: Tile,
    marks: Sequence[Mark],
    style: TileStyle,
    bleed: float,
    variant: int = 0,
    pictures: Sequence[Item] = (),
) -> Piece:
    outline = lattice.outline(tile.terrain, style.hex_size)

    def paint() -> Group:
        size = style.hex_size
        looks = {each.at: style.looks[each.terrain] for each in tile.hexes}
        band = border.band_width(size)
        inside = lattice.grown(outline, -band)
        window = from_geometry(inside)
        items = (
            *border.bands(looks, size, band, bleed),
            clipped([_land(tile, marks, style, inside, variant)], window),
            *pictures,
            # The band carries a rule, so it shows over any picture.
            *(border.bands(looks, size, band, 0) if pictures else ()),
            border.seam_lines(looks, size, window),
            *(item for mark in marks for item in mark.items),
            *border.border_lines(outline, band),
        )
        return Group(items, reusable=tile.count > VARIANTS)

    return Piece(tile.name, outline, paint, tuple(tile.terrain))


def _land(
    tile: Tile, marks: Sequence[Mark], style: TileStyle, inside: Polygon, variant: int
) -> Item:
    """The terrain, painted on hexes of the usual size and then scaled."""
    size = style.hex_size
    zoom = 1 / style.scale
    seams = [LineString(lattice.side(at, way, size)) for at, way, _ in border.seams(tile.terrain)]
    taken = shapely.union_all([*(mark.footprint for mark in marks), *shapely.buffer(seams, 0.3)])
    areas = (affinity.scale(each, zoom, zoom, origin=(0, 0)) for each in (inside, taken))
    land = landscape(
        tile.hexes, style.game, style.looks, style.palette(tile), f"{tile.name} {variant}", *areas
    )
    return put(land, scale=style.scale)


def draw_water(style: TileStyle, bleed: float, variant: int = 0) -> Piece:
    """Water belongs to no tile, so it has a single border and no marks."""
    outline = lattice.outline(WATER.terrain, style.hex_size)

    def paint() -> Group:
        whole = lattice.outline(WATER.terrain, SIZE)
        seed = f"{WATER.name} {variant}"
        sea = landscape(WATER.hexes, style.game, style.looks, KINGDOM, seed, whole, Polygon())
        items = (
            Shape(
                from_geometry(lattice.grown(outline, bleed)), style.looks[WATER_TERRAIN].band.colour
            ),
            put(sea, scale=style.scale),
            *border.border_lines(outline, band=0),
        )
        return Group(items, reusable=True)

    return Piece(WATER.name, outline, paint, tuple(WATER.terrain))
