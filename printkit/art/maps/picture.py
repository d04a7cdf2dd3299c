"""A map on a page of its own size, with a title above and a key below."""

from collections.abc import Callable, Collection
from dataclasses import replace

from printkit.art.annotations import link, tag, token
from printkit.art.maps.backdrops import Backdrop, Miniatures, board_backdrop, tiles_backdrop
from printkit.art.maps.view import (
    LEVEL_COLOURS,
    MapView,
    address,
    force_words,
    player_colours,
)
from printkit.model.colours import INK, WHITE
from printkit.model.frozen import frozen
from printkit.model.games import Game
from printkit.model.hexes import Hex, distance, neighbours, touching_groups
from printkit.model.names import listing
from printkit.model.problems import Log
from printkit.model.tiles import Tile, TileSet
from printkit.rules.board import Board, table_size
from printkit.rules.checks import Report
from printkit.scene.fonts.typefaces import report_unprintable, typeface
from printkit.scene.items import Group, Item, Page, Shape, put
from printkit.scene.paths import rectangle
from printkit.scene.text import Passage

_HEX_SIZE = 40.0
_BOARD_HEX_SIZE = 28.0  # its own hexes are smaller than tiles', and so hold less
_WIDEST_TEXT = 450.0
_LONGEST_SIDE = 2400.0
_FARTHEST = 150  # hexes from the main part of the map; a picture reaching further shows only specks
_MARGIN = 10.0
_FIGURE_MARGIN = 3.0
_MOST_ENTRIES = 40

Overlay = Callable[[MapView], list[Item]]


@frozen
class Caption:
    text: str
    symbol: Item | None = None  # about 8 across, centred on its origin


def map_page(
    board: Board, report: Report, log: Log, answer: str = "", overlay: Overlay | None = None
) -> Page:
    """The map's picture. An `overlay` and its `answer` take the place of the map's problems."""
    miniatures = Miniatures(_without_labels(board.map.tile_set), log)
    plan = board.map.as_board
    shown = dict.fromkeys(board.cells if plan else _shown(board, log))
    backdrop = _backdrop(board, miniatures, shown, log)
    view = MapView(board, backdrop, shown)
    table = view.empty_hexes()
    layers = [*table, *backdrop.items, *_marks(board, view, report, miniatures, overlay)]
    left, up, right, down = backdrop.bounds
    # The words round a large picture grow with it, to be read when all of it is in view.
    zoom = max(1, (right - left) / _WIDEST_TEXT)
    width = max((right - left) / zoom, 200) + 2 * _MARGIN
    title, top = _paragraph(board.map.name, 28, _MARGIN, _MARGIN, width, bold=True)
    if plan and plan.has_title:
        title, top = [], _MARGIN - 3
    picture = put(layers, (width * zoom - left - right) / 2, (top + 3) * zoom - up)
    captions = [Caption(answer)] if overlay else _verdict(report)
    key, bottom = _key([*captions, *_legend(board, report)], top + (down - up) / zoom + 10, width)
    check_names(board, log)
    size = width * zoom, (bottom + _MARGIN) * zoom
    paper = Shape(rectangle(0, 0, *size), WHITE)
    items = paper, put(title, scale=zoom), picture, put(key, scale=zoom)
    return Page(size, items, board.map.name)


def map_figure(board: Board, log: Log) -> Page:
    """The map alone, to go among rules: no title, verdict or key, nor marks that would need one."""
    miniatures = Miniatures(_without_labels(board.map.tile_set), log)
    of_tiles = not board.map.as_board
    near = _shown(board, log) if of_tiles else board.cells
    shown = dict.fromkeys([at for at in near if at in board.cells] or near)
    backdrop = _backdrop(board, miniatures, shown, log)
    view = MapView(board, backdrop, shown)
    layers = [*backdrop.items, *([] if of_tiles else view.start_rings())]
    layers += [*view.tokens(miniatures), *view.forces()]
    layers += view.names(tile_names(board), miniatures) if of_tiles else []
    layers += view.player_names()
    check_names(board, log)
    left, up, right, down = backdrop.bounds
    size = right - left + 2 * _FIGURE_MARGIN, down - up + 2 * _FIGURE_MARGIN
    picture = put(layers, _FIGURE_MARGIN - left, _FIGURE_MARGIN - up)
    return Page(size, (Shape(rectangle(0, 0, *size), WHITE), picture), board.map.name)


def _backdrop(board: Board, miniatures: Miniatures, shown: Collection[Hex], log: Log) -> Backdrop:
    largest = _LONGEST_SIDE / max(table_size(list(shown), 1, board.game.tops))
    if board.map.as_board:
        return board_backdrop(board.map, min(_BOARD_HEX_SIZE, largest), log)
    return tiles_backdrop(board, miniatures, min(_HEX_SIZE, largest), shown)


