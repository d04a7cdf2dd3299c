"""What stands under a top-level key, as a text of its own: taken out and put back with comments."""

import re
from pathlib import Path
from textwrap import indent

from printkit.documents.edit.spans import line_start, root_span
from printkit.documents.nodes import Node
from printkit.documents.yaml_files import parse_yaml
from printkit.model.frozen import frozen
from printkit.model.names import fold, quoted
from printkit.model.problems import Log, Place, unusable

_INDENT = "  "


@frozen
class _Section:
    """The lines from a top-level key to the last one under it."""

    first: int
    end: int
    heading: str  # the key's line, with its comment but without any value
    value: str  # what there is of the value on that line


def _lines_of(text: str) -> list[str]:
    """The lines as YAML counts them, each with its ending."""
    return re.split("(?<=[\n\x85\u2028\u2029])", text)


def read_section(key: str, text: str, path: Path, log: Log) -> Node:
    """The value that the text would give the key. Its lines are those of the text."""
    if all(map(_says_nothing, _lines_of(text))):
        return Node("", Place(str(path), 1))
    with log.stage():
        node = parse_yaml(text, path, log)
    for number, line in enumerate(_lines_of(text), start=1):
        # These mean something only at the top of a file, which the text will not be.
        if found := re.match(rf"(---|\.\.\.|{key}:)(?!\S)|%", line):
            fault = f"{quoted(found[0])} doesn't belong here."
            remedy = f"Delete it, and leave just the {key}."
            raise unusable("syntax", fault, remedy, Place(str(path), number))
    return node


def section_of(text: str, key: str) -> str | None:
    """What stands under the key in a file that parses, or None if it has no lines of its own."""
    found = _section(text, key)
    if found is None:
        return None
    lines = _lines_of(text)[found.first + 1 : found.end]
    said = [line for line in lines if not _says_nothing(line)] or filter(str.strip, lines)
    margin = min(map(_margin, said), default=0)
    under = "".join(line[min(margin, _margin(line)) :] for line in lines)
    return f"{found.value}\n{under}".strip("\n")


def with_section(text: str, key: str, section: str) -> str:
    """The file's text with that under the key. A blank section takes the key away."""
    if (section_of(text, key) or "") == section.strip("\n"):
        return text
    text = text if text.endswith("\n") else f"{text}\n"
    lines = _lines_of(text)
    end = _end_of_document(lines)
    found = _section(text, key) or _Section(end, end, f"{key}:", "")
    new = f"{found.heading}\n" + indent(section.strip("\n"), _INDENT) + "\n"
    return "".join([*lines[: found.first], new if section.strip() else "", *lines[found.end :]])


def _section(text: str, key: str) -> _Section | None:
    root = root_span(text.removesuffix("\n") + "\n")
    if not root or root.form != "lines" or line_start(text, root.start) != root.start:
        return None
    lines = _lines_of(text)
    firsts = [len(_lines_of(text[: entry.start])) - 1 for entry in root.entries]
    ends = [*firsts[1:], _end_of_document(lines)]
    for entry, first, end in zip(root.entries, firsts, ends, strict=True):
        if not entry.key or fold(str(entry.key.value)) != key:
            continue
        # Comments at the margin are about whatever comes next.
        while end > first + 1 and (not lines[end - 1].strip() or lines[end - 1].startswith("#")):
            end -= 1
        heading, _, rest = lines[first].partition(":")
        if _says_nothing(rest):
            return _Section(first, end, lines[first].rstrip(), "")
        return _Section(first, end, f"{heading}:", rest.strip())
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
