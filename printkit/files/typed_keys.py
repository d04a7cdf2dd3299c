"""A tile set's keys as they were typed, with every path in them fit for another folder."""

import re
from collections.abc import Callable, Container
from pathlib import Path
from typing import Any

from printkit.files.games.stock import BUILT_IN_GAMES
from printkit.files.reading import READING_KEYS
from printkit.files.set_files import BUILT_IN_SETS, TILE_SET_KEYS
from printkit.model.assets import Asset
from printkit.model.bundled import DEFAULT_GAME
from printkit.model.names import fold
from printkit.model.tiles import TileSet

Refer = Callable[[Asset], str]
# The tiles are written out, so how their spreadsheet was read no longer matters.
_LEFT_OUT = ("kind", "format", "name", "tiles", *READING_KEYS)


def typed_keys(tile_set: TileSet, refer: Refer) -> dict[str, Any]:
    """Only the keys that the file gives, so that the others are still inherited."""
    paths = _Paths(tile_set, refer)
    keys: dict[str, Any] = {key: value for key, value in tile_set.as_typed.items() if value != ""}
    if "rules" in keys:
        keys["rules"] = paths.rules(keys["rules"])
    elif not keys.get("include") and tile_set.game.name != DEFAULT_GAME:
        # A spreadsheet's terrains imply its game, but a YAML file's don't.
        keys["rules"] = tile_set.game.name
    if "include" in keys:
        keys["include"] = paths.sets(keys["include"])
    if "back" in keys:
        keys["back"] = paths.template(keys["back"], also=["plain"])
    kept = (key for key in TILE_SET_KEYS if key in keys and key not in _LEFT_OUT)
    return {key: retyped(keys[key]) for key in kept}


class _Paths:
    """Each method takes a value as typed, and gives it back with its paths referred to anew."""

    def __init__(self, tile_set: TileSet, refer: Refer) -> None:
        self._tile_set = tile_set
        self._refer = refer

    def file(self, name: str, built_ins: Container[str] = ()) -> str:
        if not name.strip() or fold(name) in built_ins:
            return name
        return self._refer(Asset(name.strip(), self._tile_set.place))

    def sets(self, names: str | list[str]) -> str | list[str]:
        if isinstance(names, str):
            return self.file(names, BUILT_IN_SETS)
        return [self.file(name, BUILT_IN_SETS) for name in names]

    def template(self, name: str, also: Container[str] = ()) -> str:
        # Imported late, to keep the check of a map quick.
        from printkit.files.templates import BUILT_IN_TEMPLATES

        return name if fold(name) in also else self.file(name, BUILT_IN_TEMPLATES)

    def icon(self, name: str) -> str:
        return self.file(name) if Path(name).suffix else name

    def rules(self, rules: str | dict[str, Any]) -> str | dict[str, Any]:
        if isinstance(rules, dict):
            return {key: self._of_game(key, value) for key, value in rules.items()}
        if fold(rules) in BUILT_IN_GAMES:
            return rules
        # The name may have been typed in a spreadsheet in another folder, so the game is asked.
        place = self._tile_set.game.place
        return self._refer(Asset(Path(place.file or "").name, place))

    def _of_game(self, key: str, value: Any) -> Any:
        if key == "like":
            return self.file(value, BUILT_IN_GAMES)
        return self._records(value) if key in ("terrains", "properties", "sides") else value

    def _records(self, named: Any) -> Any:
        """Records under their names: a mapping, a list of mappings and names, or one name."""
        if isinstance(named, list):
            return [self._records(each) for each in named]
        if isinstance(named, dict):
            return {name: self._record(each) for name, each in named.items()}
        return named

    def _record(self, keys: Any) -> Any:
        if not isinstance(keys, dict):
            return keys
        ways: dict[str, Callable[[str], str]] = {
            "image": self.file,
            "template": self.template,
            "icon": self.icon,
        }
        return {key: ways[key](value) if key in ways else value for key, value in keys.items()}


def retyped(value: Any) -> Any:
    """Numbers and flags that read back letter for letter, so that they're written unquoted."""
    if isinstance(value, dict):
        return {key: retyped(each) for key, each in value.items()}
    if isinstance(value, list):
        return [retyped(each) for each in value]
    if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", value):
        return int(value)
    return {"true": True, "false": False}.get(value, value)
