"""A tile's double border, with the band between the lines, and the seams within the tile."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from shapely import Polygon

from printkit.art.lattice import Grid, grown
from printkit.art.tiles.bands import Band
from printkit.art.tiles.looks import Look
from printkit.model.colours import INK, Colour
from printkit.model.hexes import Hex, neighbours
from printkit.scene.items import Item, Shape, clipped, put, reusable
from printkit.scene.paths import Path, between, from_geometry, joined, line, moved, trace

CUT_LINE = 0.7
INNER_LINE = 0.35
SEAM_LINE = 0.25


def band_width(hex_size: float) -> float:
    return min(2.5, max(1.3, hex_size / 20))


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


def bands(hexes: Mapping[Hex, Look], grid: Grid, band: float, bleed: float) -> list[Item]:
    """The bands, which go over any picture. Each one's colour runs on as the bleed."""
    outline = grid.outline(hexes)
    rim = grown(outline, bleed).difference(grown(outline, -band - 0.1))
    items: list[Item] = []
    for at, look in hexes.items():
        share = with_bleed(at, hexes, grid, bleed).intersection(rim)
        items.append(Shape(from_geometry(share), look.band.colour, saving="panel"))
    patterns = {look: _pattern(look.band, grid.size, band) for look in set(hexes.values())}
    for at, way in outer_sides(hexes):
        x, y = between(*grid.side(at, way))
        items.append(put([patterns[hexes[at]]], x, y, grid.bearing(way) + 90))
    return items


def rims(hexes: Mapping[Hex, Look], grid: Grid) -> list[Item]:
    """The pale strip inside the inner line. It goes over the terrain, and over any picture."""
    outline, band = grid.outline(hexes), band_width(grid.size)
    strip = grown(outline, -band).difference(grown(outline, -band - rim_width(grid.size)))
    shares = {at: strip.intersection(grid.outline([at])) for at in hexes}
    return [
        Shape(from_geometry(share), hexes[at].band.rim, saving="panel")
        for at, share in shares.items()
        if share.area
    ]


def single_border(outline: Polygon, colour: Colour, bleed: float) -> list[Item]:
    """A loose hex's cut line, on a strip of a colour that is light enough to show it."""
    strip = grown(outline, bleed).difference(grown(outline, -1.2))
    return [Shape(from_geometry(strip), colour, saving="panel"), *border_lines(outline, band=0)]


def with_bleed(at: Hex, hexes: Collection[Hex], grid: Grid, bleed: float) -> Polygon:
    """The hex pushed out on its outer sides only, so that two bands meet in a mitre."""
    x, y = grid.centre(at)
    outer = [other not in hexes for other in neighbours(at)]
    corners = grid.corners(at)
    points = []
    for n, corner in enumerate(corners):
        push = 2.2 * bleed / grid.size
        if outer[n - 1] and outer[n]:
            corner = between((x, y), corner, 1 + push)
        elif outer[n - 1] or outer[n]:
            corner = between(
                corners[(n + 1) % 6] if outer[n - 1] else corners[n - 1], corner, 1 + push
            )
        points.append(corner)
    return Polygon(points)


def _pattern(band: Band, size: float, width: float) -> Item:
    step = width
    count = int(size / 3**0.5 / step - 1.3)
    motif = trace(band.motif)
    row = joined(
        moved(motif, (n - (count - 1) / 2) * step, width * 0.535, width / 2.5) for n in range(count)
    )
    return reusable([Shape(row, stroke=band.ink, width=0.1 * width, saving="dark")])


def seam_lines(hexes: Mapping[Hex, Look], grid: Grid, inside: Path) -> Item:
    """The lines between a tile's hexes: thin and single, so that nobody cuts there."""
    lines: defaultdict[Colour, list[Path]] = defaultdict(list)
    for at, way, other in seams(hexes):
        light = hexes[at].light and hexes[other].light
        lines["#4a4338" if light else "#f3eddc"].append(line(*grid.side(at, way)))
    return clipped(
        [
            Shape(joined(paths), stroke=c, width=SEAM_LINE, saving="dark")
            for c, paths in lines.items()
        ],
        inside,
    )


def border_lines(outline: Polygon, band: float) -> list[Item]:
    """The cut line, and with a band, the thinner line inside it."""
    weight = band / 2.5 if band else 1
    rings = [(outline, CUT_LINE), (grown(outline, -band), INNER_LINE)]
    return [
        Shape(from_geometry(ring), stroke=INK, width=width * weight, sharp=True)
        for ring, width in rings[: 2 if band else 1]
    ]
