"""JSON text to nodes. YAML's parser would do but for tabs and escapes such as an emoji's."""

import json
import math
import re
from collections.abc import Iterator
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.documents.text_files import unfenced
from printkit.model.limits import PIECE_LISTS, SizeGuard, parse_failure
from printkit.model.names import fold
from printkit.model.problems import BadValue, Failure, Log, Place, unusable

_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
_SPACE = re.compile(r"(?:[ \t\r\n]+|//.*)*+")  # people write comments in JSON
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")


class NotJson(Failure):
    """The text breaks the syntax of JSON, rather than a limit."""


def parse_json(text: str, path: Path, log: Log) -> Node:
    """Numbers stay as typed, null and NaN are blanks, and a comma may follow the last entry."""
    parser = _Parser(unfenced(text), str(path), log)
    try:
        return parser.document()
    except BadValue as error:
        raise parse_failure(error, parser.place) from None
    except json.JSONDecodeError as error:
        fault = f"This is not valid JSON: {error.msg[0].lower()}{error.msg[1:]}."
        remedy = "Close every bracket and quote, and put a comma between entries."
        place = Place(str(path), error.lineno)
        raise NotJson(unusable("syntax", fault, remedy, place).problems) from None


class _Parser:
    """Follows the brackets itself, since `json` gives no lines. Each scalar is read by `json`."""

    def __init__(self, text: str, file: str, log: Log) -> None:
        self._text = text
        self._log = log
        self._guard = SizeGuard()
        self._at = 0
        self.place = Place(file, 1)

    def document(self) -> Node:
        self._move_to(0)
        if not self._next:
            raise unusable("empty", "The file is empty.", "Write a list of cards.", self.place)
        node = self._node(0)
        if self._next:
            raise self._error("Extra data")
        return node

    def _node(self, depth: int, key: str = "") -> Node:
        self._guard.add_value(depth)
        place = self.place
        if self._takes("{"):
            return Node(self._object(depth + 1), place)
        if self._takes("["):
            return Node(self._list(depth + 1, depth < 2 and key in PIECE_LISTS), place)
        return Node(self._scalar(), place)

    def _list(self, depth: int, holds_pieces: bool) -> list[Node]:
        nodes = []
        for _ in self._entries("]"):
            nodes.append(node := self._node(depth))
            if holds_pieces and isinstance(node.value, dict):
                self._guard.add_piece(each.value for each in node.value.values())
        return nodes

    def _object(self, depth: int) -> dict[str, Node]:
        keys: dict[str, Node] = {}
        for _ in self._entries("}"):
            if self._next != '"':
                raise self._error("Expecting property name enclosed in double quotes")
            self._guard.add_value(depth)
            key_place, key = self.place, self._scalar()
            if not self._takes(":"):
                raise self._error("Expecting ':' delimiter")
            node = self._node(depth, name := fold(key))
            if (first := keys.get(name)) and first.plain() != node.plain():
                fault = f"This key is given twice, first on line {first.place.line}."
                self._log.unusable("duplicate-key", fault, "Delete one of them.", key_place)
            keys[name] = Node(node.value, node.place, key_place, key)
        return keys

    def _entries(self, closing: str) -> Iterator[None]:
        """Stops at each entry for the caller to read it, and ends after the closing bracket."""
        count = 0
        while not self._takes(closing):
            count += 1
            self._guard.check_entries(count)
            yield
            if not self._takes(",") and self._next != closing:
                raise self._error("Expecting ',' delimiter")

    def _scalar(self) -> str:
        value, end = _DECODER.raw_decode(self._text, self._at)
        if isinstance(value, str):
            self._guard.check_text(value)
            text = _HALF_A_LETTER.sub("\N{REPLACEMENT CHARACTER}", value)
        else:
            text = "" if value is None or math.isnan(value) else json.dumps(value)
        self._move_to(end)
        return text

    def _takes(self, sign: str) -> bool:
        """Passes over the sign, if it comes next."""
        if self._next != sign:
            return False
        self._move_to(self._at + 1)
        return True

    def _move_to(self, at: int) -> None:
        """Goes there, and on past any spaces and comments."""
        space = _SPACE.match(self._text, at)
        assert space
        if lines := self._text.count("\n", self._at, space.end()):
            self.place = Place(self.place.file, (self.place.line or 1) + lines)
        self._at = space.end()
        self._next = self._text[self._at : self._at + 1]

    def _error(self, message: str) -> json.JSONDecodeError:
        return json.JSONDecodeError(message, self._text, self._at)
