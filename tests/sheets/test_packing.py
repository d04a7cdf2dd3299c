"""How cards and tokens lie on paper, measured in the rendered PDF."""

from itertools import combinations

import dxfgrabber
import pytest
import shapely
from shapely import affinity

from support.reading import Pdf, polygon
from support.running import DATA, build, deck, run, tile_set, write

LETTER = ("--paper", "letter")
ROUND, HEXAGON, ROUNDED = "outline: circle", "outline: hexagon", "radius: 3mm"
SMALL_DRIFT = "kind: printer\npaper: letter\nbacks: long-edge\na: [0.2, 0.2]\nb: [0.2, 0.2]"


def flat(name, size, shape=""):
    boxes = "[{shape: rectangle, fill: $colour}]"
    write(name, f"kind: template\nsize: {size}\nboxes: {boxes}\nback: {boxes}\n{shape}")
    return name


def greys(count, size="63x88mm", shape=""):
    """A deck in which each piece is one flat grey on both sides, and is named after it."""
    cards = [{"name": f"{20 + n * 37 % 160} {n}"} for n in range(count)]
    for card in cards:
        card["colour"] = "#" + f"{grey_of(card):02x}" * 3
    return deck(cards, size=size, template=flat("flat.yaml", size, shape))


def grey_of(piece):
    return int(piece["name"].split()[0])


def shows_only(raster, area, piece):
    greys = raster.within(area)
    return greys.min() == greys.max() == grey_of(piece)


def nearest(pieces):
    return min(one.distance(other) for one, other in combinations(map(polygon, pieces), 2))


def check_sheets(result, margin=6.35):
    """Every face is whole, every sheet has its footer, and all ink is inside the margin."""
    pdf = Pdf(result.json["files"][0]["path"])
    for page, pieces in enumerate(result.pages()):
        raster = pdf.raster(page, 5)
        left, top, right, bottom = raster.ink_bounds()
        width, height = pdf.size(page)
        assert min(left, top, width - right, height - bottom) > margin - 0.2
        assert all(shows_only(raster, polygon(piece).buffer(-0.5), piece) for piece in pieces)
        assert all(words in pdf.text(page) for words in ("sheet", "at 100%", "50 mm", "2 in"))
        if pieces:
            inked = shapely.union_all([polygon(piece) for piece in pieces]).buffer(1.5)
            assert not any(inked.intersects(letter.box) for letter in pdf.letters(page))
    return pdf


def test_nine_cards_fit_on_letter():
    result = build(DATA / "faults/letter-yield/nine.csv", *LETTER)
    assert [len(page) for page in result.pages()] == [9]


@pytest.mark.parametrize(
    ("size", "paper", "count"),
    [("63x88mm", "letter", 9), ("88x63mm", "letter", 9), ("56x87mm", "a4", 10),
     ("63x88mm", "279.4x215.9mm", 9), ("63.5x88.9mm", "a4", 9)],
)  # fmt: skip
def test_a_tight_sheet_keeps_its_footer_and_margin(size, paper, count):
    result = build(greys(count + 2, size), "--paper", paper)
    assert [len(page) for page in result.pages()] == [count, 2]
    check_sheets(result)


@pytest.mark.parametrize("options", [(), ("--ink-saver",), ("--gap", 0), ("--cut", "svg")])
def test_every_cut_of_a_tight_sheet_has_a_mark_at_both_ends(options):
    pages = build(greys(13), *LETTER, *options).pages()
    assert [len(page) for page in pages] == [9, 4]
    for page, pieces in enumerate(pages):
        raster = Pdf("output/deck.pdf").raster(page, 16)
        left, top, right, bottom = shapely.union_all([polygon(each) for each in pieces]).bounds

        def marked(x, y, dx, dy, raster=raster):
            """Whether a black line with white beside it lies this way from the point."""
            spots = [(x + far * dx, y + far * dy) for far in (0.7, 1.8)]
            return any(
                raster.at(u, v) < 140 and raster.at(u + 0.35 * dy, v + 0.35 * dx) > 240
                for u, v in spots
            )

        for x, y in {tuple(corner) for piece in pieces for corner in piece["outline"]}:
            assert marked(x, top, 0, -1) and marked(x, bottom, 0, 1)
            assert marked(left, y, -1, 0) and marked(right, y, 1, 0)


