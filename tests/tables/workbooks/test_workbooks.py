"""Workbooks that LibreOffice wrote: what prints is what it shows, or else something is said."""

import csv
import datetime
from pathlib import Path

import openpyxl
import pytest
from openpyxl.formatting import Rule
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat

from printkit.formats.sources import read_source
from printkit.model.access import ANYTHING
from printkit.model.problems import Log
from printkit.tables.workbooks import read_workbook
from support.questions import answered, asked, words
from support.reading import Pdf
from support.running import DATA, build, run, write
from support.workbooks import book_of

BOOKS = DATA / "workbooks"
each_kind = pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])


def read(path):
    log = Log()
    return read_source(str(path), ANYTHING, log).content, log.problems


def formatted(rows):
    """A cell is a value, or a value and its format."""
    book = book_of()
    for line, row in enumerate(rows, 1):
        for column, cell in enumerate(row, 1):
            value, code = cell if isinstance(cell, tuple) else (cell, "General")
            book.active.cell(line, column, value).number_format = code
    book.save("book.xlsx")
    return "book.xlsx"


def messages(result, code):
    return [each["message"] for each in result.json["problems"] if each["code"] == code]


@each_kind
def test_every_format_gives_what_libreoffice_shows(kind):
    (tab,) = read_workbook((BOOKS / f"formats.{kind}").read_bytes(), "formats", ())
    shown = csv.reader((BOOKS / "formats.csv").read_text("utf-8").splitlines())
    for row, expected in zip(tab.rows, shown, strict=True):
        assert [cell.split() for cell in row.cells] == [cell.split() for cell in expected]
    assert not tab.cell_problems


@pytest.mark.parametrize(
    ("name", "words"), [("formats.xlsx", ["12k", "1/2", "+3"]), ("pct.xls", ["50%"])]
)
def test_formatted_numbers_reach_the_page(name, words):
    result = run("build", DATA / "faults" / "xlsx-formats" / name, "--json")
    assert set(words) <= set(Pdf(result.json["files"][0]["path"]).text().split())


@each_kind
@pytest.mark.parametrize("name", ["dates", "dates1904"])
def test_dates_and_times_are_what_libreoffice_shows_from_either_first_day(name, kind):
    (tab,) = read_workbook((BOOKS / f"{name}.{kind}").read_bytes(), name, ())
    shown = csv.reader((BOOKS / f"{name}.csv").read_text("utf-8").splitlines())
    assert [row.cells for row in tab.rows] == list(shown)
    assert tab.rows[0].cells[1] == {"dates": "2022-01-01", "dates1904": "2026-01-02"}[name]


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (-0.04, "0.0", "0.0"),
        (999.999, "##0.0E+0", "1.0E+3"),
        (0.00123, "0.0E+00", "1.2E-03"),
        (1e30, "0.00", f"1{'0' * 30}.00"),
        (3, '_("$"* 0_);_("$"* \\(0\\)', "$3"),
        (-1200, '"$"#,##0_);("$"#,##0)', "($1,200)"),
        (0.75, "h:mm a/p", "6:00 p"),
        (3, "0;[DBNum1]0", "3"),
        (59, "yyyy-mm-dd", "1900-02-28"),
        (61, "yyyy-mm-dd", "1900-03-01"),
        (46_024.999999, "d mmm", "2 Jan"),
        (0.000706, "mm:ss", "01:01"),
    ],
)
def test_rounding_and_early_dates_are_as_in_excel(number, code, shown):
    book = Path(formatted([[(number, code)]]))
    assert read_workbook(book.read_bytes(), "book", ())[0].rows[0].cells == [shown]


@pytest.mark.parametrize(
    "code", ["[DBNum1]0", "[$-2000000]0", "[NatNum12]0", '0"open', "0 gold", '[>9]0"k";0', "d-m"]
)
def test_a_format_that_cant_be_followed_is_asked_about_by_cell(code):
    book = formatted([["name", None, "cost"], [], [], ["A", None, (-7, code)]])
    (question,) = asked(book)
    assert "Cards!C4" in question["message"] and "as text" in question["message"]
    result = answered(book, "--number-formats plain")
    assert "-7" in words(result) and "number-format" not in result.codes


