"""The template on the page, read as far as it goes, and a sample card to show it on."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.documents.draft import placed, read_draft
from printkit.documents.nodes import Node
from printkit.documents.yaml_files import read_yaml
from printkit.editor.files.paths import draft_path
from printkit.editor.requests import Declined
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.formats.template.reading import Backs, read_template
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.cards import DECK_COLUMN, Box, Template, columns_in
from printkit.model.frozen import frozen
from printkit.model.problems import Failure, Log, Place

SIDES = ("boxes", "back")


_ROOM_FOR_A_WORD = 12  # mm
_PROSE = "When you play this card, draw two more and keep **one** of them."
_BY_COLUMN = {
    DECK_COLUMN: "My deck",
    "name": "Card name",
    "text": _PROSE,
    "effect": _PROSE,
    "flavour": "Fortune favours the bold.",
    "cost": "3",
    "strength": "2",
    "value": "5",
    "number": "1",
    "total": "54",
}
# Under these keys, a word that was made up would be a fault.
_BY_KEY = {
    **dict.fromkeys(("colour", "color", "fill", "stroke"), "#2f6f8f"),
    **dict.fromkeys(("image", "drawing", "style", "level"), ""),
    "icon": "star",
    "repeat": "3",
}


@frozen
class TemplateDraft:
    path: Path
    keys: Plain
    template: Template
    # For each side, the boxes that come from another file, each with its keys as typed there.
    inherited: dict[str, list[tuple[Box, Plain]]]


def read_template_draft(workspace: Workspace, name: str, document: Node, log: Log) -> TemplateDraft:
    path = draft_path(workspace, name)
    node = placed(document, path)
    if not isinstance(node.value, dict):
        raise Declined("This is not a template.")
    # The reader skips a faulty box or key. Only the template that this is like can fail it whole.
    draft = read_draft(
        node,
        lambda keys, own_log: read_template(keys, path, workspace.access, own_log),
        to_leave_out=lambda errors: [("like",)],
    )
    log.add(*draft.problems)
    if (template := draft.content) is None:
        raise Failure(draft.problems)
    fonts = {name: each for name, each in template.fonts.items() if each.regular}
    template = replace(template, fonts=fonts)
    back = template.back or Backs(workspace.access, log).default(template).boxes
    inherited = {
        "boxes": _inherited(workspace, template.boxes),
        "back": _inherited(workspace, back),
    }
    keys: Any = node.plain()
    return TemplateDraft(path.resolve(), keys, template, inherited)


def _inherited(workspace: Workspace, boxes: tuple[Box, ...]) -> list[tuple[Box, Plain]]:
    others = [box for box in boxes if not box.place.is_in_draft]
    written: dict[Place, list[Any]] = {}
    for file in {box.place.file for box in others}:
        keys = read_yaml(Path(file or ""), workspace.access, Log()).value
        for side in (keys[each] for each in SIDES if isinstance(keys, dict) and each in keys):
            for entry in side.value if isinstance(side.value, list) else ():
                written.setdefault(entry.place, []).append(entry.plain())
    # Boxes that share a line come in their order.
    return [(box, written[box.place].pop(0)) for box in others if written.get(box.place)]


def template_name(workspace: Workspace, file: str | Path) -> str:
    """A built-in's name, or the path from the top of the workspace."""
    path = Path(file)
    return path.stem if path in BUILT_IN_TEMPLATES.values() else workspace.name_of(path)


def sample_cells(draft: TemplateDraft, typed: Mapping[str, str]) -> dict[str, str]:
    """A cell for each column that the template names. Those that the user has typed win."""
    template = draft.template
    boxes = [draft.keys.get(side) for side in SIDES]
    boxes += (keys for side in draft.inherited.values() for _, keys in side)
    conditions = (each for box in (*template.boxes, *template.back) for each in box.conditions)
    cells = {"name": "", DECK_COLUMN: ""} | {each.column: "" for each in conditions}
    uses = list(_uses(boxes, ""))
    cells |= {column: _BY_COLUMN.get(column, "") for column in cells}
    cells |= {
        column: _BY_COLUMN.get(column, "1" if key == "value" else column.capitalize())
        for key, column in uses
    }
    narrow = (box for box in template.boxes if box.subject and box.size[0] < _ROOM_FOR_A_WORD)
    cells |= {box.subject: "1" for box in narrow if box.subject not in _BY_COLUMN}
    cells |= {column: _BY_KEY[key] for key, column in uses if key in _BY_KEY}
    cells |= dict.fromkeys(template.fillings.columns, "")
    cells |= {column: next(iter(table), "") for column, table in template.fillings.by.items()}
    return cells | {column: text for column, text in typed.items() if column in cells}


def _uses(value: object, key: str) -> Iterator[tuple[str, str]]:
    """Each column that is named, with the key that it stands under."""
    if isinstance(value, dict):
        for name, each in value.items():
            if name not in ("if", "unless"):
                yield from _uses(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from _uses(each, key)
    elif isinstance(value, str):
        yield from ((key, column) for column in columns_in(value))
