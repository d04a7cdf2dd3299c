"""Refusing the names in a game file that already mean something else."""

from collections.abc import Mapping

from printkit.documents.nodes import Node
from printkit.documents.schema import Fields
from printkit.formats.game.moves import mode_key
from printkit.formats.game.vocabulary import ANY
from printkit.model.cards import column_name
from printkit.model.names import quoted
from printkit.model.problems import Log, Place

# Properties and side features are keys of a hex and columns of a spreadsheet, beside these.
HEX_WORDS = ("at", "terrain", "label", "image", "q", "r")
TILE_WORDS = ("tile", "name", "hexes", "expansion", "count", "palette", "tile image")
SET_WORDS = ("rules", "hex size", "water")
_PLAYER_WORDS = ("name", "base")


def refuse_taken_names(fields: Fields, log: Log) -> None:
    terrain_words = {ANY: "the word for every terrain"}
    _claim("terrain", _places(fields, "terrains"), terrain_words, log)
    _claim("group", _places(fields, "groups"), terrain_words, log)
    columns = dict.fromkeys([*HEX_WORDS, *TILE_WORDS, *SET_WORDS], "a key or column of tile sets")
    for what, key in (("property", "properties"), ("side feature", "sides")):
        # "Gold_mine" and "gold mine" would be one column.
        for name, place in _places(fields, key).items():
            _claim(what, {column_name(name): place}, columns, log)
    moves = {ANY: "the word for every move"}
    for name, place in _places(fields, "moves").items():
        _claim("move", {mode_key(name): place}, moves, log)
    player_keys = dict.fromkeys(_PLAYER_WORDS, "a key of a map's players")
    _claim("player flag", _places(fields, "player_flags"), player_keys, log)


def _places(fields: Fields, key: str) -> dict[str, Place]:
    """Where each name under the key stands."""
    node = fields.nodes.get(key)
    entries: Mapping[str, Node] = node.value if node and isinstance(node.value, dict) else {}
    return {name: each.key_place or each.place for name, each in entries.items()}


def _claim(what: str, names: Mapping[str, Place], taken: dict[str, str], log: Log) -> None:
    """Adds the names to those that are taken, each with what has it."""
    for name, place in names.items():
        if not name:
            log.unusable("bad-name", f"This {what} has no name.", "Give it one.", place)
        elif name in taken:
            fault = f"A {what} can't be called {quoted(name)}: that is already {taken[name]}."
            log.unusable("name-taken", fault, "Choose another name.", place)
        taken.setdefault(name, f"a {what}")
