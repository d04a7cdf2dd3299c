"""Reading a deck of cards, from a deck file or from a bare table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.documents.paths import find_file
from printkit.formats.deck.art import with_title_pictures
from printkit.formats.deck.binding import basic_suits
from printkit.formats.deck.by import filled_in, report_idle
from printkit.formats.deck.cards import cards_of
from printkit.formats.deck.casting import Cast, cast_columns
from printkit.formats.deck.keys import DECK as DECK
from printkit.formats.deck.keys import DECK_KEYS as DECK_KEYS
from printkit.formats.deck.keys import USUAL_SIZE
from printkit.formats.deck.looks import AUTO
from printkit.formats.deck.sections import Section
from printkit.formats.deck.setup import Setup
from printkit.formats.deck.tabs import note_unlisted, on_tab, read_tables
from printkit.model.access import Access
from printkit.model.cards import Card, Deck, Template, column_name
from printkit.model.lengths import Pair
from printkit.model.problems import Log, Place
from printkit.tables.choices import check_choices
from printkit.tables.column_choices import Choices, check_own_choices
from printkit.tables.reading import AS_FOUND, Reading, is_spreadsheet
from printkit.tables.table import Table


@dataclass
class Workings:
    """What a deck was made from, as far as reading got. The lists have an entry for each table."""

    reading: Reading = AS_FOUND
    tables: list[Table] = field(default_factory=list)  # as typed, before `by` has filled any in
    sections: list[Section] = field(default_factory=list)
    cards: list[dict[int, Card]] = field(default_factory=list)  # by the index of their rows


def read_deck(
    node: Node,
    path: Path,
    access: Access,
    log: Log,
    reading: Reading = AS_FOUND,
    workings: Workings | None = None,
) -> Deck:
    """A faulty value is logged, and the rest is still read. `workings` is filled in on the way."""
    workings = workings or Workings()
    fields = DECK.read(node, log)
    access = access.with_encoding(fields["encoding"])
    setup = Setup(fields, path, reading.under(fields), access, log)
    workings.reading = setup.reading
    typed = workings.tables
    log.both(lambda: setup.template, lambda: typed.extend(_tables(fields.needed("cards"), setup)))
    tables = [filled_in(table, fields["by"], setup.reading, access) for table in typed]
    setup.tables = tables = [with_title_pictures(table, setup) for table in tables]
    check_own_choices(tables, fields, reading, log)
    check_choices(tables, reading)
    all_tabs = fields.given("sheet") or not reading.sheet
    report_idle(tables, fields["by"], setup.reading, fields.place_of("by"), all_tabs, log)
    if setup.template_is_unasked and not all(_basic_prints(table, setup) for table in tables):
        setup.look = AUTO
    return _deck(tables, _casts(tables, setup) if setup.is_auto else [], setup, workings)


def bare_deck(
    tables: Sequence[Table], path: Path, reading: Reading, access: Access, log: Log
) -> Deck:
    """A table alone is a deck, laid out to suit its columns."""
    setup, casts = bare_setup(tables, path, reading, access, log)
    return _deck(setup.tables, casts if setup.is_auto else [], setup, Workings())


def bare_setup(
    tables: Sequence[Table], path: Path, reading: Reading, access: Access, log: Log
) -> tuple[Setup, list[Cast]]:
    """Every default, but for the template: basic if it suits all the tables, and otherwise auto."""
    place = Place(str(path), 1)
    fields = DECK.read(Node({"cards": Node([], place)}, place), log)
    setup = Setup(fields, path, reading, access, log, is_bare=True)
    setup.tables = [with_title_pictures(table, setup) for table in tables]
    check_choices(setup.tables, reading)
    casts = _casts(setup.tables, setup) if setup.is_auto or not reading.template else []
    suits = all(basic_suits(cast, Choices.of(cast.table, reading)) for cast in casts)
    if not suits or setup.tables != list(tables):
        setup.look = AUTO
    if len(sizes := {cast.finished_size(USUAL_SIZE) for cast in casts}) == 1:
        setup.art_size = sizes.pop()
    return setup, casts


def _basic_prints(table: Table, setup: Setup) -> bool:
    """Whether the basic template would lose no column that auto prints, and give none away."""
    section = Section(table, None, setup, Log())
    choices = section.choices
    rows = zip(table.rows, section.fronts, strict=True)
    filled = {key for (cells, _), front in rows if front is section.template for key in cells}
    if filled & section.shown & choices.aside.keys():
        return False
    lost = filled - section.used - choices.hidden - choices.aside.keys()
    return not lost or lost <= _casts([table], setup)[0].left_out.keys()


def _casts(tables: Sequence[Table], setup: Setup) -> list[Cast]:
    return [cast_columns(table, Choices.of(table, setup.reading), setup) for table in tables]


def _tables(cards: Node, setup: Setup) -> list[Table]:
    """The cards, from the file that the deck names or from its own list."""
    if isinstance(cards.value, str):
        path = find_file(cards.value.strip(), setup.path.parent, cards.place, setup.access)
        tables = read_tables(path, setup.reading, setup.access, setup.log, cards.place)
        if setup.fields["sheet"] and is_spreadsheet(path):
            listed_at = setup.fields.place_of("sheet")
            note_unlisted(path, setup.reading, setup.access, listed_at, setup.log)
        return tables
    columns: dict[str, Place] = {}
    headings: dict[str, str] = {}
    rows = []
    for card in cards.value if isinstance(cards.value, list) else [cards]:
        if card is cards or not isinstance(card.value, dict):
            fault = "cards: This is not a list of cards."
            remedy = "Write each card on a line of its own, as in - {name: …, text: …}."
            setup.log.unusable("bad-value", fault, remedy, card.place)
            continue
        cells = {column_name(key): cell for key, cell in card.value.items()}
        for key, cell in cells.items():
            columns.setdefault(key, cell.key_place or cell.place)
            headings.setdefault(key, cell.key or key)
        rows.append(({key: cell for key, cell in cells.items() if not cell.blank}, card.place))
    return [_spelt_one_way(Table(columns, rows, headings=headings))]


def _spelt_one_way(table: Table) -> Table:
    """Where some cards have a color and others a colour, that is one column."""
    spellings = {"color", "colour"}
    if spellings <= table.columns.keys() and not any(spellings <= set(c) for c, _ in table.rows):
        return table.renamed({"color": "colour"})
    return table


def _deck(tables: Sequence[Table], casts: Sequence[Cast], setup: Setup, workings: Workings) -> Deck:
    """`casts` has one for each table if the template is auto, and is empty otherwise."""
    fields = setup.fields
    cards: list[Card] = []
    templates: list[Template] = []
    for index, table in enumerate(tables):
        name = table.name if len(tables) > 1 else ""
        log = Log()
        try:
            section = Section(table, casts[index] if casts else None, setup, log)
            templates.append(section.template)
            workings.cards.append(cards_of(section, name, templates[0]))
            workings.sections.append(section)
            cards += workings.cards[-1].values()
        finally:
            setup.log.add(*(on_tab(name, each) if name else each for each in log.problems))
    template = templates[0]
    used = dict.fromkeys([template, *(card.template for card in cards if card.template)])
    given = setup.reading.has_bleed
    return Deck(
        setup.name,
        _size(list(used), setup),
        template,
        setup.back or setup.backs.default(template),
        tuple(cards),
        fields["fonts"],
        fields["icons"],
        fields.place,
        access=setup.access,
        count_columns=_count_columns(workings.sections, setup),
        credit=fields["credit"],
        markup="rich" if setup.is_rich else "basic",
        prints_unknown_icons=(setup.reading.unknown_icons or fields["unknown_icons"]) == "print",
        has_bleed=fields["has_bleed"] if given is None else given,
        whole_pictures=setup.is_bare or fields["whole_pictures"],
    )


def _count_columns(sections: Sequence[Section], setup: Setup) -> tuple[str, ...]:
    """A deck file that lists its own cards needs no reminder of what its key count means."""
    headings = (
        section.table.heading(key)
        for section in sections
        if (key := section.count) and key in section.table.filled()
        if key != "count" or setup.has_a_table
    )
    return tuple(dict.fromkeys(headings))


def _size(templates: Sequence[Template], setup: Setup) -> Pair:
    """With no deck file to give a size, a template that is named on the command line gives it."""
    fields = setup.fields
    size: Pair | None = fields["size"]
    if size is None or setup.is_bare:
        return templates[0].size
    other = next((each.size for each in templates if each.size != USUAL_SIZE), None)
    if other and not fields.given("size"):
        fault = (
            f"The template is made for {other[0]:g} × {other[1]:g} mm, and is stretched to the"
            f" deck's {size[0]:g} × {size[1]:g} mm."
        )
        remedy = "Give the deck size: template, or size: poker to keep it so."
        # One card's layout suits another of about its size, but a token's or a tarot's doesn't.
        is_slight = all(0.8 < a / b < 1.2 for a, b in zip(other, size, strict=True))
        tell = setup.log.warn if is_slight else setup.log.unusable
        tell("stretched", fault, remedy, setup.template_place)
    return size
