"""A block of code as rows. Where spaces line things up, as in a diagram, they stay lined up."""

import re
from collections.abc import Iterator
from dataclasses import replace

from printkit.art.booklets.rows import Row
from printkit.art.booklets.typesetting import Measure, Type, Typesetter
from printkit.model.booklets import Code, Paragraph
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.markup import Span
from printkit.scene.items import Group, Item

_PITCH = 0.55  # in ems: the width of a sign, as a typewriter would have it
_LINED_UP = re.compile(r"\S  +\S|[|\\_─-╿] |[-_=─]{3}")
_WORD_OR_SIGN = re.compile(r"[^\W_]+(?:['’.,:][^\W_]*)*|\S")


def code_width(code: Code, kind: Type) -> float:
    """The width in mm of its longest line, if its lines mustn't wrap. Otherwise 0."""
    is_lined_up = any(map(_LINED_UP.search, code.lines))
    return max(map(len, code.lines)) * _PITCH * kind.em if is_lined_up else 0


def code_rows(code: Code, setter: Typesetter, kind: Type, measure: Measure) -> Iterator[Row]:
    if width := code_width(code, kind):
        points = min(kind.points, kind.points * measure.width / width)
        kind = replace(kind, points=max(SMALLEST_TYPE, points))
    pitch = _PITCH * kind.em
    for line in code.lines:
        if not line.strip():
            yield Row(kind.line_height)
        elif width and len(line) * pitch <= measure.width + 1e-6:
            items = _on_a_grid(line, code, setter, kind, measure.x)
            yield Row(kind.line_height, tuple(items))
        else:
            indent = min((len(line) - len(line.lstrip())) * pitch, measure.width / 3)
            text = Paragraph((Span(line.strip()),), code.place)
            yield from setter.rows(text, kind, measure.inset(indent))


def _on_a_grid(line: str, code: Code, setter: Typesetter, kind: Type, x: float) -> Iterator[Item]:
    """Each word in the place of its letters, and narrowed if it would take more room."""
    pitch = _PITCH * kind.em
    for found in _WORD_OR_SIGN.finditer(line):
        text = Paragraph((Span(found[0]),), code.place)
        width, room = setter.passage(text, kind).width(kind.points), len(found[0]) * pitch
        left = x + found.start() * pitch
        if len(found[0]) == 1:
            left += max(0, room - width) / 2
        scale = room / max(width, room)
        for row in setter.rows(text, kind, Measure(0, width + 1e-3)):
            yield Group(row.items, (scale, 0, 0, 1, left, 0))
