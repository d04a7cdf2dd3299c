"""Making a text say something else, by replacing only the values that differ."""

import re
from typing import Any

from printkit.documents.edit.comments import Written, comment_in, joined_in_brackets, joined_lines
from printkit.documents.edit.data import as_read, is_reordered, spellings, woven
from printkit.documents.edit.matching import entry_sources, key_sources
from printkit.documents.edit.spans import (
    MERGE,
    Entry,
    Span,
    brought_in,
    line_end,
    line_start,
    root_span,
)
from printkit.documents.edit.styles import Style, in_quotes, inline, key_text
from printkit.model.frozen import frozen
from printkit.model.names import fold


def spliced(
    text: str,
    wanted: dict[str, Any],
    bars: bool = True,
    is_exact: bool = False,
    comments_out: bool = False,
) -> str:
    """The text, which must be a mapping that the reader takes, changed to say what is wanted.

    Without `bars`, no text goes under a |. `is_exact` is for a change to single values: no
    entry has moved within a list that is as long as before, and double quotes stay. With
    `comments_out`, the lines of a removed entry stay as a comment.
    """
    text = text.removesuffix("\n") + "\n"
    return _Splicer(text, Style(_list_indent(text), bars), is_exact, comments_out).whole(wanted)


def _list_indent(text: str) -> int:
    """How far the file's first list stands in from its key. New lists are written like that one."""
    key_indent = 0
    for spaces, dash in re.findall(r"^( *)(?:(- )|[^\s#])", text, re.MULTILINE):
        if dash:
            return max(0, len(spaces) - key_indent)
        key_indent = len(spaces)
    return 2


@frozen
class _Wanted:
    source: int | None  # the index of the entry that it was
    key: str | None
    value: Any


