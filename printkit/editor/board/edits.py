"""New boards, and the strokes and other edits that the page asks to have made to one.

Each stroke's change to the keys is made here, so that the page never has to read rows and lines.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from printkit.documents import values
from printkit.documents.edit.data import as_read, typed
from printkit.documents.nodes import node_of
from printkit.documents.schema import Fields, Key, list_of, record
from printkit.editor.board import own_rules
from printkit.editor.board.drafts import DRAFT_KEYS, BoardDraft, board_draft, draft_of_keys
from printkit.editor.board.losses import losses
from printkit.editor.board.verdict import with_usual_features
from printkit.editor.files.new_names import Rename
from printkit.editor.files.paths import draft_path
from printkit.editor.game.tile_sets import words_of_game
from printkit.editor.requests import DOCUMENT, Declined, PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.board.keys import BOARD_KEYS, takes_from_a_spreadsheet
from printkit.formats.board.lines import look_of
from printkit.formats.board.typed_board import Side, TypedBoard, sides_crossed
from printkit.formats.plain import Plain
from printkit.formats.tiles.renaming import GameWords
from printkit.model.hexes import Hex, direction, distance
from printkit.model.look_names import BLANK_LOOK, WATERWAY_LOOKS
from printkit.model.names import fold
from printkit.model.problems import Failure, Place, Problem
from printkit.rules.board import Board

_OF_ITS_GAME = ("declare", "rename", "remove", "spell out")
_ACTIONS = ("paint", "add", "erase", "resize", "line", "sides", "set", "legend", *_OF_ITS_GAME)
_SIDE = record("side", {"at": Key(values.HEX, "Its hex."), "way": Key(values.number(0, 5), "")})
_EDIT = record(
    "edit",
    {
        "action": Key(values.one_of(_ACTIONS), "What to do."),
        "hexes": Key(list_of(values.HEX, "hexes"), "Of a line, each touches the next.", ()),
        "sides": Key(list_of(_SIDE, "sides"), "Those that a feature lies along.", ()),
        "name": Key(values.NAME, "The terrain, the feature, or the key of a hex.", ""),
        "value": Key(DOCUMENT, "That key's, or the legend.", None),
        "part": Key(values.one_of(("terrains", "sides")), "Which kind of name it is.", "terrains"),
        "to": Key(values.NAME, "Its new name, or the terrain that takes its place.", ""),
        "size": BOARD_KEYS["size"],
        "rubs": Key(values.FLAG, "Whether the feature is taken off.", False),
        "new_in": Key(
            values.one_of(("terrains", "sides", "properties")),
            "The part of the board's own game that has yet to get the name.",
            None,
        ),
    },
)


def edit(workspace: Workspace, request: PageRequest) -> Plain:
    """The page asks before it takes a document for which anything is `lost`."""
    given = request.read(**DRAFT_KEYS, edit=Key(_EDIT, "The change."))
    keys, wanted = typed(given["document"]), given["edit"]
    if not isinstance(keys, dict) or takes_from_a_spreadsheet(keys):
        raise Declined("A spreadsheet's hexes can't be painted.", "Save this, and open it again.")
    steps = pairwise(wanted["hexes"] if wanted["action"] == "line" else ())
    if any(distance(*step) != 1 for step in steps):
        raise Declined("A line goes from each hex to one that touches it.")
    draft, action = partial(board_draft, workspace, given), wanted["action"]
    if action in _OF_ITS_GAME and not keys.get("rules"):
        keys["rules"] = own_rules.implied_rules(draft().needed().game)
    rules = keys["rules"] if isinstance(keys.get("rules"), dict) else None
    if rules and wanted["new_in"]:
        own_rules.declare(rules, wanted["new_in"], wanted["name"])
    words = _words(workspace, keys, given["name"])
    if action in ("rename", "remove"):
        return {"document": as_read(_change_names(workspace, given, keys, words))}
    if rules and action == "legend" and wanted["value"]:
        legend = typed(wanted["value"])
        own_rules.set_legend(keys, legend if isinstance(legend, dict) else {}, words)
        return {"document": as_read(keys)}
    if rules and action == "spell out":
        # A game file has no brushes on offer, so it gets those that the board had.
        for each in with_usual_features(draft()).features:
            own_rules.declare(rules, "sides", each.name)
    return _change_hexes(TypedBoard(keys, words.tops), keys, wanted, draft)


def _change_hexes(
    board: TypedBoard, keys: Plain, wanted: Fields, draft: Callable[[], BoardDraft]
) -> Plain:
    """`draft` reads the board as it was, which most strokes have no need to wait for."""
    action = wanted["action"]
    before = set(board.hexes)
    _make(board, wanted)
    exits = _exits(board, wanted["hexes"]) if action == "line" and not wanted["rubs"] else []
    if exits and _make_it_run(keys, draft(), fold(wanted["name"])):
        board.draw_sides(fold(wanted["name"]), exits)
    if not board.hexes:
        raise Declined("That would leave the board with no hexes.")
    gone = before - board.hexes
    shown = draft().board if gone and action == "resize" else None
    return {"document": as_read(board.finished()), "lost": losses(shown, gone) if shown else []}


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


def _exits(board: TypedBoard, path: Sequence[Hex]) -> list[Side]:
    """The sides by which a line leaves the board. A line has only hexes, so its hex keeps those."""
    steps = (*pairwise(path), *pairwise(reversed(path)))
    leaving = ((at, to) for at, to in steps if at in board.hexes and to not in board.hexes)
    return [(at, direction(at, to)) for at, to in leaving]


def _make_it_run(keys: Plain, draft: BoardDraft, name: str) -> bool:
    """Whether the feature runs out by a hex's side. A river would lie along it, unless told."""
    game = with_usual_features(draft)
    feature = next((each for each in game.features if each.name == name), None)
    if not feature or feature.says_how_it_lies or name in game.followed_features:
        return bool(feature and not feature.along_sides)
    if look_of(feature) not in WATERWAY_LOOKS:
        return True
    keys["rules"] = keys.get("rules") or own_rules.implied_rules(draft.needed().game)
    if is_own := isinstance(keys["rules"], dict):
        own_rules.declare(keys["rules"], "sides", name, along_sides="false")
    return is_own


