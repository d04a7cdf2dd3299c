"""The columns that a designer keeps beside the cards. They print only if something names them."""

from printkit.tables.cell_kinds import is_number, is_picture, share
from printkit.tables.heading_words import hinted_role, is_of_remarks
from printkit.tables.table import Table

HIDDEN = "it is hidden or struck out in the spreadsheet"
NOTES = "it holds notes"
BESIDE = "it is part of another table, beside the cards"
JOTTINGS = "it has no heading"


def aside_columns(table: Table) -> dict[str, str]:
    """Each such column that has anything in it, and why it is one."""
    beside = {key for block, is_sure in table.appearance.side_tables if is_sure for key in block}
    filled = table.filled()
    reasons = {}
    for key in filled:
        if key in table.appearance.hidden_columns and not _steers(table, key):
            reasons[key] = HIDDEN
        elif key in beside:
            reasons[key] = BESIDE
        elif len(filled) > 1 and _holds_notes(table, key):
            reasons[key] = NOTES
        elif _holds_jottings(table, key):
            reasons[key] = JOTTINGS
    return reasons


def _steers(table: Table, key: str) -> bool:
    """A count, a back or a template gives nothing away, and so works even when hidden."""
    return key in ("back", "template") or hinted_role(table.heading(key)) == "count"


def _holds_notes(table: Table, key: str) -> bool:
    """A note may also be one in music, or in French a mark out of ten."""
    if not is_of_remarks(table.headings.get(key, "")):
        return False
    cells = list(filter(None, table.texts(key)))
    return key != "note" or not all(len(cell) <= 3 or is_number(cell) for cell in cells)


def _holds_jottings(table: Table, key: str) -> bool:
    """A few cells, or formulas, under no heading. In the first column they name groups instead."""
    if key in table.headings or not table.headings or key == next(iter(table.filled())):
        return False
    texts = enumerate(table.texts(key))
    formulas = table.appearance.formulas
    typed = [cell for n, cell in texts if cell and (table.line(n), key) not in formulas]
    return len(typed) * 2 <= len(table.rows) and not share(is_picture, table.texts(key))
