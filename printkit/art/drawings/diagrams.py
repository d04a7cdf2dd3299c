"""The diagrams on the reference cards, made of the real tile art."""

from collections.abc import Callable, Iterable
from functools import cache

from printkit.art import lattice
from printkit.art.annotations import ENEMY, FRIEND, PATH, arrow, link, symbol, tag, token
from printkit.art.drawings.commission import Commission
from printkit.art.tiles.drawing import draw_tile, draw_water, tile_marks
from printkit.art.tiles.layout import TileStyle
from printkit.model.hexes import Hex
from printkit.model.names import quoted, suggestion
from printkit.model.problems import BadValue, Log
from printkit.model.tiles import Game, Terrain, Tile, TileHex
from printkit.rules.terrain import AIRSPACE, GROUND, connects
from printkit.scene.colours import INK, WHITE
from printkit.scene.items import Group, Item, put, reusable
from printkit.scene.paths import Point, between
from printkit.scene.text import label
from printkit.scene.typefaces import typeface

WIDTH, HEIGHT = 78.0, 40.0
_LOW, _HIGH, _CAVERN = Terrain.LOW, Terrain.HIGH, Terrain.CAVERN
_THIRD = "#8a4fc0"
_DRAWN_AT = 34.0  # tiles are drawn at this size and scaled down, which keeps their bands legible


@cache
def _piece(palette: str, *hexes: tuple[Hex, Terrain]) -> Group:
    if hexes[0][1] is Terrain.WATER:
        return draw_water(_DRAWN_AT, 0).drawing
    tile = Tile(palette, tuple(TileHex(*each) for each in hexes), palette=palette)
    style = TileStyle(Game.BATTLEFIELD if palette else Game.NAVAL, _DRAWN_AT)
    return reusable(draw_tile(tile, [], style, 0).drawing.items)


def _hex(terrain: Terrain, at: Point, size: float, palette: str = "") -> Group:
    return put([_piece(palette, ((0, 0), terrain))], *at, 0, size / _DRAWN_AT)


def _caption(text: str, at: Point) -> list[Item]:
    return label(text, typeface("sans"), 7.5, INK, at)


class _Board:
    """Two rows of hexes, four and a half wide."""

    SIZE = 17.0

    def __init__(self) -> None:
        self.items: list[Item] = []

    def at(self, at: Hex) -> Point:
        x, y = lattice.centre(at, self.SIZE)
        return x + 9.25, y + 12.6

    def tile(self, palette: str, hexes: dict[Hex, Terrain]) -> None:
        self.items.append(
            put([_piece(palette, *hexes.items())], *self.at((0, 0)), 0, self.SIZE / _DRAWN_AT)
        )

    def loose(self, terrain: Terrain, *hexes: Hex) -> None:
        self.items += [_hex(terrain, self.at(at), self.SIZE) for at in hexes]

    def rows(self, *rows: str) -> None:
        for r, row in enumerate(rows):
            for q, word in enumerate(row.split()):
                self.loose(Terrain(word), (q, r))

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

    def verdict(self, at: Hex, allowed: bool) -> None:
        self.items.append(symbol("yes" if allowed else "no", self.at(at), 6))

    def note(self, text: str, at: Hex, down: float = 0) -> None:
        x, y = self.at(at)
        self.items.append(tag(text, (x, y + down), 7))

    def connection(self, one: Hex, other: Hex, turn: float) -> None:
        self.items.append(link(between(self.at(one), self.at(other)), turn, 6))


def _anatomy() -> list[Item]:
    hexes = TileHex((0, 0), _HIGH, 4, points=1), TileHex((1, 0), _LOW, 3, minerals=2)
    tile, style = Tile("Planet", hexes, palette="badlands"), TileStyle(Game.BATTLEFIELD, 34)
    return [put([draw_tile(tile, tile_marks(tile, style, Log()) or [], style, 0).drawing], 22, 20)]


def _terrain() -> list[Item]:
    items: list[Item] = [symbol("ground", (3, 26), 5.5), symbol("air", (3, 35), 5.5)]
    for n, terrain in enumerate(
        (_LOW, _HIGH, _CAVERN, Terrain.ISLAND, Terrain.SWAMP, Terrain.WATER)
    ):
        x = 12.2 + n * 11.95
        flyer = "stop" if terrain in AIRSPACE else "cross" if terrain is _CAVERN else "cross 1"
        items += [_hex(terrain, (x, 8.5), 11.3, "steppe"), *_caption(terrain.title(), (x, 18.4))]
        for y, word in ((26, "stop" if terrain in GROUND else "never"), (35, flyer)):
            items.append(
                tag(word, (x, y), 7, {"stop": "#bdeeb4", "never": "#8f231d"}.get(word, "#ffe9a0"))
            )
    return items


def _connections() -> list[Item]:
    pairs = [
        (_LOW, _LOW),
        (_HIGH, _HIGH),
        (_LOW, _HIGH),
        (_CAVERN, _LOW),
        (_CAVERN, _HIGH),
        (Terrain.ISLAND, _LOW),
    ]
    items: list[Item] = []
    for n, (one, other) in enumerate(pairs):
        x, y = 12.4 + n % 3 * 26.6, 7.4 + n // 3 * 20.4
        items += [_hex(one, (x - 6, y), 12, "steppe"), _hex(other, (x + 6, y), 12, "glacier")]
        items += [
            symbol("yes" if connects(one, other) else "no", (x, y + 4.6), 4.6),
            *_caption(f"{one} + {other}", (x, y + 9.6)),
        ]
    return items


