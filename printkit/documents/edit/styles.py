"""New YAML in the manual's style: a line for each record, and short lists in brackets."""

import re
import sys
from typing import Any

import yaml
from yaml import ScalarNode
from yaml.resolver import Resolver

from printkit.documents.edit.data import as_read, retyped
from printkit.model.frozen import frozen

_WIDTH = 100
_LONGEST_ROW = 9  # entries of a list in brackets
_SENTENCE = 40  # letters, from which a value may earn its record several lines
_PLAIN = re.compile(r"(?!\.\.\.)([\w$(./+]|[^\x00-\x7f])(?!.*(: | #)).*(?<![ :])")
_NUMBER_ELSEWHERE = re.compile(r"[-+]?(0o[0-7]+|[0-9._]*[0-9][0-9._]*([eE][-+]?[0-9]+)?)")
_ESCAPES = {"\n": r"\n", "\t": r"\t", '"': r"\"", "\\": r"\\"}
_RESOLVER: Any = Resolver()


def inline(value: Any, in_brackets: bool = False) -> str:
    """The value on one line."""
    if isinstance(value, dict):
        pairs = (f"{key_text(key, True)}: {inline(each, True)}" for key, each in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(inline(each, True) for each in value)}]"
    text: str = as_read(value)
    if isinstance(value, int | float) or _is_plain(text, in_brackets):
        return text
    return in_quotes(text)


def in_quotes(text: str) -> str:
    return f'"{"".join(map(_escaped, text))}"'


def key_text(key: str, in_brackets: bool = False) -> str:
    return inline(retyped(key), in_brackets)


def _is_plain(text: str, in_brackets: bool) -> bool:
    """Text that another program would take for a number, a flag or a date gets quotes too."""
    if not text.isprintable() or not _PLAIN.fullmatch(text) or _NUMBER_ELSEWHERE.fullmatch(text):
        return False
    if in_brackets and re.search(r"[][{},:?]", text):
        return False
    return bool(_RESOLVER.resolve(ScalarNode, text, (True, False)) == Resolver.DEFAULT_SCALAR_TAG)


def _escaped(letter: str) -> str:
    if letter in _ESCAPES or letter.isprintable():
        return _ESCAPES.get(letter, letter)
    return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"


@frozen
class Style:
    list_indent: int = 2  # how far a list's dashes stand in from its key
    # Text of several lines goes under a |, unless a comment below would become part of it.
    bars: bool = True

    def lines(self, value: Any, column: int = 0) -> str:
        """A mapping or a list, with a line or more for each entry."""
        if isinstance(value, dict):
            return "".join(self.entry(key_text(k) + ":", v, column) for k, v in value.items())
        # The records of one list look alike.
        spread = any(isinstance(each, dict) and self.takes_lines(each) for each in value)
        return "".join(self.entry("-", each, column, spread=spread) for each in value)

    def entry(
        self, opening: str, value: Any, column: int, comment: str = "", spread: bool = False
    ) -> str:
        """`opening` is a dash, or a key and its colon. `spread` gives each key its own line."""
        start = " " * column + opening
        if not self.takes_lines(value) and not (spread and value and isinstance(value, dict)):
            return f"{start} {inline(value)}{comment}\n"
        if isinstance(value, str):
            rows = value.removesuffix("\n").split("\n")
            text = "".join(f"{' ' * (column + 2) if row else ''}{row}\n" for row in rows)
            bar = "|" if value.endswith("\n") else "|-"
            return f"{start} {bar}{comment}\n{text}"
        if opening == "-":
            first, _, rest = self.lines(value, column + 2).partition("\n")
            return f"{start} {first.lstrip(' ')}{comment}\n{rest}"
        indent = 2 if isinstance(value, dict) else self.list_indent
        return f"{start}{comment}\n{self.lines(value, column + indent)}"

    def takes_lines(self, value: Any) -> bool:
        if isinstance(value, str):
            return self.bars and _suits_a_bar(value)
        if not isinstance(value, dict | list):
            return False
        entries = list(value.values() if isinstance(value, dict) else value)
        if isinstance(value, list) and len(value) > _LONGEST_ROW:
            return True
        texts = [each for each in entries if isinstance(each, str)]
        return (
            any(map(_has_records, entries))
            or any(map(self.takes_lines, texts))
            or (any(len(each) > _SENTENCE for each in texts) and len(inline(value)) > _WIDTH)
        )


def _has_records(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(map(_has_records, value)))


def _suits_a_bar(text: str) -> bool:
    rows = text.removesuffix("\n").split("\n")
    if "\n" not in text or not rows[0][:1].strip() or not rows[-1]:
        return False
    return all(row.isprintable() and not row.endswith(" ") for row in rows)


def scalar(text: str) -> str:
    """Users' text as a key or a value, for YAML that is written by hand. It is safe in braces."""
    style = None if text.isprintable() else '"'
    listed = yaml.safe_dump(
        [text], default_flow_style=True, default_style=style, allow_unicode=True, width=sys.maxsize
    )
    return listed.strip()[1:-1]
