"""A box that shows a picture file."""

from printkit.documents import values
from printkit.documents.schema import Fields, Key, common
from printkit.formats.template.box_kinds import COLOUR, PICTURE_FILE, RADIUS, BoxKind, ColumnKey
from printkit.model.frozen import frozen

_FITS = values.one_of(["cover", "contain", "auto"])


@frozen
class ImageContent:
    file: str
    fit: str  # cover crops it to the box, contain shows it whole, and auto crops only a little
    radius: float
    has_bleed: float | None = None  # None where the box leaves it to the deck
    colour: str = ""  # for an SVG that is all black or all white


def _read(fields: Fields) -> ImageContent:
    return ImageContent(
        file=fields["image"],
        fit=fields["fit"],
        radius=fields["radius"],
        has_bleed=fields["has_bleed"],
        colour=fields["colour"],
    )


KIND = BoxKind(
    naming_key=ColumnKey(PICTURE_FILE, "A picture file to show.", "", label="Picture"),
    keys={
        "fit": Key(
            _FITS,
            "cover crops a picture, contain shows it whole, and auto crops only a little.",
            "cover",
            is_common=True,
        ),
        "has_bleed": Key(
            values.length(0, 20),
            "The bleed that the picture brings of its own.",
            None,
            label="Its own bleed",
        ),
        "radius": common(RADIUS),
        "colour": COLOUR,
    },
    read=_read,
)
