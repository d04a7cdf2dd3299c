"""Suggesting the smallest change that mends a map: turning, moving or swapping tiles."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.model.hexes import Hex, distance, groups, neighbours, offset, opposite, shifted
from printkit.model.maps import Placement
from printkit.model.problems import Problem
from printkit.model.tiles import Sides
from printkit.rules.board import Board
from printkit.rules.connections import joined_pieces, joining_pieces
from printkit.rules.contact import contact

# The hexes that something covers, with their sides.
Footing = dict[Hex, Sides]
# The hexes that stay where they are, each with its piece and its sides.
Standing = dict[Hex, tuple[int, Sides]]
# Each suggestion looks at the whole map once, so their number is bounded to keep a check linear.
_MOST_SUGGESTIONS = 24
_MOST_IN_A_GROUP = 12

_OF_NEIGHBOURS = ("too-close", "missing-neighbour", "split-group")
# Each trial checks the whole map again. This bounds the hexes checked, to keep a check linear.
_MOST_HEXES = 3000
Finder = Callable[[Board], Iterable[Problem]]


class Mending(NamedTuple):
    """A suggested change to a map.

    `words` start a sentence, as in "Turning it to 2". `moves` are as a Problem has them.
    """

    words: str
    moves: tuple[tuple[int, Hex, int], ...]

    def onto(self, problem: Problem, outcome: str) -> Problem:
        """The problem with this as its remedy."""
        return replace(problem, remedy=f"{self.words} would {outcome}.", moves=self.moves)


class _Option(NamedTuple):
    """A way to lay something again. The lesser of two is the smaller change."""

    distance: int
    pose: int
    shift: Hex


class Mender:
    """Finds the smallest turn or move that joins a stray, overlapping or clashing piece.

    Its methods give None or nothing where they have nothing to suggest.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        self._left = _MOST_SUGGESTIONS
        self._turned: dict[int, Placement | None] = {}
        self._moved: dict[int, Placement | None] = {}

    def for_overlap(self, piece: int) -> Mending | None:
        """What to do with the later of two overlapping pieces."""
        if not self._spend():
            return None
        others = set(range(len(self._board.pieces))) - {piece}
        better = self._nearest(piece, [others])
        return self._change(piece, better, "it") if better else None

    def for_group(self, group: Sequence[int], main: Collection[int]) -> Mending | None:
        """How to join a stray group to the main part: by one of its pieces, or all together."""
        if len(group) > _MOST_IN_A_GROUP or not self._spend():
            return None
        if len(group) == 1:
            better = self._nearest(group[0], [main])
            return self._change(group[0], better, "it") if better else None
        for piece in group:
            if better := self._nearest(piece, [main, *self._parts(group, piece)], within=1):
                return self._change(piece, better, self._board.names[piece])
        return self._shift_all(group, main)

    def for_clash(self, one: int, other: int) -> Iterator[Mending]:
        """Ways to change one of two tiles so that it clashes with nothing. A turn is best."""
        board = self._board
        tiles = [piece for piece in (one, other) if piece in board.tiles]
        # The tile with more clashes is more likely the one that is wrong, and then the later one.
        tiles.sort(key=lambda piece: (self._clashes(piece), piece), reverse=True)
        for known, within in ((self._turned, 0), (self._moved, math.inf)):
            for piece in tiles:
                if piece not in known and self._spend():
                    known[piece] = self._nearest(piece, self._held_by(piece), within)
            if found := [(piece, better) for piece in tiles if (better := known.get(piece))]:
                yield from (self._change(piece, to, board.names[piece]) for piece, to in found)
                return

    def _clashes(self, piece: int) -> int:
        return sum(len(self._board.contact(*pair).clashes) for pair in self._board.borders(piece))

    def _held_by(self, piece: int) -> list[list[int]]:
        """The parts of the map that the piece must go on joining, or else the largest part."""
        parts = self._parts(joining_pieces(self._board), piece)
        joined = set(joined_pieces(self._board, piece))
        return [part for part in parts if not joined.isdisjoint(part)] or parts[:1] or [[]]

    def _spend(self) -> bool:
        self._left -= 1
        return self._left >= 0

    def _parts(self, pieces: Sequence[int], lifted: int) -> list[list[int]]:
        """The connected groups that the pieces fall into when one of them is lifted."""
        rest = (piece for piece in pieces if piece != lifted)
        return groups(rest, lambda piece: joined_pieces(self._board, piece))

    def _change(self, piece: int, better: Placement, name: str) -> Mending:
        now = self._board.pieces[piece]
        moves = ((piece, better.at, better.turn),)
        if better.at == now.at:
            return Mending(f"Turning {name} to {better.turn}", moves)
        turn = f" with turn {better.turn}" if better.turn != now.turn % 6 else ""
        return Mending(f"Moving {name} to {list(better.at)}{turn}", moves)

    def _nearest(
        self, piece: int, parts: Sequence[Collection[int]], within: float = math.inf
    ) -> Placement | None:
        """The nearest place where the piece joins every one of the parts."""
        now = self._board.pieces[piece]
        turns = sorted(range(6), key=lambda turn: min((turn - now.turn) % 6, (now.turn - turn) % 6))
        poses = [replace(now, turn=turn) for turn in turns]
        best = self._search([pose.sides for pose in poses], {piece}, parts, within)
        return replace(poses[best.pose], at=shifted(now.at, best.shift)) if best else None

    def _shift_all(self, group: Sequence[int], main: Collection[int]) -> Mending | None:
        pieces = self._board.pieces
        footing = {at: sides for piece in group for at, sides in pieces[piece].sides.items()}
        best = self._search([footing], set(group), [main], math.inf)
        if best is None:
            return None
        moves = tuple((n, shifted(pieces[n].at, best.shift), pieces[n].turn) for n in group)
        return Mending(f"Shifting them all by {list(best.shift)}", moves)

    def _search(
        self,
        poses: Sequence[Footing],
        moving: set[int],
        parts: Sequence[Collection[int]],
        within: float,
    ) -> _Option | None:
        """The least change that joins all the parts. Only shifts that reach the first are tried."""
        standing = self._standing(moving)
        middle = next(iter(poses[0]))
        radius = max(distance(middle, at) for pose in poses for at in pose)
        best: _Option | None = None
        tried = set()
        for away, at in self._nearest_first(parts[0], middle):
            # No shift that reaches this hex, or any later one, can be short enough.
            if away - radius - 1 > (best.distance if best else within):
                break
            for option in self._options(poses, at, standing):
                if option in tried or option.distance > within or (best and best <= option):
                    continue
                tried.add(option)
                if self._fits(poses[option.pose], option.shift, standing, parts):
                    best = option
        return best

    def _standing(self, moving: set[int]) -> Standing:
        """The map without the moving pieces, including whatever they were hiding."""
        board = self._board
        return {
            at: (index, own.sides(piece.turn))
            for index, piece in enumerate(board.pieces)
            if index not in moving
            for at, own in zip(board.hexes[index], piece.tile.hexes, strict=True)
        }

    def _nearest_first(self, part: Collection[int], middle: Hex) -> Iterator[tuple[int, Hex]]:
        queue = [(distance(middle, at), at) for piece in part for at in self._board.hexes[piece]]
        heapq.heapify(queue)
        return (heapq.heappop(queue) for _ in range(len(queue)))

    def _options(self, poses: Sequence[Footing], at: Hex, standing: Standing) -> Iterator[_Option]:
        """Every pose and shift that would make a connection with this hex."""
        _, sides = standing[at]
        for way, free in enumerate(neighbours(at)):
            if free in standing:
                continue
            for index, pose in enumerate(poses):
                for own, own_sides in pose.items():
                    if contact(self._board.game, own_sides[opposite(way)], sides[way]).connects:
                        shift = offset(own, free)
                        yield _Option(distance((0, 0), shift), index, shift)

    def _fits(
        self, pose: Footing, shift: Hex, standing: Standing, parts: Sequence[Collection[int]]
    ) -> bool:
        """Whether it overlaps nothing there, clashes with nothing, and joins every part."""
        moved = {shifted(at, shift): sides for at, sides in pose.items()}
        if any(at in standing for at in moved):
            return False
        joined = set()
        for at, sides in moved.items():
            for way, other in enumerate(neighbours(at)):
                if other in standing:
                    piece, theirs = standing[other]
                    meeting = contact(self._board.game, sides[way], theirs[opposite(way)])
                    if meeting.clashes:
                        return False
                    if meeting.connects:
                        joined.add(piece)
        return all(any(piece in part for piece in joined) for part in parts)


def with_swaps(board: Board, found: Sequence[Problem], find: Finder) -> list[Problem]:
    """The problems, each with a swap as its remedy where one mends it and breaks nothing."""
    swapper = _Swapper(board, found, find)
    return [swapper.mended(each) if each.code in _OF_NEIGHBOURS else each for each in found]


class _Swapper:
    """Finds two tiles to swap, where a hex has the wrong neighbours for one of the checks.

    Only tiles of one hex are swapped, since any two of those fit in each other's place.
    """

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
