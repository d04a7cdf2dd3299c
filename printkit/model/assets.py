"""Files that another file names."""

from dataclasses import dataclass

from printkit.model.problems import Place


@dataclass(frozen=True)
class Asset:
    """A picture or font that a file names. `name` is as typed, and relative to that file."""

    name: str
    place: Place


@dataclass(frozen=True)
class FontFamily:
    regular: Asset
    bold: Asset | None
