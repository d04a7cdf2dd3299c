"""Ground for terrains that are no kind of landscape: ornaments, as on tiles or printed cloth."""

import math
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.brushes import SHADOW
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import speckle
from printkit.model.colours import Colour, shade, tone
from printkit.model.frozen import frozen
from printkit.scene.items import Group, Item, Shape, put, reusable
from printkit.scene.paths import Path, ellipse, from_geometry, hexagon, joined, moved, star, trace

PAPER = tone(0.95, 0.018, 88)
CLOTH = tone(0.76, 0.1, 200)
_BLOCK = 26  # about how far a block of repeats reaches, which a file stores once


def blank(patch: Patch) -> list[Item]:
    return [Shape(from_geometry(patch.area), PAPER), *speckle(patch.area, PAPER, patch.rng)[:1]]


@frozen(eq=False)
class Pattern:
    """One repeat of an ornament: its size, and its pale shapes, dark shapes and lines."""

    width: float
    height: float
    pale: Path = ()
    dark: Path = ()
    lines: Path = ()

    def painted(self, patch: Patch, colour: Colour) -> list[Item]:
        # Darker towards the edge, like a glazed tile.
        edges = [patch.visible.difference(patch.visible.buffer(-by)) for by in (1.5, 3, 5, 7.5)]
        return [
            Shape(from_geometry(patch.area), colour),
            *self.repeated(patch.area, colour),
            *(Shape(from_geometry(edge), SHADOW, opacity=0.025) for edge in edges),
        ]

    @property
    def repeats(self) -> tuple[int, int]:
        """How many make a block, across and down."""
        return math.ceil(_BLOCK / self.width), math.ceil(_BLOCK / self.height)

    def repeated(self, area: BaseGeometry, colour: Colour) -> list[Item]:
        """The ornament all over the area. It is counted from the origin, so two areas join."""
        wide, tall = self.repeats[0] * self.width, self.repeats[1] * self.height
        near = area.buffer(max(self.width, self.height), quad_segs=2)
        left, top, right, bottom = near.bounds
        corners = [
            (column * wide, row * tall)
            for row in range(math.floor(top / tall), math.ceil(bottom / tall))
            for column in range(math.floor(left / wide), math.ceil(right / wide))
        ]
        needed = [
            (x, y) for x, y in corners if near.intersects(shapely.box(x, y, x + wide, y + tall))
        ]
        return [put([layer], x, y) for layer in _block(self, colour) for x, y in needed]


@lru_cache(maxsize=64)
def _block(pattern: Pattern, colour: Colour) -> tuple[Group, ...]:
    """The block in layers, so that no block's shapes cover its neighbour's lines."""
    across, down = pattern.repeats
    pale, dark, lines = (
        joined(
            moved(path, column * pattern.width, row * pattern.height)
            for row in range(down)
            for column in range(across)
        )
        for path in (pattern.pale, pattern.dark, pattern.lines)
    )
    edge = shade(colour, -0.22)
    shapes = [
        Shape(pale, shade(colour, 0.1), edge, 0.22),
        Shape(dark, shade(colour, -0.13), edge, 0.22),
        Shape(lines, stroke=edge, width=0.55),
    ]
    return tuple(reusable([shape]) for shape in shapes if shape.path)


def _staggered(path: Path, width: float, height: float) -> Path:
    """The path at a repeat's corner, and again in its middle."""
    return path + moved(path, width / 2, height / 2)


_FAN = trace("M-7 0 A7 7 0 0 1 7 0 A7 7 0 0 0 0 7 A7 7 0 0 0 -7 0 Z")
_RIBS = trace("M0 5 V-5 M0 5 Q-.6 -1 -4 -3.4 M0 5 Q.6 -1 4 -3.4")
_PETALS = trace("M0 0 Q8 1 9 9 Q1 8 0 0 Z M18 0 Q10 1 9 9 Q17 8 18 0 Z")
_SPIRAL = trace(
    "M0 0 a1 1 0 0 1 2 0 a2 2 0 0 1 -4 0 a3 3 0 0 1 6 0 a4 4 0 0 1 -8 0 a5 5 0 0 1 5 -5"
)
_SLATS = "h7.2 v1.9 h-7.2 z m0 2.65 h7.2 v1.9 h-7.2 z m0 2.65 h7.2 v1.9 h-7.2 z"
_STAVES = "v7.2 h1.9 v-7.2 z m2.65 0 v7.2 h1.9 v-7.2 z m2.65 0 v7.2 h1.9 v-7.2 z"
_SPRIG = trace(
    "M0 3 Q-3.6 2 -3.4 -1.6 Q0 -1 0 3 Q3.6 2 3.4 -1.6 Q0 -1 0 3 Z M0 0 Q-2 -2.6 0 -5 Q2 -2.6 0 0 Z"
)

PATTERNS = (
    # Fans
    Pattern(14, 14, pale=_FAN, lines=_staggered(_RIBS, 14, 14)),
    # Spots
    Pattern(7, 12, dark=_staggered(ellipse(0, 0, 1.5), 7, 12)),
    # Chevrons
    Pattern(15, 10, pale=trace("M0 0 L7.5 6 15 0 V4.4 L7.5 10.4 0 4.4 Z")),
    # Stars
    Pattern(
        19, 19, pale=star(7.4, 3.8, 8), dark=star(3.6, 1.3, 4, (9.5, 9.5)), lines=ellipse(0, 0, 1.4)
    ),
    # Basketwork
    Pattern(
        16,
        16,
        pale=trace(f"M0 0 {_SLATS} M8 8 {_SLATS}"),
        dark=trace(f"M8 0 {_STAVES} M0 8 {_STAVES}"),
    ),
    # Scrolls
    Pattern(13, 22, lines=_staggered(_SPIRAL, 13, 22)),
    # Tumbling blocks
    Pattern(
        15,
        26,
        pale=_staggered(trace("M0 0 L-7.5 -4.33 0 -8.67 7.5 -4.33 Z"), 15, 26),
        dark=_staggered(trace("M0 0 L7.5 -4.33 V4.33 L0 8.67 Z"), 15, 26),
    ),
    # Sprigs
    Pattern(17, 22, dark=_staggered(_SPRIG, 17, 22), pale=_staggered(ellipse(8.5, 0, 0.9), 17, 22)),
    # Honeycomb
    Pattern(5, 8.66, pale=_staggered(hexagon(3.7), 5, 8.66)),
    # Petals
    Pattern(
        18, 18, pale=_PETALS + moved(_PETALS, 9, 9), dark=_staggered(ellipse(0, 0, 1.1), 18, 18)
    ),
    # Waves
    Pattern(12, 3.4, lines=trace("M0 0 Q3 -3 6 0 T12 0")),
    # Rings
    Pattern(
        25,
        43.3,
        pale=_staggered(ellipse(0, 0, 10.5), 25, 43.3),
        dark=_staggered(ellipse(0, 0, 3.6), 25, 43.3),
        lines=_staggered(ellipse(0, 0, 7), 25, 43.3),
    ),
)
