"""The surface of the ground. Every texture keeps close to its ground's own lightness."""

from collections.abc import Callable
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.brushes import blob, cells, contours, leaf, scatter
from printkit.art.tiles.palettes import Palette
from printkit.model.colours import Colour, shade
from printkit.scene.items import Item, Shape, put
from printkit.scene.paths import Path, bow, ellipse, from_geometry, joined, line, rectangle, smooth


def relief(area: BaseGeometry, colour: Colour, rng: Random, sunken: bool = False) -> list[Item]:
    """Shallow terraces that rise towards the middle, or sink there."""
    way = -1 if sunken else 1
    items: list[Item] = [Shape(from_geometry(area), shade(colour, -0.045 * way))]
    for step, path in enumerate(contours(area, rng, [0.78, 0.5, 0.22], 52, bowl=5)):
        level = shade(colour, (step * 0.028 - 0.016) * way)
        items += [
            put([Shape(path, shade(level, -0.07))], 0.3 * way, 0.6 * way),
            put([Shape(path, shade(level, 0.055))], -0.14 * way, -0.24 * way),
            Shape(path, level),
        ]
    return items + speckle(area, colour, rng)


def speckle(area: BaseGeometry, colour: Colour, rng: Random) -> list[Item]:
    return [
        Shape(
            joined(
                (("M", (x, y)), ("L", (x + rng.uniform(0.02, 0.4), y)))
                for x, y in scatter(area, rng, gap, 0.9)
            ),
            stroke=shade(colour, by),
            width=width,
            saving="drop",
        )
        for gap, by, width in ((5, -0.11, 0.24), (6, 0.08, 0.28))
    ]


def engraved(path: Path, colour: Colour, width: float, depth: float = 0.15) -> list[Item]:
    lip = Shape(path, stroke=shade(colour, 0.07), width=width, saving="drop")
    return [
        put([lip], width * 0.5, width * 0.9),
        Shape(path, stroke=shade(colour, -depth), width=width),
    ]


def _fissures(area: BaseGeometry, rng: Random, spacing: float, spread: float) -> Path:
    """Crazing in a few stretches, not all over."""
    zones = shapely.buffer(
        shapely.multipoints(scatter(area, rng, 30) or [(0, 0)]), spread, quad_segs=3
    )
    web = shapely.line_merge(shapely.union_all(shapely.boundary(cells(area, rng, spacing))))
    parts = shapely.get_parts(web)
    kept = shapely.segmentize(parts[shapely.intersects(zones, parts)], spacing / 4)
    return joined(
        _crooked(shapely.get_coordinates(each).tolist(), rng, spacing / 22) for each in kept
    )


def _crooked(points: list[list[float]], rng: Random, by: float) -> Path:
    middle = [(x + rng.uniform(-by, by), y + rng.uniform(-by, by)) for x, y in points[1:-1]]
    return line(points[0], *middle, points[-1])


def cracks(area: BaseGeometry, colour: Colour, palette: Palette, rng: Random) -> list[Item]:
    return engraved(_fissures(area, rng, 5.5, 6.5), colour, 0.2)


def lava(area: BaseGeometry, colour: Colour, palette: Palette, rng: Random) -> list[Item]:
    path = _fissures(area, rng, 9, 6)
    return [
        Shape(path, stroke=shade(colour, -0.15), width=1.15, saving="drop"),
        Shape(path, stroke=shade(palette.glow, -0.13), width=0.6),
        Shape(path, stroke=shade(palette.glow, 0.07), width=0.2),
    ]


def dunes(area: BaseGeometry, colour: Colour, palette: Palette, rng: Random) -> list[Item]:
    lees, crests = [], []
    for x, y in scatter(area, rng, 12.5):
        w, h = rng.uniform(4.5, 8.5), rng.uniform(0.7, 1.5)
        crest = [(x - w, y + h), (x - w / 3, y - h), (x + w / 3, y + h / 3), (x + w, y - h)]
        crests.append(smooth(crest, closed=False))
        lees.append((*crests[-1], ("C", (x + w / 2, y + h * 2.6, x - w / 3, y + h, x - w, y + h))))
    return [
        Shape(joined(lees), shade(colour, -0.075)),
        Shape(joined(crests), stroke=shade(colour, 0.08), width=0.28),
    ]


