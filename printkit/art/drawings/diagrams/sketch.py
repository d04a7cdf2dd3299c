"""A few hexes of real tile art, with moves and units on them: what every diagram is made of."""

from functools import cache

from printkit.art.annotations import ENEMY, FRIEND, PATH, arrow, link, symbol, tag, token
from printkit.art.lattice import Grid
from printkit.art.tiles.drawing import draw_tile, draw_water
from printkit.art.tiles.style import TileStyle
from printkit.model.colours import INK, WHITE
from printkit.model.games import WATER_TERRAIN, Game
from printkit.model.hexes import Hex
from printkit.model.tiles import Tile, TileHex
from printkit.scene.items import Group, Item, Shape, put, reusable
from printkit.scene.paths import Point, between, star

DRAWN_AT = 34.0  # tiles are drawn at this size and scaled down, which keeps their bands legible


@cache
def _piece(game: Game, palette: str, *hexes: tuple[Hex, str]) -> Group:
    style = TileStyle(game, DRAWN_AT)
    if hexes[0][1] == WATER_TERRAIN:
        return draw_water(style, 0).drawing
    tile = Tile(palette, tuple(TileHex(*each) for each in hexes), palette=palette)
    return reusable(draw_tile(tile, [], style, 0).drawing.items)


def single_hex(game: Game, terrain: str, at: Point, size: float, palette: str = "") -> Group:
    return put([_piece(game, palette, ((0, 0), terrain))], *at, 0, size / DRAWN_AT)


class Sketch:
    """Two rows of hexes, four and a half wide."""

    SIZE = 17.0

    def __init__(self, game: Game) -> None:
        self._game = game
        self.items: list[Item] = []

    def at(self, at: Hex) -> Point:
        x, y = Grid(self.SIZE).centre(at)
        return x + 9.25, y + 12.6

    def tile(self, palette: str, hexes: dict[Hex, str]) -> None:
        self.items.append(
            put(
                [_piece(self._game, palette, *hexes.items())],
                *self.at((0, 0)),
                0,
                self.SIZE / DRAWN_AT,
            )
        )

    def loose(self, terrain: str, *hexes: Hex) -> None:
        self.items += [single_hex(self._game, terrain, self.at(at), self.SIZE) for at in hexes]

    def rows(self, *rows: str) -> None:
        for r, row in enumerate(rows):
            for q, word in enumerate(row.split()):
                self.loose(word, (q, r))

    def move(self, *path: Hex, allowed: bool = True) -> None:
        self.items.append(
            arrow(
                [self.at(at) for at in path],
                1,
                PATH if allowed else WHITE,
                short=4,
                dashed=not allowed,
            )
        )

    def unit(self, icon: str, at: Hex, colour: str = FRIEND) -> None:
        self.items.append(token(icon, colour, self.at(at), 8))

    def enemy(self, icon: str, at: Hex, right: float = 0) -> None:
        """A unit with a spiked ring, since red and blue print as the same grey."""
        x, y = self.at(at)
        centre = (x + right, y)
        spikes = Shape(star(5.5, 3.9, 12, centre), WHITE, INK, 0.3)
        self.items.append(Group((spikes, token(icon, ENEMY, centre, 8)), solid=True))

    def verdict(self, at: Hex, allowed: bool) -> None:
        self.items.append(symbol("yes" if allowed else "no", self.at(at), 6))

    def note(self, text: str, at: Hex, down: float = 0) -> None:
        x, y = self.at(at)
        self.items.append(tag(text, (x, y + down), 7))

    def connection(self, one: Hex, other: Hex, turn: float) -> None:
        self.items.append(link(between(self.at(one), self.at(other)), turn, 6))
