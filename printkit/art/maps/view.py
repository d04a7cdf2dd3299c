"""The layers of a map's picture: its tiles, players, forces, problems and paths.

They are drawn at a given hex size, with hex [0, 0] on the origin.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from printkit.art import lattice
from printkit.art.annotations import PATH, arrow, link, tag, token
from printkit.art.icons import icons
from printkit.art.tiles.border import seams
from printkit.art.tiles.drawing import TileArtist, variant_of
from printkit.art.tiles.marks import hex_label
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK, WHITE, Colour
from printkit.model.games import PLAYER_COLOURS, Unit
from printkit.model.hexes import Hex, direction, touching_groups
from printkit.model.maps import Force, Map, Player
from printkit.model.names import fold
from printkit.model.problems import Log, Problem
from printkit.model.tile_copies import copies_on_map
from printkit.model.tiles import Tile, TileSet
from printkit.rules.board import Board
from printkit.rules.connections import connections
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Group, Item, Shape, apply, placement, put
from printkit.scene.paths import Path, Point, between, from_geometry, hexagon, joined
from printkit.scene.text import label, outlined

_ANY_UNIT = "ground"  # the icon of a unit that has none of its own

LEVEL_COLOURS = {"error": "#e01e1e", "warning": "#ffb000", "note": "#2f7fe0"}
_SMALLEST_LABELLED = 13.0  # under this hex size, legible tags would bury the map


class Miniatures:
    """The printed pieces of a set, each drawn once however often a map shows it."""

    def __init__(self, tile_set: TileSet, log: Log) -> None:
        self._artist = TileArtist(tile_set, log)
        self._drawn_at = tile_set.hex_size
        self._drawn: dict[tuple[Tile, int], Group] = {}

    def of(self, tile: Tile, copy: int, hex_size: float) -> Group:
        """One copy of the tile, with its hex [0, 0] on the origin."""
        key = tile, variant_of(tile, copy, self._artist.style.game)
        if key not in self._drawn:
            self._drawn[key] = replace(outlined(self._artist.front(*key).drawing), reusable=True)
        return put([self._drawn[key]], scale=hex_size / self._drawn_at)

    def name_spot(self, tile: Tile, hex_size: float) -> Point:
        """Where an upright name hides least: on the order hexagon, a seam, or the first hex."""
        scale = hex_size / self._drawn_at
        for mark in self._artist.marks(tile):
            if mark.name == "order hexagon" and len(tile.hexes) > 1:
                return mark.footprint.centroid.x * scale, mark.footprint.centroid.y * scale
        # Roads cross a seam in its middle, so the name goes to one side of that.
        sides = [lattice.side(at, way, hex_size) for at, way, _ in seams(tile.terrain)]
        if spots := [between(a, b, share) for a, b in sides for share in (0.25, 0.75)]:
            middle = lattice.outline(tile.terrain, hex_size).centroid.coords[0]
            return min(spots, key=lambda spot: round(math.dist(spot, middle), 6))
        x, y = lattice.centre(tile.hexes[0].at, hex_size)
        return x, y - 0.3 * hex_size


def player_colours(map: Map) -> dict[Player, Colour]:
    """A player with a colour's name, or a usual one of the game's, gets that colour."""
    seats = {player: map.tile_set.game.seat_of(player.name) for player in map.players}
    named = {player: (seat and seat.colour) or fold(player.name) for player, seat in seats.items()}
    spare = [name for name in PLAYER_COLOURS if name not in named.values()] or list(PLAYER_COLOURS)
    others = [player for player in map.players if named[player] not in PLAYER_COLOURS]
    named |= {player: spare[n % len(spare)] for n, player in enumerate(others)}
    return {player: PLAYER_COLOURS[name] for player, name in named.items()}


def tokens_by_hex(board: Board) -> dict[Hex, list[tuple[str, Colour, str]]]:
    """The tokens on each hex: an icon, its player's colour, and how many if more than one."""
    colours = player_colours(board.map)
    rows: defaultdict[Hex, list[tuple[str, Colour, str]]] = defaultdict(list)
    for player, at in board.all_bases():
        rows[at].append(("base", colours[player], ""))
    for force in board.map.forces:
        for icon, count in Counter(map(unit_icon, force.units)).items():
            rows[force.at].append((icon, colours[force.player], str(count) if count > 1 else ""))
    return rows