def test_the_footer_stays_at_the_foot_where_moving_it_gains_nothing():
    build(greys(8), *LETTER)
    assert {round(letter.angle) for letter in Pdf("output/deck.pdf").letters()} == {0}


def test_a_wide_bleed_is_not_trimmed_away():
    assert len(build(greys(9), *LETTER, "--bleed", 3).pages()) == 2


def test_a_tight_back_has_no_marks_in_its_bleed():
    _, backs = build(greys(9), *LETTER, "--backs", "long-edge").pages()
    block = shapely.union_all([polygon(each) for each in backs]).envelope
    assert Pdf("output/deck.pdf").raster(1, 8).within(block.buffer(1.1)).max() < 240


def test_a_tight_sheet_has_clear_marks_for_a_cutter():
    assert len(build(greys(9), *LETTER, "--cut", "svg").pages()) == 1
    raster = Pdf("output/deck.pdf").raster(per_mm=8)
    for x in (6.35, 215.9 - 10.35):
        for y in (6.35, 279.4 - 10.35):
            mark = shapely.box(x, y, x + 4, y + 4)
            assert raster.within(mark.buffer(-0.2)).max() == 0
            assert raster.within(mark.buffer(0.8) - mark.buffer(0.2)).min() == 255


def test_a_printer_profile_keeps_nine_where_there_is_room_and_says_so_where_not():
    options = (*LETTER, "--backs", "long-edge", "--printer", write("p.yaml", SMALL_DRIFT))
    assert len(build(greys(9), *options).pages()) == 2
    write("p.yaml", SMALL_DRIFT.replace("0.2", "1"))
    (note,) = build(greys(9), *options).json["problems"]
    assert "printer profile. It would take 1 with --margin 5mm." in note["message"]
    assert len(build(greys(9), *options, "--margin", 5).pages()) == 2


