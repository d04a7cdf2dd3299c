"""Suggesting a swap or a turn, where a hex has the wrong neighbours for one of the checks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from printkit.model.games import Faces, Network
from printkit.model.hexes import Hex, distance, neighbours, offset, opposite, shifted
from printkit.model.maps import Placement
from printkit.model.problems import Problem
from printkit.rules.board import Board
from printkit.rules.contact import contact
from printkit.rules.mending import Finder, Mending, with_riders
from printkit.rules.tokens import free_hexes, value_in_words
from printkit.rules.trials import after_moves

_OF_VALUES = ("too-close", "missing-neighbour", "split-group", "misplaced", "rich-corner")
_OF_SIDES = ("bad-facing", "split-network")
# Each trial checks the whole map again, so their number is bounded to keep a check linear.
_MOST_HEXES_FOR_SWAPS = 3000
_NEAREST_TURNS = (0, 1, -1, 2, -2, 3)


def with_swaps(board: Board, found: Sequence[Problem], find: Finder) -> list[Problem]:
    """The problems, each with a change as its remedy where one mends it and breaks nothing."""
    swapper = _Swapper(board, found, find)
    codes = (*_OF_VALUES, *_OF_SIDES)
    return [swapper.mended(each) if each.code in codes else each for each in found]


class _Swapper:
    """Tries tokens first, then turning a tile where it lies, and then swapping two tiles.

    Only tiles of one hex are swapped, since any two of those fit in each other's place.
    """

    def __init__(self, board: Board, found: Sequence[Problem], find: Finder) -> None:
        self._board = board
        self._find = find
        self._before = _tally(found)
        self._trials_left = _MOST_HEXES_FOR_SWAPS // max(len(board.cells), 1)
        rules = (check.rule for check in board.game.checks)
        self._aimed = {rule.feature for rule in rules if isinstance(rule, Faces | Network)}

    def mended(self, problem: Problem) -> Problem:
        ways = self._token_moves(problem)
        if not self._board.map.as_board:
            ways = chain(ways, self._turns(problem), self._swaps(problem))
        while self._trials_left and (way := next(ways, None)):
            after = Board(after_moves(self._board, way.moves, way.token_moves))
            if self._is_mended(problem, after):
                words = with_riders(way.words, self._board, after) if way.moves else way.words
                return way._replace(words=words).onto(problem, "mend it")
        return problem

    def _token_moves(self, problem: Problem) -> Iterator[Mending]:
        """A token of the problem changes places with another, or goes to a free hex."""
        board = self._board
        if problem.code in _OF_SIDES:
            return
        laid = [each for each in enumerate(board.map.tokens) if each[0] not in board.bad_tokens]
        for index, token in (each for each in reversed(laid) if each[1].at in problem.hexes):
            this = f"the {value_in_words(token.name, token.value)} on {board.name(token.at)}"
            others = [(n, t) for n, t in laid if t.name == token.name and t.value != token.value]
            for n, other in sorted(others, key=lambda each: distance(token.at, each[1].at)):
                words = f"Swapping {this} with the {other.value} on {board.name(other.at)}"
                yield Mending(words, (), token_moves=((index, other.at), (n, token.at)))
            for at in sorted(free_hexes(board, token.name), key=lambda at: distance(token.at, at)):
                yield Mending(f"Moving {this} to {board.name(at)}", (), token_moves=((index, at),))

    def _turns(self, problem: Problem) -> Iterator[Mending]:
        """A tile of the problem turns about its hex."""
        board = self._board
        for at in reversed(problem.hexes):
            piece = board.cells[at].piece
            now = board.pieces[piece]
            if piece in board.tiles and self._has_a_facing(now):
                for laid in self._poses(now, at, at, moving=(piece,)):
                    if laid.turn != now.turn % 6:
                        words = f"Turning {board.names[piece]} to {laid.turn}"
                        words += "" if laid.at == now.at else f", at {list(laid.at)},"
                        yield Mending(words, ((piece, laid.at, laid.turn),))

    def _has_a_facing(self, laid: Placement) -> bool:
        """Whether it matters to the checks which way the tile is turned."""
        hexes = laid.tile.hexes
        return any(each.split or any(map(each.ways, self._aimed)) for each in hexes)

    def _swaps(self, problem: Problem) -> Iterator[Mending]:
        """A tile of the problem changes places with another: the nearest first."""
        board = self._board
        singles = [tile for tile in board.tiles if len(board.hexes[tile]) == 1]
        for at in reversed(problem.hexes):
            one = board.cells[at].piece
            if one in singles:
                others = (n for n in singles if board.pieces[n].tile is not board.pieces[one].tile)
                for other in sorted(others, key=lambda n: distance(at, board.hexes[n][0])):
                    yield from self._swapped(one, other)

    def _swapped(self, one: int, other: int) -> Iterator[Mending]:
        """The two in each other's places, each turned so that its sides match there."""
        board = self._board
        poses = []
        for tile, (goal,) in ((one, board.hexes[other]), (other, board.hexes[one])):
            now = board.pieces[tile]
            fitting = list(self._poses(now, board.hexes[tile][0], goal, moving=(one, other)))
            poses.append(fitting if self._has_a_facing(now) else fitting[:1])
        for pair in ((first, second) for first in poses[0] for second in poses[1]):
            laid = dict(zip((one, other), pair, strict=True))
            words = f"Swapping {board.names[one]} and {board.names[other]}"
            turned = (tile for tile in laid if laid[tile].turn != board.pieces[tile].turn % 6)
            if turns := [f"{board.names[tile]} to {laid[tile].turn}" for tile in turned]:
                words += f", and turning {' and '.join(turns)},"
            yield Mending(words, tuple((tile, each.at, each.turn) for tile, each in laid.items()))

    def _poses(
        self, now: Placement, at: Hex, goal: Hex, moving: Sequence[int]
    ) -> Iterator[Placement]:
        """The ways to lay the tile's hex `at` on the goal with no clash, least turned first."""
        board = self._board
        own = board.cells[at].hex
        around = [
            (way, board.cells[other].sides[opposite(way)])
            for way, other in enumerate(neighbours(goal))
            if other in board.cells and board.cells[other].piece not in moving
        ]
        for step in _NEAREST_TURNS:
            turned = replace(now, turn=(now.turn + step) % 6)
            sides = own.sides(turned.turn)
            if not any(contact(board.game, sides[way], theirs).clashes for way, theirs in around):
                yield replace(turned, at=shifted(turned.at, offset(turned.on_map(own.at), goal)))

    def _is_mended(self, problem: Problem, changed: Board) -> bool:
        self._trials_left -= 1
        after = _tally(self._find(changed))
        mended = self._before - after
        return after <= self._before and (problem.code, problem.hexes) in mended


def _tally(problems: Iterable[Problem]) -> Counter[tuple[str, tuple[Hex, ...]]]:
    return Counter((each.code, each.hexes) for each in problems)
