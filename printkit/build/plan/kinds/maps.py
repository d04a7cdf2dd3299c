"""A map as sheets: how to set it up, then just the pieces that it uses."""

from printkit.build.options import Options
from printkit.build.plan.kinds.tile_sets import tile_sheets
from printkit.model.maps import Map
from printkit.model.problems import Log, Mention
from printkit.model.tile_copies import pieces_used
from printkit.model.tiles import TileSet
from printkit.rules.board import Board
from printkit.rules.checks import Report, check
from printkit.sheets.setup_sheet import setup_sheets
from printkit.sheets.sheet import Paper, Sheet


def map_sheets(laid: Map, paper: Paper, options: Options, log: Log) -> list[Sheet]:
    board, report = checked_map(laid, log)
    if not board.cells:
        return []
    used = tiles_to_print(laid, options, log)
    setup = []
    if not options.only:
        setup = setup_sheets(board, report, options.hex_size or used.hex_size, paper.area, log)
    if options.setup_only:
        return setup
    return setup + tile_sheets(used, paper, options, log)


def checked_map(laid: Map, log: Log) -> tuple[Board, Report]:
    """Logs the map's problems. An illegal map is not printed, and so is a Failure."""
    board = Board(laid)
    report = check(board)
    with log.stage():
        log.add(*report.problems)
    return board, report


def tiles_to_print(laid: Map, options: Options, log: Log) -> TileSet:
    used = pieces_used(laid)
    if options.no_expansion and any(tile.expansion for tile in used.tiles):
        uses = f"{laid.name} uses tiles of an expansion, so it can't be printed with "
        fault = (uses, Mention("no_expansion"), ".")
        log.refuse("needs-expansion", fault, "Change that, or choose another map.", laid.place)
    return used
