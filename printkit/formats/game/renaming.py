"""Following a name through a game's text when it is changed or taken away.

Where a name is used, and what can't do without it, is declared with each key in keys.py.
"""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from printkit.documents.edit.writing import content_of, with_entry_removed, with_replacements
from printkit.documents.references import Use, uses_in
from printkit.documents.schema import Name
from printkit.formats.game.keys import GAME, SECTIONS
from printkit.model.names import fold

# The keys of a game that define names which other keys use.
PARTS = ("terrains", "groups", "properties", "sides", "moves", "player_flags")
_NO_FILE = Path("the game")


def renamed(text: str, part: str, old: str, new: str) -> str:
    """The text with every use of that terrain, property or the like under its new name."""
    uses = _uses(text, part, old)
    values = {use.path: new for use in uses if not use.is_key}
    keys = {use.path: new for use in uses if use.is_key}
    return with_replacements(text, _NO_FILE, values, keys)


def without(text: str, part: str, name: str, inherited_moves: Collection[str] = ()) -> str:
    """The text with no use of the name. A line of a move or a check that goes becomes a comment."""
    moves = _moves(text)
    while uses := _uses(text, part, name):
        path = uses[0].dependent
        key = fold(str(path[0]))
        if key == "groups" and len(path) == 2:
            # An empty group is still a word that the rest of the game may use.
            text = with_replacements(text, _NO_FILE, {path: []})
        else:
            text = with_entry_removed(text, _NO_FILE, path, as_comment=key in SECTIONS)
    for move in sorted(moves - _moves(text) - set(inherited_moves)):
        text = without(text, "moves", move, inherited_moves)
    return text


def _uses(text: str, part: str, name: str) -> list[Use]:
    return [
        use
        for use in uses_in(content_of(text, _NO_FILE), GAME)
        if isinstance(use.refers_to, Name)
        and part in use.refers_to.defined_under
        and fold(use.text) == fold(name)
    ]


def _moves(text: str) -> set[str]:
    keys = {fold(key): value for key, value in content_of(text, _NO_FILE).items()}
    return set(_names(keys.get("moves", "")))


def _names(entries: Any) -> list[str]:
    """Named records may be a mapping, a name alone, or a list of either."""
    if isinstance(entries, list):
        return [name for each in entries for name in _names(each)]
    return [fold(name) for name in (entries if isinstance(entries, dict) else [entries]) if name]
