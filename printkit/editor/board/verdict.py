"""What the page shows of a board before its art arrives: its hexes, its brushes and its faults."""

from collections import Counter
from dataclasses import replace

from printkit.art.maps.view import has_centre_badge, player_colours
from printkit.art.tiles.side_features.drawing import feature_styles
from printkit.art.tiles.side_features.shapes import Running
from printkit.art.tiles.style import TileStyle
from printkit.editor.board.drafts import DRAFT_KEYS, BoardDraft, board_draft
from printkit.editor.forms import form_of
from printkit.editor.map.verdict import MOVE_KEYS, move_json, stands_json
from printkit.editor.pictures import GRID_HEX
from printkit.editor.problems import problem_json
from printkit.editor.requests import Declined, PageRequest, Routes
from printkit.editor.tiles.forms import game_json
from printkit.editor.workspace import Workspace, digest_of
from printkit.formats.board.keys import BOARD_KEYS, hex_kind
from printkit.formats.board.lines import look_of
from printkit.formats.board.typed_board import listed, read_or, records
from printkit.formats.plain import Plain
from printkit.generate.request import new_seed
from printkit.generate.tokens import dealt
from printkit.model.games import Feature, Game, Terrain
from printkit.model.hexes import Hex
from printkit.model.look_names import BLANK_LOOK, LOOK_NAMES, WATERWAY_LOOKS
from printkit.model.problems import Problem
from printkit.model.problems.repeats import without_repeats
from printkit.model.tiles import TileHex
from printkit.rules.board import Board
from printkit.rules.checks import check
from printkit.rules.tokens import value_in_words

# A board with a game of its own is offered these too. Since a feature lies in one way all over a
# board, a stream is there for the board whose rivers lie along sides.
USUAL_FEATURES = ("road", "trail", "rail", "stream", "river", "wall")
_UNPRINTED = ("players", "forces", "laid")


def forms(workspace: Workspace, request: PageRequest) -> Plain:
    game = Game("looks", tuple(map(Terrain, LOOK_NAMES)), frozenset(), ())
    return {"fields": form_of(BOARD_KEYS), "looks": _colours(game)}


def _colours(game: Game) -> list[Plain]:
    looks = TileStyle(game, GRID_HEX).looks
    return [{"name": name, "colour": looks[name].colour} for name in game.tile_terrains]


def verdict(workspace: Workspace, request: PageRequest) -> Plain:
    """Its type is Verdict in static/board/types.js."""
    draft = board_draft(workspace, request.read(**DRAFT_KEYS))
    report = draft.board and check(draft.board)
    problems = without_repeats([*draft.problems, *(report.problems if report else ())])
    answer: Plain = {"problems": [_problem_json(workspace, draft, each) for each in problems]}
    if not draft.board or not report:
        return answer
    board, printed = draft.board, {k: v for k, v in draft.keys.items() if k not in _UNPRINTED}
    assert board.map.as_board
    hex_size = board.map.tile_set.hex_size
    cells = [board.map.as_board.numbering.column_and_row(at) for at in board.cells]
    return answer | {
        "legal": not any(each.level == "error" for each in problems),
        "game": game_json(board.game),
        "ignores_terrain": _ignores_terrain(board.game),
        "terrains": _colours(board.game),
        "features": _features_json(draft),
        "cells": [_cell_json(board, each) for each in board.map.tiles[0].tile.hexes],
        "size": [max(axis) for axis in zip(*cells, strict=True)],
        "table": board.table_size(hex_size),
        "edition": digest_of(printed, hex_size, workspace.stamp()),
        "places": _places(draft),
        "scores": report.scores,
        "spread": report.spread,
        "colours": list(player_colours(board.map).values()),
        "stands": stands_json(board),
        "supply": _supply_json(board),
        "tokens": _tokens_json(board),
    }


def _ignores_terrain(game: Game) -> bool:
    """Whether every move takes all terrains alike, as in a game that gives no moves."""
    return all(
        not mode.has_costs and set(game.terrain) <= mode.enter & mode.stop for mode in game.moves
    )


def _cell_json(board: Board, each: TileHex) -> list[object]:
    """A list, since there may be ten thousand."""
    cell: list[object] = [*each.at, board.spot(each.at), each.terrain]
    ways = [(name, way) for way, names in enumerate(each.features) for name in sorted(names)]
    values = dict(each.values) | {"label": each.label, "image": each.image and each.image.name}
    given = {name: value for name, value in values.items() if value not in ("", None)}
    return [*cell, ways, given] if ways or given else cell


