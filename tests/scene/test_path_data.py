"""SVG path data, traced and printed, looks as resvg draws it."""

import io

import numpy as np
import pytest
import resvg_py
from PIL import Image

from printkit.model.problems import BadValue
from printkit.scene.items import Page, Shape
from printkit.scene.paths import trace
from printkit.write.pdf import pdf_bytes
from support.reading import Pdf
from support.running import write

PATHS = {
    "relative": "m5 5 l10 2 h8 v12 c0 6 -8 8 -10 2 q-6 4 -8 -4 z",
    "implicit repeats": "m5 5 10 0 5 10 C25 20 20 25 15 25 10 25 5 30 5 20 H8 12 V15 10",
    "smooth curves": "M3 20 C3 5 10 5 10 20 s8 15 8 0 Q22 5 26 20 t8 0 T38 30",
    "smooth with nothing to mirror": "M5 30 S10 5 20 20 T35 30",
    "exponents and no spaces": "M.5e1.5E1L3e+1,50e-1l-5.5.5-2-3L+20 030.Z",
    "every pair of flags": "M15 15A8 8 0 0 0 23 23M15 15A8 8 0 0 1 23 23"
    "M15 15A9 9 0 1 0 23 23M15 15A9 9 0 1 1 23 23",
    "packed flags": "M10 20a8 8 0 1116 0a4 4 0 00.5 9\n4 4 0 01-9 0z",
    "tilted ellipse": "M10 25 A14 6 -35 1 1 28 22",
    "radius too small": "M8 20 A1 2 20 0 1 32 20",
    "arc with no radius or length": "M5 5 A0 4 0 0 1 30 10 a5 5 0 1 1 0 0 L20 30",
    "drawing on after a close": "M10 10 h15 v10 z l5 20 h-10 z m18 15 h6 v6 z",
}


@pytest.mark.parametrize("data", PATHS.values(), ids=PATHS)
def test_a_traced_path_prints_as_resvg_draws_it(data):
    shape = Shape(trace(data), fill="#999999", stroke="#000000", width=0.6)
    pdf = Pdf(write("path.pdf", pdf_bytes([Page((40, 40), (shape,), "")], "")))
    printed = pdf.raster(per_mm=10).grey.astype(int)
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">'
        f'<path d="{data}" fill="#999" stroke="#000" stroke-width="0.6"'
        ' stroke-linejoin="round" stroke-linecap="round"/></svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=svg, width=400, background="#fff")
    expected = np.asarray(Image.open(io.BytesIO(bytes(png))).convert("L"), int)
    assert (expected < 50).sum() > 1000
    # A line that is a tenth of a millimetre out differs by 255.
    assert np.abs(printed - expected).max() < 150


@pytest.mark.parametrize(
    "data",
    ["5 5", "L5 5", "Z", "M5", "M0 0 L", "M0 0 A5 5 0", "M0 0 A5 5 0 2 0 9 9", "M1e999 0", "Mé"],
)
def test_malformed_data_is_a_bad_value(data):
    with pytest.raises(BadValue, match="not SVG path data"):
        trace(data)


def test_no_data_is_an_empty_path():
    assert trace(" ") == ()
