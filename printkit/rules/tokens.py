"""Loose tokens on a map: where one may lie, and what is wrong with those that lie elsewhere."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from printkit.model.hexes import Hex, distance
from printkit.model.maps import Token
from printkit.model.names import counted, listing, quoted
from printkit.model.problems import Problem
from printkit.model.tiles import Value, compared
from printkit.rules.board import Board, problem

# Each suggestion looks at every hex, so their number is bounded to keep a check linear.
_MOST_SUGGESTIONS = 24


def free_hexes(board: Board, name: str) -> list[Hex]:
    """The hexes that could still take a token of that property."""
    supply = board.map.tile_set.supply_of(name)
    return [
        at
        for at, cell in board.cells.items()
        if supply and cell.terrain in supply.terrains and cell.hex.value(name) is None
    ]


def value_in_words(name: str, value: Value) -> str:
    """Such as "roll 6", or just the name of a flag."""
    if isinstance(value, bool):
        return name if value else f"no {name}"
    return f"{name} {quoted(value) if isinstance(value, str) else value}"


def bad_tokens(board: Board) -> Iterator[Problem]:
    suggested: set[tuple[str, Hex]] = set()
    for number, (index, why) in enumerate(board.bad_tokens.items()):
        token = board.map.tokens[index]
        if why == "too many":
            yield _one_too_many(board, token)
            continue
        found = problem(
            "error", "bad-token", _fault(board, token, why), "", token.place, [token.at]
        )
        if number >= _MOST_SUGGESTIONS:
            yield replace(found, remedy="Move it, or take it off.")
            continue
        free = [at for at in free_hexes(board, token.name) if (token.name, at) not in suggested]
        if not free:
            yield replace(found, remedy="No hex is left to take it, so take it off.")
            continue
        goal = min(free, key=lambda at: distance(at, token.at))
        suggested.add((token.name, goal))
        where = board.spot(goal) if board.map.as_board else f"{list(goal)}, on {board.name(goal)}"
        remedy = f"Move it to {where}, or take it off."
        yield replace(found, remedy=remedy, token_moves=((index, goal),))


def _fault(board: Board, token: Token, why: str) -> str:
    what = f"The token with {value_in_words(token.name, token.value)}"
    supply = board.map.tile_set.supply_of(token.name)
    if why == "taken":
        return f"{what} is on {board.name(token.at)}, which has its {token.name} already."
    if why == "terrain" and supply:
        allowed = board.game.named(supply.terrains)
        return f"{what} is on {board.describe(token.at)}, and may lie only on {allowed}."
    return f"{what} is on {board.describe(token.at)}."


def _one_too_many(board: Board, token: Token) -> Problem:
    tile_set = board.map.tile_set
    supply = tile_set.supply_of(token.name)
    held = supply.counts[compared(token.value)] if supply else 0
    has = f"only {counted(held, 'token')}" if held else "no token"
    fault = f"The set has {has} with {value_in_words(token.name, token.value)}"
    fault += f", and {'another' if held else 'one'} is on {board.name(token.at)}."
    remedy = "Take it off, or add it to the set's tokens."
    if spare := +board.spare_tokens.get(token.name, Counter()):
        left = listing(map(str, spare), "or", most=12)
        remedy = f"Lay one that is left ({left}), or add it to the set's tokens."
    return problem("error", "bad-token", fault, remedy, token.place, [token.at])
