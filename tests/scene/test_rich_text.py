"""Rich markup on cards, read back from the PDF."""

import json

from support.reading import Pdf
from support.running import DATA, build, deck, write


def slants(file="output/deck.pdf"):
    """Each stretch of text on the first page, and whether it is in italics."""
    found = {}

    def visit(text, _matrix, _text_matrix, font, _size):
        if text.strip():
            found[text.strip()] = "Italic" in font["/BaseFont"]

    Pdf(file).structure.pages[0].extract_text(visitor_text=visit)
    return found


def in_box(box, cells, **keys):
    boxes = [{"at": [5, 5], "size": [50, 50], **box}]
    write("look.yaml", json.dumps({"kind": "template", "boxes": boxes}))
    build(deck([{"name": "A", **cells}], template="look.yaml", **keys), "--one-per-page")
    return slants()


def test_a_bare_file_breaks_its_lines_and_slants_its_italics():
    build(DATA / "faults" / "markup" / "roads.csv")
    found = slants("output/roads.pdf")
    assert found["It never lifts."] and not found["Move 2."] and not found["Then rest."]


def test_basic_markup_prints_the_signs():
    text = r"*Mist*\n<b>lifts</b>"
    assert in_box({"text": "$text"}, {"text": text}) == {text: False}


def test_italics_in_an_italic_box_go_upright():
    found = in_box({"text": "$text", "italic": True}, {"text": "The *Ark* sank"}, markup="rich")
    assert found == {"The": True, "Ark": False, "sank": True}


def test_asterisks_in_two_cells_of_one_box_stay_asterisks():
    found = in_box({"text": "$a-$b *$c*"}, {"a": "2*x", "b": "3*y", "c": "*"}, markup="rich")
    assert found == {"2*x-3*y": False, "*": True}


def test_a_card_is_known_by_its_name_without_the_markup():
    cards = deck([{"name": r"The *Ark*<br>of\nOld"}, {"name": "5* Inn"}], markup="rich")
    assert build(cards).names() == ["The Ark of Old", "5* Inn"]
    assert build(cards, "--only", "The Ark of Old").names() == ["The Ark of Old"]
    assert build(deck([{"name": "The *Ark*"}])).names() == ["The *Ark*"]
