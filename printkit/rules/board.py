"""A map indexed by hex. Every question about what is where, and what touches what, starts here."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Literal

from printkit.model.frozen import frozen
from printkit.model.hexes import Hex, Tops, direction, in_words, neighbours, opposite
from printkit.model.maps import Force, Map, Placement, Player, Token
from printkit.model.names import listing
from printkit.model.problems import Level, Place, Problem, Words
from printkit.model.tiles import Side, Sides, Strand, TileHex, compared
from printkit.rules.contact import Contact, contact

TokenFault = Literal["too many", "off the map", "terrain", "taken"]
MOST_NAMES = 4  # in a message, which a suggestion may quote; a problem's `hexes` has them all


@frozen(slots=True)
class Cell:
    piece: int  # its index in Board.pieces
    number: int  # as printed on the tile
    hex: TileHex  # with the values of any tokens that lie on it
    terrain: str
    sides: Sides  # as they lie on the map
    turn: int

    def strands(self, feature: str) -> list[Strand]:
        """The feature's strands as they lie on the map."""
        own = self.hex.strands(feature)
        return [frozenset((way + self.turn) % 6 for way in strand) for strand in own]


class Board:
    def __init__(self, map: Map) -> None:
        self.map = map
        self.game = map.tile_set.game
        self.pieces: tuple[Placement, ...] = (*map.tiles, *map.water)
        self.hexes = [list(piece.terrain) for piece in self.pieces]
        self.names = _names(map)
        self.cells: dict[Hex, Cell] = {}
        # For an earlier and a later piece, the hexes that both cover.
        self.overlaps: defaultdict[tuple[int, int], list[Hex]] = defaultdict(list)
        for index, piece in enumerate(self.pieces):
            self._lay(index, piece)
        # By property, how many of each value the set has left over.
        self.spare_tokens = {each.name: each.counts.copy() for each in map.tile_set.tokens}
        self.tokens: list[Token] = []  # those that lie rightly
        self.bad_tokens: dict[int, TokenFault] = {}  # by their indexes on the map
        for index, token in enumerate(map.tokens):
            self._lay_token(index, token)
        self._forces: defaultdict[Hex, list[Force]] = defaultdict(list)
        self._bases: defaultdict[Hex, list[Player]] = defaultdict(list)
        for force in map.forces:
            self._forces[force.at].append(force)
        for player, at in self.all_bases():
            self._bases[at].append(player)

    def _lay(self, index: int, piece: Placement) -> None:
        for number, own in enumerate(piece.tile.hexes, 1):
            at = self.hexes[index][number - 1]
            if at in self.cells:
                self.overlaps[self.cells[at].piece, index].append(at)
            else:
                sides = own.sides(piece.turn)
                self.cells[at] = Cell(index, number, own, own.terrain, sides, piece.turn)

    def _lay_token(self, index: int, token: Token) -> None:
        supply, cell = self.map.tile_set.supply_of(token.name), self.cells.get(token.at)
        spare = self.spare_tokens.get(token.name, Counter())
        spare[compared(token.value)] -= 1
        if not supply or spare[compared(token.value)] < 0:
            self.bad_tokens[index] = "too many"
        elif not cell:
            self.bad_tokens[index] = "off the map"
        elif cell.terrain not in supply.terrains:
            self.bad_tokens[index] = "terrain"
        elif cell.hex.value(token.name) is not None:
            self.bad_tokens[index] = "taken"
        else:
            covered = replace(cell.hex, values=(*cell.hex.values, (token.name, token.value)))
            self.cells[token.at] = replace(cell, hex=covered)
            self.tokens.append(token)

    @cached_property
    def separate_features(self) -> set[str]:
        """The features that have more than one strand on some hex."""
        return {name for cell in self.cells.values() for name, _ in cell.hex.separate}

    @property
    def tiles(self) -> range:
        """The indexes of the pieces that are tiles. Loose water comes after them."""
        return range(len(self.map.tiles))

    def terrain(self, at: Hex) -> str | None:
        cell = self.cells.get(at)
        return cell.terrain if cell else None

    def touching(self, at: Hex) -> list[Hex]:
        return [other for other in neighbours(at) if other in self.cells]

    def facing(self, at: Hex, other: Hex) -> tuple[Side, Side]:
        """The two sides that lie against each other where two hexes of the map touch."""
        way = direction(at, other)
        return self.cells[at].sides[way], self.cells[other].sides[opposite(way)]

    def contact(self, at: Hex, other: Hex) -> Contact:
        """What touching hexes of two different pieces do."""
        return contact(self.game, *self.facing(at, other))

    def borders(self, piece: int) -> Iterator[tuple[Hex, Hex]]:
        """Each of the piece's hexes, paired with each hex of another piece that it touches."""
        for at in self.hexes[piece]:
            yield from ((at, n) for n in self.touching(at) if self.cells[n].piece != piece)

    def shores(self, at: Hex) -> set[int]:
        """The tiles that a hex touches, as water there would."""
        pieces = (self.cells[each].piece for each in self.touching(at))
        return {piece for piece in pieces if piece in self.tiles}

    def forces_on(self, at: Hex) -> list[Force]:
        return self._forces.get(at, [])

    def bases_on(self, at: Hex) -> list[Player]:
        return self._bases.get(at, [])

    def all_bases(self) -> list[tuple[Player, Hex]]:
        """Every base with its owner: the starting ones, then further bases and outposts."""
        return [(player, at) for player, at, _ in self.placed_bases()]

    def placed_bases(self) -> list[tuple[Player, Hex, Place]]:
        """Every base with its owner, and the line of the file that puts it there."""
        starting = [(each, each.base, each.place) for each in self.map.players if each.base]
        further = [(each.player, each.at, each.place) for each in self.map.forces if each.base]
        return starting + further

    def spot(self, at: Hex) -> str:
        """The place as the map's file gives one: by a board's number, or by its coordinates."""
        return self.map.as_board.numbering.number(at) if self.map.as_board else str(list(at))

    def name(self, at: Hex) -> str:
        """The hex as a command takes it: Torus:2, Mill, a board's number, or the coordinates."""
        cell = self.cells.get(at)
        if self.map.as_board:
            return self.spot(at)
        if cell and cell.piece in self.tiles:
            tile = self.names[cell.piece]
            return tile if len(self.hexes[cell.piece]) == 1 else f"{tile}:{cell.number}"
        return f"the water at {list(at)}" if cell else str(list(at))

    def side_name(self, at: Hex, way: int) -> str:
        """Such as "Mill's south-east side"."""
        return f"{self.name(at)}'s {in_words(self.game.side_names[way])} side"

    def describe(self, at: Hex) -> str:
        """The hex's name with its terrain, as in "Torus:2 (low)"."""
        cell = self.cells.get(at)
        if cell and cell.piece in self.tiles:
            return f"{self.name(at)} ({cell.terrain})"
        return self.name(at) if cell else f"{self.spot(at)}, off the map"

    def table_size(self, hex_size: float) -> tuple[float, float]:
        return table_size(list(self.cells), hex_size, self.game.tops)


