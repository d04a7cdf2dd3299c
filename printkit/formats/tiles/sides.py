"""The sides of a hex that have a feature, as people write them: [e, sw], "e sw" or "South East"."""

import re

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Kind
from printkit.model.hexes import SIDES, SIDES_IN_WORDS
from printkit.model.names import fold, listing, quoted
from printkit.model.problems import BadValue, Log

_EVERY = tuple(range(6))
_MEANINGS = {
    **{name: (way,) for way, name in enumerate(SIDES)},
    **{name.replace("-", ""): (way,) for way, name in enumerate(SIDES_IN_WORDS)},
    "all": _EVERY,
    # What a spreadsheet's author puts for none, and between two sides.
    **dict.fromkeys(["none", "no", "false", "0", "and"], ()),
}
_CORNERS = ("n", "s", "north", "south")


def _read(node: Node, log: Log) -> frozenset[int]:
    entries = node.value if isinstance(node.value, list) else [node]
    return frozenset(way for each in entries for way in _ways(values.text_of(each)))


def _ways(text: str) -> list[int]:
    # "South-east" is one side, while "se-nw" is two.
    closed_up = re.sub(r"\b(north|south)[\s_-]+(?=east|west)", r"\1", fold(text))
    ways: list[int] = []
    for word in re.findall(r"[^\s,;/|+&\[\]–—-]+", closed_up):
        if word not in _MEANINGS:
            fault = f"{quoted(word)} is not a side."
            if word in _CORNERS:
                fault = f"{quoted(word)} is a corner, since hexes stand on a point."
            raise BadValue(fault, f"Use {listing(SIDES, 'or')}, or several, as in [e, sw].")
        ways += _MEANINGS[word]
    return ways


_ONE = {"type": "string", "examples": [*SIDES, "all"]}
# It is read as a set of indexes into DIRECTIONS.
HEX_SIDES = Kind(_read, {"anyOf": [_ONE, {"type": "array", "items": _ONE}]})
