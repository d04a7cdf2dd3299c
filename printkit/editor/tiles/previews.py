"""Pictures of tiles as they will print: the tile being drawn, its back, tokens and the brushes.

Each is cached, and drawn again only when something that it shows has changed.
"""

from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

from shapely import affinity

from printkit.art.icons import icons
from printkit.art.lattice import Grid
from printkit.art.piece import Piece
from printkit.art.tiles.badges import icon_name
from printkit.art.tiles.drawing import TileArtist, variant_of
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.tokens import TokenArtist
from printkit.documents.schema import Key
from printkit.editor.files.paths import referring
from printkit.editor.pictures import DRAWING, GRID_HEX, box_json, data_address, piece_pngs
from printkit.editor.problems import problems_json
from printkit.editor.project.membership import AS_PART, as_printed, options_in_project
from printkit.editor.requests import DOCUMENT, Declined, FileAnswer, PageRequest, Routes
from printkit.editor.tiles.drafts import has_a_shape, set_so_far
from printkit.editor.tiles.forms import game_json
from printkit.editor.workspace import TilePreview, Workspace, digest_of
from printkit.formats.pictures.finding import PictureFinder
from printkit.formats.plain import Plain, plain_tile
from printkit.model.assets import Asset, Reference
from printkit.model.bundled import BUILT_IN_GAMES
from printkit.model.games import Game, Terrain
from printkit.model.hexes import SIDES
from printkit.model.problems import NOWHERE, Failure, Log
from printkit.model.tiles import Tile, TileHex, TileSet
from printkit.scene.items import Page, put
from printkit.scene.paths import from_geometry
from printkit.write.svg import path_data, svg_bytes

_TILE_PIXELS = 400  # across a hex
_BACK_PIXELS = 180
_SWATCH_PIXELS = 72
_TOKEN_PIXELS = 96
_MOST_TOKENS = 60  # that are pictured, of each property
_SWATCH_HEX = 40.0  # in mm: on a small hex, the band is wide enough to tell in a swatch
_SWATCH_SIDES = (0, 3)  # east and west
# A side feature is shown on this, since a busy terrain would hide it.
_BLANK = Terrain("blank", look=Reference("blank"))


_DOCUMENT = Key(DOCUMENT, "The set.")


def preview_version(workspace: Workspace, tile: Tile, tile_set: TileSet) -> str:
    """A digest of all that the tile's picture depends on, down to the files of its pictures."""
    own = (tile.image, *(each.image for each in tile.hexes))
    files = stamp_of_pictures(workspace, tile_set.game, *own)
    # Neither its line in the file nor its count shows, so a change to those needs no new drawing.
    shown = replace(tile, place=NOWHERE, count=1)
    return digest_of(shown, TileStyle.of(tile_set), tile_set.version, files)


def stamp_of_pictures(workspace: Workspace, game: Game, *others: Asset | None) -> str:
    """It changes whenever the file of one of the game's pictures does, or of one of the others."""
    if any(each.template for each in game.terrains):
        # Which pictures and fonts a template uses is known only once it is drawn.
        return workspace.stamp()
    icons = (each.icon for each in game.properties if not icon_name(each, game))
    assets = filter(None, (*others, *(each.image for each in game.terrains), *icons))
    finder = PictureFinder(workspace.access)
    return workspace.stamp_of(path for each in assets for path in finder.matches(each))


def tile_preview(workspace: Workspace, tile: Tile, tile_set: TileSet, copy: int = 0) -> TilePreview:
    unplaced = replace(tile, place=NOWHERE).just([variant_of(tile, copy, tile_set.game)])
    version = preview_version(workspace, unplaced, tile_set)
    return workspace.tile_previews.recall(version, lambda: _draw(unplaced, tile_set, _TILE_PIXELS))


def _draw(tile: Tile, tile_set: TileSet, pixels: int) -> TilePreview:
    own = Log()
    with DRAWING:
        piece = TileArtist(tile_set, own).front(tile, *tile.copies)
        return piece_pngs([piece], pixels / tile_set.hex_size)[0], own.problems


def _back_preview(tile: Tile, tile_set: TileSet, log: Log) -> bytes:
    """The tile as it is seen once it has been turned over."""
    front = TileStyle.of(tile_set).grid.outline(tile.terrain)
    outline = affinity.scale(front, -1, 1, origin=(0, 0))
    with DRAWING:
        piece = Piece(tile.name, outline, TileArtist(tile_set, log).back(tile))
        return piece_pngs([piece], _BACK_PIXELS / tile_set.hex_size)[0]


def swatches(workspace: Workspace, tile_set: TileSet) -> Plain:
    """A bare hex of each terrain and of each side feature, as pairs of a name and a picture."""
    game = _undressed(tile_set.game)
    bare = replace(tile_set, game=game, hex_size=_SWATCH_HEX)
    blank = replace(bare, game=replace(game, terrains=(_BLANK,)))
    return {
        "terrain": [(name, _swatch(workspace, bare, name)) for name in game.tile_terrains],
        "feature": [
            (each.name, _swatch(workspace, blank, _BLANK.name, each.name)) for each in game.features
        ],
    }


