"""Cutter files, print shops' files and split pieces, read back by other means."""

import re
from pathlib import Path
from xml.etree import ElementTree

import dxfgrabber
import numpy as np
import pytest
import shapely
from PIL import Image

from support.reading import MM, Pdf, polygon
from support.running import build, deck, run, tile_set

RING = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]


def svg_layers(path):
    root = ElementTree.parse(path).getroot()
    assert (root.get("width"), root.get("height"), root.get("viewBox")) == (
        "210mm",
        "297mm",
        "0,0,210.0,297.0",
    )
    assert all(
        each.get("d").endswith("Z") and each.get("fill") == "none"
        for each in root.findall(".//{*}path")
    )
    return {
        layer.get("id"): [
            shapely.Polygon(np.array(re.findall(r"[-\d.]+", each.get("d")), float).reshape(-1, 2))
            for each in layer
        ]
        for layer in root.findall("{*}g")
    }


def dxf_layers(path):
    drawing = dxfgrabber.readfile(path)
    assert drawing.header["$INSUNITS"] == 4 and all(each.is_closed for each in drawing.entities)
    return {
        name: [
            shapely.Polygon([(x, 297 - y) for x, y in e.points])
            for e in drawing.entities
            if e.layer == name.upper()
        ]
        for name in ("cut", "registration")
    }


READERS = {"svg": svg_layers, "dxf": dxf_layers}


@pytest.mark.parametrize("kerf", [0, 0.4])
@pytest.mark.parametrize("kind", READERS)
def test_a_cut_file_has_each_outline_once_holes_first_and_the_pdfs_marks(kind, kerf):
    tiles = tile_set({"Bar": RING[:2], "Ring": RING}, hex_size=40)
    (pieces,) = build(tiles, "--cut", kind, "--kerf", kerf).pages()
    layers, raster = (
        READERS[kind](f"output/set-cut-01.{kind}"),
        Pdf("output/set.pdf").raster(per_mm=8),
    )
    grown = [polygon(each).buffer(kerf / 2, join_style="mitre") for each in pieces]
    wanted = [grown[1].interiors[0], *(each.exterior for each in grown)]
    assert all(
        a.hausdorff_distance(b.exterior) < 0.01 for a, b in zip(wanted, layers["cut"], strict=True)
    )
    assert len(layers["registration"]) >= 3
    for mark in layers["registration"]:
        assert raster.within(mark.buffer(-0.2)).max() == 0
        assert raster.within(mark.buffer(1).difference(mark.buffer(0.3))).min() == 255
    assert raster.ink_bounds()[0] > 6.2


def test_a_full_sheet_of_cards_makes_room_for_its_marks_and_backs_get_no_cut_file():
    result = build(
        deck([{"name": "A", "count": 10}]),
        "--cut",
        "svg",
        "--cut-colour",
        "#00f",
        "--backs",
        "long-edge",
    )
    assert sorted(path.name for path in Path("output").glob("*.svg")) == [
        "deck-cut-01.svg",
        "deck-cut-02.svg",
    ]
    layers = svg_layers("output/deck-cut-01.svg")
    assert (len(layers["cut"]), len(layers["registration"]), result.codes) == (9, 4, set())
    assert 'stroke="#0000ff"' in Path("output/deck-cut-01.svg").read_text()


def test_with_a_kerf_cards_lie_apart_and_any_added_sheet_is_noted():
    result = build(deck([{"name": "A", "count": 9}]), "--cut", "dxf", "--kerf", "0.3")
    cuts = dxf_layers("output/deck-cut-01.dxf")["cut"]
    assert shapely.union_all(cuts).area == pytest.approx(len(cuts) * 63.3 * 88.3)
    assert result.codes == {"more-sheets"}


@pytest.mark.parametrize(
    ("service", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("gamecrafter", "88x63", (825, 1125)),
        ("makeplayingcards", "2x2in", (672, 672)),
    ],
)
def test_a_service_gets_an_image_of_each_card_at_its_own_size(service, size, pixels):
    cards = [{"name": name} for name in ("A/B", "a b", "..", "CON")] + [{"name": "Ω", "count": 2}]
    files = build(deck(cards, size=size), "--service", service, "--backs", "long-edge").json[
        "files"
    ]
    paths = sorted(Path("output/deck-cards").iterdir())
    assert len({path.name.lower() for path in paths}) == len(files) - 1 == 12
    for path in paths:
        with Image.open(path) as image:
            assert image.size == pixels and round(image.info["dpi"][0]) == 300
            grey = np.asarray(image.convert("L"))
            assert max(grey[[0, -1]].max(), grey[:, [0, -1]].max()) < 160


def test_one_piece_a_page_has_trim_and_bleed_boxes():
    build(deck([{"name": "A", "count": 2}]), "ship-pawns", "--one-per-page", "--bleed", "3")
    pdf = Pdf("output/deck.pdf")
    assert len(pdf) == 2 and "100%" not in pdf.text() and pdf.raster().grey[1:-1, 1].max() < 128
    for page in pdf.structure.pages:
        assert [side * MM for side in page.trimbox] == pytest.approx([3, 3, 66, 91], abs=0.01)
        assert [side * MM for side in page.bleedbox] == pytest.approx([0, 0, 69, 94], abs=0.01)


def test_a_tile_too_large_is_split_with_overlap_on_request():
    options = ["battlefield", "--only", "Moria", "--only", "Abaddon", "--hex-size", "100"]
    assert "--split" in run("build", *options).err
    whole, *parts = build(*options, "--split").pages()
    pdf, area = (
        Pdf("output/battlefield.pdf"),
        sum(polygon(bit).area for page in parts for bit in page),
    )
    assert "part" not in whole[0] and [page[0]["part"] for page in parts] == [[1, 2], [2, 2]]
    assert 1000 < area - 5 * 100**2 * 3**0.5 / 2 < 3000
    for page, bits in enumerate(parts, 1):
        raster = pdf.raster(page, 5)
        assert f"Moria, part {page} of 2" in pdf.text(page) and raster.ink_bounds()[0] > 6.1
        assert all((raster.within(polygon(bit)) < 250).mean() > 0.95 for bit in bits)


@pytest.mark.parametrize(
    "options",
    [["--kerf", "1"], ["--split", "--cut", "svg"], ["--service", "gamecrafter", "--backs", "fold"]],
)
def test_options_that_would_undo_each_other_are_refused(options):
    assert run("build", deck([{"name": "A"}]), *options).status == 2
