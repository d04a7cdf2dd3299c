"""The file formats as JSON Schemas, with which a text editor completes and checks keys."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from printkit.files.decks import DECK
from printkit.files.games.stock import built_in_game, built_in_games
from printkit.files.maps import MAP, player_list
from printkit.files.printers import PRINTER
from printkit.files.templates import TEMPLATE
from printkit.files.tile_sets import TILE_SET
from printkit.files.tiles import tile_list
from printkit.model.bundled import DEFAULT_GAME

Schema = Mapping[str, Any]


def json_schemas() -> dict[str, str]:
    """Each one's text, by its file name."""
    schemas = {
        "tiles": _tile_set(),
        "cards": DECK.schema,
        "template": TEMPLATE.schema,
        "map": _with(MAP.schema, "players", player_list(built_in_game(DEFAULT_GAME)).schema),
        "printer": PRINTER.schema,
    }
    return {f"{kind}.json": _text(kind, schema) for kind, schema in schemas.items()}


def _text(kind: str, schema: Schema) -> str:
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"printkit {kind}"}
    return json.dumps({**head, **schema}, indent=1) + "\n"


def _with(record: Schema, key: str, value: Schema) -> Schema:
    """A record's schema, with more said of one of its keys."""
    keys = record["properties"]
    return {**record, "properties": {**keys, key: {**keys[key], **value}}}


def _tile_set() -> Schema:
    games = built_in_games()
    terrains = {
        each.name: each for game in games.values() for each in game.terrains if not each.loose
    }
    any_built_in = replace(games[DEFAULT_GAME], terrains=tuple(terrains.values()))
    tiles = {**tile_list(any_built_in).schema, "type": ["array", "string"]}
    return _with(_with(TILE_SET.schema, "rules", {"enum": list(games)}), "tiles", tiles)
