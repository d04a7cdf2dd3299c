"""The ground itself on a block of hexes: each terrain's colour and texture, edges and shores.

A block is painted together with the ring of hexes round it, and then clipped to its own. All that
is painted depends only on where it lies, so two blocks meet with no seam.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.boards.ground.country import GroundStyle, areas_beyond, with_neighbours
from printkit.art.boards.ground.landforms import Ground
from printkit.art.boards.ground.outlines import natural_outline, rises
from printkit.art.boards.ground.textures import OVERHANG, SQUARE
from printkit.art.brushes import SHADOW
from printkit.art.lattice import grown
from printkit.art.tiles.palettes import KINGDOM
from printkit.art.tiles.terrain.edges import united
from printkit.art.tiles.terrain.patch import SIZE
from printkit.model.colours import INK, WHITE, shade, tone
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex
from printkit.model.tiles import TileHex
from printkit.scene.items import (
    Group,
    Item,
    Shape,
    clipped,
    only_to_save_ink,
    placement,
    put,
    reusable,
)
from printkit.scene.paths import Path, from_geometry, joined, line

_VARIANTS = 10  # of each texture's square and each floor
_PATTERN_SCALE = 0.75
_ROCK = shade(KINGDOM.rock, 0.1)
_SAND = tone(0.92, 0.07, 92)
_SHALLOWS = tone(0.93, 0.07, 195)
_SHORELINE = tone(0.5, 0.07, 235)


@frozen
class Surface:
    """A block's ground, which is painted when this is called. Two that paint alike are equal."""

    block: tuple[Hex, ...]
    near: tuple[TileHex, ...]  # its hexes, and those up to two steps away
    style: GroundStyle

    def __call__(self) -> list[Item]:
        return [_painted(self.block, {each.at: each for each in self.near}, self.style)]


def _painted(block: Sequence[Hex], hexes: Mapping[Hex, TileHex], style: GroundStyle) -> Group:
    # A hair of overlap, so that no paper shows between two blocks.
    window = grown(united([shapely.Polygon(style.grid.corners(at)) for at in block]), 0.2)
    pieces: defaultdict[str, list[BaseGeometry]] = defaultdict(list)
    for at in with_neighbours(block):
        parts = style.areas(hexes[at]) if at in hexes else areas_beyond(at, hexes, style.grid)
        for terrain, area in parts:
            pieces[terrain].append(area)
    areas = {name: united(pieces[name]) for name in style.grounds if name in pieces}
    waters = {name: area for name, area in areas.items() if style.grounds[name].is_water}
    lands = {name: area for name, area in areas.items() if name not in waters}

    items = _regions(lands, window, style)
    water = _regions(waters, window, style)
    if lands and waters:
        water = _coast(united(list(waters.values())), water, window, style)
    items += water
    items += [item for at in block for item in _floor(hexes[at], style)]
    items += _light_and_shade(window, style)
    return clipped(items, from_geometry(window))


def _regions(
    areas: Mapping[str, BaseGeometry], window: BaseGeometry, style: GroundStyle
) -> list[Item]:
    size = style.grid.size
    near = grown(window, size * 0.2)
    under: list[Item] = []
    items: list[Item] = []
    for terrain, area in areas.items():
        ground, reach = style.grounds[terrain], grown(area, size * 0.18)
        if not reach.intersects(window):
            continue
        outline = natural_outline(area, near, size, style.seed)
        colour = Shape(from_geometry(reach), ground.colour)
        texture = _texture(reach & window, ground, style.seed)
        below, within = _edge(outline.seen, ground)
        # The lowest terrain's edge would only be painted over.
        items += below if under else []
        items.append(clipped([colour, *texture, *within], outline.whole))
        items += [_line_to_save_ink(outline.seen)] if under else []
        # Where three rounded corners meet they leave a gap, which the lowest terrain fills.
        under.insert(0, colour)
    return under + items


def _wash(path: Path, colour: str, width: float, opacity: float = 1) -> Shape:
    return Shape(path, stroke=colour, width=width, opacity=opacity, saving="drop")


def _edge(outline: Path, ground: Ground) -> tuple[list[Item], list[Item]]:
    """What a terrain's edge adds round it, and what within it."""
    colour = ground.colour
    match ground.form.edge:
        case "haze":
            return [_wash(outline, colour, width, 0.3) for width in (7.5, 5, 2.5)], []
        case "line":
            return [_wash(outline, shade(colour, -0.24), 1)], []
        case "sunken":
            return [], [_wash(outline, SHADOW, width, 0.08) for width in (8, 4.5, 2)]
        case "cliff":
            return _cliff(outline), [Shape(outline, None, shade(_ROCK, -0.3), 0.6)]
    return [_wash(outline, colour, 3.2, 0.4)], []


