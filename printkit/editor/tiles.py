"""A set's tiles for the map's tray, and the printed look of the tile being drawn."""

import hashlib
from dataclasses import replace
from urllib.parse import urlencode

from printkit.art import lattice
from printkit.art.icons import icons
from printkit.art.tiles.artist import TileArtist
from printkit.art.tiles.style import TileStyle
from printkit.editor.games import game_json
from printkit.editor.pictures import DRAWING, box_json, data_address, piece_pngs
from printkit.editor.problems import problems_json
from printkit.editor.project import Project, TileLook
from printkit.editor.requests import DOCUMENT, Declined, FileAnswer, PageRequest
from printkit.files import values
from printkit.files.plain import Plain
from printkit.files.schema import Key
from printkit.files.tile_sets import open_tile_set
from printkit.model.maps import Placement
from printkit.model.problems import NOWHERE, Log, Place
from printkit.model.tiles import WATER, Tile, TileSet
from printkit.rules.tile_sets import departures
from printkit.scene.items import Page, put
from printkit.scene.paths import from_geometry
from printkit.write.svg import path_data, svg_bytes

_HEX = 100.0  # on the page's grid
_PIXELS = 400  # across a hex
_SET = Key(values.TEXT, "The set's name.")


def _open(project: Project, name: str, log: Log) -> TileSet:
    return open_tile_set(name, project.folder, Place(), project.access, log)


def _appearance(project: Project, tile: Tile, tile_set: TileSet) -> tuple[Tile, TileStyle, str]:
    """All that a tile's look depends on. A user's picture can change while its name doesn't."""
    has_pictures = tile.image or any(each.image for each in tile.hexes)
    return tile, TileStyle.of(tile_set), project.stamp() if has_pictures else ""


def _look(project: Project, tile: Tile, tile_set: TileSet) -> TileLook:
    # Neither its line in the file nor its count shows, so a change to those needs no new drawing.
    tile = replace(tile, place=NOWHERE, count=1)
    appearance = _appearance(project, tile, tile_set)
    return project.tile_looks.recall(appearance, lambda: _draw(tile, tile_set))


def _draw(tile: Tile, tile_set: TileSet) -> TileLook:
    own = Log()
    with DRAWING:
        piece = TileArtist(tile_set, own).front(tile)
        return piece_pngs([piece], _PIXELS / tile_set.hex_size)[0], own.problems


def _shape(tile: Tile) -> Plain:
    outline = lattice.outline(tile.terrain, _HEX)
    return {"box": box_json(outline.bounds), "outline": path_data(from_geometry(outline), 1)}


def tray(project: Project, request: PageRequest) -> Plain:
    name = request.read(name=_SET)["name"]
    tile_set = _open(project, name, request.log)

    def entry(number: int, tile: Tile) -> Plain:
        version = hashlib.sha256(repr(_appearance(project, tile, tile_set)).encode())
        query = urlencode({"name": name, "tile": number, "version": version.hexdigest()[:12]})
        return _shape(tile) | {
            "name": tile.name,
            "count": tile_set.water if tile is WATER else tile.count,
            "expansion": tile.expansion,
            "poses": [list(Placement(tile, (0, 0), turn).terrain) for turn in range(6)],
            "art": f"/api/art?{query}",
        }

    water, *tiles = (entry(n, tile) for n, tile in enumerate((WATER, *tile_set.tiles)))
    return {"game": game_json(tile_set.game), "water": water, "tiles": tiles}


def art(project: Project, request: PageRequest) -> FileAnswer:
    given = request.read(
        name=_SET, tile=Key(values.COUNT, "Its number."), version=Key(values.TEXT, "", "")
    )
    tile_set = _open(project, given["name"], request.log)
    tiles = (WATER, *tile_set.tiles)
    if given["tile"] >= len(tiles):
        raise Declined("The set has no such tile.", status=404)
    png, _ = _look(project, tiles[given["tile"]], tile_set)
    return FileAnswer(png, "image/png", lasting=True)


def preview(project: Project, request: PageRequest) -> Plain:
    given = request.read(
        document=Key(DOCUMENT, "The set."), tile=Key(values.COUNT, "Which tile, from 0.")
    )
    tile_set = project.content_of(given["document"], request.log)
    if not isinstance(tile_set, TileSet) or given["tile"] >= len(tile_set.tiles):
        raise Declined("The set has no such tile.")
    tile = tile_set.tiles[given["tile"]]
    png, problems = _look(project, tile, tile_set)
    request.log.add(*problems, *departures(tile_set))
    return _shape(tile) | {
        "art": data_address(png),
        "problems": problems_json(project, request.log),
    }


def icon(project: Project, request: PageRequest) -> FileAnswer:
    name = request.address["name"]
    if name not in icons():
        raise Declined("There is no such icon.", status=404)
    page = Page((11, 11), (put([icons()[name]], 5.5, 5.5, 0, 10),), name)
    return FileAnswer(svg_bytes(page), "image/svg+xml")
