"""A box that shows a picture file."""

from dataclasses import dataclass

from printkit.files import values
from printkit.files.box_kinds import RADIUS, BoxKind, ColumnKey
from printkit.files.schema import Fields, Key

_FITS = values.one_of(["cover", "contain"])


@dataclass(frozen=True)
class ImageContent:
    file: str
    cropped: bool  # to cover the box, rather than shown whole inside it
    radius: float
    has_bleed: float | None = None  # None where the box leaves it to the deck


def _read(fields: Fields) -> ImageContent:
    return ImageContent(
        file=fields["image"],
        cropped=fields["fit"] == "cover",
        radius=fields["radius"],
        has_bleed=fields["has_bleed"],
    )


KIND = BoxKind(
    naming_key=ColumnKey(values.TEXT, "A picture file to show.", ""),
    keys={
        "fit": Key(_FITS, "Crop an image, or show it whole.", "cover"),
        "has_bleed": Key(
            values.length(0, 20), "The bleed that the picture brings of its own.", None
        ),
        "radius": RADIUS,
    },
    read=_read,
)
