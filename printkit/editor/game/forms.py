"""The Game tab's forms, which are the game file's tables of keys."""

from printkit.art.icons import icons
from printkit.editor.forms import form_of
from printkit.editor.requests import PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.game import keys
from printkit.formats.game.names import HEX_WORDS, SET_WORDS, TILE_WORDS
from printkit.formats.plain import Plain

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


def forms(workspace: Workspace, request: PageRequest) -> Plain:
    """Its type is Forms in static/game/types.js."""
    return {
        "tables": {part: form_of(table) for part, table in _TABLES.items()},
        "help": {name: key.help for name, key in keys.GAME_KEYS.items()},
        "icons": list(icons()),
        "columns": [*HEX_WORDS, *TILE_WORDS, *SET_WORDS],
    }


ROUTES: Routes = {"GET /game/forms": forms}
