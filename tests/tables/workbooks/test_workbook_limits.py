"""A workbook costs what its filled cells do, and one that is too large is refused unexpanded."""

import tracemalloc
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.model import limits
from printkit.model.problems import Failure
from printkit.tables.workbooks import read_workbook
from support.running import DATA, run
from support.workbooks import book_of

BOOKS = DATA / "workbooks"
STRAYS = DATA / "faults" / "stray-cell"


def read(path, *sheets):
    return read_workbook(Path(path).read_bytes(), str(path), sheets)


@contextmanager
def within_megabytes(most):
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < most * 10**6
    finally:
        tracemalloc.stop()


def ods(rows=1, columns=1, tabs=1, text="x", spanned=1):
    """Each tab is one cell, repeated."""
    cell = (
        f'<t:table-cell t:number-columns-repeated="{columns}" t:number-rows-spanned="{spanned}">'
        f"<x:p>{text}</x:p></t:table-cell>"
    )
    row = f'<t:table-row t:number-rows-repeated="{rows}">{cell}</t:table-row>'
    tables = "".join(f'<t:table t:name="Tab {n}">{row}</t:table>' for n in range(tabs))
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    content = f'<document xmlns:t="{urn}:table:1.0" xmlns:x="{urn}:text:1.0">{tables}</document>'
    with zipfile.ZipFile("book.ods", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("content.xml", content)
    return "book.ods"


@pytest.mark.parametrize(
    "path",
    [STRAYS / "near.xlsx", STRAYS / "near8.xlsx", *sorted(BOOKS.glob("far.*"))],
    ids=lambda path: path.name,
)
def test_a_far_cell_adds_one_row_and_one_column(path):
    with within_megabytes(30):
        tabs = read(path)
    assert tabs[-1].rows[-1].line > 1000
    assert all(sum(len(row.cells) for row in tab.rows) < 20 for tab in tabs)


def test_the_very_last_cell_is_a_stray_like_any_other():
    book = book_of(["name", "text"], ["Wolf", "Bites"], ["Bear", "Hugs"])
    book.active["XFD1048576"] = "stray"
    book.save("book.xlsx")
    result = run("build", "book.xlsx", "--json")
    assert result.names() == ["Wolf", "Bear"] and "left-out" in result.codes


@pytest.mark.parametrize(
    ("shape", "limit"),
    [
        ({"rows": 10**9}, "100,000 rows"),
        ({"rows": 60_000, "tabs": 2}, "100,000 rows"),
        ({"columns": 10**9}, "10,000,000 cells"),
        ({"rows": 1000, "columns": 1000, "tabs": 11}, "200 MB"),
        ({"rows": 99_000, "text": "x" * 19_000}, "200 MB"),
        ({"rows": 99_000, "text": 'x<x:s x:c="2000000000"/>'}, "200 MB"),
    ],
    ids=range(6),
)
def test_repeats_are_counted_before_they_are_expanded(shape, limit):
    with within_megabytes(3), pytest.raises(Failure, match=f"over the limit of {limit}"):
        read(ods(**shape))


def test_a_tab_that_isnt_read_and_a_long_merge_cost_nothing():
    assert len(read(ods(rows=60_000, tabs=2), "tab 1")[0].rows) == 60_000
    with within_megabytes(3):
        assert len(read(ods(spanned=10**9))[0].rows) == 1


def test_tabs_and_spaces_in_ods_text_are_kept():
    (tab,) = read(ods(text='a<x:tab/>b<x:s x:c="2"/><x:span>c</x:span><x:line-break/>d'))
    assert tab.rows[0].cells == ["a\tb  c\nd"]


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
@pytest.mark.parametrize(("limit", "on_one_tab"), [("ROWS", 5), ("WORKBOOK_CELLS", 15)])
def test_a_limit_holds_over_all_tabs_together(kind, limit, on_one_tab, monkeypatch):
    monkeypatch.setattr(limits, limit, on_one_tab)
    assert read(BOOKS / f"hidden.{kind}", "Cards")
    with pytest.raises(Failure, match="over the limit"):
        read(BOOKS / f"hidden.{kind}", "Cards", "Old")


def test_a_workbook_that_unpacks_to_too_much_is_refused():
    with zipfile.ZipFile("bomb.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
        bomb.writestr("xl/sharedStrings.xml", bytes(201_000_000))
    result = run("build", "bomb.xlsx")
    assert result.status == 2 and "over the limit of 200 MB" in result.err


@given(st.integers(8, 5000), st.binary(min_size=1, max_size=9))
def test_a_damaged_xls_is_read_or_refused(at, junk):
    data = (BOOKS / "hidden.xls").read_bytes()
    try:
        tabs = read_workbook(data[:at] + junk + data[at + len(junk) :], "book.xls", ())
    except Failure as failure:
        assert failure.problems[0].code == "workbook"
    else:
        assert sum(len(tab.rows) for tab in tabs) < 10
