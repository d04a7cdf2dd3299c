"""A terrain's look as a picture: the middle of one hex, painted as a tile's is."""

import math

import shapely

from printkit.art.drawings.request import DrawingRequest
from printkit.art.lattice import Grid
from printkit.art.tiles.looks import LOOKS
from printkit.art.tiles.palettes import KINGDOM
from printkit.art.tiles.parts import Part
from printkit.art.tiles.terrain.patch import SIZE
from printkit.art.tiles.terrain.whole_tile import Landscape
from printkit.model.games import Game, Terrain
from printkit.model.look_names import LOOK_NAMES, hint_in
from printkit.model.names import quoted, suggestion
from printkit.model.problems import BadValue
from printkit.model.tiles import TileHex
from printkit.scene.items import Group, Item, placement
from printkit.scene.lazy_items import LazyItems


def terrain(request: DrawingRequest) -> list[Item]:
    if not request.style:
        return []
    look = hint_in(request.style).look
    if not look:
        fault = f"There is no look {quoted(request.style)}."
        raise BadValue(fault, suggestion(request.style, LOOK_NAMES))
    grid = Grid(SIZE)
    hexagon = grid.outline([(0, 0)])
    land = Landscape(
        (Part(TileHex((0, 0), look), look, hexagon, hexagon),),
        grid,
        Game("looks", (Terrain(look),), frozenset(), ()),
        ((look, LOOKS[look]),),
        KINGDOM,
        str(request.variant),
        hexagon,
        shapely.Polygon(),
    )
    # The least scale at which the box's corners are inside the hex.
    width, height = request.width, request.height
    scale = max(width, (width + height * math.sqrt(3)) / 2) / SIZE
    return [Group(LazyItems(land), placement(width / 2, height / 2, scale=scale))]
