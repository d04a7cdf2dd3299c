"""The keys of a deck file."""

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import UNREAD, Key, Kind, record
from printkit.formats.assets import ASSET, ASSET_KEYS
from printkit.formats.template.fillings import BY_KEY
from printkit.model.lengths import Pair
from printkit.model.names import fold
from printkit.model.problems import Log
from printkit.tables.reading import MARKUPS, MISSING_PICTURES, READING_KEYS, UNKNOWN_ICONS

USUAL_SIZE = 63.0, 88.0


def _size(node: Node, log: Log) -> Pair | None:
    """None for the template's."""
    return None if fold(values.text_of(node)) == "template" else values.CARD_SIZE.read(node, log)


_CARDS = Kind(UNREAD.read, {"type": ["string", "array"], "items": {"type": "object"}})
DECK_KEYS = {
    **values.header("cards"),
    "name": Key(values.NAME, "The title of the sheets; by default the file's name.", ""),
    "credit": Key(values.NAME, "A line for the footer of its sheets, such as its author.", ""),
    "size": Key(
        Kind(_size, values.CARD_SIZE.schema),
        "A named card size, one such as 63x88mm, or template for the template's.",
        USUAL_SIZE,
    ),
    "template": Key(
        values.TEXT, "auto, a built-in template's name, or a template file or $column.", "basic"
    ),
    "cards": Key(_CARDS, "A spreadsheet, JSON or YAML file, or a list of cards."),
    "back": Key(ASSET, "A picture or a template for the back of every card.", None),
    "by": BY_KEY,
    "markup": Key(values.one_of(MARKUPS), "rich for *italics*, <b>, <i> and <br> too.", "basic"),
    "unknown_icons": Key(
        values.one_of(UNKNOWN_ICONS), "print to keep a {word} that is no icon.", "ask"
    ),
    "has_bleed": Key(values.length(0, 20), "The bleed that card-sized pictures bring.", None),
    "whole_pictures": Key(values.FLAG, "Whether built-in templates never crop a picture.", False),
    "missing_pictures": Key(
        values.one_of(MISSING_PICTURES), "What to do for art that is yet to come.", "refuse"
    ),
    **ASSET_KEYS,
    **READING_KEYS,
}
DECK = record("deck", DECK_KEYS)
