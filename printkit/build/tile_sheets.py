"""A tile set as sheets: the base tiles, each expansion, then the water."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from printkit.art.pictures import Pictures
from printkit.art.piece import Piece
from printkit.art.tiles.backs import tile_back
from printkit.art.tiles.drawing import LOOKS, draw_tile, draw_water, tile_marks, tile_palette
from printkit.art.tiles.layout import TileStyle
from printkit.art.tiles.pictures import tile_pictures
from printkit.build.options import Options
from printkit.build.paper import fold_or_not, room_name, rooms, too_large_remedy
from printkit.model.lengths import HEX_SIZES
from printkit.model.names import fold
from printkit.model.problems import Log
from printkit.model.tiles import WATER, WATER_NAME, Tile, TileSet
from printkit.sheets.nesting import footprint, nest
from printkit.sheets.sheet import Area, Paper, Sheet
from printkit.sheets.singles import single_sheets
from printkit.sheets.splitting import split

Sections = Sequence[tuple[str, list[Piece]]]


def tile_sheets(tile_set: TileSet, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    errors = log.errors
    style = TileStyle(tile_set.game, options.hex_size or tile_set.hex_size, tile_set.order_size)
    water = replace(WATER, count=tile_set.water, place=tile_set.place)
    tiles = [tile for tile in (*tile_set.tiles, water) if _wanted(tile, options)]
    spacing = max(options.bleed, options.kerf)
    fits = {room: _largest(tiles, room, spacing) for room in rooms(paper, options)}
    room = max(fits, key=lambda each: min(fits[each].values(), default=0))
    too_large = [tile for tile in tiles if fits[room][tile.name] < style.hex_size]
    if options.on_sheets and not options.split:
        _report_too_large(too_large, fits[room], style.hex_size, paper, options, log)
    sections = _sections(tiles, water, tile_set, style, options, log)
    if log.errors > errors:
        return []
    if not options.on_sheets:
        everything = [piece for _, pieces in sections for piece in pieces]
        return list(single_sheets(everything, options.bleed, options.with_backs))
    sheets, in_parts = [], {tile.name for tile in too_large}
    for section, pieces in sections:
        whole = [piece for piece in pieces if piece.name not in in_parts]
        sheets += nest(section, whole, style.hex_size, room, spacing, log.track)
        sheets += [s for p in pieces if p.name in in_parts for s in split(p, room, options.bleed)]
    return fold_or_not(sheets, room, paper)


def _wanted(tile: Tile, options: Options) -> bool:
    return (
        tile.count > 0 and options.wants(tile.name) and (options.expansions or not tile.expansion)
    )


def _sections(
    tiles: Sequence[Tile],
    water: Tile,
    tile_set: TileSet,
    style: TileStyle,
    options: Options,
    log: Log,
) -> Sections:
    sections: dict[str | None, tuple[str, list[Piece]]] = {"": ("", [])}
    pictures = Pictures(tile_set.access, log)
    for tile in log.track(tiles, "Laying out tiles"):
        if tile is water:
            key, title, draw = None, WATER_NAME, partial(draw_water, style.hex_size, options.bleed)
        else:
            marks = tile_marks(tile, style, log)
            own = tile_pictures(tile, style.hex_size, options.bleed, pictures)
            if marks is None:
                continue
            key, title = fold(tile.expansion), tile.expansion
            draw = partial(draw_tile, tile, marks, style, options.bleed, pictures=own)
        looks = [draw(look) for look in range(min(tile.count, LOOKS))]
        if options.with_backs:
            back = tile_back(
                tile, tile_set.name, style, tile_palette(tile, style.game), options.bleed, log
            )
            looks = [replace(look, paint_back=back) for look in looks]
        sections.setdefault(key, (title, []))[1].extend(looks[n % LOOKS] for n in range(tile.count))
    return list(sections.values())


def _largest(tiles: Sequence[Tile], area: Area, spacing: float) -> dict[str, float]:
    """The largest hex size at which each tile fits."""
    shapes = {tile.name: footprint(list(tile.terrain), 1, spacing) for tile in tiles}
    largest = {shape: shape.largest_hex_size(area) - 1e-5 for shape in set(shapes.values())}
    return {name: largest[shape] for name, shape in shapes.items()}


def _report_too_large(
    tiles: Sequence[Tile],
    largest: Mapping[str, float],
    hex_size: float,
    paper: Paper,
    options: Options,
    log: Log,
) -> None:
    for tile in tiles:
        fits, all_fit = (
            math.floor(mm * 10) / 10 for mm in (largest[tile.name], min(largest.values()))
        )
        room = room_name(paper, options)
        fault = f"{tile.name} is too large for {room} with hexes of {hex_size:g} mm."
        smaller = f"--hex-size {all_fit:g}" if all_fit >= HEX_SIZES[0] else "less --margin"
        remedy = f"The largest hex size that fits is {max(fits, 0):g} mm. "
        remedy += too_large_remedy(smaller, options)
        log.refuse("too-large", fault, remedy, tile.place)
