"""The tiles and tokens of a saved set, with their pictures, for the map's tray."""

from collections import Counter
from urllib.parse import urlencode

from printkit.art.tiles.tokens import TokenArtist
from printkit.documents import values
from printkit.documents.schema import Key
from printkit.editor.pictures import DRAWING, piece_pngs
from printkit.editor.requests import Declined, FileAnswer, PageRequest, Routes
from printkit.editor.tiles.drafts import has_a_shape
from printkit.editor.tiles.forms import game_json
from printkit.editor.tiles.previews import preview_version, shape_json, tile_preview
from printkit.editor.workspace import Workspace, digest_of
from printkit.formats.plain import Plain
from printkit.formats.tiles.reading import open_tile_set, set_of_file
from printkit.formats.tiles.set_files import SetFiles
from printkit.model.games import WATER_TERRAIN
from printkit.model.maps import Placement
from printkit.model.problems import Log, Place
from printkit.model.tiles import WATER, Tile, TileSet, Value
from printkit.rules.tokens import value_in_words

_TOKEN_PIXELS = 180
_SET = Key(values.TEXT, "The set's name.")


def _open(workspace: Workspace, name: str, log: Log) -> TileSet:
    """The saved set. A tile with a bad value stays in it, as long as it can still be drawn."""
    own = Log()
    with own.carrying_on():
        file = SetFiles(workspace.access, own).named(name, workspace.folder, Place())
        tile_set = set_of_file(file, workspace.access, own)
        codes = {each.code for each in own.problems if each.level == "error"}
        if codes <= {"bad-value", "unknown-key"} and all(map(has_a_shape, tile_set.tiles)):
            return tile_set
    return open_tile_set(name, workspace.folder, Place(), workspace.access, log)


def tray(workspace: Workspace, request: PageRequest) -> Plain:
    name = request.read(name=_SET)["name"]
    tile_set = _open(workspace, name, request.log)

    def entry(number: int, tile: Tile) -> Plain:
        version = preview_version(workspace, tile, tile_set)
        query = urlencode({"name": name, "tile": number, "version": version})
        return shape_json(tile, tile_set.game) | {
            "name": tile.name,
            "count": tile_set.water if tile is WATER else tile.count,
            "expansion": tile.expansion,
            "poses": [list(Placement(tile, (0, 0), turn).terrain) for turn in range(6)],
            "art": f"/api/art?{query}",
        }

    water, *tiles = (entry(n, tile) for n, tile in enumerate((WATER, *tile_set.tiles)))
    tokens = _tokens_json(workspace, name, tile_set)
    return {"game": game_json(tile_set.game), "water": water, "tiles": tiles, "tokens": tokens}


def _token_counts(tile_set: TileSet) -> Counter[tuple[str, Value]]:
    return Counter((each.name, value) for each in tile_set.tokens for value in each.values)


def _tokens_json(workspace: Workspace, name: str, tile_set: TileSet) -> list[Plain]:
    """Their type is TokenKind in static/map/types.js."""
    if not tile_set.tokens:
        return []
    # A tile's version covers all that a token takes from the game, such as its icons.
    shown = preview_version(workspace, WATER, tile_set), tile_set.tokens
    query = {"name": name, "version": digest_of(shown)}
    return [
        {
            "name": of,
            "value": value,
            "title": value_in_words(of, value),
            "count": count,
            "art": f"/api/token-art?{urlencode(query | {'token': str(number)})}",
        }
        for number, ((of, value), count) in enumerate(_token_counts(tile_set).items())
    ]


def token_art(workspace: Workspace, request: PageRequest) -> FileAnswer:
    given = request.read(
        name=_SET, token=Key(values.COUNT, "Its number."), version=Key(values.TEXT, "", "")
    )
    tile_set = _open(workspace, given["name"], request.log)
    kinds = list(_token_counts(tile_set))
    if given["token"] >= len(kinds):
        raise Declined("The set has no such token.", status=404)
    name, value = kinds[given["token"]]
    with DRAWING:
        artist = TokenArtist(tile_set, Log())
        png = piece_pngs([artist.piece(name, value)], _TOKEN_PIXELS / artist.diameter(name))[0]
    return FileAnswer(png, "image/png", lasting=True)


def art(workspace: Workspace, request: PageRequest) -> FileAnswer:
    given = request.read(
        name=_SET,
        tile=Key(values.COUNT, "Its number."),
        copy=Key(values.COUNT, "Which copy of it.", 0),
        version=Key(values.TEXT, "", ""),
    )
    tile_set = _open(workspace, given["name"], request.log)
    tiles = (WATER, *tile_set.tiles)
    lacks_water = given["tile"] == 0 and WATER_TERRAIN not in tile_set.game.terrain
    if given["tile"] >= len(tiles) or lacks_water:
        raise Declined("The set has no such tile.", status=404)
    png, _ = tile_preview(workspace, tiles[given["tile"]], tile_set, given["copy"])
    return FileAnswer(png, "image/png", lasting=True)


ROUTES: Routes = {
    "GET /set": tray,
    "GET /art": art,
    "GET /token-art": token_art,
}
