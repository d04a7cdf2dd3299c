"""The file formats as JSON Schemas, with which a text editor completes and checks keys."""

import json
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from printkit.documents import values
from printkit.documents.schema import Kind
from printkit.formats.board.keys import BOARD, hex_kind
from printkit.formats.deck.settings import DECK
from printkit.formats.game.keys import GAME
from printkit.formats.game.opening import built_in_game, stock_games
from printkit.formats.kinds import FILE_KINDS
from printkit.formats.map.players import force_list, player_list
from printkit.formats.map.reading import MAP
from printkit.formats.printers import PRINTER
from printkit.formats.template.reading import TEMPLATE_SCHEMA
from printkit.formats.tiles.set_files import TILE_SET
from printkit.formats.tiles.tiles import tile_list
from printkit.model.boards import Numbering
from printkit.model.bundled import BUILT_IN_GAMES, DEFAULT_GAME

Schema = Mapping[str, Any]


def json_schemas() -> dict[str, str]:
    """Each schema's text, by its file name."""
    return {f"{name}.json": _text(name, kind.schema()) for name, kind in FILE_KINDS.items()}


def _text(kind: str, schema: Schema) -> str:
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"printkit {kind}"}
    return json.dumps({**head, **schema}, indent=1) + "\n"


def _with(record: Schema, key: str, value: Schema) -> Schema:
    """A record's schema, with more said of one of its keys."""
    keys = record["properties"]
    return {**record, "properties": {**keys, key: {**keys[key], **value}}}


def tile_set_schema() -> Schema:
    """Which keys a hex may have depends on its game, so only a stock game's are checked."""
    games = stock_games()
    terrains = {
        each.name: each for game in games.values() for each in game.terrains if not each.loose
    }
    any_stock = replace(games[DEFAULT_GAME], terrains=tuple(terrains.values()))
    strict = {**tile_list(any_stock).schema, "type": ["array", "string"]}
    open_ended: dict[str, Any] = deepcopy(strict)
    of_a_hex = open_ended["items"]["properties"]["hexes"]["items"]
    of_a_hex["additionalProperties"] = True
    of_a_hex["properties"] = {key: of_a_hex["properties"][key] for key in ("at", "label", "image")}
    of_a_hex["properties"]["terrain"] = {"description": "One of the game's terrains."}
    is_stock = {"properties": {"rules": {"enum": list(games)}}, "not": {"required": ["include"]}}
    return {
        **_with(_with(TILE_SET.schema, "rules", _rules()), "tiles", open_ended),
        "anyOf": [{"not": is_stock}, {"properties": {"tiles": strict}}],
    }


def game_schema() -> Schema:
    """A game that is like another has that one's terrains, and needs none of its own."""
    either = [{"required": ["terrains"]}, {"required": ["like"]}]
    return {**GAME.schema, "required": [], "anyOf": either}


def _players(a_hex: Kind) -> Schema:
    players: dict[str, Any] = deepcopy(dict(player_list(built_in_game(DEFAULT_GAME), a_hex).schema))
    # Any game may have flags of its own.
    players["items"]["additionalProperties"] = {"type": "boolean"}
    return players


def map_schema() -> Schema:
    return _with(MAP.schema, "players", _players(values.HEX))


def board_schema() -> Schema:
    a_hex = hex_kind(Numbering())
    schema = _with(BOARD.schema, "rules", _rules())
    schema = _with(schema, "laid", {"items": {"type": "object", "required": ["at"]}})
    return _with(_with(schema, "players", _players(a_hex)), "forces", force_list(a_hex).schema)


def _rules() -> Schema:
    return {"anyOf": [{"type": "string", "examples": list(BUILT_IN_GAMES)}, game_schema()]}


def deck_schema() -> Schema:
    return DECK.schema


def template_schema() -> Schema:
    return TEMPLATE_SCHEMA


def printer_schema() -> Schema:
    return PRINTER.schema
