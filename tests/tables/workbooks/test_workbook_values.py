"""The less usual ways in which a file may write a value, a row or a tab."""

from pathlib import Path

import pytest

from printkit.tables.workbooks import read_workbook
from support.running import DATA
from support.workbooks import book_of, flat, parts_of, zipped

BOOKS = DATA / "workbooks"


def tabs_of(path):
    return read_workbook(Path(path).read_bytes(), "book", ())


def xlsx_tab(rows):
    """The tab of an xlsx file whose rows are this XML."""
    parts = parts_of(book_of())
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return tabs_of(zipped(parts))[0]


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_true_and_false_read_alike_in_every_kind(kind):
    assert tabs_of(BOOKS / f"ticks.{kind}")[0].rows[0].cells == ["TRUE", "FALSE"]


@pytest.mark.parametrize(
    ("kind", "inner", "text"),
    [
        ("d", "<v>2026-01-02T00:00:00</v>", "2026-01-02"),
        ("d", "<v>2026-01-02T09:30:00</v>", "2026-01-02 09:30:00"),
        ("inlineStr", "<is><t>東京</t><rPh><t>トウキョウ</t></rPh></is>", "東京"),
        ("inlineStr", '<is><t>A</t><r><rPr><strike val="0"/></rPr><t>B</t></r></is>', "AB"),
        ("inlineStr", '<is><t>A</t><r><rPr><strike val="1"/></rPr><t>B</t></r></is>', "A"),
    ],
)
def test_an_xlsx_cell_gives_what_it_shows(kind, inner, text):
    assert xlsx_tab(f'<row><c t="{kind}">{inner}</c></row>').rows[0].cells == [text]


def test_rows_and_cells_with_no_reference_follow_one_another():
    tab = xlsx_tab("<row><c><v>1</v></c><c><v>2</v></c></row><row><c/><c><v>3</v></c></row>")
    assert [(row.line, row.cells) for row in tab.rows] == [(1, ["1", "2"]), (2, ["", "3"])]


def test_a_row_with_no_height_is_hidden():
    tab = xlsx_tab('<row ht="15"><c><v>1</v></c></row><row ht="0"><c><v>2</v></c></row>')
    assert tab.hidden_lines == {2}


def test_a_tab_that_only_a_macro_can_show_is_hidden():
    book = book_of(["Wolf"])
    book.create_sheet("Secret").append(["Dodo"])
    book["Secret"].sheet_state = "veryHidden"
    assert [tab.name for tab in tabs_of(zipped(parts_of(book)))] == ["Cards"]


def test_a_date_in_an_ods_file_gets_its_warning():
    value = 'office:value-type="date" office:date-value="2026-12-25"'
    cell = f"<table:table-cell {value}><text:p>25 Dec 2026</text:p></table:table-cell>"
    (tab,) = tabs_of(flat(f"<table:table-row>{cell}</table:table-row>"))
    assert [each.code for each in tab.cell_problems.values()] == ["retyped"]
