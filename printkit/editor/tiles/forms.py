"""A game's description as the page needs it, to build its brushes, forms and menus."""

from printkit.art.tiles.palettes import PALETTES
from printkit.art.tiles.side_features.drawing import feature_styles
from printkit.art.tiles.side_features.shapes import Running
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.terrain.patch import SIZE
from printkit.editor.forms import form_of
from printkit.editor.requests import PageRequest, Routes
from printkit.editor.tiles.set_files import SHEET_KEYS
from printkit.editor.workspace import SUFFIXES, Workspace
from printkit.formats.plain import Plain
from printkit.formats.tiles.set_files import TILE_SET_KEYS
from printkit.formats.tiles.tiles import ANY_TILE_KEYS, hex_keys
from printkit.generate.request import needs_players, player_counts
from printkit.model import limits
from printkit.model.bundled import BUILT_IN_GAMES, DEFAULT_GAME, GAME_SOURCES
from printkit.model.games import WATER_TERRAIN, Game, Property
from printkit.model.hexes import DIRECTIONS, SIDES, in_words


def words(workspace: Workspace, request: PageRequest) -> Plain:
    return {
        "games": list(BUILT_IN_GAMES),
        "default_game": DEFAULT_GAME,
        "game_sources": GAME_SOURCES,
        "suffixes": SUFFIXES,
        "largest_file": limits.FILE_BYTES,
        "palettes": sorted(PALETTES),
        "set_form": form_of(TILE_SET_KEYS),
        "reading_form": form_of(SHEET_KEYS),
        "tile_form": form_of(ANY_TILE_KEYS),
        "most_hexes": limits.TILE_HEXES,
        "sides": {
            tops: [{"name": name, "called": in_words(name)} for name in names]
            for tops, names in SIDES.items()
        },
        "steps": DIRECTIONS,
    }


def game_json(game: Game) -> Plain:
    """Its type is Game in static/types.js. A game's names are never keys, since any will do."""
    looks = TileStyle(game, SIZE).looks
    styles = feature_styles(game)
    return {
        "name": game.name,
        "tops": game.tops,
        "terrains": [
            {"name": name, "colour": looks[name].band.colour} for name in game.tile_terrains
        ],
        "properties": [_property_json(each) for each in game.properties],
        "features": [each.name for each in game.features],
        "running": [
            each.name
            for each in game.features
            if isinstance(styles[each.name].look, Running) and not each.along_sides
        ],
        "groups": list(game.group),
        "hex_keys": list(hex_keys(game)),
        "hex_form": form_of(hex_keys(game)),
        "has_water": WATER_TERRAIN in game.terrain,
        "has_palettes": bool(game.style.palette.name or game.parts),
        "first_hexes": first_hexes(game),
        "modes": list(game.mode),
        "usual_move": game.usual_move,
        "units": [unit.name for unit in game.units],
        "players": list(player_counts(game)),
        "needs_players": needs_players(game),
        "names": [seat.name for seat in game.seats],
        "flags": [(flag.name, flag.called) for flag in game.barring_flags],
    }


def first_hexes(game: Game) -> list[list[int]]:
    """The places that a new tile starts with. An order hexagon needs a seam to stand on."""
    return [[0, 0], [1, 0]] if game.style.order_hexagon else [[0, 0]]


def _property_json(each: Property) -> Plain:
    return {
        "name": each.name,
        "type": each.type,
        "min": each.least,
        "max": each.most,
        "shown": each.shown,
        "is_stop": each.badge == "stop",
    }


ROUTES: Routes = {
    "GET /words": words,
}
