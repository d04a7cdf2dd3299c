"""Sheets and files for a Silhouette, a Cricut and a laser, read back by other means."""

import re
from itertools import combinations
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import dxfgrabber
import numpy as np
import pytest
import shapely
from PIL import Image
from shapely import LineString, Polygon, affinity, box

from printkit.sheets.cutting_machines import cut_once
from support.manual import DOCS
from support.reading import Pdf, polygon
from support.running import build, deck, run, tile_set, write

RING = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
CRICUT_INCHES = {"a4": (7.2, 10.62), "letter": (7.44, 9.94)}
SILHOUETTE, CRICUT, LASER = (("--cutter", name) for name in ("silhouette", "cricut", "laser"))
GREY = 0x60


def greys(count, size="63x88mm", shape=""):
    boxes = "[{shape: rectangle, fill: '#606060'}]"
    write("flat.yaml", f"kind: template\nsize: {size}\nboxes: {boxes}\nback: {boxes}\n{shape}")
    return deck([{"name": "A", "count": count}], size=size, template="flat.yaml")


def tiles():
    shapes = {"Ring": RING, "Bar": RING[:2], "Bend": RING[:3]}
    return tile_set(shapes | {f"One {n}": RING[:1] for n in range(3)}, hex_size=48)


SOURCES = {
    "cards": lambda: greys(8),
    "tokens": lambda: greys(75, "25x25mm", "outline: circle"),
    "spikes": lambda: greys(30, "30x50mm", "outline: [[0, 50], [15, 0], [30, 50]]"),
    "tiles": tiles,
}


def dxf_lines(path, height=297):
    """Each line's layer and shape, in the file's order."""
    lines = []
    for each in dxfgrabber.readfile(str(path)).entities:
        points = [(x, height - y) for x, y, *_ in each.points]
        lines.append((each.layer.lower(), LineString(points + points[:1] * each.is_closed)))
    return lines


def svg_lines(path):
    lines = []
    for layer in ElementTree.parse(path).getroot().findall("{*}g"):
        for each in layer:
            numbers = np.array(re.findall(r"[-\d.]+", each.get("d")), float)
            points = numbers.reshape(-1, 2).tolist()
            lines.append(
                (layer.get("id"), LineString(points + points[:1] * ("Z" in each.get("d"))))
            )
    return lines


READERS = {"svg": svg_lines, "dxf": dxf_lines}


def on(layer, lines):
    return [line for name, line in lines if name == layer]


def same_lines(lines, others):
    one, other = shapely.union_all(lines), shapely.union_all(others)
    return one.buffer(0.02).covers(other) and other.buffer(0.02).covers(one)


def marks_told(out):
    found = re.search(r"length (\S+) mm, thickness (\S+) mm, inset (\S+) mm", out)
    return tuple(map(float, found.groups()))


def check_marks(raster, size, length, thickness, inset):
    """Each corner holds its mark, and nothing else as far as 1.5 mm past the mark's length."""
    right, bottom = size[0] - inset, size[1] - inset
    top_right = LineString([(right - length, inset), (right, inset), (right, inset + length)])
    bottom_left = LineString([(inset, bottom - length), (inset, bottom), (inset + length, bottom)])
    marks = [box(inset, inset, inset + 5, inset + 5)]
    marks += [each.buffer(thickness / 2, cap_style="flat") for each in (top_right, bottom_left)]
    side = inset + length + 1.3
    for mark, (x, y) in zip(marks, [(0, 0), (size[0] - side, 0), (0, size[1] - side)], strict=True):
        assert raster.within(mark.buffer(-0.15)).max() < 30
        assert raster.within(box(x, y, x + side, y + side) - mark.buffer(0.25)).min() == 255


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("source", SOURCES)
def test_a_silhouette_finds_its_marks_and_cuts_where_the_pieces_are(source, paper):
    arguments = SOURCES[source](), *SILHOUETTE, "--paper", paper
    out, result = run("build", *arguments).out, build(*arguments)
    size, pdf = PAPERS[paper], Pdf(result.json["files"][0]["path"])
    told = re.findall(r"(\S+dxf): top left at X (\S+), Y (\S+) mm, and (\S+) mm wide", out)
    for page, (pieces, (path, *place)) in enumerate(zip(result.pages(), told, strict=True)):
        shapes = [polygon(each) for each in pieces]
        raster = pdf.raster(page, 8)
        check_marks(raster, size, *marks_told(out))
        assert {each.dxftype for each in dxfgrabber.readfile(path).entities} == {"POLYLINE"}
        lines = [line for _, line in dxf_lines(path, size[1])]
        assert all(line.is_closed for line in lines)
        assert same_lines(lines, [each.boundary for each in shapes])
        left, top, right, bottom = shapely.total_bounds(lines)
        assert list(map(float, place)) == pytest.approx([left, top, right - left], abs=0.01)
        assert min(left, top, size[0] - right, size[1] - bottom) > 9.999
        assert min((a.distance(b) for a, b in combinations(shapes, 2)), default=3) > 2.98
        assert f"marks {marks_told(out)[0]:g} mm" in pdf.text(page)
        if source != "tiles":
            inked = shapely.union_all(shapes).buffer(1.5)
            assert not any(inked.intersects(letter.box) for letter in pdf.letters(page))
            # Neither a cut line nor a crop mark, but bleed all round.
            assert set(raster.within(shapes[0].buffer(1.2))) == {GREY}


