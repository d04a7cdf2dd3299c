"""Text on cards, read back from the PDF."""

import pytest

from support.reading import Pdf, polygon
from support.running import build, deck, run, write

BOX = "kind: template\nboxes: [{text: $text, at: [10, 10], size: [30, 20], font_size: 14}]"


def set_in_box(text):
    write("box.yaml", BOX)
    ((card,),) = build(deck([{"name": "A", "text": text}], template="box.yaml")).pages()
    outline = polygon(card)
    letters = [each for each in Pdf("output/deck.pdf").letters() if outline.covers(each.box)]
    return letters, outline.bounds[:2]


def test_text_shrinks_only_as_far_as_it_must_and_stays_in_its_box():
    assert set_in_box("Short.")[0][0].points == pytest.approx(14, abs=0.01)
    letters, (x, y) = set_in_box("Move one ship to a water hex beside it. " * 3)
    assert 6.5 < letters[0].points < 10
    assert len(letters) == 93
    for left, top, right, bottom in (each.box.bounds for each in letters):
        assert x + 9.9 < left and right < x + 40.1 and y + 9.7 < top and bottom < y + 30.1


def test_letters_are_kerned():
    def gap(pair):
        first, second = set_in_box(pair)[0]
        return second.box.bounds[0] - first.box.bounds[2]

    assert gap("To") < gap("Th") - 0.4


@pytest.mark.parametrize(
    "text",
    [
        "R&D <Elite> (a) \\ b", '<img src="x.png"/> =SUM(A1)', "costs $5, $name and ${text}",
        "office fjord", "Łódź Πλοίο Корабль", "2 * 3 ** 4", "{not an icon}", "a)(b",
    ],
)  # fmt: skip
def test_text_prints_as_typed(text):
    build(deck([{"name": "A", "text": text}], unknown_icons="print"))
    assert text in Pdf("output/deck.pdf").text()


def test_bold_and_icons_leave_no_markup():
    build(deck([{"name": "A", "text": "Pay **two** {Gold} now"}]))
    pdf = Pdf("output/deck.pdf")
    assert "Pay two now" in pdf.text()
    runs = {}
    pdf.structure.pages[0].extract_text(
        visitor_text=lambda text, _a, _b, font, _c: runs.update({text.strip(): font})
    )
    assert "Bold" in runs["two"]["/BaseFont"] and "Regular" in runs["Pay"]["/BaseFont"]
    plain, with_icon = set_in_box("a b")[0], set_in_box("a {gold} b")[0]
    assert with_icon[1].box.bounds[0] - plain[1].box.bounds[0] > 5


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("word " * 400, "text-overflow", "mm of height"),
        ("W" * 60, "text-overflow", "is wider than"),
        ("mark \uf8f0", "no-glyph", "U+F8F0"),
    ],
    ids=["tall", "wide", "glyph"],
)
def test_text_that_cant_print_is_refused_by_card_and_line(text, code, words):
    write("deck.yaml", f"kind: cards\ncards:\n- {{name: Fine}}\n- {{name: Barge, text: {text}}}")
    result = run("build", "deck.yaml", "--json")
    assert (result.status, result.codes) == (1, {code})
    assert result.err.startswith('deck.yaml:4: error: Card "Barge"') and words in result.err
