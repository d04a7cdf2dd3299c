"""Spreadsheets as people save them."""

import datetime
import json

import pytest
from odf import opendocument, table, text

from printkit.formats.sources import read_source
from printkit.model.access import ANYTHING
from printkit.model.problems import Log
from support.reading import Pdf
from support.running import DATA, build, run, write
from support.workbooks import book_with

EXPECTED = json.loads((DATA / "inputs" / "expected.json").read_text("utf-8"))
ROWS = [["name", "text", "count"], ["Señor", "Sail; then land", "2"], ["Barge", "Wood", ""]]
CARDS = [("Señor", "Sail; then land", 2), ("Barge", "Wood", 1)]
CSV = 'name,text,count\nSeñor,Sail; then land,2\nBarge,"Wood",\n'


def cards(path, column="text"):
    log = Log()
    source = read_source(str(path), ANYTHING, log)
    assert source, log.problems
    return [(card.name, card.cells.get(column, ""), card.count) for card in source.content.cards]


def saved(book, name="deck.xlsx"):
    book.save(name)
    return name


def ods(rows):
    """A cell is text, or a number with how it is shown."""
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Cards")
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for value in row:
            number, shown = value if isinstance(value, tuple) else (None, value)
            kind = (
                {"valuetype": "string"}
                if number is None
                else {"valuetype": "float", "value": number}
            )
            line.addElement(cell := table.TableCell(**kind))
            cell.addElement(text.P(text=shown))
    book.spreadsheet.addElement(sheet)
    return saved(book, "deck.ods")


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_expected_result(name):
    status, pieces, strings = EXPECTED[name]
    answer = ["--encoding", "windows-1252"] if name == "excel-europe.csv" else []
    result = run("build", DATA / "inputs" / name, "--json", *answer)
    assert result.status == status
    assert not result.json["files"] if status else len(result.names()) == pieces
    said = result.err if status else Pdf(result.json["files"][0]["path"]).text()
    assert all(each in said for each in strings)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_encoding_and_line_end(encoding, end):
    assert cards(write("deck.csv", CSV.replace("\n", end).encode(encoding))) == CARDS


@pytest.mark.parametrize(
    "content",
    [
        CSV.replace(",", "\t"),
        CSV.replace(",", "|"),
        'name;text;count\nSeñor;"Sail; then land";2,00\nBarge;Wood\n',
        "sep=^\n" + CSV.replace(",", "^"),
        "My deck, version 2\n\n" + CSV + ",,\n\n",
        "Name:,Omens\n" + CSV,
        ",name,,text,count,\n,Señor,,Sail; then land,2.0,\n,,,,,\n,Barge,,Wood,,\n",
        ' Card Name , Description , QTY\n"Señor" , "Sail; then land" , 2E+00\nBarge, Wood,\n',
        CSV.replace("Barge", "name,text,count\nBarge") + "\x1a",
    ],
)
def test_any_separator_title_blank_and_synonym(content):
    assert cards(write("deck.csv", content)) == CARDS


