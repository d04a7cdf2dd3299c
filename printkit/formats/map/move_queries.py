"""Reading a question about a move: its hexes, mode and player, as people name them."""

import re
from collections.abc import Iterable, Sequence

from printkit.formats.game.names import mode_key
from printkit.formats.game.opening import stock_games
from printkit.model.boards import Numbering
from printkit.model.games import Mode
from printkit.model.hexes import Hex
from printkit.model.maps import Player
from printkit.model.names import counted, fold, listing, nearest, quoted, suggestion
from printkit.model.problems import BadValue, Log, Mention, unusable
from printkit.rules.board import Board
from printkit.rules.move_queries import MoveQuery, players_on

_COORDINATES = re.compile(r"[\[(]?\s*([-+]?\d{1,30})\s*,\s*([-+]?\d{1,30})\s*[\])]?")
_ON_TILE = re.compile(r"(.+?)\s*:\s*(\d{1,9})")
_COPY = re.compile(r"(.*?)\s*#\s*(\d+)")


def read_question(
    board: Board,
    start: Sequence[int] | str,
    mode: str | None,
    player: str | None,
    via: Iterable[Sequence[int] | str],
    log: Log,
) -> MoveQuery:
    with log.stage():
        origin = None
        with log.carrying_on():
            origin = find_hex(board, start)
        stops = log.each(lambda stop: find_hex(board, stop), via)
        way, mover = log.both(lambda: _mode(board, mode), lambda: _player(board, player, origin))
    assert origin is not None  # or the stage would have failed
    return MoveQuery(board, origin, way, mover, tuple(stops))


def find_hex(board: Board, name: Sequence[int] | str) -> Hex:
    text = fold(name if isinstance(name, str) else ",".join(map(str, name)))
    if found := _COORDINATES.fullmatch(text):
        return int(found[1]), int(found[2])
    try:
        if plan := board.map.as_board:
            return _on_board(board, plan.numbering, text)
        return _on_tile(board, text)
    except BadValue as error:
        fault = f"{quoted(str(name))}: {error.fault}"
        raise unusable("unknown-hex", fault, error.remedy) from None


def _on_board(board: Board, numbering: Numbering, text: str) -> Hex:
    """A board's hex goes by its number, or by a label that no other has."""
    labels = {at: cell.hex.label for at, cell in board.cells.items() if cell.hex.label}
    labelled = [at for at, label in labels.items() if fold(label) == text]
    if found := numbering.find(text) or (labelled[0] if len(labelled) == 1 else None):
        return found
    if labelled:
        raise BadValue(
            "several hexes have that label.", f"Use {listing(map(board.name, labelled), 'or')}."
        )
    remedy = f"Write its number, such as {board.name(next(iter(board.cells)))}."
    if meant := nearest(text, labels.values()):
        remedy = f"Did you mean {quoted(meant)}?"
    raise BadValue("this is not a hex.", remedy)


def _on_tile(board: Board, text: str) -> Hex:
    """A tile's name and a hex's number. A tile of one hex needs no number."""
    tiles = {fold(board.names[tile]): tile for tile in board.tiles}

    def known(name: str) -> str:
        return name if name in tiles else _as_on_board(name, board)

    found = _ON_TILE.fullmatch(text)
    if known(text) in tiles and not (found and known(found[1]) in tiles):
        hexes = board.hexes[tiles[known(text)]]
        if len(hexes) > 1:
            fault = f"this tile has {len(hexes)} hexes."
            raise BadValue(fault, f"Add the number of one, as in {board.name(hexes[0])}.")
        return hexes[0]
    if not found:
        example = f", or a name such as {board.name(board.hexes[0][0])}" if board.tiles else ""
        remedy = f"Write coordinates such as 2,-1{example}."
        if meant := nearest(text, board.names[: len(board.tiles)]):
            remedy = f"Did you mean {quoted(board.name(board.hexes[tiles[fold(meant)]][0]))}?"
        raise BadValue("this is not a hex.", remedy)
    name = known(found[1])
    if name not in tiles:
        raise BadValue(
            "the map has no such tile.", suggestion(name, board.names[: len(board.tiles)])
        )
    hexes = board.hexes[tiles[name]]
    if not 1 <= int(found[2]) <= len(hexes):
        fault = f"{board.names[tiles[name]]} has {counted(len(hexes), 'hex', 'hexes')}."
        raise BadValue(fault, "Count them from 1, as printed on the tile.")
    return hexes[int(found[2]) - 1]


def _as_on_board(name: str, board: Board) -> str:
    """A tile may go by any name that a map may give it, and its first copy may be called #1."""
    copy = _COPY.fullmatch(name)
    tile = fold(board.map.tile_set.own_name(copy[1] if copy else name))
    return f"{tile}#{copy[2]}" if copy and copy[2] != "1" else tile


def _mode(board: Board, name: str | None) -> Mode:
    game = board.game
    if name is None:
        return game.mode[game.usual_move]
    modes = {mode_key(mode.name): mode for mode in game.moves}
    if mode_key(name) in modes:
        return modes[mode_key(name)]
    remedy = suggestion(mode_key(name), game.mode)
    # Another game's mode is no typo, so the nearest spelling would mislead.
    if any(mode_key(name) in other.mode for other in stock_games().values()):
        remedy = f"Use {listing(game.mode, 'or')}."
    raise unusable("unknown-mode", f"A {game.name} map has no mode {quoted(name)}.", remedy)


def _player(board: Board, name: str | None, start: Hex | None) -> Player | None:
    """Who moves. None means nobody in particular, to whom everyone is an enemy."""
    if name is None:
        present = players_on(board, start) if start else []
        if start and len(present) > 1:
            fault = f"{listing(each.name for each in present)} share {board.name(start)}."
            raise unusable("which-player", fault, ("Say who moves with ", Mention("player"), "."))
        return next(iter(present), None)
    players = {fold(player.name): player for player in board.map.players}
    if fold(name) not in players:
        remedy = suggestion(name, (player.name for player in players.values()))
        raise unusable("unknown-player", f"The map has no player {quoted(name)}.", remedy)
    return players[fold(name)]
