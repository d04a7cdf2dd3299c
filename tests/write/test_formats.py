"""PDF, SVG and PNG show one scene."""

import io
import os
import struct
import subprocess
import sys
import zlib
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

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
    # Means of 9 × 9 pixels, taken at every third one.
    a, b = (each.convert("RGB").reduce(3).filter(ImageFilter.BoxBlur(1)) for each in (one, other))
    return np.asarray(ImageChops.difference(a, b)).max()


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


def interlaced_png(pixels):
    """Pillow can't write one. Each pass of Adam7 has its first column and row, and their steps."""
    passes = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2)]
    rows = [row for x, y, dx, dy in [*passes, (0, 1, 1, 2)] for row in pixels[y::dy, x::dx]]
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", pixels.shape[1], len(pixels), 8, 2, 0, 0, 1),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row.tobytes() for row in rows)),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in chunks
    )


def test_an_interlaced_png_keeps_its_pixels():
    pixels = np.random.default_rng(1).integers(0, 256, (16, 24, 3), np.uint8)
    write("noise.png", interlaced_png(pixels))
    write("look.yaml", "kind: template\nboxes: [{image: noise.png, at: [9, 9], size: [24, 16]}]")
    build(deck([{"name": "A"}], template="look.yaml"))
    (printed,) = Pdf("output/deck.pdf").structure.pages[0].images
    assert np.array_equal(printed.image, pixels)
