"""Which rows are cards: headers, sums, headings, leftovers, and rows that are hidden or struck."""

import pytest
from openpyxl.styles import Font

from support.questions import answered, options, words
from support.running import build, deck, run, write
from support.workbooks import workbook

HEAD = "Name,Text,HP,Count\n"
TWO = "Wolf,Bites you.,1,2\nBear,Mauls you.,4,1\n"
THREE = ["Wolf", "Wolf", "Bear"]


def sheet(text):
    return write("cards.csv", text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Hund,dog\nKatze,cat\nMaus,mouse\n", 3),
        ("Colour,Farbe\nHouse,Haus\nDog,Hund\n", 3),
        ("House,Haus\nDog,Hund\n", 2),
        ("Apple\nDog\nName\nHouse\nTree\n", 5),
        ("Apple,Apfel\nDog,Hund\nName,Titel\nTree,Baum\n", 4),
    ],
)
def test_a_header_that_may_be_a_card_is_asked_about(text, cards):
    assert len(answered(sheet(text), "--header none").names()) == cards


@pytest.mark.parametrize(
    "text",
    [
        "Front,Back\nHund,dog\nKatze,cat\n",
        "English,German\ndog,Hund\ncat,Katze\n",
        "Question,Answer\nHund,dog\nKatze,cat\n",
        "Beast,Fangs\nHund,4\nKatze,2\n",
        "My words\n\nName\nHund\nKatze\n",
        "My words,,\nName,Text,HP\nHund,Barks.,1\nKatze,Purrs.,2\n",
    ],
)
def test_a_plain_header_is_not(text):
    assert len(build(sheet(text)).names()) == 2


@pytest.mark.parametrize(
    "row",
    [
        "Total,,5,3",
        "Total cards:,,,3",
        ",Total,5,3",
        ",Summe,,99",
        "\n,,,3",
        "Subtotal,,5,3\nGrand total,,5,3",
    ],
)
def test_a_sum_is_left_out(row):
    assert build(sheet(f"{HEAD}{TWO}{row}\n")).names() == THREE


def test_subtotals_are_left_out_and_can_be_printed():
    source = sheet(f"{HEAD}{TWO}Total,,5,3\nOak,Shades.,1,1\nElm,Leans.,1,1\nTotal,,2,2\n")
    assert build(source).names() == [*THREE, "Oak", "Elm"]
    assert build(source, "--sum-rows", "print").names().count("Total") == 5


@pytest.mark.parametrize("row", [",,,3", "Total,,,4", "Deck size,,,3", "Average,,2.5,"])
def test_what_may_be_a_sum_is_asked_about(row):
    assert answered(sheet(f"{HEAD}{TWO}{row}\n"), "--sum-rows skip").names() == THREE


def test_cards_that_only_seem_to_be_sums_print():
    source = sheet(f"{HEAD}{TWO}Total Recall,Take back a card.,5,3\nTotal,Add up your dice.,1,1\n")
    assert build(source).names() == [*THREE, *["Total Recall"] * 3, "Total"]
    assert len(build(sheet(f"{HEAD}{TWO},,,4\n")).names()) == 7


@pytest.mark.parametrize(
    "text",
    [
        "Name,Cost,Effect,ID\nWolf,[1],Bites.,1\nBear,[2],Mauls.,2\n,[],,3\n,[],,4\n",
        "No.,Name,Effect\n1,Wolf,Bites.\n2,Bear,Mauls.\n3,,\n4,,\n",
        "Name,Text,Done\nWolf,Bites.,TRUE\nBear,Mauls.,FALSE\n,,FALSE\n,,FALSE\n",
        "ID,Name,Text,Set,Qty\nA1,Wolf,Bites.,Base,1\nA2,,,Base,1\nA3,Bear,Mauls.,Base,1\n",
        "Name,Text,Notes\nWolf,Bites.,\nBear,Mauls.,\n,,Add more beasts.\n",
        "Name,Text,Ratio\nWolf,Bites.,2\nBear,Mauls.,3\n,,#DIV/0!\n,,#N/A\n",
        "Name,Text\nWolf,Bites.\n-----,-----\nBear,Mauls.\n",
    ],
)
def test_rows_that_were_only_filled_down_are_left_out(text):
    assert build(sheet(text)).names() == ["Wolf", "Bear"]


def test_cards_that_are_only_a_number_print():
    assert len(build(sheet("Number,Effect\n1,Skip a turn.\n2,\n3,\n4,\n")).names()) == 4
    assert len(build(sheet("Value,Name\n1,Ace\n2,\n3,\n"), "--lone-rows", "print").names()) == 3
    assert len(build(sheet("Number,Name\n1,\n2,\n3,King\n"), "--lone-rows", "print").names()) == 3


