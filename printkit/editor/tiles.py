"""A set's tiles for the map's tray, and the printed look of the tile being drawn."""

from urllib.parse import urlencode

from printkit.art import lattice
from printkit.art.icons import icons
from printkit.editor.documents import referring
from printkit.editor.games import game_json
from printkit.editor.looks import look_version, swatches, tile_look
from printkit.editor.pictures import box_json, data_address
from printkit.editor.problems import problems_json
from printkit.editor.project import Project
from printkit.editor.requests import DOCUMENT, Declined, FileAnswer, PageRequest, Routes
from printkit.files import values
from printkit.files.nodes import Node
from printkit.files.plain import Plain, plain_tile
from printkit.files.schema import Key
from printkit.files.tile_sets import open_tile_set
from printkit.model.games import WATER_TERRAIN
from printkit.model.maps import Placement
from printkit.model.problems import Log, Place
from printkit.model.tiles import WATER, Tile, TileSet
from printkit.rules.tile_sets import departures
from printkit.scene.items import Page, put
from printkit.scene.paths import from_geometry
from printkit.write.svg import path_data, svg_bytes

_HEX = 100.0  # on the page's grid
_SET = Key(values.TEXT, "The set's name.")
_DOCUMENT = Key(DOCUMENT, "The set.")


def _open(project: Project, name: str, log: Log) -> TileSet:
    return open_tile_set(name, project.folder, Place(), project.access, log)


def _shape(tile: Tile) -> Plain:
    outline = lattice.outline(tile.terrain, _HEX)
    return {"box": box_json(outline.bounds), "outline": path_data(from_geometry(outline), 1)}


def tray(project: Project, request: PageRequest) -> Plain:
    name = request.read(name=_SET)["name"]
    tile_set = _open(project, name, request.log)

    def entry(number: int, tile: Tile) -> Plain:
        version = look_version(project, tile, tile_set)
        query = urlencode({"name": name, "tile": number, "version": version})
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
        name=_SET,
        tile=Key(values.COUNT, "Its number."),
        copy=Key(values.COUNT, "Which copy of it.", 0),
        version=Key(values.TEXT, "", ""),
    )
    tile_set = _open(project, given["name"], request.log)
    tiles = (WATER, *tile_set.tiles)
    lacks_water = given["tile"] == 0 and WATER_TERRAIN not in tile_set.game.terrain
    if given["tile"] >= len(tiles) or lacks_water:
        raise Declined("The set has no such tile.", status=404)
    png, _ = tile_look(project, tiles[given["tile"]], tile_set, given["copy"])
    return FileAnswer(png, "image/png", lasting=True)


def _set_of(project: Project, document: Node, log: Log) -> TileSet:
    tile_set = project.content_of(document, log)
    if not isinstance(tile_set, TileSet):
        raise Declined("This is not a tile set.")
    return tile_set


def basis(project: Project, request: PageRequest) -> Plain:
    """What a set has from other files. The page sends only its `rules` and `include`."""
    tile_set = _set_of(project, request.read(document=_DOCUMENT)["document"], request.log)
    refer = referring(project.access, project.folder)
    return {
        "game": game_json(tile_set.game),
        "included": [plain_tile(tile, tile_set.game, refer) for tile in tile_set.tiles],
        "hex_size": f"{tile_set.hex_size:g}mm",
        "water": tile_set.water,
    }


def brushes(project: Project, request: PageRequest) -> Plain:
    document = request.read(document=_DOCUMENT)["document"]
    return swatches(project, _set_of(project, document, request.log))


def preview(project: Project, request: PageRequest) -> Plain:
    given = request.read(document=_DOCUMENT, tile=Key(values.NAME, "The tile's name.", ""))
    tile_set = _set_of(project, given["document"], request.log)
    tile = next((each for each in tile_set.tiles if each.name == given["tile"]), None)
    if tile is None:
        raise Declined("The set has no such tile.")
    png, problems = tile_look(project, tile, tile_set)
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


ROUTES: Routes = {
    "GET /set": tray,
    "GET /art": art,
    "POST /basis": basis,
    "POST /swatches": brushes,
    "POST /tile": preview,
    "GET /icon/<name>": icon,
}
