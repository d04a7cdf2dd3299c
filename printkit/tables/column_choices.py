"""Which of a table's columns print: the user's choices, and what a designer keeps beside the cards.

A column that is set aside prints only if an option or a template names it.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import get_args

from printkit.documents.schema import Fields
from printkit.model.cards import Role
from printkit.model.frozen import frozen
from printkit.model.names import column_name, nearest, quoted, slip_for, suggestion
from printkit.model.problems import (
    NOWHERE,
    Failure,
    Level,
    Log,
    Mention,
    Phrase,
    Place,
    Problem,
    Words,
    lacking,
    unusable,
)
from printkit.tables.cell_kinds import is_number, is_picture, share
from printkit.tables.heading_words import hinted_role, is_of_remarks
from printkit.tables.reading import Reading
from printkit.tables.roles import guess_roles
from printkit.tables.table import Table

ROLES: dict[str, Role] = {role: role for role in get_args(Role)}
_OTHER_NAMES: dict[str, Role] = {
    "title": "name",
    "color": "colour",
    "flavor": "flavour",
    "picture": "image",
    "strength": "stat",
}
KNOWN_ROLES = ROLES | _OTHER_NAMES
_SINGLE = ("name", "count", "back", "template")
# Why a column is set aside.
HIDDEN = "it is hidden or struck out in the spreadsheet"
NOTES = "it holds notes"
BESIDE = "it is part of another table, beside the cards"
JOTTINGS = "it has no heading"


@frozen
class Choices:
    # A role, or any name that a template uses, with the column that is to stand for it.
    given: list[tuple[str, str]]
    hidden: frozenset[str]
    # The columns that print only if a template names them, each with the reason.
    aside: Mapping[str, str]

    @classmethod
    def of(cls, table: Table, reading: Reading) -> "Choices":
        hidden = frozenset(filter(None, map(table.column_called, reading.hide)))
        named = [(role, table.column_called(heading)) for role, heading in reading.roles]
        given = [(role, key) for role, key in named if key and key not in hidden]
        spoken_of = hidden | {key for _, key in given}
        aside = {key: why for key, why in _aside_columns(table).items() if key not in spoken_of}
        return cls(given, hidden, aside)

    @property
    def roles(self) -> dict[str, Role]:
        """Each chosen column's role. Of several titles or counts, the first holds."""
        roles: dict[str, Role] = {}
        for name, key in self.given:
            role = KNOWN_ROLES.get(name, "stat")
            if role not in _SINGLE or role not in roles.values():
                roles[key] = role
        return roles

    @property
    def sources(self) -> dict[str, str]:
        """The column for each name, under the name as typed and as the role that it is."""
        backwards = self.given[::-1]
        return {KNOWN_ROLES.get(name, name): key for name, key in backwards} | dict(backwards)

    def printed_roles(self, table: Table) -> dict[str, Role]:
        """The role, chosen or guessed, of each column that is neither hidden nor set aside."""
        return guess_roles(table.renamed({}, without=self.hidden | self.aside.keys()), self.roles)

    def check(self, wanted: Collection[str], place: Place, may_linger: bool) -> None:
        """`wanted` are the names that the templates use.

        With `may_linger`, a name may be that of a box since deleted, unless it looks like a slip.
        Its column is then reported as any other that isn't printed.
        """
        for name, _ in self.given:
            if name in KNOWN_ROLES or name in wanted:
                continue
            is_slip = hinted_role(name) in _SINGLE or slip_for(name, [*KNOWN_ROLES, *wanted])
            if is_slip or not may_linger:
                fault = Phrase("no-role", f"There is no role {quoted(name)}.", (quoted(name),))
                hint = suggestion(name, ROLES)
                near = f"{hint} " if nearest(name, ROLES) else ""
                remedy = Phrase("choose-role", hint, (near,))
                raise unusable("bad-value", (fault,), (remedy,), place)


def _aside_columns(table: Table) -> dict[str, str]:
    """Each column to set aside that has anything in it, and why."""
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


def lacking_column(name: str, fault: Words, remedy: Words, place: Place, is_error: bool) -> Problem:
    """The problem that a deck or its template names a column which the cards don't have."""
    level: Level = "error" if is_error else "warning"
    return Problem(
        "missing-column", level, fault, remedy, place, unusable=is_error, columns=(name,)
    )


def check_own_choices(tables: Sequence[Table], fields: Fields, given: Reading, log: Log) -> None:
    """Each heading under a deck file's `columns` and `hide` should be in one of its tables.

    `given` is the command line's reading, whose roles replace the file's.
    """
    replaced = {role for role, _ in given.roles}
    lists = [
        ("columns", headings)
        for role, headings in fields["columns"].items()
        if column_name(role) not in replaced
    ]
    known = [table.heading(each) for table in tables for each in table.columns]
    for key, headings in (*lists, ("hide", fields["hide"])):
        lacking = [each for each in headings if not any(t.column_called(each) for t in tables)]
        for heading in lacking:
            fault = Phrase("of-key", f"{key}: "), f"The cards have no column {quoted(heading)}."
            forget = Phrase("forget-column", "take it out of this line")
            remedy = "Correct it, or ", forget, "."
            if meant := nearest(heading, known):
                remedy = f"Did you mean {quoted(meant)}? If it is gone, ", forget, "."
            # A role lists a heading for each tab, and tabs come and go.
            others = (each for each in known if each not in headings)
            if key == "hide" or len(lacking) == len(headings) or slip_for(heading, others):
                raise Failure([lacking_column(heading, fault, remedy, fields.place_of(key), True)])
            if not given.sheet:
                log.warn("missing-column", fault, remedy, fields.place_of(key))


def check_choices(tables: Sequence[Table], reading: Reading) -> None:
    """Each heading that the user names must be in one of the tables."""
    for heading in reading.headings:
        if not any(table.column_called(heading) for table in tables):
            known = [table.heading(each) for table in tables for each in table.columns]
            place = next((place for table in tables for place in table.columns.values()), NOWHERE)
            fault = f"There is no column {quoted(heading)}."
            named = Mention("column", heading)
            raise lacking("missing-column", fault, suggestion(heading, known), place, named)


def with_choices(table: Table, reading: Reading) -> Table:
    """The table with each chosen column called by its role, and with none that are hidden."""
    if not reading.headings:
        return table
    check_choices([table], reading)
    names = {table.column_called(heading) or "": role for role, heading in reading.roles}
    # A column that had such a name already stays, to be reported as not printed.
    names = {role: f"{role} 2" for role in names.values()} | names
    return table.renamed(names, without={table.column_called(each) or "" for each in reading.hide})
