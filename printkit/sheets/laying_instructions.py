"""How to lay a map, in lines of text that go only by what is printed on its pieces."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from printkit.art.boards.sections import bounds_of
from printkit.art.lattice import Grid
from printkit.model.direction import isolated
from printkit.model.hexes import Hex
from printkit.model.lengths import INCH
from printkit.model.maps import Token
from printkit.model.names import counted, listing
from printkit.model.tile_copies import pieces_showing
from printkit.model.tiles import Tile, TileHex
from printkit.rules.board import Board
from printkit.rules.connections import laying_order, links
from printkit.rules.tokens import value_in_words
from printkit.sheets.legend import Section

_CLOCK = "12 o'clock is away from you, and the cross in the picture is mid-table."
_NEAR_ENOUGH = 5  # mm
_SHORTEST_RUN = 3  # of like tiles in a row, that are counted rather than each named


class LayingInstructions:
    """The `sections` that tell where the tiles and the tokens go.

    The picture must number whatever the lines do: the tiles that `order` lists, and the `rows`.
    With flat tops hexes line up in columns, and so those are the rows.
    """

    def __init__(self, board: Board, hex_size: float) -> None:
        self._board = board
        self._grid = Grid(hex_size, board.game.tops)
        game = board.game
        singles = not game.parts and all(len(hexes) == 1 for hexes in board.hexes)
        by_name = game.joined_by == "connection" and game.style.names and bool(board.tiles)
        self.order = laying_order(board) if by_name and not singles else []
        self._rank = {tile: number for number, tile in enumerate(self.order, 1)}
        self._copies = Counter(each.tile.name for each in board.pieces)
        self._showing = pieces_showing(board.map)
        by_row = singles and (by_name or any(map(self._arrowhead, board.tiles)))
        self.rows = self._rows() if by_row or board.tokens else []
        if self.order:
            tiles = [Section("Laying order", self._one_by_one())]
        else:
            tiles = [] if by_row and by_name else [Section("Lay out as pictured", self._counts())]
            if by_row:
                tiles.append(Section(self._reading_order.capitalize(), self._row_by_row()))
        self.token_sections = list(self._tokens())
        self.sections = [*tiles, *self.token_sections]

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
        """The tile's name, or where none is printed on it, what its hexes show."""
        if self._board.game.style.names:
            return tile.name
        return " + ".join(map(self._described, tile.hexes))

    def _described(self, own: TileHex) -> str:
        """The hex as the rows call it, with what is on its sides but not where."""
        features = [each.name for each in self._board.game.features if own.strands(each.name)]
        details = "; ".join([*(f"part {name}" for name in own.terrains[1:]), *features])
        return f"{self._unnamed(own)} ({details})" if details else self._unnamed(own)

    def _name(self, tile: int) -> str:
        """The tile's name, with the piece to turn over if it is on another's back."""
        name = self._board.pieces[tile].tile.name
        piece = self._showing[tile] if tile in self._board.tiles else None
        return f"{name} on the back of {piece.name}" if piece and piece.name != name else name

    def _counts(self) -> list[str]:
        counts = Counter(self._known_as(each.tile) for each in self._board.pieces)
        return [f"{count} × {isolated(name)}" for name, count in counts.items()]

    def _arrowhead(self, tile: int) -> str:
        """Which way the tile lies, or nothing for a single hex that plays the same every way."""
        laid = self._board.pieces[tile]
        first, *others = laid.tile.hexes
        if not others and len(set(first.sides())) == 1 and not first.separate:
            return ""
        return f"arrowhead to {2 * laid.turn % 12 or 12} o'clock"

    @property
    def _is_flat(self) -> bool:
        return self._grid.tops == "flat"

    @property
    def _reading_order(self) -> str:
        if self._is_flat:
            return "from the left, far to near"
        return "from the far side, left to right"

    def _row_and_place(self, at: Hex) -> tuple[int, int]:
        q, r = at
        return (q, r) if self._is_flat else (r, q)

    def _rows(self) -> list[list[Hex]]:
        hexes = sorted(self._board.cells, key=self._row_and_place)
        return [list(row) for _, row in groupby(hexes, key=lambda at: self._row_and_place(at)[0])]

    def _named_rows(self) -> Iterator[tuple[str, list[Hex]]]:
        word = "Column" if self._is_flat else "Row"
        return ((f"{word} {number}", row) for number, row in enumerate(self.rows, 1))

    def _row_by_row(self) -> list[str]:
        board = self._board
        lines = [f"{name}: {self._row(row)}" for name, row in self._named_rows()]
        if not board.game.style.names:
            lines.append("Sides are given as the hours of a clock, with 12 away from you.")
        elif any(map(self._arrowhead, board.tiles)):
            lines.append("Arrowheads point away from you, to 12 o'clock, where no other is given.")
        return lines

    def _row(self, hexes: Sequence[Hex]) -> str:
        words = []
        places = [self._row_and_place(at)[1] for at in hexes]
        for before, place, at in zip([places[0] - 1, *places], places, hexes, strict=False):
            if free := place - before - 1:
                words.append(f"a gap of {free}")
            words.append(self._single(self._board.cells[at].piece))
        runs = [list(run) for _, run in groupby(words)]
        return ", ".join(
            f"{len(run)} × {isolated(run[0])}"
            if len(run) >= _SHORTEST_RUN
            else ", ".join(map(isolated, run))
            for run in runs
        )

    def _single(self, tile: int) -> str:
        """A tile of one hex, and how it is turned. Without a name it has no arrowhead either."""
        laid = self._board.pieces[tile]
        if self._board.game.style.names:
            name = self._name(tile)
            way = self._arrowhead(tile).removeprefix("arrowhead ") if laid.turn % 6 else ""
        else:
            name = self._unnamed(laid.tile.hexes[0])
            way = self._sides(laid.tile.hexes[0], laid.turn)
        return f"{name} ({way})" if way else name

    def _unnamed(self, own: TileHex) -> str:
        """Its label, or else its main terrain and printed values, as in "sea with trade ore"."""
        if own.label:
            return own.label
        badges = self._board.game.property_named
        printed = [
            name if value is True else f"{name} {value}"
            for name, value in own.values
            if value and badges[name].badge != "none"
        ]
        return f"{own.terrain} with {' and '.join(printed)}" if printed else own.terrain

    def _sides(self, own: TileHex, turn: int) -> str:
        """Where its other terrains and its strands point, as in "marsh at 1 & 3; rail at 3 & 9"."""

        def hour(way: int) -> int:
            return (round(self._grid.bearing(way + turn) / 30) + 2) % 12 + 1

        def at_hours(ways: Iterable[int]) -> str:
            return " & ".join(map(str, sorted(map(hour, ways))))

        def stretch(ways: set[int]) -> str:
            starts = [way for way in ways if (way - 1) % 6 not in ways]
            if len(ways) > 2 and len(starts) == 1:
                return f"from {hour(starts[0])} to {hour(starts[0] + len(ways) - 1)}"
            return f"at {at_hours(ways)}"

        terrains = [
            f"{name} {stretch({way for way in range(6) if own.split[way] == name})}"
            for name in own.terrains[1:]
        ]
        features = [
            f"{each.name} at {', '.join(map(at_hours, strands))}"
            for each in self._board.game.features
            if (strands := own.strands(each.name))
        ]
        return "; ".join(terrains + features)

    def _tokens(self) -> Iterator[Section]:
        """For each kind of token, the rows that have any, with a dash for a hex that has none."""
        for supply in self._board.map.tile_set.tokens:
            laid = {t.at: token_words(t) for t in self._board.tokens if t.name == supply.name}
            lines = [
                f"{name}: {', '.join(laid.get(at, '–') for at in row)}"
                for name, row in self._named_rows()
                if not laid.keys().isdisjoint(row)
            ]
            if lines:
                key = f"Hexes are listed {self._reading_order}. A dash is one without a token."
                yield Section(tokens_heading(supply.name), [*lines, key])

    def _one_by_one(self) -> list[str]:
        board = self._board
        lines = []
        for tile in self.order:
            how = ", ".join(filter(None, [self._name(tile), self._arrowhead(tile)]))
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
        left, top, _, _ = bounds_of(self._board.cells, self._grid)
        width, depth = self._board.table_size(self._grid.size)
        x, y = self._grid.outline(hexes).centroid.coords[0]
        across, down = x - left - width / 2, y - top - depth / 2
        ways = [(across, "to the right", "to the left"), (down, "towards you", "away from you")]
        moves = [
            f"{abs(mm):.0f} mm ({abs(mm) / INCH:.1f} in) {more if mm > 0 else less}"
            for mm, more, less in ways
            if abs(mm) >= _NEAR_ENOUGH
        ]
        return f"{listing(moves)}, from mid-table" if moves else "mid-table"


def tokens_heading(name: str) -> str:
    return f"{name.replace('_', ' ').capitalize()} tokens"


def token_words(token: Token) -> str:
    is_flag = isinstance(token.value, bool)
    return value_in_words(token.name, token.value) if is_flag else str(token.value)
