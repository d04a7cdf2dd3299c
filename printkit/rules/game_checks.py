"""The checks that a game's file lists under `checks`, applied to a map."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations

from printkit.model.games import (
    Apart,
    BasesOn,
    Check,
    Corners,
    EachTouches,
    Edge,
    Faces,
    HexFilter,
    Joined,
    Mode,
    Network,
    Reachable,
    filters_of,
)
from printkit.model.hexes import Hex, groups, in_words, neighbours, opposite, touching_groups
from printkit.model.names import exactly, fold, listing, nearest, quoted
from printkit.model.problems import Problem
from printkit.model.tiles import Side, Strand, TileHex, TileSet, compared
from printkit.rules.board import MOST_NAMES, Board, place_of, problem, stray_part
from printkit.rules.choices import chosen, faces, filter_in_words, is_chosen, touched
from printkit.rules.fairness import worth
from printkit.rules.movement import Land, counting_crossing
from printkit.rules.reachability import MoveGraph
from printkit.rules.tokens import value_in_words

# A board has no tiles to turn or move, so these are its remedies.
_ON_A_BOARD = {
    "too-close": "Change one of the two.",
    "missing-neighbour": "Change it, or a hex beside it.",
    "split-group": "Change them, or the hexes between.",
    "misplaced": "Change that hex, or the board's edge.",
    "bad-facing": "Put it on another side, or change the hex that it faces.",
    "split-network": "Add a line between them.",
    "rich-corner": "Give one of them a poorer value.",
    "unreachable": "Change a hex, or add a line, to open a way.",
}


def problems_of(board: Board, check: Check, connected: bool = True) -> Iterator[Problem]:
    """Where the map breaks the check. Reach is checked only if the map is `connected`."""
    rule = _as_sentence(check.message) if check.message else ""
    for found in _broken(board, check, connected):
        fault = f"{rule} {found.fault}" if rule else found.fault
        remedy = _ON_A_BOARD.get(found.code) if board.map.as_board else None
        yield replace(
            found, level=check.level, fault=fault, remedy=remedy or found.remedy, rule=rule
        )


def misspelt_values(tile_set: TileSet) -> Iterator[Problem]:
    """A check that asks for text which no hex has would quietly pass every map."""
    for check in tile_set.game.checks:
        for wanted in (each for hexes in filters_of(check.rule) for each in hexes.wanted):
            for text in (value for value in wanted.values if value and isinstance(value, str)):
                had = [each.value(wanted.name) for tile in tile_set.tiles for each in tile.hexes]
                had += supply.values if (supply := tile_set.supply_of(wanted.name)) else ()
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
        case Apart():
            yield from _too_close(board, check.rule)
        case EachTouches(each, touches):
            yield from _missing_neighbours(board, each, touches)
        case Joined(hexes):
            yield from _split_groups(board, hexes)
        case Edge():
            yield from _misplaced(board, check.rule)
        case Faces():
            yield from _bad_facings(board, check.rule)
        case Network(feature):
            yield from _split_networks(board, feature)
        case Corners():
            yield from _rich_corners(board, check.rule)
        case BasesOn():
            yield from _bad_bases(board, check.rule)


def are_too_close(rule: Apart, one: TileHex, own: Side, other: TileHex, theirs: Side) -> bool:
    """Whether two hexes break the rule where those sides of theirs lie against each other."""
    choice = rule.hexes
    if not (is_chosen(one, choice) and is_chosen(other, choice)):
        return False
    if not choice.terrains >= {own.terrain, theirs.terrain}:
        return False
    if rule.same == "terrain":
        return own.terrain == theirs.terrain
    value = compared(one.value(rule.same))
    return not rule.same or (bool(value) and value == compared(other.value(rule.same)))


def _too_close(board: Board, rule: Apart) -> Iterator[Problem]:
    what = filter_in_words(board.game, rule.hexes, "hexes")
    earlier: set[Hex] = set()
    for at in chosen(board, rule.hexes):
        cell = board.cells[at]
        for other in filter(earlier.__contains__, board.touching(at)):
            own, theirs = board.facing(at, other)
            if not are_too_close(rule, cell.hex, own, board.cells[other].hex, theirs):
                continue
            fault = f"{board.name(at)} touches {board.name(other)}, and {what} must be apart."
            if rule.same:
                value = cell.hex.value(rule.same)
                alike = own.terrain if value is None else value_in_words(rule.same, value)
                fault = f"{board.name(at)} touches {board.name(other)}, and both have {alike}."
            remedy = "Move one of the two, or swap it with another tile."
            if _have_tokens(board, [at, other]):
                remedy = "Swap a token of theirs with another, or move one of the two."
            elif cell.piece == board.cells[other].piece:
                remedy = "Both are on one tile: change it in the set, or leave it out."
            pair = [other, at]
            yield problem("error", "too-close", fault, remedy, place_of(board, at), pair, [pair])
        earlier.add(at)


def _have_tokens(board: Board, hexes: Iterable[Hex]) -> bool:
    cells = (board.cells[at] for at in hexes)
    return any(c.hex is not board.pieces[c.piece].tile.hexes[c.number - 1] for c in cells)


def _missing_neighbours(board: Board, each: HexFilter, touches: HexFilter) -> Iterator[Problem]:
    needed = chosen(board, touches)
    what, neighbour = filter_in_words(board.game, each), filter_in_words(board.game, touches)
    for at in chosen(board, each):
        if next(touched(board, at, each, touches), None) is None:
            fault = f"{board.name(at)} touches no {neighbour}, as every {what} must."
            remedy = "Lay one beside it, or move it." if needed else "The map has none: add one."
            if any(is_chosen(board.cells[other].hex, touches) for other in board.touching(at)):
                remedy = "Only sides of those terrains count: turn a tile so that they meet."
            yield problem("error", "missing-neighbour", fault, remedy, place_of(board, at), [at])


def _split_groups(board: Board, choice: HexFilter) -> Iterator[Problem]:
    what = filter_in_words(board.game, choice, "hexes")
    parts = groups(chosen(board, choice), lambda at: touched(board, at, choice, choice))
    for part in parts[1:]:
        names, place = stray_part(board, part)
        verb = "is" if len(part) == 1 else "are"
        fault = f"{names} {verb} apart from the other {what}, which must all be joined."
        remedy = f"Bring them together, as at {board.name(parts[0][0])}, or fill the gap with more."
        yield problem("error", "split-group", fault, remedy, place, part)


def _misplaced(board: Board, rule: Edge) -> Iterator[Problem]:
    what = filter_in_words(board.game, rule.hexes)
    for at in chosen(board, rule.hexes):
        bare = [way for way, other in enumerate(neighbours(at)) if other not in board.cells]
        if rule.outside and not bare:
            fault = f"{board.name(at)} is surrounded, and every {what} must be at the map's edge."
            remedy = "Move it to the edge, or swap it with a tile that is there."
        elif bare and not rule.outside:
            fault = f"{board.side_name(at, bare[0])} faces the bare table, and no {what} may."
            remedy = f"Lay a tile at {listing(str(list(neighbours(at)[way])) for way in bare)}"
            remedy += ", or swap it with one further in."
        else:
            continue
        sides = [(at, neighbours(at)[way]) for way in bare]
        yield problem("error", "misplaced", fault, remedy, place_of(board, at), [at], sides)


def _bad_facings(board: Board, rule: Faces) -> Iterator[Problem]:
    what = filter_in_words(board.game, rule.hexes, "hexes")
    for at, cell in board.cells.items():
        for way, other in enumerate(neighbours(at)):
            if rule.feature not in cell.sides[way].features or faces(board, at, way, rule.hexes):
                continue
            hexes, faced = [at], "the bare table"
            remedy = f"Turn it, or lay a tile at {list(other)}."
            if other in board.cells:
                hexes.append(other)
                faced = f"{board.name(other)} ({board.facing(at, other)[1].terrain})"
                remedy = "Turn or move one of the two."
                if board.cells[other].piece == cell.piece:
                    remedy = "Both are on one tile: change it in the set, or leave it out."
            fault = f"The {rule.feature} on {board.side_name(at, way)} faces {faced}"
            fault += f", and may face only {what}."
            place = place_of(board, at)
            yield problem("error", "bad-facing", fault, remedy, place, hexes, [(at, other)])


def networks(board: Board, feature: str) -> list[list[tuple[Hex, Strand]]]:
    """The feature's strands, in the groups that are joined: the largest first."""
    strands = {at: cell.strands(feature) for at, cell in board.cells.items()}

    def joined(member: tuple[Hex, Strand]) -> Iterator[tuple[Hex, Strand]]:
        at, strand = member
        for way in sorted(strand):
            other = neighbours(at)[way]
            yield from ((at, each) for each in strands[at] if way in each)
            yield from ((other, each) for each in strands.get(other, ()) if opposite(way) in each)

    return groups(((at, each) for at, own in strands.items() for each in own), joined)


