"""YAML text to nodes, built from the parser's events so that a limit stops the work at once."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from printkit.documents.nodes import Node
from printkit.documents.text_files import decode, read_text
from printkit.model import limits
from printkit.model.access import Access
from printkit.model.bundled import LAYOUTS
from printkit.model.names import fold, quoted
from printkit.model.problems import BadValue, Failure, Log, Place, Problem, unusable

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NEXT_SIGN = re.compile(r"\S")
# The one mapping whose keys differ by letter case: a board's W may be woods, and its w water.
CASED_KEYS = ("legend",)
_SYNTAX_REMEDY = (
    "Line up the indents with spaces, close every bracket and quote, and put quotes round"
    " text that holds a colon or starts with { or *."
)


class Comment(NamedTuple):
    """One that follows a value with no quotes, and so may have been meant as the rest of it."""

    text: str
    value: str
    keys: tuple[str, ...]  # those that lead to the value
    place: Place


# Says whether a comment in that document was surely meant as text, which makes it an error.
CommentTest = Callable[[Comment, Node], bool]


def read_yaml(
    path: Path,
    access: Access,
    log: Log,
    asked_at: Place | None = None,
    is_lost_text: CommentTest | None = None,
) -> Node:
    text = read_text(path, access, asked_at)
    if not path.is_relative_to(LAYOUTS):
        return parse_yaml(text, path, log, is_lost_text)
    node, problems = _parse_built_in(text, path, is_lost_text)
    log.add(*problems)
    return node


@lru_cache(maxsize=32)
def _parse_built_in(
    text: str, path: Path, is_lost_text: CommentTest | None
) -> tuple[Node, tuple[Problem, ...]]:
    """A deck reads the same few templates several times, and the editor with every request."""
    log = Log()
    return parse_yaml(text, path, log, is_lost_text), tuple(log.problems)


def parse_yaml(text: str, path: Path, log: Log, is_lost_text: CommentTest | None = None) -> Node:
    composer = _Composer(text, str(path), log)
    try:
        document = composer.document()
    except BadValue as error:
        raise limits.parse_failure(error, composer.place) from None
    except yaml.MarkedYAMLError as error:
        place = _place_of(error, text, path)
        _blame_bare_colour(text, place, error)
        raise unusable("syntax", _explain(error), _remedy(text), place) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        fault = f"The file holds the control character U+{error.character:04X}."
        remedy = "Delete it, or save as plain text."
        raise unusable("syntax", fault, remedy, Place(str(path), line)) from None
    for comment in composer.comments:
        _report_comment(comment, bool(is_lost_text and is_lost_text(comment, document)), log)
    return document


def parse_for_editing(
    text: str, path: Path, log: Log, is_lost_text: CommentTest | None = None
) -> Node:
    """Fails on any error but a doubtful comment, which an edit of the text keeps."""
    own = Log()
    try:
        node = parse_yaml(text, path, own, is_lost_text)
    finally:
        log.add(*own.problems)
    if errors := [
        each for each in own.problems if each.level == "error" and each.code != "comment"
    ]:
        raise Failure(errors)
    return node


def declared_kind(text: str) -> str | None:
    """The value of the top-level key `kind`, folded, or None if there is none.

    A broken file has a kind too, so that the editor can list it and show its error.
    """
    if "kind" not in text.lower():
        return None
    with suppress(BadValue, yaml.YAMLError):
        return _Composer(text, "", Log()).kind()
    # The text breaks before its kind is reached, but that line alone may still be sound.
    for line in text.split("\n"):
        if len(line) <= limits.CELL_CHARACTERS and "kind" in line.lower():
            with suppress(BadValue, yaml.YAMLError):
                if kind := _Composer(line, "", Log()).kind():
                    return kind
    return None


def kind_in(data: bytes) -> str | None:
    """The same for a file in any encoding, since the words that tell are ASCII."""
    return declared_kind(decode(data, "", chosen="latin-1"))


def _blame_bare_colour(text: str, place: Place, error: yaml.MarkedYAMLError) -> None:
    """Inside braces, an unquoted #c8401e turns the closing brace into part of a comment."""
    last = error.problem_mark.line + 1 if error.problem_mark else 0
    lines = text.split("\n")
    for number in range(place.line or 1, min(last, len(lines)) + 1):
        if found := re.search(r":\s+(#[0-9a-fA-F]{3,8})\s*[,}\]]", lines[number - 1]):
            fault = f"YAML takes {found[1]} and the rest of its line for a comment."
            remedy = f'Put quotes round it: "{found[1]}".'
            raise unusable("syntax", fault, remedy, Place(place.file, number)) from None


