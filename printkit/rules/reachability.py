"""Which hexes can be reached in any number of moves on an empty board, and how far they are.

Searching one move from every hex would take time in the square of the map's size. So all moves
share one graph. Its nodes are the hexes, as places to stand between moves, and the situations
that a move can be in on its way. A move that passes a hex where it could stop and start afresh
loses nothing by doing so, which keeps the graph small.
"""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from printkit.model.games import Cost, Mode
from printkit.model.hexes import Hex
from printkit.rules.board import Board
from printkit.rules.movement import Land, Track, counting_crossing

_STANDING = -1


class _Node(NamedTuple):
    """A mover on a hex. What a mode doesn't limit is not counted, so that nodes are shared."""

    at: Hex
    mode: int = _STANDING  # its index, while a move is under way
    crossings: int = 0
    spent: Cost = 0
    track: Track | None = None


class Leg(NamedTuple):
    """One step of some move, as a link of the graph."""

    to: _Node
    cost: Cost
    crosses: bool


class MoveGraph:
    """Where moves of the given modes lead, when they are repeated and mixed freely."""

    def __init__(self, board: Board, modes: Sequence[Mode]) -> None:
        self._board = board
        self._modes = modes
        self._lands = [Land(board, mode) for mode in modes]
        self._known: dict[_Node, list[Leg]] = {}

    def distances(self, starts: Iterable[Hex], measure: Callable[[Leg], Cost]) -> dict[Hex, Cost]:
        """How far each hex is where the moves can end, by the least sum of `measure`."""
        order = count()
        queue: list[tuple[Cost, int, _Node]] = [(0, next(order), _Node(at)) for at in starts]
        settled: dict[_Node, Cost] = {}
        while queue:
            far, _, node = heapq.heappop(queue)
            if node not in settled:
                settled[node] = far
                for leg in self._legs(node):
                    if leg.to not in settled:
                        heapq.heappush(queue, (far + measure(leg), next(order), leg.to))
        return {node.at: far for node, far in settled.items() if node.mode == _STANDING}

    def parts(self, hexes: Sequence[Hex]) -> list[list[Hex]]:
        """The hexes in groups, largest first, within which each can be reached from each other.

        This is Kosaraju's method: taking the nodes in reverse order of finishing, whatever
        leads to a node and is in no group yet is in that node's group.
        """
        finished = self._finishing_order(hexes)
        sources: dict[_Node, list[_Node]] = {node: [] for node in finished}
        for node in finished:
            for leg in self._legs(node):
                sources[leg.to].append(node)
        leaders: dict[_Node, _Node] = {}
        for leader in reversed(finished):
            waiting = [leader]
            while waiting:
                node = waiting.pop()
                if node not in leaders:
                    leaders[node] = leader
                    waiting += sources[node]
        found: dict[_Node, list[Hex]] = {}
        for at in hexes:
            found.setdefault(leaders[_Node(at)], []).append(at)
        return sorted(found.values(), key=len, reverse=True)

    def _finishing_order(self, hexes: Sequence[Hex]) -> list[_Node]:
        """Every node that the hexes lead to, in the order that a depth-first walk leaves them."""
        finished: list[_Node] = []
        seen: set[_Node] = set()
        stack = [(_Node(at), False) for at in hexes]
        while stack:
            node, leaving = stack.pop()
            if leaving:
                finished.append(node)
            elif node not in seen:
                seen.add(node)
                stack.append((node, True))
                stack += [(leg.to, False) for leg in self._legs(node) if leg.to not in seen]
        return finished

    def _legs(self, node: _Node) -> list[Leg]:
        if node not in self._known:
            movers = [node]
            if node.mode == _STANDING:
                terrain = self._board.cells[node.at].terrain
                able = (n for n, mode in enumerate(self._modes) if terrain in mode.start)
                movers = [_Node(node.at, index) for index in able]
            self._known[node] = [leg for mover in movers for leg in self._steps(mover)]
        return self._known[node]

    def _steps(self, mover: _Node) -> Iterator[Leg]:
        mode, land, at = self._modes[mover.mode], self._lands[mover.mode], mover.at
        for to in self._board.touching(at):
            crossings, one_too_many = counting_crossing(mode, land, mover.crossings, at, to)
            track, off_track = land.follow(mover.track, at, to)
            cost = land.cost(at, to)
            spent = 0 if mode.steps is None else mover.spent + cost
            if one_too_many or off_track or spent > (mode.steps or 0) or land.barrier(at, to):
                continue
            terrain = self._board.cells[to].terrain
            if terrain in mode.stop:
                yield Leg(_Node(to), cost, land.crosses(at, to))
            if terrain not in mode.stop or terrain not in mode.start:
                yield Leg(
                    _Node(to, mover.mode, crossings, spent, track), cost, land.crosses(at, to)
                )
