"""The commands' settings as keyword arguments, for type checkers and editors.

Those can't read the declarations, so a test holds these to them. None leaves a setting out.
"""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, TypedDict

from printkit.model.maps import Map

File = str | PathLike[str]
Length = float | str  # in mm, or with a unit: "0.25in"
Size = str | tuple[float, float]  # "letter", "13x19in", or a width and height in mm
Several = str | Sequence[str]


class BuildSettings(TypedDict, total=False):
    paper: Size | None
    format: Several | None
    no_expansion: bool
    hex_size: Length | None
    bleed: Length | None
    margin: Length | None
    gap: Length | None
    ink_saver: bool
    only: str | int | Sequence[str | int] | None
    setup_only: bool
    changed: bool
    backs: str | None
    printer: File | None
    cut: Several | None
    cut_colour: str | None
    kerf: Length | None
    split: bool
    force: bool
    cutter: str | None
    mark_length: Length | None
    one_per_page: bool
    service: str | None
    product: str | None
    box: bool
    thickness: Length | None
    pieces: bool
    tabletop: str | None
    base_url: str | None
    separator: str | None
    encoding: str | None
    sheet: Several | None
    header: int | str | None
    column: Several | None
    hide: Several | None
    hidden_rows: str | None
    struck_rows: str | None
    lone_rows: str | None
    sum_rows: str | None
    kind: str | None
    template: File | None
    markup: str | None
    unknown_icons: str | None
    has_bleed: Length | None
    missing_pictures: str | None


class GenerateSettings(TypedDict, total=False):
    expansion: bool
    tileset: File | Mapping[str, Any] | Sequence[Mapping[str, Any]] | None
    tiles: int | None
    table: Size | None
    keep: File | Map | None
    rebalance: File | Map | None
    lock: Several | None
    with_tiles: Several | None
    without_tiles: Several | None
    spread: float | None
    resource_spread: float | None
    encoding: str | None
