"""The kinds of value that files hold: text, numbers, keywords, lengths and hexes."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from printkit.documents.nodes import Node
from printkit.documents.schema import Key, Kind, essential, offered, read_value
from printkit.model import lengths, limits
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue, Log

FORMAT = 1
_SCALAR = {"type": ["string", "number", "boolean"]}
_YES = {"true", "yes", "y", "on", "1", "1.0", "x", "✓", "✔", "wahr", "vrai", "verdadero"}
_NO = {"false", "no", "n", "off", "0", "0.0", "-", "falsch", "faux", "falso"}


def text_of(node: Node) -> str:
    if not isinstance(node.value, str):
        remedy = "Put quotes round text that starts with { or [ or holds a colon."
        raise BadValue("This must be a single value.", remedy)
    if len(node.value) > limits.CELL_CHARACTERS:
        fault = f"This is over the limit of {limits.CELL_CHARACTERS:,} characters."
        raise BadValue(fault, "Shorten it, or look for a quote that is never closed.")
    text = node.value.replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text).strip()


def scalar(parse: Callable[[str], Any], schema: Mapping[str, Any] = _SCALAR) -> Kind:
    return Kind(lambda node, _: parse(text_of(node)), schema)


def numeric(parse: Callable[[str], Any], schema: Mapping[str, Any] = _SCALAR) -> Kind:
    """A scalar that goes by a workbook cell's number, however the cell shows it."""
    return Kind(lambda node, _: parse(node.whole or text_of(node)), schema)


@lru_cache(maxsize=256)
def whole_number(text: str, low: int, high: int) -> int:
    """Accepts 3.0 and 3E+00, as spreadsheets retype 3, but not the ambiguous 1,000 or 1.000."""
    plain = unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-").lstrip("'")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}[.,]\d{3}", plain):
        fault = f"{quoted(text)} could have a decimal mark or a thousands mark."
        raise BadValue(fault, "Write the whole number in digits alone.")
    if re.fullmatch(r"[-+]?\d([.,]\d{1,15})?[eE]\+?\d\d?", plain):
        plain = f"{float(plain.replace(',', '.')):f}"
    found = re.fullmatch(r"([-+]?\d{1,30})(?:[.,]0*)?", plain)
    if not found:
        raise BadValue(f"{quoted(text)} is not a whole number.", "Write it in digits, such as 2.")
    if not low <= int(found[1]) <= high:
        raise BadValue(f"{quoted(text)} is out of range.", f"The limits are {low:,} and {high:,}.")
    return int(found[1])


def number(low: int, high: int) -> Kind:
    schema = {"type": "integer", "minimum": low, "maximum": high}
    return numeric(lambda text: whole_number(text, low, high), schema)


def decimal(low: float, high: float) -> Kind:
    def parse(text: str) -> float:
        try:
            value = float(text)
        except ValueError:
            raise BadValue(f"{quoted(text)} is not a number.", "Write one such as 0.5.") from None
        if not low <= value <= high:
            raise BadValue(
                f"{quoted(text)} is out of range.", f"The limits are {low:g} and {high:g}."
            )
        return value

    return scalar(parse, {"type": "number", "minimum": low, "maximum": high})


def choose(text: str, choices: Iterable[str]) -> Any:
    known = {fold(choice): choice for choice in choices}
    if fold(text) not in known:
        raise BadValue(f"{quoted(text)} is unknown.", suggestion(text, known.values()))
    return known[fold(text)]


def one_of(choices: Iterable[str]) -> Kind:
    choices = list(choices)
    return scalar(lambda text: choose(text, choices), {"enum": [str(each) for each in choices]})


def length(low: float, high: float, unit: str = "mm") -> Kind:
    """A length whose bare numbers, range and result are all in `unit`."""
    per = lengths.MM_PER[unit]
    kind = scalar(lambda text: round(lengths.length(text, low * per, high * per, unit) / per, 6))
    return offered(kind, "number")


def pair(kind: Kind, example: str) -> Kind:
    def read(node: Node, log: Log) -> tuple[Any, Any]:
        parts = node.value
        if isinstance(parts, str):
            parts = [Node(part, node.place) for part in parts.strip("()[] ").split(",")]
        if not isinstance(parts, list) or len(parts) != 2:
            raise BadValue("This must be a pair.", f"Write it as {example}.")
        first, second = (
            read_value(kind, part, log, part.heading) if part.heading else kind.read(part, log)
            for part in parts
        )
        return first, second

    schema = {"type": "array", "items": kind.schema, "minItems": 2, "maxItems": 2}
    return Kind(read, schema, items=essential(kind))


def _yes_or_no(text: str) -> bool:
    if fold(text) not in _YES | _NO:
        raise BadValue(f"{quoted(text)} is neither yes nor no.", "Write true or false.")
    return fold(text) in _YES


def header(kind: str) -> dict[str, Key]:
    """The keys that every YAML file starts with."""
    return {
        "kind": Key(one_of([kind]), "What the file holds.", kind),
        "format": Key(number(1, FORMAT), "The version of the file format.", FORMAT),
    }


TEXT = scalar(str)
NAME = scalar(lambda text: " ".join(text.split()))
FLAG = numeric(_yes_or_no, {"type": "boolean"})
COUNT = number(0, limits.PIECES)
_A_HEX = "[q, r], such as [1, 0]"
HEX = pair(number(-limits.COORDINATE, limits.COORDINATE), _A_HEX)
TILE_HEX = pair(number(-limits.TILE_COORDINATE, limits.TILE_COORDINATE), _A_HEX)
CARD_SIZE = scalar(
    lengths.piece_size,
    {"type": "string", "examples": [*lengths.CARD_SIZES, "63x88mm", "16mm"]},
)
