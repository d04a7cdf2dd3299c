"""Reading a tile set."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.documents.nodes import Node
from printkit.documents.schema import read_value
from printkit.formats.game.opening import built_in_game, game_of_rules
from printkit.formats.tiles.set_files import BUILT_IN_SETS, SetFile, SetFiles
from printkit.formats.tiles.tiles import TileReader, has_file_ending, tile_list
from printkit.formats.tiles.titles import usual_title
from printkit.formats.tiles.tokens import read_supplies
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.bundled import BUILT_IN_TEMPLATES, DEFAULT_GAME
from printkit.model.cards import Template
from printkit.model.games import WATER_TERRAIN, Game
from printkit.model.hexes import mirrored, shape_of
from printkit.model.names import fold, nearest, quoted
from printkit.model.problems import Failure, Log, Place, unusable
from printkit.model.tiles import WATER_NAME, Tile, TileSet
from printkit.tables.reading import AS_FOUND, Reading

if TYPE_CHECKING:
    from printkit.tables.table import Table


def open_tile_set(name: str, folder: Path, place: Place, access: Access, log: Log) -> TileSet:
    """The set that a built-in's name or a path stands for."""
    with log.stage():
        return set_of_file(SetFiles(access, log).named(name, folder, place), access, log)


def built_in_name(tile_set: TileSet) -> str | None:
    """The set's name among the built-ins, if it is one of them."""
    file = Path(tile_set.place.file or "").resolve()
    return next((name for name, path in BUILT_IN_SETS.items() if path == file), None)


def read_tile_set(
    node: Node, path: Path, access: Access, log: Log, reading: Reading = AS_FOUND
) -> TileSet:
    return set_of_file(SetFiles(access, log).of_keys(node, path, reading), access, log)


def tile_set_of_table(table: "Table", path: Path, access: Access, log: Log) -> TileSet:
    return set_of_file(SetFiles(access, log).of_table(table, path), access, log)


def set_of_file(file: SetFile, access: Access, log: Log) -> TileSet:
    """Faulty values are logged and left out, and it is for the caller to fail on those."""
    fields = file.fields
    access = access.with_encoding(file.inherited("encoding"))
    name = fields["name"] or file.path.stem
    rules = file.inherited("rules")
    game = game_of_rules(rules, name, access, log) if rules else _implied_game(file)
    _check_tops(file, game, access)
    errors = log.errors
    # Included tiles are read by this set's game too, so that a house rule applies to them.
    read = {each: _tiles(each, game, rules is not None, log) for each in file.all_files()}
    read = _with_backs(read, access, log)
    tiles = _replacing(read, log)
    if log.errors == errors:
        # A tile with a faulty hex has lost its shape.
        _check_other_sides(tiles, log)
    givers = [each for each in read if each in file.water_givers() and each.fields["water"]]
    if givers:
        check_water(game, givers[-1].fields.place_of("water"), log)
        _check_name_of_water(tiles, log)
    return TileSet(
        name=fields["name"] or usual_title(file.path, game.name),
        game=game,
        hex_size=file.inherited("hex_size"),
        tiles=tiles,
        water=sum(each.fields["water"] for each in givers),
        order_size=file.inherited("order_size"),
        place=fields.place,
        access=access,
        back=_back(file.inherited("back"), access, log),
        own=tuple(read[file]),
        included=tuple(tile for each in read if each is not file for tile in read[each]),
        as_typed={key: node.plain() for key, node in fields.nodes.items() if key != "tiles"},
        tokens=read_supplies((one for each in read for one in each.fields["tokens"]), game, log),
    )


def _check_tops(file: SetFile, game: Game, access: Access) -> None:
    """A set names its sides by its own game's tops, and they would mean others in this one."""
    for included in file.all_files()[:-1]:
        rules, tops = included.inherited("rules"), game.tops
        if rules and rules is not file.inherited("rules"):
            # Nothing else is asked of that game, so its faults don't matter here.
            with suppress(Failure):
                tops = game_of_rules(rules, "", access, Log()).tops
        if tops != game.tops:
            fault = f"{included.path.name} has {tops} tops, and this set has {game.tops} ones."
            remedy = "Give both games the same tops, and name the sides to match."
            raise unusable("other-tops", fault, remedy, file.fields.place_of("include"))


def _implied_game(file: SetFile) -> Game:
    """The game of a set that names none. A spreadsheet's terrains may tell."""
    while file.includes:
        file = file.includes[0]
    if file.table:
        from printkit.formats.tiles.spreadsheets import implied_game

        return implied_game(file.table)
    return built_in_game(DEFAULT_GAME)


def _tiles(file: SetFile, game: Game, game_is_named: bool, log: Log) -> list[Tile]:
    listed, game = file.fields["tiles"], file.naming_sides(game)
    if file.table:
        from printkit.formats.tiles.spreadsheets import tile_nodes

        listed = tile_nodes(file.table, game, log)
    entries = read_value(tile_list(game), listed, log, "tiles") if listed else ()
    reader = TileReader(game, game_is_named, log)
    tiles = [reader.tile(each) for each in entries if each["name"]]
    _check_names(tiles, log)
    return tiles


