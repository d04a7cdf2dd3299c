"""Where many moves lead on the empty board."""

from collections import deque
from collections.abc import Iterable
from weakref import WeakKeyDictionary

from printkit.model.hexes import Hex, groups
from printkit.rules.battlefield.movement import crossings_from
from printkit.rules.board import Board

_MOVES: WeakKeyDictionary[Board, dict[tuple[str, Hex], dict[Hex, int]]] = WeakKeyDictionary()


def _one_move(board: Board, mode: str, start: Hex) -> dict[Hex, int]:
    """Remembered, since the checks and every player's score ask about the same hexes."""
    known = _MOVES.setdefault(board, {})
    if (mode, start) not in known:
        known[mode, start] = crossings_from(board, mode, start)
    return known[mode, start]


def joined_by_moves(board: Board, hexes: Iterable[Hex], *modes: str) -> list[list[Hex]]:
    return groups(hexes, lambda at: (to for mode in modes for to in _one_move(board, mode, at)))


def fewest_crossings(board: Board, mode: str, starts: Iterable[Hex]) -> dict[Hex, int]:
    fewest = dict.fromkeys(starts, 0)
    queue = deque(fewest)
    while queue:
        at = queue.popleft()
        for to, crossings in _one_move(board, mode, at).items():
            if to not in fewest or fewest[at] + crossings < fewest[to]:
                fewest[to] = fewest[at] + crossings
                (queue.append if crossings else queue.appendleft)(to)
    return fewest