def unit_icon(unit: Unit) -> str:
    """The unit's own icon, or else one that has the name of the unit or of its move."""
    return next((name for name in (unit.icon, unit.name, unit.moves) if name in icons()), _ANY_UNIT)


def force_words(force: Force) -> str:
    units = Counter(unit.name for unit in force.units)
    words = [name if count == 1 else f"{count} × {name}" for name, count in units.items()]
    if force.base:
        words.append("base")
    return ", ".join(words)


def address(number: str, at: Hex, spot: Point, scale: float) -> Group:
    """A hex's number on its tile, as in the "2" of Torus:2, and then its coordinates."""
    return put(hex_label(number, "{},{}".format(*at), typeface("sans"), scale).items, *spot)


class MapView:
    def __init__(self, board: Board, hex_size: float, shown: Collection[Hex]) -> None:
        self._board = board
        self._size = hex_size
        self._shown = shown
        self._colours = player_colours(board.map)

    def _at(self, at: Hex, across: float = 0, down: float = 0) -> Point:
        x, y = lattice.centre(at, self._size)
        return x + across * self._size, y + down * self._size

    def _tag(self, text: str, at: Point, share: float, colour: Colour = WHITE) -> list[Item]:
        """`share` gives the type size in points for each mm of hex."""
        if self._size < _SMALLEST_LABELLED:
            return []
        text = text if len(text) <= 24 else f"{text[:23]}…"
        return [tag(text, at, max(SMALLEST_TYPE, share * self._size), colour)]

    def _area(self, hexes: Iterable[Hex]) -> Path:
        parts = touching_groups(at for at in hexes if at in self._shown)
        return joined(from_geometry(lattice.outline(part, self._size)) for part in parts)

    def empty_hexes(self) -> list[Item]:
        """The free hexes round the map, where a tile could go next."""
        empty = [at for at in self._shown if at not in self._board.cells]
        grid = joined(hexagon(self._size, self._at(at)) for at in empty)
        items: list[Item] = [Shape(grid, "#f3f1ec", "#d3cfc6", self._size / 120)]
        for at in empty if self._size >= _SMALLEST_LABELLED else ():
            points = max(SMALLEST_TYPE, self._size * 0.27)
            items += label(
                "{},{}".format(*at), typeface("sans"), points, "#7d786e", self._at(at), bold=False
            )
        return items

    def pieces(self, miniatures: Miniatures) -> list[Item]:
        board = self._board
        items: list[Item] = []
        for piece, hexes, copy in zip(
            board.pieces, board.hexes, copies_on_map(board.map), strict=True
        ):
            if hexes[0] in self._shown:
                art = miniatures.of(piece.tile, copy, self._size)
                items.append(put([art], *self._at(piece.at), 60 * piece.turn))
        # Scaled down, the printed border is too fine to tell one tile from the next.
        edges = joined(self._area(hexes) for hexes in self._board.hexes)
        return [*items, Shape(edges, stroke=INK, width=self._size * 0.035)]

    def connections(self) -> list[Item]:
        if self._board.overlaps:
            return []
        return [
            link(
                between(self._at(a), self._at(b)),
                60 * direction(a, b),
                self._size * 0.22,
            )
            for a, b in connections(self._board)
            if a in self._shown
        ]

    def coordinates(self) -> list[Item]:
        items: list[Item] = []
        for at, cell in self._board.cells.items():
            if at in self._shown and self._size >= _SMALLEST_LABELLED:
                number = str(cell.number) if len(self._board.hexes[cell.piece]) > 1 else ""
                items.append(address(number, at, self._at(at, 0, 0.27), self._size * 0.032))
        return items

    def names(self, names: Mapping[int, str], miniatures: Miniatures) -> list[Item]:
        items: list[Item] = []
        for tile, name in names.items():
            if self._board.hexes[tile][0] in self._shown:
                laid = self._board.pieces[tile]
                matrix = placement(*self._at(laid.at), 60 * laid.turn)
                spot = apply(matrix, miniatures.name_spot(laid.tile, self._size))
                items += self._tag(name, spot, 0.29, "#20232c")
        return items

    def forces(self) -> list[Item]:
        items = [
            item
            for at, row in tokens_by_hex(self._board).items()
            if at in self._shown
            for item in self._tokens(at, row)
        ]
        for player in self._board.map.players:
            if player.base and player.base in self._shown:
                spot = self._at(player.base, 0, -0.49 if self._lift(player.base) else -0.27)
                items += self._tag(player.name, spot, 0.25, self._colours[player])
        return items

    def _lift(self, at: Hex) -> float:
        """How far up the hex its pieces stand, so as not to hide a number token."""
        cell = self._board.cells.get(at)
        tokens = (each for each in self._board.game.properties if each.badge == "token")
        return 0.29 if cell and any(cell.hex.amount(each.name) for each in tokens) else 0

    def _tokens(self, at: Hex, row: Sequence[tuple[str, Colour, str]]) -> list[Item]:
        lift = self._lift(at)
        share = min(0.24 if lift else 0.32, 0.8 / max(len(row), 1))
        items: list[Item] = []
        for n, (icon, colour, number) in enumerate(row):
            across = (n - (len(row) - 1) / 2) * share
            items.append(token(icon, colour, self._at(at, across, -lift), share * self._size))
            if number:
                spot = self._at(at, across + share / 3, share / 3 - lift)
                items += self._tag(number, spot, 0.2, colour)
        return items

    def problems(self, problems: Sequence[Problem]) -> list[Item]:
        """A wash over each problem's hexes, numbered as in the list under the picture."""
        washes: list[Item] = []
        numbers: list[Item] = []
        tagged: Counter[Hex] = Counter()
        tinted: set[Hex] = set()
        for number, problem in enumerate(problems, 1):
            colour, area = LEVEL_COLOURS[problem.level], self._area(problem.hexes)
            # A hex is tinted once, or its roads would vanish under several problems' tints.
            fresh = self._area(at for at in problem.hexes if at not in tinted)
            tinted.update(problem.hexes)
            washes[:0] = [
                Shape(fresh, colour, opacity=0.22),
                Shape(area, stroke=WHITE, width=self._size * 0.075),
                Shape(area, stroke=colour, width=self._size * 0.045),
            ]
            if at := next((at for at in problem.hexes if at in self._shown), None):
                numbers += self._tag(
                    str(number), self._at(at, -0.3 + 0.2 * tagged[at], -0.12), 0.4, colour
                )
                tagged[at] += 1
        return [Group((*washes, *numbers), solid=True)]

    def reach(self, start: Hex, reach: Collection[Hex]) -> list[Item]:
        beyond = (at for at in self._board.cells if at not in reach and at != start)
        return [
            Shape(self._area(beyond), WHITE, opacity=0.62),
            *self._ring(reach, "#2fd060"),
            *self._ring([start], PATH),
        ]

    def _ring(self, hexes: Iterable[Hex], colour: Colour) -> list[Item]:
        rings = joined(
            hexagon(self._size * 0.86, self._at(at)) for at in hexes if at in self._shown
        )
        return [
            Shape(rings, stroke=c, width=self._size * share)
            for c, share in ((INK, 0.06), (colour, 0.038))
        ]

    def path(self, path: Sequence[Hex]) -> list[Item]:
        shown = arrow([self._at(at) for at in path], self._size * 0.06, short=self._size * 0.15)
        return [*self._ring([path[0], path[-1]], PATH), shown]
