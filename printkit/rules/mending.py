"""Suggesting the smallest change that mends a map: turning or moving tiles."""

import heapq
import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from printkit.model.hexes import Hex, distance, groups, neighbours, offset, opposite, shifted
from printkit.model.maps import Placement
from printkit.model.problems import Problem, as_text
from printkit.model.tiles import Sides
from printkit.rules.board import Board
from printkit.rules.connections import joined_pieces, joining_pieces
from printkit.rules.contact import contact
from printkit.rules.trials import Moves, TokenMoves, after_moves, caused

# The hexes that something covers, with their sides.
Footing = dict[Hex, Sides]
# The hexes that stay where they are, each with its piece and its sides.
Standing = dict[Hex, tuple[int, Sides]]
Finder = Callable[[Board], Iterable[Problem]]
# Each suggestion checks the whole map again, so their number is bounded to keep a check linear.
_MOST_SUGGESTIONS = 24
_MOST_HEXES_FOR_SUGGESTIONS = 20_000
# The hexes that may be checked in looking further, where the nearest place causes a problem.
_MOST_HEXES_FOR_BETTER = 500
_MOST_IN_A_GROUP = 12


class Mending(NamedTuple):
    """A suggested change to a map.

    `words` start a sentence, as in "Turning it to 2". `leaves` are the problems that it would
    cause, errors first.
    """

    words: str
    moves: Moves
    leaves: tuple[Problem, ...] = ()
    token_moves: TokenMoves = ()

    @property
    def harm(self) -> tuple[int, int]:
        """The lesser of two is the better suggestion."""
        return sum(each.level == "error" for each in self.leaves), len(self.leaves)

    def onto(self, problem: Problem, outcome: str) -> Problem:
        """The problem with this as its remedy, which names the worst that it would leave."""
        remedy = f"{self.words} would {outcome}."
        if self.leaves:
            worst = self.leaves[0]
            what = "an error" if worst.level == "error" else f"a {worst.level}"
            left = worst.rule or as_text(worst.fault)
            remedy = f"{self.words} would {outcome}, but leave {what}: {left}"
        return replace(problem, remedy=remedy, moves=self.moves, token_moves=self.token_moves)


class _Option(NamedTuple):
    """A way to lay something again. The lesser of two is the smaller change."""

    distance: int
    pose: int
    shift: Hex


