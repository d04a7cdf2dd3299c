"""Reading the tiles of a set. Which keys a hex may have is for its game to say."""

import re
from dataclasses import dataclass, replace

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, Key, Kind, list_of, offered, record
from printkit.formats.assets import ASSET
from printkit.formats.game.opening import stock_games
from printkit.formats.game.properties import value_kind
from printkit.model import limits
from printkit.model.games import Feature, Game, Property
from printkit.model.hexes import SIDES, Hex, in_words, neighbours, opposite, touching_groups
from printkit.model.names import as_argument, fold, listing, quoted, suggestion
from printkit.model.problems import BadValue, Failure, Log, Phrase, Place, unusable
from printkit.model.tiles import NO_FEATURES, Tile, TileHex

_SIDE_WORDS = {
    **{name: (way,) for way, name in enumerate(SIDES["pointed"])},
    **{name.replace("-", ""): (way,) for way, name in enumerate(map(in_words, SIDES["pointed"]))},
    "all": tuple(range(6)),
    # What a spreadsheet's author puts for none, and between two sides.
    **dict.fromkeys(["none", "no", "false", "0", "and"], ()),
}
_CORNERS = ("n", "s", "north", "south")


def _read_sides(node: Node, log: Log) -> frozenset[int]:
    """Sides as people write them: [e, sw], "e sw" or "South East"."""
    entries = node.value if isinstance(node.value, list) else [node]
    return frozenset(way for each in entries for way in _ways(values.text_of(each)))


def _ways(text: str) -> list[int]:
    # "South-east" is one side, while "se-nw" is two.
    closed_up = re.sub(r"\b(north|south)[\s_-]+(?=east|west)", r"\1", fold(text))
    ways: list[int] = []
    for word in re.findall(r"[^\s,;/|+&\[\]–—-]+", closed_up):
        if word not in _SIDE_WORDS:
            fault = f"{quoted(word)} is not a side."
            if word in _CORNERS:
                fault = f"{quoted(word)} is a corner, since hexes stand on a point."
            raise BadValue(
                fault, f"Use {listing(SIDES['pointed'], 'or')}, or several, as in [e, sw]."
            )
        ways += _SIDE_WORDS[word]
    return ways


_ONE_SIDE = {"type": "string", "examples": [*SIDES["pointed"], "all"]}
# It is read as a set of indexes into DIRECTIONS.
HEX_SIDES = Kind(
    _read_sides, {"anyOf": [_ONE_SIDE, {"type": "array", "items": _ONE_SIDE}]}, control="sides"
)


_PALETTE = offered(values.NAME, "palette")
_AT = {"at": Key(values.TILE_HEX, "Where the hex is within its tile, as [q, r].")}
_ON_ANY_HEX = {
    "label": Key(values.NAME, "Words to print on the hex.", "", blank="none"),
    "image": Key(ASSET, "Your own picture for this hex.", None, label="Hex picture"),
}


def hex_keys(game: Game) -> dict[str, Key]:
    examples = listing(game.tile_terrains[:2], "or")
    terrain = values.scalar(str, {"enum": game.tile_terrains})
    return {
        **_AT,
        "terrain": Key(terrain, f"What the hex is, such as {examples}."),
        **{each.name: _property_key(each) for each in game.properties},
        **{each.name: _feature_key(each) for each in game.features},
        **_ON_ANY_HEX,
    }


def _property_key(each: Property) -> Key:
    meaning = f"Whether the hex is {each.name}." if each.type == "flag" else f"{each.title} on it."
    blank = "0" if each.type == "number" and each.shown == "nonzero" and each.least <= 0 else "none"
    return Key(value_kind(each), meaning, None, label=each.title, blank=blank)


def _feature_key(each: Feature) -> Key:
    return Key(
        HEX_SIDES,
        f"The sides that have a {each.name}, such as [e, sw].",
        frozenset(),
        label=each.name.capitalize(),
    )


def tile_keys(game: Game) -> dict[str, Key]:
    return _tile_keys(hex_keys(game))


def _tile_keys(of_a_hex: dict[str, Key]) -> dict[str, Key]:
    hexes = list_of(record("hex", of_a_hex), "hexes")
    return {
        "name": Key(values.NAME, "The name printed on the tile.", label="Tile name"),
        "hexes": Key(hexes, "Its hexes, in numbering order."),
        "expansion": Key(
            values.NAME, "Its expansion, which gets sheets of its own.", "", blank="none"
        ),
        "count": Key(values.COUNT, "How many copies the set has.", 1, label="Copies"),
        "palette": Key(
            _PALETTE,
            "Its colours and scenery; by default chosen from its name.",
            "",
            blank="From its name",
        ),
        "image": Key(ASSET, "Your own picture for the whole tile.", None, label="Tile picture"),
        "printed_name": Key(values.NAME, "What to print in place of its name.", ""),
        "also_called": Key(list_of(values.NAME, "also_called"), "Its other names in maps.", ()),
    }