@pytest.mark.parametrize(
    ("count", "options", "length", "sheets"),
    [(6, (), 20, [6]), (8, (), 5, [8]), (8, ("--mark-length", 20), 20, [6, 2])],
)
def test_marks_are_shortened_only_to_save_a_sheet(count, options, length, sheets):
    arguments = greys(count), *SILHOUETTE, *options
    result = build(*arguments)
    assert [len(page) for page in result.pages()] == sheets
    assert marks_told(run("build", *arguments).out)[0] == length
    assert ("more-sheets" in result.codes) == (len(sheets) > 1)


def test_tokens_fill_the_room_between_the_corners():
    result = build(SOURCES["tokens"](), *SILHOUETTE, "--mark-length", 20)
    left, top, right, bottom = shapely.total_bounds([polygon(each) for each in result.pages()[0]])
    assert max(left, top, 210 - right, 297 - bottom) < 25 and len(result.pages()[0]) >= 65


def test_backs_and_setup_sheets_have_no_marks_and_no_cut_file():
    build("map-duel", *SILHOUETTE, "--backs", "long-edge", "--hex-size", 30, "--cut", "svg")
    assert {each.name for each in Path("output").glob("*-cut-*")} == {
        f"map-duel-cut-0{n}.{kind}" for n in (2, 3) for kind in READERS
    }
    pdf = Pdf("output/map-duel.pdf")
    square = box(10.5, 10.5, 14.5, 14.5)
    assert [pdf.raster(n).within(square).max() < 30 for n in range(4)] == [0, 0, 1, 0]


def test_a_wide_margin_moves_the_marks_in():
    out = run("build", greys(2), *SILHOUETTE, "--margin", 15).out
    raster = Pdf("output/deck.pdf").raster(0, 8)
    check_marks(raster, PAPERS["a4"], *marks_told(out))
    assert min(raster.ink_bounds()) >= 15


def test_a_printer_profile_moves_the_marks_with_the_pieces_but_not_the_cuts():
    write("mine.yaml", "kind: printer\nacross: 148.5")
    (pieces,) = build(greys(1), *SILHOUETTE, "--printer", "mine.yaml").pages()
    ((_, cut),) = dxf_lines("output/deck-cut-01.dxf")
    stretch = polygon(pieces[0]).area / Polygon(cut).area
    assert Polygon(cut).area == pytest.approx(63 * 88, abs=0.1) and abs(stretch - 1) > 0.005
    left = Pdf("output/deck.pdf").raster(0, 10).ink_bounds()[0]
    assert left == pytest.approx(105 - 95.25 * stretch, abs=0.15)


def test_cards_that_touch_keep_their_outer_bleed():
    (pieces,) = build(greys(4), *SILHOUETTE, "--gap", 0).pages()
    block = shapely.union_all([polygon(each).buffer(1.2) for each in pieces])
    assert Pdf("output/deck.pdf").raster(0, 6).within(block).max() < GREY + 45


