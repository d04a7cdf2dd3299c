"""The token template is read from every side of the table, and drawn face down."""

import numpy as np
import pytest
import shapely

from support.reading import Pdf
from support.running import build, deck


def pages(cards, *options):
    result = build(deck(cards, template="token", size="25x25"), "--one-per-page", *options)
    return Pdf(result.json["files"][0]["path"])


def is_underlined(pdf, page):
    digits = shapely.union_all([each.box for each in pdf.letters(page) if each.text.isdigit()])
    left, top, right, bottom = digits.bounds
    raster = pdf.raster(page, per_mm=20)
    across = np.linspace(left, right, 12)[2:-2]
    below = np.linspace(bottom + 0.05, bottom + (bottom - top) * 0.3, 10)
    return any(all(raster.at(x, y) < 90 for x in across) for y in below)


@pytest.mark.parametrize(
    "others", [{}, {"name": "Gold"}, {"icon": "coin"}, {"name": "Gold", "icon": "coin"}]
)
def test_a_number_that_reads_as_another_upside_down_is_underlined(others):
    marked = {"6": True, "9": True, "18": True, "66": True, "+6": True}
    marked |= {"8": False, "7": False, "10": False, "69": False}
    pdf = pages([{"value": value, **others} for value in marked])
    assert {value: is_underlined(pdf, page) for page, value in enumerate(marked)} == marked


def test_a_number_as_the_name_is_underlined_too():
    assert is_underlined(pages([{"name": "9"}]), 0)


def test_every_back_is_the_same():
    cards = [{"name": "Gold", "colour": "gold"}, {"value": "6", "colour": "red"}, {"icon": "skull"}]
    pdf = pages(cards, "--backs", "long-edge")
    first, *others = (pdf.raster(page).rgb for page in (1, 3, 5))
    assert all(np.array_equal(first, other) for other in others)
