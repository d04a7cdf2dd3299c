"""Which font prints regular, bold and italic text, measured on the page."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from support.fonts import GAP, WIDTHS, collection, static_font, variable_font
from support.reading import Pdf
from support.running import build, deck, write

STYLES = ["Regular", "Bold", "Italic", "Bold Italic"]
EM = 20  # in mm


def sampler(font, cards=1):
    """A deck whose cards have a line of AA in each of the four styles."""
    boxes = [
        {"text": "AA", "font": "own", "font_size": f"{EM}mm", "at": [5, 4 + 20 * row]}
        | {"size": [50, 20], "bold": "Bold" in style, "italic": "Italic" in style}
        for row, style in enumerate(STYLES)
    ]
    write("look.yaml", json.dumps({"kind": "template", "boxes": boxes}))
    return deck([{"name": "A"}] * cards, template="look.yaml", fonts={"own": font})


def assert_printed(styles):
    """Each line's blocks are as wide, and as far apart, as those of its style."""
    raster = Pdf("output/deck.pdf").raster(per_mm=10)
    for row, style in enumerate(styles):
        ink = raster.grey[int((12 + 20 * row) * raster.per_mm)] < 128
        edges = np.flatnonzero(np.diff(ink)) / raster.per_mm / EM * 1000
        assert np.diff(edges) == pytest.approx([WIDTHS[style], GAP, WIDTHS[style]], abs=12), style


def printed(font, cards=1):
    return build(sampler(font, cards), "--one-per-page")


@pytest.mark.parametrize(
    ("family", "name"), [("sans", "SourceSans3"), ("sci-fi", "Exo2"), ("fantasy", "Alegreya")]
)
@pytest.mark.parametrize("bold", [False, True])
def test_each_built_in_font_has_its_italics(family, name, bold):
    box = {"text": "Mist", "font": family, "italic": True, "bold": bold}
    box |= {"at": [5, 5], "size": [50, 20]}
    write("look.yaml", json.dumps({"kind": "template", "boxes": [box]}))
    assert build(deck([{"name": "A"}], template="look.yaml")).codes == set()
    (italic,) = [
        font for font in Pdf("output/deck.pdf").fonts() if font["/FontDescriptor"]["/ItalicAngle"]
    ]
    assert name in italic["/BaseFont"]
    assert italic["/BaseFont"].endswith(("-BoldItalic", "ExtraBoldItalic")) == bold


def test_a_font_may_name_a_file_for_each_style():
    files = {
        style.lower().replace(" ", "_"): static_font(f"{style}.ttf", style) for style in STYLES
    }
    assert printed(files).codes == set()
    assert_printed(STYLES)


def test_a_collection_gives_the_face_of_each_style():
    assert printed(collection("slab.ttc", ["Light", *reversed(STYLES)])).codes == set()
    assert_printed(STYLES)


@pytest.mark.parametrize(
    ("slant", "instances"),
    [
        (("ital", 1), []),
        (("slnt", -12), []),
        (("LEAN", 1), [("Italic", {"wght": 400, "LEAN": 1}),
                       ("Bold Italic", {"wght": 700, "LEAN": 1})]),
    ],
)  # fmt: skip
def test_a_variable_font_is_embedded_at_each_style(slant, instances):
    assert printed(variable_font("slab.ttf", slant, instances)).codes == set()
    assert_printed(STYLES)
    fonts = [font for font in Pdf("output/deck.pdf").fonts() if "Slab" in font["/BaseFont"]]
    widths = sorted(font["/Widths"][ord("A")] for font in fonts)
    assert widths == sorted(WIDTHS[style] + GAP for style in STYLES)


@pytest.mark.parametrize(
    ("make", "styles", "note"),
    [
        (static_font, ["Regular"] * 4, "no bold or italic, so such text prints in Slab Regular."),
        (variable_font, STYLES[:2] * 2, "no italic, so such text prints in Slab Regular or Slab B"),
        (lambda path: collection(path, STYLES[:3]), [*STYLES[:3], "Bold"], "no bold italic, so"),
    ],
)
def test_one_note_says_which_styles_a_font_lacks(make, styles, note):
    (problem,) = printed(make("slab.ttf"), cards=3).json["problems"]
    assert (problem["level"], problem["code"]) == ("note", "font-style")
    assert note in problem["message"]
    assert_printed(styles)


def test_a_style_that_no_text_asks_for_gets_no_note():
    box = {"text": "A", "font": "own", "at": [5, 5], "size": [50, 20]}
    write("look.yaml", json.dumps({"kind": "template", "boxes": [box]}))
    fonts = {"own": static_font("slab.ttf")}
    assert build(deck([{"name": "A"}], template="look.yaml", fonts=fonts)).codes == set()


def test_a_variable_font_with_damaged_axes_still_prints():
    file = Path(variable_font("slab.ttf"))
    file.write_bytes(file.read_bytes().replace(b"wght", b"wg\xfft"))
    assert printed("slab.ttf").codes == {"font-style"}


def test_two_copies_of_one_font_can_share_a_pdf():
    shutil.copy(static_font("a.ttf"), "b.ttf")
    printed({"regular": "a.ttf", "bold": "b.ttf"})
    assert_printed(["Regular"] * 4)


@pytest.mark.skipif(sys.platform != "linux", reason="hides the computer's fonts by XDG's variables")
@pytest.mark.parametrize(
    ("name", "styles"),
    [("Slab", STYLES), ("slab italic", STYLES[2:] * 2), ("Slab-Light", ["Light", *STYLES[1:]])],
)
def test_an_installed_font_is_found_by_family_or_style_and_brings_its_relatives(name, styles):
    for style in WIDTHS:
        static_font(f"fonts/{style}.ttf", style)
    here = {variable: str(Path.cwd()) for variable in ("HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS")}
    command = [sys.executable, "-m", "printkit", "build", sampler(name), "--one-per-page"]
    done = subprocess.run(command, env=os.environ | here, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert_printed(styles)
