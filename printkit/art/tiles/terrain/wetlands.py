"""Water, islands and swamps."""

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from printkit.art.nature import blob, contours, ring_points, scatter
from printkit.art.tiles.terrain.levels import rim_shade
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import grass, speckle, waves
from printkit.model.colours import WHITE, at_lightness, mix, shade, tone
from printkit.scene.items import Item, Shape, clipped, put
from printkit.scene.paths import Point, ellipse, from_geometry, joined, line, polar, polygon

SEA = tone(0.69, 0.115, 238)
SAND = tone(0.86, 0.075, 88)
_MUD = tone(0.53, 0.08, 118)
_POOL = tone(0.76, 0.06, 180)


def _sea(patch: Patch) -> list[Item]:
    depths = contours(patch.area, patch.rng, [0.8, 0.55, 0.3, 0.1], 46, bowl=2)
    return [
        Shape(from_geometry(patch.area), shade(SEA, 0.04)),
        *(Shape(path, shade(SEA, 0.02 - 0.02 * n)) for n, path in enumerate(depths)),
    ]


def water(patch: Patch) -> list[Item]:
    return [
        *_sea(patch),
        *waves(patch.area, SEA, patch.rng),
        *speckle(patch.area, shade(SEA, 0.06), patch.rng)[1:],
    ]


def island(patch: Patch) -> list[Item]:
    shores = [_shore(patch, centre) for centre in patch.centres]
    items = _sea(patch)
    open_sea: BaseGeometry = patch.area
    for shore in shores:
        open_sea = open_sea.difference(shore.buffer(5.5))
        items += _island(patch, shore)
        patch.furnish(shore.buffer(-3.5), ("palm",), rocks=2, crowd=2)
    return items + waves(open_sea, SEA, patch.rng, 7.5)


def _shore(patch: Patch, centre: Point) -> BaseGeometry:
    rough = Polygon(ring_points(patch.rng, (centre[0], centre[1] + 1.5), 26, 26, 22, 0.2))
    return rough.buffer(2.5).buffer(-6).buffer(3.5).simplify(0.03)


def _island(patch: Patch, shore: BaseGeometry) -> list[Item]:
    lagoon = tone(0.84, 0.09, 200)
    green = at_lightness(mix(patch.palette.leaf, tone(0.7, 0.13, 130), 0.65), 0.84)
    inland = shore.buffer(-9).buffer(4.5)
    meadow = from_geometry(inland)
    knolls = contours(inland, patch.rng, [0.5, 0.2], 24)
    cover = [Shape(path, shade(green, 0.025 + 0.025 * n)) for n, path in enumerate(knolls)]
    return [
        *(
            Shape(from_geometry(shore.buffer(d)), mix(SEA, lagoon, s))
            for d, s in ((6, 0.4), (3.8, 0.7), (1.9, 1))
        ),
        Shape(
            from_geometry(shore.buffer(2.6)), stroke=WHITE, width=0.25, dash=(5, 2, 1.5, 2, 8, 3)
        ),
        Shape(from_geometry(shore.buffer(0.6)), WHITE),
        Shape(from_geometry(shore), shade(SAND, -0.08), shade(SAND, -0.25), 0.15),
        Shape(from_geometry(shore.buffer(-0.9)), SAND),
        *speckle(shore.buffer(-1), SAND, patch.rng),
        put([Shape(meadow, shade(green, -0.2))], 0.2, 0.7),
        Shape(meadow, green, shade(green, -0.2), 0.15),
        clipped([*cover, *grass(inland, green, patch.palette, patch.rng)], meadow),
    ]


def swamp(patch: Patch) -> list[Item]:
    rng, area = patch.rng, patch.area
    mud = at_lightness(mix(_MUD, patch.palette.low, 0.2), 0.565)
    moss, bank, pools, deeps = contours(area, rng, [0.82, 0.56, 0.46, 0.2], 30)
    soil = patch.visible.buffer(-2)
    patch.furnish(soil, ("snag", "reeds"), rocks=0)
    for _, _, plot in patch.plots(soil):
        patch.garden.strew("reeds", plot, 15, 1.2, spacing=1.15)
    return [
        Shape(from_geometry(area), shade(mud, 0.05)),
        Shape(moss, mud),
        *grass(area, mud, patch.palette, rng),
        Shape(bank, shade(mud, -0.06)),
        Shape(pools, _POOL, shade(mud, -0.2), 0.25),
        clipped([Shape(deeps, shade(_POOL, -0.04)), *_pond_life(patch)], pools),
        *rim_shade(patch.visible, 0.04),
    ]


def _pond_life(patch: Patch) -> list[Item]:
    rng, pad = patch.rng, tone(0.6, 0.12, 135)
    glints = [line((x, y), (x + rng.uniform(1, 3), y)) for x, y in scatter(patch.area, rng, 4.5)]
    spots = scatter(patch.area, rng, 8, 0.8)
    pads = [blob(rng, at, r, r * 0.65, 0.05, 5) for at in spots for r in [rng.uniform(0.7, 1.3)]]
    notches = [
        polygon(at, polar(1.4, a, at), polar(1.4, a + 35, at))
        for at in spots
        for a in [rng.uniform(0, 360)]
    ]
    return [
        Shape(joined(glints), stroke=shade(_POOL, 0.13), width=0.18),
        Shape(joined(pads), pad, shade(pad, -0.3), 0.1),
        Shape(joined(notches), _POOL),
        Shape(joined(ellipse(x - 0.3, y - 0.3, 0.36) for x, y in spots[::5]), "#f6d9e6"),
    ]
