"""Drawing a board, or a whole map of tiles, in one piece."""

import shapely

from printkit.art.boards.sections import BoardDrawing, Section
from printkit.art.tiles.style import TileStyle
from printkit.model.colours import INK, WHITE
from printkit.model.maps import Map
from printkit.model.problems import Log
from printkit.rules.board import Board
from printkit.scene.items import Group, Shape
from printkit.scene.paths import polygon
from printkit.scene.text import label


def draw_board(
    laid: Map, log: Log, hex_size: float | None = None, bleed: float = 0
) -> BoardDrawing:
    """Whatever can fail fails here, before anything is painted."""
    style, board = TileStyle.of(laid.tile_set, hex_size), Board(laid)
    grid, sections = style.grid, []
    for at, cell in board.cells.items():
        look, (x, y) = style.looks.get(cell.terrain), grid.centre(at)
        ground = Shape(polygon(*grid.corners(at)), look.colour if look else WHITE, INK)
        number = label(board.spot(at), style.face, 6, INK, (x, y - grid.size * 0.35))
        bounds = x - grid.size * 0.6, y - grid.size * 0.6, x + grid.size * 0.6, y + grid.size * 0.6
        sections.append(Section(bounds, Group((ground, *number))))
    outline = shapely.box(*shapely.total_bounds([shapely.box(*each.bounds) for each in sections]))
    return BoardDrawing(laid.name, outline, grid, sections)
