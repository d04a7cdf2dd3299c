"""See-through boxes and colours, in each format."""

import io

import pytest
import resvg_py
from PIL import Image

from support.reading import Pdf, Raster, polygon
from support.running import build, deck, run
from support.templates import template

BLUE = {"shape": "rectangle", "fill": "blue"}
HALF = (128, 0, 127)


def square(row, **keys):
    return {"at": [10, 5 + 13 * row], "size": [12, 12], **keys}


def pages(*boxes, options=()):
    """The card's corner, and its sheet from the PDF, the PNG and the SVG."""
    Image.new("RGB", (900, 900), "red").save("red.png")
    formats = ["--format", "pdf", "--format", "png", "--format", "svg"]
    result = build(deck([{"name": "A"}], template=template(*boxes)), *formats, *options)
    pdf = Pdf("output/deck.pdf").raster(per_mm=6)
    svg = resvg_py.svg_to_bytes(svg_path="output/deck-01.svg", width=pdf.picture.width, dpi=96)
    others = Image.open("output/deck-01.png"), Image.open(io.BytesIO(bytes(svg)))
    rasters = [pdf, *(Raster(each, each.width / 210) for each in others)]
    return polygon(result.pages()[0][0]).bounds[:2], rasters


def test_half_of_red_over_blue_is_the_same_however_it_is_written():
    block = {"text": "I", "bold": True, "font_size": 30, "align": "centre", "valign": "middle"}
    boxes = [
        square(0, shape="rectangle", fill="#ff000080"),
        # Where it is measured, the edge lies over the fill, which must not show through it.
        square(
            1,
            shape="ellipse",
            fill="lime",
            stroke="red",
            line=4,
            opacity=0.5,
            size=[10, 10],
            at=[15, 19],
        ),
        square(2, image="red.png", opacity="50%"),
        square(3, shape="rectangle", fill=["red", "transparent"]),
        square(4, **block, colour="#ff000080"),
        square(5, **block, colour="red", opacity=0.5),
    ]
    (left, top), rasters = pages(BLUE, *boxes)
    for raster in rasters:
        seen = [raster.colour(left + 16, top + 11 + 13 * row) for row in range(6)]
        assert seen == [pytest.approx(HALF, abs=6)] * 6
        assert raster.colour(left + 16, top + 44.4) == pytest.approx((247, 0, 8), abs=8)


def test_the_ink_saver_keeps_a_veil_as_thin_as_it_was():
    picture = {"image": "red.png", "at": [5, 5], "size": [50, 50]}
    fills = ["#0008", ["#000", "#0000"]]
    veils = [square(row, shape="rectangle", fill=fill) for row, fill in enumerate(fills)]
    veils.append(square(2, shape="rectangle", fill="black", opacity=0.5))
    (left, top), rasters = pages(picture, *veils, options=["--ink-saver"])
    for raster in rasters:
        seen = [raster.colour(left + 16, top + 11 + 13 * row) for row in range(3)]
        assert seen == [pytest.approx((255, 130, 130), abs=9)] * 3


@pytest.mark.parametrize("opacity", [50, -1, "nan", "half"])
def test_an_opacity_outside_0_to_1_is_refused(opacity):
    cards = deck([{"name": "A"}], template=template({**BLUE, "opacity": opacity}))
    assert "such as 0.5, or 50%" in run("build", cards).err