def _split_networks(board: Board, feature: str) -> Iterator[Problem]:
    parts = networks(board, feature)
    main = {at for part in parts[:1] for at, _ in part}
    for part in parts[1:]:
        hexes = list(dict.fromkeys(at for at, _ in part))
        names = {at: board.name(at) for at in hexes}
        # Where a hex has several strands, its name alone doesn't say which is meant.
        if shared := [each for each in part if len(board.cells[each[0]].strands(feature)) > 1]:
            at, strand = min(shared, key=lambda each: each[0] not in main)
            names = {at: f"{names.pop(at)} ({_course(board, strand)})"} | names
        stray = listing(names.values(), most=MOST_NAMES)
        fault = f"The {feature} on {stray} is cut off from the rest."
        remedy = f"Turn or move a tile so that they meet, or lay more {feature} between them."
        yield problem("error", "split-network", fault, remedy, place_of(board, hexes[0]), hexes)


def _course(board: Board, strand: Strand) -> str:
    """Such as "south to north"."""
    return " to ".join(in_words(board.game.side_names[way]) for way in sorted(strand))


def _rich_corners(board: Board, rule: Corners) -> Iterator[Problem]:
    valued = [board.game.property_named[rule.name]]
    worths = {at: worth(cell.hex, valued) for at, cell in board.cells.items()}
    rich: dict[frozenset[Hex], list[Hex]] = {}
    for at in board.cells:
        around = neighbours(at)
        for way in range(6):
            hexes = [each for each in (at, around[way - 1], around[way]) if worths.get(each)]
            # Worths such as 0.1 and 0.2 must add up to just 0.3.
            if round(math.fsum(worths[each] for each in hexes), 9) > rule.most:
                rich.setdefault(frozenset(hexes or [at]), hexes or [at])
    # Where two hexes are too much by themselves, a third beside them tells nothing new.
    for hexes in rich.values():
        fewer = (frozenset(some) for n in range(1, len(hexes)) for some in combinations(hexes, n))
        if not any(some in rich for some in fewer):
            yield _rich_corner(board, rule, hexes, [worths[at] for at in hexes])


