"""The file formats as JSON Schemas, with which a text editor completes and checks keys."""

import json

from printkit.files.decks import DECK
from printkit.files.maps import MAP
from printkit.files.printers import PRINTER
from printkit.files.templates import TEMPLATE
from printkit.files.tile_sets import TILE_SET

_KINDS = {"tiles": TILE_SET, "cards": DECK, "template": TEMPLATE, "map": MAP, "printer": PRINTER}


def json_schemas() -> dict[str, str]:
    """Each one's text, by its file name."""
    dialect = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return {
        f"{kind}.json": json.dumps(
            {**dialect, "title": f"printkit {kind}", **each.schema}, indent=1
        )
        + "\n"
        for kind, each in _KINDS.items()
    }
