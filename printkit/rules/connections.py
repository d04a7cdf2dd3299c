"""Which of a map's pieces connect, and the order in which they can be laid."""

from collections.abc import Iterator

from printkit.model.hexes import Hex, groups
from printkit.rules.board import Board


def links(board: Board, piece: int) -> Iterator[tuple[Hex, Hex]]:
    """The piece's connections, each as its own hex and the other piece's."""
    return (pair for pair in board.borders(piece) if board.contact(*pair).connects)


def joined_pieces(board: Board, piece: int) -> list[int]:
    """The pieces that this one connects to, once for each connection."""
    return [board.cells[other].piece for _, other in links(board, piece)]


def joining_pieces(board: Board) -> range:
    """The pieces that must all be joined up. Loose water is among them only in some games."""
    return range(len(board.pieces)) if board.game.joined_by == "touch" else board.tiles


def connected_parts(board: Board) -> list[list[int]]:
    """The pieces in the groups that connections make of them, the largest first."""
    parts = groups(joining_pieces(board), lambda piece: joined_pieces(board, piece))
    if board.game.joined_by == "touch":
        # Where tile borders play no part, a part's size is in hexes.
        parts.sort(key=min)
        parts.sort(key=lambda part: sum(len(board.hexes[piece]) for piece in part), reverse=True)
    return parts


def connections(board: Board) -> list[tuple[Hex, Hex]]:
    """Each pair of hexes that forms a connection, once. Where any touch does, none is listed."""
    if board.game.any_touch_connects:
        return []
    return [
        (own, other) for tile in board.tiles for own, other in links(board, tile) if own < other
    ]


def laying_order(board: Board) -> list[int]:
    """The tiles as listed, except that each waits until one that it connects to is down."""
    order: list[int] = []
    laid: set[int] = set()
    waiting: set[int] = set()
    for tile in board.tiles:
        waiting.add(tile)
        if order and laid.isdisjoint(joined_pieces(board, tile)):
            continue
        # Laying this tile may free some that were waiting, and those may free others.
        ready = [tile]
        for each in ready:
            if each in waiting:
                waiting.remove(each)
                laid.add(each)
                order.append(each)
                ready += sorted(waiting.intersection(joined_pieces(board, each)))
    return order + sorted(waiting)
