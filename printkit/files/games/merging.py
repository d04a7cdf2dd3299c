"""Starting one set of keys from another, as `like` does."""

from dataclasses import replace

from printkit.files.nodes import Node


def merged(older: Node, newer: Node) -> Node:
    """Mappings merge key by key, at every depth. Anything else is replaced."""
    if not isinstance(older.value, dict) or not isinstance(newer.value, dict):
        return newer
    keys = dict(older.value)
    for name, node in newer.value.items():
        keys[name] = merged(keys[name], node) if name in keys else node
    return replace(newer, value=keys)
