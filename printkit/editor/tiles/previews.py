"""Tiles and brushes as they will print, each drawn again only when its look may have changed."""

from dataclasses import replace

from printkit.art import lattice
from printkit.art.piece import Piece
from printkit.art.tiles.artist import TileArtist
from printkit.art.tiles.badge_icons import icon_name
from printkit.art.tiles.drawing import variant_of
from printkit.art.tiles.style import TileStyle
from printkit.editor.pictures import DRAWING, data_address, piece_pngs
from printkit.editor.project import Project, TileLook, digest
from printkit.formats.pictures.finding import PictureFinder
from printkit.formats.plain import Plain
from printkit.model.assets import Reference
from printkit.model.games import Game, Terrain
from printkit.model.problems import NOWHERE, Failure, Log
from printkit.model.tiles import Tile, TileHex, TileSet

_TILE_PIXELS = 400  # across a hex
_BACK_PIXELS = 180
_SWATCH_PIXELS = 72
_SWATCH_HEX = 40.0  # in mm: on a small hex, the band is wide enough to tell in a swatch
_SWATCH_SIDES = (0, 3)  # east and west
# A side feature is shown on this, since a busy terrain would hide it.
_BLANK = Terrain("blank", look=Reference("blank"))


def look_version(project: Project, tile: Tile, tile_set: TileSet) -> str:
    """A digest of all that the tile's look depends on, down to the files of its pictures."""
    game = tile_set.game
    assets = [
        tile.image,
        *(each.image for each in tile.hexes),
        *(each.image for each in game.terrains),
        *(each.icon for each in game.properties if not icon_name(each, game)),
    ]
    finder = PictureFinder(project.access)
    paths = [path for each in assets if each for path in finder.matches(each)]
    files = project.stamp_of(paths)
    if any(each.template for each in game.terrains):
        # Which pictures and fonts a template uses is known only once it is drawn.
        files = project.stamp()
    # Neither its line in the file nor its count shows, so a change to those needs no new drawing.
    shown = replace(tile, place=NOWHERE, count=1)
    return digest(repr((shown, TileStyle.of(tile_set), files)).encode())


def tile_look(project: Project, tile: Tile, tile_set: TileSet, copy: int = 0) -> TileLook:
    unplaced = replace(tile, place=NOWHERE).just([variant_of(tile, copy, tile_set.game)])
    version = look_version(project, unplaced, tile_set)
    return project.tile_looks.recall(version, lambda: _draw(unplaced, tile_set, _TILE_PIXELS))


def _draw(tile: Tile, tile_set: TileSet, pixels: int) -> TileLook:
    own = Log()
    with DRAWING:
        piece = TileArtist(tile_set, own).front(tile, *tile.copies)
        return piece_pngs([piece], pixels / tile_set.hex_size)[0], own.problems


def back_look(tile_set: TileSet, log: Log) -> bytes:
    """The back of a tile of one hex."""
    tile = Tile("Tile", (TileHex((0, 0), tile_set.game.tile_terrains[0]),))
    outline = lattice.outline(tile.terrain, tile_set.hex_size)
    with DRAWING:
        piece = Piece(tile.name, outline, TileArtist(tile_set, log).back(tile))
        return piece_pngs([piece], _BACK_PIXELS / tile_set.hex_size)[0]


def swatches(project: Project, tile_set: TileSet) -> Plain:
    """A bare hex of each terrain and of each side feature, as pairs of a name and a picture."""
    game = _undressed(tile_set.game)
    bare = replace(tile_set, game=game, hex_size=_SWATCH_HEX)
    blank = replace(bare, game=replace(game, terrains=(_BLANK,)))
    return {
        "terrain": [(name, _swatch(project, bare, name)) for name in game.tile_terrains],
        "feature": [
            (each.name, _swatch(project, blank, _BLANK.name, each.name)) for each in game.features
        ],
    }


def _swatch(project: Project, tile_set: TileSet, terrain: str, *features: str) -> str:
    sides = tuple(frozenset(features if way in _SWATCH_SIDES else ()) for way in range(6))
    tile = Tile("Swatch", (TileHex((0, 0), terrain, features=sides),))
    try:
        return project.swatches.recall(
            look_version(project, tile, tile_set),
            lambda: data_address(_draw(tile, tile_set, _SWATCH_PIXELS)[0]),
        )
    except Failure:
        return ""  # the brush keeps its flat colour, and a tile that uses it shows the fault


def _undressed(game: Game) -> Game:
    """The game with nothing printed over its terrain."""
    style = replace(game.style, names=False, labels=False, order_hexagon=False)
    return replace(game, style=style, properties=(), seats=())
