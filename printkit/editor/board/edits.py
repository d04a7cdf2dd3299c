"""New boards, and the strokes and other edits that the page asks to have made to one."""

from itertools import pairwise
from typing import Any

from printkit.documents import values
from printkit.documents.edit.data import as_read, typed
from printkit.documents.nodes import node_of
from printkit.documents.schema import Fields, Key, list_of, record
from printkit.editor.board.drafts import DRAFT_KEYS, board_draft
from printkit.editor.files.paths import draft_path
from printkit.editor.game.tile_sets import words_of_game
from printkit.editor.project import Project
from printkit.editor.requests import DOCUMENT, Declined, PageRequest, Routes
from printkit.formats.board.keys import BOARD_KEYS, takes_from_a_spreadsheet
from printkit.formats.board.typed_board import TypedBoard, listed, sides_crossed
from printkit.formats.plain import Plain
from printkit.model.hexes import Tops, distance
from printkit.model.look_names import BLANK_LOOK
from printkit.model.names import fold
from printkit.model.problems import Place

_ACTIONS = ("paint", "add", "erase", "resize", "line", "sides", "set", "declare")
_SIDE = record("side", {"at": Key(values.HEX, "Its hex."), "way": Key(values.number(0, 5), "")})
_EDIT = record(
    "edit",
    {
        "action": Key(values.one_of(_ACTIONS), "What to do."),
        "hexes": Key(list_of(values.HEX, "hexes"), "Of a line, each touches the next.", ()),
        "sides": Key(list_of(_SIDE, "sides"), "Those that a feature lies along.", ()),
        "name": Key(values.NAME, "The terrain, the feature, or the key of a hex.", ""),
        "value": Key(DOCUMENT, "That key's.", None),
        "size": BOARD_KEYS["size"],
        "rubs": Key(values.FLAG, "Whether the feature is taken off.", False),
        "new_in": Key(
            values.one_of(("terrains", "sides", "properties")),
            "The part of the board's own game that has yet to get the name.",
            None,
        ),
    },
)


def edit(project: Project, request: PageRequest) -> Plain:
    given = request.read(**DRAFT_KEYS, edit=Key(_EDIT, "The change."))
    keys, wanted = typed(given["document"]), given["edit"]
    if not isinstance(keys, dict) or takes_from_a_spreadsheet(keys):
        raise Declined("A spreadsheet's hexes can't be painted.", "Save this, and open it again.")
    steps = pairwise(wanted["hexes"] if wanted["action"] == "line" else ())
    if any(distance(*step) != 1 for step in steps):
        raise Declined("A line goes from each hex to one that touches it.")
    if wanted["action"] == "declare" and not keys.get("rules"):
        keys["rules"] = _implied_rules(project, given)
    if wanted["new_in"] and isinstance(keys.get("rules"), dict):
        _declare(keys["rules"], wanted["new_in"], wanted["name"])
    board = TypedBoard(keys, _tops(project, keys, given["name"]))
    _make(board, wanted)
    if not board.hexes:
        raise Declined("That would leave the board with no hexes.")
    return {"document": as_read(board.finished())}


def _make(board: TypedBoard, wanted: Fields) -> None:
    hexes, name = wanted["hexes"], fold(wanted["name"])
    sides = [(each["at"], each["way"]) for each in wanted["sides"]]
    match wanted["action"]:
        case "paint":
            board.paint(hexes, name or BLANK_LOOK)
        case "add":
            board.add(hexes, name)
        case "erase":
            board.erase(hexes)
        case "resize" if wanted["size"]:
            board.resize(*wanted["size"])
        case "line" | "sides" if wanted["rubs"]:
            board.rub_out(name, [*sides, *sides_crossed(hexes)])
        case "line":
            board.draw_line(name, hexes)
        case "sides":
            board.draw_sides(name, sides)
        case "set":
            for at in board.hexes.intersection(hexes):
                board.set_key(at, name, wanted["value"] and typed(wanted["value"]))


def _tops(project: Project, keys: Plain, name: str) -> Tops:
    """They are told even of a game that has faults."""
    if not keys.get("rules"):
        return "flat"
    rules = node_of(keys["rules"], Place(str(draft_path(project, name))))
    return words_of_game(project, rules).tops


def _implied_rules(project: Project, given: Fields) -> Plain:
    """The game that the board's hexes imply, written out so that it can be added to."""
    game = board_draft(project, given).needed().game
    parts = {
        "terrains": list(game.terrain),
        "properties": {
            each.name: {"type": each.type} | ({"badge": each.badge} if each.badge else {})
            for each in game.properties
        },
        "sides": [each.name for each in game.features],
    }
    return {"tops": game.tops} | {key: names for key, names in parts.items() if names}


def _declare(rules: Plain, part: str, name: str) -> None:
    """Adds the name to that part of a game's keys, in whichever form the part is given."""
    key = next((key for key in rules if fold(key) == part), part)
    given: Any = rules.get(key)
    entries = listed(given)
    names = (name for each in entries for name in (each if isinstance(each, dict) else [each]))
    if fold(name) not in map(fold, map(str, names)):
        rules[key] = given | {name: {}} if isinstance(given, dict) else [*entries, name]


def new_board(project: Project, request: PageRequest) -> Plain:
    given = request.read(
        size=BOARD_KEYS["size"],
        tops=Key(values.one_of(("flat", "pointed")), "Those of its own game.", "flat"),
        terrain=Key(values.NAME, "That of every hex. Without one it is a blank grid.", ""),
        rules=Key(values.TEXT, "Its game, unless it is to have its own.", ""),
    )
    if not given["size"]:
        raise Declined("Give the numbers of columns and rows.")
    terrains = dict.fromkeys([given["terrain"] or "clear", "clear", "woods", "hills", "water"])
    own = {"tops": given["tops"], "terrains": list(terrains)}
    keys = {
        "kind": "board",
        "format": values.FORMAT,
        "name": "My board",
        "rules": given["rules"] or own,
        "size": "{}x{}".format(*given["size"]),
        "terrain": given["terrain"],
    }
    return {"document": as_read({key: value for key, value in keys.items() if value})}


ROUTES: Routes = {"POST /board/edit": edit, "POST /board/new": new_board}
