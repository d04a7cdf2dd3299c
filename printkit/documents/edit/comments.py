"""Keeping comments, blank lines and commas in place when a list's or a mapping's entries change.

A comment belongs to the entry on its line, or right below it. One that a blank line sets apart is
a heading, and stays where it is. So does one above a deleted entry, since it may be about more.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import pairwise

from printkit.documents.edit.spans import Span, line_end, line_start
from printkit.model.frozen import frozen

# An entry's new text, and the index that it had, unless it is new.
Written = tuple[int | None, str]
_COMMENT = re.compile(r"[ \t]*#.*")


def comment_in(gap: str) -> str:
    """The comment on the first line of text that holds no value, with the spaces before it."""
    found = _COMMENT.search(gap.partition("\n")[0])
    return "" if not found else found[0] if found[0][0] != "#" else f" {found[0]}"


@frozen
class _Around:
    """The whole lines round an entry."""

    apart: str
    above: str
    below: str = ""  # comments that stand further in than the next entry


def joined_lines(text: str, span: Span, start: int, written: Sequence[Written]) -> str:
    """The entries with their comments, in place of the lines from `start` to the span's last."""
    around = _around(text, span, start)
    is_airy = isinstance(span.value, list) and len(around) > 1
    spacer = "\n" if is_airy and all(each.apart for each in around[1:]) else ""
    sources = [source for source, _ in written]
    runs = SequenceMatcher(None, list(range(len(around))), sources, False).get_matching_blocks()
    staying = {old + n for old, _, size in runs for n in range(size)}

    def left_behind(indexes: range) -> str:
        headings = (
            (around[n].apart if n else "") + ("" if n in sources else around[n].above)
            for n in indexes
        )
        return "".join(each.rstrip("\n") + "\n\n" for each in headings if "#" in each)

    parts = [around[0].apart]
    passed = 0
    for index, (source, lines) in enumerate(written):
        gap = spacer
        if source is not None and source in staying:
            gap = around[source].apart if source else spacer
            if left := left_behind(range(passed, source)):
                gap = left + gap.lstrip("\n")
            passed = source + 1
        parts.append(gap if index or "#" in gap else "")
        own = _Around("", "") if source is None else around[source]
        parts += [own.above, lines, own.below]
    return "".join(parts) + left_behind(range(passed, len(around))).removesuffix("\n")


def _around(text: str, span: Span, start: int) -> list[_Around]:
    around: list[_Around] = []
    for entry in span.entries:
        line = line_start(text, entry.start)
        gap = text[start:line].splitlines(keepends=True)
        further_in = " " * (entry.start - line + 1)
        while around and gap and gap[0].startswith(further_in) and "#" in gap[0]:
            around[-1] = replace(around[-1], below=around[-1].below + gap.pop(0))
        apart = max((n + 1 for n, each in enumerate(gap) if not each.strip()), default=0)
        around.append(_Around("".join(gap[:apart]), "".join(gap[apart:])))
        start = line_end(text, entry.span.end)
    return around


@frozen
class _Gap:
    """What comes before an entry in brackets, or before the closing bracket."""

    comment: str = ""  # on the line of whatever is before it
    above: str = ""
    indent: str | None = None  # if a new line starts

    @staticmethod
    def of(text: str) -> "_Gap":
        _, *lines = text.split("\n")
        above = "".join(f"{each}\n" for each in lines[:-1] if each.strip() != ",")
        return _Gap(comment_in(text), above, lines[-1].replace(",", " ") if lines else None)


def joined_in_brackets(text: str, span: Span, written: Sequence[Written], after: str) -> str:
    """The span's new text, and then `after`, which is the rest of its last line."""
    edges = [span.inside, *(at for e in span.entries for at in (e.start, e.span.end)), span.end - 1]
    between = [text[start:end] for start, end in list(pairwise(edges))[::2]]
    opening, closing = text[span.start : span.inside], text[span.end - 1]
    if [source for source, _ in written] == list(range(len(span.entries))):
        body = "".join(gap + own for gap, (_, own) in zip(between, written, strict=False))
        return opening + body + between[-1] + closing + after
    if not any("\n" in each for each in between):
        padding = between[0] if written else ""
        return f"{opening}{padding}{', '.join(own for _, own in written)}{padding}{closing}{after}"
    gaps = [_Gap.of(each) for each in between]
    # In a list that closes on its last entry's line, the comment there is that entry's.
    shares_line = isinstance(span.value, list) and gaps[-1].indent is None
    if shares_line:
        gaps[-1], after = _Gap(after), ""
    comma = "," if between[-1].lstrip().startswith(",") and written else ""
    body, comment = _on_lines(gaps, written, comma)
    if shares_line:
        return opening + body + closing + comment
    above = _orphans(gaps, written, len(gaps)) + gaps[-1].above
    if comment or above or gaps[-1].indent is not None:
        body += f"{comment}\n{above}{_indent(gaps) if gaps[-1].indent is None else gaps[-1].indent}"
    return opening + body + closing + after


def _indent(gaps: Sequence[_Gap]) -> str:
    return next((each.indent for each in gaps[:-1] if each.indent), f"{gaps[-1].indent or ''}  ")


def _orphans(gaps: Sequence[_Gap], written: Sequence[Written], before: int) -> str:
    """The comments above the run of deleted entries that ends just before that index."""
    kept = {source for source, _ in written}
    last = min(before, len(gaps) - 1)
    first = max((n + 1 for n in range(last) if n in kept), default=0)
    return "".join(gaps[n].above for n in range(first, last))


def _on_lines(gaps: Sequence[_Gap], written: Sequence[Written], last_comma: str) -> tuple[str, str]:
    """The entries up to the end of the last, and the comment that is due on its line."""
    indent = _indent(gaps)
    one_a_line = all(each.indent is not None for each in gaps[1:-1])
    body, comment = "", gaps[0].comment
    for index, (source, own) in enumerate(written):
        above = "" if source is None else _orphans(gaps, written, source) + gaps[source].above
        own_comment = "" if source is None else gaps[source + 1].comment
        if not index:
            breaks = gaps[0].indent is not None
        else:
            breaks = gaps[source].indent is not None if source else one_a_line
        if breaks or comment or above:
            body += f"{comment}\n{above}{indent}"
        elif index:
            body += " "
        body += own + ("," if index < len(written) - 1 else last_comma)
        comment = own_comment
    return body, comment
