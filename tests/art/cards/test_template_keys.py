"""Conditions, `like`, and what is said of a template's slips."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from printkit.art.cards.drawing import draw_cards
from printkit.documents.opening import read_document
from printkit.formats.deck import read_deck
from printkit.model.access import ANYTHING
from printkit.model.problems import Log
from printkit.scene.items import Text, leaves
from support.reading import polygon
from support.running import DATA, build, deck, run, write
from support.templates import alone, template, texts, words

ONE = [{"name": "A"}]


def problems(*args):
    return run("build", "--json", *args).json["problems"]


def test_conditions_choose_boxes_and_a_misspelt_one_is_an_error():
    shutil.copytree(DATA / "faults" / "conditions", ".", dirs_exist_ok=True)
    (error,) = run("build", "deck.yaml", "--json").json["problems"]
    assert (error["level"], error["line"]) == ("error", 5)
    assert 'Did you mean "type"?' in error["message"]
    write("look.yaml", Path("look.yaml").read_text("utf-8") + "optional: [tpye]\n")
    result = build("deck.yaml")
    said = texts(result)
    assert [name for name in said if "CREATURE" in said[name]] == ["Wolf"]
    assert [name for name in said if "RARE" in said[name]] == ["Frost"]


def test_all_of_a_list_must_hold():
    both = ["rare", "cost > 2"]
    look = template(words("If", **{"if": both}), words("Unless", 30, unless=both))
    rows = [("A", "x", 10), ("B", "x", 2), ("C", "no", 10)]
    cards = [{"name": name, "rare": rare, "cost": cost} for name, rare, cost in rows]
    assert texts(build(deck(cards, template=look))) == {"A": "If", "B": "Unless", "C": "Unless"}


@pytest.mark.parametrize("column", ["hp>5", "hp != 1", "<3", "hp >"])
def test_a_column_with_a_sign_in_its_name_is_still_a_column(column):
    look = template(words("$hp"), words("!", 30, **{"if": column}))
    result = build(
        deck([{"name": "A", "hp": 1, column: "x"}, {"name": "B", "hp": 9}], template=look)
    )
    assert texts(result) == {"A": "1!", "B": "9"}
    assert result.codes == set()


def test_a_condition_on_an_optional_column_is_quiet():
    look = template(words("$name", **{"if": "rank > 1"}), optional=["rank"])
    assert problems(deck(ONE, template=look)) == []


def test_each_card_has_the_outline_and_back_of_its_own_template():
    def opened(look):
        return read_document(deck(ONE, template=look), {"cards": read_deck}, ANYTHING, Log())

    cards = opened(template(words("Usual")))
    other = opened(template(words("Round", 40), outline="circle", back=[words("Own", 40)]))
    both = [cards.cards[0], replace(cards.cards[0], template=other.template)]
    pieces = draw_cards(cards, both, 0, Log(), backs=True)
    sides = [side.drawing for piece in pieces for side in (piece, piece.back)]
    said = [each.text for each in leaves(sides) if isinstance(each, Text)]
    assert said == ["Usual", "deck", "Round", "Own"]
    assert [piece.outline.area for piece in pieces] == pytest.approx([5544, 3117], abs=1)


def test_like_draws_a_chain_in_order_with_each_files_own_paths():
    Path("shared").mkdir()
    Image.new("RGB", (900, 900), "red").save("shared/art.png")
    art = {"image": "art.png", "at": [5, 5], "size": [40, 40]}
    template(art, name="shared/base.yaml", icons={"mine": "art.png"}, optional=["extra"])
    cover = {"shape": "rectangle", "at": [5, 5], "size": [10, 10], "fill": "blue"}
    template(cover, name="shared/middle.yaml", like="base.yaml")
    icon = {"icon": "mine", "at": [20, 60], "size": [10, 10], "unless": "extra"}
    cards = deck(ONE, template=template(icon, like="shared/middle.yaml"))
    assert problems(cards) == []
    outline, page = alone(cards)
    left, top, *_ = outline.bounds
    seen = [page.colour(left + x, top + y) for x, y in [(10, 10), (30, 30), (25, 65)]]
    assert seen == [pytest.approx(each, abs=3) for each in [(0, 0, 255), (255, 0, 0), (255, 0, 0)]]


def test_like_stretches_a_template_of_another_size():
    half = {"shape": "rectangle", "size": [10, 20], "fill": "black"}
    template(half, name="base.yaml", size="20x20mm", outline=[[0, 0], [20, 0], [20, 20], [0, 10]])
    look = template(like="base.yaml", size="60x40mm")
    outline, page = alone(deck(ONE, template=look, size="60x40mm"))
    left, top, *_ = outline.bounds
    assert outline.area == pytest.approx(1800, abs=1)
    assert [page.at(left + x, top + 10) for x in (29, 31)] == [0, 255]


def test_like_a_built_in_takes_its_outline_until_told_otherwise():
    for keys, area in ({}, 490.8), ({"outline": "rectangle"}, 625):
        result = build(deck(ONE, template=template(like="token", **keys), size="25x25mm"))
        assert polygon(result.pages()[0][0]).area == pytest.approx(area, abs=0.5)
        assert texts(result) == {"A": "A"}


def test_templates_that_are_like_each_other_are_refused():
    template(name="other.yaml", like="look.yaml")
    (error,) = problems(deck(ONE, template=template(like="other.yaml")))
    assert "look.yaml is like other.yaml, which is like look.yaml" in error["message"]
    assert (error["level"], error["file"]) == ("error", "other.yaml")


def test_a_key_that_does_nothing_is_warned_of():
    result = build(deck(ONE, template=template({"shape": "ellipse", "font_size": 9})))
    (warning,) = result.json["problems"]
    assert warning["code"] == "idle-key"
    assert "It is for text boxes." in warning["message"]


DOT = {"shape": "ellipse", "fill": "$tint", "at": [20, 60], "size": [9, 9]}


@pytest.mark.parametrize(
    "box",
    [
        words("$name", font="fantsy"),
        words("$name", colour="nvay"),
        words("{glod} $name"),
        {"shape": "rectangle", "fill": "$tint", "stroke": "nvay"},
        {"drawing": "damsk", "colour": "$tint"},
        {"icon": "glod", "colour": "$tint", "at": [9, 9], "size": [9, 9]},
    ],
)
def test_a_slip_in_the_template_is_reported_there_once(box):
    cards = [{"name": name, "tint": "red"} for name in "ABC"]
    found = problems(deck(cards, template=template(box, DOT)))
    found = [each for each in found if each["code"] != "idle-key"]
    assert [each["file"] for each in found] == ["look.yaml"]


def test_a_slip_in_a_cell_is_reported_at_the_card():
    look = template(words("$name", colour="$tint"))
    (error,) = problems(deck([{"name": "A", "tint": "nvay"}], template=look))
    assert error["file"] == "deck.yaml"


def test_a_template_on_a_tile_speaks_of_the_hex():
    template(words("Far too near", 0))
    tile = "{name: T, hexes: [{at: [0, 0], terrain: low}]}"
    tiles = write("set.yaml", f"kind: tiles\nback: look.yaml\ntiles: [{tile}]")
    said = " ".join(each["message"] for each in problems(tiles, "--backs", "long-edge"))
    assert "the hex's edge" in said
    assert "card" not in said.lower()
