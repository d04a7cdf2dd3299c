"""The keys of a game file."""

from typing import Any, get_args

from printkit.files import values
from printkit.files.assets import ASSET
from printkit.files.games.kinds import (
    REFERENCE,
    WORD,
    WORTH,
    named_records,
    one_or_more,
    references,
)
from printkit.files.nodes import Node
from printkit.files.schema import Key, Kind, list_of, names_for, record
from printkit.model.games import Style
from printkit.model.modes import Halt
from printkit.model.problems import BadValue, Log

_TERRAINS = references("terrains")
_AMOUNT = values.number(-9999, 9999)


def _name_or_record(what: str, keys: dict[str, Key]) -> Kind:
    """A record, or just its name."""
    full = record(what, keys)

    def read(node: Node, log: Log) -> Any:
        is_name = isinstance(node.value, str)
        return full.read(Node({"name": node}, node.place) if is_name else node, log)

    return Kind(read, {"anyOf": [values.NAME.schema, full.schema]})


def _pairs(node: Node, log: Log) -> Any:
    """`any` is every pair, and one pair will do for a list of them."""
    if isinstance(node.value, str):
        if WORD.read(node, log) != "any":
            raise BadValue("This must be a list of pairs.", "Write it as [[sand, grass]], or any.")
        return None
    if isinstance(node.value, list) and any(isinstance(each.value, str) for each in node.value):
        return (_PAIR.read(node, log),)
    return _PAIRS.read(node, log)


_PAIR = values.pair(_TERRAINS, "[sand, grass]")
_PAIRS = list_of(_PAIR, "connects")
_CONNECTS = Kind(_pairs, {"anyOf": [{"const": "any"}, _PAIRS.schema, _PAIR.schema]})

TERRAIN_KEYS = {
    "look": Key(WORD, "How it is painted; by default as its name suggests.", ""),
    "called": Key(values.NAME, "What messages call it, if not by its name.", ""),
    "loose": Key(values.FLAG, "Whether it comes only as loose hexes, as water may.", False),
}
PROPERTY_KEYS = {
    "type": Key(values.one_of(["number", "flag", "text"]), "What kind of value it has.", "number"),
    "icon": Key(ASSET, "Its badge: a built-in icon's name, or a picture.", None),
    "shown": Key(
        values.one_of(["nonzero", "given", "always"]), "Which hexes get its badge.", "nonzero"
    ),
    "worth": Key(WORTH, "What one of it counts for in fairness.", 0),
    "counts_as": Key(WORD, "Another property that it adds to in fairness.", ""),
    "min": Key(_AMOUNT, "The least that a hex may have.", -9999),
    "max": Key(_AMOUNT, "The most that a hex may have.", 9999),
    "title": Key(values.NAME, "Its label in the editor, if not its name.", ""),
    "columns": Key(one_or_more(WORD, "columns"), "Its other headings in a spreadsheet.", ()),
    "landmark": Key(WORD, "Scenery that stands on a hex for each one of it.", ""),
}
MOVE_KEYS = {
    "enter": Key(_TERRAINS, "The terrains that a step may go onto; by default any.", None),
    "stop": Key(_TERRAINS, "Where of those the move may end; by default all.", None),
    "start": Key(_TERRAINS, "Where it may start; by default where it may end.", None),
    "steps": Key(values.number(0, 999), "The most that the costs may add up to.", None),
    "crossings": Key(values.number(0, 99), "The most steps from one tile onto another.", None),
    "across": Key(
        values.one_of(["connection", "touch"]), "What a step onto another tile needs.", "connection"
    ),
    "halted_by": Key(
        one_or_more(values.one_of(get_args(Halt)), "halted_by"),
        "What lets the move end on a hex, but not pass it.",
        (),
    ),
    "like": Key(REFERENCE, "Another move, whose keys this one starts from.", None),
    "who": Key(values.NAME, "What messages call the mover.", ""),
    "hops": Key(_TERRAINS, "Terrain of which one hex may lie within one crossing.", ()),
    "only_tagged": Key(REFERENCE, "The tag that enemy units need to halt it.", None),
    "except_on": Key(_TERRAINS, "Where enemy units never halt it.", ()),
    "barred_by": Key(REFERENCE, "A player flag that closes that player's bases to it.", None),
    "lost_to": Key(REFERENCE, "The tag of enemy units that destroy it where it ends.", None),
    "loss": Key(values.NAME, "The sentence that says so.", "It is destroyed there."),
    "rides": Key(values.FLAG, "Whether it may go aboard the player's ship.", False),
    "escorted": Key(values.FLAG, "Whether it enters a hostile hex only to join others.", False),
}
UNIT_KEYS = {
    "name": Key(values.NAME, "What a map's forces call it."),
    "moves": Key(REFERENCE, "The move that it makes.", None),
    "tags": Key(one_or_more(WORD, "tags"), "Words by which moves tell units apart.", ()),
    "icon": Key(WORD, "The built-in icon that shows it on a map.", ""),
}
SEAT_KEYS = {
    "name": Key(values.NAME, "The player's usual name."),
    "colour": Key(WORD, "The player's colour on a map, if not the name itself.", ""),
}
_PLAIN = Style()
STYLE_KEYS = {
    "font": Key(values.one_of(["fantasy", "sci-fi", "sans"]), "The names' font.", _PLAIN.font),
    "name_size": Key(
        values.length(6.5, 30, "pt"), "The names' size on hexes of 75 mm.", _PLAIN.name_size
    ),
    "palette": Key(WORD, "The palette of a tile that names none, or any.", _PLAIN.palette),
    "back": Key(values.one_of(["cloth", "night"]), "The pattern of the backs.", _PLAIN.back),
    "order_hexagon": Key(values.FLAG, "Whether each tile has a place for order tokens.", False),
    "ramps": Key(
        values.pair(REFERENCE, "[upper, lower]"), "Two terrains that ramps join in a tile.", ()
    ),
}
GAME_KEYS = {
    **values.header("game"),
    "name": Key(values.NAME, "What messages call the game; by default the file's name.", ""),
    "terrains": Key(named_records(record("terrain", TERRAIN_KEYS)), "The kinds of hex."),
    "groups": Key(names_for(_TERRAINS), "Names that each stand for several terrains.", {}),
    "connects": Key(_CONNECTS, "The pairs of terrains that connect two tiles, or any.", None),
    "properties": Key(
        named_records(record("property", PROPERTY_KEYS)), "What else a hex may have.", {}
    ),
    "moves": Key(named_records(record("move", MOVE_KEYS)), "The ways to move.", {}),
    "usual_move": Key(REFERENCE, "The move meant if none is named; by default the first.", None),
    "units": Key(
        one_or_more(_name_or_record("unit", UNIT_KEYS), "units"),
        "The units that maps may name; by default any.",
        (),
    ),
    "players": Key(
        one_or_more(_name_or_record("player", SEAT_KEYS), "players"),
        "The players of a generated map; by default colours.",
        (),
    ),
    "player_flags": Key(
        names_for(values.NAME), "Keys that a map's players may set, each with its wording.", {}
    ),
    "style": Key(record("style", STYLE_KEYS), "How the tiles are dressed.", None),
    "joined_by": Key(
        values.one_of(["connection", "touch"]),
        "With touch, any touching pieces are joined, loose water too.",
        "connection",
    ),
    "parts": Key(REFERENCE, "The built-in game whose Python parts it uses.", None),
}
GAME = record("game", GAME_KEYS)
