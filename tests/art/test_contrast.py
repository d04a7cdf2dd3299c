"""The warning for text that can hardly be read, and what messages call a box."""

import pytest
from pypdf import PdfReader

from support.running import build, deck, run, write


def checked(*boxes, **cells):
    write("look.yaml", "kind: template\nboxes:\n" + "".join(f"  - {box}\n" for box in boxes))
    return run("check", "--json", deck([{"name": "Wolf", **cells}], template="look.yaml"))


def title(keys):
    return f"{{text: $name, at: [8, 8], size: [47, 12], {keys}}}"


@pytest.mark.parametrize(
    ("ground", "keys", "is_warned"),
    [
        ("{shape: rectangle, fill: white}", "colour: white", True),
        ("{shape: rectangle, fill: gold}", "colour: white", True),
        ("{shape: rectangle, fill: navy}", "colour: black", True),
        ("{drawing: parchment}", "colour: white", True),
        ("{shape: rectangle, fill: navy, at: [0, 40], size: [63, 48]}", "colour: white", True),
        ("{shape: rectangle, fill: navy}", "colour: white", False),
        ("{shape: rectangle, fill: darkorange}", "colour: white", False),
        ("{shape: rectangle, fill: gold}", "colour: white, stroke: black", False),
        ("{shape: rectangle, fill: gold}", "colour: white, opacity: 0.5", False),
    ],
)
def test_text_too_like_what_is_under_it_is_a_warning(ground, keys, is_warned):
    result = checked(ground, title(keys))
    assert result.status == 0 and ("low-contrast" in result.codes) == is_warned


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
