"""A tile's border, with the band that shows each side's terrain, and the seams within the tile."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from shapely import Polygon

from printkit.art.lattice import Grid, grown
from printkit.art.tiles.bands import Band
from printkit.art.tiles.looks import Look
from printkit.art.tiles.parts import by_sides, with_bleed
from printkit.model.colours import INK, WHITE, Colour
from printkit.model.hexes import Hex, neighbours, opposite
from printkit.model.tiles import Tile
from printkit.scene.items import Item, Shape, clipped, put, reusable
from printkit.scene.paths import Path, between, from_geometry, joined, line, moved, trace

CUT_LINE = 0.7
INNER_LINE = 0.35
SEAM_LINE = 0.25
_HAIRLINE = 0.16
SMALL = 20.0  # a hex under this size has a finer border, and less on it


def band_width(hex_size: float) -> float:
    return min(2.5, max(1.3 * min(1, hex_size / SMALL) ** 0.8, hex_size / 20))


def rim_width(hex_size: float) -> float:
    """How far the pale rim reaches in from the middle of the inner line."""
    return 0.44 * band_width(hex_size)


def outer_sides(hexes: Collection[Hex]) -> Iterator[tuple[Hex, int]]:
    """Each side on the tile's edge, as its hex and its direction."""
    for at in hexes:
        yield from ((at, way) for way, other in enumerate(neighbours(at)) if other not in hexes)


def seams(hexes: Collection[Hex]) -> Iterator[tuple[Hex, int, Hex]]:
    """Each side within the tile, once."""
    for at in hexes:
        yield from (
            (at, way, other) for way, other in enumerate(neighbours(at)[:3]) if other in hexes
        )


def side_terrains(tile: Tile) -> dict[tuple[Hex, int], str]:
    """The terrain on every side of every hex, by the hex and the direction."""
    return {(h.at, way): name for h in tile.hexes for way, name in enumerate(h.side_terrains)}


def bands(
    tile: Tile, looks: Mapping[str, Look], grid: Grid, band: float, bleed: float
) -> list[Item]:
    """The bands, which go over any picture. Each one's colour runs on as the bleed."""
    outline = grid.outline(tile.terrain)
    rim = grown(outline, bleed).difference(grown(outline, -band - 0.1))
    items: list[Item] = []
    for each in tile.hexes:
        own = with_bleed(each.at, tile.terrain, grid, bleed) & rim
        for terrain, share in by_sides(each, tile.terrain, own, grid):
            items.append(Shape(from_geometry(share), looks[terrain].band.colour, saving="panel"))
    return items


def motifs(tile: Tile, looks: Mapping[str, Look], grid: Grid) -> list[Item]:
    """The row of motifs in a double border's band, on each side that of its own terrain."""
    sides = side_terrains(tile)
    width = band_width(grid.size)
    patterns = {name: _pattern(looks[name].band, grid.size, width) for name in set(sides.values())}
    return [
        put([patterns[sides[at, way]]], *between(*grid.side(at, way)), grid.bearing(way) + 90)
        for at, way in outer_sides(tile.terrain)
    ]


def rims(tile: Tile, looks: Mapping[str, Look], grid: Grid) -> list[Item]:
    """The pale strip inside the inner line. It goes over the terrain, and over any picture."""
    outline, band = grid.outline(tile.terrain), band_width(grid.size)
    strip = grown(outline, -band).difference(grown(outline, -band - rim_width(grid.size)))
    return [
        Shape(from_geometry(share), looks[terrain].band.rim, saving="panel")
        for each in tile.hexes
        for terrain, share in by_sides(each, tile.terrain, strip & grid.outline([each.at]), grid)
        if share.area
    ]


def water_border(outline: Polygon, colour: Colour, hex_size: float, bleed: float) -> list[Item]:
    """A loose hex's cut line, on a strip of a colour that is light enough to show it."""
    weight = 1 if hex_size >= SMALL else _weight(hex_size)
    strip = grown(outline, bleed).difference(grown(outline, -1.2 * weight))
    return [Shape(from_geometry(strip), colour, saving="panel"), _line(outline, CUT_LINE * weight)]


def _pattern(band: Band, size: float, width: float) -> Item:
    row = _row(band.motif, size, width)
    return reusable([Shape(row, stroke=band.ink, width=0.1 * width, saving="dark")])


@lru_cache(maxsize=64)
def _row(motif: str, size: float, width: float) -> Path:
    """The motif over and over, along one side of a hex in a band of that width."""
    count = int(size / 3**0.5 / width - 1.3)
    places = ((n - (count - 1) / 2) * width for n in range(count))
    return joined(moved(trace(motif), x, width * 0.535, width / 2.5) for x in places)


def seam_lines(tile: Tile, looks: Mapping[str, Look], grid: Grid, inside: Path) -> Item:
    """The lines between a tile's hexes: thin and single, so that nobody cuts there."""
    lines: defaultdict[Colour, list[Path]] = defaultdict(list)
    sides = side_terrains(tile)
    for at, way, other in seams(tile.terrain):
        light = looks[sides[at, way]].light and looks[sides[other, opposite(way)]].light
        lines["#4a4338" if light else "#f3eddc"].append(line(*grid.side(at, way)))
    return clipped(
        [
            Shape(joined(paths), stroke=c, width=SEAM_LINE, saving="dark")
            for c, paths in lines.items()
        ],
        inside,
    )


def cut_line(outline: Polygon, hex_size: float) -> Item:
    return _line(outline, CUT_LINE * _weight(hex_size))


def inner_line(outline: Polygon, hex_size: float) -> Item:
    return _line(grown(outline, -band_width(hex_size)), INNER_LINE * _weight(hex_size))


def hairline(outline: Polygon, bleed: float) -> list[Item]:
    """Where to cut a tile that has no border. It lies just outside, and so is cut away.

    In the bleed, a white line beside it makes it show on dark art.
    """
    white = Shape(
        from_geometry(grown(outline, 1.5 * _HAIRLINE)),
        stroke=WHITE,
        width=2 * _HAIRLINE,
        sharp=True,
        saving="drop",
    )
    dark = _line(grown(outline, _HAIRLINE / 2), _HAIRLINE)
    return [white, dark] if bleed > 3 * _HAIRLINE else [dark]


def _weight(hex_size: float) -> float:
    """Lines grow finer with the band."""
    return band_width(hex_size) / 2.5


def _line(ring: Polygon, width: float) -> Item:
    return Shape(from_geometry(ring), stroke=INK, width=width, sharp=True)
