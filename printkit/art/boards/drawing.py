"""Drawing a board, or a whole map of tiles, in one piece.

All lettering is placed at once, so that what can fail fails early.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import cast

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from printkit.art.boards.badges import BadgeArtist, HexMarks
from printkit.art.boards.features import BoardFeatures
from printkit.art.boards.frame import PARCHMENT, Frame
from printkit.art.boards.grid import (
    Numbers,
    edge_sections,
    grid_sections,
    is_open_water,
    line_width,
)
from printkit.art.boards.ground import ground_sections
from printkit.art.boards.key import Key, board_key
from printkit.art.boards.names import NameSetter
from printkit.art.boards.sections import BoardDrawing, Section, bounds_of, in_blocks, widened
from printkit.art.lattice import Grid, grown
from printkit.art.pictures.loading import Pictures
from printkit.art.piece import Piece
from printkit.art.tiles.drawing import TileArtist, variant_of
from printkit.art.tiles.style import TileStyle
from printkit.model.assets import Asset
from printkit.model.boards import BoardPlan
from printkit.model.colours import INK, WHITE, Colour, mix
from printkit.model.hexes import Hex
from printkit.model.lengths import Bounds
from printkit.model.look_names import BLANK_LOOK
from printkit.model.maps import Map
from printkit.model.problems import Log, unusable
from printkit.model.tile_copies import copies_on_map
from printkit.scene.items import Group, put

_SHADOW = "#8a6a3a"
_UNNOTICED = 0.03  # the share of a picture that may be cropped away without a word
_TILE_LINE = 0.5  # in mm: how far the line round a tile may stand out from its hexes


def draw_board(
    laid: Map, log: Log, hex_size: float | None = None, bleed: float = 0
) -> BoardDrawing:
    """Whatever can fail goes to the log here, and each section is painted only once it shows."""
    if laid.as_board:
        return _board(laid, laid.as_board, log, hex_size, bleed)
    return _map_of_tiles(laid, log, hex_size)


def _board(
    laid: Map, plan: BoardPlan, log: Log, hex_size: float | None, bleed: float
) -> BoardDrawing:
    style = TileStyle.of(laid.tile_set, hex_size)
    grid, hexes = style.grid, laid.tiles[0].tile.hexes
    pictures = Pictures(laid.tile_set.access, log)
    grounds = {each.at: None if plan.image else style.looks[each.terrain] for each in hexes}
    bounds = bounds_of(grounds, grid)
    is_blank = not plan.image and all(each.terrain == BLANK_LOOK for each in hexes)

    features = BoardFeatures.of(style)
    numbers = Numbers(plan.numbering, grounds, grid)
    badges = BadgeArtist(style, features, numbers.footprint, pictures)
    marks = {each.at: badges.on(each, plan) for each in hexes}
    lettering = _in_place({at: each.lettering for at, each in marks.items()}, grid)

    key = Key()
    if plan.has_key:
        key = board_key(hexes, style, features, badges, pictures, shows_terrain=not plan.image)
    frame = None
    if plan.has_title or key.entries:
        frame = Frame(laid, bounds, plan.has_title, key, WHITE if is_blank else PARCHMENT, log)

    setter = NameSetter(style, badges.icons, lettering, frame.window if frame else bounds, log)
    names = setter.set(hexes, grounds, plan)
    taken = _in_place({at: each.footprint for at, each in marks.items()}, grid)
    for name in names:
        box = shapely.box(*name.bounds)
        for at in grounds.keys() & name.hexes(grid):
            lettering[at], taken[at] = lettering[at] | box, taken[at] | box

    sections = [frame.ground(bleed)] if frame else []
    if plan.image:
        with log.carrying_on():
            sections.append(_picture(plan.image, bounds, laid.name, pictures))
    else:
        if frame and not is_blank:
            sections += frame.within_window(edge_sections(grounds, grid, _shading(grid.size)))
        sections += ground_sections(hexes, style, taken, laid.name, pictures)
    sections += grid_sections(grounds, grid, is_blank)
    stops = {at: each.stop for at, each in marks.items() if each.stop}
    water = {
        each.at
        for each in hexes
        if not plan.image and all(is_open_water(style.looks[name]) for name in each.terrains)
    }
    sections += features.sections(hexes, stops, water)
    if not is_blank:
        sections += edge_sections(grounds, grid, [(INK, 1.6 * line_width(grid.size))])
    sections += [*_badge_sections(marks, grid), *numbers.sections()]
    sections += [name.section for name in names]
    if frame:
        sections += frame.sections()
    outline = frame.outline if frame else shapely.box(*widened(bounds, line_width(grid.size)))
    return BoardDrawing(laid.name, outline, grid, sections, lettering)


def _shading(hex_size: float) -> list[tuple[Colour, float]]:
    """Bands that darken the parchment towards the hexes, so that they seem to lie on it."""
    return [
        (mix(PARCHMENT, _SHADOW, 0.05 * step), hex_size * 0.075 * (7 - step))
        for step in range(1, 7)
    ]


def _in_place(shapes: Mapping[Hex, BaseGeometry], grid: Grid) -> dict[Hex, BaseGeometry]:
    """Each shape moved from the origin to its hex."""
    array = np.array(list(shapes.values()))
    centres = np.array([grid.centre(at) for at in shapes])
    shifts = np.repeat(centres, shapely.get_num_coordinates(array), axis=0)
    return dict(zip(shapes, shapely.transform(array, lambda points: points + shifts), strict=True))


def _badge_sections(marks: Mapping[Hex, HexMarks], grid: Grid) -> list[Section]:
    def paint(hexes: Sequence[Hex]) -> Group:
        return Group(tuple(put(marks[at].items, *grid.centre(at)) for at in hexes))

    blocks = in_blocks((at for at, each in marks.items() if each.items), grid)
    return [Section(bounds_of(hexes, grid), partial(paint, hexes)) for hexes in blocks.values()]


def _picture(image: Asset, bounds: Bounds, owner: str, pictures: Pictures) -> Section:
    """The user's own picture, which covers the hexes. What is too much is cut from both ends."""
    left, top, right, bottom = bounds
    box = left, top, right - left, bottom - top
    picture = pictures.open(image, owner, image.place)
    if (lost := picture.share_lost(box)) > _UNNOTICED:
        is_wider = picture.shape[0] / picture.shape[1] > box[2] / box[3]
        where, more = ("left and right", "columns") if is_wider else ("top and bottom", "rows")
        fact = f"{picture.subject} loses {lost:.0%} at its {where}, to cover hexes of"
        fact += f" {box[2]:.0f} × {box[3]:.0f} mm. To see all of it, give the board more {more}."
        pictures.log.note("cropped", fact, image.place)
    return Section(bounds, Group((pictures.covering(picture, box),)))