def _marks(
    board: Board, view: MapView, report: Report, miniatures: Miniatures, overlay: Overlay | None
) -> list[Item]:
    """All that lies over the art. They are placed in one order, and painted in another."""
    of_tiles = not board.map.as_board
    # On a board's many small hexes, pieces alone would be hard to find.
    edges = view.connections() if of_tiles else view.start_rings()
    pieces = [*view.tokens(miniatures), *view.forces()]
    washes, numbers = view.problems(() if overlay else report.problems)
    answer = overlay(view) if overlay else []
    names = view.names(tile_names(board), miniatures) if of_tiles else []
    plates = view.coordinates() if of_tiles else []
    return [*edges, washes, *answer, *pieces, numbers, *names, *plates, *view.player_names()]


def tile_names(board: Board) -> dict[int, list[str]]:
    """The names to show on the tiles, upright and larger than they are printed."""
    return {
        tile: [board.names[tile]]
        for tile, laid in enumerate(board.map.tiles)
        if len(laid.tile.hexes) > 1 or _needs_name(laid.tile, board.game)
    }


def _needs_name(single: Tile, game: Game) -> bool:
    """Whether to tag a one-hex tile with its name. In a user's game it would hide the badges."""
    return bool(game.parts) and single.title.casefold() != single.hexes[0].terrain


def _without_labels(tile_set: TileSet) -> TileSet:
    """A user's set without hex labels, whose numbers the coordinates' plates repeat."""
    game = tile_set.game
    if game.parts:
        return tile_set
    return replace(tile_set, game=replace(game, style=replace(game.style, labels=False)))


def check_names(board: Board, log: Log) -> None:
    for name, place in [
        (board.map.name, board.map.place),
        *((p.name, p.place) for p in board.map.players),
    ]:
        report_unprintable(Passage(name, typeface("sans"), bold=True).spellings, name, place, log)


def _shown(board: Board, log: Log) -> list[Hex]:
    """The map, with a ring of free hexes round it."""
    anchor = touching_groups(board.cells)[0][0] if board.cells else (0, 0)
    near = [all(distance(anchor, at) <= _FARTHEST for at in hexes) for hexes in board.hexes]
    if far := [piece for piece, close in enumerate(near) if not close]:
        fault = (
            f"Too far from the rest to be in the picture: {listing(board.names[p] for p in far)}."
        )
        log.warn("not-shown", fault, "Check the coordinates.", board.pieces[far[0]].place)
    laid = [
        at for hexes, close in zip(board.hexes, near, strict=True) if close for at in hexes
    ] or [anchor]
    return list(dict.fromkeys([*laid, *(n for at in laid for n in neighbours(at))]))


def _verdict(report: Report) -> list[Caption]:
    fairness = "" if report.spread is None else f" Its spread is {report.spread:.2f}."
    captions = [Caption(f"The map is {'legal' if report.legal else 'not legal'}.{fairness}")]
    for number, problem in enumerate(report.problems, 1):
        badge = tag(str(number), (0, 0), 14, LEVEL_COLOURS[problem.level])
        captions.append(Caption(f"{problem.level.title()}: {problem.message}", badge))
    return captions


def _legend(board: Board, report: Report) -> list[Caption]:
    captions = []
    game = board.game
    of_tiles = not board.map.as_board
    if of_tiles and not game.any_touch_connects:
        crossers = [mode.who for mode in game.moves if mode.across == "connection"]
        meaning = "A connection between two tiles."
        # Walls and terrain may stop any move of one's own game, even at a connection.
        if crossers and game.parts:
            meaning = f"A connection: {crossers[0]} can cross here."
        captions.append(Caption(meaning, link((0, 0), 0, 8)))
    if of_tiles and (not game.any_touch_connects or any(len(h) > 1 for h in board.hexes)):
        meaning = "Hex 2 of its tile, at the coordinates 1,0."
        captions.append(Caption(meaning, Group(address("2", (1, 0), 1.1).items)))
    for player, colour in player_colours(board.map).items():
        facts = [f"base on {board.name(player.base)}"] if player.base else []
        facts += [f"score {report.scores[player.name]:.1f}"] if player.name in report.scores else []
        facts += [flag.called for flag in game.player_flags if flag.name in player.flags]
        facts += [
            f"{force_words(f)} on {board.name(f.at)}"
            for f in board.map.forces
            if f.player == player
        ]
        captions.append(
            Caption(
                f"{player.name}: {'; '.join(facts) or 'no base'}.",
                token("base", colour, (0, 0), 7.5),
            )
        )
    return captions


def _key(captions: list[Caption], top: float, width: float) -> tuple[list[Item], float]:
    if len(captions) > _MOST_ENTRIES:
        captions = [
            *captions[:_MOST_ENTRIES],
            Caption(f"… and {len(captions) - _MOST_ENTRIES} more."),
        ]
    items: list[Item] = []
    for caption in captions:
        if caption.symbol:
            items.append(put([caption.symbol], _MARGIN + 4, top + 1.8))
        left = _MARGIN + 11 if caption.symbol else _MARGIN
        words, top = _paragraph(caption.text, 15, left, top, width, bold=not caption.symbol)
        items += words
    return items, top


def _paragraph(
    text: str, points: float, left: float, top: float, page: float, bold: bool
) -> tuple[list[Item], float]:
    """The text, and where the next may start."""
    passage, width = Passage(text, typeface("sans"), bold), page - _MARGIN - left
    height = passage.height(points, width)
    return passage.set((left, top, width, height), points, INK, align=0), top + height + 4.5
