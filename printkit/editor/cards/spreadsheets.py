"""A spreadsheet as a deck: one that follows it, or one with its rows copied in."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from printkit.art.cards.drawing import draw_cards
from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.paths import reference
from printkit.documents.schema import Key
from printkit.documents.text_files import read_bytes
from printkit.documents.yaml_files import kind_in
from printkit.editor.cards.drafts import DeckDraft, picture_columns, read_deck_draft, uses
from printkit.editor.cards.verdict import sent_draft, worded
from printkit.editor.files.as_typed import typed
from printkit.editor.pictures import DRAWING
from printkit.editor.problems import asks_kind, problem_json
from printkit.editor.project.membership import AS_PART, reading_in_project
from printkit.editor.requests import Declined, PageRequest, Routes
from printkit.editor.settings import SIZE_AND_SHAPE
from printkit.editor.workspace import YAML, Workspace
from printkit.formats.deck import bare_settings
from printkit.formats.deck.sections import Section
from printkit.formats.deck.settings import USUAL_SIZE
from printkit.formats.plain import Plain
from printkit.formats.sources import read_contents
from printkit.model.assets import Asset
from printkit.model.cards import Card, Deck
from printkit.model.lengths import size_as_typed
from printkit.model.problems import Failure, Log
from printkit.scene.fingerprints import Fingerprints
from printkit.tables.reading import Reading, is_spreadsheet

_OF_THE_FILE = ("separator", "encoding", "sheet", "header")
_TAB = "sheet"  # the column that `by` takes for a card's tab


def following(workspace: Workspace, request: PageRequest) -> Plain:
    """The deck that prints a table as it prints alone. A deck file needs none, and gets none."""
    # The size and the shape bear on the template that it gets.
    given = request.read(name=Key(values.TEXT, "The file's name."), **SIZE_AND_SHAPE, **AS_PART)
    path, of_project = workspace.find(given["name"]), reading_in_project(workspace, given)
    # A project's template stays the project's.
    reading = replace(of_project, size=given["size"], shape=given["shape"] or "", template="")
    if not is_spreadsheet(path) and kind_in(read_bytes(path, workspace.access)):
        is_yaml = path.suffix.lower() in YAML
        return {"document": None if is_yaml else _keys_in_json(workspace, path)}
    # A deck's rows are cards, so only the table alone can ask whether they are.
    with request.log.carrying_on():
        read_contents(path, of_project, workspace.access, request.log)
    return {
        "document": following_keys(workspace, path, reading) | {"cards": workspace.name_of(path)},
        "problems": [problem_json(workspace, p) for p in request.log.problems if asks_kind(p)],
    }


def following_keys(workspace: Workspace, path: Path, reading: Reading) -> Plain:
    """All but `cards`, which depends on where the deck is."""
    layout = {"template": "auto"}
    # A table that can't be read yet gets its deck all the same, whose keys can then say how.
    with suppress(Failure):
        reading, log = replace(reading, kind="cards"), Log()
        tables = read_contents(path, reading, workspace.access, log)
        if isinstance(tables, list):
            setup = bare_settings(tables, path, reading, workspace.access, log)[0]
            layout = {"template": setup.template_name}
            if not setup.is_auto:
                layout["whole_pictures"] = "true"
            if setup.auto_size != USUAL_SIZE:
                layout["size"] = size_as_typed(setup.auto_size)
    layout["missing_pictures"] = "placeholder"
    head = {"kind": "cards", "format": str(values.FORMAT), "name": path.stem, "markup": "rich"}
    return head | layout


def _keys_in_json(workspace: Workspace, path: Path) -> Any:
    """A deck file in JSON. The page holds it as a new deck, whose paths start from the top."""
    node = read_contents(path, Reading(), workspace.access, Log())
    if not isinstance(node, Node) or path.parent != workspace.folder:
        raise Declined(f"{path.name} can't be edited here.", "Rename it to end in .yaml.")
    return typed(node)


def copied(workspace: Workspace, request: PageRequest) -> Plain:
    """The deck with its rows in it, or those of one `table`, and the cards that then differ."""
    draft, given = sent_draft(workspace, request, table=Key(values.COUNT, "", None))
    # Copying would settle a question by whichever answer the preview has assumed.
    if asked := [each for each in draft.problems if each.answers]:
        raise Failure(asked)
    if draft.deck is None or not draft.follows:
        raise Failure(draft.problems) if draft.problems else Declined("It has its rows already.")
    every = range(len(draft.details.sections))
    indexes = [n for n in every if given["table"] in (None, n)]
    before = _prints(draft.deck, [c for n in indexes for c in draft.details.cards[n].values()])
    tries = []
    for keys in _copies(draft, indexes):
        deck = read_deck_draft(workspace, keys, draft.path, draft.of_project).deck
        after = _prints(deck, deck.cards) if deck else []
        tries.append((sum(old != new for old, new in zip_longest(before, after)), keys))
        if not tries[-1][0]:
            break
    differing, keys = min(tries, key=lambda each: each[0])
    # Once it is plain text, nothing says that a cell held a failed formula.
    cell_problems = (each for n in indexes for _, each in draft.details.tables[n].cell_problems)
    errors = [each for each in cell_problems if each.level == "error"]
    return {
        "document": keys,
        "differing": differing,
        "problems": [worded(workspace, draft, each) for each in errors],
    }


def _prints(deck: Deck, cards: Sequence[Card]) -> list[tuple[int, str, str]]:
    """What each card prints as: its copies, its front and its back."""
    prints, log = Fingerprints(), Log()
    with DRAWING, log.carrying_on():
        pieces = draw_cards(deck, cards, 0, log, backs=True)
        return [
            (card.count, prints.of(piece.drawing), prints.of(piece.back.drawing))
            for card, piece in zip(cards, pieces, strict=True)
        ]
    return []


def _copies(draft: DeckDraft, indexes: Sequence[int]) -> Iterator[Plain]:
    """The deck with its rows copied in: with only the user's choices, then with our guesses too."""
    reading, tables = draft.details.reading, [draft.details.tables[n] for n in indexes]
    sections = [draft.details.sections[n] for n in indexes]
    by = draft.keys.get("by")
    needs_tab = len(tables) > 1 or (isinstance(by, dict) and _TAB in by)
    needs_tab = needs_tab and not any(_TAB in table.columns for table in tables)
    cards = [
        row | ({_TAB: table.name} if needs_tab else {})
        for index, table in zip(indexes, tables, strict=True)
        for row in _rows(draft, index)
    ]

    def as_copied(heading: str) -> list[str]:
        """Copied rows are on no tab, so a column that was named with its tab loses that."""
        found = ((table, table.column_called(heading)) for table in tables)
        return [table.name_for(key) for table, key in found if key][:1]

    roles = [(role, own) for role, heading in reading.roles for own in as_copied(heading)]
    hidden = [own for heading in reading.hide for own in as_copied(heading)]
    hidden += [_TAB] if needs_tab else []
    yield _deck_keys(draft, cards, roles, hidden)
    for section in sections:
        table = section.table
        roles += ((role, table.name_for(key)) for key, role in uses(section).items())
        hidden += (table.name_for(key) for key in section.auto.left_out) if section.auto else ()
    yield _deck_keys(draft, cards, roles, hidden)


