"""Pictures for the Game tab: each entry as it will print, and the looks to choose from."""

from dataclasses import replace

from printkit.art.tiles.drawing import TileArtist
from printkit.documents import values
from printkit.documents.schema import Key
from printkit.editor.game.drafts import DRAFT_KEYS, GameDraft
from printkit.editor.pictures import DRAWING, data_address, piece_pngs
from printkit.editor.requests import Declined, FileAnswer, PageRequest, Routes
from printkit.editor.tiles.previews import stamp_of_pictures
from printkit.editor.workspace import TilePreview, Workspace, digest_of
from printkit.formats.game.samples import (
    feature_sample,
    matching_sample,
    property_sample,
    sample_set,
    terrain_sample,
)
from printkit.formats.plain import Plain
from printkit.model.assets import Reference
from printkit.model.games import Feature, Game, Style, Terrain
from printkit.model.look_names import LOOK_NAMES, SIDE_LOOK_NAMES
from printkit.model.problems import Log
from printkit.model.tiles import WATER, Tile, TileHex, TileSet

_SAMPLE_PIXELS = 300  # across a hex
_LOOK_PIXELS = 150
_LOOK_HEX = 50.0  # in mm: on a small hex, the scenery is large enough to tell
_WHOLE_TILE = ((0, 0), (1, 0), (0, 1))
_SAMPLES = ("terrains", "matches", "properties", "sides", "style")
_LOOKS = {"terrains": LOOK_NAMES, "sides": SIDE_LOOK_NAMES}


def samples_version(workspace: Workspace, game: Game) -> str:
    """A digest of all that the game's samples depend on, down to the files of its pictures."""
    shown = replace(game, moves=(), checks=(), usual_move="", units=(), player_flags=())
    return digest_of(shown, stamp_of_pictures(workspace, game))


def sample(workspace: Workspace, request: PageRequest) -> Plain:
    given = request.read(
        **DRAFT_KEYS,
        part=Key(values.one_of(_SAMPLES), "What to show."),
        entry=Key(values.NAME, "Its name. Of the style, the front or the back."),
    )
    draft = GameDraft(workspace, given)
    tile = draft.game and _tile(draft.game, given["part"], given["entry"])
    if not draft.game or not tile:
        return {"art": ""}
    tile_set = sample_set(draft.game, workspace.access)
    is_back = (given["part"], given["entry"]) == ("style", "back")
    png, problems = workspace.tile_previews.recall(
        (samples_version(workspace, draft.game), given["part"], given["entry"]),
        lambda: _draw(tile, tile_set, _SAMPLE_PIXELS, is_back),
    )
    new = (each for each in problems if each not in draft.problems)
    return {"art": data_address(png) if png else "", "problems": draft.problems_json(new)}


def _tile(game: Game, part: str, name: str) -> Tile | None:
    ground = game.tile_terrains[0]
    if part == "style" and name == "back":
        return Tile("Sample", (TileHex((0, 0), ground),))
    if part == "style":
        terrains = [*game.style.ramps, *game.tile_terrains * len(_WHOLE_TILE)]
        return Tile("Sample", tuple(map(TileHex, _WHOLE_TILE, terrains)))
    tiles = {
        "terrains": {t.name: WATER if t.loose else terrain_sample(t) for t in game.terrains},
        "matches": {t.name: matching_sample(t, game) for t in game.terrains if not t.loose},
        "properties": {each.name: property_sample(each, ground, game) for each in game.properties},
        "sides": {each.name: feature_sample(each, ground) for each in game.features},
    }
    return tiles[part].get(name)


def _draw(tile: Tile, tile_set: TileSet, pixels: int, is_back: bool = False) -> TilePreview:
    log, png = Log(), b""
    with DRAWING, log.carrying_on():
        artist = TileArtist(tile_set, log)
        piece = artist.front(tile)
        if is_back:
            piece = replace(piece, paint=artist.back(tile))
        png = piece_pngs([piece], pixels / tile_set.hex_size)[0]
    return png, log.problems


def look(workspace: Workspace, request: PageRequest) -> FileAnswer:
    """A bare hex in one of the looks of terrains or of sides."""
    part, name = request.address["part"], request.address["name"]
    if name not in _LOOKS.get(part, ()):
        raise Declined("There is no such look.", status=404)
    terrain = Terrain(name, Reference(name if part == "terrains" else "blank"))
    feature = Feature(name, Reference(name))
    game = Game(
        name, (terrain,), frozenset([(name, name)]), (), style=Style(names=False, labels=False)
    )
    tile = terrain_sample(terrain)
    if part == "sides":
        game, tile = replace(game, features=(feature,)), feature_sample(feature, name)
    tile_set = replace(sample_set(game, workspace.access), hex_size=_LOOK_HEX)
    png, _ = workspace.tile_previews.recall(
        (part, name), lambda: _draw(tile, tile_set, _LOOK_PIXELS)
    )
    return FileAnswer(png, "image/png", lasting=True)


ROUTES: Routes = {"POST /game/sample": sample, "GET /game/look/<part>/<name>": look}
