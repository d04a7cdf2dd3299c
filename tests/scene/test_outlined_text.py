"""Text with a line round it, in each format."""

import io
import json
from pathlib import Path

import numpy as np
import pytest
import resvg_py
from PIL import Image

from support.fonts import static_font
from support.reading import Pdf, difference
from support.running import build, deck, write

# The letters are two blocks of 8 × 14 mm, 2 mm apart, so each one's outline reaches the other.
TEXT = {"text": "AA", "font": "own", "font_size": "20mm", "at": [10, 10], "size": [40, 30]}
OUTLINED = TEXT | {"colour": "#ff0000", "stroke": "#0000ff", "line": 3}
LETTERS = 2 * 8 * 14
# With round corners. The last term is the pair of dents where the two outlines meet.
OUTLINE = 24 * 20 - (4 - np.pi) * 3**2 - LETTERS - 0.23


def printed(*options, under=()):
    write("look.yaml", json.dumps({"kind": "template", "boxes": [*under, OUTLINED]}))
    fonts = {"own": static_font("slab.ttf")}
    build(
        deck([{"name": "A"}], template="look.yaml", fonts=fonts),
        "--one-per-page",
        "--bleed",
        "0",
        *options,
    )


def area(picture, colour):
    """In mm², on a picture of one card."""
    rgb = np.asarray(picture.convert("RGB"))
    return (difference(rgb, colour) < 128).sum() * (63 / picture.width) ** 2


@pytest.mark.parametrize("kind", ["pdf", "svg", "png"])
def test_the_outline_is_outside_the_letters_and_round_at_their_corners(kind):
    printed("--format", kind)
    (file,) = Path("output").rglob(f"*.{kind}")
    if kind == "pdf":
        picture = Pdf(file).raster(per_mm=20).picture
    elif kind == "svg":
        png = resvg_py.svg_to_bytes(svg_path=str(file), width=1260, dpi=96, background="white")
        picture = Image.open(io.BytesIO(bytes(png)))
    else:
        picture = Image.open(io.BytesIO(file.read_bytes()))
    assert area(picture, (255, 0, 0)) == pytest.approx(LETTERS, abs=4)
    assert area(picture, (0, 0, 255)) == pytest.approx(OUTLINE, abs=4)


def test_outlined_text_is_found_once():
    printed()
    assert Pdf("output/deck.pdf").structure.pages[0].extract_text().strip() == "AA"


def test_the_ink_saver_keeps_letters_clear_of_a_picture():
    Image.new("RGB", (900, 900), "lime").save("art.png")
    printed("--ink-saver", under=[{"image": "art.png", "at": [4, 4], "size": [55, 55]}])
    raster = Pdf("output/deck.pdf").raster()
    assert raster.colour(14, 17) == (255, 0, 0)
    assert raster.colour(8.5, 17) == (255, 255, 255)
    assert raster.colour(6, 17) == (0, 255, 0)
