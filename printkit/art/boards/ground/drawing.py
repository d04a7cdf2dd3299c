"""A board's ground in sections: the surface, then its scenery, then the user's own art."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.boards.ground.country import GroundStyle, facing, ground_style, with_neighbours
from printkit.art.boards.ground.scenery import Standing, scenery
from printkit.art.boards.ground.surface import Surface
from printkit.art.boards.sections import Section, bounds_of, in_blocks, widened
from printkit.art.lattice import Grid
from printkit.art.pictures.loading import Pictures
from printkit.art.tiles.looks import LOOKS
from printkit.art.tiles.own_art import OwnTerrains, tile_pictures
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.terrain.edges import united
from printkit.model.colours import WHITE
from printkit.model.hexes import Hex, neighbours
from printkit.model.lengths import Bounds
from printkit.model.look_names import BLANK_LOOK
from printkit.model.tiles import Tile, TileHex, TileSet
from printkit.scene.items import Group, Shape, placement, put
from printkit.scene.lazy_items import LazyItems
from printkit.scene.paths import from_geometry

_SAMPLE_SIZE = 19
_STRIP = 0.25, 3  # how tall and how wide a section of scenery is, in hexes
_FEET = 1.1  # how far a prop's foot may be from the middle of its hex, in hexes
_PROP = 0.8  # how far a prop and its shadow may reach from its foot


def ground_sections(
    hexes: Sequence[TileHex],
    style: TileStyle,
    taken: Mapping[Hex, BaseGeometry],
    seed: str,
    pictures: Pictures | None = None,
) -> list[Section]:
    """The landscape, the lowest first. Scenery keeps clear of what is `taken` on each hex.

    With `pictures`, the terrains and hexes that have art of their own show it.
    """
    return _sections(hexes, ground_style(style, seed, is_sample=False), taken, pictures)


def terrain_sample(terrain: str, style: TileStyle, pictures: Pictures | None = None) -> Group:
    """One hex of the terrain about the origin, for the key."""
    # A key's hexes are small, so it shows no more trees than a small hex has.
    small = replace(style, hex_size=min(style.hex_size, _SAMPLE_SIZE))
    ground = ground_style(small, "", is_sample=True)
    sections = _sections([TileHex((0, 0), terrain)], ground, {}, pictures)
    return put((each.art for each in sections), scale=style.hex_size / small.hex_size)


def _sections(
    hexes: Sequence[TileHex],
    style: GroundStyle,
    taken: Mapping[Hex, BaseGeometry],
    pictures: Pictures | None,
) -> list[Section]:
    """Only the user's own art, which may fail, is painted at once. The rest waits to show."""
    tiles = style.tiles
    own, covered = _own_art(hexes, tiles, style.seed, pictures) if pictures else ([], {})
    land = {each.at: each for each in hexes if not _is_bare(each, tiles)}
    bare = [each.at for each in hexes if each.at not in land]
    return [
        *_by_block(bare, tiles.grid, partial(_white, tiles.grid)),
        *_by_block(land, tiles.grid, partial(_surface, land, style)),
        *_Strips(land, style, (taken, covered)).sections(),
        *own,
    ]


def _is_bare(each: TileHex, style: TileStyle) -> bool:
    """Whether the hex is no part of the landscape: it is left white, or is all own art."""
    if each.split:
        return False
    terrain, look = style.game.terrain[each.terrain], style.looks[each.terrain]
    if terrain.image or terrain.template:
        return not terrain.look.name
    return look.paint == LOOKS[BLANK_LOOK].paint and not look.tint and not look.pattern


def _by_block(
    hexes: Iterable[Hex], grid: Grid, paint: Callable[[Sequence[Hex]], Group]
) -> list[Section]:
    blocks = (sorted(block) for _, block in sorted(in_blocks(hexes, grid).items()))
    return [Section(_bounds(block, grid), partial(paint, block)) for block in blocks]


def _white(grid: Grid, block: Sequence[Hex]) -> Group:
    area = united([shapely.Polygon(grid.corners(at)) for at in block])
    return Group((Shape(from_geometry(area), WHITE, saving="panel"),))


def _surface(land: Mapping[Hex, TileHex], style: GroundStyle, block: Sequence[Hex]) -> Group:
    near = tuple(land[at] for at in with_neighbours(with_neighbours(block)) if at in land)
    return Group(LazyItems(Surface(tuple(block), near, style)), placement(scale=style.scale))


class _Strips:
    """The props from back to front, in strips so thin that this order holds between them too."""

    def __init__(
        self,
        land: Mapping[Hex, TileHex],
        style: GroundStyle,
        kept_clear: Sequence[Mapping[Hex, BaseGeometry]],
    ) -> None:
        self._land = land
        self._style = style
        self._kept_clear = kept_clear
        self._tall, self._wide = (each * style.tiles.hex_size for each in _STRIP)
        self._placed: dict[Hex, list[Standing]] = {}

    def sections(self) -> list[Section]:
        grid, tall, wide = self._style.tiles.grid, self._tall, self._wide
        reach = _FEET * grid.size
        strips: defaultdict[tuple[int, int], list[Hex]] = defaultdict(list)
        for at in sorted(self._land):
            x, y = grid.centre(at)
            for row in range(int((y - reach) // tall), int((y + reach) // tall) + 1):
                strips[row, int(x // wide)].append(at)
        sections = []
        for (row, column), hexes in sorted(strips.items()):
            feet = column * wide - reach, row * tall, (column + 1) * wide + reach, (row + 1) * tall
            bounds = widened(feet, _PROP * grid.size)
            sections.append(Section(bounds, partial(self._strip, row, hexes)))
        return sections

    def _strip(self, row: int, hexes: Iterable[Hex]) -> Group:
        props = (each for at in hexes for each in self._props(at))
        own = [each for each in props if each.foot[1] // self._tall == row]
        return Group(tuple(each.art for each in sorted(own, key=lambda each: each.foot[1])))

    def _props(self, at: Hex) -> list[Standing]:
        if at not in self._placed:
            near = (kept.get(spot) for spot in (at, *neighbours(at)) for kept in self._kept_clear)
            taken = tuple(area for area in near if area)
            self._placed[at] = scenery(self._land[at], facing(at, self._land), self._style, taken)
        return self._placed[at]


def _own_art(
    hexes: Sequence[TileHex], style: TileStyle, name: str, pictures: Pictures
) -> tuple[list[Section], dict[Hex, BaseGeometry]]:
    """The user's pictures and templates, and what of each hex they would hide scenery on."""
    game, grid = style.game, style.grid
    tile_set = TileSet(name, game, style.hex_size, (), access=pictures.access)
    terrains = OwnTerrains(tile_set, style, 0, pictures, pictures.log)
    with_art = {each.name for each in game.terrains if each.image or each.template}
    sections, covered = [], {}
    for each in hexes:
        if each.image or with_art.intersection(each.terrains):
            tile = Tile(name, (each,))
            cover = terrains.cover(tile)
            items = (*cover.items, *tile_pictures(tile, grid, 0, pictures))
            sections.append(Section(_bounds([each.at], grid), Group(items)))
            whole = shapely.Polygon(grid.corners(each.at))
            covered[each.at] = whole if each.image else cover.words | cover.parts
    return sections, covered


def _bounds(hexes: Iterable[Hex], grid: Grid) -> Bounds:
    return widened(bounds_of(hexes, grid), 0.01 * grid.size)
