"""Guessing each column's role from its heading and its values together."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from statistics import median

from printkit.model.cards import Role
from printkit.model.colours import parse_colour
from printkit.model.frozen import frozen
from printkit.model.problems import BadValue
from printkit.tables import cell_kinds as cells
from printkit.tables.cell_kinds import share
from printkit.tables.column_synonyms import CARD_SYNONYMS
from printkit.tables.heading_words import (
    hinted_role,
    is_card_number,
    is_of_copies,
    is_of_remarks,
    is_plain,
    is_shown_name,
    may_be_count,
    words_of,
)
from printkit.tables.table import Table

_LONGEST_STAT = 24  # characters
_LONGEST_LINE = 48
_MANY_COPIES = 50  # a quantity this large is as likely of gold as of cards


@frozen(eq=False)
class ColumnProfile:
    """A column's heading and cells, with the measures by which its role is guessed."""

    key: str
    heading: str  # blank if it has none
    filled: tuple[str, ...]
    rows: int

    @staticmethod
    def of(table: Table, key: str) -> "ColumnProfile":
        filled = tuple(filter(None, table.texts(key)))
        return _profile(key, table.headings.get(key, ""), filled, len(table.rows))

    @cached_property
    def hint(self) -> Role | None:
        return hinted_role(self.heading)

    @cached_property
    def longest(self) -> int:
        return max(map(len, self.filled), default=0)

    @cached_property
    def variety(self) -> float:
        """The share of its cells that differ."""
        return len(set(self.filled)) / max(len(self.filled), 1)

    @cached_property
    def numeric(self) -> bool:
        return self.mostly(cells.is_number)

    @cached_property
    def prose(self) -> bool:
        return share(cells.is_sentence, self.filled) >= 0.4

    @property
    def is_rules_text(self) -> bool:
        """A few long cells among numbers or blanks are remarks, and no text of the cards."""
        return self.hint == "text" or (self.prose and len(self.filled) * 3 >= self.rows)

    @cached_property
    def pictures(self) -> bool:
        is_linked = self.hint == "image" and self.mostly(cells.is_link)
        return is_linked or self.mostly(cells.is_picture)

    @cached_property
    def wholes(self) -> list[int]:
        """Its numbers, if nearly all its cells are whole ones."""
        found = [re.findall(r"\d+", cell)[0] for cell in self.filled if cells.is_whole(cell)]
        return list(map(int, found)) if len(found) >= 0.8 * len(self.filled) else []

    @property
    def counts_up(self) -> bool:
        steps = [after - before == 1 for before, after in pairwise(self.wholes)]
        return sum(steps) * 2 > len(steps)

    def mostly(self, test: Callable[[str], bool]) -> bool:
        return share(test, self.filled) > 0.5


# Each step of reading a table asks about its columns, and they are measured only once.
_profile = lru_cache(maxsize=64)(ColumnProfile)


def guess_roles(table: Table, given: Mapping[str, Role] | None = None) -> dict[str, Role]:
    """The role of each column that has anything in it. Those `given` are settled."""
    roles = dict(given or {})
    unsettled = (ColumnProfile.of(table, key) for key in table.filled() if key not in roles)
    columns = [each for each in unsettled if each.filled]
    for role, choose in _ONE_OF_EACH:
        if role not in roles.values() and (chosen := choose(columns)):
            roles[chosen.key] = role
            columns.remove(chosen)
    for column in columns:
        roles[column.key] = _role(column)
    if "name" in roles.keys() - set(given or ()) and roles["name"] == "stat":
        titles = (table.heading(key) for key, role in roles.items() if role == "name")
        roles["name"] = "footer" if any(map(is_shown_name, titles)) else "stat"
    # Beside a plain "Type", the values of "Bonus type" would mean nothing without their heading.
    types = [each for each in columns if roles[each.key] == "type"]
    if any(is_plain(each.heading, "type") for each in types):
        roles |= {each.key: "stat" for each in types if not is_plain(each.heading, "type")}
    if "type" not in roles.values():
        sorters = (each for each in columns if roles[each.key] == "stat" and _sorts(each))
        roles |= {each.key: "type" for each in list(sorters)[:1]}
    return {key: roles[key] for key in table.columns if key in roles}


def _count(columns: Sequence[ColumnProfile]) -> ColumnProfile | None:
    """A slip in a column that is plainly the count must be reported, and not make it a stat."""

    def rank(column: ColumnProfile) -> int:
        if column.key == "count":
            return 4
        if max(column.wholes, default=0) >= _MANY_COPIES and not is_of_copies(column.heading):
            return 0
        if column.key in CARD_SYNONYMS["count"]:
            return 3
        if column.hint == "count" and column.wholes:
            return 2
        return int(may_be_count(column.heading) and set(column.filled) == {"1"} and column.rows > 1)

    best = max(columns, key=rank, default=None)
    return best if best and rank(best) else None


def may_count(column: ColumnProfile) -> bool:
    """Whether it may give the copies. Cards' own numbers count up, or in a long list all differ."""
    if not column.wholes or set(column.wholes) == {1}:
        return False
    if column.heading and not is_card_number(column.heading):
        return may_be_count(column.heading)
    are_own = column.counts_up or (column.variety == 1 and len(column.filled) > 7)
    return not are_own and median(column.wholes) < _MANY_COPIES


