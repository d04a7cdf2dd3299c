import subprocess
import sys
from pathlib import Path

import pytest

from support.reading import Pdf, polygon
from support.running import build, deck, run, write


def contents(folder="output"):
    return {path.name: path.is_file() and path.read_bytes() for path in Path(folder).iterdir()}


def test_only_reprints_one_piece_and_skips_the_other_built_ins():
    result = build("--only", " torus ")
    assert result.names() == ["Torus"]
    assert sorted(contents()) == [".battlefield.printkit", "battlefield.pdf"]


def test_paper_hex_size_bleed_and_margin_take_units():
    options = ["--paper", "6x8in", "--hex-size", "4cm", "--bleed", "9pt", "--margin", "2cm"]
    ((tile,),) = build("battlefield", "--only", "Abaddon", *options).pages()
    pdf, outline = Pdf("output/battlefield.pdf"), polygon(tile)
    raster = pdf.raster(per_mm=8)
    assert pdf.size() == pytest.approx((152.4, 203.2), abs=0.01)
    assert outline.area == pytest.approx(40**2 * 3**0.5, rel=1e-3)
    assert raster.within(outline.buffer(3).difference(outline)).max() < 245
    assert raster.within(outline.buffer(6).difference(outline.buffer(4))).min() == 255
    assert raster.ink_bounds()[0] > 19.8 and raster.ink_bounds()[3] < 183.4


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["batlefield"], 'Did you mean "battlefield"?'),
        (["battlefield", "--only", "Tours"], 'Did you mean "Torus"?'),
        (["naval", "NAVAL"], "Two sources are named naval"),
        (["--paper", "leter"], 'Did you mean "letter"?'),
        (["--hex-size", "0"], "out of range"),
        (["--margin", "90"], "no room"),
        (["--format", "doc"], "pdf"),
        (["--colour"], "No such option"),
        (["."], "no project.yaml"),
    ],
)
def test_an_unusable_command_line_is_status_2_with_json_too(args, words):
    result = run("build", *args, "--json")
    assert result.status == 2 and words in result.err
    assert set(result.json["problems"][0]) == {"code", "level", "message", "file", "line", "hexes"}
    assert not Path("output").exists()


def test_every_problem_of_every_source_is_reported_and_earlier_output_stays():
    good = deck([{"name": "One"}])
    build(good)
    before = contents()
    deck([{"name": "Changed"}])
    bad = deck([{"name": "Long", "text": "no " * 900}, {"name": "\uf8f0"}], name="bad.yaml")
    result = run("build", good, bad, "--json")
    assert (result.status, result.codes) == (1, {"text-overflow", "no-glyph"})
    assert contents() == before


def test_a_file_that_cant_be_replaced_undoes_the_others():
    build(deck([{"name": "One"}]))
    Path("output/second.pdf").mkdir()
    before = contents()
    result = run("build", deck([{"name": "Changed"}]), deck([{"name": "Two"}], name="second.yaml"))
    assert result.status == 2 and "second.pdf" in result.err
    assert contents() == before


def test_an_output_folder_that_is_a_file_is_explained():
    result = run("build", deck([{"name": "One"}]), "-o", write("taken", "mine"))
    assert result.status == 2 and Path("taken").read_text() == "mine"


def test_pages_left_from_a_longer_run_are_removed():
    build(deck([{"name": "One", "count": 10}]), "--format", "svg")
    result = build(deck([{"name": "One"}]), "--format", "svg")
    assert result.codes == {"removed"} and "deck-02.svg" in result.err
    assert sorted(contents()) == [".deck.printkit", "deck-01.svg"]


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "printkit", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "build" in done.stdout
    assert not any(name in done.stderr for name in ("reportlab", "shapely", "numpy"))