def table_size(hexes: list[Hex], hex_size: float, tops: Tops) -> tuple[float, float]:
    """The width and depth in mm that the hexes take."""
    if tops == "flat":
        # Their columns are spaced just as the rows of pointed hexes are.
        depth, width = table_size([(r, q) for q, r in hexes], hex_size, "pointed")
        return width, depth
    across = [2 * q + r for q, r in hexes] or [0]
    rows = [r for _, r in hexes] or [0]
    return span_size(max(across) - min(across), max(rows) - min(rows), hex_size)


def span_size(half_hexes: int, rows: int, hex_size: float) -> tuple[float, float]:
    """The width and depth in mm of a map with pointed tops, from the span of its hexes' centres."""
    return hex_size * (half_hexes + 2) / 2, hex_size * (3 * rows + 4) / (2 * math.sqrt(3))


def _names(map: Map) -> list[str]:
    """What messages call each piece: Torus, then Torus#2 for its second copy."""
    seen: Counter[str] = Counter()
    names = []
    for placement in map.tiles:
        seen[name := placement.tile.name] += 1
        names.append(name if seen[name] == 1 else f"{name}#{seen[name]}")
    return names + [f"the water at {list(each.at)}" for each in map.water]


def problem(
    level: Level,
    code: str,
    fault: str,
    remedy: Words,
    place: Place,
    hexes: Iterable[Hex],
    meetings: Iterable[Iterable[Hex]] = (),
) -> Problem:
    """A problem on a map. A fault that starts with the water's name gets a capital letter."""
    if fault.startswith("the water"):
        fault = f"T{fault[1:]}"
    return Problem(
        code, level, fault, remedy, place, tuple(hexes), meetings=tuple(map(tuple, meetings))
    )


def stray_part(board: Board, hexes: list[Hex]) -> tuple[str, Place]:
    """The first few hexes by name, and the line of the first one's piece."""
    names = listing(map(board.name, hexes), most=MOST_NAMES)
    return names, place_of(board, hexes[0])


def place_of(board: Board, at: Hex) -> Place:
    """The line of the map that lays the piece on this hex, or that describes it."""
    if board.map.as_board:
        return board.map.as_board.places[at]
    return board.pieces[board.cells[at].piece].place
