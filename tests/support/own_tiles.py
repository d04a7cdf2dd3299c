"""Tiles of a made-up game, printed and read back in each hex's own frame."""

import cmath
import json
import math

import numpy as np
import shapely

from support.reading import Pdf, difference, polygon
from support.running import build, write

SIDES = ["e", "se", "sw", "w", "nw", "ne"]
# A flat ground that no look uses, so that whatever else is on a hex can be told from it.
GROUND = (255, 0, 255)
UNMARKED = {"names": False, "labels": False}


def own_set(tiles, rules=(), **keys):
    """`tiles` maps each name to a hex's keys, or to a list of hexes."""
    write("ground.yaml", "kind: template\nboxes: []")
    ground = {"template": "ground.yaml", "colour": "#{:02x}{:02x}{:02x}".format(*GROUND)}
    listed = [
        {"name": name, "hexes": [{"at": [0, 0], "terrain": "flat", **each} for each in hexes]}
        for name, given in tiles.items()
        for hexes in [given if isinstance(given, list) else [given]]
    ]
    game = {"terrains": {"flat": ground}, **dict(rules)}
    document = {"kind": "tiles", "hex_size": 50, **keys, "rules": game, "tiles": listed}
    return write("own.yaml", json.dumps(document, indent=1, ensure_ascii=False))


class Face:
    """A piece on a page of its own. A spot is a complex number, in mm from the piece's middle."""

    def __init__(self, pdf, page, piece, per_mm):
        self.pdf, self.page = pdf, page
        self.outline = polygon(piece)
        self.middle = complex(*self.outline.centroid.coords[0])
        self.raster = pdf.raster(page, per_mm)

    def colours(self, spots):
        on_page = (np.asarray(spots) + self.middle) * self.raster.per_mm
        return self.raster.rgb[on_page.imag.astype(int), on_page.real.astype(int)].astype(int)

    def greys(self, spots):
        return self.colours(spots) @ [0.299, 0.587, 0.114]

    def is_ground(self, spots):
        return difference(self.colours(spots), GROUND) < 40

    @property
    def text(self):
        return self.pdf.text_within(self.page, self.outline)

    def spots(self, inset, step=0.2):
        """A grid over all of the piece that is so far inside its cut line."""
        left, top, right, bottom = self.outline.bounds
        x, y = np.meshgrid(np.arange(left, right, step), np.arange(top, bottom, step))
        inside = shapely.contains_xy(self.outline.buffer(-inset, join_style="mitre"), x, y)
        return (x + 1j * y)[inside] - self.middle


def faces(path, *options, per_mm=10):
    """Each tile by name, upright on its own page."""
    result = build(path, "--one-per-page", *options)
    pdf = Pdf(result.json["files"][0]["path"])
    pages = enumerate(result.pages())
    return {piece["name"]: Face(pdf, n, piece, per_mm) for n, page in pages for piece in page}


def towards(side):
    return cmath.rect(1, math.radians(60 * SIDES.index(side)))
