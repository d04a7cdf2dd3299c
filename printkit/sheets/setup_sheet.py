"""A map's setup sheet: its picture, the table space that it needs, and how to lay its pieces.

A map too large to be read on one page is also shown in enlarged parts.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import product

from printkit.art.annotations import tag
from printkit.art.boards.sections import bounds_of
from printkit.art.lattice import Grid
from printkit.art.maps.backdrops import (
    SMALLEST_LABELLED,
    Miniatures,
    area_of,
    tiles_backdrop,
)
from printkit.art.maps.picture import check_names, tile_names
from printkit.art.maps.view import MapView
from printkit.model.colours import INK, WHITE
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex
from printkit.model.problems import Log
from printkit.rules.board import Board
from printkit.rules.checks import Report
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Group, Item, Shape, clipped, put
from printkit.scene.paths import from_geometry, rectangle
from printkit.scene.text import label
from printkit.sheets.laying_instructions import LayingInstructions
from printkit.sheets.legend import Legend, Section, header
from printkit.sheets.scenario_sheet import scenario_sheets
from printkit.sheets.sheet import Area, Sheet

_SECTION = "Setup"
_LARGEST_HEX = 40.0
_ROW_NUMBERS = 7.0  # the room beside the picture for them
_SMALLEST_NUMBERED = 5.0  # under this hex size, the rows' numbers would run together
_PART_TITLE = 8.0
_SHARED = 0.9  # how far a part runs on into the next, in hexes


def setup_sheets(
    board: Board, report: Report, hex_size: float, area: Area, log: Log, in_one_piece: bool = False
) -> list[Sheet]:
    """A board, or a map that is printed `in_one_piece`, has only a scenario to set up, if that."""
    check_names(board, log)
    area = Area(area.x + 0.5, area.y + 0.5, area.width - 1, area.height - 3)
    if in_one_piece or board.map.as_board:
        return scenario_sheets(board, report, hex_size, area, log)
    steps = LayingInstructions(board, hex_size)
    title, room = header(board, report, hex_size, area)
    legend = Legend([*steps.sections, *_bases(board, report, steps)], area)
    pictures = _Pictures(board, steps, log)
    parts: list[_Part] = []
    at_foot = True
    if pictures.size_in(legend.above(room)) < SMALLEST_LABELLED:
        if pictures.size_in(room) >= SMALLEST_LABELLED:
            at_foot = False
        else:
            parts = pictures.parts(area)
    first, *further = legend.pages(at_foot)
    whole = pictures.whole(legend.above(room) if at_foot else room, parts)
    pages = [[*title, whole, *first], *further, *(pictures.page_of(part, area) for part in parts)]
    return [Sheet(_SECTION, (), tuple(items)) for items in pages]


def _bases(board: Board, report: Report, steps: LayingInstructions) -> list[Section]:
    lines = [
        f"{player.name}: {steps.hex_in_words(player.base)}"
        + (f", score {report.scores[player.name]:.1f}" if report.scores else "")
        for player in board.map.players
        if player.base
    ]
    return [Section("Bases", lines)] if lines else []


@frozen
class _Part:
    name: str
    window: Area  # on the map, with hexes of size 1
    hexes: Collection[Hex]  # those in the window, and those just outside it


class _Pictures:
    """The map as the lists need it, whole or in parts."""

    def __init__(self, board: Board, steps: LayingInstructions, log: Log) -> None:
        # Forces are a game in progress, so only the starting bases are shown.
        self._board = Board(replace(board.map, forces=()))
        self._steps = steps
        self._miniatures = Miniatures(board.map.tile_set, log)
        self._margin = _ROW_NUMBERS if steps.rows else 2.0
        self._unit = Grid(1, board.game.tops)
        left, top, right, bottom = bounds_of(board.cells, self._unit)
        self._extent = Area(left, top, right - left, bottom - top)

    def size_in(self, area: Area) -> float:
        """The hex size at which the whole map fits."""
        return self._fitting(self._extent.width, self._extent.height, area)

    def _fitting(self, across: float, down: float, area: Area) -> float:
        room = area.inset(self._margin)
        return min(_LARGEST_HEX, max(room.width, 5) / across, max(room.height, 5) / down)

    def parts(self, area: Area) -> list[_Part]:
        """The fewest equal parts that can each be read on a page, without those that are empty."""
        extent, room = self._extent, _under_title(area).inset(self._margin)
        # A part also shows the hexes that it shares, and all of any hex whose middle it has.
        columns, rows = (
            math.ceil(side / max(1, space / SMALLEST_LABELLED - 2 * _SHARED - 1.2))
            for side, space in ((extent.width, room.width), (extent.height, room.height))
        )
        width, height = extent.width / columns, extent.height / rows
        parts: list[_Part] = []
        for row, column in product(range(rows), range(columns)):
            window = Area(extent.x + column * width, extent.y + row * height, width, height)
            if self._hexes_in(window):
                hexes = self._hexes_in(window.inset(-_SHARED))
                parts.append(_Part(f"Part {len(parts) + 1}", window, hexes))
        return parts

    def _hexes_in(self, window: Area) -> Collection[Hex]:
        centres = ((at, *self._unit.centre(at)) for at in self._board.cells)
        return dict.fromkeys(
            at
            for at, x, y in centres
            if window.x <= x <= window.right and window.y <= y <= window.bottom
        )

    def whole(self, area: Area, parts: Sequence[_Part]) -> Group:
        """The whole map, with a frame round each part."""
        size = self.size_in(area)
        picture = self._picture(self._board.cells, size, area)
        frames: list[Item] = []
        names: list[Item] = []
        for part in parts:
            window = part.window
            x, y, width, height = (
                n * size for n in (window.x, window.y, window.width, window.height)
            )
            edge = rectangle(x, y, width, height)
            frames += [Shape(edge, stroke=WHITE, width=1.1), Shape(edge, stroke=INK, width=0.5)]
            name = part.name if width > 16 else part.name.split()[-1]
            names.append(tag(name, (x + width / 2, y + height / 2), 10 if width > 16 else 6.5))
        if not parts:
            return picture
        # The frames end with the map, since the rows' numbers lie just outside it.
        land = from_geometry(area_of(self._board.cells, replace(self._unit, size=size)))
        marks = Group((clipped(frames, land), *names), solid=True)
        return replace(picture, items=(*picture.items, marks))

    def page_of(self, part: _Part, area: Area) -> list[Item]:
        words = f"{part.name}, enlarged"
        title = label(words, typeface("sans"), 13, INK, (area.x, area.y + 3), align=0)
        room = _under_title(area)
        across, down = (
            side + 2 * _SHARED + 1.2 for side in (part.window.width, part.window.height)
        )
        return [*title, self._picture(part.hexes, self._fitting(across, down, room), room)]

    def _picture(self, shown: Collection[Hex], size: float, area: Area) -> Group:
        board, steps, extent = self._board, self._steps, self._extent
        backdrop = tiles_backdrop(board, self._miniatures, size, shown)
        left, top, right, bottom = backdrop.bounds
        view = MapView(board, backdrop, shown, self._margin)
        x, y = (extent.x + extent.width / 2) * size, (extent.y + extent.height / 2) * size
        has_cross = steps.order and left <= x <= right and top <= y <= bottom
        layers = [
            *backdrop.items,
            *(view.row_numbers(steps.rows) if size >= _SMALLEST_NUMBERED else ()),
            *(view.mid_table((x, y)) if has_cross else ()),
            *view.connections(),
            *view.tokens(self._miniatures),
            *view.forces(),
            *(view.names(self._names(), self._miniatures) if board.game.style.names else ()),
            *view.player_names(),
        ]
        across, down = area.width - left - right, area.height - top - bottom
        return put(layers, area.x + across / 2, area.y + down / 2)

    def _names(self) -> dict[int, list[str]]:
        """A tile in the laying order has its number, and its name too where there is room."""
        board, order = self._board, self._steps.order
        if not order:
            return {tile: [board.pieces[tile].tile.name] for tile in tile_names(board)}
        numbered = enumerate(order, 1)
        return {tile: [f"{n} {board.pieces[tile].tile.name}", str(n)] for n, tile in numbered}


def _under_title(area: Area) -> Area:
    return replace(area, y=area.y + _PART_TITLE, height=area.height - _PART_TITLE)
