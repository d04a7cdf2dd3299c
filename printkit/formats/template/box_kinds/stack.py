"""A box whose parts stand one below another, and share its room card by card."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, Key, Kind, list_of, offered, record
from printkit.formats.template.box_kinds import (
    ACROSS,
    COLOUR,
    DRAWING,
    PICTURE_FILE,
    STYLE,
    BoxKind,
    ColumnKey,
    text,
)
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.direction import Align
from printkit.model.frozen import frozen
from printkit.model.names import listing
from printkit.model.problems import Log, unusable

# Each kind of part, with the keys that it commonly has.
PART_KINDS = {
    "text": ("label", "font", "font_size", "bold", "italic", "colour", "align", "pin"),
    "image": ("height", "pin"),
    "stats": ("font_size", "pin"),
    "drawing": ("style", "colour"),
}
PINS = ("top", "middle", "bottom")


@frozen
class Stat:
    value: str
    label: str
    icon: str
    flag: bool
    cross: bool


@frozen(eq=False)
class Part:
    texts: tuple[str, ...]
    images: tuple[str, ...]
    stats: tuple[Stat, ...]
    drawing: str
    pin: str
    label: str
    run_in: bool
    rule: str
    height: float | None
    colour: str
    style: str
    font: str
    bold: bool
    italic: bool
    font_size: float
    align: Align | None


@frozen
class StackContent:
    parts: tuple[Part, ...]  # from the top down
    colour: str


def _read_texts(node: Node, log: Log) -> tuple[str, ...]:
    return tuple(map(values.text_of, node.as_list))


_TEXTS = Kind(_read_texts, {"type": ["string", "number", "array"]})
_PICTURES = replace(_TEXTS, refers_to=PICTURE_FILE.refers_to, items=PICTURE_FILE)
STAT_KEYS = {
    "value": ColumnKey(values.TEXT, "What to print, such as $attack."),
    "label": ColumnKey(values.TEXT, "What it is called.", ""),
    "icon": Key(
        offered(values.TEXT, "icon", ["none"]),
        "An icon, or none; by default the one that the label suggests.",
        "",
    ),
    "flag": Key(
        values.FLAG,
        "Print a tick for the value, and nothing where it is false.",
        False,
        label="As a tick",
    ),
    "cross": Key(
        values.FLAG, "With flag, print a cross where it is false.", False, label="A cross for no"
    ),
}
PART_KEYS = {
    "text": Key(
        offered(_TEXTS, "prose"),
        "Text to print. A list is joined with dots, without its blanks.",
        (),
    ),
    "image": Key(
        _PICTURES, "A picture to show whole, or a list to show side by side.", (), label="Picture"
    ),
    "stats": Key(
        offered(list_of(record("stat", STAT_KEYS), "stats"), "stats"),
        "Short values, with labels.",
        (),
    ),
    "drawing": Key(DRAWING, "A drawing for the room left on a card with no picture.", ""),
    "pin": Key(values.one_of(PINS), "Where in the box the part stays.", "middle", label="Stays at"),
    "label": ColumnKey(values.TEXT, "A heading for text.", ""),
    "run_in": Key(
        values.FLAG,
        "Put the label on the first line of its text.",
        False,
        label="Label on the first line",
    ),
    "rule": Key(values.one_of(["above", "beside"]), "A thin line that sets text off.", ""),
    "height": Key(
        values.length(1, 1000),
        "The most height that a picture takes.",
        None,
        label="Greatest height",
    ),
    "colour": COLOUR,
    "style": STYLE,
    **{name: text.KIND.keys[name] for name in ("font", "bold", "italic")},
    "font_size": replace(text.KIND.keys["font_size"], kind=values.length(SMALLEST_TYPE, 300, "pt")),
    "align": Key(
        values.one_of(ACROSS),
        "Where text lies across the box. By default, short text is centred.",
        "",
        label="Across",
        blank="As usual",
    ),
}


def _part(fields: Fields) -> Part:
    kinds = [name for name in PART_KINDS if fields.given(name)]
    if len(kinds) != 1:
        fault = f"This part has {listing(kinds) or 'nothing in it'}."
        remedy = f"Give it one of {listing(PART_KINDS, 'or')}."
        raise unusable("bad-box", fault, remedy, fields.place)
    return Part(
        texts=fields["text"],
        images=fields["image"],
        stats=tuple(
            Stat(each.needed("value"), each["label"], each["icon"], each["flag"], each["cross"])
            for each in fields["stats"]
        ),
        drawing=fields["drawing"],
        pin=fields["pin"],
        label=fields["label"],
        run_in=fields["run_in"],
        rule=fields["rule"],
        height=fields["height"],
        colour=fields["colour"],
        style=fields["style"],
        font=fields["font"],
        bold=fields["bold"],
        italic=fields["italic"],
        font_size=fields["font_size"],
        align=ACROSS.get(fields["align"]),
    )


def _read(fields: Fields) -> StackContent:
    parts = sorted(fields["stack"], key=lambda part: PINS.index(part.pin))
    return StackContent(tuple(parts), fields["colour"])


def _inner_texts(fields: Fields) -> Iterator[str]:
    for part in fields["stack"]:
        yield from (*part.texts, *part.images, part.drawing, part.label, part.colour, part.style)
        for stat in part.stats:
            yield from (stat.value, stat.label, stat.icon)


_PART_FIELDS = record("part", PART_KEYS)
_PART = replace(_PART_FIELDS, read=lambda node, log: _part(_PART_FIELDS.read(node, log)))

KIND = BoxKind(
    naming_key=Key(
        offered(list_of(_PART, "stack"), "parts"),
        "Parts that share the box, one below another.",
        (),
        label="Parts",
    ),
    keys={"colour": COLOUR},
    read=_read,
    inner_texts=_inner_texts,
)
