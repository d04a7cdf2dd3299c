"""Telling a tally or a legend beside a table from the table's own columns."""

from collections.abc import Sequence
from itertools import count

from printkit.tables.cell_kinds import is_nothing, is_picture, share
from printkit.tables.headings import hinted_role
from printkit.tables.table import Table


def side_tables(table: Table, positions: Sequence[int]) -> list[tuple[list[str], bool]]:
    """Each run of columns beyond a blank one whose rows are not the table's, and if that is sure.

    People also put blank columns within one table. Its parts then end on about the same row.
    `positions` is where the columns stood, if blank ones have been taken out from between them.
    """
    blocks = _blocks(table, positions)
    if len(blocks) < 2 or not table.headings:
        return []
    rows = [_typed_rows(table, block) for block in blocks]
    titled = (n for n, block in enumerate(blocks) if any(_is_title(table, key) for key in block))
    main = next(titled, max(range(len(blocks)), key=lambda n: len(rows[n])))
    found = []
    for block, own in zip(blocks, rows, strict=True):
        if not own or not rows[main] or any(share(is_picture, table.texts(k)) for k in block):
            continue
        if own - rows[main] or max(own) + 1 <= 0.8 * (max(rows[main]) + 1):
            is_unheaded = any(key not in table.headings for key in block)
            has_formulas = any(key in block for _, key in table.appearance.formulas)
            found.append((block, is_unheaded or has_formulas))
    return found


def _blocks(table: Table, positions: Sequence[int]) -> list[list[str]]:
    used = {*table.headings, *table.filled()}
    blocks: list[list[str]] = []
    after = -1
    for position, key in zip(positions or count(), table.columns, strict=False):
        if key in used:
            if position > after:
                blocks.append([])
            blocks[-1].append(key)
            after = position + 1
    return blocks


def _is_title(table: Table, key: str) -> bool:
    return hinted_role(table.headings.get(key, "")) == "name"


def _typed_rows(table: Table, block: Sequence[str]) -> set[int]:
    """Formulas and tick boxes are often filled down past a table's end, so they don't count."""
    return {
        index
        for key in block
        for index, cell in enumerate(table.texts(key))
        if not is_nothing(cell) and (table.line(index), key) not in table.appearance.formulas
    }
