"""A template's YAML, written line by line for the sake of its comments."""

import re
from collections.abc import Iterable

from printkit.documents.edit.styles import scalar
from printkit.model.cards import Column

Value = str | float | bool | tuple["Value", ...] | None
_LINE = 100
_HUMP = re.compile(r"(?<=[a-z]{2})[A-Z](?:[a-z]+|[A-Z]*)")  # a later word of costDiamonds or maxHP


def cell(column: Column) -> str:
    """What stands for the column in a template."""
    return named(column.key)


def named(key: str) -> str:
    plain = re.fullmatch(r"[a-z]+( [a-z0-9]+)*", key)
    return f"${key.replace(' ', '_')}" if plain else f"${{{key}}}"


def cells(columns: Iterable[Column]) -> Value:
    """One column, or a list of them."""
    found = tuple(map(cell, columns))
    return found[0] if len(found) == 1 else found


def blank(column: Column | str) -> str:
    """The condition that the column's cell is blank."""
    return f"{_subject(column)} ="


def filled(column: Column | str) -> str:
    """The condition that it isn't, which a 0 or a "no" meets too."""
    return f"{_subject(column)} !="


def _subject(column: Column | str) -> str:
    key = column if isinstance(column, str) else column.key
    return key if re.fullmatch(r"[a-z][a-z0-9 ]*", key) else named(key)


def label(column: Column) -> str:
    """The column's heading in words, as a template must write it to print it."""
    heading = column.heading.lstrip("@").replace("_", " ")
    heading = _HUMP.sub(
        lambda word: f" {word[0].lower() if word[0].istitle() else word[0]}", heading
    )
    return " ".join(heading.split()).removesuffix(":").replace("$", "$$")


def entry(indent: int, **keys: Value) -> str:
    """A list's entry in braces, wrapped if it is long. A key whose value is None is left out."""
    lines = [" " * indent + "- {"]
    for pair in _pairs(keys):
        if not lines[-1].endswith("{") and len(lines[-1]) + len(pair) >= _LINE:
            lines[-1] = lines[-1].rstrip()
            lines.append(" " * (indent + 3))
        lines[-1] += f"{pair}, "
    return "\n".join(lines).removesuffix(", ") + "}"


def braced(keys: dict[str, Value]) -> str:
    return "{" + ", ".join(_pairs(keys)) + "}"


def _pairs(keys: dict[str, Value]) -> list[str]:
    # The key `if` can't be an argument's name, and is passed as `if_`.
    return [
        f"{scalar(key.removesuffix('_'))}: {written(value)}"
        for key, value in keys.items()
        if value is not None
    ]


def written(value: Value) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(written, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    return scalar(value) if isinstance(value, str) else f"{round(value or 0, 2):g}"
