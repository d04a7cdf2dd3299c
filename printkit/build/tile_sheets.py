"""A tile set as sheets: the base tiles, each expansion, then the water."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from printkit.art.pictures import Pictures
from printkit.art.piece import Piece
from printkit.art.tile_layout import TileStyle
from printkit.art.tile_pictures import tile_pictures
from printkit.art.tiles import LOOKS, draw_tile, draw_water, tile_marks
from printkit.build.options import Options
from printkit.model.lengths import HEX_SIZES
from printkit.model.names import fold
from printkit.model.problems import Log
from printkit.model.tiles import WATER, WATER_NAME, Tile, TileSet
from printkit.sheets.nesting import footprint, nest
from printkit.sheets.sheet import Paper, Sheet


def tile_sheets(tile_set: TileSet, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    errors = log.errors
    style = TileStyle(tile_set.game, options.hex_size or tile_set.hex_size, tile_set.order_size)
    tiles = [tile for tile in tile_set.tiles if _wanted(tile, options)]
    water = replace(WATER, count=tile_set.water, place=tile_set.place)
    _check_sizes([*tiles, water] if _wanted(water, options) else tiles, style, paper, options, log)
    marks = [tile_marks(tile, style, log) or [] for tile in log.track(tiles, "Laying out tiles")]
    loaded = Pictures(log)
    pictures = [tile_pictures(tile, style.hex_size, options.bleed, loaded) for tile in tiles]
    if log.errors > errors:
        return []
    sections: dict[str, tuple[str, list[Piece]]] = {"": ("", [])}
    for tile, its_marks, own in zip(tiles, marks, pictures, strict=True):
        _, pieces = sections.setdefault(fold(tile.expansion), (tile.expansion, []))
        pieces += _copies(
            partial(draw_tile, tile, its_marks, style, options.bleed, pictures=own), tile.count
        )
    seas = _copies(
        partial(draw_water, style.hex_size, options.bleed), water.count * _wanted(water, options)
    )
    return [
        sheet
        for section, pieces in [*sections.values(), (WATER_NAME, seas)]
        for sheet in nest(section, pieces, style.hex_size, paper.area, options.bleed)
    ]


def _wanted(tile: Tile, options: Options) -> bool:
    return (
        tile.count > 0 and options.wants(tile.name) and (options.expansions or not tile.expansion)
    )


def _copies(draw: Callable[[int], Piece], count: int) -> list[Piece]:
    looks = [draw(look) for look in range(min(count, LOOKS))]
    return [looks[copy % LOOKS] for copy in range(count)]


def _check_sizes(
    tiles: Sequence[Tile], style: TileStyle, paper: Paper, options: Options, log: Log
) -> None:
    shapes = [footprint(list(tile.terrain), style.hex_size, options.bleed) for tile in tiles]
    largest = {shape: shape.largest_hex_size(paper.area) - 1e-5 for shape in set(shapes)}
    for tile, shape in zip(tiles, shapes, strict=True):
        if largest[shape] < style.hex_size:
            fits, all_fit = (
                math.floor(mm * 10) / 10 for mm in (largest[shape], min(largest.values()))
            )
            fault = f"{tile.name} is too large for {paper} with hexes of {style.hex_size:g} mm."
            remedy = (
                f"The largest hex size that fits is {fits:g} mm."
                f" Use --hex-size {all_fit:g} or a larger --paper."
            )
            if all_fit < HEX_SIZES[0]:
                remedy = f"Not even hexes of {HEX_SIZES[0]:g} mm fit: use a larger --paper."
            log.refuse("too-large", fault, remedy, tile.place)
