"""The words of a setup sheet: how to lay the tiles, going only by what is printed on them."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from printkit.art import lattice
from printkit.art.maps.picture import top_left
from printkit.model.hexes import Hex
from printkit.model.names import counted, listing
from printkit.model.tiles import Tile
from printkit.rules.board import Board
from printkit.rules.connections import laying_order, links

_CLOCK = "12 o'clock is away from you, and the cross in the picture is mid-table."
_NEAR_ENOUGH = 5  # mm


class Laying:
    """`order` has the tiles if the lines number them, as the picture then does too."""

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
        """The first tile may be at the map's edge, and the whole map must end up mid-table."""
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