def craters(area: BaseGeometry, colour: Colour, palette: Palette, rng: Random) -> list[Item]:
    items: list[Item] = []
    for x, y in scatter(area, rng, 14):
        r = rng.choice((0.9, 1.2, 1.6, 2.2, 3.6)) * rng.uniform(0.9, 1.1)
        items += [
            Shape(blob(rng, (x + r * 0.12, y + r * 0.2), r * 1.35, r, 0.07), shade(colour, -0.06)),
            Shape(blob(rng, (x, y), r * 1.28, r * 0.94, 0.06), shade(colour, 0.07)),
            Shape(ellipse(x, y, r, r * 0.7), shade(colour, -0.17), shade(colour, -0.2), 0.12),
            Shape(ellipse(x + r * 0.14, y + r * 0.17, r * 0.8, r * 0.5), shade(colour, -0.05)),
        ]
    return items


def grass(area: BaseGeometry, colour: Colour, palette: Palette, rng: Random) -> list[Item]:
    items: list[Item] = []
    for gap, by in ((7.5, -0.13), (10, 0.1)):
        blades = [
            bow(
                (x + n * 0.3, y),
                (x + n * 0.35, y - tall * 0.6),
                (x + n * 0.8, y - tall + abs(n) * 0.35),
            )
            for x, y in scatter(area, rng, gap, 0.7)
            for tall in [rng.uniform(1, 1.7)]
            for n in (-1, 0, 1)
        ]
        items.append(Shape(joined(blades), stroke=shade(colour, by), width=0.2))
    return items


def flowers(area: BaseGeometry, colour: Colour, palette: Palette, rng: Random) -> list[Item]:
    items = grass(area, colour, palette, rng)
    for petal in ("#fffdf2", palette.glow):
        beds = [(rng.gauss(x, 1.5), rng.gauss(y, 1)) for x, y in scatter(area, rng, 19) * 5]
        items.append(
            Shape(joined(ellipse(x, y, 0.34) for x, y in beds), petal, shade(colour, -0.2), 0.08)
        )
    return items


def plates(area: BaseGeometry, colour: Colour, palette: Palette, rng: Random) -> list[Item]:
    left, top, right, bottom = area.bounds
    panels, grilles, rivets, worn = [], [], [], []
    for row in range(int((bottom - top) / 8) + 1):
        x, y = left - rng.uniform(0, 8), top + row * 8
        while x < right:
            wide = rng.choice((8, 12, 16))
            panels.append(rectangle(x, y, wide, 8))
            rivets += [
                line((x + dx, y + dy), (x + dx + 0.02, y + dy))
                for dx in (1, wide - 1)
                for dy in (1, 7)
            ]
            if (roll := rng.random()) < 0.12:
                grilles += [
                    line((x + 2 + n * 0.8, y + 2.5), (x + 2 + n * 0.8, y + 5.5)) for n in range(6)
                ]
            elif roll < 0.36:
                worn.append(panels[-1])
            x += wide
    return [
        Shape(joined(worn), shade(colour, -0.12), opacity=0.3),
        *engraved(joined(panels), colour, 0.17, 0.12),
        Shape(joined(rivets + grilles), stroke=shade(colour, -0.14), width=0.36),
    ]


def waves(area: BaseGeometry, colour: Colour, rng: Random, spacing: float = 10.5) -> list[Item]:
    crests, troughs = [], []
    for x, y in scatter(area, rng, spacing, 0.3):
        w, count = rng.uniform(1.9, 2.7), rng.choice((2, 2, 3))
        for n in range(count):
            a, b = (x + (n - count / 2) * w, y), (x + (n + 1 - count / 2) * w, y)
            crests.append(bow(a, (a[0] + w * 0.6, y + w * 0.55), b))
        troughs.append(leaf((x - w * count / 2, y + 1), (x + w * count / 2, y + 1), -0.26, 0.02))
    return [
        Shape(joined(troughs), shade(colour, -0.06)),
        Shape(joined(crests), stroke=shade(colour, 0.24), width=0.32),
    ]


TEXTURES: dict[str, Callable[[BaseGeometry, Colour, Palette, Random], list[Item]]] = {
    each.__name__: each for each in (cracks, craters, dunes, flowers, grass, lava, plates)
}
