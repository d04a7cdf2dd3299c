"""A game's description as the page needs it, to build its brushes, forms and menus."""

from printkit.art.tiles.palettes import PALETTES
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.terrain.patch import SIZE
from printkit.editor.project import Project
from printkit.editor.requests import PageRequest
from printkit.files.games.stock import built_in_games
from printkit.files.plain import Plain
from printkit.generate.request import player_counts
from printkit.model.bundled import DEFAULT_GAME
from printkit.model.games import Game, Property


def words(project: Project, request: PageRequest) -> Plain:
    games = {name: game_json(game) for name, game in built_in_games().items()}
    return {"games": games, "default_game": DEFAULT_GAME, "palettes": sorted(PALETTES)}


def game_json(game: Game) -> Plain:
    looks = TileStyle(game, SIZE).looks
    heeded = {mode.barred_by for mode in game.moves}
    return {
        "terrains": {name: looks[name].band.colour for name in game.tile_terrains},
        "properties": [_property_json(each) for each in game.properties],
        "modes": list(game.mode),
        "usual_move": game.usual_move,
        "units": [unit.name for unit in game.units],
        "players": list(player_counts(game)),
        "names": [seat.name for seat in game.seats],
        "flags": {flag.name: flag.called for flag in game.player_flags if flag.name in heeded},
    }


def _property_json(each: Property) -> Plain:
    return {
        "name": each.name,
        "title": each.title,
        "type": each.type,
        "min": each.least,
        "shown": each.shown,
    }
