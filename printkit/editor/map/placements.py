"""Where the tile being held would connect, and which checks it would break there."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from printkit.documents import values
from printkit.documents.schema import Fields, Key
from printkit.editor.requests import DOCUMENT, Declined, PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.model.hexes import Hex, distance, neighbours, offset, opposite
from printkit.model.maps import Map, Placement
from printkit.model.problems import Problem, as_text
from printkit.model.tiles import Tile
from printkit.rules.board import Board
from printkit.rules.checks import problems
from printkit.rules.contact import contact
from printkit.rules.placements import legal_placements
from printkit.rules.trials import after_moves, caused

_HOLDING = {
    "document": Key(DOCUMENT, "The map."),
    "tile": Key(values.NAME, "The tile being held."),
    "lifted": Key(values.COUNT, "Its index, if it was lifted from the map.", None),
}
# Each place takes a check of the whole map. This bounds the hexes checked for one answer.
_MOST_HEXES = 1200


def where_it_connects(workspace: Workspace, request: PageRequest) -> Plain:
    """Its type is Placements in static/map/types.js."""
    given = request.read(**_HOLDING)
    tile, rest = _held(workspace.map_of(given["document"], request.log), given)
    turns = (legal_placements(rest, tile, turn).items() for turn in range(6))
    return {
        "turns": [{"{},{}".format(*at): links for at, links in each} for each in turns],
        "mismatches": [_mismatches(rest, tile, turn) for turn in range(6)],
    }


def faults_of_places(workspace: Workspace, request: PageRequest) -> Plain:
    """The problems that the tile would cause, in the nearest places where it connects."""
    given = request.read(
        **_HOLDING,
        turn=Key(values.number(0, 5), "How it is turned."),
        near=Key(values.HEX, "Where it is held."),
    )
    laid = workspace.map_of(given["document"], request.log)
    board, turn, lifted = Board(laid), given["turn"], given["lifted"]
    tile, rest = _held(laid, given)
    before = list(problems(board))

    def faults(at: Hex) -> list[Plain]:
        placed = Placement(tile, at, turn)
        if lifted is None:
            after = replace(laid, tiles=(*laid.tiles, placed))
        else:
            after = after_moves(board, ((lifted, at, turn),))
        return faults_caused(before, after, placed.terrain)

    nearest = nearest_places(legal_placements(rest, tile, turn), given["near"], board)
    return {"faults": {"{} {},{}".format(turn, *at): faults(at) for at in nearest}}


def faults_caused(before: Sequence[Problem], after: Map, covered: Collection[Hex]) -> list[Plain]:
    """Their type is Fault in static/map/types.js."""
    board = Board(after)
    found = caused(before, list(problems(board)), covered)
    if len(after.tiles) < sum(tile.count for tile in after.tile_set.tiles):
        found = [each for each in found if not _is_only_open(each, board)]
    return [{"level": each.level, "words": as_text(each.fault)} for each in found]


def _is_only_open(problem: Problem, board: Board) -> bool:
    """Whether a side faces the bare table, as a coast's or a loop's must until it is closed."""
    sides = (at for meeting in problem.meetings for at in meeting)
    is_about_sides = problem.code in ("misplaced", "bad-facing")
    return is_about_sides and any(at not in board.cells for at in sides)


def nearest_places(places: Iterable[Hex], near: Hex, board: Board) -> list[Hex]:
    """As many of them as can be tried for one answer."""
    in_order = sorted(places, key=lambda at: distance(at, near))
    return in_order[: 1 + _MOST_HEXES // max(len(board.cells), 1)]


def _held(laid: Map, given: Fields) -> tuple[Tile, Board]:
    """The tile, and the map without it."""
    tile = next((each for each in laid.tile_set.tiles if each.name == given["tile"]), None)
    if tile is None:
        raise Declined("The set has no such tile.")
    if given["lifted"] is not None and given["lifted"] >= len(laid.tiles):
        raise Declined("The map has no such tile.")
    others = tuple(each for index, each in enumerate(laid.tiles) if index != given["lifted"])
    return tile, Board(replace(laid, tiles=others))


def _mismatches(board: Board, tile: Tile, turn: int) -> Plain:
    """For each place of the tile's [0, 0], the sides that wouldn't match: two hexes, and why."""
    found: defaultdict[str, list[tuple[Hex, Hex, str]]] = defaultdict(list)
    pose = Placement(tile, (0, 0), turn).sides
    can_clash = board.game.matching_features or board.game.matching_terrains
    shores = (
        (at, way, free)
        for at in (board.cells if can_clash else ())
        for way, free in enumerate(neighbours(at))
        if free not in board.cells
    )
    for at, way, free in shores:
        for own, sides in pose.items():
            meeting = contact(board.game, sides[opposite(way)], board.cells[at].sides[way])
            for feature in sorted(meeting.clashes):
                found["{},{}".format(*offset(own, free))].append((free, at, feature))
    return found


ROUTES: Routes = {
    "POST /placements": where_it_connects,
    "POST /placements/faults": faults_of_places,
}
