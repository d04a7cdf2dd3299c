"""Text that can hardly be read or is hidden, and what messages call a box."""

import pytest
from PIL import Image
from pypdf import PdfReader

from support.running import build, deck, run, write


def checked(*boxes, **cells):
    write("look.yaml", "kind: template\nboxes:\n" + "".join(f"  - {box}\n" for box in boxes))
    return run("check", "--json", deck([{"name": "Wolf", **cells}], template="look.yaml"))


def title(keys):
    return f"{{text: $name, at: [8, 8], size: [47, 12], {keys}}}"


@pytest.mark.parametrize(
    ("ground", "keys", "level"),
    [
        ("{shape: rectangle, fill: white}", "colour: white", "error"),
        ("{shape: rectangle, fill: yellow}", "colour: white", "error"),
        ("{shape: rectangle, fill: '#111'}", "colour: black", "error"),
        ("{drawing: parchment}", "colour: white", "warning"),
        ("{shape: rectangle, fill: navy, at: [0, 40], size: [63, 48]}", "colour: white", "error"),
        ("{shape: rectangle, fill: gold}", "colour: white", "warning"),
        ("{shape: rectangle, fill: navy}", "colour: black", "warning"),
        ("{shape: rectangle, fill: white}", "colour: lightgrey", "warning"),
        ("{shape: rectangle, fill: grey}", "colour: red", "warning"),
        ("{shape: rectangle, fill: navy}", "colour: white", None),
        ("{shape: rectangle, fill: darkorange}", "colour: white", None),
        ("{shape: rectangle, fill: white}", "colour: white, stroke: black", None),
        ("{shape: rectangle, fill: white}", "colour: white, opacity: 0.5", None),
    ],
)
def test_text_too_like_what_is_under_it_is_reported(ground, keys, level):
    result = checked(ground, title(keys))
    assert [each["level"] for each in result.json["problems"]] == ([level] if level else [])
    assert result.status == (2 if level == "error" else 0)


@pytest.mark.parametrize("look", ["auto", "pawn", "token"])
@pytest.mark.parametrize("colour", ["white", "yellow", "black"])
def test_a_built_in_template_can_be_read_in_any_colour(look, colour):
    cards = [{"name": "Ann", "colour": colour}]
    file = deck(cards, template=look, size="template")
    assert run("check", file).status == 0


def test_a_starter_card_with_no_colour_has_a_title_that_can_be_read():
    run("init", "game")
    write("game/cards.csv", "name,text,cost,colour\nPlain,Hello,1,")
    result = build("game/deck.yaml")
    assert "Plain" in PdfReader(result.json["files"][0]["path"]).pages[0].extract_text()
    assert "low-contrast" not in result.codes


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ("{text: Cost, colour: $ink, at: [9, 9], size: [20, 1]}", 'the text "Cost" doesn\'t fit'),
        ("{colour: $ink, text: $name, at: [9, 9], size: [20, 1]}", "its name doesn't fit"),
        ("{text: Cost, colour: $ink, at: [1, 1], size: [20, 9]}", "its text "),
    ],
)
def test_a_box_is_called_after_what_it_prints_and_not_after_its_colour(box, said):
    messages = [each["message"] for each in checked(box, ink="navy").json["problems"]]
    assert any(said in each for each in messages) and not any("its ink" in m for m in messages)


OVER = "at: [6, 6], size: [30, 16]"


@pytest.mark.parametrize(
    ("later", "is_hidden"),
    [
        ([f"{{shape: rectangle, fill: red, {OVER}}}"], True),
        ([f"{{shape: ellipse, fill: [red, blue], turn: 10, {OVER}}}"], True),
        ([f"{{image: solid.png, {OVER}}}"], True),
        ([f"{{image: clear.png, {OVER}}}"], False),
        ([f"{{shape: rectangle, fill: red, opacity: 0.3, {OVER}}}"], False),
        ([f"{{shape: rectangle, stroke: red, {OVER}}}"], False),
        (["{shape: rectangle, fill: red, at: [40, 6], size: [16, 16]}"], False),
        ([f"{{shape: rectangle, fill: white, {OVER}}}", title("bold: true")], False),
    ],
)
def test_text_under_an_opaque_box_is_refused_unless_it_is_printed_again(later, is_hidden):
    Image.new("RGB", (600, 320), "teal").save("solid.png")
    Image.new("RGBA", (600, 320)).save("clear.png")
    result = checked(title("font_size: 14"), *later)
    assert (result.status != 0, "hidden-text" in result.codes) == (is_hidden, is_hidden)


def test_text_that_is_covered_only_on_a_condition_still_prints():
    result = checked(title("font_size: 14"), f"{{shape: rectangle, fill: red, if: name, {OVER}}}")
    assert result.status == 0 and "hidden-text" in result.codes
