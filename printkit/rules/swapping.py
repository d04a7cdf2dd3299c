"""Suggesting two tiles to swap, where a hex has the wrong neighbours for one of a game's checks."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from printkit.model.hexes import Hex, distance, neighbours, offset, opposite, shifted
from printkit.model.maps import Placement
from printkit.model.problems import Problem
from printkit.rules.board import Board
from printkit.rules.contact import contact
from printkit.rules.mending import Mending

_OF_NEIGHBOURS = ("too-close", "missing-neighbour", "split-group")
# Each trial checks the whole map again. This bounds the hexes checked, to keep a check linear.
_MOST_HEXES = 3000
Finder = Callable[[Board], Iterable[Problem]]


def with_swaps(board: Board, found: Sequence[Problem], find: Finder) -> list[Problem]:
    """The problems, each with a swap as its remedy where one mends it and breaks nothing."""
    swapper = _Swapper(board, found, find)
    return [swapper.mended(each) if each.code in _OF_NEIGHBOURS else each for each in found]


class _Swapper:
    """Only tiles of one hex are swapped, since any two of those fit in each other's place."""

    def __init__(self, board: Board, found: Sequence[Problem], find: Finder) -> None:
        self._board = board
        self._find = find
        self._before = _tally(found)
        self._trials_left = _MOST_HEXES // max(len(board.cells), 1)

    def mended(self, problem: Problem) -> Problem:
        for one, other in self._pairs(problem) if self._trials_left else ():
            if not self._trials_left:
                break
            if (swap := self._swap(one, other)) and self._mends(swap, problem):
                return swap.onto(problem, "mend it")
        return problem

    def _pairs(self, problem: Problem) -> Iterator[tuple[int, int]]:
        """A tile of the problem, and another to change places with: the nearest first."""
        board = self._board
        singles = [tile for tile in board.tiles if len(board.hexes[tile]) == 1]
        for at in reversed(problem.hexes):
            one = board.cells[at].piece
            if one in singles:
                others = (n for n in singles if board.pieces[n].tile is not board.pieces[one].tile)
                nearest = sorted(others, key=lambda other: distance(at, board.hexes[other][0]))
                yield from ((one, other) for other in nearest)

    def _swap(self, one: int, other: int) -> Mending | None:
        """The two in each other's places, each turned so that its sides match there."""
        board = self._board
        moves, turns = [], []
        for tile, (goal,) in ((one, board.hexes[other]), (other, board.hexes[one])):
            laid = self._laid_on(board.pieces[tile], goal, moving=(one, other))
            if laid is None:
                return None
            moves.append((tile, laid.at, laid.turn))
            if laid.turn != board.pieces[tile].turn % 6:
                turns.append(f"{board.names[tile]} to {laid.turn}")
        words = f"Swapping {board.names[one]} and {board.names[other]}"
        if turns:
            words += f", and turning {' and '.join(turns)},"
        return Mending(words, tuple(moves))

    def _laid_on(self, now: Placement, goal: Hex, moving: Sequence[int]) -> Placement | None:
        board = self._board
        around = [
            (way, board.cells[at].sides[opposite(way)])
            for way, at in enumerate(neighbours(goal))
            if at in board.cells and board.cells[at].piece not in moving
        ]
        for step in (0, 1, -1, 2, -2, 3):
            turned = replace(now, turn=(now.turn + step) % 6)
            ((at, sides),) = turned.sides.items()
            if not any(contact(board.game, sides[way], theirs).clashes for way, theirs in around):
                return replace(turned, at=shifted(turned.at, offset(at, goal)))
        return None

    def _mends(self, swap: Mending, problem: Problem) -> bool:
        self._trials_left -= 1
        tiles = list(self._board.map.tiles)
        for tile, at, turn in swap.moves:
            tiles[tile] = replace(tiles[tile], at=at, turn=turn)
        after = _tally(self._find(Board(replace(self._board.map, tiles=tuple(tiles)))))
        mended = self._before - after
        return after <= self._before and (problem.code, problem.hexes) in mended


def _tally(problems: Iterable[Problem]) -> Counter[tuple[str, tuple[Hex, ...]]]:
    return Counter((each.code, each.hexes) for each in problems)
