"""The outputs of a build: what each one is, and the list of them all.

The help needs every output, so their modules keep heavy imports inside their functions.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.model.frozen import frozen
from printkit.model.problems import Log, Mention

if TYPE_CHECKING:
    from printkit.build.folder.writing import Written
    from printkit.build.options import Options
    from printkit.build.outputs.rendering import Rendering
    from printkit.build.parts import Part
    from printkit.build.plan.kinds import Printable
    from printkit.sheets.sheet import Paper, Sheet

# The modules here that define OUTPUTS, in the order of the help.
_MODULES = ("pages", "print_shops", "box", "silhouette", "cricut", "cut_files", "online")
# The sections of the editor's form that outputs put their controls in.
FILES = "File types and boxes"
CUTTING = "Cutting machines"
SHOPS = "Print shops"
ONLINE = "Playing online"
# The settings that mean nothing unless pieces share sheets of paper.
FOR_SHEETS = (
    Mention("split"),
    Mention("straight_cuts"),
    Mention("backs", "fold"),
    Mention("cut"),
    Mention("cutter"),
    Mention("printer"),
)


@frozen
class OutputFile:
    name: str  # its path within the output folder
    data: bytes
    sheets: Sequence[Sheet] = ()  # what it shows


@frozen
class Output:
    # A choice that it adds, such as Mention("format", "svg"), or one of its own settings.
    chosen_by: Mention
    # Its files for one part. Without this, it only changes what the formats show.
    files: Callable[[Rendering], Iterable[OutputFile]] | None = None
    # Its files for all the parts that have chosen it, such as one table with everything on it.
    # It is told the output folder, for files that name one another by their paths.
    joint_files: Callable[[Sequence[Rendering], Path], Iterable[OutputFile]] | None = None
    # A dataclass that declares its own settings, which it gets back from `Options.own`.
    settings: type | None = None
    # Makes the pages from a source's pieces, in place of nesting them on paper.
    lay: Callable[[Printable, Log], list[Sheet]] | None = None
    # Picks the parts that it can use, and reports the others.
    takes: Callable[[Sequence[Part], Log], Sequence[Part]] | None = None
    # The lines that tell the user what it wrote, in place of one for each of its files.
    summary: Callable[[Sequence[Written]], list[str]] | None = None
    # The paper as its machine needs it: room, corners to keep clear, and marks. Of several ways,
    # the roomiest comes last, and a source gets the first that costs it no more sheets than that.
    papers: Callable[[Paper, Options], Sequence[Paper]] | None = None
    # Sheets of its own beside a source's, such as a box, which a cutter is to cut as well.
    extras: Callable[[Rendering], Iterable[Rendering]] | None = None
    # What can't go with this one choice of a setting, and why not.
    clashes: Mapping[Mention, str] = field(default_factory=dict, compare=False)
    # Whether its files hold their folder's path, and so would not work from a download.
    holds_paths: Callable[[Options], bool] = lambda options: False
    replaces_cuts: bool = False  # it writes the kinds of cut file asked for, in its own way
    replaces_formats: bool = False
    of_whole_source: bool = False  # its files don't depend on which pieces are printed


@cache
def registered() -> tuple[Output, ...]:
    modules = (import_module(f"{__name__}.{name}") for name in _MODULES)
    return tuple(output for module in modules for output in module.OUTPUTS)


def choices_of(setting: str) -> list[str]:
    """The values that outputs add to a setting such as `format`."""
    return [each.chosen_by.value for each in registered() if each.chosen_by.setting == setting]
