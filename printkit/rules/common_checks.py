"""The checks that every game makes of a map.

Pieces don't overlap, the set has enough of them, they all connect, and roads and their like meet
their own kind on the next hex. Given a Mender, a check suggests a change as its remedy.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.model.games import Game
from printkit.model.hexes import Hex, direction
from printkit.model.maps import Placement
from printkit.model.names import counted, listing
from printkit.model.problems import Phrase, Problem
from printkit.model.tile_copies import pieces_showing
from printkit.rules.board import MOST_NAMES, Board, place_of, problem
from printkit.rules.connections import joined_pieces
from printkit.rules.mending import Mender, Mending

SETUP_OFF = Phrase("setup-off", "take setup off")


def overlaps(board: Board, mender: Mender | None) -> Iterator[Problem]:
    for (first, second), hexes in board.overlaps.items():
        fault = (
            f"{board.names[second]} overlaps {board.names[first]} at"
            f" {listing(str(list(at)) for at in hexes)}."
        )
        is_tile = second in board.tiles
        remedy = "Move or remove one."
        if not is_tile:
            remedy = "Put the water on an empty hex, or remove it."
        found = problem("error", "overlap", fault, remedy, board.pieces[second].place, hexes)
        if mender and is_tile and (mending := mender.for_overlap(second)):
            found = mending.onto(found, "end this overlap" if mending.leaves else "work")
        yield found


def supply(board: Board) -> Iterator[Problem]:
    copies: defaultdict[str, list[Placement]] = defaultdict(list)
    extras: defaultdict[str, list[Placement]] = defaultdict(list)
    for placement, piece in zip(board.map.tiles, pieces_showing(board.map), strict=True):
        copies[placement.tile.name].append(placement)
        if piece is None:
            extras[placement.tile.name].append(placement)
    backs = {tile.back for tile in board.map.tile_set.tiles if isinstance(tile.back, str)}
    for name, placed in copies.items():
        if extra := extras[name]:
            fault = f"{name} is placed {counted(len(placed), 'time')}, but the set has"
            fault += f" {len(placed) - len(extra)}"
            fault += " that the map doesn't use for their other side." if name in backs else "."
            remedy = "Use another tile, or raise its count in the set."
            hexes = [at for each in extra for at in each.terrain]
            yield problem("error", "tile-overused", fault, remedy, extra[0].place, hexes)
    water, held = board.map.water, board.map.tile_set.water
    if spare := water[held:]:
        fault = (
            f"The map uses {counted(len(water), 'water hex', 'water hexes')},"
            f" but the set has {held}."
        )
        remedy = f"Remove {len(spare)}, or print this map, which gives as many as it uses."
        hexes = [each.at for each in spare]
        yield problem("warning", "extra-water", fault, remedy, spare[0].place, hexes)


def off_the_map(board: Board) -> Iterator[Problem]:
    remedy = "Give the coordinates of a hex that a tile covers."
    if board.map.as_board:
        remedy = "Give the number of one of the board's hexes."
    for player, at, place in board.placed_bases():
        if at not in board.cells:
            fault = f"{player.name}'s base is on {board.describe(at)}."
            yield problem("error", "bad-base", fault, remedy, place, [at])
    for force in board.map.forces:
        if force.units and force.at not in board.cells:
            units = listing(dict.fromkeys(unit.name for unit in force.units))
            fault = f"{force.player.name} has {units} on {board.describe(force.at)}."
            yield problem("error", "bad-force", fault, remedy, force.place, [force.at])


def missing_bases(board: Board) -> Iterator[Problem]:
    """A problem for each player with no base, on a map that is the start of a game."""
    for player in board.map.players:
        if player.base is None:
            fault = f"{player.name} has no base, and each player starts with one."
            remedy = Phrase("give-base", "Give one, as in base: [0, 0]"), ", or ", SETUP_OFF, "."
            yield problem("error", "bad-setup", fault, remedy, player.place, [])


def disconnected(
    board: Board, parts: Sequence[Sequence[int]], mender: Mender | None
) -> Iterator[Problem]:
    """A problem for each part but the first, which is the largest."""
    main = set(parts[0])
    for part in map(sorted, parts[1:]):
        them = "it" if len(part) == 1 else "them"
        if board.game.any_touch_connects:
            fault, remedy, outcome = _adrift(board, part), _closing_gaps(board), f"join {them}"
        else:
            fault, remedy = _unconnected(board, part), ways_to_connect(board.game)
            outcome = f"connect {them}"
        hexes = [at for piece in part for at in board.hexes[piece]]
        found = problem("error", "disconnected", fault, remedy, board.pieces[part[0]].place, hexes)
        mending = mender.for_group(part, main) if mender else None
        yield mending.onto(found, outcome) if mending else found


def _adrift(board: Board, part: list[int]) -> str:
    verb = "doesn't" if len(part) == 1 else "don't"
    names = listing((board.names[piece] for piece in part), most=MOST_NAMES)
    return f"{names} {verb} touch the rest of the map."


def _closing_gaps(board: Board) -> str:
    if board.game.joined_by == "touch":
        return "Close the gap, or fill it with water."
    return "Close the gap."


def _unconnected(board: Board, part: list[int]) -> str:
    names = listing((board.names[tile] for tile in part), most=MOST_NAMES)
    if len(part) == 1:
        return f"{names} has no connection: {_what_it_touches(board, part, 'it', 'its')}."
    touches = _what_it_touches(board, part, "the group", "their")
    return f"{names} have no connection to the rest: {touches}."


def _what_it_touches(board: Board, part: list[int], it: str, its: str) -> str:
    """As in "its low ground touches only Torus's high ground"."""
    cells, called, members = board.cells, board.game.called, set(part)
    touched: dict[str, dict[str, None]] = {}
    for own, other in (pair for tile in part for pair in board.borders(tile)):
        cell = cells[other]
        if cell.piece not in members:
            owner = f"{board.names[cell.piece]}'s " if cell.piece in board.tiles else ""
            side, theirs = board.facing(own, other)
            touched.setdefault(side.terrain, {})[owner + called(theirs.terrain)] = None
    clauses = [
        f"{its} {called(own)} touches only {listing(others)}" for own, others in touched.items()
    ]
    return ", and ".join(clauses) or f"{it} touches no other tile"


def ways_to_connect(game: Game) -> str:
    """The game's connections, as advice: "Lay low against low or cavern, or road against road"."""
    names, ways = game.tile_terrains, []
    for number, name in enumerate(names):
        if partners := [other for other in names[number:] if (name, other) in game.connects]:
            ways.append(f"{name} against {listing(partners, 'or')}")
    ways += [f"{each.name} against {each.name}" for each in game.features if each.connects]
    return f"Lay {'; or '.join(ways)}."


