"""Reading a deck of cards, from YAML or a bare spreadsheet."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from printkit.files import values
from printkit.files.assets import ASSET, ASSET_KEYS
from printkit.files.columns import CARD_HEADINGS, CARD_SYNONYMS
from printkit.files.lacking_columns import report_lacking
from printkit.files.nodes import Node
from printkit.files.paths import find_file
from printkit.files.reading import AS_FOUND, READING_KEYS, Reading
from printkit.files.schema import Fields, Key, Kind, read_value, record
from printkit.files.spreadsheets.tables import Table, read_table
from printkit.files.templates import Backs, open_template
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.cards import DECK_COLUMN, Card, Deck, Template, column_name
from printkit.model.names import quoted
from printkit.model.problems import Failure, Log, Place

_TOTALS = ("total", "totals", "sum", "grand total", "summe", "gesamt")
_CARDS = Kind(
    lambda node, _: node,
    {"type": ["string", "array"], "items": {"type": "object"}},
)
DECK_KEYS = {
    **values.header("cards"),
    "name": Key(values.NAME, "The title of the sheets; by default the file's name.", ""),
    "size": Key(values.CARD_SIZE, "A named card size, or one such as 63x88mm.", (63.0, 88.0)),
    "template": Key(values.TEXT, "A built-in template's name, or a template file.", "basic"),
    "cards": Key(_CARDS, "A spreadsheet file, or a list of cards."),
    "back": Key(ASSET, "A picture or a template for the back of every card.", None),
    **ASSET_KEYS,
    **READING_KEYS,
}
DECK = record("deck", DECK_KEYS)


def read_deck(
    node: Node, path: Path, access: Access, log: Log, reading: Reading = AS_FOUND
) -> Deck:
    fields = DECK.read(node, log)
    template, table = log.both(
        lambda: open_template(
            fields["template"], path.parent, fields.place_of("template"), access, log
        ),
        lambda: _table(fields.needed("cards"), path, reading.under(fields), access, log),
    )
    return _deck(fields, path, template, table, access, log)


def bare_deck(table: Table, path: Path, access: Access, log: Log) -> Deck:
    """A spreadsheet alone is a deck with every default."""
    place = Place(str(path), 1)
    fields = DECK.read(Node({"cards": Node([], place)}, place), log)
    template = open_template(fields["template"], path.parent, place, access, log)
    return _deck(fields, path, template, table, access, log)


def _table(cards: Node, deck: Path, reading: Reading, access: Access, log: Log) -> Table:
    """The cards, from the spreadsheet that the deck names or from its own list."""
    if isinstance(cards.value, str):
        path = find_file(cards.value.strip(), deck.parent, cards.place, access)
        return read_table(path, reading, CARD_HEADINGS, access, log, cards.place)
    columns: dict[str, Place] = {}
    rows = []
    for card in cards.value if isinstance(cards.value, list) else [cards]:
        if card is cards or not isinstance(card.value, dict):
            remedy = "Write each card on a line of its own, as in - {name: …, text: …}."
            log.unusable("bad-value", "cards: This is not a list of cards.", remedy, card.place)
            continue
        cells = {column_name(key): cell for key, cell in card.value.items()}
        # A column is named where it first appears.
        columns = {key: cell.key_place or cell.place for key, cell in cells.items()} | columns
        rows.append(({key: cell for key, cell in cells.items() if not cell.blank}, card.place))
    return Table(columns, rows)


def _deck(
    fields: Fields, path: Path, template: Template, table: Table, access: Access, log: Log
) -> Deck:
    name = fields["name"] or path.stem
    backs = Backs(access, log)
    back = backs.named(fields["back"]) if fields["back"] else backs.default(template)
    # A template that prints a column called back, as a flash card's does, has that to itself.
    row_backs = None if "back" in (*template.columns, *back.columns) else backs
    templates = {template, back}
    if row_backs:
        templates.update(filter(None, (_own_back(cells, row_backs) for cells, _ in table.rows)))
    shown = sorted({column for each in templates for column in each.columns})
    wanted = list(dict.fromkeys(["name", "count", "back", *shown]))
    if table.rows:
        report_lacking(template, table.sources(wanted, CARD_SYNONYMS), table.columns, log)
    cards = _cards(
        table.select(wanted, CARD_SYNONYMS, "place it in a template", log), name, row_backs, log
    )
    _doubt_total(cards, log)
    return Deck(
        name,
        fields["size"],
        template,
        back,
        cards,
        fields["fonts"],
        fields["icons"],
        fields.place,
        access=access,
    )


def _doubt_total(cards: Sequence[Card], log: Log) -> None:
    """People add up their counts at the foot of a spreadsheet."""
    if len(cards) > 1 and column_name(cards[-1].name) in _TOTALS and "text" not in cards[-1].cells:
        fault = f"The last row, {quoted(cards[-1].name)}, looks like a sum, but prints as a card."
        log.warn("total-row", fault, "Delete the row if it is one.", cards[-1].place)


def _own_back(cells: Mapping[str, Node], backs: Backs) -> Template | None:
    cell = cells.get("back")
    if cell is None or not isinstance(cell.value, str):
        return None
    return backs.named(Asset(cell.value.strip(), cell.place))


def _cards(rows: Sequence[Node], deck: str, backs: Backs | None, log: Log) -> tuple[Card, ...]:
    """`backs` is None where the column called back doesn't choose a card's back."""
    cards = []
    for row in rows:
        assert isinstance(row.value, dict)
        cells = _texts(row.value, log)
        count = 1
        if cells.get("count"):
            with log.carrying_on():
                count = read_value(values.COUNT, row.value["count"], log, "count")
        if "name" in cells:
            back = _own_back(row.value, backs) if backs else None
            cards.append(Card({DECK_COLUMN: deck, **cells}, count, row.place, back))
        elif count != 0:
            log.unusable("missing-key", "This card has no name.", "Give it one.", row.place)
    return tuple(cards)


def _texts(cells: Mapping[str, Node], log: Log) -> dict[str, str]:
    """Each cell's text. A faulty one is logged and left blank, so that the rest get checked."""
    texts = dict.fromkeys(cells, "")
    for column, cell in cells.items():
        try:
            texts[column] = read_value(values.TEXT, cell, log, column)
        except Failure as failure:
            log.add(*failure.problems)
    return texts