def _replacing(read: dict[SetFile, list[Tile]], log: Log) -> tuple[Tile, ...]:
    """All the files' tiles. A file's tile takes the place of an included one of the same name."""
    tiles: dict[str, Tile] = {}
    # For each of those, the files with such a tile that nobody has replaced on purpose.
    givers: dict[str, list[SetFile]] = {}
    for file, own in read.items():
        below = file.all_files()
        earlier = {fold(name): key for key, tile in tiles.items() for name in tile.also_called}
        earlier |= {key: key for key in tiles}
        for tile, key in [(each, _key_of(each, earlier, tiles)) for each in own]:
            # Two rows that are named after what is on them share that name only by chance.
            by_chance = key in tiles and tile.printed_name and tiles[key].printed_name
            lost = [each for each in givers.get(key, []) if by_chance or each not in below]
            tiles[key], givers[key] = tile, [*lost, file]
    for key, tile in tiles.items():
        if len(givers[key]) > 1:
            fault = f"{givers[key][0].path.name} has a tile named {tile.name} too."
            remedy = "Rename one to have both, or give the set that includes them its own."
            with log.about(tile.name):
                log.unusable("duplicate-tile", fault, remedy, tile.place)
    return tuple(tiles.values())


def _key_of(tile: Tile, earlier: dict[str, str], tiles: dict[str, Tile]) -> str:
    """The key of the earlier tile that this one meets, or else a new one.

    Other names count too, but not between two spreadsheets that each have a Forest 1.
    """
    for name in map(fold, (tile.name, *tile.also_called)):
        if name in earlier and not (tile.printed_name and tiles[earlier[name]].printed_name):
            return earlier[name]
    return fold(tile.name)


def _back(named: Asset | None, access: Access, log: Log) -> Template | None:
    if named is None:
        return None
    # Imported late, to keep the check of a map quick.
    from printkit.formats.template.reading import Backs

    if fold(named.name) == "plain":
        named = Asset("plain-tile-back", named.place)
    return Backs(access, log).named(named)


def _with_backs(
    read: dict[SetFile, list[Tile]], access: Access, log: Log
) -> dict[SetFile, list[Tile]]:
    """The tiles with their own backs. A tile's name goes before a template's."""
    every = [tile for tiles in read.values() for tile in tiles]
    if not any(tile.back_as_typed for tile in every):
        return read
    names = {fold(name): tile.name for tile in every for name in tile.also_called}
    names |= {fold(tile.name): tile.name for tile in every}
    opened: dict[tuple[str, str | None], Template | None] = {}

    def back_of(named: Asset) -> Template | str | None:
        word = fold(named.name)
        if word in names:
            return names[word]
        if not has_file_ending(word) and word not in ("plain", *BUILT_IN_TEMPLATES):
            remedy = "Name a tile, a picture or a template."
            if meant := nearest(word, names.values()):
                remedy = f"Did you mean {quoted(meant)}?"
            fault = f"There is no tile {quoted(named.name)} to put on the back."
            log.unusable("unknown-tile", fault, remedy, named.place)
            return None
        if (key := (named.name, named.place.file)) not in opened:
            opened[key] = _back(named, access, log)
        return opened[key]

    return {
        file: [replace(t, back=back_of(t.back_as_typed)) if t.back_as_typed else t for t in tiles]
        for file, tiles in read.items()
    }


def _check_other_sides(tiles: tuple[Tile, ...], log: Log) -> None:
    """A piece that is turned over has its own shape's mirror image."""
    by_name = {fold(tile.name): tile for tile in tiles}
    for tile in tiles:
        other = by_name.get(fold(tile.back)) if isinstance(tile.back, str) else None
        if other and shape_of(other.terrain) != shape_of(map(mirrored, tile.terrain)):
            place = tile.back_as_typed.place if tile.back_as_typed else tile.place
            fault = f"{other.name} doesn't fit on the back of {tile.name}."
            remedy = f"Give it the shape that {tile.name} has when it is turned over."
            with log.about(tile.name):
                log.unusable("bad-shape", fault, remedy, place)


def check_water(game: Game, place: Place, log: Log) -> None:
    """For a set or a map that has loose water."""
    if WATER_TERRAIN not in game.terrain:
        fault = f"Loose water needs a terrain called {WATER_TERRAIN}, and {game.name} has none."
        remedy = f"Add {WATER_TERRAIN} to the game's terrains, or leave this out."
        log.unusable("unknown-terrain", fault, remedy, place)


def _check_names(tiles: list[Tile], log: Log) -> None:
    seen: dict[str, Tile] = {}
    for tile in tiles:
        first = seen.setdefault(fold(tile.name), tile)
        if first is not tile:
            where = f", on line {first.place.line}" if first.place.line else ""
            fault = f"There is already a tile named {tile.name}{where}."
            with log.about(tile.name):
                log.unusable("duplicate-tile", fault, "Rename one, or use count.", tile.place)


def _check_name_of_water(tiles: tuple[Tile, ...], log: Log) -> None:
    for tile in tiles:
        if fold(tile.name) == fold(WATER_NAME):
            fault = f"The set's loose water hexes already have the name {WATER_NAME}."
            log.unusable("duplicate-tile", fault, "Rename this tile.", tile.place)
