"""A map as sheets: how to set it up, then just the pieces that it uses."""

from collections import Counter
from dataclasses import replace

from printkit.build.options import Options
from printkit.build.tile_sheets import tile_sheets
from printkit.model.maps import Map
from printkit.model.problems import Log
from printkit.model.tiles import TileSet
from printkit.rules.board import Board
from printkit.rules.checks import check
from printkit.sheets.setup import setup_sheets
from printkit.sheets.sheet import Paper, Sheet


def map_sheets(map: Map, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    board = Board(map)
    report = check(board)
    log.add(*report.problems)
    if not report.legal or not board.cells:
        return []
    used = pieces_used(map)
    if not options.expansions and any(tile.expansion for tile in used.tiles):
        fault = f"{map.name} uses tiles of an expansion, which --no-expansion leaves out."
        log.refuse("needs-expansion", fault, "Drop that option, or choose another map.", map.place)
    hex_size = options.hex_size or used.hex_size
    setup = (
        []
        if options.only or not options.on_sheets
        else setup_sheets(board, report, hex_size, paper.area, log)
    )
    return setup + tile_sheets(used, paper, options, log)


def pieces_used(map: Map) -> TileSet:
    counts = Counter(placement.tile.name for placement in map.tiles)
    tiles = tuple(replace(t, count=counts[t.name]) for t in map.tile_set.tiles if t.name in counts)
    return replace(map.tile_set, tiles=tiles, water=len(map.water))
