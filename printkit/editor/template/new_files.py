"""New template files: a blank one, a built-in's copy, or a deck's automatic layout written out.

This also tells which decks use a template, and makes a deck use one.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.paths import BUILT_IN_SOURCES, reference
from printkit.documents.schema import Key
from printkit.documents.text_files import read_text
from printkit.editor.files import as_typed
from printkit.editor.files.saving import save_document
from printkit.editor.project import YAML, Project
from printkit.editor.requests import Declined, PageRequest, Routes
from printkit.editor.template.decks import lenient_deck
from printkit.formats.answers import kept_in
from printkit.formats.deck import DeckDetails, read_deck
from printkit.formats.deck.starter import DECK_FILE, TEMPLATE_FILE, starter_deck
from printkit.formats.deck.templates import AUTO
from printkit.formats.plain import Plain
from printkit.formats.sources import read_contents
from printkit.formats.template.reading import Drafting
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.names import fold
from printkit.model.problems import Failure, Log
from printkit.tables.reading import AS_FOUND

_DECK = Key(values.TEXT, "The deck's file.")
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
    names = (f"{stem}-{n}.yaml" if n > 1 else f"{stem}.yaml" for n in count(1))
    return next(name for name in names if fold(name) not in used)


def _write(project: Project, folder: Path, texts: Mapping[str, str]) -> None:
    project.write({folder / name: text.encode() for name, text in texts.items()}, Log())


def new_template(project: Project, request: PageRequest) -> Plain:
    given = request.read(
        name=Key(values.TEXT, "The new file's name."),
        copy=Key(values.one_of(BUILT_IN_TEMPLATES), "The built-in to start from.", ""),
    )
    name = given["name"] if given["name"].lower().endswith(YAML) else f"{given['name']}.yaml"
    path = project.folder / name
    if not project.may_write(path):
        raise Declined("The editor saves only inside its folder.", "Choose another name.", 403)
    text = BUILT_IN_TEMPLATES[given["copy"]].read_text("utf-8") if given["copy"] else _BLANK
    with project.saving:
        if project.access.finds(path):
            raise Declined(f"{path.name} is already there.", "Choose another name.", 409)
        _write(project, path.parent, {path.name: text})
    return {"name": project.name_of(path)}


def _templates_of(project: Project, deck: Path) -> list[dict[str, str]]:
    """The user's own templates that the deck names, even broken ones, with the fronts first."""
    access = Drafting(project.folder, unsaved=project.access.unsaved)
    backs = set()
    with Log().carrying_on():
        read = lenient_deck(deck, access, Log())
        backs = {read.back, *(card.back for card in read.cards)}
    found = [
        {
            "name": project.name_of(path),
            "use": "back" if opened and backs.issuperset(opened) else "front",
        }
        for path, opened in access.opened.items()
        if path not in BUILT_IN_TEMPLATES.values()
    ]
    once = {each["name"]: each for each in found}
    return sorted(once.values(), key=lambda each: each["use"] == "back")


def _decks(project: Project) -> list[Path]:
    return [path for path in project.files() if project.kind_of(path) == "cards"]


def deck_using(project: Project, request: PageRequest) -> Plain:
    name = request.read(name=Key(values.TEXT, "The template's file."))["name"]
    # Deck files come first, since a spreadsheet is most often read through one.
    for deck in sorted(_decks(project), key=lambda path: path.suffix.lower() not in YAML):
        if any(each["name"] == name for each in _templates_of(project, deck)):
            return {"deck": project.name_of(deck)}
    return {"deck": ""}


def siblings(project: Project, request: PageRequest) -> Plain:
    deck = project.find(request.read(deck=Key(values.TEXT, "The deck's file."))["deck"])
    return {"templates": _templates_of(project, deck)}


def own_templates(project: Project, request: PageRequest) -> Plain:
    """The deck's templates. If it has only a built-in or auto, that is first written out."""
    written: list[Path] = []
    path = _deck_file(project, project.find(request.read(deck=_DECK)["deck"]), written)
    keys = _keys_in(read_text(path, project.access), path)
    template = fold(str(keys.get("template") or "basic"))
    if template in (AUTO, *BUILT_IN_TEMPLATES):
        _write_template_out(project, path, keys, template, written)
    templates = _templates_of(project, path)
    if not templates:
        fault = f"The template that {path.name} names can't be found."
        raise Declined(fault, "Choose another for it in Cards.")
    return _answer(project, path, written) | {"templates": templates}


