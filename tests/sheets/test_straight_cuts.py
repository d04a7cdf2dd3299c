"""--straight-cuts, measured on the PDF as someone with a ruler would use it."""

import json
from itertools import combinations

import numpy as np
import pytest
import shapely
from pypdf.generic import ContentStream

from support.reading import Pdf, polygon
from support.running import build, deck, run, write


def hexes(count, size, tops="pointed", more=(), **keys):
    terrains = {"sand": {"colour": "#ff0000", "template": "flat.yaml"}}
    write("flat.yaml", "{kind: template, size: 20x20mm, boxes: [{shape: rectangle, fill: red}]}")
    rules = {"terrains": terrains, "properties": {"roll": {}}, "tops": tops}
    tiles = [{"name": "A", "count": count, "hexes": [{"at": [0, 0], "terrain": "sand"}]}, *more]
    content = {"kind": "tiles", "hex_size": size, "rules": rules, "tiles": tiles, **keys}
    return write("set.yaml", json.dumps(content))


def ruled_lines(pdf):
    """The lines between two black marks that point at each other."""
    marks, path, pen = [], [], 0
    page = pdf.structure.pages[0]
    for operands, operator in ContentStream(page.get_contents(), pdf.structure).operations:
        if operator == b"w":
            pen, path = float(operands[0]), []
        elif operator in (b"m", b"l"):
            path.append([float(each) for each in operands])
        elif operator == b"S" and pen == 0.25 and len(path) > 10:
            marks = np.reshape(path, (-1, 2, 2))
    pairs = (
        (shapely.LineString([a[0], b[0]]), shapely.MultiPoint([a[1], b[1]]))
        for a, b in combinations(marks, 2)
    )
    lines = [line for line, inner_ends in pairs if line.buffer(0.02).covers(inner_ends)]
    assert 2 * len(lines) == len(marks)
    return lines


@pytest.mark.parametrize("tops", ["pointed", "flat"])
def test_a_few_dozen_ruled_lines_free_80_hexes_and_cross_none(tops):
    result = build(hexes(80, 20, tops), "--straight-cuts")
    (page,) = result.pages()
    pdf, outlines = Pdf("output/set.pdf"), [polygon(each) for each in page]
    lines = ruled_lines(pdf)
    assert len(outlines) == 80 and len(lines) <= 40
    cuts = shapely.MultiLineString(lines)
    assert not any(cuts.intersects(each.buffer(-0.03)) for each in outlines)
    kerf = cuts.buffer(0.03)
    assert all(kerf.covers(each.exterior) for each in outlines)
    ends = shapely.get_coordinates(cuts)
    assert np.abs(ends[..., None] - [[6.35, 203.65], [6.35, 283.65]]).min(axis=(1, 2)).max() < 0.3
    raster = pdf.raster()
    inmost = min(outlines, key=shapely.Point(105, 100).distance)
    assert raster.within(inmost.buffer(0.9).difference(inmost)).max() < 250
    left, top, right, bottom = raster.ink_bounds()
    assert min(left, top, 210 - right, 297 - bottom) > 6.1


def test_no_bleed_reaches_a_neighbour_on_either_side_of_the_paper():
    cards = [{"name": name, "tint": name} for name in ["red", "blue"] * 4]
    boxes = [{"shape": "rectangle", "fill": "$tint"}]
    template = {"kind": "template", "size": "30x35mm", "outline": "hexagon", "boxes": boxes}
    write("hex.yaml", json.dumps(template | {"back": boxes}))
    options = "--straight-cuts", "--backs", "short-edge", "--bleed", "3mm"
    result = build(deck(cards, template="hex.yaml", size="template"), *options)
    pdf = Pdf("output/deck.pdf")
    for number, page in enumerate(result.pages()):
        raster, outlines = pdf.raster(number, 6), [polygon(each) for each in page]
        assert outlines[0].distance(shapely.union_all(outlines[1:])) < 0.01
        for outline in outlines:
            assert np.ptp(raster.colours_within(outline.buffer(-0.6)), axis=0).max() < 10


def test_other_pieces_get_other_sheets_and_a_note():
    pair = {"name": "Pair", "hexes": [{"at": [q, 0], "terrain": "sand"} for q in (0, 1)]}
    source = hexes(2, 40, more=[pair], tokens={"roll": {"values": [3]}})
    result = build(source, "--straight-cuts")
    assert [[each["name"] for each in page] for page in result.pages()] == [
        ["A", "A"],
        ["Pair", "roll token 3"],
    ]
    assert "not-straight" in result.codes


@pytest.mark.parametrize("other", [["--cutter", "laser"], ["--cut", "svg"], ["--one-per-page"]])
def test_it_is_refused_where_no_sheet_is_cut_by_hand(other):
    result = run("build", hexes(1, 40), "--straight-cuts", *other)
    assert result.status == 2 and "--straight-cuts" in result.err
