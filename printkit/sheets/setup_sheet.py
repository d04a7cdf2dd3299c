"""A map's setup sheet: its picture, the table space that it needs, and how to lay its pieces."""

import math
from collections.abc import Sequence
from dataclasses import replace

from printkit.art.maps.picture import check_names, tile_names, top_left
from printkit.art.maps.view import MapView, Miniatures
from printkit.formats.map.share_codes import share_code
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK, WHITE
from printkit.model.names import counted
from printkit.model.problems import Log
from printkit.rules.board import Board
from printkit.rules.checks import Report
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.paths import line
from printkit.scene.text import Passage
from printkit.sheets.laying_instructions import LayingInstructions, Section
from printkit.sheets.sheet import Area, Sheet

_SECTION = "Setup"
_LARGEST_HEX = 40.0
_ROW_NUMBERS = 7.0  # the room beside the picture for them
_COLUMN = 62.0
_POINTS, _GAP = 8.5, 1.5
_ABOVE_HEADING = 2.0

Entry = tuple[str, bool]  # a line of the lists, and whether it is a heading


def setup_sheets(
    board: Board, report: Report, hex_size: float, area: Area, log: Log, in_one_piece: bool = False
) -> list[Sheet]:
    """One sheet, unless the lists are too long to leave the picture most of it."""
    check_names(board, log)
    area = Area(area.x + 0.5, area.y + 0.5, area.width - 1, area.height - 3)
    steps = LayingInstructions(board, hex_size)
    header, top = _header(board, report, hex_size, area)
    entries = [
        entry
        for heading, lines in (*steps.sections, *_bases(board, report, steps))
        for entry in ((heading, True), *((each, False) for each in lines))
    ]
    columns = _Columns(area)
    height = columns.height_for(entries, 0.4 * area.height)
    foot = area.y + area.height - height
    lists, entries = columns.fill(entries, foot, height)
    room = Area(area.x, top, area.width, max(foot - top - 6, 5))
    picture = _picture(board, steps, room, log)
    rule = Shape(line((area.x, foot - 3), (area.x + area.width, foot - 3)), stroke=INK, width=0.2)
    sheets = [Sheet(_SECTION, (), (*header, picture, rule, *lists))]
    while entries:
        lists, entries = columns.fill(entries, area.y, area.height)
        sheets.append(Sheet(_SECTION, (), tuple(lists)))
    return sheets


def _header(board: Board, report: Report, hex_size: float, area: Area) -> tuple[list[Item], float]:
    width, depth = (math.ceil(side) for side in board.table_size(hex_size))
    inches = f"{math.ceil(width / 25.4)} × {math.ceil(depth / 25.4)} in"
    facts = [f"Table space: {width} × {depth} mm ({inches})"]
    if board.map.players:
        facts.append(counted(len(board.map.players), "player"))
    if report.spread is not None:
        facts.append(f"scores differ by {report.spread:.0%}")
    face = typeface(board.game.style.font)
    items: list[Item] = []
    top = area.y + 1
    lines = [
        (Passage(board.map.name, face, True), 22),
        (Passage(" · ".join(facts), typeface("sans")), 11),
    ]
    if code := share_code(board.map):
        lines.append((_unbroken(f"Share code: {code}", area.width), 9))
    for passage, largest in lines:
        points = passage.fit(area.width, 12, largest, SMALLEST_TYPE) or SMALLEST_TYPE
        height = passage.height(points, area.width)
        items += passage.set((area.x, top, area.width, height), points, INK)
        top += height + 2.5
    return items, top + 1


def _unbroken(text: str, width: float) -> Passage:
    """The share code as text. If it must wrap, spaces replace hyphens, which PDF readers drop."""
    passage = Passage(text, typeface("sans"))
    return (
        passage if passage.width(9) <= width else Passage(text.replace("-", " "), typeface("sans"))
    )


