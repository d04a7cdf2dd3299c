"""What the rules say of the map on the page, its figures, and the map as a code or a picture."""

import base64
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from printkit.art.lattice import Grid
from printkit.art.maps.picture import map_figure, map_page
from printkit.art.maps.routes import Route
from printkit.art.maps.view import has_centre_badge, player_colours, unit_icon
from printkit.build.folder.checksums import sealed
from printkit.build.folder.map_pictures import picture_bytes
from printkit.documents import values
from printkit.documents.schema import Fields, Key
from printkit.editor.files.paths import plain
from printkit.editor.pictures import DRAWING, GRID_HEX
from printkit.editor.problems import problems_json
from printkit.editor.requests import DOCUMENT, PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.map.move_queries import read_question
from printkit.formats.map.share_codes import read_code, share_code
from printkit.formats.plain import Plain
from printkit.model.hexes import Hex
from printkit.model.maps import Map
from printkit.model.names import exactly
from printkit.model.pasted_codes import code_in
from printkit.model.problems import Log
from printkit.model.tile_copies import copies_on_map, owners, pieces_showing
from printkit.rules.board import Board
from printkit.rules.checks import check
from printkit.rules.connections import connections, laying_order

_MAP = Key(DOCUMENT, "The map.")
MOVE_KEYS = {
    "start": Key(values.HEX, "Where the move starts."),
    "end": Key(values.HEX, "", None),
    "mode": Key(values.TEXT, "How it moves.", None),
    "player": Key(values.NAME, "", None),
}
_SHORTEST = 3  # letters in a unit's short name


def verdict(workspace: Workspace, request: PageRequest) -> Plain:
    """Its type is Verdict in static/map/types.js."""
    laid = workspace.map_of(request.read(document=_MAP)["document"], request.log)
    board = Board(laid)
    report = check(board)
    request.log.add(*report.problems)
    return {
        "legal": report.legal,
        "problems": problems_json(workspace, request.log),
        "scores": report.scores,
        "spread": report.spread,
        "connections": connections(board),
        "share_code": share_code(laid),
        "table": board.table_size(laid.tile_set.hex_size) if board.cells else None,
        "colours": list(player_colours(laid).values()),
        "homes": {
            "{},{}".format(*piece.at): copy
            for piece, copy in zip(board.pieces, copies_on_map(laid), strict=True)
            if owners(piece.tile, board.game)
        },
        "two_sided": _two_sided_left(laid),
        "stands": stands_json(board),
        "badged": [at for at in board.cells if has_centre_badge(board, at)],
        "bad_tokens": list(board.bad_tokens),
        "order": laying_order(board),
        "hexes": {"{},{}".format(*at): board.describe(at) for at in board.cells},
    }


def move(workspace: Workspace, request: PageRequest) -> Plain:
    given = request.read(document=_MAP, **MOVE_KEYS)
    return move_json(Board(workspace.map_of(given["document"], request.log)), given, request.log)


def move_json(board: Board, given: Fields, log: Log) -> Plain:
    """Its type is Move in static/scenario/types.js."""
    question = read_question(board, given["start"], given["mode"], given["player"], (), log)
    reach = question.reach()
    answer = question.move_to(given["end"]) if given["end"] else None
    reason = None
    if answer:
        reason = answer.reason
    elif not reach:
        reason = question.why_stuck()
    path = answer.path if answer else []
    route = Route(Grid(GRID_HEX, board.game.tops), path) if len(path) > 1 else None
    return {
        "player": question.player and question.player.name,
        "reach": sorted(reach),
        "path": path,
        "legs": route.legs() if route else [],
        "numbered": route.numbered_steps() if route else [],
        "cost": exactly(answer.cost if answer else 0),
        "loss": question.mode.loss if answer and answer.transport_lost else "",
        "reason": reason,
    }


def from_code(workspace: Workspace, request: PageRequest) -> Plain:
    text = request.read(code=Key(values.TEXT, "A share code, with any words round it."))["code"]
    laid = read_code(code_in(text) or text, workspace.access, request.log)
    return {"document": plain(replace(laid, name=""), workspace.folder)}


def picture(workspace: Workspace, request: PageRequest) -> Plain:
    """What the draw command makes, for the page to offer as a download."""
    kinds = values.one_of(("png", "svg", "pdf"))
    given = request.read(
        document=_MAP,
        format=Key(kinds, "The kind of file."),
        figure=Key(values.FLAG, "Whether to draw the map alone.", False),
    )
    board = Board(workspace.map_of(given["document"], request.log))
    with DRAWING:
        page = (
            partial(map_figure, board)
            if given["figure"]
            else partial(map_page, board, check(board))
        )
        draw = partial(page, request.log)
        data = sealed(picture_bytes(draw, f".{given['format']}", request.log), "picture")
    problems = problems_json(workspace, request.log)
    return {"data": base64.b64encode(data).decode(), "problems": problems}


def _two_sided_left(laid: Map) -> list[tuple[str, int]]:
    """For each tile that shares its pieces with another, how many that show it are left."""
    tile_set = laid.tile_set
    used = Counter(piece.name for piece in pieces_showing(laid) if piece)
    sides = [
        (tile, {tile.name, tile_set.own_name(tile.back)} if isinstance(tile.back, str) else set())
        for tile in tile_set.tiles
    ]
    left = dict.fromkeys((name for _, names in sides for name in sorted(names)), 0)
    for tile, names in sides:
        for name in (names | {tile.name}) & left.keys():
            left[name] += tile.count - used[tile.name]
    return list(left.items())


def stands_json(board: Board) -> list[Plain]:
    """Its type is Stand in static/scenario/types.js."""
    colours = player_colours(board.map)
    rows: defaultdict[Hex, list[Plain]] = defaultdict(list)
    for player, at in board.all_bases():
        flags = [each for each in board.game.barring_flags if each.name in player.flags]
        words = " with the ".join([f"{player.name}'s base", *(flag.called for flag in flags)])
        label = ", ".join(flag.name.replace("_", "-") for flag in flags)
        figure = {"icon": "base", "colour": colours[player], "label": label, "words": words}
        rows[at].append(figure | {"guarded": bool(flags)})
    names = {unit.name for force in board.map.forces for unit in force.units}
    short = {name: _short_name(name, names) for name in names}
    for force in board.map.forces:
        for unit, count in Counter(force.units).items():
            words = unit.name if count == 1 else f"{count} × {unit.name}"
            figure = {"icon": unit_icon(unit), "colour": colours[force.player]}
            named = {"label": short[unit.name], "words": f"{force.player.name}'s {words}"}
            rows[force.at].append(figure | named | {"count": count})
    covered = {each.at for each in board.map.tokens}
    return [
        {"at": at, "figures": row, "raised": at in covered or has_centre_badge(board, at)}
        for at, row in rows.items()
    ]


def _short_name(name: str, names: Collection[str]) -> str:
    """The initials of several words or the start of one, as far as no other name shares them."""
    others = [other for other in names if other != name]
    if " " in name and _initials(name) not in map(_initials, others):
        return _initials(name)
    starts = (name[:length] for length in range(_SHORTEST, len(name)))
    unshared = (each for each in starts if not any(other.startswith(each) for other in others))
    return next(unshared, name)


def _initials(name: str) -> str:
    return "".join(word[0].upper() for word in name.split())


ROUTES: Routes = {
    "POST /map/picture": picture,
    "POST /verdict": verdict,
    "POST /move": move,
    "POST /code": from_code,
}