@pytest.mark.parametrize(
    "text",
    [
        "count,name,text\nForest,,\n2,Wolf,Bites.\nCave,,\n1,Bear,Mauls.\n",
        "id,name,count\nForest,,\nA1,Wolf,2\nA2,Bear,1\n",
        f"{HEAD}Forest,,,\nWolf,Bites.,1,2\n\nCave,,,\nBear,Mauls.,4,1\n",
    ],
)
def test_headings_over_groups_are_left_out(text):
    assert build(sheet(text)).names() == THREE


def test_a_merged_row_is_a_heading():
    rows = [["Name", "Text", "HP"], ["Wolf", "Bites.", 1], ["Cave"], ["Bear", "Mauls.", 2]]
    book = workbook(change=lambda tab: tab.merge_cells("A3:C3"), A=rows)
    assert build(book).names() == ["Wolf", "Bear"]


@pytest.mark.parametrize(
    "rows",
    [
        "Wolf,Bites.,1,2\n\nJoker,,,\nBear,Mauls.,4,1\n",
        "Joker,,,\nWolf,Bites.,1,2\nBear,Mauls.,4,1\n",
        "Wolf,Bites.,1,2\nJOKER,,,\nBear,Mauls.,4,1\n",
        f"{TWO}\nJoker,,,\n",
        f"{TWO}\nJoker,,17,\n",
    ],
)
def test_a_row_that_may_be_a_card_or_a_heading_is_asked_about(rows):
    assert answered(sheet(HEAD + rows), "--lone-rows skip").names() == THREE
    assert "joker" in words(answered(sheet(HEAD + rows), "--lone-rows print")).lower()


def test_a_card_with_only_its_title_so_far_prints():
    assert "Yew" in build(sheet(f"{HEAD}Oak,Shades.,1,1\nYew,,,\n{TWO}Ash,,,\n")).names()


def hide_and_strike(tab):
    tab.row_dimensions[3].hidden = True
    for cell in (*tab[4], tab["A5"], tab["B6"]):
        cell.font = Font(strike=True)


NAMES = ["Ant", "Bee", "Cod", "Doe", "Eel"]
MARKED = [["Name", "Text"], *([name, f"{name} speaks."] for name in NAMES)]


def test_hidden_rows_are_asked_about_and_struck_ones_left_out():
    book = workbook(change=hide_and_strike, Cards=MARKED)
    result = answered(book, "--hidden-rows skip")
    assert result.names() == ["Ant", "Eel"] and "Eel speaks" not in words(result)
    assert 'being hidden or filtered out: row 3 ("Bee")' in result.err
    assert answered(book, "--hidden-rows print").names() == ["Ant", "Bee", "Eel"]
    result = build(deck(book, hidden_rows="skip", struck_rows="print"))
    assert result.names() == ["Ant", "Cod", "Doe", "Eel"] and "Eel speaks" in words(result)


def test_hidden_tiles_are_asked_about():
    rows = [["name", "terrain"], ["Ant", "high"], ["Bee", "low"], ["Cod", "low"]]
    book = workbook(change=hide_and_strike, Tiles=rows)
    assert options(book) == ["--hidden-rows skip", "--hidden-rows print"]
    assert answered(book, "--hidden-rows skip").names() == ["Ant"]


def test_a_short_list_is_refused_since_its_entries_may_be_on_the_wrong_cards():
    source = write("a.json", '{"name": ["Wolf", "Bear", "Ox"], "text": ["Bites.", "Pulls."]}')
    result = run("build", source, "--json")
    assert result.status == 2 and "short-column" in result.codes


@pytest.mark.parametrize(
    "text",
    [
        "copies:\n  Wolf: 2\n  Bear: 1\n",
        "count: {Wolf: 2, Bear: 1}\ntext: {Wolf: Bites., Bear: Mauls.}\n",
        "name: {0: Wolf, 1: Bear}\nqty: {0: 2, 1: 1}\n",
    ],
)
def test_columns_may_be_given_by_name(text):
    assert build(write("supply.yaml", text)).names() == THREE


def test_a_header_may_be_much_narrower_than_its_table():
    rows = "".join(f"{n},Card {n},Draws {n}.,a{n},b{n},c{n},d{n},e{n}\n" for n in range(1, 4))
    result = build(sheet(f"My cards,,,,,,,\ncardNumber,cardName,cardText,,,,,\n{rows}"))
    assert result.names() == ["Card 1", "Card 2", "Card 3"]


@pytest.mark.parametrize("row", ["Back,,", "Card back,Other,The same on all.", "Dummy,Backface,"])
def test_a_row_for_the_back_is_asked_about(row):
    source = write("a.csv", f"Name,Type,Text,Qty\nWolf,Beast,Bites.,1\n{row},1\nOak,Tree,Shades.,1")
    assert answered(source, "--back-rows skip").names() == ["Wolf", "Oak"]


def test_a_card_that_is_called_back_or_worn_on_it_prints():
    rows = "Name,Type,Text\nBack,Move,Go back one space.\nCloak,Back,\nDos,Number,\nBack off,Move,"
    assert len(build(write("a.csv", rows)).names()) == 4
