"""Reading a card template."""

from dataclasses import replace
from pathlib import Path

from printkit.files import values
from printkit.files.assets import ASSET_KEYS
from printkit.files.documents import read_document
from printkit.files.nodes import Node
from printkit.files.paths import built_in_or_path
from printkit.files.schema import Fields, Key, Kind, list_of, record
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.bundled import LAYOUTS
from printkit.model.cards import SMALLEST_TYPE, Box, Template, column_name
from printkit.model.lengths import Pair
from printkit.model.names import listing
from printkit.model.problems import BadValue, Failure, Log, Place, unusable

BOX_KINDS = ("text", "icon", "image", "shape", "drawing")
BUILT_IN_TEMPLATES = {file.stem: file for file in sorted((LAYOUTS / "templates").glob("*.yaml"))}


def _fill(node: Node, log: Log) -> tuple[str, ...]:
    colours = node.value if isinstance(node.value, list) else [node]
    if not 1 <= len(colours) <= 2:
        raise BadValue("A fill is one colour or two.", "Write two as [top, bottom].")
    return tuple(values.text_of(colour) for colour in colours)


_POINT = values.pair(values.length(-1000, 1000), "[x, y], such as [4, 10]")
_POINTS = list_of(_POINT, "point")
_COLUMN = values.scalar(lambda text: column_name(text.strip("${}")))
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
    "font": Key(values.TEXT, "The typeface: sans, sci-fi, fantasy or one under fonts.", "sans"),
    "bold": Key(values.FLAG, "Whether all of the text is bold.", False),
    "font_size": Key(_TYPE_SIZE, "The size of the text in points, if it fits.", 10.0),
    "min_size": Key(_TYPE_SIZE, "The smallest size that text may shrink to.", SMALLEST_TYPE),
    "align": Key(values.one_of(["left", "centre", "center", "right"]), "Text across.", "left"),
    "valign": Key(values.one_of(["top", "middle", "bottom"]), "Text up and down.", "top"),
    "fit": Key(values.one_of(["cover", "contain"]), "Crop an image, or show it whole.", "cover"),
    "style": Key(values.TEXT, "The style of a drawing that has several.", ""),
    "level": Key(values.TEXT, "The level of a drawing that grows.", ""),
}
_BOXES = list_of(record("box", BOX_KEYS), "boxes")
TEMPLATE_KEYS = {
    **values.header("template"),
    "size": Key(values.CARD_SIZE, "The card size that the boxes are measured on.", (63.0, 88.0)),
    "boxes": Key(_BOXES, "What to draw, each box over those before it."),
    "back": Key(_BOXES, "What to draw on the back of the card.", ()),
    "optional": Key(list_of(_COLUMN, "optional"), "Columns that a deck needn't have.", ()),
    "safe_zone": Key(values.length(0, 50), "How far text and icons keep from the cut.", 3.0),
    **ASSET_KEYS,
    "outline": Key(_POINTS, "The corners of the cut line, if it is not a rectangle.", ()),
    "folds": Key(list_of(values.pair(_POINT, "[[x, y], [x, y]]"), "folds"), "Fold lines.", ()),
}
TEMPLATE = record("template", TEMPLATE_KEYS)
_RENAMED = {*BOX_KINDS, "if", "size"}


def open_template(name: str, folder: Path, place: Place, access: Access, log: Log) -> Template:
    path = built_in_or_path(name, BUILT_IN_TEMPLATES, folder, place, access, log)
    return read_document(path, {"template": read_template}, access, log, place)


def read_template(node: Node, path: Path, access: Access, log: Log) -> Template:
    fields = TEMPLATE.read(node, log)
    sides = {
        side: tuple(log.each(lambda each: _box(each, fields["size"]), fields[side] or ()))
        for side in ("boxes", "back")
    }
    own = values.body(fields)
    own.update(sides)
    return Template(**own, place=fields.place_of("outline"))


class Backs:
    """A back is a template, whether it was given as one or as a picture."""

    def __init__(self, access: Access, log: Log) -> None:
        self._access = access
        self._log = log
        self._known: dict[tuple[str, str | None], Template] = {}

    def default(self, front: Template) -> Template:
        return replace(front, boxes=front.back) if front.back else self._plain()

    def named(self, asset: Asset) -> Template:
        if (key := (asset.name, asset.place.file)) not in self._known:
            try:
                self._known[key] = self._open(asset)
            except Failure as failure:
                # The plain back stands in, so that the rest of the deck still gets checked.
                self._log.add(*failure.problems)
                self._known[key] = self._plain()
        return self._known[key]

    def _open(self, asset: Asset) -> Template:
        folder = Path(asset.place.file or "").parent
        if Path(asset.name).suffix.lower() in ("", ".yaml", ".yml"):
            return open_template(asset.name, folder, asset.place, self._access, self._log)
        box = Node({"image": Node(asset.name.replace("$", "$$"), asset.place)}, asset.place)
        return read_template(
            Node({"boxes": Node([box], asset.place)}, asset.place), folder, self._access, self._log
        )

    def _plain(self) -> Template:
        path = BUILT_IN_TEMPLATES["plain-back"]
        return read_document(path, {"template": read_template}, self._access, self._log)


def _box(fields: Fields, card: Pair) -> Box:
    kinds = [kind for kind in BOX_KINDS if fields.given(kind)]
    if len(kinds) != 1:
        fault = f"This box has {listing(kinds) or 'nothing in it'}."
        raise unusable(
            "bad-box", fault, f"Give it one of {listing(BOX_KINDS, 'or')}.", fields.place
        )
    needed = {"polygon": 3, "line": 2}.get(fields["shape"], 0)
    if len(fields["points"]) < needed:
        fault = f"A {fields['shape']} needs at least {needed} points."
        raise unusable("bad-box", fault, "Add points: [[x, y], [x, y], …].", fields.place)
    return Box(
        kind=kinds[0],
        content=fields[kinds[0]],
        size=fields["size"] or card,
        only_if=fields["if"],
        place=fields.place,
        **{key: value for key, value in fields.items() if key not in _RENAMED},
    )
