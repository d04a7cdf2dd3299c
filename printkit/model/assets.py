"""Files that another file names."""

from dataclasses import dataclass

from printkit.model.problems import Place


@dataclass(frozen=True)
class Asset:
    """`name` is as typed, and relative to the file of `place`."""

    name: str
    place: Place


@dataclass(frozen=True)
class FontFamily:
    regular: Asset
    bold: Asset | None
