"""The part of the auto template that gives each card its colour and its mark."""

from collections.abc import Collection

from printkit.documents.edit.styles import scalar
from printkit.formats.auto_layout.built_in_art import Art, colour_of_icon
from printkit.formats.auto_layout.kind_styles import (
    NEUTRAL,
    distinct,
    frame_colour,
    is_colour,
    is_colour_name,
    styles_of,
)
from printkit.formats.auto_layout.plan import Plan
from printkit.formats.auto_layout.yaml_lines import Value, braced, named
from printkit.model.frozen import frozen

Table = dict[str, dict[str, Value]]  # for each value of a column, the cells that follow from it


@frozen
class Colouring:
    colour: str  # what stands for a card's colour in the boxes, as `mark` does for its mark
    mark: str
    lines: list[str]


def colouring(plan: Plan, taken: Collection[str], art: Art | None = None) -> Colouring:
    """`taken` are the names of the deck's columns."""
    colour, mark = unused("card colour", taken), unused("card mark", taken)
    tables: dict[str, Table] = {}
    given = distinct(plan.colour.values) if plan.colour else []
    if plan.colour and all(map(is_colour, given)) and not any(map(is_colour_name, given)):
        colour = plan.colour.key
    elif plan.colour:
        tables[plan.colour.key] = {
            value: {colour: frame_colour(value) or style.colour}
            for value, style in styles_of(plan.colour.values).items()
        }
    if art:
        for value, name in art.names.items():
            row = tables.setdefault(art.column.key, {}).setdefault(value, {})
            row |= {art.cell: name} if name else {art.word_cell: value}
            if art.kind == "icon" and not plan.colour:
                row[colour] = colour_of_icon(name)
    if plan.kinds:
        table = tables.setdefault(plan.kinds.key, {})
        for value, style in styles_of(plan.kinds.values).items():
            row = table.setdefault(value, {})
            if plan.kinds is not plan.colour:
                row.setdefault(colour, style.colour)
            row[mark] = style.mark
    lines = []
    if tables := {key: table for key, table in tables.items() if table}:
        lines += ["# A colour and a mark for each kind of card. Change them, or add a line.", "by:"]
    lines += table_lines(tables)
    lines.append("# For any other card." if tables else "# The colour and the mark of the cards.")
    lines.append(f"defaults: {braced({colour: NEUTRAL, mark: 'compass'})}")
    return Colouring(named(colour), named(mark), lines)


def table_lines(tables: dict[str, Table]) -> list[str]:
    """What goes under `by`."""
    lines = []
    for key, table in tables.items():
        lines.append(f"  {scalar(key)}:")
        lines += [f"    {scalar(value)}: {braced(row)}" for value, row in table.items()]
    return lines


def unused(name: str, taken: Collection[str]) -> str:
    while name in taken:
        name = f"own {name}"
    return name
