"""A game file's moves and checks as text of their own, taken out and put back with its comments."""

import re
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent

import yaml

from printkit.documents.nodes import Node
from printkit.documents.yaml_files import LOADER, parse_yaml
from printkit.model.names import fold, quoted
from printkit.model.problems import Log, Place, unusable

SECTIONS = ("moves", "checks")
_INDENT = "  "


@dataclass(frozen=True)
class _Span:
    """The lines from a top-level key to the last one under it."""

    first: int
    end: int
    heading: str  # the key's line, with its comment but without any value
    value: str  # what there is of the value on that line


def lines_of(text: str) -> list[str]:
    """The lines as YAML counts them, each with its ending."""
    return re.split("(?<=[\n\x85\u2028\u2029])", text)


def read_section(key: str, text: str, path: Path, log: Log) -> Node:
    """The value that the text would give the key. Its lines are those of the text."""
    if all(map(_says_nothing, lines_of(text))):
        return Node("", Place(str(path), 1))
    with log.stage():
        node = parse_yaml(text, path, log)
    for number, line in enumerate(lines_of(text), start=1):
        # These mean something only at the top of a file, which the text will not be.
        if found := re.match(rf"(---|\.\.\.|{key}:)(?!\S)|%", line):
            fault = f"{quoted(found[0])} doesn't belong here."
            remedy = f"Delete it, and leave just the {key}."
            raise unusable("syntax", fault, remedy, Place(str(path), number))
    return node


def section_of(text: str, key: str) -> str | None:
    """What stands under the key in a file that parses, or None if it has no lines of its own."""
    span = _span(text, key)
    if span is None:
        return None
    lines = lines_of(text)[span.first + 1 : span.end]
    said = [line for line in lines if not _says_nothing(line)] or filter(str.strip, lines)
    margin = min(map(_margin, said), default=0)
    under = "".join(line[min(margin, _margin(line)) :] for line in lines)
    return f"{span.value}\n{under}".strip("\n")


def with_section(text: str, key: str, section: str) -> str:
    """The file's text with that under the key. A blank section takes the key away."""
    if (section_of(text, key) or "") == section.strip("\n"):
        return text
    text = text if text.endswith("\n") else f"{text}\n"
    lines = lines_of(text)
    end = _end_of_document(lines)
    span = _span(text, key) or _Span(end, end, f"{key}:", "")
    new = f"{span.heading}\n" + indent(section.strip("\n"), _INDENT) + "\n"
    return "".join([*lines[: span.first], new if section.strip() else "", *lines[span.end :]])


def _span(text: str, key: str) -> _Span | None:
    root = yaml.compose(text, Loader=LOADER)
    if not isinstance(root, yaml.MappingNode) or root.flow_style or root.start_mark.column:
        return None
    lines = lines_of(text)
    keys = [name for name, _ in root.value]
    ends = [*(each.start_mark.line for each in keys[1:]), _end_of_document(lines)]
    for name, end in zip(keys, ends, strict=True):
        if fold(str(name.value)) != key:
            continue
        first = name.start_mark.line
        # Comments at the margin are about whatever comes next.
        while end > first + 1 and (not lines[end - 1].strip() or lines[end - 1].startswith("#")):
            end -= 1
        heading, _, rest = lines[first].partition(":")
        if _says_nothing(rest):
            return _Span(first, end, lines[first].rstrip(), "")
        return _Span(first, end, f"{heading}:", rest.strip())
    return None


def _end_of_document(lines: list[str]) -> int:
    """The number of the line that closes the document, or else the number of lines."""
    end = len(lines)
    for number in reversed(range(len(lines))):
        if re.match(r"(---|\.\.\.)\s*(#.*)?$", lines[number]):
            end = number
        elif not _says_nothing(lines[number]):
            break
    return end


def _says_nothing(line: str) -> bool:
    return line.strip()[:1] in ("", "#")


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
