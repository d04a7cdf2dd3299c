"""Rich markup on cards, read back from the PDF."""

import json

import pytest

from support.reading import Pdf
from support.running import DATA, build, deck, run, write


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


def test_tags_and_sums_in_a_bare_file_print_as_they_were_meant():
    rows = ["[b]Bites[/b] twice", "<em>Mauls</em> &amp; eats", "Deal 2*X*Y", r"Open C:\new\notes"]
    build(write("deck.csv", "name,text\n" + "".join(f"Beast,{row}\n" for row in rows)))
    text = Pdf("output/deck.pdf").text()
    assert all(each in text for each in ("Bites twice", "Mauls & eats", *rows[2:]))


@pytest.mark.parametrize(("tag", "drop"), [("u", 0.13), ("s", -0.26)])
@pytest.mark.parametrize("options", [(), ("--ink-saver",)])
def test_a_line_runs_along_the_tagged_words_and_no_further(tag, drop, options):
    boxes = [
        {"shape": "rectangle", "fill": "navy" if options else "white"},
        {"text": "$text", "at": [5, 5], "size": [55, 20], "font_size": 20},
    ]
    boxes[1]["colour"] = "white" if options else "black"
    write("look.yaml", json.dumps({"kind": "template", "boxes": boxes}))
    cards = [{"text": f"<{tag}>H <b>I</b></{tag}> L"}]
    build(deck(cards, template="look.yaml", markup="rich"), "--one-per-page", *options)
    pdf = Pdf("output/deck.pdf")
    first, second, third = (each.box.bounds for each in pdf.letters()[:3])
    y = first[3] + drop * 20 * 25.4 / 72
    raster = pdf.raster(per_mm=20)
    assert raster.at((first[2] + second[0]) / 2, y) < 130
    assert raster.at((second[2] + third[0]) / 2, y) > 200


@pytest.mark.parametrize(("typed", "meant"), [("glod", "gold"), ("swords", "sword")])
def test_a_misspelt_icon_asks_once_and_the_answer_prints_it_as_typed(typed, meant):
    write("deck.csv", f"name,text\nA,Pay {{{typed}}}.\nB,Gain {{{typed}}}.\n")
    result = run("build", "deck.csv", "--json")
    (problem,) = result.json["problems"]
    assert result.status == 2 and f"{{{meant}}}?" in problem["message"]
    options = problem["answers"][0]["options"].split()
    build("deck.csv", *options)
    assert f"Pay {{{typed}}}." in Pdf("output/deck.pdf").text()
    run("init", "kept", "--from", "deck.csv", *options)
    assert run("check", "kept/deck.yaml").status == 0


@pytest.mark.parametrize(("word", "hint"), [("egg", "Add its picture"), ("wheat", "{grain}")])
def test_a_word_in_braces_that_is_no_icon_is_asked_about(word, hint):
    result = run("build", deck([{"name": "Hen", "text": f"Gain {{{word}}}."}]))
    assert result.status == 2 and hint in result.err and "--unknown-icons print" in result.err


def test_braces_are_text_until_the_deck_has_icons_of_its_own():
    cards = [{"name": "Elf", "text": "{2}, {T}: Add {G}."}]
    assert not build(deck(cards)).codes and cards[0]["text"] in Pdf("output/deck.pdf").text()
    write(
        "t.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>'
    )
    assert run("build", deck(cards, icons={"T": "t.svg"}), "--json").codes == {"unknown-icon"}
    build(deck(cards, icons={"T": "t.svg"}, unknown_icons="print"))