# The keys that a tile has whatever its game, for when that is not known.
ANY_TILE_KEYS = _tile_keys(_AT | _ON_ANY_HEX)
ANY_TILE = record("tile", ANY_TILE_KEYS)


def tile_list(game: Game) -> Kind:
    return list_of(record("tile", tile_keys(game)), "tiles")


@dataclass(frozen=True)
class TileReader:
    game: Game
    game_is_named: bool  # if not, an unknown terrain may be a typo or a game yet to be written
    log: Log

    def tile(self, fields: Fields) -> Tile:
        hexes = self.log.each(self._hex, fields["hexes"] or ())
        if fields["hexes"] is not None and all(each["at"] for each in fields["hexes"]):
            with self.log.about(fields["name"]):
                _check_shape(fields, self.log)
        return Tile(
            fields["name"],
            _sharing_seams(hexes) if self.game.features else tuple(hexes),
            fields["expansion"],
            fields["count"],
            fields["palette"],
            fields.place,
            fields["image"],
            printed_name=fields["printed_name"],
            also_called=tuple(fields["also_called"]),
        )

    def _hex(self, fields: Fields) -> TileHex:
        game, word = self.game, fields.needed("terrain")
        terrain = game.renamed_terrains.get(fold(word), fold(word))
        if terrain not in game.tile_terrains:
            raise self._unknown_terrain(word, fields.place_of("terrain"))
        has = [(each.name, fields[each.name]) for each in game.properties if _has(fields, each)]
        features = (
            frozenset(each.name for each in game.features if way in fields[each.name])
            for way in range(6)
        )
        return TileHex(
            fields.needed("at"),
            terrain,
            tuple(has),
            tuple(features),
            fields["image"],
            label=fields["label"],
        )

    def _unknown_terrain(self, word: str, place: Place) -> Failure:
        game, name = self.game, fold(word)
        allowed = listing(game.tile_terrains, "or")
        if name in game.terrain:
            fault = f"{name.capitalize()} can't be part of a {game.name} tile."
            water = Phrase("water-hexes", "water: 6")
            loose = f"Use {allowed}, or ask for loose water hexes with ", water, "."
            return unusable("unknown-terrain", fault, (*loose, *self._offer(place)), place)
        fault = f"There is no terrain {quoted(word)}."
        remedy: list[str | Phrase] = [suggestion(word, game.tile_terrains)]
        stock = stock_games()
        owners = [key for key, other in stock.items() if name in other.tile_terrains]
        if game not in stock.values():
            remedy.append(" Or add it to the game's terrains.")
        elif owners:
            fault = f"{quoted(word)} is {owners[0]} terrain, in a {game.name} set."
            other_game = Phrase("set-game", f"give the set rules: {owners[0]}", (owners[0],))
            remedy = [f"Use {allowed}, or ", other_game, "."]
        return unusable("unknown-terrain", fault, (*remedy, *self._offer(place)), place)

    def _offer(self, place: Place) -> tuple[str | Phrase, ...]:
        """A further sentence for a remedy, where the tiles may be of a game of the user's own."""
        if self.game_is_named or not place.file:
            return ()
        start = f"start a game with: printkit init DIR --from {as_argument(place.file)}"
        return " If the terrains are your own, ", Phrase("start-game", start)


def _sharing_seams(hexes: list[TileHex]) -> tuple[TileHex, ...]:
    """Within a tile, a feature on one hex's side is on the hex across that side too."""
    given = {each.at: each.features for each in hexes}

    def shared(each: TileHex) -> TileHex:
        across = (given.get(at, NO_FEATURES) for at in neighbours(each.at))
        both = (each.features[way] | other[opposite(way)] for way, other in enumerate(across))
        return replace(each, features=tuple(both))

    return tuple(map(shared, hexes))


def _has(fields: Fields, each: Property) -> bool:
    """A hex that says 0 or false has none, unless the game prints a badge for that too."""
    value = fields[each.name]
    return bool(value) or (value is not None and each.type == "number" and each.shown != "nonzero")


def _check_shape(tile: Fields, log: Log) -> None:
    name, hexes = tile["name"], tile["hexes"]
    if not 1 <= len(hexes) <= limits.TILE_HEXES:
        remedy = f"Give a tile 1 to {limits.TILE_HEXES} hexes."
        log.unusable("bad-shape", f"{name} has {len(hexes)} hexes.", remedy, tile.place)
        return
    seen: dict[Hex, Fields] = {}
    for each in hexes:
        if seen.setdefault(each["at"], each) is not each:
            fault = f"{name} has two hexes at {list(each['at'])}."
            log.unusable("bad-shape", fault, "Move or delete one.", each.place)
    for stray, *_ in touching_groups(seen)[1:]:
        fault = f"The hexes of {name} are not joined: {list(stray)} is apart from the rest."
        advice = "Move it so that it shares a side with them, or make it a tile of its own."
        log.unusable("bad-shape", fault, (Phrase("join-hex", advice),), seen[stray].place)