def test_in_a_single_column_a_comma_is_only_a_comma():
    names = [name for name, *_ in cards(write("deck.csv", 'name\nHigh, dry\n"Low, wet"\n'))]
    assert names == ["High, dry", "Low, wet"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", ":1: error: The file is empty"),
        ("name,text\n", "nothing to print"),
        ("tile,q,r,terain\nA,0,0,low", 'Did you mean "terrain"'),
        ("name,text\nA,one\nB,one, two", ":3: error: This row has more cells"),
        ('name,text\nA,"one\nB,two', ":2: error: A cell starts with a quote"),
        ('name,text,count\nA,"two\nlines",1\nB,x,-1', ":4: error: count"),
        ("terrain,count,Count\nlow,1,2", "Two columns are called"),
        ("name,count\nA,1.000", "decimal mark or a thousands mark"),
        ("name,text;name;cost\nA,b;c;d\n".replace("text;name", "text,x;name"), "--separator"),
        (("name\n" + "Корабль").encode("cp1251"), "--encoding"),
        (b"PK\x03\x04 broken", "can't be read as a workbook"),
        ("name,count\nA,40000\nB,40000", "limit of 50,000 pieces"),
        ("name,text\nA," + "x" * 200_000, "limit of 20,000 characters"),
    ],
    ids=range(13),
)
def test_what_cant_be_read_is_status_2_with_its_cause(content, words):
    result = run("build", write("deck.csv", content))
    assert result.status == 2 and words in result.err


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('"Hold!" he cried', '"Hold!" he cried'),
        ('"Hold!" or "Go"', '"Hold!" or "Go"'),
        ('"She said "go" twice"', 'She said "go" twice'),
        ('"She said "go", and left"', None),
        ('"Say "a, b" now"', None),
        ('"Two\nlines, ""so"" ,"  ,', 'Two\nlines, "so" ,'),
        ('"Hold!" he cried,"Two\nlines" ', '"Hold!" he cried'),
    ],
)
def test_a_cell_quoted_by_hand_prints_whole_or_stops(cell, text):
    result = run("build", write("deck.csv", f"name,text,flavour\nA,{cell}\n"), "--json")
    assert (result.status, "quotes" in result.codes) == ((0, False) if text else (2, True))
    assert not text or cards("deck.csv") == [("A", text, 1)]


@pytest.mark.parametrize(
    ("rows", "line"),
    [
        ("name,text,flavour\nWolf,Draw a card, then discard two.", 2),
        ("name,text,flavour\nOx,Pulls.,Slow\nWolf,Gain 1 {gold}, or rest,", 3),
        ('name;text;flavour\nOx;"Two\nlines";\nWolf;Draw a card; then rest.', 4),
        ('name,text,flavour\nWolf,"Draw a card, then rest, or not.",Grey', None),
        ("name, text, flavour\nWolf, draws a card, so they say", None),
        ("name,text,flavour\nWolf, draws a card, so they say\nOx, pulls a cart, slowly", None),
        ("name,text,flavour\nWolf,Draw a card., so they say", None),
    ],
)
def test_a_sentence_that_spills_into_the_next_column_stops_the_build(rows, line):
    problems = run("check", write("deck.csv", rows), "--json").json["problems"]
    errors = [(each["code"], each["line"]) for each in problems if each["level"] == "error"]
    assert errors == ([("stray-comma", line)] if line else [])


def test_a_cell_is_named_by_its_row_and_placed_by_its_line():
    result = run("check", write("deck.csv", 'name,text\nA,"two\nlines"\nB,#REF!\n'))
    assert ":4: error: Cell B3 " in result.err


def test_a_short_nandeck_list_repeats():
    script = write("deck.txt", "[name] = A|B|C|D\n[text] = Odd|Even\n")
    assert [text for _, text, _ in cards(script)] == ["Odd", "Even", "Odd", "Even"]


def test_an_unclosed_quote_is_not_closed_by_the_next_rows():
    result = run("check", write("deck.csv", 'name,text\nA,"one\nB,"two" or so\n'))
    assert result.status == 2 and ":2: error: A cell starts with a quote" in result.err


@pytest.mark.parametrize(
    ("way", "said"), [("skip", "Howls, loudly."), ("print", '"Howls, loudly.')]
)
def test_an_open_quote_can_be_ended_on_its_line_and_sound_quotes_still_hold(way, said):
    rows = 'A,"Howls, loudly.,2\nB,"Two,\nlines.",3\nC,"Hold!" he cried,1\n'
    result = build(write("deck.csv", f"name,text,count\n{rows}"), "--open-quotes", way)
    text = Pdf(result.json["files"][0]["path"]).text()
    assert [text.count(each) for each in (said, "lines.", '"Hold!" he cried')] == [2, 3, 1]
    assert ('"Howls' in text) == (way == "print")