def _title(columns: Sequence[ColumnProfile]) -> ColumnProfile | None:
    def rank(column: ColumnProfile) -> int:
        usual = median(map(len, column.filled))
        if is_shown_name(column.heading) and len(column.filled) == column.rows:
            return 8
        if column.key == "name":
            return 7
        if column.pictures:
            return 0
        if column.hint == "name" and is_plain(column.heading, "name"):
            return 6 if not column.numeric else 2
        if column.hint == "name" and usual <= _LONGEST_LINE and not column.prose:
            return 1 if column.numeric or column.mostly(cells.is_code) else 5
        if is_of_remarks(column.heading) or column.mostly(cells.is_colour_code):
            return 0
        if column.hint or column.numeric or usual > 32 or len(column.filled) < 0.8 * column.rows:
            return 0
        is_other = column.mostly(lambda cell: cells.is_code(cell) or cell.endswith((".", "?")))
        # A title comes before the text, unless its cells plainly are names.
        earlier = columns[: columns.index(column)]
        is_early = len(earlier) < 3 and not any(each.prose for each in earlier)
        # What repeats, after words that tell the cards apart better, is a category.
        if column.variety < 0.9 and any(_tells_apart(each, column) for each in earlier):
            return 0
        is_varied = column.variety == 1 or not (column.heading or any(e.prose for e in earlier))
        are_names = is_varied and column.mostly(str.istitle) and column.rows > 2
        is_worded = (usual > 2 or not earlier) and not is_other
        return 3 if (is_early or are_names) and is_worded and column.variety > 0.7 else 0

    best = max(columns, key=rank, default=None)
    return best if best and rank(best) else None


def _tells_apart(column: ColumnProfile, better_than: ColumnProfile) -> bool:
    is_words = not (column.numeric or column.pictures or column.mostly(cells.is_code))
    return is_words and len(set(column.filled)) > len(set(better_than.filled))


def _colour(columns: Sequence[ColumnProfile]) -> ColumnProfile | None:
    def suits(column: ColumnProfile) -> bool:
        is_meant = column.hint == "colour" or column.mostly(lambda cell: cell.startswith("#"))
        return is_meant and not column.numeric and all(map(_is_colour, set(column.filled)))

    # Of "Text colour" and "Colour", the plainer is the card's.
    return min(filter(suits, columns), key=lambda each: len(words_of(each.heading)), default=None)


def _cost(columns: Sequence[ColumnProfile]) -> ColumnProfile | None:
    costs = (
        each
        for each in columns
        if each.hint == "cost" and each.longest <= _LONGEST_STAT and not each.pictures
    )
    return min(costs, key=lambda each: not is_plain(each.heading, "cost"), default=None)


_ONE_OF_EACH: list[tuple[Role, Callable[[Sequence[ColumnProfile]], ColumnProfile | None]]] = [
    ("count", _count),
    ("colour", _colour),
    ("name", _title),
    ("cost", _cost),
]


def _role(column: ColumnProfile) -> Role:
    """A picture, back or template is so far only a name: it is yet to be looked for."""
    hint = column.hint
    if hint == "back" and (column.key == "back" or column.pictures) and not column.prose:
        return "back"
    if column.pictures or (hint == "image" and not column.prose and not column.numeric):
        return "image"
    if column.key == "template" and not column.prose:
        return "template"
    return printed_role(column)


def printed_role(column: ColumnProfile) -> Role:
    """The role of a column whose cells print as they stand."""
    hint = column.hint
    if hint == "footer" and column.longest <= _LONGEST_LINE:
        is_rank = is_card_number(column.heading) and column.variety < 1
        is_money = column.numeric and not {"credit", "credits"}.isdisjoint(words_of(column.heading))
        return "stat" if is_rank or is_money else "footer"
    if column.numeric and column.longest <= _LONGEST_STAT:
        is_index = not column.heading and column.counts_up and column.variety == 1
        return "footer" if is_index else "stat"
    if hint in ("flavour", "text"):
        return "flavour" if hint == "flavour" else "text"
    if hint == "type" and column.longest <= _LONGEST_LINE:
        return "type"
    is_worded = column.prose or column.mostly(cells.is_phrase)
    return "text" if is_worded or column.longest > _LONGEST_STAT else "stat"


def _sorts(column: ColumnProfile) -> bool:
    """Whether it is a few names, each on several cards. "Draw 2" would need its heading."""
    is_words = column.mostly(_is_name_of_a_kind)
    is_flag = {cell.lower() for cell in column.filled} <= {"true", "false", "yes", "no"}
    is_full = len(column.filled) >= 0.8 * column.rows
    commonest = max(Counter(column.filled).values())
    repeats = column.variety <= 0.6 or (column.variety <= 0.8 and commonest * 4 > column.rows > 7)
    return not column.hint and is_words and not is_flag and is_full and repeats


def _is_name_of_a_kind(cell: str) -> bool:
    is_name = " " not in cell or cell.istitle()
    return is_name and len(cell) > 2 and cell[0].isalpha() and not any(map(str.isdigit, cell))


def _is_colour(cell: str) -> bool:
    try:
        return len(cell) < 40 and bool(parse_colour(cell))
    except BadValue:
        return False
