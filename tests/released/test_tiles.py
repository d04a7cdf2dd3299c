"""A printed tile says what its file says: each figure on its own badge, each side's own band."""

from collections import Counter, defaultdict
from itertools import pairwise

import numpy as np
import pytest
import shapely
import yaml

from released.recorded import FILES, hue_of
from support.reading import Pdf, placing, polygon
from support.running import build

BADGES = {"white": "limit", "blue": "minerals", "green": "gas", "yellow": "points"}
HEX_SIZES = {"frontier": 60.96, "isles": 60}
BADGE_POINTS = 8  # a badge's figure is in larger type than this, and a hex's number in smaller


class PrintedHex:
    def __init__(self, keys, area, tile, letters, raster):
        self.keys, self.area, self.tile, self.raster = keys, area, tile, raster
        self.letters = [each for each in letters if area.contains(each.box.centroid)]
        self.text = "".join(each.text for each in self.letters)

    def hues(self, area, step=0.25):
        left, top, right, bottom = area.bounds
        x, y = np.mgrid[left:right:step, top:bottom:step]
        inside = shapely.contains_xy(area, x, y)
        return Counter(
            hue_of(self.raster.colour(*at)) for at in zip(x[inside], y[inside], strict=True)
        )

    def figures(self):
        """The digits on each badge, which is known by the colour round them."""
        found = defaultdict(str)
        for letter in self.letters:
            if letter.text.isdigit() and letter.points > BADGE_POINTS:
                hues = self.hues(letter.box.centroid.buffer(2.2))
                # Figures are black or white, so only a badge with no colour counts as white.
                colour = max(["blue", "green", "yellow"], key=hues.__getitem__)
                found[BADGES[colour if hues[colour] > hues.total() / 5 else "white"]] += letter.text
        return found

    def bands(self):
        """The colour between the two border lines, along each of the hex's outer sides."""
        corners = np.array(self.area.exterior.coords)
        centre = np.array(self.area.centroid.coords[0])
        for start, end in pairwise(corners):
            middle = (start + end) / 2
            if self.tile.boundary.distance(shapely.Point(middle)) < 0.1:
                inward = (centre - middle) / np.linalg.norm(centre - middle)
                spots = np.linspace(start, end, 60)[10:-10] + 1.3 * inward
                yield np.median([self.raster.colour(*spot) for spot in spots], axis=0)


def printed_hexes(name, folder):
    source = FILES / "own" / f"{name}.yaml"
    tiles = {tile["name"]: tile for tile in yaml.load(source.read_text(), yaml.BaseLoader)["tiles"]}
    result = build(source, "-o", folder)
    pdf = Pdf(folder / f"{name}.pdf")
    for page, pieces in enumerate(result.pages()):
        letters, raster = pdf.letters(page), pdf.raster(page, per_mm=6)
        for piece in pieces:
            if piece["name"] != "Water":
                yield from hexes_of(piece, tiles[piece["name"]], HEX_SIZES[name], letters, raster)


def hexes_of(piece, tile, size, letters, raster):
    """A symmetrical tile fits its outline in several ways, and its labels tell which is right."""
    positions = [tuple(map(int, keys["at"])) for keys in tile["hexes"]]
    for areas in placing(piece, positions, size):
        hexes = [
            PrintedHex(keys, area, polygon(piece), letters, raster)
            for keys, area in zip(tile["hexes"], areas, strict=True)
        ]
        if all(each.keys["terrain"].upper() in each.text.upper() for each in hexes):
            return hexes
    raise AssertionError(f"{tile['name']} is mirrored, the wrong size or mislabelled")


@pytest.fixture(scope="module", params=HEX_SIZES)
def hexes(request, tmp_path_factory):
    return list(printed_hexes(request.param, tmp_path_factory.mktemp("tiles")))


def test_each_figure_is_on_its_own_badge(hexes):
    wanted = [
        {key: each.keys[key] for key in BADGES.values() if key in each.keys} for each in hexes
    ]
    assert [each.figures() for each in hexes] == wanted
    assert set().union(*wanted) == set(BADGES.values())


def test_only_a_strategic_hex_has_the_red_badge(hexes):
    for each in hexes:
        # The badge has some 30 mm² of strong red, and scenery has specks at most.
        red, green, blue = each.raster.rgb.transpose(2, 0, 1)
        y, x = np.nonzero((red > 170) & (green < 70) & (blue < 70))
        inside = shapely.contains_xy(each.area, x / each.raster.per_mm, y / each.raster.per_mm)
        assert (inside.sum() / each.raster.per_mm**2 > 12) == ("strategic" in each.keys), each.keys


def test_each_outer_side_has_the_band_of_its_own_hex(hexes):
    bands = [(each.keys["terrain"].lower(), band) for each in hexes for band in each.bands()]
    for terrain, band in bands:
        for other_terrain, other_band in bands:
            alike = np.abs(band - other_band).max() < 20
            assert alike == (terrain == other_terrain), (terrain, other_terrain)


@pytest.mark.parametrize("hexes", ["frontier"], indirect=True)
def test_a_high_band_is_lighter_than_a_low_one_and_a_caverns_is_darker(hexes):
    light = {each.keys["terrain"].lower(): next(each.bands()).sum() for each in hexes}
    assert light["high"] > light["low"] > light["cavern"]


@pytest.mark.parametrize("hexes", ["frontier"], indirect=True)
def test_a_hexs_own_picture_lies_over_its_tiles(hexes):
    (own,) = (each for each in hexes if "image" in each.keys)
    (other,) = (each for each in hexes if each.tile == own.tile and each is not own)
    assert own.hues(own.area, step=2).most_common(1)[0][0] == "cyan"
    assert other.hues(other.area, step=2).most_common(1)[0][0] == "magenta"