def test_an_option_or_a_key_settles_the_encoding():
    write("deck.csv", ("name\n" + "Корабль").encode("cp1251"))
    assert build("deck.csv", "--encoding", "windows-1251").names() == ["Корабль"]
    deck = write("own.yaml", "kind: cards\ncards: deck.csv\nencoding: cp1251")
    assert build(deck).names() == ["Корабль"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("name,strenght\nA,3", "--column strength=strenght"),
        ("name,text\nA,Pay {glod}", "Did you mean {gold}?"),
    ],
)
def test_what_would_go_unnoticed_is_asked_about(content, words):
    result = run("build", write("deck.csv", content), "--template", "basic")
    assert result.status == 2 and words in result.err


def test_workbooks_give_the_same_cards():
    rows = [["Title"], [], *([None, *row] for row in ROWS)]
    rows[3][3] = 2.0
    assert cards(saved(book_with(Blank=[], Cards=rows))) == cards(ods(ROWS)) == CARDS


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (0.5, "0%", "50%"),
        (7, "000", "007"),
        (1.1, "0.00", "1.10"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (5, "#,##0.00\\ [$€-407]", "5.00 €"),
    ],
)
def test_a_number_prints_as_the_spreadsheet_showed_it(value, code, shown):
    book = book_with(Cards=[["name", "cost"], ["A", value]])
    book.active["B2"].number_format = code
    assert cards(saved(book), "cost") == [("A", shown, 1)]
    assert cards(ods([["name", "cost"], ["A", (value, shown)]]), "cost") == [("A", shown, 1)]


@pytest.mark.parametrize(
    ("value", "status", "code"),
    [(datetime.date(2026, 1, 2), 0, "retyped"), ("#REF!", 2, "formula"), ("=1+1", 2, "formula")],
)
def test_a_cell_that_the_spreadsheet_spoilt_is_reported(value, status, code):
    result = run("build", saved(book_with(Cards=[["name", "cost"], [], ["A", value]])), "--json")
    assert (result.status, result.codes, result.json["problems"][0]["line"]) == (status, {code}, 3)


def test_a_merged_cell_speaks_for_each_of_its_rows():
    book = book_with(Cards=[["name", "text"], ["A", "Both"], ["B"]])
    book.active.merge_cells("B2:B3")
    assert cards(saved(book)) == [("A", "Both", 1), ("B", "Both", 1)]


def test_two_sheets_of_tiles_ask_which():
    book = saved(book_with(Old=[["terrain"], ["low"]], New=[["terrain"], ["high"]]))
    assert "--sheet" in run("build", book).err
    assert build(book, "--sheet", "new").names() == ["High"]


def test_a_tile_set_from_a_spreadsheet_alone_or_under_yaml_serves_a_map():
    write("set.csv", "Planet,Q,R,Terrain,Qty,Gas\nRidge,0,0,high,2,\n,1,0,low,,3\n")
    sized = write("sized.yaml", "kind: tiles\nhex_size: 40mm\nwater: 1\ntiles: set.csv")
    assert build("set.csv").names() == ["Ridge"] * 2
    assert build(sized).names() == ["Ridge", "Ridge", "Water"]
    tiles = "tiles: [{name: Ridge, at: [0, 0]}, {name: Ridge, at: [0, 1]}]"
    assert run("check", write("map.yaml", f"kind: map\ntileset: set.csv\n{tiles}")).status == 0


def test_naval_terrain_makes_a_naval_set_and_rows_must_agree():
    assert build(write("sea.csv", "tile,q,r,terrain\nBay,0,0,town\nBay,1,0,water")).codes == set()
    result = run("build", write("set.csv", "tile,q,r,terrain,count\nA,0,0,low,1\nA,1,0,low,2"))
    assert result.status == 2 and "set.csv:3" in result.err
