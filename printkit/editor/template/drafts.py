"""The template on the page, read as far as it can be: a faulty box or key is only left out."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from printkit.documents.nodes import Node
from printkit.documents.yaml_files import read_yaml
from printkit.editor.project import Project
from printkit.editor.requests import Declined
from printkit.formats.plain import Plain
from printkit.formats.template.reading import BUILT_IN_TEMPLATES, Backs, read_template
from printkit.model.cards import Box, Template
from printkit.model.names import fold
from printkit.model.problems import Failure, Log, Place

SIDES = ("boxes", "back")


@dataclass(frozen=True)
class Spot(Place):
    """A place in a draft, which has no lines: the keys and indexes that lead to it."""

    way: tuple[str | int, ...] = ()


@dataclass(frozen=True)
class Draft:
    path: Path
    keys: Plain
    template: Template
    # For each side, the boxes that come from another file, each with its keys as typed there.
    inherited: dict[str, list[tuple[Box, Plain]]]


def read_draft(project: Project, name: str, document: Node, log: Log) -> Draft:
    path = project.folder / (name or "Untitled.yaml")
    if "\0" in name or not project.access.allows(path):
        raise Declined("The editor opens only what is inside its folder.", status=403)
    node = _spotted(document, Spot(str(path)))
    if not isinstance(node.value, dict):
        raise Declined("This is not a template.")
    try:
        template = read_template(node, path, project.access, log)
    except Failure as failure:
        # Only the template that it is like can fail it as a whole.
        log.add(*failure.problems)
        alone = {key: each for key, each in node.value.items() if key != "like"}
        alone.setdefault("boxes", Node([], node.place))
        template = read_template(Node(alone, node.place), path, project.access, log)
    fonts = {name: each for name, each in template.fonts.items() if each.regular}
    template = replace(template, fonts=fonts)
    back = template.back or Backs(project.access, log).default(template).boxes
    inherited = {"boxes": _inherited(project, template.boxes), "back": _inherited(project, back)}
    keys: Any = node.plain()
    return Draft(path.resolve(), keys, template, inherited)


def _spotted(node: Node, spot: Spot) -> Node:
    """The content as if read from a file, with its keys folded."""

    def inner(each: Node, step: str | int) -> Node:
        return _spotted(each, replace(spot, way=(*spot.way, step)))

    if isinstance(node.value, dict):
        keys = {fold(k): replace(inner(each, fold(k)), key=k) for k, each in node.value.items()}
        return Node(keys, spot)
    if isinstance(node.value, list):
        return Node([inner(each, index) for index, each in enumerate(node.value)], spot)
    return Node(node.value, spot)


def _inherited(project: Project, boxes: tuple[Box, ...]) -> list[tuple[Box, Plain]]:
    others = [box for box in boxes if not isinstance(box.place, Spot)]
    written: dict[Place, list[Any]] = {}
    for file in {box.place.file for box in others}:
        keys = read_yaml(Path(file or ""), project.access, Log()).value
        for side in (keys[each] for each in SIDES if isinstance(keys, dict) and each in keys):
            for entry in side.value if isinstance(side.value, list) else ():
                written.setdefault(entry.place, []).append(entry.plain())
    # Boxes that share a line come in their order.
    return [(box, written[box.place].pop(0)) for box in others if written.get(box.place)]


def template_name(project: Project, file: str | Path) -> str:
    """A built-in's name, or the path from the top of the project."""
    path = Path(file)
    return path.stem if path in BUILT_IN_TEMPLATES.values() else project.name_of(path)
