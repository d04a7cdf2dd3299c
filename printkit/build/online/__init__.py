"""Pieces for a table on a screen: as pictures, and as a Tabletop Simulator save.

Here is what the two outputs share. The help needs it, so the heavy imports wait.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from printkit.build.outputs import FOR_SHEETS
from printkit.model.problems import Log, Mention

if TYPE_CHECKING:
    from printkit.build.options import Options
    from printkit.formats.sources import Content
    from printkit.sheets.sheet import Sheet

# The settings that mean nothing unless something is printed.
FOR_PAPER = (
    *FOR_SHEETS,
    *map(Mention, ("service", "one_per_page", "box", "gap", "setup_only", "changed")),
    Mention("format", "svg"),
)


def lay(content: Content, options: Options, log: Log) -> list[Sheet]:
    from printkit.build.online.sides import lay_sides

    return lay_sides(content, options, log)
