"""The kinds of value that only game files hold, such as the names of terrains and of looks."""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, Kind, Name, names_for, offered
from printkit.model.assets import Reference
from printkit.model.colours import Colour, parse_colour, parse_terrain_colour
from printkit.model.games import Cost
from printkit.model.look_names import (
    LANDMARK_NAMES,
    LOOK_NAMES,
    PALETTE_NAMES,
    SIDE_LOOK_NAMES,
    hint_in,
    suggested_side_look,
)
from printkit.model.names import fold, listing, nearest, quoted, suggestion
from printkit.model.problems import BadValue, Log, Phrase, Words

_DEAREST = 999
WORD = values.scalar(fold)
REFERENCE = Kind(lambda node, log: Reference(WORD.read(node, log), node.place), WORD.schema)
COLOUR = offered(values.scalar(parse_colour, {"type": "string"}), "colour")
TERRAIN_COLOUR = offered(values.scalar(parse_terrain_colour, {"type": "string"}), "colour")


def colour_of(fields: Fields, log: Log) -> Colour:
    """The colour given. One that YAML took for a comment must not quietly print as the default."""
    if "colour" in fields.nodes and not fields.given("colour"):
        remedy = 'Give a name, or a number in quotes, as in "#c8401e".'
        log.unusable("bad-value", "colour has no value.", remedy, fields.place_of("colour"))
    colour: Colour = fields["colour"]
    return colour


def name_from(*parts: str) -> Kind:
    """The name of something that the game defines under one of those keys."""
    return replace(REFERENCE, refers_to=Name(parts))


TERRAIN = name_from("terrains", "groups")


def named_records(entry: Kind) -> Kind:
    """Records under names of the user's choosing. A name alone has every default."""
    by_name = names_for(entry)

    def read(node: Node, log: Log) -> Any:
        return by_name.read(as_mapping(node, log), log)

    optional = {"anyOf": [entry.schema, {"type": "null"}]}
    mapping = {"type": "object", "additionalProperties": optional}
    listed = {"type": "array", "items": {"anyOf": [WORD.schema, mapping]}}
    return replace(
        by_name, read=read, schema={"anyOf": [mapping, listed, WORD.schema]}, items=by_name
    )


def as_mapping(node: Node, log: Log) -> Node:
    """`[lava, ice]` as `{lava: {}, ice: {}}`, so that both read and merge alike."""
    if isinstance(node.value, str) and "," in node.value:
        fault = f"{quoted(node.value)} would be one name."
        raise BadValue(fault, "Put square brackets round a list, as in [sand, grass].")
    entries: dict[str, Node] = {}
    for each in node.as_list:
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


def _cost(text: str, may_be_zero: bool) -> Cost:
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3}|\.000)", text):
        fault = f"{quoted(text)} could have a decimal mark or a thousands mark."
        raise BadValue(fault, "Write it with fewer digits, or as a fraction such as 9/8.")
    plain = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    plain = unicodedata.normalize("NFKC", plain).replace("\N{FRACTION SLASH}", "/")
    plain = re.sub(" ?/ ?", "/", plain.replace(",", ".")).removeprefix("+")
    remedy = f"Write a number over 0 and up to {_DEAREST}, such as 2, 1.5 or 1/3."
    fraction = r"(\d{1,3} )?\d{1,6}/[1-9]\d{0,5}"
    decimal = r"(\d{1,9}\.?\d{0,17}|\.\d{1,17})([eE][-+]?\d\d?)?"
    if not re.fullmatch(f"{fraction}|{decimal}", plain, re.ASCII):
        raise BadValue(f"{quoted(text)} can't be a cost.", remedy)
    cost = sum(map(Fraction, plain.split()), Fraction())
    if cost > _DEAREST or not (cost or may_be_zero):
        raise BadValue(f"{quoted(text)} is out of range.", remedy)
    return int(cost) if cost.denominator == 1 else cost


_A_COST = {"type": ["number", "string"], "maximum": _DEAREST, "pattern": "[0-9¼-¾⅐-⅞]"}
COST = values.scalar(lambda text: _cost(text, False), _A_COST | {"exclusiveMinimum": 0})
COST_OR_ZERO = values.scalar(lambda text: _cost(text, True), _A_COST | {"minimum": 0})


def _named(
    what: str, names: Sequence[str], remedy: Callable[[str, Sequence[str]], Words] = suggestion
) -> Kind:
    def read(node: Node, log: Log) -> Reference:
        given: Reference = REFERENCE.read(node, log)
        if given.name not in names:
            raise BadValue(f"There is no {what} {quoted(given.name)}.", remedy(given.name, names))
        return given

    return Kind(read, {"enum": list(names)})


def _look_remedy(word: str, names: Sequence[str]) -> Words:
    hint = hint_in(word)
    if hint.colour and not hint.look:
        return "For a colour, ", Phrase("as-colour", f"write colour: {quoted(word)}"), "."
    if meant := hint.look or nearest(word, names, cutoff=0.7):
        return f"Did you mean {quoted(meant)}?"
    return f"Use {listing(sorted(names), 'or', most=len(names))}."


def _side_look_remedy(word: str, names: Sequence[str]) -> Words:
    if meant := suggested_side_look(word):
        return f"Did you mean {quoted(meant)}?"
    if hint_in(word).colour:
        line = Phrase("as-line", f"write look: line and colour: {quoted(word)}")
        return "For a line of that colour, ", line, "."
    return suggestion(word, names)


SIDE_LOOK = offered(_named("side look", SIDE_LOOK_NAMES, _side_look_remedy), "look")
LOOK = offered(_named("look", LOOK_NAMES, _look_remedy), "look")
PALETTE = _named("palette", PALETTE_NAMES)
LANDMARK = _named("landmark", LANDMARK_NAMES)
