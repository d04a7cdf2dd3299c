"""What people call the columns of a deck or a tile set."""

from printkit.files.spreadsheets.rows import Headings

_COUNT = (
    "qty",
    "quantity",
    "copies",
    "number of copies",
    "amount",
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
    "count": _COUNT,
    "image": _IMAGE,
}
_KNOWN = {"q", "r", "terrain"}.union(
    *({name, *others} for each in (CARD_SYNONYMS, TILE_SYNONYMS) for name, others in each.items())
)
CARD_HEADINGS = Headings(("name", *CARD_SYNONYMS["name"]), _KNOWN)
TILE_HEADINGS = Headings(("terrain",), _KNOWN)
ANY_HEADINGS = Headings((*CARD_HEADINGS.keys, *TILE_HEADINGS.keys), _KNOWN)
