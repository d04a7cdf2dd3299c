"""A box that shows one of the built-in drawings."""

from printkit.documents import values
from printkit.documents.schema import Fields
from printkit.formats.template.box_kinds import COLOUR, DRAWING, RADIUS, STYLE, BoxKind, ColumnKey
from printkit.model.frozen import frozen


@frozen
class DrawingContent:
    name: str
    colour: str
    style: str
    level: str
    radius: float


def _read(fields: Fields) -> DrawingContent:
    return DrawingContent(
        name=fields["drawing"],
        colour=fields["colour"],
        style=fields["style"],
        level=fields["level"],
        radius=fields["radius"],
    )


KIND = BoxKind(
    naming_key=ColumnKey(DRAWING, "The name of a built-in drawing.", ""),
    keys={
        "colour": COLOUR,
        "style": STYLE,
        "level": ColumnKey(values.TEXT, "The level of a drawing that grows.", ""),
        "radius": RADIUS,
    },
    read=_read,
)
