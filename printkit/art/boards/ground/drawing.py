"""A board's ground in sections: the surface, then its scenery, then the user's own art."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.boards.ground.country import Country, grounds_of
from printkit.art.boards.ground.landforms import Ground
from printkit.art.boards.ground.scenery import Standing, scenery
from printkit.art.boards.ground.surface import surface
from printkit.art.boards.sections import Bounds, Section
from printkit.art.lattice import Grid
from printkit.art.pictures.loading import Pictures
from printkit.art.tiles.looks import LOOKS
from printkit.art.tiles.own_art import OwnTerrains, tile_pictures
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.terrain.edges import united
from printkit.model.colours import WHITE
from printkit.model.hexes import Hex, neighbours
from printkit.model.look_names import BLANK_LOOK
from printkit.model.tiles import Tile, TileHex, TileSet
from printkit.scene.items import Group, Shape, put
from printkit.scene.paths import from_geometry

_BLOCK = 6  # how many hexes wide and tall a section of the surface is
_SAMPLE_SIZE = 19
_STRIP = 0.25  # how tall a section of scenery is, in hexes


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
    return _sections(hexes, style, taken, seed, pictures, grounds_of(style))


def terrain_sample(terrain: str, style: TileStyle, pictures: Pictures | None = None) -> Group:
    """One hex of the terrain about the origin, for the key."""
    grounds = {terrain: grounds_of(style)[terrain].as_sample()}
    # A key's hexes are small, so it shows no more trees than a small hex has.
    small = replace(style, hex_size=min(style.hex_size, _SAMPLE_SIZE))
    sections = _sections([TileHex((0, 0), terrain)], small, {}, terrain, pictures, grounds)
    return put((each.art for each in sections), scale=style.hex_size / small.hex_size)


def _sections(
    hexes: Sequence[TileHex],
    style: TileStyle,
    taken: Mapping[Hex, BaseGeometry],
    seed: str,
    pictures: Pictures | None,
    grounds: Mapping[str, Ground],
) -> list[Section]:
    own, covered = _own_art(hexes, style, seed, pictures) if pictures else ([], {})
    country = Country([each for each in hexes if not _is_bare(each, style)], style, seed, grounds)
    standing = []
    for at in country.hexes:
        near = (kept.get(spot) for spot in (at, *neighbours(at)) for kept in (taken, covered))
        standing += scenery(at, country, [area for area in near if area])
    bare = _white((each.at for each in hexes if each.at not in country.hexes), style.grid)
    return [*bare, *_surfaces(country, style.grid), *_strips(standing, style.hex_size), *own]


def _is_bare(each: TileHex, style: TileStyle) -> bool:
    """Whether the hex is no part of the landscape: it is left white, or is all own art."""
    if each.split:
        return False
    terrain, look = style.game.terrain[each.terrain], style.looks[each.terrain]
    if terrain.image or terrain.template:
        return not terrain.look.name
    return look.paint == LOOKS[BLANK_LOOK].paint and not look.tint and not look.pattern


def _blocks(hexes: Iterable[Hex], grid: Grid) -> list[list[Hex]]:
    blocks: defaultdict[tuple[float, float], list[Hex]] = defaultdict(list)
    for at in sorted(hexes):
        # The shift keeps any hex's centre from lying just on a block's edge.
        x, y = (each / grid.size + 0.6 for each in grid.centre(at))
        blocks[y // _BLOCK, x // _BLOCK].append(at)
    return [block for _, block in sorted(blocks.items())]


def _white(hexes: Iterable[Hex], grid: Grid) -> list[Section]:
    sections = []
    for block in _blocks(hexes, grid):
        area = united([shapely.Polygon(grid.corners(at)) for at in block])
        paper = Shape(from_geometry(area), WHITE, saving="panel")
        sections.append(Section(_bounds(block, grid), Group((paper,))))
    return sections


def _surfaces(country: Country, grid: Grid) -> list[Section]:
    return [
        Section(_bounds(block, grid), put([surface(block, country)], scale=country.scale))
        for block in _blocks(country.hexes, grid)
    ]


def _strips(standing: Iterable[Standing], hex_size: float) -> list[Section]:
    """The props from back to front. Strips are thin, so that this order holds between them too."""
    strips: defaultdict[tuple[float, float], list[Standing]] = defaultdict(list)
    for each in sorted(standing, key=lambda each: each.foot[::-1]):
        x, y = each.foot
        strips[y // (_STRIP * hex_size), x // (_BLOCK * hex_size)].append(each)
    sections = []
    for _, strip in sorted(strips.items()):
        lefts, tops, rights, bottoms = zip(*(each.bounds for each in strip), strict=True)
        bounds = min(lefts), min(tops), max(rights), max(bottoms)
        sections.append(Section(bounds, Group(tuple(each.art for each in strip))))
    return sections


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
    across, down = zip(*map(grid.centre, hexes), strict=True)
    reach = grid.size * 0.59
    return min(across) - reach, min(down) - reach, max(across) + reach, max(down) + reach
