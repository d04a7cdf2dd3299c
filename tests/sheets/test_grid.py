import pytest
import shapely

from support.reading import Pdf, polygon
from support.running import build, deck, run, write


def numbered(count, **keys):
    return deck([{"name": f"Card {n}"} for n in range(count)], **keys)


@pytest.mark.parametrize(
    ("count", "paper", "sheets"),
    [
        (1, "a4", [1]), (8, "a4", [8]), (9, "a4", [9]), (10, "a4", [9, 1]), (18, "a4", [9, 9]),
        (8, "letter", [8]), (9, "letter", [9]), (20, "letter", [9, 9, 2]),
    ],
)  # fmt: skip
def test_cards_fill_each_sheet_in_order(count, paper, sheets):
    result = build(numbered(count), "--paper", paper)
    assert [len(page) for page in result.pages()] == sheets
    assert result.names() == [f"Card {n}" for n in range(count)]
    pdf = Pdf("output/deck.pdf")
    for page, pieces in enumerate(result.pages()):
        assert all(pdf.text_within(page, polygon(p)) == p["name"].replace(" ", "") for p in pieces)


def test_no_cards_is_an_error_and_not_a_blank_sheet():
    result = run("build", numbered(0))
    assert result.status == 2 and "nothing to print" in result.err


@pytest.mark.parametrize(("paper", "count", "width"), [("a4", 9, 210), ("letter", 8, 215.9)])
def test_the_grid_is_centred_shares_cuts_and_has_bleed_and_crop_marks(paper, count, width):
    (pieces,) = build(numbered(count), "--paper", paper).pages()
    block = shapely.union_all([polygon(piece) for piece in pieces])
    left, top, right, bottom = block.bounds
    assert block.area == pytest.approx(block.envelope.area) == count * 63 * 88
    assert left == pytest.approx(width - right, abs=0.01)
    raster = Pdf("output/deck.pdf").raster(per_mm=16)
    assert raster.within(block.buffer(1.4).difference(block)).max() < 120
    for x, y in {tuple(corner) for piece in pieces for corner in piece["outline"]}:
        for mark in ((x, top - 2), (x, bottom + 2), (left - 2, y), (right + 2, y)):
            assert raster.at(*mark) < 140
    assert raster.at(left + 20, top - 2) == 255


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_cards_bleed_runs_onto_its_neighbour(paper):
    write("flat.yaml", "kind: template\nboxes: [{shape: rectangle, fill: $colour}]")
    greys = [10 + 30 * n for n in range(7)]
    cards = [{"name": str(grey), "colour": "#" + f"{grey:02x}" * 3} for grey in greys]
    (pieces,) = build(deck(cards, template="flat.yaml"), "--paper", paper).pages()
    raster = Pdf("output/deck.pdf").raster(per_mm=8)
    for piece in pieces:
        assert set(raster.within(polygon(piece).buffer(-0.3))) == {int(piece["name"])}


def test_a_card_larger_than_the_paper_is_refused():
    result = run("build", numbered(1, size="250x300mm"))
    assert result.status == 1 and "too large" in result.err
