"""The deck that the page holds, and its rows, columns and cards as the page shows them."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from printkit.documents.draft import read_draft
from printkit.documents.nodes import Node
from printkit.documents.paths import find_file
from printkit.editor.workspace import Workspace, digest_of
from printkit.formats.answers import kept_in
from printkit.formats.auto_layout.counters.plan import COUNTER_USES
from printkit.formats.deck import DeckDetails, read_deck
from printkit.formats.deck.sections import NUMBERING, Section, columns_of
from printkit.formats.deck.settings import USUAL_SIZE
from printkit.formats.plain import Plain
from printkit.formats.python_data import node_of_data
from printkit.formats.template.box_kinds.stack import StackContent
from printkit.model.cards import (
    DECK_COLUMN,
    VERSION_COLUMN,
    Card,
    Deck,
    Template,
    columns_in,
    is_counter,
)
from printkit.model.frozen import frozen
from printkit.model.names import fold
from printkit.model.problems import Failure, Log, Place, Problem
from printkit.tables.column_choices import KNOWN_ROLES, ROLES, Choices
from printkit.tables.column_synonyms import ANY_HEADINGS
from printkit.tables.heading_words import hinted_role
from printkit.tables.opening import read_worksheets
from printkit.tables.reading import AS_FOUND, Reading, is_spreadsheet, is_workbook
from printkit.tables.table import Table
from printkit.tables.which_tabs import takes_all

_CHOOSERS = ("count", "back", "template")
_NOT_MEDIA = ("", ".yaml", ".yml", ".json")


@frozen
class DeckDraft:
    """The deck on the page. `details` has its tables even where they make no `deck`."""

    keys: Plain
    path: Path
    deck: Deck | None
    details: DeckDetails
    problems: tuple[Problem, ...]
    of_project: Reading  # the settings that a project gives it
    # Whether the cards are those of an earlier spreadsheet. The problems are the present one's.
    is_last_good: bool = False

    @property
    def follows(self) -> bool:
        """Whether its cards are in another file."""
        return isinstance(self.keys.get("cards"), str)


def read_deck_draft(
    workspace: Workspace, keys: Plain, path: Path, of_project: Reading
) -> DeckDraft:
    """The page shows the cards as numbered rows, so each has its row's number for a line."""
    details = DeckDetails()

    def read(node: Node, log: Log) -> Deck:
        with kept_in(path, workspace.access, log):
            return read_deck(node, path, workspace.access, log, of_project, details)

    try:
        draft = read_draft(node_of_data(keys, path), read)
    except Failure as failure:  # two keys differ only in their capitals
        return DeckDraft(keys, path, None, details, failure.problems, of_project)
    return DeckDraft(keys, path, draft.content, details, draft.problems, of_project)


def has_own_size(template: Template) -> bool:
    """Whether it is anything but a plain card's, which may be stretched to other cards."""
    return template.size != USUAL_SIZE or bool(template.outline or template.folds)


def uses(section: Section) -> dict[str, str]:
    """What each column that has a use has become: its role, or the template's name for it."""
    return dict(section.auto.roles if section.auto else section.names)


def picture_columns(section: Section) -> list[str]:
    """Those that name a picture on the front, with the main one first."""
    names = [name for front in section.sources for name in _picture_names(front)]
    keys = (each[name] for name in names for each in section.sources.values() if name in each)
    hinted = (key for key in section.table.columns if section.auto and key in ("image", "picture"))
    return list(dict.fromkeys((*keys, *hinted)))


def _picture_names(template: Template) -> Iterator[str]:
    """The columns that its boxes take pictures from, those within a stack too."""
    for box in template.boxes:
        if box.kind == "image":
            yield from box.columns
        elif isinstance(box.content, StackContent):
            files = (file for part in box.content.parts for file in part.images)
            yield from (name for file in files for name in columns_in(file))


def tables_json(draft: DeckDraft) -> list[Plain]:
    """The page has the rows of a deck that lists its own cards, so only others are sent."""
    tables = []
    for index, table in enumerate(draft.details.tables):
        section = next(iter(draft.details.sections[index:]), None)
        columns = [table.texts(key) for key in table.columns] if draft.follows else []
        tables.append(
            {
                "name": table.name,
                "columns": list(_columns(table, section, Choices.of(table, draft.details.reading))),
                "rows": list(zip(*columns, strict=True)),
                "numbers": list(table.numbers),
                "roles": _roles(section) if section else [],
                "is_auto": bool(section and section.auto),
                "picture": section and _picture_heading(section),
                "pictures": _pictures(section) if section and not draft.follows else [],
            }
        )
    return tables


def _columns(table: Table, section: Section | None, choices: Choices) -> Iterator[Plain]:
    became = uses(section) if section else {}
    on_counters = _uses_on_counters(section) if section else {}
    left_out = section.auto.left_out if section and section.auto else {}
    chosen = {key: name for name, key in choices.given}
    filled = table.filled()
    pictures = picture_columns(section) if section else []
    fronts = section.sources.values() if section else ()
    sources = dict.fromkeys(pair for each in fronts for pair in each.items())
    for key in table.columns:
        yield {
            "heading": table.name_for(key),
            "became": became.get(key, ""),
            "use": on_counters.get(key) or became.get(key, ""),
            "role": KNOWN_ROLES.get(became.get(key, "")) or hinted_role(table.heading(key)) or "",
            "names": [name for name, source in sources if source == key],
            "chosen": chosen.get(key, ""),
            "is_hidden": key in choices.hidden,
            "is_translation": bool(section and key in section.table.translated.values()),
            "is_blank": key not in filled,
            "why": left_out.get(key, ""),
            "has_pictures": key in pictures or became.get(key) == "back",
        }


