"""What a workbook says of its cells besides their text: formulas, sums, merges and strikes."""

import io

import pytest

from printkit.model.problems import Failure
from printkit.tables.workbooks import read_workbook
from support.running import DATA
from support.workbooks import book_with

each_kind = pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])


def tabs_of(kind, *sheets):
    data = (DATA / "workbooks" / f"structure.{kind}").read_bytes()
    return read_workbook(data, "book", sheets)


@each_kind
def test_sums_are_the_formulas_that_add_up_their_own_column(kind):
    (tab,) = tabs_of(kind, "Cards")
    assert tab.sums == {(7, 2), (7, 3), (8, 1), (8, 2), (9, 2)}
    running = {(line, column) for line in range(3, 7) for column in (0, 4)}
    assert tab.formulas == {*tab.sums, *running, (9, 3), (6, 3)}


@each_kind
def test_merged_struck_and_collapsed_cells_are_known(kind):
    (tab,) = tabs_of(kind, "Cards")
    assert tab.spans == {(1, 2): 3}
    assert tab.struck == {(4, 1)}
    assert (tab.hidden_lines, tab.hidden_columns) == ({5}, {4})


@each_kind
def test_all_stands_for_every_visible_tab(kind):
    assert [tab.name for tab in tabs_of(kind, "All")] == ["Cards", "Other"]
    assert [tab.name for tab in tabs_of(kind, "all", "secret")] == ["Cards", "Other", "Secret"]
    with pytest.raises(Failure, match="no sheet"):
        tabs_of(kind, "all", "Nowhere")


def test_a_tab_called_all_is_only_itself():
    book = book_with(Cards=[["name"]], ALL=[["name"]])
    book.save(file := io.BytesIO())
    assert [tab.name for tab in read_workbook(file.getvalue(), "book", ["all"])] == ["ALL"]
