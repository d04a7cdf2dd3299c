"""The names in a game file: looking up those that it uses, and refusing those that are taken."""

import re
from collections.abc import Collection, Iterable, Mapping

from printkit.documents.nodes import Node
from printkit.documents.schema import Fields
from printkit.model.assets import Reference
from printkit.model.games import Terrains
from printkit.model.names import column_name, fold, quoted, suggestion
from printkit.model.problems import Log, Place, unknown_name

ANY = "any"
# Properties and side features are keys of a hex and columns of a spreadsheet, beside these.
HEX_WORDS = ("at", "terrain", "label", "image", "q", "r")
TILE_WORDS = ("tile", "name", "hexes", "expansion", "count", "palette", "tile image")
SET_WORDS = ("rules", "hex size", "water")
_PLAYER_WORDS = ("name", "base")


def known_names(
    what: str, given: Iterable[Reference | None], choices: Collection[str], log: Log
) -> list[str]:
    """Those of the names that are among the choices. Each other one is logged."""
    found = []
    for name, place in filter(None, given):
        if name in choices:
            found.append(name)
            continue
        remedy = suggestion(name, choices) if choices else f"Give the game that {what}."
        code = f"unknown-{what.split()[-1]}"
        fault = f"The game has no {what} {quoted(name)}."
        log.add(*unknown_name(code, fault, remedy, place, name).problems)
    return found


def known_name(what: str, given: Reference | None, choices: Collection[str], log: Log) -> str:
    """The name, or blank if none is given. An unknown one is logged, and counts as none."""
    return "".join(known_names(what, [given], choices, log))


class TerrainWords:
    """Wherever a game wants terrains, it takes a terrain, a group, `any`, or a list of those."""

    def __init__(
        self, terrains: Iterable[str], groups: Mapping[str, Iterable[Reference]], log: Log
    ) -> None:
        self._log = log
        self.all = frozenset(terrains := list(terrains))
        self._meanings = {name: frozenset([name]) for name in terrains} | {ANY: self.all}
        # Every group is read before any is a word, since groups don't nest.
        self.groups = {name: self._group(members, groups) for name, members in groups.items()}
        self._meanings = self.groups | self._meanings

    def _group(self, members: Iterable[Reference], groups: Collection[str]) -> Terrains:
        plain = []
        for name, place in members:
            if name in groups and name not in self.all:
                fault = f"{quoted(name)} is a group, and a group can't hold another."
                self._log.unusable("bad-value", fault, "List its terrains instead.", place)
            else:
                plain.append(Reference(name, place))
        return self.terrains(plain)

    def terrains(self, given: Iterable[Reference]) -> Terrains:
        names = known_names("terrain", given, self._meanings, self._log)
        return frozenset(terrain for name in names for terrain in self._meanings[name])


def mode_key(name: str) -> str:
    """Modes match whether their words are parted by spaces, hyphens or underscores."""
    return re.sub("[ _]", "-", fold(name))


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
