"""A box that shows an icon."""

from dataclasses import dataclass

from printkit.files import values
from printkit.files.box_kinds import BoxKind, ColumnKey
from printkit.files.schema import Fields


@dataclass(frozen=True)
class IconContent:
    name: str


def _read(fields: Fields) -> IconContent:
    return IconContent(name=fields["icon"])


KIND = BoxKind(
    naming_key=ColumnKey(values.TEXT, "The name of an icon to draw.", ""),
    keys={},
    read=_read,
)
