"""A map indexed by hex. Every question about what is where, and what touches what, starts here."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from printkit.model.hexes import Hex, neighbours
from printkit.model.maps import Force, Map, Placement, Player
from printkit.model.tiles import Terrain, TileHex


@dataclass(frozen=True, slots=True)
class Cell:
    piece: int  # its index in Board.pieces
    number: int  # as printed on the tile
    hex: TileHex
    terrain: Terrain


class Board:
    def __init__(self, map: Map) -> None:
        self.map = map
        self.pieces: tuple[Placement, ...] = (*map.tiles, *map.water)
        self.hexes = [list(piece.terrain) for piece in self.pieces]
        self.names = _names(map)
        self.cells: dict[Hex, Cell] = {}
        # For an earlier and a later piece, the hexes that both cover.
        self.overlaps: defaultdict[tuple[int, int], list[Hex]] = defaultdict(list)
        for index, piece in enumerate(self.pieces):
            for number, (at, own) in enumerate(
                zip(self.hexes[index], piece.tile.hexes, strict=True), 1
            ):
                if at in self.cells:
                    self.overlaps[self.cells[at].piece, index].append(at)
                else:
                    self.cells[at] = Cell(index, number, own, own.terrain)
        self._forces: defaultdict[Hex, list[Force]] = defaultdict(list)
        self._bases: defaultdict[Hex, list[Player]] = defaultdict(list)
        for force in map.forces:
            self._forces[force.at].append(force)
        for player, at in self.all_bases():
            self._bases[at].append(player)

    @property
    def tiles(self) -> range:
        return range(len(self.map.tiles))

    def terrain(self, at: Hex) -> Terrain | None:
        cell = self.cells.get(at)
        return cell.terrain if cell else None

    def touching(self, at: Hex) -> list[Hex]:
        return [other for other in neighbours(at) if other in self.cells]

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
        """Starting bases, then further bases and outposts."""
        starting = [(player, player.base) for player in self.map.players if player.base]
        return starting + [(force.player, force.at) for force in self.map.forces if force.base]

    def name(self, at: Hex) -> str:
        """As a command would take it: Torus:2, or the coordinates."""
        cell = self.cells.get(at)
        if cell and cell.piece in self.tiles:
            return f"{self.names[cell.piece]}:{cell.number}"
        return f"the water at {list(at)}" if cell else str(list(at))

    def describe(self, at: Hex) -> str:
        cell = self.cells.get(at)
        if cell and cell.piece in self.tiles:
            return f"{self.name(at)} ({cell.terrain})"
        return self.name(at) if cell else f"{list(at)}, off the map"

    def table_size(self, hex_size: float) -> tuple[float, float]:
        return table_size(list(self.cells), hex_size)


def table_size(hexes: list[Hex], hex_size: float) -> tuple[float, float]:
    """The width and depth in mm that the hexes take, with the rows running across."""
    across, rows = [2 * q + r for q, r in hexes] or [0], [r for _, r in hexes] or [0]
    return span_size(max(across) - min(across), max(rows) - min(rows), hex_size)


def span_size(half_hexes: int, rows: int, hex_size: float) -> tuple[float, float]:
    """The same, from how far apart the outermost centres are."""
    return hex_size * (half_hexes + 2) / 2, hex_size * (3 * rows + 4) / (2 * math.sqrt(3))


def _names(map: Map) -> list[str]:
    """Torus, then Torus#2 for its second copy."""
    seen: Counter[str] = Counter()
    names = []
    for placement in map.tiles:
        seen[name := placement.tile.name] += 1
        names.append(name if seen[name] == 1 else f"{name}#{seen[name]}")
    return names + [f"the water at {list(each.at)}" for each in map.water]
