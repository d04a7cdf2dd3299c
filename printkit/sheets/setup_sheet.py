"""A map's setup sheet: its picture, the table space that it needs, and how to lay the tiles."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from printkit.art import lattice
from printkit.art.maps.picture import check_names, tile_names, top_left
from printkit.art.maps.view import MapView, Miniatures
from printkit.formats.map.share_codes import share_code
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK, WHITE
from printkit.model.hexes import Hex
from printkit.model.names import counted, listing
from printkit.model.problems import Log
from printkit.model.tiles import Tile
from printkit.rules.board import Board
from printkit.rules.checks import Report
from printkit.rules.connections import laying_order, links
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.paths import line
from printkit.scene.text import Passage
from printkit.sheets.sheet import Area, Sheet

_CLOCK = "12 o'clock is away from you, and the cross in the picture is mid-table."
_NEAR_ENOUGH = 5  # mm

_SECTION = "Setup"
_LARGEST_HEX = 40.0
_COLUMN = 62.0
_POINTS, _GAP = 8.5, 1.5

Entry = tuple[str, bool]  # a line of the lists, and whether it is a heading


class LayingInstructions:
    """How to lay the tiles, in lines of text that go only by what is printed on them.

    If the lines number the tiles, `order` lists them in that order, for the picture to do the same.
    """

    def __init__(self, board: Board, hex_size: float) -> None:
        self._board = board
        self._hex_size = hex_size
        game = board.game
        singles = not game.parts and all(len(hexes) == 1 for hexes in board.hexes)
        by_name = game.joined_by == "connection" and game.style.names and bool(board.tiles)
        self.order = laying_order(board) if by_name and not singles else []
        self._rank = {tile: number for number, tile in enumerate(self.order, 1)}
        self._copies = Counter(each.tile.name for each in board.pieces)
        if self.order:
            self.heading, self.lines = "Laying order", self._one_by_one()
        elif by_name:
            self.heading, self.lines = "From the far side, left to right", self._row_by_row()
        else:
            counts = Counter(self._known_as(each.tile) for each in board.pieces)
            self.heading = "Lay out as pictured"
            self.lines = [f"{count} × {name}" for name, count in counts.items()]

    def hex_in_words(self, at: Hex) -> str:
        """Such as "hex 2 of Torus". Where nothing printed tells it apart, the picture must."""
        board = self._board
        cell = board.cells[at]
        tile = board.pieces[cell.piece].tile
        name = self._known_as(tile)
        if cell.piece in self._rank and self._copies[tile.name] > 1:
            name = f"{name} (no. {self._rank[cell.piece]})"
        elif self._copies[tile.name] > 1 or not board.game.style.names:
            return f"{name}, as marked"
        is_numbered = len(tile.hexes) > 1 and board.game.style.labels
        return f"hex {cell.number} of {name}" if is_numbered else name

    def _known_as(self, tile: Tile) -> str:
        """The tile's name, or its terrains where no name is printed on it."""
        if self._board.game.style.names:
            return tile.name
        return " + ".join(each.terrain for each in tile.hexes)

    def _arrowhead(self, tile: int) -> str:
        """Which way the tile lies, or nothing for a single hex that plays the same every way."""
        laid = self._board.pieces[tile]
        first, *others = laid.tile.hexes
        if not others and len(set(first.features)) == 1:
            return ""
        return f"arrowhead to {2 * laid.turn % 12 or 12} o'clock"

    def _row_by_row(self) -> list[str]:
        board = self._board
        in_reading_order = sorted(board.cells, key=lambda at: (at[1], at[0]))
        lines = [
            f"Row {number}: {self._row(list(row))}"
            for number, (_, row) in enumerate(groupby(in_reading_order, key=lambda at: at[1]), 1)
        ]
        if any(map(self._arrowhead, board.tiles)):
            lines.append("Arrowheads point away from you, to 12 o'clock, where no other is given.")
        return lines

    def _row(self, hexes: Sequence[Hex]) -> str:
        words = []
        for before, at in zip([None, *hexes], hexes, strict=False):
            if before and (free := at[0] - before[0] - 1):
                words.append(f"a gap of {free}")
            tile = self._board.cells[at].piece
            laid = self._board.pieces[tile]
            way = self._arrowhead(tile).removeprefix("arrowhead ") if laid.turn % 6 else ""
            words.append(f"{laid.tile.name} ({way})" if way else laid.tile.name)
        return ", ".join(words)

    def _one_by_one(self) -> list[str]:
        board = self._board
        lines = []
        for tile in self.order:
            how = ", ".join(filter(None, [board.pieces[tile].tile.name, self._arrowhead(tile)]))
            lines.append(f"{self._rank[tile]}. {how}: {self._place(tile)}.")
        if board.map.water:
            water = counted(len(board.map.water), "water hex", "water hexes")
            lines.append(f"Last, {water}, as pictured.")
        links_too = "" if board.game.any_touch_connects else " Green links are connections."
        return [*lines, _CLOCK + links_too]

    def _place(self, tile: int) -> str:
        """One connection to a tile already down, which with the picture fixes the place."""
        board = self._board
        is_numbered = len(board.hexes[tile]) > 1 and board.game.style.labels
        for own, other in links(board, tile):
            if self._rank[board.cells[other].piece] < self._rank[tile]:
                its = f"hex {board.cells[own].number} " if is_numbered else ""
                return f"{its}against {self.hex_in_words(other)}"
        hexes = board.hexes[tile][:1] if is_numbered else board.hexes[tile]
        what = "the middle of hex 1" if is_numbered else "its middle"
        return f"{what} goes {self._from_mid_table(hexes)}"

    def _from_mid_table(self, hexes: Sequence[Hex]) -> str:
        """Where the hexes lie from the middle of the table, so that the map ends up centred."""
        size = self._hex_size
        left, top = top_left(list(self._board.cells), size)
        width, depth = self._board.table_size(size)
        x, y = lattice.outline(hexes, size).centroid.coords[0]
        across, down = x - left - width / 2, y - top - depth / 2
        ways = [(across, "to the right", "to the left"), (down, "towards you", "away from you")]
        moves = [
            f"{abs(mm):.0f} mm ({abs(mm) / 25.4:.1f} in) {more if mm > 0 else less}"
            for mm, more, less in ways
            if abs(mm) >= _NEAR_ENOUGH
        ]
        return f"{listing(moves)}, from mid-table" if moves else "mid-table"


