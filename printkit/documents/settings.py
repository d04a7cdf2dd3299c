"""Settings that come as plain values, from the editor or from Python, read like a file's keys."""

from collections.abc import Iterable
from typing import assert_never

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import REQUIRED, Key, Kind
from printkit.model.lengths import Pair
from printkit.model.problems import Log
from printkit.model.settings import (
    Choice,
    File,
    Flag,
    Length,
    Number,
    Setting,
    SettingKind,
    Size,
    Text,
    WholeNumber,
)


def setting_keys(settings: Iterable[Setting]) -> dict[str, Key]:
    keys = {}
    for setting in settings:
        kind = _value_kind(setting.kind)
        if setting.repeats:
            kind = _one_or_several(kind)
        keys[setting.name] = Key(kind, setting.help, REQUIRED if setting.required else None)
    return keys


def _value_kind(kind: SettingKind) -> Kind:
    match kind:
        case Flag():
            return values.FLAG
        case Choice():
            return values.one_of(kind.choices)
        case WholeNumber():
            return values.COUNT
        case Number():
            return values.decimal(kind.low, kind.high)
        case Length():
            return values.length(kind.low, kind.high)
        case Size():
            return _size(kind)
        case Text():
            return values.scalar(kind.parse)
        case File():
            return values.TEXT
        case _:
            assert_never(kind)


def _size(size: Size) -> Kind:
    """Text such as a4 or 13x19in, or a width and a height as a pair."""

    def read(node: Node, log: Log) -> Pair:
        return size.parse("x".join(map(values.text_of, node.as_list)))

    return Kind(read, {"type": ["string", "number", "array"], "examples": list(size.named)})


def _one_or_several(kind: Kind) -> Kind:
    def read(node: Node, log: Log) -> tuple[object, ...]:
        return tuple(kind.read(entry, log) for entry in node.as_list)

    return Kind(read, {"anyOf": [kind.schema, {"type": "array", "items": kind.schema}]})