def _picture(board: Board, steps: LayingInstructions, area: Area, log: Log) -> Item:
    order, margin = steps.order, 2 * _ROW_NUMBERS if steps.rows else 0
    across, down = board.table_size(1)
    size = min(
        _LARGEST_HEX, (area.width - 4 - margin) / across, max(area.height - margin, 5) / down
    )
    # Forces are a game in progress, so only the starting bases are shown.
    view = MapView(Board(replace(board.map, forces=())), size, board.cells)
    names = {tile: board.pieces[tile].tile.name for tile in order or tile_names(board)}
    names |= {tile: f"{n} {names[tile]}" for n, tile in enumerate(order, 1)}
    miniatures = Miniatures(board.map.tile_set, log)
    left, top = top_left(list(board.cells), view.grid)
    layers = [
        *view.pieces(miniatures),
        *(_mid_table((left + across * size / 2, top + down * size / 2)) if order else ()),
        *view.connections(),
        *(view.names(names, miniatures) if board.game.style.names else ()),
        *view.tokens(miniatures),
        *view.forces(),
        *view.row_numbers(steps.rows),
    ]
    x, y = area.x + (area.width - across * size) / 2, area.y + (area.height - down * size) / 2
    return put(layers, x - left, y - top)


def _mid_table(at: tuple[float, float]) -> list[Item]:
    """A cross on the spot that the first tile's place is measured from."""
    x, y = at
    cross = line((x - 5, y), (x + 5, y)) + line((x, y - 5), (x, y + 5))
    strokes = [Shape(cross, stroke=WHITE, width=1.3), Shape(cross, stroke=INK, width=0.5)]
    return [Group(tuple(strokes), solid=True)]


def _bases(board: Board, report: Report, steps: LayingInstructions) -> list[Section]:
    lines = [
        f"{player.name}: {steps.hex_in_words(player.base)}"
        + (f", score {report.scores[player.name]:.1f}" if report.scores else "")
        for player in board.map.players
        if player.base
    ]
    return [("Bases", lines)] if lines else []


class _Columns:
    def __init__(self, area: Area) -> None:
        self._left = area.x
        self._count = max(1, int(area.width // _COLUMN))
        self._step = area.width / self._count

    def _set(self, entry: Entry) -> tuple[Passage, float]:
        passage = Passage(entry[0], typeface("sans"), entry[1])
        return passage, passage.height(_POINTS, self._step - 4) + _GAP

    def height_for(self, entries: Sequence[Entry], most: float) -> float:
        """The least height, in steps of 2 mm, at which all the entries fit, or else `most`."""
        heights = [self._set(entry)[1] for entry in entries]
        tried = range(math.ceil(max(heights)), math.ceil(most), 2)
        fitting = (h for h in tried if len(self._spots(entries, heights, h)) == len(entries))
        return next(fitting, most)

    def _spots(
        self, entries: Sequence[Entry], heights: Sequence[float], height: float
    ) -> list[tuple[int, float]]:
        """Each entry's column and how far down it starts, for as many as fit."""
        spots = []
        column, used = 0, 0.0
        for n, (_, is_heading) in enumerate(entries):
            if is_heading and used:
                used += _ABOVE_HEADING
            # A heading stays with its first line.
            needed = sum(heights[n : n + 2]) if is_heading else heights[n]
            # It starts a column, if there is one for it and one for each later heading.
            has_own = is_heading and column + sum(h for _, h in entries[n:]) < self._count
            if used and (has_own or used + needed > height):
                column, used = column + 1, 0
            if column == self._count:
                break
            spots.append((column, used))
            used += heights[n]
        return spots

    def fill(
        self, entries: Sequence[Entry], top: float, height: float
    ) -> tuple[list[Item], list[Entry]]:
        """What fits, and the entries left over."""
        passages, heights = zip(*map(self._set, entries), strict=True)
        spots = self._spots(entries, heights, height)
        items: list[Item] = []
        for passage, needed, (column, down) in zip(passages, heights, spots, strict=False):
            box = self._left + column * self._step, top + down, self._step - 4, needed
            items += passage.set(box, _POINTS, INK)
        return items, list(entries[len(spots) :])
