"""A tile set as sheets: the base tiles, each expansion, then the water."""

import math
from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import replace

from printkit.art.piece import Piece
from printkit.art.tiles.drawing import TileArtist, variant_of
from printkit.build.options import Options
from printkit.build.plan.paper import fold_or_not, room_name, rooms, tile_spacing, too_large_remedy
from printkit.model.lengths import HEX_SIZES
from printkit.model.names import fold
from printkit.model.problems import Log, Mention
from printkit.model.tile_copies import copies_in_set
from printkit.model.tiles import WATER, WATER_NAME, Tile, TileSet
from printkit.sheets.nesting.all_sheets import footprint, nest
from printkit.sheets.nesting.footprints import Footprint
from printkit.sheets.nesting.one_sheet import fitting_tilt
from printkit.sheets.sheet import Area, Paper, Sheet
from printkit.sheets.splitting import split

Sections = Sequence[tuple[str, list[Piece]]]


def tile_sheets(tile_set: TileSet, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    hex_size = options.hex_size or tile_set.hex_size
    tiles = _wanted(tile_set, options)
    spacing = tile_spacing(paper, options)
    fits = {room: _largest(tiles, room, spacing, hex_size) for room in rooms(paper, options)}
    room = max(fits, key=lambda each: min(fits[each].values(), default=0))
    too_large = [tile for tile in tiles if fits[room][tile.name] < hex_size]
    with log.stage():
        if not options.split:
            _report_too_large(too_large, fits[room], hex_size, paper, options, log)
        sections = _sections(tile_set, options, log)
    in_parts = {tile.name for tile in too_large}
    sheets = []
    for section, pieces in sections:
        whole = [piece for piece in pieces if piece.name not in in_parts]
        sheets += nest(section, whole, hex_size, room, spacing, log.track)
        for piece in pieces:
            if piece.name in in_parts:
                sheets += split(piece, room, options.bleed)
    return fold_or_not(sheets, room, paper)


def tile_pieces(tile_set: TileSet, options: Options, log: Log) -> list[Piece]:
    """Every copy of each tile that the options want, in the order of the sheets."""
    with log.stage():
        return [piece for _, pieces in _sections(tile_set, options, log) for piece in pieces]


def _wanted(tile_set: TileSet, options: Options) -> list[Tile]:
    water = replace(WATER, count=tile_set.water, place=tile_set.place)
    return [
        tile
        for tile in (*tile_set.tiles, water)
        if tile.count and options.wants(tile.name) and not (options.no_expansion and tile.expansion)
    ]


def _sections(tile_set: TileSet, options: Options, log: Log) -> Sections:
    """The drawn pieces under each heading. A heading's pieces get sheets to themselves."""
    artist = TileArtist(tile_set, log, options.hex_size, options.bleed)
    # By folded expansion, with the base game's always first. The key None is the loose water's.
    sections: dict[str | None, tuple[str, list[Piece]]] = {"": ("", [])}
    for tile in log.track(_wanted(tile_set, options), "Laying out tiles"):
        wanted = [variant_of(tile, copy, tile_set.game) for copy in copies_in_set(tile, tile_set)]
        variants = {variant: artist.front(tile, variant) for variant in dict.fromkeys(wanted)}
        if options.with_backs:
            back = artist.back(tile)
            variants = {n: replace(piece, paint_back=back) for n, piece in variants.items()}
        key, title = (None, WATER_NAME) if tile.is_loose else (fold(tile.expansion), tile.expansion)
        _, pieces = sections.setdefault(key, (title, []))
        pieces += [variants[variant] for variant in wanted]
    return list(sections.values())


def _largest(tiles: Sequence[Tile], area: Area, spacing: float, wanted: float) -> dict[str, float]:
    """The largest hex size at which each tile fits. Among corners, none above `wanted` is tried."""
    shapes = {tile.name: footprint(list(tile.terrain), 1, spacing) for tile in tiles}
    largest = {shape: shape.largest_hex_size(area) - 1e-5 for shape in set(shapes.values())}
    if area.clear:
        largest = {s: _among_corners(s, area, min(mm, wanted)) for s, mm in largest.items()}
    return {name: largest[shape] for name, shape in shapes.items()}


def _among_corners(shape: Footprint, area: Area, most: float) -> float:
    """That hex size if it fits, or else the largest whole number of tenths that does."""

    def misses(hex_size: float) -> bool:
        return fitting_tilt(replace(shape, hex_size=hex_size), area) is None

    if most <= 0 or not misses(most):
        return most
    tenths = range(1, math.floor(most * 10) + 1)
    return bisect(tenths, False, key=lambda n: misses(n / 10)) / 10 + 1e-9


def _report_too_large(
    tiles: Sequence[Tile],
    largest: Mapping[str, float],
    hex_size: float,
    paper: Paper,
    options: Options,
    log: Log,
) -> None:
    room = room_name(paper, options)
    all_fit = _down_to_a_tenth(min(largest.values(), default=0))
    smaller: list[str | Mention] = ["less ", Mention("margin")]
    if all_fit >= HEX_SIZES[0]:
        smaller = [Mention("hex_size", f"{all_fit:g}")]
    for tile in tiles:
        fits = max(_down_to_a_tenth(largest[tile.name]), 0)
        fault = f"{tile.name} is too large for {room} with hexes of {hex_size:g} mm."
        fact = f"The largest hex size that fits is {fits:g} mm. "
        log.refuse("too-large", fault, (fact, *too_large_remedy(smaller, options)), tile.place)


def _down_to_a_tenth(mm: float) -> float:
    return math.floor(mm * 10) / 10