@pytest.mark.parametrize(
    ("source", "paper", "kerf"),
    [("cards", "a4", 0), ("tokens", "letter", 0.6), ("spikes", "a4", 0), ("tiles", "letter", 0)],
)
def test_a_cricuts_picture_is_opaque_just_within_the_cuts(source, paper, kerf):
    arguments = SOURCES[source](), *CRICUT, "--paper", paper, "--kerf", kerf
    result = run("build", *arguments)
    told = re.findall(r"(\S+png): .*, (\S+) × (\S+) cm \((\S+) × (\S+) in\)", result.out)
    files = {Path(each["path"]): each for each in build(*arguments).json["files"]}
    assert told and not list(Path("output").glob("*.pdf"))
    width, height = (25.4 * side for side in CRICUT_INCHES[paper])
    x, y = (PAPERS[paper][0] - width) / 2, (PAPERS[paper][1] - height) / 2
    for path, *sizes in told:
        pieces = files[Path(path)]["pages"][0]["pieces"]
        shapes = [polygon(each).buffer(kerf / 2, join_style="mitre") for each in pieces]
        cut = shapely.union_all(shapes)
        assert len(shapely.get_parts(cut)) == len(pieces)
        # Within the area, and near a corner of it only where the marks leave room.
        area = box(x, y, x + width, y + height)
        ends = shapely.multipoints(area.exterior.coords).buffer(30.9, cap_style="square")
        assert (area - (ends - area.buffer(-8.6))).buffer(0.01).covers(cut)
        left, top, right, bottom = cut.bounds
        size = np.array([right - left, bottom - top])
        assert np.array(sizes, float) * (10, 10, 25.4, 25.4) == pytest.approx([*size] * 2, abs=0.06)
        picture = Image.open(path)
        assert np.array(picture.size) * 25.4 / 300 == pytest.approx(size, abs=0.1)
        cut = affinity.translate(cut, -left, -top)
        pixels = np.asarray(picture)[::3, ::3]
        rows, columns = np.indices(pixels.shape[:2]) * 3 + 0.5
        at = columns * size[0] / picture.width, rows * size[1] / picture.height
        assert set(np.unique(pixels[..., 3])) == {0, 255}
        assert pixels[shapely.contains_xy(cut.buffer(-0.1), *at), 3].all()
        assert not pixels[~shapely.contains_xy(cut.buffer(0.1), *at), 3].any()
        if source != "tiles":
            assert set(pixels[pixels[..., 3] > 0, 0]) == {GREY}
        svg = Path(path).with_suffix(".svg")
        assert float(ElementTree.parse(svg).getroot().get("width")[:-2]) == pytest.approx(
            size[0], abs=0.01
        )
        assert same_lines(on("cut", svg_lines(svg)), [cut.boundary])


def test_the_margin_that_we_advise_keeps_a_picture_within_the_plain_rectangle():
    out = run("build", SOURCES["tokens"](), *CRICUT, "--paper", "letter").out
    margin = re.search(r"margin of (\d+) mm", out)[1]
    build("deck.yaml", *CRICUT, "--paper", "letter", "--margin", margin)
    with Image.open("output/deck-cricut-01.png") as picture:
        width, height = picture.size
    assert width <= 6.76 * 300 and 8 * 300 < height <= 9.26 * 300


def test_a_map_for_a_cricut_has_its_setup_sheet_as_a_pdf():
    build("map-duel", *CRICUT, "--hex-size", 25)
    pdf = Pdf("output/map-duel-setup.pdf")
    assert len(pdf) == 1 and "Laying order" in pdf.text()
    assert len(list(Path("output").glob("*.png"))) == 2


@pytest.mark.parametrize("cutter", [SILHOUETTE, CRICUT])
@pytest.mark.parametrize("hexes", [RING, RING[:4], [(0, 0), (1, 0), (2, 0), (2, 1)]])
def test_the_largest_hex_size_given_builds_and_a_tenth_more_does_not(cutter, hexes):
    arguments = tile_set({"Big": hexes}, hex_size=120), *cutter, "--paper", "letter"
    refused = run("build", *arguments)
    size = float(re.search(r"Use --hex-size ([\d.]*\d)", refused.err)[1])
    assert refused.status and "--split" not in refused.err
    assert build(*arguments, "--hex-size", size).names() == ["Big"]
    assert run("build", *arguments, "--hex-size", round(size + 0.1, 1)).status


def test_the_manuals_hex_size_for_helios():
    error = run("build", "battlefield", "--only", "Helios", *CRICUT, "--paper", "letter").err
    size = re.search(r"--hex-size [\d.]*\d", error)[0]
    assert f"`{size}`" in (DOCS / "cutters.md").read_text("utf-8")


@pytest.mark.parametrize("kind", READERS)
@pytest.mark.parametrize(
    ("shape", "options", "kerf"), [("", (), 0), ("radius: 4mm", (), 0), ("", ("--gap", 0), 0.4)]
)
def test_a_laser_cuts_every_edge_and_none_twice(kind, shape, options, kerf):
    (pieces,) = build(greys(8, shape=shape), *LASER, *options, "--kerf", kerf).pages()
    lines = READERS[kind](f"output/deck-cut-01.{kind}")
    edges = [polygon(each).buffer(kerf / 2, join_style="mitre").exterior for each in pieces]
    cuts = on("cut", lines)
    assert same_lines(cuts, edges) and len(on("registration", lines)) >= 3
    once = shapely.union_all(edges, grid_size=0.01).length
    assert sum(each.length for each in cuts) == pytest.approx(once, abs=1)
    assert once < 0.8 * sum(each.length for each in edges)


