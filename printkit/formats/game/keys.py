"""The keys of a game file."""

from dataclasses import replace
from typing import Any, get_args

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import (
    UNREAD,
    Key,
    Kind,
    Name,
    essential,
    keyed_by,
    list_of,
    names_for,
    naming_a_file,
    offered,
    one_or_more,
    record,
)
from printkit.formats.assets import ASSET, ICON_FILE, TEMPLATE_FILE
from printkit.formats.game.values import (
    COLOUR,
    COST,
    COST_OR_ZERO,
    LANDMARK,
    LOOK,
    PALETTE,
    REFERENCE,
    SIDE_LOOK,
    TERRAIN,
    TERRAIN_COLOUR,
    WORD,
    WORTH,
    name_from,
    named_records,
)
from printkit.model.bundled import BUILT_IN_GAMES
from printkit.model.games import PLAYER_COLOURS, UNNAMED, Halt, Style
from printkit.model.hexes import SIDES
from printkit.model.look_names import HOME_NAMES
from printkit.model.problems import BadValue, Log
from printkit.rules.registry import PARTS

SECTIONS = ("moves", "checks")  # the keys that the editor shows as text, and not as forms
_GAMES = {name: name.capitalize() for name in BUILT_IN_GAMES}
GAME_FILE = offered(naming_a_file(ASSET, unless=lambda name: name in _GAMES), "game", _GAMES)
_TERRAINS = one_or_more(TERRAIN, "terrains")
_FEATURE = name_from("sides")
_MOVE = name_from("moves")
_AMOUNT = values.number(-9999, 9999)


def _name_or_record(what: str, keys: dict[str, Key]) -> Kind:
    """A record, or just its name."""
    full = record(what, keys)

    def read(node: Node, log: Log) -> Any:
        is_name = isinstance(node.value, str)
        return full.read(Node({"name": node}, node.place) if is_name else node, log)

    return replace(full, read=read, schema={"anyOf": [values.NAME.schema, full.schema]})


def _pairs(node: Node, log: Log) -> Any:
    """`any` is every pair, and one pair will do for a list of them."""
    if (
        isinstance(node.value, list)
        and len(node.value) == 1
        and isinstance(node.value[0].value, str)
    ):
        node = node.value[0]
    if isinstance(node.value, str):
        if WORD.read(node, log) != "any":
            remedy = "Write it as [[sand, grass]], or as any, or as [] for no pair."
            raise BadValue("This must be a list of pairs.", remedy)
        return None
    if isinstance(node.value, list) and any(isinstance(each.value, str) for each in node.value):
        return (_PAIR.read(node, log),)
    return _PAIRS.read(node, log)


def _worths(node: Node, log: Log) -> Any:
    return (_BY_VALUE if isinstance(node.value, dict) else WORTH).read(node, log)


_BY_VALUE = keyed_by(WORTH, "{6: 5, 8: 5}")
_WORTHS = Kind(_worths, {"anyOf": [WORTH.schema, _BY_VALUE.schema]}, control="worths")
_PAIR = values.pair(_TERRAINS, "[sand, grass]")
_PAIRS = list_of(_PAIR, "connects")
_CONNECTS = Kind(_pairs, {"anyOf": [{"const": "any"}, _PAIRS.schema, _PAIR.schema]}, items=_PAIR)

_FORMERLY = Key(
    one_or_more(WORD, "formerly"),
    "Its earlier names. It keeps the look of the first, and a spreadsheet may still use any.",
    (),
    label="Earlier names",
)
_SHOWN = offered(
    values.one_of(["nonzero", "given", "always"]),
    choices={"nonzero": "Unless it is 0", "given": "Wherever it is given"},
)