def with_usual_features(draft: BoardDraft) -> Game:
    game = draft.needed().game
    if isinstance(draft.keys.get("rules") or {}, str):
        return game
    taken = {each.name for each in (*game.features, *game.properties)}
    taken.update(each.first_name for each in game.features)
    more = (Feature(name) for name in USUAL_FEATURES if name not in taken)
    return replace(game, features=(*game.features, *more))


def _features_json(draft: BoardDraft) -> list[Plain]:
    """A river may be drawn either way, until the board has one."""
    board, game = draft.needed(), with_usual_features(draft)
    styles = feature_styles(game)
    used = {n for each in board.map.tiles[0].tile.hexes for names in each.features for n in names}
    found = []
    for each in game.features:
        runs = isinstance(styles[each.name].look, Running) and not each.along_sides
        is_settled = each.says_how_it_lies or each.name in used | game.followed_features
        is_either = look_of(each) in WATERWAY_LOOKS and not is_settled
        # Where there is none yet, the stream is offered only to run.
        is_either &= each in board.game.features or each.name != "stream"
        found.append(
            {
                "name": each.name,
                "colour": styles[each.name].colour,
                "runs": runs or is_either,
                "lies": not runs or is_either,
            }
        )
    return found


def _hex_of(draft: BoardDraft, typed: object) -> Hex | None:
    plan = draft.board and draft.board.map.as_board
    at: Hex | None = read_or(hex_kind(plan.numbering), typed) if plan else None
    return at


def _places(draft: BoardDraft) -> list[tuple[object, Hex]]:
    """The hex that each base, force and token is on, by how that was typed."""
    keys = {"players": "base", "forces": "at", "laid": "at"}
    typed = (each.get(key) for part, key in keys.items() for each in records(draft.keys, part))
    return [(each, at) for each in typed if (at := _hex_of(draft, each))]


def _supply_json(board: Board) -> list[Plain]:
    supplies = board.map.tile_set.tokens
    counts = Counter((each.name, value) for each in supplies for value in each.values)
    return [
        {"name": name, "value": value, "title": value_in_words(name, value), "count": count}
        for (name, value), count in counts.items()
    ]


def _tokens_json(board: Board) -> list[Plain]:
    return [
        {
            "at": each.at,
            "name": each.name,
            "value": each.value,
            "title": value_in_words(each.name, each.value),
            "is_bad": n in board.bad_tokens,
            "is_beside": each.at in board.cells and has_centre_badge(board, each.at),
        }
        for n, each in enumerate(board.map.tokens)
    ]


def _problem_json(workspace: Workspace, draft: BoardDraft, problem: Problem) -> Plain:
    """`at` is its key path. A fault in a hex's entry or in a sign is marked on its hexes."""
    way = problem.place.key_path or ()
    found = problem_json(workspace, problem) | {"at": way}
    if not problem.place.is_in_draft:
        return found
    match way:
        case ("hexes", int(n), *_) if not found["hexes"]:
            entry = listed(draft.keys["hexes"])[n]
            at = isinstance(entry, dict) and _hex_of(draft, entry.get("hex") or entry.get("at"))
            found["hexes"] = [at] if at else []
        case ("legend", *_) if draft.board:
            cells = draft.board.cells.items()
            found["hexes"] = [at for at, cell in cells if cell.terrain == BLANK_LOOK]
    return found | {"file": None}


def move(workspace: Workspace, request: PageRequest) -> Plain:
    given = request.read(**DRAFT_KEYS, **MOVE_KEYS)
    return move_json(board_draft(workspace, given).needed(), given, request.log)


def shuffle(workspace: Workspace, request: PageRequest) -> Plain:
    board = board_draft(workspace, request.read(**DRAFT_KEYS)).needed()
    if not (tokens := dealt(board.map, new_seed()).tokens):
        raise Declined("No hex of the board takes a token.")
    return {"laid": [{"at": board.spot(each.at), each.name: each.value} for each in tokens]}


ROUTES: Routes = {
    "GET /board/forms": forms,
    "POST /board/verdict": verdict,
    "POST /board/move": move,
    "POST /board/shuffle": shuffle,
}
