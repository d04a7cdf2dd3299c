"""Suggesting the smallest change that joins a stray or overlapping piece to the map."""

import heapq
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.model.hexes import Hex, distance, groups, neighbours, offset, shifted
from printkit.model.maps import Placement
from printkit.model.problems import Problem
from printkit.model.tiles import Terrain
from printkit.rules.board import Board

Joins = Callable[[Terrain, Terrain], bool]
Footing = dict[Hex, Terrain]
# Each suggestion looks at the whole map once, so their number is bounded to keep a check linear.
_MOST_SUGGESTIONS = 24
_MOST_IN_A_GROUP = 12


def joined_pieces(board: Board, piece: int, joins: Joins) -> list[int]:
    cells = board.cells
    return [
        cells[b].piece for a, b in board.borders(piece) if joins(cells[a].terrain, cells[b].terrain)
    ]


class Mending(NamedTuple):
    """`words` start a sentence, as in "Turning it to 2"; `moves` are as a Problem has them."""

    words: str
    moves: tuple[tuple[int, Hex, int], ...]

    def onto(self, problem: Problem, outcome: str) -> Problem:
        return replace(problem, remedy=f"{self.words} would {outcome}.", moves=self.moves)


class Mender:
    def __init__(self, board: Board, joins: Joins) -> None:
        self._board, self._joins = board, joins
        self._left = _MOST_SUGGESTIONS

    def for_overlap(self, piece: int) -> Mending | None:
        """What to do with the later of two overlapping pieces."""
        others = set(range(len(self._board.pieces))) - {piece} if self._spend() else set()
        better = others and self._nearest(piece, [others])
        return self._change(piece, better, "it") if better else None

    def for_group(self, group: Sequence[int], main: Collection[int]) -> Mending | None:
        if len(group) > _MOST_IN_A_GROUP or not self._spend():
            return None
        if len(group) == 1:
            better = self._nearest(group[0], [main])
            return self._change(group[0], better, "it") if better else None
        for piece in group:
            rest = groups(
                (p for p in group if p != piece),
                lambda p: joined_pieces(self._board, p, self._joins),
            )
            if better := self._nearest(piece, [main, *rest], within=1):
                return self._change(piece, better, self._board.names[piece])
        if (shift := self._nearest_shift(group, main)) is None:
            return None
        pieces = self._board.pieces
        moves = tuple((n, shifted(pieces[n].at, shift), pieces[n].turn) for n in group)
        return Mending(f"Shifting them all by {list(shift)}", moves)

    def _spend(self) -> bool:
        self._left -= 1
        return self._left >= 0

    def _change(self, piece: int, better: Placement, name: str) -> Mending:
        now, moves = self._board.pieces[piece], ((piece, better.at, better.turn),)
        if better.at == now.at:
            return Mending(f"Turning {name} to {better.turn}", moves)
        turn = f" with turn {better.turn}" if better.turn != now.turn % 6 else ""
        return Mending(f"Moving {name} to {list(better.at)}{turn}", moves)

    def _nearest(
        self, piece: int, parts: Sequence[Collection[int]], within: float = 1e99
    ) -> Placement | None:
        """The nearest place where the piece joins every one of the parts."""
        now = self._board.pieces[piece]
        turns = sorted(range(6), key=lambda turn: min((turn - now.turn) % 6, (now.turn - turn) % 6))
        poses = [replace(now, turn=turn) for turn in turns]
        found = self._search([pose.terrain for pose in poses], {piece}, parts, within)
        return replace(poses[found[0]], at=shifted(now.at, found[1])) if found else None

    def _nearest_shift(self, group: Sequence[int], main: Collection[int]) -> Hex | None:
        footing = {at: t for piece in group for at, t in self._board.pieces[piece].terrain.items()}
        found = self._search([footing], set(group), [main], 1e99)
        return found[1] if found else None

    def _search(
        self,
        poses: Sequence[Footing],
        moving: set[int],
        parts: Sequence[Collection[int]],
        within: float,
    ) -> tuple[int, Hex] | None:
        """Which pose, shifted by how much. Only shifts that reach the first part are tried."""
        standing = self._standing(moving)
        middle = next(iter(poses[0]))
        radius = max(distance(middle, at) for pose in poses for at in pose)
        best: tuple[int, int, Hex] | None = None
        tried = set()
        for away, at in self._nearest_first(parts[0], middle):
            if away - radius - 1 > (best[0] if best else within):
                break
            for option in self._options(poses, at, standing):
                if option not in tried and option[0] <= within and (not best or option < best):
                    tried.add(option)
                    if self._fits(poses[option[1]], option[2], standing, parts):
                        best = option
        return best[1:] if best else None

    def _standing(self, moving: set[int]) -> dict[Hex, tuple[int, Terrain]]:
        """The map without the moving pieces, including whatever they were hiding."""
        board = self._board
        return {
            at: (piece, own.terrain)
            for piece, hexes in enumerate(board.hexes)
            if piece not in moving
            for at, own in zip(hexes, board.pieces[piece].tile.hexes, strict=True)
        }

    def _nearest_first(self, part: Collection[int], middle: Hex) -> Iterator[tuple[int, Hex]]:
        queue = [(distance(middle, at), at) for piece in part for at in self._board.hexes[piece]]
        heapq.heapify(queue)
        return (heapq.heappop(queue) for _ in range(len(queue)))

    def _options(
        self, poses: Sequence[Footing], at: Hex, standing: dict[Hex, tuple[int, Terrain]]
    ) -> Iterator[tuple[int, int, Hex]]:
        for free in (each for each in neighbours(at) if each not in standing):
            for index, pose in enumerate(poses):
                shifts = (
                    offset(own, free) for own in pose if self._joins(pose[own], standing[at][1])
                )
                yield from ((distance((0, 0), shift), index, shift) for shift in shifts)

    def _fits(
        self,
        pose: Footing,
        shift: Hex,
        standing: dict[Hex, tuple[int, Terrain]],
        parts: Sequence[Collection[int]],
    ) -> bool:
        moved = {shifted(at, shift): terrain for at, terrain in pose.items()}
        if any(at in standing for at in moved):
            return False
        beside = (
            (moved[at], *standing[n]) for at in moved for n in neighbours(at) if n in standing
        )
        joined = {piece for own, piece, theirs in beside if self._joins(own, theirs)}
        return all(any(piece in part for piece in joined) for part in parts)
