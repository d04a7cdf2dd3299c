"""Reading a card template."""

from pathlib import Path

from printkit.files import values
from printkit.files.nodes import Node
from printkit.files.schema import Fields, Key, Kind, list_of, record
from printkit.model.cards import SMALLEST_TYPE, Box, Pair, Template
from printkit.model.lengths import BadValue
from printkit.model.names import fold, listing
from printkit.model.problems import Log

BOX_KINDS = ("text", "icon", "image", "shape", "drawing")


def _fill(node: Node, log: Log) -> tuple[str, ...]:
    colours = node.value if isinstance(node.value, list) else [node]
    if not 1 <= len(colours) <= 2:
        raise BadValue("A fill is one colour or two.", "Write two as [top, bottom].")
    return tuple(values.text_of(colour) for colour in colours)


_POINT = values.pair(values.length(-1000, 1000), "[x, y], such as [4, 10]")
_POINTS = list_of(_POINT, "point")
_COLUMN = values.scalar(lambda text: fold(text.strip("${}")))
_TYPE_SIZE = values.length(SMALLEST_TYPE, 300, "pt")
_SHAPES = values.one_of(["rectangle", "ellipse", "polygon", "line"])

BOX_KEYS = {
    "text": Key(values.TEXT, "Text to print; $name stands for a column.", ""),
    "icon": Key(values.TEXT, "The name of an icon to draw.", ""),
    "image": Key(values.TEXT, "A picture file to show.", ""),
    "shape": Key(_SHAPES, "A shape to draw.", ""),
    "drawing": Key(values.TEXT, "The name of a built-in drawing.", ""),
    "at": Key(_POINT, "The box's top left corner.", (0.0, 0.0)),
    "size": Key(
        values.pair(values.length(0.1, 1000), "[width, height]"),
        "The box's width and height; by default the card's.",
        None,
    ),
    "turn": Key(values.number(-360, 360), "Degrees clockwise about the box's centre.", 0),
    "if": Key(_COLUMN, "Show the box only where this column is filled in.", ""),
    "unless": Key(_COLUMN, "Show the box only where this column is blank.", ""),
    "fill": Key(Kind(_fill, {"type": ["string", "array"]}), "A shape's colour, or two.", ()),
    "stroke": Key(values.TEXT, "The colour of a shape's edge.", ""),
    "line": Key(values.length(0.05, 50), "The width of a shape's edge.", 0.3),
    "radius": Key(values.length(0, 500), "How far a box's corners are rounded.", 0.0),
    "points": Key(_POINTS, "The corners of a polygon or line, from the card's top left.", ()),
    "colour": Key(values.TEXT, "The colour of text, or a drawing's main colour.", ""),
    "font": Key(values.TEXT, "The typeface: sans, sci-fi or fantasy.", "sans"),
    "bold": Key(values.FLAG, "Whether all of the text is bold.", False),
    "font_size": Key(_TYPE_SIZE, "The size of the text in points, if it fits.", 10.0),
    "min_size": Key(_TYPE_SIZE, "The smallest size that text may shrink to.", SMALLEST_TYPE),
    "align": Key(values.one_of(["left", "centre", "center", "right"]), "Text across.", "left"),
    "valign": Key(values.one_of(["top", "middle", "bottom"]), "Text up and down.", "top"),
    "fit": Key(values.one_of(["cover", "contain"]), "Crop an image, or show it whole.", "cover"),
    "style": Key(values.TEXT, "The style of a drawing that has several.", ""),
    "level": Key(values.TEXT, "The level of a drawing that grows.", ""),
}
TEMPLATE_KEYS = {
    **values.header("template"),
    "size": Key(values.CARD_SIZE, "The card size that the boxes are measured on.", (63.0, 88.0)),
    "boxes": Key(list_of(record("box", BOX_KEYS), "boxes"), "What to draw, from back to front."),
    "outline": Key(_POINTS, "The corners of the cut line, if it is not a rectangle.", ()),
    "folds": Key(list_of(values.pair(_POINT, "[[x, y], [x, y]]"), "folds"), "Fold lines.", ()),
}
TEMPLATE = record("template", TEMPLATE_KEYS)
_RENAMED = {*BOX_KINDS, "if", "size"}


def read_template(node: Node, path: Path, log: Log) -> Template:
    fields = TEMPLATE.read(node, log)
    boxes = [_box(each, fields["size"], log) for each in fields["boxes"] or ()]
    return Template(
        fields["size"],
        tuple(box for box in boxes if box),
        fields["outline"],
        fields["folds"],
        fields.place_of("outline"),
    )


def _box(fields: Fields, card: Pair, log: Log) -> Box | None:
    kinds = [kind for kind in BOX_KINDS if fields.given(kind)]
    if len(kinds) != 1:
        fault = f"This box has {listing(kinds) or 'nothing in it'}."
        log.unusable("bad-box", fault, f"Give it one of {listing(BOX_KINDS, 'or')}.", fields.place)
        return None
    needed = {"polygon": 3, "line": 2}.get(fields["shape"], 0)
    if len(fields["points"]) < needed:
        fault = f"A {fields['shape']} needs at least {needed} points."
        log.unusable("bad-box", fault, "Add points: [[x, y], [x, y], …].", fields.place)
        return None
    return Box(
        kind=kinds[0],
        content=fields[kinds[0]],
        size=fields["size"] or card,
        only_if=fields["if"],
        place=fields.place,
        **{key: value for key, value in fields.items() if key not in _RENAMED},
    )
