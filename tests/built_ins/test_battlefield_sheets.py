"""The 12 sheets, measured from the PDF."""

import math
from collections import defaultdict
from itertools import combinations, pairwise

import numpy as np
import pytest
import shapely

from printkit.formats.sources import read_source
from printkit.model.access import ANYTHING
from printkit.model.problems import Log
from support.reading import placing, polygon

PLANETS = {tile.name: tile for tile in read_source("battlefield", ANYTHING, Log()).content.tiles}


@pytest.fixture(params=["a4", "letter"])
def battlefield(request, printed):
    return printed("battlefield", "--paper", request.param)


def wording(number, each):
    """What a hex must say, in the order drawn: its badges, then its label."""
    amounts = [each.amount(name) for name in ("limit", "minerals", "gas", "points")]
    return "".join(str(amount) for amount in amounts if amount) + f"{number}{each.terrain.upper()}"


def hexes_as_printed(pdf, page, piece):
    """Where each hex lies on the page. Fails unless each says what it should."""
    tile = PLANETS[piece["name"]]
    letters = pdf.letters(page)
    for laid in placing(piece, list(tile.terrain), 75):
        said = ["".join(c.text for c in letters if cell.contains(c.box.centroid)) for cell in laid]
        wanted = [wording(n, each) for n, each in enumerate(tile.hexes, 1)]
        if all(
            digits(a) == digits(b) and b.lstrip("0123456789") in a
            for a, b in zip(said, wanted, strict=True)
        ):
            return list(zip(tile.hexes, laid, strict=True))
    raise AssertionError(f"{tile.name} is mirrored, the wrong size or mislabelled")


def digits(text):
    return sorted(filter(str.isdigit, text))


def test_seven_base_sheets_four_of_brood_war_and_one_of_water(battlefield):
    names = [[piece["name"] for piece in page] for page in battlefield[1]]
    assert len(names) == 12
    for sheets, expansion in ((names[:7], ""), (names[7:11], "Brood War")):
        expected = [name for name, tile in PLANETS.items() if tile.expansion == expansion]
        assert sorted(name for sheet in sheets for name in sheet) == expected
    assert names[11] == ["Water"] * 6


def test_without_the_expansion_there_are_eight(printed):
    pdf, _ = printed("battlefield", "--no-expansion")
    assert len(pdf) == 8
    assert "Moria" not in pdf.text()


def test_hexes_are_75_mm_and_bleeds_never_meet(battlefield):
    for pieces in battlefield[1]:
        for piece in pieces:
            for a, b in pairwise(piece["outline"]):
                assert math.dist(a, b) == pytest.approx(75 / math.sqrt(3), abs=0.01)
        assert all(a.distance(b) >= 3 for a, b in combinations(map(polygon, pieces), 2))


def test_every_hex_shows_its_number_terrain_limit_and_resources(battlefield):
    pdf, pages = battlefield
    for page, pieces in enumerate(pages[:11]):
        for piece in pieces:
            assert len(hexes_as_printed(pdf, page, piece)) == len(PLANETS[piece["name"]].hexes)
            assert piece["name"].replace(" ", "") in pdf.text_within(page, polygon(piece))


def test_tiles_have_two_border_lines_water_one_and_all_have_bleed(printed):
    pdf, pages = printed("battlefield", "--paper", "a4")
    for page, pieces in enumerate(pages):
        raster = pdf.raster(page, 12)
        for piece in pieces:

            def greys(inset, piece=piece, raster=raster):
                ring = polygon(piece).buffer(-inset, join_style="mitre").exterior
                spots = ring.interpolate(np.arange(0, 1, 0.005), normalized=True)
                return np.array([raster.at(spot.x, spot.y) for spot in spots])

            assert greys(0).max() < 45
            assert (greys(2.5) < 60).mean() == pytest.approx(
                int(piece["name"] != "Water"), abs=0.02
            )
            assert greys(0.6).min() > 60
            assert greys(-1.3).min() > 60 and greys(-1.3).max() < 245


@pytest.fixture(scope="module")
def greys(printed):
    """By terrain: the middle grey of each hex, and of the band along one of its sides."""
    pdf, pages = printed("battlefield", "--paper", "a4")
    ground, bands = defaultdict(list), defaultdict(set)
    for page, pieces in enumerate(pages[:11]):
        raster = pdf.raster(page, 6)
        for piece in pieces:
            rim = polygon(piece).difference(polygon(piece).buffer(-2, join_style="mitre"))
            for each, cell in hexes_as_printed(pdf, page, piece):
                ground[each.terrain].append(np.median(raster.within(cell.buffer(-8))))
                bands[each.terrain].add(
                    np.median(raster.within(rim.intersection(cell.buffer(-0.6))))
                )
    water = pdf.raster(11)
    ground["water"] = [np.median(water.within(polygon(piece))) for piece in pages[11]]
    return ground, bands


def test_terrains_differ_in_greyscale_on_every_planet(greys):
    order = ["cavern", "swamp", "water", "low", "island", "high"]
    for darker, lighter in pairwise(greys[0][terrain] for terrain in order):
        assert max(darker) + 8 < min(lighter)
    assert max(greys[0]["low"]) + 35 < min(greys[0]["high"])


def test_a_terrain_has_one_band_on_every_planet_and_no_other_has_it(greys):
    assert all(max(seen) - min(seen) <= 4 for seen in greys[1].values())
    levels = sorted(min(seen) for seen in greys[1].values())
    assert min(np.diff(levels)) > 20


def test_no_letter_touches_a_border_or_seam(battlefield):
    pdf, pages = battlefield
    for page, pieces in enumerate(pages[:11]):
        rims = shapely.union_all([polygon(p).boundary.buffer(2.5) for p in pieces])
        assert not any(rims.contains(each.box.centroid) for each in pdf.letters(page))
