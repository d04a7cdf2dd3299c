"""Sample hexes of a game's terrains, and measures of how they look on paper."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

import numpy as np
from PIL import Image

from support.reading import Pdf
from support.running import build, write

SIZE = 60
PER_MM = 6
BAND = 2.5
# At arm's length, the eye runs together what is finer than about this, in mm.
BLUR = 0.15


@cache
def _depths(width, height):
    y, x = np.mgrid[:height, :width] + 0.5
    x, y = abs(x - width / 2), abs(y - height / 2)
    return SIZE / 2 - np.maximum(x, x / 2 + y * 3**0.5 / 2) / PER_MM


@cache
def _between(size, outer, inner):
    """The rows and columns of the pixels between two depths."""
    return np.nonzero((_depths(*size) > outer) & (_depths(*size) < inner))


@cache
def _gaussian(shape, blur):
    """How much of each wave a blur keeps."""
    waves = np.fft.fftfreq(shape[0])[:, None] ** 2 + np.fft.rfftfreq(shape[1]) ** 2
    return np.exp(-2 * (np.pi * blur * PER_MM) ** 2 * waves).astype(np.float32)


@dataclass
class Sample:
    """A printed hex, in the middle of a page of its own."""

    picture: Image.Image

    @property
    def depth(self):
        """How far each pixel is inside the cut line, in mm."""
        return _depths(*self.picture.size)

    @cached_property
    def pixels(self):
        return np.asarray(self.picture)

    def zone(self, outer, inner):
        """The colours of the pixels between two depths."""
        return self.pixels[_between(self.picture.size, outer, inner)]

    @cached_property
    def _spectrum(self):
        return np.fft.rfft2(np.asarray(self.picture.convert("L"), np.float32))

    def _grey(self, blur):
        """The picture in greyscale, with a Gaussian blur of so many mm."""
        shape = self.depth.shape
        return np.fft.irfft2(self._spectrum * _gaussian(shape, blur), shape)

    @cached_property
    def band(self):
        return self._grey(BLUR)[(self.depth > 0.75) & (self.depth < BAND - 0.55)]

    @cached_property
    def grey(self):
        return np.asarray(self.picture.convert("L"))[self.depth > BAND + 3.5].mean()

    @cached_property
    def marks(self):
        """For details of four sizes, their mean strength and that of the darkest and palest."""
        views = [self._grey(BLUR * 2**step)[self.depth > BAND + 3.5] for step in range(5)]
        strengths = []
        for fine, coarse in pairwise(views):
            detail = fine - coarse
            peaks = (np.mean((np.maximum(way * detail, 0) ** 2) ** 2) ** 0.25 for way in (1, -1))
            strengths += [abs(detail).mean(), *peaks]
        # Adding 1 keeps a ratio between marks that are too faint to see from counting.
        return np.array(strengths) + 1


def band_difference(one, other):
    """Two bands laid side by side: the root mean square of their difference in grey, of 255."""
    return float(np.sqrt(np.mean((one.band - other.band) ** 2)))


def ground_difference(one, other):
    """The difference in mean grey, of 255, and the greatest ratio in the strength of marks."""
    ratios = one.marks / other.marks
    return abs(one.grey - other.grey), float(max(ratios.max(), 1 / ratios.min()))


def luminance(colours):
    shares = np.asarray(colours) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def samples(terrains, *options, seed="", hex_keys=None, **game):
    """Each terrain's hex, without name or label. `seed` varies the scenery."""
    tiles = [
        {"name": f"{seed} {n}", "hexes": [{"at": [0, 0], "terrain": name, **(hex_keys or {})}]}
        for n, name in enumerate(terrains)
    ]
    rules = {"terrains": terrains, "style": {"names": False, "labels": False}, **game}
    keys = {"kind": "tiles", "hex_size": SIZE, "rules": rules, "tiles": tiles}
    build(write("samples.yaml", json.dumps(keys)), "--one-per-page", *options)
    pdf = Pdf("output/samples.pdf")
    return {name: Sample(pdf.raster(n, PER_MM).picture) for n, name in enumerate(terrains)}


def line_contrast(sample, depth, aside, where=True):
    """The middle of the line at that depth, against all but the darkest tenth of a strip aside."""

    def strip(middle, reach):
        spots = _between(sample.picture.size, middle - reach, middle + reach)
        chosen = np.broadcast_to(where, sample.depth.shape)[spots]
        return luminance(sample.pixels[spots][chosen])

    beside = np.percentile(strip(depth + aside, 0.1), 10)
    return (beside + 0.05) / (np.median(strip(depth, 0.07)) + 0.05)


def assert_lines_stand_out(name, sample, where=True):
    """The cut line has a WCAG contrast of 4.5 to 1 with both sides, and the inner line 3 to 1."""
    for aside in (-1, -0.6, 0.6):
        assert line_contrast(sample, 0, aside, where) >= 4.5, name
    for aside in (-0.4, 0.4, 0.8):
        assert line_contrast(sample, BAND, aside, where) >= 3, name
