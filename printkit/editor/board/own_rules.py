"""Changing the game that is written in a board: adding, renaming and removing its names.

The keys are plain data as they were typed. They are changed in place.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from printkit.documents.edit.writing import content_of, new_yaml
from printkit.editor.board.renaming import follow_renames
from printkit.editor.files.new_names import Rename
from printkit.editor.requests import ANOTHER_NAME, Declined
from printkit.formats.board.typed_board import listed
from printkit.formats.game.renaming import renamed, without
from printkit.formats.plain import Plain
from printkit.formats.tiles.renaming import GameWords
from printkit.model.games import Game
from printkit.model.look_names import BLANK_LOOK, hint_in
from printkit.model.names import fold, quoted


def implied_rules(game: Game) -> Plain:
    """The game that a board's hexes imply, written out so that it can be changed."""
    parts = {
        "terrains": list(game.terrain),
        "properties": {
            each.name: {"type": each.type} | ({"badge": each.badge} if each.badge else {})
            for each in game.properties
        },
        "sides": [each.name for each in game.features],
    }
    return {"tops": game.tops} | {key: names for key, names in parts.items() if names}


def declare(rules: Plain, part: str, name: str, **keys: str) -> None:
    """Adds the name if it is new, and gives it those keys."""
    entries = _entries(rules, part)
    spelt = next((each for each in entries if fold(each) == fold(name)), name)
    if keys or spelt not in entries:
        _put(rules, part, entries | {spelt: (entries.get(spelt) or {}) | keys})


def rename(keys: Plain, change: Rename, words: GameWords, keeps_look: bool = True) -> None:
    """The new name takes the old one's place, since the order has a say in the colours."""
    rules, part, new = keys["rules"], change.part, change.new
    old = _own_name(rules, part, change.old)
    if new in map(fold, _entries(rules, part)):
        raise Declined(f"The board has {quoted(new)} already.", ANOTHER_NAME)
    _rewrite(rules, lambda text: renamed(text, part, old, new))
    entries = {new if n == old else n: each for n, each in _entries(rules, part).items()}
    own = dict(entries[new]) if isinstance(entries[new], dict) else {}
    first = (listed(own.pop("formerly", None)) or [old])[0]
    entries[new] = own | ({"formerly": first} if keeps_look and fold(first) != new else {})
    _put(rules, part, entries)
    follow_renames(keys, [change], words)


def remove(keys: Plain, change: Rename, words: GameWords) -> None:
    """Whatever still has a terrain gets the new one, and the sign that stood for it goes."""
    rules, part = keys["rules"], change.part
    old = _own_name(rules, part, change.old)
    _rewrite(rules, lambda text: without(text, part, old))
    _put(rules, part, {name: each for name, each in _entries(rules, part).items() if name != old})
    if part == "terrains":
        if isinstance(legend := keys.get("legend"), dict):
            # A sign stays in the rows where a hex's entry gives it another terrain.
            rows = str(keys.get("rows"))
            keys["legend"] = {
                sign: each
                for sign, each in legend.items()
                if _plain(each) != change.old or sign in rows
            }
        follow_renames(keys, [change], words)


def set_legend(keys: Plain, legend: Plain, words: GameWords) -> None:
    """A name that is new to the board becomes a terrain, in place of one that lost its sign."""
    before = keys["legend"] if isinstance(keys.get("legend"), dict) else {}
    keys["legend"] = legend
    known, meant = {*words.terrains, BLANK_LOOK, ""}, set(map(_plain, legend.values()))
    for sign, new in [(sign, _plain(each)) for sign, each in legend.items()]:
        if new in known:
            continue
        known.add(new)
        old, hint = _plain(before.get(sign)), hint_in(new)
        if old not in meant and old in map(fold, _entries(keys["rules"], "terrains")):
            # Whoever types desert over woods wants a desert.
            rename(keys, Rename("terrains", old, new), words, not (hint.look or hint.colour))
        else:
            declare(keys["rules"], "terrains", new)


def _plain(meaning: object) -> str:
    """The terrain of a sign that stands for just one, and nothing more."""
    return fold(meaning) if isinstance(meaning, str) and "/" not in meaning else ""


def _own_name(rules: Plain, part: str, name: str) -> str:
    """The name as it is spelt there."""
    for each in _entries(rules, part):
        if fold(each) == name:
            return each
    fault = f"{quoted(name)} is not one of this board's own."
    raise Declined(fault, "Change it in the game that it comes from.")


def _rewrite(rules: Plain, change: Callable[[str], str]) -> None:
    """The uses of a name, in moves and the like, are found in a game's text."""
    text = new_yaml(rules)
    if (changed := change(text)) != text:
        rules.clear()
        rules |= content_of(changed, Path("the game"))


def _key(rules: Plain, part: str) -> str:
    return next((key for key in rules if fold(key) == part), part)


def _entries(rules: Plain, part: str) -> dict[str, Any]:
    """They may be given as a mapping, a name alone, or a list of either."""
    given = listed(rules.get(_key(rules, part)))
    mappings = (each if isinstance(each, dict) else {str(each): {}} for each in given)
    return {name: own for each in mappings for name, own in each.items()}


def _put(rules: Plain, part: str, entries: dict[str, Any]) -> None:
    """A mapping stays a mapping, and a list a list."""
    key = _key(rules, part)
    if not entries:
        rules.pop(key, None)
    elif isinstance(rules.get(key), dict):
        rules[key] = entries
    else:
        rules[key] = [{name: own} if own else name for name, own in entries.items()]
