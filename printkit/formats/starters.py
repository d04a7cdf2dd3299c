"""The files of a new project: the starter, copies of built-ins, or a start made from one's own."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from printkit.documents.edit.data import typed
from printkit.documents.edit.styles import scalar
from printkit.documents.paths import BUILT_IN_SOURCES, find_file, reference
from printkit.documents.text_files import read_text
from printkit.documents.values import FORMAT, text_of
from printkit.documents.yaml_files import declared_kind, read_yaml
from printkit.formats.board.starter import BOARD_FILE, starter_board
from printkit.formats.deck.starter import DECK_FILE, TEMPLATE_FILE, reading_lines, starter_deck
from printkit.formats.game.opening import game_of_rules
from printkit.formats.game.starter import open_tiles, starter_game
from printkit.formats.game.written_in_sets import game_of_set
from printkit.formats.json_schemas import json_schemas
from printkit.formats.kinds import FILE_KINDS
from printkit.formats.sources import is_booklet, kind_of, read_contents, read_file
from printkit.formats.starter_parts import (
    NewPart,
    as_listed,
    changes_to,
    existing_project,
    first_project,
    part_name,
    part_settings,
    with_parts,
)
from printkit.formats.tiles.set_files import SetFile
from printkit.formats.tiles.titles import usual_title
from printkit.model.access import BUILT_INS_ONLY, Access
from printkit.model.bundled import (
    BUILT_IN_GAMES,
    BUILT_IN_PROJECTS,
    BUILT_IN_TEMPLATES,
    BUILT_INS,
    EXAMPLE_SETS,
    LAYOUTS,
)
from printkit.model.names import as_argument, fold, listing, quoted, suggestion
from printkit.model.problems import Failure, Log, Place, unusable
from printkit.model.projects import PROJECT_FILE, Project
from printkit.tables.column_synonyms import holds_a_board
from printkit.tables.reading import AS_FOUND, Reading, is_spreadsheet
from printkit.tables.table import Table

_GAMES = {f"{name}-game": file for name, file in BUILT_IN_GAMES.items()}
_COPYABLE = BUILT_IN_SOURCES | BUILT_IN_TEMPLATES | _GAMES
GAME_FILE, TILES_FILE = "game.yaml", "tiles.yaml"
_ONLY_ITS_SETUP = {"setup_only": "true"}  # for a map whose tiles are another part's


@dataclass
class NewProject:
    """`files` holds each file's content by its name, and `advice` what to do next, if not edit.

    `parts` are what the project file is to list, and `changes` what that does to an earlier one.
    """

    files: dict[str, bytes] = field(default_factory=dict)
    advice: list[str] = field(default_factory=list)
    parts: list[NewPart] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)


def new_project(
    sources: Sequence[str], folder: Path, access: Access, log: Log, reading: Reading = AS_FOUND
) -> NewProject:
    """The project made from built-ins' names and users' files. With none, it is the starter.

    Of its files, only the project file is meant to replace one that is there.
    """
    existing = existing_project(folder, access)
    access = access.with_encoding(reading.encoding)
    if reading != AS_FOUND and all(fold(name) in _COPYABLE for name in sources):
        fault = "These options say how to read a file of your own, and none is named."
        log.unusable("bad-value", fault, "Name it with --from FILE.")
    built_ins = list(dict.fromkeys(fold(name) for name in sources if fold(name) in _COPYABLE))
    project = _from_built_ins(built_ins) if sources else _starter()
    for name in dict.fromkeys(name for name in sources if fold(name) not in _COPYABLE):
        with log.carrying_on():
            path, own, keys, title = _own_file(name, access), reading, None, ""
            if existing:
                own, keys, title = as_listed(path, folder, reading, access, log)
            made = _from_own_file(path, folder, own, access.with_encoding(own.encoding), log)
            if title:
                _name_decks(made, title)
            if twice := [each for each in made.files if each in project.files]:
                fault = f"This would be the second to give {listing(twice)}."
                remedy = "Add it afterwards, with another printkit init."
                raise unusable("exists", fault, remedy, Place(name))
            language = {"language": reading.language} if reading.language else {}
            project.files |= made.files
            project.advice += made.advice
            project.parts += (
                replace(p, settings={**p.settings, **language}, takes_over=keys) for p in made.parts
            )
    if not project.parts and not existing:
        _add_samples(project, built_ins)
    usual = _headed(PROJECT_FILE, first_project(project.parts, folder))
    first = project.files.pop(PROJECT_FILE, usual)
    listed = with_parts(existing or first, project.parts, folder)
    if listed != existing:
        project.files[PROJECT_FILE] = listed
        project.changes = changes_to(existing, listed, folder) if existing else []
    return project


def _name_decks(made: NewProject, title: str) -> None:
    """A spreadsheet's cards had its part's title on their backs, and its deck file keeps that."""
    line = f"name: {scalar(title)}"
    for name in (part.file for part in made.parts if part.file.endswith(DECK_FILE)):
        if text := made.files.get(name, b"").decode():
            made.files[name] = re.sub("(?m)^name: .*", lambda _: line, text, count=1).encode()


def _starter() -> NewProject:
    starter = sorted((LAYOUTS / "starter").iterdir())
    files = {file.name: _headed(file.name, file.read_text("utf-8")) for file in starter}
    parts = [NewPart(TILES_FILE), NewPart(DECK_FILE), NewPart("map.yaml", _ONLY_ITS_SETUP)]
    return NewProject(files, parts=parts)


def _from_built_ins(names: list[str]) -> NewProject:
    """Copies of the built-ins. A project comes with its parts, and the first with its own file."""
    project = NewProject()
    for name in names:
        if name in BUILT_IN_PROJECTS:
            file = BUILT_IN_PROJECTS[name]
            project.files.setdefault(PROJECT_FILE, _headed(PROJECT_FILE, file.read_text("utf-8")))
            for entry in _keys_of(file)["parts"]:
                settings = dict(entry) if isinstance(entry, dict) else {"file": entry}
                if (named := settings.pop("file")) in BUILT_IN_SOURCES:
                    project.parts.append(NewPart(f"{named}.yaml", settings, named))
                else:
                    project.parts.append(NewPart(named, settings))
                    project.files[named] = _headed(named, (file.parent / named).read_text("utf-8"))
        elif name in BUILT_IN_SOURCES:
            has_its_tiles = _keys_of(BUILT_IN_SOURCES[name]).get("tileset") in names
            settings = _ONLY_ITS_SETUP if has_its_tiles else {}
            project.parts.append(NewPart(f"{name}.yaml", settings, name))
    wanted = [*names, *(part.replaces for part in project.parts if part.replaces)]
    project.files |= _copies([name for name in wanted if name not in BUILT_IN_PROJECTS])
    return project


def _add_samples(project: NewProject, names: list[str]) -> None:
    """A project must print something, so a game or a template alone is shown on samples."""
    decks = {_keys_of(BUILT_IN_SOURCES[name]).get("template"): name for name in BUILT_INS}
    for name in names:
        file = f"{name}.yaml"
        if name in _GAMES:
            project.parts.append(NewPart(file))
        elif name in decks:
            project.parts.append(NewPart(decks[name], {"template": file}))
        else:
            sample = f"{name}-sample.yaml"
            lines = ["kind: cards", f"format: {FORMAT}", "name: Sample", "size: template"]
            lines += [f"template: {file}", "cards:", "  - {name: Sample}", ""]
            project.files[sample] = _headed(sample, "\n".join(lines))
            project.parts.append(NewPart(sample))


def _keys_of(built_in: Path) -> dict[str, Any]:
    keys: dict[str, Any] = typed(read_yaml(built_in, BUILT_INS_ONLY, Log()))
    return keys


def schema_files() -> dict[str, bytes]:
    return {f".schemas/{name}": text.encode() for name, text in json_schemas().items()}


def _copies(names: list[str]) -> dict[str, bytes]:
    """Copies of those built-ins, which name one another rather than the originals."""
    files: dict[str, bytes] = {}
    waiting = list(names)
    while waiting:
        name = waiting.pop(0)
        lines = _COPYABLE[name].read_text("utf-8").split("\n")
        for key, line, other in _built_ins_named(_COPYABLE[name], names):
            lines[line - 1] = f"{key}: {other}.yaml"
            waiting.insert(0, other)
        files[f"{name}.yaml"] = _headed(f"{name}.yaml", "\n".join(lines))
    return files


def _built_ins_named(file: Path, asked_for: list[str]) -> list[tuple[str, int, str]]:
    """The file's keys that should name a copy, each with its line and that copy's name."""
    keys = read_yaml(file, BUILT_INS_ONLY, Log()).as_dict
    found: list[tuple[str, int, str]] = []
    for key in (each for each in ("template", "rules", "tileset") if each in keys):
        if isinstance(keys[key].value, dict):
            continue  # it is written out in the file, and names nothing
        named = text_of(keys[key])
        other = f"{named}-game" if key == "rules" else named
        # Nobody copies a deck or an example but to change its looks or its rules too.
        comes_along = key == "template" or (key == "rules" and named in EXAMPLE_SETS)
        if other in _COPYABLE and (comes_along or other in asked_for):
            found.append((key, keys[key].place.line or 1, other))
    return found


def _own_file(name: str, access: Access) -> Path:
    if not Path(name).suffix and not access.finds(Path(name)):
        fault = f"There is no built-in {quoted(name)}."
        raise unusable("unknown-built-in", fault, suggestion(name, _COPYABLE))
    return find_file(name, Path(), Place(name), access, list(_COPYABLE))


def _from_own_file(
    path: Path, folder: Path, reading: Reading, access: Access, log: Log
) -> NewProject:
    if (path.is_dir() and not is_spreadsheet(path)) or is_booklet(path):
        return _as_it_is(path, folder, reading, access, log)
    if not is_spreadsheet(path):
        read_text(path, access)  # to report a file that can't be read as just that
    kind = FILE_KINDS.get(reading.kind or _kind(path, reading, access) or "")
    if not (kind and kind.starter_at):
        kind = FILE_KINDS["cards"]  # any other data may be a list of cards
    return kind.start(path, folder, reading, access, log)


def _as_it_is(path: Path, folder: Path, reading: Reading, access: Access, log: Log) -> NewProject:
    """Pictures and rules are parts where they are. They are read, so that questions come now."""
    if path.resolve() == folder.resolve():
        fault = "A folder of pictures can't be a project and a part of it too."
        raise unusable(
            "wrong-kind", fault, "Start the project in another folder.", Place(str(path))
        )
    if isinstance(read_file(path, access, log, reading).content, Project):
        fault = "This folder is a project already."
        raise unusable("wrong-kind", fault, "Copy it, or name one of its files.", Place(str(path)))
    advice = [f"{path} stays where it is: go on editing it there."]
    return NewProject({}, advice, [NewPart(part_name(path, folder), part_settings(reading))])


def _kind(path: Path, reading: Reading, access: Access) -> str | None:
    if reading != AS_FOUND and is_spreadsheet(path):
        with suppress(Failure):
            found = read_contents(path, reading, access, Log())
            if isinstance(found, Table):
                return "board" if holds_a_board(found) else "tiles"
            return "cards" if isinstance(found, list) else kind_of(path, access)
    return kind_of(path, access)


def own_deck(path: Path, folder: Path, reading: Reading, access: Access, log: Log) -> NewProject:
    """A deck that reads the cards where they are, and its layout to edit."""
    with log.stage():
        tables = read_contents(path, reading, access, log)
        if not isinstance(tables, list):
            fault = "There are no tiles here, and no table of cards."
            remedy = "Name a spreadsheet, a list of cards with no kind, or a file of kind: tiles."
            raise unusable("wrong-kind", fault, remedy, Place(str(path)))
        deck, template = _deck_files(path, folder, reading, access)
        refer = partial(reference, folder=folder)
        files = starter_deck(tables, path, refer, reading, access, log, deck, template)
    look = folder / template if template in files else reading.template
    advice = [
        f"Your cards stay in {path}: go on editing them there.",
        f"Their look is in {look}.",
        f"Print them with: printkit build {as_argument(folder / deck)}",
    ]
    part = NewPart(deck, replaces=part_name(path, folder))
    return NewProject({name: _headed(name, text) for name, text in files.items()}, advice, [part])


def _deck_files(path: Path, folder: Path, reading: Reading, access: Access) -> tuple[str, str]:
    """The usual names, unless a project's first deck has them and is of other cards."""
    if access.finds(folder / PROJECT_FILE):
        with suppress(Failure):
            first = read_yaml(folder / DECK_FILE, access, Log()).plain()
            is_same = isinstance(first, dict) and first.get("cards") == reference(path, folder)
            if reading.sheet or not is_same:
                stem = re.sub(r"\W+", "-", "-".join([path.stem, *reading.sheet]))
                return f"{stem}-{DECK_FILE}", f"{stem}-{TEMPLATE_FILE}"
    return DECK_FILE, TEMPLATE_FILE