class Mender:
    """Finds the smallest turn or move that joins a stray, overlapping or clashing piece.

    It prefers one that causes no other problem, as `find` tells. Its methods give None or nothing
    where they have nothing to suggest.
    """

    def __init__(self, board: Board, find: Finder) -> None:
        self._board = board
        self._find = find
        hexes = max(len(board.cells), 1)
        self._left = min(_MOST_SUGGESTIONS, math.ceil(_MOST_HEXES_FOR_SUGGESTIONS / hexes))
        self._spare_trials = _MOST_HEXES_FOR_BETTER // hexes
        self._for_clashes: dict[tuple[int, float], Mending | None] = {}

    def for_overlap(self, piece: int) -> Mending | None:
        """What to do with the later of two overlapping pieces."""
        others = set(range(len(self._board.pieces))) - {piece}
        return self._best(self._relayings(piece, "it", [others]))

    def for_group(self, group: Sequence[int], main: Collection[int]) -> Mending | None:
        """How to join a stray group to the main part: by one of its pieces, or all together."""
        if len(group) > _MOST_IN_A_GROUP:
            return None
        if len(group) == 1:
            return self._best(self._relayings(group[0], "it", [main]))
        return self._best(self._joinings(group, main))

    def for_clash(self, one: int, other: int) -> list[Mending]:
        """The best ways to change one of two tiles so that it clashes with nothing."""
        board = self._board
        tiles = [piece for piece in (one, other) if piece in board.tiles]
        # The tile with more clashes is more likely the one that is wrong, and then the later one.
        tiles.sort(key=lambda piece: (self._clashes(piece), piece), reverse=True)
        turns = self._unclashing(tiles, within=0)
        if turns and not turns[0].leaves:
            return turns
        moves = self._unclashing(tiles, within=math.inf)
        return moves if moves and (not turns or moves[0].harm < turns[0].harm) else turns

    def _unclashing(self, tiles: Sequence[int], within: float) -> list[Mending]:
        """Each tile's best change, unless another tile's does less harm."""
        known = self._for_clashes
        for piece in tiles:
            if (piece, within) not in known and self._left:
                name, parts = self._board.names[piece], self._held_by(piece)
                known[piece, within] = self._best(self._relayings(piece, name, parts, within))
        found = [way for piece in tiles if (way := known.get((piece, within)))]
        return [way for way in found if way.harm == min(each.harm for each in found)]

    def _best(self, ways: Iterable[Mending]) -> Mending | None:
        """The first that causes no problem, or else the least harmful of those that were tried."""
        if not self._left:
            return None
        self._left -= 1
        tried = []
        for way in ways:
            tried.append(self._tried(way))
            if not tried[-1].leaves or not self._spare_trials:
                break
            self._spare_trials -= 1
        return min(tried, key=lambda way: way.harm, default=None)

    @cached_property
    def _before(self) -> list[Problem]:
        return list(self._find(self._board))

    def _tried(self, way: Mending) -> Mending:
        after = Board(after_moves(self._board, way.moves))
        covered = {at for piece, _, _ in way.moves for at in after.hexes[piece]}
        leaves = caused(self._before, list(self._find(after)), covered)
        return way._replace(words=with_riders(way.words, self._board, after), leaves=tuple(leaves))

    def _clashes(self, piece: int) -> int:
        return sum(len(self._board.contact(*pair).clashes) for pair in self._board.borders(piece))

    def _held_by(self, piece: int) -> list[list[int]]:
        """The parts of the map that the piece must go on joining, or else the largest part."""
        parts = self._parts(joining_pieces(self._board), piece)
        joined = set(joined_pieces(self._board, piece))
        return [part for part in parts if not joined.isdisjoint(part)] or parts[:1] or [[]]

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

    def _relayings(
        self, piece: int, name: str, parts: Sequence[Collection[int]], within: float = math.inf
    ) -> Iterator[Mending]:
        """The places where the piece joins every one of the parts, the nearest first."""
        now = self._board.pieces[piece]
        turns = sorted(range(6), key=lambda turn: min((turn - now.turn) % 6, (now.turn - turn) % 6))
        poses = [replace(now, turn=turn) for turn in turns]
        for option in self._search([pose.sides for pose in poses], {piece}, parts, within):
            better = replace(poses[option.pose], at=shifted(now.at, option.shift))
            yield self._change(piece, better, name)

    def _joinings(self, group: Sequence[int], main: Collection[int]) -> Iterator[Mending]:
        """Small changes to one piece of the group, and then shifts of all of it."""
        for piece in group:
            parts = [main, *self._parts(group, piece)]
            yield from self._relayings(piece, self._board.names[piece], parts, within=1)
        pieces = self._board.pieces
        footing = {at: sides for piece in group for at, sides in pieces[piece].sides.items()}
        for _, _, shift in self._search([footing], set(group), [main], math.inf):
            moves = tuple((n, shifted(pieces[n].at, shift), pieces[n].turn) for n in group)
            yield Mending(f"Shifting them all by {list(shift)}", moves)

    def _search(
        self,
        poses: Sequence[Footing],
        moving: set[int],
        parts: Sequence[Collection[int]],
        within: float,
    ) -> Iterator[_Option]:
        """The changes that join all the parts, the least first."""
        standing = self._standing(moving)
        for option in self._least_first(poses, parts[0], standing):
            if option.distance > within:
                return
            if self._fits(poses[option.pose], option.shift, standing, parts):
                yield option

    def _least_first(
        self, poses: Sequence[Footing], part: Collection[int], standing: Standing
    ) -> Iterator[_Option]:
        """The changes that would make a connection with the part. Far ones are found only late."""
        middle = next(iter(poses[0]))
        radius = max(distance(middle, at) for pose in poses for at in pose)
        waiting: list[_Option] = []
        seen: set[_Option] = set()
        for away, at in self._nearest_first(part, middle):
            # No shift that reaches this hex, or any later one, can be as short as these.
            while waiting and waiting[0].distance < away - radius - 1:
                yield heapq.heappop(waiting)
            for option in set(self._options(poses, at, standing)) - seen:
                seen.add(option)
                heapq.heappush(waiting, option)
        yield from sorted(waiting)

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


def with_riders(words: str, before: Board, after: Board) -> str:
    """The words of a change, which say so if bases, forces or tokens must move too."""

    def places(board: Board) -> list[Hex | None]:
        laid = board.map
        return (
            [each.base for each in laid.players]
            + [f.at for f in laid.forces]
            + [t.at for t in laid.tokens]
        )

    if places(before) == places(after):
        return words
    return f"{words.removesuffix(',')}, along with what stands there,"