def _cliff(brink: Path) -> list[Item]:
    """A rock face, which is tallest where it faces us, and its shadow."""
    tops = (numbers[-2:] for _, numbers in brink)
    gullies = joined(line((x, y), (x + 0.3, y + 2.6)) for x, y in tops)
    face = [_wash(brink, shade(_ROCK, -0.3), 3.8), _wash(brink, _ROCK, 3.2)]
    drop = [Shape(brink, None, INK, 3.7), Shape(brink, None, WHITE, 3.2)]
    return [
        put([_wash(brink, SHADOW, 5, 0.16)], 0.9, 2),
        Group(tuple(face), placement(0, 1), ink_saving=lambda: Group((put(drop, 0, 1),))),
        Shape(gullies, None, shade(_ROCK, -0.25), 0.35, saving="dark"),
    ]


def _line_to_save_ink(outline: Path) -> Group:
    """With no colours to tell them apart, two terrains need a line.

    It is solid, since the dots of two regions that share an edge wouldn't fall together.
    """
    return only_to_save_ink(Shape(outline, None, tone(0.7, 0, 0), 0.3))


def _texture(area: BaseGeometry, ground: Ground, seed: str) -> list[Item]:
    if area.is_empty:
        return []
    if ground.look.pattern:
        zoomed = affinity.scale(area, 1 / _PATTERN_SCALE, 1 / _PATTERN_SCALE, origin=(0, 0))
        return [put(ground.look.pattern.repeated(zoomed, ground.colour), scale=_PATTERN_SCALE)]
    turned = affinity.rotate(area, -ground.form.turn, origin=(0, 0))
    left, top, right, bottom = (each / SQUARE for each in grown(turned.envelope, OVERHANG).bounds)
    squares = [
        (column * SQUARE, row * SQUARE)
        for row in range(math.floor(top), math.ceil(bottom))
        for column in range(math.floor(left), math.ceil(right))
    ]
    shapely.prepare(turned)
    stamps = [
        put([_square(ground, Random(f"{seed} {x} {y}").randrange(_VARIANTS))], x, y)
        for x, y in squares
        if shapely.dwithin(turned, shapely.box(x, y, x + SQUARE, y + SQUARE), OVERHANG)
    ]
    return [put(stamps, turn=ground.form.turn)]


@lru_cache(maxsize=1024)
def _square(ground: Ground, variant: int) -> Group:
    return reusable(ground.form.texture(ground.colour, Random(variant)))


def _coast(
    area: BaseGeometry, water: list[Item], window: BaseGeometry, style: GroundStyle
) -> list[Item]:
    """All the waters as one, with a beach round them and shallows within."""
    size = style.grid.size
    near = grown(window, size * 0.38)
    outline = natural_outline(area, near, size, style.seed)
    shore = outline.seen
    # A second line that wanders in its own way makes the beach and the shallows uneven.
    other = natural_outline(area, near, size, f"{style.seed} tide")
    shallows = [_wash(other.seen, _SHALLOWS, size * share, 0.17) for share in (0.62, 0.42, 0.25)]
    ripples = [
        Shape(shore, None, colour, width)
        for colour, width in ((tone(0.75, 0.08, 235), 5), (WHITE, 4.5))
    ]
    return [
        Shape(other.whole, _SAND),
        _wash(other.seen, _SAND, 2.6),
        _wash(shore, _SAND, 4.2),
        clipped(
            [
                *water,
                *shallows,
                _wash(shore, _SHALLOWS, 4.6, 0.4),
                _wash(shore, WHITE, 1.9, 0.85),
                only_to_save_ink(*ripples),
            ],
            outline.whole,
        ),
        Group(
            (Shape(shore, None, _SHORELINE, 0.36),),
            ink_saving=lambda: Group((Shape(shore, None, INK, 0.55),)),
        ),
    ]


def _floor(each: TileHex, style: GroundStyle) -> list[Item]:
    at, ground = each.at, style.grounds[each.terrain]
    if not ground.form.floor:
        return []
    floor = _floor_stamp(ground, Random(f"{style.seed} {at}").randrange(_VARIANTS))
    # The main terrain holds the middle of a split hex, but little more.
    share = 0.42 if each.split else 1
    return [put([floor], *style.grid.centre(at), scale=share * style.grid.size / SIZE)]


@lru_cache(maxsize=256)
def _floor_stamp(ground: Ground, variant: int) -> Group:
    assert ground.form.floor
    items = ground.form.floor(Random(variant))
    return reusable(ground.look.tint(items) if ground.look.tint else items)


def _light_and_shade(window: BaseGeometry, style: GroundStyle) -> list[Item]:
    """Faint rises and hollows, which run on under every terrain and so tie them together."""
    paths = rises(window.bounds, style.grid.size, style.seed, (0.45, 1.4, -0.9))
    washes = ((WHITE, 0.06), (WHITE, 0.06), ("#27402e", 0.035))
    return [
        Shape(path, colour, opacity=opacity)
        for path, (colour, opacity) in zip(paths, washes, strict=True)
    ]