def own_game(
    path: Path,
    folder: Path,
    reading: Reading,
    access: Access,
    log: Log,
    game_file: str = GAME_FILE,
    tiles_file: str = TILES_FILE,
) -> NewProject:
    """A game for the tiles, and a set that reads them where they are: a copy would go stale.

    The game is guessed from the tiles only if they have none.
    """
    file = open_tiles(path, reading, access, log)
    title = file.fields["name"] or usual_title(
        path, _games_name(file, access), folder.resolve().name
    )
    text = game_of_set(file, title, folder, access) or starter_game(file, title, log)
    game = {game_file: _headed(game_file, text)}
    if path.resolve() == (folder / tiles_file).resolve():
        instead = ", in place of its rules," if file.fields["rules"] else ""
        advice = [f"To use it, give {path}{instead} the line: rules: {game_file}"]
        return NewProject(game, advice, [NewPart(tiles_file)])
    lines = [
        "kind: tiles",
        f"format: {FORMAT}",
        f"name: {scalar(title)}",
        f"rules: {scalar(game_file)}",
        f"{'tiles' if is_spreadsheet(path) else 'include'}: {scalar(reference(path, folder))}",
        *reading_lines(reading),
        "# hex_size: 60mm",
        "# back: plain",
        "",
    ]
    advice = [
        f"Your tiles stay in {path}: go on editing them there.",
        f"Print them with: printkit build {as_argument(folder / tiles_file)}",
    ]
    part = NewPart(tiles_file, replaces=part_name(path, folder))
    return NewProject(game | {tiles_file: _headed(tiles_file, "\n".join(lines))}, advice, [part])


def own_board(path: Path, folder: Path, reading: Reading, access: Access, log: Log) -> NewProject:
    """A copy of the board, since the editor paints only on a board's own file."""
    file = folder / BOARD_FILE
    advice = [
        f"Your board is now in {file}. Later changes to {path} won't reach it.",
        f"Print it with: printkit build {as_argument(file)}",
    ]
    text = starter_board(path, folder, reading, access, log)
    part = NewPart(BOARD_FILE, replaces=part_name(path, folder))
    return NewProject({BOARD_FILE: _headed(BOARD_FILE, text)}, advice, [part])


def _games_name(file: SetFile, access: Access) -> str:
    """The name of the game that the tiles have already, if they have one that can be read."""
    if rules := file.inherited("rules"):
        with suppress(Failure):
            return game_of_rules(rules, "", access, Log()).name
    return ""


def _headed(name: str, text: str) -> bytes:
    """The file's content, headed by the line that leads a text editor to its schema."""
    if not name.endswith(".yaml"):
        return text.encode()
    return f"# yaml-language-server: $schema=.schemas/{declared_kind(text)}.json\n{text}".encode()
