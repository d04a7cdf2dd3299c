"""Reading a deck of cards."""

from pathlib import Path

from printkit.files import values
from printkit.files.documents import read_document
from printkit.files.nodes import Node
from printkit.files.paths import built_in_or_path
from printkit.files.schema import Key, Kind, attempt, list_of, record
from printkit.files.templates import read_template
from printkit.model.bundled import LAYOUTS
from printkit.model.cards import Card, Deck, Template
from printkit.model.lengths import BadValue
from printkit.model.problems import Log, Place


def _card(node: Node, log: Log) -> Card:
    if not isinstance(node.value, dict):
        raise BadValue("This is not a card.", "Write it with keys, as in {name: …, text: …}.")
    cells = {key: attempt(values.TEXT, cell, log, key) or "" for key, cell in node.value.items()}
    if "name" not in node.value or node.value["name"].blank:
        raise BadValue("This card has no name.", "Give it one.")
    count = attempt(values.COUNT, node.value["count"], log, "count") if cells.get("count") else 1
    return Card(cells, count or 0, node.place)


_CARD = Kind(_card, {"type": "object", "required": ["name"]})
DECK_KEYS = {
    **values.header("cards"),
    "name": Key(values.NAME, "The title of the sheets; by default the file's name.", ""),
    "size": Key(values.CARD_SIZE, "A named card size, or one such as 63x88mm.", (63.0, 88.0)),
    "template": Key(values.TEXT, "A built-in template's name, or a template file.", "basic"),
    "cards": Key(list_of(_CARD, "cards"), "The cards."),
}
DECK = record("deck", DECK_KEYS)


def read_deck(node: Node, path: Path, log: Log) -> Deck | None:
    fields = DECK.read(node, log)
    template = _template(fields["template"], path, fields.place_of("template"), log)
    if template is None:
        return None
    name = fields["name"] or path.stem
    return Deck(name, fields["size"], template, fields["cards"] or (), fields.place)


def _template(name: str, deck: Path, place: Place, log: Log) -> Template | None:
    built_ins = {file.stem: file for file in sorted((LAYOUTS / "templates").glob("*.yaml"))}
    path = built_in_or_path(name, built_ins, deck.parent, place, log)
    return read_document(path, {"template": read_template}, log, place) if path else None