def assign(project: Project, request: PageRequest) -> Plain:
    """Sets keys of the deck's file: its `template`, its `back`, or its size to the template's."""
    given = request.read(
        deck=_DECK,
        name=Key(values.TEXT, "The template's file."),
        key=Key(values.one_of(["template", "back", "size"]), "The key to set."),
    )
    template = project.find(given["name"])
    written: list[Path] = []
    path = _deck_file(project, project.find(given["deck"]), written)
    value = "template" if given["key"] == "size" else reference(template, path.parent)
    keys = _keys_in(read_text(path, project.access), path)
    _save(project, path, keys | {given["key"]: value})
    return _answer(project, path, written)


def _answer(project: Project, deck: Path, written: list[Path]) -> Plain:
    return {"deck": project.name_of(deck), "written": [project.name_of(each) for each in written]}


def _keys_in(text: str, path: Path) -> Plain:
    keys = as_typed.keys_in(text, path, Log())
    if not keys or keys["kind"] != "cards":
        raise Declined(f"{path.name} is not a deck.")
    return keys


def _save(project: Project, path: Path, keys: Plain) -> None:
    name = path.relative_to(project.folder).as_posix()
    sent = {"name": name, "document": keys, "version": project.version_of(path), "source": name}
    save_document(project, PageRequest(sent, project.unsaved))


def _deck_file(project: Project, path: Path, written: list[Path]) -> Path:
    """A deck file that can be changed. A built-in is copied, and a spreadsheet is given one."""
    if path in BUILT_IN_SOURCES.values():
        text = path.read_text("utf-8")
        _keys_in(text, path)
        folder, stem = project.folder, f"my-{path.stem}"
    elif follower := _follower(project, path):
        return follower
    else:
        tables = read_contents(path, AS_FOUND, project.access, Log())
        if isinstance(tables, Node):
            return path
        if not isinstance(tables, list):
            raise Declined(f"{path.name} is not a deck.")
        folder, stem = path.parent, path.stem
        files = starter_deck(tables, path, lambda file: file.name, AS_FOUND, project.access, Log())
        template = "basic" if files[TEMPLATE_FILE] == _built_in("basic") else AUTO
        text = _without_tabs(files[DECK_FILE]).replace(
            f"template: {TEMPLATE_FILE}", f"template: {template}"
        )
    with project.saving:
        name = _free_name(folder, stem)
        _write(project, folder, {name: text})
    written.append(folder / name)
    return folder / name


def _without_tabs(text: str) -> str:
    """The starter's text less its last key, which gives further tabs their own templates."""
    before, found, _ = text.partition("\nby:\n")
    return f"{before}\n" if found else text


def _built_in(name: str) -> str:
    return BUILT_IN_TEMPLATES[name].read_text("utf-8")


def _follower(project: Project, table: Path) -> Path | None:
    """A deck file beside the table that already reads its cards from it."""
    for path in project.files():
        if path.parent == table.parent and path.suffix.lower() in YAML:
            with Log().carrying_on():
                if _keys_in(read_text(path, project.access), path).get("cards") == table.name:
                    return path
    return None


def _write_template_out(
    project: Project, path: Path, keys: Plain, template: str, written: list[Path]
) -> None:
    details = DeckDetails()
    node = read_contents(path, AS_FOUND, project.access, Log())
    assert isinstance(node, Node)
    log = Log()
    try:
        with kept_in(path, project.access, log):
            read_deck(node, path, project.access, log, details=details)
    except Failure:
        # A broken template of one card's is no reason to keep the user from the others.
        if template == AUTO:
            raise
    sections = details.sections
    if any(each.fronts for each in sections) and not any(
        each.template in each.fronts for each in sections
    ):
        return
    casts = [(each.auto, each.settings.auto_size) for each in sections if each.auto]
    texts = (
        [cast.template(size) for cast, size in casts] if template == AUTO else [_built_in(template)]
    )
    with project.saving:
        files: dict[str, str] = {}
        for text in texts:
            files[_free_name(path.parent, f"{path.stem}-template", files)] = text
        _write(project, path.parent, files)
    first, *others = files
    changes: Plain = {"template": first}
    try:
        if template == AUTO:
            changes |= _guesses(project, path, details) | _by_tab(keys, details, others)
        _save(project, path, keys | changes)
    except Failure:
        for name in files:
            (path.parent / name).unlink()
        raise
    written += (path.parent / name for name in files)


def _guesses(project: Project, path: Path, details: DeckDetails) -> Plain:
    """What auto has made of the columns, which a template file must be told."""
    reading = replace(details.reading, template=AUTO)
    tables = [each.table for each in details.sections]
    files = starter_deck(tables, path, lambda file: file.name, reading, project.access, Log())
    starter = _keys_in(files[DECK_FILE], path)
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
    "POST /template/assign": assign,
}
