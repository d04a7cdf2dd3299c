"""Where each value stands in a text, by the marks of the parser that reads it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any, Literal

import yaml

from printkit.documents.yaml_files import LOADER
from printkit.model.frozen import frozen
from printkit.model.names import fold

MERGE = "<<"
_DASH = re.compile(r"^ *-", re.MULTILINE)


@frozen
class Span:
    # A bar is text under a | or a >. Lines and brackets are the two ways to write a collection.
    form: Literal["word", "bar", "alias", "lines", "brackets"]
    start: int  # with its anchor or tag
    end: int
    value: Any
    anchor: str | None  # the name that it is given, or that an alias refers to
    entries: tuple[Entry, ...] = ()
    inside: int = 0  # just after its opening bracket


@frozen
class Entry:
    start: int  # of its key or its dash, or else of its value
    key: Span | None
    span: Span


def root_span(text: str) -> Span | None:
    """The text must be one that the reader takes, and must end with a new line.

    None if it holds no list or mapping.
    """
    events = yaml.parse(text, Loader=LOADER)
    finder = _Finder(text, events)
    return next((finder.span(e) for e in events if isinstance(e, yaml.CollectionStartEvent)), None)


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    """Where the next line starts."""
    return text.index("\n", at) + 1


def overlaid(mappings: Iterable[dict[str, Any]]) -> dict[str, Any]:
    """The keys of all. A later one takes the place of an earlier one, however it is spelt."""
    pairs = {fold(key): (key, value) for each in mappings for key, value in each.items()}
    return dict(pairs.values())


def brought_in(value: Any) -> dict[str, Any]:
    """The keys that a merge key with this value gives."""
    return overlaid(reversed(value)) if isinstance(value, list) else dict(value)


class _Finder:
    def __init__(self, text: str, events: Iterator[Any]) -> None:
        self._text = text
        self._events = events
        self._anchors: dict[str, Any] = {}

    def span(self, event: Any) -> Span:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, end, self._anchors[event.anchor or ""], event.anchor)
        if isinstance(event, yaml.CollectionStartEvent):
            span = self._collection(event)
        elif event.style in ("|", ">"):
            # The blank lines below are the text's own only if it ends with them.
            own = self._text[start:end].rstrip(" \n")
            end = end - 1 if event.value.endswith("\n\n") else start + len(own)
            span = Span("bar", start, end, event.value, event.anchor)
        else:
            span = Span("word", start, end, event.value, event.anchor)
        if span.anchor:
            self._anchors[span.anchor] = span.value
        return span

    def _collection(self, opening: Any) -> Span:
        spans = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            spans.append(self.span(event))
        start, inside = opening.start_mark.index, opening.end_mark.index
        value: Any
        if isinstance(opening, yaml.MappingStartEvent):
            pairs = list(zip(spans[::2], spans[1::2], strict=True))
            entries = [Entry(key.start, key, span) for key, span in pairs]
            merges = [brought_in(span.value) for key, span in pairs if key.value == MERGE]
            own = {key.value: span.value for key, span in pairs if key.value != MERGE}
            value = overlaid([*reversed(merges), own]) if merges else own
        else:
            starts = [s.start for s in spans] if opening.flow_style else self._dashes(inside, spans)
            entries = [Entry(at, None, span) for at, span in zip(starts, spans, strict=True)]
            value = [span.value for span in spans]
        if not opening.flow_style:
            return Span("lines", start, spans[-1].end, value, opening.anchor, tuple(entries))
        if self._text[inside - 1] not in "[{" or start == inside:
            # The pair in [a: b] has no brackets of its own, so it can only be replaced whole.
            return Span("word", start, spans[-1].end, value, opening.anchor)
        end = event.end_mark.index if event.end_mark else inside
        return Span("brackets", start, end, value, opening.anchor, tuple(entries), inside)

    def _dashes(self, first: int, spans: list[Span]) -> list[int]:
        """The parser marks the first dash's end, and not its start, if a list is not indented."""
        later = (_DASH.search(self._text, line_end(self._text, each.end)) for each in spans[:-1])
        first -= self._text[first] != "-"
        return [first, *(found.end() - 1 for found in later if found)]