def _explain(error: yaml.MarkedYAMLError) -> str:
    return f"This is not valid YAML: {', '.join(filter(None, [error.context, error.problem]))}."


def _remedy(text: str) -> str:
    """Text pasted from a web page or a word processor has spaces that only look like spaces."""
    if odd := re.search("^ *[\t\xa0]|:\xa0", text, re.MULTILINE):
        what = "tab" if "\t" in odd[0] else "no-break space"
        line = text.count("\n", 0, odd.end()) + 1
        return f"Line {line} has a {what} where plain spaces belong. {_SYNTAX_REMEDY}"
    return _SYNTAX_REMEDY


def _place_of(error: yaml.MarkedYAMLError, text: str, path: Path) -> Place:
    """An unclosed bracket or quote is noticed lines later, but is corrected where it opens."""
    unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    last = text.rstrip().count("\n") + 1
    return Place(str(path), min(mark.line + 1, last) if mark else 1)


def _report_comment(comment: Comment, is_error: bool, log: Log) -> None:
    fault = f"YAML takes {quoted(comment.text)} for a comment and leaves it out."
    if is_error:
        remedy = "Put quotes round the whole text, or round what is before # if it is a comment."
        log.unusable("comment", fault, remedy, comment.place)
    elif comment.text[1:2].isalnum():
        remedy = "Put quotes round the whole value, or a space after # if it is a comment."
        log.warn("comment", fault, remedy, comment.place)