def setup_sheets(
    board: Board, report: Report, hex_size: float, area: Area, log: Log
) -> list[Sheet]:
    """One sheet, unless the lists are too long to leave the picture most of it."""
    check_names(board, log)
    area = Area(area.x + 0.5, area.y + 0.5, area.width - 1, area.height - 3)
    steps = LayingInstructions(board, hex_size)
    header, top = _header(board, report, hex_size, area)
    laying = [(steps.heading, True), *((each, False) for each in steps.lines)]
    players = _players(board, report, steps)
    entries = laying + players
    columns = _Columns(area)
    height = min(columns.height_for(laying, players), 0.4 * area.height)
    foot = area.y + area.height - height
    lists, entries = columns.fill(entries, foot, height)
    room = Area(area.x, top, area.width, max(foot - top - 6, 5))
    picture = _picture(board, steps.order, room, log)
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


def _picture(board: Board, order: Sequence[int], area: Area, log: Log) -> Item:
    across, down = board.table_size(1)
    size = min(_LARGEST_HEX, (area.width - 4) / across, area.height / down)
    # Forces are a game in progress, so only the starting bases are shown.
    view = MapView(Board(replace(board.map, forces=())), size, board.cells)
    names = {tile: board.pieces[tile].tile.name for tile in order or tile_names(board)}
    names |= {tile: f"{n} {names[tile]}" for n, tile in enumerate(order, 1)}
    miniatures = Miniatures(board.map.tile_set, log)
    left, top = top_left(list(board.cells), size)
    layers = [
        *view.pieces(miniatures),
        *(_mid_table((left + across * size / 2, top + down * size / 2)) if order else ()),
        *view.connections(),
        *(view.names(names, miniatures) if board.game.style.names else ()),
        *view.forces(),
    ]
    x, y = area.x + (area.width - across * size) / 2, area.y + (area.height - down * size) / 2
    return put(layers, x - left, y - top)


def _mid_table(at: tuple[float, float]) -> list[Item]:
    """A cross on the spot that the first tile's place is measured from."""
    x, y = at
    cross = line((x - 5, y), (x + 5, y)) + line((x, y - 5), (x, y + 5))
    strokes = [Shape(cross, stroke=WHITE, width=1.3), Shape(cross, stroke=INK, width=0.5)]
    return [Group(tuple(strokes), solid=True)]


def _players(board: Board, report: Report, steps: LayingInstructions) -> list[Entry]:
    lines = [
        f"{player.name}: {steps.hex_in_words(player.base)}"
        + (f", score {report.scores[player.name]:.1f}" if report.scores else "")
        for player in board.map.players
        if player.base
    ]
    return [("Bases", True), *((each, False) for each in lines)] if lines else []


class _Columns:
    def __init__(self, area: Area) -> None:
        self._left = area.x
        self._count = max(1, int(area.width // _COLUMN))
        self._step = area.width / self._count

    def _set(self, entry: Entry) -> tuple[Passage, float]:
        passage = Passage(entry[0], typeface("sans"), entry[1])
        return passage, passage.height(_POINTS, self._step - 4) + _GAP

    def height_for(self, first: Sequence[Entry], second: Sequence[Entry]) -> float:
        """The height at which the second list has the last column to itself."""
        heights, others = ([self._set(entry)[1] for entry in each] for each in (first, second))
        if self._count == 1:
            return sum(heights) + sum(others) + 5
        return max(sum(heights) / (self._count - bool(second)) + max(heights), sum(others) + 0.1)

    def fill(
        self, entries: Sequence[Entry], top: float, height: float
    ) -> tuple[list[Item], list[Entry]]:
        """What fits, and the entries left over."""
        items: list[Item] = []
        column, used = 0, 0.0
        for index, entry in enumerate(entries):
            passage, needed = self._set(entry)
            if used and (used + needed > height or (entry[1] and column + 1 < self._count)):
                column, used = column + 1, 0
            if column == self._count:
                return items, list(entries[index:])
            if entry[1] and used:
                used += 2  # a gap above a heading
            box = self._left + column * self._step, top + used, self._step - 4, needed
            items += passage.set(box, _POINTS, INK)
            used += needed
        return items, []
