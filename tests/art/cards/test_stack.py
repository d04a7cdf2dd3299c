"""A stack in a template of one's own, and the cells that a template fills in."""

import json

import numpy as np
import pytest

from support.reading import Pdf
from support.running import build, deck, run, write


def stacked(parts, cards, **keys):
    box = {"stack": parts, "at": [5, 5], "size": [53, 78]}
    write("own.yaml", json.dumps({"kind": "template", "boxes": [box], **keys}))
    return deck([{"name": "Card", **card} for card in cards], template="own.yaml")


def printed(source):
    assert build(source, "--one-per-page", "--bleed", 0).codes == set()
    return Pdf("output/deck.pdf")


def test_parts_keep_to_their_pins_and_close_up_over_blank_cells():
    parts = [
        {"text": "$z", "pin": "bottom"},
        {"text": "Needs $a", "pin": "top", "label": "Label"},
        {"text": ["$b", "$a", "$c"], "pin": "top"},
    ]
    pdf = printed(stacked(parts, [{"a": "A", "b": "B", "z": "Z"}, {"b": "B", "c": "C"}]))
    assert [pdf.text(0), pdf.text(1)] == ["Label Needs A B · A Z", "B · C"]
    assert pdf.letters(1)[0].box.bounds[1] == pytest.approx(5, abs=0.3)
    assert pdf.letters(0)[-1].box.bounds[3] == pytest.approx(83, abs=1)


def test_a_stats_icon_follows_its_label_unless_it_is_named():
    def picture(**stat):
        parts = [{"stats": [{"value": "$hp", "label": "Health", **stat}]}]
        return printed(stacked(parts, [{"hp": 3}])).raster().rgb

    assert np.array_equal(picture(), picture(icon="heart"))
    assert not np.array_equal(picture(), picture(icon="none"))


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ({"text": "A", "image": "a.png"}, "Give it one of text, image, stats or drawing"),
        ({"stats": [{"label": "A"}]}, 'has no "value"'),
        ({"stats": [{"value": "1", "icon": "hart"}]}, 'Did you mean "heart"'),
        ({"drawing": "medallion", "style": "sqare"}, 'Did you mean "square"'),
        ({"text": "$nmae"}, 'Did you mean "name"'),
    ],
)
def test_a_faulty_part_is_reported_with_its_remedy(part, words):
    assert words in run("build", stacked([part], [{}])).err


def test_a_cards_own_cell_wins_over_by_and_that_over_the_default():
    source = stacked(
        [{"text": "$Sound"}],
        [{"type": "DOG"}, {"type": "dog", "sound": "Growl"}, {"type": "fish"}, {}],
        by={"Type": {"Dog": {"sound": "Woof"}}},
        defaults={"sound": "Silence"},
    )
    (warning,) = build(source, "--one-per-page").json["problems"]
    assert '"fish"' in warning["message"]
    assert Pdf("output/deck.pdf").text() == "Woof Growl Silence Silence"


def test_a_back_follows_by_and_so_does_a_template_that_is_like_another():
    back = [{"text": "$side", "at": [9, 9], "size": [40, 9]}]
    stacked([{"text": "$name"}], [], by={"type": {"a": {"side": "Left"}}}, back=back)
    write("heir.yaml", "kind: template\nlike: own.yaml\nby: {type: {b: {side: Right}}}")
    source = deck([{"name": "X", "type": "a"}, {"name": "Y", "type": "b"}], template="heir.yaml")
    build(source, "--one-per-page", "--backs", "long-edge")
    assert Pdf("output/deck.pdf").text() == "X Left Y Right"


def test_each_card_with_the_same_unprintable_cell_is_named():
    cards = [{"name": name, "text": "\ue000"} for name in ("Ant", "Bee")]
    report = run("build", stacked([{"text": "$name"}, {"text": "$text"}], cards)).err
    assert "Ant" in report and "Bee" in report
