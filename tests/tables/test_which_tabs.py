"""Several tabs print unasked only when they are plainly decks of one game."""

import json

import pytest

from support.questions import answered, asked, options, words
from support.running import build, deck, write
from support.workbooks import workbook

BEASTS = [["Name", "Cost", "Effect"], ["Wolf", 2, "Bites a foe."], ["Bear", 3, "Mauls a foe."]]
OMENS = [["Text"], ["It rains, and everybody loses a turn."], ["The sun shines: draw a card."]]
KNOTS = [["Knot", "Benefit"], ["Bowline", "Rescue one scout from a pit."]]
OTHER_BEASTS = [BEASTS[0], ["Lynx", 1, "Hides."]]
HEXES = [["terrain", "count", "limit"], ["high", 2, 3], ["low", 1, 2]]


def test_decks_with_rules_text_print_whatever_their_titles_are_called():
    result = build(workbook(Beasts=BEASTS, Omens=OMENS, Knots=KNOTS, Empty=[], Later=BEASTS[:1]))
    assert len(result.names()) == 5
    assert all(each in words(result) for each in ("Mauls", "It rains", "Bowline"))


def test_tabs_with_the_same_headings_print():
    red, blue = ([["Name", "Value"], [name, 1]] for name in ("Ruby", "Sapphire"))
    assert build(workbook(Red=red, Blue=blue)).names() == ["Ruby", "Sapphire"]


@pytest.mark.parametrize(
    ("name", "rows", "cause"),
    [
        ("More", [BEASTS[0], ["wolf", 1, "Bites twice."]], '"wolf" is in both'),
        ("People", [["Name", "Email"], ["Player one", "one@example.org"]], "no rules text"),
        ("People", [["Name", "Feedback"], ["One", "The wolf wins far too often."]], "no rules"),
        ("Sums", [["Herb", "Count", "Share"], ["Mint", 9, 0.39]], "no rules text"),
        ("Sheet2", [["Shuffle the deck and deal five cards."], ["Then play a card."]], "no rules"),
        *[
            (name, OTHER_BEASTS, "by its name")
            for name in ("Old", "Copy of Beasts", "Beasts (2)", "Scrapped", "Notes", "Beasts v1")
        ],
    ],
)
def test_a_tab_that_may_be_no_deck_is_asked_about(name, rows, cause):
    book = workbook(**{"Beasts": BEASTS, name: rows})
    (question,) = asked(book)
    assert cause in question["message"] and '"Beasts": 2 rows' in question["message"]
    assert len(question["answers"]) == 3
    assert answered(book, "--sheet Beasts").names() == ["Wolf", "Bear"]
    assert len(answered(book, "--sheet all").names()) > 2


def test_a_fault_in_a_tab_matters_only_once_it_is_chosen():
    book = workbook(Beasts=BEASTS, Old=[["Name", "Qty"], ["Wolf", "#REF!"]])
    assert options(book) == ["--sheet Beasts", "--sheet Old", "--sheet all"]
    assert answered(book, "--sheet Beasts").names() == ["Wolf", "Bear"]


def test_a_deck_file_asks_too_and_remembers_the_answer():
    book = workbook(Beasts=BEASTS, Old=OTHER_BEASTS)
    assert "--sheet all" in options(deck(book))
    assert build(deck(book, sheet="all")).names() == ["Wolf", "Bear", "Lynx"]
    assert build(deck(book, sheet="Old")).names() == ["Lynx"]


def test_a_tab_of_hexes_never_prints_as_cards_unasked():
    book = workbook(Hexes=HEXES, Beasts=BEASTS)
    assert options(book) == ["--sheet Hexes", "--sheet Beasts"]
    assert len(answered(book, "--sheet Hexes").names()) == 3
    assert "--kind cards" in options(book, "--sheet", "all")
    assert len(answered(book, "--sheet Hexes", "--sheet", "all").names()) == 3
    assert answered(book, "--sheet Beasts", "--sheet", "all").names() == ["Wolf", "Bear"]
    assert options(workbook(Hexes=HEXES, Omens=OMENS)) == ["--sheet Hexes", "--sheet Omens"]


def test_a_table_below_the_list_can_be_left_out():
    rows = "Name,Type,Count,Text\nWolf,Beast,2,Bites.\nOak,Tree,1,Shades.\n"
    rows += "\nType,Count,Cost\nBeast,2,4\n"
    result = answered(write("a.csv", rows), '--sheet "From row 1"')
    assert result.names() == ["Wolf", "Wolf", "Oak"]
    book = workbook(Cards=[line.split(",") for line in rows.splitlines()], Old=BEASTS)
    result = answered(book, '--sheet "Cards from row 1"', "--sheet", "Cards")
    assert result.names() == ["Wolf", "Wolf", "Oak"]


def test_an_answer_about_one_tabs_header_leaves_the_others_alone():
    book = workbook(Beasts=BEASTS, Words=[["Hund", "dog"], ["Katze", "cat"]])
    result = answered(book, "--header none", "--sheet", "all")
    assert result.names() == ["Wolf", "Bear", "Hund", "Katze"]


def test_lists_in_json_are_as_tabs():
    wolf, lynx = ({"name": name, "text": "Bites."} for name in ("Wolf", "Lynx"))
    source = write("a.json", json.dumps({"beasts": [wolf], "scrapped": [lynx]}))
    assert answered(source, "--sheet beasts").names() == ["Wolf"]
    assert answered(source, "--sheet all").names() == ["Wolf", "Lynx"]


def amounts(name, *more):
    return [["Name", "Effect", "Amount", *more], [name, "Pays out.", 5, *[2] * len(more)]]


def test_an_answer_about_a_column_is_for_its_own_tab():
    book = workbook(A=amounts("Ant"), B=amounts("Bee", "Copies"))
    result = answered(book, "--column count=A:Amount")
    assert result.names() == ["Ant"] * 5 + ["Bee"] * 2 and "Copies" not in words(result)


def test_tabs_that_ask_the_same_can_be_answered_apart_or_together():
    book = workbook(A=amounts("Ant"), B=amounts("Bee"))
    assert [each["options"] for each in asked(book)[1]["answers"]] == [
        "--column count=B:Amount",
        "--column stat=B:Amount",
        "--column count=Amount",
    ]
    result = build(deck(book, columns={"count": "A:Amount", "stat": "B:Amount"}))
    assert result.names() == ["Ant"] * 5 + ["Bee"]
    assert len(build(book, "--column", "count=Amount").names()) == 10


def test_a_column_that_one_tab_hides_prints_on_another():
    book = workbook(A=amounts("Ant", "Copies"), B=amounts("Bee", "Copies"))
    assert words(build(book, "--hide", "A:Amount")).count("Amount") == 2


def test_one_question_on_many_tabs_is_put_once():
    tabs = {n: [BEASTS[0], [n, 1, "Bites."], [], [f"{n}s"], [f"{n}2", 1, "Runs."]] for n in "ABCDE"}
    (question,) = asked(workbook(**tabs))
    assert "first of 5" in question["message"]


def test_one_tabs_sheets_do_not_replace_anothers():
    book = workbook(Beasts=BEASTS, Knots=KNOTS, New=BEASTS)
    build(book, "--sheet", "Beasts")
    build(book, "--sheet", "New")
    assert options(book, "--sheet", "Knots") == ["--output output/game-2", "--force"]