@pytest.mark.parametrize("seed", range(10))
def test_an_edge_that_is_partly_shared_is_cut_once(seed):
    luck = Random(seed)
    bricks = []
    for row in range(4):
        ends = sorted(luck.sample(range(30), 5))
        bricks += [box(ends[n], row * 3, ends[n + 1], row * 3 + 3) for n in range(4)]
    luck.shuffle(bricks)
    turn = luck.uniform(0, 90)
    cuts = [
        LineString(each) for each in cut_once([affinity.rotate(b, turn, (0, 0)) for b in bricks])
    ]
    edges = shapely.union_all([each.exterior for each in bricks])
    assert same_lines(cuts, [affinity.rotate(edges, turn, (0, 0))])
    assert sum(each.length for each in cuts) == pytest.approx(edges.length)


@pytest.mark.parametrize("kind", READERS)
def test_a_laser_cuts_holes_first_and_writes_only_the_kind_asked_for(kind):
    source = tile_set({"Bar": RING[:2], "Ring": RING}, hex_size=40)
    (pieces,) = build(source, *LASER, "--cut", kind).pages()
    (path,) = Path("output").glob("*-cut-*")
    first, *others = on("cut", READERS[kind](path))
    assert same_lines([first], polygon(pieces[1]).interiors) and len(others) == 2


@pytest.mark.parametrize("kind", READERS)
def test_folds_are_scored_first_where_they_are_printed_and_stop_at_the_edge(kind):
    shape = "outline: circle\nfolds: [[[0, 10], [40, 10]]]"
    (pieces,) = build(greys(2, "40x40mm", shape), *LASER).pages()
    lines = READERS[kind](f"output/deck-cut-01.{kind}")
    raster = Pdf("output/deck.pdf").raster(0, 12)
    assert [name for name, _ in lines[:3]] == ["score", "score", "cut"]
    for score, piece in zip(on("score", lines), pieces, strict=True):
        assert score.length == pytest.approx(2 * 300**0.5, abs=0.1)
        assert polygon(piece).buffer(0.01).covers(score)
        assert raster.within(score.buffer(0.1)).max() > 200


def test_scores_never_have_the_colour_of_the_cuts():
    build("ship-pawns", *LASER, "--cut-colour", "#00f")
    entities = dxfgrabber.readfile("output/ship-pawns-cut-01.dxf").entities
    assert {(each.layer, each.color) for each in entities} == {
        ("SCORE", 3),
        ("CUT", 5),
        ("REGISTRATION", 7),
    }


def test_a_laser_scores_the_crease_of_folded_backs():
    (pieces,) = build(greys(1), *LASER, "--backs", "fold").pages()
    lines = svg_lines("output/deck-cut-01.svg")
    (crease,), (front, back) = on("score", lines), on("cut", lines)
    assert crease.distance(front) == pytest.approx(crease.distance(back), abs=0.01)
    assert crease.length > 150 and same_lines([front], [polygon(pieces[0]).exterior])


def test_a_box_is_cut_and_scored_too():
    build(greys(20), *LASER, "--box")
    lines = svg_lines("output/deck-box-cut-01.svg")
    (outline,), scores = on("cut", lines), on("score", lines)
    assert len(scores) == 12 and Polygon(outline).buffer(0.01).covers(shapely.union_all(scores))
    raster = Pdf("output/deck-box.pdf").raster(0, 12)
    assert np.median(raster.within(outline.buffer(0.08))) < 60
    assert all(raster.within(Polygon(each)).mean() < 20 for each in on("registration", lines))
    assert "deck-box-cricut-02.png" in run("build", greys(2), *CRICUT, "--box").out
    out = run("build", greys(2), *SILHOUETTE, "--box").out
    check_marks(Pdf("output/deck-box.pdf").raster(0, 8), PAPERS["a4"], *marks_told(out))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ((*SILHOUETTE, "--backs", "fold"), "hide its marks"),
        ((*CRICUT, "--backs", "long-edge"), "backs would miss"),
        ((*CRICUT, "--printer", "mine.yaml"), "calibration of its own"),
        ((*CRICUT, "--format", "svg"), "only as PNG"),
        ((*CRICUT, "--paper", "297x210"), "a4, letter"),
        ((*CRICUT, "--gap", 0), "--gap 1mm"),
        ((*LASER, "--mark-length", 10), "Add --cutter silhouette"),
        ((*LASER, "--split"), "doesn't go with --cutter"),
        ((*LASER, "--one-per-page"), "doesn't go with --cutter"),
        ((*SILHOUETTE, "--paper", "100x100"), "no room"),
    ],
)
def test_what_cannot_work_is_refused(options, words):
    write("mine.yaml", "kind: printer\na: [1, 0]")
    result = run("build", greys(1), *options)
    assert result.status == 2 and words in result.err and not Path("output").exists()