def test_a_format_is_asked_about_only_where_its_cell_would_print():
    odd = (2, "[DBNum1]0")
    book = formatted([["name", "count", "might"], ["A", odd, odd], ["B", 0, odd]])
    assert [each["line"] for each in asked(book, "--column", "cost=might")] == [2]
    assert build(book, "--hide", "might").names() == ["A", "A"]


@pytest.mark.parametrize("kind", ["cards", "tiles"])
def test_a_deck_or_tile_set_keeps_the_answer_about_number_formats(kind):
    rows = [["name", "terrain", "label"], ["A", "low", (47, "[DBNum1]0")]]
    keys = f"kind: {kind}\n{kind}: {formatted(rows)}\n"
    assert "number_formats: plain" in asked(write("own.yaml", keys))[0]["message"]
    assert "47" in words(build(write("own.yaml", f"{keys}number_formats: plain")))


def test_a_number_under_a_conditional_format_is_noted():
    book = openpyxl.load_workbook(formatted([["name", "cost"], ["A", 5], ["B", 6], ["C", 7]]))
    style = DifferentialStyle(numFmt=NumberFormat(200, "+0"))
    book.active.conditional_formatting.add("A1:B2 B4", Rule("expression", dxf=style, formula=["1"]))
    book.save("book.xlsx")
    assert [each.line for each in read("book.xlsx")[1] if each.code == "number-format"] == [2, 4]


def test_a_date_that_shows_as_it_was_typed_prints_so():
    deck, problems = read(formatted([["name", "cost"], ["A", (datetime.date(2026, 1, 2), "m/d")]]))
    assert deck.cards[0].cells["cost"] == "1/2" and "retyped" not in {
        each.code for each in problems
    }


def day(month, number, code="d-mmm"):
    return datetime.date(2026, month, number), code


@pytest.mark.parametrize(
    ("cells", "status"),
    [
        ([day(1, 2), day(3, 3)], 2),
        ([day(1, 20), "0/1"], 2),
        ([2, 3, day(1, 2, "mm-dd-yy")], 2),
        ([day(1, 2), day(12, 25)], 0),
        ([day(1, 2, "d mmmm yyyy"), 1066, 1789], 0),
        ([(datetime.time(1, 30), "h:mm:ss"), 2, 3], 0),
    ],
)
def test_a_date_that_was_typed_as_numbers_is_an_error(cells, status):
    rows = [["name", "power"], *([f"Card {n}", cell] for n, cell in enumerate(cells))]
    result = run("build", formatted(rows), "--json")
    assert result.status == status and "retyped" in result.codes


def test_a_date_in_another_calendar_prints_plain_as_a_date():
    book = formatted([["name", "text"], ["A", day(1, 2, '[$-411]ggge"年"m"月"d"日"')]])
    assert "2026-01-02" in words(answered(book, "--number-formats plain"))


@each_kind
def test_a_count_is_its_number_however_it_is_shown(kind):
    deck, _ = read(BOOKS / f"counts.{kind}")
    assert [card.count for card in deck.cards] == [3, 1000, 0]


@pytest.mark.parametrize("heading", ["Qty", "Anzahl", "Number of copies"])
def test_a_formatted_count_is_found_under_another_heading(heading):
    rows = [["name", heading], ["A", (3, '0" off"')], ["B", (2, '0" off"')]]
    assert [card.count for card in read(formatted(rows))[0].cards] == [3, 2]


def test_a_tile_has_true_numbers_and_labels_as_shown():
    code = '"east "0;"west "0;'
    rows = [
        ["tile", "q", "r", "terrain", "count", "label"],
        ["A", (0, code), 0, "low", (2, '0"x"'), (7, "000")],
        ["A", (-1, code), 0, "low", 2],
    ]
    (tile,) = read(formatted(rows))[0].tiles
    assert tile.count == 2
    assert [(each.at, each.label) for each in tile.hexes] == [((0, 0), "007"), ((-1, 0), "")]


