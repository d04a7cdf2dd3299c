"""Reading a deck of cards, from a deck file or from a bare table."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.documents.paths import find_file
from printkit.formats.deck.auto_tables import AutoTable, auto_table
from printkit.formats.deck.by import filled_in, report_idle
from printkit.formats.deck.cards import cards_of
from printkit.formats.deck.column_binding import basic_suits
from printkit.formats.deck.pictures import with_title_pictures
from printkit.formats.deck.sections import Section
from printkit.formats.deck.settings import DECK, USUAL_SIZE, DeckSettings
from printkit.formats.deck.templates import AUTO
from printkit.model.access import Access
from printkit.model.cards import Card, Deck, Template, bounds_of, is_counter
from printkit.model.lengths import Pair
from printkit.model.names import column_name
from printkit.model.problems import Failure, Log, Phrase, Place
from printkit.tables.card_tables import of_tabs, read_tables
from printkit.tables.column_choices import Choices, check_choices, check_own_choices
from printkit.tables.languages import in_language
from printkit.tables.reading import AS_FOUND, Reading
from printkit.tables.table import Table


@dataclass
class DeckDetails:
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
    details: DeckDetails | None = None,
) -> Deck:
    """A faulty value is logged, and the rest is still read. `details` is filled in on the way."""
    details = details or DeckDetails()
    fields = DECK.read(node, log)
    access = access.with_encoding(fields["encoding"])
    settings = DeckSettings(fields, path, reading.under(fields), access, log)
    details.reading = settings.reading
    typed = details.tables
    log.both(
        lambda: settings.template, lambda: typed.extend(_tables(fields.needed("cards"), settings))
    )
    tables = [filled_in(table, fields["by"], settings.reading, access) for table in typed]
    tables = in_language(tables, reading.language, log)
    settings.tables = tables = [with_title_pictures(table, settings) for table in tables]
    check_own_choices(tables, fields, reading, log)
    check_choices(tables, reading)
    all_tabs = fields.given("sheet") or not reading.sheet
    report_idle(tables, fields["by"], settings.reading, fields.place_of("by"), all_tabs, log)
    if settings.template_is_unasked and (
        settings.needs_auto or not all(_basic_prints(table, settings) for table in tables)
    ):
        settings.found_template = AUTO
    return _deck(
        tables, _auto_tables(tables, settings) if settings.is_auto else [], settings, details
    )


def bare_deck(
    tables: Sequence[Table], path: Path, reading: Reading, access: Access, log: Log
) -> Deck:
    """A table alone is a deck, laid out to suit its columns."""
    settings, auto_tables = bare_settings(tables, path, reading, access, log)
    return _deck(settings.tables, auto_tables if settings.is_auto else [], settings, DeckDetails())


def bare_settings(
    tables: Sequence[Table], path: Path, reading: Reading, access: Access, log: Log
) -> tuple[DeckSettings, list[AutoTable]]:
    """Every default, but for the template: basic if it suits all the tables, and otherwise auto."""
    place = Place(str(path), 1)
    fields = DECK.read(Node({"cards": Node([], place)}, place), log)
    settings = DeckSettings(fields, path, reading, access, log, is_bare=True)
    tables = in_language(list(tables), reading.language, log)
    settings.tables = [with_title_pictures(table, settings) for table in tables]
    check_choices(settings.tables, reading)
    auto_tables = (
        _auto_tables(settings.tables, settings) if settings.is_auto or not reading.template else []
    )
    suits = not settings.needs_auto and all(map(basic_suits, auto_tables))
    if not suits or settings.tables != list(tables):
        settings.found_template = AUTO
    if len(sizes := {auto.finished_size(USUAL_SIZE) for auto in auto_tables}) == 1:
        settings.art_size = sizes.pop()
    return settings, auto_tables


def _basic_prints(table: Table, settings: DeckSettings) -> bool:
    """Whether the basic template would lose no column that auto prints, and give none away."""
    section = Section(table, None, settings, Log())
    choices = section.choices
    rows = zip(table.rows, section.fronts, strict=True)
    filled = {key for (cells, _), front in rows if front is section.template for key in cells}
    if filled & section.shown & choices.aside.keys():
        return False
    if "image" in filled and auto_table(table, choices, settings).has_built_in_art:
        return False
    lost = filled - section.used - choices.hidden - choices.aside.keys()
    return not lost or lost <= auto_table(table, choices, settings).left_out.keys()


def _auto_tables(tables: Sequence[Table], settings: DeckSettings) -> list[AutoTable]:
    return [auto_table(table, Choices.of(table, settings.reading), settings) for table in tables]


def _tables(cards: Node, settings: DeckSettings) -> list[Table]:
    """The cards, from the file that the deck names or from its own list."""
    if isinstance(cards.value, str):
        path = find_file(cards.value.strip(), settings.path.parent, cards.place, settings.access)
        tabs_at = settings.fields.place_of("sheet") if settings.fields["sheet"] else None
        reading = replace(settings.reading, lists_counters=_lists_counters(settings))
        access, log = settings.access, settings.log
        return read_tables(path, reading, access, log, cards.place, tabs_at)
    columns: dict[str, Place] = {}
    headings: dict[str, str] = {}
    rows = []
    for card in cards.as_list:
        if card is cards or not isinstance(card.value, dict):
            fault = "cards: This is not a list of cards."
            remedy = "Write each card on a line of its own, as in - {name: …, text: …}."
            settings.log.unusable("bad-value", fault, remedy, card.place)
            continue
        cells = {column_name(key): cell for key, cell in card.value.items()}
        for key, cell in cells.items():
            columns.setdefault(key, cell.key_place or cell.place)
            headings.setdefault(key, cell.key or key)
        rows.append(({key: cell for key, cell in cells.items() if not cell.blank}, card.place))
    return [_spelt_one_way(Table(columns, rows, headings=headings))]


def _lists_counters(settings: DeckSettings) -> bool:
    # A template that can't be read is reported beside the table's own problems.
    with suppress(Failure):
        return is_counter(settings.fields["size"] or settings.template.size)
    return False


def _spelt_one_way(table: Table) -> Table:
    """Where some cards have a color and others a colour, that is one column."""
    spellings = {"color", "colour"}
    if spellings <= table.columns.keys() and not any(spellings <= set(c) for c, _ in table.rows):
        return table.renamed({"color": "colour"})
    return table


def _deck(
    tables: Sequence[Table],
    auto_tables: Sequence[AutoTable],
    settings: DeckSettings,
    details: DeckDetails,
) -> Deck:
    """`auto_tables` has one for each table if the template is auto, and is empty otherwise."""
    fields = settings.fields
    cards: list[Card] = []
    templates: list[Template] = []
    logs = {table.name: Log() for table in tables}
    try:
        for index, table in enumerate(tables):
            auto = auto_tables[index] if auto_tables else None
            section = Section(table, auto, settings, logs[table.name])
            templates.append(section.template)
            tab = table.name if len(tables) > 1 else ""
            details.cards.append(cards_of(section, tab, templates[0]))
            details.sections.append(section)
            cards += details.cards[-1].values()
    finally:
        problems = {name: log.problems for name, log in logs.items()}
        settings.log.add(*(of_tabs(problems) if len(tables) > 1 else problems[tables[0].name]))
    template = templates[0]
    used = dict.fromkeys([template, *(card.template for card in cards if card.template)])
    given = settings.reading.has_bleed
    return Deck(
        settings.name,
        _size(list(used), settings),
        template,
        settings.back or settings.backs.default(template),
        tuple(cards),
        fields["fonts"],
        fields["icons"],
        fields.place,
        access=settings.access,
        count_columns=_count_columns(details.sections, settings),
        columns={key: each for section in details.sections for key, each in section.own_columns()},
        credit=fields["credit"],
        markup="rich" if settings.is_rich else "basic",
        prints_unknown_icons=(settings.reading.unknown_icons or fields["unknown_icons"]) == "print",
        has_bleed=fields["has_bleed"] if given is None else given,
        whole_pictures=settings.is_bare or fields["whole_pictures"],
    )


def _count_columns(sections: Sequence[Section], settings: DeckSettings) -> tuple[str, ...]:
    """A deck file that lists its own cards needs no reminder of what its key count means."""
    headings = (
        section.table.heading(key)
        for section in sections
        if (key := section.count) and key in section.table.filled()
        if key != "count" or settings.has_a_table
    )
    return tuple(dict.fromkeys(headings))


def _size(templates: Sequence[Template], settings: DeckSettings) -> Pair:
    """With no deck file to give a size, a template that is named on the command line gives it."""
    fields = settings.fields
    if settings.reading.size and not settings.shape and templates[0].outline == "hexagon":
        return bounds_of(settings.reading.size, "hexagon")
    if settings.asked_size or settings.shape:
        return settings.size_or(templates[0].size)
    size: Pair | None = fields["size"]
    if size is None or settings.is_bare:
        return templates[0].size
    other = next((each.size for each in templates if each.size != USUAL_SIZE), None)
    if other:
        fault = (
            f"The template is made for {other[0]:g} × {other[1]:g} mm, and is stretched to the"
            f" deck's {size[0]:g} × {size[1]:g} mm."
        )
        remedy = (
            Phrase("deck-size", "Give the deck size: template, or size: poker to keep it so."),
        )
        # One card's layout suits another of about its size, but a token's or a tarot's doesn't.
        is_slight = all(0.8 < a / b < 1.2 for a, b in zip(other, size, strict=True))
        tell = settings.log.warn if is_slight else settings.log.unusable
        tell("stretched", fault, remedy, settings.template_place)
    return size
