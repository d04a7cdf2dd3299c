"""The body of an auto card: one stack, whose parts share its room on each card."""

import math

from printkit.formats.auto_layout.colouring import Colouring
from printkit.formats.auto_layout.measures import Measures
from printkit.formats.auto_layout.plan import Plan, is_flag, longest, title_font, usual_length
from printkit.formats.auto_layout.yaml_lines import Value, cell, cells, entry, label, named, written
from printkit.model.cards import SMALLEST_TYPE, Column
from printkit.model.lengths import Pair, Rect
from printkit.model.markup import escaped
from printkit.tables.heading_words import words_of

_INDENT = 6
_USUAL_SHAPE = 1.4
_TERRAIN_SHAPE = 1.15
_SHORT_TEXT = 110  # in letters; such text is set larger
# Headings that say only that a column is the card's text, and so would add nothing as a label.
_PLAIN_HEADINGS = {"text", "texte", "texto", "rules", "rule", "description", "desc", "body"}
_PLAIN_HEADINGS |= {"main", "card", "beschreibung", "descripción", "contenu", "content", "subtext"}
# Columns such as "Line 1" and "Line 2", or "First paragraph", are parts of one text.
_LINES = {"line", "ligne", "zeile", "linea", "word", "mot", "wort", "palabra", "paragraph"}
_ORDINALS = {"first", "second", "third", "fourth"}
_DISPLAY_SIZES = (3, 72), (24, 26), (90, 19), (math.inf, 15)  # for up to so many letters
_GREY = "#4d515a"


def body(
    plan: Plan,
    card: Measures,
    room: Pair,
    colours: Colouring,
    banded: Column | None,
    picture_shape: float | None,
) -> list[str]:
    """The stack's parts. `banded` is the column that the band prints."""
    lines = []
    if types := [column for column in plan.types if column is not banded]:
        lines.append(
            entry(
                _INDENT,
                text=tuple(map(_type, types)) if types[1:] else _type(types[0]),
                pin="top",
                bold=True,
                font_size=card.type_size(8.5),
                colour=f"deep {colours.colour}",
                align="centre",
                rule="beside",
            )
        )
    if plan.title and plan.title is not banded:
        lines.append(_title(plan.title, plan, card))
    if plan.images:
        height = max(1, round(min(room[0] / (picture_shape or _USUAL_SHAPE), room[1]), 1))
        lines.append(entry(_INDENT, image=cells(plan.images), pin="top", height=height))
    if plan.art and plan.art.kind == "look":
        height = max(1, round(min(room[0] / _TERRAIN_SHAPE, room[1]), 1))
        look = named(plan.art.cell)
        lines.append(entry(_INDENT, drawing="terrain", style=look, pin="top", height=height))
    has_icon = plan.art and plan.art.kind == "icon"
    if not has_icon and not _is_all_words(plan) and (plan.title or plan.body != plan.stats):
        lines.append("      # This fills any room that is left on a card with no picture.")
        lines.append(entry(_INDENT, drawing="medallion", style=colours.mark))
    lines += _words(plan, card)
    if plan.stats:
        lines += _stats(plan, card)
    if plan.footers:
        lines.append(
            entry(
                _INDENT,
                text=cells(plan.footers),
                pin="bottom",
                font_size=SMALLEST_TYPE,
                colour=_GREY,
                align="centre",
            )
        )
    return lines


def stack(rect: Rect, colour: str, parts: list[str], unless: Value = None) -> list[str]:
    """The box that holds the parts."""
    return [
        "  # These parts stand one below another, close up over blank cells, and shrink to fit.",
        f"  - at: {written(rect[:2])}",
        f"    size: {written(rect[2:])}",
        f"    colour: {written(colour)}",
        *([f"    unless: {written(unless)}"] if unless else []),
        "    stack:",
        *parts,
    ]


def _is_all_words(plan: Plan) -> bool:
    """Whether a card is one word or sentence to be read out, as in a party game."""
    if plan.title:
        return not plan.body
    return len(plan.words) == 1 and not (plan.images or plan.art) and len(plan.stats) <= 2


def is_cryptic(column: Column) -> bool:
    """Whether it holds numbers or letters, which say nothing without their heading."""
    return 0 < longest(column) <= 2


def _type(column: Column) -> str:
    return f"{escaped(label(column))} {cell(column)}" if is_cryptic(column) else cell(column)


def _title(title: Column, plan: Plan, card: Measures) -> str:
    alone = not plan.body
    size = _display_size(title, card) if alone else 12
    return entry(
        _INDENT,
        text=cell(title),
        pin=None if alone else "top",
        font=title_font(title),
        bold=True,
        font_size=card.type_size(size),
        align="centre",
    )


def _display_size(column: Column, card: Measures) -> float:
    """For what has a card to itself. Unlike other type, it shrinks in step with a small card."""
    length = usual_length([column])
    size = next(size for most, size in _DISPLAY_SIZES if length <= most)
    return size * min(1, card.scale**0.5)


def _text_size(plan: Plan) -> float:
    length = usual_length(plan.words)
    if not plan.title and not plan.images and len(plan.texts) <= 2 and length <= 2 * _SHORT_TEXT:
        return 13
    if plan.images or plan.art or length > 2 * _SHORT_TEXT:
        return 10
    return 13 if length <= _SHORT_TEXT / 2 else 12 if length <= _SHORT_TEXT else 11


def _words(plan: Plan, card: Measures) -> list[str]:
    if _is_all_words(plan):
        return [
            entry(
                _INDENT,
                text=cell(column),
                label=label(column) if column in plan.phrases else None,
                bold=(column not in plan.flavours and usual_length([column]) <= 160) or None,
                italic=column in plan.flavours or None,
                font_size=card.type_size(_display_size(column, card)),
                align="centre",
            )
            for column in plan.words
        ]
    size = _text_size(plan)
    lines = [
        entry(
            _INDENT,
            text=cell(column),
            label=label(column) if _needs_label(column, plan) else None,
            run_in=column in plan.phrases or None,
            font_size=card.type_size(size),
        )
        for column in (*plan.texts, *plan.phrases)
    ]
    return lines + [
        entry(
            _INDENT,
            text=cell(column),
            font="fantasy",
            italic=True,
            font_size=card.type_size(size - 0.5),
            colour=_GREY,
            align="centre",
            rule="above",
        )
        for column in plan.flavours
    ]


def _needs_label(column: Column, plan: Plan) -> bool:
    words = set(words_of(column.heading))
    is_numbered = column.key[-1:].isdigit() or words & _ORDINALS
    if is_numbered and words & _LINES and words <= _LINES | _ORDINALS:
        return False
    if column in plan.phrases:
        return True
    return len(plan.texts) > 1 and not set(label(column).lower().split()) <= _PLAIN_HEADINGS


def _stats(plan: Plan, card: Measures) -> list[str]:
    alone = plan.body == plan.stats
    size: float = 17 if alone else 13
    if alone and not plan.title and len(plan.stats) <= 2:
        size = 60 / len(plan.stats)
    lines = [
        f"      - pin: {'bottom' if plan.title or not alone else 'middle'}",
        "        bold: true",
        f"        font_size: {written(card.type_size(size))}",
        "        stats:",
    ]
    for column in sorted(plan.stats, key=is_flag):
        flag = is_flag(column) or None
        lines.append(
            entry(_INDENT + 4, value=cell(column), label=label(column), flag=flag, cross=flag)
        )
    return lines
