"""Reading the tiles of a set. Which keys a hex may have is for its game to say."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from printkit.documents import values
from printkit.documents.schema import Fields, Key, Kind, list_of, naming_a_file, offered, record
from printkit.formats.assets import ASSET
from printkit.formats.game.opening import stock_games
from printkit.formats.game.properties import value_kind
from printkit.formats.tiles.sides import Split, TypedSides, in_a_set, sides_kind, terrain_kind
from printkit.model import limits
from printkit.model.frozen import frozen
from printkit.model.games import Feature, Game, Property
from printkit.model.hexes import Hex, neighbours, opposite, touching_groups
from printkit.model.names import as_argument, fold, listing, quoted, suggestion
from printkit.model.problems import Failure, Log, Phrase, Place, unusable
from printkit.model.tiles import Tile, TileHex

_PALETTE = offered(values.NAME, "palette")


def has_file_ending(back: str) -> bool:
    """Any other back is a tile, such as St. Mary, or a built-in template."""
    return bool(re.search(r"\.[a-zA-Z]\w{1,3}$", back))


_BACK = offered(naming_a_file(ASSET, unless=lambda name: not has_file_ending(name)), "back")
_AT = {"at": Key(values.TILE_HEX, "Where the hex is within its tile, as [q, r].")}
_ON_ANY_HEX = {
    "label": Key(values.NAME, "Words to print on the hex.", "", blank="none"),
    "image": Key(ASSET, "Your own picture for this hex.", None, label="Hex picture"),
}


def hex_keys(game: Game) -> dict[str, Key]:
    examples = listing(game.tile_terrains[:2], "or")
    return {
        **_AT,
        "terrain": Key(terrain_kind(game), f"What the hex is, such as {examples}."),
        **{each.name: _property_key(each) for each in game.properties},
        **{each.name: _feature_key(each, game) for each in game.features},
        **_ON_ANY_HEX,
    }


def _property_key(each: Property) -> Key:
    meaning = f"Whether the hex is {each.name}." if each.type == "flag" else f"{each.title} on it."
    blank = "0" if each.type == "number" and each.shown == "nonzero" and each.least <= 0 else "none"
    return Key(value_kind(each), meaning, None, label=each.title, blank=blank)


def _feature_key(each: Feature, game: Game) -> Key:
    first, _, third, *_ = game.side_names
    return Key(
        sides_kind(game.tops),
        f"The sides that have a {each.name}, such as [{first}, {third}].",
        TypedSides(),
        label=each.name.capitalize(),
    )


def tile_keys(game: Game) -> dict[str, Key]:
    keys = hex_keys(game)
    for name in ("terrain", *(each.name for each in game.features)):
        keys[name] = replace(keys[name], kind=in_a_set(keys[name].kind, game))
    return _tile_keys(keys)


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
        "back": Key(
            _BACK,
            "Its own back: a picture, a template, or another tile's name.",
            None,
            blank="As the set's",
        ),
        "printed_name": Key(values.NAME, "What to print in place of its name.", ""),
        "also_called": Key(list_of(values.NAME, "also_called"), "Its other names in maps.", ()),
    }


# The keys that a tile has whatever its game, for when that is not known.
ANY_TILE_KEYS = _tile_keys(_AT | _ON_ANY_HEX)
ANY_TILE = record("tile", ANY_TILE_KEYS)


def tile_list(game: Game) -> Kind:
    return list_of(record("tile", tile_keys(game)), "tiles")


@frozen
class TileReader:
    game: Game
    game_is_named: bool  # if not, an unknown terrain may be a typo or a game yet to be written
    log: Log

    def tile(self, fields: Fields) -> Tile:
        entries = fields["hexes"] or ()
        by_place = {each["at"]: each for each in entries}
        hexes = self.log.each(lambda each: self.hex(each.needed("at"), each, by_place), entries)
        if fields["hexes"] is not None and all(each["at"] for each in fields["hexes"]):
            with self.log.about(fields["name"]):
                _check_shape(fields, self.log)
        return Tile(
            fields["name"],
            tuple(hexes),
            fields["expansion"],
            fields["count"],
            fields["palette"],
            fields.place,
            fields["image"],
            printed_name=fields["printed_name"],
            also_called=tuple(fields["also_called"]),
            back_as_typed=fields["back"],
        )

    def hex(self, at: Hex, fields: Fields, by_place: Mapping[Hex, Fields]) -> TileHex:
        """`by_place` has the keys of all the tile's hexes, since a seam's features are shared."""
        game = self.game
        main, split = self._terrains(fields.needed("terrain"), fields.place_of("terrain"))
        has = [(each.name, fields[each.name]) for each in game.properties if _has(fields, each)]
        across = [by_place.get(other) for other in neighbours(at)]
        strands = {
            each.name: fields[each.name].strands(_from_neighbours(each.name, across))
            for each in game.features
        }
        features = (
            frozenset(name for name, own in strands.items() if any(way in each for each in own))
            for way in range(6)
        )
        return TileHex(
            at,
            main,
            tuple(has),
            tuple(features),
            fields["image"],
            label=fields["label"],
            split=split,
            separate=tuple((name, own) for name, own in strands.items() if len(own) > 1),
        )

    def _terrains(self, given: str | Split, place: Place) -> tuple[str, tuple[str, ...]]:
        """The main terrain and, if any side shows another, that of each side."""
        if isinstance(given, str):
            return self._terrain(given, place), ()
        names = {word: self._terrain(word, place) for word in given}
        main = next(iter(names.values()))
        shown = {way: names[word] for word, ways in given.items() for way in ways}
        return main, () if set(shown.values()) == {main} else tuple(shown[way] for way in range(6))

    def _terrain(self, word: str, place: Place) -> str:
        terrain = self.game.renamed_terrains.get(fold(word), fold(word))
        if terrain not in self.game.tile_terrains:
            raise self._unknown_terrain(word, place)
        return terrain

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


def _from_neighbours(feature: str, across: Sequence[Fields | None]) -> list[int]:
    """Within a tile, a feature on one hex's side is on the hex across that side too."""
    return [
        way for way, other in enumerate(across) if other and opposite(way) in other[feature].ways
    ]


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
