"""A board's art as it will print, for just the part that the page has in sight."""

from dataclasses import replace

import shapely

from printkit.art.boards.drawing import draw_board
from printkit.art.lattice import Grid
from printkit.art.piece import Piece
from printkit.documents import values
from printkit.documents.schema import Key
from printkit.editor.board.drafts import DRAFT_KEYS, board_draft
from printkit.editor.board.verdict import with_usual_features
from printkit.editor.pictures import DRAWING, GRID_HEX, box_json, data_address, piece_pngs
from printkit.editor.problems import problems_json
from printkit.editor.requests import PageRequest, Routes
from printkit.editor.tiles.previews import swatches
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.model.lengths import Bounds
from printkit.model.maps import Map

_MOST_HEXES = 1500  # in one picture. With more in sight, each is too small for its art to show
_MARGIN = 3  # hexes round the window, so that shores and woods run on as on the whole board
_FAR = values.number(-(10**7), 10**7)


def art(workspace: Workspace, request: PageRequest) -> Plain:
    """The picture, with its box on the page's grid. There is none if too much is in sight."""
    edges = {edge: Key(_FAR, "Of the window.") for edge in ("left", "top", "right", "bottom")}
    width = Key(values.number(1, 4000), "The window's width in pixels.")
    given = request.read(**DRAFT_KEYS, **edges, pixels=width)
    whole = board_draft(workspace, given).needed().map
    scale = whole.tile_set.hex_size / GRID_HEX
    left, top, right, bottom = (given[edge] * scale for edge in edges)
    window = left, top, right, bottom
    laid = _part_in(whole, window)
    count = len(laid.tiles[0].tile.hexes)
    if count > _MOST_HEXES and laid is not whole:
        return {"is_too_far": True}
    if not count or right <= left:
        return {}
    with DRAWING:
        drawing = draw_board(laid, request.log)
        shown = drawing.outline.intersection(shapely.box(*window))
        if not shown.area:
            return {}
        piece = Piece(laid.name, shown, lambda: drawing.within(window))
        (png,) = piece_pngs([piece], given["pixels"] / max(right - left, (bottom - top) / 4))
    x, y, east, south = (edge / scale for edge in shown.bounds)
    return {
        "art": data_address(png),
        "box": box_json((x, y, east, south)),
        "is_whole": laid is whole and shown.equals(drawing.outline),
        "problems": problems_json(workspace, request.log),
    }


def _part_in(whole: Map, window: Bounds) -> Map:
    """A small board is drawn whole, as is one whose own picture must be fitted to all of it."""
    tile, plan = whole.tiles[0].tile, whole.as_board
    if plan is None or plan.image or len(tile.hexes) <= _MOST_HEXES:
        return whole
    grid = Grid(whole.tile_set.hex_size, whole.tile_set.game.tops)
    left, top, right, bottom = shapely.box(*window).buffer(_MARGIN * grid.size).bounds
    centres = ((each, grid.centre(each.at)) for each in tile.hexes)
    near = tuple(each for each, (x, y) in centres if left < x < right and top < y < bottom)
    part = replace(tile, hexes=near)
    return replace(
        whole,
        tile_set=replace(whole.tile_set, tiles=(part,)),
        tiles=(replace(whole.tiles[0], tile=part),),
        players=(),
        forces=(),
        tokens=(),
        as_board=replace(plan, has_title=False, has_key=False),
    )


def brushes(workspace: Workspace, request: PageRequest) -> Plain:
    draft = board_draft(workspace, request.read(**DRAFT_KEYS))
    game = with_usual_features(draft)
    return swatches(workspace, replace(draft.needed().map.tile_set, game=game, tiles=()))


ROUTES: Routes = {"POST /board/art": art, "POST /board/swatches": brushes}
