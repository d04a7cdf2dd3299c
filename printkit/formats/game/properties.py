"""Reading a game's properties, and the values that they may have."""

from collections.abc import Collection
from dataclasses import replace

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, Kind, read_value
from printkit.formats.game.names import known_name
from printkit.formats.game.values import colour_of
from printkit.model.games import Property
from printkit.model.names import fold, quoted
from printkit.model.problems import Log
from printkit.model.tiles import Value


def value_kind(each: Property) -> Kind:
    """What a hex may give for the property."""
    if each.type == "number":
        return values.number(each.least, each.most)
    return values.FLAG if each.type == "flag" else values.NAME


def value_to_match(each: Property, node: Node, log: Log) -> Value:
    """A value that hexes' values get compared with, so text is folded."""
    # 0 stands for a hex without the property, even where a hex can't say so.
    kind = value_kind(replace(each, least=min(each.least, 0), most=max(each.most, 0)))
    value: Value = read_value(kind, node, log, each.name)
    return fold(value) if isinstance(value, str) else value


def read_property(name: str, fields: Fields, names: Collection[str], log: Log) -> Property:
    """`names` are those of all the game's properties."""
    if fields["min"] > fields["max"]:
        fault = f"The min of {quoted(name)} is above its max."
        log.unusable("bad-value", fault, "Swap them.", fields.place_of("min"))
    plain = Property(
        name,
        type=fields["type"],
        title=fields["title"] or name.capitalize(),
        least=fields["min"],
        most=fields["max"],
        counts_as=known_name("property", fields["counts_as"], names, log),
        badge=fields["badge"],
        icon=fields["icon"],
        colour=colour_of(fields, log),
        shown=fields["shown"],
        landmark=fields["landmark"],
        columns=fields["columns"],
        formerly=fields["formerly"],
        place=fields.place,
    )
    highlight = log.each(lambda node: value_to_match(plain, node, log), fields["highlight"])
    plain = replace(plain, highlight=tuple(highlight))
    if not isinstance(fields["worth"], tuple):
        return replace(plain, worth=fields["worth"])
    worths = []
    for value, worth in fields["worth"]:
        with log.carrying_on():
            worths.append((value_to_match(plain, Node(value.name, value.place), log), worth))
    return replace(plain, worths=tuple(worths))
