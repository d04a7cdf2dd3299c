"""The layers of a map's picture: its tiles, tokens, players, forces, problems and paths.

They are drawn at a given hex size, with hex [0, 0] on the origin.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from printkit.art.annotations import PATH, cross, link, tag, token
from printkit.art.icons import icons
from printkit.art.lattice import Grid
from printkit.art.maps.routes import Route
from printkit.art.tiles.border import seams
from printkit.art.tiles.drawing import TileArtist, variant_of
from printkit.art.tiles.marks import hex_label
from printkit.art.tiles.tokens import TokenArtist
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK, WHITE, Colour
from printkit.model.games import PLAYER_COLOURS, Unit
from printkit.model.hexes import Hex, direction, touching_groups
from printkit.model.maps import Force, Map, Player, Token
from printkit.model.names import fold
from printkit.model.problems import Log, Problem
from printkit.model.tile_copies import copies_on_map
from printkit.model.tiles import Tile, TileSet
from printkit.rules.board import Board
from printkit.rules.connections import connections
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Group, Item, Shape, apply, placement, put
from printkit.scene.paths import (
    Path,
    Point,
    between,
    ellipse,
    from_geometry,
    joined,
    line,
    polar,
    polygon,
)
from printkit.scene.text import label, outlined

_ANY_UNIT = "ground"  # the icon of a unit that has none of its own

LEVEL_COLOURS = {"error": "#e01e1e", "warning": "#ffb000", "note": "#2f7fe0"}
_SMALLEST_LABELLED = 13.0  # under this hex size, legible tags would bury the map
_TOKEN = 0.42  # a loose token's share of a hex. It may be smaller in print, but must be read here.


class Miniatures:
    """The printed pieces of a set, each drawn once however often a map shows it."""

    def __init__(self, tile_set: TileSet, log: Log) -> None:
        self._artist = TileArtist(tile_set, log)
        self._token_artist = TokenArtist(tile_set, log)
        self._drawn_at = tile_set.hex_size
        self._drawn: dict[tuple[Tile, int], Group] = {}

    def of(self, tile: Tile, copy: int, hex_size: float) -> Group:
        """One copy of the tile, with its hex [0, 0] on the origin."""
        key = tile, variant_of(tile, copy, self._artist.style.game)
        if key not in self._drawn:
            self._drawn[key] = replace(outlined(self._artist.front(*key).drawing), reusable=True)
        return put([self._drawn[key]], scale=hex_size / self._drawn_at)

    def of_token(self, laid: Token, diameter: float) -> Group:
        """The token, centred on the origin."""
        art = outlined(self._token_artist.piece(laid.name, laid.value).drawing)
        return put([art], scale=diameter / self._token_artist.diameter(laid.name))

    def name_spot(self, tile: Tile, grid: Grid) -> Point:
        """Where an upright name hides least: on the order hexagon, a seam, or the first hex."""
        scale = grid.size / self._drawn_at
        for mark in self._artist.marks(tile):
            if mark.name == "order hexagon" and len(tile.hexes) > 1:
                return mark.footprint.centroid.x * scale, mark.footprint.centroid.y * scale
        # Roads cross a seam in its middle, so the name goes to one side of that.
        sides = [grid.side(at, way) for at, way, _ in seams(tile.terrain)]
        if spots := [between(a, b, share) for a, b in sides for share in (0.25, 0.75)]:
            middle = grid.outline(tile.terrain).centroid.coords[0]
            return min(spots, key=lambda spot: round(math.dist(spot, middle), 6))
        x, y = grid.centre(tile.hexes[0].at)
        return x, y - 0.3 * grid.size


def player_colours(map: Map) -> dict[Player, Colour]:
    """A player with a colour's name, or a usual one of the game's, gets that colour."""
    seats = {player: map.tile_set.game.seat_of(player.name) for player in map.players}
    named = {player: (seat and seat.colour) or fold(player.name) for player, seat in seats.items()}
    spare = [name for name in PLAYER_COLOURS if name not in named.values()] or list(PLAYER_COLOURS)
    others = [player for player in map.players if named[player] not in PLAYER_COLOURS]
    named |= {player: spare[n % len(spare)] for n, player in enumerate(others)}
    return {player: PLAYER_COLOURS[name] for player, name in named.items()}


def figures_by_hex(board: Board) -> dict[Hex, list[tuple[str, Colour, str]]]:
    """The bases and units on each hex: an icon, its player's colour, and how many if several."""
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