def _three_tiles() -> _Board:
    board = _Board()
    board.tile("steppe", {(0, 0): _HIGH, (0, 1): _LOW})
    board.tile("glacier", {(1, 1): _LOW, (2, 0): _HIGH, (2, 1): _LOW})
    board.tile("badlands", {(3, 0): _HIGH, (3, 1): _HIGH})
    return board


def _setup() -> list[Item]:
    board = _three_tiles()
    board.loose(Terrain.WATER, (1, 0))
    board.connection((0, 1), (1, 1), 0)
    board.connection((2, 0), (3, 0), 0)
    for text, at in (("1st", (0, 1)), ("2nd", (2, 1)), ("3rd", (3, 1)), ("last", (1, 0))):
        board.note(text, at)
    board.unit("base", (0, 0))
    board.unit("base", (2, 0), ENEMY)
    return board.items


def _crossing() -> list[Item]:
    board = _three_tiles()
    board.move((0, 0), (0, 1), (1, 1), (2, 0))
    board.move((2, 0), (3, 0), allowed=False)
    board.unit("ground", (0, 0))
    board.verdict((2, 0), True)
    board.verdict((3, 0), False)
    return board.items


def _flight() -> list[Item]:
    board = _Board()
    board.tile("steppe", {(0, 0): _HIGH, (0, 1): _LOW})
    board.tile("badlands", {(2, 0): _LOW, (3, 0): _HIGH, (3, 1): Terrain.ISLAND})
    board.loose(Terrain.WATER, (1, 0), (1, 1), (2, 1))
    for r, allowed in ((0, True), (1, False)):
        board.move((0, r), (3, r), allowed=allowed)
        board.unit("air", (0, r))
        board.verdict((3, r), allowed)
    return board.items


def _enemies() -> list[Item]:
    board = _Board()
    board.tile("steppe", {(0, 0): _LOW, (1, 0): _LOW, (0, 1): _HIGH, (1, 1): _HIGH})
    board.tile("glacier", {(2, 0): _LOW, (3, 0): _LOW, (2, 1): _CAVERN, (3, 1): _HIGH})
    board.move((0, 0), (2, 0))
    board.move((2, 0), (3, 0), allowed=False)
    board.move((0, 1), (3, 1))
    for r, icon in enumerate(("ground", "air")):
        board.unit(icon, (0, r))
        board.unit("ground", (2, r), ENEMY)
        board.verdict((3, r), icon == "air")
    board.note("in a cavern", (2, 1), 6.6)
    return board.items


def _transport() -> list[Item]:
    board = _Board()
    board.tile("steppe", {(0, 0): _HIGH, (0, 1): _LOW, (1, 1): _LOW})
    board.tile("badlands", {(3, 0): _HIGH, (3, 1): _LOW})
    board.loose(Terrain.WATER, (2, 1), (1, 0), (2, 0))
    board.move((0, 0), (0, 1), (3, 1), (3, 0))
    board.unit("transport", (0, 0))
    board.unit("ground", (1, 1))
    board.note("pick up", (1, 1), 6.6)
    board.note("set down", (3, 0))
    return board.items


def _launch() -> list[Item]:
    board = _Board()
    board.rows("forest town water water", "goldmine water water mountain")
    for at in ((2, 0), (1, 1)):
        board.move((1, 0), at)
        board.unit("ship", at)
    board.verdict((3, 0), False)
    board.verdict((2, 1), False)
    return board.items


def _sailing() -> list[Item]:
    board = _Board()
    board.rows("water water water water", "clear forest water water")
    board.move((0, 0), (2, 0))
    board.unit("ship", (0, 0))
    board.verdict((2, 0), True)
    board.verdict((3, 0), False)
    board.verdict((0, 1), False)
    return board.items


def _riding() -> list[Item]:
    board = _Board()
    board.rows("town water water water", "clear water goldmine forest")
    board.move((0, 0), (1, 0))
    board.move((1, 0), (3, 0))
    board.move((0, 1), (2, 1))
    for r, (icon, colour) in enumerate((("melee", FRIEND), ("worker", _THIRD))):
        board.unit(icon, (0, r), colour)
        board.unit("ship", (1, r), colour)
    board.verdict((3, 0), True)
    board.verdict((2, 1), True)
    board.note("board, then sail", (2, 0), -5)
    board.note("a bridge", (1, 1), 6.6)
    return board.items


def _battle() -> list[Item]:
    board = _Board()
    board.rows("forest water water clear", "clear water water town")
    x, y = board.at((2, 0))
    board.items += [
        token("ship", FRIEND, (x - 4, y), 8),
        token("ship", ENEMY, (x + 4, y), 8),
        symbol("strength", (x, y - 5.5), 6),
    ]
    board.unit("melee", (3, 0), ENEMY)
    board.note("no flank", (3, 0), 6.6)
    board.unit("ship", (1, 1), _THIRD)
    board.note("no flank", (1, 1), 6.6)
    return board.items


_DRAWERS: Iterable[Callable[[], list[Item]]] = (
    _anatomy, _terrain, _connections, _setup, _crossing, _flight, _enemies, _transport,
    _launch, _sailing, _riding, _battle,
)  # fmt: skip
DIAGRAMS = {draw.__name__[1:]: draw for draw in _DRAWERS}


def diagram(commission: Commission) -> list[Item]:
    if commission.style not in DIAGRAMS:
        raise BadValue(
            f"There is no diagram {quoted(commission.style)}.",
            suggestion(commission.style, DIAGRAMS),
        )
    if commission.width < WIDTH - 0.01 or commission.height < HEIGHT - 0.01:
        fault = "The diagram's labels would be too small to read."
        raise BadValue(fault, f"Give it a box of at least {WIDTH:g} × {HEIGHT:g} mm.")
    return commission.contain(DIAGRAMS[commission.style](), WIDTH, HEIGHT)