def _uses_on_counters(section: Section) -> dict[str, str]:
    """The automatic layout of counters has uses of its own, such as a side and a symbol."""
    size = section.settings.auto_size
    return section.auto.uses(size) if section.auto and is_counter(size) else {}


def _roles(section: Section) -> list[str]:
    """What a column can be made."""
    if _uses_on_counters(section):
        return ["name", *COUNTER_USES, "image", "colour", *_CHOOSERS]
    if section.auto:
        return list(ROLES)
    own = (
        each
        for each in columns_of(section.sides)
        if each not in (DECK_COLUMN, VERSION_COLUMN, *NUMBERING)
    )
    # The text of a condition, such as `value = 1`, could at a pinch be a column's name too.
    boxes = (box for side in section.sides for box in (*side.boxes, *side.back))
    tests = {each.as_column for box in boxes for each in box.conditions if each.sign}
    return list(dict.fromkeys(("name", *(each for each in own if each not in tests), *_CHOOSERS)))


def _pictures(section: Section) -> list[tuple[int, str]]:
    """Each card's row and its picture, even one that was only found by the card's title."""
    table = section.table
    key = table.column_called(_picture_heading(section))
    cells = table.texts(key) if key else []
    return [(table.line(index) - 1, cell) for index, cell in enumerate(cells) if cell]


def _picture_heading(section: Section) -> str:
    """The column for a card's picture. It may be yet to be added, or to be given a box."""
    table = section.table
    if keys := picture_columns(section):
        return table.name_for(keys[0])
    wanted = () if section.auto else _picture_names(section.template)
    unused = (table.name_for(key) for key in table.columns if key not in section.used)
    return next(chain(wanted, (each for each in unused if hinted_role(each) == "image")), "image")


def placed_cards(draft: DeckDraft) -> Iterator[tuple[int, int, Card]]:
    """Each card in the deck's order, after the indexes of its table and its row."""
    for table, cards in enumerate(draft.details.cards if draft.deck else ()):
        for row, card in cards.items():
            yield table, row if draft.follows else (card.place.line or 1) - 1, card


def cards_json(workspace: Workspace, draft: DeckDraft) -> list[Plain]:
    """A card's `version` changes whenever its picture would, so the page asks only for new ones."""
    if draft.deck is None:
        return []
    versions = _CardVersions(workspace, draft.deck)
    return [
        {
            "table": table,
            "row": row,
            "name": card.name,
            "count": card.count,
            "version": versions.of(card),
        }
        for table, row, card in placed_cards(draft)
    ]


class _CardVersions:
    """For each card, a digest of all that its picture depends on."""

    def __init__(self, workspace: Workspace, deck: Deck) -> None:
        self._deck = deck
        self._templates: dict[Template, str] = {}
        files = {*workspace.files(), *workspace.access.wanted.copy()}
        media = (each for each in files if _is_medium(each) and workspace.access.finds(each))
        keys = (
            deck.size,
            deck.fonts,
            deck.icons,
            deck.markup,
            deck.prints_unknown_icons,
            deck.has_bleed,
            deck.place,
        )
        self._shared = digest_of(keys, deck.whole_pictures, workspace.stamp_of(media))

    def of(self, card: Card) -> str:
        sides = card.template or self._deck.template, card.back or self._deck.back
        cells = sorted(card.cells.items()), sorted(card.translations.items())
        own = cells, card.name, bool(card.count), card.place.file
        return digest_of(self._shared, own, *map(self._template, sides))

    def _template(self, template: Template) -> str:
        if template not in self._templates:
            self._templates[template] = digest_of(template)
        return self._templates[template]


def _is_medium(path: Path) -> bool:
    """Whether it is a picture or a font. Other files count by what was read from them."""
    return path.suffix.lower() not in _NOT_MEDIA and not is_spreadsheet(path)


def tabs_json(workspace: Workspace, draft: DeckDraft) -> list[Plain]:
    """Every tab of a workbook, and whether it is printed."""
    if not draft.follows:
        return []
    reading = draft.details.reading
    names = []
    with suppress(Failure):
        path = find_file(draft.keys["cards"].strip(), draft.path.parent, Place(), workspace.access)
        if is_workbook(path):
            tabs = read_worksheets(path, AS_FOUND, ANY_HEADINGS, workspace.access)
            names = [each.name for each in tabs if each.name]
    if takes_all(reading, names):
        return [{"name": name, "is_on": True} for name in names]
    names += [each for each in reading.sheet if fold(each) not in map(fold, names)]
    # Tables that lie one below another on a tab are named after it.
    shown = [*reading.sheet] or [t.name.partition(" from row ")[0] for t in draft.details.tables]
    return [{"name": name, "is_on": fold(name) in map(fold, shown)} for name in names]
