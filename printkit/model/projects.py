"""A project: the parts of a whole game, each a source with settings of its own."""

from collections.abc import Mapping
from dataclasses import field
from typing import ClassVar, Literal

from printkit.model.frozen import frozen
from printkit.model.problems import NOWHERE, Place, Problem
from printkit.model.settings import Given

PROJECT_FILE = "project.yaml"  # what makes a folder a project


@frozen(eq=False)
class ProjectPart:
    file: str  # a built-in's name, or a path from the project's folder
    settings: Given = field(default_factory=dict)  # just those that are written
    copies: int = 1
    place: Place = NOWHERE
    name: str = ""  # its title, if not its source's own
    places: Mapping[str, Place] = field(default_factory=dict)  # of its settings
    index: int = 0  # in the project's list

    def values_of(self, name: str) -> tuple[str, ...]:
        """What it gives for a setting that may be repeated, such as `sheet` or `only`."""
        values = self.settings.get(name)
        return values if isinstance(values, tuple) else ()


@frozen(eq=False)
class Project:
    kind: ClassVar[Literal["project"]] = "project"

    name: str
    version: str
    credit: str
    settings: Given  # just those that are written
    parts: tuple[ProjectPart, ...]
    place: Place
    places: Mapping[str, Place] = field(default_factory=dict)  # of its settings
    # Keys that were misspelt and left out. They are reported with the faults of the parts.
    faults: tuple[Problem, ...] = ()
    refused: frozenset[str] = frozenset()  # settings, its own or a part's, with a faulty value


def part_title(name: str) -> str:
    """What a part with no title of its own is called, given the name of its tab or file."""
    return name[:1].upper() + name[1:]
