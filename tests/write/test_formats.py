"""PDF, SVG and PNG show one scene."""

import io
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from PIL import Image, ImageFilter

from support.reading import Pdf
from support.running import build, deck, write

# Renderers snap glyphs to pixels in their own ways. A lost 0.25 mm line would score 70.
TOLERANCE = 55
SAMPLES = [
    ("battlefield", "--only", "Hydrax", "--only", "Erebus Station"),
    ("event-cards",),
    ("naval-cards", "--paper", "letter"),
    ("ship-pawns", "--ink-saver"),
]


def worst_difference(one, other):
    """In the worst square millimetre, since an average over the page would miss a lost line."""
    other = other.resize(one.size) if other.width != one.width else other.crop((0, 0, *one.size))
    a, b = (
        np.asarray(each.convert("RGB").filter(ImageFilter.BoxBlur(4)), int) for each in (one, other)
    )
    return np.abs(a - b).max()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample[0])
def test_svg_and_png_agree_with_the_pdf(sample):
    build(*sample, "--format", "pdf", "--format", "svg", "--format", "png")
    pdf, stem = Pdf(f"output/{sample[0]}.pdf"), f"output/{sample[0]}-01"
    page = pdf.raster(per_mm=10).picture
    svg = resvg_py.svg_to_bytes(svg_path=f"{stem}.svg", width=page.width, background="#fff", dpi=96)
    assert worst_difference(page, Image.open(io.BytesIO(bytes(svg)))) < TOLERANCE
    root = ElementTree.parse(f"{stem}.svg").getroot()
    assert [
        float(root.get(side).removesuffix("mm")) for side in ("width", "height")
    ] == pytest.approx(pdf.size(), abs=0.01)
    with Image.open(f"{stem}.png") as png:
        assert png.width / png.info["dpi"][0] * 25.4 == pytest.approx(pdf.size()[0], abs=0.1)
        assert worst_difference(page, png) < TOLERANCE


def test_users_text_stays_text_in_an_svg():
    build(deck([{"name": "</title><script>", "text": "R&D"}], name="a&b.yaml"), "--format", "svg")
    root = ElementTree.parse("output/a&b-01.svg").getroot()
    assert {"</title><script>", "R&D"} <= {element.text for element in root.iter()}
    assert not any(element.tag.endswith("script") for element in root.iter())


def test_the_same_input_gives_the_same_bytes_in_any_process():
    command = [sys.executable, "-m", "printkit", "build", "battlefield", "naval-cards"]
    command += ["--only", "Moria", "--only", "Orc Raider", "--format", "pdf", "--format", "svg"]
    command += ["--cut", "dxf"]
    for seed in "12":
        subprocess.run(
            [*command, "-o", seed], check=True, env=os.environ | {"PYTHONHASHSEED": seed}
        )
    first, second = ({p.name: p.read_bytes() for p in Path(seed).iterdir()} for seed in "12")
    assert len([name for name in first if not name.startswith(".")]) == 6 and first == second


def test_an_svg_has_the_pdfs_folds_and_the_shape_of_its_pictures():
    Image.new("RGB", (500, 100), "navy").save("wide.png")
    look = "{image: wide.png, at: [5, 5], size: [50, 10]}"
    write("look.yaml", f"kind: template\nboxes: [{look}]\nfolds: [[[0, 44], [63, 44]]]")
    source = deck([{"name": "A"}], template="look.yaml")
    build(source, "--paper", "90x120", "--format", "pdf", "--format", "svg")
    page = Pdf("output/deck.pdf").raster(per_mm=10).picture
    drawn = {"width": page.width, "background": "#fff", "dpi": 96}
    svg = resvg_py.svg_to_bytes(svg_path="output/deck-01.svg", **drawn)
    assert worst_difference(page, Image.open(io.BytesIO(bytes(svg)))) < TOLERANCE / 2


def test_a_png_too_large_to_draw_at_once_is_whole():
    write("look.yaml", "kind: template\nboxes: [{shape: rectangle, fill: [black, white]}]")
    source = deck([{"name": "A"}], template="look.yaml", size="300x480mm")
    build(source, "--paper", "330x520", "--format", "pdf", "--format", "png")
    page = Pdf("output/deck.pdf").raster(per_mm=0.5)
    with Image.open("output/deck-01.png") as png:
        down_the_middle = png.resize((1, 26), Image.Resampling.NEAREST).convert("L")
    wanted = [page.at(165, 10 + 20 * n) for n in range(26)]
    assert np.asarray(down_the_middle, int)[1:-1, 0] == pytest.approx(wanted[1:-1], abs=6)
