"""What people call the columns of a deck or a tile set, and which of the two a table has."""

from printkit.model.bundled import BUILT_IN_GAMES
from printkit.model.names import fold
from printkit.tables.heading_words import is_plain
from printkit.tables.table import Table
from printkit.tables.worksheets import Headings

_COUNT = (
    "qty",
    "quantity",
    "copies",
    "number of copies",
    "how many",
    "anzahl",
    "quantité",
    "cantidad",
)
_IMAGE = ("picture", "art", "img", "artwork", "illustration", "image file", "bild")
CARD_SYNONYMS = {
    "name": ("title", "card", "card name", "card title", "titel", "nom", "nombre"),
    "text": ("description", "effect", "rules", "rules text", "card text", "body", "ability"),
    "count": _COUNT,
    "strength": ("power", "attack", "str"),
    "cost": ("price",),
    "image": _IMAGE,
    "colour": ("color",),
    "color": ("colour",),
}
TILE_SYNONYMS = {
    "tile": ("name", "tile name", "planet"),
    "count": (*_COUNT, "amount"),
    "image": _IMAGE,
}
BOARD_SYNONYMS = {"label": ("name", "title", "place"), "image": _IMAGE}
_KNOWN = {"q", "r", "terrain", "hex"}.union(
    *({name, *others} for each in (CARD_SYNONYMS, TILE_SYNONYMS) for name, others in each.items())
)
CARD_HEADINGS = Headings(("name", *CARD_SYNONYMS["name"]), _KNOWN)
TILE_HEADINGS = Headings(("terrain",), _KNOWN)
ANY_HEADINGS = Headings((*CARD_HEADINGS.keys, *TILE_HEADINGS.keys), _KNOWN)


def holds_tiles(table: Table) -> bool:
    """A terrain column makes a tile set, but cards with text may have one too."""
    if "terrain" not in table.columns:
        return False
    if "q" in table.columns or "r" in table.columns:
        return True
    texts = {
        key
        for key, heading in table.headings.items()
        if key in CARD_SYNONYMS["text"] or is_plain(heading, "text")
    }
    return not texts or (texts == {"rules"} and _names_a_game(table))


def holds_a_board(table: Table) -> bool:
    """Whether a table of terrains numbers its hexes. One slip among them doesn't make it tiles."""
    from printkit.model.boards import Numbering

    numbers = [text for text in table.texts("hex") if text]
    sound = sum(Numbering().find(text) is not None for text in numbers)
    return table.columns.keys().isdisjoint(("q", "r")) and 2 * sound > len(numbers)


def _names_a_game(table: Table) -> bool:
    """Whether the column `rules` is a tile set's, rather than the text of cards."""
    given = map(fold, filter(None, table.texts("rules")))
    return all(each in BUILT_IN_GAMES or each.endswith((".yaml", ".yml")) for each in given)