def has_centre_badge(board: Board, at: Hex) -> bool:
    """Whether a number or a stop is printed in the hex's middle, where a piece would hide it."""
    cell = board.cells.get(at)
    if not cell:
        return False
    printed = board.pieces[cell.piece].tile.hexes[cell.number - 1]
    badges = (each for each in board.game.properties if each.badge in ("token", "stop"))
    return any(printed.value(each.name) is not None for each in badges)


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
        self.grid = Grid(hex_size, board.game.tops)
        self._shown = shown
        self._colours = player_colours(board.map)
        self._tokens: defaultdict[Hex, list[int]] = defaultdict(list)
        for index, each in enumerate(board.map.tokens):
            self._tokens[each.at].append(index)

    def _at(self, at: Hex, across: float = 0, down: float = 0) -> Point:
        x, y = self.grid.centre(at)
        return x + across * self._size, y + down * self._size

    def _tag(self, text: str, at: Point, share: float, colour: Colour = WHITE) -> list[Item]:
        """`share` gives the type size in points for each mm of hex."""
        if self._size < _SMALLEST_LABELLED:
            return []
        text = text if len(text) <= 24 else f"{text[:23]}…"
        return [tag(text, at, max(SMALLEST_TYPE, share * self._size), colour)]

    def _area(self, hexes: Iterable[Hex]) -> Path:
        parts = touching_groups(at for at in hexes if at in self._shown)
        return joined(from_geometry(self.grid.outline(part)) for part in parts)

    def empty_hexes(self) -> list[Item]:
        """The free hexes round the map, where a tile could go next."""
        empty = [at for at in self._shown if at not in self._board.cells]
        grid = joined(polygon(*self.grid.corners(at)) for at in empty)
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
                self.grid.bearing(direction(a, b)),
                self._size * 0.22,
            )
            for a, b in connections(self._board)
            if a in self._shown
        ]

    def coordinates(self) -> list[Item]:
        items: list[Item] = []
        # They lie towards a corner, where no road or track runs.
        aside = polar(0.33, 120) if self.grid.tops == "flat" else (0, 0.27)
        for at, cell in self._board.cells.items():
            if at in self._shown and self._size >= _SMALLEST_LABELLED:
                number = str(cell.number) if len(self._board.hexes[cell.piece]) > 1 else ""
                items.append(address(number, at, self._at(at, *aside), self._size * 0.032))
        return items

    def names(self, names: Mapping[int, str], miniatures: Miniatures) -> list[Item]:
        items: list[Item] = []
        for tile, name in names.items():
            if self._board.hexes[tile][0] in self._shown:
                laid = self._board.pieces[tile]
                matrix = placement(*self._at(laid.at), 60 * laid.turn)
                spot = apply(matrix, miniatures.name_spot(laid.tile, self.grid))
                items += self._tag(name, spot, 0.29, "#20232c")
        return items

    def tokens(self, miniatures: Miniatures) -> list[Item]:
        """The loose tokens, upright. One that can't lie where it does is crossed out."""
        laid, misplaced = self._board.map.tokens, self._board.bad_tokens
        items: list[Item] = []
        for at, row in self._tokens.items():
            if at not in self._shown:
                continue
            places, size = _row_of(len(row), has_centre_badge(self._board, at))
            for index, across in zip(row, places, strict=True):
                spot, diameter = self._at(at, across), size * self._size
                rim = Shape(ellipse(*spot, diameter * 0.54), WHITE, INK, diameter * 0.02)
                items += [rim, put([miniatures.of_token(laid[index], diameter)], *spot)]
                if index in misplaced:
                    corner = polar(diameter * 0.5, -45, spot)
                    items.append(cross(corner, self._size * 0.18, LEVEL_COLOURS["error"]))
        return items

    def row_numbers(self, rows: Sequence[Sequence[Hex]]) -> list[Item]:
        """Each row's number, just before its first hex: on its left, or with flat tops above it."""
        back = 270 if self.grid.tops == "flat" else 180
        points = min(11.0, max(SMALLEST_TYPE, self._size * 0.6))
        items: list[Item] = []
        for number, row in enumerate(rows, 1):
            spot = polar(self._size * 0.56 + points * 0.25, back, self._at(row[0]))
            items += label(str(number), typeface("sans"), points, INK, spot)
        return items

    def forces(self) -> list[Item]:
        items = [
            item
            for at, row in figures_by_hex(self._board).items()
            if at in self._shown
            for item in self._figures(at, row)
        ]
        for player in self._board.map.players:
            if player.base and player.base in self._shown:
                spot = self._at(player.base, 0, -0.49 if self._lift(player.base) else -0.27)
                items += self._tag(player.name, spot, 0.25, self._colours[player])
        return items

    def _lift(self, at: Hex) -> float:
        """How far up the hex its pieces stand, so as not to hide a token or a badge."""
        return 0.31 if at in self._tokens or has_centre_badge(self._board, at) else 0

    def _figures(self, at: Hex, row: Sequence[tuple[str, Colour, str]]) -> list[Item]:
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

    def problems(self, problems: Sequence[Problem]) -> tuple[Group, Group]:
        """A wash over each problem's hexes, and their numbers in the list under the picture.

        One that lies on a side or a corner has its number there.
        """
        washes: list[Item] = []
        numbers: list[Item] = []
        tagged: Counter[Hex] = Counter()
        met: Counter[frozenset[Hex]] = Counter()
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
            if meetings := [each for each in problem.meetings if each[0] in self._shown]:
                for hexes in meetings:
                    washes.append(self._meeting(hexes, colour))
                    spot = self._between(hexes, 0.17 * met[frozenset(hexes)])
                    numbers += self._tag(str(number), spot, 0.34, colour)
                    met[frozenset(hexes)] += 1
            elif at := next((at for at in problem.hexes if at in self._shown), None):
                numbers += self._tag(
                    str(number), self._at(at, -0.3 + 0.2 * tagged[at], -0.2), 0.4, colour
                )
                tagged[at] += 1
        return Group(tuple(washes), solid=True), Group(tuple(numbers), solid=True)

    def _between(self, hexes: Sequence[Hex], across: float = 0) -> Point:
        """The middle of the side where two hexes meet, or the corner where three do."""
        xs, ys = zip(*(self._at(at, across) for at in hexes), strict=True)
        return fmean(xs), fmean(ys)

    def _meeting(self, hexes: Sequence[Hex], colour: Colour) -> Group:
        """A bar along the side between two hexes, or a disc on the corner between three."""
        if len(hexes) == 2:
            mark = line(*self.grid.side(hexes[0], direction(*hexes)))
        else:
            mark = ellipse(*self._between(hexes), self._size * 0.09)
        strokes = ((WHITE, 0.15), (colour, 0.11))
        return Group(tuple(Shape(mark, stroke=c, width=self._size * w) for c, w in strokes))

    def reach(self, start: Hex, reach: Collection[Hex]) -> list[Item]:
        beyond = (at for at in self._board.cells if at not in reach and at != start)
        return [
            Shape(self._area(beyond), WHITE, opacity=0.62),
            *self._ring(reach, "#2fd060"),
            *self._ring([start], PATH),
        ]

    def _ring(self, hexes: Iterable[Hex], colour: Colour) -> list[Item]:
        rings = joined(
            polygon(*(between(self._at(at), corner, 0.86) for corner in self.grid.corners(at)))
            for at in hexes
            if at in self._shown
        )
        return [
            Shape(rings, stroke=c, width=self._size * share)
            for c, share in ((INK, 0.06), (colour, 0.038))
        ]

    def path(self, path: Sequence[Hex]) -> list[Item]:
        items = self._ring([path[0], path[-1]], PATH)
        if len(path) > 1:
            route = Route(self.grid, path)
            items.append(route.drawing())
            for number, spot in enumerate(route.numbered_steps(), 1):
                items += self._tag(str(number), spot, 0.27, PATH)
        return items


def _row_of(count: int, round_badge: bool) -> tuple[list[float], float]:
    """How far across a hex each of its tokens lies, and their size, as shares of the hex."""
    if not round_badge:
        size = min(_TOKEN, 0.84 / count)
        return [(n - (count - 1) / 2) * size * 1.08 for n in range(count)], size
    # To the right and to the left of it in turn.
    size = 0.3 / math.ceil(count / 2)
    return [(-1) ** n * (0.18 + (n // 2 + 0.5) * size) for n in range(count)], size