def _deck_keys(
    draft: DeckDraft, cards: list[Plain], roles: Sequence[tuple[str, str]], hidden: Sequence[str]
) -> Plain:
    columns: dict[str, list[str]] = {}
    for role, heading in dict.fromkeys(roles):
        columns.setdefault(role, []).append(heading)
    replaced = (*_OF_THE_FILE, "columns", "hide", "cards")
    keys = {key: value for key, value in draft.keys.items() if key not in replaced}
    choices = {
        "columns": {role: each[0] if len(each) == 1 else each for role, each in columns.items()},
        "hide": list(dict.fromkeys(hidden)),
    }
    return keys | {key: value for key, value in choices.items() if value} | {"cards": cards}


def _rows(draft: DeckDraft, index: int) -> Iterator[Plain]:
    """The rows that are cards. The first has every column, which keeps them in their order."""
    table, section = draft.details.tables[index], draft.details.sections[index]
    files = {*picture_columns(section), section.back, section.template_column}
    for number, row in enumerate(draft.details.cards[index]):
        cells = table.rows[row][0]
        texts = dict.fromkeys(() if number else table.columns, "")
        for key in (each for each in table.columns if each in cells):
            cell = cells[key]
            texts[key] = cell.value if isinstance(cell.value, str) else ""
            if key == section.count:
                texts[key] = cell.whole or texts[key]
            elif key in files:
                texts[key] = _from_the_deck(texts[key], cell, section)
        yield {table.name_for(key): text for key, text in texts.items()}


def _from_the_deck(name: str, cell: Node, section: Section) -> str:
    """A file that was named from the spreadsheet's folder, as the deck must name it."""
    setup, folder = section.settings, Path(cell.place.file or "").parent
    if folder == setup.path.parent:
        return name
    found = setup.finder.matches(Asset(name.strip(), cell.place))
    template = setup.templates.in_full(name.strip(), folder)
    if template and template.lower().endswith(YAML):
        found = [folder / template]
    return reference(found[0], setup.path.parent) if len(found) == 1 else name


ROUTES: Routes = {"GET /cards/following": following, "POST /cards/copied": copied}
