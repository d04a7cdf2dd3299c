"""Following a game's new names, or its new tops, through a tile set's keys.

The keys are plain data as they were typed, and needn't be valid. They are changed in place.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from printkit.documents.nodes import Node
from printkit.formats.tiles.sides import terrain_parts
from printkit.model.frozen import frozen
from printkit.model.hexes import SIDES, Tops, in_words
from printkit.model.names import column_name, fold
from printkit.model.problems import NOWHERE

Keys = dict[str, Any]
_SIDE = re.compile(
    r"\b(?:(north|south)[\s_-]*(east|west)|north|south|east|west|[ns][ew]?|[ew])\b", re.IGNORECASE
)


@frozen
class GameWords:
    """The names by which a set's keys are told apart, before the game changed."""

    tops: Tops
    terrains: Collection[str]
    features: Collection[str]


def rename_terrains(keys: Keys, new: Mapping[str, str], words: GameWords) -> None:
    """`new` has each new name under the old one, folded."""
    for each in _hexes(keys):
        _change_terrain(each, words, name=lambda old: new.get(fold(old), old))


def rename_token_terrains(keys: Keys, new: Mapping[str, str]) -> None:
    """Tokens may name a group of terrains too."""
    for supply in _supplies(keys).values():
        if isinstance(supply, dict) and (key := _spelling(supply, "terrain")):
            supply[key] = _each_text(supply[key], lambda old: new.get(fold(old), old))


def rename_hex_keys(keys: Keys, new: Mapping[str, str]) -> None:
    """Gives properties and side features their new names, on hexes and on tokens."""
    columns = {column_name(old): name for old, name in new.items()}
    for each in (*_hexes(keys), _supplies(keys)):
        _rename_keys(each, lambda key: columns.get(column_name(key), key))


def rename_backs(keys: Keys, new: Mapping[str, str]) -> None:
    """For the tiles that have a renamed tile on their backs."""
    for tile in _listed(keys, "tiles"):
        if key := _spelling(tile, "back"):
            tile[key] = _each_text(tile[key], lambda old: new.get(fold(old), old))


def rename_sides(keys: Keys, new: Tops, words: GameWords) -> None:
    """Names each side as the new tops do, so that every tile keeps its shape."""
    names = dict(zip(SIDES[words.tops], SIDES[new], strict=True))

    def renamed(found: re.Match[str]) -> str:
        word, side = found[0], _side_of(found)
        if names.get(side, side) == side:
            return word
        name = in_words(names[side]) if len(word) > 2 else names[side]
        return name.upper() if word.isupper() else name.capitalize() if word[0].isupper() else name

    _change_sides(keys, words, lambda text: _SIDE.sub(renamed, text))


def tops_named(keys: Keys, words: GameWords) -> Tops | None:
    """The only tops that have all the sides which the set names, if its names tell."""
    used: set[str] = set()

    def noted(text: str) -> str:
        used.update(map(_side_of, _SIDE.finditer(text)))
        return text

    _change_sides(keys, words, noted)
    fitting = [tops for tops, names in SIDES.items() if used <= set(names)]
    return fitting[0] if len(fitting) == 1 else None


def _side_of(found: re.Match[str]) -> str:
    """The short name of a side that is typed in any way."""
    word = found[0].lower()
    if found[1]:
        return (found[1][0] + found[2][0]).lower()
    return word[0] if len(word) > 2 else word


def _change_sides(keys: Keys, words: GameWords, change: Callable[[str], str]) -> None:
    for each in _hexes(keys):
        _change_terrain(each, words, sides=change)
        for key in each:
            if fold(key) in words.features:
                each[key] = _each_text(each[key], change)


def _change_terrain(
    keys: Keys,
    words: GameWords,
    name: Callable[[str], str] = str,
    sides: Callable[[str], str] = str,
) -> None:
    """Changes the names and the sides in a hex's terrain, in whichever form it is given."""
    key = _spelling(keys, "terrain")
    given = keys[key] if key else None
    if isinstance(given, dict):
        given.update({each: _each_text(own, sides) for each, own in given.items()})
        _rename_keys(given, name)
    elif key and isinstance(given, str) and given.strip():
        parts = terrain_parts(Node(given, NOWHERE), words.terrains)
        old = [(each, str(own.value).strip() if own else "") for each, own in parts]
        new = [(name(each), sides(own)) for each, own in old]
        if new != old:
            keys[key] = " / ".join(" ".join(part).strip() for part in new)


def _rename_keys(keys: Keys, name: Callable[[str], str]) -> None:
    renamed = {name(key): each for key, each in keys.items()}
    # Where the new key is there already, both values are kept, and the set then says so.
    if len(set(map(column_name, renamed))) == len(set(map(column_name, keys))):
        keys.clear()
        keys |= renamed


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, list):
        return [_each_text(each, change) for each in value]
    return change(value) if isinstance(value, str) else value


def _spelling(keys: Keys, wanted: str) -> str | None:
    return next((key for key in keys if fold(key) == wanted), None)


def _listed(keys: Keys, wanted: str) -> list[Keys]:
    found = keys.get(_spelling(keys, wanted) or wanted)
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


def _hexes(keys: Keys) -> Iterator[Keys]:
    return (each for tile in _listed(keys, "tiles") for each in _listed(tile, "hexes"))


def _supplies(keys: Keys) -> Keys:
    found = keys.get(_spelling(keys, "tokens") or "tokens")
    return found if isinstance(found, dict) else {}
