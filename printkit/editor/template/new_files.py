"""New template files, and the decks that use a template."""

from collections.abc import Collection, Mapping
from itertools import count
from pathlib import Path

from printkit.build.folder.saving import save
from printkit.documents import values
from printkit.documents.schema import Key
from printkit.editor.project import YAML, Project
from printkit.editor.requests import Declined, PageRequest, Routes
from printkit.editor.template.fitting import lenient_deck
from printkit.formats.plain import Plain
from printkit.formats.template.reading import BUILT_IN_TEMPLATES, Drafting
from printkit.model.bundled import LAYOUTS
from printkit.model.names import fold
from printkit.model.problems import Log

_BLANK = f"""\
kind: template
format: {values.FORMAT}
size: 63x88mm
boxes:
  - {{shape: rectangle, fill: white}}
  - {{text: $name, at: [5, 5], size: [53, 9], bold: true, font_size: 15, align: centre}}
"""


def free_name(folder: Path, stem: str, taken: Collection[str] = ()) -> str:
    """A file name that nothing in the folder has, in any letter case."""
    used = {fold(each) for each in (*taken, *(file.name for file in folder.iterdir()))}
    names = (f"{stem}-{n}.yaml" if n > 1 else f"{stem}.yaml" for n in count(1))
    return next(name for name in names if fold(name) not in used)


def write_new(folder: Path, texts: Mapping[str, str]) -> None:
    save(folder, [(name, text.encode()) for name, text in texts.items()], Log())


def new_template(project: Project, request: PageRequest) -> Plain:
    given = request.read(
        name=Key(values.TEXT, "The new file's name."),
        copy=Key(values.one_of(BUILT_IN_TEMPLATES), "The built-in to start from.", ""),
    )
    name = given["name"] if given["name"].lower().endswith(YAML) else f"{given['name']}.yaml"
    path = project.folder / name
    if "\0" in name or not project.access.allows(path) or path.resolve().is_relative_to(LAYOUTS):
        raise Declined("The editor saves only inside its folder.", "Choose another name.", 403)
    text = BUILT_IN_TEMPLATES[given["copy"]].read_text("utf-8") if given["copy"] else _BLANK
    with project.saving:
        if project.access.finds(path):
            raise Declined(f"{path.name} is already there.", "Choose another name.", 409)
        write_new(path.parent, {path.name: text})
    return {"name": project.name_of(path)}


def templates_of(project: Project, deck: Path) -> list[dict[str, str]]:
    """The user's own templates that the deck names, even broken ones, with the fronts first."""
    access = Drafting(project.folder)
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
        if any(each["name"] == name for each in templates_of(project, deck)):
            return {"deck": project.name_of(deck)}
    return {"deck": ""}


def siblings(project: Project, request: PageRequest) -> Plain:
    deck = project.find(request.read(deck=Key(values.TEXT, "The deck's file."))["deck"])
    return {"templates": templates_of(project, deck)}


ROUTES: Routes = {
    "POST /template/new": new_template,
    "GET /template/deck": deck_using,
    "GET /template/siblings": siblings,
}
