"""Tiles with no border, and terrains that are named after a colour."""

import pytest

from support.reading import Pdf, polygon
from support.running import build, write


def printed(terrain, *options):
    """The page as pixels, and the outline of its one hex."""
    rules = (
        f"{{terrains: {{brown: {terrain}}}, style: {{border: none, names: false, labels: false}}}}"
    )
    tile = "{name: A, hexes: [{at: [0, 0], terrain: brown}]}"
    write("set.yaml", f"kind: tiles\nrules: {rules}\nhex_size: 30mm\ntiles: [{tile}]")
    result = build("set.yaml", *options)
    return Pdf("output/set.pdf").raster(0), polygon(result.pages()[0][0])


@pytest.mark.parametrize("terrain", ["{}", "{look: blank, colour: brown}"])
def test_brown_is_no_red(terrain):
    raster, outline = printed(terrain, "--one-per-page")
    red, green, blue = raster.colour(*outline.centroid.coords[0])
    assert red > green > blue + 20


@pytest.mark.parametrize("option", ["", "--straight-cuts", "--one-per-page", "--cut=svg"])
def test_the_hairline_is_only_where_nothing_else_shows_the_cut(option):
    raster, outline = printed("{look: blank}", *option.split())
    spots = (
        outline.buffer(n / 50).exterior.interpolate(0.1, normalized=True).coords[0]
        for n in range(15)
    )
    assert (min(sum(raster.colour(*spot)) for spot in spots) < 560) == (not option)