TERRAIN_KEYS = {
    "look": Key(
        LOOK, "How it is painted; by default as its name suggests.", UNNAMED, is_common=True
    ),
    "colour": Key(TERRAIN_COLOUR, "Its colour; by default that of its look.", "", is_common=True),
    "image": Key(
        ASSET, "A picture to print in place of a look.", None, label="Own picture", is_common=True
    ),
    "template": Key(TEMPLATE_FILE, "A card template to print in place of a look.", None),
    "worth": Key(WORTH, "What a hex of it counts for in fairness.", 0),
    "called": Key(
        values.NAME, "What messages call it, if not by its name.", "", label="Called in messages"
    ),
    "loose": Key(
        values.FLAG,
        "Whether it comes only as loose hexes, as water may.",
        False,
        label="Only as loose hexes",
    ),
    "must_match": Key(
        values.FLAG,
        "Whether a side that shows it must meet the same terrain on the next tile.",
        False,
        is_common=True,
    ),
    "formerly": _FORMERLY,
}
PROPERTY_KEYS = {
    "type": Key(
        offered(values.one_of(["number", "flag", "text"]), choices={"flag": "Yes or no"}),
        "What kind of value it has.",
        "number",
        is_common=True,
    ),
    "badge": Key(
        values.one_of(["icon", "token", "stop", "none"]),
        "An icon near the rim, a token in the middle, a stop that track runs into, or none.",
        "icon",
        is_common=True,
    ),
    "icon": Key(ICON_FILE, "A built-in icon's name, or a picture.", None, is_common=True),
    "colour": Key(COLOUR, "The colour of its badge or token.", "", is_common=True),
    "highlight": Key(
        one_or_more(UNREAD, "highlight"), "Values that stand out in print.", (), is_common=True
    ),
    "shown": Key(
        _SHOWN,
        "Which hexes get its badge. A 0 counts as given, but a blank does not.",
        "nonzero",
    ),
    "worth": Key(_WORTHS, "What one of it counts for in fairness, or what each value does.", 0),
    "counts_as": Key(
        name_from("properties"), "Another property that it adds to in fairness.", None
    ),
    "min": Key(_AMOUNT, "The least that a hex may have.", -9999, label="Least"),
    "max": Key(_AMOUNT, "The most that a hex may have.", 9999, label="Most"),
    "title": Key(values.NAME, "Its label in the editor, if not its name.", "", label="Label"),
    "columns": Key(
        one_or_more(WORD, "columns"),
        "Its other headings in a spreadsheet.",
        (),
        label="Other headings",
    ),
    "landmark": Key(LANDMARK, "Scenery that stands on a hex for each one of it.", UNNAMED),
    "formerly": _FORMERLY,
}
FEATURE_KEYS = {
    "look": Key(
        SIDE_LOOK, "How it is drawn; by default as its name suggests.", UNNAMED, is_common=True
    ),
    "colour": Key(
        COLOUR, "Its colour; by default that of its look or its name.", "", is_common=True
    ),
    "must_match": Key(
        values.FLAG, "Whether it must carry on in the next hex.", False, is_common=True
    ),
    "connects": Key(
        values.FLAG,
        "Whether it connects two tiles where both have it.",
        False,
        label="Connects tiles",
        is_common=True,
    ),
    "along_sides": Key(
        offered(values.FLAG, "choice", {"false": "From side to side", "true": "Along sides"}),
        "Whether it lies between hexes, as a wargame's river does. By default it does if moves"
        " only pay tolls for it.",
        None,
        label="How it lies",
        blank="As its look and moves suggest",
        is_common=True,
    ),
    "formerly": _FORMERLY,
}
MOVE_KEYS = {
    "enter": Key(
        essential(_TERRAINS), "The terrains that a step may go onto; by default any.", None
    ),
    "stop": Key(essential(_TERRAINS), "Where it may end; by default wherever it may go.", None),
    "start": Key(essential(_TERRAINS), "Where it may start; by default where it may end.", None),
    "costs": Key(
        keyed_by(COST, "{forest: 2}", Name(("terrains", "groups"))),
        "The cost of a step onto each terrain or group; by default 1.",
        (),
    ),
    "by": Key(
        keyed_by(COST, "{road: 0.5}", Name(("sides",))),
        "The whole cost of a step that follows each side feature.",
        (),
    ),
    "tolls": Key(
        keyed_by(COST_OR_ZERO, "{river: 1}", Name(("sides",))),
        "What each side feature adds to any other step across it.",
        (),
    ),
    "steps": Key(COST_OR_ZERO, "The most that the costs may add up to.", None),
    "crossings": Key(values.number(0, 99), "The most steps from one tile onto another.", None),
    "across": Key(
        values.one_of(["connection", "touch"]), "What a step onto another tile needs.", "connection"
    ),
    "along": Key(
        essential(one_or_more(_FEATURE, "along")),
        "Side features, one of which every step follows.",
        (),
    ),
    "not_across": Key(
        one_or_more(_FEATURE, "not_across"), "Side features that no step passes.", ()
    ),
    "halted_by": Key(
        one_or_more(values.one_of(get_args(Halt)), "halted_by"),
        "What lets the move end on a hex, but not pass it.",
        (),
    ),
    "like": Key(essential(_MOVE), "Another move, whose keys this one starts from.", None),
    "who": Key(values.NAME, "What messages call the mover.", ""),
    "hops": Key(_TERRAINS, "A terrain of which one crossing may pass over one hex.", ()),
    "only_tagged": Key(REFERENCE, "The tag that enemy units need to halt it.", None),
    "except_on": Key(_TERRAINS, "Where enemy units never halt it.", ()),
    "barred_by": Key(
        name_from("player_flags"), "A player flag that closes that player's bases to it.", None
    ),
    "lost_to": Key(REFERENCE, "The tag of enemy units that destroy it where it ends.", None),
    "loss": Key(values.NAME, "What to say when it is destroyed.", "It is destroyed there."),
    "rides": Key(values.FLAG, "Whether it may go aboard the player's ship.", False),
    "escorted": Key(values.FLAG, "Whether it enters a hostile hex only to join others.", False),
}
# Hexes are chosen by terrain, properties and side features. Half a choice would be another check.
_CHOICE = Kind(
    UNREAD.read,
    {"type": "object"},
    under=lambda key: essential(_TERRAINS if key == "terrain" else UNREAD),
    keys_refer_to=Name(("properties", "sides")),
    is_essential=True,
)
CHECK_KEYS = {
    "reachable": Key(
        essential(one_or_more(_MOVE, "reachable")), "Moves that must lead everywhere.", None
    ),
    "among": Key(
        essential(_TERRAINS), "The terrains that they must lead between; by default any.", None
    ),
    "apart": Key(_CHOICE, "Hexes of which no two may touch.", None),
    "same": Key(
        essential(name_from("properties")),
        "A property, or terrain: only hexes that are alike in it must be apart.",
        None,
    ),
    "each": Key(_CHOICE, "Hexes that each need a certain neighbour.", None),
    "touches": Key(_CHOICE, "What that neighbour must be.", None),
    "joined": Key(_CHOICE, "Hexes that must make one touching group.", None),
    "outside": Key(_CHOICE, "Hexes that must each face the bare table.", None),
    "inside": Key(_CHOICE, "Hexes that may not face the bare table.", None),
    "side": Key(essential(_FEATURE), "A side feature that must face certain hexes.", None),
    "faces": Key(_CHOICE, "The hexes that it must face.", None),
    "network": Key(essential(_FEATURE), "A side feature that must be all in one piece.", None),
    "corners": Key(
        essential(name_from("properties")), "A property whose worth is added up at corners.", None
    ),
    "most": Key(WORTH, "The most that the hexes round a corner may be worth.", None),
    "bases_on": Key(essential(_TERRAINS), "The terrains that a base may be on.", None),
    "level": Key(values.one_of(["error", "warning"]), "What breaking it counts as.", "error"),
    "message": Key(values.NAME, "What to say when it is broken.", ""),
}
UNIT_KEYS = {
    "name": Key(values.NAME, "What a map's forces call it."),
    "moves": Key(_MOVE, "The move that it makes.", None, label="Move"),
    "tags": Key(one_or_more(WORD, "tags"), "Words by which moves tell units apart.", ()),
    "icon": Key(offered(WORD, "icon"), "The built-in icon that shows it on a map.", ""),
}
SEAT_KEYS = {
    "name": Key(values.NAME, "The player's usual name."),
    "colour": Key(
        values.one_of(PLAYER_COLOURS), "The player's colour on a map, if not the name itself.", ""
    ),
    "home": Key(values.one_of(HOME_NAMES), "The buildings on the player's home hex.", ""),
}
_PLAIN = Style()
STYLE_KEYS = {
    "names": Key(
        values.FLAG,
        "Whether tiles show their names, and which way is up.",
        True,
        label="Print names",
    ),
    "labels": Key(
        values.FLAG, "Whether hexes show their numbers and terrains.", True, label="Print labels"
    ),
    "border": Key(
        values.one_of(["double", "single", "none"]), "The line round each tile.", _PLAIN.border
    ),
    "font": Key(values.one_of(["fantasy", "sci-fi", "sans"]), "The names' font.", _PLAIN.font),
    "name_size": Key(
        values.length(6.5, 30, "pt"), "The names' size on hexes of 75 mm.", _PLAIN.name_size
    ),
    "large_names": Key(values.FLAG, "Whether names are enlarged, to read across a table.", False),
    "palette": Key(PALETTE, "The palette of a tile that names none, or any.", UNNAMED),
    "back": Key(values.one_of(["cloth", "night"]), "The pattern of the backs.", _PLAIN.back),
    "order_hexagon": Key(values.FLAG, "Whether each tile has a place for order tokens.", False),
    "ramps": Key(
        offered(values.pair(TERRAIN, "[upper, lower]"), "ramps"),
        "Two terrains that ramps join in a tile.",
        (),
    ),
}
GAME_KEYS = {
    **values.header("game"),
    "name": Key(values.NAME, "What messages call the game; by default the file's name.", ""),
    "credit": Key(values.NAME, "A line for the footer of its sheets, such as its author.", ""),
    "like": Key(
        GAME_FILE, "A built-in game or a game file to start from.", None, label="Starts from"
    ),
    "tops": Key(values.one_of(SIDES), "The shape of a hex's top.", "pointed"),
    "terrains": Key(named_records(record("terrain", TERRAIN_KEYS)), "The kinds of hex."),
    "groups": Key(
        names_for(_TERRAINS, "{open: [sand, grass]}"),
        "Names that each stand for several terrains.",
        {},
    ),
    "connects": Key(_CONNECTS, "The pairs of terrains that connect two tiles, or any.", None),
    "properties": Key(
        named_records(record("property", PROPERTY_KEYS)), "What else a hex may have.", {}
    ),
    "sides": Key(
        named_records(record("side feature", FEATURE_KEYS)), "What a hex's sides may have.", {}
    ),
    "moves": Key(named_records(record("move", MOVE_KEYS)), "The ways to move.", {}),
    "checks": Key(
        one_or_more(record("check", CHECK_KEYS), "checks"), "What else a map must meet.", ()
    ),
    "usual_move": Key(_MOVE, "The move meant if none is named; by default the first.", None),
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
        names_for(values.NAME, "{shield: force shield}"),
        "Keys that a map's players may set, each with its wording.",
        {},
    ),
    "style": Key(record("style", STYLE_KEYS), "The tiles' border, lettering and back.", None),
    "joined_by": Key(
        values.one_of(["connection", "touch"]),
        "What joins two pieces. With touch, loose water counts as a piece.",
        "connection",
    ),
    "parts": Key(
        offered(REFERENCE, "choice", {name: _GAMES[name] for name in PARTS}),
        "The built-in game whose special checks and generator it uses.",
        None,
        label="Built-in rules",
    ),
}
GAME = record("game", GAME_KEYS)
