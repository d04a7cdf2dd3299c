"""Reading loose tokens: those that a set has, and those that lie on a map."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import (
    UNREAD,
    Fields,
    Key,
    Kind,
    Name,
    keyed_by,
    list_of,
    one_or_more,
    read_value,
    record,
)
from printkit.formats.game.names import ANY, known_name, known_names
from printkit.formats.game.properties import value_kind
from printkit.formats.game.values import TERRAIN
from printkit.model import limits
from printkit.model.assets import Reference
from printkit.model.games import Game
from printkit.model.maps import Token
from printkit.model.problems import Log, unusable
from printkit.model.tiles import TokenSupply

_PROPERTY = Name(("properties",))
SUPPLY_KEYS = {
    "values": Key(
        one_or_more(replace(UNREAD, schema=values.TEXT.schema), "values"),
        "The value on each token; list one twice for two.",
    ),
    "terrain": Key(
        one_or_more(TERRAIN, "terrain"),
        "The terrains that they may lie on; by default any.",
        None,
        label="May lie on",
    ),
}
_SUPPLY = record("supply of tokens", SUPPLY_KEYS)


def _supply_or_values(node: Node, log: Log) -> Any:
    """A list alone will do for the values."""
    is_list = isinstance(node.value, list)
    return _SUPPLY.read(Node({"values": node}, node.place) if is_list else node, log)


SUPPLIES = keyed_by(
    replace(_SUPPLY, read=_supply_or_values, schema={"anyOf": [_SUPPLY.schema, {"type": "array"}]}),
    "{roll: {values: [2, 3, 3]}}",
    _PROPERTY,
)
_AT = {"at": Key(values.HEX, "The hex that the token lies on.")}
_ANY_TOKEN = Kind(
    UNREAD.read,
    {**record("token", _AT).schema, "additionalProperties": values.TEXT.schema},
    under=lambda key: None if key in _AT else replace(UNREAD, is_essential=True),
    keys_refer_to=_PROPERTY,
)
# Which keys a token may have is for the map's game to say, so they are read later.
LAID_TOKENS = replace(list_of(_ANY_TOKEN, "tokens"), read=UNREAD.read)


def read_supplies(
    given: Iterable[tuple[Reference, Fields]], game: Game, log: Log
) -> tuple[TokenSupply, ...]:
    """Tokens of one property from several sets add up, and the last terrain given counts."""
    found: dict[str, TokenSupply] = {}
    for named, fields in given:
        if not (name := known_name("property", named, game.property_named, log)):
            continue
        before = found.get(name, TokenSupply(name, (), frozenset(game.terrain)))
        kind = list_of(value_kind(game.property_named[name]), name)
        on_tokens = before.values + kind.read(Node(list(fields["values"] or ()), named.place), log)
        if len(on_tokens) > limits.PIECES:
            fault = f"The tokens are over the limit of {limits.PIECES:,} pieces."
            raise unusable("over-limit", fault, "List fewer.", named.place)
        terrains = before.terrains
        if fields["terrain"] is not None:
            words = {**game.group, ANY: frozenset(game.terrain)}
            words |= {each: frozenset([each]) for each in game.terrain}
            listed = known_names("terrain", fields["terrain"], words, log)
            terrains = frozenset(terrain for word in listed for terrain in words[word])
        found[name] = TokenSupply(name, on_tokens, terrains, named.place)
    return tuple(each for each in found.values() if each.values)


def read_laid_tokens(listed: Node | None, game: Game, a_hex: Kind, log: Log) -> tuple[Token, ...]:
    """An entry with several properties is a token of each."""
    keys = {each.name: Key(value_kind(each), "Its value.", None) for each in game.properties}
    entries: tuple[Fields, ...] = ()
    if listed:
        with log.carrying_on():
            kind = list_of(
                record("token", {"at": replace(_AT["at"], kind=a_hex), **keys}), "tokens"
            )
            entries = read_value(kind, listed, log, "tokens")
    tokens = []
    for entry in (each for each in entries if not each.faults):
        names = [name for name in keys if entry[name] is not None]
        if not names:
            remedy = "Add a property of the game, with the value that is on the token."
            log.unusable("missing-key", "This token has no value.", remedy, entry.place)
        tokens += [Token(entry["at"], name, entry[name], entry.place) for name in names]
    return tuple(tokens)
