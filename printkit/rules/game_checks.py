"""The checks that a game's file lists under `checks`, applied to a map."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.model.games import (
    Apart,
    BasesOn,
    Check,
    EachTouches,
    Game,
    HexFilter,
    Joined,
    Mode,
    Reachable,
    Wanted,
)
from printkit.model.hexes import Hex, touching_groups
from printkit.model.names import fold, listing, nearest, quoted
from printkit.model.problems import Problem
from printkit.model.tiles import TileHex, TileSet
from printkit.rules.board import Board, place_of, problem, stray_part
from printkit.rules.movement import Land, counting_crossing
from printkit.rules.reachability import MoveGraph


def problems_of(board: Board, check: Check, connected: bool = True) -> Iterator[Problem]:
    """Where the map breaks the check. Reach is checked only if the map is `connected`."""
    for found in _broken(board, check, connected):
        fault = f"{_as_sentence(check.message)} {found.fault}" if check.message else found.fault
        yield replace(found, level=check.level, fault=fault)


def misspelt_values(tile_set: TileSet) -> Iterator[Problem]:
    """A check that asks for text which no hex has would quietly pass every map."""
    for check in tile_set.game.checks:
        filters = (each for each in vars(check.rule).values() if isinstance(each, HexFilter))
        for wanted in (each for hex_filter in filters for each in hex_filter.wanted):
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


def _chosen(board: Board, hex_filter: HexFilter) -> list[Hex]:
    return [at for at, cell in board.cells.items() if is_chosen(cell.hex, hex_filter)]


def _too_close(board: Board, hex_filter: HexFilter) -> Iterator[Problem]:
    what = filter_in_words(board.game, hex_filter, "hexes")
    earlier: set[Hex] = set()
    for at in _chosen(board, hex_filter):
        for other in filter(earlier.__contains__, board.touching(at)):
            fault = f"{board.name(at)} touches {board.name(other)}, and {what} must be apart."
            remedy = "Move one of the two, or swap it with another tile."
            if board.cells[at].piece == board.cells[other].piece:
                remedy = "Both are on one tile: change it in the set, or leave it out."
            yield problem("error", "too-close", fault, remedy, place_of(board, at), [other, at])
        earlier.add(at)


def _missing_neighbours(board: Board, each: HexFilter, touches: HexFilter) -> Iterator[Problem]:
    needed = set(_chosen(board, touches))
    what, neighbour = filter_in_words(board.game, each), filter_in_words(board.game, touches)
    for at in _chosen(board, each):
        if needed.isdisjoint(board.touching(at)):
            fault = f"{board.name(at)} touches no {neighbour}, as every {what} must."
            remedy = "Lay one beside it, or move it." if needed else "The map has none: add one."
            yield problem("error", "missing-neighbour", fault, remedy, place_of(board, at), [at])


def _split_groups(board: Board, hex_filter: HexFilter) -> Iterator[Problem]:
    what = filter_in_words(board.game, hex_filter, "hexes")
    parts = touching_groups(_chosen(board, hex_filter))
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


def is_chosen(each: TileHex, hex_filter: HexFilter) -> bool:
    return each.terrain in hex_filter.terrains and all(
        _meets(each, want) for want in hex_filter.wanted
    )


def _meets(each: TileHex, wanted: Wanted) -> bool:
    value = each.value(wanted.name)
    if not value:
        return not all(wanted.values)
    return wanted.some or (fold(value) if isinstance(value, str) else value) in wanted.values


def filter_in_words(game: Game, hex_filter: HexFilter, noun: str = "hex") -> str:
    """Such as "forest hex with roll 6 or 8". The noun may be "hexes"."""
    words = noun
    if hex_filter.terrains and hex_filter.terrains != set(game.terrain):
        words = f"{game.named(hex_filter.terrains)} {noun}"
    if hex_filter.wanted:
        words += f" with {listing(map(_wanted_in_words, hex_filter.wanted))}"
    return words


def _wanted_in_words(wanted: Wanted) -> str:
    name = wanted.name
    ways = []
    if wanted.some or any(value is True for value in wanted.values):
        ways.append(name)
    elif given := [value for value in wanted.values if value]:
        shown = (quoted(value) if isinstance(value, str) else str(value) for value in given)
        ways.append(f"{name} {listing(shown, 'or')}")
    if not all(wanted.values):
        ways.append(f"no {name}")
    return listing(ways, "or") or name


def unreachable(board: Board, rule: Reachable) -> Iterator[Problem]:
    """A problem for each stretch of hexes that lies outside the largest part."""
    modes = [board.game.mode[name] for name in rule.moves]
    graph = MoveGraph(board, modes)
    parts = graph.parts([at for at in board.cells if board.terrain(at) in rule.among])
    if len(parts) < 2:
        return
    reached = graph.distances(parts[0][:1], lambda leg: 0).keys()
    strays = [at for part in parts[1:] for at in part]
    moves = listing(rule.moves, "or")
    for stretch in touching_groups(at for at in strays if at not in reached):
        names, place = stray_part(board, stretch)
        fault = f"No {moves} moves lead to {names} from {board.name(parts[0][0])}"
        fault += _because(board, modes[0], stretch, entering=True)
        remedy = "Turn or move a tile to open a way in."
        yield problem("error", "unreachable", fault, remedy, place, stretch)
    for stretch in touching_groups(at for at in strays if at in reached):
        names, place = stray_part(board, stretch)
        fault = f"No {moves} moves lead back from {names} to {board.name(parts[0][0])}"
        fault += _because(board, modes[0], stretch, entering=False)
        remedy = "Turn or move a tile to open a way out."
        yield problem("error", "unreachable", fault, remedy, place, stretch)


def _because(board: Board, mode: Mode, stretch: list[Hex], entering: bool) -> str:
    """The end of the sentence, with what stops the move at the stretch's edge if that is plain."""
    ends = mode.stop if entering else mode.start
    if all(board.terrain(at) not in ends for at in stretch):
        verb = "stop" if entering else "start"
        return f": {mode.who} can't {verb} on {board.describe(stretch[0])}."
    land, inside = Land(board, mode), set(stretch)
    edge = [(out, at) for at in stretch for out in board.touching(at) if out not in inside]
    # A wall or a missing road says more than terrain that can't be entered at all.
    edge.sort(key=lambda pair: any(board.terrain(at) not in mode.enter for at in pair))
    for outside, at in edge:
        if board.terrain(outside) not in mode.enter:
            return f": {mode.who} can't enter {board.describe(outside)}."
        start, end = (outside, at) if entering else (at, outside)
        if obstacle := land.barrier(start, end):
            return f": {land.explain(obstacle)}."
        if counting_crossing(mode, land, 0, start, end)[1]:
            return f": {mode.who} can't leave its tile."
        if mode.steps is not None and land.cost(end) > mode.steps:
            cost = f"a step onto {board.describe(end)} costs {land.cost(end)}"
            return f": {cost}, and {mode.who} has {mode.steps}."
    return "."