def _swatch(workspace: Workspace, tile_set: TileSet, terrain: str, *features: str) -> str:
    sides = tuple(frozenset(features if way in _SWATCH_SIDES else ()) for way in range(6))
    tile = Tile("Swatch", (TileHex((0, 0), terrain, features=sides),))
    try:
        return workspace.swatches.recall(
            preview_version(workspace, tile, tile_set),
            lambda: data_address(_draw(tile, tile_set, _SWATCH_PIXELS)[0]),
        )
    except Failure:
        return ""  # the brush keeps its flat colour, and a tile that uses it shows the fault


def _undressed(game: Game) -> Game:
    """The game with nothing printed over its terrain."""
    style = replace(game.style, names=False, labels=False, order_hexagon=False)
    return replace(game, style=style, properties=(), seats=())


def shape_json(tile: Tile, game: Game) -> Plain:
    outline = Grid(GRID_HEX, game.tops).outline(tile.terrain)
    return {"box": box_json(outline.bounds), "outline": path_data(from_geometry(outline), 1)}


def _sent_set(workspace: Workspace, request: PageRequest, log: Log | None = None) -> TileSet:
    """The set in the request, as its project prints it. It is drawn despite its faults."""
    given = request.read(document=_DOCUMENT, **AS_PART)
    tile_set = set_so_far(workspace, given["document"], log or Log())
    return as_printed(tile_set, options_in_project(workspace, given))


def basis(workspace: Workspace, request: PageRequest) -> Plain:
    """What a set has from other files. The page sends only the keys that bear on that."""
    tile_set = _sent_set(workspace, request)
    refer = referring(workspace.access, workspace.folder)
    game = tile_set.game
    # An included tile is copied into the page's document once it is edited.
    named_for = tile_set.as_typed.get("side_names")
    naming = replace(game, tops=next((tops for tops in SIDES if tops == named_for), game.tops))
    return {
        "game": game_json(game),
        "game_file": _game_file(workspace, tile_set),
        "included": [plain_tile(tile, naming, refer) for tile in tile_set.tiles if tile.hexes],
        "hex_size": f"{tile_set.hex_size:g}mm",
        "has_order": game.style.order_hexagon,
        "water": tile_set.water,
    }


def _game_file(workspace: Workspace, tile_set: TileSet) -> str | None:
    """A built-in game's name, or the game's file. None if it is written within a set."""
    path = Path(tile_set.game.place.file or "")
    if BUILT_IN_GAMES.get(path.stem) == path:
        return path.stem
    return workspace.name_of(path) if workspace.kind_of(path) == "game" else None


def brushes(workspace: Workspace, request: PageRequest) -> Plain:
    return swatches(workspace, _sent_set(workspace, request))


def preview(workspace: Workspace, request: PageRequest) -> Plain:
    """The picture of the one tile that the document has. It has none if it is not in one piece."""
    tile_set = _sent_set(workspace, request)
    tile = next(filter(has_a_shape, tile_set.own), None)
    if tile is None:
        return {}
    png, problems = tile_preview(workspace, tile, tile_set)
    request.log.add(*problems)
    return shape_json(tile, tile_set.game) | {
        "art": data_address(png),
        "drawn": [{"at": each.at, "terrains": each.side_terrains} for each in tile.hexes],
        "problems": problems_json(workspace, request.log),
    }


def back(workspace: Workspace, request: PageRequest) -> Plain:
    """The back of the document's first tile or, if it has none, of a tile of one hex."""
    log = Log()
    tile_set = _sent_set(workspace, request, log)
    tile = Tile("Tile", (TileHex((0, 0), tile_set.game.tile_terrains[0]),))
    if tile_set.own:
        tile = tile_set.own[0]
        is_misshapen = any(each.code == "bad-shape" for each in log.problems)
        if is_misshapen or not tile.back or not all(map(has_a_shape, tile_set.own)):
            return {"problems": []}  # the set's faults say why
    png = _back_preview(tile, tile_set, request.log)
    return {"art": data_address(png), "problems": problems_json(workspace, request.log)}


def token_faces(workspace: Workspace, request: PageRequest) -> Plain:
    """A picture of each different token that the set has."""
    tile_set = _sent_set(workspace, request)
    artist = TokenArtist(tile_set, Log())
    faces = []
    for supply in tile_set.tokens:
        counts = list(islice(Counter(supply.values).items(), _MOST_TOKENS))
        with DRAWING:
            pieces = [artist.piece(supply.name, value) for value, _ in counts]
            pngs = piece_pngs(pieces, _TOKEN_PIXELS / artist.diameter(supply.name))
        faces += [
            {"name": supply.name, "title": piece.name, "count": count, "art": data_address(png)}
            for (_, count), piece, png in zip(counts, pieces, pngs, strict=True)
        ]
    return {"faces": faces}


def icon(workspace: Workspace, request: PageRequest) -> FileAnswer:
    name = request.address["name"]
    if name not in icons():
        raise Declined("There is no such icon.", status=404)
    page = Page((11, 11), (put([icons()[name]], 5.5, 5.5, 0, 10),), name)
    return FileAnswer(svg_bytes(page), "image/svg+xml")


ROUTES: Routes = {
    "POST /basis": basis,
    "POST /swatches": brushes,
    "POST /tile": preview,
    "POST /tile-back": back,
    "POST /token-faces": token_faces,
    "GET /icon/<name>": icon,
}