def _map_of_tiles(laid: Map, log: Log, hex_size: float | None) -> BoardDrawing:
    """The tiles as they lie, on bare paper."""
    pieces = (*laid.tiles, *laid.water)
    if not pieces:
        raise unusable("missing-key", "The map has no tiles.", "Lay some first.", laid.place)
    artist = TileArtist(laid.tile_set, log, hex_size)
    grid, front = artist.style.grid, cache(artist.front)

    @cache
    def shared(piece: Piece) -> Group:
        return replace(piece.drawing, reusable=True)

    def paint(piece: Piece, at: Hex, turn: int) -> Group:
        return put([shared(piece)], *grid.centre(at), 60 * turn)

    sections = []
    for each, copy in zip(pieces, copies_on_map(laid), strict=True):
        piece = front(each.tile, variant_of(each.tile, copy, artist.style.game))
        bounds = widened(bounds_of(each.terrain, grid), _TILE_LINE)
        sections.append(Section(bounds, partial(paint, piece, each.at, each.turn)))
    # Loose water has the slighter border, so it goes beneath the tiles.
    sections = sections[len(laid.tiles) :] + sections[: len(laid.tiles)]
    hexes = [at for each in pieces for at in each.terrain]
    frame = Frame(laid, bounds_of(hexes, grid), True, Key(), WHITE, log)
    frame.tuck_title([shapely.Polygon(grid.corners(at)) for at in hexes])
    shapes = [grown(grid.outline(each.terrain), _TILE_LINE) for each in pieces]
    bare = BoardDrawing(laid.name, cast(Polygon, shapely.union_all(shapes)), grid, sections)
    framed = [*sections, *frame.sections()]
    return BoardDrawing(laid.name, frame.outline, grid, framed, unframed=bare)