def _rich_corner(board: Board, rule: Corners, hexes: list[Hex], worths: list[float]) -> Problem:
    names, place = stray_part(board, hexes)
    total = f"{math.fsum(worths):g}"
    if len(hexes) > 1:
        total = f"{' + '.join(f'{each:g}' for each in worths)} = {total}"
    fault = f"At a corner of {names}, {rule.name} is worth {total}, and the most is {rule.most:g}."
    what = "a token of theirs" if _have_tokens(board, hexes) else "one of them"
    remedy = f"Swap {what} with a poorer one."
    meetings = [hexes] if len(hexes) > 1 else []
    return problem("error", "rich-corner", fault, remedy, place, hexes, meetings)


def _bad_bases(board: Board, rule: BasesOn) -> Iterator[Problem]:
    allowed = listing(board.game.in_order(rule.terrains), "or")
    for player, at, place in board.placed_bases():
        if at in board.cells and board.terrain(at) not in rule.terrains:
            fault = f"{player.name}'s base is on {board.describe(at)}."
            yield problem("error", "bad-base", fault, f"Put it on {allowed}.", place, [at])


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
        if mode.steps is not None and (cost := land.cost(start, end)) > mode.steps:
            step = f"a step onto {board.describe(end)} costs {exactly(cost)}"
            return f": {step}, and {mode.who} has {exactly(mode.steps)}."
    return "."