class _Splicer:
    """Writes from the top down, so that an alias is kept only while it still says what it should.

    An edit to what has an anchor thus changes no other entry's meaning.
    """

    def __init__(self, text: str, style: Style, is_exact: bool, comments_out: bool) -> None:
        self._text = text
        self._style = style
        self._is_exact = is_exact
        self._comments_out = comments_out
        root = root_span(text)
        assert root
        self._root = root
        self._anchors: dict[str, Any] = {}

    def whole(self, wanted: dict[str, Any]) -> str:
        text, root = self._text, self._root
        if root.form != "lines":
            return text[: root.start] + self._inline(root, wanted, False) + text[root.end :]
        start = line_start(text, root.entries[0].start)
        return text[:start] + self._lines(root, wanted, start) + text[line_end(text, root.end) :]

    def _lines(self, span: Span, wanted: Any, start: int) -> str:
        first = span.entries[0].start
        column = first - line_start(self._text, first)
        last = span.entries[-1].span
        spread = isinstance(wanted, list) and last.form == "lines"
        written: list[Written] = []
        for each in self._plan(span, wanted):
            if each.source is None:
                opening = "-" if each.key is None else f"{key_text(each.key)}:"
                lines = self._style.entry(opening, each.value, column, spread=spread)
            else:
                lines = self._entry_lines(span.entries[each.source], each)
            written.append((each.source, lines))
        if self._comments_out:
            kept = {source for source, _ in written}
            for index, entry in enumerate(span.entries):
                if index not in kept:
                    written.insert(index, (index, self._as_comment(entry)))
        self._note(span, wanted)
        return joined_lines(self._text, span, start, written)

    def _as_comment(self, entry: Entry) -> str:
        margin = " " * (entry.start - line_start(self._text, entry.start))
        lines = self._text[entry.start : line_end(self._text, entry.span.end) - 1].split("\n")
        return "".join(f"{margin}# {line.removeprefix(margin)}\n" for line in lines)

    def _entry_lines(self, entry: Entry, wanted: _Wanted) -> str:
        """A dash before the entry on its line is left blank, for the list to put back."""
        text, span, value = self._text, entry.span, wanted.value
        indent = text[line_start(text, entry.start) : entry.start].replace("-", " ")
        name = self._key(entry.key, wanted.key, False) if entry.key else "-"
        named = entry.key.end if entry.key else entry.start + 1
        has_lines = value or self._comments_out
        if span.form == "lines" and has_lines and type(value) is type(span.value):
            return self._nested(indent + name, named, span, value)
        before, after = text[named : span.start], text[span.end : line_end(text, span.end) - 1]
        if self._stays(span, value):
            self._note(span, value)
        elif span.form in ("lines", "bar") or self._outgrows(span, value):
            header = text[span.start : span.end] if span.form in ("lines", "bar") else after
            is_compact = span.form == "lines" and "\n" not in text[named : span.entries[0].start]
            comment = comment_in(before) or ("" if is_compact else comment_in(header))
            opening = f"{name}:" if entry.key else name
            return self._style.entry(opening, value, len(indent), comment)
        elif span.start == span.end:
            before += " "
        return f"{indent}{name}{before}{self._inline(span, value, False, after)}\n"

    def _nested(self, opening: str, named: int, span: Span, wanted: Any) -> str:
        text, first = self._text, span.entries[0].start
        start = line_start(text, first)
        if start <= named:
            opening += text[named:first]
            lines = self._lines(span, wanted, start)
            blank = re.compile(rf"^ {{{len(opening)}}}(?= *[^\s#])", re.MULTILINE)
            return blank.sub(lambda _: opening, lines, count=1)
        while (above := line_start(text, start - 1)) > named and _is_idle(text[above:start]):
            start = above
        return opening + text[named:start] + self._lines(span, wanted, start)

    def _outgrows(self, span: Span, wanted: Any) -> bool:
        """What is in brackets stays in them, however long it gets."""
        return not (span.entries and type(wanted) is type(span.value)) and self._style.takes_lines(
            wanted
        )

    def _stays(self, span: Span, wanted: Any) -> bool:
        """Whether the span's text can stand, whatever is inside it."""
        if span.form == "alias":
            return bool(self._anchors.get(span.anchor or "") == as_read(wanted))
        if span.entries or (span.form == "bar" and not self._style.bars):
            return False
        return bool(span.value == as_read(wanted))

    def _inline(self, span: Span, wanted: Any, in_brackets: bool, after: str = "") -> str:
        if self._stays(span, wanted):
            self._note(span, wanted)
            return self._text[span.start : span.end] + after
        if span.form != "brackets" or type(wanted) is not type(span.value):
            was_quoted = self._is_exact and self._text.startswith('"', span.start)
            is_text = isinstance(wanted, str)
            own = in_quotes(wanted) if was_quoted and is_text else inline(wanted, in_brackets)
            return own + (f" {after}" if after.startswith("#") else after)
        written = [
            (each.source, self._in_brackets(span, each)) for each in self._plan(span, wanted)
        ]
        self._note(span, wanted)
        return joined_in_brackets(self._text, span, written, after)

    def _in_brackets(self, span: Span, wanted: _Wanted) -> str:
        if wanted.source is None:
            name = "" if wanted.key is None else f"{key_text(wanted.key, True)}: "
            return name + inline(wanted.value, True)
        entry = span.entries[wanted.source]
        if not entry.key:
            return self._inline(entry.span, wanted.value, True)
        name = self._key(entry.key, wanted.key, True)
        value = self._inline(entry.span, wanted.value, True)
        colon = self._text[entry.key.end : entry.span.start]
        is_bare = entry.span.start == entry.span.end or colon == ":"
        if is_bare and name + colon + value != self._text[entry.start : entry.span.end]:
            colon = ": "
        return name + colon + value

    def _key(self, span: Span, wanted: str | None, in_brackets: bool) -> str:
        if self._stays(span, wanted):
            return self._inline(span, wanted, in_brackets)
        return key_text(wanted or "", in_brackets)

    def _note(self, span: Span, wanted: Any) -> None:
        if span.anchor and span.form != "alias":
            self._anchors[span.anchor] = as_read(wanted)

    def _plan(self, span: Span, wanted: Any) -> list[_Wanted]:
        """The entries to write, in order."""
        if isinstance(wanted, list):
            if self._is_exact and len(wanted) == len(span.value):
                return [_Wanted(n, None, each) for n, each in enumerate(wanted)]
            sources = entry_sources(span.value, wanted)
            return [_Wanted(sources.get(n), None, each) for n, each in enumerate(wanted)]
        places = {entry.key.value: n for n, entry in enumerate(span.entries) if entry.key}
        merge = self._merge(span.entries[places[MERGE]].span, wanted) if MERGE in places else None
        given = brought_in(merge) if merge else {}
        own = {key: span.entries[n].span.value for key, n in places.items() if key != MERGE}
        typed = spellings(own)
        needed = {
            key: value
            for key, value in wanted.items()
            if fold(key) in typed or key not in given or given[key] != as_read(value)
        }
        origins = key_sources(own, needed, renames=span is not self._root)
        plan = {k: _Wanted(places.get(origins.get(k)), k, v) for k, v in needed.items()}
        if merge:
            plan = {MERGE: _Wanted(places[MERGE], MERGE, merge), **plan}
        # Merged keys are read before a mapping's own, whatever the order in its text.
        if MERGE in places and not is_reordered(list(span.value), list(wanted)):
            kept = sorted((each.source, k) for k, each in plan.items() if each.source is not None)
            return [plan[key] for key in woven([key for _, key in kept], plan)]
        return list(plan.values())

    def _merge(self, span: Span, wanted: dict[str, Any]) -> Any:
        """What a merge key's value says now, unless it would bring in a key that isn't wanted."""
        is_list = isinstance(span.value, list) and span.form != "alias"
        parts = [entry.span for entry in span.entries] if is_list else [span]
        values = [
            self._anchors.get(each.anchor or "") if each.form == "alias" else each.value
            for each in parts
        ]
        if not all(isinstance(each, dict) for each in values):
            return None
        if not spellings(brought_in(values)).keys() <= spellings(wanted).keys():
            return None
        return values if is_list else values[0]


def _is_idle(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")
