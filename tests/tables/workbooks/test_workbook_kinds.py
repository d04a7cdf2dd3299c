"""The kinds of workbook, and the ways in which their formats let one be written."""

from pathlib import Path

import pytest

from printkit.tables.workbooks import read_workbook
from support.reading import Pdf
from support.running import run, write
from support.workbooks import book_of, flat, flat_row, parts_of, zipped

HERBS = [("Name", "Text"), ("Dill", "Cures hiccups."), ("Sage", "Wards off wolves.")]


def printed(name):
    result = run("build", name, "--json")
    return " ".join(Pdf(result.json["files"][0]["path"]).text().split())


def cells(name):
    (tab,) = read_workbook(Path(name).read_bytes(), name, ())
    return tab.name, [tuple(row.cells) for row in tab.rows]


@pytest.mark.parametrize("name", ["herbs.fods", "herbs.FODS", "herbs.ods", "herbs.csv"])
def test_a_flat_ods_file_prints_under_any_name(name):
    text = printed(flat("".join(flat_row(*row) for row in HERBS), name))
    assert "Cures hiccups." in text and "Wards off wolves." in text


def test_the_table_of_a_chart_in_a_flat_file_is_no_tab():
    table = f'<table:table table:name="local-table">{flat_row("9", "9")}</table:table>'
    chart = f"<draw:frame><draw:object>{table}</draw:object></draw:frame>"
    rows = flat_row(*HERBS[0]) + flat_row(*HERBS[1], chart) + flat_row(*HERBS[2])
    assert cells(flat(rows)) == ("Cards", HERBS)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("A _x2605_", "A ★"),
        ("_x00e9__x0416_", "éЖ"),
        ("_xD83D__xDD25_", "\N{FIRE}"),
        ("_x005F_x2605_", "_x2605_"),
        ("_xD83D_!", "\N{REPLACEMENT CHARACTER}!"),
    ],
)
def test_escapes_stand_for_any_character(written, meant):
    book = book_of(["HERE", 3])
    book.active.title = "HERE"
    book.active["B1"].number_format = '0"HERE"'
    parts = {n: data.replace(b"HERE", written.encode()) for n, data in parts_of(book).items()}
    assert cells(zipped(parts)) == (meant, [(meant, f"3{meant}")])


@pytest.mark.parametrize("folder", ["book/", "a/b/", ""])
def test_parts_are_found_by_their_relationships(folder):
    book = book_of(["Name", "Odds"], ["Dill", 0.5])
    book.active["B2"].number_format = "0%"

    def moved(text):
        renamed = text.replace("workbook.xml", "main.xml").replace("styles.xml", "looks.xml")
        return renamed.replace("sharedStrings.xml", "words.xml").replace("xl/", folder)

    parts = {moved(name): moved(data.decode()) for name, data in parts_of(book).items()}
    assert cells(zipped(parts))[1] == [("Name", "Odds"), ("Dill", "50%")]


def binary(name):
    links = parts_of(book_of())["_rels/.rels"].replace(b"workbook.xml", b"workbook.bin")
    return zipped({"_rels/.rels": links, "xl/workbook.bin": b"\x83\x01"}, name)


def numbers(name):
    return zipped({"Index/Document.iwa": b"\0"}, name)


def web_page(name):
    return write(name, "<!DOCTYPE html>\n<html><table>\n<tr><td>Name\n<tr><td>Wolf\n</table>").name


def old_xml(name):
    return write(name, '<?xml version="1.0"?>\n<Workbook>\n<Row/>\n</Workbook>').name


def folder(name):
    Path(name).mkdir()
    numbers(f"{name}/Index.zip")
    return name


@pytest.mark.parametrize("is_named_in_a_deck", [False, True])
@pytest.mark.parametrize(
    ("make", "name", "said"),
    [
        (binary, "a.xlsb", "binary Excel"),
        (binary, "a.xlsx", "binary Excel"),
        (numbers, "a.numbers", "Numbers"),
        (numbers, "a.csv", "Numbers"),
        (folder, "a.numbers", "Numbers"),
        (web_page, "a.xls", "web page"),
        (old_xml, "a.xls", "XML spreadsheet"),
    ],
)
def test_other_workbooks_are_told_to_be_saved_as_xlsx(make, name, said, is_named_in_a_deck):
    Path("deck.yaml").write_text(f"kind: cards\ncards: {make(name)}\n")
    result = run("build", "deck.yaml" if is_named_in_a_deck else name)
    assert result.status == 2 and said in result.err and "as .xlsx" in result.err


def test_a_workbook_with_no_ending_is_not_called_bad_text():
    assert "as .xlsx" in run("build", binary("cards")).err
