"""How a game or a move inherits the keys of another through `like`."""

from dataclasses import replace

from printkit.documents.nodes import Node
from printkit.formats.game.values import as_mapping
from printkit.model.problems import BadValue, Log

# The keys whose entries may be listed by name alone, and are mappings all the same.
_NAMED = ("terrains", "properties", "sides", "moves")


def merged(older: Node, newer: Node) -> Node:
    """Mappings merge key by key, at every depth. Anything else is replaced."""
    if not isinstance(older.value, dict) or not isinstance(newer.value, dict):
        return newer
    keys = dict(older.value)
    for name, node in newer.value.items():
        keys[name] = merged(keys[name], node) if name in keys else node
    return replace(newer, value=keys)


def with_mappings(game: Node, log: Log) -> Node:
    """A game's keys, with `terrains: [lava, ice]` and its like written out as mappings."""
    if not isinstance(game.value, dict):
        return game
    keys = dict(game.value)
    for name in _NAMED:
        if name in keys and not keys[name].blank:
            try:
                keys[name] = as_mapping(keys[name], log)
            except BadValue:
                continue  # it is reported, with its place, when the key is read
    return replace(game, value=keys)


def merged_games(older: Node, newer: Node) -> Node:
    """As `merged`, except that the newer game's checks are added to the older one's."""
    # A heading with nothing under it yet takes nothing away.
    given = {name: node for name, node in newer.as_dict.items() if not node.blank}
    if "checks" in given and "checks" in older.as_dict:
        checks = [*_entries(older.as_dict["checks"]), *_entries(given["checks"])]
        given["checks"] = replace(given["checks"], value=checks)
    return merged(older, replace(newer, value=given))


def _entries(node: Node) -> list[Node]:
    return [] if node.blank else node.as_list