def _take_off(board: TypedBoard, before: Board, change: Rename) -> None:
    """Paints over a terrain, or rubs out a feature, all over the board."""
    hexes = before.map.tiles[0].tile.hexes
    if change.part == "terrains":
        board.paint([each.at for each in hexes if set(each.terrains) == {change.old}], change.new)
        return
    sides = ((each.at, way, names) for each in hexes for way, names in enumerate(each.features))
    board.rub_out(change.old, [(at, way) for at, way, names in sides if change.old in names])


def _change_names(workspace: Workspace, given: Fields, keys: Plain, words: GameWords) -> Plain:
    """Renames or removes a terrain or a feature of the board's own game."""
    wanted, before = given["edit"], board_draft(workspace, given)
    change = Rename(wanted["part"], fold(wanted["name"]), fold(wanted["to"]))
    if not isinstance(keys["rules"], dict):
        raise Declined("This board goes by a game.", "Change it in the Game tab.")
    # Rows with no legend have the terrain's name itself.
    is_in_rows = change.part == "terrains" and keys.get("rows") and not keys.get("legend")
    if wanted["action"] == "remove" or is_in_rows:
        board = TypedBoard(keys, words.tops)
        _take_off(board, before.needed(), change)
        keys = board.finished()
    if wanted["action"] == "remove":
        own_rules.remove(keys, change, words)
    else:
        own_rules.rename(keys, change, words)
    after = draft_of_keys(workspace, keys, given)
    if len(_errors(after)) > len(_errors(before)):
        raise Failure(_errors(after))
    return keys


def _errors(draft: BoardDraft) -> list[Problem]:
    return [each for each in draft.problems if each.level == "error"]


def _words(workspace: Workspace, keys: Plain, name: str) -> GameWords:
    """They are told even of a game that has faults."""
    if not keys.get("rules"):
        return GameWords("flat", (), ())
    return words_of_game(workspace, node_of(keys["rules"], Place(str(draft_path(workspace, name)))))


def new_board(workspace: Workspace, request: PageRequest) -> Plain:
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
