"""Slips between a deck and its template stop the build, and what may be meant does not."""

import pytest

from support.reading import Pdf
from support.running import build, deck, run, write
from support.templates import template, words
from support.workbooks import workbook

STORM = [{"name": "Storm", "cost": 3}]
TINTS = {"type": {"Spell": {"tint": "navy"}}}


def levels(code, *args):
    problems = run("check", *args, "--json").json["problems"]
    return [each["level"] for each in problems if each["code"] == code]


@pytest.mark.parametrize(
    ("box", "keys", "found"),
    [
        (words("$name costs $cots"), {}, ["error"]),
        (words("$power"), {}, ["error"]),
        (words("$cost", colour="$ink"), {}, ["error"]),
        (words("$cost") | {"if": "cots > 2"}, {}, ["error"]),
        (words("$cots") | {"if": "cots"}, {}, ["error"]),
        (words("$cost"), {"back": [words("$cots")]}, ["error"]),
        (words("$cots", 60), {"like": "basic"}, ["error"]),
        (words("$power"), {"optional": ["power"]}, []),
        (words("$power") | {"if": "power"}, {}, []),
        (words("$power") | {"if": "cost > 5"}, {}, []),
        (words("$cost") | {"if": "rare"}, {}, ["warning"]),
    ],
)
def test_a_column_that_the_deck_lacks(box, keys, found):
    assert levels("missing-column", deck(STORM, template=template(box, **keys))) == found


def test_a_built_in_templates_columns_stay_optional():
    assert "error" not in levels("missing-column", deck([{"name": "A"}], template="event"))


@pytest.mark.parametrize(("heading", "level"), [("Turns", "warning"), ("Powr", "error")])
@pytest.mark.parametrize("options", [(), ("--sheet", "Events")])
def test_a_template_may_name_a_column_of_another_tab(heading, level, options):
    text = "Draw two cards, and keep one of them."
    units = [["Name", "Text", "Power"], ["First of Units", text, 2]]
    events = [["Name", "Text", heading], ["First of Events", text, 2]]
    workbook("cards.xlsx", Units=units, Events=events)
    file = deck("cards.xlsx", template=template(words("$name $text $power")))
    assert levels("missing-column", file, *options) == [level]


@pytest.mark.parametrize(
    ("card", "code", "level"),
    [
        ({"type": "Spel"}, "missing-value", "error"),
        ({"type": "Item"}, "missing-value", "warning"),
        ({"sort": "Spell"}, "missing-column", "error"),
        ({}, "missing-column", "warning"),
    ],
)
def test_a_templates_by(card, code, level):
    look = template(words("$name", colour="$tint"), by=TINTS, defaults={"tint": "black"})
    assert levels(code, deck([{"name": "A", **card}], template=look)) == [level]


@pytest.mark.parametrize(
    ("types", "by", "status"),
    [
        (["Spel"], TINTS, 2),
        (["Spell", "Spel"], TINTS, 2),
        (["Spell", "Spel"], {"type": TINTS["type"] | {"Spel": {}}}, 0),
        (["Spell"], {"tpye": TINTS["type"]}, 2),
        (["Common", "Uncommon"], {"type": {"Common": {"tint": "navy"}}}, 0),
        (["Level 1", "Level 2"], {"type": {"Level 1": {"tint": "navy"}}}, 0),
    ],
)
def test_a_decks_by(types, by, status):
    look = template(words("$name $type", colour="$tint"), optional=["tint"])
    cards = [{"name": each, "type": each} for each in types]
    assert run("check", deck(cards, template=look, by=by)).status == status


@pytest.mark.parametrize(
    ("box", "level"),
    [
        ({"shape": "rectangle", "colour": "red"}, "error"),
        (words("A", fill="red"), "error"),
        (words("A", fit="contain"), "warning"),
    ],
)
def test_an_idle_key_is_an_error_where_it_loses_a_colour(box, level):
    assert levels("idle-key", deck([{"name": "A"}], template=template(box))) == [level]


def test_a_built_in_template_that_would_lose_rules_asks():
    write("cards.csv", "Name,Text,Upkeep,Artist\nWolf,Bites.,Pay one meat on each turn.,Ann\n")
    result = run("build", "cards.csv", "--template", "basic", "--json")
    (asked,) = (each for each in result.json["problems"] if each["level"] == "error")
    options = [each["options"] for each in asked["answers"]]
    assert result.status == 2 and options == ["--template auto", "--hide Upkeep"]
    for option, is_printed in zip(options, (True, False), strict=True):
        build("cards.csv", "--template", "basic", *option.split())
        assert ("meat" in Pdf("output/cards.pdf").text()) == is_printed
    assert levels("unused-column", "cards.csv", "--template", template(words("$name"))) == [
        "warning"
    ]
