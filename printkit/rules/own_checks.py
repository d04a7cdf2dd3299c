"""The entries of a game's `checks`, applied to a map."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.model.checks import Apart, BasesOn, Check, Choice, EachTouches, Joined, Reachable
from printkit.model.hexes import Hex, touching_groups
from printkit.model.names import fold, listing, nearest, quoted
from printkit.model.problems import Problem
from printkit.model.tiles import TileSet
from printkit.rules.board import Board
from printkit.rules.choices import in_words, is_chosen
from printkit.rules.cut_off import unreachable
from printkit.rules.reporting import place_of, problem, stray_part


def problems_of(board: Board, check: Check, connected: bool = True) -> Iterator[Problem]:
    """Where the map breaks the check. No route is asked of a map that is not `connected`."""
    for found in _broken(board, check, connected):
        fault = f"{_as_sentence(check.message)} {found.fault}" if check.message else found.fault
        yield replace(found, level=check.level, fault=fault)


def misspelt_values(tile_set: TileSet) -> Iterator[Problem]:
    """A check that asks for text which no hex has would quietly pass every map."""
    for check in tile_set.game.checks:
        choices = (each for each in vars(check.rule).values() if isinstance(each, Choice))
        for wanted in (each for choice in choices for each in choice.wanted):
            for text in (value for value in wanted.values if value and isinstance(value, str)):
                had = (each.value(wanted.name) for tile in tile_set.tiles for each in tile.hexes)
                meant = nearest(text, (str(value) for value in had if value), cutoff=0.8)
                if meant and fold(meant) != text:
                    fault = f"No hex of {tile_set.name} has {wanted.name} {quoted(text)}."
                    remedy = f"Did you mean {quoted(meant)}?"
                    yield Problem("likely-typo", "warning", fault, remedy, check.place)


def _as_sentence(message: str) -> str:
    return message if message[-1] in ".!?:…。" else f"{message}."


def _broken(board: Board, check: Check, connected: bool) -> Iterator[Problem]:
    match check.rule:
        case Reachable() if connected:
            yield from unreachable(board, check.rule)
        case Apart(hexes):
            yield from _too_close(board, hexes)
        case EachTouches(each, touches):
            yield from _missing_neighbours(board, each, touches)
        case Joined(hexes):
            yield from _split_groups(board, hexes)
        case BasesOn():
            yield from _bad_bases(board, check.rule)


def _chosen(board: Board, choice: Choice) -> list[Hex]:
    return [at for at, cell in board.cells.items() if is_chosen(cell.hex, choice)]


def _too_close(board: Board, choice: Choice) -> Iterator[Problem]:
    what = in_words(board.game, choice, "hexes")
    earlier: set[Hex] = set()
    for at in _chosen(board, choice):
        for other in filter(earlier.__contains__, board.touching(at)):
            fault = f"{board.name(at)} touches {board.name(other)}, and {what} must be apart."
            remedy = "Move one of the two, or swap it with another tile."
            if board.cells[at].piece == board.cells[other].piece:
                remedy = "Both are on one tile: change it in the set, or leave it out."
            yield problem("error", "too-close", fault, remedy, place_of(board, at), [other, at])
        earlier.add(at)


def _missing_neighbours(board: Board, each: Choice, touches: Choice) -> Iterator[Problem]:
    needed = set(_chosen(board, touches))
    what, neighbour = in_words(board.game, each), in_words(board.game, touches)
    for at in _chosen(board, each):
        if needed.isdisjoint(board.touching(at)):
            fault = f"{board.name(at)} touches no {neighbour}, as every {what} must."
            remedy = "Lay one beside it, or move it." if needed else "The map has none: add one."
            yield problem("error", "missing-neighbour", fault, remedy, place_of(board, at), [at])


def _split_groups(board: Board, choice: Choice) -> Iterator[Problem]:
    what = in_words(board.game, choice, "hexes")
    parts = touching_groups(_chosen(board, choice))
    for part in parts[1:]:
        names, place = stray_part(board, part)
        verb = "is" if len(part) == 1 else "are"
        fault = f"{names} {verb} apart from the other {what}, which must all be joined."
        remedy = f"Bring them together, as at {board.name(parts[0][0])}, or fill the gap with more."
        yield problem("error", "split-group", fault, remedy, place, part)


def _bad_bases(board: Board, rule: BasesOn) -> Iterator[Problem]:
    allowed = listing(board.game.in_order(rule.terrains), "or")
    for player, at, place in board.placed_bases():
        if at in board.cells and board.terrain(at) not in rule.terrains:
            fault = f"{player.name}'s base is on {board.describe(at)}."
            yield problem("error", "bad-base", fault, f"Put it on {allowed}.", place, [at])