@pytest.mark.parametrize(
    ("row", "start"),
    [
        ("A,x,0,low,1", "Q: "),
        ("A,0,500,low,1", "R: "),
        ("A,,0,low,1", "q: "),
        ("A,0,0,low,x", "Qty: "),
    ],
)
def test_a_bad_cell_of_a_tile_is_blamed_on_its_column(row, start):
    result = run("build", write("set.csv", f"tile,Q,R,terrain,Qty\n{row}"), "--json")
    (problem,) = result.json["problems"]
    assert problem["message"].startswith(start) and problem["line"] == 2


@each_kind
def test_each_failed_formula_is_refused_by_cell(kind):
    result = run("build", BOOKS / f"errors.{kind}", "--json")
    said = messages(result, "formula")
    assert result.status == 2 and len(said) == 5 and '"#DIV/0!"' in said[0]
    assert all(f"Cards!B{line} " in each for line, each in enumerate(said, 2))


def test_each_failed_formula_in_a_csv_is_refused_by_cell():
    result = run("build", BOOKS / "errors.csv", "--json")
    said = messages(result, "formula")
    assert result.status == 2 and len(said) == 5 and 'B2 holds "#DIV/0!"' in said[0]


@pytest.mark.parametrize(
    ("words", "are_errors"),
    [
        ("#NULL! #SPILL! #ERROR! #WERT! #NV #¡DIV/0! #¿NOMBRE? #N/D #NOM? #DEEL/0! #N/B", True),
        (
            "#ЗНАЧ! #ДЕЛ/0! #\u041d/\u0414 #ΔΙΑΙΡ./0! #SAYI/0! Err:502 Fehler:522 ########",
            True,
        ),
        ("#1 #1! #FF0000 #BAD #Winning! N/A Err:1 12:500 #", False),
    ],
)
def test_error_words_are_known_in_any_language_and_in_a_workbooks_text(words, are_errors):
    for word in words.split():
        rows = [["name", "text"], ["A", f" {word}"]]
        for path in (write("deck.csv", "\n".join(map(",".join, rows))), formatted(rows)):
            result = run("check", path, "--json")
            assert (result.status == 2 and "formula" in result.codes) == are_errors, word


@pytest.mark.parametrize("kind", ["xls", "csv"])
def test_an_error_in_a_column_that_isnt_printed_does_no_harm(kind):
    assert "formula" not in build(BOOKS / f"errors.{kind}", "--hide", "cost").codes


def test_an_error_in_a_row_that_isnt_printed_does_no_harm():
    rows = [["name", "cost", "count"], ["Error: 500", "1", "1"], ["B", "#REF!", "0"]]
    for path in (write("deck.csv", "\n".join(map(",".join, rows))), formatted(rows)):
        assert build(path).names() == ["Error: 500"]


def test_a_card_may_be_meant_to_say_what_an_error_does():
    result = build(write("deck.csv", "name,text\n&num;REF!,Lose a turn."))
    assert "#REF!" in Pdf(result.json["files"][0]["path"]).text()


@each_kind
def test_hidden_rows_are_asked_about_and_hidden_columns_and_tabs_dont_print(kind):
    result = answered(BOOKS / f"hidden.{kind}", "--hidden-rows skip")
    assert result.names() == ["Wolf", "Hare", "Lynx"] and "Eats" not in words(result)
    assert build(BOOKS / f"hidden.{kind}", "--sheet", "old").names() == ["Dodo"]


@each_kind
def test_filtered_rows_are_asked_about(kind):
    assert [each["line"] for each in asked(BOOKS / f"filtered.{kind}")] == [3]
    assert len(answered(BOOKS / f"filtered.{kind}", "--hidden-rows print").names()) == 3
