"""The cells that a counter's template fills in by `by`: its colour, its symbol and its mark.

A new side can change the others' colours, and a fifth gives every side a mark.
"""

from collections.abc import Collection, Sequence
from functools import cached_property

from printkit.formats.auto_layout.built_in_art import colour_of_icon
from printkit.formats.auto_layout.colouring import Table, table_lines, unused
from printkit.formats.auto_layout.counters.plan import CounterPlan
from printkit.formats.auto_layout.counters.side_colours import (
    NO_SIDE,
    in_order_of_choosing,
    is_no_side,
    side_colours,
    starting_for,
)
from printkit.formats.auto_layout.kind_styles import distinct
from printkit.formats.auto_layout.plan import is_flag
from printkit.formats.auto_layout.yaml_lines import Value, braced, label
from printkit.model.cards import MARKS, Column
from printkit.model.colours import WHITE, Colour, at_lightness, lightness
from printkit.model.conditions import bare_condition
from printkit.model.names import fold

LONG_NAME = "long name"
_MOST_BY_LIGHTNESS = 4  # so many sides can be told apart in greyscale without marks
_PLAINEST_MARKS = 12
_PALE = 0.85  # on a lighter counter than this, a pale stripe wouldn't show


class CounterCells:
    """Its attributes are the names of those cells, which no column of the table has."""

    def __init__(self, plan: CounterPlan, taken: Collection[str]) -> None:
        self._plan = plan
        self._taken = taken
        self.colour = unused("side colour", taken)
        self.stripe = unused("stripe", taken)
        self.mark = unused("side mark", taken)
        self.shows = unused("shows", taken)  # what kind of sign it has
        self.sign = unused("sign", taken)
        self.name_room = unused(LONG_NAME, taken)  # which boxes it has, if not the usual
        self._kind = unused("type in words", taken)

    @cached_property
    def _sides(self) -> list[str]:
        values = self._plan.colours[-1].values if self._plan.colours else ()
        return [each for each in in_order_of_choosing(values) if not is_no_side(each)]

    @property
    def has_marks(self) -> bool:
        """Whether colour alone would leave sides alike, to some eyes or to all."""
        colours = self._plan.colours
        pairs = set(zip(*(map(fold, each.values) for each in colours), strict=True))
        shares_colours = len({pair[0] for pair in pairs if all(pair)}) < sum(map(all, pairs))
        return len(self._sides) > _MOST_BY_LIGHTNESS or shares_colours

    @property
    def small_print(self) -> list[str]:
        """The cells that print in a line under the symbol."""
        own = [self._flag(each) if is_flag(each) else each.key for each in self._plan.small_print]
        return [self._kind, *own] if self._plan.lookalikes else own

    @cached_property
    def small_texts(self) -> list[str]:
        """What that line says on each counter."""
        plan = self._plan
        columns = [
            [label(each) if _is_ticked(value) else "" for value in each.values]
            if is_flag(each)
            else list(each.values)
            for each in plan.small_print
        ]
        if plan.symbol and (alike := set(map(fold, plan.lookalikes))):
            types = plan.symbol.untranslated
            columns.append([each if fold(each) in alike else "" for each in types])
        return [" ".join(row) for row in zip(*columns, strict=True)]

    def lines(self, long_names: Sequence[Collection[str]]) -> list[str]:
        """`long_names` are in groups, each with boxes of its own."""
        tables = {key: table for key, table in self._tables().items() if table}
        if self._plan.name and long_names:
            table = tables.setdefault(self._plan.name.key, {})
            for number, names in enumerate(long_names, 1):
                for name in names:
                    table.setdefault(name, {})[self.name_room] = number
        about = "# A colour for each side and a symbol for each type. Change them, or add a line."
        return [
            *([about, "by:", *table_lines(tables)] if tables else []),
            "# For a counter of no side.",
            f"defaults: {braced(self._coloured(NO_SIDE))}",
        ]

    def _tables(self) -> dict[str, Table]:
        plan = self._plan
        tables: dict[str, Table] = {
            column.key: {v: self._coloured(c) for v, c in side_colours(column.values).items()}
            for column in plan.colours
        }
        if self.has_marks:
            used: list[str] = []
            for side in self._sides:
                marks = *starting_for(side, MARKS[:_PLAINEST_MARKS]), *MARKS[_PLAINEST_MARKS:]
                used.append(min(marks, key=used.count))
                tables[plan.colours[-1].key][side][self.mark] = used[-1]
        if plan.symbol:
            table: Table = {each: {} for each in distinct(plan.symbol.untranslated)}
            tables[plan.symbol.key] = table
            are_goods = not plan.colours and all(s.kind != "unit" for s in plan.signs.values())
            for value, sign in plan.signs.items():
                table[value] = {self.shows: sign.kind, self.sign: sign.name or None}
                if are_goods and sign.kind == "icon":
                    table[value] |= self._coloured(
                        at_lightness(colour_of_icon(sign.name), 0.84, 0.6)
                    )
            for value in plan.lookalikes:
                table[value][self._kind] = value
        for column in filter(is_flag, plan.small_print):
            tables[column.key] = {
                value: {self._flag(column): label(column) if _is_ticked(value) else ""}
                for value in distinct(column.values)
            }
        return tables

    def _flag(self, column: Column) -> str:
        """The cell that holds a column's heading, on the counters that have a tick under it."""
        return unused(f"word for {column.key}", self._taken)

    def _coloured(self, colour: Colour) -> dict[str, Value]:
        if not self._plan.reduced:
            return {self.colour: colour}
        light = lightness(colour)
        stripe = at_lightness(colour, 0.95, 0.2) if light < _PALE else WHITE
        return {
            self.colour: colour,
            self.stripe: at_lightness(colour, 0.8) if light > 0.94 else stripe,
        }


def _is_ticked(value: str) -> bool:
    return bare_condition("cell").holds({"cell": value})
