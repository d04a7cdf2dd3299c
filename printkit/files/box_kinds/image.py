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


def _read(fields: Fields) -> ImageContent:
    return ImageContent(
        file=fields["image"], cropped=fields["fit"] == "cover", radius=fields["radius"]
    )


KIND = BoxKind(
    naming_key=ColumnKey(values.TEXT, "A picture file to show.", ""),
    keys={
        "fit": Key(_FITS, "Crop an image, or show it whole.", "cover"),
        "radius": RADIUS,
    },
    read=_read,
)
