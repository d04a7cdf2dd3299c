"""Which of a spreadsheet's rows are cards, and which are sums, headings, backs or leftovers."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from statistics import median_high

from printkit.model.cards import Role
from printkit.model.problems import Log, Phrase, Words
from printkit.tables.cell_kinds import is_nothing, is_number, is_sentence, without_times
from printkit.tables.column_choices import Choices
from printkit.tables.formula_errors import is_error_word
from printkit.tables.heading_words import is_card_back, is_card_number, is_total
from printkit.tables.left_out_rows import (
    note_rows,
    settle_rows,
    skip_rows,
    without_hidden,
    without_struck,
)
from printkit.tables.reading import Reading
from printkit.tables.roles import ColumnProfile
from printkit.tables.table import Table

_COMMENT = ("# ", "##", "//", "--", "==")
_PLAIN_NUMBER = re.compile(r"-?\d{1,12}(\.\d{1,12})?")
# A row with one of these has something to show, however little else it has.
_SHOWN: tuple[Role, ...] = ("text", "flavour", "image", "template", "back")


def card_rows(table: Table, reading: Reading, log: Log) -> Table:
    """The table with only its cards. A row that may or may not be one is asked about."""
    choices = Choices.of(table, reading)
    rows = _Rows(table, choices)
    if fillers := rows.fillers():
        note_rows(table, fillers, "left-out", "Left out, with nothing of their own to print", log)
        table = table.without_rows(fillers)
        rows = _Rows(table, choices)  # the columns' roles are plainer without those
    sure, doubtful = rows.sums()
    gone = skip_rows(table, sure, "as a sum", "sum_rows", reading, log)
    gone += settle_rows(table, doubtful, "This may be a sum, not a card", "sum_rows", reading, log)
    sure, doubtful = rows.lone({*sure, *doubtful})
    gone += skip_rows(table, sure, "as headings over groups of cards", "lone_rows", reading, log)
    if reading.of_counters and not reading.lone_rows:
        doubtful = []  # a marker is only a word or a number
    what: Words = "With so little in it, a row may be a heading or a jotting, not a card"
    gone += settle_rows(table, doubtful, what, "lone_rows", reading, log)
    table = without_struck(table.without_rows(gone), rows.title, reading, log)
    table = without_hidden(table, reading, log)
    backs = _backs(table, rows.roles)
    where = Phrase("deck-back", "a deck file gives under back")
    what = "This may be the cards' back, which ", where, ", and not a card"
    return table.without_rows(settle_rows(table, backs, what, "back_rows", reading, log))


def _backs(table: Table, roles: Mapping[str, Role]) -> list[int]:
    """The rows whose title or type calls them the back. A card called Back has rules text."""

    def rows_where(test: Callable[[str], bool], *wanted: Role) -> set[int]:
        return _rows_where(test, table, (key for key, role in roles.items() if role in wanted))

    found = rows_where(is_card_back, "name", "type")
    if titled := rows_where(lambda cell: cell.lower() == "back", "name"):
        found |= titled - rows_where(lambda cell: not is_nothing(cell), "text")
    if found:
        found -= rows_where(lambda cell: cell == "0", "count")
    return sorted(found)


def _rows_where(test: Callable[[str], bool], table: Table, keys: Iterable[str]) -> set[int]:
    """The rows whose cell in any of those columns passes the test."""
    columns = list(map(table.texts, keys))
    passing = set(filter(test, set().union(*columns)))
    return {index for cells in columns for index, cell in enumerate(cells) if cell in passing}


class _Rows:
    """A table's rows, each with only the cells that are its own."""

    def __init__(self, table: Table, choices: Choices) -> None:
        self.table = table
        self.roles = choices.printed_roles(table)
        self.title = self._column("name")
        self.count = self._column("count")
        self.first = next(iter(self.roles), None)
        self.running = [key for key in self.roles if self._is_running_number(key)]
        texts = {key: table.texts(key) for key in self.roles if key not in self.running}
        self.cells = [
            {key: each[n] for key, each in texts.items() if not self._is_leftover(n, key, each[n])}
            for n in range(len(table.rows))
        ]
        titled = [each for each in self.cells if self.title in each]
        self.usual = median_high([len(each) for each in titled or self.cells if each] or [0])

    def _column(self, role: Role) -> str | None:
        return next((key for key, each in self.roles.items() if each == role), None)

    def _is_running_number(self, key: str) -> bool:
        if self.roles[key] != "footer":
            return False
        column = ColumnProfile.of(self.table, key)
        return column.variety > 0.9 and len(column.filled) > 1

    def _is_leftover(self, index: int, key: str, cell: str) -> bool:
        is_formula = (self.table.line(index), key) in self.table.appearance.formulas
        return is_nothing(cell) or (is_formula and cell == "0")

    def _is_set_apart(self, index: int) -> bool:
        """Whether a blank row is above it, in a table that doesn't have one above every row."""
        number, last = self.table.number, len(self.cells) - 1
        is_spaced = last > 2 and number(last) - number(0) >= 2 * last
        return index > 0 and number(index) > number(index - 1) + 1 and not is_spaced

    def _has_sum_formula(self, index: int) -> bool:
        sums, line = self.table.appearance.sums, self.table.line(index)
        return bool(sums) and any((line, key) in sums for key in self.roles)

    def _shows_something(self, index: int) -> bool:
        return any(self.roles[key] in _SHOWN for key in self.cells[index])

    def fillers(self) -> list[int]:
        """The rows that hold only what was filled down the sheet, ready for cards to come."""
        table = self.table
        columns = {key: set(table.texts(key)) for key in self.roles}
        same = {key for key, cells in columns.items() if len(cells) == 1}

        def is_filler(index: int) -> bool:
            cells, line = self.cells[index], table.line(index)
            if table.rows[index][0].keys() == {self.count} or self._has_sum_formula(index):
                return False  # so many blank cards, or a sum
            typed = [key for key in cells if key not in same]
            if self.title and self.title not in cells:
                formulas = table.appearance.formulas
                return all((line, key) in formulas or is_error_word(cells[key]) for key in typed)
            return not typed

        fillers = list(filter(is_filler, range(len(self.cells))))
        others = set(range(len(self.cells))) - set(fillers)
        if not others:
            return []
        # In a suit that runs from 1 to a King, a number is all that most cards have.
        numbers = [key for key in self.running if is_card_number(table.heading(key))]
        last = max(others) if self.title else len(self.cells)
        return [n for n in fillers if n > last or table.rows[n][0].keys().isdisjoint(numbers)]

    def sums(self) -> tuple[list[int], list[int]]:
        """The rows that surely add up those above, and the rows that may."""
        sure, doubtful = [], []
        # The word may stand in any column, even that of the cards' numbers.
        called = _rows_where(is_total, self.table, self.roles)
        for index, adding_up in enumerate(self._columns_adding_up(called)):
            cells = self.cells[index]
            is_formula = self._has_sum_formula(index)
            is_called = index in called
            if not index or not (is_formula or is_called or adding_up):
                continue
            has_text = any(is_sentence(cell) for cell in cells.values())
            is_untitled = self.title not in cells if self.title else self._is_only_numbers(index)
            if is_called and (is_formula or is_untitled or (adding_up and not has_text)):
                sure.append(index)
            elif has_text:
                continue
            elif is_untitled and (is_formula or (adding_up and self._is_set_apart(index))):
                sure.append(index)
            elif is_called or is_formula or self._may_sum_counts(index, adding_up, is_untitled):
                doubtful.append(index)
        return sure, doubtful

    def _may_sum_counts(self, index: int, adding_up: set[str], is_untitled: bool) -> bool:
        is_last_and_bare = index == len(self.cells) - 1 and len(self.cells[index]) < self.usual
        return self.count in adding_up and (is_untitled or is_last_and_bare)

    def _is_only_numbers(self, index: int) -> bool:
        cells = self.cells[index]
        return len(cells) < self.usual and all(map(is_number, cells.values()))

    def _columns_adding_up(self, called_total: set[int]) -> Iterator[set[str]]:
        """For each row, the columns where it has the sum of all above, or of all since a total."""
        totals: defaultdict[str, Decimal] = defaultdict(Decimal)
        subtotals: defaultdict[str, Decimal] = defaultdict(Decimal)
        for index, cells in enumerate(self.cells):
            numbers = _numbers(cells)
            yield {
                key
                for key, number in numbers.items()
                if index > 1 and number and number in (totals[key], subtotals[key])
            }
            if index in called_total:
                subtotals.clear()
                continue
            for key, number in numbers.items():
                totals[key] += number
                subtotals[key] += number

    def lone(self, sums: set[int]) -> tuple[list[int], list[int]]:
        """Of the rows with little in them, those that are surely headings, and those in doubt."""
        rows = [n for n in range(len(self.cells)) if n not in sums]
        if self.usual < 2:
            return [], []
        sure = [n for n in rows if self._is_marked_as_heading(n)]
        rows = sorted(set(rows) - set(sure))
        titles = [n for n in rows if self._is_title_over_a_card(n)]
        starts_with_one = titles[:1] == [0] and len(titles) > 1
        if starts_with_one and all(map(self._is_set_apart, titles[1:])):
            sure, titles = sorted(sure + titles), []
        doubtful = {n for n in titles if starts_with_one or self._stands_out(n)}
        doubtful.update(self._below_the_list(rows, sums), self._untitled(rows))
        return sure, sorted(doubtful - set(sure))

    def _only_words(self, index: int) -> tuple[str, str] | None:
        """The row's one cell with its column, unless it has more or that is a number."""
        cells = list(self.cells[index].items())
        return cells[0] if len(cells) == 1 and any(map(str.isalpha, cells[0][1])) else None

    def _is_marked_as_heading(self, index: int) -> bool:
        if not (only := self._only_words(index)):
            return False
        key, words = only
        if self.table.line(index) in self.table.appearance.merged_lines:
            return True
        if key == self.count:
            return without_times(words) == words
        if key != self.first or key == self.title:
            return False
        return words.startswith(_COMMENT) or bool(self.title and not self._shows_something(index))

    def _is_title_over_a_card(self, index: int) -> bool:
        only = self._only_words(index)
        is_title = only and only[0] == (self.title or self.first) and not is_sentence(only[1])
        is_over_a_card = index + 1 < len(self.cells) and len(self.cells[index + 1]) > 1
        return bool(is_title and is_over_a_card and not self._shows_something(index))

    def _stands_out(self, index: int) -> bool:
        (words,) = self.cells[index].values()
        next_title = self.cells[index + 1].get(self.title or "", "")
        is_loud = words.isupper() and not next_title.isupper()
        is_styled = is_loud or words.endswith(":") or words.startswith(_COMMENT)
        return is_styled or (index == 0 and self.usual > 2) or self._is_set_apart(index)

    def _below_the_list(self, rows: list[int], sums: set[int]) -> list[int]:
        """Short rows at the foot, after a blank row or a sum: tallies and reminders go there."""
        last = max((n for n in rows if len(self.cells[n]) >= self.usual), default=0)
        breaks = (n for n in rows if n > last and (self._is_set_apart(n) or n - 1 in sums))
        start = next(breaks, len(self.cells))
        return [n for n in rows if n >= start and not self._is_titled_with_text(n)]

    def _is_titled_with_text(self, index: int) -> bool:
        return self.title in self.cells[index] and self._shows_something(index)

    def _untitled(self, rows: list[int]) -> list[int]:
        """Rows with no title and few cells. One with only a count is that many blank cards."""
        bare = [
            n
            for n in rows
            if self.title and self.title not in self.cells[n]
            if len(self.cells[n]) * (3 if self._shows_something(n) else 2) <= self.usual
            if not any(self.roles[key] in ("image", "template", "back") for key in self.cells[n])
        ]
        blanks = [n for n in bare if self.cells[n].keys() == {self.count}]
        return [n for n in bare if [n] != blanks]


def _numbers(cells: Mapping[str, str]) -> dict[str, Decimal]:
    plain = ((key, cell.replace(",", "")) for key, cell in cells.items())
    return {key: Decimal(cell) for key, cell in plain if _PLAIN_NUMBER.fullmatch(cell)}
