"""Extending a picture's edge into the bleed, so that the picture itself keeps its size.

The result is one larger image, since two side by side would show a hairline.
"""

import math
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image as Pillow
from PIL import ImageDraw
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from printkit.model.frozen import frozen
from printkit.model.lengths import Rect

Size = tuple[int, int]  # in pixels
Indexes = tuple[NDArray[np.intp], NDArray[np.intp]]  # rows and columns

# In mm. The colour is taken this far inside the edge, where an exported picture's pixels are no
# longer blended with the nothing beyond. A slanting or curved edge is blurred over more of them.
_STRAIGHT_INSET = 0.1
_SHAPED_INSET = 0.3
_COARSEST = 8  # pixels to the mm: with fewer, a slanting edge would show its steps


@frozen
class Extension:
    """What lies in `window` but beyond `edge` takes the colour of the nearest point within."""

    edge: BaseGeometry
    window: BaseGeometry

    def seen_from(self, x: float, y: float) -> "Extension":
        """The same with its origin there, and rounded, so that two that are alike are equal."""
        edge, window = (
            shapely.transform(each, lambda points: np.round(points - (x, y), 4) + 0.0)
            for each in (self.edge, self.window)
        )
        return Extension(edge, window)


def is_rectangle(area: BaseGeometry) -> bool:
    """Whether it is one with level sides."""
    return math.isclose(area.area, area.envelope.area, rel_tol=1e-6)


def extend_edges(
    picture: Pillow.Image, width: float, height: float, extension: Extension
) -> Pillow.Image:
    """The picture, which lies over a box of that size at the origin, grown to fill the window.

    It stays one picture, since a reader may show a hairline where two meet.
    """
    size = _fine_enough(picture.size, width, height, extension)
    if size != picture.size:
        picture = picture.resize(size, Pillow.Resampling.BICUBIC)
    left, top, right, bottom = _margins(size, width, height, extension)
    targets, sources = _pixels_to_copy(size, width, height, extension)
    own = np.asarray(picture)
    pixels = np.pad(own, ((top, bottom), (left, right), (0, 0)), mode="edge")
    pixels[targets] = own[sources]
    return Pillow.fromarray(pixels)


def extended_box(size: Size, width: float, height: float, extension: Extension) -> Rect:
    """Where a picture of so many pixels lies once its edges are extended."""
    size = _fine_enough(size, width, height, extension)
    left, top, right, bottom = _margins(size, width, height, extension)
    across, down = width / size[0], height / size[1]
    grown = size[0] + left + right, size[1] + top + bottom
    return -left * across, -top * down, grown[0] * across, grown[1] * down


def _fine_enough(size: Size, width: float, height: float, extension: Extension) -> Size:
    if is_rectangle(extension.edge) or size[0] >= width * _COARSEST:
        return size
    return math.ceil(width * _COARSEST), math.ceil(height * _COARSEST)


def _margins(size: Size, width: float, height: float, extension: Extension) -> list[int]:
    """The pixels to add on the left, at the top, on the right and at the bottom."""
    x0, y0, x1, y1 = extension.window.bounds
    across, down = size[0] / width, size[1] / height
    beyond = -x0 * across, -y0 * down, x1 * across - size[0], y1 * down - size[1]
    return [max(0, math.ceil(each - 1e-3)) for each in beyond]


@lru_cache(maxsize=8)
def _pixels_to_copy(
    size: Size, width: float, height: float, extension: Extension
) -> tuple[Indexes, Indexes]:
    """The pixels to fill in, and the picture's own that they copy.

    It is the same for all of a deck's pictures that have one size.
    """
    inset = _STRAIGHT_INSET if is_rectangle(extension.edge) else _SHAPED_INSET
    whole = shapely.box(0, 0, width, height)
    kept = whole.intersection(extension.edge.buffer(-inset, join_style="mitre"))
    kept, window = (
        affinity.scale(each, size[0] / width, size[1] / height, origin=(0, 0))
        for each in (whole if kept.is_empty else kept, extension.window)
    )
    left, top, right, bottom = _margins(size, width, height, extension)
    # A little more than the window, since readers blend each pixel with its neighbours.
    band = affinity.translate(window.buffer(4).difference(kept.buffer(-2)), left, top)
    rows, columns = _pixels_in(band, (size[0] + left + right, size[1] + top + bottom))
    x, y = columns - left + 0.5, rows - top + 0.5
    beyond = ~shapely.contains_xy(kept, x, y)
    nearest = _nearest(kept.simplify(0.2), x[beyond] + 1j * y[beyond])
    sources = (
        np.clip(nearest.imag.astype(np.intp), 0, size[1] - 1),
        np.clip(nearest.real.astype(np.intp), 0, size[0] - 1),
    )
    return (rows[beyond], columns[beyond]), sources


def _pixels_in(area: BaseGeometry, size: Size) -> Indexes:
    mask = Pillow.new("1", size)
    draw = ImageDraw.Draw(mask)
    # The largest first, since one part may lie in another's hole.
    for part in sorted(shapely.get_parts(area), key=lambda each: -each.envelope.area):
        for number, ring in enumerate(shapely.get_rings(part)):
            draw.polygon(list(ring.coords), fill=int(number == 0))
    rows, columns = np.nonzero(np.asarray(mask))
    return rows, columns


def _nearest(area: BaseGeometry, points: NDArray[np.complex128]) -> NDArray[np.complex128]:
    """The point on the area's edge that is nearest to each. Points are x + iy."""
    best = points.copy()
    least = np.full(len(points), np.inf)
    for ring in shapely.get_rings(shapely.get_parts(area)):
        for start, end in pairwise(complex(*corner) for corner in ring.coords):
            if start != end:
                along = np.clip(((points - start) / (end - start)).real, 0, 1)
                foot = start + along * (end - start)
                distance = np.abs(points - foot)
                np.copyto(best, foot, where=distance < least)
                np.minimum(least, distance, out=least)
    return best
