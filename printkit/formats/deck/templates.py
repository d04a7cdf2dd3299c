"""Opening the templates that a deck and its cards name, each once."""

import os
from dataclasses import replace
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.documents.paths import locate
from printkit.documents.yaml_files import parse_yaml
from printkit.formats.template.reading import open_template, read_template
from printkit.model.access import Access
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.cards import SHAPES, Template
from printkit.model.names import fold, listing, nearest, quoted
from printkit.model.problems import Log, Place

AUTO = "auto"


class TemplateFinder:
    def __init__(self, access: Access, log: Log, deck_folder: Path, shape: str = "") -> None:
        """A `shape` takes the place of the outline of each template that is opened."""
        self._shape = shape
        self._deck_folder = deck_folder
        self._access = access
        self._log = log
        self._opened: dict[tuple[str, Path], Template] = {}
        self._names: dict[tuple[str, Path], str | None] = {}

    def open(self, name: str, folder: Path, place: Place) -> Template:
        if (name, folder) not in self._opened:
            template = open_template(name, folder, place, self._access, self._log)
            if self._shape:
                template = replace(template, outline=SHAPES[self._shape], radius=0)
            self._opened[name, folder] = template
        return self._opened[name, folder]

    def in_full(self, name: str, folder: Path) -> str | None:
        """The template that a cell names, perhaps without its .yaml, or None if there is none."""
        if (name, folder) not in self._names:
            file = name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml"
            found = file if self._exists(file, folder) else None
            is_built_in = fold(name) in (AUTO, *BUILT_IN_TEMPLATES)
            self._names[name, folder] = fold(name) if is_built_in else found
        return self._names[name, folder]

    def find(self, name: str, folder: Path) -> tuple[str, Path] | None:
        """The template's full name and its folder, which is that one or else the deck's."""
        found = ((self.in_full(name, each), each) for each in (folder, self._deck_folder))
        return next(((full, each) for full, each in found if full), None)

    def hint(self, name: str, folder: Path) -> str:
        folders = dict.fromkeys(Path(os.path.normpath(f)) for f in (folder, self._deck_folder))
        files = (file for each in folders for file in each.glob("*.yaml"))
        own = (file.name for file in files if self._access.allows(file))
        meant = nearest(name, [AUTO, *BUILT_IN_TEMPLATES, *own], cutoff=0.75)
        if meant:
            return f"Did you mean {quoted(meant)}?"
        searched = listing((quoted(each.resolve().name) for each in folders), "or")
        return (
            f"It is no built-in, and not in the folder {searched}. Put it there, or give its path."
        )

    def of_text(self, text: str, place: Place) -> Template:
        """A template that is in no file. Its problems point at the table that it was made for."""
        path = Path(place.file or "")
        node = _placed(parse_yaml(text, path, self._log), place)
        return read_template(node, path, self._access, self._log)

    def _exists(self, name: str, folder: Path) -> bool:
        return self._access.finds(locate(name, folder, self._access))


def _placed(node: Node, place: Place) -> Node:
    value = node.value
    if isinstance(value, dict):
        value = {key: _placed(each, place) for key, each in value.items()}
    elif isinstance(value, list):
        value = [_placed(each, place) for each in value]
    return replace(node, value=value, place=place, key_place=None)
