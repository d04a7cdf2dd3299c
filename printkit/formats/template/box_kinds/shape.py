"""A box that is a plain shape."""

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, Key, Kind, common, offered
from printkit.formats.template.box_kinds import LINE, POINTS, RADIUS, STROKE, BoxKind, ColumnKey
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.model.problems import BadValue, Log, Phrase, unusable

_SHAPES = values.one_of(["rectangle", "ellipse", "polygon", "line"])
_FEWEST_POINTS = {"polygon": 3, "line": 2}


@frozen
class ShapeContent:
    shape: str
    fill: tuple[str, ...]  # no colour, one, or the top and the bottom of a gradient
    stroke: str
    line: float
    radius: float
    points: tuple[Pair, ...]


def _read(fields: Fields) -> ShapeContent:
    needed = _FEWEST_POINTS.get(fields["shape"], 0)
    if len(fields["points"]) < needed:
        fault = f"A {fields['shape']} needs at least {needed} points."
        remedy = (Phrase("add-points", "Add points: [[x, y], [x, y], …]."),)
        raise unusable("bad-box", fault, remedy, fields.place)
    return ShapeContent(
        shape=fields["shape"],
        fill=fields["fill"],
        stroke=fields["stroke"],
        line=fields["line"],
        radius=fields["radius"],
        points=fields["points"],
    )


def _read_fill(node: Node, log: Log) -> tuple[str, ...]:
    colours = node.as_list
    if not 1 <= len(colours) <= 2:
        raise BadValue("A fill is one colour or two.", "Write two as [top, bottom].")
    return tuple(values.text_of(colour) for colour in colours)


_FILL = Kind(_read_fill, {"type": ["string", "array"]}, control="fill")

KIND = BoxKind(
    naming_key=Key(offered(_SHAPES, "shape"), "A shape to draw.", ""),
    keys={
        "fill": ColumnKey(
            _FILL, "A shape's colour, or two to fade from top to bottom.", (), is_common=True
        ),
        "stroke": common(STROKE),
        "line": common(LINE),
        "radius": common(RADIUS),
        "points": Key(
            POINTS,
            "The corners of a polygon or line, from the card's top left.",
            (),
            is_common=True,
        ),
    },
    read=_read,
)
