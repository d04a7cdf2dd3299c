"""A tile's double border, with the band between the lines, and the seams within the tile."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from shapely import Polygon

from printkit.art import lattice
from printkit.model.hexes import Hex, neighbours
from printkit.model.tiles import Terrain
from printkit.scene.colours import INK, lightness, shade, tone
from printkit.scene.items import Colour, Item, Shape, clipped, put, reusable
from printkit.scene.paths import Path, between, from_geometry, joined, line, moved, trace

CUT_LINE = 0.7
INNER_LINE = 0.35
SEAM_LINE = 0.25


@dataclass(frozen=True)
class Band:
    """The same on every planet, since players match bands to see a connection."""

    colour: Colour
    motif: str = ""  # repeated along the band, in a box 2.5 wide and high

    @property
    def ink(self) -> Colour:
        return shade(self.colour, -0.3 if lightness(self.colour) > 0.66 else 0.3)


_PEAK = "M-.65 .4 L0 -.4 .65 .4"
_DOT = "M-.12 0 Q0 -.2 .12 0 Q0 .2 -.12 0 Z"
_WAVE = "M-1.25 0 Q-.62 -.8 0 0 Q.62 .8 1.25 0"
BANDS = {
    Terrain.HIGH: Band(tone(0.94, 0.055, 95), _PEAK),
    Terrain.LOW: Band(tone(0.63, 0.11, 55), _DOT),
    Terrain.CAVERN: Band(tone(0.41, 0.08, 305), "M-.5 -.45 L.5 .45 M.5 -.45 L-.5 .45"),
    Terrain.ISLAND: Band(tone(0.78, 0.09, 220), _WAVE),
    Terrain.SWAMP: Band(tone(0.52, 0.09, 140), "M-.3 -.45 L-.3 .45 M.3 -.45 L.3 .45"),
    Terrain.WATER: Band(tone(0.7, 0.11, 238), _WAVE),
    Terrain.CLEAR: Band(tone(0.85, 0.11, 122)),
    Terrain.TOWN: Band(
        tone(0.62, 0.12, 35), "M-1.25 .35 L-.6 .35 -.6 -.35 .6 -.35 .6 .35 1.25 .35"
    ),
    Terrain.FOREST: Band(tone(0.48, 0.095, 150), "M-.3 -.45 L-.3 .45 M.3 -.45 L.3 .45"),
    Terrain.GOLDMINE: Band(tone(0.78, 0.145, 85), _DOT),
    Terrain.OBJECTIVE: Band(tone(0.94, 0.03, 95), "M-.55 0 L0 -.45 .55 0 0 .45 Z"),
    Terrain.MOUNTAIN: Band(tone(0.53, 0.015, 260), _PEAK),
}


def band_width(hex_size: float) -> float:
    return min(2.5, max(1.3, hex_size / 20))


def outer_sides(hexes: Mapping[Hex, Terrain]) -> Iterator[tuple[Hex, int]]:
    for at in hexes:
        yield from ((at, way) for way, other in enumerate(neighbours(at)) if other not in hexes)


def seams(hexes: Mapping[Hex, Terrain]) -> Iterator[tuple[Hex, int, Hex]]:
    """Each side within the tile, once."""
    for at in hexes:
        yield from (
            (at, way, other) for way, other in enumerate(neighbours(at)[:3]) if other in hexes
        )


def bands(hexes: Mapping[Hex, Terrain], size: float, band: float, bleed: float) -> list[Item]:
    """Goes under the terrain. Each band's colour runs on past the cut line, as the bleed."""
    outline = lattice.outline(hexes, size)
    rim = lattice.grown(outline, bleed).difference(lattice.grown(outline, -band - 0.1))
    items: list[Item] = []
    for at, terrain in hexes.items():
        share = with_bleed(at, hexes, size, bleed).intersection(rim)
        items.append(Shape(from_geometry(share), BANDS[terrain].colour, saving="panel"))
    patterns = {terrain: _pattern(BANDS[terrain], size, band) for terrain in set(hexes.values())}
    for at, way in outer_sides(hexes):
        x, y = between(*lattice.side(at, way, size))
        items.append(put([patterns[hexes[at]]], x, y, 60 * way + 90))
    return items


def with_bleed(at: Hex, hexes: Mapping[Hex, Terrain], size: float, bleed: float) -> Polygon:
    """The hex pushed out on its outer sides only, so that two bands meet in a mitre."""
    x, y = lattice.centre(at, size)
    outer = [other not in hexes for other in neighbours(at)]
    corners = lattice.corners(at, size)
    points = []
    for n, corner in enumerate(corners):
        push = 2.2 * bleed / size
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


def seam_lines(hexes: Mapping[Hex, Terrain], size: float, inside: Path) -> Item:
    """Thin and single, so that nobody cuts there."""
    lines: defaultdict[Colour, list[Path]] = defaultdict(list)
    for at, way, other in seams(hexes):
        light = {hexes[at], hexes[other]} <= {Terrain.HIGH, Terrain.CLEAR, Terrain.OBJECTIVE}
        lines["#4a4338" if light else "#f3eddc"].append(line(*lattice.side(at, way, size)))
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
    rings = [(outline, CUT_LINE), (lattice.grown(outline, -band), INNER_LINE)]
    return [
        Shape(from_geometry(ring), stroke=INK, width=width * weight, sharp=True)
        for ring, width in rings[: 2 if band else 1]
    ]
