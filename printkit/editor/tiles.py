"""A set's tiles for the map's tray, and the printed look of the tile being drawn."""

import hashlib
from dataclasses import replace
from functools import cache, lru_cache

from flask import Blueprint, Response, send_from_directory, url_for

from printkit.art import lattice
from printkit.art.icons import icons
from printkit.art.pictures import Pictures
from printkit.art.tiles.drawing import draw_tile, draw_water, tile_marks
from printkit.art.tiles.layout import TileStyle
from printkit.art.tiles.pictures import tile_pictures
from printkit.editor.asking import (
    DOCUMENT,
    asked,
    content_of,
    log,
    needed,
    problems_json,
    project,
    refuse,
)
from printkit.editor.pictures import DRAWING, box_json, data_address, piece_pngs
from printkit.files import values
from printkit.files.plain import Plain
from printkit.files.schema import Key
from printkit.files.tile_sets import open_tile_set
from printkit.model.access import Access
from printkit.model.bundled import FONTS
from printkit.model.maps import Placement
from printkit.model.problems import NOWHERE, Log, Place, Problem
from printkit.model.tiles import WATER, Tile, TileSet
from printkit.rules.tile_sets import departures
from printkit.scene.items import Page, put
from printkit.scene.paths import from_geometry
from printkit.write.svg import path_data, svg_bytes

routes = Blueprint("tiles", __name__)
_HEX = 100.0  # on the page's grid
_PIXELS = 400  # across a hex
_SET = Key(values.TEXT, "The set's name.")


def _open(name: str) -> TileSet:
    return needed(open_tile_set(name, project().folder, Place(), project().access, log()))


def _style(tile_set: TileSet) -> TileStyle:
    return TileStyle(tile_set.game, tile_set.hex_size, tile_set.order_size)


def _pictures_stamp(tile: Tile) -> str:
    """A user's picture can change while its name doesn't."""
    return project().stamp() if tile.image or any(each.image for each in tile.hexes) else ""


@lru_cache(maxsize=128)
def _look(
    tile: Tile, style: TileStyle, access: Access, stamp: str
) -> tuple[bytes, tuple[Problem, ...]]:
    own = Log()
    with DRAWING:
        if tile == WATER:
            piece = draw_water(style.hex_size, 0)
        else:
            pictures = tile_pictures(tile, style.hex_size, 0, Pictures(access, own))
            marks = tile_marks(tile, style, own)
            plain = tile if marks is not None else replace(tile, palette="")
            piece = draw_tile(plain, marks or [], style, 0, pictures=pictures)
        return piece_pngs([piece], _PIXELS / style.hex_size)[0], own.problems


def _look_of(tile: Tile, tile_set: TileSet) -> tuple[bytes, tuple[Problem, ...]]:
    return _look(
        replace(tile, place=NOWHERE, count=1),
        _style(tile_set),
        tile_set.access,
        _pictures_stamp(tile),
    )


def _shape(tile: Tile) -> Plain:
    outline = lattice.outline(tile.terrain, _HEX)
    return {"box": box_json(outline.bounds), "outline": path_data(from_geometry(outline), 1)}


@routes.get("/set")
def tray() -> Plain:
    name = asked(name=_SET)["name"]
    tile_set = _open(name)

    def entry(number: int, tile: Tile) -> Plain:
        version = hashlib.sha256(repr((tile, _style(tile_set), _pictures_stamp(tile))).encode())
        return _shape(tile) | {
            "name": tile.name,
            "count": tile_set.water if tile is WATER else tile.count,
            "expansion": tile.expansion,
            "poses": [list(Placement(tile, (0, 0), turn).terrain) for turn in range(6)],
            "art": url_for(".art", name=name, tile=number, version=version.hexdigest()[:12]),
        }

    water, *tiles = (entry(n, tile) for n, tile in enumerate((WATER, *tile_set.tiles)))
    return {"game": tile_set.game, "water": water, "tiles": tiles}


@routes.get("/art")
def art() -> Response:
    given = asked(
        name=_SET, tile=Key(values.COUNT, "Its number."), version=Key(values.TEXT, "", "")
    )
    tile_set = _open(given["name"])
    for tile in (WATER, *tile_set.tiles)[given["tile"] :][:1]:
        headers = {"Cache-Control": "private, max-age=86400"}
        return Response(_look_of(tile, tile_set)[0], mimetype="image/png", headers=headers)
    raise refuse("The set has no such tile.", "", 404)


@routes.post("/tile")
def preview() -> Plain:
    given = asked(document=Key(DOCUMENT, "The set."), tile=Key(values.COUNT, "Which tile, from 0."))
    tile_set = content_of(given["document"])
    if not isinstance(tile_set, TileSet) or given["tile"] >= len(tile_set.tiles):
        raise refuse("The set has no such tile.", "")
    tile = tile_set.tiles[given["tile"]]
    png, problems = _look_of(tile, tile_set)
    log().add(*problems, *departures(tile_set))
    return _shape(tile) | {"art": data_address(png), "problems": problems_json()}


@routes.get("/icon/<name>")
def icon(name: str) -> Response:
    if name not in icons():
        raise refuse("There is no such icon.", "", 404)
    return Response(_icon(name), mimetype="image/svg+xml")


@cache
def _icon(name: str) -> bytes:
    return svg_bytes(Page((11, 11), (put([icons()[name]], 5.5, 5.5, 0, 10),), name))


@routes.get("/font/<name>")
def font(name: str) -> Response:
    return send_from_directory(FONTS, name, max_age=86400)
