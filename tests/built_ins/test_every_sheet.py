"""What holds for every page of every built-in, on both common papers."""

import subprocess
from itertools import combinations

import numpy as np
import pytest

from printkit.model.bundled import BUILT_INS
from support.reading import polygon
from support.running import program

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


@pytest.fixture(params=[(name, paper) for name in BUILT_INS for paper in PAPERS], ids="-".join)
def sheets(request, printed):
    name, paper = request.param
    return *printed(name, "--paper", paper), PAPERS[paper]


def test_pages_are_the_size_of_the_paper(sheets):
    pdf, pages, size = sheets
    assert len(pdf) == len(pages)
    assert all(pdf.size(n) == pytest.approx(size, abs=0.01) for n in range(len(pdf)))


def test_all_ink_stays_inside_the_margin(sheets):
    pdf, _, (width, height) = sheets
    for n in range(len(pdf)):
        left, top, right, bottom = pdf.raster(n, 5).ink_bounds()
        assert min(left, top, width - right, height - bottom) > 6.35 - 0.25


def test_no_two_pieces_overlap(sheets):
    for pieces in sheets[1]:
        for one, other in combinations(map(polygon, pieces), 2):
            assert one.intersection(other).area < 0.2


def test_each_sheet_says_which_it_is_and_how_to_print_it(sheets):
    pdf = sheets[0]
    for n in range(len(pdf)):
        for words in (f"sheet {n + 1} of {len(pdf)}", "print at 100%", "50 mm", "2 in"):
            assert words in pdf.text(n)


def test_no_text_is_under_six_and_a_half_points(sheets):
    pdf = sheets[0]
    assert min(each.points for n in range(len(pdf)) for each in pdf.letters(n)) > 6.49


def test_fonts_are_embedded_and_nothing_is_a_bitmap(sheets):
    pdf = sheets[0]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in pdf.fonts())
    assert b"/Subtype /Image" not in pdf.path.read_bytes()


def test_print_scaling_is_off_and_every_piece_has_a_bookmark(sheets):
    pdf, pages, _ = sheets
    assert pdf.structure.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
    listed = [[mark.title for mark in marks] for marks in pdf.structure.outline[1::2]]
    assert list(map(set, listed)) == [{piece["name"] for piece in page} for page in pages]


@pytest.mark.parametrize(
    "options", [("--backs", "long-edge"), ("--ink-saver",)], ids=["both sides", "saver"]
)
@pytest.mark.parametrize("name", BUILT_INS)
def test_poppler_has_no_complaint(printed, name, options):
    path = printed(name, *options)[0].path
    done = subprocess.run([program("pdftoppm"), "-r", "20", path, "page"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("name", BUILT_INS)
def test_the_ink_saver_keeps_every_word_with_a_fraction_of_the_ink(printed, name):
    full, saving = printed(name, "--paper", "a4")[0], printed(name, "--ink-saver")[0]
    assert saving.text() == full.text()
    # Planets are pale in colour, and their low ground must be hatched to tell it from high.
    share = 0.4 if name == "battlefield" else 0.35
    assert (255 - saving.raster().grey).mean() < share * (255 - full.raster().grey).mean()


def test_the_rulers_are_true(printed):
    page = printed("ship-pawns", "--paper", "a4")[0].raster(per_mm=20)

    def ticks(y):
        row = page.grey[int(y * page.per_mm), int(135 * page.per_mm) : int(195.6 * page.per_mm)]
        return np.flatnonzero(np.diff((row < 128).astype(int)) == 1) / page.per_mm

    base = 297 - 6.35 - 2.8
    millimetres, eighths = ticks(base - 0.6), ticks(base + 0.6)
    assert millimetres - millimetres[0] == pytest.approx(np.arange(51), abs=0.08)
    assert eighths - eighths[0] == pytest.approx(np.arange(17) * 25.4 / 8, abs=0.08)
