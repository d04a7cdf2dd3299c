"""What the rules say of the map on the page."""

from dataclasses import replace

from flask import Blueprint

from printkit.art.maps.players import player_colours, stands
from printkit.editor.asking import (
    DOCUMENT,
    Refusal,
    asked,
    log,
    map_of,
    needed,
    problems_json,
    project,
    refuse,
)
from printkit.editor.documents import plain
from printkit.files import values
from printkit.files.plain import Plain
from printkit.files.questions import read_question
from printkit.files.schema import Key
from printkit.files.share_codes import read_code, share_code
from printkit.generate.maps import generate
from printkit.generate.request import Request, seed_named
from printkit.model.tiles import Game
from printkit.rules.battlefield.checks import connections
from printkit.rules.berths import berths
from printkit.rules.board import Board
from printkit.rules.checks import check

routes = Blueprint("maps", __name__)
_MAP = Key(DOCUMENT, "The map.")


@routes.post("/verdict")
def verdict() -> Plain:
    laid = map_of(asked(document=_MAP)["document"])
    report = check(board := Board(laid))
    log().add(*report.problems)
    return {
        "legal": report.legal,
        "problems": problems_json(),
        "scores": report.scores,
        "spread": report.spread,
        "connections": connections(board) if laid.tile_set.game is Game.BATTLEFIELD else [],
        "share_code": share_code(laid),
        "table": board.table_size(laid.tile_set.hex_size) if board.cells else None,
        "colours": list(player_colours(laid).values()),
        "stands": [{"at": at, "tokens": row} for at, row in stands(board).items()],
        "hexes": {"{},{}".format(*at): board.describe(at) for at in board.cells},
    }


@routes.post("/berths")
def where_it_connects() -> Plain:
    given = asked(document=_MAP, tile=Key(values.NAME, "The tile being held."))
    board = Board(map_of(given["document"]))
    for tile in (each for each in board.map.tile_set.tiles if each.name == given["tile"]):
        turns = (berths(board, tile, turn).items() for turn in range(6))
        return {"turns": [{"{},{}".format(*at): links for at, links in each} for each in turns]}
    raise refuse("The set has no such tile.", "")


@routes.post("/move")
def move() -> Plain:
    given = asked(
        document=_MAP,
        start=Key(values.HEX, "Where the move starts."),
        end=Key(values.HEX, "", None),
        mode=Key(values.TEXT, "How it moves."),
        player=Key(values.NAME, "", None),
    )
    board = Board(map_of(given["document"]))
    question = needed(
        read_question(board, given["start"], given["mode"], given["player"], (), log())
    )
    reach = question.reach()
    answer = question.move_to(given["end"]) if given["end"] else None
    return {
        "player": question.player and question.player.name,
        "reach": sorted(reach),
        "path": answer.path if answer else [],
        "transport_lost": bool(answer and answer.transport_lost),
        "reason": answer.reason if answer else None if reach else question.why_stuck(),
    }


@routes.post("/generate")
def generated() -> Plain:
    given = asked(
        document=_MAP,
        players=Key(values.COUNT, "How many play."),
        expansion=Key(values.FLAG, "", False),
        seed=Key(values.TEXT, "", None),
    )
    kept = map_of(given["document"])
    request = Request(kept, given["players"], seed_named(given["seed"]), given["expansion"])
    if (laid := generate(request, log())) is None:
        raise Refusal
    return {
        "document": plain(laid, project().folder),
        "seed": str(request.seed),
        "problems": problems_json(),
    }


@routes.post("/code")
def from_code() -> Plain:
    laid = needed(
        read_code(asked(code=Key(values.TEXT, "A share code."))["code"], project().access, log())
    )
    return {"document": plain(replace(laid, name=""), project().folder)}
