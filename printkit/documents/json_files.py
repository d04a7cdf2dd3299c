"""JSON text to nodes. YAML's parser would do but for tabs and escapes such as an emoji's."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from printkit.documents import bulk, limits
from printkit.documents.nodes import Node
from printkit.documents.text_files import unfenced
from printkit.model.names import fold
from printkit.model.problems import BadValue, Failure, Log, Place, unusable

# Whatever starts a key or a value.
_START = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[{]|[^\s,:\]}]+')
# Outside strings, people write comments, and leave a comma at the end of a list.
_LIBERTIES = re.compile(r'("(?:[^"\\]|\\.)*+"?)|//.*|,(?=\s*[\]}])')
_TOKEN = re.compile(
    r'"(?P<string>(?:[^"\\]++|\\.)*+)"?|(?P<open>[\[{])|(?P<close>[\]}])|//.*'
    r'|(?P<word>[^\s,:\[\]{}"]+)'
)
_PROSE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|//.*')
_LAST_VALUE = re.compile(r"[^\s,\[{]\s*+(?=[\]}])")
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")


class _Pairs(list[tuple[str, object]]):
    """An object's keys and values, with any key that is given twice."""


def parse_json(text: str, path: Path, log: Log) -> Node:
    """Numbers stay as typed, and null is a blank."""
    check_json_bulk(text, path)
    text = _LIBERTIES.sub(lambda found: found[1] or "", unfenced(text))
    try:
        content = json.loads(
            text, object_pairs_hook=_Pairs, parse_int=str, parse_float=str, strict=False
        )
    except RecursionError:
        raise _too_deep(Place(str(path))) from None
    except json.JSONDecodeError as error:
        place = Place(str(path), error.lineno)
        if not text.strip():
            raise unusable("empty", "The file is empty.", "Write a list of cards.", place) from None
        fault = f"This is not valid JSON: {error.msg[0].lower()}{error.msg[1:]}."
        remedy = "Close every bracket and quote, and put a comma between entries."
        raise unusable("syntax", fault, remedy, place) from None
    return _node(content, _places(text, str(path)), 0, log)


def check_json_bulk(text: str, path: Path) -> None:
    """Refuses a large file that is over a limit, without building anything from it."""
    if not bulk.is_bulky(text):
        return
    if bulk.may_have_too_many_values(text) and _fewest_values(text) > limits.YAML_VALUES:
        raise bulk.refusal_at(bulk.too_many_values(), Place(str(path)))
    tally = bulk.Tally()
    for found in _TOKEN.finditer(text):
        try:
            match found.lastgroup:
                case "string" | "word" as group:
                    tally.scalar(found[group])
                case "open":
                    tally.open(is_list=found[0] == "[")
                case "close":
                    tally.close()
        except BadValue as error:
            line = text.count("\n", 0, found.start()) + 1
            raise bulk.refusal_at(error, Place(str(path), line)) from None


def _fewest_values(text: str) -> int:
    """Outside strings, a key comes before each colon, and a value before each comma."""
    signs = _PROSE.sub("s", text, count=2 * limits.YAML_VALUES)
    # What follows the last string that was taken out can't be told from the inside of one.
    signs = signs.partition('"')[0]
    found = signs.count(",") + signs.count(":")
    return found if found > limits.YAML_VALUES else found + len(_LAST_VALUE.findall(signs))


def _places(text: str, file: str) -> Iterator[Place]:
    """Where each key and value starts, in the order of the text."""
    line, position = 1, 0
    for found in _START.finditer(text):
        line += text.count("\n", position, found.start())
        position = found.start()
        yield Place(file, line)


def _node(content: object, places: Iterator[Place], depth: int, log: Log) -> Node:
    place = next(places)
    if depth > limits.YAML_DEPTH:
        raise _too_deep(place)
    if isinstance(content, _Pairs):
        keys: dict[str, Node] = {}
        for key, value in content:
            typed, key_place = _whole(key), next(places)
            node = _node(value, places, depth + 1, log)
            if (first := keys.get(fold(typed))) and first.plain() != node.plain():
                fault = f"This key is given twice, first on line {first.place.line}."
                log.unusable("duplicate-key", fault, "Delete one of them.", key_place)
            keys[fold(typed)] = Node(node.value, node.place, key_place, typed)
        return Node(keys, place)
    if isinstance(content, list):
        return Node([_node(each, places, depth + 1, log) for each in content], place)
    if isinstance(content, str):
        return Node(_whole(content), place)
    return Node(json.dumps(content) if isinstance(content, bool) else "", place)


def _whole(text: str) -> str:
    return _HALF_A_LETTER.sub("\N{REPLACEMENT CHARACTER}", text)


def _too_deep(place: Place) -> Failure:
    return bulk.refusal_at(bulk.too_deep(), place)
