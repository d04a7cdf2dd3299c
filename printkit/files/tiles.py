"""Reading the tiles of a set. Which keys a hex may have is for its game to say."""

from printkit.files import limits, values
from printkit.files.assets import ASSET
from printkit.files.games.stock import built_in_games
from printkit.files.schema import Fields, Key, Kind, list_of, record
from printkit.model.games import Game, Property
from printkit.model.hexes import Hex, touching_groups
from printkit.model.names import fold, listing, quoted, suggestion
from printkit.model.problems import Failure, Log, Place, unusable
from printkit.model.tiles import Tile, TileHex


def hex_keys(game: Game) -> dict[str, Key]:
    examples = listing(game.tile_terrains[:2], "or")
    terrain = values.scalar(str, {"enum": game.tile_terrains})
    return {
        "at": Key(values.TILE_HEX, "Where the hex is within its tile, as [q, r]."),
        "terrain": Key(terrain, f"What the hex is, such as {examples}."),
        **{each.name: _property_key(each) for each in game.properties},
        "image": Key(ASSET, "Your own picture for this hex.", None),
    }


def _property_key(each: Property) -> Key:
    kinds = {
        "number": values.number(each.least, each.most),
        "flag": values.FLAG,
        "text": values.NAME,
    }
    return Key(kinds[each.type], f"{each.title}, if the hex has any.", None)


def tile_keys(game: Game) -> dict[str, Key]:
    hexes = list_of(record("hex", hex_keys(game)), "hexes")
    return {
        "name": Key(values.NAME, "The name printed on the tile."),
        "hexes": Key(hexes, "Its hexes, in numbering order."),
        "expansion": Key(values.NAME, "Its expansion, which gets sheets of its own.", ""),
        "count": Key(values.COUNT, "How many copies the set has.", 1),
        "palette": Key(
            values.NAME, "Its colours and scenery; by default chosen from its name.", ""
        ),
        "image": Key(ASSET, "Your own picture for the whole tile.", None),
    }


def tile_list(game: Game) -> Kind:
    return list_of(record("tile", tile_keys(game)), "tiles")


def read_tile(fields: Fields, game: Game, log: Log) -> Tile:
    hexes = log.each(lambda each: _hex(each, game), fields["hexes"] or ())
    if fields["hexes"] is not None and all(each["at"] for each in fields["hexes"]):
        _check_shape(fields, log)
    return Tile(
        fields["name"],
        tuple(hexes),
        fields["expansion"],
        fields["count"],
        fields["palette"],
        fields.place,
        fields["image"],
    )


def _hex(fields: Fields, game: Game) -> TileHex:
    word = fields.needed("terrain")
    if fold(word) not in game.tile_terrains:
        raise _unknown_terrain(word, game, fields.place_of("terrain"))
    has = [(each.name, fields[each.name]) for each in game.properties if _has(fields, each)]
    return TileHex(fields.needed("at"), fold(word), tuple(has), image=fields["image"])


def _has(fields: Fields, each: Property) -> bool:
    """A hex that says 0 or false has none, unless the game prints a badge for that too."""
    value = fields[each.name]
    return bool(value) or (value is not None and each.type == "number" and each.shown != "nonzero")


def _unknown_terrain(word: str, game: Game, place: Place) -> Failure:
    name, allowed = fold(word), game.tile_terrains
    fault, remedy = f"There is no terrain {quoted(word)}.", suggestion(word, allowed)
    owners = [key for key, other in built_in_games().items() if name in other.tile_terrains]
    if name in game.terrain:
        fault = f"{name.capitalize()} can't be part of a {game.name} tile."
        remedy = f"Use {listing(allowed, 'or')}, or ask for loose water hexes with water: 6."
    elif owners:
        fault = f"{quoted(word)} is {owners[0]} terrain, in a {game.name} set."
        remedy = f"Use {listing(allowed, 'or')}, or give the set rules: {owners[0]}."
    return unusable("unknown-terrain", fault, remedy, place)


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
        remedy = "Move it so that it shares a side with them, or make it a tile of its own."
        log.unusable("bad-shape", fault, remedy, seen[stray].place)
