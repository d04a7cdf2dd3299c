"""What a map's picture shows under its marks: the printed tiles, or the board, at any size."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.boards.drawing import draw_board
from printkit.art.boards.sections import bounds_of, widened
from printkit.art.lattice import Grid
from printkit.art.tiles.border import seams
from printkit.art.tiles.drawing import TileArtist, variant_of
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.tokens import TokenArtist
from printkit.model.colours import INK, WHITE, Colour
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex, touching_groups
from printkit.model.lengths import Bounds
from printkit.model.maps import Map, Token
from printkit.model.problems import Log
from printkit.model.tile_copies import copies_on_map
from printkit.model.tiles import Tile, TileSet
from printkit.rules.board import Board
from printkit.scene.geometry import transformed
from printkit.scene.items import Group, Item, Shape, clipped, placement, put
from printkit.scene.letter_shapes import outlined
from printkit.scene.paths import Path, Point, between, from_geometry, joined, polygon

SMALLEST_LABELLED = 13.0  # under this hex size, legible tags would bury the map


@frozen
class Backdrop:
    """Art with the hex [0, 0] on the origin. Its words are shapes: they are part of a picture."""

    grid: Grid
    items: Sequence[Item]
    lettering: Sequence[BaseGeometry]  # where its names, labels and badges are
    bounds: Bounds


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

    def lettering(self, tile: Tile, hex_size: float) -> BaseGeometry:
        return transformed(self._artist.lettering(tile), placement(scale=hex_size / self._drawn_at))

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


def area_of(hexes: Collection[Hex], grid: Grid) -> BaseGeometry:
    """What the hexes cover, whether or not they are joined."""
    return shapely.MultiPolygon([grid.outline(part) for part in touching_groups(hexes)])


def tiles_backdrop(
    board: Board, miniatures: Miniatures, hex_size: float, shown: Collection[Hex]
) -> Backdrop:
    """The pieces as they lie, as far as they are on the hexes shown."""
    grid = Grid(hex_size, board.game.tops)
    items: list[Item] = []
    lettering, edges = [], []
    for piece, hexes, copy in zip(board.pieces, board.hexes, copies_on_map(board.map), strict=True):
        if not (visible := [at for at in hexes if at in shown]):
            continue
        matrix = placement(*grid.centre(piece.at), 60 * piece.turn)
        bounds = widened(bounds_of(hexes, grid), hex_size / 10)
        art = Group((miniatures.of(piece.tile, copy, hex_size),), matrix, bounds=bounds)
        # Scaled down, the printed border is too fine to tell one tile from the next.
        edge = Shape(from_geometry(grid.outline(hexes)), stroke=INK, width=hex_size * 0.035)
        if len(visible) < len(hexes):
            items.append(clipped([art, edge], from_geometry(area_of(visible, grid))))
        else:
            items.append(art)
            edges.append(edge)
        lettering.append(transformed(miniatures.lettering(piece.tile, hex_size), matrix))
    return Backdrop(grid, [*items, *edges], lettering, bounds_of(shown, grid))


def board_backdrop(laid: Map, hex_size: float, log: Log) -> Backdrop:
    """The board as it is printed, scaled."""
    drawing = draw_board(laid, log)
    scale = hex_size / drawing.grid.size
    sections = (replace(outlined(each.art), bounds=each.bounds) for each in drawing.sections)
    art = clipped([Group(tuple(sections))], from_geometry(drawing.outline))
    printed = drawing.lettering
    if hex_size < SMALLEST_LABELLED:
        # Its numbers are specks, and a tag could find no room between them.
        named = (each.at for each in laid.tiles[0].tile.hexes if each.label)
        printed = {at: printed[at] for at in named if at in printed}
    lettering = shapely.transform(list(printed.values()), lambda points: points * scale)
    left, top, right, bottom = (edge * scale for edge in drawing.outline.bounds)
    grid = replace(drawing.grid, size=hex_size)
    return Backdrop(grid, [put([art], scale=scale)], list(lettering), (left, top, right, bottom))


def plain_backdrop(board: Board, hex_size: float) -> Backdrop:
    """Each hex in its terrain's colour, for hexes too small to show their art."""
    grid, looks = Grid(hex_size, board.game.tops), TileStyle.of(board.map.tile_set).looks
    by_colour: defaultdict[Colour, list[Path]] = defaultdict(list)
    for at, cell in board.cells.items():
        look = looks.get(cell.terrain)
        by_colour[look.colour if look else WHITE].append(polygon(*grid.corners(at)))
    items = [
        Shape(joined(hexes), colour, "#8c8c8c", hex_size / 40)
        for colour, hexes in by_colour.items()
    ]
    return Backdrop(grid, items, [], bounds_of(board.cells, grid))
