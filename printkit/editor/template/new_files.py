"""New template files: a blank one, a built-in's copy, or a deck's automatic layout written out.

This also tells which decks use a template.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from printkit.documents import values
from printkit.documents.schema import Key
from printkit.editor.cards.drafts import DeckDraft
from printkit.editor.cards.verdict import sent_draft
from printkit.editor.files import as_typed
from printkit.editor.files.paths import as_yaml
from printkit.editor.project.membership import AS_PART, reading_in_project
from printkit.editor.requests import ANOTHER_NAME, Declined, PageRequest, Routes
from printkit.editor.template.decks import lenient_deck
from printkit.editor.workspace import YAML, Workspace
from printkit.formats.deck import DeckDetails
from printkit.formats.deck.starter import DECK_FILE, starter_deck
from printkit.formats.deck.templates import AUTO
from printkit.formats.plain import Plain
from printkit.formats.template.reading import Drafting
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.names import fold, numbered
from printkit.model.problems import Failure, Log
from printkit.tables.reading import AS_FOUND, Reading

_BLANK = f"""\
kind: template
format: {values.FORMAT}
size: 63x88mm
boxes:
  - {{shape: rectangle, fill: white}}
  - {{text: $name, at: [5, 5], size: [53, 9], bold: true, font_size: 15, align: centre}}
"""


def _free_name(folder: Path, stem: str, taken: Collection[str] = ()) -> str:
    """A file name that nothing in the folder has, in any letter case."""
    used = {fold(each) for each in (*taken, *(file.name for file in folder.iterdir()))}
    names = (f"{each}.yaml" for each in numbered(stem))
    return next(name for name in names if fold(name) not in used)


def _write(workspace: Workspace, folder: Path, texts: Mapping[str, str]) -> None:
    workspace.write({folder / name: text.encode() for name, text in texts.items()}, Log())


def new_template(workspace: Workspace, request: PageRequest) -> Plain:
    given = request.read(
        name=Key(values.TEXT, "The new file's name."),
        copy=Key(values.one_of(BUILT_IN_TEMPLATES), "The built-in to start from.", ""),
    )
    path = workspace.folder / as_yaml(given["name"])
    if not workspace.may_write(path):
        raise Declined("The editor saves only inside its folder.", ANOTHER_NAME, 403)
    text = BUILT_IN_TEMPLATES[given["copy"]].read_text("utf-8") if given["copy"] else _BLANK
    with workspace.saving:
        if workspace.access.finds(path):
            raise Declined(f"{path.name} is already there.", ANOTHER_NAME, 409)
        _write(workspace, path.parent, {path.name: text})
    return {"name": workspace.name_of(path)}


def _templates_of(
    workspace: Workspace, deck: Path, reading: Reading = AS_FOUND
) -> list[dict[str, str]]:
    """The user's own templates that the deck names, even broken ones, with the fronts first."""
    access = Drafting(workspace.folder, unsaved=workspace.access.unsaved)
    backs = set()
    with Log().carrying_on():
        read = lenient_deck(deck, access, Log(), reading)
        backs = {read.back, *(card.back for card in read.cards)}
    found = [
        {
            "name": workspace.name_of(path),
            "use": "back" if opened and backs.issuperset(opened) else "front",
        }
        for path, opened in access.opened.items()
        if path not in BUILT_IN_TEMPLATES.values()
    ]
    once = {each["name"]: each for each in found}
    return sorted(once.values(), key=lambda each: each["use"] == "back")


def _decks(workspace: Workspace) -> list[Path]:
    return [path for path in workspace.files() if workspace.kind_of(path) == "cards"]


def deck_using(workspace: Workspace, request: PageRequest) -> Plain:
    name = request.read(name=Key(values.TEXT, "The template's file."))["name"]
    # Deck files come first, since a spreadsheet is most often read through one.
    for deck in sorted(_decks(workspace), key=lambda path: path.suffix.lower() not in YAML):
        if any(each["name"] == name for each in _templates_of(workspace, deck)):
            return {"deck": workspace.name_of(deck)}
    return {"deck": ""}


def siblings(workspace: Workspace, request: PageRequest) -> Plain:
    given = request.read(deck=Key(values.TEXT, "The deck's file."), **AS_PART)
    deck, reading = workspace.find(given["deck"]), reading_in_project(workspace, given)
    return {"templates": _templates_of(workspace, deck, reading)}


def own_templates(workspace: Workspace, request: PageRequest) -> Plain:
    """Writes out the deck's look, if that is auto or a built-in. The deck's file is left alone.

    `changes` are the keys with which the deck then uses the files that were `written`.
    """
    draft, _ = sent_draft(workspace, request)
    texts = _templates_to_write(draft)
    if not texts:
        return {"changes": {}, "written": []}
    is_auto = any(each.auto for each in draft.details.sections)
    changes = _guesses(workspace, draft) if is_auto else {}
    folder = draft.path.parent
    with workspace.saving:
        files: dict[str, str] = {}
        for text in texts:
            files[_free_name(folder, f"{draft.path.stem}-template", files)] = text
        _write(workspace, folder, files)
    first, *others = files
    return {
        "changes": changes | {"template": first} | _by_tab(draft.keys, draft.details, others),
        "written": [workspace.name_of(folder / name) for name in files],
    }


def _templates_to_write(draft: DeckDraft) -> list[str]:
    """An automatic layout for each tab, or a built-in's text. None if no card has such a look."""
    name, sections = fold(str(draft.keys.get("template") or "basic")), draft.details.sections
    # A broken template of one card's is no reason to keep the user from the others.
    if name == AUTO and draft.deck is None:
        raise Failure(draft.problems)
    with_cards = [each for each in sections if each.fronts]
    if with_cards and not any(each.template in each.fronts for each in with_cards):
        return []
    if autos := [(each.auto, each.settings.auto_size) for each in sections if each.auto]:
        return [auto.with_blank_columns().template(size) for auto, size in autos]
    return [BUILT_IN_TEMPLATES[name].read_text("utf-8")] if name in BUILT_IN_TEMPLATES else []


def _guesses(workspace: Workspace, draft: DeckDraft) -> Plain:
    """What auto has made of the columns, which a template file must be told."""
    reading, path = replace(draft.details.reading, template=AUTO), draft.path
    tables = [each.table for each in draft.details.sections]
    files = starter_deck(tables, path, lambda file: file.name, reading, workspace.access, Log())
    starter = as_typed.keys_in(files[DECK_FILE], path, Log()) or {}
    return {key: starter[key] for key in ("columns", "hide") if key in starter}


def _by_tab(keys: Plain, details: DeckDetails, files: list[str]) -> Plain:
    """The deck's `by`, with a template for each tab after the first."""
    if not files:
        return {}
    by = dict(keys["by"]) if isinstance(keys.get("by"), dict) else {}
    tabs = dict(by["sheet"]) if isinstance(by.get("sheet"), dict) else {}
    for section, file in zip(details.sections[1:], files, strict=True):
        tab = next(
            (each for each in tabs if fold(each) == fold(section.table.name)), section.table.name
        )
        tabs[tab] = {"template": file} | (tabs[tab] if isinstance(tabs.get(tab), dict) else {})
    return {"by": by | {"sheet": tabs}}


ROUTES: Routes = {"GET /template/deck": deck_using, "GET /template/siblings": siblings}
DISK_ROUTES: Routes = {
    "POST /template/new": new_template,
    "POST /template/own": own_templates,
}