@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "fold"])
@pytest.mark.parametrize(
    ("count", "size", "shape"),
    [(11, "63x88mm", ""), (33, "40x40mm", ROUND), (33, "40x46mm", HEXAGON)],
)
def test_each_back_lies_behind_its_front(count, size, shape, backs):
    result = build(greys(count, size, shape), *LETTER, "--backs", backs)
    pdf = check_sheets(result)
    pieces = result.pages()[0]
    if backs == "fold":
        pieces = pieces[: len(pieces) // 2]
        # The fold is the middle of all that is printed, and runs between the two halves.
        middle = shapely.union_all([polygon(each) for each in result.pages()[0]]).envelope.centroid
        sideways = max(polygon(each).bounds[2] for each in pieces) < middle.x
    else:
        middle, sideways = shapely.Point(215.9 / 2, 279.4 / 2), backs == "long-edge"
    raster = pdf.raster(0 if backs == "fold" else 1, 6)
    for piece in pieces:
        behind = affinity.scale(polygon(piece), *((-1, 1) if sideways else (1, -1)), origin=middle)
        assert shows_only(raster, behind.buffer(-0.3), piece)


@pytest.mark.parametrize(("gap", "bleed"), [(5, 1.5), (3, 1.5), (1, 0.5)])
@pytest.mark.parametrize("size", ["63x88mm", "41x63mm"])
def test_cards_a_gap_apart_have_their_own_bleed_and_marks_for_both_cuts(size, gap, bleed):
    result = build(greys(7, size), "--gap", gap, "--backs", "long-edge")
    pdf = check_sheets(result)
    for page, pieces in enumerate(result.pages()):
        raster = pdf.raster(page, 16)
        assert nearest(pieces) == pytest.approx(gap, abs=0.01)
        coarse = pdf.raster(page, 5)
        assert all(shows_only(coarse, polygon(p).buffer(bleed - 0.3), p) for p in pieces)
        left, top, right, bottom = shapely.union_all([polygon(each) for each in pieces]).bounds
        for x, y in {tuple(corner) for piece in pieces for corner in piece["outline"]}:
            for mark in ((x, top - 2), (x, bottom + 2), (left - 2, y), (right + 2, y)):
                assert raster.at(*mark) < 140


def test_a_gap_is_refused_where_cards_share_no_sheet():
    result = run("build", greys(2), "--gap", 3, "--one-per-page")
    assert result.status == 2 and "--gap doesn't go with --one-per-page" in result.err


def test_six_round_tokens():
    (pieces,) = build(DATA / "faults/round-cuts/deck.yaml").pages()
    assert [polygon(each).area for each in pieces] == pytest.approx([490.9] * 6, abs=1)
    assert nearest(pieces) == pytest.approx(3, abs=0.02)


@pytest.mark.parametrize(
    ("size", "shape", "options", "count", "apart"),
    [
        ("16x16mm", ROUND, (), 162, 3),
        ("25x25mm", ROUND, (), 72, 3),
        ("25x25mm", ROUND, ("--gap", 1), 80, 1),
        ("25x25mm", ROUND, ("--bleed", 0), 80, 1),
        ("30x30mm", HEXAGON, (), 60, 3),
        ("46x40mm", HEXAGON, (), 26, 3),
        ("63x88mm", ROUNDED, (), 9, 0),
        ("63x88mm", ROUNDED, LETTER, 9, 0),
    ],
)
def test_tokens_lie_close_and_no_bleed_covers_a_face(size, shape, options, count, apart):
    result = build(greys(count, size, shape), *options)
    (pieces,) = result.pages()
    assert nearest(pieces) > apart - 0.02
    raster = check_sheets(result).raster(per_mm=8)
    if apart == 3:
        bleeds = [(polygon(p).buffer(1.3) - polygon(p).buffer(0.4), p) for p in pieces]
        assert all(shows_only(raster, *each) for each in bleeds)


def test_a_beam_cuts_round_each_token_and_shaves_no_other():
    result = build(greys(80, "25x25mm", ROUND), "--cut", "dxf", "--kerf", 0.4, "--gap", 0)
    pieces = result.pages()[0]
    drawing = dxfgrabber.readfile("output/deck-cut-01.dxf")
    rings = [
        shapely.Polygon([(x, 297 - y) for x, y, *_ in each.points]) for each in drawing.entities
    ]
    cuts = [ring for ring in rings if ring.area > 100]
    assert nearest(pieces) > 0.39 and len(cuts) == len(pieces)
    for cut, piece in zip(cuts, pieces, strict=True):
        assert cut.exterior.distance(polygon(piece)) == pytest.approx(0.2, abs=0.01)


def test_an_outline_of_corners_keeps_its_room_unless_that_costs_a_sheet():
    diamond = "outline: [[20, 0], [40, 20], [20, 40], [0, 20]]"
    assert nearest(build(greys(6, "40x40mm", diamond)).pages()[0]) == pytest.approx(5, abs=0.01)
    result = build(greys(36, "40x40mm", diamond))
    assert len(result.pages()) == 1 and nearest(result.pages()[0]) > 2.99
    check_sheets(result)


def coins(count):
    flat("flat.yaml", "25x25mm", ROUND)
    cards = [{"name": "Coin", "colour": "gold", "count": count}]
    return deck(cards, size="25x25mm", template="flat.yaml")


def hexes(count):
    return tile_set({f"Tile {n}": [(0, 0)] for n in range(count)}, hex_size="60mm")


@pytest.mark.parametrize(
    ("source", "count", "options", "advice"),
    [
        (greys, 9, (*LETTER, "--bleed", 3), "--bleed 1.5mm"),
        (greys, 18, ("--margin", 15, "--backs", "long-edge"), "--margin 6.35mm"),
        (greys, 9, ("--gap", 4, "--bleed", 1), "--margin 5mm"),
        (coins, 75, (), "--bleed 1mm"),
        (coins, 80, (), "--bleed 1mm and --margin 5mm"),
        (coins, 70, ("--cut", "svg", "--bleed", 3), "--bleed 1.5mm"),
        (coins, 70, ("--backs", "fold", "--bleed", 3), "--bleed 1mm"),
        (hexes, 11, ("--bleed", 6), "--bleed 2mm"),
    ],
)
def test_a_note_gives_an_option_that_saves_a_sheet_in_five(source, count, options, advice):
    def sheets(result):
        return len(result.pages()) // (2 if "long-edge" in options else 1)

    before = build(source(count), *options)
    (note,) = [each for each in before.json["problems"] if each["code"] == "fewer-sheets"]
    after = build(source(count), *options, *advice.replace(" and ", " ").split())
    said = f"takes {sheets(before)} sheets. It would take {sheets(after)} with {advice}."
    assert said in note["message"] and sheets(after) <= 0.8 * sheets(before)


def test_a_smaller_saving_gets_no_note():
    assert build(greys(54), *LETTER, "--bleed", 3).codes == set()