class _Composer:
    def __init__(self, text: str, file: str, log: Log) -> None:
        self._events = yaml.parse(text, Loader=LOADER)
        self._lines = text.split("\n")
        self._log = log
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._guard = limits.SizeGuard()
        self.comments: list[Comment] = []
        self.place = Place(file, 1)

    def document(self) -> Node:
        documents = [
            self._node(self._next(), 0)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        filled = [node for node in documents if not node.blank]
        if not filled:
            self.place = Place(self.place.file, 1)
            raise BadValue("The file is empty.", "Start it with a line such as: kind: tiles")
        if len(filled) > 1:
            self.place = filled[1].place
            raise BadValue("A second document starts here.", "Move it to a file of its own.")
        return filled[0]

    def kind(self) -> str | None:
        """Reads only as far as the key `kind`, so what comes after it may be long or broken."""
        start = next(
            (each for each in self._events if isinstance(each, yaml.CollectionStartEvent)), None
        )
        if not isinstance(start, yaml.MappingStartEvent):
            return None
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            key = self._node(event, 1)
            value = self._node(self._next(), 1)
            if kind := self._mapping([key, value]).get("kind"):
                # A wrongly indented line runs on into the value, and only the next event shows it.
                self._next()
                return fold(kind.value) if isinstance(kind.value, str) else None
        return None

    def _next(self) -> Any:
        event: Any = next(self._events)
        if event.start_mark.line + 1 != self.place.line:
            self.place = Place(self.place.file, event.start_mark.line + 1)
        return event

    def _node(self, event: Any, depth: int, keys: tuple[str, ...] = ()) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", depth)
        place = self.place
        before = self._guard.values
        self._guard.add_value(depth)
        node = Node(self._value(event, depth, keys), place)
        if event.end_mark.line > event.start_mark.line and _is_run_together(event):
            node = replace(node, is_run_together=True)
        if event.anchor:
            self._anchors[event.anchor] = node, self._guard.values - before
        return node

    def _value(
        self, event: Any, depth: int, keys: tuple[str, ...]
    ) -> str | list[Node] | dict[str, Node]:
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, keys)
        children: list[Node] = []
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        in_braces = is_mapping and event.flow_style
        holds_pieces = not is_mapping and depth < 2 and "".join(keys) in limits.PIECE_LISTS
        before = event
        while not isinstance(child := self._next(), yaml.CollectionEndEvent):
            self._guard.check_entries(1 + (len(children) // 2 if is_mapping else len(children)))
            key = children[-1].value if is_mapping and len(children) % 2 else None
            way = (*keys, fold(key)) if isinstance(key, str) else keys
            children.append(self._node(child, depth + 1, way))
            if holds_pieces and isinstance(piece := children[-1].value, dict):
                self._guard.add_piece(each.value for each in piece.values())
            # Keys and values alternate, so an even count means that a value has just been read.
            ends_later_pair = len(children) > 2 and len(children) % 2 == 0
            if in_braces and ends_later_pair and children[-1].blank:
                self._mind_the_comma(before, children)
            before = child
        keeps_case = len(keys) == 1 and keys[0] in CASED_KEYS
        return self._mapping(children, keeps_case) if is_mapping else children

    def _mind_the_comma(self, key: Any, children: list[Node]) -> None:
        """Inside braces, YAML takes what follows a comma for another key, one with no colon."""
        if isinstance(key, yaml.ScalarEvent) and not self._rest_of_line(key, ":"):
            fault = f"The comma before {quoted(key.value)} ends the value, which would lose that."
            name, value = children[-4].value, children[-3].value
            remedy = "Put quotes round the whole value."
            if children[-3].blank:
                remedy = "Put square brackets round a list, and not curly ones."
            elif isinstance(value, str) and " " not in value + key.value:
                listed = f"{name}: [{value}, {key.value}]"
                remedy = f"Write a list as {listed}, or put quotes round text."
            self._log.unusable("comma", fault, remedy, children[-2].place)
            del children[-2:]

    def _rest_of_line(self, event: Any, sign: str) -> str:
        """What follows the event on its line, if that starts with the sign."""
        end = event.end_mark
        line = self._lines[end.line] if end.line < len(self._lines) else ""
        # A whole file may be one line, so it is not copied for each value.
        found = _NEXT_SIGN.search(line, end.column)
        return line[found.start() :] if found and found[0] == sign else ""

    def _scalar(self, event: Any, keys: tuple[str, ...]) -> str:
        """YAML drops what follows " #" and a leading "!word", and users don't expect either."""
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            raise BadValue("Text that starts with ! would lose a word.", "Put quotes round it.")
        self._guard.check_text(event.value)
        if not event.style and (rest := self._rest_of_line(event, "#")):
            place = Place(self.place.file, event.end_mark.line + 1)
            self.comments.append(Comment(rest.rstrip(), event.value, keys, place))
        return str(event.value)

    def _alias(self, name: str, depth: int) -> Node:
        if name not in self._anchors:
            remedy = f"Define &{name} above, or put quotes round text that starts with *."
            raise BadValue(f"*{name} refers to nothing.", remedy)
        node, values = self._anchors[name]
        self._guard.add_value(depth, values)
        return node

    def _mapping(self, children: list[Node], keeps_case: bool = False) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key, node in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                raise BadValue("A key must be a word.", "Put quotes round text with { or [ in it.")
            if key.value == "<<":
                merged = _merged(node) | merged
            elif not (first := own.get(name := key.value if keeps_case else fold(key.value))):
                own[name] = Node(
                    node.value,
                    node.place,
                    key.place,
                    key.value,
                    is_run_together=node.is_run_together,
                )
            elif first.plain() != node.plain():
                fault = f"{quoted(key.value)} is given twice, first on line {first.place.line}."
                self._log.unusable("duplicate-key", fault, "Delete one of them.", key.place)
        return merged | own


def _is_run_together(event: Any) -> bool:
    """For an event that spans several lines. Only | and \\n keep their ends."""
    return (
        isinstance(event, yaml.ScalarEvent)
        and event.style != "|"
        and (event.style != '"' or "\n" not in event.value)
    )


def _merged(node: Node) -> dict[str, Node]:
    """What a `<<` key brings in; the first source listed wins."""
    merged: dict[str, Node] = {}
    for source in node.as_list:
        if not isinstance(source.value, dict):
            raise BadValue("<< can only bring in keys.", "Point it at a mapping, as in <<: *name.")
        merged = source.value | merged
    return merged
