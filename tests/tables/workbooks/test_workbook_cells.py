"""Lettering, plain numbers and conditional formats, which all change what a cell says."""

import struct

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from printkit.formats.sources import read_source
from printkit.model.access import ANYTHING
from printkit.model.problems import Log
from printkit.tables.workbooks import read_workbook
from printkit.tables.workbooks.xls import conditional_areas
from support.reading import Pdf
from support.running import DATA, run
from support.workbooks import book_of

BOOKS = DATA / "workbooks"
each_kind = pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])


def read(path):
    log = Log()
    cards = read_source(str(path), ANYTHING, log).content.cards
    return cards, [
        each.message for each in log.problems if each.code in ("lettering", "number-format")
    ]


def tab_of(name):
    return read_workbook((BOOKS / name).read_bytes(), name, ())[0]


def saved(*rows, font=None):
    book = book_of(*rows)
    for cell in book.active[2][1:] if font else ():
        cell.font = font
    book.save("book.xlsx")
    return "book.xlsx"


@each_kind
def test_struck_and_raised_text_says_what_it_showed(kind):
    cards, notes = read(BOOKS / f"lettering.{kind}")
    assert [card.cells.get("text") for card in cards] == [
        "Deal 2 damage. Area 10²",
        "H₂O, 10⁻³ bold",
        "The 1st turn",
        "\N{FIRE} Draw one",
        "New line",
        None,
        "now",
    ]
    starts = [
        'Cards!C2 prints without "3"',
        'Cards!C4 has "st" raised',
        'Cards!C5 prints without "two"',
        'Cards!C6 prints without "Old line"',
        'Cards!C8 prints without "Was"',
    ]
    assert all(each.startswith(start) for each, start in zip(notes, starts, strict=True))


def test_raised_and_lowered_digits_reach_the_page():
    result = run("build", BOOKS / "lettering.xlsx", "--json")
    text = "".join(Pdf(result.json["files"][0]["path"]).text().split())
    assert "Deal2damage.Area10²" in text and "H₂O,10⁻³" in text


def test_a_raised_cell_prints_raised_and_still_counts():
    font = Font(vertAlign="superscript")
    (card,), warnings = read(saved(["name", "count", "cost"], ["A", 3, 12], font=font))
    assert (card.count, card.cells["cost"], warnings) == (3, "¹²", [])


def test_a_cell_with_two_doubts_gets_both():
    font = Font(vertAlign="superscript")
    _, (note,) = read(saved(["name", "cost"], ["A", 1 / 3], font=font))
    assert "prints level" in note and "column's width" in note


@pytest.mark.parametrize(("raised", "shown"), [("X", "2^X"), ("n-1", "2^n⁻¹"), ("nd", "2nd")])
def test_a_raised_letter_does_not_become_a_factor(raised, shown):
    text = CellRichText("2", TextBlock(InlineFont(vertAlign="superscript"), raised))
    (card,), _ = read(saved(["name", "text"], ["A", text]))
    assert card.cells["text"] == shown


@each_kind
def test_plain_numbers_have_the_digits_of_the_general_format(kind):
    tab = tab_of(f"general.{kind}")
    assert [row.cells[1] for row in tab.rows[1:]] == [
        *("3.333333333", "-0.666666667", "0.00001", "3.33333E-06", "1E-10"),
        *("123456789012345", "1000000000000000", "0.3"),
        *("3.333333333 kg", "3.333333333333", "3.14159"),
    ]
    cells = [each.message.split()[0] for each in tab.cell_problems.values()]
    assert cells == ["Cards!B2", "Cards!B3", "Cards!B5", "Cards!B10", "Cards!C12"]


def test_a_count_is_not_rounded_to_what_is_shown():
    result = run("build", saved(["name", "count"], ["A", 2.99999999999]), "--json")
    assert result.status == 2 and "2.99999999999" in str(result.json["problems"])


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_only_a_condition_that_formats_numbers_is_noted(kind):
    doubts = tab_of(f"ruled.{kind}").cell_problems
    assert list(doubts) == [(2, 1), (4, 1)]
    assert all("conditional" in each.message for each in doubts.values())


def test_conditional_number_formats_are_found_among_the_records_of_an_xls_file():
    """LibreOffice saves no such format in an xls file, so the records are put together here."""

    def record(kind, layout, *values):
        return struct.pack(f"<HH{layout}", kind, struct.calcsize(f"<{layout}"), *values)

    def rule(row, flags):
        area = record(0x01B0, "12xH4H", 1, row, row, 2, 3)
        return area + record(0x01B1, "B5xI2x", 2, flags)

    records = record(0x0085, "IBB", 10, 0, 0) + record(0x0809, "16x")
    records += rule(1, 1 << 26) + rule(4, 1 << 25)
    assert conditional_areas(records) == {0: [(range(4, 5), range(2, 4))]}
    assert not tab_of("ruled.xls").cell_problems
