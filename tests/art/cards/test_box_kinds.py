"""Each kind of box does something with the keys that it declares, and nothing with the others."""

import json
import pkgutil
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from printkit.art.cards import painters
from printkit.formats.template.boxes import BOX_KINDS
from support.reading import Pdf
from support.running import build, deck, run, write

TRIANGLE = [[10, 10], [50, 20], [20, 60]]
# For each kind, boxes on which its keys can show between them.
BOXES = {
    "text": [{"text": "Two words"}, {"text": "Two words", "stroke": "blue"}],
    "icon": [{"icon": "gold", "size": [40, 20]}],
    "image": [
        {"image": "wide.png"},
        {"image": "wide.png", "fit": "contain"},
        {"image": "sign.svg"},
    ],
    "shape": [{"shape": "rectangle"}, {"shape": "polygon", "points": TRIANGLE}],
    "drawing": [{"drawing": "ship"}],
    "stack": [{"stack": [{"text": "Two words", "label": "Label"}]}],
}
# For each key, a value that is not its default.
VALUES = {
    "fill": "red",
    "stroke": "green",
    "line": 3,
    "radius": 8,
    "points": [[5, 5], [40, 5], [40, 40]],
    "colour": "orange",
    "font": "fantasy",
    "bold": True,
    "italic": True,
    "font_size": 20,
    "align": "right",
    "valign": "bottom",
    "fit": "contain",
    "style": "orc",
    "level": 3,
    "repeat": 2,
    "has_bleed": 3,
}


def deck_of(*boxes, **cells):
    """A deck of one card, whose template has these boxes."""
    Image.new("RGB", (900, 400), "navy").save("wide.png")
    sign = '<path d="M0 0L9 4L2 9z"/>'
    write("sign.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{sign}</svg>')
    placed = [{"at": [10, 10], "size": [40, 40], **box} for box in boxes]
    write("template.yaml", json.dumps({"kind": "template", "boxes": placed}))
    return deck([{"name": "Card", **cells}], template="template.yaml")


def printed(*boxes, **cells):
    build(deck_of(*boxes, **cells), "--one-per-page")
    return Pdf("output/deck.pdf").raster().rgb


def test_every_kind_has_a_painter_and_every_painter_a_kind():
    assert {module.name for module in pkgutil.iter_modules(painters.__path__)} == set(BOX_KINDS)


def test_kinds_that_share_a_key_share_its_declaration():
    declared = {}
    for kind in BOX_KINDS.values():
        for name, key in kind.keys.items():
            # Only a form's layout may differ.
            own = replace(key, is_common=False)
            assert declared.setdefault(name, own) == own, name


@pytest.mark.parametrize("kind", BOXES)
def test_the_keys_that_change_a_box_are_those_that_its_kind_declares(kind):
    changing = set()
    for box in BOXES[kind]:
        plain = printed(box)
        for key, value in VALUES.items():
            # One of these in place of the other is refused.
            if key in ("fill", "colour") and key not in BOX_KINDS[kind].keys:
                continue
            if not np.array_equal(printed({**box, key: value}), plain):
                changing.add(key)
    assert changing == set(BOX_KINDS[kind].keys) & set(VALUES)


def test_text_shrinks_no_further_than_its_min_size():
    box = {"text": "word " * 60}
    assert run("build", deck_of(box)).status == 0
    assert "text-overflow" in run("build", "--json", deck_of({**box, "min_size": 10})).codes


def test_a_key_that_does_nothing_is_still_checked_and_still_names_its_column():
    assert "bad-value" in run("build", "--json", deck_of({"icon": "gold", "line": "wide"})).codes
    assert (
        "missing-column"
        in run("build", "--json", deck_of({"icon": "gold", "stroke": "$tint"})).codes
    )


def test_every_faulty_box_is_reported_in_one_run():
    boxes = {"icon": "nope"}, {"text": "word " * 500}, {"drawing": "nope"}
    problems = run("build", "--json", deck_of(*boxes)).json["problems"]
    errors = [problem["code"] for problem in problems if problem["level"] == "error"]
    assert errors == ["bad-value", "text-overflow", "bad-value"]


@pytest.mark.parametrize(
    ("box", "warned"),
    [
        ({"text": "Edge"}, True),
        ({"icon": "gold", "size": [8, 8]}, True),
        ({"image": "wide.png", "fit": "contain"}, True),
        ({"image": "wide.png"}, False),
        ({"shape": "ellipse"}, False),
        ({"drawing": "emblem"}, False),
    ],
)
def test_only_what_must_be_read_is_kept_in_the_safe_zone(box, warned):
    assert ("safe-zone" in build(deck_of({**box, "at": [1, 10]})).codes) == warned
