"""The diagrams on the battlefield's reference cards."""

from printkit.art.annotations import symbol, tag
from printkit.art.drawings.diagrams.sketch import DRAWN_AT, Sketch, single_hex
from printkit.art.tiles.drawing import draw_tile, tile_marks
from printkit.art.tiles.style import TileStyle
from printkit.formats.game.opening import built_in_game
from printkit.model.colours import INK
from printkit.model.problems import Log
from printkit.model.tiles import Side, Tile, TileHex
from printkit.rules.contact import contact
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Item, put
from printkit.scene.paths import Point
from printkit.scene.text import label

_GAME = "battlefield"


def _caption(text: str, at: Point) -> list[Item]:
    return label(text, typeface("sans"), 7.5, INK, at)


def _anatomy() -> list[Item]:
    high = TileHex((0, 0), "high", (("limit", 4), ("points", 1)))
    low = TileHex((1, 0), "low", (("limit", 3), ("minerals", 2)))
    tile = Tile("Planet", (high, low), palette="badlands")
    style = TileStyle(built_in_game(_GAME), DRAWN_AT, terrain_names=False)
    return [put([draw_tile(tile, tile_marks(tile, style, Log()), style, 0).drawing], 22, 20)]


def _terrain() -> list[Item]:
    game = built_in_game(_GAME)
    ground, air = game.mode["ground"], game.mode["air"]
    items: list[Item] = [symbol("ground", (3, 26), 5.5), symbol("air", (3, 35), 5.5)]
    for n, terrain in enumerate(game.terrain):
        x = 12.2 + n * 11.95
        items.append(single_hex(game, terrain, (x, 8.5), 11.3, "steppe"))
        items += _caption(terrain.title(), (x, 18.4))
        walker = "stop" if terrain in ground.stop else "never"
        flyer = "cross 1" if terrain in air.hops else "cross"
        for y, word in ((26, walker), (35, "stop" if terrain in air.stop else flyer)):
            colour = {"stop": "#bdeeb4", "never": "#8f231d"}.get(word, "#ffe9a0")
            items.append(tag(word, (x, y), 7, colour))
    return items


def _connections() -> list[Item]:
    game = built_in_game(_GAME)
    pairs = [
        ("low", "low"),
        ("high", "high"),
        ("low", "high"),
        ("cavern", "low"),
        ("cavern", "high"),
        ("island", "low"),
    ]
    items: list[Item] = []
    for n, (one, other) in enumerate(pairs):
        x, y = 12.4 + n % 3 * 26.6, 7.4 + n // 3 * 20.4
        items += [
            single_hex(game, one, (x - 6, y), 12, "steppe"),
            single_hex(game, other, (x + 6, y), 12, "glacier"),
        ]
        connects = contact(game, Side(one), Side(other)).connects
        items += [
            symbol("yes" if connects else "no", (x, y + 4.6), 4.6),
            *_caption(f"{one} + {other}", (x, y + 9.6)),
        ]
    return items


def _three_tiles() -> Sketch:
    board = Sketch(built_in_game(_GAME))
    board.tile("steppe", {(0, 0): "high", (0, 1): "low"})
    board.tile("glacier", {(1, 1): "low", (2, 0): "high", (2, 1): "low"})
    board.tile("badlands", {(3, 0): "high", (3, 1): "high"})
    return board


def _setup() -> list[Item]:
    board = _three_tiles()
    board.loose("water", (1, 0))
    board.connection((0, 1), (1, 1), 0)
    board.connection((2, 0), (3, 0), 0)
    for text, at in (("1st", (0, 1)), ("2nd", (2, 1)), ("3rd", (3, 1)), ("last", (1, 0))):
        board.note(text, at)
    board.unit("base", (0, 0))
    board.enemy("base", (2, 0))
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
    board = Sketch(built_in_game(_GAME))
    board.tile("steppe", {(0, 0): "high", (0, 1): "low"})
    board.tile("badlands", {(2, 0): "low", (3, 0): "high", (3, 1): "island"})
    board.loose("water", (1, 0), (1, 1), (2, 1))
    for r, allowed in ((0, True), (1, False)):
        board.move((0, r), (3, r), allowed=allowed)
        board.unit("air", (0, r))
        board.verdict((3, r), allowed)
    return board.items


def _enemies() -> list[Item]:
    board = Sketch(built_in_game(_GAME))
    board.tile("steppe", {(0, 0): "low", (1, 0): "low", (0, 1): "high", (1, 1): "high"})
    board.tile("glacier", {(2, 0): "low", (3, 0): "low", (2, 1): "cavern", (3, 1): "high"})
    board.move((0, 0), (2, 0))
    board.move((2, 0), (3, 0), allowed=False)
    board.move((0, 1), (3, 1))
    for r, icon in enumerate(("ground", "air")):
        board.unit(icon, (0, r))
        board.enemy("ground", (2, r))
        board.verdict((3, r), icon == "air")
    board.note("in a cavern", (2, 1), 6.6)
    return board.items


def _transport() -> list[Item]:
    board = Sketch(built_in_game(_GAME))
    board.tile("steppe", {(0, 0): "high", (0, 1): "low", (1, 1): "low"})
    board.tile("badlands", {(3, 0): "high", (3, 1): "low"})
    board.loose("water", (2, 1), (1, 0), (2, 0))
    board.move((0, 0), (0, 1), (3, 1), (3, 0))
    board.unit("transport", (0, 0))
    board.unit("ground", (1, 1))
    board.note("pick up", (1, 1), 6.6)
    board.note("set down", (3, 0))
    return board.items


DIAGRAMS = {
    "anatomy": _anatomy,
    "terrain": _terrain,
    "connections": _connections,
    "setup": _setup,
    "crossing": _crossing,
    "flight": _flight,
    "enemies": _enemies,
    "transport": _transport,
}
