"""A set's tiles for the map's tray, and the printed look of the tile being drawn."""

from pathlib import Path
from urllib.parse import urlencode

from printkit.art import lattice
from printkit.art.icons import icons
from printkit.documents import values
from printkit.documents.schema import Key
from printkit.editor.documents import referring
from printkit.editor.pictures import box_json, data_address
from printkit.editor.problems import problems_json
from printkit.editor.project import Project
from printkit.editor.requests import DOCUMENT, Declined, FileAnswer, PageRequest, Routes
from printkit.editor.tiles.brushes import game_json
from printkit.editor.tiles.faults import has_a_shape, set_so_far
from printkit.editor.tiles.previews import back_look, look_version, swatches, tile_look
from printkit.formats.plain import Plain, plain_tile
from printkit.formats.tiles.reading import open_tile_set, set_of_file
from printkit.formats.tiles.set_files import SetFiles
from printkit.model.bundled import BUILT_IN_GAMES
from printkit.model.games import WATER_TERRAIN
from printkit.model.maps import Placement
from printkit.model.problems import Log, Place
from printkit.model.tiles import WATER, Tile, TileSet
from printkit.scene.items import Page, put
from printkit.scene.paths import from_geometry
from printkit.write.svg import path_data, svg_bytes

_HEX = 100.0  # on the page's grid
_SET = Key(values.TEXT, "The set's name.")
_DOCUMENT = Key(DOCUMENT, "The set.")


def _open(project: Project, name: str, log: Log) -> TileSet:
    """A bad value leaves its tile in the tray, as long as that keeps its shape."""
    own = Log()
    with own.carrying_on():
        file = SetFiles(project.access, own).named(name, project.folder, Place())
        tile_set = set_of_file(file, project.access, own)
        codes = {each.code for each in own.problems if each.level == "error"}
        if codes <= {"bad-value", "unknown-key"} and all(map(has_a_shape, tile_set.tiles)):
            return tile_set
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


def _sent_set(project: Project, request: PageRequest) -> TileSet:
    """Its faults are left for the page to ask about, so that they keep nothing from being drawn."""
    return set_so_far(project, request.read(document=_DOCUMENT)["document"], Log())


def basis(project: Project, request: PageRequest) -> Plain:
    """What a set has from other files. The page sends only its `rules` and `include`."""
    tile_set = _sent_set(project, request)
    refer = referring(project.access, project.folder)
    game = tile_set.game
    return {
        "game": game_json(game),
        "game_file": _game_file(project, tile_set),
        "included": [plain_tile(tile, game, refer) for tile in tile_set.tiles if tile.hexes],
        "hex_size": f"{tile_set.hex_size:g}mm",
        "has_order": game.style.order_hexagon,
        "water": tile_set.water,
    }


def _game_file(project: Project, tile_set: TileSet) -> str | None:
    """A built-in game's name, or the game's file. None if it is written within a set."""
    path = Path(tile_set.game.place.file or "")
    if BUILT_IN_GAMES.get(path.stem) == path:
        return path.stem
    return project.name_of(path) if project.kind_of(path) == "game" else None


def brushes(project: Project, request: PageRequest) -> Plain:
    return swatches(project, _sent_set(project, request))


def preview(project: Project, request: PageRequest) -> Plain:
    """The look of the one tile that the document has. It has none if it is not in one piece."""
    tile_set = _sent_set(project, request)
    tile = next(filter(has_a_shape, tile_set.own), None)
    if tile is None:
        return {}
    png, problems = tile_look(project, tile, tile_set)
    request.log.add(*problems)
    return _shape(tile) | {
        "art": data_address(png),
        "drawn": [{"at": at, "terrain": terrain} for at, terrain in tile.terrain.items()],
        "problems": problems_json(project, request.log),
    }


def back(project: Project, request: PageRequest) -> Plain:
    png = back_look(_sent_set(project, request), request.log)
    return {"art": data_address(png), "problems": problems_json(project, request.log)}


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
    "POST /tile-back": back,
    "GET /icon/<name>": icon,
}
