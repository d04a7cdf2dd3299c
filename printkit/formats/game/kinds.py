"""The kinds of value that only game files hold."""

import math
from dataclasses import replace
from typing import Any

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, Kind, list_of, names_for
from printkit.model.assets import Reference
from printkit.model.colours import Colour, parse_colour
from printkit.model.names import fold, quoted
from printkit.model.problems import BadValue, Log

WORD = values.scalar(fold)
REFERENCE = Kind(lambda node, log: Reference(WORD.read(node, log), node.place), WORD.schema)
COLOUR = values.scalar(parse_colour, {"type": "string"})


def colour_of(fields: Fields, log: Log) -> Colour:
    """The colour given. One that YAML took for a comment must not quietly print as the default."""
    if "colour" in fields.nodes and not fields.given("colour"):
        remedy = 'Give a name, or a number in quotes, as in "#c8401e".'
        log.unusable("bad-value", "colour has no value.", remedy, fields.place_of("colour"))
    colour: Colour = fields["colour"]
    return colour


def one_or_more(kind: Kind, label: str) -> Kind:
    """A list, for which a single value will do."""
    several = list_of(kind, label)

    def read(node: Node, log: Log) -> Any:
        entries = node if isinstance(node.value, list) else replace(node, value=[node])
        return several.read(entries, log)

    return Kind(read, {"anyOf": [kind.schema, several.schema]})


def references(label: str) -> Kind:
    return one_or_more(REFERENCE, label)


def named_records(entry: Kind) -> Kind:
    """Records under names of the user's choosing. A name alone has every default."""
    by_name = names_for(entry)

    def read(node: Node, log: Log) -> Any:
        return by_name.read(as_mapping(node, log), log)

    optional = {"anyOf": [entry.schema, {"type": "null"}]}
    mapping = {"type": "object", "additionalProperties": optional}
    listed = {"type": "array", "items": {"anyOf": [WORD.schema, mapping]}}
    return Kind(read, {"anyOf": [mapping, listed, WORD.schema]})


def as_mapping(node: Node, log: Log) -> Node:
    """`[lava, ice]` as `{lava: {}, ice: {}}`, so that both read and merge alike."""
    if isinstance(node.value, str) and "," in node.value:
        fault = f"{quoted(node.value)} would be one name."
        raise BadValue(fault, "Put square brackets round a list, as in [sand, grass].")
    entries: dict[str, Node] = {}
    for each in node.value if isinstance(node.value, list) else [node]:
        if isinstance(each.value, dict):
            found = each.value
        else:
            found = {fold(values.text_of(each)): Node("", each.place, each.place)}
        for name, entry in found.items():
            if name in entries:
                fault = f"{quoted(name)} is given twice."
                log.unusable("duplicate-key", fault, "Delete one of them.", entry.place)
            entries[name] = replace(entry, value={}) if entry.blank else entry
    return replace(node, value=entries)


def _worth(text: str) -> float:
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        number = math.nan
    if not -1000 <= number <= 1000:
        remedy = "Write a number from -1000 to 1000, such as 2 or 0.5."
        raise BadValue(f"{quoted(text)} can't be a worth.", remedy)
    return int(number) if number.is_integer() else number


WORTH = values.scalar(_worth, {"type": "number", "minimum": -1000, "maximum": 1000})
