"""Names in a file that stand for something outside it: a picture, a font or built-in art."""

from typing import NamedTuple

from printkit.model.frozen import frozen
from printkit.model.problems import NOWHERE, Place


class Reference(NamedTuple):
    """A name with its place, so that whatever looks it up later can say where it is wrong."""

    name: str = ""
    place: Place = NOWHERE


@frozen
class Asset:
    """A picture or font that a file names. `name` is as typed, and relative to that file."""

    name: str
    place: Place


@frozen
class FontFamily:
    regular: Asset
    bold: Asset | None = None
    italic: Asset | None = None
    bold_italic: Asset | None = None
