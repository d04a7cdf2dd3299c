"""Natural shapes that depend only on where they lie, so that any two sections agree on them."""

import math
from functools import lru_cache
from random import Random

import contourpy
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from printkit.model.frozen import frozen
from printkit.model.lengths import Bounds
from printkit.scene.paths import CLOSE, Path, Segment, joined, polar, polygon, smooth

_Numbers = NDArray[np.float64]

# The waves that make an edge wander, each as its length and its height, in hexes.
_WANDERING = tuple((1.5 * 0.8**n, 0.02 * 0.91**n) for n in range(9))
_ROLLING = tuple((5 * 0.8**n, 0.85**n) for n in range(12))
_STEP = 0.075  # between an edge's points, in hexes: eight to a side
_ROUNDING = np.array([1, 2, 3, 4, 5, 4, 3, 2, 1]) / 25


@lru_cache(maxsize=16)
def _waves(seed: str, sizes: tuple[tuple[float, float], ...]) -> _Numbers:
    """For each wave its rate across and down, its phase and its height."""
    rng = Random(seed)
    start = rng.uniform(0, 360)
    # Each is turned from the last by the golden angle, so that no two run alike.
    rates = [polar(math.tau / length, start + 137.5 * n) for n, (length, _) in enumerate(sizes)]
    return np.array(
        [(*rate, rng.uniform(0, 7), size[1]) for rate, size in zip(rates, sizes, strict=True)]
    ).T


def _height(points: _Numbers, waves: _Numbers) -> _Numbers:
    across, down, phase, height = waves
    return np.asarray(np.sin(points[..., :1] * across + points[..., 1:] * down + phase) @ height)


@frozen
class Outline:
    whole: Path  # to fill or clip by
    seen: Path  # only the stretches that may show, since wide lines are slow to render


def natural_outline(area: BaseGeometry, near: BaseGeometry, hex_size: float, seed: str) -> Outline:
    """The outline of some hexes, with its corners rounded off and its sides wandering a little.

    Nothing shows of it outside `near`.
    """
    waves = [_waves(f"{seed} {axis}", _WANDERING) for axis in "xy"]
    even = shapely.orient_polygons(shapely.segmentize(area.simplify(0.1), _STEP * hex_size))
    whole: list[Segment] = []
    seen: list[Segment] = []
    for ring in shapely.get_rings(shapely.get_parts(even)):
        points = shapely.get_coordinates(ring)[:-1] / hex_size
        # Each point moves to a weighted mean of those round it.
        around = np.arange(len(points))[:, None] + np.arange(-4, 5)
        points = _ROUNDING @ points[around % len(points)]
        points = (points + np.column_stack([_height(points, each) for each in waves])) * hex_size
        # A line's start shows faintly, so it is put out of sight, or else at the same place always.
        start = np.lexsort((*points.T, shapely.contains_xy(near, *points.T)))[0]
        points = np.roll(points, -start, axis=0)
        corners = [(x, y) for x, y in points.tolist()]
        curves, shows = smooth(corners)[1:-1], shapely.contains_xy(near, *points.T).tolist()
        whole.append(("M", corners[0]))
        for n, curve in enumerate(curves):
            whole.append(curve if shows[n] else ("L", curve[1][-2:]))
            if shows[n]:
                seen += [curve] if n and shows[n - 1] else [("M", corners[n]), curve]
        whole.append(CLOSE)
    return Outline(tuple(whole), tuple(seen))


def rises(bounds: Bounds, hex_size: float, seed: str, levels: tuple[float, ...]) -> list[Path]:
    """The parts of a rolling landscape above each level, or below it if that is negative."""
    step = hex_size / 12
    left, top, right, bottom = (math.floor(each / step) for each in bounds)
    x, y = np.meshgrid(np.arange(left, right + 2) * step, np.arange(top, bottom + 2) * step)
    height = _height(np.dstack([x, y]) / hex_size, _waves(seed, _ROLLING))
    tracer = contourpy.contour_generator(x, y, height, fill_type="OuterOffset")
    spans = [(level, math.inf) if level > 0 else (-1e9, level) for level in levels]
    return [
        joined(
            polygon(*ring[:-1].tolist())
            for points, starts in zip(*tracer.filled(*span)[:2], strict=True)
            for ring in np.split(np.asarray(points), np.asarray(starts)[1:-1])
        )
        for span in spans
    ]
