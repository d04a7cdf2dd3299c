"""The Game tab's forms, which are the game file's tables of keys."""

from collections.abc import Mapping

from printkit.art.icons import icons
from printkit.documents.schema import FileName, Key
from printkit.editor.project import Project
from printkit.editor.requests import PageRequest, Routes
from printkit.formats.game import keys
from printkit.formats.game.names import HEX_WORDS, SET_WORDS, TILE_WORDS
from printkit.formats.game.values import COLOUR
from printkit.formats.plain import Plain
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.rules.registry import PARTS

# These have pages of their own, or are not the user's to choose.
_ELSEWHERE = {"kind", "format", "terrains", "groups", "connects", "properties", "sides", "moves"}
_ELSEWHERE |= {"checks", "units", "players", "player_flags", "style"}
_TABLES = {
    "game": {name: key for name, key in keys.GAME_KEYS.items() if name not in _ELSEWHERE},
    "terrains": keys.TERRAIN_KEYS,
    "properties": keys.PROPERTY_KEYS,
    "sides": keys.FEATURE_KEYS,
    "moves": keys.MOVE_KEYS,
    "checks": keys.CHECK_KEYS,
    "units": keys.UNIT_KEYS,
    "players": keys.SEAT_KEYS,
    "style": keys.STYLE_KEYS,
}


def forms(project: Project, request: PageRequest) -> Plain:
    """Its type is Forms in static/game/types.js."""
    return {
        "tables": {part: _table(table) for part, table in _TABLES.items()},
        "help": {name: key.help for name, key in keys.GAME_KEYS.items()},
        "icons": list(icons()),
        "templates": list(BUILT_IN_TEMPLATES),
        "parts": list(PARTS),
        "columns": [*HEX_WORDS, *TILE_WORDS, *SET_WORDS],
    }


def _table(table: Mapping[str, Key]) -> list[Plain]:
    return [
        {
            "name": name,
            "help": key.help,
            "type": _type(key),
            "names_file": isinstance(key.kind.refers_to, FileName),
            "choices": key.kind.schema.get("enum", []),
            "usual": _usual(key.default),
        }
        for name, key in table.items()
    ]


def _type(key: Key) -> str:
    schema = key.kind.schema
    if key.kind is COLOUR:
        return "colour"
    if "enum" in schema:
        return "choice"
    if schema.get("type") == "boolean":
        return "flag"
    forms = {
        each.get("type") for each in schema.get("anyOf", ()) if isinstance(each.get("type"), str)
    }
    if "array" in forms:
        return "list"
    return "by value" if "object" in forms else "text"


def _usual(default: object) -> str:
    """The default as it would be typed, or blank if it is to have none."""
    if isinstance(default, bool):
        return "true" if default else "false"
    return str(default) if isinstance(default, str | int | float) else ""


ROUTES: Routes = {"GET /game/forms": forms}