def out_of_order(board: Board) -> Iterator[Problem]:
    """A problem for each tile of a connected map that connects to none listed before it."""
    for tile in board.tiles[1:]:
        first = min(joined_pieces(board, tile))
        if first > tile:
            fault = f"{board.names[tile]} has no connection to a tile laid before it."
            unordered = Phrase("order-off", "set ordered: false")
            remedy = f"List it after {board.names[first]}, or ", unordered, "."
            place = board.pieces[tile].place
            yield problem("error", "out-of-order", fault, remedy, place, board.hexes[tile])


def side_mismatches(board: Board, mender: Mender | None) -> Iterator[Problem]:
    """A problem for each feature and terrain on each side. Within a tile, sides needn't match."""
    game = board.game
    if not game.matching_features and not game.matching_terrains:
        return
    for piece in range(len(board.pieces)):
        for at, other in board.borders(piece):
            own, theirs = board.facing(at, other)
            unmet = sorted((own.features - theirs.features) & game.matching_features)
            if own.terrain != theirs.terrain and own.terrain in game.matching_terrains:
                unmet.append(own.terrain)
            for name in unmet:
                found = _mismatch(board, name, at, other)
                ways = mender.for_clash(piece, board.cells[other].piece) if mender else []
                if meeting := [way for way in ways if _meets(board, way, name, at, other)]:
                    yield meeting[0].onto(found, "match it")
                else:
                    yield ways[0].onto(found, "clear that side") if ways else found


def _meets(board: Board, mending: Mending, name: str, at: Hex, other: Hex) -> bool:
    """Whether the feature or terrain then runs from the one hex to the other, and not elsewhere."""
    sides = {each: board.cells[each].sides for each in (at, other)}
    for piece, spot, turn in mending.moves:
        sides = {each: own for each, own in sides.items() if board.cells[each].piece != piece}
        sides |= replace(board.pieces[piece], at=spot, turn=turn).sides
    if at not in sides or other not in sides:
        return False
    facing = sides[at][direction(at, other)], sides[other][direction(other, at)]
    return all(name in side.features or name == side.terrain for side in facing)


def _mismatch(board: Board, name: str, having: Hex, lacking: Hex) -> Problem:
    where = board.side_name(lacking, direction(lacking, having))
    if board.cells[lacking].hex.loose:
        where = board.name(lacking)
    own, theirs = board.facing(having, lacking)
    met = f"no {name}" if name in own.features else theirs.terrain
    fault = f"{board.name(having)}'s {name} meets {met} on {where}."
    if board.cells[having].hex.loose:
        fault = f"{board.name(having)} meets {met} on {where}."
    remedy = "Lay another tile there, or leave that side facing the bare table."
    # The later of the two is the one that was laid against the other.
    later = max(having, lacking, key=lambda at: board.cells[at].piece)
    place = place_of(board, later)
    pair = [having, lacking]
    return problem("error", "side-mismatch", fault, remedy, place, pair, [pair])
